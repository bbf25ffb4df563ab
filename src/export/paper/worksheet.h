/* Fresh problems with their diagrams, and then the worked key, as a PDF. */
#pragma once

#include "export/paper/booklet.h"
#include "problem/exercise.h"

enum { DEFAULT_PROBLEM_COUNT = 8, MAX_PROBLEM_COUNT = 200 };

typedef struct {
    ExerciseKind kind;
    guint count;
    guint32 seed; /* printed on every page, so that the sheet can be made again */
    Style style;
    Vec2 paper;
} Worksheet;

bool worksheet_save(const Worksheet *worksheet, const char *path, const Progress *progress,
                    GError **error);
