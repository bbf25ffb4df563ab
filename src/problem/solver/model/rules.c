/* Writes a rule out for one stage, in the notation of laws.h. */
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/model/model-private.h"

#include <string.h>

typedef struct {
    Model *model;
    Episode *episode;
    GPtrArray *meanings; /* of Formula: a leaf whose `variable` is −1 − i stands for the ith */
} RuleReader;

/* The name of something of one body. */
typedef struct {
    gunichar letter;
    unsigned body;
    char axis;
    bool after;
} BodyName;

static const struct {
    gunichar letter;
    QuantityKind kind;
} FACTS[] = {
    {'e', QUANTITY_RESTITUTION},   {U'θ', QUANTITY_NORMAL},
    {'J', QUANTITY_IMPULSE},       {'F', QUANTITY_FORCE},
    {'t', QUANTITY_TIME},          {'d', QUANTITY_TRAVEL},
    {'L', QUANTITY_ENERGY_LOST},   {'R', QUANTITY_ENERGY_RELEASED},
    {'w', QUANTITY_PARTING_SPEED}, {U'γ', QUANTITY_ANGLE_BETWEEN},
    {U'α', QUANTITY_ANGLE_BEFORE}, {U'β', QUANTITY_ANGLE_AFTER},
    {U'μ', QUANTITY_FRICTION},     {'h', QUANTITY_HEIGHT},
    {'l', QUANTITY_STRING_LENGTH}, {U'ψ', QUANTITY_SWING_ANGLE},
    {'k', QUANTITY_STIFFNESS},
};

static Formula *new_mass(Model *model, unsigned members)
{
    Formula *sum = NULL;
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        if (members >> body & 1) {
            Formula *mass = model_new_leaf(model, model->masses[body]);
            sum = sum != NULL ? formula_join(FORMULA_SUM, sum, mass) : mass;
        }
    }
    return sum;
}

static Formula *new_sign(Model *model, Episode *episode, int which)
{
    if (which == 0 && episode->side != 0) {
        return formula_new_number(episode->side);
    }
    if (episode->signs[which] == NO_VARIABLE) {
        episode->signs[which] = model_add_sign(model, episode->number);
    }
    return model_new_leaf(model, episode->signs[which]);
}

static Formula *new_part(Model *model, const Episode *episode, Vector *vector, char axis)
{
    const Frame frame = axis == 'x' || axis == 'y' ? PLAIN_FRAME : episode->frame;
    return model_new_leaf(model, vector_get_part(model, vector, frame, axis == 't' || axis == 'y'));
}

/* A piece of an explosion had the velocity of the whole, and a body that sticks has it after. */
static Vector *get_velocity(const Episode *episode, unsigned body, bool after)
{
    return episode->bodies[after][MIN(body, episode->counts[after] - 1)];
}

/* Those bodies that the stage pushes as one. */
static unsigned get_pushed(const Episode *episode, unsigned body)
{
    return get_velocity(episode, body, false)->members & get_velocity(episode, body, true)->members;
}

/* The cell may be that of any member. */
static QuantityId find_cell(const Model *model, QuantityKind kind, unsigned members, unsigned stage)
{
    QuantityId id = {kind, __builtin_ctz(members) + 1, stage};
    for (unsigned body = MOST_BODIES; body-- > 0;) {
        const QuantityId other = {kind, body + 1, stage};
        id = members >> body & 1 && givens_get(model->givens, other) != NULL ? other : id;
    }
    return id;
}

static Vector *get_vector(Model *model, QuantityId id, unsigned members, unsigned primes)
{
    Vector *vector = model_find_vector(model, id);
    return vector != NULL
               ? vector
               : model_add_vector(model, id, members, primes, givens_get(model->givens, id));
}

static Vector *get_change(Model *model, Episode *episode, unsigned body)
{
    const unsigned members = get_pushed(episode, body);
    const QuantityId id = {QUANTITY_VELOCITY_CHANGE, __builtin_ctz(members) + 1, episode->number};
    Vector *change = model_find_vector(model, id);
    if (change == NULL) {
        change =
            model_add_vector(model, id, members, get_velocity(episode, body, false)->primes, NULL);
        for (const char *axis = "nt"; *axis != '\0'; axis++) {
            Formula *difference =
                formula_join(FORMULA_DIFFERENCE,
                             new_part(model, episode, get_velocity(episode, body, true), *axis),
                             new_part(model, episode, get_velocity(episode, body, false), *axis));
            model_define(model, vector_get_part(model, change, episode->frame, *axis == 't'),
                         TOPIC_CHANGE, difference);
        }
    }
    return change;
}

static int get_body_fact(Model *model, QuantityId id, const Vector *velocity)
{
    for (int variable = 0; variable < (int)model->variables->len; variable++) {
        const Variable *own = model_get(model, variable);
        if (own->nature != AS_LETTER && quantity_id_equal(own->fact, id)) {
            return variable;
        }
    }
    return model_add_fact(model, id, velocity->members,
                          id.kind == QUANTITY_ENERGY ? velocity->primes : 0, NULL);
}

static Formula *read_body_name(Model *model, Episode *episode, BodyName name)
{
    Vector *velocity = get_velocity(episode, name.body, name.after);
    const unsigned stage = episode->number, members = velocity->members;
    switch (name.letter) {
    case 'm':
        return new_mass(model, name.axis == 'p' ? get_pushed(episode, name.body) : members);
    case 'v':
        return new_part(model, episode, velocity, name.axis);
    case 'S':
        return vector_new_square(model, velocity, episode->frame);
    case 'U':
        if (model->premises.on_a_line) {
            return formula_join(FORMULA_PRODUCT, new_sign(model, episode, 1),
                                new_part(model, episode, velocity, 'n'));
        }
        return model_new_leaf(model, vector_get_size(model, velocity));
    case 'V':
        vector_get_part(model, velocity, velocity->frame_count > 0 ? PLAIN_FRAME : episode->frame,
                        0);
        return model_new_leaf(model, vector_get_size(model, velocity));
    case U'Δ':
        return new_part(model, episode, get_change(model, episode, name.body), name.axis);
    case 'D':
        return model_new_leaf(model, vector_get_size(model, get_change(model, episode, name.body)));
    case 'p':
        return new_part(model, episode,
                        get_vector(model, find_cell(model, QUANTITY_MOMENTUM, members, stage),
                                   members, velocity->primes),
                        name.axis);
    case 'I': {
        const unsigned pushed = get_pushed(episode, name.body);
        return new_part(
            model, episode,
            get_vector(model, find_cell(model, QUANTITY_IMPULSE, pushed, stage), pushed, 0),
            name.axis);
    }
    default:
        return model_new_leaf(
            model, get_body_fact(
                       model,
                       find_cell(model, name.letter == 'E' ? QUANTITY_ENERGY : QUANTITY_DEFLECTION,
                                 members, stage),
                       velocity));
    }
}

static Formula *new_share(Model *model, const Episode *episode)
{
    const QuantityId id = {QUANTITY_ENERGY_LOST, 0, episode->number};
    const int share = model_add_variable(model, id, maths_leaf(MATHS_VARIABLE, "f"), ASPECT_SIZE,
                                         formula_copy(givens_get(model->givens, id)->part[0]));
    model_get(model, share)->measure = MEASURE_PLAIN;
    return model_new_leaf(model, share);
}

static Formula *read_stage_name(Model *model, Episode *episode, gunichar letter, char axis)
{
    const bool is_blow = letter == 'J' || letter == 'F';
    if (is_blow && episode->traits & IS_DIRECTED) {
        const QuantityKind kind = letter == 'J' ? QUANTITY_IMPULSE : QUANTITY_FORCE;
        Vector *blow = get_vector(model, quantity_id(kind, 0, episode->number), 0, 0);
        return axis != '\0' ? new_part(model, episode, blow, axis)
                            : model_new_leaf(model, vector_get_size(model, blow));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(FACTS); i++) {
        if (FACTS[i].letter == letter) {
            const bool is_crush = letter == 'd' && episode->traits & HAS(CRUSH);
            return model_new_leaf(
                model, episode_get_fact(model, episode, is_crush ? QUANTITY_CRUSH : FACTS[i].kind));
        }
    }
    switch (letter) {
    case 'g':
        return model_new_leaf(model, model->gravity);
    case 'H':
        return model_new_leaf(
            model, episode_get_fact(model, &model->episodes[episode->bodies[0][0]->id.stage],
                                    QUANTITY_HEIGHT));
    case 'f':
        return new_share(model, episode);
    case 'P':
        return new_part(model, episode,
                        get_vector(model, quantity_id(QUANTITY_MOMENTUM, 0, episode->number), 0,
                                   episode->number),
                        axis);
    case U'ρ':
        return formula_new_number(episode->room);
    default:
        return new_sign(model, episode, letter == U'σ' ? 0 : letter == U'τ' ? 1 : 2);
    }
}

static Quantity read_name(const char **cursor, const void *context)
{
    const RuleReader *reader = context;
    BodyName name = {.letter = g_utf8_get_char(*cursor)};
    *cursor = g_utf8_next_char(*cursor);
    const bool has_body = g_ascii_isdigit(**cursor);
    if (has_body) {
        name.body = g_ascii_digit_value(*(*cursor)++) - 1;
    }
    if (**cursor != '\0' && strchr("ntxyp", **cursor) != NULL) {
        name.axis = *(*cursor)++;
    }
    name.after = **cursor == '\'';
    *cursor += name.after;
    g_ptr_array_add(reader->meanings,
                    has_body
                        ? read_body_name(reader->model, reader->episode, name)
                        : read_stage_name(reader->model, reader->episode, name.letter, name.axis));
    return (Quantity){.variable = -(int)reader->meanings->len};
}

static Formula *put_meaning(const Formula *node, const void *meanings)
{
    const int variable = node->quantity.variable;
    return variable < 0
               ? formula_copy(g_ptr_array_index((const GPtrArray *)meanings, -variable - 1))
               : NULL;
}

static void put_body(GString *text, unsigned body)
{
    g_string_replace(text, "#", (char[]){(char)('1' + body), '\0'}, 0);
}

static char *dup_with_sums(const Episode *episode, const char *source)
{
    GString *text = g_string_new(NULL);
    for (const char *sum = strstr(source, "Σ"); sum != NULL; sum = strstr(source, "Σ")) {
        const char *open = strchr(sum, '{'), *close = strchr(open, '}');
        g_string_append_len(text, source, sum - source);
        for (unsigned body = 0; body < episode->counts[open[-1] == '\'']; body++) {
            g_autoptr(GString) term = g_string_new_len(open + 1, close - open - 1);
            put_body(term, body);
            g_string_append_printf(text, "%s%s", body > 0 ? " + " : "", term->str);
        }
        source = close + 1;
    }
    return g_string_free(g_string_append(text, source), FALSE);
}

Formula *episode_parse(Model *model, Episode *episode, const char *source)
{
    g_autoptr(GPtrArray) meanings = g_ptr_array_new_with_free_func((GDestroyNotify)formula_free);
    g_autoptr(Formula) names =
        formula_new(source, read_name, &(RuleReader){model, episode, meanings});
    return formula_simplify(formula_replace(names, put_meaning, meanings));
}

/* Whether it is one name. */
static bool is_definable(const char *side)
{
    return strpbrk(side, " ") == NULL;
}

/* Returns the index of the equation, or −1 if it is something else. */
static int add_statement(Model *model, Episode *episode, const Rule *rule, const char *text)
{
    const char *relation = rule->use <= USE_SPARE        ? " = "
                           : strstr(text, " ≥ ") != NULL ? " ≥ "
                                                         : " > ";
    g_auto(GStrv) sides = g_strsplit(text, relation, 2);
    if (model->is_adding_extras && (rule->use != USE_LAW || !is_definable(sides[0]))) {
        return -1;
    }
    const guint known = model->variables->len;
    Formula *left = episode_parse(model, episode, sides[0]);
    const int subject = left->quantity.variable - 1;
    if (model->is_adding_extras) {
        formula_free(left);
        if (subject >= 0 && model_get(model, subject)->nature == AS_UNKNOWN &&
            (subject >= (int)known || model_get(model, subject)->is_extra)) {
            model_define(model, subject, rule->topic, episode_parse(model, episode, sides[1]));
        }
        return -1;
    }
    Formula *right = episode_parse(model, episode, sides[1]);
    if (rule->use <= USE_SPARE) {
        model_add_equation(model, rule->topic, episode->number, left, right)->is_spare =
            rule->use == USE_SPARE;
        return (int)model->equations->len - 1;
    }
    model_add_condition(model, left, relation[1] == '>' ? RELATION_MORE : RELATION_AT_LEAST, right,
                        rule->use, (Blame){.fact.stage = episode->number})
        ->fault = rule->fault;
    return -1;
}

static void add_for_axes(Model *model, Episode *episode, const Rule *rule, const char *source)
{
    const bool has_both = strchr(source, '_') != NULL && !model->premises.on_a_line;
    int added[2] = {-1, -1};
    for (int axis = 0; axis <= has_both; axis++) {
        g_autoptr(GString) text = g_string_new(source);
        g_string_replace(text, "_", axis == 0 ? "n" : "t", 0);
        added[axis] = add_statement(model, episode, rule, text->str);
    }
    for (int axis = 0; axis < 2 && added[0] >= 0 && added[1] >= 0; axis++) {
        const Equation *other = &g_array_index(model->equations, Equation, added[!axis]);
        g_array_index(model->equations, Equation, added[axis]).scale =
            model_expand(model, other->left);
    }
    if (added[0] >= 0 && added[1] < 0 && !model->premises.on_a_line &&
        is_definable(strchr(source, '=') + 2) && *source == 'v') {
        g_autofree char *speed = g_strdup_printf("√(S%c)", source[1]);
        g_autoptr(Formula) scale = episode_parse(model, episode, speed);
        g_array_index(model->equations, Equation, added[0]).scale = model_expand(model, scale);
    }
}

void episode_add_rule(Model *model, Episode *episode, const Rule *rule, int body)
{
    const Traits traits = episode->traits;
    const bool is_needed = rule->needs == 0 || (traits & rule->needs) != 0;
    if ((traits & rule->only) != rule->only || (traits & rule->never) != 0 ||
        is_needed == model->is_adding_extras) {
        return;
    }
    g_autofree char *source = dup_with_sums(episode, rule->source);
    const unsigned count =
        strchr(source, '#') != NULL ? MAX(episode->counts[0], episode->counts[1]) : 1;
    for (unsigned i = 0; i < count; i++) {
        if (body == EVERY_BODY || body == (int)i) {
            g_autoptr(GString) text = g_string_new(source);
            put_body(text, i);
            add_for_axes(model, episode, rule, text->str);
        }
    }
}
