#include "formula/digits/digits.h"
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/writing/writer.h"
#include "working/prose.h"

/* The greatest parts of a fraction or a surd that is worth more than its decimal. */
enum { GREATEST_DENOMINATOR = 99, GREATEST_NUMERATOR = 999, MOST_EXACT_DIGITS = 5 };

static bool has_letter_in_a_direction(const Trail *trail)
{
    for (guint i = 0; i < trail->model->vectors->len; i++) {
        const Vector *vector = g_ptr_array_index(trail->model->vectors, i);
        const int x = vector_find_plain_part(vector, 0), y = vector_find_plain_part(vector, 1);
        if (trail_knows(trail, x) && trail_knows(trail, y)) {
            g_autoptr(Formula) slope = formula_join(
                FORMULA_QUOTIENT, model_new_leaf(trail->model, y), model_new_leaf(trail->model, x));
            if (set_count(expr_get_variables(trail_evaluate(trail, slope))) > 0) {
                return true;
            }
        }
    }
    return false;
}

void writer_init(Writer *writer, const Trail *trail)
{
    const Model *model = trail->model;
    *writer = (Writer){.trail = trail,
                       .model = model,
                       .style = model->style,
                       .unwritten = trail->unknown,
                       .step_topic = TOPIC_COUNT,
                       .section_topic = TOPIC_COUNT};
    writer->in_letters = set_count(trail_list_free_letters(trail)) > 0;
    writer->turns_in_letters = writer->in_letters && has_letter_in_a_direction(trail);
    writer->is_exact = model->givens->is_simple && model->style.fractions;
}

bool writer_knows(const Writer *writer, const Formula *formula)
{
    g_autoptr(Formula) expanded = model_expand(writer->model, formula);
    return !set_meets(formula_get_variables(expanded), writer->unwritten) &&
           set_count(trail_list_missing(writer->trail, formula)) == 0;
}

Formula *formula_new_amount(Amount amount, bool is_angle)
{
    return formula_new_leaf(FORMULA_QUANTITY, (Quantity){.amount = amount, .is_angle = is_angle});
}

bool formula_is_readable(const Formula *formula)
{
    return formula == NULL ||
           ((formula->kind != FORMULA_QUANTITY || formula->quantity.variable > 0) &&
            formula->quantity.amount.part[0].value <= GREATEST_NUMERATOR &&
            formula_is_readable(formula->left) && formula_is_readable(formula->right));
}

Formula *writer_new_expr(const Writer *writer, const Expr *value, bool keeps_surds)
{
    double above = 0, below = 1;
    const bool is_fraction = expr_get_fraction(value, &above, &below);
    if (expr_is_zero(value) || (value != NULL && !expr_is_number(value)) ||
        (writer->in_letters && keeps_surds)) {
        return expr_to_formula(value);
    }
    if (!is_fraction && keeps_surds && writer->is_exact && expr_is_exact(value) &&
        expr_count_terms(value) <= (writer->model->givens->is_whole ? 2 : 1)) {
        g_autoptr(Formula) surd = expr_to_formula(value);
        if (formula_is_readable(surd)) {
            return g_steal_pointer(&surd);
        }
    }
    const Origin *origin = writer->model->givens->origin;
    Amount amount = amount_scalar(expr_evaluate(value, NULL), 0);
    Scalar *number = &amount.part[0];
    number->noise +=
        origin != NULL && !expr_is_exact(value) ? origin->drift * fabs(number->value) : 0;
    if (is_fraction && writer->is_exact) {
        number->typed = digits_round(number->value, MOST_EXACT_DIGITS) == number->value;
        number->denominator =
            !number->typed && below <= GREATEST_DENOMINATOR && fabs(above) <= GREATEST_NUMERATOR
                ? (int)below
                : 0;
    }
    return formula_new_amount(amount, false);
}

static Formula *put_gravity(const Formula *node, const void *unused G_GNUC_UNUSED)
{
    return g_str_equal(node->quantity.letter, GRAVITY_LETTER) ? formula_new_number(DEFAULT_GRAVITY)
                                                              : NULL;
}

Formula *writer_settle_gravity(const Writer *writer, Formula *formula)
{
    if (!writer->model->givens->hides_gravity) {
        return formula;
    }
    g_autoptr(Formula) in_letters = formula;
    return formula_replace(in_letters, put_gravity, NULL);
}

static Formula *add_degrees(const Formula *node, const void *unused)
{
    (void)unused;
    if (node->kind == FORMULA_UNIT ||
        (node->kind >= FORMULA_ATAN2 && node->kind != FORMULA_NEGATION) ||
        (node->kind == FORMULA_PRODUCT && formula_has_variables(node))) {
        return formula_copy(node);
    }
    const bool is_number = node->left == NULL && !node->quantity.unknown;
    return is_number ? formula_new_amount(amount_given(node->quantity.amount), true) : NULL;
}

Formula *formula_in_degrees(const Formula *angle)
{
    return formula_replace(angle, add_degrees, NULL);
}

Formula *writer_new_turn(const Writer *writer, Turn turn, bool keeps_surds)
{
    g_autoptr(Formula) angle = turn_to_formula(turn, writer->trail->point);
    if (formula_has_variables(angle) || (keeps_surds && writer->in_letters)) {
        return formula_in_degrees(angle);
    }
    return formula_new_amount(amount_scalar(formula_get_number(angle), 0), true);
}

static Formula *new_angle(const Writer *writer, int variable, bool keeps_surds)
{
    const Variable *own = model_get(writer->model, variable);
    if (own->nature == AS_GIVEN && !formula_has_variables(own->value)) {
        return formula_new_amount(
            amount_given(amount_scalar(number_tidy(formula_get_number(own->value)), 0)), true);
    }
    g_autoptr(Formula) leaf = model_new_leaf(writer->model, variable);
    g_autoptr(Formula) expanded = model_expand(writer->model, leaf);
    const Set free_letters = trail_list_free_letters(writer->trail);
    if (own->nature != AS_DEFINED &&
        set_count(set_without(formula_get_variables(expanded), free_letters)) == 0) {
        return formula_in_degrees(expanded);
    }
    return writer_new_turn(
        writer, turn_from_formula(writer->trail->algebra, expanded, writer->trail->values),
        keeps_surds);
}

Formula *writer_new_value(const Writer *writer, int variable, bool keeps_surds)
{
    const Variable *own = model_get(writer->model, variable);
    Formula *value =
        own->leaf.is_angle
            ? new_angle(writer, variable, keeps_surds)
            : writer_new_expr(writer, trail_get_value(writer->trail, variable), keeps_surds);
    if (value->kind == FORMULA_QUANTITY && !value->quantity.unknown) {
        const Formula *typed = own->nature != AS_GIVEN                ? NULL
                               : own->value->kind == FORMULA_NEGATION ? own->value->left
                                                                      : own->value;
        Amount *amount = &value->quantity.amount;
        value->quantity.id = own->leaf.id;
        *amount = typed == NULL ? *amount
                  : typed->kind == FORMULA_QUOTIENT && writer->is_exact
                      ? amount_given_fraction(*amount)
                      : amount_given(*amount);
    }
    return value;
}

typedef struct {
    const Writer *writer;
    bool opens_unknowns, keeps_surds;
} Showing;

static Formula *show_symbol(const Formula *node, const void *context)
{
    const Showing *showing = context;
    const Writer *writer = showing->writer;
    if (node->quantity.variable == 0) {
        return NULL;
    }
    const Variable *own = model_get(writer->model, node->quantity.variable - 1);
    if (own->nature == AS_SIGN) {
        return formula_new_number(
            expr_prove_sign(writer->trail->values[node->quantity.variable - 1]) < 0 ? -1 : 1);
    }
    const bool opens = own->value != NULL && !writer_knows(writer, node) &&
                       (showing->opens_unknowns || own->fact.kind == QUANTITY_VELOCITY_CHANGE);
    return opens ? formula_replace(own->value, show_symbol, context) : NULL;
}

Formula *writer_new_symbols(const Writer *writer, const Formula *formula, bool opens_unknowns)
{
    return formula_simplify(
        formula_replace(formula, show_symbol, &(Showing){writer, opens_unknowns, false}));
}

static Formula *show_value(const Formula *node, const void *context);

/* The sine or cosine of an angle that is awkward in degrees is put in as its own value. */
static Formula *show_ratio(const Showing *showing, const Formula *node)
{
    const Writer *writer = showing->writer;
    g_autoptr(Formula) angle = formula_simplify(formula_replace(node->left, show_value, showing));
    const double degrees = number_tidy(formula_get_number(angle));
    const Expr *value = trail_evaluate(writer->trail, node);
    const bool is_plain =
        isnan(degrees) ? !writer->in_letters
                       : digits_round(degrees, DEFAULT_DIGITS) == degrees && !writer->in_letters;
    if (expr_is_zero(value) || (!is_plain && (writer->in_letters || expr_is_exact(value)))) {
        return writer_new_expr(writer, value, showing->keeps_surds);
    }
    return formula_join(node->kind,
                        isnan(degrees) ? g_steal_pointer(&angle)
                                       : formula_new_amount(amount_scalar(degrees, 0), true),
                        NULL);
}

static Formula *show_value(const Formula *node, const void *context)
{
    const Showing *showing = context;
    const Writer *writer = showing->writer;
    const bool is_ratio = node->kind >= FORMULA_SINE && node->kind <= FORMULA_TANGENT;
    if (is_ratio && writer_knows(writer, node)) {
        return show_ratio(showing, node);
    }
    if (is_ratio && node->kind != FORMULA_TANGENT) {
        g_autoptr(Formula) ratio = model_expand(writer->model, node);
        const Expr *value = expr_from_formula(writer->trail->algebra, ratio, NULL);
        g_autoptr(Formula) angle = formula_replace(node->left, show_value, context);
        return expr_count_terms(value) == 1
                   ? expr_to_formula(value)
                   : formula_join(node->kind, formula_in_degrees(angle), NULL);
    }
    if (node->kind == FORMULA_UNIT && !formula_has_variables(node)) {
        return formula_new_amount(
            amount_given(amount_scalar(number_tidy(formula_get_number(node)), 0)), false);
    }
    const int variable = node->quantity.variable - 1;
    const Variable *own = variable >= 0 ? model_get(writer->model, variable) : NULL;
    if (own == NULL || own->nature == AS_SIGN) {
        return own != NULL ? show_symbol(node, context) : NULL;
    }
    return writer_knows(writer, node) ? writer_new_value(writer, variable, showing->keeps_surds)
                                      : formula_replace(own->value, show_value, context);
}

Formula *writer_put_in(const Writer *writer, const Formula *formula, bool keeps_surds)
{
    /* In a short line a zero shows where each number came from, and in a long one it is clutter. */
    enum { MOST_VARIABLES_WITH_ZEROS = 4 };
    g_autoptr(Formula) symbols = writer_new_symbols(writer, formula, false);
    Formula *numbers = formula_replace(symbols, show_value, &(Showing){writer, false, keeps_surds});
    const bool keeps_zeros = !writer->in_letters && writer_knows(writer, symbols) &&
                             set_count(formula_get_variables(symbols)) <= MOST_VARIABLES_WITH_ZEROS;
    return keeps_zeros ? numbers : formula_prune(numbers);
}

static void append_unit(Maths *row, Measure measure)
{
    if (measure != MEASURE_PLAIN && measure != MEASURE_ANGLE) {
        maths_append(row, maths_leaf(MATHS_UNIT, measure_get_unit(measure)));
    }
}

Maths *writer_dup_maths(const Writer *writer, const Formula *value, Measure measure)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    maths_extend(row, formula_to_numbers(value, writer->style));
    if (!formula_has_variables(value) && (!writer->in_letters || !formula_is(value, 0))) {
        append_unit(row, measure);
    }
    return row;
}

bool writer_states_polar(const Writer *writer, const Vector *vector)
{
    const Model *model = writer->model;
    if (vector->cell != NULL &&
        (vector->cell->form == CELL_POLAR || vector->cell->form == CELL_COMPONENTS)) {
        return vector->cell->form == CELL_POLAR && !model->premises.on_a_line;
    }
    bool has_components = false;
    for (guint i = 0; i < model->vectors->len; i++) {
        const Cell *cell = ((const Vector *)g_ptr_array_index(model->vectors, i))->cell;
        has_components |= cell != NULL && cell->form == CELL_COMPONENTS;
    }
    /* An angle in letters, and its speed, are mostly longer than the parts that they come from. */
    return !model->premises.on_a_line &&
           (vector->is_polar || (!has_components && !writer->turns_in_letters));
}

static bool is_in_i_and_j(const Model *model)
{
    for (guint i = 0; i < model->givens->problem->facts->len; i++) {
        if (model->givens->cells[i]->in_i_and_j) {
            return true;
        }
    }
    return false;
}

static Maths *new_in_i_and_j(const Writer *writer, Formula *const parts[2])
{
    Formula *sum = formula_new_number(0);
    for (int axis = 0; axis < 2; axis++) {
        const Quantity unit = {.symbol = maths_leaf(MATHS_VECTOR, axis == 0 ? "i" : "j"),
                               .unknown = true};
        Formula *part = formula_copy(parts[axis]);
        const bool is_negative =
            part->kind == FORMULA_QUANTITY && part->quantity.amount.part[0].value < 0;
        part->quantity.amount.part[0].value = fabs(part->quantity.amount.part[0].value);
        sum = formula_join(
            is_negative ? FORMULA_DIFFERENCE : FORMULA_SUM, sum,
            formula_join(FORMULA_PRODUCT, part, formula_new_leaf(FORMULA_QUANTITY, unit)));
    }
    g_autoptr(Formula) tidy = formula_simplify(sum);
    return MATHS(MATHS_BRACKETS, formula_to_numbers(tidy, writer->style));
}

Maths *writer_dup_vector(const Writer *writer, const Vector *vector, bool is_polar,
                         bool *is_rounded)
{
    const int x = vector_find_plain_part(vector, 0), y = vector_find_plain_part(vector, 1);
    const Measure measure = model_get(writer->model, x)->measure;
    g_autoptr(Formula) across = writer_new_value(writer, x, true);
    g_autoptr(Formula) up = y != NO_VARIABLE ? writer_new_value(writer, y, true) : NULL;
    *is_rounded = formula_is_rounded(across, writer->style.digits) ||
                  formula_is_rounded(up, writer->style.digits);
    if (up == NULL || (formula_is(across, 0) && formula_is(up, 0))) {
        return writer_dup_maths(writer, across, measure);
    }
    if (is_polar && trail_knows(writer->trail, vector->size) &&
        trail_knows(writer->trail, vector->angle)) {
        g_autoptr(Formula) size = writer_new_value(writer, vector->size, true);
        g_autoptr(Formula) angle = writer_new_value(writer, vector->angle, false);
        Maths *row = writer_dup_maths(writer, size, measure);
        maths_append(row, maths_leaf(MATHS_OPERATOR, "∠"));
        maths_extend(row, formula_to_numbers(angle, writer->style));
        *is_rounded = formula_is_rounded(size, writer->style.digits) ||
                      formula_is_rounded(angle, writer->style.digits);
        return row;
    }
    Maths *row = MATHS(MATHS_ROW, is_in_i_and_j(writer->model)
                                      ? new_in_i_and_j(writer, (Formula *[]){across, up})
                                      : digits_join_pair(formula_to_numbers(across, writer->style),
                                                         formula_to_numbers(up, writer->style),
                                                         writer->style));
    if (!formula_has_variables(across) && !formula_has_variables(up)) {
        append_unit(row, measure);
    }
    return row;
}

char *trail_dup_text(const Trail *trail, const Formula *formula, Measure measure)
{
    g_autofree Writer *writer = g_new(Writer, 1);
    writer_init(writer, trail);
    g_autoptr(Formula) value = writer_new_expr(writer, trail_evaluate(trail, formula), true);
    g_autoptr(Maths) maths = writer_dup_maths(writer, value, measure);
    return maths_to_text(maths);
}
