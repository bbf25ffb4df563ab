#include "scene/file/lessons.h"

#include "scene/file/file.h"
#include "scene/lesson-files.h"

#include <glib/gi18n.h>

static const char *const IDS[] = {
    "opening",       "momentum",     "light-and-heavy", "airbag",          "system",
    "wagons",        "bullet",       "skaters",         "bounce-or-stick", "one-dimension",
    "swap",          "overtaking",   "restitution",     "cradle",          "wall",
    "junction",      "right-angle",  "masses",          "slanted-cushion", "corner",
    "vertical-line", "one-hits-two", "sticking",        "centre-of-mass",  "pi",
    "gas",           NULL,
};

/* Each group runs from its first lesson to the next group's. */
static const struct {
    const char *first, *title;
} GROUPS[] = {
    {"opening", N_("Momentum and impulse")},           {"wagons", N_("Sticking and recoil")},
    {"one-dimension", N_("Collisions on a line")},     {"wall", N_("Collisions in two dimensions")},
    {"vertical-line", N_("How a simulation does it")}, {"centre-of-mass", N_("Beyond the course")},
};

const char *const *lessons_get_ids(void)
{
    return IDS;
}

const char *lessons_get_heading(const char *id)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GROUPS); i++) {
        if (g_str_equal(id, GROUPS[i].first)) {
            return _(GROUPS[i].title);
        }
    }
    return NULL;
}

void lessons_translate(char **text)
{
    g_autofree char *english = *text;
    *text = english != NULL ? g_strdup(_(english)) : NULL;
}

static void translate_part(Scene *scene, const char *id)
{
    /* English is known by its text in every language, so such a file can stay in format 1. */
    scene->lesson.id =
        g_str_equal(_(scene->lesson.point), scene->lesson.point) ? NULL : g_strdup(id);
    lessons_translate(&scene->title);
    lessons_translate(&scene->lesson.aim);
    lessons_translate(&scene->lesson.question);
    lessons_translate(&scene->lesson.point);
    for (uint32_t i = 0; i < scene->world.ball_count; i++) {
        lessons_translate(&scene->labels[i].name);
    }
}

GInputStream *lessons_open(const char *name)
{
    g_autofree char *path = g_strdup_printf("/org/carom/Carom/lessons/%s.carom", name);
    return g_resource_open_stream(lessons_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

Scene *lessons_load(const char *id, GError **error)
{
    if (!g_strv_contains(IDS, id)) {
        g_autofree char *list = g_strjoinv(", ", (char **)IDS);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _("There is no such lesson; the lessons are: %s."), list);
        return NULL;
    }
    g_autoptr(GInputStream) stream = lessons_open(id);
    Scene *scene = scene_read(stream, error);

    for (guint part = 0; scene != NULL && part < scene_count_parts(scene); part++) {
        translate_part(scene_get_part(scene, part), id);
    }
    return scene;
}

static bool makes_point(Scene *stock, const char *point)
{
    for (guint part = 0; part < scene_count_parts(stock); part++) {
        const char *own = scene_get_part(stock, part)->lesson.point;
        if (g_str_equal(point, own) || g_str_equal(_(point), own)) {
            return true;
        }
    }
    return false;
}

const char *const *lessons_find(const Lesson *lesson)
{
    for (const char *const *id = IDS; *id != NULL && lesson->point != NULL; id++) {
        g_autoptr(Scene) stock = lessons_load(*id, NULL);
        if (g_strcmp0(lesson->id, *id) == 0 || makes_point(stock, lesson->point)) {
            return id;
        }
    }
    return NULL;
}
