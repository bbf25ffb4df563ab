#include "app/parts/abridged.h"

#include "app/parts/maths-line.h"
#include "app/parts/widgets.h"
#include "draw/type/typeset.h"

enum { RESULT = 1, NUMBERS_AND_RESULT = 2, EVERYTHING = G_MAXUINT16 };

/* Appends a line's left side, and the last `kept` of the things that it is said to equal. */
static void append_ends(Maths *row, const Maths *line, guint kept)
{
    guint relations = 0;
    for (guint i = 0; i < maths_child_count(line); i++) {
        relations += maths_child(line, i)->kind == MATHS_RELATION;
    }
    guint passed = 0;
    for (guint i = 0; i < maths_child_count(line); i++) {
        passed += maths_child(line, i)->kind == MATHS_RELATION;
        if (passed == 0 || passed + kept > relations) {
            maths_append(row, maths_copy(maths_child(line, i)));
        }
    }
}

static Maths *new_ends(const Line *line, guint kept)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    append_ends(row, line->maths, kept);
    return row;
}

static double measure(const GPtrArray *lines, guint kept)
{
    const double column = maths_line_find_column(lines);
    double width = 0;
    for (guint i = 0; i < lines->len; i++) {
        g_autoptr(Maths) row = new_ends(g_ptr_array_index(lines, i), kept);
        g_autoptr(Typeset) typeset = typeset_new(row, maths_line_get_size(), INFINITY, column);
        width = MAX(width, typeset_get_extents(typeset).width);
    }
    return width;
}

double abridged_get_least_width(const GPtrArray *lines)
{
    return measure(lines, NUMBERS_AND_RESULT);
}

void abridged_append_lines(GtkWidget *box, CaromPlayer *player, size_t side, const GPtrArray *lines,
                           double room)
{
    const double column = maths_line_find_column(lines);
    const guint kept = measure(lines, EVERYTHING) <= room ? EVERYTHING : NUMBERS_AND_RESULT;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = g_ptr_array_index(lines, i);
        g_autoptr(Maths) row = new_ends(line, kept);
        widgets_add(box, carom_maths_line_new(player, side, row, line->subject, column));
    }
}

void abridged_append_results(GtkWidget *box, CaromPlayer *player, size_t side, const Step *step)
{
    g_autoptr(Maths) row = maths_branch(MATHS_ROW, NULL, 0);
    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        for (guint j = 0; j < section->lines->len; j++) {
            const Line *line = g_ptr_array_index(section->lines, j);
            if (step->id == STEP_CHECK && line->subject.ball != 0) {
                continue;
            }
            if (maths_child_count(row) > 0) {
                maths_append(row, maths_leaf(MATHS_GAP, " "));
            }
            append_ends(row, line->maths, RESULT);
        }
    }
    widgets_add(box, carom_maths_line_new(player, side, row, NO_QUANTITY, 0));
}
