#include "formula/tree/formula.h"

#include "formula/digits/digits.h"

#include <math.h>
#include <string.h>

Formula *formula_join(FormulaKind kind, Formula *left, Formula *right)
{
    Formula *formula = g_new(Formula, 1);
    *formula = (Formula){.kind = kind, .left = left, .right = right};
    return formula;
}

Formula *formula_new_leaf(FormulaKind kind, Quantity quantity)
{
    Formula *formula = formula_join(kind, NULL, NULL);
    formula->quantity = quantity;
    return formula;
}

Formula *formula_new_number(double value)
{
    Amount amount = amount_scalar(fabs(value), 0);
    amount.part[0].typed = true;
    Formula *size = formula_new_leaf(FORMULA_CONSTANT, (Quantity){.amount = amount});
    return value < 0 ? formula_join(FORMULA_NEGATION, size, NULL) : size;
}

Formula *formula_new_letter(const char *name)
{
    const char *rest = g_utf8_next_char(name);
    g_autofree char *glyph = g_strndup(name, rest - name);
    Quantity quantity = {.symbol = maths_leaf(MATHS_VARIABLE, glyph), .unknown = true};
    if (*rest == '_') {
        const MathsKind kind = g_ascii_isdigit(rest[1]) ? MATHS_NUMBER : MATHS_UPRIGHT;
        quantity.symbol = MATHS(MATHS_SCRIPTS, quantity.symbol, maths_leaf(kind, rest + 1), NULL);
    }
    g_strlcpy(quantity.letter, name, LETTER_SIZE);
    return formula_new_leaf(FORMULA_QUANTITY, quantity);
}

Formula *formula_copy(const Formula *formula)
{
    if (formula == NULL) {
        return NULL;
    }
    Formula *copy = g_memdup2(formula, sizeof *formula);
    copy->left = formula_copy(formula->left);
    copy->right = formula_copy(formula->right);
    copy->quantity.symbol = maths_copy(formula->quantity.symbol);
    return copy;
}

static void put_in(Formula *formula, const LetterValue *values, size_t count)
{
    if (formula == NULL) {
        return;
    }
    Quantity *quantity = &formula->quantity;
    if (quantity->unknown) {
        size_t i = 0;
        while (i < count && strcmp(values[i].name, quantity->letter) != 0) {
            i++;
        }
        quantity->amount = (Amount){.part = {{.value = i < count ? values[i].value : NAN}}};
    }
    put_in(formula->left, values, count);
    put_in(formula->right, values, count);
}

double formula_evaluate_at(const Formula *formula, const LetterValue *values, size_t count)
{
    g_autoptr(Formula) copy = formula_copy(formula);
    put_in(copy, values, count);
    return formula_evaluate(copy).part[0].value;
}

void formula_free(Formula *formula)
{
    if (formula != NULL) {
        formula_free(formula->left);
        formula_free(formula->right);
        maths_free(formula->quantity.symbol);
        g_free(formula);
    }
}
