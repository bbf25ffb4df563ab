/* The step in which the normal parts change, and the sentence that fits these numbers. */
#include "steps/methods.h"
#include "steps/steps.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static void explain_wall(WorkingBuilder *builder, LawForm form)
{
    if (builder_value(builder, "w") < 0 && !form.inelastic) {
        outline_explain(builder, "%s",
                        _("The ball was already leaving. Reversing its <n>normal</n> part sends "
                          "it back into the wall: this is how a ball sticks in a game."));
    } else if (form.elastic) {
        outline_explain(builder, "%s",
                        _("The wall does not move and no energy is lost, so the <n>normal</n> "
                          "part just reverses."));
    } else if (!form.inelastic) {
        outline_explain(builder,
                        _("The wall does not move. The <n>normal</n> part reverses, and shrinks "
                          "by the restitution, <i>e</i> %s."),
                        builder_relation_text(builder, "e"));
    } else if (builder_is_zero(builder, "v1t")) {
        outline_explain(builder, "%s",
                        _("With <i>e</i> = 0 there is no rebound: the body loses its <n>normal</n> "
                          "part, which was all that it had."));
    } else {
        outline_explain(builder, "%s",
                        _("With <i>e</i> = 0 there is no rebound. Yet the body does not stick: it "
                          "keeps its <t>tangent</t> part, and slides along the wall."));
    }
}

static const char *inelastic_text(const WorkingBuilder *builder)
{
    return builder_is_zero(builder, "v1t - v2t")
               ? _("With <i>e</i> = 0 there is no rebound, so the two share one <n>normal</n> "
                   "part. Their <t>tangent</t> parts are equal too, so they stay together.")
               : _("With <i>e</i> = 0 the two share one <n>normal</n> part. Yet they do not stick: "
                   "each keeps its own <t>tangent</t> part, and they slide past.");
}

static void explain_pair(WorkingBuilder *builder, LawForm form)
{
    if (builder_value(builder, "w") < 0 && !form.inelastic) {
        outline_explain(builder, "%s",
                        _("The formula reverses the closing speed. These balls were parting, so "
                          "it turns them back into each other: this is how balls stick in games."));
    } else if (form.inelastic) {
        outline_explain(builder, "%s", inelastic_text(builder));
    } else if (!form.elastic) {
        outline_explain(builder,
                        _("Along the <n>line of centres</n> the two part at <i>e</i> %s times the "
                          "speed at which they closed."),
                        builder_relation_text(builder, "e"));
    } else if (form.equal_masses) {
        outline_explain(builder, "%s",
                        _("The masses are equal and no energy is lost, so the <n>normal</n> parts "
                          "swap: each leaves with the other’s."));
    } else if (form.still[0] || form.still[1]) {
        builder->scope.in_hand = form.still[1];
        outline_explain(builder,
                        builder_is_zero(builder, "v#")
                            ? _("No energy is lost either. %s is at rest, so its term drops out of "
                                "the law.")
                            : _("No energy is lost either. %s has no <n>normal</n> part, so its "
                                "term drops out."),
                        outline_name(builder));
    } else {
        outline_explain(builder, "%s",
                        _("Along the <n>line of centres</n>, momentum and energy fix the new "
                          "<n>normal</n> parts."));
    }
}

static void exchange_by_slope(WorkingBuilder *builder, LawForm form)
{
    builder->part = "∥X";
    law_apply(builder, form);
    const bool folds = builder->scope.in_hand == 0 && law_is_long(form);
    if (folds && builder->style.method == METHOD_BOTH) {
        outline_summarize(builder, "v#∥X'");
    }
    if (folds) {
        outline_section(builder, "%s", _("The same law for the other component"));
    }
    builder->part = "∥Y";
    law_apply(builder, form);
    if (folds) {
        outline_summarize(builder, "v#∥'");
    }
    builder->part = "n";
}

static void exchange_for_ball(WorkingBuilder *builder, LawForm form)
{
    const Method method = builder->style.method;
    const bool first = builder->scope.in_hand == 0;
    const ProofId proof = first && !form.wall ? PROOF_LAW : PROOF_NONE;

    outline_ball_section(builder, METHOD_VECTOR);
    outline_offer_proof(builder, proof);
    law_apply(builder, form);
    if (outline_shows(builder, METHOD_SLOPE)) {
        outline_ball_section(builder, METHOD_SLOPE);
        outline_offer_proof(builder, method == METHOD_SLOPE ? proof : PROOF_NONE);
        exchange_by_slope(builder, form);
    }
    if (first && method == METHOD_BOTH) {
        outline_section(builder, "%s", _("The same arrow, both ways"));
        builder_work_out(builder, "v#n' n", "v#n'");
    }
    if (!first) {
        outline_summarize(builder, method == METHOD_SLOPE ? "v#∥'" : "v#n'");
    }
}

static void keep_tangent_parts(WorkingBuilder *builder)
{
    const Method method = builder->style.method;
    /* Both methods together leave no room, and the figure shows it. */
    if (method == METHOD_BOTH) {
        outline_aside(builder);
    } else {
        outline_section(builder, "%s", _("Unchanged"));
    }
    FOR_EACH_BALL (builder) {
        builder_derive(builder, method == METHOD_SLOPE ? "v#⊥' = v#⊥" : "v#t' = v#t");
    }
}

void steps_write_exchange(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const LawForm form = law_get_form(builder);
    outline_step(working, STEP_EXCHANGE,
                 form.wall ? _("Bounce the normal part") : _("Collide the normal parts"));

    FOR_EACH_BALL (builder) {
        exchange_for_ball(builder, form);
    }
    keep_tangent_parts(builder);

    if (form.wall) {
        explain_wall(builder, form);
    } else {
        explain_pair(builder, form);
        g_autofree char *reason = builder->step->text;
        builder->step->text =
            prose_dup_joined(_("No net external force acts, so momentum is kept."), reason);
    }
}
