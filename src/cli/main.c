#include "base/language.h"
#include "base/system.h"
#include "cli/options/arguments.h"
#include "cli/options/usage.h"
#include "cli/output/standard-output.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static const Command *const COMMANDS[] = {
    &RUN_COMMAND,     &EXPLAIN_COMMAND,   &IMPACT_COMMAND,  &SOLVE_COMMAND,
    &MEASURE_COMMAND, &RENDER_COMMAND,    &COMPARE_COMMAND, &HANDOUT_COMMAND,
    &PAGE_COMMAND,    &WORKSHEET_COMMAND, &GAS_COMMAND,     &LESSONS_COMMAND,
};

static bool dispatch(char **words, GError **error)
{
    const char *name = words[0];

    if (name == NULL) {
        return fail(error, FAILURE_USAGE, _("Name a command; “carom-cli --help” lists them."));
    }
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h")) {
        return usage_print_overview(COMMANDS, G_N_ELEMENTS(COMMANDS), error);
    }
    if (g_str_equal(name, "--version")) {
        return print_text("carom-cli " VERSION "\n", error);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (g_str_equal(name, COMMANDS[i]->name)) {
            return arguments_dispatch(COMMANDS[i], words, error);
        }
    }
    return fail(error, FAILURE_USAGE, _("“%s” is not a command; “carom-cli --help” lists them."),
                name);
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    g_autoptr(GError) error = NULL;

    system_init();
    language_init();
    g_auto(GStrv) words = system_start_command(argv);
    /* Every file is a local path, so GIO has no need of the desktop's bus. */
    g_setenv("GIO_USE_VFS", "local", TRUE);

    if (dispatch(words, &error) && print_flush(&error)) {
        return EXIT_SUCCESS;
    }
    return failure_report(error);
}
