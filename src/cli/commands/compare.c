#include "cli/search.h"
#include "cli/sides.h"
#include "cli/standard-output.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

static const Option VARY = {"vary", "WHAT", .choices = contrast_names + CONTRAST_MASSES,
                            .help = N_("With one scene, what to change (default: masses)")};

static bool has_equal_masses(const World *world)
{
    for (uint32_t i = 1; i < world->ball_count; i++) {
        if (world->balls[i].mass != world->balls[0].mass) {
            return false;
        }
    }
    return true;
}

static char *dup_mass_title(const World *world, Style style)
{
    if (world->ball_count > 1) {
        return g_strdup(has_equal_masses(world) ? _("Equal masses") : _("Unequal masses"));
    }
    g_autofree char *mass =
        digits_to_text(world->balls[0].mass, digits_as_typed(world->balls[0].mass, style));
    return g_strdup_printf(_("Mass %s kg"), mass);
}

static char *dup_restitution_title(const World *world, Style style)
{
    const double shared = world->ball_count > 1 ? world->restitution : world->wall_restitution;
    g_autofree char *value = digits_to_text(shared, digits_as_typed(shared, style));
    return world->pair_count > 0 ? g_strdup(_("Restitution by pair"))
                                 : g_strdup_printf(_("Restitution %s"), value);
}

/* What sets this side apart. */
static char *dup_title(const Source *source, Contrast contrast, Style style)
{
    static const char *const engines[] = {
        [ENGINE_EXACT] = N_("Exact engine"),
        [ENGINE_OVERLAP] = N_("Overlap engine"),
        [ENGINE_LOOK_AHEAD] = N_("Look-ahead engine"),
    };
    const Scene *scene = source->scene;

    switch (contrast) {
    case CONTRAST_MASSES:
        return dup_mass_title(&scene->world, style);
    case CONTRAST_RESTITUTION:
        return dup_restitution_title(&scene->world, style);
    case CONTRAST_ENGINE:
        return g_strdup(_(engines[source->display.engine.kind]));
    default:
        return print_dup_line(scene->title != NULL ? scene->title : source->name);
    }
}

static void make_contrast(Source *other, const Source *source, Contrast contrast)
{
    g_autoptr(Scene) chosen = scene_copy(source->scene);

    chosen->display = source->display;
    other->name = source->name;
    other->scene = scene_new_contrast(chosen, contrast);
    other->display = other->scene->display;
}

static bool open_sources(const Arguments *arguments, Source *left, Source *right,
                         Contrast *contrast, GError **error)
{
    unsigned choice = 0;

    if (arguments_get_scene(arguments, 1) != NULL) {
        *contrast = CONTRAST_NONE;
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
    *contrast = scene_decides ? left->display.contrast : CONTRAST_MASSES + choice;
    make_contrast(right, left, *contrast);
    return true;
}

/* The sides may come from one file, so an error names the side as well. */
static Working *derive(Source source, const char *title, const Arguments *arguments, Style style,
                       GError **error)
{
    g_auto(Search) search = {0};
    g_autofree char *name = g_strdup_printf("%s (%s)", source.name, title);

    source.name = g_str_equal(source.name, title) ? title : name;
    return search_run(&search, &source, arguments, error) ? search_dup_working(&search, style)
                                                          : NULL;
}

static bool run(const Arguments *arguments, GError **error)
{
    g_auto(Source) left = {0};
    g_auto(Source) right = {0};
    Contrast contrast = CONTRAST_NONE;
    unsigned writing = WRITING_TEXT;

    if (!arguments_read_choice(arguments, &FORMAT_OPTION, &writing, error) ||
        !open_sources(arguments, &left, &right, &contrast, error)) {
        return false;
    }
    Style style = display_get_style(&left.display);
    style.decimal_comma = style.decimal_comma && writing != WRITING_JSON;

    g_autofree char *left_title = dup_title(&left, contrast, style);
    g_autofree char *right_title = dup_title(&right, contrast, style);
    g_autoptr(Working) first = derive(left, left_title, arguments, style, error);
    g_autoptr(Working) second =
        first != NULL ? derive(right, right_title, arguments, style, error) : NULL;
    if (second == NULL) {
        return false;
    }
    g_autofree char *text =
        sides_dup_report((Side[]){{left_title, first}, {right_title, second}}, writing);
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
