#include "cli/pages.h"

#include "export/paper/booklet.h"

#include <glib/gi18n.h>

const Option OUTPUT_OPTION = {"output", "FILE", .letter = 'o', .help = N_("The file to write")};
const Option PAPER_OPTION = {"paper", "SIZE", .choices = CHOICES("a4", "letter"),
                             .help = N_("The size of the paper (default: a4)")};

bool pages_read_pdf(const Arguments *arguments, const char **path, Vec2 *paper, GError **error)
{
    const Vec2 papers[] = {PAPER_A4, PAPER_LETTER};
    unsigned choice = 0;
    OutputFormat format = FORMAT_PDF;

    if (!arguments_require(arguments, &OUTPUT_OPTION, error) ||
        !arguments_read_choice(arguments, &PAPER_OPTION, &choice, error)) {
        return false;
    }
    *path = arguments_get_text(arguments, &OUTPUT_OPTION);
    *paper = papers[choice];
    if (!output_format_for_path(*path, &format, NULL) || format != FORMAT_PDF) {
        fail(error, FAILURE_USAGE, _("The name of the file must end in .pdf."));
        return fail_at(error, *path);
    }
    return true;
}

bool still_take(Still *still, const Arguments *arguments, GError **error)
{
    g_auto(Search) search = {0};

    if (!source_open(&still->source, arguments, 0, error) ||
        !search_run(&search, &still->source, arguments, error)) {
        return false;
    }
    const World *world = &still->source.scene->world;
    const Style style = display_get_style(&still->source.display);

    still->working = search_dup_working(&search, style);
    still->balls = g_new(Ball, world->ball_count);
    for (uint32_t i = 0; i < world->ball_count; i++) {
        still->balls[i] = engine_get_ball(search.engine, i);
    }
    still->picture = (Picture){.show = still->source.display.show & ~SHOW_CENTRE_FRAME,
                               .style = style,
                               .table = &world->table,
                               .snapshot = {.time = engine_get_time(search.engine),
                                            .balls = still->balls,
                                            .ball_count = world->ball_count},
                               .working = still->working};
    return true;
}

void still_clear(Still *still)
{
    g_clear_pointer(&still->working, working_free);
    g_clear_pointer(&still->balls, g_free);
    source_clear(&still->source);
}
