/* For libFuzzer: any bytes are a scene that survives saving, or get a message of one line. */
#include "scene/file/file.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Scene) scene = scene_parse((const char *)data, size, &error);
    if (scene == NULL) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        g_assert_null(strchr(error->message, '\n'));
        return 0;
    }
    g_autofree char *text = scene_to_text(scene);
    g_autoptr(Scene) again = scene_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    g_autofree char *text_again = scene_to_text(again);
    g_assert_cmpstr(text, ==, text_again);
    return 0;
}
