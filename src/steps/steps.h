/* The steps that a working is built from, each in a file of its own. */
#pragma once

#include "steps/methods.h"
#include "working/outline.h"

/* Takes over the collision, and puts its masses and velocities on a fresh builder. `drift` is
 * the share of a number that may be rounding from a run. */
Working *working_begin(Collision *collision, BallNames *names, WorkingKind kind, double drift,
                       Style style);

/* The greatest of any ball before a collision. */
typedef struct {
    double speed, momentum;
} Scale;

Scale working_measure(const Collision *collision);

/* The speed beside which this ball's is small or not. The crawl of a very heavy ball is no noise
 * if it carries its share of the momentum. */
static inline double scale_for_ball(Scale scale, const Participant *ball)
{
    return fmin(scale.speed, scale.momentum / ball->mass);
}

/* A velocity of the collision's ball `index`, with the noise that a run has left in it. */
Amount working_velocity_amount(const Working *working, uint32_t index, Vec2 velocity);

/* The contact step of a scene's collision, that of a problem with its normal at so many degrees,
 * and the line of both for the closing speed w. */
void steps_write_contact(Working *working);
void steps_write_givens(Working *working, double normal);
void steps_write_closing(WorkingBuilder *builder);

/* Why the limit of a collapse has another restitution than the scene's. */
const char *steps_get_limit_text(void);

/* If the ball in hand stands for a body, adds what that means to the section's remark. */
void steps_remark_on_body(WorkingBuilder *builder);

/* From the axes to the check. */
void steps_write_solution(Working *working);
void steps_write_exchange(Working *working);

/* `agreed` holds the vector method's results when the slope method is shown, or is NULL. */
void steps_write_check(Working *working, const Amount *agreed);

/* The momentum and energy of the ball in hand, before and after. */
void steps_write_ball_account(WorkingBuilder *builder);
const char *steps_get_check_title(const Style *style);

/* One ball and two walls at right angles: several contacts, but no need of a convention. */
bool steps_is_corner(const Collision *collision);

/* All the steps of a round of several contacts, and of a collapse. */
void steps_write_several(Working *working);
void steps_write_collapse(Working *working, uint64_t rounds);

/* The value of a formula as a vector, even where the working has it as a signed number. */
Vec2 steps_get_vector(const Working *working, const char *source);

/* Makes the ball in hand's velocity after, as on the builder, the one in the collision. */
void steps_keep_result(Working *working);

/* Of Line: the outcome of a single contact in closed form, for where its steps are not shown. */
GPtrArray *steps_dup_outcome_lines(const Working *working, LawForm form);
