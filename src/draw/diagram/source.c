#include "draw/diagram/source.h"

#include "formula/digits/digits.h"
#include "problem/solver/writing/write.h"
#include "problem/stages.h"

#define LIKELY_ANGLE 30.0

static const Finding *get_finding(const DiagramSource *source, QuantityId id)
{
    return source->findings != NULL ? findings_get(source->findings, id) : NULL;
}

static Cell *read_cell(const DiagramSource *source, QuantityId id)
{
    const Fact *fact = problem_get_fact(source->problem, id);
    return fact != NULL ? fact_read(fact, NULL) : NULL;
}

/* With no answer there are no sliders, so a Greek letter is taken as an angle and any other as 1.
 */
static void guess_letters(const Formula *formula, GArray *values)
{
    if (formula == NULL) {
        return;
    }
    const char *name = formula->quantity.letter;
    if (*name != '\0') {
        LetterValue letter = {.value = g_ascii_isalpha(*name) ? 1 : LIKELY_ANGLE};
        g_strlcpy(letter.name, name, LETTER_SIZE);
        g_array_append_val(values, letter);
    }
    guess_letters(formula->left, values);
    guess_letters(formula->right, values);
}

static double evaluate(const Formula *formula)
{
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(LetterValue));
    guess_letters(formula, values);
    return formula != NULL ? formula_evaluate_at(formula, (void *)values->data, values->len) : NAN;
}

/* Where all that happens is under gravity, a bare number is up or down. */
static bool is_upright(const Problem *problem)
{
    bool has_flight = false;
    for (const Stage *stage = problem->stages; stage < problem->stages + problem->stage_count;
         stage++) {
        if (stage->track || stage->kind == STAGE_SLIDE || stage->kind == STAGE_SWING_DOWN ||
            stage->kind == STAGE_SWING_UP) {
            return false;
        }
        has_flight |= stage->kind == STAGE_FALL || stage->kind == STAGE_RISE;
    }
    return has_flight;
}

static Vec2 evaluate_cell(const DiagramSource *source, const Cell *cell, QuantityKind kind)
{
    const double first = evaluate(cell->part[0]), second = evaluate(cell->part[1]);
    switch (cell->form) {
    case CELL_SINGLE:
        return fact_get_info(kind)->shape == SHAPE_VECTOR && is_upright(source->problem)
                   ? vec2(0, first)
                   : vec2(first, 0);
    case CELL_COMPONENTS:
        return kind == QUANTITY_NORMAL ? vec2(vec2_degrees(vec2(first, second)), 0)
                                       : vec2(first, second);
    case CELL_POLAR:
        return isfinite(second) ? vec2_polar(first, second) : vec2(NAN, NAN);
    default:
        return vec2(NAN, NAN);
    }
}

SourceValue source_get_value(const DiagramSource *source, QuantityId id)
{
    const Finding *finding = get_finding(source, id);
    g_autoptr(Cell) cell = read_cell(source, id);
    const Vec2 value = finding != NULL
                           ? findings_get_value(source->findings, finding, source->values)
                       : cell != NULL ? evaluate_cell(source, cell, id.kind)
                                      : vec2(NAN, NAN);
    const bool is_known = isfinite(vec2_length(value));
    const double degrees = cell != NULL && cell->form == CELL_POLAR ? evaluate(cell->part[1]) : NAN;
    return (SourceValue){
        .is_known = is_known,
        .is_stated = cell != NULL || (finding != NULL && finding->is_sought),
        .is_assumed = finding != NULL && finding->known_as == KNOWN_ASSUMED,
        .is_hidden = finding != NULL && finding->step > source->step,
        .value = is_known ? value : vec2(0, 0),
        .degrees = isfinite(degrees) ? degrees : NAN,
    };
}

static bool is_bare(const Formula *formula)
{
    return formula == NULL ||
           (formula->kind != FORMULA_UNIT && formula->quantity.letter[0] == '\0' &&
            is_bare(formula->left) && is_bare(formula->right));
}

static bool has_letters(const Problem *problem, QuantityKind kind)
{
    g_autoptr(GArray) letters = g_array_new(FALSE, FALSE, sizeof(LetterValue));
    for (guint i = 0; i < problem->facts->len; i++) {
        const Fact *fact = &g_array_index(problem->facts, Fact, i);
        g_autoptr(Cell) cell = fact->id.kind == kind ? fact_read(fact, NULL) : NULL;
        guess_letters(cell != NULL ? cell->part[0] : NULL, letters);
    }
    return letters->len > 0;
}

/* A bare number gets the unit that it is taken in, but a zero among letters needs none. */
static Maths *write_cell(const DiagramSource *source, const Cell *cell, QuantityKind kind)
{
    const char *unit = measure_get_unit(kind == QUANTITY_MOMENTUM ? MEASURE_MOMENTUM
                                                                  : fact_get_info(kind)->measure);
    const bool has_unit =
        *unit != '\0' && !cell->is_share && cell->part[0] != NULL && is_bare(cell->part[0]) &&
        (cell->form == CELL_SINGLE ||
         (cell->form == CELL_COMPONENTS && kind != QUANTITY_NORMAL && is_bare(cell->part[1])));
    const bool is_zero = vec2_length(evaluate_cell(source, cell, kind)) == 0;
    Maths *value = cell_to_maths(cell, source->style);
    return has_unit && !(is_zero && has_letters(source->problem, kind))
               ? MATHS(MATHS_ROW, value,
                       maths_leaf(g_str_equal(unit, "°") ? MATHS_UPRIGHT : MATHS_UNIT, unit))
               : value;
}

DiagramFact source_write_fact(const DiagramSource *source, QuantityId id, Diagram *diagram)
{
    const Finding *finding = get_finding(source, id);
    g_autoptr(Cell) cell = read_cell(source, id);
    const bool is_hidden = finding != NULL && finding->step > source->step;
    /* Until "5@?" has been found, it says more than "?" does. */
    const bool as_typed =
        cell != NULL && (finding == NULL || (is_hidden && cell->form != CELL_BOUND));
    Maths *value = as_typed          ? write_cell(source, cell, id.kind)
                   : finding != NULL ? maths_copy(finding->value)
                                     : maths_leaf(MATHS_UPRIGHT, "?");
    Maths *symbol = NULL;
    if (finding != NULL) {
        symbol = maths_copy(finding->symbol);
        id = symbol->quantity.kind != QUANTITY_NONE ? symbol->quantity : id;
    } else if (id.kind != QUANTITY_VELOCITY && cell != NULL && cell->form != CELL_BOUND) {
        symbol = maths_leaf(MATHS_VARIABLE, fact_get_info(id.kind)->glyph);
    }
    DiagramFact fact = diagram_keep_fact(diagram, symbol, value, id);
    fact.is_hidden = is_hidden && !as_typed;
    fact.is_rounded = finding != NULL && finding->is_rounded && !as_typed;
    return fact;
}

DiagramFact source_write_angle(const DiagramSource *source, QuantityId id, Diagram *diagram)
{
    g_autoptr(Cell) cell = read_cell(source, id);
    const double degrees = cell != NULL && cell->form == CELL_POLAR ? evaluate(cell->part[1]) : NAN;
    if (cell == NULL || cell->part[1] == NULL || !(fabs(degrees) < 180) || fmod(degrees, 90) == 0 ||
        evaluate(cell->part[0]) < 0) {
        return (DiagramFact){0};
    }
    /* The arc shows which way it turns. */
    const Formula *size =
        cell->part[1]->kind == FORMULA_NEGATION ? cell->part[1]->left : cell->part[1];
    Maths *angle = isnan(cell_get_value(cell, 1))
                       ? formula_to_symbols(size, source->style)
                       : MATHS(MATHS_ROW, digits_to_maths(fabs(degrees), source->style),
                               maths_leaf(MATHS_UPRIGHT, "°"));
    return diagram_keep_fact(diagram, NULL, angle, id);
}
