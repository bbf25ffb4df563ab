#include "scene/file/file.h"

#include "formula/digits/round-trip.h"
#include "scene/file/json-reader.h"

#include <stdlib.h>

/* Each of these writes `lead`, then the value. */

static void put_number(GString *out, const char *lead, double value)
{
    round_trip_append(g_string_append(out, lead), value);
}

static void put_flag(GString *out, const char *lead, bool value)
{
    g_string_append(g_string_append(out, lead), value ? "true" : "false");
}

static void put_vector(GString *out, const char *lead, Vec2 value)
{
    put_number(g_string_append(out, lead), "[", value.x);
    put_number(out, ", ", value.y);
    g_string_append_c(out, ']');
}

/* Writes nothing for NULL. */
static void put_text(GString *out, const char *lead, const char *value)
{
    if (value != NULL) {
        g_autoptr(json_t) string = json_string(value);
        char *quoted = json_dumps(string, JSON_ENCODE_ANY);
        g_string_append(g_string_append(out, lead), quoted);
        free(quoted);
    }
}

static void put_balls(GString *out, const Scene *scene)
{
    g_string_append(out, ",\n  \"balls\": [");
    for (uint32_t i = 0; i < scene->world.ball_count; i++) {
        const Ball *ball = &scene->world.balls[i];
        put_number(g_string_append(out, i > 0 ? "," : ""), "\n    {\"mass\": ", ball->mass);
        put_number(out, ", \"radius\": ", ball->radius);
        put_vector(out, ", \"position\": ", ball->position);
        put_vector(out, ", \"velocity\": ", ball->velocity);
        put_text(out, ", \"name\": ", scene->labels[i].name);
        put_text(out, ", \"colour\": ", scene->labels[i].colour);
        const Look look = scene->labels[i].look;
        put_text(out, ", \"look\": ", look != LOOK_BALL ? LOOK_NAMES[look] : NULL);
        g_string_append_c(out, '}');
    }
    g_string_append(out, "\n  ]");
}

static void put_cushions(GString *out, const Table *table)
{
    g_string_append(out, ",\n  \"cushions\": [");
    for (uint32_t i = 0; i < table->cushion_count; i++) {
        const Cushion *cushion = &table->cushions[i];
        put_vector(g_string_append(out, i > 0 ? "," : ""), "\n    {\"from\": ", cushion->from);
        put_vector(out, ", \"to\": ", cushion->to);
        put_number(out, ", \"restitution\": ", cushion->restitution);
        g_string_append_c(out, '}');
    }
    g_string_append(out, "\n  ]");
}

static void begin_pair(GString *out, uint32_t place, uint32_t a, uint32_t b)
{
    g_string_append_printf(out, "%s\n    {\"balls\": [%u, %u]", place > 0 ? "," : "", a + 1, b + 1);
}

static void put_pairs(GString *out, const World *world)
{
    g_string_append(out, ",\n  \"pair_restitution\": [");
    for (uint32_t i = 0; i < world->pair_count; i++) {
        const PairRestitution *pair = &world->pairs[i];
        begin_pair(out, i, pair->a, pair->b);
        if (pair->stick) {
            put_flag(out, ", \"stick\": ", true);
        } else {
            put_number(out, ", \"restitution\": ", pair->restitution);
        }
        g_string_append_c(out, '}');
    }
    g_string_append(out, "\n  ]");
}

static void put_bonds(GString *out, const World *world)
{
    g_string_append(out, ",\n  \"joined\": [");
    for (uint32_t i = 0; i < world->bond_count; i++) {
        begin_pair(out, i, world->bonds[i].a, world->bonds[i].b);
        g_string_append_c(out, '}');
    }
    g_string_append(out, "\n  ]");
}

static void put_explosions(GString *out, const World *world)
{
    g_string_append(out, ",\n  \"explosions\": [");
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        const Explosion *explosion = &world->explosions[i];
        begin_pair(out, i, explosion->a, explosion->b);
        put_number(out, ", \"time\": ", explosion->time);
        put_number(out, ", \"energy\": ", explosion->energy);
        g_string_append_c(out, '}');
    }
    g_string_append(out, "\n  ]");
}

static void put_set(GString *out, const char *before, unsigned set, const char *const *names)
{
    g_string_append_printf(out, "%s[", before);
    const char *separator = "";
    for (int bit = 0; names[bit] != NULL; bit++) {
        if (set & (1U << bit)) {
            put_text(out, separator, names[bit]);
            separator = ", ";
        }
    }
    g_string_append_c(out, ']');
}

static void put_brief(GString *out, const Brief *brief)
{
    put_set(out, ",\n  \"class\": {\n    \"not_met\": ", brief->unmet, idea_names);
    put_set(out, ",\n    \"given\": ", brief->given, told_names);
    put_set(out, ",\n    \"find\": ", brief->sought, sought_names);
    g_string_append(out, "\n  }");
}

static void put_display(GString *out, const DisplayOptions *display)
{
    put_text(out, ",\n  \"view\": {\n    \"method\": ", method_names[display->method]);
    put_text(out, ",\n    \"notation\": ", notation_names[display->notation]);
    put_number(out, ",\n    \"digits\": ", display->digits);
    put_text(out, ",\n    \"pause_at\": ", pause_at_names[display->pause_at]);
    put_number(out, ",\n    \"speed\": ", display->speed);
    put_text(out, ",\n    \"engine\": ", engine_names[display->engine.kind]);
    put_number(out, ",\n    \"fps\": ", display->engine.fps);
    put_set(out, ",\n    \"show\": ", display->show, show_names);
    put_text(out, ",\n    \"compare\": ", contrast_names[display->contrast]);
    put_flag(out, ",\n    \"predict\": ", display->predict);
    if (display->contact_time > 0) {
        put_number(out, ",\n    \"contact_time\": ", display->contact_time);
    }
    const char *before = ",\n    \"system\": [";
    for (int ball = 0; ball < MOST_IN_SYSTEM; ball++) {
        if (display->system >> ball & 1) {
            put_number(out, before, ball + 1);
            before = ", ";
        }
    }
    g_string_append(out, display->system != 0 ? "]" : "");
    g_string_append(out, "\n  }");
}

static void put_lesson(GString *out, const Lesson *lesson)
{
    put_number(out, ",\n  \"lesson\": {\n    \"ends_at\": ", lesson->ends_at);
    if (lesson->ends_after > 0) {
        put_number(out, ",\n    \"ends_after\": ", lesson->ends_after);
    }
    put_text(out, ",\n    \"id\": ", lesson->id);
    put_text(out, ",\n    \"aim\": ", lesson->aim);
    put_text(out, ",\n    \"question\": ", lesson->question);
    put_text(out, ",\n    \"point\": ", lesson->point);
    g_string_append(out, "\n  }");
}

/* All but its lead-in and the closing brace. */
static void put_scene(GString *out, const Scene *scene)
{
    const World *world = &scene->world;
    put_number(out, "{\n  \"format\": ", FILE_FORMAT);
    put_text(out, ",\n  \"title\": ", scene->title);
    put_text(out, ",\n  \"notes\": ", scene->notes);
    put_number(out, ",\n  \"table\": {\"width\": ", world->table.width);
    put_number(out, ", \"height\": ", world->table.height);
    put_flag(out, ", \"walls\": ", world->table.walls);
    g_string_append_c(out, '}');
    if (scene->one_dimensional) {
        put_flag(out, ",\n  \"one_dimensional\": ", true);
    }
    put_number(out, ",\n  \"restitution\": ", world->restitution);
    if (world->stick) {
        put_flag(out, ",\n  \"stick\": ", true);
    }
    put_number(out, ",\n  \"wall_restitution\": ", world->wall_restitution);
    put_balls(out, scene);
    if (world->table.cushion_count > 0) {
        put_cushions(out, &world->table);
    }
    if (world->pair_count > 0) {
        put_pairs(out, world);
    }
    if (world->bond_count > 0) {
        put_bonds(out, world);
    }
    if (world->explosion_count > 0) {
        put_explosions(out, world);
    }
    if (scene->has_display) {
        put_display(out, &scene->display);
    }
    if (scene_is_lesson(scene) || scene->lesson.ends_at > 0 || scene->lesson.ends_after > 0) {
        put_lesson(out, &scene->lesson);
    }
    if (scene->brief.unmet | scene->brief.given | scene->brief.sought) {
        put_brief(out, &scene->brief);
    }
}

static void put_lead_in(GString *out, const GPtrArray *parts)
{
    g_string_append(out, ",\n  \"lead_in\": [");
    for (guint i = 0; i < parts->len; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        put_scene(text, g_ptr_array_index(parts, i));
        g_auto(GStrv) lines = g_strsplit(text->str, "\n", 0);
        g_autofree char *indented = g_strjoinv("\n    ", lines);
        g_string_append_printf(out, "%s\n    %s\n    }", i > 0 ? "," : "", indented);
    }
    g_string_append(out, "\n  ]");
}

char *scene_to_text(const Scene *scene)
{
    GString *out = g_string_new(NULL);
    put_scene(out, scene);
    if (scene->lesson.lead_in != NULL) {
        put_lead_in(out, scene->lesson.lead_in);
    }
    return g_string_free(g_string_append(out, "\n}\n"), FALSE);
}
