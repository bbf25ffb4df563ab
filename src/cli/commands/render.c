#include "cli/drawing.h"
#include "cli/impact-options.h"
#include "export/slide/slide.h"
#include "player/page/pages.h"

#include <glib/gi18n.h>

static const Option STEP = {"step", "ID",
                            .choices = CHOICES("contact", "axes", "split", "exchange", "recombine",
                                               "check", "before", "momentum", "bounce", "energy",
                                               "solve", "impact"),
                            .help = N_("The step to draw (default: the one with the answer)")};
static const Option MOMENT = {
    "moment", "NAME", .choices = CHOICES("touch", "squash", "deepest", "spring-back", "part"),
    .help = N_("The moment of the impact to draw (default: deepest)")};
static const Option SIZE = {"size", "WxH",
                            .help = N_("The size of the picture (default: 1366x768)")};
static const Option DARK = {"dark", .help = N_("Draw light on dark")};
static const Option FIGURE_ONLY = {"figure-only", .help = N_("Leave out the lines of working")};

static bool parse_side(const char *text, int *side)
{
    double value = 0;
    if (!number_parse(text, MEASURE_PLAIN, COMMA_SEPARATES, &value, NULL) ||
        value != floor(value) || value < MIN_SLIDE_SIDE || value > MAX_SLIDE_SIDE) {
        return false;
    }
    *side = (int)value;
    return true;
}

static bool read_size(const Arguments *arguments, Slide *slide, GError **error)
{
    const char *text = arguments_get_text(arguments, &SIZE);
    if (text == NULL) {
        return true;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) sides = g_regex_split_simple("[xX×]", valid, 0, 0);
    if (g_strv_length(sides) == 2 && parse_side(sides[0], &slide->width) &&
        parse_side(sides[1], &slide->height)) {
        return true;
    }
    fail(error, FAILURE_INPUT, _("Give a size such as 1920x1080, with each side from %d to %d."),
         MIN_SLIDE_SIDE, MAX_SLIDE_SIDE);
    return fail_at_option(error, &SIZE);
}

static bool read_path(const Arguments *arguments, const char **path, GError **error)
{
    OutputFormat format = FORMAT_PNG;

    if (!arguments_require(arguments, &OUTPUT_OPTION, error)) {
        return false;
    }
    *path = arguments_get_text(arguments, &OUTPUT_OPTION);
    if (!output_format_for_path(*path, &format, error)) {
        failure_classify(error, FAILURE_USAGE);
        return false;
    }
    return true;
}

static bool find_step(PlayerState *state, const char *choice, GError **error)
{
    const Working *working = state->runs[0]->working;
    g_autoptr(GString) list = g_string_new(NULL);

    for (const Step *step = working->steps; step < working->steps + working->step_count; step++) {
        if (g_str_equal(step->name, choice)) {
            state->step = step - working->steps;
            return true;
        }
        g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", step->name);
    }
    fail(error, FAILURE_INPUT, _("This collision has only these steps: %s."), list->str);
    return fail_at_option(error, &STEP);
}

static bool go_to_step(PlayerState *state, const Source *source, const Arguments *arguments,
                       unsigned step, GError **error)
{
    unsigned stage = IMPACT_DEEPEST;

    if (!g_str_equal(STEP.choices[step], "impact")) {
        const Option *stray = arguments_have(arguments, &MOMENT) ? &MOMENT : &CONTACT_TIME_OPTION;
        if (arguments_have(arguments, stray)) {
            fail(error, FAILURE_USAGE, _("This option needs --step impact."));
            return fail_at_option(error, stray);
        }
        if (!arguments_have(arguments, &STEP)) {
            state->step = state_find_place(state, ROLE_ANSWER);
            return true;
        }
        if (step == STEP_CHECK) {
            state->step = state_count_steps(state) - 1;
            return true;
        }
        state->style.on_a_line = step >= STEP_COUNT; /* the step chooses between two workings */
        run_derive(state->runs[0], state->style, false);
        return find_step(state, STEP.choices[step], error);
    }
    if (!arguments_read_choice(arguments, &MOMENT, &stage, error) ||
        !impact_options_open(state, source, arguments, error)) {
        return false;
    }
    if (!inside_has_stage(state->runs[0]->working, stage)) {
        fail(error, FAILURE_INPUT, _("This impact has no such moment."));
        return fail_at_option(error, &MOMENT);
    }
    state->inside.progress = stage;
    return true;
}

static void go_to_answer(PlayerState *state, Source *source)
{
    g_autoptr(Scene) idle = scene_new_plain();
    state->problem = g_steal_pointer(&source->problem);
    state->runs[state->run_count++] = run_new(idle, DEFAULT_DISPLAY.engine);
    state->mode = MODE_SOLUTION;
    state->step = state_find_place(state, ROLE_ANSWER);
    state_reset_letters(state);
}

static bool run(const Arguments *arguments, GError **error)
{
    g_auto(Source) source = {0};
    g_auto(PlayerState) state = {0};
    Slide slide = {.width = SLIDE_WIDTH,
                   .height = SLIDE_HEIGHT,
                   .figure_only = arguments_have(arguments, &FIGURE_ONLY),
                   .dark = arguments_have(arguments, &DARK)};
    unsigned step = STEP_RECOMBINE;
    const char *path = NULL;

    if (!read_path(arguments, &path, error) || !read_size(arguments, &slide, error) ||
        !arguments_read_choice(arguments, &STEP, &step, error) ||
        !source_open_either(&source, arguments, 0, !arguments_have(arguments, &STEP), error)) {
        return false;
    }
    if (source.problem != NULL) {
        go_to_answer(&state, &source);
    } else if (!search_add_side(&state, &source, arguments, error) ||
               !go_to_step(&state, &source, arguments, step, error)) {
        return false;
    }
    g_autoptr(Page) page = page_new_for_state(&state, 0);
    slide.pages[0] = page;
    return slide_save(&slide, path, error);
}

const Command RENDER_COMMAND = {
    .name = "render",
    .synopsis = "SCENE -o FILE.png|svg|pdf [OPTION…]",
    .summary = N_("Draw one step of a collision, as the window shows it"),
    .example = "lesson:opening -o split.png --step split --size 1920x1080",
    .scenes = 1,
    .options = OPTIONS(&OUTPUT_OPTION, &STEP, &MOMENT, &CONTACT_TIME_OPTION, &SIZE, &DARK,
                       &FIGURE_ONLY, SEARCH_OPTIONS, STYLE_OPTIONS),
    .run = run,
};
