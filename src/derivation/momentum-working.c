#include "derivation/momentum-working.h"

#include "derivation/collision-problem.h"
#include "steps/steps.h"
#include "working/prose.h"

#include <float.h>
#include <glib/gi18n.h>

/* A velocity that strays from the line of centres by less than this share is on it. */
#define STRAY 1e-10

/* Right, or else up. Zero unless all the motion is along the line of centres. */
static Vec2 find_positive(const Collision *collision)
{
    const Vec2 normal = vec2_unit(vec2_without_noise(collision->contacts->normal, STRAY));
    const Scale scale = working_measure(collision);
    for (const Participant *ball = collision->balls;
         ball < collision->balls + collision->ball_count; ball++) {
        if (fabs(vec2_cross(normal, ball->before)) > STRAY * scale_for_ball(scale, ball)) {
            return vec2(0, 0);
        }
    }
    return normal.x > 0 || (normal.x == 0 && normal.y > 0) ? normal : vec2_sub(vec2(0, 0), normal);
}

/* A frame-stepped engine's collision is about its contact, which only the six steps show. */
bool working_is_head_on(const Working *working)
{
    const Collision *collision = working->collision;
    return working_has_one_contact(working) && !collision->stepped &&
           collision->contacts->law == LAW_BOUNCE && vec2_length(find_positive(collision)) > 0;
}

static void put_on_line(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const Collision *collision = working->collision;
    const bool slanted = working->positive.x != 0 && working->positive.y != 0;
    builder->scope.on_a_line = true;
    builder->scope.second_behind = vec2_dot(collision->contacts->normal, working->positive) < 0;
    FOR_EACH_BALL (builder) {
        const Vec2 velocity = builder_vector(builder, "v#");
        const double noise = builder_amount(builder, "v#").part[0].noise +
                             (slanted ? 4 * DBL_EPSILON * vec2_length(velocity) : 0);
        builder_give(builder, "v#",
                     amount_given(amount_scalar(vec2_dot(velocity, working->positive), noise)));
    }
}

/* Bodies can close more slowly than the run's rounding, and then their numbers are taken as they
 * are. */
static Findings *solve(Working *working, double contact_time)
{
    g_auto(Origin) origin = collision_problem_get_origin(working);
    Findings *findings = NULL;
    for (int tries = 0; tries < 2 && findings == NULL; tries++) {
        g_autoptr(Problem) problem = collision_problem_new(working, contact_time, tries == 0);
        findings = problem_work_for_scene(problem, &origin, working);
        origin.drift = 0;
    }
    return findings;
}

/* The table, the figure and the check read the results from the builder. */
static void take_results(Working *working, const Findings *findings)
{
    WorkingBuilder *builder = working->builder;
    const Contact *contact = working->collision->contacts;
    const Scale scale = working_measure(working->collision);
    FOR_EACH_BALL (builder) {
        const uint32_t body = builder->scope.in_hand;
        const Finding *finding =
            findings_get(findings, quantity_id(QUANTITY_VELOCITY, body + 1, 1));
        const Vec2 after = findings_get_value(findings, finding, NULL);
        const double noise =
            builder->drift *
            fmin(vec2_length(after) / 2, scale_for_ball(scale, &working->collision->balls[body]));
        const Amount amount = working_is_on_a_line(working)
                                  ? amount_scalar(after.x, noise)
                                  : amount_vector(after.x, after.y, noise);
        builder_give_found(builder, "v#'", amount);
        steps_keep_result(working);
    }
    builder_note(builder, "v' = v1'");
    builder_note(builder, working->kind == WORKING_WALL ? "p = m1 v1" : "p = m1 v1 + m2 v2");
    if (contact->law == LAW_EXPLODE) {
        builder_give(builder, "Ereleased", amount_given(amount_scalar(contact->energy, 0)));
    } else if (working_is_on_a_line(working)) {
        const bool is_wall = working->kind == WORKING_WALL;
        builder_note(builder, !is_wall                           ? "w = vA - vB"
                              : builder_value(builder, "v1") < 0 ? "w = -v1"
                                                                 : "w = v1");
    }
}

static bool tells_all(const Working *working)
{
    return collision_problem_tells(working, 0) &&
           collision_problem_tells(working, working->collision->ball_count - 1);
}

/* Where more is asked, the figure and the table have the velocities from the step that finds them.
 */
static void mark_solved(Working *working)
{
    size_t first = 0;
    for (uint32_t body = 1; body <= working->collision->ball_count; body++) {
        first = MAX(first,
                    findings_get(working->findings, quantity_id(QUANTITY_VELOCITY, body, 1))->step);
    }
    for (Step *step = working->steps + MAX(first, 1); step->role == ROLE_LAW; step++) {
        step->role = first > 0 ? ROLE_SOLVE : ROLE_LAW;
        step->figure = first > 0 || !working_is_on_a_line(working) ? STEP_RECOMBINE : STEP_SPLIT;
    }
}

/* The first step has a section for each body, which gains its momentum. */
static void add_to_first_step(Working *working)
{
    WorkingBuilder *builder = working->builder;
    builder->step = working->steps;
    if (collision_problem_tells(working, 0) || collision_problem_tells(working, 1)) {
        builder->step->label = C_("step", "Given");
    }
    FOR_EACH_BALL (builder) {
        builder->section = g_ptr_array_index(builder->step->sections, builder->scope.in_hand);
        steps_remark_on_body(builder);
        const bool waits = working->collision->contacts->law == LAW_EXPLODE ||
                           working->brief.sought & SOUGHT_MOMENTUM || tells_all(working);
        (waits ? builder_note : builder_derive)(builder, "p# = m# v#");
    }
    const Vec2 normal = working->collision->contacts->normal;
    if (working->kind == WORKING_WALL && !working_is_on_a_line(working) &&
        normal.x * normal.y == 0) {
        outline_remark(
            builder, "%s",
            normal.x == 0
                ? _("The wall pushes only in <i>y</i>, so the <i>x</i> part is unchanged.")
                : _("The wall pushes only in <i>x</i>, so the <i>y</i> part is unchanged."));
    }
    if (collision_is_limit(working->collision)) {
        builder->section =
            g_ptr_array_index(builder->step->sections, builder->step->sections->len - 1);
        outline_remark(builder, "%s", steps_get_limit_text());
    }
}

/* A brief gets only what it asks for, though the table has needed the check's quantities. */
static void end_at_answer(Working *working)
{
    WorkingBuilder *builder = working->builder;
    step_clear(&working->steps[--working->step_count]);
    builder->step = &working->steps[working->step_count - 1];
    outline_aside(builder);
    if (working->brief.sought & SOUGHT_IMPULSE && working->kind == WORKING_PAIR) {
        const GPtrArray *sections = builder->step->sections;
        Section *answer = g_ptr_array_index(sections, sections->len - 1);
        prose_append(&answer->remark,
                     _("Each pushes the other just as hard, and for just as long."));
    }
}

bool working_write_by_momentum(Working *working, double contact_time)
{
    WorkingBuilder *builder = working->builder;
    const bool bounces = working->collision->contacts->law == LAW_BOUNCE;
    const bool is_told = !working->collision->stepped && (collision_problem_tells(working, 0) ||
                                                          collision_problem_tells(working, 1));
    if (bounces && !(working->style.on_a_line && (working_is_head_on(working) || is_told))) {
        return false;
    }
    working->positive = find_positive(working->collision);
    working->builder = builder_copy(builder);
    working->builder->drift = builder->drift;
    working->builder->part = "";
    if (working_is_on_a_line(working)) {
        put_on_line(working);
    }
    if (working->brief.sought == 0 && tells_all(working)) {
        working->brief.sought = SOUGHT_MOMENTUM;
    }
    working->findings = solve(working, contact_time);
    if (working->findings == NULL) {
        builder_free(working->builder);
        working->builder = builder;
        working->positive = vec2(0, 0);
        return false;
    }
    builder_free(builder);
    working->by_momentum = true;
    add_to_first_step(working);
    take_results(working, working->findings);
    steps_write_check(working, NULL);
    if (working->brief.sought != 0) {
        mark_solved(working);
        end_at_answer(working);
    }
    return true;
}
