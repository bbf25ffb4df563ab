#include "derivation/compare/differences.h"

#include "formula/digits/digits.h"
#include "working/builder.h"

typedef struct {
    const Working *one, *other;
    GHashTable *shown; /* the keys of the numbers in the other working */
} Marker;

typedef void (*Visit)(Maths *number, const Marker *marker);

static char *dup_shown(const Working *working, QuantityId quantity)
{
    const Known *known = builder_find(working->builder, quantity);
    if (known != NULL && quantity.kind == QUANTITY_POSITION) {
        const Vec2 place = collision_find(working->collision, quantity.ball - 1)->position;
        return digits_pair_to_text(place.x, place.y, working->style);
    }
    return known != NULL ? amount_to_text(known->amount, working->style) : NULL;
}

bool comparison_differs(const Working *one, const Working *other, QuantityId quantity)
{
    g_autofree char *mine = dup_shown(one, quantity), *theirs = dup_shown(other, quantity);
    return mine != NULL && theirs != NULL && !g_str_equal(mine, theirs);
}

static bool is_number(const Maths *maths)
{
    return maths->children != NULL ? is_number(maths_child(maths, 0)) : maths->kind == MATHS_NUMBER;
}

static void visit_maths(Maths *maths, Visit visit, const Marker *marker)
{
    if (maths == NULL) {
        return;
    }
    if (maths->quantity.kind == QUANTITY_NONE) {
        for (guint i = 0; i < maths_child_count(maths); i++) {
            visit_maths(maths->children->pdata[i], visit, marker);
        }
    } else if (is_number(maths)) {
        visit(maths, marker);
    }
}

static void visit_lines(const GPtrArray *lines, Visit visit, const Marker *marker)
{
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = g_ptr_array_index(lines, i);
        visit_maths(line->maths, visit, marker);
    }
}

static void visit_working(const Working *working, Visit visit, const Marker *marker)
{
    for (size_t i = 0; i < working->step_count; i++) {
        for (guint j = 0; j < working->steps[i].sections->len; j++) {
            const Section *section = g_ptr_array_index(working->steps[i].sections, j);
            visit_lines(section->lines, visit, marker);
            visit_maths(section->summary, visit, marker);
        }
    }
}

static char *dup_key(const Maths *number)
{
    const QuantityId id = number->quantity;
    g_autofree char *text = maths_to_text(number);
    return g_strdup_printf("%u %u %u %s", id.kind, id.ball, id.stage, text);
}

static void collect(Maths *number, const Marker *marker)
{
    g_hash_table_add(marker->shown, dup_key(number));
}

/* A vector can differ while this component of it does not. */
static void mark(Maths *number, const Marker *marker)
{
    g_autofree char *key = dup_key(number);
    number->marked = !g_hash_table_contains(marker->shown, key) &&
                     comparison_differs(marker->one, marker->other, number->quantity);
}

void differences_mark(ComparisonSide *side, const Working *one, const Working *other)
{
    g_autoptr(GHashTable) shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Marker marker = {one, other, shown};
    visit_working(other, collect, &marker);
    visit_working(one, mark, &marker);
    visit_lines(side->lines, mark, &marker);

    for (size_t i = 0; i < side->before_after->row_count; i++) {
        BeforeAfterRow *row = &side->before_after->rows[i];
        for (BeforeAfterColumn column = 0; column < COLUMN_COUNT; column++) {
            row->before[column].marked =
                comparison_differs(one, other, row->before[column].quantity);
            row->after[column].marked = comparison_differs(one, other, row->after[column].quantity);
        }
    }
}
