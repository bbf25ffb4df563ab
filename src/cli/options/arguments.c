#include "cli/options/arguments.h"

#include "base/error.h"
#include "cli/options/usage.h"
#include "formula/digits/digits.h"
#include "scene/display-options.h"

#include <glib/gi18n.h>

typedef struct {
    GStrv texts; /* one for each time that it was given */
    gboolean flag;
} Given;

struct Arguments {
    const Command *command;
    size_t option_count;
    Given *given; /* one an option */
    GStrv scenes;
    gboolean help;
};

static void arguments_clear(Arguments *arguments)
{
    for (size_t i = 0; i < arguments->option_count; i++) {
        g_strfreev(arguments->given[i].texts);
    }
    g_free(arguments->given);
    g_strfreev(arguments->scenes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static void add_entry(GOptionContext *context, GOptionEntry entry)
{
    g_option_context_add_main_entries(context, (GOptionEntry[]){entry, G_OPTION_ENTRY_NULL}, NULL);
}

/* Values are taken as file names, which GLib leaves alone: "−2" and "45°" then survive a C locale.
 */
static void add_options(GOptionContext *context, Arguments *arguments)
{
    for (size_t i = 0; i < arguments->option_count; i++) {
        const Option *option = arguments->command->options[i];
        const bool is_flag = option->placeholder == NULL;
        Given *given = &arguments->given[i];
        add_entry(context, (GOptionEntry){
                               option->name, option->letter,
                               .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
                               .arg_data = is_flag ? (void *)&given->flag : (void *)&given->texts});
    }
    add_entry(context, (GOptionEntry){"help", 'h', .arg_data = &arguments->help});
    add_entry(context, (GOptionEntry){G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY,
                                      .arg_data = &arguments->scenes});
}

/* GLib wants a space after a short option, so "-e0.5" and "-e=0.5" are given their long form. */
static GStrv dup_spelt_out(const Command *command, char **words)
{
    GStrv copy = g_strdupv(words);

    for (char **word = copy; *word != NULL && !g_str_equal(*word, "--"); word++) {
        for (const Option *const *option = command->options; *option != NULL; option++) {
            const char prefix[] = {'-', (*option)->letter, '\0'};
            if ((*option)->letter != 0 && g_str_has_prefix(*word, prefix) && (*word)[2] != '\0') {
                g_autofree char *joined = *word;
                *word = g_strconcat("--", (*option)->name, joined[2] == '=' ? "" : "=", joined + 2,
                                    NULL);
            }
        }
    }
    return copy;
}

static bool check_scenes(const Arguments *arguments, GError **error)
{
    const Command *command = arguments->command;
    const char *first = arguments_get_scene(arguments, 0);
    const char *surplus = arguments_get_scene(arguments, command->scenes);

    if (command->scenes > 0 && !command->file_is_optional && (first == NULL || *first == '\0')) {
        return fail(error, FAILURE_USAGE,
                    _("Name a scene: a file, - for standard input, or lesson:ID."));
    }
    return surplus == NULL || fail(error, FAILURE_USAGE, _("Unexpected argument “%s”."), surplus);
}

bool arguments_dispatch(const Command *command, char **words, GError **error)
{
    g_auto(Arguments) arguments = {.command = command};
    while (command->options[arguments.option_count] != NULL) {
        arguments.option_count++;
    }
    arguments.given = g_new0(Given, arguments.option_count);

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_auto(GStrv) unparsed = dup_spelt_out(command, words);
    g_option_context_set_help_enabled(context, FALSE);
    add_options(context, &arguments);

    if (!g_option_context_parse_strv(context, &unparsed, error)) {
        failure_classify(error, FAILURE_USAGE);
        return false;
    }
    if (arguments.help) {
        return usage_print_command(command, error);
    }
    return check_scenes(&arguments, error) && command->run(&arguments, error);
}

const char *arguments_get_scene(const Arguments *arguments, unsigned index)
{
    const bool exists = arguments->scenes != NULL && index < g_strv_length(arguments->scenes);
    return exists ? arguments->scenes[index] : NULL;
}

/* An option that the command does not have is never given. */
static Given find_given(const Arguments *arguments, const Option *option)
{
    for (size_t i = 0; i < arguments->option_count; i++) {
        if (arguments->command->options[i] == option) {
            return arguments->given[i];
        }
    }
    return (Given){0};
}

bool arguments_have(const Arguments *arguments, const Option *option)
{
    const Given given = find_given(arguments, option);
    return given.flag || given.texts != NULL;
}

const char *arguments_get_text(const Arguments *arguments, const Option *option)
{
    char **texts = find_given(arguments, option).texts;
    return texts != NULL ? texts[g_strv_length(texts) - 1] : NULL;
}

const char *const *arguments_get_texts(const Arguments *arguments, const Option *option)
{
    static const char *const NONE[] = {NULL};
    char **texts = find_given(arguments, option).texts;
    return texts != NULL ? (const char *const *)texts : NONE;
}

bool arguments_require(const Arguments *arguments, const Option *option, GError **error)
{
    return arguments_have(arguments, option) ||
           fail(error, FAILURE_USAGE, _("The option --%s is required."), option->name);
}

bool fail_at_option(GError **error, const Option *option)
{
    g_autofree char *place = g_strconcat("--", option->name, NULL);
    return fail_at(error, place);
}

bool arguments_read_choice(const Arguments *arguments, const Option *option, unsigned *value,
                           GError **error)
{
    const char *text = arguments_get_text(arguments, option);
    if (text == NULL) {
        return true;
    }
    const int index = names_find(option->choices, text, error);
    if (index < 0) {
        failure_classify(error, FAILURE_USAGE);
        return fail_at_option(error, option);
    }
    *value = index;
    return true;
}

bool arguments_read_number(const Arguments *arguments, const Option *option, Measure measure,
                           double *value, GError **error)
{
    const char *text = arguments_get_text(arguments, option);
    return text == NULL ||
           (arguments_check_marks(text, error) &&
            number_parse(text, measure, COMMA_SEPARATES, value, error)) ||
           fail_at_option(error, option);
}

bool arguments_read_limited(const Arguments *arguments, const Option *option, Measure measure,
                            Limit limit, double *value, GError **error)
{
    return !arguments_have(arguments, option) ||
           (arguments_read_number(arguments, option, measure, value, error) &&
            (limit_check(limit, *value, error) || fail_at_option(error, option)));
}

bool arguments_check_marks(const char *text, GError **error)
{
    return number_check_argument(text, digits_local_style().decimal_comma, error);
}

bool arguments_read_count(const Arguments *arguments, const Option *option, uint64_t least,
                          uint64_t most, uint64_t *value, GError **error)
{
    double number = 0;
    if (!arguments_have(arguments, option)) {
        return true;
    }
    if (!arguments_read_number(arguments, option, MEASURE_PLAIN, &number, error)) {
        return false;
    }
    if (number != floor(number) || number < (double)least || number > (double)most) {
        fail(error, FAILURE_INPUT, _("“%s” is not a whole number from %.0f to %.0f."),
             arguments_get_text(arguments, option), (double)least, (double)most);
        return fail_at_option(error, option);
    }
    *value = (uint64_t)number;
    return true;
}
