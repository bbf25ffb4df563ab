/* For libFuzzer: any bytes are a file that survives saving, or get a message of one line. */
#include "document/content.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Content parse(const void *data, size_t size, GError **error)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(data, (gssize)size, NULL);
    return content_read(stream, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_auto(Content) content = parse(data, size, &error);
    if (content.data == NULL) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        g_assert_null(strchr(error->message, '\n'));
        return 0;
    }
    g_autofree char *text = content_to_text(content);
    g_auto(Content) again = parse(text, strlen(text), &error);
    g_assert_no_error(error);
    g_autofree char *text_again = content_to_text(again);
    g_assert_cmpstr(text, ==, text_again);
    return 0;
}
