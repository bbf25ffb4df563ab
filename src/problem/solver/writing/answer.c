/* What the answer states, and its words. */
#include "formula/digits/digits.h"
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/writing/writer.h"
#include "problem/stages.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static bool knows_all(const Trail *trail, Set variables)
{
    FOR_EACH_IN (variable, variables) {
        if (!trail_knows(trail, variable)) {
            return false;
        }
    }
    return set_count(variables) > 0;
}

static const Vector *get_vector(const Model *model, int variable)
{
    return model_get(model, variable)->nature != AS_LETTER
               ? model_find_vector(model, model_get(model, variable)->fact)
               : NULL;
}

static bool was_found(const Trail *trail, int variable)
{
    const Variable *own = model_get(trail->model, variable);
    const Vector *vector = get_vector(trail->model, variable);
    return trail->values[variable] != NULL &&
           (own->nature == AS_UNKNOWN || own->nature == AS_LETTER) &&
           (vector == NULL || knows_all(trail, vector_get_own(vector)));
}

static bool is_last(const Model *model, const Vector *vector)
{
    return model->velocities[model->givens->problem->stage_count][__builtin_ctz(vector->members)] ==
           vector;
}

/* A velocity between two stages is only a step on the way, and one that a stage makes zero is no
 * news. */
static bool is_worth_stating(const Model *model, int variable)
{
    const Variable *own = model_get(model, variable);
    const Vector *vector =
        own->fact.kind == QUANTITY_VELOCITY ? model_find_vector(model, own->fact) : NULL;
    if (vector == NULL || own->fact.stage == 0) {
        return true;
    }
    const StageKind kind = model->givens->problem->stages[own->fact.stage - 1].kind;
    return is_last(model, vector) && (kind < STAGE_RISE || kind == STAGE_SWING_DOWN);
}

static Set list_found(const Trail *trail, Set among)
{
    Set found = {0};
    FOR_EACH_IN (variable, among) {
        if (was_found(trail, variable)) {
            set_add(&found, variable);
        }
    }
    return found;
}

bool trail_leaves_motion_open(const Trail *trail)
{
    for (guint i = 0; i < trail->model->vectors->len; i++) {
        const Vector *vector = g_ptr_array_index(trail->model->vectors, i);
        if (vector->id.kind == QUANTITY_VELOCITY && !knows_all(trail, vector_get_own(vector))) {
            return true;
        }
    }
    return false;
}

/* A bullet may go through a plank, but more often a rebound was typed without its sign. */
static bool may_lack_sign(const Trail *trail, unsigned stage)
{
    const Model *model = trail->model;
    const Episode *episode = &model->episodes[stage];
    const int restitution = episode->facts[QUANTITY_RESTITUTION];
    if (model->givens->problem->stages[stage - 1].kind != STAGE_WALL ||
        !model->premises.on_a_line || restitution == NO_VARIABLE ||
        !trail_knows(trail, restitution)) {
        return false;
    }
    const Cell *after = episode->bodies[1][0]->cell;
    const Expr *value = trail_get_value(trail, restitution);
    return after != NULL && after->form == CELL_SINGLE && after->part[0] != NULL && value != NULL &&
           expr_prove_sign(value) < 0;
}

/* If nothing is asked for, the answer is the letters, masses and velocities that were found, or
 * failing those the stages' facts. */
static Set list_answers(const Search *search, const Trail *trail)
{
    const Model *model = trail->model;
    const bool asks_letters = set_count(givens_get_asked(model->givens)) > 0;
    Set answers =
            list_found(trail, asks_letters ? model->asked : set_join(model->asked, model->hinted)),
        facts = {0}, extras = {0};
    if (set_count(model->asked) > 0) {
        return answers;
    }
    answers = set_join(answers, list_found(trail, model_list(model, AS_LETTER)));
    for (const Deduction *deduction = trail->last; deduction != NULL;
         deduction = deduction->earlier) {
        const bool is_only_given =
            deduction->count == 1 &&
            trail_get_equation(trail, deduction->equations[0])->topic == TOPIC_RELATION;
        answers = is_only_given ? set_without(answers, deduction->found) : answers;
    }
    FOR_EACH_IN (variable, list_found(trail, model_list(model, AS_UNKNOWN))) {
        const Variable *own = model_get(model, variable);
        const bool is_sought = set_has(&search->sought, variable);
        if (is_sought ? is_worth_stating(model, variable) : own->fact.ball == 0) {
            set_add(is_sought ? &answers : &facts, variable);
        }
    }
    FOR_EACH_IN (variable, model_list(model, AS_DEFINED)) {
        const Variable *own = model_get(model, variable);
        if (own->fact.ball == 0 && own->aspect == ASPECT_WHOLE && trail_knows(trail, variable) &&
            trail_evaluate(trail, own->value) != NULL) {
            set_add(&extras, variable);
        }
    }
    /* An impulse is only the way to a force. */
    FOR_EACH_IN (variable, facts) {
        const Variable *own = model_get(model, variable);
        const int force = model->episodes[own->stage].facts[QUANTITY_FORCE];
        if ((own->fact.kind == QUANTITY_IMPULSE || own->fact.kind == QUANTITY_TIME) &&
            force != NO_VARIABLE && set_has(&facts, force)) {
            set_remove(&facts, variable);
        }
    }
    extras = trail_leaves_motion_open(trail) ? (Set){0} : extras;
    for (unsigned stage = 1; stage <= model->givens->problem->stage_count; stage++) {
        if (set_count(extras) > 0 && may_lack_sign(trail, stage)) {
            set_remove(&facts, model->episodes[stage].facts[QUANTITY_RESTITUTION]);
            const int parting = model->episodes[stage].facts[QUANTITY_PARTING_SPEED];
            extras = parting != NO_VARIABLE ? set_without(extras, set_of(parting)) : extras;
        }
    }
    const bool ends_in_motion = model->givens->problem->stage_count > 1 && set_count(facts) > 0;
    return set_count(answers) > 0 ? (ends_in_motion ? set_join(answers, facts) : answers)
           : set_count(facts) > 0 ? facts
                                  : extras;
}

bool trail_has_answer(const Search *search, const Trail *trail)
{
    return set_count(list_answers(search, trail)) > 0 || set_count(trail->freed) > 0;
}

static bool is_zero(const Writer *writer, const Vector *vector)
{
    for (int axis = 0; axis < 2; axis++) {
        const int part = vector_find_plain_part(vector, axis);
        if (part != NO_VARIABLE && !expr_is_zero(trail_get_value(writer->trail, part))) {
            return false;
        }
    }
    return true;
}

static bool tells_speed(const Writer *writer, const Vector *vector)
{
    const bool is_scene = writer->model->givens->origin != NULL &&
                          !writer->model->premises.on_a_line &&
                          vector->id.kind == QUANTITY_VELOCITY;
    return (is_scene || writer_states_polar(writer, vector)) && !is_zero(writer, vector);
}

Set writer_list_answers(const Writer *writer)
{
    Set answers = list_answers(writer->search, writer->trail);
    FOR_EACH_IN (variable, list_answers(writer->search, writer->trail)) {
        const Vector *vector = get_vector(writer->model, variable);
        for (int axis = 0; axis < 2 && vector != NULL; axis++) {
            const int part = tells_speed(writer, vector)
                                 ? (axis == 0 ? vector->size : vector->angle)
                                 : vector_find_plain_part(vector, axis);
            answers = part != NO_VARIABLE ? set_join(answers, set_of(part)) : answers;
        }
    }
    return answers;
}

/* The unit in which the problem gives such a speed or energy, if that is not SI; else NULL. */
static const Formula *find_own_unit(const Givens *givens, Measure measure)
{
    for (guint i = 0;
         i < givens->problem->facts->len && (measure == MEASURE_SPEED || measure == MEASURE_ENERGY);
         i++) {
        const Formula *typed = givens->cells[i]->part[0];
        typed = typed != NULL && typed->kind == FORMULA_NEGATION ? typed->left : typed;
        if (typed != NULL && typed->kind == FORMULA_UNIT && !givens->cells[i]->is_share &&
            fact_get_info(g_array_index(givens->problem->facts, Fact, i).id.kind)->measure ==
                measure &&
            formula_get_number(typed->right) != 1) {
            return typed;
        }
    }
    return NULL;
}

/* Takes the value over. One with surds has its decimal beside it. */
static char *dup_prose(const Writer *writer, Formula *value, Measure measure)
{
    g_autoptr(Formula) own = value;
    g_autoptr(Maths) maths = writer_dup_maths(writer, own, measure);
    const Amount amount = amount_scalar(formula_get_number(value), 0);
    const bool is_exact = value->left != NULL || amount_has_fraction(value->quantity.amount);
    if (is_exact && !formula_has_variables(value) &&
        amount_is_rounded(amount, writer->style.digits)) {
        g_autoptr(Formula) decimal = formula_new_amount(amount, measure == MEASURE_ANGLE);
        maths_free(maths);
        maths = MATHS(MATHS_ROW, formula_to_numbers(value, writer->style), line_relation(true),
                      writer_dup_maths(writer, decimal, measure));
    }
    const Formula *unit = find_own_unit(writer->model->givens, measure);
    if (unit != NULL && fabs(amount.part[0].value) > 0) {
        const Amount count =
            amount_scalar(amount.part[0].value / formula_get_number(unit->right), 0);
        g_autoptr(Formula) converted = formula_copy(unit);
        formula_free(converted->left);
        converted->left = formula_new_amount(count, false);
        maths = MATHS(MATHS_ROW, maths,
                      line_relation(amount_is_rounded(count, writer->style.digits) ||
                                    amount_is_rounded(amount, writer->style.digits)),
                      formula_to_numbers(converted, writer->style));
    }
    return maths_to_prose(maths);
}

/* "3 m/s to the left" */
static char *dup_on_line(const Writer *writer, int variable)
{
    const Model *model = writer->model;
    const Expr *value = trail_get_value(writer->trail, variable);
    const int sign = expr_prove_sign(value);
    char *size =
        dup_prose(writer, writer_new_expr(writer, sign < 0 ? expr_negate(value) : value, true),
                  model_get(model, variable)->measure);
    const Vec2 way = vec2_scale(model_get_positive(model), sign);
    g_autofree char *text = sign != 0 ? size : NULL;
    if (way.x * way.y != 0) {
        g_autofree char *angle = dup_prose(
            writer, formula_new_amount(amount_scalar(vec2_degrees(way), 0), true), MEASURE_ANGLE);
        return g_strdup_printf(_("%s, at %s to the <i>x</i> axis"), text, angle);
    }
    /* Translators: in these, %s is a size with its unit, such as "3 m/s". */
    return sign == 0 ? size
           : way.y == 0
               ? g_strdup_printf(way.x > 0 ? _("%s to the right") : _("%s to the left"), text)
               : g_strdup_printf(way.y > 0 ? _("%s upwards") : _("%s downwards"), text);
}

static char *dup_vector(const Writer *writer, const Vector *vector)
{
    if (writer->model->premises.on_a_line) {
        return dup_on_line(writer, vector->parts[0][0]);
    }
    if (tells_speed(writer, vector)) {
        g_autofree char *size = dup_prose(writer, writer_new_value(writer, vector->size, true),
                                          model_get(writer->model, vector->size)->measure);
        g_autofree char *angle =
            dup_prose(writer, writer_new_value(writer, vector->angle, false), MEASURE_ANGLE);
        /* Translators: a size with its unit, and an angle with its degree sign. */
        return g_strdup_printf(_("%s, at %s to the <i>x</i> axis"), size, angle);
    }
    bool is_rounded = false;
    g_autoptr(Maths) maths = writer_dup_vector(writer, vector, false, &is_rounded);
    return maths_to_prose(maths);
}

static char *dup_label(const Model *model, int variable)
{
    const QuantityId id = model_get(model, variable)->fact;
    const Vector *vector = get_vector(model, variable);
    if (id.ball == 0) {
        return problem_dup_fact_label(model->givens->problem, id);
    }
    g_autofree char *name =
        model_dup_name(model, vector != NULL ? vector->members : 1U << (id.ball - 1), IN_SENTENCE);
    return problem_dup_body_fact_label(model->givens->problem, id, name);
}

static char *dup_motion(const Writer *writer, const Vector *vector, const char *value)
{
    const unsigned last = 1U << (31 - __builtin_clz(vector->members)),
                   rest = vector->members - last;
    g_autofree char *name =
        prose_escape(model_dup_name(writer->model, rest != 0 ? rest : last, AS_TITLE));
    g_autofree char *other = prose_escape(model_dup_name(writer->model, last, IN_SENTENCE));
    if (is_zero(writer, vector)) {
        return rest != 0 ? g_strdup_printf(_("%s and %s come to rest."), name, other)
                         : g_strdup_printf(_("%s comes to rest."), name);
    }
    /* Translators: names, and a velocity such as "3 m/s to the left". */
    return rest != 0 ? g_strdup_printf(_("%s and %s move together at %s."), name, other, value)
                     : g_strdup_printf(_("%s moves at %s."), name, value);
}

static char *dup_sentence(const Writer *writer, int variable)
{
    const Model *model = writer->model;
    const Variable *own = model_get(model, variable);
    const Vector *vector = get_vector(model, variable);
    g_autofree char *value =
        vector != NULL ? dup_vector(writer, vector)
                       : dup_prose(writer, writer_new_value(writer, variable, true), own->measure);
    if (vector != NULL && vector->id.kind == QUANTITY_VELOCITY && vector->id.stage > 0 &&
        is_last(model, vector)) {
        return dup_motion(writer, vector, value);
    }
    if (own->nature == AS_LETTER) {
        g_autofree char *letter = maths_to_prose(own->leaf.symbol), *bare = g_steal_pointer(&value);
        g_autoptr(Formula) number = writer_new_value(writer, variable, true);
        value = g_strconcat(
            letter, formula_is_rounded(number, writer->style.digits) ? " ≈ " : " = ", bare, NULL);
        if (own->fact.kind == QUANTITY_NONE || writer->in_letters) {
            /* Translators: an equation as a sentence. */
            return g_strdup_printf(C_("equation", "%s."), value);
        }
    }
    g_autofree char *label = prose_escape(dup_label(model, variable));
    /* Translators: what was found and its value, as in "Mean force: 2400 N." */
    return g_strdup_printf(C_("answer", "%s: %s."), label, value);
}

/* One variable for each thing that is stated, with the letters in the order that they were asked.
 */
static GArray *list_subjects(const Model *model, Set answers)
{
    GArray *subjects = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint place = 1; place <= model->givens->problem->find->len; place++) {
        for (unsigned i = 0; i < model->givens->letter_count; i++) {
            const int letter = model->givens->letters[i].leaf.variable - 1;
            if (model->givens->letters[i].asked == place && set_has(&answers, letter)) {
                g_array_append_val(subjects, letter);
                set_remove(&answers, letter);
            }
        }
    }
    for (unsigned stage = 0; stage <= model->givens->problem->stage_count; stage++) {
        FOR_EACH_IN (variable, answers) {
            const Vector *vector = get_vector(model, variable);
            if (model_get(model, variable)->stage == stage) {
                g_array_append_val(subjects, variable);
                answers = vector != NULL ? set_without(answers, vector_get_all(vector)) : answers;
            }
        }
    }
    return subjects;
}

/* NULL if no sign is in doubt. */
static char *dup_sign_warning(const Writer *writer)
{
    const Model *model = writer->model;
    for (unsigned stage = 1; stage <= model->givens->problem->stage_count; stage++) {
        if (may_lack_sign(writer->trail, stage)) {
            const int after = model->episodes[stage].bodies[1][0]->parts[0][0];
            const Expr *opposite = expr_negate(trail_get_value(writer->trail, after));
            g_autofree char *value =
                dup_prose(writer, writer_new_expr(writer, opposite, true), MEASURE_SPEED);
            return g_strdup_printf(_("Check the sign: as typed, the body goes through the wall. If "
                                     "it bounces back, give its velocity after as %s."),
                                   value);
        }
    }
    return NULL;
}

char *writer_dup_answer(const Writer *writer, Set answers)
{
    g_autofree Writer *own = g_memdup2(writer, sizeof *writer);
    own->style.digits =
        MAX(own->style.digits, writer->model->givens->origin != NULL ? DEFAULT_DIGITS : 0);
    g_autoptr(GArray) subjects = list_subjects(writer->model, answers);
    char *text = dup_sign_warning(own);
    for (guint i = 0; i < subjects->len; i++) {
        g_autofree char *sentence = dup_sentence(own, g_array_index(subjects, int, i));
        prose_append(&text, sentence);
    }
    return text;
}

char *writer_dup_heading(const Writer *writer, Set answers)
{
    const Model *model = writer->model;
    const Set letters =
        set_common(set_join(answers, writer->trail->freed), model_list(model, AS_LETTER));
    g_autoptr(GArray) subjects = list_subjects(model, set_count(letters) > 0 ? letters : answers);
    g_autoptr(GString) list = g_string_new(NULL);
    bool are_velocities = set_count(letters) == 0;
    for (guint i = 0; i < subjects->len; i++) {
        const int variable = g_array_index(subjects, int, i);
        const Variable *own = model_get(model, variable);
        g_autofree char *name =
            own->nature == AS_LETTER ? maths_to_text(own->leaf.symbol) : dup_label(model, variable);
        g_string_append_printf(list, "%s%s", i > 0 ? C_("between names", ", ") : "", name);
        are_velocities &= own->fact.kind == QUANTITY_VELOCITY;
    }
    /* Translators: the first %s is a list of letters, and the second of facts, such as "Mean
     * force". */
    const bool is_final =
        subjects->len == 1 && model_get(model, g_array_index(subjects, int, 0))->stage > 0;
    return are_velocities && (subjects->len > 1 || is_final)
               ? g_strdup(is_final ? _("Find the velocity after") : _("Find the velocities"))
               : g_strdup_printf(set_count(letters) > 0 ? _("Find %s") : _("To find: %s"),
                                 list->str);
}
