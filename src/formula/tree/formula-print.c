/* One walk of the tree writes all three forms, so they cannot drift apart. */
#include "formula/digits/digits.h"
#include "formula/tree/formula.h"

typedef enum { FORM_SYMBOLS, FORM_NUMBERS, FORM_CALCULATOR } Form;

enum { WHOLE_VECTOR = -1 };

typedef struct {
    Form form;
    Style style;
    int axis; /* the component to write, inside a product that is written out */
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

static Piece product(Piece a, Piece b, const char *symbol, Pen pen)
{
    const char *glyph = pen.form == FORM_SYMBOLS ? symbol : "×";
    return join(held(a, GRIP_PRODUCT), glyph != NULL ? sign(pen, MATHS_OPERATOR, glyph, "*") : NULL,
                held(b, GRIP_PRODUCT), GRIP_PRODUCT);
}

static Piece square(Piece base, Pen pen)
{
    Maths *maths = held(base, GRIP_ATOM), *two = sign(pen, MATHS_NUMBER, "2", "^2");
    if (pen.form == FORM_CALCULATOR) {
        return join(maths, NULL, two, GRIP_PRODUCT);
    }
    if (maths->kind == MATHS_SCRIPTS && maths_child(maths, 2) == NULL) {
        maths->children->pdata[2] = two;
        return (Piece){maths, GRIP_PRODUCT};
    }
    return (Piece){MATHS(MATHS_SCRIPTS, maths, NULL, two), GRIP_PRODUCT};
}

static Piece call(const char *function, Piece argument, Pen pen)
{
    const Grip bare = pen.form == FORM_CALCULATOR ? GRIP_ATOM + 1 : GRIP_ATOM;
    return join(sign(pen, MATHS_FUNCTION, function, function), NULL, held(argument, bare),
                GRIP_PRODUCT);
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
    Piece terms[2];
    for (int axis = 0; axis < 2; axis++) {
        const Piece first = print(a, along(pen, axis));
        terms[axis] =
            a == b ? square(first, pen) : product(first, print(b, along(pen, axis)), NULL, pen);
    }
    return sum(terms[0], terms[1], false, pen);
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
    if (pen.form != FORM_SYMBOLS && operand->kind == FORMULA_QUANTITY &&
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
    Maths *key = MATHS(MATHS_SCRIPTS, maths_leaf(MATHS_FUNCTION, "tan"), NULL,
                       maths_leaf(MATHS_NUMBER, "−1"));
    const Piece angle = join(key, NULL, MATHS(MATHS_BRACKETS, ratio), GRIP_PRODUCT);
    if (formula_evaluate(x).part[0].value >= 0) {
        return angle;
    }
    Maths *half_turn =
        MATHS(MATHS_ROW, maths_leaf(MATHS_NUMBER, "180"), maths_leaf(MATHS_UPRIGHT, "°"));
    return sum(angle, (Piece){half_turn, GRIP_ATOM}, formula_evaluate(y).part[0].value < 0, pen);
}

/* Whether a number before it needs no × sign, as in 3v, 3v² and 3(v + 5). */
static bool takes_coefficient(const Formula *formula)
{
    switch (formula->kind) {
    case FORMULA_SUM:
    case FORMULA_DIFFERENCE:
    case FORMULA_SQUARE:
        return takes_coefficient(formula->left);
    default:
        return formula->quantity.unknown;
    }
}

/* Nobody writes the 1 of 1v. */
static Piece multiple(const Formula *number, const Formula *unknown, Pen pen)
{
    const Quantity *factor = &number->quantity;
    if (pen.form == FORM_NUMBERS && number->kind == FORMULA_QUANTITY && !factor->unknown &&
        !factor->amount.is_vector && factor->amount.part[0].value == 1) {
        return (Piece){held(print(unknown, pen), GRIP_PRODUCT), GRIP_PRODUCT};
    }
    return product(print(number, pen), print(unknown, pen), NULL, (Pen){.form = FORM_SYMBOLS});
}

static Piece print_unmarked(const Formula *formula, Pen pen)
{
    const Formula *left = formula->left, *right = formula->right;
    const bool symbols = pen.form == FORM_SYMBOLS;
    switch (formula->kind) {
    case FORMULA_CONSTANT:
    case FORMULA_QUANTITY:
        return symbols || formula->quantity.unknown ||
                       (formula->kind == FORMULA_CONSTANT && pen.form == FORM_NUMBERS)
                   ? (Piece){maths_copy(formula->quantity.symbol), GRIP_ATOM}
                   : substitute(&formula->quantity, pen);
    case FORMULA_SUM:
    case FORMULA_DIFFERENCE:
        return sum(print(left, pen), print(right, pen), formula->kind == FORMULA_DIFFERENCE, pen);
    case FORMULA_PRODUCT:
        return takes_coefficient(right) ? multiple(left, right, pen)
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
                   : square(print(left, pen), pen);
    case FORMULA_ROOT:
        return root(print(left, pen), pen);
    case FORMULA_LENGTH:
        return symbols ? (Piece){MATHS(MATHS_BARS, print(left, pen).maths), GRIP_ATOM}
                       : root(dot_written_out(left, left, pen), pen);
    case FORMULA_SINE:
    case FORMULA_COSINE:
        return call(formula->kind == FORMULA_SINE ? "sin" : "cos", print(left, pen), pen);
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
    return print(formula, (Pen){FORM_SYMBOLS, style, WHOLE_VECTOR}).maths;
}

Maths *formula_to_numbers(const Formula *formula, Style style)
{
    return print(formula, (Pen){FORM_NUMBERS, style, WHOLE_VECTOR}).maths;
}

char *formula_to_calculator(const Formula *formula, int digits)
{
    const Pen pen = {FORM_CALCULATOR, {.digits = digits}, WHOLE_VECTOR};
    g_autoptr(Maths) keys = print(formula, pen).maths;
    return maths_to_text(keys);
}
