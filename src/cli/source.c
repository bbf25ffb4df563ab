#include "cli/source.h"

#include "base/system.h"
#include "problem/problem-scene.h"
#include "scene/engine-choice.h"
#include "working/working.h"

#include <glib/gi18n.h>
#include <string.h>

#define STANDARD_INPUT "-"
#define LESSON_PREFIX "lesson:"

const char *source_get_name(const char *word)
{
    return g_str_equal(word, STANDARD_INPUT) ? _("standard input") : word;
}

Content source_load(const char *word, GError **error)
{
    if (g_str_equal(word, STANDARD_INPUT)) {
        g_autoptr(GInputStream) stream = system_open_standard_input();
        return content_read(stream, error);
    }
    if (g_str_has_prefix(word, LESSON_PREFIX)) {
        return content_load_lesson(word + strlen(LESSON_PREFIX), error);
    }
    g_autoptr(GFile) file = g_file_new_for_path(word);
    return content_load(file, error);
}

static bool take_problem(Source *source, Problem *problem, bool keeps_problem, GError **error)
{
    g_autoptr(SolvedProblem) solved =
        solved_problem_new(problem, display_get_style(&source->display));
    if (solved->error != NULL) {
        return fail(error, FAILURE_INPUT, "%s", solved->error->message);
    }
    if (keeps_problem) {
        source->problem = g_steal_pointer(&solved);
        return true;
    }
    source->scene = problem_scene_new(problem, g_ptr_array_index(solved->answers, 0), NULL, NULL,
                                      DEFAULT_DISPLAY, error);
    return source->scene != NULL;
}

static bool take_content(Source *source, Content content, bool keeps_problem, GError **error)
{
    if (content.kind == CONTENT_MEASUREMENTS) {
        return fail(error, FAILURE_INPUT,
                    _("The file holds measurements. Use “carom-cli measure”."));
    }
    if (content.kind == CONTENT_PROBLEM) {
        return take_problem(source, content.data, keeps_problem, error);
    }
    if (content.kind != CONTENT_SCENE) {
        return fail(error, FAILURE_INPUT, _("The file holds neither a scene nor a problem."));
    }
    source->scene = scene_ref(content.data);
    return true;
}

bool source_open(Source *source, const Arguments *arguments, unsigned index, GError **error)
{
    return source_open_either(source, arguments, index, false, error);
}

bool source_open_either(Source *source, const Arguments *arguments, unsigned index,
                        bool keeps_problem, GError **error)
{
    const char *word = arguments_get_scene(arguments, index);

    /* A mistyped option is reported at once, and not after a wait for standard input. */
    source->display = DEFAULT_DISPLAY;
    if (!arguments_read_display(arguments, &source->display, error)) {
        return false;
    }
    source->name = source_get_name(word);
    g_auto(Content) content = source_load(word, error);
    if (content.data == NULL || !take_content(source, content, keeps_problem, error)) {
        return fail_at(error, source->name);
    }
    if (source->problem != NULL) {
        return true;
    }
    source->names = scene_dup_names(source->scene);
    source->display = source->scene->display;
    return arguments_read_display(arguments, &source->display, error) &&
           (scene_check_display(source->scene, &source->display, error) ||
            fail_at(error, source->name));
}

void source_clear(Source *source)
{
    g_clear_pointer(&source->names, g_free);
    g_clear_pointer(&source->problem, solved_problem_free);
    g_clear_pointer(&source->scene, scene_unref);
}

bool source_fail_jammed(const Source *source, const Collision *jam, GError **error)
{
    g_autoptr(BallNames) names = scene_new_ball_names(source->scene);
    g_autofree char *message = working_dup_jam_message(jam, names);
    fail(error, FAILURE_JAM, "%s", message);
    return fail_at(error, source->name);
}
