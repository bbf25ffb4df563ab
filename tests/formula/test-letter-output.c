/* All that letters bring, in LaTeX, MathML and speech. */
#include "formula/maths/maths-mathml.h"

static void assert_written(Maths *maths, const char *latex, const char *speech)
{
    g_autofree char *written = g_strstrip(maths_to_latex(maths)), *spoken = maths_to_speech(maths);
    g_assert_cmpstr(written, ==, latex);
    g_assert_cmpstr(spoken, ==, speech);
    maths_free(maths);
}

static Maths *raised(MathsKind kind, const char *base, MathsKind raised_kind, const char *text)
{
    return MATHS(MATHS_SCRIPTS, maths_leaf(kind, base), NULL, maths_leaf(raised_kind, text));
}

static void test_every_greek_letter_has_ascii_latex(void)
{
    for (gunichar letter = 0x391; letter <= 0x3c9; letter++) {
        char glyph[8] = {0};
        g_unichar_to_utf8(letter, glyph);
        g_autoptr(Maths) leaf = maths_leaf(MATHS_VARIABLE, glyph);
        g_autofree char *latex = maths_to_latex(leaf);
        const bool is_plain = letter >= 0x3b1 || (letter <= 0x3a9 && letter != 0x3a2);
        g_assert_true(g_str_is_ascii(latex) == is_plain);
    }
}

static void test_signs_and_functions(void)
{
    assert_written(maths_leaf(MATHS_VARIABLE, "α"), "\\alpha", "alpha");
    assert_written(maths_leaf(MATHS_RELATION, "≤"), "\\leq", "is at most");
    assert_written(maths_leaf(MATHS_RELATION, "≥"), "\\geq", "is at least");
    assert_written(raised(MATHS_FUNCTION, "cos", MATHS_NUMBER, "2"), "\\operatorname{cos}^{2}",
                   "cosine squared");
    assert_written(raised(MATHS_FUNCTION, "sin", MATHS_NUMBER, "−1"), "\\operatorname{sin}^{-1}",
                   "inverse sine of");
    assert_written(raised(MATHS_VARIABLE, "v", MATHS_UPRIGHT, "″"), "v^{{\\prime\\prime}}",
                   "v double prime");
}

static void test_primes_are_operators(void)
{
    g_autoptr(Maths) maths = raised(MATHS_VARIABLE, "v", MATHS_UPRIGHT, "‴");
    g_autofree char *mathml = maths_to_mathml(maths, (MathmlOptions){0});
    g_assert_nonnull(strstr(mathml, "‴</mo>"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/letter-output/greek", test_every_greek_letter_has_ascii_latex);
    g_test_add_func("/letter-output/signs", test_signs_and_functions);
    g_test_add_func("/letter-output/primes", test_primes_are_operators);
    return g_test_run();
}
