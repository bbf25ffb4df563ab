#include "problem/old/words.h"

#include "formula/digits/digits.h"

#include <glib/gi18n.h>

static void add_percentage(Line *line, Amount share, Style style)
{
    const double shown = amount_round(amount_as_decimal(share), style.digits).part[0].value;
    const double percentage = number_tidy(100 * shown);
    const bool is_rounded =
        share.part[0].typed && amount_is_rounded(amount_as_decimal(share), style.digits);
    maths_append(line->maths, line_relation(is_rounded));
    maths_append(line->maths, digits_to_maths(percentage, digits_as_typed(percentage, style)));
    maths_append(line->maths, maths_leaf(MATHS_UNIT, "%"));
}

Line *line_for_variable(const Model *model, const Values *values, int variable, const Term *formula)
{
    Quantity subject = model->quantities[variable];
    subject.symbol = maths_copy(subject.symbol);
    subject.amount = values->of[variable];
    g_autoptr(Formula) shown =
        formula != NULL ? term_to_formula(formula, values, model->quantities, model->style) : NULL;
    formula_match_fractions(shown);
    Line *line = line_new(subject, shown, name_get_unit(model->names[variable]), model->style);
    if (model->names[variable].letter == name_read(&(const char *){"f"}, &model->scope).letter) {
        add_percentage(line, subject.amount, model->style);
    }
    return line;
}

Line *line_for_velocity(Model *model, const Values *values, Slot slot)
{
    const int x = old_model_find(model, "v#_^", slot);
    if (model->reading.on_a_line) {
        return line_for_variable(model, values, x, NULL);
    }
    const int y = old_model_find(model, "v#y^", slot);
    Name name = model->names[x];
    name.axis = COMPONENT_NONE;
    const Quantity subject = {
        .id = name_get_id(name),
        .symbol = name_to_symbol(name, &model->scope, model->style.notation),
        .amount = amount_match_parts(
            (Amount){.part = {values->of[x].part[0], values->of[y].part[0]}, .is_vector = true}),
    };
    return line_new(subject, NULL, name_get_unit(name), model->style);
}

static Line *join_sides(Maths *left, bool rounded, Maths *right)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    maths_extend(row, left);
    maths_append(row, line_relation(rounded));
    maths_extend(row, right);
    return line_new_bare(row);
}

Line *line_for_law(const Model *model, const Values *values, const Link *link)
{
    const Style style = model->style;
    g_autoptr(Formula) left = term_to_formula(link->left, values, model->quantities, style);
    g_autoptr(Formula) right = term_to_formula(link->right, values, model->quantities, style);
    return join_sides(formula_to_symbols(left, style), false, formula_to_symbols(right, style));
}

Line *line_for_equation(const Model *model, const Values *values, const Term *left,
                        const Term *right, int digits)
{
    Style style = model->style;
    style.digits = digits;
    g_autoptr(Formula) first = term_to_formula(left, values, model->quantities, style);
    g_autoptr(Formula) second = term_to_formula(right, values, model->quantities, style);
    return join_sides(formula_to_numbers(first, style),
                      formula_is_rounded(first, digits) || formula_is_rounded(second, digits),
                      formula_to_numbers(second, style));
}

const char *words_printf(Model *model, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pool_keep(model->pool, text);
}

const char *words_for_number(Model *model, double value)
{
    return pool_keep(model->pool, digits_to_text(value, model->style));
}

static const char *take_line(Model *model, Line *line)
{
    char *text = maths_to_text(line->maths);
    line_free(line);
    return pool_keep(model->pool, text);
}

const char *words_for_variable(Model *model, const Values *values, int variable)
{
    return take_line(model, line_for_variable(model, values, variable, NULL));
}

const char *words_for_law(Model *model, const Values *values, const Link *link)
{
    return take_line(model, line_for_law(model, values, link));
}

static const char *words_for_body(Model *model, unsigned body)
{
    const char *name = model->facts->names[body];
    return *name != '\0' ? name : words_printf(model, C_("in a sentence", "ball %u"), body + 1);
}

const char *words_for_fact(Model *model, FactId id)
{
    static const char *const phrases[FACT_COUNT] = {
        [FACT_NORMAL] = N_("the direction of the normal"),
        [FACT_RESTITUTION] = N_("the restitution"),
        [FACT_IMPULSE] = N_("the impulse"),
        [FACT_FORCE] = N_("the mean force"),
        [FACT_CONTACT_TIME] = N_("the contact time"),
        [FACT_STOPPING_DISTANCE] = N_("the stopping distance"),
        [FACT_ENERGY_LOST] = N_("the energy lost"),
        [FACT_ENERGY_RELEASED] = N_("the energy released"),
        [FACT_PARTING_SPEED] = N_("the parting speed"),
        [FACT_FALL] = N_("the height fallen"),
        [FACT_RISE] = N_("the height risen"),
        [FACT_GRAVITY] = N_("the acceleration of gravity"),
    };
    if (phrases[id] != NULL) {
        return _(phrases[id]);
    }
    if (id >= FACT_DEFLECTION) {
        return words_printf(model, _("the deflection of %s"),
                            words_for_body(model, id - FACT_DEFLECTION));
    }
    if (id == FACT_AFTER && model_is(model, IF_STICK) && model->bodies > 1) {
        return _("the common velocity");
    }
    if (id == FACT_BEFORE && model_is(model, IF_EXPLODE)) {
        return _("the initial velocity");
    }
    return words_printf(model,
                        id < FACT_BEFORE  ? _("the mass of %s")
                        : id < FACT_AFTER ? _("the initial velocity of %s")
                                          : _("the final velocity of %s"),
                        words_for_body(model, id % MAX_BODIES));
}

const char *words_for_facts(Model *model, const bool chosen[FACT_COUNT], bool any_one)
{
    const char *list = NULL, *last = NULL;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        if (chosen[id]) {
            list = list != NULL ? words_printf(model, C_("list", "%s, %s"), list, last) : last;
            last = words_for_fact(model, id);
        }
    }
    return list == NULL
               ? last
               : words_printf(model, any_one ? C_("list", "%s or %s") : C_("list", "%s and %s"),
                              list, last);
}
