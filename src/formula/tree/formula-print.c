/* One walk of the tree writes all three forms, so they cannot drift apart. */
#include "formula/digits/digits.h"
#include "formula/digits/round-trip.h"
#include "formula/tree/formula-rewrite.h"

#include <float.h>

typedef enum { FORM_SYMBOLS, FORM_NUMBERS, FORM_CALCULATOR } Form;

enum { WHOLE_VECTOR = -1 };

typedef struct {
    Form form;
    Style style;
    int axis;        /* the component to write, inside a product that is written out */
    bool in_letters; /* numbers and letters are mixed, as in 3m × 2u */
} Pen;

/* How tightly a piece holds together, which decides where brackets go. */
typedef enum { GRIP_NEGATIVE, GRIP_SUM, GRIP_POWER_OF_TEN, GRIP_PRODUCT, GRIP_ATOM } Grip;

typedef struct {
    Maths *maths;
    Grip grip;
} Piece;

static Piece print(const Formula *formula, Pen pen);

static Maths *held(Piece piece, Grip needed)
{
    return piece.grip >= needed ? piece.maths : MATHS(MATHS_BRACKETS, piece.maths);
}

static Maths *sign(Pen pen, MathsKind kind, const char *glyph, const char *key)
{
    return pen.form == FORM_CALCULATOR ? maths_leaf(MATHS_UPRIGHT, key) : maths_leaf(kind, glyph);
}

/* Operators stay on one level of a row, where a long line can break at them. */
static Piece join(Maths *left, Maths *between, Maths *right, Grip grip)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    maths_extend(row, left);
    if (between != NULL) {
        maths_append(row, between);
    }
    maths_extend(row, right);
    return (Piece){row, grip};
}

/* A negative first term needs no brackets on paper, as in −1 + 5. */
static Piece sum(Piece a, Piece b, bool subtract, Pen pen)
{
    return join(held(a, pen.form == FORM_CALCULATOR ? GRIP_SUM : GRIP_NEGATIVE),
                sign(pen, MATHS_OPERATOR, subtract ? "−" : "+", subtract ? " - " : " + "),
                held(b, GRIP_POWER_OF_TEN), GRIP_SUM);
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

static Piece product(Piece a, Piece b, const char *symbol, Pen pen)
{
    Maths *left = held(a, GRIP_PRODUCT), *right = held(b, GRIP_PRODUCT);
    const char *glyph =
        pen.form != FORM_SYMBOLS || (pen.in_letters && needs_times(left, right)) ? "×" : symbol;
    return join(left, glyph != NULL ? sign(pen, MATHS_OPERATOR, glyph, "*") : NULL, right,
                GRIP_PRODUCT);
}

static Piece raise_to(Piece base, const char *exponent, Pen pen)
{
    g_autofree char *keys = g_strconcat("^", exponent, NULL);
    Maths *maths = held(base, GRIP_ATOM), *script = sign(pen, MATHS_NUMBER, exponent, keys);
    if (pen.form == FORM_CALCULATOR) {
        return join(maths, NULL, script, GRIP_PRODUCT);
    }
    if (maths->kind == MATHS_SCRIPTS && maths_child(maths, 2) == NULL) {
        maths->children->pdata[2] = script;
        return (Piece){maths, GRIP_PRODUCT};
    }
    /* After primes an exponent is plain, but it would run into a superscript such as (4). */
    const char *above = maths->kind == MATHS_SCRIPTS ? maths_child(maths, 2)->text : NULL;
    maths = above != NULL && above[0] == '(' ? MATHS(MATHS_BRACKETS, maths) : maths;
    return (Piece){MATHS(MATHS_SCRIPTS, maths, NULL, script), GRIP_PRODUCT};
}

static Piece square(Piece base, Pen pen)
{
    return raise_to(base, "2", pen);
}

static Piece call(const char *function, Piece argument, Pen pen)
{
    const Grip bare = pen.form == FORM_CALCULATOR ? GRIP_ATOM + 1 : GRIP_ATOM;
    return join(sign(pen, MATHS_FUNCTION, function, function), NULL, held(argument, bare),
                GRIP_PRODUCT);
}

static const char *get_function(FormulaKind kind)
{
    static const char *const names[] = {"sin", "cos", "tan"};
    return kind >= FORMULA_SINE && kind <= FORMULA_ARC_TANGENT ? names[(kind - FORMULA_SINE) % 3]
                                                               : NULL;
}

/* cos²θ and cos⁻¹(x). */
static Piece call_raised(FormulaKind kind, const char *exponent, Maths *argument)
{
    return join(MATHS(MATHS_SCRIPTS, maths_leaf(MATHS_FUNCTION, get_function(kind)), NULL,
                      maths_leaf(MATHS_NUMBER, exponent)),
                NULL, argument, GRIP_PRODUCT);
}

static Piece power(const Formula *base, int exponent, Pen pen)
{
    g_autofree char *digits = g_strdup_printf("%d", exponent);
    if (pen.form != FORM_CALCULATOR && base->kind >= FORMULA_SINE &&
        base->kind <= FORMULA_TANGENT) {
        return call_raised(base->kind, digits, held(print(base->left, pen), GRIP_ATOM));
    }
    return raise_to(print(base, pen), digits, pen);
}

static Piece inverse(const Formula *formula, Pen pen)
{
    g_autofree char *key = g_strconcat("a", get_function(formula->kind), NULL);
    const Piece ratio = print(formula->left, pen);
    return pen.form == FORM_CALCULATOR
               ? call(key, ratio, pen)
               : call_raised(formula->kind, "−1", MATHS(MATHS_BRACKETS, ratio.maths));
}

static Piece root(Piece radicand, Pen pen)
{
    return pen.form == FORM_CALCULATOR ? call("sqrt", radicand, pen)
                                       : (Piece){MATHS(MATHS_ROOT, radicand.maths), GRIP_PRODUCT};
}

static Pen along(Pen pen, int axis)
{
    pen.axis = axis;
    return pen;
}

static Piece dot_written_out(const Formula *a, const Formula *b, Pen pen)
{
    const bool has_parts = formula_is_vector(a);
    Piece terms[2];
    for (int axis = 0; axis <= has_parts; axis++) {
        const Piece first = print(a, along(pen, axis));
        terms[axis] =
            a == b ? square(first, pen) : product(first, print(b, along(pen, axis)), NULL, pen);
    }
    return has_parts ? sum(terms[0], terms[1], false, pen) : terms[0];
}

static Piece substitute(const Quantity *quantity, Pen pen)
{
    Amount amount = quantity->amount;
    if (amount.is_vector && pen.axis != WHOLE_VECTOR) {
        amount = (Amount){.part = {amount.part[pen.axis]}};
    }
    const bool negative = !amount.is_vector && amount.part[0].value < 0;
    const bool is_fraction = !amount.is_vector && amount_has_fraction(amount);
    const Grip plain = is_fraction ? GRIP_PRODUCT : GRIP_ATOM;
    if (pen.form == FORM_CALCULATOR) {
        g_autofree char *keys = amount_to_calculator(amount, pen.style.digits);
        return (Piece){maths_leaf(MATHS_UPRIGHT, keys), negative ? GRIP_NEGATIVE : plain};
    }
    Maths *number = amount_to_maths(amount, pen.style);
    const Grip grip = number->kind == MATHS_ROW ? GRIP_POWER_OF_TEN : plain;
    if (quantity->is_angle) {
        number = MATHS(MATHS_ROW, number, maths_leaf(MATHS_UPRIGHT, "°"));
    }
    return (Piece){maths_tag(number, quantity->id), negative ? GRIP_NEGATIVE : grip};
}

static Piece negation(const Formula *operand, Pen pen)
{
    const Piece piece = print(operand, pen);
    if (pen.form != FORM_SYMBOLS && operand->kind <= FORMULA_QUANTITY &&
        !operand->quantity.unknown && amount_is_zero(operand->quantity.amount)) {
        return piece;
    }
    return join(sign(pen, MATHS_UPRIGHT, "−", "-"), NULL, held(piece, GRIP_POWER_OF_TEN), GRIP_SUM);
}

static Piece pair(const Formula *formula, Pen pen)
{
    Maths *first = print(formula->left, pen).maths, *second = print(formula->right, pen).maths;
    return (Piece){digits_join_pair(first, second, pen.style), GRIP_ATOM};
}

/* tan⁻¹(y/x), and half a turn where x is negative. */
static Piece direction(const Formula *formula, Pen pen)
{
    if (pen.form == FORM_CALCULATOR) {
        return join(maths_leaf(MATHS_UPRIGHT, "atan2"), NULL, pair(formula, pen).maths,
                    GRIP_PRODUCT);
    }
    const Formula *y = formula->left, *x = formula->right;
    const bool signs_cancel = y->kind == FORMULA_NEGATION && x->kind == FORMULA_NEGATION;
    Maths *ratio = MATHS(MATHS_FRACTION, print(signs_cancel ? y->left : y, pen).maths,
                         print(signs_cancel ? x->left : x, pen).maths);
    const Piece angle = call_raised(FORMULA_TANGENT, "−1", MATHS(MATHS_BRACKETS, ratio));
    if (formula_evaluate(x).part[0].value >= 0) {
        return angle;
    }
    Maths *half_turn =
        MATHS(MATHS_ROW, maths_leaf(MATHS_NUMBER, "180"), maths_leaf(MATHS_UPRIGHT, "°"));
    return sum(angle, (Piece){half_turn, GRIP_ATOM}, formula_evaluate(y).part[0].value < 0, pen);
}

static bool has_unknown(const Formula *formula)
{
    return formula != NULL &&
           (formula->quantity.unknown || has_unknown(formula->left) || has_unknown(formula->right));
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
static Piece multiple(const Formula *left, const Formula *right, Pen pen)
{
    const Quantity *factor = &left->quantity;
    if (left->kind == FORMULA_QUANTITY && !factor->unknown && !factor->amount.is_vector &&
        factor->amount.part[0].value == 1) { /* nobody writes the 1 of 1v */
        return (Piece){held(print(right, pen), GRIP_PRODUCT), GRIP_PRODUCT};
    }
    return product(print(left, pen), print(right, pen), NULL,
                   (Pen){.form = FORM_SYMBOLS, .in_letters = true});
}

static Piece constant(const Quantity *quantity, Pen pen)
{
    const Maths *symbol = quantity->symbol;
    if (symbol != NULL) {
        const bool is_half = pen.form == FORM_CALCULATOR && g_str_equal(symbol->text, "½");
        return is_half ? substitute(quantity, pen) : (Piece){maths_copy(symbol), GRIP_ATOM};
    }
    if (pen.form == FORM_CALCULATOR) {
        g_autoptr(GString) keys = g_string_new(NULL);
        round_trip_append(keys, quantity->amount.part[0].value);
        return (Piece){maths_leaf(MATHS_UPRIGHT, keys->str), GRIP_ATOM};
    }
    pen.style.digits = DBL_DIG;
    return substitute(quantity, pen);
}

static Piece leaf(const Quantity *quantity, Pen pen)
{
    if (pen.form == FORM_CALCULATOR && *quantity->letter != '\0') {
        return (Piece){maths_leaf(MATHS_UPRIGHT, quantity->letter), GRIP_ATOM};
    }
    return pen.form == FORM_SYMBOLS || quantity->unknown
               ? (Piece){maths_copy(quantity->symbol), GRIP_ATOM}
               : substitute(quantity, pen);
}

static Piece with_unit(const Formula *formula, Pen pen)
{
    const Piece number = print(formula->left, pen);
    if (pen.form == FORM_CALCULATOR) {
        return product(number, print(formula->right, pen), NULL, pen);
    }
    Maths *unit = maths_copy(formula->quantity.symbol);
    return join(held(number, GRIP_POWER_OF_TEN), NULL, unit,
                unit->kind == MATHS_UNIT ? GRIP_PRODUCT : GRIP_ATOM);
}

static Piece print_unmarked(const Formula *formula, Pen pen)
{
    const Formula *left = formula->left, *right = formula->right;
    const bool symbols = pen.form == FORM_SYMBOLS;
    switch (formula->kind) {
    case FORMULA_CONSTANT:
        return constant(&formula->quantity, pen);
    case FORMULA_QUANTITY:
        return leaf(&formula->quantity, pen);
    case FORMULA_PI:
        return (Piece){sign(pen, MATHS_VARIABLE, "π", "pi"), GRIP_ATOM};
    case FORMULA_UNIT:
        return with_unit(formula, pen);
    case FORMULA_SUM:
    case FORMULA_DIFFERENCE:
        return sum(print(left, pen), print(right, pen), formula->kind == FORMULA_DIFFERENCE, pen);
    case FORMULA_PRODUCT:
        return pen.form == FORM_NUMBERS && (has_unknown(formula) || is_surd(formula))
                   ? multiple(left, right, pen)
                   : product(print(left, pen), print(right, pen), NULL, pen);
    case FORMULA_QUOTIENT: {
        const Grip below = pen.form == FORM_CALCULATOR ? GRIP_ATOM : GRIP_NEGATIVE;
        return (Piece){
            MATHS(MATHS_FRACTION, print(left, pen).maths, held(print(right, pen), below)),
            GRIP_PRODUCT};
    }
    case FORMULA_DOT:
        return symbols ? product(print(left, pen), print(right, pen), "·", pen)
                       : dot_written_out(left, right, pen);
    case FORMULA_PAIR:
        return pen.axis == WHOLE_VECTOR ? pair(formula, pen)
                                        : print(pen.axis == 0 ? left : right, pen);
    case FORMULA_ATAN2:
        return direction(formula, pen);
    case FORMULA_NEGATION:
        return negation(left, pen);
    case FORMULA_SQUARE:
        return left->kind == FORMULA_LENGTH && !symbols
                   ? dot_written_out(left->left, left->left, pen)
                   : power(left, 2, pen);
    case FORMULA_POWER:
        return power(left, (int)right->quantity.amount.part[0].value, pen);
    case FORMULA_ROOT:
        return root(print(left, pen), pen);
    case FORMULA_LENGTH:
        return symbols ? (Piece){MATHS(MATHS_BARS, print(left, pen).maths), GRIP_ATOM}
                       : root(dot_written_out(left, left, pen), pen);
    case FORMULA_SINE:
    case FORMULA_COSINE:
    case FORMULA_TANGENT:
        return call(get_function(formula->kind), print(left, pen), pen);
    case FORMULA_ARC_SINE:
    case FORMULA_ARC_COSINE:
    case FORMULA_ARC_TANGENT:
        return inverse(formula, pen);
    }
    g_assert_not_reached();
}

static Piece print(const Formula *formula, Pen pen)
{
    const Piece piece = print_unmarked(formula, pen);
    piece.maths->marked |= formula->marked;
    return piece;
}

Maths *formula_to_symbols(const Formula *formula, Style style)
{
    return print(formula, (Pen){FORM_SYMBOLS, style, WHOLE_VECTOR, false}).maths;
}

Maths *formula_to_numbers(const Formula *formula, Style style)
{
    return print(formula, (Pen){FORM_NUMBERS, style, WHOLE_VECTOR, false}).maths;
}

char *formula_to_calculator(const Formula *formula, int digits)
{
    const Pen pen = {FORM_CALCULATOR, {.digits = digits}, WHOLE_VECTOR, false};
    g_autoptr(Maths) keys = print(formula, pen).maths;
    return maths_to_text(keys);
}
