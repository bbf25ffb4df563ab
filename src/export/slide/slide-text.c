#include "export/slide/slide-text.h"

#include "derivation/predict/guess.h"
#include "export/blocks/step-blocks.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

static void add_prose(const Column *column, const char *prose, double space)
{
    column_add_text(column, text_new_prose(prose, &column->appearance, column->width),
                    column->appearance.palette->ink, space);
}

static void add_reading(const Column *column, const char *name, const char *value)
{
    const double em = column->appearance.text_size;
    const Colour ink = column->appearance.palette->ink;
    column_add_text(column, text_new(name, em, false, column->width), ink, 0.3);
    Block *block = column_add_text(column, text_new(value, em, true, INFINITY), ink, 0);
    block->place = PLACE_BESIDE;
    block->rect.x += column->width - block->rect.width;
}

static void add_proof(const Column *column, const Slide *slide)
{
    column_add_heading(column, slide->proof->title, 1.12, 0.8);
    for (size_t i = 0; i < slide->equations; i++) {
        const Equation *equation = g_ptr_array_index(slide->proof->equations, i);
        g_autofree char *reason = g_strdup_printf("(%d) %s", equation->number, equation->reason);
        add_prose(column, reason, 0.5);
        column_add_maths(
            column,
            typeset_new(slide->proof_in_numbers ? equation->numbers : equation->symbols,
                        MATHS_SCALE * column->appearance.text_size, column->width, 0),
            0.2);
    }
}

static void add_what_if(const Column *column, const Slide *slide)
{
    const double em = column->appearance.text_size;
    column_add_heading(column, _("What if…"), 1.12, 0.8);
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        if (what_if_has_parameter(slide->actual, parameter)) {
            g_autofree char *setting = parameter_dup_text(
                parameter, slide->what_if.setting[parameter], slide->actual->style);
            add_reading(column, parameter_get_label(parameter), setting);
        }
    }
    column_add_plot(column, plot_new_outcomes(slide->actual, slide->what_if, slide->plotted),
                    18 * em, 0.8);
    g_autoptr(GPtrArray) lines = what_if_list_lines(slide->picture->working);
    column_add_lines(column, lines);
}

static void add_verdict(const Column *column, const Picture *picture)
{
    if (picture->guesses == NULL) {
        column_add_heading(column, _("This is what happens"), 1.12, 0.8);
        return;
    }
    const Collision *collision = picture->working->collision;
    g_autoptr(Verdict) verdict = guess_judge_velocities(picture->working, picture->guesses);
    column_add_heading(column, verdict->headline, 1.12, 0.8);
    column_add_heading(column, _("Your guess, m/s"), 0.85, 0.8);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Vec2 guess = picture->guesses[i];
        g_autofree char *name =
            appearance_dup_ball_name(&column->appearance, collision->balls[i].ball);
        g_autofree char *value = digits_pair_to_text(guess.x, guess.y, picture->style);
        add_reading(column, name, value);
    }
    for (GuessLaw law = 0; law < GUESS_LAW_COUNT; law++) {
        if (verdict->broken[law] != NULL) {
            add_prose(column, verdict->broken[law], 0.8);
        }
    }
}

static void add_outcome(const Column *column, const ComparisonSide *outcome, StepId step)
{
    add_prose(column, outcome->sentence, 0.8);
    column_add_lines(column, outcome->lines);
    if (step >= STEP_RECOMBINE && outcome->angle_text != NULL) {
        add_reading(column, _("Angle between"), outcome->angle_text);
    }
    if (step >= STEP_RECOMBINE && outcome->energy_passed_text != NULL) {
        add_reading(column, _("Energy passed"), outcome->energy_passed_text);
    }
}

void column_add_slide_text(const Column *column, const Slide *slide, bool folded)
{
    const Step *step = get_pictured_step(slide->picture);
    const ComparisonSide *outcome = slide->outcomes[0];
    if (slide->titles[0] != NULL) {
        column_add_heading(column, slide->titles[0], 1.5, 0);
    }
    column_add_heading(column, slide->picture->working->heading, 1.15, 0);
    column_add_rule(column, 0.6);
    if (slide->proof != NULL) {
        add_proof(column, slide);
    } else if (slide->actual != NULL) {
        add_what_if(column, slide);
    } else if (slide->question != NULL) {
        const double size = 1.3 * column->appearance.text_size;
        column_add_text(column, text_new(slide->question, size, true, column->width),
                        column->appearance.palette->ink, 0.8);
    } else if (slide->reveals) {
        add_verdict(column, slide->picture);
    } else if (outcome != NULL && outcome->lines->len > 0 && step->id >= STEP_EXCHANGE) {
        add_outcome(column, outcome, step->id);
    } else {
        column_add_step_opening(column, step->title, step);
        column_add_sections(column, step, folded);
    }
}
