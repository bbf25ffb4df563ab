#include "problem/solver/search/block.h"

enum { MOST_FORMS = 2 * MOST_IN_BLOCK, MOST_WAYS = 64, MOST_MOVES = 400, MOST_SHORT_TERMS = 8 };

typedef struct {
    const Expr *start, *now;
    int number, origin;
    const Expr *reduced; /* `now`, if it has not changed since it was */
} Form;

/* A plain value, which is copied where the way forks. */
typedef struct {
    Form open[MOST_FORMS], waiting[MOST_FORMS]; /* the second are for putting results back into */
    int open_count, waiting_count, made;
    Set unknown, whole_angles; /* an angle is whole until its cosine and sine are taken apart */
    Values values;
    const Move *last;
    bool has_forked;
} System;

typedef struct {
    const Model *model;
    Algebra *algebra;
    Set freed;
    BlockResult result;
    GPtrArray *last_resorts; /* of Move */
    int moves;
} BlockSolver;

static void solve(BlockSolver *solver, System system);

Factors equation_list_factors(const Expr *equation)
{
    Factors factors = expr_factor(equation);
    const int count = factors.count;
    factors.count = 0;
    for (int i = 0; i < count; i++) {
        const Expr *base = factors.list[i].base;
        if (!expr_is_number(base) &&
            expr_prove_sign(expr_power(base, expr_count_terms(base) == 1 ? 2 : 1)) == 0) {
            factors.list[factors.count++] = factors.list[i];
        }
    }
    return factors;
}

static Set get_unknowns(const System *system, const Expr *form)
{
    return set_common(expr_get_variables(form), system->unknown);
}

/* The one unknown of the form, counting a whole angle as one; or NO_VARIABLE. */
static int find_only_unknown(const System *system, Set unknowns)
{
    int first = set_next(unknowns, 0);
    if (first > 0 && set_has(&system->whole_angles, first - 1)) {
        first--;
    }
    if (first != NO_VARIABLE) {
        set_remove(&unknowns, first);
        set_remove(&unknowns, first + set_has(&system->whole_angles, first));
    }
    return set_count(unknowns) == 0 ? first : NO_VARIABLE;
}

static void record(BlockSolver *solver, System *system, Move move)
{
    move.earlier = system->last;
    move.before = move.before != NULL ? move.before : system->values;
    move.after = system->values;
    system->last = algebra_keep(solver->algebra, &move, sizeof move);
}

static void replace(BlockSolver *solver, System *system, Form *form, Move move)
{
    move.equation = form->number;
    move.start = form->now;
    move.made = system->made++;
    const Expr *whole = expr_clear(move.result, system->unknown);
    move.result = expr_tidy(whole);
    *form = (Form){move.result, whole, move.made, form->origin, NULL};
    record(solver, system, move);
}

static void assign(BlockSolver *solver, System *system, int variable, const Expr *value)
{
    const size_t count = solver->model->variables->len;
    const Expr **values = algebra_keep(solver->algebra, system->values, count * sizeof(Expr *));
    for (size_t i = 0; i < count && model_get(solver->model, variable)->nature != AS_UNKNOWN; i++) {
        values[i] = expr_substitute(values[i], variable, value);
    }
    values[variable] = value;
    system->values = values;
    set_remove(&system->unknown, variable);
    for (int i = 0; i < system->open_count + system->waiting_count; i++) {
        Form *form =
            i < system->open_count ? &system->open[i] : &system->waiting[i - system->open_count];
        form->now = expr_substitute(form->now, variable, value);
    }
}

static Choice *find_roots(BlockSolver *solver, const Expr *form, int variable, bool is_angle)
{
    Choice choice = {0};
    const Expr *roots[MOST_SOLUTIONS];
    choice.count = is_angle ? expr_solve_angle(form, variable, choice.roots)
                            : expr_solve(form, variable, roots);
    for (int i = 0; i < choice.count && !is_angle; i++) {
        choice.roots[i].cosine = roots[i];
    }
    solver->result.is_too_hard |= choice.count == CANNOT_SOLVE;
    return algebra_keep(solver->algebra, &choice, sizeof choice);
}

static void take_roots(BlockSolver *solver, const System *system, Form form, int variable,
                       bool is_last_resort)
{
    const bool is_angle = set_has(&system->whole_angles, variable);
    Choice *choice = find_roots(solver, form.now, variable, is_angle);
    for (int i = 0; i < choice->count; i++) {
        System next = *system;
        next.has_forked |= choice->count > 1;
        assign(solver, &next, variable, choice->roots[i].cosine);
        if (is_angle) {
            assign(solver, &next, variable + 1, choice->roots[i].sine);
        }
        record(solver, &next,
               (Move){.kind = MOVE_SOLVE,
                      .variable = variable,
                      .equation = form.number,
                      .start = form.start,
                      .result = form.now,
                      .choice = choice,
                      .chosen = i,
                      .before = system->values});
        if (is_last_resort) {
            g_ptr_array_add(solver->last_resorts, (void *)next.last);
        } else {
            solve(solver, next);
        }
    }
}

static Form take(System *system, int place)
{
    const Form form = system->open[place];
    for (system->open_count--; place < system->open_count; place++) {
        system->open[place] = system->open[place + 1];
    }
    return form;
}

static void try_freed_letters(BlockSolver *solver, System system, int place, const Expr *factor)
{
    const int letter = set_next(set_common(expr_get_variables(factor), solver->freed), 0);
    if (letter != NO_VARIABLE && !model_get(solver->model, letter)->leaf.is_angle &&
        model_get(solver->model, letter)->nature == AS_LETTER) {
        replace(solver, &system, &system.open[place],
                (Move){.kind = MOVE_FACTOR, .result = factor});
        take_roots(solver, &system, system.open[place], letter, true);
    }
}

/* Drops the factors that cannot be zero, and follows each of the others. Returns whether the
 * system is still to be solved as it stands. */
static bool reduce(BlockSolver *solver, System *system, int place)
{
    Form *form = &system->open[place];
    const Expr *whole = expr_clear(form->now, system->unknown);
    /* Tidying the sines and cosines would hide the factors of a long equation. */
    form->now = expr_tidy(whole);
    const Factors factors =
        equation_list_factors(expr_count_terms(form->now) > MOST_SHORT_TERMS ? whole : form->now);
    const Expr *live[MOST_FACTORS], *product = expr_integer(solver->algebra, 1);
    int count = 0;
    for (int i = 0; i < factors.count; i++) {
        if (set_count(get_unknowns(system, factors.list[i].base)) > 0) {
            product = expr_multiply(product, live[count++] = factors.list[i].base);
        } else {
            try_freed_letters(solver, *system, place, factors.list[i].base);
        }
    }
    solver->result.is_too_hard |= factors.number == NULL && algebra_is_exhausted(solver->algebra);
    if (count == 0 && form->now != NULL && (expr_is_zero(form->now) || !system->has_forked)) {
        solver->result.needless = form->origin;
        solver->result.contradicts = !expr_is_zero(form->now);
    }
    if (count > 1 && find_only_unknown(system, get_unknowns(system, product)) == NO_VARIABLE) {
        for (int i = 0; i < count; i++) {
            System next = *system;
            next.has_forked = true;
            replace(solver, &next, &next.open[place],
                    (Move){.kind = MOVE_FACTOR, .result = live[i]});
            solve(solver, next);
        }
        return false;
    }
    /* Its scale is kept where that is all that would change, so that it reads as it was derived. */
    bool is_same = count == 1 || expr_count_terms(form->now) <= MOST_SHORT_TERMS;
    FOR_EACH_IN (variable, expr_get_variables(form->now)) {
        is_same &= expr_get_degree(form->now, variable) == expr_get_degree(product, variable);
    }
    form->reduced = form->now =
        count > 1 && !is_same ? product : expr_shorten(is_same ? form->now : expr_tidy(product));
    return count > 0;
}

static int count_holders(const System *system, int variable)
{
    int count = 0;
    for (int i = 0; i < system->open_count; i++) {
        count += expr_get_degree(system->open[i].now, variable) > 0;
    }
    return count;
}

/* How much longer the other equations would grow. */
static int judge_growth(const System *system, const Expr *form, int variable)
{
    int growth = 0;
    for (const Form *other = system->open; other < system->open + system->open_count; other++) {
        const int degree = other->now != form ? expr_get_degree(other->now, variable) : 0;
        growth += degree > 0
                      ? degree * degree * expr_count_terms(form) + expr_count_terms(other->now)
                      : 0;
    }
    return growth;
}

/* The lowest power comes first, then what needs no division by an unknown that may be zero, then
 * the shortest. A mass or a speed is kept for last, since a factor that it makes positive can be
 * dropped. */
static int judge_pivot(const BlockSolver *solver, const System *system, const Expr *form,
                       int variable)
{
    const int degree = expr_get_degree(form, variable);
    const Expr *lead = expr_get_coefficient(form, variable, degree);
    const Variable *own = model_get(solver->model, variable);
    const bool has_unknown = set_count(get_unknowns(system, lead)) > 0;
    const bool is_one = expr_is_number(lead) && fabs(expr_evaluate(lead, NULL)) == 1;
    const int cost = 300 * (own->leaf.is_angle || own->nature == AS_SINE) + 300 * has_unknown +
                     600 * (has_unknown && expr_prove_sign(lead) == 0) +
                     40 * set_count(get_unknowns(system, form)) + 20 * !is_one +
                     25 * (own->domain == DOMAIN_POSITIVE) +
                     10 * set_has(&solver->model->asked, variable) + expr_count_terms(lead) +
                     (system->open_count > 2 ? 4 * judge_growth(system, form, variable) : 0);
    return degree == 0                           ? G_MAXINT
           : count_holders(system, variable) > 1 ? 100000 * degree + cost
                                                 : cost;
}

static const Expr *take_multiple(Algebra *algebra, const Expr *form, const Expr *by, int variable)
{
    const int degree = expr_get_degree(by, variable);
    for (int own = expr_get_degree(form, variable); own >= degree; own--) {
        const Expr *share = expr_divide(expr_get_coefficient(form, variable, own),
                                        expr_get_coefficient(by, variable, degree));
        const Expr *times =
            expr_multiply(share, expr_power(expr_variable(algebra, variable), own - degree));
        form = expr_clear(expr_subtract(form, expr_multiply(times, by)), (Set){0});
    }
    return form;
}

static void add_circle(BlockSolver *solver, System *system, int variable, int origin)
{
    const int angle = model_get_owner(solver->model, variable);
    if (set_has(&system->whole_angles, angle)) {
        const Expr *circle = expr_integer(solver->algebra, -1);
        for (int i = 0; i < 2; i++) {
            circle = expr_add(circle, expr_power(expr_variable(solver->algebra, angle + i), 2));
        }
        set_remove(&system->whole_angles, angle);
        system->open[system->open_count++] = (Form){circle, circle, CIRCLE, origin, circle};
    }
}

static void eliminate(BlockSolver *solver, System *system)
{
    int best = G_MAXINT, place = 0, variable = 0;
    for (int i = 0; i < system->open_count; i++) {
        FOR_EACH_IN (unknown, get_unknowns(system, system->open[i].now)) {
            const int cost = judge_pivot(solver, system, system->open[i].now, unknown);
            if (cost <= best) {
                best = cost;
                place = i;
                variable = unknown;
            }
        }
    }
    const Form by = system->open[place];
    const Expr *put = NULL;
    add_circle(solver, system, variable, by.origin);
    if (expr_get_degree(by.now, variable) == 1) {
        put = expr_negate(expr_divide(expr_get_coefficient(by.now, variable, 0),
                                      expr_get_coefficient(by.now, variable, 1)));
    }
    for (Form *form = system->open; form < system->open + system->open_count; form++) {
        if (form != &system->open[place] &&
            expr_get_degree(form->now, variable) >= expr_get_degree(by.now, variable)) {
            replace(solver, system, form,
                    (Move){.kind = put != NULL ? MOVE_PUT : MOVE_COMBINE,
                           .variable = variable,
                           .by = by.number,
                           .put = put,
                           .result = put != NULL ? expr_substitute(form->now, variable, put)
                                                 : take_multiple(solver->algebra, form->now, by.now,
                                                                 variable)});
        }
    }
    if (count_holders(system, variable) == 1 &&
        expr_get_degree(system->open[place].now, variable) > 0) {
        system->waiting[system->waiting_count] = take(system, place);
        system->waiting[system->waiting_count++].start = by.now;
    }
}

static void solve(BlockSolver *solver, System system)
{
    while (++solver->moves < MOST_MOVES && solver->result.ends->len < MOST_WAYS) {
        if (system.open_count == 0 && system.waiting_count == 0) {
            g_ptr_array_add(solver->result.ends, (void *)system.last);
            return;
        }
        if (system.open_count == 0) {
            system.open[system.open_count++] = system.waiting[--system.waiting_count];
            system.has_forked = true;
        }
        for (int i = 0; i < system.open_count; i++) {
            if ((system.open[i].now == NULL || system.open[i].now != system.open[i].reduced) &&
                !reduce(solver, &system, i)) {
                return;
            }
        }
        for (int i = 0; i < system.open_count; i++) {
            const int only = find_only_unknown(&system, get_unknowns(&system, system.open[i].now));
            if (only != NO_VARIABLE) {
                const Form form = take(&system, i);
                take_roots(solver, &system, form, only, false);
                return;
            }
        }
        if (system.open_count == 1 && system.waiting_count > 0 && system.last->kind == MOVE_SOLVE) {
            solver->result.needless = system.open->origin;
            return;
        }
        eliminate(solver, &system);
    }
    solver->result.is_too_hard = true;
}

BlockResult block_solve(const Model *model, Algebra *algebra, const Expr *const *forms, int count,
                        Set unknown, Set freed, Values values)
{
    BlockSolver solver = {
        model, algebra, freed, {g_ptr_array_new(), .needless = -1}, g_ptr_array_new(), 0};
    System system = {.open_count = count, .made = count, .unknown = unknown, .values = values};
    for (int i = 0; i < count; i++) {
        system.open[i] = (Form){forms[i], forms[i], i, i, NULL};
    }
    FOR_EACH_IN (variable, unknown) {
        if (model_get(model, variable)->leaf.is_angle) {
            set_add(&system.whole_angles, variable);
            set_add(&system.unknown, variable + 1);
        }
    }
    solve(&solver, system);
    g_ptr_array_extend_and_steal(solver.result.ends, solver.last_resorts);
    return solver.result;
}
