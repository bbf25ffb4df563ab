#include "problem/solver/writing/writer.h"

#include "formula/digits/digits.h"
#include "problem/stages.h"
#include "working/prose.h"

#include <glib/gi18n.h>

/* Nobody reads more than this of what was not asked for. */
enum { MOST_TERMS_OF_AN_EXTRA = 12 };

static void define_all(Writer *writer, Set variables)
{
    FOR_EACH_IN (variable, variables) {
        writer_define(writer, set_of(variable), model_get(writer->model, variable)->stage);
    }
}

static void add_note(Writer *writer, char *note)
{
    if (writer->section == NULL || g_strcmp0(writer->section->heading, _("Note")) != 0) {
        writer_begin_section(writer, _("Note"));
    }
    writer_remark(writer, note);
    g_ptr_array_add(writer->findings->notes, note);
}

/* A book may ask for the ground's resistance to a pile, which is more than the resultant. */
static void add_support(Writer *writer, const Episode *episode, int force)
{
    const Model *model = writer->model;
    const Vector *before = episode->bodies[0][0], *after = episode->bodies[1][0];
    g_autoptr(Formula) change =
        formula_join(FORMULA_DIFFERENCE, model_new_leaf(model, after->parts[0][0]),
                     model_new_leaf(model, before->parts[0][0]));
    g_autoptr(Formula) support = model_new_leaf(model, force);
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        if (before->members >> body & 1) {
            support = formula_join(FORMULA_SUM, support,
                                   formula_join(FORMULA_PRODUCT,
                                                model_new_leaf(model, model->masses[body]),
                                                model_new_leaf(model, model->gravity)));
        }
    }
    add_note(writer, g_strdup(_("This is the resultant force.")));
    if (set_count(trail_list_missing(writer->trail, support)) == 0 &&
        expr_prove_sign(trail_evaluate(writer->trail, change)) > 0) {
        g_autofree char *total =
            prose_escape(trail_dup_text(writer->trail, support, MEASURE_FORCE));
        add_note(
            writer,
            g_strdup_printf(
                _("What the body lands on must bear its weight as well, and so pushes up with %s."),
                total));
    }
}

static void add_notes(Writer *writer, Set answers)
{
    const Trail *trail = writer->trail;
    const Problem *problem = writer->model->givens->problem;
    for (int test = 0; test < (int)writer->model->conditions->len; test++) {
        const Condition *condition = trail_get_condition(trail, test);
        if (condition->use == USE_SHOULD && condition->fault != NULL &&
            expr_prove_sign(trail->tests[test]) < 0) {
            add_note(writer, problem->stage_count > 1
                                 ? g_strdup_printf(_("Stage %u: %s"), condition->blame.fact.stage,
                                                   _(condition->fault))
                                 : g_strdup(_(condition->fault)));
        }
    }
    const Premises *premises = &writer->model->premises;
    for (unsigned stage = 2;
         stage <= problem->stage_count && premises->on_a_line && premises->line.x == 0; stage++) {
        const int force = writer->model->episodes[stage].facts[QUANTITY_FORCE];
        if (force != NO_VARIABLE && set_meets(answers, model_trace(writer->model, set_of(force))) &&
            problem->stages[stage - 1].body_count == 1) {
            add_support(writer, &writer->model->episodes[stage], force);
        }
    }
    if (set_count(writer->model->asked) == 0 && trail_leaves_motion_open(trail)) {
        add_note(writer, g_strdup(_("The facts do not fix every velocity.")));
    }
    if (trail->misfit > NO_MISFIT) {
        g_autofree char *share =
            digits_to_text(100 * trail->misfit,
                           (Style){.digits = 2, .decimal_comma = writer->style.decimal_comma});
        /* Translators: the second %s is a law, such as "Momentum is conserved". */
        add_note(
            writer,
            g_strdup_printf(
                _("There are more facts than are needed, and they are out by %s %% on “%s”."),
                share,
                _(topic_get(trail_get_equation(trail, trail->misfit_equation)->topic)->title)));
    }
}

static bool is_worth_adding(const Writer *writer, int variable)
{
    const Variable *own = model_get(writer->model, variable);
    g_autoptr(Formula) leaf = model_new_leaf(writer->model, variable);
    if (set_has(&writer->shown, variable) || !trail_knows(writer->trail, variable)) {
        return false;
    }
    return own->leaf.is_angle
               ? !writer->in_letters && !isnan(trail_measure(writer->trail, leaf, NULL))
               : expr_count_terms(trail_evaluate(writer->trail, leaf)) <= MOST_TERMS_OF_AN_EXTRA;
}

static void add_more(Writer *writer)
{
    const Model *model = writer->model;
    Set found = {0}, extras = {0};
    for (int variable = 0; variable < (int)model->variables->len; variable++) {
        const Variable *own = model_get(model, variable);
        const bool is_extra =
            own->nature == AS_DEFINED && own->aspect == ASPECT_WHOLE && own->fact.ball == 0;
        if ((is_extra ||
             (own->nature == AS_UNKNOWN && own->fact.kind != QUANTITY_VELOCITY_CHANGE)) &&
            is_worth_adding(writer, variable)) {
            set_add(is_extra ? &extras : &found, variable);
        }
    }
    if (set_count(found) + set_count(extras) > 0) {
        writer_begin_step(writer, "more", C_("step", "More"), _("What else follows"));
        writer_deduce(writer, set_join(found, extras));
        define_all(writer, extras);
    }
}

static void add_check(Writer *writer)
{
    const Model *model = writer->model;
    const size_t count = writer->working->step_count;
    for (int i = 0; i < (int)model->equations->len; i++) {
        const Equation *equation = trail_get_equation(writer->trail, i);
        if (equation->topic < TOPIC_MOMENTUM || equation->topic > TOPIC_EXPLODE ||
            equation->left->left == NULL || !writer_knows(writer, equation->expanded) ||
            expr_count_terms(trail_evaluate(writer->trail, equation->left)) >
                MOST_TERMS_OF_AN_EXTRA) {
            continue;
        }
        if (writer->working->step_count == count) {
            writer_begin_step(writer, "check", C_("step", "Check"), _("Check the total momentum"));
            writer->step->role = ROLE_CHECK;
        }
        g_autofree char *heading =
            problem_dup_stage_heading(model->givens->problem, equation->stage);
        if (writer->section == NULL || !g_str_equal(writer->section->heading, heading)) {
            writer_begin_section(writer, heading);
        }
        const Aspect aspect =
            model_get(model, set_next(set_without(formula_get_variables(equation->right),
                                                  model_list_masses(model)),
                                      0))
                ->aspect;
        for (unsigned after = 0; after < 2; after++) {
            writer_add_sum(
                writer,
                model_new_symbol(model, quantity_id(QUANTITY_MOMENTUM, 0, after), 0, after, aspect),
                after ? equation->right : equation->left, MEASURE_MOMENTUM);
        }
    }
}

static void add_answer(Writer *writer, Set answers, const char *ranges)
{
    Working *working = writer->working;
    if (working->step_count == 1) {
        writer_begin_step(writer, "answer", C_("to a problem", "Answer"),
                          C_("to a problem", "Answer"));
    }
    writer_add_provisos(writer);
    add_notes(writer, answers);
    g_autofree char *values = writer_dup_answer(writer, answers);
    writer->findings->answer =
        values != NULL || ranges != NULL ? prose_dup_joined(values, ranges) : g_strdup("");
    writer_begin_section(writer, C_("to a problem", "Answer"));
    writer->section->remark = g_strdup(writer->findings->answer);
    writer->section->is_answer = true;
    writer->step->role = ROLE_ANSWER;
    writer->step->figure = STEP_RECOMBINE;
    writer->is_past_answer = true;
}

Findings *trail_write(const Search *search, const Trail *trail, const GPtrArray *preferences,
                      Working *working)
{
    const Model *model = trail->model;
    g_autofree Writer *writer = g_new(Writer, 1);
    writer_init(writer, trail);
    writer->search = search;
    writer->working = working;
    writer->findings = findings_new();
    for (const Deduction *deduction = trail->last; deduction != NULL;
         deduction = deduction->earlier) {
        writer->unwritten = set_join(writer->unwritten, deduction->found);
    }

    for (guint i = 0; i < model->assumptions->len + preferences->len; i++) {
        const guint own = model->assumptions->len;
        g_ptr_array_add(writer->findings->notes,
                        g_strdup(i < own ? g_ptr_array_index(model->assumptions, i)
                                         : _(g_ptr_array_index(preferences, i - own))));
    }
    const Set answers = writer_list_answers(writer);
    writer_add_letters(writer);
    writer_add_givens(writer);
    writer_deduce(writer, set_join(answers, writer_list_range_variables(writer)));
    define_all(writer, answers);
    g_autofree char *ranges = writer_add_ranges(writer);
    add_answer(writer, answers, ranges);
    if (model->givens->origin == NULL) {
        working->heading =
            working->heading != NULL ? working->heading : writer_dup_heading(writer, answers);
        add_more(writer);
        add_check(writer);
    }
    writer->unwritten = trail->unknown;
    writer_fill_findings(writer, answers);
    return writer->findings;
}
