#include "export/output.h"

#include "base/printable.h"
#include "draw/typeset/font.h"
#include "scene/file/file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

bool output_format_for_path(const char *path, OutputFormat *format, GError **error)
{
    static const char *const ENDINGS[] = {
        [FORMAT_PNG] = ".png", [FORMAT_SVG] = ".svg", [FORMAT_PDF] = ".pdf"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending != NULL && i < G_N_ELEMENTS(ENDINGS); i++) {
        if (g_ascii_strcasecmp(ending, ENDINGS[i]) == 0) {
            *format = (OutputFormat)i;
            return true;
        }
    }
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                _("%s: The name must end in .png, .svg or .pdf."), name);
    return false;
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *surface_new(const Output *output, Vec2 size, const char *title)
{
    if (output->format == FORMAT_PNG) {
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
    }
    if (output->format == FORMAT_SVG) {
        cairo_surface_t *svg =
            cairo_svg_surface_create_for_stream(collect, output->bytes, size.x, size.y);
        cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
        return svg;
    }
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(collect, output->bytes, size.x, size.y);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "Carom " VERSION);
    if (title != NULL) {
        g_autofree char *line = printable_dup_line(title);
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, line);
    }
    return pdf;
}

Output *output_new(OutputFormat format, Vec2 size, const char *title)
{
    Output *output = g_new(Output, 1);
    *output = (Output){.format = format, .bytes = g_byte_array_new()};
    cairo_surface_t *surface = surface_new(output, size, title);
    output->cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return output;
}

void output_free(Output *output)
{
    cairo_destroy(output->cr);
    g_byte_array_unref(output->bytes);
    g_free(output);
}

GBytes *output_finish(Output *output, GError **error)
{
    if (!font_check_installed(error)) {
        return NULL;
    }
    cairo_surface_t *surface = cairo_get_target(output->cr);
    cairo_status_t status = cairo_status(output->cr);
    if (status == CAIRO_STATUS_SUCCESS && output->format == FORMAT_PNG) {
        status = cairo_surface_write_to_png_stream(surface, collect, output->bytes);
    }
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS) {
        status = cairo_surface_status(surface);
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture could not be drawn: %s."),
                    cairo_status_to_string(status));
        return NULL;
    }
    return g_bytes_new(output->bytes->data, output->bytes->len);
}

bool output_save(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    if (file_replace(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)) {
        return true;
    }
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
    return false;
}

bool output_finish_into(Output *output, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = output_finish(output, error);
    return bytes != NULL && output_save(bytes, path, error);
}
