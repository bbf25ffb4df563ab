/* The first step: the axes, what is given, and what is assumed. */
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/writing/writer.h"
#include "problem/stages.h"

#include "formula/digits/digits.h"

#include <glib/gi18n.h>

static const char *get_title(const Model *model)
{
    const Vec2 positive = model_get_positive(model);
    if (!model->premises.on_a_line) {
        return _("What is given");
    }
    return positive.y == 0   ? _("Take right as positive")
           : positive.x == 0 ? _("Take up as positive")
           : positive.y > 0  ? _("Take up and to the right as positive")
                             : _("Take down and to the right as positive");
}

static char *dup_reason(const Writer *writer)
{
    const Vec2 positive = model_get_positive(writer->model);
    if (!writer->model->premises.on_a_line) {
        return g_strdup(
            _("A velocity is a vector, with a part in <i>x</i> and a part in <i>y</i>. Angles are "
              "measured anticlockwise from the <i>x</i> axis."));
    }
    if (positive.x == 0 || positive.y == 0) {
        return g_strdup(
            _("All the motion is along one line, so a sign is enough to give a direction."));
    }
    g_autofree char *angle = digits_to_text(vec2_degrees(positive), writer->style);
    return g_strdup_printf(
        _("All the motion is along one line, at %s° to the <i>x</i> axis, so a sign is "
          "enough to give a direction."),
        angle);
}

/* Whether it is only a number, with its sign or its SI unit. */
static bool is_plain(const Formula *typed)
{
    return typed->kind == FORMULA_CONSTANT || formula_has_variables(typed) ||
           (typed->kind == FORMULA_NEGATION && is_plain(typed->left)) ||
           (typed->kind == FORMULA_UNIT && formula_get_number(typed->right) == 1 &&
            is_plain(typed->left));
}

static void add_value(Maths *statement, Maths *value, bool is_rounded)
{
    g_autofree char *all = maths_to_text(statement), *last = maths_to_text(value);
    if (g_str_has_suffix(all, last) && g_strrstr(all, "=") != NULL) {
        maths_free(value);
        return;
    }
    maths_append(statement, line_relation(is_rounded));
    maths_extend(statement, value);
}

static Maths *new_statement(const Writer *writer, int variable)
{
    const Variable *own = model_get(writer->model, variable);
    Maths *statement = MATHS(MATHS_ROW, maths_copy(own->leaf.symbol));
    g_autoptr(Formula) typed = writer_new_symbols(writer, own->value, false);
    const bool has_sign =
        set_meets(formula_get_variables(own->value), model_list(writer->model, AS_SIGN));
    g_autoptr(Formula) value = formula_has_variables(typed)
                                   ? (own->leaf.is_angle ? formula_in_degrees(typed)
                                                         : writer_put_in(writer, own->value, true))
                                   : writer_new_value(writer, variable, true);
    g_autoptr(Maths) shown = formula_to_numbers(value, writer->style);
    if (has_sign || maths_read_the_same(shown, statement) ||
        set_meets(formula_get_variables(typed), model_list(writer->model, AS_UNKNOWN))) {
        maths_free(statement);
        return NULL;
    }
    const bool is_along_axis =
        typed->kind == FORMULA_ATAN2 && fmod(formula_get_number(typed), 90) == 0;
    if (!is_plain(typed) && !is_along_axis && value->kind == FORMULA_QUANTITY &&
        !amount_has_fraction(value->quantity.amount)) {
        add_value(statement, formula_to_numbers(typed, writer->style), false);
    }
    add_value(statement, writer_dup_maths(writer, value, own->measure),
              formula_is_rounded(value, writer->style.digits));
    return statement;
}

static Maths *new_pair(const Writer *writer, const Vector *vector)
{
    bool is_rounded = false;
    Maths *value = writer_dup_vector(writer, vector, false, &is_rounded);
    Maths *statement = MATHS(MATHS_ROW, model_new_symbol(writer->model, vector->id, vector->members,
                                                         vector->primes, ASPECT_WHOLE));
    add_value(statement, value, is_rounded);
    return statement;
}

static bool is_given(const Model *model, int variable)
{
    return variable != NO_VARIABLE && model_get(model, variable)->nature == AS_GIVEN;
}

/* A scene's velocities that are not one body's own at the start have rows after the bodies'. */
enum { ROW_TOGETHER = MOST_BODIES + 1, ROW_AFTER };

static unsigned get_row(const Model *model, const Variable *own, const Vector *vector)
{
    return model->givens->origin == NULL || vector == NULL ? own->fact.ball
           : own->fact.stage > 0                           ? ROW_AFTER
           : __builtin_popcount(vector->members) > 1       ? ROW_TOGETHER
                                                           : own->fact.ball;
}

/* Lists the givens of a body, or with no body those of a stage. What was assumed is told in words.
 */
static void add_row(Writer *writer, const char *heading, unsigned ball, unsigned stage)
{
    const Model *model = writer->model;
    g_autoptr(Maths) row = maths_branch(MATHS_ROW, NULL, 0);
    FOR_EACH_IN (variable, model_list(model, AS_GIVEN)) {
        const Variable *own = model_get(model, variable);
        const Vector *vector = model_find_vector(model, own->fact);
        const bool is_pair = vector != NULL && own->aspect >= ASPECT_X && own->aspect <= ASPECT_Y &&
                             is_given(model, vector->parts[0][0]) &&
                             is_given(model, vector->parts[0][1]) &&
                             writer_knows(writer, model_get(model, vector->parts[0][0])->value) &&
                             writer_knows(writer, model_get(model, vector->parts[0][1])->value);
        const bool is_idle = variable == model->gravity && !set_has(&writer->shown, variable);
        const bool is_repeat = own->aspect == ASPECT_SIZE && model->premises.on_a_line &&
                               vector != NULL && vector->cell->part[1] != NULL;
        /* A scene's figure shows its normal, and its working says in words that it is elastic. */
        const bool is_shown =
            model->givens->origin != NULL &&
            ((own->fact.kind == QUANTITY_NORMAL && model->premises.on_a_line) ||
             (own->fact.kind == QUANTITY_RESTITUTION && formula_is(own->value, 1)));
        if (is_shown || own->is_its_letter || get_row(model, own, vector) != ball ||
            (ball == 0 && own->fact.stage != stage) ||
            (own->is_assumed && variable != model->gravity) || is_idle || is_repeat ||
            (is_pair && own->aspect == ASPECT_Y)) {
            continue;
        }
        Maths *statement = is_pair ? new_pair(writer, vector) : new_statement(writer, variable);
        if (statement != NULL) {
            line_list_statement(row, statement, writer->style);
        }
    }
    if (maths_child_count(row) > 0) {
        writer_begin_section(writer, heading);
        g_ptr_array_add(writer->section->lines, line_new_bare(g_steal_pointer(&row)));
    }
}

static void add_relations(Writer *writer)
{
    static const char *const SIGNS[] = {"=", "<", "≤", ">", "≥"};
    const GArray *relations = writer->model->givens->relations;
    Maths *row = NULL;
    for (guint i = 0; i < relations->len; i++) {
        const GivenRelation *given = &g_array_index(relations, GivenRelation, i);
        if (i == 0) {
            writer_begin_section(writer, _("Where"));
            row = maths_branch(MATHS_ROW, NULL, 0);
        }
        const bool is_of_angles = formula_has_bare_angle(given->constraint.left) ||
                                  formula_has_bare_angle(given->constraint.right);
        g_autoptr(Formula) left =
            (is_of_angles ? formula_in_degrees : formula_copy)(given->constraint.left);
        g_autoptr(Formula) right =
            (is_of_angles ? formula_in_degrees : formula_copy)(given->constraint.right);
        if (i == 0 || given[-1].entry != given->entry) {
            line_list_statement(row, formula_to_numbers(left, writer->style), writer->style);
        }
        maths_append(row, maths_leaf(MATHS_RELATION, SIGNS[given->constraint.relation]));
        maths_extend(row, formula_to_numbers(right, writer->style));
    }
    if (row != NULL) {
        g_ptr_array_add(writer->section->lines, line_new_bare(row));
    }
}

void writer_add_givens(Writer *writer)
{
    const Model *model = writer->model;
    const Problem *problem = model->givens->problem;

    writer_begin_step(writer, model->givens->origin != NULL ? "before" : "given",
                      model->givens->origin != NULL ? C_("step", "Before") : C_("step", "Given"),
                      get_title(model));
    writer->step->text = dup_reason(writer);
    for (guint i = 0; i < model->equations->len; i++) {
        const Equation *equation = trail_get_equation(writer->trail, (int)i);
        if (formula_count_variable(equation->right, model->gravity + 1) > 0) {
            set_add(&writer->shown, model->gravity);
        }
    }
    for (unsigned body = 0; body < problem->body_count; body++) {
        g_autofree char *name = model_dup_name(model, 1U << body, AS_TITLE);
        add_row(writer, name, body + 1, 0);
    }
    add_row(writer, _("Together, before"), ROW_TOGETHER, 0);
    add_row(writer, _("After"), ROW_AFTER, 0);
    for (unsigned stage = 1; stage <= problem->stage_count; stage++) {
        g_autofree char *heading =
            problem->stage_count > 1 ? problem_dup_stage_heading(problem, stage)
            : model->givens->origin != NULL
                ? g_strdup(_("The impact"))
                : g_strdup(
                      g_dpgettext2(NULL, "step", stage_get_info(problem->stages->kind)->label));
        add_row(writer, heading, 0, stage);
    }
    add_row(writer, C_("fact", "Gravity"), 0, 0);
    for (guint i = 0; i < writer->findings->notes->len; i++) {
        if (i == 0) {
            writer_begin_section(writer, _("Assumed"));
        }
        writer_remark(writer, g_ptr_array_index(writer->findings->notes, i));
    }
    add_relations(writer);
}
