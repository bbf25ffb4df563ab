/* The steps that lay out the two methods: axes, split and recombine. The vector method is always
 * worked, if only aside, since the sentences and the final check speak of its results. */
#include "derivation/steps/methods.h"
#include "derivation/steps/steps.h"

#include <glib/gi18n.h>

static bool is_wall(const Board *board)
{
    return board->scope.collision->ball_count == 1;
}

static void remark_on_steep_line(Board *board)
{
    if (board_is_zero(board, "k")) {
        outline_remark(board, "%s",
                       _("A vertical line has no slope: finding <i>k</i> would divide by zero. So "
                         "exchange <i>x</i> and <i>y</i>, and use <i>k</i>′, the run over the "
                         "rise. This prime does not mean “after”."));
    } else {
        outline_remark(board,
                       _("The line is so steep that its slope, %s, is awkward. So exchange "
                         "<i>x</i> and <i>y</i>, and use <i>k</i>′, the run over the rise. "
                         "This prime does not mean “after”."),
                       board_text(board, "1/k"));
    }
}

static const char *axes_text(const Board *board)
{
    if (board->style.method == METHOD_SLOPE) {
        return is_wall(board) ? _("A smooth wall pushes only along its <n>normal</n>, at right "
                                  "angles to itself. One number gives that direction: its slope.")
                              : _("The balls push each other along the <n>line of centres</n>. "
                                  "One number gives that direction: its slope.");
    }
    return is_wall(board) ? _("A smooth wall pushes only at right angles to itself. Take the "
                              "<n>normal</n> into the wall and the <t>tangent</t> along it.")
                          : _("The balls push each other along the <n>line of centres</n>. Take "
                              "one axis along it, and the <t>tangent</t> across it.");
}

static void write_axes(Working *working)
{
    Board *board = working->board;
    outline_step(working, STEP_AXES,
                 is_wall(board) ? _("Find the wall’s normal") : _("Find the line of centres"));
    outline_explain(board, "%s", axes_text(board));
    if (outline_shows(board, METHOD_VECTOR)) {
        outline_section(board, "%s", _("Vector method · unit vectors"));
    }
    vector_find_axes(board);
    slope_choose_axes(board);
    if (outline_shows(board, METHOD_SLOPE)) {
        outline_section(board, "%s", _("Slope method"));
        slope_find(board);
        if (board->scope.steep) {
            remark_on_steep_line(board);
        }
    }
}

static const char *split_text(const Board *board)
{
    const bool head_on = board_is_zero(board, is_wall(board) ? "v1t" : "(v1t, v2t)");
    if (is_wall(board)) {
        return head_on ? _("The ball meets the wall square on: all of its velocity is along the "
                           "<n>normal</n>, and its <t>tangent</t> part is zero.")
                       : _("The wall can change only the part of the velocity along its "
                           "<n>normal</n>. The <t>tangent</t> part is left as it is.");
    }
    return head_on ? _("This collision is head-on: all the motion is along the <n>line of "
                       "centres</n>, and the <t>tangent</t> parts are zero.")
                   : _("With no friction, the push can change only the part along the <n>line of "
                       "centres</n>. The <t>tangent</t> part is left as it is.");
}

static void write_split(Working *working)
{
    Board *board = working->board;
    outline_step(working, STEP_SPLIT,
                 is_wall(board) ? _("Split the velocity") : _("Split each velocity"));
    FOR_EACH_BALL (board) {
        const bool first = board->scope.in_hand == 0;
        outline_ball_section(board, METHOD_VECTOR);
        vector_split(board);
        if (outline_shows(board, METHOD_SLOPE)) {
            outline_ball_section(board, METHOD_SLOPE);
            outline_offer_proof(board, first ? PROOF_PROJECTION : PROOF_NONE);
            slope_split(board);
        }
        if (first && board->style.method == METHOD_BOTH) {
            outline_section(board, "%s", _("The same arrow, both ways"));
            board_work_out(board, "v#n n", "v#n");
        }
        if (!first) {
            outline_summarize(board, outline_shows(board, METHOD_VECTOR) ? "v#n v#t" : "v#∥ v#⊥");
        }
    }
    outline_explain(board, "%s", split_text(board));
}

static void write_speeds(Board *board)
{
    if (board_is_zero(board, is_wall(board) ? "v1y'" : "(v1y', v2y')")) {
        return;
    }
    outline_section(board, "%s", _("Speed and direction"));
    FOR_EACH_BALL (board) {
        if (!board_is_zero(board, "v#'")) {
            board_work_out(board, "|v#'|", "v#'");
            board_derive_direction(board, "φ#'", "v#x'", "v#y'");
            outline_summarize(board, "|v#'| φ#'");
        }
    }
}

static void explain_recombine(Board *board)
{
    FOR_EACH_BALL (board) {
        if (law_barely_moves(board)) {
            outline_explain(
                board,
                _("Ball %u is so heavy that it barely changes, so add just the change of its "
                  "<n>normal</n> part to its old velocity. For the other ball, add the two parts."),
                outline_ball(board));
            return;
        }
    }
    FOR_EACH_BALL (board) {
        if (board_is_zero(board, "v#'")) {
            outline_explain(board,
                            _("Add each new <n>normal</n> part to the unchanged <t>tangent</t> "
                              "part. Ball %u is left with neither, so it stops dead."),
                            outline_ball(board));
            return;
        }
    }
    outline_explain(board, "%s",
                    _("Add the new <n>normal</n> part to the unchanged <t>tangent</t> part, to get "
                      "the velocity after the collision in <i>x</i> and <i>y</i>."));
}

static void write_recombine(Working *working, Amount by_vectors[2])
{
    Board *board = working->board;
    outline_step(working, STEP_RECOMBINE, _("Put the parts back together"));
    FOR_EACH_BALL (board) {
        outline_ball_section(board, METHOD_VECTOR);
        vector_recombine(board);
        by_vectors[board->scope.in_hand] = board_amount(board, "v#'");
        if (outline_shows(board, METHOD_SLOPE)) {
            outline_ball_section(board, METHOD_SLOPE);
            slope_recombine(board);
        }
        if (board->style.method == METHOD_BOTH && board->scope.in_hand > 0) {
            outline_summarize(board, "v#'");
        }
        steps_keep_result(working);
    }
    write_speeds(board);
    explain_recombine(board);
}

void steps_write_solution(Working *working)
{
    Amount by_vectors[2] = {0};
    write_axes(working);
    write_split(working);
    steps_write_exchange(working);
    write_recombine(working, by_vectors);
    steps_write_check(working, outline_shows(working->board, METHOD_SLOPE) ? by_vectors : NULL);
}
