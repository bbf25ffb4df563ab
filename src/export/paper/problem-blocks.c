#include "export/paper/problem-blocks.h"

#include "derivation/steps/momentum.h"
#include "draw/figure/book-picture.h"
#include "draw/figure/problem-figure.h"
#include "export/blocks/page-blocks.h"

#include <glib/gi18n.h>

/* Four problems fill a page of either size, with room to work beside each diagram. */
static const Vec2 DIAGRAM_SIZE = {164, 126};
static const Vec2 HEAD_ON_SIZE = {190, 150};

static Picture picture_of(const Item *item, StepId step)
{
    return (Picture){
        .show = SHOW_ARROWS, .style = item->working->style, .working = item->working, .step = step};
}

static void add_item_heading(const Column *column, const Item *item, double space)
{
    g_autofree char *heading = g_strdup_printf(_("Problem %u"), item->number);
    column_add_heading(column, heading, 1.12, space)->place = PLACE_BELOW_ALL;
}

static Block *add_statement(const Column *column, const Item *item, double space)
{
    return column_add_text(column,
                           text_new_prose(item->statement, &column->appearance, column->width),
                           column->appearance.palette->ink, space);
}

void column_add_problem(const Column *column, const Item *item)
{
    const Picture picture = picture_of(item, STEP_CONTACT);
    add_item_heading(column, item, 1.3);
    Column beside = column_add_figure(column, &picture, problem_figure_draw, DIAGRAM_SIZE);
    beside.appearance.text_size *= 1.12;
    add_statement(&beside, item, PARAGRAPH_SPACE)->keep = true;
}

/* What a statement asks for besides the velocities after. */
static bool asks_for_loss(const Working *working)
{
    return working->collision->contacts[0].restitution < 1;
}

static bool asks_for_impulse(const Working *working)
{
    return working->kind == WORKING_WALL && !asks_for_loss(working);
}

/* Adds "m₁ = 3 kg" to a row of such statements, if the working has it. */
static void append_stated(Maths *row, const Working *working, QuantityId quantity, const char *unit)
{
    Maths *label = working_dup_label(working, quantity);
    if (label == NULL) {
        return;
    }
    if (maths_child_count(row) > 0) {
        maths_append(row, maths_leaf(MATHS_GAP, ""));
    }
    maths_append(row, label);
    if (unit != NULL) {
        maths_append(row, maths_leaf(MATHS_UNIT, unit));
    }
}

static Maths *dup_results(const Item *item)
{
    const Collision *collision = item->working->collision;
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const QuantityId after = quantity_id(QUANTITY_VELOCITY, collision->balls[i].ball + 1, true);
        append_stated(row, item->working, after, "m/s");
    }
    if (asks_for_loss(item->working)) {
        append_stated(row, item->working, quantity_id(QUANTITY_ENERGY_LOST, 0, false), "J");
    } else if (asks_for_impulse(item->working)) {
        append_stated(row, item->working, quantity_id(QUANTITY_IMPULSE, 1, false), "N·s");
    }
    return row;
}

static bool meet_head_on(const Item *item)
{
    return item->working->kind == WORKING_PAIR && momentum_is_optional(item->working);
}

void column_add_answer(const Column *column, const Item *item)
{
    const double em = column->appearance.text_size;
    add_item_heading(column, item, 0.5);
    Column beside = *column;
    beside.x += 8 * em;
    beside.width -= 8 * em;
    if (meet_head_on(item)) {
        g_autoptr(Working) head_on = momentum_new_working(item->working);
        g_autofree char *answer = momentum_dup_answer(head_on);
        column_add_text(&beside, text_new_prose(answer, &beside.appearance, beside.width),
                        beside.appearance.palette->ink, 0.1)
            ->place = PLACE_BESIDE;
        return;
    }
    g_autoptr(Maths) row = dup_results(item);
    column_add_maths(&beside, typeset_new(row, MATHS_SCALE * em, beside.width, 0), 0.1)->place =
        PLACE_BESIDE;
}

/* The key leaves out what a student need not write. */
static bool is_needed(const Working *working, StepId step, const Line *line)
{
    const QuantityKind kind = line->subject.kind;
    switch (step) {
    case STEP_CONTACT:
        return false;
    case STEP_RECOMBINE:
        return line->is_vector;
    case STEP_CHECK:
        if (asks_for_impulse(working)) {
            return kind == QUANTITY_MOMENTUM || kind == QUANTITY_IMPULSE;
        }
        return asks_for_loss(working) && (kind == QUANTITY_ENERGY || kind == QUANTITY_ENERGY_LOST);
    default:
        return true;
    }
}

static const char *get_title(const Working *working, const Step *step)
{
    if (step->id != STEP_CHECK) {
        return step->title;
    }
    return asks_for_loss(working) ? _("Find the kinetic energy lost") : _("Find the impulse");
}

static void add_step(const Column *column, const Working *working, const Step *step)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        for (guint j = 0; j < section->lines->len; j++) {
            if (is_needed(working, step->id, g_ptr_array_index(section->lines, j))) {
                g_ptr_array_add(lines, g_ptr_array_index(section->lines, j));
            }
        }
    }
    if (lines->len > 0) {
        column_add_heading(column, get_title(working, step), 0.85, PARAGRAPH_SPACE)->colour =
            column->appearance.palette->faint_ink;
        column_add_lines(column, lines);
    }
}

static void draw_head_on(cairo_t *cr, const Picture *picture, Rect bounds,
                         const Appearance *appearance)
{
    g_autoptr(Working) working = momentum_new_working(picture->working);
    const Picture solved = {bounds, bounds, .working = working, .step = STEP_SOLVE, .phase = 1};
    book_picture_draw(cr, &solved, appearance, NULL);
}

/* Each step goes under its title alone. Of the check, the key has the momentum and any loss. */
static void add_momentum_working(const Column *column, const Working *working)
{
    g_autoptr(Page) page = page_new((Picture){0}, NULL);
    for (const Step *step = working->steps; step < working->steps + working->step_count; step++) {
        PageSection *joined = page_add_section(page, SECTION_PLAIN,
                                               step->id == STEP_CHECK && !asks_for_loss(working)
                                                   ? _("Check the momentum")
                                                   : step->title,
                                               NULL);
        for (guint i = 0; i < step->sections->len; i++) {
            const Section *section = g_ptr_array_index(step->sections, i);
            g_autoptr(GPtrArray) lines = g_ptr_array_new();
            for (guint j = 0; !section->repeats && j < section->lines->len; j++) {
                Line *line = g_ptr_array_index(section->lines, j);
                const QuantityKind kind = line->subject.kind;
                if (step->id == STEP_CHECK
                        ? kind == QUANTITY_MOMENTUM || is_needed(working, step->id, line)
                        : step->id != STEP_BEFORE || kind != QUANTITY_MOMENTUM) {
                    g_ptr_array_add(lines, line);
                }
            }
            page_section_add_lines(joined, lines, WHOLE_LINE);
        }
    }
    g_autofree char *answer = momentum_dup_answer(working);
    page_add_section(page, SECTION_PLAIN, C_("to a problem", "Answer"), answer);
    column_add_sections(column, page, false);
}

void column_add_solution(const Column *column, const Item *item)
{
    column_add_rule(column, 1.6)->place = PLACE_BELOW_ALL;
    add_item_heading(column, item, 0.8);
    g_array_index(column->blocks, Block, column->blocks->len - 1).keep = true;
    add_statement(column, item, 0.3)->keep = true;
    const Picture picture = picture_of(item, STEP_RECOMBINE);
    const bool is_head_on = meet_head_on(item);
    const Column beside =
        column_add_figure(column, &picture, is_head_on ? draw_head_on : problem_figure_draw,
                          is_head_on ? HEAD_ON_SIZE : DIAGRAM_SIZE);
    if (is_head_on) {
        g_autoptr(Working) head_on = momentum_new_working(item->working);
        add_momentum_working(&beside, head_on);
        return;
    }
    for (size_t i = 0; i < item->working->step_count; i++) {
        add_step(&beside, item->working, &item->working->steps[i]);
    }
}
