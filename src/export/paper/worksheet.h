/* Fresh problems with their figures, and the worked key, as PDF. */
#pragma once

#include "exercise/exercise.h"
#include "export/paper/booklet.h"

enum {
    DEFAULT_PROBLEM_COUNT = 8,
    MAX_PROBLEM_COUNT = 200,
    MAX_SHEET_COUNT = 100,
    MAX_PROBLEMS_IN_SET = 2000,
};

typedef struct {
    ExerciseKinds kinds;
    guint count;  /* of problems on a sheet */
    guint32 seed; /* printed on every page, so that the sheet can be made again */
    Style style;
    Vec2 paper;
    guint sheets; /* more than one makes a class set, whose seeds count up from `seed` */
} Worksheet;

char *worksheet_dup_title(ExerciseKinds kinds, guint32 seed);

/* Whether it has a kind, and is not too long in all. */
bool worksheet_validate(const Worksheet *worksheet, GError **error);

/* Writes every sheet's questions and then every key. With a `key_path` the keys go there instead.
 */
bool worksheet_save(const Worksheet *worksheet, const char *path, const char *key_path,
                    const Progress *progress, GError **error);
