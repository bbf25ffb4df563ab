/* The findings: each fact's value, for the table, the picture and the command line. */
#include "formula/digits/digits.h"
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/writing/writer.h"
#include "problem/stages.h"

static const Expr *get_expr(const Writer *writer, int variable)
{
    return trail_knows(writer->trail, variable) ? trail_get_value(writer->trail, variable) : NULL;
}

static Formula *new_exact(const Writer *writer, int variable)
{
    if (!model_get(writer->model, variable)->leaf.is_angle) {
        const Expr *value = get_expr(writer, variable);
        return value != NULL ? writer_settle_gravity(writer, expr_to_formula(value)) : NULL;
    }
    Formula *angle = trail_knows(writer->trail, variable)
                         ? writer_settle_gravity(writer, writer_new_value(writer, variable, true))
                         : NULL;
    if (angle != NULL && isnan(findings_evaluate(writer->findings, angle, NULL))) {
        g_clear_pointer(&angle, formula_free);
    }
    return angle;
}

/* What rests on variables that the working never shows is known when it ends. */
static Finding begin_finding(const Writer *writer, QuantityId id, Set own, Set answers)
{
    Finding finding = {id, KNOWN_GIVEN, .is_sought = set_meets(own, answers)};
    FOR_EACH_IN (variable, model_trace(writer->model, own)) {
        const Variable *each = model_get(writer->model, variable);
        const bool is_found = each->nature != AS_SIGN && writer->trail->values[variable] != NULL;
        if (is_found || (each->nature == AS_DEFINED && set_has(&own, variable))) {
            finding.known_as = KNOWN_FOUND;
            finding.step = MAX(finding.step, set_has(&writer->shown, variable)
                                                 ? writer->steps[variable]
                                                 : writer->working->step_count - 1);
        }
        finding.is_sought |= each->nature == AS_LETTER && set_has(&answers, variable) &&
                             each->fact.kind == id.kind && each->fact.stage == id.stage;
        finding.known_as =
            each->is_assumed && finding.known_as == KNOWN_GIVEN ? KNOWN_ASSUMED : finding.known_as;
    }
    return finding;
}

static void add_for_members(Writer *writer, Finding finding, unsigned members)
{
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        Finding copy = finding;
        copy.id.ball = members != 0 ? body + 1 : finding.id.ball;
        if ((members != 0 ? members >> body & 1 : body == 0) &&
            findings_get(writer->findings, copy.id) == NULL) {
            copy.symbol = maths_copy(finding.symbol);
            copy.value = maths_copy(finding.value);
            copy.part[0] = writer_settle_gravity(writer, formula_copy(finding.part[0]));
            copy.part[1] = writer_settle_gravity(writer, formula_copy(finding.part[1]));
            g_array_append_val(writer->findings->facts, copy);
        }
    }
    maths_free(finding.symbol);
    maths_free(finding.value);
    formula_free(finding.part[0]);
    formula_free(finding.part[1]);
}

static Formula *new_along(const Expr *value, double share)
{
    return formula_simplify(
        formula_join(FORMULA_PRODUCT, formula_new_number(share), expr_to_formula(value)));
}

static void set_parts(const Writer *writer, Finding *finding, const Expr *const parts[2])
{
    const Premises *premises = &writer->model->premises;
    finding->part[0] = new_along(parts[0], premises->on_a_line ? premises->line.x : 1);
    finding->part[1] =
        new_along(parts[!premises->on_a_line], premises->on_a_line ? premises->line.y : 1);
}

static bool get_parts(const Writer *writer, const Vector *vector, const Expr *parts[2])
{
    for (int axis = 0; axis < 2; axis++) {
        const int variable = vector_find_plain_part(vector, axis);
        parts[axis] = variable != NO_VARIABLE ? get_expr(writer, variable)
                      : axis == 1             ? expr_integer(writer->trail->algebra, 0)
                                              : NULL;
    }
    return parts[0] != NULL && parts[1] != NULL;
}

static Maths *new_maths(const Writer *writer, const Expr *value, Measure measure, bool *is_rounded)
{
    g_autoptr(Formula) formula = writer_new_expr(writer, value, true);
    *is_rounded |= formula_is_rounded(formula, writer->style.digits);
    return writer_dup_maths(writer, formula, measure);
}

static void add_momentum_and_energy(Writer *writer, const Vector *velocity,
                                    const Expr *const parts[2], Set answers)
{
    const Model *model = writer->model;
    const Expr *mass = expr_integer(writer->trail->algebra, 0);
    Set own = vector_get_own(velocity);
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        if (velocity->members >> body & 1) {
            mass = expr_add(mass, get_expr(writer, model->masses[body]));
            set_add(&own, model->masses[body]);
        }
    }
    const Expr *momentum[2] = {expr_multiply(mass, parts[0]), expr_multiply(mass, parts[1])};
    const Expr *twice =
        expr_add(expr_multiply(momentum[0], parts[0]), expr_multiply(momentum[1], parts[1]));
    const Expr *energy = expr_tidy(expr_divide(twice, expr_integer(writer->trail->algebra, 2)));
    for (int i = 0; i < 2 && energy != NULL; i++) {
        const QuantityId id = {i == 0 ? QUANTITY_MOMENTUM : QUANTITY_ENERGY, velocity->id.ball,
                               velocity->id.stage};
        Finding finding = begin_finding(writer, id, own, answers);
        finding.known_as = KNOWN_FOUND;
        finding.is_sought = false;
        finding.symbol =
            model_new_symbol(model, id, velocity->members, velocity->primes, ASPECT_WHOLE);
        if (i == 1) {
            finding.value = new_maths(writer, energy, MEASURE_ENERGY, &finding.is_rounded);
            finding.part[0] = expr_to_formula(energy);
        } else if (model->premises.on_a_line) {
            finding.value = new_maths(writer, momentum[0], MEASURE_MOMENTUM, &finding.is_rounded);
        } else {
            finding.value = MATHS(
                MATHS_ROW,
                digits_join_pair(new_maths(writer, momentum[0], MEASURE_PLAIN, &finding.is_rounded),
                                 new_maths(writer, momentum[1], MEASURE_PLAIN, &finding.is_rounded),
                                 writer->style));
            if (!writer->in_letters) {
                maths_append(finding.value,
                             maths_leaf(MATHS_UNIT, measure_get_unit(MEASURE_MOMENTUM)));
            }
        }
        if (i == 0) {
            set_parts(writer, &finding, momentum);
        }
        add_for_members(writer, finding, velocity->members);
    }
}

static void add_vector(Writer *writer, const Vector *vector, Set answers)
{
    const Expr *parts[2];
    if (vector->id.kind == QUANTITY_VELOCITY_CHANGE || !get_parts(writer, vector, parts)) {
        return;
    }
    Finding finding = begin_finding(writer, vector->id, vector_get_own(vector), answers);
    finding.symbol =
        model_new_symbol(writer->model, vector->id, vector->members, vector->primes, ASPECT_WHOLE);
    finding.value = writer_dup_vector(writer, vector,
                                      writer_states_polar(writer, vector) &&
                                          (finding.known_as == KNOWN_FOUND || vector->is_polar),
                                      &finding.is_rounded);
    set_parts(writer, &finding, parts);
    add_for_members(writer, finding, vector->members);
}

static void add_number(Writer *writer, int variable, Set answers)
{
    const Variable *own = model_get(writer->model, variable);
    Formula *exact = new_exact(writer, variable);
    if (exact != NULL) {
        Finding finding = begin_finding(writer, own->fact, set_of(variable), answers);
        g_autoptr(Formula) value = writer_new_value(writer, variable, true);
        finding.symbol = maths_copy(own->leaf.symbol);
        finding.value = writer_dup_maths(writer, value, own->measure);
        finding.is_rounded = formula_is_rounded(value, writer->style.digits);
        finding.part[0] = exact;
        add_for_members(writer, finding, 0);
    }
}

static void add_angle(Writer *writer, QuantityId id, unsigned members, Turn turn)
{
    if (turn.cosine != NULL && turn.sine != NULL && findings_get(writer->findings, id) == NULL) {
        Finding finding = {id, KNOWN_FOUND, .step = writer->working->step_count - 1};
        finding.symbol = model_new_symbol(writer->model, id, members, 0, ASPECT_WHOLE);
        finding.part[0] = writer_new_turn(writer, turn, false);
        finding.value = formula_to_numbers(finding.part[0], writer->style);
        finding.is_rounded = formula_is_rounded(finding.part[0], writer->style.digits);
        add_for_members(writer, finding, 0);
    }
}

/* The angles of an impact that no law has needed. */
static void add_angles(Writer *writer, const Episode *episode)
{
    const Model *model = writer->model;
    const QuantityId normal = {QUANTITY_NORMAL, 0, episode->number};
    const int side = episode->side != 0 ? episode->side
                     : episode->signs[0] != NO_VARIABLE
                         ? expr_prove_sign(writer->trail->values[episode->signs[0]])
                         : 0;
    if (model->premises.on_a_line && side != 0 && findings_get(writer->findings, normal) == NULL) {
        g_autoptr(Formula) degrees =
            formula_new_number(vec2_degrees(vec2_scale(model->premises.line, side)));
        add_angle(writer, normal, 0, turn_from_formula(writer->trail->algebra, degrees, NULL));
        Finding *added =
            &g_array_index(writer->findings->facts, Finding, writer->findings->facts->len - 1);
        added->known_as = episode->is_head_on ? KNOWN_ASSUMED : KNOWN_FOUND;
        added->step = 0;
    }
    for (unsigned i = 0; i < MAX(episode->counts[0], episode->counts[1]) && !writer->in_letters;
         i++) {
        const Vector *before = episode->bodies[0][MIN(i, episode->counts[0] - 1)],
                     *after = episode->bodies[1][MIN(i, episode->counts[1] - 1)];
        const Expr *u[2], *v[2];
        if (get_parts(writer, before, u) && get_parts(writer, after, v)) {
            const unsigned members = before->members & after->members;
            const Expr *cross = expr_subtract(expr_multiply(u[0], v[1]), expr_multiply(u[1], v[0]));
            add_angle(writer,
                      quantity_id(QUANTITY_DEFLECTION, __builtin_ctz(members) + 1, episode->number),
                      members,
                      turn_towards(expr_add(expr_multiply(u[0], v[0]), expr_multiply(u[1], v[1])),
                                   expr_prove_sign(cross) < 0 ? expr_negate(cross) : cross));
            if (i == 0 && !model->premises.on_a_line) {
                add_angle(writer, normal, 0,
                          turn_towards(expr_subtract(u[0], v[0]), expr_subtract(u[1], v[1])));
            }
        }
    }
}

static void add_found_letters(Writer *writer)
{
    const Givens *givens = writer->model->givens;
    for (guint place = 1; place <= givens->problem->find->len + 1; place++) {
        for (const GivenLetter *letter = givens->letters;
             letter < givens->letters + givens->letter_count; letter++) {
            const int variable = letter->leaf.variable - 1;
            const bool is_next = letter->asked == place ||
                                 (letter->asked == 0 && place > givens->problem->find->len);
            FoundLetter found = {.value = is_next && writer->trail->values[variable] != NULL
                                              ? new_exact(writer, variable)
                                              : NULL};
            g_strlcpy(found.name, letter->leaf.letter, LETTER_SIZE);
            if (found.value != NULL) {
                g_array_append_val(writer->findings->found, found);
            }
        }
    }
}

void writer_fill_findings(Writer *writer, Set answers)
{
    const Model *model = writer->model;
    const Problem *problem = model->givens->problem;
    add_found_letters(writer);
    for (guint i = 0; i < model->vectors->len; i++) {
        add_vector(writer, g_ptr_array_index(model->vectors, i), answers);
    }
    for (int variable = 0; variable < (int)model->variables->len; variable++) {
        const Variable *own = model_get(model, variable);
        if (own->nature <= AS_DEFINED && own->aspect == ASPECT_WHOLE &&
            model_find_vector(model, own->fact) == NULL) {
            add_number(writer, variable, answers);
        }
    }
    for (guint i = 0; i < model->vectors->len; i++) {
        const Vector *vector = g_ptr_array_index(model->vectors, i);
        const Expr *parts[2];
        if (vector->id.kind == QUANTITY_VELOCITY && get_parts(writer, vector, parts)) {
            add_momentum_and_energy(writer, vector, parts, answers);
        }
    }
    for (unsigned stage = 1; stage <= problem->stage_count; stage++) {
        if (stage_get_info(problem->stages[stage - 1].kind)->is_impact) {
            add_angles(writer, &model->episodes[stage]);
        }
    }
}
