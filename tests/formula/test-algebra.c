/* The algebra against plain arithmetic, on seeded expressions. */
#include "formula/algebra/algebra.h"

#include <math.h>

enum { LETTERS = 3, CASES = 150 };

static const double POINT[MOST_VARIABLES] = {1.37, 0.62, 2.91};
static const LetterValue NAMED[LETTERS] = {{"a", 1.37}, {"b", 0.62}, {"c", 2.91}};
static Quantity leaves[LETTERS];

typedef struct {
    const Expr *exact;
    double value;
} Pair;

static Algebra *new_algebra(void)
{
    Algebra *algebra = algebra_new(LETTERS, KEEP_COSINES, 1);
    for (int i = 0; i < LETTERS; i++) {
        algebra_declare(algebra, i, &leaves[i], DOMAIN_POSITIVE);
    }
    return algebra;
}

static Pair draw(Algebra *algebra, GRand *random, int depth)
{
    const int kind = g_rand_int_range(random, 0, depth > 0 ? 7 : 2);
    if (kind < 2) {
        const int which = g_rand_int_range(random, 0, LETTERS);
        return kind == 0 ? (Pair){expr_variable(algebra, which), POINT[which]}
                         : (Pair){expr_integer(algebra, which + 2), which + 2};
    }
    const Pair a = draw(algebra, random, depth - 1), b = draw(algebra, random, depth - 1);
    if (kind == 2 && a.value > 1e-6) {
        return (Pair){expr_root(a.exact, false), sqrt(a.value)};
    }
    if (kind == 3 && fabs(b.value) > 1e-6) {
        return (Pair){expr_divide(a.exact, b.exact), a.value / b.value};
    }
    return kind == 4   ? (Pair){expr_multiply(a.exact, b.exact), a.value * b.value}
           : kind == 5 ? (Pair){expr_subtract(a.exact, b.exact), a.value - b.value}
                       : (Pair){expr_add(a.exact, b.exact), a.value + b.value};
}

static void assert_same(double a, double b)
{
    g_assert_cmpfloat_with_epsilon(a, b, 1e-9 * (1 + fabs(b)));
}

static void test_every_form_has_the_same_value(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < CASES; i++) {
        g_autoptr(Algebra) algebra = new_algebra();
        const Pair pair = draw(algebra, random, 3);
        g_autoptr(Formula) written = expr_to_formula(pair.exact);
        assert_same(expr_evaluate(pair.exact, POINT), pair.value);
        assert_same(formula_evaluate_at(written, NAMED, LETTERS), pair.value);
        g_assert_cmpfloat(expr_prove_sign(pair.exact) * pair.value, >=, 0);
        g_assert_true(expr_is_zero(expr_subtract(pair.exact, pair.exact)));
    }
}

static void test_roots_solve_their_equation(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < CASES; i++) {
        g_autoptr(Algebra) algebra = new_algebra();
        const int p = g_rand_int_range(random, -9, 10), q = g_rand_int_range(random, -9, 10);
        const Expr *x = expr_variable(algebra, 0), *roots[MOST_SOLUTIONS];
        const Expr *equation = expr_add(expr_multiply(x, expr_add(x, expr_integer(algebra, p))),
                                        expr_integer(algebra, q));
        const int count = expr_solve(equation, 0, roots);
        g_assert_cmpint(count, ==, (p * p >= 4 * q) + (p * p > 4 * q));
        for (int j = 0; j < count; j++) {
            g_assert_true(expr_is_zero(expr_substitute(equation, 0, roots[j])));
        }
    }
}

static void assert_written(const Expr *value, const char *wanted)
{
    g_autoptr(Formula) formula = expr_to_formula(value);
    g_autoptr(Maths) maths = formula_to_numbers(formula, DEFAULT_STYLE);
    g_autofree char *text = maths_to_text(maths);
    g_assert_cmpstr(text, ==, wanted);
}

static void test_it_writes_as_a_teacher_does(void)
{
    g_autoptr(Algebra) algebra = new_algebra();
    const Expr *a = expr_variable(algebra, 0), *b = expr_variable(algebra, 1);
    const Expr *one = expr_integer(algebra, 1), *six = expr_integer(algebra, 6);
    const Expr *quadratic = expr_multiply(a, expr_subtract(a, six));
    assert_written(expr_divide(expr_add(b, expr_multiply(a, b)), six), "b(1 + a)/6");
    assert_written(expr_add(quadratic, one), "a² − 6a + 1");
    assert_written(expr_divide(expr_root(expr_multiply(six, expr_multiply(a, b)), false), b),
                   "√(6a/b)");
}

/* Each of these would make FLINT abort, or run for long. */
static void test_what_has_no_value_is_null(void)
{
    g_autoptr(Algebra) algebra = new_algebra();
    const Expr *a = expr_variable(algebra, 0), *zero = expr_subtract(a, a);
    g_assert_null(expr_divide(a, zero));
    g_assert_null(expr_power(zero, -1));
    g_assert_null(expr_root(expr_negate(a), false));
    g_assert_null(expr_add(a, NULL));
    g_assert_false(algebra_is_exhausted(algebra));
    g_assert_null(expr_power(expr_add(a, expr_variable(algebra, 1)), 999));
    g_assert_true(algebra_is_exhausted(algebra));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; i < LETTERS; i++) {
        leaves[i] = (Quantity){.symbol = maths_leaf(MATHS_VARIABLE, NAMED[i].name),
                               .unknown = true,
                               .variable = i + 1};
        g_strlcpy(leaves[i].letter, NAMED[i].name, LETTER_SIZE);
    }
    g_test_add_func("/algebra/same-value", test_every_form_has_the_same_value);
    g_test_add_func("/algebra/roots", test_roots_solve_their_equation);
    g_test_add_func("/algebra/writing", test_it_writes_as_a_teacher_does);
    g_test_add_func("/algebra/no-value", test_what_has_no_value_is_null);
    return g_test_run();
}
