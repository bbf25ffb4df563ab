/* Reads maths as it is shown and works it out, so that a test judges what a class would see. */
#pragma once

#include "formula/maths/maths.h"

#include <math.h>
#include <string.h>

typedef struct {
    const Maths *row;
    guint at;
    GHashTable *values; /* from a symbol's text to a double */
    double largest;     /* of the terms read, which is what their rounding goes by */
} MathsReader;

static inline double read_sum(MathsReader *reader);

static inline const Maths *peek(const MathsReader *reader)
{
    const bool is_row = reader->row->kind == MATHS_ROW;
    return reader->at >= (is_row ? maths_child_count(reader->row) : 1) ? NULL
           : is_row ? maths_child(reader->row, reader->at)
                    : reader->row;
}

static inline bool take(MathsReader *reader, const char *text)
{
    const bool is_next = peek(reader) != NULL && g_strcmp0(peek(reader)->text, text) == 0;
    reader->at += is_next;
    return is_next;
}

/* NAN if it holds a symbol that has no value. */
static inline double maths_get_value(const Maths *maths, GHashTable *values)
{
    MathsReader reader = {maths, 0, values, 0};
    const double value = read_sum(&reader);
    return peek(&reader) == NULL ? value : NAN;
}

static inline double read_atom(const Maths *maths, GHashTable *values)
{
    g_autofree char *text = maths_to_text(maths);
    const double *known = g_hash_table_lookup(values, text);
    if (known != NULL || maths->kind == MATHS_NUMBER) {
        const bool is_negative = g_str_has_prefix(text, "−");
        return known != NULL ? *known
               : g_str_equal(text, "½")
                   ? 0.5
                   : (is_negative ? -1 : 1) *
                         g_ascii_strtod(text + (is_negative ? strlen("−") : 0), NULL);
    }
    switch (maths->kind) {
    case MATHS_FRACTION:
        return maths_get_value(maths_child(maths, 0), values) /
               maths_get_value(maths_child(maths, 1), values);
    case MATHS_ROOT:
        return sqrt(maths_get_value(maths_child(maths, 0), values));
    case MATHS_BRACKETS:
        return maths_get_value(maths_child(maths, 0), values);
    case MATHS_ROW:
        return maths_get_value(maths, values);
    case MATHS_SCRIPTS: {
        const Maths *power = maths_child(maths, 2);
        g_autoptr(Maths) base = MATHS(MATHS_SCRIPTS, maths_copy(maths_child(maths, 0)),
                                      maths_copy(maths_child(maths, 1)), NULL);
        return power == NULL || power->kind != MATHS_NUMBER
                   ? NAN
                   : pow(read_atom(maths_child(maths, 1) != NULL ? base : maths_child(maths, 0),
                                   values),
                         read_atom(power, values));
    }
    default:
        return NAN;
    }
}

static inline double read_factor(MathsReader *reader)
{
    const Maths *maths = peek(reader),
                *base = maths->kind == MATHS_SCRIPTS ? maths_child(maths, 0) : maths;
    reader->at++;
    if (base->kind != MATHS_FUNCTION) {
        const double value = read_atom(maths, reader->values);
        take(reader, "°");
        reader->at += peek(reader) != NULL && peek(reader)->kind == MATHS_UNIT;
        return value;
    }
    const double power = base != maths ? read_atom(maths_child(maths, 2), reader->values) : 1,
                 x = read_factor(reader);
    const int which = *base->text == 's' ? 0 : *base->text == 'c' ? 1 : 2;
    return power < 0 ? (double[]){asin(x), acos(x), atan(x)}[which] * 180 / G_PI
                     : pow((double[]){sin(x * G_PI / 180), cos(x * G_PI / 180),
                                      tan(x * G_PI / 180)}[which],
                           power);
}

static inline bool ends_product(const Maths *maths)
{
    return maths == NULL || maths->kind == MATHS_RELATION || maths->kind == MATHS_PUNCTUATION ||
           maths->kind == MATHS_GAP ||
           (maths->kind == MATHS_OPERATOR && !g_str_equal(maths->text, "×"));
}

static inline double read_product(MathsReader *reader)
{
    double product = 1;
    while (!ends_product(peek(reader))) {
        product *= take(reader, "×") ? 1 : take(reader, "−") ? -1 : read_factor(reader);
    }
    reader->largest = fmax(reader->largest, fabs(product));
    return product;
}

static inline double read_sum(MathsReader *reader)
{
    double sum = read_product(reader);
    for (bool adds; (adds = take(reader, "+")) || take(reader, "−");) {
        sum += (adds ? 1 : -1) * read_product(reader);
    }
    return sum;
}
