#include "working/line.h"

Maths *line_relation(bool rounded)
{
    return maths_leaf(MATHS_RELATION, rounded ? "≈" : "=");
}

void line_list_statement(Maths *row, Maths *statement, Style style)
{
    if (maths_child_count(row) > 0) {
        maths_append(row, maths_leaf(MATHS_PUNCTUATION, style.decimal_comma ? ";" : ","));
        maths_append(row, maths_leaf(MATHS_GAP, ""));
    }
    maths_extend(row, statement);
}

/* "v1n' = v2n": the symbols, as near as a keyboard has them. */
static char *dup_typed_symbols(const Maths *symbols)
{
    static const char *const keys[][2] = {{"⁻", "-"},  {"−", "-"},   {"′", "'"},
                                          {"″", "''"}, {"‴", "'''"}, {"½", "(1/2)"}};
    g_autofree char *written = maths_to_text(symbols);
    g_autoptr(GString) text = g_string_new(NULL);
    bool in_power = false;
    for (const char *at = written; *at != '\0'; at = g_utf8_next_char(at)) {
        const bool raised = g_utf8_strchr("⁽⁾⁻⁰¹²³⁴⁵⁶⁷⁸⁹", -1, g_utf8_get_char(at)) != NULL;
        g_string_append(text, raised && !in_power ? "^" : "");
        g_string_append_unichar(text, g_utf8_get_char(at));
        in_power = raised;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_string_replace(text, keys[i][0], keys[i][1], 0);
    }
    return g_utf8_normalize(text->str, -1, G_NORMALIZE_ALL_COMPOSE); /* ₁ becomes 1 */
}

static bool misses_zero(Amount keyed, Amount result)
{
    for (int axis = 0; axis < 2; axis++) {
        if (result.part[axis].value == 0 && fabs(keyed.part[axis].value) > keyed.part[axis].noise) {
            return true;
        }
    }
    return false;
}

/* Appends the numbers, unless they are just the result. Returns whether the step from what now
 * ends the line to the result is a rounding. */
static bool substitute(Line *line, const Formula *formula, Amount result, Style style)
{
    Style carried = style;
    carried.digits = formula_choose_digits(formula, style.digits);
    g_autofree char *numbers = formula_to_calculator(formula, carried.digits);
    if (g_str_equal(numbers, line->result)) {
        return amount_is_rounded(result, style.digits);
    }
    line->numbers = g_steal_pointer(&numbers);
    if (g_strcmp0(line->numbers, line->fraction) != 0) {
        maths_append(line->maths, line_relation(formula_is_rounded(formula, carried.digits)));
        maths_extend(line->maths, formula_to_numbers(formula, carried));
    }
    const Amount keyed = formula_calculate(formula, carried.digits);
    line->rounding = carried.digits > style.digits && formula_is_rounded(formula, style.digits)
                         ? ROUNDING_LONGER
                     : misses_zero(keyed, result) ? ROUNDING_NEAR_ZERO
                                                  : ROUNDING_PLAIN;
    return amount_is_rounded(result, style.digits) ||
           !amount_agrees(keyed, amount_round(result, style.digits));
}

static void append_result(Line *line, Amount result, bool rounded, Style style)
{
    maths_append(line->maths, line_relation(rounded));
    maths_append(line->maths, maths_tag(amount_to_maths(result, style), line->subject));
}

Line *line_new(Quantity subject, const Formula *formula, const char *unit, Style style)
{
    return line_new_in_forms(subject, (LineForms){formula, formula, NULL}, unit, style);
}

Line *line_new_in_forms(Quantity subject, LineForms forms, const char *unit, Style style)
{
    const Amount result = subject.amount, decimal = amount_as_decimal(result);
    Line *line = g_new(Line, 1);
    *line = (Line){
        .maths = maths_branch(MATHS_ROW, NULL, 0),
        .subject = subject.id,
        .value = {result.part[0].value, result.part[1].value},
        .is_vector = result.is_vector,
        .result = amount_to_calculator(decimal, style.digits),
        .fraction = amount_has_fraction(result) ? amount_to_calculator(result, style.digits) : NULL,
        .unit = unit,
    };
    if (subject.symbol != NULL) {
        maths_append(line->maths, subject.symbol);
    }
    line->formula_at = maths_child_count(line->maths);
    if (subject.symbol != NULL && forms.symbols != NULL) {
        maths_append(line->maths, line_relation(forms.symbols != forms.numbers &&
                                                formula_is_rounded(forms.symbols, style.digits)));
    }
    if (forms.symbols != NULL) {
        maths_extend(line->maths,
                     (forms.symbols == forms.numbers ? formula_to_symbols
                                                     : formula_to_numbers)(forms.symbols, style));
    }
    line->numbers_at = maths_child_count(line->maths);
    if (subject.symbol == NULL) {
        line->formula_at = line->numbers_at; /* the formula is the subject */
    }
    line->symbols = dup_typed_symbols(line->maths);

    bool rounded = forms.numbers != NULL ? substitute(line, forms.numbers, result, style)
                                         : amount_is_rounded(result, style.digits);
    line->result_at = maths_child_count(line->maths);
    if (forms.exact != NULL) {
        maths_append(line->maths, line_relation(formula_is_rounded(forms.numbers, style.digits)));
        maths_append(line->maths, maths_tag(formula_to_numbers(forms.exact, style), subject.id));
        rounded = amount_is_rounded(result, style.digits);
    }
    append_result(line, result, rounded, style);
    if (amount_has_found_fraction(result)) { /* one that was given needs no decimal */
        append_result(line, decimal, amount_is_rounded(decimal, style.digits), style);
    }
    if (*unit != '\0') {
        maths_append(line->maths, maths_leaf(subject.is_angle ? MATHS_UPRIGHT : MATHS_UNIT, unit));
    }
    return line;
}

Line *line_new_bare(Maths *maths)
{
    Line *line = g_new(Line, 1);
    *line = (Line){.maths = maths, .symbols = dup_typed_symbols(maths), .unit = ""};
    return line;
}

static void append_children(Maths *row, const Maths *maths, guint from, guint to)
{
    for (guint i = from; i < to; i++) {
        maths_append(row, maths_copy(maths_child(maths, i)));
    }
}

Maths *line_dup_subject(const Line *line)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    append_children(row, line->maths, 0, line->formula_at);
    return row;
}

Maths *line_dup_abridged(const Line *line, Abridgement form)
{
    const bool has_numbers = line->numbers_at < line->result_at;
    Maths *row = line_dup_subject(line);
    if (form == WHOLE_LINE || form == SYMBOLS_AND_RESULT ||
        (form == NUMBERS_AND_RESULT && !has_numbers)) {
        append_children(row, line->maths, line->formula_at, line->numbers_at);
    }
    append_children(row, line->maths,
                    form <= NUMBERS_AND_RESULT ? line->numbers_at : line->result_at,
                    maths_child_count(line->maths));
    return row;
}

void line_free(Line *line)
{
    maths_free(line->maths);
    g_free(line->symbols);
    g_free(line->numbers);
    g_free(line->result);
    g_free(line->fraction);
    g_free(line);
}
