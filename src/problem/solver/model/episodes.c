/* A stage's bodies, axes and traits, and what may be assumed of it. */
#include "problem/solver/model/model-private.h"
#include "problem/stages.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static const Cell *get_cell(const Model *model, const Episode *episode, QuantityKind kind)
{
    return givens_get(model->givens, quantity_id(kind, 0, episode->number));
}

static const Stage *get_stage(const Model *model, const Episode *episode)
{
    return &model->givens->problem->stages[episode->number - 1];
}

static bool assumes(const Model *model, AssumptionKind kind, unsigned index)
{
    return model->premises.assumed[kind] >> index & 1;
}

/* `sentence` has {1} for the bodies' name. */
static void note(Model *model, unsigned stage, unsigned members, const char *sentence)
{
    g_autofree char *name = prose_escape(model_dup_name(model, members, AS_TITLE));
    g_autofree char *text = prose_fill(sentence, name, NULL);
    const bool is_numbered = stage > 0 && model->givens->problem->stage_count > 1;
    /* Translators: %s is a whole sentence. */
    g_ptr_array_add(model->assumptions, is_numbered
                                            ? g_strdup_printf(_("Stage %u: %s"), stage, text)
                                            : g_steal_pointer(&text));
}

int episode_get_fact(Model *model, Episode *episode, QuantityKind kind)
{
    if (episode->facts[kind] == NO_VARIABLE) {
        const bool is_assumed =
            kind == QUANTITY_RESTITUTION && assumes(model, ASSUME_ELASTIC, episode->number - 1);
        episode->facts[kind] = model_add_fact(model, quantity_id(kind, 0, episode->number), 0, 0,
                                              is_assumed ? formula_new_number(1) : NULL);
    }
    return episode->facts[kind];
}

static bool has_wall_angle(const Model *model, unsigned stage)
{
    return givens_get(model->givens, quantity_id(QUANTITY_ANGLE_BEFORE, 0, stage)) != NULL ||
           givens_get(model->givens, quantity_id(QUANTITY_ANGLE_AFTER, 0, stage)) != NULL;
}

static bool is_only_a_speed(const Cell *cell)
{
    return cell == NULL || (cell->form == CELL_SINGLE && !cell->has_sign && !cell_is(cell, 0)) ||
           (cell->form == CELL_POLAR && cell->part[1] == NULL);
}

/* Where a wall's angles are given and nothing says which way it lies, it is the floor, and a single
 * value is a speed. */
static bool is_floor_by_angles(const Model *model, unsigned stage)
{
    const Problem *problem = model->givens->problem;
    if (stage == 0 || !has_wall_angle(model, stage)) {
        return false;
    }
    const unsigned body = problem->stages[stage - 1].bodies[0];
    const Cell *normal = givens_get(model->givens, quantity_id(QUANTITY_NORMAL, 0, stage));
    return (normal == NULL || cell_is(normal, -90)) &&
           problem_find_stage(problem, stage, body, -1) == 0 &&
           is_only_a_speed(givens_get(model->givens, quantity_id(QUANTITY_VELOCITY, body + 1, 0)));
}

/* A speed, with its direction set by the angle to the floor, if that is given. */
static Vector *add_speed(Model *model, QuantityId id, unsigned members, unsigned primes,
                         const Cell *angle)
{
    const Cell *cell = givens_get(model->givens, id);
    Vector *vector = model_add_vector(model, id, members, primes, NULL);
    const bool has_angle = angle != NULL && angle->form == CELL_SINGLE && angle->part[0] != NULL;
    vector->cell = cell;
    if (has_angle || (cell != NULL && cell->part[0] != NULL)) {
        vector_set_polar(
            model, vector, cell != NULL ? formula_copy(cell->part[0]) : NULL,
            has_angle ? formula_join(FORMULA_NEGATION, formula_copy(angle->part[0]), NULL) : NULL);
    }
    return vector;
}

static Vector *add_first_velocity(Model *model, QuantityId id, unsigned members, unsigned primes)
{
    const Problem *problem = model->givens->problem;
    const Cell *cell = givens_get(model->givens, id);
    const unsigned next = id.stage == 0 ? problem_find_stage(problem, 0, id.ball - 1, 1) : 0;
    if (is_floor_by_angles(model, next)) {
        return add_speed(model, id, members, primes,
                         givens_get(model->givens, quantity_id(QUANTITY_ANGLE_BEFORE, 0, next)));
    }
    if (is_floor_by_angles(model, id.stage) && is_only_a_speed(cell)) {
        return add_speed(model, id, members, primes, NULL);
    }
    Vector *vector = model_add_vector(model, id, members, primes, cell);
    const bool is_at_top =
        next > 0 && problem->stages[next - 1].kind == STAGE_SWING_DOWN && cell == NULL;
    if (id.stage == 0 && (is_at_top || assumes(model, ASSUME_AT_REST, id.ball - 1))) {
        vector->is_assumed = true;
        note(model, 0, members, _("{1} is taken to start at rest."));
    } else if (id.stage > 0 && (assumes(model, ASSUME_STOPS, id.stage - 1) ||
                                assumes(model, ASSUME_PAUSES, id.stage - 1))) {
        vector->is_assumed = true;
        note(model, id.stage, members, _("{1} is taken to end at rest."));
    }
    return vector;
}

/* The first member with a cell gives the velocity, and any other cell must agree with it. */
static Vector *add_velocity(Model *model, unsigned stage, unsigned members)
{
    unsigned primes = 0, filled = 0;
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        if (members >> body & 1) {
            primes = stage > 0 ? MAX(primes, model->velocities[stage - 1][body]->primes + 1) : 0;
            filled |=
                (givens_get(model->givens, quantity_id(QUANTITY_VELOCITY, body + 1, stage)) != NULL)
                << body;
        }
    }
    const unsigned first = __builtin_ctz(filled != 0 ? filled : members);
    Vector *vector = add_first_velocity(model, quantity_id(QUANTITY_VELOCITY, first + 1, stage),
                                        members, primes);
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        const QuantityId id = {QUANTITY_VELOCITY, body + 1, stage};
        if (members >> body & 1) {
            model->velocities[stage][body] = vector;
        }
        if (filled >> body & 1 && body != first) {
            Vector *twin =
                model_add_vector(model, id, 1U << body, primes, givens_get(model->givens, id));
            for (int axis = 0; axis < (model->premises.on_a_line ? 1 : 2); axis++) {
                model_add_equation(
                    model, TOPIC_SAME_BODY, stage,
                    model_new_leaf(model, vector_get_part(model, twin, PLAIN_FRAME, axis)),
                    model_new_leaf(model, vector_get_part(model, vector, PLAIN_FRAME, axis)))
                    ->blame.fact = id;
            }
        }
    }
    return vector;
}

static void list_once(Episode *episode, bool after, Vector *vector)
{
    for (unsigned i = 0; i < episode->counts[after]; i++) {
        if (episode->bodies[after][i] == vector) {
            return;
        }
    }
    episode->bodies[after][episode->counts[after]++] = vector;
}

static void add_bodies(Model *model, Episode *episode)
{
    const Problem *problem = model->givens->problem;
    const unsigned number = episode->number;
    unsigned first[MOST_BODIES];
    problem_find_groups(problem, number, first);
    const unsigned count = number > 0 ? get_stage(model, episode)->body_count : problem->body_count;
    for (unsigned i = 0; i < count; i++) {
        const unsigned body = number > 0 ? get_stage(model, episode)->bodies[i] : i;
        unsigned members = 0;
        for (unsigned other = 0; other < problem->body_count; other++) {
            members |= (first[other] == first[body]) << other;
        }
        if (model->velocities[number][body] == NULL) {
            list_once(episode, true, add_velocity(model, number, members));
        }
        list_once(episode, false, model->velocities[number - (number > 0)][body]);
    }
    for (unsigned body = 0; body < problem->body_count && number > 0; body++) {
        if (model->velocities[number][body] == NULL) {
            model->velocities[number][body] = model->velocities[number - 1][body];
        }
    }
}

/* 1 if the bodies only ever bounce off something on their left, and −1 if only on their right. */
static int find_room(const Model *model, unsigned members)
{
    const Problem *problem = model->givens->problem;
    bool is_blocked[2] = {false};
    for (unsigned number = 1; number <= problem->stage_count; number++) {
        const Stage *stage = &problem->stages[number - 1];
        const Cell *normal = givens_get(model->givens, quantity_id(QUANTITY_NORMAL, 0, number));
        for (int i = 0; i < 2 && stage->kind == STAGE_BOUNCE && normal == NULL; i++) {
            is_blocked[i] |= members >> stage->bodies[i] & 1;
        }
    }
    return is_blocked[1] - is_blocked[0];
}

static bool is_directed(const Cell *cell, const Episode *episode)
{
    if (cell == NULL || cell->form != CELL_SINGLE) {
        return cell != NULL && cell->form != CELL_BOUND;
    }
    return cell->has_sign && (episode->counts[0] + episode->counts[1] == 2 ||
                              cell->part[0]->kind == FORMULA_NEGATION);
}

static bool is_still(const Vector *vector)
{
    return vector->is_assumed || cell_is(vector->cell, 0);
}

static Traits find_traits(const Model *model, const Episode *episode)
{
    const Stage *stage = get_stage(model, episode);
    const Cell *loss = get_cell(model, episode, QUANTITY_ENERGY_LOST),
               *time = get_cell(model, episode, QUANTITY_TIME);
    Traits traits = model->premises.on_a_line ? IS_ON_LINE : IS_IN_PLANE;
    for (const QuantityKind *kind = stage_get_info(stage->kind)->facts; *kind != QUANTITY_NONE;
         kind++) {
        traits |= (Traits)(get_cell(model, episode, *kind) != NULL) << *kind;
    }
    const bool is_elastic = cell_is(get_cell(model, episode, QUANTITY_RESTITUTION), 1) ||
                            assumes(model, ASSUME_ELASTIC, episode->number - 1);
    const bool is_smooth = cell_is(get_cell(model, episode, QUANTITY_FRICTION), 0) ||
                           cell_is(get_cell(model, episode, QUANTITY_HEIGHT), 0);
    const bool has_direction = is_directed(get_cell(model, episode, QUANTITY_IMPULSE), episode) ||
                               is_directed(get_cell(model, episode, QUANTITY_FORCE), episode);
    const bool knows_time =
        time != NULL && time->form == CELL_SINGLE && time->part[0] != NULL &&
        !set_meets(formula_get_variables(time->part[0]), givens_get_asked(model->givens));
    const bool is_angled =
        is_floor_by_angles(model, episode->number) && episode->bodies[0][0]->is_polar;
    const unsigned count = MAX(episode->counts[0], episode->counts[1]);
    return traits |
           (count == 2  ? IS_PAIR
            : count > 2 ? IS_CROWD
                        : 0) |
           (is_elastic ? IS_ELASTIC : 0) | (is_smooth ? IS_SMOOTH : 0) |
           (has_direction ? IS_DIRECTED : 0) | (stage->track ? IS_ON_TRACK : 0) |
           (loss != NULL && loss->is_share ? HAS_SHARE : 0) | (knows_time ? KNOWS_TIME : 0) |
           (episode->room != 0 ? HAS_SIDE : 0) | (is_angled ? IS_ANGLED : 0) |
           (is_still(episode->bodies[0][0]) ? IS_AT_REST : 0);
}

static void assume_normal(Model *model, Episode *episode, double degrees, const char *sentence)
{
    episode->facts[QUANTITY_NORMAL] = model_add_fact(
        model, quantity_id(QUANTITY_NORMAL, 0, episode->number), 0, 0, formula_new_number(degrees));
    note(model, episode->number, episode->bodies[0][0]->members, sentence);
}

/* The kind of the body's last stage, or STAGE_KIND_COUNT if it has had none. */
static StageKind get_last_kind(const Model *model, const Episode *episode, unsigned place)
{
    const unsigned earlier = episode->bodies[0][place]->id.stage;
    return earlier > 0 ? model->givens->problem->stages[earlier - 1].kind : STAGE_KIND_COUNT;
}

/* A bounce is head on by the facts if they say how either body leaves it. */
static bool is_taken_as_head_on(const Model *model, const Episode *episode)
{
    return model->premises.on_a_line && get_stage(model, episode)->kind == STAGE_BOUNCE &&
           episode->bodies[1][0]->cell == NULL && episode->bodies[1][1]->cell == NULL;
}

static void settle_normal(Model *model, Episode *episode)
{
    const Stage *stage = get_stage(model, episode);
    const bool is_assumed = assumes(model, ASSUME_NORMAL, episode->number - 1);
    const bool has_fallen = get_last_kind(model, episode, 0) == STAGE_FALL;
    if (episode->traits & HAS(NORMAL)) {
        episode_get_fact(model, episode, QUANTITY_NORMAL);
        return;
    }
    if (is_floor_by_angles(model, episode->number) ||
        (stage->kind == STAGE_WALL && has_fallen &&
         (is_assumed || has_wall_angle(model, episode->number)))) {
        assume_normal(model, episode, -90, _("The wall is taken to be a level floor."));
    } else if (stage->kind == STAGE_BOUNCE && has_fallen &&
               get_last_kind(model, episode, 1) != STAGE_FALL &&
               (model->premises.on_a_line || is_assumed)) {
        assume_normal(model, episode, -90, _("{1} is taken to land squarely on top."));
    } else if (is_taken_as_head_on(model, episode)) {
        episode->is_head_on = true;
    } else if (is_assumed && stage->kind == STAGE_WALL) {
        episode->traits |= IS_SQUARE_ON;
        note(model, episode->number, episode->bodies[0][0]->members,
             _("{1} is taken to meet the wall square on."));
    } else if (is_assumed) {
        assume_normal(model, episode, 0,
                      _("The <n>line of centres</n> is taken to lie along the <i>x</i> axis."));
    } else if (has_wall_angle(model, episode->number)) {
        episode_get_fact(model, episode, QUANTITY_NORMAL);
    }
}

/* A normal along x or y needs no axes of its own. */
static void choose_axes(Model *model, Episode *episode)
{
    const StageKind kind = get_stage(model, episode)->kind;
    const int variable = episode->facts[QUANTITY_NORMAL];
    const Formula *normal = variable != NO_VARIABLE ? model_get(model, variable)->value : NULL;
    const Vec2 direction = vec2_polar(1, formula_get_number(normal));
    if (model->premises.on_a_line) {
        const double along = vec2_dot(direction, model->premises.line);
        episode->side = isnan(along) ? kind == STAGE_BOUNCE : along > 0 ? 1 : -1;
        episode->traits |= HAS_AXIS;
        return;
    }
    const bool is_known = normal != NULL && !set_meets(formula_get_variables(normal),
                                                       givens_get_asked(model->givens));
    if ((!is_known && !has_wall_angle(model, episode->number)) || kind == STAGE_STICK) {
        episode->traits |= episode->traits & IS_SQUARE_ON ? 0 : LACKS_AXIS;
        return;
    }
    episode->traits |= HAS_AXIS;
    if (fmod(formula_get_number(normal), 90) == 0) {
        episode->frame.upright = fabs(direction.y) > fabs(direction.x);
        episode->side = direction.x + direction.y > 0 ? 1 : -1;
    } else {
        episode->frame.normal = variable;
        episode->side = 1;
    }
}

void episode_begin(Model *model, unsigned number)
{
    Episode *episode = &model->episodes[number];
    *episode =
        (Episode){number, .frame = PLAIN_FRAME, .signs = {NO_VARIABLE, NO_VARIABLE, NO_VARIABLE}};
    for (QuantityKind kind = 0; kind < QUANTITY_KIND_COUNT; kind++) {
        episode->facts[kind] = NO_VARIABLE;
    }
    add_bodies(model, episode);
    if (number == 0) {
        return;
    }
    episode->room = find_room(model, episode->bodies[0][0]->members);
    episode->traits = find_traits(model, episode);
    Vector *after = episode->bodies[1][0];
    if (get_stage(model, episode)->kind == STAGE_SLIDE &&
        (episode->traits & (IS_IN_PLANE | IS_SMOOTH)) == IS_IN_PLANE && after->cell == NULL &&
        !after->is_assumed) {
        vector_keep_direction(model, after, episode->bodies[0][0]);
        episode->traits |= KEEPS_DIRECTION;
    }
    settle_normal(model, episode);
    choose_axes(model, episode);
    if (assumes(model, ASSUME_RETURNS, number - 1)) {
        episode->traits |= RETURNS;
        note(model, number, after->members, _("{1} is taken to come down as far as it went up."));
    }
    if (assumes(model, ASSUME_ELASTIC, number - 1)) {
        note(model, number, episode->bodies[0][0]->members,
             _("The collision is taken to be elastic, with <i>e</i> = 1."));
    }
}

static void offer(Model *model, AssumptionKind kind, unsigned index, Formula *first,
                  Formula *second)
{
    const Assumable assumable = {
        kind, index, {model_expand(model, first), model_expand(model, second)}};
    g_array_append_val(model->assumables, assumable);
    formula_free(first);
    formula_free(second);
}

static void offer_rest(Model *model, AssumptionKind kind, unsigned index, const Vector *vector)
{
    const int *parts = vector->parts[0];
    if (vector->keeps_direction) {
        offer(model, kind, index, model_new_leaf(model, vector->size), NULL);
    } else if (vector->cell == NULL && !vector->is_assumed && !vector->is_polar &&
               vector->frame_count > 0) {
        offer(model, kind, index, model_new_leaf(model, parts[0]),
              parts[1] != NO_VARIABLE ? model_new_leaf(model, parts[1]) : NULL);
    }
}

static bool may_begin_at_rest(StageKind kind)
{
    return kind == STAGE_EXPLODE || kind == STAGE_PUSH || kind == STAGE_FALL;
}

static bool is_moving(const Vector *vector)
{
    return vector->cell != NULL ? !is_still(vector) : vector->id.stage > 0;
}

/* A body may be taken to start at rest only if its first stage can happen without its moving. */
static void offer_starts(Model *model, const Episode *episode)
{
    bool may_rest = may_begin_at_rest(get_stage(model, episode)->kind);
    for (unsigned i = 0; i < episode->counts[0]; i++) {
        may_rest |= is_moving(episode->bodies[0][i]);
    }
    for (unsigned i = episode->counts[0]; i-- > 0;) {
        const Vector *vector = episode->bodies[0][i];
        bool has_mover_before = false;
        for (unsigned j = 0; j < i; j++) {
            has_mover_before |= !is_still(episode->bodies[0][j]);
        }
        if (vector->id.stage == 0 && (may_rest || has_mover_before)) {
            offer_rest(model, ASSUME_AT_REST, vector->id.ball - 1, vector);
        }
    }
}

/* Whether the body can do what comes next if it has stopped by then. */
static bool may_stop(const Model *model, const Episode *episode, unsigned next)
{
    const Episode *later = &model->episodes[next];
    const StageKind kind = get_stage(model, later)->kind;
    bool may = may_begin_at_rest(kind) || kind == STAGE_SWING_DOWN;
    for (unsigned i = 0; i < later->counts[0]; i++) {
        const Vector *other = later->bodies[0][i];
        may |= other != episode->bodies[1][0] && is_moving(other);
    }
    return may;
}

/* A stop that ends a body's story is assumed before one in the middle of it. */
static void offer_stop(Model *model, const Episode *episode)
{
    const unsigned next = problem_find_stage(model->givens->problem, episode->number,
                                             get_stage(model, episode)->bodies[0], 1);
    if (next == 0 || may_stop(model, episode, next)) {
        offer_rest(model, next == 0 ? ASSUME_STOPS : ASSUME_PAUSES, episode->number - 1,
                   episode->bodies[1][0]);
    }
}

void episode_offer_assumptions(Model *model, Episode *episode)
{
    const StageKind kind = get_stage(model, episode)->kind;
    const Traits traits = episode->traits;
    const unsigned index = episode->number - 1;
    const bool bounces = kind == STAGE_BOUNCE || kind == STAGE_WALL;
    offer_starts(model, episode);
    if ((kind == STAGE_SLIDE && !(traits & IS_SMOOTH)) ||
        (kind == STAGE_PUSH && traits & HAS(TRAVEL))) {
        offer_stop(model, episode);
    }
    const StageKind last = get_last_kind(model, episode, 0);
    if ((kind == STAGE_FALL || kind == STAGE_SWING_DOWN) &&
        (last == STAGE_RISE || last == STAGE_SWING_UP) && !(traits & RETURNS)) {
        offer(model, ASSUME_RETURNS, index, episode_parse(model, episode, "h - H"), NULL);
    }
    if ((bounces || (kind == STAGE_EXPLODE && traits & IS_PAIR)) && traits & LACKS_AXIS &&
        !(traits & HAS(NORMAL)) && !model->premises.leaves_normals) {
        offer(model, ASSUME_NORMAL, index, episode_parse(model, episode, "Δ1n + Δ1t"), NULL);
    }
    if (bounces && !(traits & (HAS(RESTITUTION) | IS_ELASTIC))) {
        offer(model, ASSUME_ELASTIC, index, episode_parse(model, episode, "e"), NULL);
    }
}
