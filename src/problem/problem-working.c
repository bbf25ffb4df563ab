/* A textbook problem: its first step, forwards or backwards, and a collision to draw it by. */
#include "problem/problem-working.h"

#include "derivation/steps/steps.h"
#include "derivation/working/prose.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(carom - working - error - quark, working_error)

#define DRAWN_RADIUS 0.5

/* As in the engine: slower than this share of the larger speed is not closing. */
#define LEAST_CLOSING 1e-12

/* How far from 0 or 1 a book's rounded figures commonly put the restitution, and how far they can.
 */
#define BOOK_ROUNDING 0.005
#define COARSE_ROUNDING 0.05

#define REFUSE(error, ...)                                                                         \
    (g_set_error(error, WORKING_ERROR, WORKING_ERROR_NO_COLLISION, __VA_ARGS__), false)

/* The heavier ball is drawn larger, but never so much that the other cannot be seen. */
static Collision *collision_of(const Problem *problem)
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
static void place(Collision *collision, const Board *board)
{
    const Vec2 normal = vec2_polar(1, board_value(board, "θ"));
    collision->contacts->normal = normal;
    collision->contacts->restitution = board_value(board, "e");
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        Participant *ball = &collision->balls[i];
        ball->position = vec2_scale(normal, i == 0 ? -ball->radius : ball->radius);
    }
}

static bool check_givens(const Problem *problem, GError **error)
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
static void give_polar(Board *board, const char *speed, const char *angle, Polar polar)
{
    if (polar.speed > 0 && fmod(polar.degrees, 90) != 0) {
        board_give(board, speed, amount_given(amount_scalar(polar.speed, 0)));
        board_give(board, angle, amount_given(amount_scalar(fmod(polar.degrees, 360), 0)));
    }
}

static void state_given(Board *board, const char *name)
{
    board_state(board, name);
    outline_summarize(board, name);
}

static void write_components(Board *board)
{
    FOR_EACH_BALL (board) {
        if (board_knows(board, "V#")) {
            board_derive(board, "v# = V# (cos φ#, sin φ#)");
            outline_summarize(board, "v#");
        }
    }
    if (board_knows(board, "V1'")) {
        board_derive(board, "v1' = V1' (cos φ1', sin φ1')");
        outline_summarize(board, "v1'");
    }
}

static void write_givens(Board *board, const char *const *others)
{
    bool polar = board_knows(board, "V1'");
    outline_section(board, "%s", _("Given"));
    FOR_EACH_BALL (board) {
        state_given(board, "m#");
        if (board_knows(board, "V#")) {
            state_given(board, "V#");
            state_given(board, "φ#");
            polar = true;
        } else {
            state_given(board, "v#");
        }
    }
    for (; *others != NULL; others++) {
        state_given(board, *others);
    }
    if (polar) {
        outline_section(board, "%s", _("From speed and angle to components"));
        write_components(board);
    }
}

static bool check_closing(Board *board, const Problem *problem, GError **error)
{
    const double fastest = fmax(vec2_length(problem->velocity[0]),
                                problem->wall ? 0 : vec2_length(problem->velocity[1]));
    if (board_value(board, "w") > LEAST_CLOSING * fastest) {
        return true;
    }
    if (problem->backwards) {
        return REFUSE(error,
                      _("There is no such collision: that change of velocity needs a normal at "
                        "%s°, and along it nothing is closing (the closing speed is %s m/s)."),
                      board_text(board, "θ"), board_text(board, "w"));
    }
    return REFUSE(error,
                  problem->wall
                      ? _("There is no collision: the ball is not closing on the wall. Along the "
                          "normal, at %s°, its closing speed is %s m/s.")
                      : _("There is no collision: the balls are not closing. Along the line from "
                          "ball 1 to ball 2, at %s°, their closing speed is %s m/s."),
                  board_text(board, "θ"), board_text(board, "w"));
}

void steps_write_givens(Working *working, double normal)
{
    Board *board = working->board;
    const bool wall = working->kind == WORKING_WALL;
    outline_step(working, STEP_CONTACT, wall ? _("The ball meets the wall") : _("The balls meet"));
    board_give(board, "θ", amount_given(amount_scalar(normal, 0)));
    write_givens(board, (const char *[]){"θ", "e", NULL});
    steps_write_closing(board);
    outline_explain(board,
                    wall ? _("The wall’s <n>normal</n> lies at the angle <i>θ</i>. Along "
                             "it the ball is closing at %s m/s, so it must bounce.")
                         : _("The <n>line of centres</n> lies at the angle <i>θ</i>. "
                             "Along it the balls are closing at %s m/s, so they collide."),
                    board_text(board, "w"));
}

static bool write_forwards(Working *working, const Problem *problem, GError **error)
{
    steps_write_givens(working, fmod(problem->normal, 360));
    return check_closing(working->board, problem, error);
}

static void write_restitution(Board *board, const Problem *problem)
{
    outline_section(board, "%s", _("Restitution: parting speed over closing speed"));
    if (problem->wall) {
        board_derive(board, "e = -v1' · (cos θ, sin θ)/w");
    } else {
        board_derive(board, "v2' = v2 + m1/m2 (v1 - v1')");
        board_derive(board, "e = (v2' - v1') · (cos θ, sin θ)/w");
        outline_summarize(board, "v2'");
    }
    if (board_is_zero(board, "e - 1")) {
        board_note(board, "e = 1");
    }
    outline_summarize(board, "e");
}

static bool check_restitution(const Board *board, GError **error)
{
    const double e = board_value(board, "e"), excess = fmax(e - 1, -e);
    if (excess <= BOOK_ROUNDING) {
        return true;
    }
    Style style = board->style;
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

/* States the answer, and brings a restitution that rounding has put out of range back to its edge.
 */
static void conclude(Board *board)
{
    const double e = board_value(board, "e");
    g_autofree char *answer = g_strdup_printf(
        /* Translators: each %s is a sign and a number, "= 30" or "≈ 0.6667". */
        _("Ball 1 is pushed straight back along the <n>normal</n>, so the velocity that it loses "
          "gives <i>θ</i> %s°. The parting speed then gives <i>e</i> %s."),
        board_relation_text(board, "θ"), board_relation_text(board, "e"));
    g_autofree char *text = prose_dup_joined(answer, rounding_hint(e));
    outline_explain(board, "%s", text);
    if (e > 1 || e < 0) {
        board_note(board, e > 1 ? "e = 1" : "e = 0");
    }
    board->nearly_elastic = e < 1 && e >= 1 - BOOK_ROUNDING;
}

static bool write_backwards(Working *working, const Problem *problem, GError **error)
{
    Board *board = working->board;
    outline_step(working, STEP_CONTACT, _("Work back to the normal and the restitution"));
    board_give(board, "v1'",
               amount_given(amount_vector(problem->first_after.x, problem->first_after.y, 0)));
    give_polar(board, "V1'", "φ1'", problem->polar_after);
    write_givens(board, board_knows(board, "V1'") ? (const char *[]){"V1'", "φ1'", NULL}
                                                  : (const char *[]){"v1'", NULL});
    if (board_is_zero(board, "v1 - v1'")) {
        return REFUSE(error, "%s",
                      _("There is no collision: ball 1 has the same velocity after as before, so "
                        "nothing has pushed it."));
    }
    outline_section(board, "%s", _("Direction of the normal"));
    board_derive(board, "Δv1 = v1' - v1");
    board_derive_direction(board, "θ", "-Δv1x", "-Δv1y");
    outline_summarize(board, "Δv1 θ");
    steps_write_closing(board);
    outline_summarize(board, "w");
    if (!check_closing(board, problem, error)) {
        return false;
    }
    write_restitution(board, problem);
    if (!check_restitution(board, error)) {
        return false;
    }
    conclude(board);
    return true;
}

Working *working_new_for_problem(const Problem *problem, Style style, GError **error)
{
    if (!check_givens(problem, error)) {
        return NULL;
    }
    g_autoptr(Working) working =
        working_begin(collision_of(problem), problem->wall ? WORKING_WALL : WORKING_PAIR, 0, style);
    working->heading = working_dup_heading(working->collision, 0, 1);
    FOR_EACH_BALL (working->board) {
        give_polar(working->board, "V#", "φ#", problem->polar[working->board->scope.in_hand]);
    }
    if (!(problem->backwards ? write_backwards : write_forwards)(working, problem, error)) {
        return NULL;
    }
    place(working->collision, working->board);
    steps_write_solution(working);
    return g_steal_pointer(&working);
}
