/* A sheet of questions with their figures, and the worked key, on paper. */
#pragma once

#include "exercise/sheet.h"
#include "export/paper/booklet.h"
#include "player/player.h"

typedef enum { SHEET_QUESTIONS = 1, SHEET_KEY = 2 } SheetParts;

typedef struct {
    Sheet *sheet;
    Style style;
    Vec2 paper;
    SheetParts parts; /* either, or both */
} Worksheet;

/* Of its questions, or else of its key. */
char *worksheet_dup_title(const Worksheet *worksheet);

/* Writes every variant's questions and then every key. With a `key_path` the keys go there instead.
 */
bool worksheet_save(const Worksheet *worksheet, const char *path, const char *key_path,
                    const Progress *progress, GError **error);

/* The same pages, as a list of Booklet. */
GPtrArray *worksheet_lay_out(const Worksheet *worksheet, const Progress *progress, GError **error);

/* Adds the player's collisions so far as a question or, if it has had none, the next one. That
 * moves the player on. */
bool sheet_add_collisions(Sheet *sheet, CaromPlayer *player, GError **error);

/* The same for the first collision of a scene. */
bool sheet_add_scene(Sheet *sheet, Scene *scene, GError **error);
