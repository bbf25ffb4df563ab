#include "problem/solver/search/search.h"

#include "problem/solver/search/open-ends.h"

enum { MOST_TRAILS = 300 };

typedef struct {
    Search *search;
    GPtrArray *waiting; /* of Trail */
    int begun;
} Agenda;

void search_end_trail(Search *search, DeadEnd dead_end)
{
    const DeadEnd *old = &search->dead_end;
    if (dead_end.condition != NULL) {
        trail_mark_roots(dead_end.trail, dead_end.condition);
    }
    if (dead_end.kind == DEAD_END_UNDEFINED && algebra_is_exhausted(search->algebra)) {
        dead_end.kind = DEAD_END_TOO_HARD;
    }
    const bool is_further =
        old->kind == DEAD_END_NONE || dead_end.trail->depth > old->trail->depth ||
        (dead_end.trail->depth == old->trail->depth && dead_end.kind > old->kind);
    g_free(is_further ? old->trail : dead_end.trail);
    search->dead_end = is_further ? dead_end : *old;
}

/* Gives the trail new values, and marks the equations that they touch. */
static void learn(Trail *trail, Values values)
{
    Set changed = {0};
    for (int variable = 0; variable < (int)trail->model->variables->len; variable++) {
        if (values[variable] != trail->values[variable]) {
            set_add(&changed, variable);
        }
    }
    for (guint i = 0; i < trail->model->equations->len; i++) {
        Standing *standing = &trail->standings[i];
        const Set variables =
            set_join(formula_get_variables(trail_get_equation(trail, (int)i)->expanded),
                     standing->variables);
        standing->state = standing->state != EQUATION_DONE && set_meets(variables, changed)
                              ? EQUATION_STALE
                              : standing->state;
    }
    for (guint i = 0; i < trail->model->conditions->len; i++) {
        trail->tests[i] =
            set_meets(expr_get_variables(trail->tests[i]), changed) ? NULL : trail->tests[i];
    }
    trail->values = values;
    trail->unknown = set_without(trail->unknown, changed);
    trail->freed = set_without(trail->freed, changed);
}

static void begin(Agenda *agenda, Trail *trail)
{
    if (++agenda->begun > MOST_TRAILS) {
        trail->depth = G_MAXINT;
        g_ptr_array_set_size(agenda->search->trails, 0);
        search_end_trail(agenda->search, (DeadEnd){DEAD_END_TOO_HARD, .trail = trail});
    } else {
        g_ptr_array_add(agenda->waiting, trail);
    }
}

/* Takes the trail over, if there is a sign among the variables. */
static bool fork_on_sign(Agenda *agenda, Trail *trail, Set variables)
{
    const int sign = set_next(set_common(variables, model_list(trail->model, AS_SIGN)), 0);
    for (int value = -1; value <= 1 && sign != NO_VARIABLE; value += 2) {
        Trail *next = value < 0 ? g_memdup2(trail, sizeof *trail) : trail;
        const Expr **values = algebra_keep(trail->algebra, trail->values,
                                           trail->model->variables->len * sizeof(Expr *));
        values[sign] = expr_integer(trail->algebra, value);
        learn(next, values);
        begin(agenda, next);
    }
    return sign != NO_VARIABLE;
}

static bool is_sure_to_fail(const Condition *condition, const Expr *test)
{
    return expr_is_zero(test) ? !condition->may_be_equal : expr_prove_sign(test) < 0;
}

/* Each of these returns false once the trail has ended or forked, and is then no longer the
 * caller's. */
static bool test_conditions(Agenda *agenda, Trail *trail)
{
    Set signs = {0};
    for (int i = 0; i < (int)trail->model->conditions->len; i++) {
        const Condition *condition = trail_get_condition(trail, i);
        const Set missing = trail->tests[i] == NULL ? trail_list_missing(trail, condition->expanded)
                                                    : trail->unknown;
        if (trail->tests[i] != NULL || set_count(missing) > 0) {
            signs = set_meets(missing, trail->unknown) ? signs : set_join(signs, missing);
            continue;
        }
        const Expr *test = trail->tests[i] = trail_evaluate(trail, condition->expanded);
        const bool fails = is_sure_to_fail(condition, test);
        if (condition->use == USE_MUST && (fails || test == NULL)) {
            search_end_trail(agenda->search,
                             (DeadEnd){test == NULL ? DEAD_END_UNDEFINED : DEAD_END_CONDITION,
                                       condition, .trail = trail});
            return false;
        }
    }
    return !fork_on_sign(agenda, trail, signs);
}

static void look_again(Trail *trail, int index)
{
    const Model *model = trail->model;
    Standing *standing = &trail->standings[index];
    const Expr *whole = expr_from_formula(
        trail->algebra, trail_get_equation(trail, index)->expanded, trail->values);
    const Set none = {0};
    *standing = (Standing){EQUATION_OPEN, expr_tidy(expr_clear(whole, none)), none};
    const Factors factors = equation_list_factors(standing->form);
    Set idle = {0};
    for (int i = 0; i < factors.count; i++) {
        Set own = {0};
        FOR_EACH_IN (variable, expr_get_variables(factors.list[i].base)) {
            if (model_get(model, variable)->nature != AS_SIGN) {
                set_add(&own, model_get_owner(model, variable));
            }
        }
        Set *sum = set_meets(own, trail->unknown) ? &standing->variables : &idle;
        *sum = set_join(*sum, own);
    }
    standing->variables = set_count(standing->variables) > 0 ? standing->variables : idle;
}

/* An equation with nothing left to find is a check on the facts. */
static bool check_equations(Agenda *agenda, Trail *trail)
{
    for (int i = 0; i < (int)trail->model->equations->len; i++) {
        Standing *standing = &trail->standings[i];
        const Equation *equation = trail_get_equation(trail, i);
        if (standing->state == EQUATION_STALE) {
            look_again(trail, i);
        }
        if (standing->state == EQUATION_DONE || set_count(standing->variables) > 0) {
            continue;
        }
        if (fork_on_sign(agenda, trail, expr_get_variables(standing->form))) {
            return false;
        }
        const double misfit = expr_is_zero(standing->form) ? 0 : trail_find_misfit(trail, equation);
        const bool is_exact = !expr_is_number(standing->form) && trail->model->givens->is_simple;
        standing->state = EQUATION_DONE;
        if (!(misfit <= trail->misfit)) {
            trail->misfit = misfit;
            trail->misfit_equation = i;
        }
        if (!(misfit <= (is_exact ? NO_MISFIT : LAB_TOLERANCE))) {
            search_end_trail(agenda->search, (DeadEnd){standing->form == NULL ? DEAD_END_UNDEFINED
                                                                              : DEAD_END_MISFIT,
                                                       .equation = equation, .trail = trail});
            return false;
        }
    }
    return true;
}

/* Clearing a fraction or a root can add a solution that the equations themselves do not have. */
static bool is_true_solution(const Trail *trail, const Deduction *deduction)
{
    for (int i = 0; i < deduction->count; i++) {
        const Equation *equation = trail_get_equation(trail, deduction->equations[i]);
        if (set_count(trail_list_missing(trail, equation->expanded)) == 0) {
            const Expr *gap = trail_evaluate(trail, equation->expanded);
            if (gap == NULL ||
                (expr_prove_sign(gap) != 0 && !(trail_find_misfit(trail, equation) <= NO_MISFIT))) {
                return false;
            }
        }
    }
    return true;
}

static bool breaks_a_condition(const Trail *trail)
{
    for (int i = 0; i < (int)trail->model->conditions->len; i++) {
        const Condition *condition = trail_get_condition(trail, i);
        if (condition->use == USE_MUST &&
            set_count(trail_list_missing(trail, condition->expanded)) == 0 &&
            is_sure_to_fail(condition, trail_evaluate(trail, condition->expanded))) {
            return true;
        }
    }
    return false;
}

/* Returns how many ways go on, and whether any is sound. One that fixes a freed letter counts only
 * if no other is sound. */
static int follow_ends(Agenda *agenda, const Trail *trail, Deduction deduction,
                       const BlockResult *result, bool *has_sound_way)
{
    const GPtrArray *ends = result->ends;
    g_autoptr(GPtrArray) ways = g_ptr_array_new();

    for (guint i = 0; i < ends->len; i++) {
        deduction.last = g_ptr_array_index(ends, i);
        const bool fixes_letter = set_has(&trail->freed, deduction.last->variable);
        Trail *next = g_memdup2(trail, sizeof *trail);
        learn(next, deduction.after = deduction.last->after);
        deduction.found = (Set){0};
        for (const Move *move = deduction.last; move != NULL; move = move->earlier) {
            if (move->kind == MOVE_SOLVE) {
                set_add(&deduction.found, model_get_owner(trail->model, move->variable));
            }
        }
        if (fixes_letter ? *has_sound_way : !is_true_solution(next, &deduction)) {
            g_free(next);
            continue;
        }
        for (int j = 0; j < deduction.count && !fixes_letter; j++) {
            next->standings[deduction.equations[j]].state = EQUATION_DONE;
        }
        next->last = algebra_keep(trail->algebra, &deduction, sizeof deduction);
        next->depth++;
        *has_sound_way |= !fixes_letter && (set_count(trail->freed) > 0 || result->needless >= 0) &&
                          !breaks_a_condition(next);
        g_ptr_array_add(ways, next);
    }
    for (guint i = ways->len; i-- > 0;) {
        agenda->begun -= i == 0;
        begin(agenda, g_ptr_array_index(ways, i));
    }
    return (int)ways->len;
}

static bool solve_block(Agenda *agenda, Trail *trail, Deduction deduction, Set unknown)
{
    const Expr **forms = deduction.forms;
    Set variables = {0}, own = {0};
    for (int i = 0; i < deduction.count; i++) {
        forms[i] = trail->standings[deduction.equations[i]].form;
        variables = set_join(variables, expr_get_variables(forms[i]));
        own =
            set_join(own, set_common(trail->standings[deduction.equations[i]].variables, unknown));
    }
    if (fork_on_sign(agenda, trail, variables)) {
        return false;
    }
    const BlockResult result = block_solve(trail->model, trail->algebra, forms, deduction.count,
                                           own, trail->freed, trail->values);
    bool has_sound_way = false;
    const int ways =
        result.is_too_hard ? 0 : follow_ends(agenda, trail, deduction, &result, &has_sound_way);
    const bool is_too_hard =
        ways == 0 && (result.is_too_hard || algebra_is_exhausted(trail->algebra));
    g_ptr_array_unref(result.ends);
    /* A family of solutions may lie beside those that were found. */
    if (is_too_hard ||
        (result.needless >= 0 && (ways == 0 || (!result.contradicts && !has_sound_way)))) {
        trail->standings[deduction.equations[is_too_hard ? deduction.count - 1 : result.needless]]
            .state = is_too_hard          ? EQUATION_TOO_HARD
                     : result.contradicts ? EQUATION_CONTRARY
                                          : EQUATION_NEEDLESS;
        return true;
    }
    if (ways > 0) {
        g_free(trail);
    } else {
        trail->depth++;
        search_end_trail(agenda->search,
                         (DeadEnd){DEAD_END_NO_ROOT,
                                   .equation = trail_get_equation(
                                       trail, deduction.equations[deduction.count - 1]),
                                   .trail = trail});
    }
    return false;
}

/* A spare equation comes after the laws that give a value at once, and before any block. */
static Deduction choose_block(const Trail *trail, const OpenEnds *ends)
{
    Deduction deduction = {.earlier = trail->last, .before = trail->values};
    deduction.count = rows_find_block(&ends->rows, ends->unknown, deduction.equations);
    for (int i = 0; i < deduction.count; i++) {
        deduction.equations[i] = ends->equations[deduction.equations[i]];
    }
    for (int i = 0; i < (int)trail->model->equations->len && deduction.count != 1; i++) {
        const Standing *standing = &trail->standings[i];
        if (standing->state == EQUATION_OPEN &&
            set_count(set_common(standing->variables, ends->unknown)) == 1) {
            deduction.count = 1;
            deduction.equations[0] = i;
        }
    }
    return deduction;
}

static void finish(Agenda *agenda, Trail *trail)
{
    for (int i = 0; i < (int)trail->model->equations->len; i++) {
        const EquationState state = trail->standings[i].state;
        const bool is_wanted =
            set_meets(agenda->search->sought, set_join(trail->unknown, trail->freed));
        if ((state == EQUATION_CONTRARY && trail->model->givens->is_simple) ||
            (state == EQUATION_TOO_HARD && is_wanted)) {
            search_end_trail(
                agenda->search,
                (DeadEnd){state == EQUATION_TOO_HARD ? DEAD_END_TOO_HARD : DEAD_END_NO_ROOT,
                          .equation = trail_get_equation(trail, i), .trail = trail});
            return;
        }
    }
    g_ptr_array_add(agenda->search->trails, trail);
}

static void follow(Agenda *agenda, Trail *trail)
{
    Search *search = agenda->search;
    while (test_conditions(agenda, trail) && check_equations(agenda, trail)) {
        g_autofree OpenEnds *ends = g_new(OpenEnds, 1);

        open_ends_find(ends, trail);
        const Deduction deduction = choose_block(trail, ends);
        if (deduction.count > 0) {
            if (!solve_block(agenda, trail, deduction, ends->unknown)) {
                return;
            }
        } else if (open_ends_assume(ends, trail, search->sought, &search->wanted)) {
            search->wants_more = true;
            finish(agenda, trail);
            return;
        } else if (!open_ends_free_letter(ends, trail)) {
            finish(agenda, trail);
            return;
        }
    }
}

static void choose_sought(Search *search, Set freed)
{
    const Model *model = search->model;
    search->sought = search->required = set_without(model->asked, freed);
    if (set_count(search->sought) == 0) {
        search->required = model->hinted;
        search->sought = set_join(model->hinted, model_list_masses(model));
        for (unsigned stage = 0; stage <= model->givens->problem->stage_count; stage++) {
            for (unsigned body = 0; body < model->givens->problem->body_count; body++) {

                search->sought =
                    set_join(search->sought, vector_get_own(model->velocities[stage][body]));
            }
        }
    }
}

static Algebra *new_algebra(const Model *model)
{
    const Givens *givens = model->givens;
    const bool has_letters =
        set_count(set_without(model_list(model, AS_LETTER), givens_get_asked(givens))) > 0;
    const bool is_simple = givens->is_simple && model->style.fractions;
    Algebra *algebra = algebra_new((int)model->variables->len,
                                   has_letters ? KEEP_COSINES
                                   : is_simple ? KEEP_SURDS
                                               : KEEP_FRACTIONS,
                                   givens->greatest / givens->least);
    for (int variable = 0; variable < (int)model->variables->len; variable++) {
        const Variable *own = model_get(model, variable);
        if (own->nature != AS_SINE) {
            algebra_declare(algebra, variable, &own->leaf, own->domain);
        }
    }
    return algebra;
}

Search *search_new(Model *model, Set freed)
{
    Search *search = g_new(Search, 1);
    *search = (Search){model, new_algebra(model), .trails = g_ptr_array_new_with_free_func(g_free),
                       .wanted = model->premises};
    choose_sought(search, freed);

    Trail *first = g_new0(Trail, 1);
    g_autofree const Expr **nothing = g_new0(const Expr *, model->variables->len);
    first->model = model;
    first->algebra = search->algebra;
    first->values = algebra_keep(search->algebra, nothing, model->variables->len * sizeof(Expr *));
    first->unknown = set_without(
        set_join(model_list(model, AS_UNKNOWN), givens_get_asked(model->givens)), freed);
    first->freed = freed;
    for (int variable = 0; variable < MOST_VARIABLES; variable++) {
        first->point[variable] =
            0.6 + 0.3 * sin(variable); /* any will do, until there are better */
    }
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    const bool fits = !model->is_too_large &&
                      model->equations->len + 2 * model->assumables->len <= MOST_ROWS &&
                      model->conditions->len <= MOST_CONDITIONS;
    Agenda agenda = {search, waiting, fits ? 0 : MOST_TRAILS};
    begin(&agenda, first);
    while (waiting->len > 0) {
        Trail *trail = g_ptr_array_steal_index(waiting, waiting->len - 1);
        if (search->wants_more || agenda.begun > MOST_TRAILS) {
            g_free(trail);
        } else {
            follow(&agenda, trail);
        }
    }
    return search;
}

void search_free(Search *search)
{
    g_ptr_array_unref(search->trails);
    g_free(search->dead_end.trail);
    algebra_free(search->algebra);
    model_free(search->model);
    g_free(search);
}

int search_suggest(const Search *search, const Trail *trail)
{
    g_autofree OpenEnds *ends = g_new(OpenEnds, 1);
    open_ends_find(ends, trail);
    return open_ends_suggest(ends, trail,
                             set_count(search->required) > 0 ? search->required : search->sought);
}
