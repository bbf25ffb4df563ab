#include "cli/options/usage.h"

#include "cli/output/standard-output.h"
#include "export/text/columns.h"

#include <glib/gi18n.h>

static GString *open_help(const char *name, const char *synopsis, const char *summary)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s\n  carom-cli %s%s%s\n\n%s\n\n", _("Usage:"), name,
                    synopsis != NULL ? " " : "", synopsis != NULL ? synopsis : "", summary);
    return text;
}

static bool close_help(GString *text, const Command *command, GError **error)
{
    g_string_append_printf(text, "%s\n  carom-cli %s %s\n", _("Example:"), command->name,
                           command->example);
    return print_text(text->str, error);
}

static void append_list(GString *text, const char *heading, Columns *columns)
{
    if (columns_count_rows(columns) > 0) {
        g_string_append_printf(text, "%s\n", heading);
        columns_drain(columns, text);
        g_string_append_c(text, '\n');
    }
}

bool usage_print_overview(const Command *const *commands, size_t count, GError **error)
{
    g_autoptr(GString) text = open_help(
        "COMMAND", "[OPTION…]", _("Run colliding balls, and derive each collision step by step"));
    g_autoptr(Columns) columns = columns_new("ll");

    for (size_t i = 0; i < count; i++) {
        columns_take(columns, g_strconcat("  ", commands[i]->name, NULL));
        columns_add(columns, _(commands[i]->summary));
    }
    append_list(text, _("Commands:"), columns);
    g_string_append_printf(text, "%s\n\n",
                           _("“carom-cli COMMAND --help” lists a command’s options, and\n"
                             "“carom-cli --version” gives the version."));
    return close_help(text, commands[0], error);
}

static void add_option(Columns *columns, const Option *option)
{
    g_autoptr(GString) form = g_string_new("  ");

    if (option->letter != 0) {
        g_string_append_printf(form, "-%c, ", option->letter);
    }
    g_string_append_printf(form, "--%s", option->name);
    if (option->placeholder != NULL) {
        g_string_append_printf(form, " %s", option->placeholder);
    }
    columns_add(columns, form->str);
    columns_add(columns, _(option->help));
    if (option->choices != NULL) {
        g_autofree char *choices = g_strjoinv(" | ", (char **)option->choices);
        columns_add(columns, "");
        columns_take(columns, g_strconcat("  ", choices, NULL));
    }
}

bool usage_print_command(const Command *command, GError **error)
{
    g_autoptr(GString) text = open_help(command->name, command->synopsis, _(command->summary));
    g_autoptr(Columns) columns = columns_new("ll");

    for (const Option *const *option = command->options; *option != NULL; option++) {
        add_option(columns, *option);
    }
    append_list(text, _("Options:"), columns);
    if (command->scenes > 0) {
        g_string_append_printf(
            text, "%s\n\n",
            command->file_help != NULL
                ? _(command->file_help)
                : _("SCENE is a scene file, - for standard input, or lesson:ID."));
    }
    return close_help(text, command, error);
}
