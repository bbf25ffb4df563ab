#include "app/export/windows-forms.h"

#include <string.h>

#define OFFSETS                                                                                    \
    "Version:0.9\r\nStartHTML:%010u\r\nEndHTML:%010u\r\nStartFragment:%010u\r\nEndFragment:%"      \
    "010u\r\n"

enum { FILE_HEADER = 14, INFO_HEADER = 40 };

/* Its header gives the places of the page and of the fragment, in bytes. */
GdkContentProvider *provide_html_format(const char *fragment)
{
    static const char opening[] = "<html><body><!--StartFragment-->";
    static const char closing[] = "<!--EndFragment--></body></html>";
    g_autofree char *blank = g_strdup_printf(OFFSETS, 0U, 0U, 0U, 0U);
    const guint page = (guint)strlen(blank), start = page + (guint)strlen(opening);
    const guint end = start + (guint)strlen(fragment);
    char *text = g_strdup_printf(OFFSETS "%s%s%s", page, end + (guint)strlen(closing), start, end,
                                 opening, fragment, closing);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text) + 1);
    /* Windows ignores the case of the name, and GDK expects lower case. */
    return gdk_content_provider_new_for_bytes("application/x.windows.html format", bytes);
}

/* Four bytes a pixel, as GDK has them, from the bottom row up. */
GdkContentProvider *provide_bitmap(GdkTexture *picture)
{
    const guint32 width = (guint32)gdk_texture_get_width(picture);
    const guint32 height = (guint32)gdk_texture_get_height(picture);
    const guint32 stride = 4 * width, size = stride * height, start = FILE_HEADER + INFO_HEADER;
    /* After "BM". One word holds the number of planes and the bits of a pixel. */
    const guint32 words[13] = {start + size, 0, start, INFO_HEADER, width, height,
                               1 | 32 << 16, 0, size};
    g_autofree guint8 *pixels = g_malloc(size);
    gdk_texture_download(picture, pixels, stride);
    GByteArray *file = g_byte_array_append(g_byte_array_new(), (const guint8 *)"BM", 2);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        const guint32 word = GUINT32_TO_LE(words[i]);
        g_byte_array_append(file, (const guint8 *)&word, sizeof word);
    }
    for (gsize row = height; row-- > 0;) {
        g_byte_array_append(file, pixels + row * stride, stride);
    }
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(file);
    return gdk_content_provider_new_for_bytes("image/bmp", bytes);
}
