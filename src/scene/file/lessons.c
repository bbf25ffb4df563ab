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

/* Whether some part of the stock lesson has this text, in English or in the user's language. */
static bool has_text(Scene *stock, const char *text)
{
    for (guint part = 0; text != NULL && part < scene_count_parts(stock); part++) {
        const Lesson *lesson = &scene_get_part(stock, part)->lesson;
        const char *const texts[] = {lesson->point, lesson->question, lesson->aim, NULL};
        if (g_strv_contains(texts, text) || g_strv_contains(texts, _(text))) {
            return true;
        }
    }
    return false;
}

const char *const *lessons_find(const Lesson *lesson)
{
    for (const char *const *id = IDS; *id != NULL && lesson->point != NULL; id++) {
        g_autoptr(Scene) stock = lessons_load(*id, NULL);
        if (g_strcmp0(lesson->id, *id) == 0 || has_text(stock, lesson->point)) {
            return id;
        }
    }
    return NULL;
}

static bool is_led_in_by(const Lesson *lesson, Scene *stock)
{
    bool is_stock = lesson->lead_in != NULL;
    for (guint part = 0; is_stock && part < lesson->lead_in->len; part++) {
        const Lesson *own = &((const Scene *)lesson->lead_in->pdata[part])->lesson;
        is_stock = has_text(stock, own->point) && has_text(stock, own->question) &&
                   has_text(stock, own->aim);
    }
    return is_stock;
}

static bool has_words(const Lesson *lesson)
{
    return lesson->aim != NULL || lesson->question != NULL || lesson->point != NULL ||
           lesson->lead_in != NULL;
}

void lessons_drop_stock_words(Lesson *lesson)
{
    char **const texts[] = {&lesson->aim, &lesson->question, &lesson->point};
    for (const char *const *id = IDS; *id != NULL && has_words(lesson); id++) {
        g_autoptr(Scene) stock = lessons_load(*id, NULL);
        if (g_strcmp0(lesson->id, *id) == 0) {
            g_clear_pointer(&lesson->point, g_free);
            g_clear_pointer(&lesson->id, g_free);
        }
        for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
            if (has_text(stock, *texts[i])) {
                g_clear_pointer(texts[i], g_free);
            }
        }
        if (lesson->point == NULL && is_led_in_by(lesson, stock)) {
            g_clear_pointer(&lesson->lead_in, g_ptr_array_unref);
        }
        if (!has_words(lesson)) {
            lesson_clear(lesson);
        }
    }
}
