/* The step in which the normal parts change, and the sentence that fits these numbers. */
#include "derivation/steps/methods.h"
#include "derivation/steps/steps.h"

#include <glib/gi18n.h>

static void explain_wall(Board *board, LawForm form)
{
    if (board_value(board, "w") < 0 && !form.dead) {
        outline_explain(board, "%s",
                        _("The ball was already leaving. Reversing its <n>normal</n> part sends "
                          "it back into the wall: this is how a ball sticks in a game."));
    } else if (form.elastic) {
        outline_explain(board, "%s",
                        _("The wall does not move and no energy is lost, so the <n>normal</n> "
                          "part just reverses."));
    } else if (!form.dead) {
        outline_explain(board,
                        _("The wall does not move. The <n>normal</n> part reverses, and shrinks "
                          "by the restitution, <i>e</i> %s."),
                        board_relation_text(board, "e"));
    } else if (board_is_zero(board, "v1t")) {
        outline_explain(board, "%s",
                        _("With <i>e</i> = 0 there is no rebound: the ball loses its "
                          "<n>normal</n> part, which was all that it had."));
    } else {
        outline_explain(board, "%s",
                        _("With <i>e</i> = 0 there is no rebound. Yet the ball does not stick: it "
                          "keeps its <t>tangent</t> part, and slides along the wall."));
    }
}

static const char *dead_text(const Board *board)
{
    return board_is_zero(board, "v1t - v2t")
               ? _("With <i>e</i> = 0 there is no rebound, so the balls share one <n>normal</n> "
                   "part. Their <t>tangent</t> parts are equal too, so they stay together.")
               : _("With <i>e</i> = 0 the balls share one <n>normal</n> part. Yet they do not "
                   "stick: each keeps its own <t>tangent</t> part, and they slide past.");
}

static void explain_pair(Board *board, LawForm form)
{
    if (board_value(board, "w") < 0 && !form.dead) {
        outline_explain(board, "%s",
                        _("The formula reverses the closing speed. These balls were parting, so "
                          "it turns them back into each other: this is how balls stick in games."));
    } else if (form.dead) {
        outline_explain(board, "%s", dead_text(board));
    } else if (!form.elastic) {
        outline_explain(board,
                        _("Along the <n>line of centres</n> momentum is kept, and the balls part "
                          "at <i>e</i> %s times the speed at which they closed."),
                        board_relation_text(board, "e"));
    } else if (form.equal_masses) {
        outline_explain(board, "%s",
                        _("The masses are equal and no energy is lost, so the <n>normal</n> parts "
                          "swap: each ball leaves with the other’s."));
    } else if (form.still[0] || form.still[1]) {
        board->scope.in_hand = form.still[1];
        outline_explain(board,
                        board_is_zero(board, "v#")
                            ? _("Along the <n>line of centres</n> momentum and energy are both "
                                "kept. Ball %u is at rest, so its term drops out of the law.")
                            : _("Along the <n>line of centres</n> momentum and energy are both "
                                "kept. Ball %u has no <n>normal</n> part, so its term drops out."),
                        outline_ball(board));
    } else {
        outline_explain(board, "%s",
                        _("Along the <n>line of centres</n> the collision is one-dimensional. "
                          "Momentum and energy then fix the new <n>normal</n> parts."));
    }
}

static void exchange_by_slope(Board *board, LawForm form)
{
    board->part = "∥X";
    law_apply(board, form);
    const bool folds = board->scope.in_hand == 0 && law_is_long(form);
    if (folds) {
        outline_section(board, "%s", _("The same law for the other component"));
    }
    board->part = "∥Y";
    law_apply(board, form);
    if (folds) {
        outline_summarize(board, "v#∥'");
    }
    board->part = "n";
}

static void exchange_for_ball(Board *board, LawForm form)
{
    const Method method = board->style.method;
    const bool first = board->scope.in_hand == 0;
    const ProofId proof = first && !form.wall ? PROOF_LAW : PROOF_NONE;

    outline_ball_section(board, METHOD_VECTOR);
    outline_offer_proof(board, proof);
    law_apply(board, form);
    if (outline_shows(board, METHOD_SLOPE)) {
        outline_ball_section(board, METHOD_SLOPE);
        outline_offer_proof(board, method == METHOD_SLOPE ? proof : PROOF_NONE);
        exchange_by_slope(board, form);
    }
    if (first && method == METHOD_BOTH) {
        outline_section(board, "%s", _("The same arrow, both ways"));
        board_work_out(board, "v#n' n", "v#n'");
    }
    if (!first) {
        outline_summarize(board, method == METHOD_SLOPE ? "v#∥'" : "v#n'");
    }
}

static void keep_tangent_parts(Board *board)
{
    const Method method = board->style.method;
    /* Both methods together leave no room, and the figure shows it. */
    if (method == METHOD_BOTH) {
        outline_aside(board);
    } else {
        outline_section(board, "%s", _("Unchanged"));
    }
    FOR_EACH_BALL (board) {
        board_derive(board, method == METHOD_SLOPE ? "v#⊥' = v#⊥" : "v#t' = v#t");
    }
}

void steps_write_exchange(Working *working)
{
    Board *board = working->board;
    const LawForm form = law_get_form(board);
    outline_step(working, STEP_EXCHANGE,
                 form.wall ? _("Bounce the normal part") : _("Collide the normal parts"));

    FOR_EACH_BALL (board) {
        exchange_for_ball(board, form);
    }
    keep_tangent_parts(board);

    if (form.wall) {
        explain_wall(board, form);
    } else {
        explain_pair(board, form);
    }
}
