/* Unit vectors along and across the line of centres, and dot products with them. */
#include "derivation/steps/methods.h"

void vector_find_axes(Board *board)
{
    board_derive(board, board_knows(board, "θ") ? "n = (cos θ, sin θ)" : "n = (Δx, Δy)/d");
    board_derive(board, "t = (-ny, nx)");
}

void vector_split(Board *board)
{
    board_derive(board, "v#n = v# · n");
    board_derive(board, "v#t = v# · t");
}

void vector_recombine(Board *board)
{
    if (law_barely_moves(board)) {
        law_add_change(board, "(v1n - v2n) n");
    } else {
        board_derive(board, "v#' = v#n' n + v#t t");
    }
}

void vector_solve(Collision *collision)
{
    Contact *contact = collision->contacts;
    g_autoptr(Board) board = board_new(collision, DEFAULT_STYLE);
    board_give(board, "e", amount_scalar(contact->restitution, 0));
    board_give(board, "θ", amount_scalar(vec2_degrees(contact->normal), 0));
    vector_find_axes(board);
    FOR_EACH_BALL (board) {
        const Participant *ball = &collision->balls[board->scope.in_hand];
        board_give(board, "m#", amount_scalar(ball->mass, 0));
        board_give(board, "v#", amount_vector(ball->before.x, ball->before.y, 0));
        vector_split(board);
    }
    const LawForm form = law_get_form(board);
    FOR_EACH_BALL (board) {
        law_apply(board, form);
        vector_recombine(board);
        collision->balls[board->scope.in_hand].after = board_vector(board, "v#'");
    }
    contact->impulse =
        board_value(board, collision->ball_count == 1 ? "(1 + e) m1 v1n"
                                                      : "(1 + e) m1 m2/(m1 + m2) (v1n - v2n)");
}
