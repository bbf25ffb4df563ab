#include "formula/maths/maths-mathml.h"

#include <string.h>

#define ROW(...) MATHS(MATHS_ROW, __VA_ARGS__)
#define NUMBER(text) maths_leaf(MATHS_NUMBER, text)
#define LETTER(text) maths_leaf(MATHS_VARIABLE, text)

/* Takes over the maths. */
static void assert_holds(Maths *maths, MathmlOptions options, const char *part)
{
    g_autofree char *text = maths_to_mathml(maths, options);
    g_test_message("%s", text);
    g_assert_true(g_str_has_prefix(text, "<math xmlns=\"http://www.w3.org/1998/Math/MathML\""));
    g_assert_nonnull(strstr(text, part));
    maths_free(maths);
}

static void test_elements(void)
{
    const MathmlOptions plain = {0};
    assert_holds(MATHS(MATHS_FRACTION, NUMBER("2,5"), MATHS(MATHS_ROOT, LETTER("m"))), plain,
                 "<mrow><mfrac><mn>2,5</mn><msqrt><mi>m</mi></msqrt></mfrac><mspace");
    assert_holds(MATHS(MATHS_SCRIPTS, maths_leaf(MATHS_VECTOR, "v"), NUMBER("1"), NULL), plain,
                 "<msub><mi mathvariant=\"normal\">𝐯</mi><mn>1</mn></msub>");
    assert_holds(MATHS(MATHS_SCRIPTS, NUMBER("10"), NULL, NUMBER("−3")), plain,
                 "−</mo><mn>3</mn></mrow></msup>");
    assert_holds(MATHS(MATHS_BRACKETS, NUMBER("1")), plain, "stretchy=\"false\">(</mo>");
    assert_holds(MATHS(MATHS_BRACKETS, MATHS(MATHS_FRACTION, NUMBER("1"), NUMBER("3"))), plain,
                 "stretchy=\"true\">(</mo>");
    assert_holds(maths_leaf(MATHS_UPRIGHT, "∥"), plain, "<mtext>∥</mtext>");
    assert_holds(MATHS(MATHS_BARS, NUMBER("1")), plain, "<mo fence=\"true\" form=\"postfix\"");
    assert_holds(ROW(maths_leaf(MATHS_FUNCTION, "cos"), LETTER("θ")), plain, "cos</mi><mspace");
}

static void test_text_stays_text(void)
{
    assert_holds(maths_leaf(MATHS_UPRIGHT, "</math><img onerror=\"a&b\">"), (MathmlOptions){0},
                 "<mtext>&lt;/math&gt;&lt;img onerror=&quot;a&amp;b&quot;&gt;</mtext>");
}

static char *dup_ball_class(QuantityId quantity, const void *prefix)
{
    return g_strdup_printf("%s%u", (const char *)prefix, quantity.ball);
}

static void test_classes(void)
{
    Maths *mass = maths_tag(LETTER("m"), quantity_id(QUANTITY_MASS, 2, false));
    mass->marked = true;
    assert_holds(maths_copy(mass), (MathmlOptions){0}, "<mi>m</mi>");
    assert_holds(mass, (MathmlOptions){.dup_class = dup_ball_class, .data = "ball-"},
                 "<mi class=\"ball-2 marked\">m</mi>");
}

static void test_pieces(void)
{
    assert_holds(ROW(LETTER("x"), maths_leaf(MATHS_RELATION, "<"), NUMBER("1")),
                 (MathmlOptions){.in_pieces = true}, "<mi>x</mi></mrow></math><wbr/><math ");
}

static Maths *random_maths(GRand *random, int depth)
{
    static const char *const texts[] = {"v", "−1", "½", "<", "&amp;", "]]>", "", "甲", "+"};
    const MathsKind kind = g_rand_int_range(random, 0, depth > 0 ? MATHS_BARS + 1 : MATHS_ROW);
    if (kind < MATHS_ROW) {
        Maths *leaf = maths_leaf(kind, texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))]);
        leaf->marked = g_rand_boolean(random);
        return maths_tag(leaf, quantity_id(g_rand_int_range(random, 0, 2), 1, false));
    }
    Maths *branch = MATHS(kind, random_maths(random, depth - 1));
    for (int more = kind == MATHS_FRACTION ? 1 : kind <= MATHS_SCRIPTS ? 2 : 0; more > 0; more--) {
        const bool absent = kind == MATHS_SCRIPTS && g_rand_boolean(random);
        maths_append(branch, absent ? NULL : random_maths(random, depth - 1));
    }
    return branch;
}

/* `counts` holds the number of children so far of each open element. */
static void open_element(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *name,
                         G_GNUC_UNUSED const char **attributes, G_GNUC_UNUSED const char **values,
                         gpointer counts, G_GNUC_UNUSED GError **error)
{
    GArray *array = counts;
    g_array_index(array, int, array->len - 1)++;
    g_array_set_size(array, array->len + 1);
}

static void close_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
                          gpointer counts, G_GNUC_UNUSED GError **error)
{
    GArray *array = counts;
    const int count = g_array_index(array, int, array->len - 1);
    g_array_set_size(array, array->len - 1);
    if (g_strv_contains((const char *[]){"mfrac", "msub", "msup", NULL}, name)) {
        g_assert_cmpint(count, ==, 2);
    } else if (g_str_equal(name, "msubsup")) {
        g_assert_cmpint(count, ==, 3);
    } else if (!g_strv_contains((const char *[]){"math", "mrow", "msqrt", NULL}, name)) {
        g_assert_cmpint(count, ==, 0);
    }
}

static void test_well_formed(void)
{
    static const GMarkupParser parser = {.start_element = open_element,
                                         .end_element = close_element};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 2000; i++) {
        g_autoptr(Maths) maths = random_maths(random, 5);
        g_autofree char *text =
            maths_to_mathml(maths, (MathmlOptions){i % 2 == 0, dup_ball_class, "\"<"});
        g_autoptr(GArray) counts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(int)), 1);
        g_autoptr(GMarkupParseContext) context =
            g_markup_parse_context_new(&parser, 0, counts, NULL);
        g_assert_true(g_markup_parse_context_parse(context, text, -1, NULL));
        g_assert_true(g_markup_parse_context_end_parse(context, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mathml/elements", test_elements);
    g_test_add_func("/mathml/text-stays-text", test_text_stays_text);
    g_test_add_func("/mathml/classes", test_classes);
    g_test_add_func("/mathml/pieces", test_pieces);
    g_test_add_func("/mathml/well-formed", test_well_formed);
    return g_test_run();
}
