#include "cli/standard-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static bool check(int result, GError **error)
{
    if (result == EOF) {
        const int cause = errno;
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause),
                    _("Cannot write to standard output: %s"), g_strerror(cause));
    }
    return result != EOF;
}

bool print_text(const char *text, GError **error)
{
    return check(fputs(text, stdout), error);
}

bool print_drain(GString *text, GError **error)
{
    const bool written = print_text(text->str, error);
    g_string_truncate(text, 0);
    return written;
}

bool print_flush(GError **error)
{
    return check(fflush(stdout), error);
}

char *print_dup_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *line = g_string_new(NULL);

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(line, FALSE);
}
