/* One walk of the tree writes all three forms, so they cannot drift apart. */
#include "formula/digits/digits.h"
#include "formula/digits/round-trip.h"
#include "formula/tree/formula-rewrite.h"

#include <float.h>

typedef enum { FORM_SYMBOLS, FORM_NUMBERS, FORM_CALCULATOR } PrintForm;

enum { WHOLE_VECTOR = -1 };

typedef struct {
    PrintForm form;
    Style style;
    int axis;        /* the component to write, inside a product that is written out */
    bool in_letters; /* numbers and letters are mixed, as in 3m × 2u */
} Printer;

/* How tightly a piece holds together, which decides where brackets go. */
typedef enum { BINDS_NEGATIVE, BINDS_SUM, BINDS_POWER_OF_TEN, BINDS_PRODUCT, BINDS_ATOM } Binding;

typedef struct {
    Maths *maths;
    Binding binding;
} Printed;

static Printed print(const Formula *formula, Printer printer);

static Maths *held(Printed piece, Binding needed)
{
    return piece.binding >= needed ? piece.maths : MATHS(MATHS_BRACKETS, piece.maths);
}

static Maths *sign(Printer printer, MathsKind kind, const char *glyph, const char *key)
{
    return printer.form == FORM_CALCULATOR ? maths_leaf(MATHS_UPRIGHT, key)
                                           : maths_leaf(kind, glyph);
}

/* Operators stay on one level of a row, where a long line can break at them. */
static Printed join(Maths *left, Maths *between, Maths *right, Binding binding)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    maths_extend(row, left);
    if (between != NULL) {
        maths_append(row, between);
    }
    maths_extend(row, right);
    return (Printed){row, binding};
}

/* A negative first term needs no brackets on paper, as in −1 + 5. */
static Printed sum(Printed a, Printed b, bool subtract, Printer printer)
{
    return join(held(a, printer.form == FORM_CALCULATOR ? BINDS_SUM : BINDS_NEGATIVE),
                sign(printer, MATHS_OPERATOR, subtract ? "−" : "+", subtract ? " - " : " + "),
                held(b, BINDS_POWER_OF_TEN), BINDS_SUM);
}

/* The first or last thing that is read. */
static const Maths *find_edge(const Maths *maths, bool last)
{
    while ((maths->kind == MATHS_ROW || (maths->kind == MATHS_SCRIPTS && !last)) &&
           maths_child_count(maths) > 0) {
        maths = maths_child(maths, last ? maths_child_count(maths) - 1 : 0);
    }
    return maths;
}

/* Whether two factors would be misread side by side: 2 3, or the θ and u of cos θ u. */
static bool needs_times(const Maths *left, const Maths *right)
{
    const MathsKind first = find_edge(right, false)->kind;
    const Maths *last = find_edge(left, true);
    bool is_open = last->kind == MATHS_UNIT || (last != left && g_strcmp0(last->text, "1") == 0);
    for (guint i = 0; left->kind == MATHS_ROW && i < maths_child_count(left); i++) {
        is_open |= find_edge(maths_child(left, i), false)->kind == MATHS_FUNCTION &&
                   first != MATHS_FUNCTION;
    }
    return is_open || first == MATHS_NUMBER || first == MATHS_FRACTION;
}

static Printed product(Printed a, Printed b, const char *symbol, Printer printer)
{
    Maths *left = held(a, BINDS_PRODUCT), *right = held(b, BINDS_PRODUCT);
    const char *glyph =
        printer.form != FORM_SYMBOLS || (printer.in_letters && needs_times(left, right)) ? "×"
                                                                                         : symbol;
    return join(left, glyph != NULL ? sign(printer, MATHS_OPERATOR, glyph, "*") : NULL, right,
                BINDS_PRODUCT);
}

static Printed raise_to(Printed base, const char *exponent, Printer printer)
{
    g_autofree char *keys = g_strconcat("^", exponent, NULL);
    Maths *maths = held(base, BINDS_ATOM), *script = sign(printer, MATHS_NUMBER, exponent, keys);
    if (printer.form == FORM_CALCULATOR) {
        return join(maths, NULL, script, BINDS_PRODUCT);
    }
    if (maths->kind == MATHS_SCRIPTS && maths_child(maths, 2) == NULL) {
        maths->children->pdata[2] = script;
        return (Printed){maths, BINDS_PRODUCT};
    }
    /* After primes an exponent is plain, but it would run into a superscript such as (4). */
    const char *above = maths->kind == MATHS_SCRIPTS ? maths_child(maths, 2)->text : NULL;
    maths = above != NULL && above[0] == '(' ? MATHS(MATHS_BRACKETS, maths) : maths;
    return (Printed){MATHS(MATHS_SCRIPTS, maths, NULL, script), BINDS_PRODUCT};
}

static Printed square(Printed base, Printer printer)
{
    return raise_to(base, "2", printer);
}

static Printed call(const char *function, Printed argument, Printer printer)
{
    const Binding bare = printer.form == FORM_CALCULATOR ? BINDS_ATOM + 1 : BINDS_ATOM;
    return join(sign(printer, MATHS_FUNCTION, function, function), NULL, held(argument, bare),
                BINDS_PRODUCT);
}

static const char *get_function(FormulaKind kind)
{
    static const char *const names[] = {"sin", "cos", "tan"};
    return kind >= FORMULA_SINE && kind <= FORMULA_ARC_TANGENT ? names[(kind - FORMULA_SINE) % 3]
                                                               : NULL;
}

/* cos²θ and cos⁻¹(x). */
static Printed call_raised(FormulaKind kind, const char *exponent, Maths *argument)
{
    return join(MATHS(MATHS_SCRIPTS, maths_leaf(MATHS_FUNCTION, get_function(kind)), NULL,
                      maths_leaf(MATHS_NUMBER, exponent)),
                NULL, argument, BINDS_PRODUCT);
}

static Printed power(const Formula *base, int exponent, Printer printer)
{
    g_autofree char *digits = g_strdup_printf("%d", exponent);
    if (printer.form != FORM_CALCULATOR && base->kind >= FORMULA_SINE &&
        base->kind <= FORMULA_TANGENT) {
        return call_raised(base->kind, digits, held(print(base->left, printer), BINDS_ATOM));
    }
    return raise_to(print(base, printer), digits, printer);
}

static Printed inverse(const Formula *formula, Printer printer)
{
    g_autofree char *key = g_strconcat("a", get_function(formula->kind), NULL);
    const Printed ratio = print(formula->left, printer);
    return printer.form == FORM_CALCULATOR
               ? call(key, ratio, printer)
               : call_raised(formula->kind, "−1", MATHS(MATHS_BRACKETS, ratio.maths));
}

static Printed root(Printed radicand, Printer printer)
{
    return printer.form == FORM_CALCULATOR
               ? call("sqrt", radicand, printer)
               : (Printed){MATHS(MATHS_ROOT, radicand.maths), BINDS_PRODUCT};
}

static Printer along(Printer printer, int axis)
{
    printer.axis = axis;
    return printer;
}

static Printed dot_written_out(const Formula *a, const Formula *b, Printer printer)
{
    const bool has_parts = formula_is_vector(a);
    Printed terms[2];
    for (int axis = 0; axis <= has_parts; axis++) {
        const Printed first = print(a, along(printer, axis));
        terms[axis] = a == b ? square(first, printer)
                             : product(first, print(b, along(printer, axis)), NULL, printer);
    }
    return has_parts ? sum(terms[0], terms[1], false, printer) : terms[0];
}

static Printed substitute(const Quantity *quantity, Printer printer)
{
    Amount amount = quantity->amount;
    if (amount.is_vector && printer.axis != WHOLE_VECTOR) {
        amount = (Amount){.part = {amount.part[printer.axis]}};
    }
    const bool negative = !amount.is_vector && amount.part[0].value < 0;
    const bool is_fraction = !amount.is_vector && amount_has_fraction(amount);
    const Binding plain = is_fraction ? BINDS_PRODUCT : BINDS_ATOM;
    if (printer.form == FORM_CALCULATOR) {
        g_autofree char *keys = amount_to_calculator(amount, printer.style.digits);
        return (Printed){maths_leaf(MATHS_UPRIGHT, keys), negative ? BINDS_NEGATIVE : plain};
    }
    Maths *number = amount_to_maths(amount, printer.style);
    const Binding binding = number->kind == MATHS_ROW ? BINDS_POWER_OF_TEN : plain;
    if (quantity->is_angle) {
        number = MATHS(MATHS_ROW, number, maths_leaf(MATHS_UPRIGHT, "°"));
    }
    return (Printed){maths_tag(number, quantity->id), negative ? BINDS_NEGATIVE : binding};
}

static Printed negation(const Formula *operand, Printer printer)
{
    const Printed piece = print(operand, printer);
    if (printer.form != FORM_SYMBOLS && operand->kind <= FORMULA_QUANTITY &&
        !operand->quantity.unknown && amount_is_zero(operand->quantity.amount)) {
        return piece;
    }
    return join(sign(printer, MATHS_UPRIGHT, "−", "-"), NULL, held(piece, BINDS_POWER_OF_TEN),
                BINDS_SUM);
}

static Printed pair(const Formula *formula, Printer printer)
{
    Maths *first = print(formula->left, printer).maths,
          *second = print(formula->right, printer).maths;
    return (Printed){digits_join_pair(first, second, printer.style), BINDS_ATOM};
}

/* tan⁻¹(y/x), and half a turn where x is negative. */
static Printed direction(const Formula *formula, Printer printer)
{
    if (printer.form == FORM_CALCULATOR) {
        return join(maths_leaf(MATHS_UPRIGHT, "atan2"), NULL, pair(formula, printer).maths,
                    BINDS_PRODUCT);
    }
    const Formula *y = formula->left, *x = formula->right;
    const bool signs_cancel = y->kind == FORMULA_NEGATION && x->kind == FORMULA_NEGATION;
    Maths *ratio = MATHS(MATHS_FRACTION, print(signs_cancel ? y->left : y, printer).maths,
                         print(signs_cancel ? x->left : x, printer).maths);
    const Printed angle = call_raised(FORMULA_TANGENT, "−1", MATHS(MATHS_BRACKETS, ratio));
    if (formula_evaluate(x).part[0].value >= 0) {
        return angle;
    }
    Maths *half_turn =
        MATHS(MATHS_ROW, maths_leaf(MATHS_NUMBER, "180"), maths_leaf(MATHS_UPRIGHT, "°"));
    return sum(angle, (Printed){half_turn, BINDS_ATOM}, formula_evaluate(y).part[0].value < 0,
               printer);
}

static bool is_exact(const Formula *formula)
{
    return formula == NULL || (formula->kind != FORMULA_QUANTITY && is_exact(formula->left) &&
                               is_exact(formula->right));
}

/* 5√2, or 5(√3 − 1) */
static bool is_surd(const Formula *formula)
{
    const Formula *right = formula->right;
    return is_exact(formula) && (right->kind == FORMULA_ROOT || right->kind == FORMULA_SUM ||
                                 right->kind == FORMULA_DIFFERENCE);
}

/* With a letter in either factor, as in 3v and 3(v + 5), there is mostly no × sign. */
static Printed multiple(const Formula *left, const Formula *right, Printer printer)
{
    const Quantity *factor = &left->quantity;
    if (left->kind == FORMULA_QUANTITY && !factor->unknown && !factor->amount.is_vector &&
        factor->amount.part[0].value == 1) { /* nobody writes the 1 of 1v */
        return (Printed){held(print(right, printer), BINDS_PRODUCT), BINDS_PRODUCT};
    }
    return product(print(left, printer), print(right, printer), NULL,
                   (Printer){.form = FORM_SYMBOLS, .in_letters = true});
}

static Printed constant(const Quantity *quantity, Printer printer)
{
    const Maths *symbol = quantity->symbol;
    if (symbol != NULL) {
        const bool is_half = printer.form == FORM_CALCULATOR && g_str_equal(symbol->text, "½");
        return is_half ? substitute(quantity, printer) : (Printed){maths_copy(symbol), BINDS_ATOM};
    }
    if (printer.form == FORM_CALCULATOR) {
        g_autoptr(GString) keys = g_string_new(NULL);
        round_trip_append(keys, quantity->amount.part[0].value);
        return (Printed){maths_leaf(MATHS_UPRIGHT, keys->str), BINDS_ATOM};
    }
    printer.style.digits = DBL_DIG;
    return substitute(quantity, printer);
}

static Printed leaf(const Quantity *quantity, Printer printer)
{
    if (printer.form == FORM_CALCULATOR && *quantity->letter != '\0') {
        return (Printed){maths_leaf(MATHS_UPRIGHT, quantity->letter), BINDS_ATOM};
    }
    return printer.form == FORM_SYMBOLS || quantity->unknown
               ? (Printed){maths_copy(quantity->symbol), BINDS_ATOM}
               : substitute(quantity, printer);
}

static Printed with_unit(const Formula *formula, Printer printer)
{
    const Printed number = print(formula->left, printer);
    if (printer.form == FORM_CALCULATOR) {
        return product(number, print(formula->right, printer), NULL, printer);
    }
    Maths *unit = maths_copy(formula->quantity.symbol);
    return join(held(number, BINDS_POWER_OF_TEN), NULL, unit,
                unit->kind == MATHS_UNIT ? BINDS_PRODUCT : BINDS_ATOM);
}

static Printed print_unmarked(const Formula *formula, Printer printer)
{
    const Formula *left = formula->left, *right = formula->right;
    const bool symbols = printer.form == FORM_SYMBOLS;
    switch (formula->kind) {
    case FORMULA_CONSTANT:
        return constant(&formula->quantity, printer);
    case FORMULA_QUANTITY:
        return leaf(&formula->quantity, printer);
    case FORMULA_PI:
        return (Printed){sign(printer, MATHS_VARIABLE, "π", "pi"), BINDS_ATOM};
    case FORMULA_UNIT:
        return with_unit(formula, printer);
    case FORMULA_SUM:
    case FORMULA_DIFFERENCE:
        return sum(print(left, printer), print(right, printer), formula->kind == FORMULA_DIFFERENCE,
                   printer);
    case FORMULA_PRODUCT:
        return printer.form == FORM_NUMBERS &&
                       (formula_has_unknown(formula, NULL) || is_surd(formula))
                   ? multiple(left, right, printer)
                   : product(print(left, printer), print(right, printer), NULL, printer);
    case FORMULA_QUOTIENT: {
        const Binding below = printer.form == FORM_CALCULATOR ? BINDS_ATOM : BINDS_NEGATIVE;
        return (Printed){
            MATHS(MATHS_FRACTION, print(left, printer).maths, held(print(right, printer), below)),
            BINDS_PRODUCT};
    }
    case FORMULA_DOT:
        return symbols ? product(print(left, printer), print(right, printer), "·", printer)
                       : dot_written_out(left, right, printer);
    case FORMULA_PAIR:
        return printer.axis == WHOLE_VECTOR ? pair(formula, printer)
                                            : print(printer.axis == 0 ? left : right, printer);
    case FORMULA_ATAN2:
        return direction(formula, printer);
    case FORMULA_NEGATION:
        return negation(left, printer);
    case FORMULA_SQUARE:
        return left->kind == FORMULA_LENGTH && !symbols
                   ? dot_written_out(left->left, left->left, printer)
                   : power(left, 2, printer);
    case FORMULA_POWER:
        return power(left, (int)right->quantity.amount.part[0].value, printer);
    case FORMULA_ROOT:
        return root(print(left, printer), printer);
    case FORMULA_LENGTH:
        return symbols ? (Printed){MATHS(MATHS_BARS, print(left, printer).maths), BINDS_ATOM}
                       : root(dot_written_out(left, left, printer), printer);
    case FORMULA_SINE:
    case FORMULA_COSINE:
    case FORMULA_TANGENT:
        return call(get_function(formula->kind), print(left, printer), printer);
    case FORMULA_ARC_SINE:
    case FORMULA_ARC_COSINE:
    case FORMULA_ARC_TANGENT:
        return inverse(formula, printer);
    }
    g_assert_not_reached();
}

static Printed print(const Formula *formula, Printer printer)
{
    const Printed piece = print_unmarked(formula, printer);
    piece.maths->marked |= formula->marked;
    return piece;
}

Maths *formula_to_symbols(const Formula *formula, Style style)
{
    return print(formula, (Printer){FORM_SYMBOLS, style, WHOLE_VECTOR, false}).maths;
}

Maths *formula_to_numbers(const Formula *formula, Style style)
{
    return print(formula, (Printer){FORM_NUMBERS, style, WHOLE_VECTOR, false}).maths;
}

char *formula_to_calculator(const Formula *formula, int digits)
{
    const Printer printer = {FORM_CALCULATOR, {.digits = digits}, WHOLE_VECTOR, false};
    g_autoptr(Maths) keys = print(formula, printer).maths;
    return maths_to_text(keys);
}
