#include "formula/digits/digits.h"
#include "formula/typed/cell.h"

#include <string.h>

typedef struct {
    Measure measure;
    Shape shape;
    const char *texts, *wanted;
} Case;

#define MASS MEASURE_MASS, SHAPE_NUMBER
#define LENGTH MEASURE_LENGTH, SHAPE_NUMBER
#define ENERGY MEASURE_ENERGY, SHAPE_NUMBER
#define PLAIN MEASURE_PLAIN, SHAPE_NUMBER
#define VELOCITY MEASURE_SPEED, SHAPE_VECTOR
#define IMPULSE MEASURE_IMPULSE, SHAPE_VECTOR
#define FORCE MEASURE_FORCE, SHAPE_VECTOR
#define NORMAL MEASURE_ANGLE, SHAPE_DIRECTION

static const LetterValue LETTERS[] = {
    {"m", 3},  {"u", 5},  {"k", 7},    {"e", 0.5},  {"g", 10},   {"h", 20}, {"w", 11}, {"E", 4},
    {"α", 60}, {"θ", 30}, {"μ", 0.25}, {"m_1", 13}, {"v_A", 17}, {"W", 19}, {"p", 2},  {"s", 23}};

/* Its form and its values with LETTERS put in, or the message. */
static char *describe(const char *text, Measure measure, Shape shape)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Cell) cell = cell_read(text, measure, shape, COMMA_IF_CLEAR, &error);
    if (cell == NULL) {
        return g_strdup(error->message);
    }
    GString *out = g_string_new(cell->form == CELL_BOUND ? "bound " : "");
    for (int i = 0; i < (cell->form == CELL_COMPONENTS || cell->form == CELL_POLAR ? 2 : 1); i++) {
        g_string_append(out, i == 0 ? "" : cell->form == CELL_POLAR ? "@" : ",");
        if (cell->part[i] == NULL) {
            g_string_append_c(out, '?');
        } else {
            g_string_append_printf(
                out, "%.6g", formula_evaluate_at(cell->part[i], LETTERS, G_N_ELEMENTS(LETTERS)));
        }
    }
    return g_string_free(out, FALSE);
}

static void run(const Case *cases, size_t count, bool is_whole)
{
    for (size_t i = 0; i < count; i++) {
        g_auto(GStrv) texts = g_strsplit(cases[i].texts, "|", -1);
        for (char **text = texts; *text != NULL; text++) {
            g_autofree char *got = describe(*text, cases[i].measure, cases[i].shape);
            if (is_whole ? !g_str_equal(got, cases[i].wanted) : !strstr(got, cases[i].wanted)) {
                g_test_message("%s: wanted %s, got %s", *text, cases[i].wanted, got);
                g_test_fail();
            }
        }
    }
}

static void test_read(void)
{
    const Case cases[] = {
        {MASS, "31.7 lb - 10 lb - 7 lb|14.7lb|29.4 lb/2|(10 + 4.7) lb|2*7.35 lb", "6.66781"},
        {MASS, "km|k m|k*m|k×m|m k kg|𝑘𝑚", "21"},
        {MASS, "2m|m+m|(k-5)m|2*m|m(e+1.5)", "6"},
        {MASS, "2u|2 u", "3.32108e-27"},
        {MASS, "m1|m_1|m₁|m_{1}", "13"},
        {MASS, "5.97e24|5.97×10²⁴ kg", "5.97e+24"},
        {MASS, "9e+2|30²|30^2|30**2", "900"},
        {MASS, "½m|m/2|(1/2)m|1½|m*2^-1", "1.5"},
        {LENGTH, "2m|2 m|6m/3|5-m|5 - m|200 cm|1 m + 1", "2"},
        {LENGTH, "2h|2*h", "40"},
        {LENGTH, "u^2/(2g)|u²/(2*g)", "1.25"},
        {PLAIN, "2e|4mu|4*mu|4μ|4µ|4\\mu|sin²θ + cos²θ|tan 45°|2sin theta|2 cos(α)|2cos 2θ", "1"},
        {ENERGY, "½mu²|mu^2/2|(1/2)m*u^2", "37.5"},
        {ENERGY, "mgh|150E", "600"},
        {VELOCITY, "2u|2u m/s|+2u|u(9*e+5.5)/5|2usinθ+u|√(u h)", "10"},
        {VELOCITY, "-u/2|-½u|-u cos α|−ucosα", "-2.5"},
        {VELOCITY, "w", "11"},
        {VELOCITY, "W", "19"},
        {VELOCITY, "v_A", "17"},
        {VELOCITY, "at rest|rest|静止|0", "0"},
        {VELOCITY, "s@?", "23@?"},
        {VELOCITY, "u@-α|u@-alpha|u at α below the horizontal|u m/s, α south of east", "5@-60"},
        {VELOCITY, "2u@(θ+90)|2u@θ+90°|2u@(π/2+θ)|2u at θ west of north", "10@120"},
        {VELOCITY, "u north|u up|u m/s n|u N|5 N", "5@90"},
        {VELOCITY, "u@w", "5@11"},
        {VELOCITY, "west|向左", "?@180"},
        {VELOCITY, "235 mph@0", "105.054@0"},
        {VELOCITY, "10@acos(0.6)|10@cos⁻¹(3/5)|10@arctan(4/3)|10 m/s at asin(0.8)", "10@53.1301"},
        {VELOCITY, "4 m/s at 30° to the right of the -y axis|4@60° clockwise from east", "4@-60"},
        {VELOCITY, "4 at 30° from the x axis|4@60° right of the vertical", "4@30"},
        {VELOCITY, "(k, ?)|ki+?j", "7,?"},
        {VELOCITY, "u(3i-4j)|3ui - 4uj|(3i-4j)u|(3u, -4u)|3u, -4u|u(3, -4)", "15,-20"},
        {VELOCITY, "pi + wj|p, w", "2,11"},
        {VELOCITY, "< 0|>0|≤ 0|>= 0 m/s", "bound 0"},
        {IMPULSE, "3mu|3m*u|45 N s|45Ns|45 newton seconds", "45"},
        {FORCE, "2mg|60 N|60N|8\\mu mg", "60"},
        {MEASURE_STIFFNESS, SHAPE_NUMBER, "200 N/m|2 N/cm|0.2 kN m^-1", "200"},
        {NORMAL, "α|alpha|N30E|90-θ|π/3", "60"},
        {NORMAL, "(k, 1)|ki+j", "7,1"},
    };
    run(cases, G_N_ELEMENTS(cases), true);
}

static void test_refused(void)
{
    const Case cases[] = {
        {IMPULSE, "50 newtons|50 N|50N|50 dynes", "force"},
        {VELOCITY, "2kg|2 kg|2 u|u kg m", "not a unit"},
        {LENGTH, "5 m/s|5m/s|5 m / s", "unit of speed"},
        {FORCE, "5 N s", "unit of impulse"},
        {MASS, "2km", "2*km"},
        {MASS, "31.7 - 10 lb", "Give each"},
        {MASS, "2 kg * 3 kg|1/(2 kg)|(2 kg)^2|√(4 kg)", "unit"},
        {MASS, "heavy|2 3|m'|m+", "not a"},
        {MASS, "2*?|?+1", "alone"},
        {VELOCITY, "60° from the vertical|5@60° to the vertical", "30° or 150°"},
        {VELOCITY, "5 m/s at 30° to the horizontal", "30° or −30°"},
        {VELOCITY, "u(9e+2)/7", "9*e+2 or 9*10^+2"},
        {VELOCITY, "mu/(m+1)", "m*u"},
        {VELOCITY, "u/2k|1/2u|√2gh|u/2/3", "brackets"},
        {VELOCITY, "(u+1)^999|((u^4)^4)|u^k|u^1.5", "power"},
        {VELOCITY, "u/0|u/(1-1)|u/(0.1+0.2-0.3)|u/sin 180|0^-1", "zero"},
        {VELOCITY, "1@acos(2)", "cosine"},
        {VELOCITY, "u tan 90", "tangent"},
        {VELOCITY, "3i+4|i*j|1/i", "vector"},
        {VELOCITY, "((((((((((((((((((u))))))))))))))))))", "deep"},
        {VELOCITY, "2x10-3|2*10-3", "power of ten"},
    };
    run(cases, G_N_ELEMENTS(cases), false);
}

static void test_typeset(void)
{
    const char *const cases[][2] = {{"2u@(theta+90)", "2u ∠ (θ + 90)"},
                                    {"36 km h^-1", "36 km h⁻¹"},
                                    {"(m1, ?)", "(m₁, ?)"},
                                    {"5@30", "5 ∠ 30°"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Cell) cell = cell_read(cases[i][0], VELOCITY, COMMA_IF_CLEAR, NULL);
        g_autoptr(Maths) maths = cell_to_maths(cell, DEFAULT_STYLE);
        g_autofree char *text = maths_to_text(maths);
        g_assert_cmpstr(text, ==, cases[i][1]);
    }
}

static void test_how_it_was_typed(void)
{
    g_autoptr(Cell) force = cell_read("+8.00 N", FORCE, COMMA_IF_CLEAR, NULL);
    g_assert_true(force->has_sign && force->is_measured && !force->in_i_and_j);
    g_autoptr(Cell) velocity = cell_read("-i+20j", VELOCITY, COMMA_IF_CLEAR, NULL);
    g_assert_true(!velocity->has_sign && !velocity->is_measured && velocity->in_i_and_j);
    g_autoptr(Cell) energy = cell_read("k%", ENERGY, COMMA_IF_CLEAR, NULL);
    g_assert_true(energy->is_share);
}

static void test_constraints(void)
{
    g_autoptr(GArray) chain = constraints_read("0 < alpha ≤ π/2", COMMA_IF_CLEAR, NULL);
    const Constraint *second = &g_array_index(chain, Constraint, 1);
    g_assert_true(chain->len == 2 && second->relation == RELATION_AT_MOST);
    g_assert_cmpstr(second->left->quantity.letter, ==, "α");
    g_assert_cmpfloat(formula_evaluate_at(second->right, NULL, 0), ==, 90);
    const char *const good[] = {"tan α = 2/3", "e > 4/5", "M = 2m", "m<M", "u > 36 km/h", "mu < 1"};
    const char *const bad[] = {"e", "1 < 2", "e >", "e = ?", "", "e = 1 = "};
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
        g_autoptr(GArray) one = constraints_read(good[i], COMMA_IF_CLEAR, NULL);
        g_assert_cmpuint(one->len, ==, 1);
        g_assert_null(constraints_read(bad[i], COMMA_IF_CLEAR, NULL));
    }
    char name[LETTER_SIZE];
    g_assert_true(letter_read(" theta₂", name, NULL));
    g_assert_cmpstr(name, ==, "θ_2");
    g_assert_false(letter_read("i", name, NULL) || letter_read("uv", name, NULL));
}

/* Any jumble is refused with a message, or is a cell whose calculator notation reads the same. */
static void test_jumbles(void)
{
    const char *const pieces[] = {"1", "20", "0",   ".",     ",",  " ", "-",  "+",   "/", "*",
                                  "(", ")",  "<",   "^",     "e",  "²", "√",  "π",   "?", "@",
                                  "i", "j",  "m",   "u",     "km", "α", "_",  "sin", "°", "½",
                                  "%", "=",  "cos", "north", "mu", "₁", "\\", "\xff"};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 6000; i++) {
        g_autoptr(GString) text = g_string_new(i % 2 == 0 ? "2" : "");
        for (int count = g_rand_int_range(random, 1, 7); count > 0; count--) {
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        }
        g_autoptr(GError) error = NULL;
        g_autoptr(GError) fault = NULL;
        g_autoptr(GArray) constraints = constraints_read(text->str, i % 3, &fault);
        g_assert_true((constraints == NULL) == (fault != NULL));
        g_autoptr(Cell) cell = cell_read(text->str, i % 11, i / 11 % 3, i / 33 % 3, &error);
        g_assert_true(cell != NULL ? error == NULL : g_utf8_validate(error->message, -1, NULL));
        if (cell == NULL) {
            continue;
        }
        maths_free(cell_to_maths(cell, DEFAULT_STYLE));
        const double value = cell->part[0] != NULL ? formula_evaluate_at(cell->part[0], LETTERS,
                                                                         G_N_ELEMENTS(LETTERS))
                                                   : NAN;
        if (isfinite(value)) {
            g_autofree char *keys = formula_to_calculator(cell->part[0], ALL_DIGITS);
            g_autoptr(Cell) again = cell_read(keys, PLAIN, COMMA_SEPARATES, NULL);
            g_assert_true(again == NULL ||
                          fabs(formula_evaluate_at(again->part[0], LETTERS, G_N_ELEMENTS(LETTERS)) -
                               value) <= 1e-12 * fabs(value));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cell/read", test_read);
    g_test_add_func("/cell/refused", test_refused);
    g_test_add_func("/cell/typeset", test_typeset);
    g_test_add_func("/cell/how-it-was-typed", test_how_it_was_typed);
    g_test_add_func("/cell/constraints", test_constraints);
    g_test_add_func("/cell/jumbles", test_jumbles);
    return g_test_run();
}
