/* A place in plain text, and the reading of one number from there. Private to this folder. */
#pragma once

#include "formula/typed/units.h"

/* Copy one to look ahead. */
typedef struct {
    const char *at;
    CommaRule comma;
    Measure measure;     /* of the last number */
    const char *unit_at; /* where that number ended and its unit began */
    bool has_pi, has_slash;
    const char *cause; /* of a failure, where there is more to say than "not a number" */
    const char *doubt; /* where "1,500" begins, if the cause is that it could be 1500 or 1.5 */
} Reader;

/* A number whose unit is not applied yet, since it may take its neighbour's. */
typedef struct {
    TypedNumber number;
    Unit unit;
    bool has_unit;
} Reading;

/* These skip spaces first. A word has any case, and must not run on into another. */
bool reader_take(Reader *reader, const char *token);
bool reader_take_word(Reader *reader, const char *word);
bool reader_is_done(const Reader *reader);

/* A number or "?", and its unit if it has one. */
bool reader_take_number(Reader *reader, Measure measure, Reading *reading);
bool reader_take_unit(Reader *reader, Measure measure, Reading *reading);

/* Notes the cause of a failure, and returns false. */
bool reader_fail(Reader *reader, const char *cause);

/* Says why the reader stopped short in `text`, as it was typed, and returns false. */
bool reader_refuse(const Reader *reader, const char *text, GError **error);

bool reading_convert(Reading reading, TypedNumber *number, GError **error);
