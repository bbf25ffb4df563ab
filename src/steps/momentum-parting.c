/* Balls that part, after a bounce or an explosion. Momentum is one equation, their parting velocity
 * s is another, and substitution solves the two. */
#include "steps/momentum.h"
#include "steps/steps.h"

#include <glib/gi18n.h>

#define UNKNOWNS "v1' v2'"

static void state_first_equation(WorkingBuilder *builder)
{
    builder_state_equation(builder, "m1 v1' + m2 v2' = p", UNKNOWNS);
    builder_get_last_line(builder)->number = 1;
}

static void write_momentum(Working *working)
{
    WorkingBuilder *builder = working->builder;
    momentum_write_law(working, "m1 v1' + m2 v2'");
    outline_section(builder, "%s", _("One equation, two unknowns"));
    state_first_equation(builder);
    outline_explain(builder, "%s",
                    _("The two push each other equally and oppositely, so one gains the momentum "
                      "that the other loses."));
}

/* The heavier ball comes first, since its small change would be lost in the other's large one. */
static void substitute(WorkingBuilder *builder)
{
    builder->scope.in_hand = builder_value(builder, "m2") > builder_value(builder, "m1");
    const bool behind = builder->scope.in_hand == builder->scope.second_behind;
    outline_section(builder, "%s", _("Put (2) into (1)"));
    if (builder_is_zero(builder, "s")) {
        builder_state_equation(builder, "m1 v#' + m2 v#' = p", UNKNOWNS);
        builder_derive_in_numbers(builder, "v#' = p/(m1 + m2)");
        builder_derive(builder, "v~' = v#'");
    } else if (behind) {
        builder_state_equation(builder, "m# v#' + m~ (v#' + s) = p", UNKNOWNS);
        builder_derive_in_numbers(builder, "v#' = (p - m~ s)/(m1 + m2)");
        builder_derive_in_numbers(builder, "v~' = v#' + s");
    } else {
        builder_state_equation(builder, "m# v#' + m~ (v#' - s) = p", UNKNOWNS);
        builder_derive_in_numbers(builder, "v#' = (p + m~ s)/(m1 + m2)");
        builder_derive_in_numbers(builder, "v~' = v#' - s");
    }
}

static void write_solve(Working *working)
{
    WorkingBuilder *builder = working->builder;
    outline_named_step(working, ROLE_ANSWER, "solve", C_("step", "Solve"),
                       _("Solve the two equations"));
    outline_explain(builder, "%s", _("Two laws are enough for two unknowns."));
    outline_section(builder, "%s", _("From the last two steps"));
    builder->section->repeats = true;
    state_first_equation(builder);
    builder_state_equation(builder, "vB' - vA' = s", UNKNOWNS);
    builder_get_last_line(builder)->number = 2;
    substitute(builder);
    momentum_write_answer(working);
}

static void explain_bounce(WorkingBuilder *builder, LawForm form)
{
    if (collision_is_limit(builder->scope.collision)) {
        outline_explain(builder, "%s", steps_get_limit_text());
    } else if (form.elastic) {
        outline_explain(builder, "%s",
                        _("The collision is elastic, so kinetic energy is conserved too. Together "
                          "with momentum, that makes the balls part as fast as they closed."));
    } else if (form.inelastic) {
        outline_explain(builder, "%s",
                        _("With <i>e</i> = 0 there is no rebound, so the balls move on at one "
                          "velocity. They are not stuck together: a later push can part them."));
    } else {
        /* Translators: %s is a sign and a number, "= 0.5" or "≈ 0.6667". */
        outline_explain(builder,
                        _("Some kinetic energy is lost. The restitution, <i>e</i> %s, says how "
                          "fast the balls part compared with how fast they closed."),
                        builder_relation_text(builder, "e"));
    }
}

void momentum_write_bounce(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const LawForm form = law_get_form(builder);
    write_momentum(working);

    outline_named_step(working, ROLE_LAW, "bounce", C_("step", "Bounce"),
                       form.elastic     ? _("They part as fast as they closed")
                       : form.inelastic ? _("They do not part at all")
                                        : _("They part more slowly than they closed"));
    explain_bounce(builder, form);
    builder_note(builder, "w = vA - vB");
    if (form.elastic) {
        outline_section(builder, "%s", _("Kinetic energy is conserved"));
        builder_state_law(builder, "½ m1 v1² + ½ m2 v2² = ½ m1 v1'² + ½ m2 v2'²");
    }
    outline_section(builder, "%s", _("The second equation"));
    outline_offer_proof(builder, form.elastic ? PROOF_PARTING : PROOF_NONE);
    builder_derive_as(builder, "vB' - vA'", form.elastic ? "s = vA - vB" : "s = e (vA - vB)");
    builder_get_last_line(builder)->number = 2;
    write_solve(working);
}

void momentum_write_explosion(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const Contact *contact = working->collision->contacts;
    write_momentum(working);

    outline_named_step(working, ROLE_LAW, "energy", C_("step", "Energy"),
                       _("The energy released parts them"));
    outline_explain(builder, "%s",
                    _("Momentum fixes how the centre of mass moves, so all the energy released "
                      "goes into their parting, along the line of centres."));
    builder_note(builder, "μ = m1");
    outline_section(builder, "%s", _("The energy of parting, with the reduced mass μ"));
    builder_state_law(builder, working_is_on_a_line(working) ? "Ereleased = ½ μ (vB' - vA')²"
                                                             : "Ereleased = ½ μ |vB' - vA'|²");
    builder_derive(builder, "μ = m1 m2/(m1 + m2)");
    outline_section(builder, "%s", _("The second equation"));
    if (working_is_on_a_line(working)) {
        builder_derive_as(builder, "vB' - vA'", "s = √(2 Ereleased/μ)");
    } else {
        builder_give(builder, "θ", amount_scalar(vec2_degrees(contact->normal), 0));
        builder_derive_as(builder, "vB' - vA'", "s = √(2 Ereleased/μ) (cos θ, sin θ)");
    }
    builder_get_last_line(builder)->number = 2;
    write_solve(working);
}

void momentum_write_wall(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const LawForm form = law_get_form(builder);
    outline_named_step(working, ROLE_ANSWER, "bounce", C_("step", "Bounce"),
                       form.inelastic ? _("The wall stops it") : _("The wall sends it back"));
    if (collision_is_limit(working->collision)) {
        outline_explain(builder, "%s", steps_get_limit_text());
    } else if (form.elastic || form.inelastic) {
        outline_explain(builder, "%s",
                        form.elastic ? _("The wall does not move and no energy is lost, so the "
                                         "velocity just reverses.")
                                     : _("With <i>e</i> = 0 there is no rebound."));
    } else {
        outline_explain(builder,
                        _("The wall does not move. The velocity reverses, and shrinks by the "
                          "restitution, <i>e</i> %s."),
                        builder_relation_text(builder, "e"));
    }
    builder->scope.in_hand = 0;
    builder_give(builder, "w", amount_scalar(fabs(builder_value(builder, "v1")), 0));
    outline_section(builder, "%s", _("The velocity after"));
    law_apply(builder, form);
    momentum_write_answer(working);
}
