#include "problem/solver/model/model-private.h"

#include "formula/tree/formula-rewrite.h"
#include "problem/stages.h"

#include <glib/gi18n.h>

/* What a body's other cells mean. Each is written only where its cell is filled in. */
static const struct {
    QuantityKind kind;
    Rule rule;
} BODY_RULES[] = {
    {QUANTITY_MOMENTUM, {TOPIC_BODY_MOMENTUM, .source = "p#_' = m#' v#_'", .use = USE_LAW}},
    {QUANTITY_ENERGY, {TOPIC_BODY_ENERGY, .source = "E#' = ½ m#' S#'", .use = USE_LAW}},
    {QUANTITY_IMPULSE, {TOPIC_BODY_IMPULSE, .source = "I#_ = m#p (v#_' - v#_)", .use = USE_LAW}},
    {QUANTITY_DEFLECTION,
     {TOPIC_ANGLE, .source = "v#n v#n' + v#t v#t' = V# V#' cos δ#'", .only = IS_IN_PLANE,
      .use = USE_LAW}},
    {QUANTITY_DEFLECTION,
     {.source = "v#n v#n' cos δ#' > 0",
      .only = IS_ON_LINE,
      .use = USE_MUST,
      .fault = N_("The other facts do not let it leave in this direction.")}},
    {QUANTITY_DEFLECTION,
     {.source = "S# S#' > 0",
      .use = USE_MUST,
      .fault = N_("A body at rest has no direction to be turned from or to.")}},
};

static const Rule TOTAL = {TOPIC_TOTAL, .source = "P_ = Σ'{m#' v#_'}", .use = USE_LAW};

static void add_letters(Model *model)
{
    const Givens *givens = model->givens;
    for (const GivenLetter *letter = givens->letters;
         letter < givens->letters + givens->letter_count; letter++) {
        const bool is_share = letter->leaf.is_angle || letter->cell.kind == QUANTITY_RESTITUTION;
        Variable variable = {
            .leaf = letter->leaf,
            .nature = AS_LETTER,
            .fact = letter->cell,
            .measure = letter->leaf.is_angle ? MEASURE_ANGLE
                       : letter->cell.kind == QUANTITY_MOMENTUM
                           ? MEASURE_MOMENTUM
                           : fact_get_info(letter->cell.kind)->measure,
            .domain = letter->asked > 0 ? (letter->is_size ? DOMAIN_POSITIVE : DOMAIN_ANY)
                      : is_share        ? DOMAIN_SHARE
                                        : DOMAIN_POSITIVE,
        };
        variable.leaf.symbol = maths_copy(letter->leaf.symbol);
        g_ptr_array_add(model->variables, g_memdup2(&variable, sizeof variable));
        if (letter->leaf.is_angle) {
            g_ptr_array_add(model->variables,
                            g_memdup2(&(Variable){.nature = AS_SINE}, sizeof variable));
        }
        for (int i = 0; i < 1 + letter->leaf.is_angle && letter->asked == 0; i++) {
            Formula *leaf = model_new_leaf(model, letter->leaf.variable - 1);
            model_add_condition(
                model, letter->leaf.is_angle ? formula_join(FORMULA_SINE + i, leaf, NULL) : leaf,
                RELATION_MORE, formula_new_number(0), USE_SHOULD, (Blame){0})
                ->is_domain = true;
        }
    }
    model->asked = givens_get_asked(givens);
}

/* The algebra knows an angle only by its sine and cosine. So a > b is taken as sin(a − b) > 0,
 * which is the same within half a turn. */
static void add_angle_relation(Model *model, const Constraint *relation, Blame blame)
{
    Formula *gap = formula_join(FORMULA_DIFFERENCE, formula_copy(relation->left),
                                formula_copy(relation->right));
    Formula *sine = formula_join(FORMULA_SINE, formula_simplify(gap), NULL);
    if (relation->relation != RELATION_EQUAL) {
        model_add_condition(model, sine, relation->relation, formula_new_number(0), USE_MUST, blame)
            ->is_domain = true;
        return;
    }
    Equation *equation = model_add_equation(model, TOPIC_RELATION, 0, formula_copy(relation->left),
                                            formula_copy(relation->right));
    equation->blame = blame;
    formula_free(equation->expanded);
    equation->expanded = sine;
    model_add_condition(model, formula_join(FORMULA_COSINE, formula_copy(sine->left), NULL),
                        RELATION_MORE, formula_new_number(0), USE_MUST, blame)
        ->is_domain = true;
}

static void add_relations(Model *model)
{
    for (guint i = 0; i < model->givens->relations->len; i++) {
        const GivenRelation *given = &g_array_index(model->givens->relations, GivenRelation, i);
        const Constraint *relation = &given->constraint;
        const Blame blame = {.where = given->entry};
        if (formula_has_bare_angle(relation->left) || formula_has_bare_angle(relation->right)) {
            if (!(fmax(formula_get_number(relation->left), formula_get_number(relation->right)) >
                  180) ||
                relation->relation == RELATION_EQUAL) {
                add_angle_relation(model, relation, blame);
            }
        } else if (relation->relation == RELATION_EQUAL) {
            model_add_equation(model, TOPIC_RELATION, 0, formula_copy(relation->left),
                               formula_copy(relation->right))
                ->blame = blame;
        } else {
            model_add_condition(model, formula_copy(relation->left), relation->relation,
                                formula_copy(relation->right), USE_MUST, blame);
        }
    }
}

static void add_bodies(Model *model)
{
    const Problem *problem = model->givens->problem;
    const QuantityId gravity = {QUANTITY_GRAVITY, 0, 0};
    for (unsigned body = 0; body < problem->body_count; body++) {
        model->masses[body] =
            model_add_fact(model, quantity_id(QUANTITY_MASS, body + 1, 0), 1U << body, 0, NULL);
    }
    model->gravity = model_add_fact(
        model, gravity, 0, 0,
        givens_get(model->givens, gravity) == NULL ? formula_new_number(DEFAULT_GRAVITY) : NULL);
}

static void add_body_rules(Model *model, Episode *episode)
{
    for (size_t i = 0; i < G_N_ELEMENTS(BODY_RULES); i++) {
        const bool after =
            BODY_RULES[i].kind != QUANTITY_IMPULSE || episode->counts[1] >= episode->counts[0];
        for (unsigned place = 0; place < episode->counts[after]; place++) {
            bool is_filled = false;
            for (unsigned body = 0; body < MOST_BODIES; body++) {
                is_filled |= episode->bodies[after][place]->members >> body & 1 &&
                             givens_get(model->givens, quantity_id(BODY_RULES[i].kind, body + 1,
                                                                   episode->number)) != NULL;
            }
            if (is_filled) {
                episode_add_rule(model, episode, &BODY_RULES[i].rule, (int)place);
            }
        }
    }
    if (givens_get(model->givens, quantity_id(QUANTITY_MOMENTUM, 0, episode->number)) != NULL) {
        episode_add_rule(model, episode, &TOTAL, EVERY_BODY);
    }
}

static void add_rules(Model *model, unsigned number)
{
    const StageKind kind = model->givens->problem->stages[number - 1].kind;
    for (const Rule *const *group = stage_get_rules(kind); *group != NULL; group++) {
        for (const Rule *rule = *group; rule->source != NULL; rule++) {
            episode_add_rule(model, &model->episodes[number], rule, EVERY_BODY);
        }
    }
}

/* A vector marked "?" as a whole is asked for, and one marked so in part is only hinted at. */
static void mark_vectors(Model *model)
{
    for (guint i = 0; i < model->vectors->len; i++) {
        const Vector *vector = g_ptr_array_index(model->vectors, i);
        const Cell *cell = vector->cell;
        if (cell != NULL && cell->part[0] == NULL && cell->part[1] == NULL) {
            model->asked = set_join(model->asked, vector_get_own(vector));
        } else if (cell != NULL && cell->form != CELL_SINGLE && cell->form != CELL_BOUND &&
                   (cell->part[0] == NULL || cell->part[1] == NULL)) {
            model->hinted = set_join(model->hinted, vector_get_own(vector));
        }
    }
}

static void free_variable(void *data)
{
    Variable *variable = data;
    maths_free(variable->leaf.symbol);
    formula_free(variable->value);
    formula_free(variable->expanded);
    g_free(variable);
}

/* Two bodies that are each given one signed number are on one line by the problem's own words. */
static bool is_typed_on_a_line(const Episode *episode)
{
    const Cell *first = episode->bodies[0][0]->cell, *second = episode->bodies[0][1]->cell;
    return first != NULL && second != NULL && first->form == CELL_SINGLE &&
           second->form == CELL_SINGLE;
}

Model *model_new(const Givens *givens, Premises premises, Style style)
{
    const unsigned stages = givens->problem->stage_count;
    Model *model = g_new(Model, 1);
    *model = (Model){
        .givens = givens,
        .premises = premises,
        .style = style,
        .variables = g_ptr_array_new_with_free_func(free_variable),
        .vectors = g_ptr_array_new_with_free_func(g_free),
        .equations = g_array_new(FALSE, FALSE, sizeof(Equation)),
        .conditions = g_array_new(FALSE, FALSE, sizeof(Condition)),
        .assumables = g_array_new(FALSE, FALSE, sizeof(Assumable)),
        .assumptions = g_ptr_array_new_with_free_func(g_free),
    };
    add_letters(model);
    add_relations(model);
    add_bodies(model);
    for (unsigned number = 0; number <= stages; number++) {
        episode_begin(model, number);
        if (number > 0) {
            add_rules(model, number);
            add_body_rules(model, &model->episodes[number]);
        }
    }
    unsigned head_on = 0;
    for (unsigned number = 1; number <= stages; number++) {
        const Episode *episode = &model->episodes[number];
        head_on += episode->is_head_on && !is_typed_on_a_line(episode);
    }
    if (head_on > 0) {
        g_ptr_array_add(model->assumptions,
                        g_strdup(head_on == 1 ? _("The collision is taken to be head on.")
                                              : _("The collisions are taken to be head on.")));
    }
    /* This waits so that a blank velocity can take the axes of its first stage. */
    add_body_rules(model, &model->episodes[0]);
    for (unsigned number = 1; number <= stages; number++) {
        episode_offer_assumptions(model, &model->episodes[number]);
    }
    for (unsigned body = 0; body < givens->problem->body_count; body++) {
        vector_get_part(model, model->velocities[0][body], PLAIN_FRAME, 0);
    }
    mark_vectors(model);

    model->is_adding_extras = true;
    for (unsigned number = 1; number <= stages; number++) {
        add_rules(model, number);
    }
    for (guint i = 0; i < model->vectors->len; i++) {
        Vector *vector = g_ptr_array_index(model->vectors, i);
        if (vector->id.kind != QUANTITY_VELOCITY_CHANGE) {
            vector_complete(model, vector);
        }
    }
    return model;
}

void model_free(Model *model)
{
    for (guint i = 0; i < model->equations->len; i++) {
        Equation *equation = &g_array_index(model->equations, Equation, i);
        formula_free(equation->left);
        formula_free(equation->right);
        formula_free(equation->expanded);
        formula_free(equation->scale);
    }
    for (guint i = 0; i < model->conditions->len; i++) {
        Condition *condition = &g_array_index(model->conditions, Condition, i);
        formula_free(condition->left);
        formula_free(condition->right);
        formula_free(condition->expanded);
    }
    for (guint i = 0; i < model->assumables->len; i++) {
        formula_free(g_array_index(model->assumables, Assumable, i).settled[0]);
        formula_free(g_array_index(model->assumables, Assumable, i).settled[1]);
    }
    g_array_unref(model->equations);
    g_array_unref(model->conditions);
    g_array_unref(model->assumables);
    g_ptr_array_unref(model->variables);
    g_ptr_array_unref(model->vectors);
    g_ptr_array_unref(model->assumptions);
    g_free(model);
}
