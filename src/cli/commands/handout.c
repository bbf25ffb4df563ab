#include "export/paper/handout.h"
#include "cli/pages.h"

#include <glib/gi18n.h>

static bool run(const Arguments *arguments, GError **error)
{
    g_auto(Still) still = {0};
    const char *path = NULL;
    Vec2 paper;

    if (!pages_read_pdf(arguments, &path, &paper, error) || !still_take(&still, arguments, error)) {
        return false;
    }
    g_autoptr(Booklet) booklet = handout_new(&still.picture, still.source.scene, paper);
    return booklet_save(booklet, path, NULL, error);
}

const Command HANDOUT_COMMAND = {
    .name = "handout",
    .synopsis = "SCENE -o FILE.pdf [OPTION…]",
    .summary = N_("Write the whole working of a collision, with its figures"),
    .example = "lesson:right-angle -o handout.pdf --paper letter",
    .scenes = 1,
    .options = OPTIONS(&OUTPUT_OPTION, &PAPER_OPTION, SEARCH_OPTIONS, STYLE_OPTIONS),
    .run = run,
};
