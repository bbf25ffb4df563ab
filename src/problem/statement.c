#include "problem/statement.h"

#include "base/printable.h"
#include "formula/digits/round-trip.h"
#include "scene/file/json-reader.h"

#include <glib/gi18n.h>
#include <string.h>

const char *const problem_kind_names[] = {"bounce", "stick", "explode", "one-body", NULL};
static const char *const NAME_KEYS[MAX_BODIES] = {"name1", "name2", "name3", "name4"};

void statement_type(Facts *facts, FactId id, const char *text, CommaRule comma)
{
    if (!facts_set(facts, id, text, comma, NULL)) {
        OldFact *fact = &facts->list[id];
        const char *end = NULL;
        *fact = (OldFact){.comma = comma};
        g_utf8_validate(text, (gssize)MIN(strlen(text), FACT_TEXT_SIZE - 1), &end);
        memcpy(fact->text, text, end - text);
    }
}

FactId statement_find_refusal(const Facts *facts, GError **error)
{
    Facts scratch = {0};
    for (FactId id = 0; id < FACT_COUNT; id++) {
        const OldFact *fact = &facts->list[id];
        if (facts_apply(facts, id) && !facts_set(&scratch, id, fact->text, fact->comma, error)) {
            g_autofree char *label = statement_dup_label(facts, id);
            input_blame_key(error, label);
            return id;
        }
    }
    return FACT_COUNT;
}

char *statement_dup_label(const Facts *facts, FactId id)
{
    const bool is_shared = (id == FACT_BEFORE && facts->kind == PROBLEM_EXPLODE) ||
                           (id == FACT_AFTER && facts->kind == PROBLEM_STICK);
    if (id >= FACT_NORMAL || (is_shared && facts_count_bodies(facts) > 1)) {
        return g_strdup(fact_get_label(id));
    }
    g_autofree char *name = facts_dup_name(facts, id % MAX_BODIES);
    /* Translators: %s is a body's name, such as "Ball 1" or "Bullet". */
    return g_strdup_printf(id < FACT_BEFORE  ? _("Mass of %s")
                           : id < FACT_AFTER ? _("Velocity of %s before")
                                             : _("Velocity of %s after"),
                           name);
}

bool statement_leaves_line(const Facts *facts, FactId id)
{
    const OldFact *fact = &facts->list[id];
    const TypedNumber part = fact->typed.part[fact_is_velocity(id)];
    const bool is_angle = id == FACT_NORMAL || id == FACT_DEFLECTION || id == FACT_DEFLECTION_2 ||
                          fact->typed.form == VECTOR_POLAR;
    if (fact->state == FACT_BLANK || !(is_angle || fact_is_velocity(id))) {
        return fact->push.y != 0;
    }
    return part.unknown || (is_angle ? fmod(part.value, 180) : part.value) != 0;
}

bool statement_is_in_plane(const Facts *facts)
{
    bool in_plane = facts->in_plane;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        in_plane |= facts_apply(facts, id) && statement_leaves_line(facts, id);
    }
    return in_plane;
}

Facts statement_get_example(void)
{
    Facts facts = {.kind = PROBLEM_STICK};
    facts_set_name(&facts, 0, _("Bullet"));
    facts_set_name(&facts, 1, _("Block"));
    statement_type(&facts, FACT_MASS, "10 g", COMMA_IF_CLEAR);
    statement_type(&facts, FACT_MASS + 1, "2 kg", COMMA_IF_CLEAR);
    statement_type(&facts, FACT_BEFORE + 1, "0", COMMA_IF_CLEAR);
    statement_type(&facts, FACT_RISE, "5 cm", COMMA_IF_CLEAR);
    return facts;
}

static void put_text(json_t *object, const char *key, const char *text)
{
    if (*text != '\0') {
        json_object_set_new(object, key, json_string(text));
    }
}

char *statement_to_json(const Facts *facts)
{
    g_autoptr(json_t) object = json_object();
    g_autoptr(json_t) with_comma = json_array();
    put_text(object, "kind", problem_kind_names[facts->kind]);
    if (facts->wall) {
        json_object_set_new(object, "wall", json_true());
    }
    if (facts->in_plane) {
        json_object_set_new(object, "in-plane", json_true());
    }
    if (facts->extra_bodies > 0) {
        json_object_set_new(object, "bodies", json_integer(2 + facts->extra_bodies));
    }
    for (unsigned body = 0; body < MAX_BODIES; body++) {
        put_text(object, NAME_KEYS[body], facts->names[body]);
    }
    for (FactId id = 0; id < FACT_COUNT; id++) {
        const OldFact *fact = &facts->list[id];
        put_text(object, fact_get_key(id), fact->text);
        if (fact->comma == COMMA_IS_DECIMAL && strpbrk(fact->text, ".,，。") != NULL) {
            json_array_append_new(with_comma, json_string(fact_get_key(id)));
        }
    }
    if (json_array_size(with_comma) > 0) {
        json_object_set(object, "decimal-comma", with_comma);
    }
    return json_dup_text(object);
}

typedef struct {
    int kind, bodies;
    int with_comma; /* a bit for each fact that was typed where decimals have a comma */
    bool wall, in_plane;
} Outline;

static bool read_outline(json_t *object, Outline *outline, GError **error)
{
    enum { OWN = 5 };
    const char *keys[FACT_COUNT + 1] = {NULL};
    Field fields[OWN + MAX_BODIES + FACT_COUNT + 1] = {
        {"kind", FIELD_CHOICE, .offset = offsetof(Outline, kind), .names = problem_kind_names},
        {"wall", FIELD_FLAG, .offset = offsetof(Outline, wall)},
        {"in-plane", FIELD_FLAG, .offset = offsetof(Outline, in_plane)},
        {"bodies", FIELD_WHOLE, .offset = offsetof(Outline, bodies)},
        {"decimal-comma", FIELD_SET, .offset = offsetof(Outline, with_comma), .names = keys},
    };
    for (unsigned body = 0; body < MAX_BODIES; body++) {
        fields[OWN + body] = (Field){NAME_KEYS[body], .kind = FIELD_CHECKED};
    }
    for (FactId id = 0; id < FACT_COUNT; id++) {
        keys[id] = fact_get_key(id);
        fields[OWN + MAX_BODIES + id] = (Field){keys[id], .kind = FIELD_CHECKED};
    }
    if (!json_read_fields(object, fields, outline, error)) {
        return false;
    }
    return (outline->bodies >= 2 && outline->bodies <= MAX_BODIES) ||
           input_refuse(error, _("This must be 2, 3 or 4.")) || input_blame_key(error, "bodies");
}

/* A key that is left out gives "". */
static char *dup_text(const json_t *object, const char *key, GError **error)
{
    const json_t *value = json_object_get(object, key);
    if (value == NULL || json_is_number(value)) {
        GString *text = g_string_new(NULL);
        if (value != NULL) {
            round_trip_append(text, json_number_value(value));
        }
        return g_string_free(text, FALSE);
    }
    if (json_is_string(value) && json_string_length(value) < FACT_TEXT_SIZE) {
        return printable_dup_line(json_string_value(value));
    }
    input_refuse(error, _("This must be a short text in quotes."));
    input_blame_key(error, key);
    return NULL;
}

static bool read_facts(json_t *object, Facts *facts, GError **error)
{
    Outline outline = {.bodies = 2};
    if (!read_outline(object, &outline, error)) {
        return false;
    }
    *facts = (Facts){.kind = outline.kind,
                     .wall = outline.wall,
                     .in_plane = outline.in_plane,
                     .extra_bodies = outline.bodies - 2};
    for (unsigned body = 0; body < MAX_BODIES; body++) {
        g_autofree char *name = dup_text(object, NAME_KEYS[body], error);
        if (name == NULL) {
            return false;
        }
        facts_set_name(facts, body, name);
    }
    for (FactId id = 0; id < FACT_COUNT; id++) {
        g_autofree char *text = dup_text(object, fact_get_key(id), error);
        if (text == NULL) {
            return false;
        }
        statement_type(facts, id, text,
                       outline.with_comma >> id & 1 ? COMMA_IS_DECIMAL : COMMA_IF_CLEAR);
    }
    return true;
}

bool statement_from_json(const char *json, Facts *facts, GError **error)
{
    g_autoptr(json_t) object = json_parse_within_budget(json, strlen(json), error);
    if (object == NULL || !read_facts(object, facts, error)) {
        *facts = (Facts){0};
        return input_blame_key(error, "problem");
    }
    return true;
}

Scene *statement_new_scene(const Facts *facts, const Scene *old)
{
    Scene *scene = old != NULL ? scene_copy(old) : scene_new_plain();
    g_free(scene->problem);
    scene->problem = statement_to_json(facts);
    return scene;
}
