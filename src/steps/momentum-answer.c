/* The answer of a momentum working, in words. */
#include "steps/momentum.h"
#include "steps/steps.h"
#include "working/prose.h"

#include <glib/gi18n.h>

/* Translators: in these, the first %s is a name such as "Ball 1", and the second a speed. */
static char *dup_motion_on_line(const char *name, const char *speed, Vec2 way, bool positive)
{
    if (way.y == 0) {
        return g_strdup_printf(way.x > 0 ? _("%s moves at %s m/s to the right.")
                                         : _("%s moves at %s m/s to the left."),
                               name, speed);
    }
    if (way.x == 0) {
        return g_strdup_printf(
            way.y > 0 ? _("%s moves up at %s m/s.") : _("%s moves down at %s m/s."), name, speed);
    }
    return g_strdup_printf(positive ? _("%s moves at %s m/s in the positive direction.")
                                    : _("%s moves at %s m/s in the negative direction."),
                           name, speed);
}

/* Of the ball in hand. */
static char *dup_motion(WorkingBuilder *builder, const Working *working, const char *name)
{
    if (builder_is_zero(builder, "v#'")) {
        return g_strdup_printf(_("%s comes to rest."), name);
    }
    if (!working_is_on_a_line(working)) {
        return g_strdup_printf(_("%s moves at %s m/s, at %s° to the <i>x</i> axis."), name,
                               builder_text(builder, "|v#'|"),
                               builder_text(builder, "atan2(v#y', v#x')"));
    }
    const bool positive = builder_value(builder, "v#'") > 0;
    return dup_motion_on_line(name, builder_text(builder, positive ? "v#'" : "-v#'"),
                              vec2_scale(working->positive, positive ? 1 : -1), positive);
}

static WorkingBuilder *copy_for_prose(const Working *working)
{
    WorkingBuilder *builder = builder_copy(working->builder);
    /* A sentence has no ≈, and a worksheet's answers are exact at these digits. */
    builder->style.digits = MAX(builder->style.digits, DEFAULT_DIGITS);
    return builder;
}

static char *dup_motions(const Working *working)
{
    g_autoptr(WorkingBuilder) builder = copy_for_prose(working);
    if (working->collision->contacts->law == LAW_STICK) {
        return dup_motion(builder, working, _("The stuck body"));
    }
    g_autofree char *first = NULL, *second = NULL;
    FOR_EACH_BALL (builder) {
        const char *name = outline_name(builder);
        *(builder->scope.in_hand == 0 ? &first : &second) = dup_motion(builder, working, name);
    }
    return prose_dup_joined(first, second);
}

char *momentum_dup_answer(const Working *working)
{
    g_autoptr(WorkingBuilder) builder = copy_for_prose(working);
    g_autofree char *motions = dup_motions(working);
    g_autofree char *loss =
        builder_value(builder, "Elost") > 0
            ? g_strdup_printf(_("The kinetic energy lost is %s J."), builder_text(builder, "Elost"))
            : NULL;
    return prose_dup_joined(motions, loss);
}

void momentum_write_answer(Working *working)
{
    WorkingBuilder *builder = working->builder;
    FOR_EACH_BALL (builder) {
        steps_keep_result(working);
    }
    g_autofree char *motions = dup_motions(working);
    outline_section(builder, "%s", C_("to a problem", "Answer"));
    builder->section->is_answer = true;
    outline_remark(builder, "%s", motions);
}
