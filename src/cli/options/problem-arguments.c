#include "cli/options/problem-arguments.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <string.h>

const Option STICK_OPTION = {"stick", .help = N_("The bodies stick together")};
const Option EXPLODE_OPTION = {"explode", .help = N_("The pieces start at --v1, and fly apart")};
const Option FIND_OPTION = {"find", "LETTERS", .help = N_("The letters to solve for, as in v,e")};
const Option WHERE_OPTION = {"where", "RELATION",
                             .help = N_("A relation between letters; it may be repeated")};

const Option FACT_OPTIONS[SHORT_FACT_COUNT] = {
    {"m1", "M", .help = N_("The mass of ball 1")},
    {"m2", "M|wall", .help = N_("The mass of ball 2, or a wall in its place")},
    {"m3", "M", .help = N_("The mass of a third piece")},
    {"m4", "M", .help = N_("The mass of a fourth piece")},
    {"v1", "V", .help = N_("The velocity of ball 1: x, or x,y, or speed@degrees")},
    {"v2", "V", .help = N_("The velocity of ball 2")},
    {"v3", "V", .help = N_("Its velocity before")},
    {"v4", "V", .help = N_("Its velocity before")},
    {"v1-after", "V", .help = N_("The velocity of ball 1 after")},
    {"v2-after", "V", .help = N_("The velocity of ball 2 after")},
    {"v3-after", "V", .help = N_("Its velocity after")},
    {"v4-after", "V", .help = N_("Its velocity after")},
    {"normal", "DEG|x,y", .help = N_("The direction from ball 1 to ball 2 or wall")},
    {"restitution", "E", .letter = 'e', .help = N_("The coefficient of restitution")},
    {"impulse", "J", .help = N_("The impulse: its size, or a vector on one body")},
    {"force", "F", .help = N_("The mean force, in the same way")},
    {"contact-time", "T", .help = N_("How long the force acts")},
    {"stopping-distance", "D", .help = N_("The distance in which one body is stopped")},
    {"crush", "D", .help = N_("The squash during the impact")},
    {"energy-lost", "E", .help = N_("The kinetic energy lost, in joules or per cent")},
    {"energy-released", "E", .help = N_("The kinetic energy gained")},
    {"parting-speed", "V", .help = N_("How fast the bodies part, along the normal")},
    {"deflection1", "DEG", .help = N_("The angle through which ball 1 turns")},
    {"deflection2", "DEG", .help = N_("The angle through which ball 2 turns")},
    {"fall", "H", .help = N_("The height that ball 1 falls before")},
    {"rise", "H", .help = N_("The height risen after the impact")},
    {"gravity", "G", .help = N_("The acceleration of gravity (default: 9.8)")},
};

static bool mentions_body(const ShortForm *form, unsigned body)
{
    return form->texts[SHORT_MASS + body] != NULL || form->texts[SHORT_BEFORE + body] != NULL ||
           form->texts[SHORT_AFTER + body] != NULL;
}

static bool read_kind(const Arguments *arguments, ShortForm *form, GError **error)
{
    const char **second = &form->texts[SHORT_MASS + 1];
    const bool sticks = arguments_have(arguments, &STICK_OPTION);
    const bool explodes = arguments_have(arguments, &EXPLODE_OPTION);
    form->kind = sticks                   ? STAGE_STICK
                 : explodes               ? STAGE_EXPLODE
                 : mentions_body(form, 1) ? STAGE_BOUNCE
                                          : STAGE_PUSH;
    form->wall = *second != NULL && g_ascii_strcasecmp(*second, "wall") == 0;
    *second = form->wall ? NULL : *second;
    form->body_count = form->wall || form->kind == STAGE_PUSH ? 1
                       : form->kind == STAGE_BOUNCE           ? 2
                       : mentions_body(form, 3)               ? 4
                                                              : 2 + mentions_body(form, 2);
    return !explodes || !(sticks || form->wall) ||
           fail(error, FAILURE_USAGE, _("--explode cannot go with --stick, or with a wall."));
}

static bool check_text(const char *text, GError **error)
{
    return text[strspn(text, " ")] != '\0'
               ? arguments_check_marks(text, error)
               : input_refuse(error, _("Enter a number, or ? for an unknown."));
}

static bool reads_as_pair(const char *text)
{
    g_autoptr(Cell) cell = cell_read(text, MEASURE_SPEED, SHAPE_VECTOR, COMMA_SEPARATES, NULL);
    return cell != NULL && cell->form == CELL_COMPONENTS;
}

static bool has_bare_comma(const char *text)
{
    return text != NULL && strchr(text, ',') != NULL && strpbrk(text, "(<;") == NULL;
}

/* Alone, "-321,228" may be in thousands. Beside "121,38" it is a vector too. */
static void settle_commas(ShortForm *form)
{
    bool commas_separate = false;
    for (ShortFact fact = SHORT_BEFORE; fact < SHORT_NORMAL; fact++) {
        commas_separate |= has_bare_comma(form->texts[fact]) && reads_as_pair(form->texts[fact]);
    }
    for (ShortFact fact = SHORT_BEFORE; fact < SHORT_NORMAL && commas_separate; fact++) {
        if (has_bare_comma(form->texts[fact]) && !reads_as_pair(form->texts[fact])) {
            g_autofree char *pair = g_strdup_printf("(%s)", form->texts[fact]);
            form->texts[fact] = reads_as_pair(pair) ? g_intern_string(pair) : form->texts[fact];
        }
    }
}

Problem *arguments_read_problem(const Arguments *arguments, ShortForm *form, GError **error)
{
    for (ShortFact fact = 0; fact < SHORT_FACT_COUNT; fact++) {
        const char *text = arguments_get_text(arguments, &FACT_OPTIONS[fact]);
        if (text != NULL && !check_text(text, error)) {
            fail_at_option(error, &FACT_OPTIONS[fact]);
            return NULL;
        }
        form->texts[fact] = text;
        form->commas[fact] = COMMA_SEPARATES;
    }
    settle_commas(form);
    if (!read_kind(arguments, form, error)) {
        return NULL;
    }
    g_autoptr(GError) failure = NULL;
    Problem *problem = short_form_build(form, &failure);
    if (problem == NULL) {
        const bool is_misplaced = failure->code == SHORT_FORM_ERROR_MISPLACED;
        fail(error, is_misplaced ? FAILURE_USAGE : FAILURE_INPUT, "%s",
             is_misplaced && form->kind == STAGE_PUSH && form->refused >= SHORT_NORMAL
                 ? _("This needs a second body: give --m2.")
                 : failure->message);
        fail_at_option(error, &FACT_OPTIONS[form->refused]);
    }
    return problem;
}

bool arguments_check_no_facts(const Arguments *arguments, GError **error)
{
    for (const Option *const *option = OPTIONS(PROBLEM_OPTIONS); *option != &FIND_OPTION;
         option++) {
        if (arguments_have(arguments, *option)) {
            return fail(error, FAILURE_USAGE, _("--%s cannot go with a file, which has the facts."),
                        (*option)->name);
        }
    }
    return true;
}

void arguments_add_letters(const Arguments *arguments, Problem *problem)
{
    for (const char *const *list = arguments_get_texts(arguments, &FIND_OPTION); *list != NULL;
         list++) {
        g_auto(GStrv) letters = g_strsplit_set(*list, ",; ", 0);
        for (char **letter = letters; *letter != NULL; letter++) {
            if (**letter != '\0') {
                g_ptr_array_add(problem->find, g_strdup(*letter));
            }
        }
    }
    for (const char *const *text = arguments_get_texts(arguments, &WHERE_OPTION); *text != NULL;
         text++) {
        g_ptr_array_add(problem->where, g_strdup(*text));
    }
}
