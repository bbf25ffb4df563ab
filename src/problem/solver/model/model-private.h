/* What the parts of a model are made with. */
#pragma once

#include "problem/solver/model/model.h"

/* These take over the formulas. A NULL value makes an unknown. */
int model_add_variable(Model *model, QuantityId fact, Maths *symbol, Aspect aspect, Formula *value);
void model_define(Model *model, int variable, TopicId topic, Formula *value);
Equation *model_add_equation(Model *model, TopicId topic, unsigned stage, Formula *left,
                             Formula *right);
Condition *model_add_condition(Model *model, Formula *left, Relation relation, Formula *right,
                               Use use, Blame blame);

/* Its cell or, for what has none, such as a change of velocity, its stage. */
Blame blame_fact(QuantityId id);

/* The variable of a number that has a cell of its own. */
int model_add_fact(Model *model, QuantityId id, unsigned members, unsigned primes,
                   Formula *assumed);
int model_add_sign(Model *model, unsigned stage);

/* That it is not negative, or more than zero. */
void model_require_size(Model *model, int variable, bool may_be_zero);

Vector *model_add_vector(Model *model, QuantityId id, unsigned members, unsigned primes,
                         const Cell *cell);
void vector_set_polar(Model *model, Vector *vector, Formula *size, Formula *degrees);
/* Leaves a blank vector with only its size to find. */
void vector_keep_direction(Model *model, Vector *vector, Vector *earlier);
int vector_get_part(Model *model, Vector *vector, Frame frame, int axis);
int vector_get_size(Model *model, Vector *vector);
Formula *vector_new_square(Model *model, Vector *vector, Frame frame);

/* Adds the variables that an answer may be stated in. */
void vector_complete(Model *model, Vector *vector);

int episode_get_fact(Model *model, Episode *episode, QuantityKind kind);

/* Writes the rule out for the episode's bodies and axes, if it applies. `body` is the one that #
 * stands for, or EVERY_BODY. */
enum { EVERY_BODY = -1 };
void episode_add_rule(Model *model, Episode *episode, const Rule *rule, int body);

Formula *episode_parse(Model *model, Episode *episode, const char *source);

/* Sets out the stage's bodies, axes and traits. */
void episode_begin(Model *model, unsigned number);
void episode_offer_assumptions(Model *model, Episode *episode);
