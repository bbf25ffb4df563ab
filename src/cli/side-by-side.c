#include "cli/side-by-side.h"

#include "base/printable.h"
#include "cli/output/json-writer.h"
#include "derivation/compare/comparison.h"
#include "export/text/columns.h"
#include "formula/digits/digits.h"
#include "player/page/pages.h"
#include "player/state/sides.h"
#include "working/prose.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title; /* one line */
    Working *working;
} Side;

/* A row of the table. The sides need not have the same balls, so either value may be NULL. */
typedef struct {
    char *label;
    char *values[2];
} Row;

typedef struct {
    GArray *facts;
    int side; /* that is being filled in */
    const BallNames *other_names;
} SideBySide;

static void fact_clear(void *data)
{
    Row *fact = data;
    g_free(fact->label);
    g_free(fact->values[0]);
    g_free(fact->values[1]);
}

static void add_fact(SideBySide *sheet, const char *label, const char *value)
{
    guint row = 0;
    if (value == NULL) {
        return;
    }
    while (row < sheet->facts->len &&
           !g_str_equal(g_array_index(sheet->facts, Row, row).label, label)) {
        row++;
    }
    if (row == sheet->facts->len) {
        const Row fact = {.label = g_strdup(label)};
        g_array_append_val(sheet->facts, fact);
    }
    g_array_index(sheet->facts, Row, row).values[sheet->side] = g_strdup(value);
}

static char *dup_given(double value, Style style)
{
    return digits_to_text(value, digits_as_typed(value, style));
}

static void add_ball(SideBySide *sheet, const Working *working, const BeforeAfterRow *row)
{
    /* A ball that the sides call differently goes by its number, so that it keeps to one row. */
    const bool agreed = g_strcmp0(ball_names_get(working->names, row->ball - 1),
                                  ball_names_get(sheet->other_names, row->ball - 1)) == 0;
    const BallNames *names = agreed ? working->names : NULL;
    g_autofree char *name = ball_names_dup(names, row->ball - 1, AS_TITLE);
    g_autofree char *mention = ball_names_dup(names, row->ball - 1, IN_SENTENCE);
    g_autofree char *mass_label = g_strdup_printf(_("Mass of %s, kg"), mention);
    g_autofree char *before_label = g_strdup_printf(_("%s before, m/s"), name);
    g_autofree char *after_label = g_strdup_printf(_("%s after, m/s"), name);
    g_autofree char *mass =
        dup_given(collision_find(working->collision, row->ball - 1)->mass, working->style);

    add_fact(sheet, mass_label, mass);
    add_fact(sheet, before_label, row->before[COLUMN_VELOCITY].text);
    add_fact(sheet, after_label, row->after[COLUMN_VELOCITY].text);
}

static void add_collision(SideBySide *sheet, const Working *working,
                          const BeforeAfter *before_after)
{
    const Collision *collision = working->collision;
    g_autofree char *time = digits_to_text(collision->time, working->style);
    g_autofree char *restitution = dup_given(collision->contacts[0].restitution, working->style);

    add_fact(sheet, _("Time, s"), time);
    add_fact(sheet, _("Restitution"), restitution);
    for (size_t i = 0; i < before_after->row_count && before_after->rows[i].ball != 0; i++) {
        add_ball(sheet, working, &before_after->rows[i]);
    }
}

static void add_outcome(SideBySide *sheet, const ComparisonSide *side)
{
    /* A lone ball's row is its own total. */
    const BeforeAfterRow *total = &side->before_after->rows[side->before_after->row_count - 1];

    add_fact(sheet, _("Energy before, J"), total->before[COLUMN_ENERGY].text);
    add_fact(sheet, _("Energy after, J"), total->after[COLUMN_ENERGY].text);
    add_fact(sheet, _("Angle between the paths"), side->angle_text);
    add_fact(sheet, _("Energy passed"), side->energy_passed_text);
}

static void append_table(GString *text, const Side sides[2], const Comparison *comparison)
{
    g_autoptr(Columns) columns = columns_new("llll");
    g_autoptr(GArray) facts = g_array_new(FALSE, FALSE, sizeof(Row));

    g_array_set_clear_func(facts, fact_clear);
    for (int i = 0; i < 2; i++) {
        add_collision(&(SideBySide){facts, i, sides[!i].working->names}, sides[i].working,
                      comparison->sides[i].before_after);
    }
    for (int i = 0; i < 2; i++) {
        add_outcome(&(SideBySide){facts, .side = i}, &comparison->sides[i]);
    }
    columns_add(columns, "");
    columns_add(columns, sides[0].title);
    columns_add(columns, "");
    columns_add(columns, sides[1].title);
    for (guint i = 0; i < facts->len; i++) {
        const Row *fact = &g_array_index(facts, Row, i);
        columns_add(columns, fact->label);
        columns_add(columns, fact->values[0] != NULL ? fact->values[0] : "");
        columns_add(columns, g_strcmp0(fact->values[0], fact->values[1]) != 0 ? "≠" : "");
        columns_add(columns, fact->values[1] != NULL ? fact->values[1] : "");
    }
    columns_drain(columns, text);
}

static void append_reason(GString *text, const char *title, const ComparisonSide *side)
{
    g_autofree char *sentence = prose_to_text(side->sentence);

    g_string_append_printf(text, "\n%s\n  %s\n", title, sentence);
    for (guint i = 0; i < side->lines->len; i++) {
        const Line *line = g_ptr_array_index(side->lines, i);
        g_autofree char *maths = maths_to_text(line->maths);
        g_string_append_printf(text, "  %s\n", maths);
    }
}

static void append_json(GString *text, const Side *side, const ComparisonSide *compared)
{
    const Collision *collision = side->working->collision;
    g_autofree char *sentence = prose_to_text(compared->sentence);

    json_append_string(text, "\n  {\"title\": ", side->title);
    json_append_string(text, ", \"text\": ", sentence);
    json_append_collision(text, ",\n   \"collision\": ", collision);
    g_string_append(text, ",\n   \"masses\": [");
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        json_append_number(text, i > 0 ? ", " : "", collision->balls[i].mass);
    }
    json_append_number(text, "], \"restitution\": ", collision->contacts[0].restitution);
    json_append_number(text, ", \"angle\": ", compared->outcome.angle);
    json_append_number(text, ", \"energy_passed\": ", compared->outcome.energy_passed);
    json_append_number(text, ", \"energy_lost\": ", compared->outcome.energy_lost);
    g_string_append_c(text, '}');
}

char *side_by_side_dup_report(const PlayerState *state, Writing writing)
{
    if (writing == WRITING_LATEX || writing == WRITING_MARKDOWN) {
        g_autoptr(GPtrArray) pages = pages_new_for_state(state, false);
        return transcript_of_pages(pages, (TranscriptFormat)writing);
    }
    Run *const *runs = state->runs;
    g_autofree char *left = printable_dup_line(sides_get_title(runs[0], runs[1]));
    g_autofree char *right = printable_dup_line(sides_get_title(runs[1], runs[0]));
    const Side sides[] = {{left, runs[0]->working}, {right, runs[1]->working}};
    g_autoptr(Comparison) comparison = comparison_new(sides[0].working, sides[1].working, false);
    GString *text = g_string_new(NULL);
    if (writing == WRITING_JSON) {
        g_string_append(text, "{\"sides\": [");
        append_json(text, &sides[0], &comparison->sides[0]);
        g_string_append_c(text, ',');
        append_json(text, &sides[1], &comparison->sides[1]);
        g_string_append(text, "]}\n");
    } else {
        append_table(text, sides, comparison);
        append_reason(text, sides[0].title, &comparison->sides[0]);
        append_reason(text, sides[1].title, &comparison->sides[1]);
    }
    return g_string_free(text, FALSE);
}
