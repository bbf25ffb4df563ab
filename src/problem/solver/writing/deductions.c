/* The laws of each block of equations, in the order in which a teacher would take them. */
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/writing/writer.h"

#include <glib/gi18n.h>

static const Equation *get_equation(const Writer *writer, const Deduction *deduction, int place)
{
    return trail_get_equation(writer->trail, deduction->equations[place]);
}

static Set list_named(const Writer *writer, const Deduction *deduction)
{
    Set variables = {0};
    for (int i = 0; i < deduction->count; i++) {
        const Equation *equation = get_equation(writer, deduction, i);
        variables = set_join(variables, set_join(formula_get_variables(equation->left),
                                                 formula_get_variables(equation->right)));
    }
    return variables;
}

static void turn_to(Writer *writer, const Equation *equation)
{
    writer_turn_to(writer, equation->topic, equation->stage);
    if (equation->topic == TOPIC_ELASTIC && writer->model->givens->origin != NULL) {
        writer->section->proof = PROOF_PARTING;
    }
}

/* Where both velocities before are known, the law of restitution is one line; else NULL. */
static Line *add_parting(Writer *writer, const Equation *equation)
{
    if ((equation->topic != TOPIC_RESTITUTION && equation->topic != TOPIC_ELASTIC) ||
        !writer_knows(writer, equation->right)) {
        return NULL;
    }
    g_autoptr(Formula) left = writer_put_in(writer, equation->left, true);
    if (left->kind != FORMULA_DIFFERENCE || left->left->quantity.variable == 0 ||
        left->right->quantity.variable == 0) {
        return NULL;
    }
    turn_to(writer, equation);
    return writer_add_sum(writer, formula_to_numbers(left, writer->style), equation->right,
                          MEASURE_SPEED);
}

static Line *add_with_values(Writer *writer, const Equation *equation)
{
    turn_to(writer, equation);
    writer_add_law(writer, equation->left, NULL, equation->right);
    return writer_add_relation(writer, writer_put_in(writer, equation->left, true), NULL,
                               writer_put_in(writer, equation->right, true));
}

static void begin_solving(Writer *writer, const Deduction *deduction, const int *numbers)
{
    const unsigned stage = writer->step->stage;
    if (writer->model->givens->problem->stage_count > 1 || writer->is_past_answer) {
        writer->section = NULL;
        return;
    }
    const bool sticks = deduction->count == 1 &&
                        get_equation(writer, deduction, 0)->topic == TOPIC_STICK &&
                        model_get(writer->model, deduction->last->variable)->fact.stage > 0;
    writer_begin_step(writer, "solve", C_("step", "Solve"),
                      sticks                  ? _("Divide by the total mass")
                      : deduction->count == 1 ? _("Solve for the unknown")
                      : deduction->count == 2 ? _("Solve the two equations")
                                              : _("Solve the equations together"));
    writer->step->stage = stage;
    writer->step->text =
        g_strdup(sticks && writer->model->premises.on_a_line
                     ? _("The same momentum now belongs to all the mass.")
                 : sticks ? _("As school books do, Carom takes it that a stuck body does not turn.")
                 : deduction->count == 1 ? _("One law is enough for one unknown.")
                 : deduction->count == 2 ? _("Two laws are enough for two unknowns.")
                                         : _("There are as many equations as unknowns."));
    if (writer->model->givens->origin != NULL && numbers != NULL) {

        writer_begin_section(writer, _("From the last steps"));
        writer->section->repeats = true;
        for (int i = 0; i < deduction->count; i++) {
            writer_add_collected(writer, deduction->forms[i])->number = numbers[i];
        }
    }
}

static void write_block(Writer *writer, const Deduction *deduction, Set needed)
{
    int numbers[MOST_IN_BLOCK] = {0};
    for (int i = 0; i < deduction->count; i++) {
        const Equation *equation = get_equation(writer, deduction, i);
        Line *line = add_parting(writer, equation);
        if (line == NULL) {
            add_with_values(writer, equation);
            line = writer_add_collected(writer, deduction->forms[i]);
        }
        line->number = numbers[i] = ++writer->cited;
    }
    begin_solving(writer, deduction, numbers);
    writer_add_moves(writer, deduction, numbers, needed);
}

/* A law with one unknown is turned round in symbols, and then given its numbers. */
static void write_single(Writer *writer, const Deduction *deduction, bool is_law_shown)
{
    const Equation *equation = get_equation(writer, deduction, 0);
    const int variable = deduction->last->variable;
    g_autoptr(Formula) left = writer_new_symbols(writer, equation->left, true);
    g_autoptr(Formula) right = writer_new_symbols(writer, equation->right, true);
    const bool is_alone =
        left->quantity.variable == variable + 1 || right->quantity.variable == variable + 1;
    const bool is_once =
        formula_count_variable(left, variable + 1) + formula_count_variable(right, variable + 1) ==
            1 &&
        set_count(set_common(set_join(formula_get_variables(left), formula_get_variables(right)),
                             writer->trail->unknown)) == 0;
    g_autoptr(Formula) how = NULL;
    if (is_once && (is_alone || !writer->in_letters)) {
        how = formula_rearrange(left, right, variable + 1,
                                expr_prove_sign(writer->trail->values[variable]) < 0);
    }
    if (!is_law_shown) {
        writer_turn_to(writer, equation->topic, equation->stage);
    }
    if (how == NULL) {
        if (!is_law_shown && (equation->topic != TOPIC_RELATION || deduction->earlier != NULL)) {
            add_with_values(writer, equation);
        }
        writer_add_solution(writer, deduction->last, deduction->found,
                            writer->in_letters && is_once);
        return;
    }
    if (!is_alone && !is_law_shown && equation->topic != TOPIC_SPEED) {
        writer_add_law(writer, equation->left, NULL, equation->right);
    }
    g_autoptr(Formula) brief = is_alone ? formula_copy(how) : writer_drop_zeros(writer, how);
    writer_add_found(writer, variable, brief);
}

static void finish(Writer *writer, const Deduction *deduction)
{
    FOR_EACH_IN (variable, set_without(deduction->found, writer->shown)) {
        writer->steps[variable] = writer->step - writer->working->steps;
    }
    writer->shown = set_join(writer->shown, deduction->found);
    writer->unwritten = set_without(writer->unwritten, deduction->found);
}

/* A class sees the law of momentum with its numbers before it sees the result. */
static bool is_held_back(const Writer *writer, const Deduction *deduction)
{
    const TopicId topic = get_equation(writer, deduction, 0)->topic;
    return writer->model->givens->origin != NULL && deduction->count == 1 &&
           topic >= TOPIC_MOMENTUM && topic <= TOPIC_EXPLODE;
}

static void write_held(Writer *writer, GPtrArray *held)
{
    for (guint i = 0; i < held->len; i++) {
        const Deduction *deduction = g_ptr_array_index(held, i);
        if (i == 0) {
            begin_solving(writer, deduction, NULL);
            writer_begin_section(writer, NULL);
        }
        write_single(writer, deduction, true);
        finish(writer, deduction);
    }
    g_ptr_array_set_size(held, 0);
}

static Set list_inputs(const Writer *writer, const Deduction *deduction)
{
    Set inputs = {0};
    for (int i = 0; i < deduction->count; i++) {
        inputs =
            set_join(inputs, formula_get_variables(get_equation(writer, deduction, i)->expanded));
    }
    return set_without(inputs, deduction->found);
}

static unsigned get_stage(const Writer *writer, const Deduction *deduction)
{
    return get_equation(writer, deduction, 0)->stage;
}

/* Of those that need nothing still to come, one of the stage in hand, or else of the earliest. */
static guint choose_next(const Writer *writer, const GPtrArray *waiting)
{
    guint best = 0;
    Set to_come = {0};
    for (guint i = 0; i < waiting->len; i++) {
        const Deduction *deduction = g_ptr_array_index(waiting, i),
                        *rival = g_ptr_array_index(waiting, best);
        const unsigned stage = get_stage(writer, deduction), other = get_stage(writer, rival);
        if (!set_meets(list_inputs(writer, deduction), to_come) && other != writer->step->stage &&
            (stage == writer->step->stage || stage < other)) {
            best = i;
        }
        to_come = set_join(to_come, deduction->found);
    }
    return best;
}

void writer_deduce(Writer *writer, Set variables)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_autoptr(GPtrArray) held = g_ptr_array_new();
    Set needed = model_trace(writer->model, variables);
    for (const Deduction *deduction = writer->trail->last; deduction != NULL;
         deduction = deduction->earlier) {
        if (set_meets(set_without(deduction->found, writer->shown), needed)) {
            needed = set_join(needed, list_inputs(writer, deduction));
            g_ptr_array_insert(waiting, 0, (void *)deduction);
        }
    }
    while (waiting->len > 0) {
        const Deduction *deduction = g_ptr_array_steal_index(waiting, choose_next(writer, waiting));
        if (!is_held_back(writer, deduction)) {
            write_held(writer, held);
        }
        Set named = list_named(writer, deduction);
        for (guint i = 0; i < waiting->len; i++) {
            const Deduction *later = g_ptr_array_index(waiting, i);
            named = get_stage(writer, later) == get_stage(writer, deduction)
                        ? set_join(named, list_named(writer, later))
                        : named;
        }
        writer_define(writer, named, get_stage(writer, deduction));
        if (is_held_back(writer, deduction)) {
            add_with_values(writer, get_equation(writer, deduction, 0));
            g_ptr_array_add(held, (void *)deduction);
            continue;
        }
        if (deduction->count == 1 && deduction->last->earlier == NULL) {
            write_single(writer, deduction, false);
        } else {
            write_block(writer, deduction, needed);
        }
        finish(writer, deduction);
    }
    write_held(writer, held);
}
