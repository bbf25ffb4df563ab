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

static char *dup_ball_answer(WorkingBuilder *builder, uint32_t index)
{
    builder->scope.in_hand = index;
    if (builder_is_zero(builder, "v#n'")) {
        return g_strdup_printf(_("Ball %u comes to rest."), outline_ball(builder));
    }
    const bool right = builder_value(builder, "v#n'") > 0;
    return g_strdup_printf(right ? _("Ball %u moves at %s m/s to the right.")
                                 : _("Ball %u moves at %s m/s to the left."),
                           outline_ball(builder), builder_text(builder, right ? "v#n'" : "-v#n'"));
}

char *head_on_dup_answer(const Working *working)
{
    g_autoptr(WorkingBuilder) builder = builder_copy(working->builder);
    /* A sentence has no ≈, and a worksheet's answers are exact at these digits. */
    builder->style.digits = MAX(builder->style.digits, DEFAULT_DIGITS);
    g_autofree char *first = dup_ball_answer(builder, 0), *second = dup_ball_answer(builder, 1);
    g_autofree char *both = prose_dup_joined(first, second);
    g_autofree char *loss = law_get_form(builder).elastic
                                ? NULL
                                : g_strdup_printf(_("The kinetic energy lost is %s J."),
                                                  builder_text(builder, "Elost"));
    return prose_dup_joined(both, loss);
}

static void write_laws(WorkingBuilder *builder, bool elastic)
{
    outline_section(builder, "%s", _("Take right as positive"));
    builder_state_together(builder, elastic ? "m1 v1n m2 v2n" : "m1 v1n m2 v2n e");
    outline_section(builder, "%s", _("Momentum is conserved"));
    builder_state_law(builder, "m1 v1n + m2 v2n = m1 v1n' + m2 v2n'");
    if (elastic) {
        outline_section(builder, "%s", _("Kinetic energy is conserved"));
        builder_state_law(builder, "½ m1 v1n² + ½ m2 v2n² = ½ m1 v1n'² + ½ m2 v2n'²");
    } else {
        outline_section(builder, "%s", _("Restitution: parting speed over closing speed"));
        builder_state_law(builder, "e = (v2n' - v1n')/(v1n - v2n)");
    }
}

Step *head_on_solution_new(const Working *working)
{
    g_autoptr(WorkingBuilder) builder = builder_copy(working->builder);
    builder->scope.on_a_line = true;
    builder->step = g_new(Step, 1);
    step_init(builder->step, STEP_EXCHANGE, NULL);

    const LawForm form = law_get_form(builder);
    write_laws(builder, form.elastic);
    outline_section(builder, "%s", _("Solve the two equations together"));
    FOR_EACH_BALL (builder) {
        law_apply(builder, form);
    }
    if (!form.elastic) {
        outline_section(builder, "%s", _("Kinetic energy before and after"));
        builder_derive(builder, "E = ½ m1 v1n² + ½ m2 v2n²");
        builder_derive(builder, "E' = ½ m1 v1n'² + ½ m2 v2n'²");
        builder_derive(builder, "Elost = E - E'");
    }
    g_autofree char *answer = head_on_dup_answer(working);
    outline_section(builder, "%s", C_("to a problem", "Answer"));
    outline_remark(builder, "%s", answer);

    outline_section(builder, "%s", _("Check the momentum"));
    builder_derive(builder, "p = m1 v1n + m2 v2n");
    builder_derive(builder, "p' = m1 v1n' + m2 v2n'");
    return builder->step;
}

void head_on_solution_free(Step *solution)
{
    step_clear(solution);
    g_free(solution);
}
