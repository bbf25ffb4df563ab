/* The steps that lay out the two methods: axes, split and recombine. The vector method is always
 * worked, if only aside, since the sentences and the final check speak of its results. */
#include "steps/methods.h"
#include "steps/steps.h"

#include <glib/gi18n.h>

static bool is_wall(const WorkingBuilder *builder)
{
    return builder->scope.collision->ball_count == 1;
}

static void remark_on_steep_line(WorkingBuilder *builder)
{
    if (builder_is_zero(builder, "k")) {
        outline_remark(builder, "%s",
                       _("A vertical line has no slope: finding <i>k</i> would divide by zero. So "
                         "exchange <i>x</i> and <i>y</i>, and use <i>k</i>′, the run over the "
                         "rise. This prime does not mean “after”."));
    } else {
        outline_remark(builder,
                       _("The line is so steep that its slope, %s, is awkward. So exchange "
                         "<i>x</i> and <i>y</i>, and use <i>k</i>′, the run over the rise. "
                         "This prime does not mean “after”."),
                       builder_text(builder, "1/k"));
    }
}

static const char *axes_text(const WorkingBuilder *builder)
{
    if (builder->style.method == METHOD_SLOPE) {
        return is_wall(builder) ? _("A smooth wall pushes only along its <n>normal</n>, at right "
                                    "angles to itself. One number gives that direction: its slope.")
                                : _("The two push each other along the <n>line of centres</n>. One "
                                    "number gives that direction: its slope.");
    }
    return is_wall(builder) ? _("A smooth wall pushes only at right angles to itself. Take the "
                                "<n>normal</n> into the wall and the <t>tangent</t> along it.")
                            : _("The two push each other along the <n>line of centres</n>. Take "
                                "the <n>normal</n> along it, and the <t>tangent</t> across it.");
}

static void write_axes(Working *working)
{
    WorkingBuilder *builder = working->builder;
    outline_step(working, STEP_AXES,
                 is_wall(builder) ? _("Find the wall’s normal") : _("Find the line of centres"));
    outline_explain(builder, "%s", axes_text(builder));
    if (outline_shows(builder, METHOD_VECTOR)) {
        outline_section(builder, "%s", _("Vector method · unit vectors"));
    }
    vector_find_axes(builder);
    slope_choose_axes(builder);
    if (outline_shows(builder, METHOD_SLOPE)) {
        outline_section(builder, "%s", _("Slope method"));
        slope_find(builder);
        if (builder->scope.steep) {
            remark_on_steep_line(builder);
        }
    }
}

static const char *split_text(const WorkingBuilder *builder)
{
    const bool head_on = builder_is_zero(builder, is_wall(builder) ? "v1t" : "(v1t, v2t)");
    if (is_wall(builder)) {
        return head_on ? _("The body meets the wall square on: all of its velocity is along the "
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
    WorkingBuilder *builder = working->builder;
    outline_step(working, STEP_SPLIT,
                 is_wall(builder) ? _("Split the velocity") : _("Split each velocity"));
    FOR_EACH_BALL (builder) {
        const bool first = builder->scope.in_hand == 0;
        outline_ball_section(builder, METHOD_VECTOR);
        vector_split(builder);
        if (outline_shows(builder, METHOD_SLOPE)) {
            outline_ball_section(builder, METHOD_SLOPE);
            outline_offer_proof(builder, first ? PROOF_PROJECTION : PROOF_NONE);
            slope_split(builder);
        }
        if (first && builder->style.method == METHOD_BOTH) {
            outline_section(builder, "%s", _("The same arrow, both ways"));
            builder_work_out(builder, "v#n n", "v#n");
        }
        if (!first) {
            outline_summarize(builder,
                              outline_shows(builder, METHOD_VECTOR) ? "v#n v#t" : "v#∥ v#⊥");
        }
    }
    outline_explain(builder, "%s", split_text(builder));
}

static void write_speeds(WorkingBuilder *builder)
{
    if (builder_is_zero(builder, is_wall(builder) ? "v1y'" : "(v1y', v2y')")) {
        return;
    }
    outline_section(builder, "%s", _("Speed and direction"));
    FOR_EACH_BALL (builder) {
        if (!builder_is_zero(builder, "v#'")) {
            builder_work_out(builder, "|v#'|", "v#'");
            builder_derive_direction(builder, "φ#'", "v#x'", "v#y'");
            outline_summarize(builder, "|v#'| φ#'");
        }
    }
}

/* The tangent part is kept and the normal part shrinks by e, and so therefore does their ratio. */
static void write_wall_angles(WorkingBuilder *builder)
{
    if (!is_wall(builder) || builder_is_zero(builder, "v1t") ||
        builder_value(builder, "v1n") <= 0 || !style_has_met(&builder->style, IDEA_RESTITUTION)) {
        return;
    }
    outline_section(builder, "%s",
                    builder->scope.collision->contacts->wall >= WALL_CUSHION
                        ? _("Angles to the cushion")
                        : _("Angles to the wall"));
    builder_give(builder, "α", amount_scalar(0, 0)); /* named in the law, and found after it */
    builder_give(builder, "β", amount_scalar(0, 0));
    builder_state_law(builder, "tan β = e tan α");
    builder_derive(builder, builder->style.method == METHOD_SLOPE ? "α = atan(|v1∥|/|v1⊥|)"
                            : builder_value(builder, "v1t") < 0   ? "α = atan(-v1n/v1t)"
                                                                  : "α = atan(v1n/v1t)");
    builder_derive(builder, builder_value(builder, "e") == 1 ? "β = α" : "β = atan(e tan α)");
    outline_summarize(builder, "α β");
}

static void explain_recombine(WorkingBuilder *builder)
{
    FOR_EACH_BALL (builder) {
        if (law_barely_moves(builder)) {
            outline_explain(
                builder,
                _("%s is so heavy that it barely changes, so add just the change of its "
                  "<n>normal</n> part to its old velocity. For the other, add the two parts."),
                outline_name(builder));
            return;
        }
    }
    FOR_EACH_BALL (builder) {
        if (builder_is_zero(builder, "v#'")) {
            outline_explain(builder,
                            _("Add each new <n>normal</n> part to the unchanged <t>tangent</t> "
                              "part. %s is left with neither, so it stops dead."),
                            outline_name(builder));
            return;
        }
    }
    outline_explain(builder, "%s",
                    _("Add the new <n>normal</n> part to the unchanged <t>tangent</t> part, to get "
                      "the velocity after the collision in <i>x</i> and <i>y</i>."));
}

static void write_recombine(Working *working, Amount by_vectors[2])
{
    WorkingBuilder *builder = working->builder;
    outline_step(working, STEP_RECOMBINE, _("Put the parts back together"));
    FOR_EACH_BALL (builder) {
        outline_ball_section(builder, METHOD_VECTOR);
        vector_recombine(builder);
        by_vectors[builder->scope.in_hand] = builder_amount(builder, "v#'");
        if (outline_shows(builder, METHOD_SLOPE)) {
            outline_ball_section(builder, METHOD_SLOPE);
            slope_recombine(builder);
        }
        if (builder->style.method == METHOD_BOTH && builder->scope.in_hand > 0) {
            outline_summarize(builder, "v#'");
        }
        steps_keep_result(working);
    }
    write_speeds(builder);
    write_wall_angles(builder);
    explain_recombine(builder);
}

void steps_write_solution(Working *working)
{
    Amount by_vectors[2] = {0};
    write_axes(working);
    write_split(working);
    steps_write_exchange(working);
    write_recombine(working, by_vectors);
    steps_write_check(working, outline_shows(working->builder, METHOD_SLOPE) ? by_vectors : NULL);
}
