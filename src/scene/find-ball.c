#include "scene/find-ball.h"

#include "scene/validate.h"

#include <glib/gi18n.h>

static char *dup_folded(const char *text)
{
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
    return g_utf8_casefold(g_strstrip(plain), -1);
}

static bool matches(const char *name, const char *folded)
{
    g_autofree char *own = name != NULL ? dup_folded(name) : NULL;
    return g_strcmp0(own, folded) == 0;
}

/* "3" or "Ball 3"; NAN for anything else. */
static double read_number(const char *folded)
{
    char *end = NULL;
    const char *digits = folded + strcspn(folded, "0123456789");
    const guint64 number = g_ascii_strtoull(digits, &end, 10);
    g_autofree char *usual_name = g_strdup_printf(_("Ball %u"), (unsigned)number);
    const bool is_bare = digits == folded && end > digits && *end == '\0';
    return is_bare || matches(usual_name, folded) ? (double)number : NAN;
}

bool scene_find_ball(const Scene *scene, const char *text, uint32_t *index, GError **error)
{
    g_autofree char *folded = dup_folded(text);
    g_autofree char *excerpt = input_dup_excerpt(text);
    uint32_t count = 0;
    uint32_t found = 0;
    for (uint32_t i = 0; i < scene->world.ball_count; i++) {
        if (matches(scene->labels[i].name, folded)) {
            found = i;
            count++;
        }
    }
    if (count == 1) {
        *index = found;
        return true;
    }
    const double number = read_number(folded);
    if (isnan(number)) {
        return input_refuse(error,
                            count > 1 ? _("Several balls are called “%s”. Give a number instead.")
                                      : _("No ball is called “%s”."),
                            excerpt);
    }
    if (!ball_number_check(number, &scene->world, error)) {
        return false;
    }
    *index = (uint32_t)number - 1;
    return true;
}

char *scene_dup_ball_reference(const Scene *scene, uint32_t index)
{
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    const char *const choices[] = {scene->labels[index].name, number};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        uint32_t found = 0;
        if (choices[i] != NULL && scene_find_ball(scene, choices[i], &found, NULL) &&
            found == index) {
            return g_strdup(choices[i]);
        }
    }
    return g_strdup_printf(_("Ball %u"), index + 1);
}
