/* A pocket calculator that shares no code with the formulas, to type the shown lines into. */
#pragma once

#include "working/working.h"

#include <complex.h>
#include <string.h>

/* A vector is a complex number. `size` is the value had nothing cancelled. */
typedef struct {
    double complex value;
    double size;
} Display;

static inline Display key_sum(const char **keys);

static inline bool press(const char **keys, const char *key)
{
    *keys += strspn(*keys, " ");
    const bool next = g_str_has_prefix(*keys, key);
    *keys += next ? strlen(key) : 0;
    return next;
}

static inline Display key_atom(const char **keys)
{
    if (press(keys, "(")) {
        Display shown = key_sum(keys);
        if (press(keys, ",")) {
            const Display y = key_sum(keys);
            shown = (Display){shown.value + y.value * I, fmax(shown.size, y.size)};
        }
        if (!press(keys, ")")) {
            g_error("A bracket is not closed before %s", *keys);
        }
        return shown;
    }
    if (press(keys, "sqrt")) {
        const Display inner = key_atom(keys);
        return (Display){sqrt(creal(inner.value)), sqrt(inner.size)};
    }
    if (press(keys, "sin")) {
        return (Display){sin(creal(key_atom(keys).value) * (G_PI / 180)), 1};
    }
    if (press(keys, "cos")) {
        return (Display){cos(creal(key_atom(keys).value) * (G_PI / 180)), 1};
    }
    if (press(keys, "atan2")) {
        const double complex both = key_atom(keys).value;
        return (Display){atan2(creal(both), cimag(both)) / (G_PI / 180), 1};
    }
    if (press(keys, "atan")) {
        return (Display){atan(creal(key_atom(keys).value)) / (G_PI / 180), 1};
    }
    if (press(keys, "tan")) {
        const double ratio = tan(creal(key_atom(keys).value) * (G_PI / 180));
        return (Display){ratio, fabs(ratio)};
    }
    if (press(keys, "acos")) {
        return (Display){acos(creal(key_atom(keys).value)) / (G_PI / 180), 1};
    }
    if (!g_ascii_isdigit(**keys)) {
        g_error("No calculator has the key %s", *keys);
    }
    char *end = NULL;
    const double number = g_ascii_strtod(*keys, &end);
    *keys = end;
    return (Display){number, number};
}

static inline Display key_factor(const char **keys)
{
    if (press(keys, "-")) {
        const Display operand = key_factor(keys);
        return (Display){0 - operand.value, operand.size};
    }
    const Display base = key_atom(keys);
    Display power = base;
    for (int times = press(keys, "^") ? (int)creal(key_atom(keys).value) : 1; times > 1; times--) {
        power = (Display){power.value * base.value, power.size * base.size};
    }
    return power;
}

static inline Display key_product(const char **keys)
{
    Display shown = key_factor(keys);
    for (bool times; (times = press(keys, "*")) || press(keys, "/");) {
        const Display next = key_factor(keys);
        g_assert_true(cimag(next.value) == 0 || (times && cimag(shown.value) == 0));
        shown = times ? (Display){shown.value * next.value, shown.size * next.size}
                      : (Display){shown.value / creal(next.value), shown.size / cabs(next.value)};
    }
    return shown;
}

static inline Display key_sum(const char **keys)
{
    Display shown = key_product(keys);
    for (bool plus; (plus = press(keys, "+")) || press(keys, "-");) {
        const Display next = key_product(keys);
        shown = (Display){shown.value + (plus ? next.value : -next.value), shown.size + next.size};
    }
    return shown;
}

static inline Display calculate(const char *keys)
{
    const Display shown = key_sum(&keys);
    g_assert_cmpstr(keys, ==, "");
    return shown;
}

static inline bool is_shown_as(double got, double shown, double size, int digits)
{
    const double last_place = pow(10, 1 - digits);
    const double unit = pow(10, floor(log10(fabs(shown)))) * last_place;
    const double shown_unit = fabs(shown) < 1e6 ? fmin(unit, 1) : unit;
    return fabs(got - shown) <= (shown != 0 ? 2 * shown_unit : size * last_place);
}

static inline void assert_line_adds_up(const Line *line, int digits)
{
    if (line->result == NULL) {
        return;
    }
    const double complex shown = calculate(line->result).value;
    const Display got = line->numbers != NULL ? calculate(line->numbers)
                                              : (Display){line->value[0] + line->value[1] * I, 0};
    const bool negative_zero = strstr(line->result, "-0,") || strstr(line->result, "-0)") ||
                               g_str_equal(line->result, "-0");
    if (negative_zero || !is_shown_as(creal(got.value), creal(shown), got.size, digits) ||
        !is_shown_as(cimag(got.value), cimag(shown), got.size, digits)) {
        g_error("Does not add up: %s = %s = %s", line->symbols, line->numbers, line->result);
    }
}

static inline void assert_working_adds_up(const Working *working)
{
    for (size_t i = 0; i < working->step_count; i++) {
        const Step *step = &working->steps[i];
        g_assert_nonnull(step->text);
        for (guint j = 0; j < step->sections->len; j++) {
            const Section *section = g_ptr_array_index(step->sections, j);
            g_assert_true(section->lines->len > 0 || section->remark != NULL);
            for (guint k = 0; k < section->lines->len; k++) {
                assert_line_adds_up(g_ptr_array_index(section->lines, k), working->style.digits);
            }
        }
    }
}
