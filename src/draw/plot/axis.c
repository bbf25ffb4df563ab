#include "draw/plot/axis.h"

#include "formula/digits/digits.h"
#include "formula/typed/number.h"

#include <math.h>

enum { MAX_STEPS = 6 };

void axis_add_tick(Axis *axis, double value, double shown, Style style)
{
    g_return_if_fail(axis->tick_count < MAX_TICKS);
    style.digits = DEFAULT_DIGITS;
    g_autofree char *text = digits_to_text(shown, style);
    Tick *tick = &axis->ticks[axis->tick_count++];
    tick->value = value;
    g_strlcpy(tick->text, text, sizeof tick->text);
}

Axis axis_new(double low, double high, Style style)
{
    Axis axis = {.low = low, .high = high > low ? high : low + fmax(1, fabs(low))};
    const double step = number_round_step((axis.high - low) / MAX_STEPS);
    const double first = ceil(low / step - 1e-9);
    for (int i = 0; i <= MAX_STEPS && first + i <= axis.high / step + 1e-9; i++) {
        axis_add_tick(&axis, (first + i) * step, (first + i) * step, style);
    }
    return axis;
}

double axis_to_share(const Axis *axis, double value)
{
    return (value - axis->low) / (axis->high - axis->low);
}
