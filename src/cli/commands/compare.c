#include "cli/output/standard-output.h"
#include "cli/search.h"
#include "cli/side-by-side.h"
#include "player/state/sides.h"
#include "scene/engine-choice.h"

#include <glib/gi18n.h>

static const Option VARY = {"vary", "WHAT", .choices = contrast_names + CONTRAST_MASSES,
                            .help = N_("With one scene, what to change (default: masses)")};

static void make_contrast(Source *other, const Source *source, Contrast contrast)
{
    g_autoptr(Scene) chosen = scene_copy(source->scene);

    chosen->display = source->display;
    other->name = source->name;
    other->scene = scene_new_contrast(chosen, contrast);
    other->display = other->scene->display;
}

static bool open_sources(const Arguments *arguments, Source *left, Source *right, GError **error)
{
    unsigned choice = 0;

    if (arguments_get_scene(arguments, 1) != NULL) {
        if (arguments_have(arguments, &VARY)) {
            fail(error, FAILURE_USAGE, _("--vary makes the second scene, so name only one."));
            return false;
        }
        return source_open(left, arguments, 0, error) && source_open(right, arguments, 1, error);
    }
    if (!arguments_read_choice(arguments, &VARY, &choice, error) ||
        !source_open(left, arguments, 0, error)) {
        return false;
    }
    const bool scene_decides =
        !arguments_have(arguments, &VARY) && left->display.contrast != CONTRAST_NONE;
    make_contrast(right, left, scene_decides ? left->display.contrast : CONTRAST_MASSES + choice);
    return scene_check_display(right->scene, &right->display, error) || fail_at(error, right->name);
}

/* The sides may come from one file, so an error names the side as well. */
static bool add_side(PlayerState *state, Source source, const Source *other,
                     const Arguments *arguments, GError **error)
{
    const char *title =
        sides_get_title(&(Run){.scene = source.scene, .engine = source.display.engine},
                        &(Run){.scene = other->scene, .engine = other->display.engine});
    g_autofree char *name = g_strdup_printf("%s (%s)", source.name, title);
    source.name = name;
    return search_add_side(state, &source, arguments, error);
}

static bool run(const Arguments *arguments, GError **error)
{
    g_auto(Source) left = {0};
    g_auto(Source) right = {0};
    g_auto(PlayerState) state = {0};
    unsigned writing = WRITING_TEXT;

    if (!arguments_read_choice(arguments, &FORMAT_OPTION, &writing, error) ||
        !open_sources(arguments, &left, &right, error) ||
        !add_side(&state, left, &right, arguments, error) ||
        !add_side(&state, right, &left, arguments, error)) {
        return false;
    }
    state.style.decimal_comma &= writing != WRITING_JSON;
    state_derive(&state);
    g_autofree char *text = side_by_side_dup_report(&state, writing);
    return print_text(text, error);
}

const Command COMPARE_COMMAND = {
    .name = "compare",
    .synopsis = "SCENE [SCENE] [OPTION…]",
    .summary = N_("Set two outcomes side by side"),
    .example = "lesson:right-angle --vary restitution",
    .scenes = 2,
    .options = OPTIONS(&VARY, SEARCH_OPTIONS, &DIGITS_OPTION, &NOTATION_OPTION, &FORMAT_OPTION),
    .run = run,
};
