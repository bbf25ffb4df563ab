/* One side of Compare: what sets it apart, and what it has come to at the step on show. */
#include "player/page/builders.h"

#include "derivation/compare/comparison.h"
#include "player/state/sides.h"

#include <glib/gi18n.h>

enum { MOST_BALL_ROWS = 3 };

static void add_reading(PageTable *table, const char *name, BeforeAfterCell value, StepRole known)
{
    if (value.text != NULL) {
        const TableCell *above = page_table_get_cell(table, table->cells->len - table->columns);
        const bool is_first = above->role != CELL_VALUE;
        page_table_add(table, name, CELL_VALUE, 0)->ruled = is_first;
        value.known_at = ROLE_ANSWER;
        page_table_add_value(table, &value, known, 1);
    }
}

static PageTable *dup_outcome(const ComparisonSide *side, const Scene *scene, StepRole known)
{
    const BeforeAfter *values = side->before_after;
    PageTable *table = page_table_new(2);
    page_table_add(table, _("After"), CELL_FAINT, 0);
    page_table_add(table, values->headings[COLUMN_VELOCITY], CELL_FAINT, 1);
    for (size_t i = 0; i < MIN(values->row_count, MOST_BALL_ROWS) && values->rows[i].ball > 0;
         i++) {
        page_table_add_name(table, scene, &values->rows[i]);
        page_table_add_value(table, &values->rows[i].after[COLUMN_VELOCITY], known, 1);
    }
    add_reading(table, _("Angle between"),
                (BeforeAfterCell){.text = side->angle_text, .marked = side->angle_differs}, known);
    add_reading(
        table, _("Energy passed"),
        (BeforeAfterCell){.text = side->energy_passed_text, .marked = side->energy_passed_differs},
        known);
    return table;
}

/* Both sides tell their outcomes at one step, even if they are worked in different ways. */
static bool has_outcomes(const PlayerState *at, StepRole role)
{
    if (!state_compares_workings(at)) {
        return false;
    }
    const bool by_momentum = at->runs[0]->working->by_momentum || at->runs[1]->working->by_momentum;
    return role >= (by_momentum ? ROLE_ANSWER : ROLE_SOLVE);
}

static void fill_side(Page *page, const PlayerState *at, size_t side, size_t place)
{
    const Working *working = at->runs[side]->working;
    const Step *step = &working->steps[state_get_index(at, side, place)];
    const StepRole role = state_get_step(at, place)->role;
    g_autoptr(Comparison) comparison =
        has_outcomes(at, role) ? comparison_new(at->runs[0]->working, at->runs[1]->working,
                                                at->display.show & SHOW_SPEED_AND_ANGLE)
                               : NULL;
    /* The check keeps the marks that comparing has made, and has the card to itself. */
    const ComparisonSide *told =
        comparison != NULL && role != ROLE_CHECK ? &comparison->sides[side] : NULL;
    page->title = g_strdup(told != NULL ? NULL : step->title);
    /* The right side does not say again what the left has said. */
    const Working *left = side == 1 ? at->runs[0]->working : NULL;
    const char *text = told != NULL ? told->sentence : step->text;
    const char *beside = left == NULL   ? NULL
                         : told != NULL ? comparison->sides[0].sentence
                                        : left->steps[state_get_index(at, 0, place)].text;
    page->text = g_strdup(g_strcmp0(text, beside) != 0 ? text
                          : told != NULL               ? _("The same holds on this side.")
                                                       : NULL);

    /* The law explains the outcome, so it stays beside the new velocities. */
    const Section *first = g_ptr_array_index(step->sections, 0);
    if (told != NULL && told->lines->len > 0) {
        page_add_working(page, &(Section){.lines = told->lines});
    } else if (told != NULL && working->by_momentum && first->lines->len > 0) {
        page_add_working(page, &(Section){.lines = first->lines});
    } else {
        g_ptr_array_add(page_add_section(page, SECTION_PLAIN, NULL, NULL)->lines,
                        line_new_bare(step_dup_results(step)));
    }
    if (told != NULL) {
        page_add_section(page, SECTION_PLAIN, NULL, NULL)->table =
            dup_outcome(told, page->scene, role);
    }
}

static void add_subject(Page *page, const PlayerState *at, size_t side)
{
    const Run *run = at->runs[side], *other = at->runs[1 - side];
    page->subject = g_strdup(sides_get_title(run, other));
    page->facts = sides_dup_facts(run->scene, other->scene, at->style);
}

void page_fill_comparison(Page *page, const PlayerState *at, size_t side)
{
    add_subject(page, at, side);
    if (at->runs[side]->working != NULL) {
        fill_side(page, at, side, at->step);
    } else if (state_is_stopped(at)) {
        page->title = g_strdup(_("This side has no more collisions."));
    }
}

void pages_add_outcomes(GPtrArray *pages, const PlayerState *at)
{
    for (size_t side = 0; side < 2; side++) {
        const Working *working = at->runs[side]->working;
        Page *page = pages_add(pages, state_get_picture(at, side), state_get_scene(at, side));
        page->figure.step = working_find_step(working, ROLE_ANSWER);
        page_add_heading_and_table(page, working, ROLE_CHECK);
        add_subject(page, at, side);
        fill_side(page, at, side, state_find_place(at, ROLE_ANSWER));
    }
}
