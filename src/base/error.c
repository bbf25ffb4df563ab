#include "base/error.h"

#include "base/printable.h"

#include <glib/gi18n.h>

enum { EXCERPT_LENGTH = 60 };

G_DEFINE_QUARK(carom_input_error, input_error)

bool input_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(INPUT_ERROR, INPUT_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return false;
}

bool input_blame_ball(GError **error, guint32 index)
{
    /* Translators: the place of an error. A sentence with its cause follows. */
    g_prefix_error(error, _("Ball %u: "), index + 1);
    return false;
}

bool input_blame_key(GError **error, const char *key)
{
    /* Translators: the key of a scene file where an error is. A sentence with its cause follows. */
    g_prefix_error(error, _("“%s”: "), key);
    return false;
}

char *input_dup_excerpt(const char *text)
{
    g_autofree char *line = printable_dup_line(text);
    if (g_utf8_strlen(line, -1) <= EXCERPT_LENGTH) {
        return g_steal_pointer(&line);
    }
    *g_utf8_offset_to_pointer(line, EXCERPT_LENGTH) = '\0';
    return g_strconcat(line, "…", NULL);
}
