/* vector     = "(" components ")" [unit] | components | number [["@" | "at" | ","] direction]
 * components = number ("," | ";") number | [number] "i" sign [number] "j", in either order */
#include "formula/typed/vector.h"

#include "base/error.h"
#include "formula/typed/decimal.h"
#include "formula/typed/direction.h"
#include "formula/typed/plain.h"

#include <glib/gi18n.h>
#include <string.h>

/* One try at reading the text in one of its forms. */
typedef struct {
    Reader reader;
    Measure measure;
    VectorForm form;
    Reading part[2];
} Attempt;

static bool take_pair(Attempt *attempt)
{
    Reader *reader = &attempt->reader;
    Reading *x = &attempt->part[0], *y = &attempt->part[1];
    if (!reader_take_number(reader, attempt->measure, x) ||
        !(reader_take(reader, ",") || reader_take(reader, ";")) ||
        !reader_take_number(reader, attempt->measure, y)) {
        return false;
    }
    if (!x->has_unit) { /* "3,4 km/h" */
        x->unit = y->unit;
    }
    Reader ahead = *reader;
    return !(reader_take(&ahead, ",") || reader_take(&ahead, ";")) ||
           reader_fail(reader, _("A vector has two components, with one comma between them. Write "
                                 "decimals with a point, and thousands with no comma."));
}

/* 0 for i, 1 for j, and otherwise −1. */
static int take_axis(Reader *reader)
{
    return reader_take_word(reader, "i") ? 0 : reader_take_word(reader, "j") ? 1 : -1;
}

/* "3i - j", where a unit at the end serves both terms. */
static bool take_terms(Attempt *attempt)
{
    Reader *reader = &attempt->reader;
    bool seen[2] = {false, false};
    attempt->part[0] = attempt->part[1] = (Reading){.unit = SI_UNIT};
    for (int count = 0; count < 2; count++) {
        const bool negative = reader_take(reader, "-");
        if (!negative && !reader_take(reader, "+") && count > 0) {
            break;
        }
        Reading term = {.number.value = 1, .unit = SI_UNIT};
        int axis = take_axis(reader);
        if (axis < 0 && reader_take_number(reader, attempt->measure, &term)) {
            axis = take_axis(reader);
        }
        if (axis < 0 || seen[axis]) {
            return false;
        }
        seen[axis] = true;
        term.number.value *= negative ? -1 : 1;
        attempt->part[axis] = term;
    }
    return true;
}

static bool take_shared_unit(Attempt *attempt)
{
    Reading *x = &attempt->part[0], *y = &attempt->part[1];
    if (!x->has_unit && !y->has_unit && reader_take_unit(&attempt->reader, attempt->measure, x)) {
        y->unit = x->unit;
    }
    return true;
}

static const char *take_opener(Reader *reader)
{
    return reader_take(reader, "(")   ? ")"
           : reader_take(reader, "<") ? ">"
           : reader_take(reader, "[") ? "]"
                                      : NULL;
}

static bool take_bare_terms(Attempt *attempt)
{
    return take_terms(attempt) && take_shared_unit(attempt);
}

static bool take_bracketed_terms(Attempt *attempt)
{
    const char *closer = take_opener(&attempt->reader);
    return closer != NULL && take_terms(attempt) && reader_take(&attempt->reader, closer) &&
           take_shared_unit(attempt);
}

/* In brackets a comma separates, unless a semicolon does or the locale makes it a decimal mark. */
static bool take_bracketed_pair(Attempt *attempt)
{
    Reader *reader = &attempt->reader;
    if (reader->comma == COMMA_IF_CLEAR && strchr(reader->at, ';') == NULL) {
        reader->comma = COMMA_SEPARATES;
    }
    const char *closer = take_opener(reader);
    return closer != NULL && take_pair(attempt) && reader_take(reader, closer) &&
           take_shared_unit(attempt);
}

static bool take_polar(Attempt *attempt)
{
    Reader *reader = &attempt->reader;
    Reading *size = &attempt->part[0], *angle = &attempt->part[1];
    attempt->form = VECTOR_POLAR;
    if (!reader_take_number(reader, attempt->measure, size) || reader_is_done(reader)) {
        return false;
    }
    const Reader at_size = *reader;
    const bool has_comma = reader_take(reader, ",");
    const bool announced = reader_take(reader, "@") || reader_take_word(reader, "at");
    const bool taken = direction_take(reader, angle);
    if (taken && (announced || angle->has_unit)) {
        return size->number.value >= 0 ||
               reader_fail(reader, _("A speed cannot be negative. The angle gives the direction."));
    }
    if (reader->cause != NULL) {
        return false;
    }
    if (announced || (size->has_unit && !has_comma && g_ascii_isalpha(*reader->at))) {
        return reader_fail(reader, direction_get_advice());
    }
    *reader = at_size;
    return false;
}

static bool take_single(Attempt *attempt)
{
    attempt->form = VECTOR_SINGLE;
    attempt->part[1] = (Reading){.unit = SI_UNIT};
    return reader_take_number(&attempt->reader, attempt->measure, &attempt->part[0]);
}

static bool take_rest(Attempt *attempt)
{
    Reader ahead = attempt->reader;
    attempt->form = VECTOR_SINGLE;
    attempt->part[0] = attempt->part[1] = (Reading){.unit = SI_UNIT};
    reader_take_word(&ahead, "at");
    const bool taken = reader_take_word(&ahead, "rest") || reader_take(&ahead, "静止");
    attempt->reader = taken ? ahead : attempt->reader;
    return taken;
}

static bool take_angle(Attempt *attempt)
{
    attempt->form = VECTOR_POLAR;
    attempt->part[0] = (Reading){.number.value = 1, .unit = SI_UNIT};
    return direction_take(&attempt->reader, &attempt->part[1]);
}

typedef bool (*Form)(Attempt *attempt);

/* Tries the forms in turn. If none fits, the one that got furthest says why. */
static bool read_any(const char *text, Measure measure, CommaRule comma, const Form *forms,
                     TypedVector *vector, GError **error)
{
    g_autofree char *plain = plain_dup_text(text, error);
    if (plain == NULL) {
        return false;
    }
    /* "2,5; 3" can only be two decimals. */
    const bool has_semicolon = comma == COMMA_SEPARATES && strchr(plain, ';') != NULL;
    const Reader start = {.at = plain, .comma = has_semicolon ? COMMA_IF_CLEAR : comma};
    Reader furthest = start;
    for (const Form *form = forms; *form != NULL; form++) {
        Attempt attempt = {.reader = start, .measure = measure, .form = VECTOR_COMPONENTS};
        if ((*form)(&attempt) && reader_is_done(&attempt.reader)) {
            vector->form = attempt.form;
            return reading_convert(attempt.part[0], &vector->part[0], error) &&
                   reading_convert(attempt.part[1], &vector->part[1], error);
        }
        if (attempt.reader.at > furthest.at ||
            (attempt.reader.at == furthest.at && attempt.reader.cause != NULL)) {
            furthest = attempt.reader;
        }
    }
    return reader_refuse(&furthest, text, error);
}

/* A field that takes a vector cannot tell what "3,4" is, nor "(3,4)" where 3,4 is a decimal. */
static bool check_comma(const char *text, CommaRule comma, GError **error)
{
    static const Form BARE[] = {take_pair, NULL}, BRACKETED[] = {take_bracketed_pair, NULL};
    TypedVector pair;
    return comma == COMMA_SEPARATES ||
           !read_any(text, MEASURE_SPEED, COMMA_SEPARATES,
                     comma == COMMA_IF_CLEAR ? BARE : BRACKETED, &pair, NULL) ||
           input_refuse(error, _("The comma is ambiguous: this could be one number or two. Write "
                                 "a decimal as 3.4, and a vector as (3; 4)."));
}

bool vector_read_velocity(const char *text, CommaRule comma, TypedVector *vector, GError **error)
{
    static const Form FORMS[] = {
        take_rest,       take_bracketed_pair, take_single, take_pair, take_bracketed_terms,
        take_bare_terms, take_polar,          NULL};
    static const Form ANGLE[] = {take_angle, NULL};
    TypedVector read = {0};
    if (!read_any(text, MEASURE_SPEED, comma, FORMS, &read, error)) {
        if (!read_any(text, MEASURE_ANGLE, comma, ANGLE, &read, NULL)) {
            return false;
        }
        g_clear_error(error);
        read.part[0] = (TypedNumber){.unknown = true}; /* a direction alone leaves the speed open */
    }
    if (read.form == VECTOR_SINGLE && !check_comma(text, comma, error)) {
        return false;
    }
    *vector = read;
    return true;
}

bool vector_read_direction(const char *text, CommaRule comma, TypedVector *vector, GError **error)
{
    static const Form FORMS[] = {take_bracketed_pair,  take_angle,      take_pair,
                                 take_bracketed_terms, take_bare_terms, NULL};
    TypedVector read = {0};
    if (!read_any(text, MEASURE_PLAIN, comma, FORMS, &read, error) ||
        (read.form == VECTOR_POLAR && !check_comma(text, comma, error))) {
        return false;
    }
    if (!vector_has_unknown(read) && read.part[0].value == 0 && read.part[1].value == 0) {
        return input_refuse(error, _("The vector (0, 0) has no direction."));
    }
    *vector = read;
    return true;
}

bool vector_read_push(const char *text, Measure measure, CommaRule comma, TypedVector *vector)
{
    static const Form FORMS[] = {take_bracketed_pair, take_bracketed_terms, take_bare_terms,
                                 take_polar, NULL};
    return read_any(text, measure, comma, FORMS, vector, NULL);
}

Vec2 vector_get_value(TypedVector vector)
{
    const double first = vector.part[0].value, second = vector.part[1].value;
    return vector.form == VECTOR_POLAR ? vec2_polar(first, second) : vec2(first, second);
}

bool vector_has_unknown(TypedVector vector)
{
    return vector.part[0].unknown || vector.part[1].unknown;
}

bool vector_is_doubtful(const char *text, bool decimal_comma)
{
    g_autofree char *plain = plain_dup_text(text, NULL);
    if (plain == NULL || strchr(plain, ';') != NULL) {
        return false;
    }
    const char *digits = plain + strspn(plain, "+- ");
    const char *mark = digits + strspn(digits, "0123456789");
    return decimal_is_grouped(digits, ',') || (decimal_comma && mark > digits && *mark == ',' &&
                                               g_ascii_isdigit(mark[1]) && !strchr(mark, '.'));
}
