/* The algebra of a block of equations, move by move. */
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/writing/algebra-lines.h"
#include "working/prose.h"

#include <glib/gi18n.h>

enum { MOST_NUMBERED = 128 };

/* A block, as it is being written. */
typedef struct {
    Writer *writer;
    const Deduction *deduction;
    GPtrArray *moves;
    Set needed;
    Set isolated; /* the equations that have been solved for a variable in view */

    int numbers[MOST_NUMBERED]; /* by which each equation is cited; negative for one left out */
} Solving;

Line *writer_add_collected(Writer *writer, const Expr *form)
{
    Formula *sides[2];
    writer_collect(writer, form, sides);
    return writer_add_relation(writer, sides[0], NULL, sides[1]);
}

/* An angle in letters is put into later lines by its cosine and sine, so those are stated. */
static void add_angle(Writer *writer, int angle, const Formula *how)
{
    Values values = writer->trail->values;
    writer_add_result(writer, angle, writer->in_letters ? NULL : how);
    if (writer->in_letters && expr_is_number(values[angle]) &&
        !set_has(&writer->model->asked, angle)) {
        Maths *row = maths_branch(MATHS_ROW, NULL, 0);
        for (int i = 0; i < 2; i++) {
            g_autoptr(Formula) ratio = formula_join(i == 0 ? FORMULA_COSINE : FORMULA_SINE,
                                                    model_new_leaf(writer->model, angle), NULL);
            g_autoptr(Formula) value = writer_new_expr(writer, values[angle + i], true);
            Maths *statement = formula_to_numbers(ratio, writer->style);
            maths_append(statement, line_relation(formula_is_rounded(value, writer->style.digits)));
            maths_extend(statement, formula_to_numbers(value, writer->style));
            line_list_statement(row, statement, writer->style);
        }
        g_ptr_array_add(writer->section->lines, line_new_bare(row));
    }
}

void writer_add_found(Writer *writer, int variable, const Formula *how)
{
    (model_get(writer->model, variable)->leaf.is_angle ? add_angle
                                                       : writer_add_result)(writer, variable, how);
}

static void tell_of_other_roots(Writer *writer, const Move *move)
{
    const Choice *choice = move->choice;
    const Variable *own = model_get(writer->model, move->variable);
    for (int i = 0; i < choice->count && own->nature != AS_SINE && !own->leaf.is_angle; i++) {
        const Condition *fault = choice->faults[i];
        const Expr *root = choice->roots[i].cosine;
        if (i == move->chosen || expr_is_zero(expr_add(root, choice->roots[move->chosen].cosine))) {
            continue;
        }
        g_autoptr(Formula) value = writer_new_expr(writer, root, true);
        g_autoptr(Maths) maths = writer_dup_maths(writer, value, own->measure);
        g_autofree char *text = maths_to_prose(maths);
        g_autofree char *sentence =
            g_strdup_printf(choice->kept[i] ? _("The other root, %s, gives another answer.")
                                            : _("The other root, %s, is dropped."),
                            text);
        writer_begin_section(writer, NULL);
        writer_remark(writer, sentence);
        if (!choice->kept[i] && fault != NULL && fault->fault != NULL) {
            writer_remark(writer, _(fault->fault));
        }
        if (!choice->kept[i] && !writer->is_past_answer) {
            g_ptr_array_add(writer->findings->notes, g_strdup(writer->section->remark));
        }
    }
}

/* The formula for the root that was taken, where its equation is a quadratic in numbers. */
static Formula *new_quadratic_root(const Writer *writer, const Move *move)
{
    const int variable = move->variable;
    const Expr *form = move->result, *lead = expr_get_coefficient(form, variable, 2);
    if (writer->in_letters || expr_get_degree(form, variable) != 2 ||
        expr_is_zero(expr_get_coefficient(form, variable, 0))) {
        return NULL;
    }
    form = expr_prove_sign(lead) < 0 ? expr_negate(form) : form;
    const Expr *a = expr_get_coefficient(form, variable, 2),
               *b = expr_get_coefficient(form, variable, 1);
    const Expr *c = expr_get_coefficient(form, variable, 0),
               *root = move->choice->roots[move->chosen].cosine;
    const bool is_greater = expr_prove_sign(expr_add(expr_multiply(expr_add(a, a), root), b)) > 0;
    if (expr_is_zero(b)) {
        Formula *square =
            formula_join(FORMULA_QUOTIENT, writer_new_expr(writer, expr_negate(c), true),
                         writer_new_expr(writer, a, true));
        Formula *size = formula_join(FORMULA_ROOT, square, NULL);
        return is_greater ? size : formula_join(FORMULA_NEGATION, size, NULL);
    }
    const Expr *gap =
        expr_subtract(expr_power(b, 2), expr_multiply(expr_add(a, a), expr_add(c, c)));
    Formula *above =
        formula_join(is_greater ? FORMULA_SUM : FORMULA_DIFFERENCE,
                     writer_new_expr(writer, expr_negate(b), true),
                     formula_join(FORMULA_ROOT, writer_new_expr(writer, gap, true), NULL));
    return formula_join(FORMULA_QUOTIENT, above, writer_new_expr(writer, expr_add(a, a), true));
}

void writer_add_solution(Writer *writer, const Move *move, Set in_block, bool is_shown)
{
    const int variable = move->variable, own = model_get_owner(writer->model, variable);
    const bool is_angle = model_get(writer->model, own)->leaf.is_angle;
    const bool is_linear = !is_angle && expr_get_degree(move->start, variable) == 1;
    const Set unwritten = writer->unwritten;
    writer->unwritten = set_join(unwritten, in_block);
    g_autoptr(Formula) how = is_linear ? writer_isolate(writer, move->start, variable) : NULL;
    writer->unwritten = unwritten;
    if (!is_linear && !is_shown) {
        writer_add_collected(writer, move->result);
    }
    if (!is_linear && !is_angle) {
        how = new_quadratic_root(writer, move);
    }
    if (writer->in_letters && !set_meets(formula_get_variables(how), in_block)) {
        g_clear_pointer(&how, formula_free);
    }
    if (!is_angle || (move->after[own] != NULL && move->after[own + 1] != NULL)) {
        writer_add_found(writer, own, how);
        set_remove(&writer->unwritten, own);
    }
    tell_of_other_roots(writer, move);
}

typedef struct {
    int variable;
    const Formula *value;
} Replacement;

static Formula *replace_variable(const Formula *node, const void *context)
{
    const Replacement *replacement = context;
    return node->quantity.variable == replacement->variable + 1 ? formula_copy(replacement->value)
                                                                : NULL;
}

static int *get_number(Solving *solving, int equation)
{
    return &solving->numbers[equation == CIRCLE ? MOST_NUMBERED - 1
                                                : MIN(equation, MOST_NUMBERED - 2)];
}

static const Move *get_move(const Solving *solving, guint index)
{
    return index < solving->moves->len ? g_ptr_array_index(solving->moves, index) : NULL;
}

/* The next move that works on the equation which this one makes, or with it. */
static const Move *find_use(const Solving *solving, guint index)
{
    const int made = get_move(solving, index)->made;
    for (const Move *move = get_move(solving, ++index); move != NULL;
         move = get_move(solving, ++index)) {
        if (move->equation == made || (move->kind <= MOVE_COMBINE && move->by == made)) {
            return move;
        }
    }
    return NULL;
}

static void begin_move(Solving *solving, const Move *move, bool is_skipped)
{
    const int by = *get_number(solving, move->by), into = *get_number(solving, move->equation);
    g_autofree char *heading =
        move->kind == MOVE_FACTOR            ? g_strdup(_("Take the factor that can be zero"))
        : (is_skipped || into < 0) && by > 0 ? g_strdup_printf(_("From (%d)"), by)
        : by == 0 || into == 0
            ? g_strdup(_("The squares of a cosine and a sine add up to 1"))

            : g_strdup_printf(move->kind == MOVE_PUT ? _("Put (%d) into (%d)")
                                                     : _("Take a multiple of (%d) from (%d)"),
                              by, abs(into));
    writer_begin_section(solving->writer, heading);
}

static void add_put(Solving *solving, const Move *move, bool shows_the_swap)
{
    Writer *writer = solving->writer;
    const Variable *own = model_get(writer->model, move->variable);
    const Expr *unknown = expr_variable(writer->trail->algebra, move->variable);
    g_autoptr(Formula) value = writer_isolate(
        writer, expr_clear(expr_subtract(unknown, move->put), (Set){0}), move->variable);
    /* A difference of two unknowns needs no turning round in view. */
    const bool is_plain = shows_the_swap && value->kind == FORMULA_SUM &&
                          value->left->quantity.variable > 0 &&
                          !formula_has_variables(value->right);
    if (!set_has(&solving->isolated, move->variable) && !is_plain) {
        writer_add_relation(writer, expr_to_formula(unknown), NULL, formula_copy(value));
    }
    set_add(&solving->isolated, move->variable);
    if (shows_the_swap && own->nature != AS_SINE && !own->leaf.is_angle) {
        Formula *sides[2];
        writer_collect(writer, move->start, sides);
        const Replacement replacement = {move->variable, value};
        writer_add_relation(writer, formula_replace(sides[0], replace_variable, &replacement), NULL,
                            sides[1]);
        formula_free(sides[0]);
    }
}

/* Several things that are put into one equation are put in at once. */
static void add_elimination(Solving *solving, guint index)
{
    Writer *writer = solving->writer;
    const Move *move = get_move(solving, index), *use = find_use(solving, index);
    const int into = *get_number(solving, move->equation);
    const bool is_skipped = move->kind == MOVE_PUT && use != NULL && use->kind == MOVE_PUT &&
                            use->equation == move->made;
    const bool ends_here =
        use != NULL && use->kind == MOVE_SOLVE && use == get_move(solving, index + 1);
    if ((!is_skipped && into >= 0) || !set_has(&solving->isolated, move->variable)) {
        begin_move(solving, move, is_skipped);
    }
    const bool shows_the_swap =
        move->kind == MOVE_PUT && ends_here && into > 0 && !writer->in_letters;
    if (move->kind == MOVE_PUT) {
        add_put(solving, move, shows_the_swap);
    }
    if (into < 0 && !is_skipped) {
        g_autofree char *heading = g_strdup_printf(_("Put these into (%d)"), -into);
        writer_begin_section(writer, heading);
    }
    if (is_skipped) {
        *get_number(solving, move->made) = -abs(into);
    } else if (!shows_the_swap || writer->model->givens->origin != NULL) {
        Line *line = writer_add_collected(writer, move->result);
        const bool is_cited = use != NULL && use->kind <= MOVE_COMBINE;
        line->number = *get_number(solving, move->made) = is_cited ? ++writer->cited : 0;
    }
}

/* Of a large block, the last results may be of no use to the answer. */
static bool is_rest_needed(const Solving *solving, guint index)
{
    for (const Move *move = get_move(solving, index); move != NULL;
         move = get_move(solving, ++index)) {
        if (move->kind != MOVE_SOLVE ||
            set_has(&solving->needed, model_get_owner(solving->writer->model, move->variable))) {
            return true;
        }
    }
    return solving->deduction->count == 2;
}

void writer_add_moves(Writer *writer, const Deduction *deduction, const int *numbers, Set needed)
{
    g_autoptr(GPtrArray) moves = g_ptr_array_new();
    Solving solving = {writer, deduction, moves, .needed = needed};
    memcpy(solving.numbers, numbers, deduction->count * sizeof *numbers);
    for (const Move *move = deduction->last; move != NULL; move = move->earlier) {
        g_ptr_array_insert(moves, 0, (void *)move);
    }

    for (guint i = 0; i < moves->len && is_rest_needed(&solving, i); i++) {
        const Move *move = get_move(&solving, i);
        if (move->kind != MOVE_SOLVE) {
            add_elimination(&solving, i);
            continue;
        }
        if (writer->section == NULL || writer->section->remark != NULL) {
            writer_begin_section(writer, i > 0 ? _("Put the result back") : NULL);
        }
        writer_add_solution(writer, move, deduction->found, false);
    }
}
