#include "problem/format-2.h"

#include "problem/short-form.h"

#include <glib/gi18n.h>

static const char *const KIND_KEYS[] = {"bounce", "stick", "explode", "one-body", NULL};
static const StageKind KINDS[] = {STAGE_BOUNCE, STAGE_STICK, STAGE_EXPLODE, STAGE_PUSH};

/* The facts in the order of ShortFact, and then the names. */
enum { KEY_COUNT = SHORT_FACT_COUNT + SHORT_BODIES };
static const char *const KEYS[KEY_COUNT + 1] = {
    "m1",
    "m2",
    "m3",
    "m4",
    "v1",
    "v2",
    "v3",
    "v4",
    "v1-after",
    "v2-after",
    "v3-after",
    "v4-after",
    "normal",
    "restitution",
    "impulse",
    "force",
    "contact-time",
    "stopping-distance",
    "crush",
    "energy-lost",
    "energy-released",
    "parting-speed",
    "deflection1",
    "deflection2",
    "fall",
    "rise",
    "gravity",
    "name1",
    "name2",
    "name3",
    "name4",
};

typedef struct {
    int kind, bodies;
    int with_comma; /* a bit for each fact that was typed where decimals have a comma */
    bool wall;
} Outline;

static bool read_outline(json_t *object, Outline *outline, GError **error)
{
    enum { OWN = 5 };
    Field fields[OWN + KEY_COUNT + 1] = {
        {"kind", FIELD_CHOICE, .offset = offsetof(Outline, kind), .names = KIND_KEYS},
        {"wall", FIELD_FLAG, .offset = offsetof(Outline, wall)},
        {"in-plane", .kind = FIELD_CHECKED},
        {"bodies", FIELD_WHOLE, .offset = offsetof(Outline, bodies)},
        {"decimal-comma", FIELD_SET, .offset = offsetof(Outline, with_comma), .names = KEYS},
    };
    for (size_t i = 0; i < KEY_COUNT; i++) {
        fields[OWN + i] = (Field){KEYS[i], .kind = FIELD_CHECKED};
    }
    if (!json_read_fields(object, fields, outline, error)) {
        return false;
    }
    return (outline->bodies >= 2 && outline->bodies <= SHORT_BODIES) ||
           input_refuse(error, _("This must be 2, 3 or 4.")) || input_blame_key(error, "bodies");
}

/* Facts that have a cell now, but that format 2 ignored. */
static bool was_ignored(const ShortForm *form, ShortFact fact)
{
    const bool has_many = form->body_count > 2;
    if (fact >= SHORT_BEFORE && fact < SHORT_NORMAL) {
        return fact % SHORT_BODIES > 0 &&
               form->kind == (fact < SHORT_AFTER ? STAGE_EXPLODE : STAGE_STICK);
    }
    return fact == SHORT_NORMAL ? has_many || form->kind == STAGE_STICK
                                : has_many && fact > SHORT_NORMAL &&
                                      (fact <= SHORT_CRUSH || fact == SHORT_PARTING_SPEED);
}

static void set_aside(ShortForm *form, ShortFact fact, GString *unused)
{
    g_string_append_printf(unused, "\n%s: %s", KEYS[fact], form->texts[fact]);
    form->texts[fact] = NULL;
}

static Problem *build(Outline outline, char *const *texts)
{
    const StageKind kind = KINDS[outline.kind];
    const bool wall = outline.wall && (kind == STAGE_BOUNCE || kind == STAGE_STICK);
    ShortForm form = {kind, wall,
                      wall || kind == STAGE_PUSH ? 1
                      : kind == STAGE_BOUNCE     ? 2
                                                 : outline.bodies,
                      .is_format_2 = true};
    g_autoptr(GString) unused = g_string_new(NULL);
    for (ShortFact fact = 0; fact < SHORT_FACT_COUNT; fact++) {
        form.texts[fact] =
            texts[fact] != NULL && *g_strchug(texts[fact]) != '\0' ? texts[fact] : NULL;
        form.commas[fact] = outline.with_comma >> fact & 1 ? COMMA_IS_DECIMAL : COMMA_IF_CLEAR;
        if (form.texts[fact] != NULL && was_ignored(&form, fact)) {
            set_aside(&form, fact, unused);
        }
    }
    /* Every body but the first was at rest, even where the other facts would have fixed it. */
    for (unsigned body = 1; body < form.body_count && kind != STAGE_EXPLODE; body++) {
        const char **before = &form.texts[SHORT_BEFORE + body];
        *before = *before != NULL ? *before : "0";
    }
    Problem *problem = NULL;
    while ((problem = short_form_build(&form, NULL)) == NULL) {
        set_aside(&form, form.refused, unused);
    }
    short_form_choose_normal(&form, problem);
    for (unsigned body = 0; body < SHORT_BODIES; body++) {
        const char *name = texts[SHORT_FACT_COUNT + body];
        if (name != NULL && *name != '\0' && body < form.body_count) {
            problem->names[body] = g_strdup(name);
        } else if (name != NULL && *name != '\0') {
            g_string_append_printf(unused, "\n%s: %s", KEYS[SHORT_FACT_COUNT + body], name);
        }
    }
    if (unused->len > 0) {
        problem->notes = g_strconcat(_("These were typed too, but are no part of this problem:"),
                                     unused->str, NULL);
    }
    return problem;
}

Problem *problem_from_format_2(json_t *object, GError **error)
{
    Outline outline = {.bodies = 2};
    if (!read_outline(object, &outline, error)) {
        return NULL;
    }
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < KEY_COUNT; i++) {
        const json_t *value = json_object_get(object, KEYS[i]);
        g_ptr_array_add(texts, value != NULL ? json_dup_typed(value, KEYS[i], error) : NULL);
        if (value != NULL && texts->pdata[i] == NULL) {
            return NULL;
        }
    }
    return build(outline, (char *const *)texts->pdata);
}
