#include "scene/file/json-reader.h"

#include "base/printable.h"
#include "base/vec2.h"
#include "formula/digits/round-trip.h"
#include "scene/display-options.h"
#include "scene/file/json-hints.h"
#include "scene/validate.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* A parsed tree can be 70 times the size of its text. The largest scene needs under half of this.
 */
enum { BUDGET = 288 << 20, MALLOC_OVERHEAD = 16 };

static _Thread_local size_t spent;

static void *counting_malloc(size_t size)
{
    spent += size + MALLOC_OVERHEAD;
    return malloc(size);
}

typedef struct {
    const char *text;
    size_t length;
} Input;

/* The budget ends the input rather than failing an allocation, which Jansson's lexer can miss. */
static size_t feed(void *buffer, size_t size, void *data)
{
    Input *input = data;
    const size_t count = spent > BUDGET ? 0 : MIN(size, input->length);
    memcpy(buffer, input->text, count);
    *input = (Input){input->text + count, input->length - count};
    return count;
}

static char *dup_cause(const json_error_t *failure, Input whole)
{
    switch (json_error_code(failure)) {
    case json_error_duplicate_key:
        return g_strdup(_("This key is given twice."));
    case json_error_numeric_overflow:
        return g_strdup(_("The number is too large."));
    default:
        break;
    }
    const char *slip = json_hints_explain(whole.text, whole.length, (size_t)failure->position);
    g_autofree char *detail = input_dup_excerpt(failure->text);
    /* Translators: %s is the JSON library's own account, in English. */
    return slip != NULL ? g_strdup(slip)
                        : g_strdup_printf(_("This is not valid JSON (%s)."), detail);
}

static void explain_failure(const json_error_t *failure, Input whole, GError **error)
{
    g_autofree char *cause = dup_cause(failure, whole);
    switch (json_error_code(failure)) {
    case json_error_invalid_utf8:
        input_refuse(error, _("Line %d: The text is not UTF-8. Save the file again as UTF-8."),
                     failure->line);
        break;
    case json_error_premature_end_of_input:
        input_refuse(error, _("Line %d: The file ends too soon. Is a closing bracket missing?"),
                     failure->line);
        break;
    default:
        /* Translators: %s is a sentence with the cause of an error. */
        input_refuse(error, _("Line %d, column %d: %s"), failure->line, failure->column, cause);
    }
}

static json_t *parse_within_budget(const char *text, size_t length, GError **error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t skip = length >= 3 && memcmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    if (length == skip) {
        input_refuse(error, _("The file is empty."));
        return NULL;
    }
    const Input whole = {text + skip, length - skip};
    Input input = whole;
    json_error_t failure;
    json_set_alloc_funcs(counting_malloc, free);
    spent = 0;
    json_t *root = json_load_callback(feed, &input,
                                      JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &failure);
    if (root == NULL && spent > BUDGET) {
        input_refuse(error, _("The file holds too much: a scene has at most 100,000 balls."));
    } else if (root == NULL) {
        explain_failure(&failure, whole, error);
    }
    return root;
}

/* Comes before any key is read: a newer file is likely to have some that are unknown here. */
static bool check_format(const json_t *root, GError **error)
{
    const json_t *format = json_object_get(root, "format");
    const double number = json_number_value(format);
    if (number > FILE_FORMAT) {
        return input_refuse(
            error, _("The file is in format %g, which needs a newer version of Carom."), number);
    }
    return format == NULL || (number >= 1 && number == floor(number)) ||
           input_refuse(error, _("The “format” must be the number 1, 2 or 3."));
}

json_t *json_parse_file(const char *text, size_t length, GError **error)
{
    if (!limit_check(LIMIT_FILE_SIZE, (double)length, error)) {
        return NULL;
    }
    g_autoptr(json_t) root = parse_within_budget(text, length, error);
    return root != NULL && check_format(root, error) ? g_steal_pointer(&root) : NULL;
}

/* Stops past the limit, so an endless stream is refused too. */
json_t *json_read_file(GInputStream *stream, GError **error)
{
    g_autofree char *text = g_malloc(MAX_FILE_SIZE + 1); /* untouched pages cost nothing */
    size_t length = 0;
    if (!g_input_stream_read_all(stream, text, MAX_FILE_SIZE + 1, &length, NULL, error)) {
        return NULL;
    }
    return json_parse_file(text, length, error);
}

json_t *json_load_carom_file(GFile *file, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    return stream != NULL ? json_read_file(G_INPUT_STREAM(stream), error) : NULL;
}

char *json_dup_typed(const json_t *value, const char *key, GError **error)
{
    if (json_is_string(value)) {
        return text_check_length(json_string_value(value), key, MAX_TEXT_LENGTH, error)
                   ? printable_dup_line(json_string_value(value))
                   : NULL;
    }
    if (!json_is_number(value)) {
        input_refuse(error, _("This must be a number, or text in quotes such as \"(3, 4)\"."));
        input_blame_key(error, key);
        return NULL;
    }
    GString *text = g_string_new(NULL);
    round_trip_append(text, json_number_value(value));
    return g_string_free(text, FALSE);
}

bool json_blame_entry(GError **error, size_t index, const char *key)
{
    /* Translators: the place of an error. A sentence with its cause follows. */
    g_prefix_error(error, _("Entry %u of “%s”: "), (unsigned)index + 1, key);
    return false;
}

static bool is_vector(const json_t *value)
{
    return json_array_size(value) == 2 && json_is_number(json_array_get(value, 0)) &&
           json_is_number(json_array_get(value, 1));
}

static bool check_kind(const json_t *value, FieldKind kind, GError **error)
{
    const double number = json_number_value(value);
    switch (kind) {
    case FIELD_NUMBER:
        return json_is_number(value) ||
               input_refuse(error, _("This must be a number, with no quotes or unit."));
    case FIELD_WHOLE:
        return (json_is_number(value) && number == floor(number)) ||
               input_refuse(error, _("This must be a whole number."));
    case FIELD_FLAG:
        return json_is_boolean(value) || input_refuse(error, _("This must be true or false."));
    case FIELD_TEXT:
    case FIELD_CHOICE:
        return json_is_string(value) || input_refuse(error, _("This must be text in quotes."));
    case FIELD_VECTOR:
        return is_vector(value) ||
               input_refuse(error,
                            json_array_size(value) > 2
                                ? _("This must be two numbers, with points for decimals: [1.5, 2].")
                                : _("This must be two numbers, such as [1, 2]."));
    case FIELD_SET:
    case FIELD_LIST:
        return json_is_array(value) || input_refuse(error, _("This must be a list: […]."));
    case FIELD_CHECKED:
        return true;
    case FIELD_OBJECT:
        break;
    }
    return json_is_object(value) || input_refuse(error, _("This must be an object: {…}."));
}

static bool read_choice(const json_t *value, const Field *field, int *choice, GError **error)
{
    if (!check_kind(value, FIELD_CHOICE, error)) {
        return false;
    }
    *choice = names_find(field->names, json_string_value(value), error);
    return *choice >= 0;
}

static bool read_set(const json_t *list, const Field *field, int *set, GError **error)
{
    *set = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        int bit = 0;
        if (!read_choice(json_array_get(list, i), field, &bit, error)) {
            return false;
        }
        *set |= 1 << bit;
    }
    return true;
}

static bool read_value(json_t *value, const Field *field, void *target, GError **error)
{
    switch (field->kind) {
    case FIELD_NUMBER:
        *(double *)target = json_number_value(value);
        break;
    case FIELD_WHOLE:
        *(int *)target = (int)CLAMP(json_number_value(value), G_MININT, G_MAXINT);
        break;
    case FIELD_FLAG:
        *(bool *)target = json_is_true(value);
        break;
    case FIELD_TEXT:
        *(char **)target =
            json_string_length(value) > 0 ? g_strdup(json_string_value(value)) : NULL;
        break;
    case FIELD_VECTOR:
        *(Vec2 *)target = vec2(json_number_value(json_array_get(value, 0)),
                               json_number_value(json_array_get(value, 1)));
        break;
    case FIELD_CHOICE:
        return read_choice(value, field, target, error);
    case FIELD_SET:
        return read_set(value, field, target, error);
    case FIELD_OBJECT:
        return json_read_fields(value, field->fields, target, error);
    case FIELD_LIST:
    case FIELD_CHECKED:
        break;
    }
    return true;
}

static bool check_key(const char *key, const Field *fields, GError **error)
{
    for (const Field *field = fields; field->key != NULL; field++) {
        if (g_str_equal(field->key, key)) {
            return true;
        }
    }
    g_autofree char *excerpt = input_dup_excerpt(key);
    g_autoptr(GString) known = g_string_new(fields->key);
    for (const Field *field = fields + 1; field->key != NULL; field++) {
        g_string_append_printf(known, ", %s", field->key);
    }
    return input_refuse(error, _("The key “%s” is unknown. The keys here are: %s."), excerpt,
                        known->str);
}

bool json_read_fields(json_t *object, const Field *fields, void *target, GError **error)
{
    if (!check_kind(object, FIELD_OBJECT, error)) {
        return false;
    }
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        if (!check_key(json_object_iter_key(at), fields, error)) {
            return false;
        }
    }
    for (const Field *field = fields; field->key != NULL; field++) {
        json_t *value = json_object_get(object, field->key);
        if (value == NULL && field->required) {
            return input_refuse(error, _("The key “%s” is missing."), field->key);
        }
        if (value != NULL && !(check_kind(value, field->kind, error) &&
                               read_value(value, field, (char *)target + field->offset, error))) {
            return input_blame_key(error, field->key);
        }
    }
    return true;
}
