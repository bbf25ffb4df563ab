#include "cli/output/standard-output.h"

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
