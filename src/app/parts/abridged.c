#include "app/parts/abridged.h"

#include "app/parts/maths-line.h"
#include "app/parts/widgets.h"
#include "draw/typeset/typeset.h"

double abridged_get_width(const GPtrArray *lines, Abridgement form)
{
    const double column = maths_line_find_column(lines);
    double width = 0;
    for (guint i = 0; i < lines->len; i++) {
        g_autoptr(Maths) row = line_dup_abridged(g_ptr_array_index(lines, i), form);
        g_autoptr(Typeset) typeset = typeset_new(row, maths_line_get_size(), INFINITY, column);
        width = MAX(width, typeset_get_extents(typeset).width);
    }
    return width;
}

void abridged_append_lines(GtkWidget *box, CaromPlayer *player, size_t side, const GPtrArray *lines,
                           Abridgement form)
{
    const double column = maths_line_find_column(lines);
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = g_ptr_array_index(lines, i);
        g_autoptr(Maths) row = line_dup_abridged(line, form);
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
            maths_extend(row, line_dup_abridged(line, RESULT_ALONE));
        }
    }
    widgets_add(box, carom_maths_line_new(player, side, row, NO_QUANTITY, 0));
}
