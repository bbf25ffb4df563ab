/* The last step: momentum, energy and impulses, from the velocities just found. */
#include "derivation/steps/methods.h"
#include "derivation/steps/steps.h"

#include <glib/gi18n.h>

static bool is_too_fine(const Board *board, const char *difference)
{
    const Amount amount = board_amount(board, difference);
    return hypot(amount.part[0].value, amount.part[1].value) <
           TOO_FINE * hypot(amount.part[0].size, amount.part[1].size);
}

void steps_write_ball_account(Board *board)
{
    board_derive(board, "p# = m# v#");
    board_derive(board, "p#' = m# v#'");
    board_derive(board, "E# = ½ m# |v#|²");
    board_derive(board, "E#' = ½ m# |v#'|²");
}

static void write_energy_lost(Board *board, const char *by_closing_speed)
{
    if (board_value(board, "e") == 1) {
        board_note(board, "Elost = 0");
    } else {
        board_derive(board, is_too_fine(board, "E - E'") ? by_closing_speed : "Elost = E - E'");
    }
    if (board->nearly_elastic) {
        outline_remark(board, "%s",
                       _("So small a loss may be only the rounding of the given figures."));
    }
}

static void write_pair_impulses(Board *board)
{
    const bool first_heavier = board_value(board, "m1") > board_value(board, "m2");
    outline_section(board, "%s", _("Equal and opposite impulses"));
    if (is_too_fine(board, first_heavier ? "p1' - p1" : "p2' - p2")) {
        board->scope.in_hand = !first_heavier;
        outline_remark(board,
                       _("Ball %u’s momentum changes too little to see in these digits, so its "
                         "impulse comes from Newton’s third law."),
                       outline_ball(board));
        board_derive(board, first_heavier ? "J2 = p2' - p2" : "J1 = p1' - p1");
        board_derive(board, first_heavier ? "J1 = -J2" : "J2 = -J1");
    } else {
        board_derive(board, "J1 = p1' - p1");
        board_derive(board, "J2 = p2' - p2");
    }
    board_derive(board, "J = |J2|");
    outline_summarize(board, "J1 J2");
}

static void check_pair(Board *board)
{
    outline_section(board, "%s", _("Each ball’s momentum and energy"));
    FOR_EACH_BALL (board) {
        steps_write_ball_account(board);
        outline_summarize(board, "p#' E#'");
    }
    outline_section(board, "%s", _("Totals, before and after"));
    board_derive(board, "p = p1 + p2");
    board_derive(board, "p' = p1' + p2'");
    board_derive(board, "E = E1 + E2");
    board_derive(board, "E' = E1' + E2'");
    write_energy_lost(board, "Elost = (1 - e²) m1 m2 w²/(2 (m1 + m2))");
    write_pair_impulses(board);

    const bool kept = board_is_zero(board, "Elost");
    outline_explain(board,
                    kept ? _("Momentum and kinetic energy are the same as before. Whatever their "
                             "masses, each ball gets an impulse of the same size, %s N·s.")
                         : _("Momentum is the same as before, since the impulses cancel. Kinetic "
                             "energy is not: %s J has gone into heat and sound."),
                    board_text(board, kept ? "J" : "Elost"));
}

static void check_wall(Board *board)
{
    board->scope.in_hand = 0;
    outline_section(board, "%s", _("Momentum and energy"));
    steps_write_ball_account(board);
    board_note(board, "p = p1");
    board_note(board, "p' = p1'");
    board_note(board, "E = E1");
    board_note(board, "E' = E1'");
    write_energy_lost(board, "Elost = ½ m1 (1 - e²) w²");
    outline_section(board, "%s", _("Impulse from the wall"));
    board_derive(board, "J1 = p1' - p1");
    board_note(board, "J = |J1|");

    if (board_is_zero(board, "Elost")) {
        outline_explain(board,
                        _("The ball keeps its kinetic energy but not its momentum. The wall took "
                          "the missing %s kg·m/s, and is too heavy to show it."),
                        board_text(board, "J"));
    } else {
        outline_explain(board,
                        _("The wall took the missing momentum, %s kg·m/s. Of the kinetic energy, "
                          "%s J has gone into heat and sound."),
                        board_text(board, "J"), board_text(board, "Elost"));
    }
}

static void write_agreement(Board *board, const Amount *by_vectors)
{
    g_autoptr(Board) other = board_copy(board);
    bool agree = true;
    FOR_EACH_BALL (other) {
        const Amount velocity = by_vectors[other->scope.in_hand];
        agree = agree && amount_agrees(velocity, board_amount(other, "v#'"));
        board_give(other, "v#'", velocity);
    }
    other->step = board->step;
    outline_section(other, "%s", agree ? _("The two methods agree") : _("The vector method gives"));
    FOR_EACH_BALL (other) {
        board_state(other, "v#'");
        outline_summarize(other, "v#'");
    }
}

void steps_write_check(Working *working, const Amount *agreed)
{
    Board *board = working->board;
    outline_step(working, STEP_CHECK, _("Check momentum and energy"));
    if (working->kind == WORKING_WALL) {
        check_wall(board);
    } else {
        check_pair(board);
    }
    FOR_EACH_BALL (board) {
        board_note(board, "Δv# = J#/m#");
    }
    working->collision->contacts->impulse =
        copysign(board_value(board, "J"), board_value(board, "w"));
    if (agreed != NULL) {
        write_agreement(board, agreed);
    }
}
