#include "export/paper/handout.h"
#include "cli/drawing.h"
#include "export/paper/lesson-handout.h"
#include "player/page/pages.h"

#include <glib/gi18n.h>

static const Option FORM = {
    "form", "FORM", .choices = CHOICES("short", "blanks", "full"),
    .help = N_("One or two pages, the same with blanks, or every step with its figure (default: "
               "short for a lesson, else full)")};

static Booklet *dup_booklet(const Source *source, PlayerState *state, const Arguments *arguments,
                            Vec2 paper, GError **error)
{
    const bool is_lesson = source->problem == NULL && scene_is_lesson(source->scene) &&
                           !arguments_have(arguments, &COLLISION_OPTION) &&
                           !arguments_have(arguments, &WALLS_OPTION);
    unsigned form = is_lesson ? HANDOUT_SHORT : HANDOUT_FULL;
    if (!arguments_read_choice(arguments, &FORM, &form, error)) {
        return NULL;
    }
    if (is_lesson) {
        return lesson_handout_new(source->scene, source->display, form, paper);
    }
    if (source->problem == NULL && !search_add_side(state, source, arguments, error)) {
        return NULL;
    }
    g_autoptr(GPtrArray) pages =
        source->problem != NULL
            ? pages_new_for_problem(source->problem, source->display.show, PROBLEM_SIX_STEPS)
            : pages_new_for_state(state, true);
    return handout_new(pages, form, paper);
}

static bool run(const Arguments *arguments, GError **error)
{
    g_auto(Source) source = {0};
    g_auto(PlayerState) state = {0};
    const char *path = NULL;
    Vec2 paper;

    if (!arguments_read_pdf(arguments, &path, &paper, error) ||
        !source_open_either(&source, arguments, 0, true, error)) {
        return false;
    }
    g_autoptr(Booklet) booklet = dup_booklet(&source, &state, arguments, paper, error);
    return booklet != NULL && booklet_save(booklet, path, NULL, error);
}

const Command HANDOUT_COMMAND = {
    .name = "handout",
    .synopsis = "SCENE -o FILE.pdf [OPTION…]",
    .summary = N_("Write a whole lesson, or one collision’s working, with its figures"),
    .example = "lesson:right-angle -o handout.pdf --paper letter",
    .scenes = 1,
    .options = OPTIONS(&OUTPUT_OPTION, &PAPER_OPTION, &FORM, SEARCH_OPTIONS, STYLE_OPTIONS),
    .run = run,
};
