/* A fact's cell, and the values that each kind of fact can have. Letters are for the solver. */
#include "problem/stages.h"
#include "scene/limits.h"

#include <glib/gi18n.h>

/* Wide enough for any mass at any speed, and narrow enough that no product overflows. */
#define LEAST_SIZE 1e-70
#define MOST_SIZE 1e70

static bool check_size(double value, GError **error)
{
    return value == 0 || (fabs(value) >= LEAST_SIZE && fabs(value) <= MOST_SIZE) ||
           input_refuse(error, _("The size must be from 10⁻⁷⁰ to 10⁷⁰, in SI units."));
}

static bool check_angle(double value, int most, GError **error)
{
    return (value >= 0 && value <= most) ||
           input_refuse(error, _("This angle must be from 0° to %d°."), most);
}

static bool check_number(double value, QuantityKind kind, GError **error)
{
    switch (kind) {
    case QUANTITY_MASS:
        return limit_check(LIMIT_MASS, value, error);
    case QUANTITY_NORMAL:
        return limit_check(LIMIT_ANGLE, value, error);
    case QUANTITY_RESTITUTION:
        return limit_check(LIMIT_RESTITUTION, value, error);
    case QUANTITY_PARTING_SPEED:
        return limit_check(LIMIT_SPEED, value, error);
    case QUANTITY_DEFLECTION:
    case QUANTITY_ANGLE_BETWEEN:
    case QUANTITY_SWING_ANGLE:
        return check_angle(value, 180, error);
    case QUANTITY_ANGLE_BEFORE:
    case QUANTITY_ANGLE_AFTER:
        return check_angle(value, 90, error);
    case QUANTITY_ENERGY_LOST:
        return check_size(value, error);
    case QUANTITY_ENERGY:
    case QUANTITY_FRICTION:
    case QUANTITY_HEIGHT:
        return value >= 0 ? check_size(value, error)
                          : input_refuse(error, _("This cannot be negative."));
    default:
        return value > 0 ? check_size(value, error)
                         : input_refuse(error, _("This is a size, so it must be more than zero."));
    }
}

static double get_known(const Cell *cell, int part)
{
    const double value = cell_get_value(cell, part);
    return isnan(value) ? 0 : value;
}

static bool check_vector(const Cell *cell, QuantityKind kind, GError **error)
{
    const bool is_polar = cell->form == CELL_POLAR;
    const Vec2 known = vec2(get_known(cell, 0), is_polar ? 0 : get_known(cell, 1));
    if (is_polar && !limit_check(LIMIT_ANGLE, get_known(cell, 1), error)) {
        return false;
    }
    return kind == QUANTITY_VELOCITY ? limit_check_velocity(known, error)
                                     : check_size(known.x, error) && check_size(known.y, error);
}

static bool check(const Cell *cell, QuantityKind kind, GError **error)
{
    const double value = cell_get_value(cell, 0);
    if (cell->is_share && kind != QUANTITY_ENERGY_LOST) {
        return input_refuse(error, _("This energy cannot be given in per cent."));
    }
    if (cell->is_share && value > 1) {
        return input_refuse(error, _("At most 100 %% of the energy can be lost."));
    }
    if (cell->form == CELL_BOUND) {
        return check_size(get_known(cell, 0), error);
    }
    if (fact_get_info(kind)->shape == SHAPE_VECTOR || cell->form == CELL_COMPONENTS) {
        return check_vector(cell, kind, error);
    }
    return isnan(value) || check_number(value, kind, error);
}

Cell *fact_read(const Fact *fact, GError **error)
{
    const FactInfo *info = fact_get_info(fact->id.kind);
    g_autoptr(Cell) cell = cell_read(fact->text, info->measure, info->shape, fact->comma, error);
    return cell != NULL && check(cell, fact->id.kind, error) ? g_steal_pointer(&cell) : NULL;
}
