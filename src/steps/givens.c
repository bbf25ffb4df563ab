/* The first of the six steps where there is no scene: the facts as they were given. */
#include "steps/steps.h"

#include <glib/gi18n.h>

static void state_given(WorkingBuilder *builder, const char *name)
{
    builder_state(builder, name);
    outline_summarize(builder, name);
}

static void write_components(WorkingBuilder *builder)
{
    FOR_EACH_BALL (builder) {
        if (builder_knows(builder, "V#")) {
            builder_derive(builder, "v# = V# (cos φ#, sin φ#)");
            outline_summarize(builder, "v#");
        }
    }
}

static void state_givens(WorkingBuilder *builder)
{
    bool polar = false;
    outline_section(builder, "%s", _("Given"));
    FOR_EACH_BALL (builder) {
        state_given(builder, "m#");
        if (builder_knows(builder, "V#")) {
            state_given(builder, "V#");
            state_given(builder, "φ#");
            polar = true;
        } else {
            state_given(builder, "v#");
        }
    }
    state_given(builder, "θ");
    state_given(builder, "e");
    if (polar) {
        outline_section(builder, "%s", _("From speed and angle to components"));
        write_components(builder);
    }
}

void steps_write_givens(Working *working, double normal)
{
    WorkingBuilder *builder = working->builder;
    const bool wall = working->kind == WORKING_WALL;
    outline_step(working, STEP_CONTACT, wall ? _("Contact with the wall") : _("The two meet"));
    builder_give(builder, "θ", amount_given(amount_scalar(normal, 0)));
    state_givens(builder);
    steps_write_closing(builder);
    outline_explain(builder,
                    wall ? _("The wall’s <n>normal</n> lies at the angle <i>θ</i>. Along it the "
                             "body is closing at %s m/s, so it must bounce.")
                         : _("The <n>line of centres</n> lies at the angle <i>θ</i>. Along it the "
                             "two are closing at %s m/s, so they collide."),
                    builder_text(builder, "w"));
}
