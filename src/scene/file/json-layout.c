#include "scene/file/json-reader.h"

#include "formula/digits/round-trip.h"

#include <stdlib.h>

static void put_value(GString *out, json_t *value, int depth);

/* A depth below 0 keeps everything on one line. */
static void put_break(GString *out, int depth)
{
    if (depth >= 0) {
        g_string_append_printf(out, "\n%*s", 2 * depth, "");
    }
}

static void put_comma(GString *out, size_t place, int depth)
{
    g_string_append(out, place == 0 ? "" : depth < 0 ? ", " : ",");
    put_break(out, depth);
}

static void put_object(GString *out, json_t *object, int depth)
{
    const int inner = depth < 0 ? depth : depth + 1;
    size_t place = 0;
    g_string_append_c(out, '{');
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        put_comma(out, place++, inner);
        g_string_append_printf(out, "\"%s\": ", json_object_iter_key(at));
        put_value(out, json_object_iter_value(at), inner);
    }
    put_break(out, depth);
    g_string_append_c(out, '}');
}

static void put_list(GString *out, const json_t *list, int depth)
{
    const json_t *first = json_array_get(list, 0);
    const bool has_rows = depth >= 0 && (json_is_object(first) || json_is_array(first));
    g_string_append_c(out, '[');
    for (size_t i = 0; i < json_array_size(list); i++) {
        put_comma(out, i, has_rows ? depth + 1 : -1);
        put_value(out, json_array_get(list, i), -1);
    }
    put_break(out, has_rows ? depth : -1);
    g_string_append_c(out, ']');
}

static void put_value(GString *out, json_t *value, int depth)
{
    if (json_is_object(value)) {
        put_object(out, value, depth);
    } else if (json_is_array(value)) {
        put_list(out, value, depth);
    } else if (json_is_real(value)) {
        round_trip_append(out, json_real_value(value));
    } else {
        char *text = json_dumps(value, JSON_ENCODE_ANY);
        g_string_append(out, text);
        free(text);
    }
}

char *json_dup_file_text(json_t *root)
{
    GString *out = g_string_new(NULL);
    put_value(out, root, 0);
    return g_string_free(g_string_append_c(out, '\n'), FALSE);
}
