#include "base/ball-names.h"

#include "base/printable.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_COLUMNS = 24 };

/* The parts and axes of a vector, and "initial" and "final". */
#define TAKEN_SUBSCRIPTS "ntxyif"

struct BallNames {
    uint32_t count;
    struct {
        uint32_t ball;
        char *subscript; /* or NULL */
    } bodies[2];
    char *own[];
};

static char *dup_shown(const char *typed)
{
    g_autofree char *line = g_strstrip(printable_dup_line(typed));
    if (printable_get_width(line) <= MOST_COLUMNS) {
        return *line != '\0' ? g_utf8_normalize(line, -1, G_NORMALIZE_NFC) : NULL;
    }
    char *end = line;
    for (int width = 0; *end != '\0'; end = g_utf8_next_char(end)) {
        const gunichar character = g_utf8_get_char(end);
        width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
        if (width >= MOST_COLUMNS) {
            break;
        }
    }
    *end = '\0';
    return g_strconcat(g_strchomp(line), "…", NULL);
}

static void number_namesakes(BallNames *names)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (uint32_t i = 0; i < names->count; i++) {
        if (names->own[i] != NULL && !g_hash_table_add(seen, names->own[i])) {
            g_hash_table_add(shared, g_strdup(names->own[i]));
        }
    }
    for (uint32_t i = 0; i < names->count; i++) {
        if (names->own[i] != NULL && g_hash_table_contains(shared, names->own[i])) {
            g_autofree char *name = names->own[i];
            /* Translators: a name that several balls have, and the number of one of them. */
            names->own[i] = g_strdup_printf(C_("namesake", "%s (%u)"), name, i + 1);
        }
    }
}

BallNames *ball_names_new(const char *const *typed, uint32_t count)
{
    while (count > 0 && typed[count - 1] == NULL) {
        count--;
    }
    if (count == 0) {
        return NULL;
    }
    BallNames *names = g_atomic_rc_box_alloc0(sizeof(BallNames) + count * sizeof(char *));
    names->count = count;
    for (uint32_t i = 0; i < count; i++) {
        names->own[i] = typed[i] != NULL ? dup_shown(typed[i]) : NULL;
    }
    number_namesakes(names);
    return names;
}

static char *dup_joint_subscript(const BallNames *names, const uint32_t *members, uint32_t count)
{
    bool are_letters = true;
    for (uint32_t i = 0; i < count; i++) {
        are_letters = are_letters && ball_names_is_letter(names, members[i]);
    }
    GString *text = g_string_new(NULL);
    for (uint32_t i = 0; i < count; i++) {
        g_autofree char *own = ball_names_dup_subscript(names, members[i]);
        g_string_append_printf(text, "%s%s", i > 0 && !are_letters ? "+" : "", own);
    }
    return g_string_free(text, FALSE);
}

BallNames *ball_names_new_with_body(const BallNames *names, uint32_t ball, const uint32_t *members,
                                    uint32_t member_count)
{
    const uint32_t count = names != NULL ? names->count : 0;
    BallNames *copy = g_atomic_rc_box_alloc0(sizeof(BallNames) + count * sizeof(char *));
    copy->count = count;
    for (uint32_t i = 0; i < count; i++) {
        copy->own[i] = g_strdup(names->own[i]);
    }
    copy->bodies[0].ball = ball;
    copy->bodies[0].subscript = dup_joint_subscript(names, members, member_count);
    if (names != NULL) {
        copy->bodies[1].ball = names->bodies[0].ball;
        copy->bodies[1].subscript = g_strdup(names->bodies[0].subscript);
    }
    return copy;
}

BallNames *ball_names_ref(BallNames *names)
{
    return names != NULL ? g_atomic_rc_box_acquire(names) : NULL;
}

static void clear(void *data)
{
    BallNames *names = data;
    g_free(names->bodies[0].subscript);
    g_free(names->bodies[1].subscript);
    for (uint32_t i = 0; i < names->count; i++) {
        g_free(names->own[i]);
    }
}

void ball_names_unref(BallNames *names)
{
    if (names != NULL) {
        g_atomic_rc_box_release_full(names, clear);
    }
}

const char *ball_names_get(const BallNames *names, uint32_t ball)
{
    return names != NULL && ball < names->count ? names->own[ball] : NULL;
}

char *ball_names_dup(const BallNames *names, uint32_t ball, Casing casing)
{
    const char *own = ball_names_get(names, ball);
    return own != NULL
               ? g_strdup(own)
               : g_strdup_printf(casing == AS_TITLE ? _("Ball %u") : C_("mid-sentence", "ball %u"),
                                 ball + 1);
}

bool ball_names_is_letter(const BallNames *names, uint32_t ball)
{
    const char *own = ball_names_get(names, ball);
    return own != NULL && *g_utf8_next_char(own) == '\0' &&
           g_unichar_isalpha(g_utf8_get_char(own)) && strchr(TAKEN_SUBSCRIPTS, *own) == NULL;
}

char *ball_names_dup_subscript(const BallNames *names, uint32_t ball)
{
    for (size_t i = 0; names != NULL && i < G_N_ELEMENTS(names->bodies); i++) {
        if (names->bodies[i].subscript != NULL && names->bodies[i].ball == ball) {
            return g_strdup(names->bodies[i].subscript);
        }
    }
    return ball_names_is_letter(names, ball) ? g_strdup(ball_names_get(names, ball))
                                             : g_strdup_printf("%u", ball + 1);
}
