#include "cli/impact-options.h"
#include "cli/output/json-writer.h"
#include "cli/output/standard-output.h"
#include "export/text/columns.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { SAMPLE_STEPS = 200 };

static SpringState get_sample(const Spring *spring, int index)
{
    return spring_at_time(spring, spring->contact_time * ((double)index / SAMPLE_STEPS));
}

static void append_json(GString *text, const Spring *spring)
{
    json_append_number(text, "{\"contact_time\": ", spring->contact_time);
    json_append_number(text, ", \"impulse\": ", spring->impulse);
    json_append_number(text, ",\n \"mean_force\": ", spring->mean_force);
    json_append_number(text, ", \"peak_force\": ", spring->peak_force);
    json_append_number(text, ", \"peak_time\": ", spring->peak_time);
    json_append_number(text, ",\n \"squash\": ", spring->squash);
    json_append_number(text, ", \"common_velocity\": ", spring->common_velocity);
    json_append_number(text, ", \"stored_energy\": ", spring->stored_energy);
    json_append_vector(text, ",\n \"direction\": ", spring->axis);
    g_string_append(text, ",\n \"samples\": [");
    for (int i = 0; i <= SAMPLE_STEPS; i++) {
        const SpringState sample = get_sample(spring, i);
        json_append_number(text, i > 0 ? ",\n  {\"time\": " : "\n  {\"time\": ", sample.time);
        json_append_number(text, ", \"force\": ", sample.force);
        for (uint32_t j = 0; j < spring->body_count; j++) {
            json_append_number(text, j > 0 ? ", " : ", \"velocities\": [", sample.velocities[j]);
        }
        json_append_number(text, "], \"kinetic\": ", sample.kinetic);
        json_append_number(text, ", \"stored\": ", sample.stored);
        json_append_number(text, ", \"lost\": ", sample.lost);
        g_string_append_c(text, '}');
    }
    g_string_append(text, "]}\n");
}

/* A JSON number is a CSV number too. */
static void append_csv(GString *text, const Spring *spring)
{
    g_string_append_printf(
        text, "time (s),force (N),a velocity (m/s),%skinetic (J),stored (J),lost (J)\n",
        spring->body_count == 2 ? "b velocity (m/s)," : "");
    for (int i = 0; i <= SAMPLE_STEPS; i++) {
        const SpringState sample = get_sample(spring, i);
        json_append_number(text, "", sample.time);
        json_append_number(text, ",", sample.force);
        for (uint32_t j = 0; j < spring->body_count; j++) {
            json_append_number(text, ",", sample.velocities[j]);
        }
        json_append_number(text, ",", sample.kinetic);
        json_append_number(text, ",", sample.stored);
        json_append_number(text, ",", sample.lost);
        g_string_append(text, "\n");
    }
}

static void append_figures(GString *text, const Spring *spring, Style style)
{
    const struct {
        const char *name;
        double value;
        const char *unit;
    } rows[] = {
        {_("Contact time"), spring->contact_time, "s"},
        {_("Impulse"), spring->impulse, "N·s"},
        {_("Mean force"), spring->mean_force, "N"},
        {_("Peak force"), spring->peak_force, "N"},
        {_("Deepest squash"), spring->squash, "m"},
        {_("Common velocity"), spring->common_velocity, "m/s"},
        {_("Most energy stored"), spring->stored_energy, "J"},
    };
    g_autoptr(Columns) columns = columns_new("ll");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *number = digits_to_text(rows[i].value, style);
        columns_add(columns, rows[i].name);
        columns_take(columns, g_strjoin(" ", number, rows[i].unit, NULL));
    }
    columns_drain(columns, text);
}

static void append_stages(GString *text, const Working *working, const Spring *spring)
{
    const Style style = working->style;
    g_autoptr(Columns) columns = columns_new(spring->body_count == 2 ? "lrrrrrrr" : "lrrrrrr");
    columns_add(columns, _("Moment"));
    columns_add(columns, _("time, s"));
    columns_add(columns, _("force, N"));
    for (uint32_t i = 0; i < spring->body_count; i++) {
        g_autofree char *whose =
            ball_names_dup_subscript(working->names, working->collision->balls[i].ball);
        columns_take(columns, g_strdup_printf("v%s, m/s", whose));
    }
    columns_add(columns, _("kinetic, J"));
    columns_add(columns, _("stored, J"));
    columns_add(columns, _("lost, J"));
    for (ImpactStage stage = inside_find_stage(working, -1, true); stage < IMPACT_STAGE_COUNT;
         stage = inside_find_stage(working, stage, true)) {
        const SpringState now = spring_at(spring, stage);
        columns_add(columns, inside_get_label(working, stage));
        columns_take(columns, digits_to_text(now.time, style));
        columns_take(columns, digits_to_text(now.force, style));
        for (uint32_t i = 0; i < spring->body_count; i++) {
            columns_take(columns, digits_to_text(now.velocities[i], style));
        }
        columns_take(columns, digits_to_text(now.kinetic, style));
        columns_take(columns, digits_to_text(now.stored, style));
        columns_take(columns, digits_to_text(now.lost, style));
    }
    columns_drain(columns, text);
}

static void append_text(GString *text, const Working *working, const Spring *spring)
{
    g_autofree char *direction =
        digits_pair_to_text(spring->axis.x, spring->axis.y, working->style);
    g_string_append_printf(text, "%s\n\n", working->heading);
    append_figures(text, spring, working->style);
    g_string_append_c(text, '\n');
    append_stages(text, working, spring);
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Velocities are parts along the direction %s."), direction);
    g_string_append_printf(text, "\n%s\n", inside_get_caveat(&working->style));
}

static bool run(const Arguments *arguments, GError **error)
{
    g_auto(Source) source = {0};
    g_auto(PlayerState) state = {0};
    unsigned format = AS_TEXT;

    if (!arguments_read_choice(arguments, &DATA_FORMAT_OPTION, &format, error) ||
        !source_open(&source, arguments, 0, error) ||
        !search_add_side(&state, &source, arguments, error) ||
        !impact_options_open(&state, &source, arguments, error)) {
        return false;
    }
    const Working *working = state.runs[0]->working;
    const Spring spring = spring_of(working->collision, state.inside.contact_time);
    g_autoptr(GString) text = g_string_new(NULL);
    if (format == AS_TEXT) {
        append_text(text, working, &spring);
    } else {
        (format == AS_JSON ? append_json : append_csv)(text, &spring);
    }
    return print_text(text->str, error);
}

const Command IMPACT_COMMAND = {
    .name = "impact",
    .synopsis = "SCENE [OPTION…]",
    .summary = N_("Give the force, velocities and energy inside one impact"),
    .example = "lesson:opening --contact-time 20ms --format csv",
    .scenes = 1,
    .options = OPTIONS(&CONTACT_TIME_OPTION, SEARCH_OPTIONS, &DIGITS_OPTION, &DATA_FORMAT_OPTION),
    .run = run,
};
