/* A vector's variables: those that its cell gives it, and its parts along any axes. */
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/model/model-private.h"

static int add_part(Model *model, const Vector *vector, Aspect aspect, Formula *value)
{
    Maths *symbol = model_new_symbol(model, vector->id, vector->members, vector->primes, aspect);
    const int variable = model_add_variable(model, vector->id, symbol, aspect, value);
    model_get(model, variable)->is_assumed = vector->is_assumed;
    return variable;
}

static int add_defined(Model *model, const Vector *vector, Aspect aspect, TopicId topic,
                       Formula *value)
{
    const int variable = add_part(model, vector, aspect, NULL);
    model_define(model, variable, topic, value);
    return variable;
}

static Formula *times(Formula *a, Formula *b)
{
    return formula_join(FORMULA_PRODUCT, a, b);
}

static Formula *new_sum_of_squares(const Model *model, const int parts[2])
{
    Formula *first = formula_join(FORMULA_SQUARE, model_new_leaf(model, parts[0]), NULL);
    return model->premises.on_a_line
               ? first
               : formula_join(FORMULA_SUM, first,
                              formula_join(FORMULA_SQUARE, model_new_leaf(model, parts[1]), NULL));
}

static void tie_size(Model *model, const Vector *vector)
{
    model_add_equation(model, TOPIC_SPEED, vector->id.stage,
                       formula_join(FORMULA_SQUARE, model_new_leaf(model, vector->size), NULL),
                       new_sum_of_squares(model, vector->parts[0]))
        ->blame = blame_fact(vector->id);
}

static void set_size(Model *model, Vector *vector, Formula *size)
{
    const bool is_number = size != NULL && !formula_has_variables(size);
    vector->size = add_part(model, vector, ASPECT_SIZE, size);
    if (!is_number) {
        model_require_size(model, vector->size, false);
    }
}

void vector_set_polar(Model *model, Vector *vector, Formula *size, Formula *degrees)
{
    set_size(model, vector, size);
    vector->angle = degrees != NULL ? add_part(model, vector, ASPECT_ANGLE, degrees) : NO_VARIABLE;
    vector->is_polar = degrees != NULL;
}

static void set_parts(Model *model, Vector *vector, int normal, Formula *first, Formula *second)
{
    const Aspect aspect = model->premises.on_a_line ? ASPECT_WHOLE
                          : normal == NO_VARIABLE   ? ASPECT_X
                                                    : ASPECT_N;
    int *parts = vector->parts[vector->frame_count];
    vector->normals[vector->frame_count++] = normal;
    parts[0] = add_part(model, vector, aspect, first);
    parts[1] =
        model->premises.on_a_line ? NO_VARIABLE : add_part(model, vector, aspect + 1, second);
}

/* Its value along the line, with its sign. */
static Formula *new_signed(Model *model, Vector *vector)
{
    const Cell *cell = vector->cell;
    const Vec2 line = model->premises.line;
    if (cell->form == CELL_COMPONENTS && line.x * line.y == 0) {
        return formula_copy(cell->part[line.x == 0]);
    }
    if (cell->form == CELL_COMPONENTS) {
        Formula *squares = formula_join(
            FORMULA_SUM, formula_join(FORMULA_SQUARE, formula_copy(cell->part[0]), NULL),
            formula_join(FORMULA_SQUARE, formula_copy(cell->part[1]), NULL));
        return times(formula_new_number(formula_get_number(cell->part[0]) < 0 ? -1 : 1),
                     formula_join(FORMULA_ROOT, squares, NULL));
    }
    const double degrees = formula_get_number(cell->part[1]);
    Formula *sign = cell->part[1] == NULL
                        ? model_new_leaf(model, model_add_sign(model, vector->id.stage))
                        : formula_new_number(vec2_dot(vec2_polar(1, degrees), line) < 0 ? -1 : 1);
    if (cell->part[0] != NULL && cell->part[1] != NULL && !formula_has_variables(cell->part[0])) {
        return times(sign, formula_copy(cell->part[0]));
    }
    set_size(model, vector, formula_copy(cell->part[0]));
    return times(sign, cell->part[0] != NULL ? formula_copy(cell->part[0])
                                             : model_new_leaf(model, vector->size));
}

static void read_cell(Model *model, Vector *vector)
{
    const Cell *cell = vector->cell;
    const Premises *premises = &model->premises;
    const bool is_single = cell->form == CELL_SINGLE;
    /* A stage's impulse and force are vectors if either has a direction. The other is then a size.
     */
    const bool is_blow = vector->id.ball == 0 && vector->id.kind != QUANTITY_MOMENTUM;
    const bool is_size = is_single && !cell_is(cell, 0) && !cell->has_sign &&
                         (is_blow || (premises->singles_are_speeds && vector->id.stage > 0));
    if (cell->form == CELL_BOUND) {
        model_add_condition(
            model, model_new_leaf(model, vector_get_part(model, vector, PLAIN_FRAME, 0)),
            cell->relation, formula_copy(cell->part[0]), USE_MUST, (Blame){.fact = vector->id});
    } else if (cell->part[0] == NULL && cell->part[1] == NULL) {
        return;
    } else if (premises->on_a_line) {
        set_parts(model, vector, NO_VARIABLE,
                  formula_simplify(is_single && !is_size ? formula_copy(cell->part[0])
                                                         : new_signed(model, vector)),
                  NULL);
    } else if (cell_is(cell, 0)) {
        set_parts(model, vector, NO_VARIABLE, formula_new_number(0), formula_new_number(0));
    } else if (cell->form == CELL_POLAR || is_size) {
        vector_set_polar(model, vector, formula_copy(cell->part[0]), formula_copy(cell->part[1]));
    } else {
        set_parts(model, vector, NO_VARIABLE, formula_copy(cell->part[0]),
                  is_single ? formula_new_number(0) : formula_copy(cell->part[1]));
    }
}

Vector *model_add_vector(Model *model, QuantityId id, unsigned members, unsigned primes,
                         const Cell *cell)
{
    Vector *vector = g_new(Vector, 1);
    *vector = (Vector){id, members, primes, cell, .size = NO_VARIABLE, .angle = NO_VARIABLE};
    g_ptr_array_add(model->vectors, vector);
    if (cell != NULL) {
        read_cell(model, vector);
    }
    return vector;
}

/* The angle from one set of axes to another. Either may be x and y, but not both. */
static Formula *new_turn(const Model *model, int from, int to)
{
    return formula_simplify(formula_join(
        FORMULA_DIFFERENCE, to != NO_VARIABLE ? model_new_leaf(model, to) : formula_new_number(0),
        from != NO_VARIABLE ? model_new_leaf(model, from) : formula_new_number(0)));
}

static Formula *new_resolved(const Model *model, const Vector *vector, int normal, int axis)
{
    if (vector->is_polar) {
        return times(model_new_leaf(model, vector->size),
                     formula_join(axis == 0 ? FORMULA_COSINE : FORMULA_SINE,
                                  new_turn(model, normal, vector->angle), NULL));
    }
    const bool is_back = normal == NO_VARIABLE;
    Formula *turn = is_back ? model_new_leaf(model, vector->normals[0])
                            : new_turn(model, vector->normals[0], normal);
    Formula *own = times(model_new_leaf(model, vector->parts[0][axis]),
                         formula_join(FORMULA_COSINE, formula_copy(turn), NULL));
    Formula *other = times(model_new_leaf(model, vector->parts[0][!axis]),
                           formula_join(FORMULA_SINE, turn, NULL));
    return formula_join((axis == 0) != is_back ? FORMULA_SUM : FORMULA_DIFFERENCE, own, other);
}

int vector_get_part(Model *model, Vector *vector, Frame frame, int axis)
{
    axis = model->premises.on_a_line ? 0 : axis != frame.upright;
    if (vector->frame_count == 0 && !vector->is_polar) {
        set_parts(model, vector, frame.normal, vector->is_assumed ? formula_new_number(0) : NULL,
                  vector->is_assumed && !model->premises.on_a_line ? formula_new_number(0) : NULL);
        if (vector->size != NO_VARIABLE) {
            tie_size(model, vector);
        }
    }
    unsigned place = 0;
    while (place < vector->frame_count && vector->normals[place] != frame.normal) {
        place++;
    }
    if (place == vector->frame_count) {
        const bool is_slanted = frame.normal != NO_VARIABLE;
        for (int i = 0; i < 2; i++) {
            vector->parts[place][i] =
                add_defined(model, vector, (is_slanted ? ASPECT_N : ASPECT_X) + i,
                            is_slanted ? TOPIC_RESOLVE : TOPIC_COMPONENTS,
                            new_resolved(model, vector, frame.normal, i));
        }
        vector->normals[vector->frame_count++] = frame.normal;
    }
    return vector->parts[place][axis];
}

static void begin_parts(Model *model, Vector *vector, Frame frame)
{
    if (vector->frame_count == 0 && !vector->is_polar) {
        vector_get_part(model, vector, frame, 0);
    }
}

/* A root that is only reported can be a definition. One that a law needs is an unknown, since the
 * algebra would only have to square it away again. */
int vector_get_size(Model *model, Vector *vector)
{
    begin_parts(model, vector, PLAIN_FRAME);
    if (vector->size == NO_VARIABLE && model->is_adding_extras) {
        vector->size = add_defined(
            model, vector, ASPECT_SIZE, TOPIC_SPEED,
            formula_join(FORMULA_ROOT, new_sum_of_squares(model, vector->parts[0]), NULL));
    } else if (vector->size == NO_VARIABLE) {
        vector->size = add_part(model, vector, ASPECT_SIZE, NULL);
        model_require_size(model, vector->size, true);
        tie_size(model, vector);
    }
    return vector->size;
}

Formula *vector_new_square(Model *model, Vector *vector, Frame frame)
{
    begin_parts(model, vector, frame);
    const bool has_size =
        vector->is_polar || vector->keeps_direction ||
        (vector->size != NO_VARIABLE && model_get(model, vector->size)->nature == AS_GIVEN);
    return has_size && !model->premises.on_a_line
               ? formula_join(FORMULA_SQUARE, model_new_leaf(model, vector->size), NULL)
               : new_sum_of_squares(model, vector->parts[0]);
}

static Formula *new_direction(const Model *model, const Vector *vector)
{
    const int *parts = vector->parts[0];
    Formula *angle = formula_join(FORMULA_ATAN2, model_new_leaf(model, parts[1]),
                                  model_new_leaf(model, parts[0]));
    return vector->normals[0] != NO_VARIABLE
               ? formula_join(FORMULA_SUM, model_new_leaf(model, vector->normals[0]), angle)
               : angle;
}

void vector_keep_direction(Model *model, Vector *vector, Vector *earlier)
{
    const int speed = vector_get_size(model, earlier);
    vector->size = add_part(model, vector, ASPECT_SIZE, NULL);
    vector->keeps_direction = true;
    model_get(model, speed)->domain = DOMAIN_POSITIVE;
    vector->normals[vector->frame_count++] = NO_VARIABLE;
    for (int axis = 0; axis < 2; axis++) {
        Formula *part = model_new_leaf(model, vector_get_part(model, earlier, PLAIN_FRAME, axis));
        vector->parts[0][axis] = add_defined(
            model, vector, ASPECT_X + axis, TOPIC_STRAIGHT,
            formula_join(FORMULA_QUOTIENT, times(model_new_leaf(model, vector->size), part),
                         model_new_leaf(model, speed)));
    }
    model_require_size(model, vector->size, true);
}

void vector_complete(Model *model, Vector *vector)
{
    vector_get_part(model, vector, PLAIN_FRAME, 0);
    if (!model->premises.on_a_line && !vector->is_polar) {
        vector_get_size(model, vector);
        vector->angle =
            add_defined(model, vector, ASPECT_ANGLE, TOPIC_SPEED, new_direction(model, vector));
    }
}

static void add_to(Set *set, const int variables[2])
{
    for (int i = 0; i < 2; i++) {
        if (variables[i] != NO_VARIABLE) {
            set_add(set, variables[i]);
        }
    }
}

Set vector_get_own(const Vector *vector)
{
    Set set = {0};
    if (vector->keeps_direction) {
        return set_of(vector->size);
    }
    if (vector->is_polar || vector->frame_count > 0) {
        add_to(&set, vector->is_polar ? (int[]){vector->size, vector->angle} : vector->parts[0]);
    }
    return set;
}

Set vector_get_all(const Vector *vector)
{
    Set set = {0};
    add_to(&set, (int[]){vector->size, vector->angle});
    for (unsigned place = 0; place < vector->frame_count; place++) {
        add_to(&set, vector->parts[place]);
    }
    return set;
}

int vector_find_plain_part(const Vector *vector, int axis)
{
    for (unsigned place = 0; place < vector->frame_count; place++) {
        if (vector->normals[place] == NO_VARIABLE) {
            return vector->parts[place][axis];
        }
    }
    return NO_VARIABLE;
}

Vector *model_find_vector(const Model *model, QuantityId id)
{
    for (guint i = 0; i < model->vectors->len; i++) {
        Vector *vector = g_ptr_array_index(model->vectors, i);
        if (quantity_id_equal(vector->id, id)) {
            return vector;
        }
    }
    return NULL;
}
