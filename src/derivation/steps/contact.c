/* The first step in a scene: do they touch, and are they closing? */
#include "derivation/steps/steps.h"

#include <float.h>
#include <glib/gi18n.h>

/* However far from the origin, no more than this share of a radius is put down to rounding. */
#define MOST_POSITION_NOISE 1e-11

static void give_places(Board *board)
{
    const Collision *collision = board->scope.collision;
    FOR_EACH_BALL (board) {
        const Participant *ball = &collision->balls[board->scope.in_hand];
        const double reach =
            vec2_length(ball->position) + vec2_length(ball->before) * collision->time;
        const double noise = board->drift * ball->radius +
                             fmin(2 * DBL_EPSILON * reach, MOST_POSITION_NOISE * ball->radius);
        board_give(board, "r#", amount_given(amount_scalar(ball->radius, 0)));
        board_give(board, "x#", amount_scalar(ball->position.x, noise));
        board_give(board, "y#", amount_scalar(ball->position.y, noise));
    }
}

static void write_angle(Board *board)
{
    board_give(board, "θ",
               amount_scalar(vec2_degrees(board->scope.collision->contacts->normal), 0));
    board_state(board, "θ");
}

void steps_write_closing(Board *board)
{
    outline_section(board, "%s", _("Closing speed"));
    if (board->scope.collision->ball_count == 1) {
        board_derive(board, "w = v1 · (cos θ, sin θ)");
    } else if (board_knows(board, "θ")) {
        board_derive(board, "w = (v1 - v2) · (cos θ, sin θ)");
    } else {
        board_derive(board, "w = (v1 - v2) · (Δx, Δy)/d");
    }
}

static const char *settling_text(void)
{
    return _("This contact is so slow that Carom takes it as elastic, <i>e</i> = 1. Otherwise ever "
             "smaller bounces would follow without end.");
}

static void write_wall_contact(Working *working)
{
    Board *board = working->board;
    const Collision *collision = working->collision;
    outline_step(working, STEP_CONTACT,
                 collision->stepped ? _("The frame finds a wall") : _("The ball meets the wall"));
    outline_section(board, "%s", _("Direction into the wall"));
    write_angle(board);
    steps_write_closing(board);

    if (collision->stepped && board_value(board, "w") <= 0) {
        outline_explain(board, "%s",
                        _("The ball is past the wall but is not moving further in. This engine "
                          "does not ask, and bounces it all the same."));
    } else if (collision->stepped) {
        outline_explain(board, "%s",
                        _("This engine looks only once a frame, so it bounces the ball where it "
                          "is now, not where it touches the wall."));
    } else if (collision->settling) {
        outline_explain(board, "%s", settling_text());
    } else {
        outline_explain(board,
                        _("The ball touches the wall and is closing on it at %s m/s, so it must "
                          "bounce."),
                        board_text(board, "w"));
    }
}

static void explain_stepped(Board *board)
{
    const double overlap = board_value(board, "r1 + r2 - d"), closing = board_value(board, "w");
    if (overlap < 0) {
        outline_explain(board,
                        _("The balls are still %s m apart. This engine sees that they would "
                          "overlap in the next frame, and bounces them early."),
                        board_text(board, "d - (r1 + r2)"));
    } else if (closing < 0) {
        outline_explain(board,
                        _("The balls overlap by %s m but are already parting. This engine does "
                          "not ask, and applies the collision formula all the same."),
                        board_text(board, "r1 + r2 - d"));
    } else if (overlap > 0) {
        outline_explain(board,
                        _("The balls overlap by %s m: this engine looks only once a frame, and "
                          "has missed the instant of contact."),
                        board_text(board, "r1 + r2 - d"));
    } else {
        outline_explain(
            board, "%s",
            _("By luck, this frame falls on the very instant at which the balls touch."));
    }
}

static void write_pair_contact(Working *working)
{
    Board *board = working->board;
    const Collision *collision = working->collision;
    outline_step(working, STEP_CONTACT,
                 collision->stepped ? _("The frame finds a collision") : _("The balls touch"));
    outline_section(board, "%s", _("Distance between the centres"));
    board_derive(board, "Δx = x2 - x1");
    board_derive(board, "Δy = y2 - y1");
    board_derive(board, "d = √(Δx² + Δy²)");
    board_work_out(board, "r1 + r2", "d");
    if (board_is_zero(board, "d")) {
        outline_remark(board, "%s",
                       _("The centres coincide, so they give no direction. The engine picks one."));
        write_angle(board);
    }
    steps_write_closing(board);

    if (collision->stepped) {
        explain_stepped(board);
    } else if (collision->settling) {
        outline_explain(board, "%s", settling_text());
    } else {
        outline_explain(board,
                        _("The centres are as far apart as the two radii together, so the balls "
                          "touch. They are closing at %s m/s, so they collide."),
                        board_text(board, "w"));
    }
}

void steps_write_contact(Working *working)
{
    give_places(working->board);
    if (working->kind == WORKING_WALL) {
        write_wall_contact(working);
    } else {
        write_pair_contact(working);
    }
}
