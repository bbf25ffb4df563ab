/* The slope of the line of centres, and nothing but x and y components. */
#include "derivation/steps/methods.h"

/* Beyond this slope, 1 + k² and k v_y drown the other terms at four digits. */
#define STEEPEST 100.0

void slope_choose_axes(Board *board)
{
    const bool by_angle = board_knows(board, "θ");
    const double run = board_value(board, by_angle ? "cos θ" : "Δx");
    const double rise = board_value(board, by_angle ? "sin θ" : "Δy");
    board->scope.steep = fabs(rise) > STEEPEST * fabs(run);
}

void slope_find(Board *board)
{
    if (board_knows(board, "θ")) {
        board_derive(board, board->scope.steep ? "k = cos θ/sin θ" : "k = sin θ/cos θ");
    } else {
        board_derive(board, board->scope.steep ? "k = Δx/Δy" : "k = Δy/Δx");
    }
}

void slope_split(Board *board)
{
    board_derive(board, "v#∥X = (v#X + k v#Y)/(1 + k²)");
    board_derive(board, "v#∥Y = k v#∥X");
    board_derive(board, "v#⊥ = v# - v#∥");
}

void slope_recombine(Board *board)
{
    if (law_barely_moves(board)) {
        law_add_change(board, "(v1∥ - v2∥)");
    } else {
        board_derive(board, "v#' = v#∥' + v#⊥");
    }
}
