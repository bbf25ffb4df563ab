/* Balls that stick have one velocity after, so momentum alone finds it. */
#include "steps/momentum.h"
#include "steps/steps.h"

#include <glib/gi18n.h>

static void solve_in_plane(WorkingBuilder *builder)
{
    builder_derive(builder, "vx' = px/(m1 + m2)");
    builder_derive(builder, "vy' = py/(m1 + m2)");
    if (!builder_is_zero(builder, "v'")) {
        outline_section(builder, "%s", _("Speed and direction"));
        builder_work_out(builder, "|v'|", "v'");
        builder_derive_direction(builder, "φ'", "vx'", "vy'");
        outline_summarize(builder, "|v'| φ'");
    }
}

void momentum_write_sticking(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const bool on_a_line = working_is_on_a_line(working);
    builder_note(builder, "v' = v1");
    momentum_write_law(working, "(m1 + m2) v'");
    outline_explain(builder, "%s",
                    on_a_line ? _("The balls stick, so they leave as one body, with both masses "
                                  "and one velocity. That is the only unknown.")
                              : _("The balls stick, so they leave as one body. Momentum is "
                                  "conserved in <i>x</i> and in <i>y</i> separately: tip to tail, "
                                  "the two momenta and their total make a triangle."));
    if (on_a_line) {
        outline_section(builder, "%s", _("One equation, one unknown"));
        builder_state_equation(builder, "(m1 + m2) v' = p", "v'");
    }

    outline_named_step(working, ROLE_ANSWER, "solve", C_("step", "Solve"),
                       _("Divide by the total mass"));
    outline_explain(builder, "%s",
                    _("The body moves on at the velocity of the centre of mass. As school books "
                      "do, Carom takes it that a stuck body does not turn."));
    outline_section(builder, "%s", _("The velocity after"));
    if (on_a_line) {
        builder_derive(builder, "v' = p/(m1 + m2)");
    } else {
        solve_in_plane(builder);
    }
    FOR_EACH_BALL (builder) {
        builder_note(builder, "v#' = v'");
    }
    momentum_write_answer(working);
}
