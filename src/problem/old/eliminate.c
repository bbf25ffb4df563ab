/* Several equations solved by substitution. One unknown is kept, others are written in terms of it
 * by the laws that are linear in them, and the first law that then has no other unknown is solved.
 */
#include "problem/old/deduce.h"

#include <math.h>

typedef struct {
    Model *model;
    const Values *values;
    GArray *open;  /* of Link: the equations that have unknowns */
    GArray *chain; /* of Link: those rearranged so far */
    int kept;
    VariableSet written; /* in terms of it, and itself */
} Search;

static const Term *in_terms_of_kept(const Search *search, const Term *term, bool with_noise)
{
    for (guint i = 0; i < search->chain->len; i++) {
        const Link *link = &g_array_index(search->chain, Link, i);
        term = term_substitute(search->model->pool, term, link->variable,
                               with_noise ? link->noisy : link->expression);
    }
    return term;
}

static bool collect(const Search *search, const Term *term, Amount coefficients[3])
{
    term = in_terms_of_kept(search, term, true);
    if (term_get_degree(term, search->kept) > 2) {
        return false;
    }
    for (int power = 0; power < 3; power++) {
        coefficients[power] = term_evaluate(
            term_get_coefficient(search->model->pool, term, search->kept, power), search->values);
        Scalar *part = &coefficients[power].part[0];
        part->value = fabs(part->value) <= part->noise ? 0 : part->value;
    }
    return true;
}

static bool extend_by(Search *search, Link link)
{
    const Term *formula = NULL;
    Amount coefficients[3];
    link.variable = variable_set_get_only(link.unknowns & ~search->written);
    if (link.variable == NO_VARIABLE || (link.unknowns & search->written) == 0 ||
        !link_rearrange(search->model->pool, &link, link.variable, search->values, &formula) ||
        !collect(search, formula, coefficients)) {
        return false;
    }
    link.expression = term_polynomial(search->model->pool, coefficients, search->kept, false);
    link.noisy = term_polynomial(search->model->pool, coefficients, search->kept, true);
    search->written |= variable_set(link.variable);
    g_array_append_val(search->chain, link);
    return true;
}

static bool extend(Search *search)
{
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < search->open->len; i++) {
            const Link link = g_array_index(search->open, Link, i);
            if ((pass > 0 || (link.equation->rule->use & USE_SUBSTITUTE)) &&
                extend_by(search, link)) {
                return true;
            }
        }
    }
    return false;
}

/* Makes the highest coefficient positive, and a quadratic's 1. */
static void normalise(Pool *pool, Amount coefficients[3])
{
    const Term *divisor = term_number(pool, coefficients[2], false);
    if (divisor == NULL) {
        const double sign = copysign(1, coefficients[1].part[0].value);
        divisor = term_number(pool, amount_with_fractions(amount_scalar(sign, 0)), false);
    }
    for (int power = 0; power < 3; power++) {
        const Term *term = term_number(pool, coefficients[power], false);
        coefficients[power] = term_evaluate(term_join(pool, FORMULA_QUOTIENT, term, divisor), NULL);
    }
}

/* Keeps only the links that the closing one rests on. */
static bool gather_links(const Search *search, Link closing, Elimination *found)
{
    VariableSet needed = closing.unknowns;
    for (guint i = search->chain->len; i-- > 0;) {
        const Link *link = &g_array_index(search->chain, Link, i);
        needed |= (needed & variable_set(link->variable)) != 0 ? link->unknowns : 0;
    }
    for (guint i = 0; i < search->chain->len; i++) {
        const Link *link = &g_array_index(search->chain, Link, i);
        if ((needed & variable_set(link->variable)) != 0) {
            if (found->count + 1 == MAX_LINKS) {
                return false;
            }
            found->links[found->count++] = *link;
        }
    }
    found->links[found->count++] = closing;
    return true;
}

/* A law that only repeats the others comes to 0 = 0, and one that is proportional to a mass says
 * nothing of that mass. */
static bool close_by(const Search *search, Link link, Elimination *found)
{
    Pool *pool = search->model->pool;
    *found = (Elimination){.variable = search->kept};
    Amount *c = found->coefficients;
    if (!collect(search, link_get_difference(pool, &link), c)) {
        return false;
    }
    const bool is_mass = search->model->quantities[search->kept].id.kind == QUANTITY_MASS;
    const int terms = !amount_is_zero(c[0]) + !amount_is_zero(c[1]) + !amount_is_zero(c[2]);
    if ((amount_is_zero(c[1]) && amount_is_zero(c[2])) || (is_mass && terms == 1)) {
        return false;
    }
    normalise(pool, c);
    found->left = in_terms_of_kept(search, link.left, false);
    found->right = in_terms_of_kept(search, link.right, false);
    return gather_links(search, link, found);
}

static bool search_from(Search *search, int kept, Elimination *found)
{
    VariableSet before = 0;
    search->kept = kept;
    search->written = variable_set(kept);
    g_array_set_size(search->chain, 0);
    do {
        const Equation *last =
            before != 0 ? g_array_index(search->chain, Link, search->chain->len - 1).equation
                        : NULL;
        for (guint i = 0; i < search->open->len; i++) {
            const Link link = g_array_index(search->open, Link, i);
            if ((link.unknowns & ~search->written) == 0 && (link.unknowns & ~before) != 0 &&
                link.equation != last && close_by(search, link, found)) {
                return true;
            }
        }
        before = search->written;
    } while (extend(search));
    return false;
}

/* The lower, the better: few equations, then a linear one, then the unknown that was asked for. A
 * much heavier ball's velocity is solved for, since as a difference it would lose its digits. */
static int rate(Model *model, const Values *values, const Elimination *elimination)
{
    const int variable = elimination->variable;
    const int masses[] = {old_model_find(model, "m1", (Slot){0}),
                          old_model_find(model, "m2", (Slot){0})};
    const guint32 ball = model->names[variable].ball;
    const bool is_light =
        model->bodies == 2 && ball > 0 &&
        ((variable_set(masses[0]) | variable_set(masses[1])) & ~values->known) == 0 &&
        values->of[masses[2 - ball]].part[0].value >
            MUCH_HEAVIER * values->of[masses[ball - 1]].part[0].value;
    const bool is_linear = amount_is_zero(elimination->coefficients[2]);
    return 8 * (int)elimination->count + (is_linear ? 0 : 4) + (is_light && is_linear ? 2 : 0) +
           ((model->marked & variable_set(variable)) == 0);
}

const Elimination *eliminate(Model *model, const Values *values, bool use_all)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Link));
    g_autoptr(GArray) chain = g_array_new(FALSE, FALSE, sizeof(Link));
    for (guint i = 0; i < model->equations->len; i++) {
        const Equation *equation = &g_array_index(model->equations, Equation, i);
        if ((equation->variables & ~values->known) != 0 && equation->form_count == 1 &&
            (use_all || !(equation->rule->use & USE_LAST))) {
            const Link link = link_new(model, equation, 0, values);
            g_array_append_val(open, link);
        }
    }
    Search search = {.model = model, values, open, chain};
    Elimination best = {0}, found;
    for (int variable = 0; variable < model->variable_count; variable++) {
        const QuantityKind kind = model->quantities[variable].id.kind;
        const bool is_basic = kind == QUANTITY_MASS || kind == QUANTITY_VELOCITY ||
                              (kind == QUANTITY_NORMAL_PART && model->names[variable].part != 0);
        if (is_basic && (values->known & variable_set(variable)) == 0 &&
            search_from(&search, variable, &found) &&
            (best.count == 0 || rate(model, values, &found) < rate(model, values, &best))) {
            best = found;
        }
    }
    return best.count > 0 ? pool_keep(model->pool, g_memdup2(&best, sizeof best)) : NULL;
}
