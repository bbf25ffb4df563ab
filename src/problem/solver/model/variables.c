/* A model's variables, equations and conditions, and their symbols. */
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/model/model-private.h"
#include "problem/stages.h"
#include "working/name.h"

#include <glib/gi18n.h>

static uint32_t get_ball(const Model *model, unsigned body)
{
    return model->givens->origin != NULL ? model->givens->origin->balls[body] : body;
}

char *model_dup_name(const Model *model, unsigned members, Casing casing)
{
    const Origin *origin = model->givens->origin;
    GString *text = g_string_new(NULL);
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        if (members >> body & 1) {
            const Casing own = text->len > 0 ? IN_SENTENCE : casing;
            g_autofree char *name = origin != NULL
                                        ? g_strdup(origin->titles[body][own])
                                        : ball_names_dup(model->givens->names, body, own);
            g_string_append_printf(text, "%s%s",
                                   text->len == 0   ? ""
                                   : origin != NULL ? "+"
                                                    : " + ",
                                   name);
        }
    }
    return g_string_free(text, FALSE);
}

static bool is_a_letter(const Givens *givens, const char *glyph)
{
    for (unsigned i = 0; i < givens->letter_count; i++) {
        if (g_str_equal(givens->letters[i].leaf.letter, glyph)) {
            return true;
        }
    }
    return false;
}

/* A symbol that the problem has taken as a letter gets a subscript, to be told from it. */
static Maths *new_subscript(const Model *model, QuantityId id, unsigned members, Aspect aspect,
                            const char *glyph)
{
    const bool is_taken = is_a_letter(model->givens, glyph);
    const Problem *problem = model->givens->problem;
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    /* What belongs to all the bodies needs no name, unless they are one ball of a scene. */
    const bool is_of_all = members == (1U << problem->body_count) - 1 && !is_taken &&
                           (problem->body_count > 1 || model->givens->origin == NULL);
    if (id.kind == QUANTITY_ENERGY && *name_get_kinetic_subscript() != '\0') {
        maths_append(row, maths_leaf(MATHS_UPRIGHT, name_get_kinetic_subscript()));
    }
    for (unsigned body = 0; body < MOST_BODIES && !is_of_all; body++) {
        if (members >> body & 1) {
            maths_append(row, name_new_subscript(model->givens->names, get_ball(model, body)));
        }
    }
    if (id.kind == QUANTITY_ENERGY_LOST || id.kind == QUANTITY_ENERGY_RELEASED) {
        maths_append(row, maths_leaf(MATHS_UPRIGHT, id.kind == QUANTITY_ENERGY_LOST
                                                        ? C_("subscript", "lost")
                                                        : C_("subscript", "released")));
    }
    if (id.kind == QUANTITY_NORMAL && is_taken) {
        maths_append(row, maths_leaf(MATHS_VARIABLE, "n"));
    }
    const bool needs_one = is_taken && maths_child_count(row) == 0;
    if (id.ball == 0 && (needs_one || (id.stage > 0 && problem_repeats_fact(problem, id.kind)))) {
        g_autofree char *number = g_strdup_printf("%u", id.stage);
        maths_append(row, maths_leaf(MATHS_NUMBER, number));
    }
    if (aspect >= ASPECT_X && aspect <= ASPECT_T) {
        maths_append(row, maths_leaf(MATHS_VARIABLE,
                                     (const char *[]){"x", "y", "n", "t"}[aspect - ASPECT_X]));
    }
    return row;
}

static Maths *new_primes(unsigned count)
{
    g_autofree char *number = g_strdup_printf("(%u)", count);
    return count == 0
               ? NULL
               : maths_leaf(MATHS_UPRIGHT,
                            count <= 3 ? (const char *[]){"′", "″", "‴"}[count - 1] : number);
}

Maths *model_new_symbol(const Model *model, QuantityId id, unsigned members, unsigned primes,
                        Aspect aspect)
{
    const bool is_change = id.kind == QUANTITY_VELOCITY_CHANGE;
    const bool changes =
        id.kind == QUANTITY_VELOCITY || id.kind == QUANTITY_MOMENTUM || id.kind == QUANTITY_ENERGY;
    const char *glyph = aspect == ASPECT_ANGLE        ? (changes ? "φ" : "ψ")
                        : is_change                   ? "v"
                        : id.kind == QUANTITY_IMPULSE ? name_get_impulse_glyph()
                                                      : fact_get_info(id.kind)->glyph;
    g_autoptr(Maths) subscript = new_subscript(model, id, members, aspect,
                                               model->style.notation == NOTATION_UV &&
                                                       id.kind == QUANTITY_VELOCITY && primes == 0
                                                   ? "u"
                                                   : glyph);
    if (model->style.notation == NOTATION_UV && id.kind == QUANTITY_VELOCITY &&
        aspect != ASPECT_ANGLE) {
        glyph = primes == 0 ? "u" : "v";
        primes -= primes > 0;
    } else if (model->style.notation == NOTATION_IF && changes) {
        if (aspect >= ASPECT_X && aspect <= ASPECT_T) {
            maths_append(subscript, maths_leaf(MATHS_UPRIGHT, ","));
        }
        maths_append(subscript, maths_leaf(MATHS_UPRIGHT, primes == 0 ? "i" : "f"));
        primes -= primes > 0;
    }
    const bool is_vector =
        is_change || (fact_get_info(id.kind)->shape == SHAPE_VECTOR && (changes || id.ball > 0));
    const bool is_bold = is_vector && !model->premises.on_a_line &&
                         (aspect == ASPECT_WHOLE || aspect == ASPECT_SIZE);
    Maths *symbol = maths_leaf(is_bold ? MATHS_VECTOR : MATHS_VARIABLE, glyph);
    if (maths_child_count(subscript) > 0 || primes > 0) {
        symbol = MATHS(MATHS_SCRIPTS, symbol,
                       maths_child_count(subscript) > 0 ? g_steal_pointer(&subscript) : NULL,
                       new_primes(primes));
    }
    /* A scene's t is its clock. */
    const bool has_delta = is_change || (id.kind == QUANTITY_TIME && model->givens->origin != NULL);
    symbol = has_delta ? MATHS(MATHS_ROW, maths_leaf(MATHS_UPRIGHT, "Δ"), symbol) : symbol;
    id.ball = id.ball > 0 ? get_ball(model, id.ball - 1) + 1 : 0;
    symbol = maths_tag(symbol, id);
    return aspect == ASPECT_SIZE && (is_vector || model->premises.on_a_line)
               ? MATHS(MATHS_BARS, symbol)
               : symbol;
}

/* A model that is full goes on giving its last variable, and is then refused. */
static int add(Model *model, Variable variable)
{
    if (model->variables->len + 2 > MOST_VARIABLES - MOST_ROOTS) {
        model->is_too_large = true;
        maths_free(variable.leaf.symbol);
        formula_free(variable.value);
        return model->masses[0];
    }
    const int index = (int)model->variables->len;
    variable.leaf.variable = index + 1;
    variable.leaf.unknown = true;
    variable.is_extra = model->is_adding_extras;
    variable.expanded = model_expand(model, variable.value);
    g_ptr_array_add(model->variables, g_memdup2(&variable, sizeof variable));
    if (variable.leaf.is_angle) {
        g_ptr_array_add(model->variables,
                        g_memdup2(&(Variable){.nature = AS_SINE}, sizeof variable));
    }
    return index;
}

int model_add_variable(Model *model, QuantityId fact, Maths *symbol, Aspect aspect, Formula *value)
{
    const Measure measure = aspect == ASPECT_ANGLE           ? MEASURE_ANGLE
                            : fact.kind == QUANTITY_MOMENTUM ? MEASURE_MOMENTUM
                            : fact.kind == QUANTITY_VELOCITY_CHANGE
                                ? MEASURE_SPEED
                                : fact_get_info(fact.kind)->measure;
    const Maths *tagged = symbol->kind == MATHS_BARS ? maths_child(symbol, 0) : symbol;
    return add(model,
               (Variable){.leaf = {tagged->quantity, symbol, .is_angle = measure == MEASURE_ANGLE},
                          .nature = value != NULL ? AS_GIVEN : AS_UNKNOWN,
                          .value = value,
                          .fact = fact,
                          .aspect = aspect,
                          .measure = measure,
                          .stage = fact.stage});
}

int model_add_sign(Model *model, unsigned stage)
{
    return add(model, (Variable){.leaf.symbol = maths_leaf(MATHS_UPRIGHT, "±"),
                                 .nature = AS_SIGN,
                                 .domain = DOMAIN_SIGN,
                                 .stage = stage});
}

void model_define(Model *model, int variable, TopicId topic, Formula *value)
{
    if (model->is_too_large) {
        formula_free(value);
        return;
    }
    Variable *own = model_get(model, variable);
    own->expanded = model_expand(model, value);
    own->nature = AS_DEFINED;
    own->topic = topic;
    own->value = value;
}

Formula *model_new_leaf(const Model *model, int variable)
{
    Quantity leaf = model_get(model, variable)->leaf;
    leaf.symbol = maths_copy(leaf.symbol);
    return formula_new_leaf(FORMULA_QUANTITY, leaf);
}

static Formula *expand_leaf(const Formula *node, const void *model)
{
    const int variable = node->quantity.variable;
    return variable > 0 ? formula_copy(model_get(model, variable - 1)->expanded) : NULL;
}

Formula *model_expand(const Model *model, const Formula *formula)
{
    return formula_simplify(formula_replace(formula, expand_leaf, model));
}

Set model_trace(const Model *model, Set variables)
{
    Set all = variables;
    FOR_EACH_IN (variable, variables) {
        all = set_join(
            all, model_trace(model, formula_get_variables(model_get(model, variable)->value)));
    }
    return all;
}

Set model_list(const Model *model, Nature nature)
{
    Set set = {0};
    for (int variable = 0; variable < (int)model->variables->len; variable++) {
        if (model_get(model, variable)->nature == nature) {
            set_add(&set, variable);
        }
    }
    return set;
}

Set model_list_masses(const Model *model)
{
    Set masses = {0};
    for (unsigned body = 0; body < model->givens->problem->body_count; body++) {
        set_add(&masses, model->masses[body]);
    }
    return masses;
}

/* tan a = y/x is taken as x sin a = y cos a, which holds at a right angle too. */
static Formula *new_difference(const Formula *left, const Formula *right)
{
    const Formula *ratio = right->kind == FORMULA_NEGATION ? right->left : right;
    if (left->kind != FORMULA_TANGENT || ratio->kind != FORMULA_QUOTIENT) {
        return formula_join(FORMULA_DIFFERENCE, formula_copy(left), formula_copy(right));
    }
    Formula *sine = formula_join(FORMULA_SINE, formula_copy(left->left), NULL);
    Formula *cosine = formula_join(FORMULA_COSINE, formula_copy(left->left), NULL);
    return formula_join(ratio == right ? FORMULA_DIFFERENCE : FORMULA_SUM,
                        formula_join(FORMULA_PRODUCT, formula_copy(ratio->right), sine),
                        formula_join(FORMULA_PRODUCT, formula_copy(ratio->left), cosine));
}

Equation *model_add_equation(Model *model, TopicId topic, unsigned stage, Formula *left,
                             Formula *right)
{
    g_autoptr(Formula) difference = new_difference(left, right);
    const Equation equation = {
        topic, stage, left, right, model_expand(model, difference), .blame.fact.stage = stage};
    g_array_append_val(model->equations, equation);
    return &g_array_index(model->equations, Equation, model->equations->len - 1);
}

Condition *model_add_condition(Model *model, Formula *left, Relation relation, Formula *right,
                               Use use, Blame blame)
{
    const bool is_less = relation == RELATION_LESS || relation == RELATION_AT_MOST;
    Condition condition = {
        is_less ? right : left, is_less ? left : right, .use = use, .blame = blame,
        .may_be_equal = relation == RELATION_AT_MOST || relation == RELATION_AT_LEAST};
    g_autoptr(Formula) difference = formula_join(FORMULA_DIFFERENCE, formula_copy(condition.left),
                                                 formula_copy(condition.right));
    condition.expanded = model_expand(model, difference);
    g_array_append_val(model->conditions, condition);
    return &g_array_index(model->conditions, Condition, model->conditions->len - 1);
}

Blame blame_fact(QuantityId id)
{
    return fact_get_info(id.kind)->key != NULL ? (Blame){.fact = id}
                                               : (Blame){.fact.stage = id.stage};
}

static void require(Model *model, Formula *formula, bool may_be_zero, const Variable *variable,
                    const char *fault)
{
    Condition *condition =
        model_add_condition(model, formula, may_be_zero ? RELATION_AT_LEAST : RELATION_MORE,
                            formula_new_number(0), USE_MUST, blame_fact(variable->fact));
    condition->fault = fault;
    condition->is_domain = true;
}

void model_require_size(Model *model, int variable, bool may_be_zero)
{
    Variable *own = model_get(model, variable);
    own->domain = may_be_zero ? DOMAIN_ANY : DOMAIN_POSITIVE;
    require(model, model_new_leaf(model, variable), may_be_zero, own,
            may_be_zero ? N_("This would have to be less than zero.")
                        : N_("This would have to be zero or less."));
}

static void require_range(Model *model, int variable)
{
    const Variable *own = model_get(model, variable);
    const QuantityKind kind = own->fact.kind;
    if (kind == QUANTITY_RESTITUTION || kind == QUANTITY_NORMAL || kind == QUANTITY_ENERGY_LOST) {
        return;
    }
    if (own->measure != MEASURE_ANGLE) {
        const bool may_be_zero = own->measure == MEASURE_ENERGY || kind == QUANTITY_FRICTION ||
                                 kind == QUANTITY_HEIGHT || kind == QUANTITY_PARTING_SPEED;
        model_require_size(model, variable, may_be_zero);
        return;
    }
    const bool is_to_wall = kind == QUANTITY_ANGLE_BEFORE || kind == QUANTITY_ANGLE_AFTER;
    const char *fault = is_to_wall ? N_("This angle must be from 0° to 90°.")
                                   : N_("This angle must be from 0° to 180°.");
    require(model, formula_join(FORMULA_SINE, model_new_leaf(model, variable), NULL), true, own,
            fault);
    if (is_to_wall) {
        require(model, formula_join(FORMULA_COSINE, model_new_leaf(model, variable), NULL), true,
                own, fault);
    }
}

static Formula *new_value(const Cell *cell)
{
    if (cell->form == CELL_COMPONENTS) { /* a direction */
        return cell->part[0] != NULL && cell->part[1] != NULL
                   ? formula_join(FORMULA_ATAN2, formula_copy(cell->part[1]),
                                  formula_copy(cell->part[0]))
                   : NULL;
    }
    return cell->form == CELL_BOUND || cell->is_share ? NULL : formula_copy(cell->part[0]);
}

int model_add_fact(Model *model, QuantityId id, unsigned members, unsigned primes, Formula *assumed)
{
    const Cell *cell = givens_get(model->givens, id);
    const int variable = model_add_variable(
        model, id, model_new_symbol(model, id, members, primes, ASPECT_WHOLE), ASPECT_WHOLE,
        assumed != NULL || cell == NULL ? assumed : new_value(cell));
    Variable *own = model_get(model, variable);
    own->is_assumed = assumed != NULL;
    own->is_its_letter = id.ball == 0 && own->value != NULL &&
                         *own->value->quantity.letter != '\0' && !model->is_too_large;
    if (own->is_its_letter) {
        maths_free(own->leaf.symbol);
        own->leaf.symbol = maths_tag(maths_copy(own->value->quantity.symbol), own->leaf.id);
    }
    if (cell != NULL && cell->form == CELL_BOUND) {
        model_add_condition(model, model_new_leaf(model, variable), cell->relation,
                            formula_copy(cell->part[0]), USE_MUST, (Blame){.fact = id});
    } else if (cell != NULL && !cell->is_share && model_get(model, variable)->value == NULL) {
        set_add(&model->asked, variable);
    }
    if (!model->is_adding_extras) {
        require_range(model, variable);
    }
    return variable;
}
