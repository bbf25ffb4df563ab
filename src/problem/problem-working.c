/* A textbook problem: its first step, forwards or backwards, and a collision to draw it by. */
#include "problem/problem-working.h"

#include "formula/digits/digits.h"
#include "steps/steps.h"
#include "working/prose.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK(carom - working - error - quark, working_error)

#define DRAWN_RADIUS 0.5

/* As in the engine: slower than this share of the larger speed is not closing. */
#define LEAST_CLOSING 1e-12

/* How far from 0 or 1 a book's rounded figures can put the restitution. */
#define COARSE_ROUNDING 0.05

#define REFUSE(error, ...)                                                                         \
    (g_set_error(error, WORKING_ERROR, WORKING_ERROR_NO_COLLISION, __VA_ARGS__), false)

/* The heavier ball is drawn larger, but never so much that the other cannot be seen. */
static Collision *collision_of(const BookCollision *problem)
{
    Collision *collision = g_new(Collision, 1);
    *collision = (Collision){.contacts = g_new(Contact, 1),
                             .contact_count = 1,
                             .balls = g_new(Participant, 2),
                             .ball_count = problem->wall ? 1 : 2};
    *collision->contacts = (Contact){.b = 1,
                                     .wall = problem->wall ? WALL_SLANTED : WALL_NONE,
                                     .restitution = problem->restitution};
    const double heaviest = fmax(problem->mass[0], problem->mass[collision->ball_count - 1]);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        collision->balls[i] = (Participant){
            .ball = i,
            .mass = problem->mass[i],
            .radius = DRAWN_RADIUS * fmax(cbrt(problem->mass[i] / heaviest), 0.5),
            .before = problem->velocity[i],
        };
    }
    return collision;
}

/* The balls touch at the origin. */
static void place(Collision *collision, double degrees, double restitution)
{
    const Vec2 normal = vec2_polar(1, degrees);
    collision->contacts->normal = normal;
    collision->contacts->restitution = restitution;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        Participant *ball = &collision->balls[i];
        ball->position = vec2_scale(normal, i == 0 ? -ball->radius : ball->radius);
    }
}

Collision *problem_dup_collision(const BookCollision *problem)
{
    Collision *collision = collision_of(problem);
    place(collision, problem->normal, problem->restitution);
    return collision;
}

static bool check_givens(const BookCollision *problem, GError **error)
{
    for (int i = 0; i < (problem->wall ? 1 : 2); i++) {
        if (!(problem->mass[i] > 0)) {
            return REFUSE(error, _("The mass of ball %d must be more than zero."), i + 1);
        }
    }
    if (!problem->backwards && !(problem->restitution >= 0 && problem->restitution <= 1)) {
        return REFUSE(error, "%s", _("The restitution must be from 0 to 1."));
    }
    return true;
}

/* Along an axis the components are plain without a line of working. */
static void give_polar(WorkingBuilder *builder, const char *speed, const char *angle, Polar polar)
{
    if (polar.speed > 0 && fmod(polar.degrees, 90) != 0) {
        builder_give(builder, speed, amount_given(amount_scalar(polar.speed, 0)));
        builder_give(builder, angle, amount_given(amount_scalar(fmod(polar.degrees, 360), 0)));
    }
}

static bool check_closing(WorkingBuilder *builder, const BookCollision *problem, GError **error)
{
    const double fastest = fmax(vec2_length(problem->velocity[0]),
                                problem->wall ? 0 : vec2_length(problem->velocity[1]));
    if (builder_value(builder, "w") > LEAST_CLOSING * fastest) {
        return true;
    }
    if (problem->backwards) {
        return REFUSE(error,
                      _("There is no such collision: that change of velocity needs a normal at "
                        "%s°, and along it nothing is closing (the closing speed is %s m/s)."),
                      builder_text(builder, "θ"), builder_text(builder, "w"));
    }
    return REFUSE(error,
                  problem->wall
                      ? _("There is no collision: the ball is not closing on the wall. Along the "
                          "normal, at %s°, its closing speed is %s m/s.")
                      : _("There is no collision: the balls are not closing. Along the line from "
                          "ball 1 to ball 2, at %s°, their closing speed is %s m/s."),
                  builder_text(builder, "θ"), builder_text(builder, "w"));
}

static bool write_forwards(Working *working, const BookCollision *problem, GError **error)
{
    steps_write_givens(working, fmod(problem->normal, 360));
    return check_closing(working->builder, problem, error);
}

static void write_restitution(WorkingBuilder *builder, const BookCollision *problem)
{
    outline_section(builder, "%s", _("Restitution: parting speed over closing speed"));
    if (!problem->wall) {
        builder_derive(builder, "v2' = v2 + m1/m2 (v1 - v1')");
        outline_summarize(builder, "v2'");
    }
    /* The change of velocity lies along the normal too, and has no angle to spoil a fraction. */
    const char *by_change =
        problem->wall ? "e = -v1' · Δv1/(v1 · Δv1)" : "e = (v2' - v1') · Δv1/((v1 - v2) · Δv1)";
    const char *by_angle =
        problem->wall ? "e = -v1' · (cos θ, sin θ)/w" : "e = (v2' - v1') · (cos θ, sin θ)/w";
    const bool is_exact = builder_amount(builder, by_change + strlen("e = ")).part[0].exact;
    builder_derive(builder, is_exact ? by_change : by_angle);
    if (builder_is_zero(builder, "e - 1")) {
        builder_note(builder, "e = 1");
    }
    outline_summarize(builder, "e");
}

static bool check_restitution(const WorkingBuilder *builder, GError **error)
{
    const double e = builder_value(builder, "e"), excess = fmax(e - 1, -e);
    if (excess <= BOOK_ROUNDING) {
        return true;
    }
    Style style = builder->style;
    while (digits_round(e, style.digits) == 1) {
        style.digits++;
    }
    g_autofree char *text = digits_to_text(e, style);
    g_autofree char *reason = g_strdup_printf(
        e > 1 ? _("There is no such collision: the restitution would be %s, and to exceed 1 it "
                  "would have to create energy.")
              : _("There is no such collision: the restitution would be %s, so ball 1 would "
                  "still be closing afterwards, and pass through what it hit."),
        text);
    g_autofree char *message = prose_dup_joined(
        reason, excess < COARSE_ROUNDING
                    ? _("Rounding in the given figures may be the cause: try more digits.")
                    : NULL);
    return REFUSE(error, "%s", message);
}

/* NULL unless the restitution just misses 0 or 1. */
static const char *rounding_hint(double e)
{
    if (e > 1) {
        return _("It is over 1 by no more than rounded figures explain, so take the collision as "
                 "elastic, <i>e</i> = 1. That shifts the velocities after a little, here in the "
                 "figure too.");
    }
    if (e < 0) {
        return _("It is under 0 by no more than rounded figures explain, so take the collision as "
                 "perfectly inelastic, <i>e</i> = 0. That shifts the velocities after a little, "
                 "here in the figure too.");
    }
    if (e < 1 && e >= 1 - BOOK_ROUNDING) {
        return _("That is so near 1 that the figures may be rounded from an elastic collision.");
    }
    if (e > 0 && e <= BOOK_ROUNDING) {
        return _("That is so near 0 that the figures may be rounded from a perfectly inelastic "
                 "collision.");
    }
    return NULL;
}

/* Gives the reason, and brings a restitution that rounding has put out of range back to its edge.
 * The opening names no result, unless it needs a warning. */
static void conclude(WorkingBuilder *builder)
{
    const double e = builder_value(builder, "e");
    g_autofree char *value =
        /* Translators: %s is a sign and a number, "= 0.9995" or "≈ 1.003". */
        g_strdup_printf(_("Here <i>e</i> %s."), builder_relation_text(builder, "e"));
    g_autofree char *warning =
        rounding_hint(e) != NULL ? prose_dup_joined(value, rounding_hint(e)) : NULL;
    g_autofree char *text = prose_dup_joined(
        _("Ball 1 is pushed straight back along the <n>normal</n>, so the velocity "
          "that it loses gives <i>θ</i>. The parting speed then gives <i>e</i>."),
        warning);
    outline_explain(builder, "%s", text);
    if (e > 1 || e < 0) {
        builder_note(builder, e > 1 ? "e = 1" : "e = 0");
    }
    builder->nearly_elastic = e < 1 && e >= 1 - BOOK_ROUNDING;
}

static bool write_backwards(Working *working, const BookCollision *problem, GError **error)
{
    WorkingBuilder *builder = working->builder;
    outline_step(working, STEP_CONTACT, _("Work back to the normal and the restitution"));
    builder_give(builder, "v1'",
                 amount_given(amount_vector(problem->first_after.x, problem->first_after.y, 0)));
    give_polar(builder, "V1'", "φ1'", problem->polar_after);
    steps_state_givens(builder, builder_knows(builder, "V1'") ? (const char *[]){"V1'", "φ1'", NULL}
                                                              : (const char *[]){"v1'", NULL});
    if (builder_is_zero(builder, "v1 - v1'")) {
        return REFUSE(error, "%s",
                      _("There is no collision: ball 1 has the same velocity after as before, so "
                        "nothing has pushed it."));
    }
    outline_section(builder, "%s", _("Direction of the normal"));
    builder_derive(builder, "Δv1 = v1' - v1");
    builder_derive_direction(builder, "θ", "-Δv1x", "-Δv1y");
    outline_summarize(builder, "Δv1 θ");
    steps_write_closing(builder);
    outline_summarize(builder, "w");
    if (!check_closing(builder, problem, error)) {
        return false;
    }
    write_restitution(builder, problem);
    if (!check_restitution(builder, error)) {
        return false;
    }
    conclude(builder);
    return true;
}

Working *working_new_for_problem(const BookCollision *problem, Style style, GError **error)
{
    return working_new_for_book(problem, NULL, style, error);
}

Working *working_new_for_book(const BookCollision *problem, BallNames *names, Style style,
                              GError **error)
{
    if (!check_givens(problem, error)) {
        return NULL;
    }
    g_autoptr(Working) working = working_begin(
        collision_of(problem), names, problem->wall ? WORKING_WALL : WORKING_PAIR, 0, style);
    working->heading = working_dup_heading(working->collision, names, 0, 1);
    FOR_EACH_BALL (working->builder) {
        give_polar(working->builder, "V#", "φ#", problem->polar[working->builder->scope.in_hand]);
    }
    if (!(problem->backwards ? write_backwards : write_forwards)(working, problem, error)) {
        return NULL;
    }
    place(working->collision, builder_value(working->builder, "θ"),
          builder_value(working->builder, "e"));
    steps_write_solution(working);
    return g_steal_pointer(&working);
}
