#include "derivation/proofs/proof.h"

#include "steps/methods.h"
#include "working/line.h"

#include <glib/gi18n.h>

typedef struct {
    int number;
    const char *equation, *reason;
} ProofMove;

static const ProofMove MOMENTUM_IS_KEPT[] = {
    {1, "m1 v1* + m2 v2* = m1 v1*' + m2 v2*'",
     N_("The two pushes cancel and no net external force acts, so momentum is kept.")},
    {0},
};

static const ProofMove ENERGY_IS_KEPT[] = {
    {2, "½ m1 v1*² + ½ m2 v2*² = ½ m1 v1*'² + ½ m2 v2*'²",
     N_("The collision is elastic, so kinetic energy is kept too.")},
    {3, "m1 (v1* - [v1*']) = m2 (v2*' - [v2*])", N_("In (1), gather each ball on its own side.")},
    {4, "m1 (v1*² - [v1*'²]) = m2 (v2*'² - [v2*²])", N_("Double (2), and gather it the same way.")},
    {5, "[v1* + v1*'] = [v2* + v2*']",
     N_("Each side of (4) is a difference of squares: divide it by (3). That is allowed, since "
        "(3) is zero only if the balls miss.")},
    {0},
};

static const ProofMove PARTING[] = {
    {6, "vB' - [vA'] = vA - [vB]",
     N_("Put the velocities after on the left, and those before on the right.")},
    {0},
};

static const ProofMove ELASTIC_LAW[] = {
    {6, "m2 v2n' = m1 v1n + m2 v2n - [m1 v1n']", N_("In (1), leave the last term on its own.")},
    {7, "v2n' = v1n + v1n' - [v2n]", N_("Do the same in (5).")},
    {8, "m2 [v1n + v1n' - v2n] = m1 v1n + m2 v2n - m1 v1n'",
     N_("Put (7) into (6). Only one unknown is left.")},
    {9, "[(m1 + m2) v1n'] = (m1 - m2) v1n + 2 m2 v2n", N_("Collect the unknown on the left.")},
    {10, "v1n' = ((m1 - m2) v1n + 2 m2 v2n)/[m1 + m2]", N_("Divide by the total mass.")},
    {11, "v2n' = ([m2 - m1] [v2n] + 2 [m1 v1n])/(m1 + m2)",
     N_("Neither ball is special, so exchange their numbers.")},
    {0},
};

static const ProofMove GENERAL_LAW[] = {
    {2, "v2n' - v1n' = e (v1n - v2n)",
     N_("Energy is not kept. Instead, the balls part at <i>e</i> times their closing speed.")},
    {3, "m2 v2n' = m1 v1n + m2 v2n - [m1 v1n']", N_("In (1), leave the last term on its own.")},
    {4, "v2n' = [v1n'] + e (v1n - v2n)", N_("In (2), leave the first term on its own.")},
    {5, "m2 [v1n' + e (v1n - v2n)] = m1 v1n + m2 v2n - m1 v1n'",
     N_("Put (4) into (3). Only one unknown is left.")},
    {6, "[(m1 + m2) v1n'] = (m1 - e m2) v1n + (1 + e) m2 v2n",
     N_("Collect the unknown on the left.")},
    {7, "v1n' = ((m1 - e m2) v1n + (1 + e) m2 v2n)/[m1 + m2]", N_("Divide by the total mass.")},
    {8, "v2n' = ([m2 - e m1] [v2n] + (1 + e) [m1 v1n])/(m1 + m2)",
     N_("Neither ball is special, so exchange their numbers.")},
    {0},
};

static const ProofMove PROJECTION[] = {
    {1, "v1 = v1∥ + v1⊥", N_("The velocity is the sum of its two parts.")},
    {2, "v1⊥ · b = 0", N_("The part across the line is at right angles to <b>b</b>.")},
    {3, "v1 · [b] = v1∥ · [b]", N_("Dot (1) with <b>b</b>. By (2), the last term drops out.")},
    {4, "v1∥Y = k v1∥X", N_("The part along the line has the slope of the line.")},
    {5, "v1X + k v1Y = v1∥X + [k² v1∥X]", N_("Write (3) out in components, and put (4) into it.")},
    {6, "v1X + k v1Y = v1∥X [1 + k²]", N_("Take out the common factor.")},
    {7, "v1∥X = (v1X + k v1Y)/[1 + k²]", N_("Divide. The other component then comes from (4).")},
    {0},
};

static const ProofMove OTHER_COMPONENT[] = {
    {8, "v1∥Y = (v1X + k v1Y)/[k + 1/k]",
     N_("Putting (7) into (4) gives this form, but beware: it fails when the slope is zero.")},
    {0},
};

static Maths *numbers_of(const Formula *side, Style style, bool *rounded)
{
    style.digits = formula_choose_digits(side, style.digits);
    *rounded = *rounded || formula_is_rounded(side, style.digits);
    return formula_to_numbers(side, style);
}

static double noise_of(Amount amount)
{
    return amount.part[0].noise + amount.part[1].noise;
}

/* A lone quantity on the left keeps its symbol: the right side finds it. */
static Maths *write_numbers(const Formula *left, const Formula *right, Style style)
{
    const Amount one = formula_evaluate(left), other = formula_evaluate(right);
    const Amount value = noise_of(one) < noise_of(other) ? one : other;
    const bool finds = left->kind == FORMULA_QUANTITY;
    bool rounded = amount_is_rounded(value, style.digits);

    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    maths_extend(row, finds ? formula_to_symbols(left, style) : numbers_of(left, style, &rounded));
    Maths *second = numbers_of(right, style, &rounded);
    maths_append(row, line_relation(rounded));
    maths_extend(row, second);
    if (right->kind != FORMULA_CONSTANT) {
        maths_append(row, line_relation(rounded));
        maths_append(row, maths_tag(amount_to_maths(value, style), left->quantity.id));
    }
    return row;
}

static void write_moves(Proof *proof, const WorkingBuilder *builder, const ProofMove *moves)
{
    for (const ProofMove *move = moves; move->equation != NULL; move++) {
        g_auto(GStrv) sides = g_strsplit(move->equation, " = ", 2);
        g_autoptr(Formula) left = builder_parse(builder, sides[0]);
        g_autoptr(Formula) right = builder_parse(builder, sides[1]);
        ProofLine *equation = g_new(ProofLine, 1);
        *equation = (ProofLine){
            .number = move->number,
            .reason = _(move->reason),
            .symbols = maths_branch(MATHS_ROW, NULL, 0),
            .numbers = write_numbers(left, right, builder->style),
            .sides = {builder_vector(builder, sides[0]), builder_vector(builder, sides[1])},
        };
        maths_extend(equation->symbols, formula_to_symbols(left, builder->style));
        maths_append(equation->symbols, line_relation(false));
        maths_extend(equation->symbols, formula_to_symbols(right, builder->style));
        g_ptr_array_add(proof->equations, equation);
    }
}

static void prove_law(Proof *proof, const WorkingBuilder *builder)
{
    const bool elastic = law_get_form(builder).elastic;
    proof->title = _("The one-dimensional law");
    proof->opening = _("The force acts along the <n>line of centres</n>. So the <t>tangent</t> "
                       "parts keep their momentum and their energy, and can be left out: one "
                       "dimension is enough.");
    proof->closing = elastic ? _("With equal masses the first term vanishes and the second is the "
                                 "other ball’s <n>normal</n> part: the two swap.")
                             : _("At <i>e</i> = 1 this is the elastic law. At <i>e</i> = 0 both "
                                 "balls get the same <n>normal</n> part.");
    write_moves(proof, builder, MOMENTUM_IS_KEPT);
    if (elastic) {
        write_moves(proof, builder, ENERGY_IS_KEPT);
    }
    write_moves(proof, builder, elastic ? ELASTIC_LAW : GENERAL_LAW);
}

static void prove_parting(Proof *proof, const WorkingBuilder *builder)
{
    proof->title = _("Why they part as fast as they closed");
    proof->opening = _("The law of energy has squares in it, which are awkward to solve. With the "
                       "law of momentum it gives a simpler one.");
    proof->closing = _("The left side is the parting speed, and the right is the closing speed. "
                       "The masses have dropped out.");
    write_moves(proof, builder, MOMENTUM_IS_KEPT);
    write_moves(proof, builder, ENERGY_IS_KEPT);
    write_moves(proof, builder, PARTING);
}

static void prove_projection(Proof *proof, WorkingBuilder *builder)
{
    const bool steep = builder->scope.steep;
    builder->scope.in_hand = 0;
    slope_find(builder);
    slope_split(builder);
    builder_note(builder, steep ? "b = (k, 1)" : "b = (1, k)");

    proof->title = _("The projection by slope");
    proof->opening = steep ? _("One step up the <n>line</n> goes <i>k</i>′ across, so the vector "
                               "<b>b</b> = (<i>k</i>′, 1) lies along it. Split the velocity into a "
                               "part along <b>b</b> and a part <t>across</t> it.")
                           : _("One step across takes the <n>line</n> up by <i>k</i>, so the "
                               "vector <b>b</b> = (1, <i>k</i>) lies along it. Split the velocity "
                               "into a part along <b>b</b> and a part <t>across</t> it.");
    proof->closing = _("No square root was needed. The price is that a vertical line has no slope, "
                       "and must be worked with <i>x</i> and <i>y</i> exchanged.");
    write_moves(proof, builder, PROJECTION);
    if (builder_is_zero(builder, "k")) {
        proof->closing = _("Some books put (7) into (4) and divide by <i>k</i> + 1/<i>k</i>. Here "
                           "that would divide by zero, so keep to (4).");
    } else {
        write_moves(proof, builder, OTHER_COMPONENT);
    }
}

static void equation_free(ProofLine *equation)
{
    maths_free(equation->symbols);
    maths_free(equation->numbers);
    g_free(equation);
}

Proof *proof_new(const Working *working, ProofId id)
{
    g_autoptr(WorkingBuilder) builder = builder_copy(working->builder);
    Proof *proof = g_new0(Proof, 1);
    proof->equations = g_ptr_array_new_with_free_func((GDestroyNotify)equation_free);
    if (id == PROOF_LAW) {
        prove_law(proof, builder);
    } else if (id == PROOF_PARTING) {
        prove_parting(proof, builder);
    } else {
        prove_projection(proof, builder);
    }
    return proof;
}

void proof_free(Proof *proof)
{
    g_ptr_array_unref(proof->equations);
    g_free(proof);
}
