/* A place in plain text, and why the reading stopped there. Private to this folder. */
#pragma once

#include "formula/typed/number.h"

#define DIGITS "0123456789"

enum { CAUSE_SIZE = 640 };

/* Copy one to look ahead. */
typedef struct {
    const char *start, *at;
    CommaRule comma;
    Measure measure;
    bool takes_letters, takes_axes; /* the axes are i and j */
    bool takes_any_unit;            /* after a space, since a relation has no measure */
    unsigned depth;                 /* of brackets and functions */

    /* What has been met so far. */
    const char *unit_at; /* where the last number ended, and a unit could begin */
    const char *e_at;    /* a number such as 9e+2, which among letters could be 9 × e + 2 */
    bool has_letter, has_axis, has_final_zero;
    char cause[CAUSE_SIZE]; /* of a failure, where there is more to say than "not a number" */
} Reader;

/* The text from the next thing that is not a space. */
const char *reader_peek(const Reader *reader);
bool reader_is_done(const Reader *reader);

/* These skip spaces first. A word has any case, and must not run on into another. */
bool reader_take(Reader *reader, const char *token);
bool reader_take_word(Reader *reader, const char *word);

/* Notes the cause of a failure, and returns false. */
bool reader_fail(Reader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline bool reader_has_failed(const Reader *reader)
{
    return *reader->cause != '\0';
}

/* Whether all the text has been read, with no doubt left. */
bool reader_finish(Reader *reader);

/* Says why the reader stopped short in `text`, as it was typed, and returns false. */
bool reader_refuse(const Reader *reader, const char *text, GError **error);
