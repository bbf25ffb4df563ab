/* Draws sample collisions side by side, a step to a cell, to be judged by eye:
 *     contact-sheet sheet.png --steps 23 --dark opening head-on */
#include "draw/picture/picture-draw.h"
#include "draw/sample.h"

enum { GUTTER = 4 };

static int width = 790;
static int height = 520;
static int columns = 3;
static int method;
static int show;
static double text_size = DEFAULT_TEXT_SIZE;
static gboolean dark;
static gboolean on_a_line;
static char *steps;

static const GOptionEntry OPTIONS[] = {
    {"width", 0, 0, G_OPTION_ARG_INT, &width, "Of a cell", "PIXELS"},
    {"height", 0, 0, G_OPTION_ARG_INT, &height, "Of a cell", "PIXELS"},
    {"columns", 0, 0, G_OPTION_ARG_INT, &columns, "Cells in a row", "N"},
    {"method", 0, 0, G_OPTION_ARG_INT, &method, "0 for vector, 1 for slope, 2 for both", "N"},
    {"show", 0, 0, G_OPTION_ARG_INT, &show, "More flags of Show", "BITS"},
    {"text-size", 0, 0, G_OPTION_ARG_DOUBLE, &text_size, "Of running text", "PIXELS"},
    {"dark", 0, 0, G_OPTION_ARG_NONE, &dark, "Use the dark palette", NULL},
    {"on-a-line", 0, 0, G_OPTION_ARG_NONE, &on_a_line, "Work head-on samples as a book does", NULL},
    {"steps", 0, 0, G_OPTION_ARG_STRING, &steps, "From 0 to 5; all by default", "DIGITS"},
    {0},
};

static void draw_cell(cairo_t *cr, int cell, const char *name, StepId step)
{
    const Appearance appearance = {.palette = palette_get(dark, false), .text_size = text_size};
    g_autoptr(Sample) sample = sample_new_named(
        name, (Style){.method = (Method)method, .digits = DEFAULT_DIGITS, .on_a_line = on_a_line});
    Picture picture = sample_get_picture(sample, step, vec2(width, height), &appearance);
    picture.show |= (Show)show;
    const div_t place = div(cell, columns);
    cairo_identity_matrix(cr);
    cairo_translate(cr, place.rem * (width + GUTTER), place.quot * (height + GUTTER));
    picture_draw(cr, &picture, &appearance, NULL);
}

int main(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("FILE.png SAMPLE...");
    g_option_context_add_main_entries(context, OPTIONS, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc < 3 || columns < 1) {
        g_printerr("See --help.\n");
        return 2;
    }
    const char *chosen = steps != NULL ? steps : "012345";
    const int step_count = (int)strlen(chosen);
    const int cells = (argc - 2) * step_count;
    g_autoptr(cairo_surface_t) sheet =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, columns * (width + GUTTER),
                                   (cells + columns - 1) / columns * (height + GUTTER));
    cairo_t *cr = cairo_create(sheet);
    for (int cell = 0; cell < cells; cell++) {
        draw_cell(cr, cell, argv[2 + cell / step_count], (StepId)(chosen[cell % step_count] - '0'));
    }
    cairo_destroy(cr);
    return cairo_surface_write_to_png(sheet, argv[1]) != CAIRO_STATUS_SUCCESS;
}
