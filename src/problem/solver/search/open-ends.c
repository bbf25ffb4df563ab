#include "problem/solver/search/open-ends.h"

void open_ends_find(OpenEnds *ends, const Trail *trail)
{
    const Givens *givens = trail->model->givens;
    ends->rows.count = 0;
    ends->unknown = trail->unknown;
    for (int i = 0; i < (int)trail->model->equations->len; i++) {
        if (trail->standings[i].state == EQUATION_OPEN && !trail_get_equation(trail, i)->is_spare) {
            ends->equations[ends->rows.count] = i;
            ends->rows.list[ends->rows.count++] = trail->standings[i].variables;
        }
    }
    /* The last letter is the first to be written in terms of the others. */
    const Set letters = trail_list_free_letters(trail);
    int rank =
        set_count(letters) > 0 ? rows_get_rank(&ends->rows, ends->unknown) : ends->rows.count;
    for (unsigned order = givens->letter_count; order-- > 0 && rank < ends->rows.count;) {
        for (const GivenLetter *letter = givens->letters;
             letter < givens->letters + givens->letter_count; letter++) {
            const int variable = letter->leaf.variable - 1;
            const Set more = set_join(ends->unknown, set_of(variable));
            if (letter->order == order && set_has(&letters, variable) &&
                rows_get_rank(&ends->rows, more) > rank) {
                ends->unknown = more;
                rank++;
            }
        }
    }
}

/* Adds a row for each thing that it would settle. False if the facts have settled one otherwise. */
static bool add_rows(Rows *rows, const Trail *trail, const Assumable *assumable)
{
    for (int i = 0; i < 2 && assumable->settled[i] != NULL; i++) {
        const Set missing = trail_list_missing(trail, assumable->settled[i]);
        if (set_count(missing) == 0 &&
            !expr_is_zero(trail_evaluate(trail, assumable->settled[i]))) {
            return false;
        }
        rows->list[rows->count++] = missing;
    }
    return true;
}

static int count_freedom(OpenEnds *ends, const Trail *trail, Set sought, const GPtrArray *chosen)
{
    const int count = ends->rows.count;
    for (guint i = 0; i < chosen->len; i++) {
        add_rows(&ends->rows, trail, g_ptr_array_index(chosen, i));
    }
    const int freedom = rows_count_freedom(&ends->rows, ends->unknown, sought);
    ends->rows.count = count;
    return freedom;
}

/* A range rests on whether each stage happens. */
static Set list_tested(const Trail *trail)
{
    Set tested = {0};
    for (int i = 0; i < (int)trail->model->conditions->len && set_count(trail->freed) > 0; i++) {
        const Condition *condition = trail_get_condition(trail, i);
        if (condition->use == USE_MUST &&
            (fault_is_not_closing(condition->fault) || condition->fault == NULL)) {
            tested = set_join(tested, trail_list_missing(trail, condition->expanded));
        }
    }
    return tested;
}

bool open_ends_assume(OpenEnds *ends, const Trail *trail, Set sought, Premises *premises)
{
    const GArray *assumables = trail->model->assumables;
    const int count = ends->rows.count;
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    sought = set_join(sought, list_tested(trail));
    for (AssumptionKind kind = 0; kind < ASSUME_COUNT; kind++) {
        for (guint i = 0;
             i < assumables->len && rows_count_freedom(&ends->rows, ends->unknown, sought) > 0;
             i++) {
            Assumable *assumable = &g_array_index(assumables, Assumable, i);
            const int before = ends->rows.count, rank = rows_get_rank(&ends->rows, ends->unknown);
            if (assumable->kind == kind && add_rows(&ends->rows, trail, assumable) &&
                rows_get_rank(&ends->rows, ends->unknown) > rank) {
                g_ptr_array_add(chosen, assumable);
            } else {
                ends->rows.count = before;
            }
        }
    }
    ends->rows.count = count;
    const int least = count_freedom(ends, trail, sought, chosen);
    for (guint i = chosen->len; i-- > 0;) {
        const Assumable *assumable = g_ptr_array_steal_index(chosen, i);
        if (count_freedom(ends, trail, sought, chosen) > least) {
            g_ptr_array_add(chosen, (void *)assumable);
            premises->assumed[assumable->kind] |= 1U << assumable->index;
        }
    }
    return chosen->len > 0;
}

bool open_ends_free_letter(const OpenEnds *ends, Trail *trail)
{
    const Givens *givens = trail->model->givens;
    const GivenLetter *last = NULL;
    for (const GivenLetter *letter = givens->letters;
         letter < givens->letters + givens->letter_count; letter++) {
        const int variable = letter->leaf.variable - 1;
        if (set_has(&trail->unknown, variable) && (last == NULL || letter->asked > last->asked) &&
            rows_count_freedom(&ends->rows, ends->unknown, set_of(variable)) > 0) {
            last = letter;
        }
    }
    if (last != NULL) {
        set_remove(&trail->unknown, last->leaf.variable - 1);
        set_add(&trail->freed, last->leaf.variable - 1);
        for (int i = 0; i < ends->rows.count; i++) {
            trail->standings[ends->equations[i]].state = EQUATION_STALE;
        }
    }
    return last != NULL;
}

int open_ends_suggest(OpenEnds *ends, const Trail *trail, Set sought)
{
    const Model *model = trail->model;
    for (guint i = 0; i < model->assumables->len; i++) {
        const Assumable *assumable = &g_array_index(model->assumables, Assumable, i);
        if (assumable->kind == ASSUME_AT_REST) {
            add_rows(&ends->rows, trail, assumable);
        }
    }
    FOR_EACH_IN (variable, set_without(set_common(ends->unknown, model_list(model, AS_UNKNOWN)),
                                       set_join(model->asked, model->hinted))) {
        const Vector *vector = model_find_vector(model, model_get(model, variable)->fact);
        const Set given = vector != NULL ? vector_get_own(vector) : set_of(variable);
        if (model_get(model, variable)->fact.kind != QUANTITY_VELOCITY_CHANGE &&
            rows_count_freedom(&ends->rows, ends->unknown, given) > 0 &&
            rows_count_freedom(&ends->rows, set_without(ends->unknown, given), sought) == 0) {
            return variable;
        }
    }
    return NO_VARIABLE;
}
