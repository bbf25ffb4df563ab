/* cell = relation sum | sum [("," | ";") sum] | sum ["@" | "at" | ","] direction | direction
 *      | "at rest" */
#include "formula/typed/cell.h"

#include "base/error.h"
#include "formula/digits/digits.h"
#include "formula/typed/direction.h"
#include "formula/typed/expression.h"
#include "formula/typed/letter.h"
#include "formula/typed/plain.h"

#include <glib/gi18n.h>
#include <string.h>

/* One try at reading the text in one of its forms. */
typedef struct {
    Reader reader;
    CellForm form;
    Relation relation;
    Reading value, angle;
} CellAttempt;

typedef bool (*FormReader)(CellAttempt *attempt);

static bool take_relation(Reader *reader, Relation *relation)
{
    static const struct {
        const char *sign;
        Relation relation;
    } SIGNS[] = {{"<=", RELATION_AT_MOST},
                 {">=", RELATION_AT_LEAST},
                 {"<", RELATION_LESS},
                 {">", RELATION_MORE},
                 {"=", RELATION_EQUAL}};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++) {
        if (reader_take(reader, SIGNS[i].sign)) {
            *relation = SIGNS[i].relation;
            return true;
        }
    }
    return false;
}

static bool take_bound(CellAttempt *attempt)
{
    Reader *reader = &attempt->reader;
    attempt->form = CELL_BOUND;
    return reader->takes_letters && strchr(reader->at + 1, '>') == NULL &&
           take_relation(reader, &attempt->relation) && attempt->relation != RELATION_EQUAL &&
           expression_take_in(reader, reader->measure, &attempt->value) &&
           !formula_has_unknown(attempt->value.part[0], UNKNOWN_NAME);
}

static bool take_value(CellAttempt *attempt)
{
    Reader *reader = &attempt->reader;
    const bool taken = expression_take(reader, &attempt->value) &&
                       (!(reader_take(reader, ",") || reader_take(reader, ";")) ||
                        expression_take_second(reader, &attempt->value));
    attempt->form = attempt->value.is_vector ? CELL_COMPONENTS : CELL_SINGLE;
    return taken;
}

static bool take_rest(CellAttempt *attempt)
{
    Reader ahead = attempt->reader;
    reader_take_word(&ahead, "at");
    if (!reader_take_word(&ahead, "rest") && !reader_take_word(&ahead, "stationary") &&
        !reader_take(&ahead, "静止")) {
        return false;
    }
    attempt->reader = ahead;
    attempt->value.part[0] = formula_new_number(0);
    return true;
}

static bool take_polar(CellAttempt *attempt)
{
    Reader *reader = &attempt->reader;
    const Reading *size = &attempt->value;
    attempt->form = CELL_POLAR;
    if (!expression_take_in(reader, reader->measure, &attempt->value) || reader_is_done(reader)) {
        return false;
    }
    /* "50 N" is no impulse to the north. */
    const char *rest = reader_peek(reader);
    if (!size->has_unit && units_match_any(rest, &(Unit){0}) == strlen(rest) &&
        !(reader->measure == MEASURE_SPEED && g_str_equal(rest, "N"))) {
        return false;
    }
    const Reader at_size = *reader;
    const bool has_comma = reader_take(reader, ",");
    const bool announced = reader_take(reader, "@") || reader_take_word(reader, "at");
    const bool taken = direction_take(reader, &attempt->angle);
    if (taken && (announced || attempt->angle.has_unit)) {
        return !(formula_evaluate_at(size->part[0], NULL, 0) < 0) ||
               reader_fail(reader, _("A speed cannot be negative. The angle gives the direction."));
    }
    if (reader_has_failed(reader) && (announced || attempt->angle.has_unit)) {
        return false;
    }
    if (announced || (size->has_unit && !has_comma && g_ascii_isalpha(*rest))) {
        return direction_refuse(reader);
    }
    *reader = at_size;
    return false;
}

/* A direction alone leaves the speed open. But one letter alone, such as W, is the speed. */
static bool take_heading(CellAttempt *attempt)
{
    Reader ahead = attempt->reader;
    attempt->form = CELL_POLAR;
    attempt->value.part[0] = formula_new_letter(UNKNOWN_NAME);
    const bool taken = !(ahead.takes_letters && strlen(ahead.at) == 1) &&
                       direction_take(&ahead, &attempt->angle) && attempt->angle.has_unit;
    if (taken || (attempt->angle.has_unit && strstr(ahead.start, "°") != NULL)) {
        attempt->reader = ahead;
    }
    return taken;
}

static bool take_angle(CellAttempt *attempt)
{
    return direction_take(&attempt->reader, &attempt->value);
}

static bool take_components(CellAttempt *attempt)
{
    attempt->reader.measure = MEASURE_PLAIN;
    const bool taken = take_value(attempt) && attempt->form == CELL_COMPONENTS;
    attempt->reader.measure = MEASURE_ANGLE;
    return taken;
}

/* "?" may have a unit, or a sign before its j, and no more. */
static bool settle(Reader *reader, Formula **part)
{
    const Formula *core = *part;
    while (core != NULL && (core->kind == FORMULA_UNIT || core->kind == FORMULA_NEGATION)) {
        core = core->left;
    }
    if (core == NULL || !formula_has_unknown(core, UNKNOWN_NAME)) {
        return true;
    }
    if (core->kind != FORMULA_QUANTITY || g_str_has_prefix(reader->start, "-?")) {
        return reader_fail(reader, _("A question mark stands alone. In a formula, use a letter."));
    }
    g_clear_pointer(part, formula_free);
    return true;
}

static Cell *finish(CellAttempt *attempt)
{
    Reader *reader = &attempt->reader;
    Reading *value = &attempt->value;
    Formula **second = value->is_vector ? &value->part[1] : &attempt->angle.part[0];
    Cell *cell = g_new(Cell, 1);
    *cell = (Cell){
        .form = attempt->form,
        .part = {g_steal_pointer(&value->part[0]), g_steal_pointer(second)},
        .relation = attempt->relation,
        .is_share = value->unit.is_share && reader->measure == MEASURE_ENERGY,
        .has_sign = attempt->form == CELL_SINGLE &&
                    strspn(reader->start + strspn(reader->start, "( "), "+-") > 0,
        .is_measured = reader->has_final_zero,
        .in_i_and_j = reader->has_axis,
    };
    for (int axis = 0; value->is_vector && axis < 2; axis++) {
        cell->part[axis] = cell->part[axis] != NULL ? cell->part[axis] : formula_new_number(0);
    }
    if (settle(reader, &cell->part[0]) && settle(reader, &cell->part[1])) {
        return cell;
    }
    cell_free(cell);
    return NULL;
}

/* Tries the forms in turn. If none fits, the one that got furthest says why. */
static Cell *read_any(Reader *reader, const FormReader *forms)
{
    const Reader start = *reader;
    for (const FormReader *form = forms; *form != NULL; form++) {
        CellAttempt attempt = {.reader = start};
        Cell *cell = (*form)(&attempt) && reader_finish(&attempt.reader) ? finish(&attempt) : NULL;
        reading_clear(&attempt.value);
        reading_clear(&attempt.angle);
        if (cell != NULL) {
            return cell;
        }
        if (attempt.reader.at > reader->at ||
            (attempt.reader.at == reader->at && !reader_has_failed(reader))) {
            *reader = attempt.reader;
        }
    }
    return NULL;
}

/* A field that takes a vector cannot tell what "3,4" is, nor "(3,4)" where 3,4 is a decimal. */
static bool could_be_pair(Reader reader, Shape shape)
{
    static const FormReader FORMS[] = {take_value, NULL};
    const bool is_open = reader.comma == COMMA_IF_CLEAR ? shape != SHAPE_NUMBER
                                                        : reader.comma == COMMA_IS_DECIMAL &&
                                                              strchr("(<[", *reader.at) != NULL;
    reader.comma = COMMA_SEPARATES;
    Cell *pair = is_open && strchr(reader.at, ',') ? read_any(&reader, FORMS) : NULL;
    const bool is_pair = pair != NULL && pair->form == CELL_COMPONENTS;
    cell_free(pair);
    return is_pair;
}

static bool refuse_vector(const char *text, GError **error)
{
    g_autofree char *excerpt = input_dup_excerpt(text);
    return input_refuse(error, _("“%s” looks like a vector, but one number is needed here."),
                        excerpt);
}

static bool check_shape(const Cell *cell, Reader start, Shape shape, const char *text,
                        GError **error)
{
    if (cell->form == CELL_SINGLE) {
        return !could_be_pair(start, shape) ||
               (shape == SHAPE_NUMBER ? refuse_vector(text, error) : number_refuse_comma(error));
    }
    if (shape == SHAPE_DIRECTION) {
        return cell_get_value(cell, 0) != 0 || cell_get_value(cell, 1) != 0 ||
               input_refuse(error, _("The vector (0, 0) has no direction."));
    }
    if (shape == SHAPE_VECTOR || cell->form == CELL_BOUND) {
        return true;
    }
    if (start.comma == COMMA_SEPARATES && g_regex_match_simple("^[-+\\d]+,\\d", start.at, 0, 0)) {
        return input_refuse(error, _("On the command line a comma only separates x from y. Write "
                                     "decimals with a point, and thousands with no comma."));
    }
    return refuse_vector(text, error);
}

static Cell *read_cell(const char *text, Reader start, Shape shape, GError **error)
{
    static const FormReader NUMBER[] = {take_bound, take_value, NULL},
                            SPEED[] = {take_bound, take_value, take_polar, NULL},
                            WORDED[] = {take_value, take_angle, NULL},
                            VECTOR[] = {take_bound, take_rest,  take_heading,
                                        take_polar, take_value, NULL},
                            DIRECTION[] = {take_components, take_angle, NULL};
    g_autofree char *plain = plain_dup_text(text, error);
    if (plain == NULL) {
        return NULL;
    }
    start.start = start.at = plain;
    start.takes_axes = shape != SHAPE_NUMBER || start.measure == MEASURE_SPEED;
    if (start.comma == COMMA_SEPARATES && strchr(plain, ';') != NULL) {
        start.comma = COMMA_IF_CLEAR; /* "2,5; 3" can only be two decimals */
    }
    const bool is_worded = start.measure == MEASURE_ANGLE && !start.takes_letters;
    Reader reader = start;
    Cell *cell = read_any(&reader, shape == SHAPE_VECTOR            ? VECTOR
                                   : shape == SHAPE_DIRECTION       ? DIRECTION
                                   : start.measure == MEASURE_SPEED ? SPEED
                                   : is_worded                      ? WORDED
                                                                    : NUMBER);
    if (cell == NULL) {
        reader_refuse(&reader, text, error);
        return NULL;
    }
    if (check_shape(cell, start, shape, text, error)) {
        return cell;
    }
    cell_free(cell);
    return NULL;
}

Cell *cell_read(const char *text, Measure measure, Shape shape, CommaRule comma, GError **error)
{
    return read_cell(text, (Reader){.comma = comma, .measure = measure, .takes_letters = true},
                     shape, error);
}

Cell *cell_read_numbers(const char *text, Measure measure, Shape shape, CommaRule comma,
                        GError **error)
{
    return read_cell(text, (Reader){.comma = comma, .measure = measure}, shape, error);
}

void cell_free(Cell *cell)
{
    if (cell != NULL) {
        formula_free(cell->part[0]);
        formula_free(cell->part[1]);
        g_free(cell);
    }
}

double cell_get_value(const Cell *cell, int part)
{
    const Formula *formula = cell->part[part];
    if (formula == NULL || formula_has_unknown(formula, NULL)) {
        return NAN;
    }
    const double value = formula_evaluate(formula).part[0].value;
    const Formula *size = formula->kind == FORMULA_NEGATION ? formula->left : formula;
    return size->kind == FORMULA_CONSTANT ? value + 0.0 : number_tidy(value);
}

static Maths *part_to_maths(const Formula *part, Style style)
{
    return part != NULL ? formula_to_numbers(part, style) : maths_leaf(MATHS_UPRIGHT, "?");
}

Maths *cell_to_maths(const Cell *cell, Style style)
{
    static const char *const SIGNS[] = {"=", "<", "≤", ">", "≥"};
    Maths *first = part_to_maths(cell->part[0], style);
    switch (cell->form) {
    case CELL_COMPONENTS:
        return digits_join_pair(first, part_to_maths(cell->part[1], style), style);
    case CELL_POLAR: {
        const Formula *angle = cell->part[1];
        Maths *row = MATHS(MATHS_ROW, first, maths_leaf(MATHS_OPERATOR, "∠"));
        Maths *second = part_to_maths(angle, style);
        const bool is_sum =
            angle != NULL && (angle->kind == FORMULA_SUM || angle->kind == FORMULA_DIFFERENCE);
        maths_append(row, is_sum ? MATHS(MATHS_BRACKETS, second) : second);
        if (angle != NULL &&
            (angle->kind == FORMULA_NEGATION ? angle->left : angle)->kind == FORMULA_CONSTANT) {
            maths_append(row, maths_leaf(MATHS_UPRIGHT, "°"));
        }
        return row;
    }
    case CELL_BOUND:
        return MATHS(MATHS_ROW, maths_leaf(MATHS_RELATION, SIGNS[cell->relation]), first);
    default:
        return first;
    }
}

static void clear_constraint(gpointer data)
{
    Constraint *constraint = data;
    formula_free(constraint->left);
    formula_free(constraint->right);
}

static bool take_constraints(Reader *reader, GArray *constraints)
{
    g_auto(Reading) left = {0};
    Relation relation = RELATION_EQUAL;
    if (!expression_take_in(reader, MEASURE_ANGLE, &left)) {
        return false;
    }
    while (take_relation(reader, &relation)) {
        g_auto(Reading) right = {0};
        if (!expression_take_in(reader, MEASURE_ANGLE, &right)) {
            return false;
        }
        const Constraint constraint = {left.part[0], formula_copy(right.part[0]), relation};
        g_array_append_val(constraints, constraint);
        left.part[0] = g_steal_pointer(&right.part[0]);
    }
    return reader_finish(reader);
}

GArray *constraints_read(const char *text, CommaRule comma, GError **error)
{
    g_autofree char *plain = plain_dup_text(text, error);
    if (plain == NULL) {
        return NULL;
    }
    Reader reader = {
        .start = plain, .at = plain, .comma = comma, .takes_letters = true, .takes_any_unit = true};
    g_autoptr(GArray) constraints = g_array_new(FALSE, FALSE, sizeof(Constraint));
    g_array_set_clear_func(constraints, clear_constraint);
    if (take_constraints(&reader, constraints) && constraints->len > 0 && reader.has_letter &&
        strchr(plain, '?') == NULL) {
        return g_steal_pointer(&constraints);
    }
    if (!reader_has_failed(&reader)) {
        g_autofree char *excerpt = input_dup_excerpt(text);
        reader_fail(&reader,
                    _("“%s” is not a relation between letters, such as tan α = 2/3 or e > 1/2."),
                    excerpt);
    }
    reader_refuse(&reader, text, error);
    return NULL;
}

bool letter_read(const char *text, char name[LETTER_SIZE], GError **error)
{
    g_autofree char *plain = plain_dup_text(text, NULL);
    Reader reader = {.start = plain, .at = plain};
    if (plain != NULL && letter_take(&reader, name) && reader_is_done(&reader)) {
        return true;
    }
    g_autofree char *excerpt = input_dup_excerpt(text);
    return input_refuse(
        error, _("“%s” is not one letter, such as u, θ or m1. i, j and π are taken."), excerpt);
}
