/* Unit vectors along and across the line of centres, and dot products with them. */
#include "derivation/methods.h"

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
    board_derive(board, "v#' = v#n' n + v#t t");
}
