/* sum     = term {("+" | "-") term}
 * term    = [sign] factor {["*" | "/"] factor | unit}
 * factor  = primary ["^" [sign] primary]
 * primary = number | letter | "?" | "i" | "j" | "π" | "(" sum ["," sum] ")" | function argument
 * Only an angle may hold π, and it is then in radians. */
#include "formula/typed/expression.h"

#include "formula/typed/decimal.h"
#include "formula/typed/direction.h"
#include "formula/typed/letter.h"

#include <glib/gi18n.h>
#include <string.h>

enum { DEEPEST = 16, LONGEST_PRODUCT = 3 };

/* An operand is a divisor, a power or what follows √. It is one number, and no pair. */
typedef enum { POSITION_FREE, POSITION_OPERAND } Position;

static const struct {
    const char *name;
    FormulaKind kind;
} FUNCTIONS[] = {
    {"√", FORMULA_ROOT},          {"sqrt", FORMULA_ROOT},         {"根号", FORMULA_ROOT},
    {"sin", FORMULA_SINE},        {"cos", FORMULA_COSINE},        {"tan", FORMULA_TANGENT},
    {"asin(", FORMULA_ARC_SINE},  {"acos(", FORMULA_ARC_COSINE},  {"atan(", FORMULA_ARC_TANGENT},
    {"arcsin", FORMULA_ARC_SINE}, {"arccos", FORMULA_ARC_COSINE}, {"arctan", FORMULA_ARC_TANGENT},
};

static bool take_primary(Reader *reader, Position position, Reading *reading);
static bool take_factor(Reader *reader, Position position, Reading *reading);

static bool take_function_name(Reader *reader, FormulaKind *kind)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FUNCTIONS); i++) {
        if (reader_take(reader, FUNCTIONS[i].name)) {
            reader->at -= reader->at[-1] == '(';
            *kind = FUNCTIONS[i].kind;
            return true;
        }
    }
    return false;
}

static bool is_at_function(Reader ahead)
{
    return take_function_name(&ahead, &(FormulaKind){0});
}

static bool take_pi(Reader *reader)
{
    return reader->measure == MEASURE_ANGLE &&
           (reader_take(reader, "π") || reader_take(reader, "pi"));
}

static bool is_at_axis(const Reader *reader)
{
    const char *at = reader_peek(reader);
    return reader->takes_axes && (*at == 'i' || *at == 'j') && !g_ascii_isalpha(at[1]);
}

/* How many letters stand side by side from here. */
static unsigned count_letters(Reader ahead)
{
    unsigned count = 0;
    char name[LETTER_SIZE];
    while (ahead.takes_letters && (count == 0 || *ahead.at != ' ') && !is_at_function(ahead) &&
           letter_take(&ahead, name)) {
        count++;
    }
    return count + reader_has_failed(&ahead);
}

static bool take_letter(Reader *reader, Reading *reading)
{
    size_t run = 0;
    while (g_ascii_islower(reader_peek(reader)[run])) {
        run++;
    }
    char name[LETTER_SIZE];
    const bool is_word = run > LONGEST_PRODUCT && count_letters(*reader) >= run;
    if (!reader->takes_letters || is_word || !letter_take(reader, name)) {
        return false;
    }
    reading->part[0] = formula_new_letter(name);
    return true;
}

static bool take_whole_number(Reader *reader, double *value)
{
    const char *start = reader_peek(reader);
    *value = 0;
    for (reader->at = start; g_ascii_isdigit(*reader->at); reader->at++) {
        *value = 10 * *value + g_ascii_digit_value(*reader->at);
    }
    return reader->at > start;
}

/* "1 1/2" is 3/2. Takes nothing unless a whole number and a proper fraction are there. */
static bool take_mixed(Reader *reader, Reading *reading)
{
    Reader ahead = *reader;
    double whole = 0, above = 0, below = 0;
    if (!take_whole_number(&ahead, &whole) || !take_whole_number(&ahead, &above) ||
        !reader_take(&ahead, "/") || !take_whole_number(&ahead, &below) || above >= below) {
        return false;
    }
    *reader = ahead;
    reading->part[0] = formula_join(FORMULA_QUOTIENT, formula_new_number(whole * below + above),
                                    formula_new_number(below));
    return true;
}

static bool take_number(Reader *reader, Position position, Reading *reading)
{
    double value = 0;
    if (position == POSITION_FREE && take_mixed(reader, reading)) {
        return true;
    }
    if (!decimal_take(reader, position == POSITION_FREE, &value)) {
        return false;
    }
    reading->part[0] = formula_new_number(value);
    return true;
}

bool expression_take_second(Reader *reader, Reading *reading)
{
    g_auto(Reading) second = {0};
    if (!expression_take(reader, &second) || !reading_pair(reader, reading, &second)) {
        return false;
    }
    return strspn(reader_peek(reader), ",;") == 0 ||
           reader_fail(reader, _("A vector has two components, with one comma between them. Write "
                                 "decimals with a point, and thousands with no comma."));
}

/* In brackets a comma separates, unless a semicolon does or the locale makes it a decimal mark. */
static bool take_bracketed(Reader *reader, Position position, const char *closer, Reading *reading)
{
    const CommaRule comma = reader->comma;
    if (position == POSITION_FREE && comma == COMMA_IF_CLEAR && strchr(reader->at, ';') == NULL) {
        reader->comma = COMMA_SEPARATES;
    }
    const bool taken = expression_take(reader, reading) &&
                       (!(reader_take(reader, ",") || reader_take(reader, ";")) ||
                        expression_take_second(reader, reading)) &&
                       reader_take(reader, closer);
    reader->comma = comma;
    return taken;
}

static bool take_sign(Reader *reader)
{
    return !reader_take(reader, "+") && reader_take(reader, "-");
}

static bool take_signed(Reader *reader, Position position, Reading *reading)
{
    const bool is_negative = take_sign(reader);
    if (!take_factor(reader, position, reading)) {
        return false;
    }
    if (is_negative) {
        reading_negate(reading);
    }
    return true;
}

/* It is 1 if there is none, and NAN if it is no number. */
static bool take_exponent(Reader *reader, double *exponent)
{
    *exponent = 1;
    if (!reader_take(reader, "^") && !reader_take(reader, "**")) {
        return true;
    }
    g_auto(Reading) power = {0};
    const bool is_negative = take_sign(reader);
    if (!take_primary(reader, POSITION_OPERAND, &power)) {
        return false;
    }
    *exponent = power.is_vector || power.has_unit
                    ? NAN
                    : formula_evaluate_at(power.part[0], NULL, 0) * (is_negative ? -1 : 1);
    return true;
}

static bool refuse_ambiguity(Reader *reader, const char *example)
{
    return reader_fail(reader, _("This is ambiguous. Use brackets, as in %s."), example);
}

/* The "30°" or "2α" after sin. */
static bool take_bare_angle(Reader *reader, Reading *reading)
{
    if (!take_signed(reader, POSITION_OPERAND, reading)) {
        return false;
    }
    Unit unit;
    const size_t length = units_match(reader_peek(reader), MEASURE_ANGLE, &unit);
    if (length > 0) {
        reader->at = reader_peek(reader) + length;
        return reading_give_unit(reader, reading, unit);
    }
    if (*reader->at == ' ' || count_letters(*reader) == 0) {
        return true;
    }
    g_auto(Reading) letter = {0};
    return reading->part[0]->kind == FORMULA_CONSTANT
               ? take_letter(reader, &letter) &&
                     reading_multiply(reader, reading, FORMULA_PRODUCT, &letter)
               : refuse_ambiguity(reader, "sin(α)u");
}

static bool take_call(Reader *reader, FormulaKind kind, Reading *reading)
{
    double exponent = 1;
    if (kind != FORMULA_ROOT && !take_exponent(reader, &exponent)) {
        return false;
    }
    const bool is_circular = kind >= FORMULA_SINE && kind <= FORMULA_TANGENT;
    const bool is_inverted = is_circular && exponent == -1;
    const bool is_bare = *reader_peek(reader) != '(', takes_angle = is_circular && !is_inverted;
    const Measure measure = reader->measure;
    reader->measure = kind == FORMULA_ROOT ? measure : takes_angle ? MEASURE_ANGLE : MEASURE_PLAIN;
    if (!(is_bare && takes_angle ? take_bare_angle(reader, reading)
                                 : take_primary(reader, POSITION_OPERAND, reading))) {
        return false;
    }
    reader->measure = measure;
    /* √3u is as exams print it, but √2gh is often meant as √(2gh). */
    if (is_bare && kind == FORMULA_ROOT && *reader->at != ' ' &&
        units_match(reader->at, measure, &(Unit){0}) == 0 &&
        count_letters(*reader) > (reading_is_constant(reading) ? 1 : 0)) {
        return refuse_ambiguity(reader, "√(2gh)");
    }
    if (is_bare && !takes_angle && kind != FORMULA_ROOT && *reader_peek(reader) == '/') {
        return refuse_ambiguity(reader, "atan(3/4)");
    }
    return is_inverted ? reading_apply(reader, reading, kind + FORMULA_ARC_SINE - FORMULA_SINE)
                       : reading_apply(reader, reading, kind) &&
                             (exponent == 1 || reading_raise(reader, reading, exponent));
}

static bool take_nested(Reader *reader, Position position, Reading *reading)
{
    const bool is_first = reader->at == reader->start;
    FormulaKind kind = FORMULA_ROOT;
    const char *closer = reader_take(reader, "(")               ? ")"
                         : reader_take(reader, "{")             ? "}"
                         : is_first && reader_take(reader, "<") ? ">"
                         : is_first && reader_take(reader, "[") ? "]"
                                                                : NULL;
    if (closer == NULL && !take_function_name(reader, &kind)) {
        return take_letter(reader, reading);
    }
    if (++reader->depth > DEEPEST) {
        return reader_fail(reader, _("Brackets can go at most %d deep."), DEEPEST);
    }
    const bool taken = closer != NULL ? take_bracketed(reader, position, closer, reading)
                                      : take_call(reader, kind, reading);
    reader->depth--;
    return taken;
}

static bool take_primary(Reader *reader, Position position, Reading *reading)
{
    const char next = *reader_peek(reader);
    if (g_ascii_isdigit(next) || next == '.' || next == ',') {
        return take_number(reader, position, reading);
    }
    if (reader_take(reader, "?")) {
        reading->part[0] = formula_new_letter(UNKNOWN_NAME);
        return true;
    }
    if (is_at_axis(reader)) {
        reader->at = reader_peek(reader) + 1;
        reader->has_axis = reading->is_vector = true;
        reading->part[next == 'j'] = formula_new_number(1);
        return true;
    }
    if (take_pi(reader)) {
        reading->part[0] = formula_new_number(180);
        reading_give_unit(reader, reading, DEGREE);
        reading->unit = RADIAN;
        return true;
    }
    return take_nested(reader, position, reading);
}

static bool take_factor(Reader *reader, Position position, Reading *reading)
{
    const char *start = reader->at;
    double exponent = 1;
    if (!take_primary(reader, position, reading)) {
        return false;
    }
    const bool is_scaled = !reading->is_vector && reading->part[0]->kind == FORMULA_CONSTANT &&
                           strcspn(start, "^*eE") < (size_t)(reader->at - start);
    if (is_scaled && *reader_peek(reader) == '^') {
        return refuse_ambiguity(reader, "2×(10^3)^2");
    }
    return take_exponent(reader, &exponent) &&
           (exponent == 1 || reading_raise(reader, reading, exponent));
}

/* Beside a number, these are letters and no slip: a weight of 2mg, or an impulse of 3Ft. */
static bool is_usual_product(const char *at, size_t length, Measure measure)
{
    const char *usual = measure == MEASURE_FORCE     ? "mg Mg"
                        : measure == MEASURE_IMPULSE ? "Ft mi"
                                                     : "";
    g_autofree char *name = g_strndup(at, length);
    return length == 1 ? *at != 'N' : length == 2 && strstr(usual, name) != NULL;
}

typedef enum { UNIT_ABSENT, UNIT_TAKEN, UNIT_WRONG } UnitOutcome;

static UnitOutcome take_unit(Reader *reader, bool after_number, Unit *unit)
{
    const char *at = reader_peek(reader);
    const bool is_spaced = at > reader->at;
    reader->unit_at = after_number ? at : NULL;
    if ((!is_spaced && !after_number && g_ascii_isalpha(*at)) ||
        strchr(DIGITS ".,;*/^+@()<>=", *at) != NULL) {
        return UNIT_ABSENT;
    }
    Unit other;
    if (reader->takes_letters && !is_spaced && g_ascii_isalpha(*at) && at[1] == ' ' &&
        units_match(at + 2, reader->measure, &other) > 0) {
        return UNIT_ABSENT; /* "2u m/s" is not in micrometres */
    }
    const size_t length = units_match(at, reader->measure, unit);
    const size_t longest = units_match_any(at, &other);
    /* Books print "a 0.15-kg ball", but "2-m" is a difference. */
    if (*at == '-' && reader->takes_letters && (longest <= 2 || !after_number)) {
        return UNIT_ABSENT;
    }
    if (longest > length && reader->takes_any_unit && is_spaced && after_number) {
        *unit = other;
    } else if (length == 0 || longest > length) {
        const bool is_wrong = longest > 0 && !reader->takes_any_unit &&
                              (after_number || longest > 1) &&
                              !is_usual_product(at, longest, reader->measure);
        reader->unit_at = is_wrong ? at : reader->unit_at;
        return is_wrong ? UNIT_WRONG : UNIT_ABSENT;
    }
    reader->unit_at = at;
    reader->at = at + longest;
    return UNIT_TAKEN;
}

/* An angle with π is in radians already. */
static bool give_unit(Reader *reader, Reading *reading, Unit unit)
{
    if (!reading->has_unit || reading->unit.over != G_PI) {
        return reading_give_unit(reader, reading, unit);
    }
    return unit.over == G_PI ||
           reader_fail(reader, _("An angle with π is in radians, not degrees."));
}

/* Whether a factor follows with no sign between. After a number and a space, Latin letters can
 * only be a unit. */
static bool is_at_factor(const Reader *reader, bool after_number)
{
    Reader ahead = *reader;
    const char *at = reader_peek(reader);
    if (*at == '(' || is_at_function(ahead) || take_pi(&ahead)) {
        return true;
    }
    char name[LETTER_SIZE];
    if (count_letters(ahead) == 0) {
        return false;
    }
    if (at == reader->at) {
        return true;
    }
    return after_number ? letter_take(&ahead, name) && !g_ascii_isalpha(*name)
                        : !direction_is_next(reader);
}

/* "2x10-3" has lost the ^ of its power, and in "1/2×10^3" the power could be above or below. */
static bool is_at_bad_power(Reader ahead, bool after_divisor)
{
    const bool by_letter = reader_take(&ahead, "x") || reader_take(&ahead, "X");
    return (by_letter || reader_take(&ahead, "*")) && reader_take(&ahead, "10") &&
           (by_letter || (ahead.at[0] == '-' && g_ascii_isdigit(ahead.at[1])) ||
            (after_divisor && *ahead.at == '^'));
}

/* What a term has just read. */
typedef struct {
    bool is_number, is_divisor, has_unit;
} Last;

static bool take_next_factor(Reader *reader, FormulaKind kind, Last *last, Reading *reading)
{
    g_auto(Reading) factor = {0};
    const char *unit_at = reader->unit_at;
    last->is_divisor = kind == FORMULA_QUOTIENT;
    if (!take_signed(reader, last->is_divisor ? POSITION_OPERAND : POSITION_FREE, &factor)) {
        return false;
    }
    last->is_number = reading_is_constant(&factor);
    if (last->has_unit && !last->is_number) { /* "5 m / s" is no length over a letter */
        reader->unit_at = unit_at;
        return false;
    }
    return reading_multiply(reader, reading, kind, &factor);
}

static bool take_product(Reader *reader, Reading *reading)
{
    if (!take_factor(reader, POSITION_FREE, reading)) {
        return false;
    }
    Last last = {.is_number = reading_is_constant(reading) || reader->at[-1] == '?'};
    for (bool taken = true; taken;) {
        if (last.is_number && is_at_bad_power(*reader, last.is_divisor)) {
            return reader_fail(reader, _("Write a power of ten as in 2×10^-3 or 2e-3. Below a "
                                         "fraction's bar, put it in brackets."));
        }
        Unit unit;
        const UnitOutcome outcome =
            last.has_unit ? UNIT_ABSENT : take_unit(reader, last.is_number, &unit);
        if (outcome == UNIT_TAKEN) {
            last = (Last){.has_unit = true};
            taken = give_unit(reader, reading, unit);
        } else if (reader_take(reader, "*") || is_at_axis(reader)) {
            taken = take_next_factor(reader, FORMULA_PRODUCT, &last, reading);
        } else if (reader_take(reader, "/")) {
            taken = last.is_divisor ? refuse_ambiguity(reader, "(1/2)/3")
                                    : take_next_factor(reader, FORMULA_QUOTIENT, &last, reading);
        } else if (outcome == UNIT_ABSENT && !last.has_unit &&
                   is_at_factor(reader, last.is_number)) {
            /* Readers differ on what 1/2√3 and u/2g mean. */
            taken = last.is_divisor ? refuse_ambiguity(reader, "1/(2√3), (1/2)u")
                                    : take_next_factor(reader, FORMULA_PRODUCT, &last, reading);
        } else {
            return true;
        }
    }
    return false;
}

static bool take_term(Reader *reader, Reading *reading)
{
    const bool is_negative = take_sign(reader);
    if (!take_product(reader, reading)) {
        return false;
    }
    if (is_negative) {
        reading_negate(reading);
    }
    return true;
}

bool expression_take(Reader *reader, Reading *reading)
{
    bool taken = take_term(reader, reading);
    while (taken && strspn(reader_peek(reader), "+-") > 0) {
        const FormulaKind kind = take_sign(reader) ? FORMULA_DIFFERENCE : FORMULA_SUM;
        g_auto(Reading) term = {0};
        taken = take_term(reader, &term) && reading_add(reader, reading, kind, &term);
    }
    return taken;
}

bool expression_take_in(Reader *reader, Measure measure, Reading *reading)
{
    reader->measure = measure;
    return expression_take(reader, reading) && !reading->is_vector;
}
