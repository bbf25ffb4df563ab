#include "measure/read/data-cell.h"

#include <string.h>

enum { LONGEST_NUMBER = 63 };

#define DIGITS "0123456789"

/* The only point or comma of bare digits; or NULL. */
static const char *find_lone_mark(const char *text)
{
    const char *mark = strpbrk(text, ".,");
    return mark != NULL && strpbrk(mark + 1, ".,") == NULL ? mark : NULL;
}

static bool could_mark_thousands(const char *text, const char *mark)
{
    text += *text == '-' || *text == '+';
    return mark > text && mark - text <= 3 && *text != '0' && strspn(mark + 1, DIGITS) == 3 &&
           mark[4] == '\0';
}

static bool is_bare(const char *text)
{
    const size_t length = strspn(text, DIGITS "+-.,eE");
    return text[length] == '\0' && length <= LONGEST_NUMBER;
}

void decimal_marks_count(DecimalMarks *marks, const char *text)
{
    const char *mark = find_lone_mark(text);
    if (mark != NULL && is_bare(text) && g_ascii_isdigit(mark[1]) &&
        !could_mark_thousands(text, mark)) {
        *(*mark == '.' ? &marks->points : &marks->commas) += 1;
    }
}

static Datum read_bare(const char *text, DecimalMarks marks)
{
    char digits[LONGEST_NUMBER + 1], *end = NULL;
    g_strlcpy(digits, text, sizeof digits);
    const char *mark = find_lone_mark(text);
    if (mark != NULL) {
        char *own = digits + (mark - text);
        const size_t same = *mark == '.' ? marks.points : marks.commas;
        const size_t other = marks.points + marks.commas - same;
        *own = '.';
        if (same == 0 && could_mark_thousands(text, mark)) {
            if (other > 0) {
                memmove(own, own + 1, strlen(own));
            } else if (*mark == ',') {
                return (Datum){.kind = DATUM_DOUBTFUL};
            }
        }
    }
    const double value = g_ascii_strtod(digits, &end);
    return *end == '\0' && fabs(value) <= LARGEST_READING
               ? (Datum){.kind = DATUM_NUMBER, .number.value = value}
               : (Datum){.kind = DATUM_TEXT};
}

static Datum read_typed(const char *text, DecimalMarks marks)
{
    static const Measure measures[] = {MEASURE_PLAIN,  MEASURE_MASS, MEASURE_SPEED,
                                       MEASURE_LENGTH, MEASURE_TIME, MEASURE_FORCE};
    const CommaRule comma = marks.commas > marks.points ? COMMA_IS_DECIMAL : COMMA_IF_CLEAR;
    for (size_t i = 0; i < G_N_ELEMENTS(measures); i++) {
        Datum datum = {.kind = DATUM_NUMBER, .measure = measures[i]};
        if (estimate_parse(text, measures[i], comma, &datum.number, NULL)) {
            return datum;
        }
    }
    return (Datum){.kind = DATUM_TEXT};
}

Datum datum_read(const char *text, DecimalMarks marks, bool as_typed)
{
    static const char *const gaps[] = {"",   "-",   "--",   "–",   "—",    "?",
                                       "NA", "N/A", "#N/A", "NaN", "null", "None"};
    Datum datum = {.kind = DATUM_TEXT};
    if (strpbrk(text, DIGITS) == NULL) {
        for (size_t i = 0; i < G_N_ELEMENTS(gaps); i++) {
            datum.kind = g_ascii_strcasecmp(text, gaps[i]) == 0 ? DATUM_EMPTY : datum.kind;
        }
    } else if (is_bare(text)) {
        datum = read_bare(text, marks);
    }
    /* To a spreadsheet (0.2) may be −0.2. */
    const bool may_be_typed = datum.kind == DATUM_TEXT && as_typed && *text != '(' &&
                              strpbrk(text, "\t;|:") == NULL && !g_ascii_isalpha(*text) &&
                              strlen(text) <= LONGEST_NUMBER && g_utf8_validate(text, -1, NULL);
    return may_be_typed ? read_typed(text, marks) : datum;
}
