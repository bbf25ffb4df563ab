#include "draw/typeset/wrap.h"

#include "draw/typeset/pieces.h"

/* Every line is this tall at least, so that plain lines are evenly spaced. */
static const double STRUT_ASCENT = 0.8;
static const double STRUT_DESCENT = 0.32;
static const double LINE_GAP = 0.34;

static const double RELATION_SPACE = 5.0 / 18;
static const double RELATION_WIDTH = 1.06; /* with the space after it */
static const double SMALL_INDENT = 0.6;

/* So that maths fits in the width that it was measured to have. */
static const double SLACK = 1e-6;

typedef struct {
    const Piece *pieces;
    double max_width;
    double indent; /* of the relations that start a line */
    Box done, line;
    bool line_is_empty;
} Wrapper;

static double measure(const Piece *pieces, guint from, guint to)
{
    double width = 0;
    for (guint i = from; i < to; i++) {
        width += pieces[i].box.width + (i > from ? pieces[i].space : 0);
    }
    return width;
}

/* The first piece after `from` before which a break costs `cost` at most; or else `to`. */
static guint next_break(const Piece *pieces, guint from, guint to, int cost)
{
    guint i = from + 1;
    while (i < to && pieces[i].cost > cost) {
        i++;
    }
    return MIN(i, to);
}

static void start_line(Wrapper *wrapper, double indent)
{
    wrapper->line = box_new();
    wrapper->line.width = indent;
    wrapper->line.ascent = STRUT_ASCENT;
    wrapper->line.descent = STRUT_DESCENT;
    wrapper->line_is_empty = true;
}

static void end_line(Wrapper *wrapper)
{
    const bool first = wrapper->done.ascent == 0;
    const double baseline = first ? 0 : wrapper->done.descent + LINE_GAP + wrapper->line.ascent;
    box_add(&wrapper->done, &wrapper->line, vec2(0, baseline));
    box_clear(&wrapper->line);
}

static double indent_for(const Wrapper *wrapper, int cost)
{
    if (cost == COST_STATEMENT) {
        return 0;
    }
    return wrapper->indent + (cost == COST_RELATION ? 0 : RELATION_WIDTH);
}

static bool fits_on_line(const Wrapper *wrapper, guint from, guint to)
{
    const double space = wrapper->line_is_empty ? 0 : wrapper->pieces[from].space;
    return wrapper->line.width + space + measure(wrapper->pieces, from, to) <= wrapper->max_width;
}

static void place(Wrapper *wrapper, guint from, guint to)
{
    for (guint i = from; i < to; i++) {
        const Piece *piece = &wrapper->pieces[i];
        box_append(&wrapper->line, &piece->box, wrapper->line_is_empty ? 0 : piece->space);
        wrapper->line_is_empty = false;
    }
}

/* Fills lines with the runs between the cheapest breaks, and goes into a run only when a whole
 * line cannot hold it. */
static void flow(Wrapper *wrapper, guint from, guint to)
{
    const Piece *pieces = wrapper->pieces;
    if (to - from <= 1 || fits_on_line(wrapper, from, to)) {
        place(wrapper, from, to);
        return;
    }
    int cost = G_MAXINT;
    for (guint i = from + 1; i < to; i++) {
        cost = MIN(cost, pieces[i].cost);
    }
    bool was_broken = false;
    for (guint start = from, end = 0; start < to; start = end) {
        end = next_break(pieces, start, to, cost);
        const double indent = indent_for(wrapper, cost);
        const bool gains_room = indent < wrapper->line.width + pieces[start].space - SLACK;
        /* A relation would be lost at the end of a clause of several lines. */
        const bool stands_alone = was_broken && cost <= COST_RELATION;
        if (start > from && gains_room && (stands_alone || !fits_on_line(wrapper, start, end))) {
            end_line(wrapper);
            start_line(wrapper, indent);
        }
        const double bottom = wrapper->done.descent;
        flow(wrapper, start, end);
        was_broken = wrapper->done.descent > bottom;
    }
}

static double find_lead(const GArray *array)
{
    const Piece *pieces = (const Piece *)array->data;
    const guint end = next_break(pieces, 0, array->len, COST_RELATION);
    return end < array->len && pieces[end].cost == COST_RELATION ? measure(pieces, 0, end) : 0;
}

static double widest_clause(const GArray *array)
{
    const Piece *pieces = (const Piece *)array->data;
    double widest = 0;
    for (guint start = next_break(pieces, 0, array->len, COST_RELATION), end = 0;
         start < array->len; start = end) {
        end = next_break(pieces, start, array->len, COST_RELATION);
        widest = fmax(widest, measure(pieces, start, end));
    }
    return widest;
}

Box wrap(const Maths *maths, double max_width, double column, double *lead)
{
    g_autoptr(GArray) pieces = pieces_new(maths, INFINITY);
    Wrapper wrapper = {.max_width = max_width + SLACK, .done = box_new()};
    *lead = find_lead(pieces);

    /* Alignment is given up where it would cost much room that the line needs. */
    const double affordable =
        fmax(max_width - widest_clause(pieces) - RELATION_SPACE, max_width / 6);
    const double margin = *lead > 0 && column <= affordable ? fmax(column - *lead, 0) : 0;
    wrapper.indent =
        *lead > 0 && *lead <= affordable ? margin + *lead + RELATION_SPACE : SMALL_INDENT;

    if (margin + measure((const Piece *)pieces->data, 0, pieces->len) > wrapper.max_width) {
        g_array_unref(pieces);
        pieces = pieces_new(maths, wrapper.max_width - wrapper.indent - RELATION_WIDTH);
    }
    wrapper.pieces = (const Piece *)pieces->data;
    start_line(&wrapper, margin);
    flow(&wrapper, 0, pieces->len);
    end_line(&wrapper);
    return wrapper.done;
}
