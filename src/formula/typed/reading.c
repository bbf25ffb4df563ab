#include "formula/typed/reading.h"

#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { HIGHEST_POWER = 12 };

void reading_clear(Reading *reading)
{
    formula_free(reading->part[0]);
    formula_free(reading->part[1]);
    *reading = (Reading){0};
}

bool reading_is_constant(const Reading *reading)
{
    return !formula_has_unknown(reading->part[0], NULL) &&
           !formula_has_unknown(reading->part[1], NULL);
}

/* NAN if it has letters. */
static double get_value(const Formula *formula)
{
    return formula_evaluate_at(formula, NULL, 0);
}

static bool check_size(Reader *reader, const Reading *reading)
{
    for (int axis = 0; axis < 2; axis++) {
        const Formula *part = reading->part[axis];
        if (part != NULL && !formula_has_unknown(part, NULL) &&
            !isfinite(formula_calculate(part, ALL_DIGITS).part[0].value)) {
            return reader_fail(reader, _("The number is too large."));
        }
    }
    return true;
}

static bool refuse_unit(Reader *reader)
{
    return reader_fail(reader, _("Put one unit after the whole value, as in 3/4 kg."));
}

static bool refuse_vector(Reader *reader)
{
    return reader_fail(reader, _("Write a vector as (3, 4), 3i+4j or 5@30."));
}

void reading_negate(Reading *reading)
{
    for (int axis = 0; axis < 2; axis++) {
        if (reading->part[axis] != NULL) {
            reading->part[axis] = formula_join(FORMULA_NEGATION, reading->part[axis], NULL);
        }
    }
}

static Formula *with_unit(Formula *number, Unit unit)
{
    if (number->kind == FORMULA_NEGATION) {
        number->left = with_unit(number->left, unit);
        return number;
    }
    Formula *worth = formula_new_number(number_tidy(unit.times));
    if (unit.over != 1) {
        worth = formula_join(FORMULA_QUOTIENT, worth, formula_new_number(number_tidy(unit.over)));
    }
    Formula *formula = formula_join(FORMULA_UNIT, number, worth);
    formula->quantity.symbol = units_to_maths(unit);
    return formula;
}

bool reading_give_unit(Reader *reader, Reading *reading, Unit unit)
{
    if (reading->has_unit) {
        return refuse_unit(reader);
    }
    for (int axis = 0; axis < 2; axis++) {
        if (reading->part[axis] != NULL) {
            reading->part[axis] = with_unit(reading->part[axis], unit);
        }
    }
    reading->has_unit = true;
    reading->unit = unit;
    return check_size(reader, reading);
}

static void inherit(Reading *reading, const Reading *other)
{
    reading->unit = reading->has_unit ? reading->unit : other->unit;
    reading->has_unit |= other->has_unit;
    reading->is_vector |= other->is_vector;
    reading->power = MAX(reading->power, other->power);
}

/* A unit at the end serves both components: "3, 4 km/h". */
static bool add_components(Reader *reader, Reading *reading, Reading *other)
{
    if (!reading->has_unit && other->has_unit && reading_is_constant(reading) &&
        !reading_give_unit(reader, reading, other->unit)) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        if (other->part[axis] == NULL) {
            continue;
        }
        if (reading->part[axis] != NULL) {
            return reader_fail(reader, _("“%s” comes twice."), axis == 0 ? "i" : "j");
        }
        reading->part[axis] = g_steal_pointer(&other->part[axis]);
    }
    inherit(reading, other);
    return true;
}

/* In "31.7 - 10 lb" the first number could be in pounds or in kilograms. */
static bool lacks_unit(const Reading *reading, const Reading *other)
{
    return other->has_unit &&
           (other->unit.is_share ? !reading->unit.is_share
                                 : other->unit.times != other->unit.over && !reading->has_unit &&
                                       reading_is_constant(reading));
}

bool reading_add(Reader *reader, Reading *reading, FormulaKind kind, Reading *other)
{
    if (reading->is_vector != other->is_vector) {
        return refuse_vector(reader);
    }
    if (reading->is_vector) {
        if (kind == FORMULA_DIFFERENCE) {
            reading_negate(other);
        }
        return add_components(reader, reading, other);
    }
    if (reader->measure != MEASURE_PLAIN &&
        (lacks_unit(reading, other) || lacks_unit(other, reading))) {
        return reader_fail(reader, _("Give each number its unit, as in 31 lb - 10 lb."));
    }
    reading->part[0] = formula_join(kind, reading->part[0], g_steal_pointer(&other->part[0]));
    inherit(reading, other);
    return check_size(reader, reading);
}

bool reading_pair(Reader *reader, Reading *reading, Reading *other)
{
    if (reading->is_vector || other->is_vector) {
        return refuse_vector(reader);
    }
    other->part[1] = g_steal_pointer(&other->part[0]);
    other->is_vector = true;
    return add_components(reader, reading, other);
}

/* One component of a vector times a number, with no 1 left of i or j. */
static Formula *scale(Formula *component, FormulaKind kind, const Formula *factor, bool is_first)
{
    if (component->kind == FORMULA_NEGATION) {
        component->left = scale(component->left, kind, factor, is_first);
        return component;
    }
    Formula *copy = formula_copy(factor);
    if (kind == FORMULA_PRODUCT && formula_is(component, 1)) {
        formula_free(component);
        return copy;
    }
    return is_first ? formula_join(kind, copy, component) : formula_join(kind, component, copy);
}

bool reading_multiply(Reader *reader, Reading *reading, FormulaKind kind, Reading *other)
{
    const bool divides = kind == FORMULA_QUOTIENT;
    if (other->is_vector && (divides || reading->is_vector)) {
        return refuse_vector(reader);
    }
    if (other->has_unit && (divides || reading->has_unit)) {
        return refuse_unit(reader);
    }
    if (divides && get_value(other->part[0]) == 0) {
        return reader_fail(reader, _("A number cannot be divided by zero."));
    }
    if (other->is_vector) {
        const Reading number = *reading;
        *reading = *other;
        *other = number;
    }
    const Formula *factor = other->part[0];
    for (int axis = 0; axis < 2; axis++) {
        Formula **part = &reading->part[axis];
        if (*part != NULL) {
            *part = reading->is_vector
                        ? scale(*part, kind, factor, !divides && (*part)->kind != FORMULA_CONSTANT)
                        : formula_join(kind, *part, formula_copy(factor));
        }
    }
    inherit(reading, other);
    return check_size(reader, reading);
}

static bool check_bare(Reader *reader, const Reading *reading)
{
    return reading->is_vector ? refuse_vector(reader) : !reading->has_unit || refuse_unit(reader);
}

bool reading_raise(Reader *reader, Reading *reading, double exponent)
{
    const double size = fabs(exponent);
    if (exponent == 0.5) {
        return reading_apply(reader, reading, FORMULA_ROOT);
    }
    if (!(size >= 1) || size != floor(size) || size * MAX(reading->power, 1) > HIGHEST_POWER) {
        return reader_fail(reader,
                           _("A power must be a whole number from 1 to %d, or its negative."),
                           HIGHEST_POWER);
    }
    if (!check_bare(reader, reading)) {
        return false;
    }
    reading->power = (int)size * MAX(reading->power, 1);
    if (size > 1) {
        reading->part[0] =
            formula_join(size == 2 ? FORMULA_SQUARE : FORMULA_POWER, reading->part[0],
                         size == 2 ? NULL : formula_new_number(size));
    }
    if (!check_size(reader, reading) || exponent > 0) {
        return !reader_has_failed(reader);
    }
    g_auto(Reading) divisor = *reading;
    *reading = (Reading){.part = {formula_new_number(1)}};
    return reading_multiply(reader, reading, FORMULA_QUOTIENT, &divisor);
}

bool reading_apply(Reader *reader, Reading *reading, FormulaKind function)
{
    const bool is_inverse = function >= FORMULA_ARC_SINE;
    reading->has_unit &= function == FORMULA_ROOT || is_inverse;
    if (!check_bare(reader, reading)) {
        return false;
    }
    const double value = get_value(reading->part[0]);
    if (function == FORMULA_ROOT && value < 0) {
        return reader_fail(reader, _("A negative number has no square root."));
    }
    if (is_inverse && function != FORMULA_ARC_TANGENT && fabs(value) > 1) {
        return reader_fail(reader, _("A sine or a cosine must be from −1 to 1."));
    }
    if (function == FORMULA_TANGENT && fabs(remainder(value, 180)) == 90) {
        return reader_fail(reader, _("A right angle has no tangent."));
    }
    reading->part[0] = formula_join(function, reading->part[0], NULL);
    reading->has_unit = is_inverse;
    reading->unit = DEGREE;
    return check_size(reader, reading);
}
