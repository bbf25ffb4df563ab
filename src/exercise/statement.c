#include "exercise/statement.h"

#include "exercise/cell-prose.h"
#include "formula/digits/digits.h"
#include "formula/typed/units.h"
#include "problem/stages.h"
#include "working/prose.h"

#include <string.h>

#define NUMBER "\\d+(?:[ \u00a0\u2009\u202f]\\d{3}\\b)*(?:[.,/]\\d+)?(?:\\h*×\\h*10[^\\s\\pL]+)?"
#define PAIR "\\([-−]?" NUMBER "[,;]\\h*[-−]?" NUMBER "\\)"

/* A statement rounds what was not typed. */
static const double ROUNDED_BY = 0.01;

/* A size in SI units, or a multiple of one letter. Signs are left to the statement's words. */
typedef struct {
    Measure measure;
    gunichar letter; /* or 0 */
    double size;
    bool is_exact;
    QuantityId id;  /* of a given; else NO_QUANTITY */
    int part;       /* of its cell */
    int start, end; /* in the statement, where it is stated */
} Value;

static bool is_same_kind(const Value *a, const Value *b)
{
    return a->letter == b->letter && (a->letter != 0 || a->measure == b->measure);
}

/* An angle may be stated from either axis. */
static bool agrees(const Value *known, const Value *stated)
{
    const double gap = known->measure == MEASURE_ANGLE && known->letter == 0
                           ? fabs(remainder(known->size, 90)) - fabs(remainder(stated->size, 90))
                           : known->size - stated->size;
    return is_same_kind(known, stated) &&
           fabs(gap) <= known->size * (known->is_exact ? 1e-9 : ROUNDED_BY);
}

/* Its letter, if it is a number times a letter that is no English word; else 0. */
static gunichar find_letter(const Formula *formula, double *multiple)
{
    const Formula *leaf = formula;
    while (leaf->kind == FORMULA_NEGATION || leaf->kind == FORMULA_PRODUCT) {
        leaf = leaf->kind == FORMULA_NEGATION ? leaf->left : leaf->right;
    }
    LetterValue one = {.value = 1};
    g_strlcpy(one.name, leaf->kind == FORMULA_QUANTITY ? leaf->quantity.letter : "", LETTER_SIZE);
    *multiple = fabs(formula_evaluate_at(formula, &one, 1));
    return g_utf8_strlen(one.name, -1) == 1 && strstr("aAI", one.name) == NULL
               ? g_utf8_get_char(one.name)
               : 0;
}

static double get_size(const Cell *cell, int part)
{
    return cell->form == CELL_COMPONENTS ? hypot(cell_get_value(cell, 0), cell_get_value(cell, 1))
                                         : fabs(cell_get_value(cell, part));
}

static GArray *list_givens(const Problem *problem)
{
    GArray *givens = g_array_new(FALSE, FALSE, sizeof(Value));
    for (guint i = 0; i < problem->facts->len; i++) {
        const Fact *fact = &g_array_index(problem->facts, Fact, i);
        g_autoptr(Cell) cell = fact_read(fact, NULL);
        for (int part = 0; cell != NULL && part <= (cell->form == CELL_POLAR); part++) {
            Value value = {part == 1 ? MEASURE_ANGLE : fact_get_info(fact->id.kind)->measure,
                           .size = get_size(cell, part), .id = fact->id, .part = part};
            if (isnan(value.size) && cell->part[part] != NULL && cell->form != CELL_COMPONENTS) {
                value.letter = find_letter(cell->part[part], &value.size);
                value.size = value.letter != 0 ? value.size : NAN;
            }
            value.is_exact = digits_look_typed(value.size);
            if (isfinite(value.size) && !cell->is_share) {
                g_array_append_val(givens, value);
            }
        }
    }
    return givens;
}

/* Whether the statement's value is the size, or a component, of anything that the solver knows. */
static bool is_worked_out(const Findings *findings, const Value *stated)
{
    for (guint i = 0; findings != NULL && stated->letter == 0 && i < findings->facts->len; i++) {
        const Finding *finding = &g_array_index(findings->facts, Finding, i);
        const Vec2 value = findings_get_value(findings, finding, NULL);
        const double sizes[] = {fabs(value.x), fabs(value.y), vec2_length(value)};
        for (size_t j = 0; j < G_N_ELEMENTS(sizes); j++) {
            const Value known = {fact_get_info(finding->id.kind)->measure, .size = sizes[j]};
            if ((finding->known_as != KNOWN_GIVEN || sizes[j] < sizes[2]) &&
                agrees(&known, stated)) {
                return true;
            }
        }
    }
    return false;
}

/* Takes in the unit that follows. A number with none counts only if it could be a coefficient. */
static void read_stated(const char *statement, Value *value)
{
    const char *after = statement + value->end;
    after = g_unichar_isspace(g_utf8_get_char(after)) ? g_utf8_next_char(after) : after;
    Unit unit = {0};
    const size_t longest = units_match_any(after, &unit);
    const bool is_plain = value->measure == MEASURE_PLAIN;
    const bool fits = is_plain
                          ? longest == 0
                          : longest > 0 && units_match(after, value->measure, &unit) == longest;
    if (fits && !is_plain) {
        value->end = (int)(after + longest - statement) - (after[longest - 1] == '.');
    }
    g_autofree char *text = g_strndup(statement + value->start, (gsize)(value->end - value->start));
    g_autoptr(Cell) cell =
        fits ? cell_read_numbers(text, value->measure, *text == '(' ? SHAPE_VECTOR : SHAPE_NUMBER,
                                 COMMA_IF_CLEAR, NULL)
             : NULL;
    value->size = cell != NULL && !(is_plain && get_size(cell, 0) >= 1) ? get_size(cell, 0) : NAN;
}

/* All in the statement that are of the given's kind. */
static GArray *list_stated(const char *statement, const Value *given)
{
    g_autofree char *pattern =
        given->letter != 0 ? g_strdup_printf("(?<![A-Za-z\\d.'’/]|\\d\\h)(\\d+(?:\\.\\d+)?)?\\x{%x}"
                                             "(?![A-Za-z\\pN_/]|\\.[a-z])",
                                             given->letter)
                           : g_strdup("(?<![A-Za-z\\d_])(?:" PAIR "|" NUMBER ")");
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GArray *stated = g_array_new(FALSE, FALSE, sizeof(Value));
    for (g_regex_match(regex, statement, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        Value value = {
            .measure = given->measure, .letter = given->letter, .size = 1, .is_exact = true};
        g_match_info_fetch_pos(match, 0, &value.start, &value.end);
        if (given->letter == 0) {
            read_stated(statement, &value);
        } else if (g_match_info_get_match_count(match) > 1) {
            g_autofree char *multiple = g_match_info_fetch(match, 1);
            value.size = g_ascii_strtod(multiple, NULL);
        }
        if (!isnan(value.size)) {
            g_array_append_val(stated, value);
        }
    }
    return stated;
}

static guint count_agreeing(const GArray *values, const Value *with)
{
    guint count = 0;
    for (guint i = 0; i < values->len; i++) {
        const Value *value = &g_array_index(values, Value, i);
        count += value->id.kind != QUANTITY_NONE ? agrees(value, with) : agrees(with, value);
    }
    return count;
}

/* The masses that the statement does not give one by one may be given together. */
static bool is_total_mass(const GArray *givens, const GArray *stated, const Value *value)
{
    Value total = {.measure = value->measure, .letter = value->letter, .is_exact = true};
    for (guint i = 0; i < givens->len; i++) {
        const Value *given = &g_array_index(givens, Value, i);
        if (given->id.kind == QUANTITY_MASS && is_same_kind(given, value) &&
            count_agreeing(stated, given) == 0) {
            total.size += given->size;
            total.is_exact &= given->is_exact;
        }
    }
    return total.size > 0 && agrees(&total, value);
}

/* Counts the stated values that could stand where this given should, and gives the last. */
static guint count_strays(const Problem *problem, const Findings *findings, const GArray *givens,
                          const Value *given, Value *stray)
{
    g_autoptr(GArray) stated = list_stated(problem->statement, given);
    const bool is_lacking = count_agreeing(stated, given) < count_agreeing(givens, given);
    guint count = 0;
    for (guint i = 0; is_lacking && i < stated->len; i++) {
        const Value *value = &g_array_index(stated, Value, i);
        const guint known = count_agreeing(givens, value);
        /* A zero is mostly told in words, so a value that is told twice says nothing of it. */
        if ((known == 0 || (given->size > 0 && count_agreeing(stated, value) > known)) &&
            !is_worked_out(findings, value) && !is_total_mass(givens, stated, value)) {
            *stray = *value;
            count++;
        }
    }
    return count;
}

static char *dup_given(const Problem *problem, const Value *given)
{
    g_autoptr(Cell) cell = fact_read(problem_get_fact(problem, given->id), NULL);
    g_autofree char *prose =
        cell_size_to_prose(cell, given->part, given->measure, digits_local_style());
    return prose_to_text(prose);
}

Mismatch *statement_find_mismatch(const Problem *problem, const Findings *findings)
{
    if (problem->statement == NULL) {
        return NULL;
    }
    g_autoptr(GArray) givens = list_givens(problem);
    /* The zeros come last, since any other given that is missing is more likely meant. */
    for (guint i = 0; i < 2 * givens->len; i++) {
        const Value *given = &g_array_index(givens, Value, i < givens->len ? i : i - givens->len);
        const bool has_turn =
            i < givens->len ? given->size > 0 : given->size == 0 && given->measure == MEASURE_SPEED;
        Value stray = {0};
        if (has_turn && count_strays(problem, findings, givens, given, &stray) > 0) {
            g_autoptr(Cell) cell = fact_read(problem_get_fact(problem, given->id), NULL);
            const Mismatch mismatch = {
                given->id,
                g_strndup(problem->statement + stray.start, (gsize)(stray.end - stray.start)),
                dup_given(problem, given),
                cell->form == CELL_SINGLE && given->size > 0 && count_agreeing(givens, given) == 1};
            return g_memdup2(&mismatch, sizeof mismatch);
        }
    }
    return NULL;
}

void mismatch_free(Mismatch *mismatch)
{
    g_free(mismatch->stated);
    g_free(mismatch->given);
    g_free(mismatch);
}

void mismatch_take_stated(const Mismatch *mismatch, Problem *problem)
{
    g_autoptr(Cell) cell = fact_read(problem_get_fact(problem, mismatch->id), NULL);
    const char *sign = cell_part_has_minus(cell->part[0]) ? "-" : cell->has_sign ? "+" : "";
    g_autofree char *text = g_strconcat(sign, mismatch->stated, NULL);
    problem_set_fact(problem, mismatch->id, text, COMMA_IF_CLEAR);
}

void statement_follow(Problem *problem, QuantityId id)
{
    g_autoptr(GArray) givens = list_givens(problem);
    for (guint i = 0; problem->statement != NULL && i < givens->len; i++) {
        const Value *given = &g_array_index(givens, Value, i);
        Value stray = {0};
        if (quantity_id_equal(given->id, id) &&
            count_strays(problem, NULL, givens, given, &stray) == 1) {
            g_autofree char *text = dup_given(problem, given), *old = problem->statement;
            problem->statement =
                g_strdup_printf("%.*s%s%s", stray.start, old, text, old + stray.end);
        }
    }
}
