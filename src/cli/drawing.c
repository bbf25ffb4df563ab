#include "cli/drawing.h"

#include "export/paper/booklet.h"

#include <glib/gi18n.h>

const Option OUTPUT_OPTION = {"output", "FILE", .letter = 'o', .help = N_("The file to write")};
const Option PAPER_OPTION = {"paper", "SIZE", .choices = CHOICES("a4", "letter"),
                             .help = N_("The size of the paper (default: a4)")};

bool path_check_pdf(const char *path, GError **error)
{
    OutputFormat format = FORMAT_PDF;
    if (!output_format_for_path(path, &format, NULL) || format != FORMAT_PDF) {
        fail(error, FAILURE_USAGE, _("The name of the file must end in .pdf."));
        return fail_at(error, path);
    }
    return true;
}

bool arguments_read_pdf(const Arguments *arguments, const char **path, Vec2 *paper, GError **error)
{
    const Vec2 papers[] = {PAPER_A4, PAPER_LETTER};
    unsigned choice = 0;

    if (!arguments_require(arguments, &OUTPUT_OPTION, error) ||
        !arguments_read_choice(arguments, &PAPER_OPTION, &choice, error)) {
        return false;
    }
    *path = arguments_get_text(arguments, &OUTPUT_OPTION);
    *paper = papers[choice];
    return path_check_pdf(*path, error);
}
