#include "scene/file/lessons.h"
#include "cli/options/command.h"
#include "cli/output/standard-output.h"
#include "problem/problem-lessons.h"

#include <glib/gi18n.h>

static bool run(G_GNUC_UNUSED const Arguments *arguments, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        g_autoptr(Scene) scene = lessons_load(*id, error);
        if (scene == NULL) {
            return fail_at(error, *id);
        }
        g_string_append_printf(text, "%s\t%s\n", *id, scene->title);
    }
    for (const char *const *id = problem_lessons_get_ids(); *id != NULL; id++) {
        g_autoptr(Problem) problem = problem_lessons_load(*id);
        g_string_append_printf(text, "%s\t%s\n", *id, problem->title);
    }
    return print_text(text->str, error);
}

const Command LESSONS_COMMAND = {
    .name = "lessons",
    .summary = N_("List the lessons, each with the ID to use in lesson:ID"),
    .example = "| cut -f 1",
    .options = (const Option *const[]){NULL},
    .run = run,
};
