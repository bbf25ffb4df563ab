#include "derivation/steps/head-on.h"

#include "derivation/steps/methods.h"
#include "derivation/working/outline.h"
#include "derivation/working/prose.h"

#include <glib/gi18n.h>

bool head_on_applies(const Working *working)
{
    const Collision *collision = working->collision;
    return working->kind == WORKING_PAIR && collision->contacts[0].normal.x == 1 &&
           collision->balls[0].before.y == 0 && collision->balls[1].before.y == 0;
}

static char *dup_ball_answer(Board *board, uint32_t index)
{
    board->scope.in_hand = index;
    if (board_is_zero(board, "v#n'")) {
        return g_strdup_printf(_("Ball %u comes to rest."), outline_ball(board));
    }
    const bool right = board_value(board, "v#n'") > 0;
    return g_strdup_printf(right ? _("Ball %u moves at %s m/s to the right.")
                                 : _("Ball %u moves at %s m/s to the left."),
                           outline_ball(board), board_text(board, right ? "v#n'" : "-v#n'"));
}

char *head_on_dup_answer(const Working *working)
{
    g_autoptr(Board) board = board_copy(working->board);
    /* A sentence has no ≈, and a worksheet's answers are exact at these digits. */
    board->style.digits = MAX(board->style.digits, DEFAULT_DIGITS);
    g_autofree char *first = dup_ball_answer(board, 0), *second = dup_ball_answer(board, 1);
    g_autofree char *both = prose_dup_joined(first, second);
    g_autofree char *loss =
        law_get_form(board).elastic
            ? NULL
            : g_strdup_printf(_("The kinetic energy lost is %s J."), board_text(board, "Elost"));
    return prose_dup_joined(both, loss);
}

static void write_laws(Board *board, bool elastic)
{
    outline_section(board, "%s", _("Take right as positive"));
    board_state_together(board, elastic ? "m1 v1n m2 v2n" : "m1 v1n m2 v2n e");
    outline_section(board, "%s", _("Momentum is conserved"));
    board_state_law(board, "m1 v1n + m2 v2n = m1 v1n' + m2 v2n'");
    if (elastic) {
        outline_section(board, "%s", _("Kinetic energy is conserved"));
        board_state_law(board, "½ m1 v1n² + ½ m2 v2n² = ½ m1 v1n'² + ½ m2 v2n'²");
    } else {
        outline_section(board, "%s", _("Restitution: parting speed over closing speed"));
        board_state_law(board, "e = (v2n' - v1n')/(v1n - v2n)");
    }
}

Step *head_on_solution_new(const Working *working)
{
    g_autoptr(Board) board = board_copy(working->board);
    board->scope.on_a_line = true;
    board->step = g_new(Step, 1);
    step_init(board->step, STEP_EXCHANGE, NULL);

    const LawForm form = law_get_form(board);
    write_laws(board, form.elastic);
    outline_section(board, "%s", _("Solve the two equations together"));
    FOR_EACH_BALL (board) {
        law_apply(board, form);
    }
    if (!form.elastic) {
        outline_section(board, "%s", _("Kinetic energy before and after"));
        board_derive(board, "E = ½ m1 v1n² + ½ m2 v2n²");
        board_derive(board, "E' = ½ m1 v1n'² + ½ m2 v2n'²");
        board_derive(board, "Elost = E - E'");
    }
    g_autofree char *answer = head_on_dup_answer(working);
    outline_section(board, "%s", C_("to a problem", "Answer"));
    outline_remark(board, "%s", answer);

    outline_section(board, "%s", _("Check the momentum"));
    board_derive(board, "p = m1 v1n + m2 v2n");
    board_derive(board, "p' = m1 v1n' + m2 v2n'");
    return board->step;
}

void head_on_solution_free(Step *solution)
{
    step_clear(solution);
    g_free(solution);
}
