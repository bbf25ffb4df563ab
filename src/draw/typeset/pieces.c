#include "draw/typeset/pieces.h"

#include "draw/typeset/compose.h"
#include "draw/typeset/one-line.h"
#include "draw/typeset/wrap.h"

/* Down to this scale, a fraction that is too wide reads better small than broken into lines. */
static const double SMALLEST_FRACTION = 0.82;

typedef struct {
    GArray *pieces;
    double limit;
    Maths *previous;
    int depth; /* the shallowest since the previous piece */
} Cutter;

static void cut(Cutter *cutter, Maths *maths, int depth, bool before_factor);

static bool is_closing(const Maths *maths)
{
    const Maths *base = maths->kind == MATHS_SCRIPTS ? maths_child(maths, 0) : maths;
    return base->kind == MATHS_UPRIGHT && strpbrk(base->text, ")|") != NULL;
}

static int cost_before(const Cutter *cutter, const Maths *maths)
{
    const int nesting = cutter->depth * COST_NESTED;
    const MathsKind previous = cutter->previous->kind;
    if (previous == MATHS_GAP) {
        return nesting + COST_STATEMENT;
    }
    if (maths->kind == MATHS_RELATION) {
        return nesting + COST_RELATION;
    }
    if (previous == MATHS_PUNCTUATION) {
        return nesting + COST_COMMA;
    }
    if (maths->kind == MATHS_OPERATOR) {
        const bool sum = g_str_equal(maths->text, "+") || g_str_equal(maths->text, "−");
        return nesting + (sum ? COST_SUM : COST_PRODUCT);
    }
    /* A lone unit or factor on a line is bad, but a lone sign or bracket is worse. */
    const bool clings = previous == MATHS_RELATION || previous == MATHS_OPERATOR ||
                        previous == MATHS_UPRIGHT || maths->kind == MATHS_PUNCTUATION ||
                        maths->kind == MATHS_GAP || is_closing(maths);
    return COST_LAST_RESORT + clings;
}

static void add_piece(Cutter *cutter, Maths *maths, Box box, int depth)
{
    Piece piece = {.box = box};
    cutter->depth = MIN(cutter->depth, depth);
    if (cutter->previous != NULL) {
        piece.space = compose_space(cutter->previous, maths);
        piece.cost = cost_before(cutter, maths);
    }
    g_array_append_val(cutter->pieces, piece);
    maths_free(cutter->previous);
    cutter->previous = maths;
    cutter->depth = depth;
}

static Maths *sign(const char *text)
{
    return maths_leaf(MATHS_UPRIGHT, text);
}

static Maths *copy_with_tags(const Maths *part, const Maths *whole)
{
    Maths *copy = maths_copy(part);
    copy->marked = part->marked || whole->marked;
    return maths_tag(copy, part->quantity.kind != QUANTITY_NONE ? part->quantity : whole->quantity);
}

/* Takes over its nodes. The content's terms join the row, so that no bracket is left alone. */
static Maths *enclose(const char *opening, Maths *content, Maths *closing)
{
    Maths *row = MATHS(MATHS_ROW, sign(opening));
    if (content->kind == MATHS_ROW) {
        for (guint i = 0; i < maths_child_count(content); i++) {
            maths_append(row, copy_with_tags(maths_child(content, i), content));
        }
        maths_free(content);
    } else {
        maths_append(row, content);
    }
    maths_append(row, closing);
    return row;
}

static Maths *copy_child(const Maths *maths, guint index)
{
    return maths_copy(maths_child(maths, index));
}

static Maths *copy_operand(const Maths *fraction, guint index)
{
    Maths *operand = copy_child(fraction, index);
    const bool compound = operand->kind == MATHS_ROW || operand->kind == MATHS_FRACTION;
    return compound ? MATHS(MATHS_BRACKETS, operand) : operand;
}

/* The same maths as a row, or NULL for what cannot be taken apart. */
static Maths *spell_out(const Maths *maths, bool before_factor)
{
    switch (maths->kind) {
    case MATHS_ROW:
        return maths_copy(maths);
    case MATHS_BRACKETS:
        return enclose("(", copy_child(maths, 0), sign(")"));
    case MATHS_BARS:
        return enclose("|", copy_child(maths, 0), sign("|"));
    case MATHS_ROOT:
        return enclose("√(", copy_child(maths, 0), sign(")"));
    case MATHS_FRACTION: {
        Maths *quotient = MATHS(MATHS_ROW, copy_operand(maths, 0), maths_leaf(MATHS_OPERATOR, "/"),
                                copy_operand(maths, 1));
        /* Or the factor would seem to belong to the denominator. */
        return before_factor ? enclose("(", quotient, sign(")")) : quotient;
    }
    case MATHS_SCRIPTS: {
        const Maths *base = maths_child(maths, 0);
        if (base->kind != MATHS_BRACKETS) {
            return NULL;
        }
        return enclose("(", copy_child(base, 0),
                       MATHS(MATHS_SCRIPTS, sign(")"), copy_child(maths, 1), copy_child(maths, 2)));
    }
    default:
        return NULL;
    }
}

static bool is_factor(const Maths *maths)
{
    return maths->kind < MATHS_UNIT || maths->kind >= MATHS_ROW;
}

static void cut_row(Cutter *cutter, const Maths *row, const Maths *whole, int depth,
                    bool before_factor)
{
    const guint count = maths_child_count(row);
    for (guint i = 0; i < count; i++) {
        cut(cutter, copy_with_tags(maths_child(row, i), whole), depth,
            i + 1 < count ? is_factor(maths_child(row, i + 1)) : before_factor);
    }
}

static Box fit_fraction(const Maths *fraction, double width, double limit)
{
    const double fitting = limit / width - 1e-9;
    if (fitting >= SMALLEST_FRACTION) {
        return compose(fraction, fitting);
    }
    const double room = limit - FRACTION_MARGINS - 1e-5;
    double lead = 0;
    g_auto(Box) above = wrap(maths_child(fraction, 0), room, 0, &lead);
    g_auto(Box) below = wrap(maths_child(fraction, 1), room, 0, &lead);
    Box box = compose_fraction(&above, &below);
    if (fraction->quantity.kind != QUANTITY_NONE || fraction->marked) {
        box_tag(&box, fraction->quantity, fraction->marked, 1);
    }
    return box;
}

/* Takes over `maths`. */
static void cut(Cutter *cutter, Maths *maths, int depth, bool before_factor)
{
    if (maths_row_holds(maths, MATHS_RELATION) || maths_row_holds(maths, MATHS_GAP)) {
        cut_row(cutter, maths, maths, depth, before_factor);
        maths_free(maths);
        return;
    }
    Box box = compose(maths, 1);
    if (maths->kind == MATHS_FRACTION && box.width > cutter->limit) {
        g_auto(Box) wide = box;
        box = fit_fraction(maths, wide.width, cutter->limit);
    }
    g_autoptr(Maths) row = box.width > cutter->limit ? spell_out(maths, before_factor) : NULL;
    if (row == NULL) {
        add_piece(cutter, maths, box, depth);
        return;
    }
    cut_row(cutter, row, maths, depth + 1, before_factor);
    box_clear(&box);
    maths_free(maths);
}

static void clear_piece(gpointer piece)
{
    box_clear(&((Piece *)piece)->box);
}

GArray *pieces_new(const Maths *maths, double limit)
{
    Cutter cutter = {.pieces = g_array_new(FALSE, FALSE, sizeof(Piece)), .limit = limit};
    g_array_set_clear_func(cutter.pieces, clear_piece);
    cut(&cutter, maths_copy(maths), 0, false);
    maths_free(cutter.previous);
    return cutter.pieces;
}
