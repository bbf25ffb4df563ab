/* A sheet of questions: the teacher's own problems, with fresh ones among them. One that is shared
 * never changes, so an edit works on a copy. */
#pragma once

#include "exercise/fresh.h"
#include "scene/file/json-reader.h"

enum {
    DEFAULT_PROBLEM_COUNT = 8,
    MAX_PROBLEM_COUNT = 200, /* of its own, and of fresh ones */
    MAX_SHEET_COUNT = 100,
    MAX_PROBLEMS_IN_SET = 2000,
};

typedef struct {
    char *title;         /* or NULL */
    GPtrArray *problems; /* of Problem */
    ExerciseKinds kinds;
    guint fresh_count;
    guint32 number; /* the seed of the fresh ones, printed on every page with the version */
    guint variants; /* more than one makes a class set, whose numbers count up */
    char *version;  /* of the Carom that saved it; or NULL */
} Sheet;

/* It has a new number, and the usual fresh problems. */
Sheet *sheet_new(void);
Sheet *sheet_copy(const Sheet *sheet);
Sheet *sheet_ref(Sheet *sheet);
void sheet_unref(Sheet *sheet);

/* Adds a copy without its notes, which are for the teacher alone. */
void sheet_add_problem(Sheet *sheet, const Problem *problem);

guint sheet_count_problems(const Sheet *sheet);

/* Where that problem of its own comes, from 0. They keep their order, and are spread evenly. */
guint sheet_get_place(const Sheet *sheet, guint own);

/* Whether it has a question, and is not too long in all. */
bool sheet_validate(const Sheet *sheet, GError **error);

char *sheet_dup_title(const Sheet *sheet, guint32 number);

/* Of Exercise, for the variant with that number. An error says which problem has no answer, or a
 * statement that does not match its key. */
GPtrArray *sheet_dup_exercises(const Sheet *sheet, guint32 number, Style style,
                               GCancellable *cancellable, GError **error);

/* `root` is a whole file's, with its "sheet". */
Sheet *sheet_from_json(json_t *root, GError **error);
char *sheet_to_text(const Sheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_unref)
