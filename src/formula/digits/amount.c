#include "formula/digits/amount.h"

#include "formula/digits/digits.h"

#include <float.h>
#include <math.h>

static Scalar scalar_of(double value, double noise)
{
    const double kept = fabs(value) <= noise ? 0 : value;
    return (Scalar){.value = kept, .noise = noise + DBL_EPSILON * fabs(kept), .size = fabs(kept)};
}

Amount amount_scalar(double value, double noise)
{
    return (Amount){.part = {scalar_of(value, noise)}};
}

Amount amount_vector(double x, double y, double noise)
{
    return (Amount){.part = {scalar_of(x, noise), scalar_of(y, noise)}, .is_vector = true};
}

Amount amount_given(Amount amount)
{
    for (int axis = 0; axis < 2; axis++) {
        amount.part[axis].typed = digits_look_typed(amount.part[axis].value);
    }
    return amount;
}

bool amount_is_zero(Amount amount)
{
    return amount.part[0].value == 0 && amount.part[1].value == 0;
}

bool amount_agrees(Amount a, Amount b)
{
    for (int axis = 0; axis < 2; axis++) {
        const Scalar p = a.part[axis], q = b.part[axis];
        if (fabs(p.value - q.value) > p.noise + q.noise) {
            return false;
        }
    }
    return true;
}

static double shown(Scalar part, int digits)
{
    return part.typed ? part.value : digits_round_noisy(part.value, part.noise, digits);
}

Amount amount_round(Amount amount, int digits)
{
    for (int axis = 0; axis < 2; axis++) {
        amount.part[axis] = scalar_of(shown(amount.part[axis], digits), 0);
    }
    return amount;
}

bool amount_is_rounded(Amount amount, int digits)
{
    return !amount_agrees(amount, amount_round(amount, digits));
}

Maths *amount_to_maths(Amount amount, Style style)
{
    const double x = shown(amount.part[0], style.digits), y = shown(amount.part[1], style.digits);
    style.digits = MAX(style.digits, TYPED_DIGITS);
    return amount.is_vector ? digits_pair_to_maths(x, y, style) : digits_to_maths(x, style);
}

char *amount_to_text(Amount amount, Style style)
{
    g_autoptr(Maths) maths = amount_to_maths(amount, style);
    return maths_to_text(maths);
}

char *amount_to_calculator(Amount amount, int digits)
{
    const int room = MAX(digits, TYPED_DIGITS);
    g_autofree char *x = digits_to_calculator(shown(amount.part[0], digits), room);
    g_autofree char *y = digits_to_calculator(shown(amount.part[1], digits), room);
    return amount.is_vector ? g_strdup_printf("(%s, %s)", x, y) : g_strdup(x);
}
