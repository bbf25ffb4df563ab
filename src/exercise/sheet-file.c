/* A sheet's file holds its own problems whole, each as a problem file would. */
#include "exercise/sheet.h"
#include "problem/problem-file.h"
#include "scene/limits.h"
#include "scene/validate.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    char *version;
    ExerciseKinds kinds;
    double fresh, number, sheets;
} Entries;

static bool check_whole(double value, double least, double most, const char *key, GError **error)
{
    return (value == floor(value) && value >= least && value <= most) ||
           input_refuse(error, _("“%s” must be a whole number from %u to %u."), key, (guint)least,
                        (guint)most);
}

static bool read_problems(json_t *list, Sheet *sheet, GError **error)
{
    if (json_array_size(list) > MAX_PROBLEM_COUNT) {
        return input_refuse(error, _("A sheet can have at most %d problems of your own."),
                            MAX_PROBLEM_COUNT);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        json_object_set_new(entry, "format", json_real(FILE_FORMAT));
        g_autoptr(Problem) problem = problem_from_json(entry, error);
        if (problem == NULL) {
            return json_blame_entry(error, i, "problems");
        }
        sheet_add_problem(sheet, problem);
    }
    return true;
}

Sheet *sheet_from_json(json_t *root, GError **error)
{
    static const Field head[] = {
        {"format", .kind = FIELD_CHECKED},
        {"title", FIELD_TEXT, .offset = offsetof(Sheet, title)},
        {"sheet", FIELD_CHECKED, .required = true},
        {"problems", .kind = FIELD_LIST},
        {0},
    };
    const char *names[EXERCISE_KIND_COUNT + 1] = {0};
    memcpy(names, EXERCISE_KIND_NAMES, EXERCISE_KIND_COUNT * sizeof *names);
    const Field fields[] = {
        {"version", FIELD_TEXT, .offset = offsetof(Entries, version)},
        {"kinds", FIELD_SET, .offset = offsetof(Entries, kinds), .names = names},
        {"fresh", FIELD_NUMBER, .offset = offsetof(Entries, fresh)},
        {"number", FIELD_NUMBER, .offset = offsetof(Entries, number)},
        {"sheets", FIELD_NUMBER, .offset = offsetof(Entries, sheets)},
        {0},
    };
    g_autoptr(Sheet) sheet = sheet_new();
    Entries entries = {.kinds = sheet->kinds, .number = 1, .sheets = 1};
    const bool read = json_read_fields(root, head, sheet, error) &&
                      text_check_length(sheet->title, "title", MAX_NAME_LENGTH, error) &&
                      json_read_fields(json_object_get(root, "sheet"), fields, &entries, error) &&
                      check_whole(entries.fresh, 0, MAX_PROBLEM_COUNT, "fresh", error) &&
                      check_whole(entries.number, 0, G_MAXUINT32, "number", error) &&
                      check_whole(entries.sheets, 1, MAX_SHEET_COUNT, "sheets", error) &&
                      read_problems(json_object_get(root, "problems"), sheet, error);
    sheet->version = entries.version;
    if (!read) {
        return NULL;
    }
    sheet->kinds = entries.kinds;
    sheet->fresh_count = (guint)entries.fresh;
    sheet->number = (guint32)entries.number;
    sheet->variants = (guint)entries.sheets;
    return g_steal_pointer(&sheet);
}

char *sheet_to_text(const Sheet *sheet)
{
    json_t *kinds = json_array(), *problems = json_array();
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        if (sheet->kinds & 1U << kind) {
            json_array_append_new(kinds, json_string(EXERCISE_KIND_NAMES[kind]));
        }
    }
    for (guint i = 0; i < sheet->problems->len; i++) {
        g_autofree char *text = problem_to_text(sheet->problems->pdata[i]);
        json_t *entry = json_loads(text, 0, NULL);
        json_object_del(entry, "format");
        json_array_append_new(problems, entry);
    }
    g_autoptr(json_t) root = json_pack(
        "{s:i, s:s*, s:{s:s, s:o, s:i, s:I, s:i}, s:o}", "format", FILE_FORMAT, "title",
        sheet->title, "sheet", "version", VERSION, "kinds", kinds, "fresh", (int)sheet->fresh_count,
        "number", (json_int_t)sheet->number, "sheets", (int)sheet->variants, "problems", problems);
    return json_dup_file_text(root);
}
