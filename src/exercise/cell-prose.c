#include "exercise/cell-prose.h"

#include "formula/digits/digits.h"
#include "formula/typed/units.h"
#include "working/prose.h"

#include <glib/gi18n.h>
#include <string.h>

static bool has_unit(const Formula *formula)
{
    return formula != NULL &&
           (formula->kind == FORMULA_UNIT || has_unit(formula->left) || has_unit(formula->right));
}

/* A number from a scene may have all the digits of a double. */
static char *dup_part(const Cell *cell, int part, Measure measure, bool with_unit, Style style)
{
    const Formula *formula = cell->part[part];
    const double value = cell_get_value(cell, part);
    if (formula == NULL) {
        return g_strdup("?");
    }
    const Formula *size = formula->kind == FORMULA_NEGATION ? formula->left : formula;
    g_autoptr(Maths) maths = size->kind == FORMULA_CONSTANT && !digits_look_typed(value)
                                 ? digits_to_maths(value, style)
                                 : formula_to_numbers(formula, style);
    g_autofree char *text = maths_to_prose(maths);
    const bool is_bare = !with_unit || isnan(value) || has_unit(formula) ||
                         measure == MEASURE_PLAIN ||
                         (measure == MEASURE_ANGLE && size->kind != FORMULA_CONSTANT);
    return g_strconcat(text, is_bare || measure == MEASURE_ANGLE ? "" : "\u00a0",
                       is_bare ? "" : measure_get_unit(measure), NULL);
}

char *cell_to_prose(const Cell *cell, Measure measure, Style style)
{
    static const char *const SIGNS[] = {"=", "<lt>", "≤", ">", "≥"};
    const bool is_pair = cell->form == CELL_COMPONENTS, is_polar = cell->form == CELL_POLAR;
    g_autofree char *first = dup_part(cell, 0, measure, !is_pair, style);
    g_autofree char *second =
        dup_part(cell, 1, is_polar ? MEASURE_ANGLE : measure, !is_pair, style);
    if (is_polar) {
        /* Translators: a speed, and an angle. */
        return cell->part[1] == NULL ? g_strdup_printf(_("%s in size"), first)
               : cell->part[0] == NULL
                   ? g_strdup_printf(_("at %s to the x axis"), second)
                   : g_strdup_printf(_("%s at %s to the x axis"), first, second);
    }
    if (is_pair) {
        const bool is_bare = measure == MEASURE_ANGLE || has_unit(cell->part[0]) ||
                             has_unit(cell->part[1]) ||
                             (isnan(cell_get_value(cell, 0)) && isnan(cell_get_value(cell, 1)));
        return g_strdup_printf("(%s%s %s)%s%s", first, style.decimal_comma ? ";" : ",", second,
                               is_bare ? "" : "\u00a0", is_bare ? "" : measure_get_unit(measure));
    }
    return cell->form == CELL_BOUND ? g_strconcat(SIGNS[cell->relation], " ", first, NULL)
                                    : g_steal_pointer(&first);
}

bool cell_part_has_minus(const Formula *formula)
{
    while (formula->kind == FORMULA_PRODUCT || formula->kind == FORMULA_QUOTIENT ||
           formula->kind == FORMULA_UNIT) {
        formula = formula->left;
    }
    return formula->kind == FORMULA_NEGATION ||
           (formula->kind == FORMULA_CONSTANT && formula_evaluate_at(formula, NULL, 0) < 0);
}

char *cell_size_to_prose(const Cell *cell, int part, Measure measure, Style style)
{
    if (cell->form == CELL_COMPONENTS) {
        return cell_to_prose(cell, measure, style);
    }
    g_autofree char *text = dup_part(cell, part, measure, true, style);
    const bool has_minus = cell_part_has_minus(cell->part[part]) && g_str_has_prefix(text, "−");
    return g_strdup(text + (has_minus ? strlen("−") : 0));
}
