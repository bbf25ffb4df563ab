#include "problem/solver/writing/algebra-lines.h"

#include "formula/tree/formula-rewrite.h"

enum { MOST_TERMS = 40, GREATEST_USUAL = 1000 };

typedef struct {
    const Expr *coefficient, *powers;
} Summand;

typedef struct {
    Summand list[MOST_TERMS];
    int count;
} Summands;

static Set list_unknowns(const Writer *writer, const Expr *equation)
{
    Set unknowns = expr_get_variables(equation);
    FOR_EACH_IN (variable, unknowns) {
        if (!set_has(&writer->unwritten, model_get_owner(writer->model, variable))) {
            set_remove(&unknowns, variable);
        }
    }
    return unknowns;
}

/* The highest powers come first, so a term with no unknown is last. */
static void split(const Writer *writer, Summands *terms, Summand term, Set unknowns)
{
    const int variable = set_next(unknowns, 0);
    if (expr_is_zero(term.coefficient) || term.coefficient == NULL) {
        return;
    }
    if (variable == NO_VARIABLE) {
        terms->list[MIN(terms->count, MOST_TERMS - 1)] = term;
        terms->count = MIN(terms->count + 1, MOST_TERMS);
        return;
    }
    set_remove(&unknowns, variable);
    for (int power = expr_get_degree(term.coefficient, variable); power >= 0; power--) {
        const Expr *raised = expr_power(expr_variable(writer->trail->algebra, variable), power);
        split(writer, terms,
              (Summand){expr_get_coefficient(term.coefficient, variable, power),
                        expr_multiply(term.powers, raised)},
              unknowns);
    }
}

static bool is_negative(const Writer *writer, const Expr *coefficient)
{
    g_autoptr(Formula) written = expr_is_number(coefficient) ? NULL : expr_to_formula(coefficient);
    return written != NULL ? written->kind == FORMULA_NEGATION
                           : expr_evaluate(coefficient, writer->trail->point) < 0;
}

static Formula *new_term(const Writer *writer, Summand term)
{
    Formula *size = writer_new_expr(
        writer,
        is_negative(writer, term.coefficient) ? expr_negate(term.coefficient) : term.coefficient,
        true);
    if (expr_is_number(term.powers)) {
        return size;
    }
    if (formula_get_number(size) == 1) {
        formula_free(size);
        return expr_to_formula(term.powers);
    }
    return formula_join(FORMULA_PRODUCT, size, expr_to_formula(term.powers));
}

/* It starts with a positive term, where it has one. */
static Formula *new_sum(const Writer *writer, const Summand *terms, int count)
{
    int first = 0;
    while (first < count && is_negative(writer, terms[first].coefficient)) {
        first++;
    }
    Formula *sum = first < count ? new_term(writer, terms[first]) : NULL;
    for (int i = 0; i < count; i++) {
        if (i != first) {
            Formula *term = new_term(writer, terms[i]);
            sum = sum == NULL
                      ? formula_join(FORMULA_NEGATION, term, NULL)
                      : formula_join(is_negative(writer, terms[i].coefficient) ? FORMULA_DIFFERENCE
                                                                               : FORMULA_SUM,
                                     sum, term);
        }
    }
    return sum != NULL ? sum : formula_new_number(0);
}

static Summands list_terms(const Writer *writer, const Expr *polynomial, Set unknowns)
{
    Summands terms = {0};
    split(writer, &terms, (Summand){polynomial, expr_integer(writer->trail->algebra, 1)}, unknowns);
    return terms;
}

/* What is common to all its terms is cancelled, in letters or where it is large. */
static const Expr *cancel(const Writer *writer, const Expr *equation, Set unknowns)
{
    if (!writer->in_letters) {
        /* Clearing fractions can leave numbers far greater than any that the problem has. */
        const Expr *lead = list_terms(writer, equation, unknowns).list->coefficient;
        const double usual = pow(GREATEST_USUAL * writer->model->givens->greatest, 2);
        return fabs(expr_evaluate(lead, writer->trail->point)) > usual && expr_is_number(lead)
                   ? expr_divide(equation, lead)
                   : equation;
    }
    const Factors factors = expr_factor(equation);
    const Expr *product =
        expr_integer(writer->trail->algebra, expr_prove_sign(factors.number) < 0 ? -1 : 1);
    for (int i = 0; i < factors.count; i++) {
        if (set_meets(expr_get_variables(factors.list[i].base), unknowns)) {
            product =
                expr_multiply(product, expr_power(factors.list[i].base, factors.list[i].power));
        }
    }
    g_autoptr(Formula) written = expr_to_formula(product);
    return (writer->model->givens->is_simple || formula_is_readable(written)) &&
                   expr_is_exact(product)
               ? product
               : expr_multiply(product,
                               expr_is_number(factors.number) && expr_prove_sign(factors.number) < 0
                                   ? expr_negate(factors.number)
                                   : factors.number);
}

void writer_collect(const Writer *writer, const Expr *equation, Formula *sides[2])
{
    const Set unknowns = list_unknowns(writer, equation);
    equation = cancel(writer, equation, unknowns);
    Summands terms = list_terms(writer, equation, unknowns);
    const bool has_number = terms.count > 0 && expr_is_number(terms.list[terms.count - 1].powers);
    const int count = terms.count - has_number;
    const bool is_quadratic = set_count(unknowns) == 1 && count > 1;
    int negative = 0;
    for (int i = 0; i < count; i++) {
        negative += is_negative(writer, terms.list[i].coefficient);
    }
    if (is_quadratic ? is_negative(writer, terms.list->coefficient) : 2 * negative > count) {
        terms = list_terms(writer, expr_negate(equation), unknowns);
    }
    sides[0] = new_sum(writer, terms.list, is_quadratic ? terms.count : count);
    sides[1] = has_number && !is_quadratic
                   ? writer_new_expr(writer, expr_negate(terms.list[count].coefficient), true)
                   : formula_new_number(0);
}

static bool is_whole(const Expr *number)
{
    double above = 0, below = 0;
    return expr_get_fraction(number, &above, &below) && below == 1;
}

Formula *writer_isolate(const Writer *writer, const Expr *equation, int variable)
{
    const Set unknowns = list_unknowns(writer, equation);
    equation = cancel(writer, equation, unknowns);
    const Expr *below = expr_get_coefficient(equation, variable, 1);
    const Expr *above = expr_negate(expr_get_coefficient(equation, variable, 0));
    if (is_negative(writer, below)) {
        below = expr_negate(below);
        above = expr_negate(above);
    }
    const Summands shares = list_terms(writer, expr_divide(above, below), unknowns);
    /* In letters, x = y + u/5 is plainer than (5y + u)/5, but y/5 + u/5 is not. */
    const bool is_plain = shares.count > 1 && is_whole(shares.list->coefficient);
    if (expr_is_number(below) && !expr_is_number(above) && (is_plain || !writer->in_letters)) {
        g_autoptr(Formula) sum = new_sum(writer, shares.list, shares.count);
        if (!formula_is_rounded(sum, writer->style.digits) || !writer->is_exact) {
            return g_steal_pointer(&sum);
        }
    }
    const Summands top = list_terms(writer, above, unknowns),
                   bottom = list_terms(writer, below, unknowns);
    Formula *sum = new_sum(writer, top.list, top.count);
    return expr_is_number(below) && expr_evaluate(below, NULL) == 1
               ? sum
               : formula_join(FORMULA_QUOTIENT, sum, new_sum(writer, bottom.list, bottom.count));
}
