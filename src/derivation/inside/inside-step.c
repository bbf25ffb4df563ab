/* What is said and worked at each stage of an impact. */
#include "derivation/inside/inside.h"
#include "steps/steps.h"
#include "working/prose.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title, *text;
} Words;

static const Words PAIR_WORDS[IMPACT_STAGE_COUNT] = {
    {N_("They touch, and no force acts yet"),
     N_("The force will grow as they squash. From now on, each pushes on the other.")},
    {N_("Each pushes the other just as hard"),
     N_("The two forces are equal and opposite at every moment, so one gains the momentum that "
        "the other loses.")},
    {N_("For an instant they move as one"),
     N_("They have stopped closing, so the squash is deepest and the force is greatest.")},
    {N_("The squash pushes them apart"),
     N_("The forces still point the same ways, so the velocities go on changing after they have "
        "crossed.")},
    {N_("They part, and the force is gone"),
     N_("The whole area is the impulse. It has given them exactly the velocities that the working "
        "finds.")},
};

static const Words WALL_WORDS[IMPACT_STAGE_COUNT] = {
    {N_("It touches the wall, and no force acts yet"),
     N_("The force will grow as it squashes against the wall.")},
    {N_("The wall pushes back just as hard"),
     N_("The two forces are equal and opposite at every moment. The wall is too heavy to move.")},
    {N_("For an instant it comes no closer"),
     N_("It has stopped closing on the wall, so the squash is deepest and the force is "
        "greatest.")},
    {N_("The squash pushes it away"),
     N_("The force still points the same way, so the body now gains speed away from the wall.")},
    {N_("It leaves, and the force is gone"),
     N_("The whole area is the impulse. It has given the body exactly the velocity that the "
        "working finds.")},
};

static const Words NO_BOUNCE_WORDS = {
    N_("Nothing springs back"),
    N_("The dent stays, and the force is gone. The whole area is the impulse.")};

static const Words RELEASE_WORDS = {
    N_("They start as one, ready to spring"),
    N_("An explosion is the second half of a bounce. It is as if a squashed spring between them "
       "were let go.")};

static Words choose_words(const Spring *spring, ImpactStage stage)
{
    if (spring->law == LAW_EXPLODE && stage != IMPACT_PART) {
        return stage == IMPACT_DEEPEST ? RELEASE_WORDS : PAIR_WORDS[IMPACT_SQUASH];
    }
    if (stage == IMPACT_PART && spring->parting_speed == 0) {
        return NO_BOUNCE_WORDS;
    }
    Words words = (spring->body_count == 1 ? WALL_WORDS : PAIR_WORDS)[stage];
    if (stage == IMPACT_DEEPEST && spring->law == LAW_STICK) {
        words.title = N_("From now on they move as one");
    }
    return words;
}

/* NULL on a line, where the part is the whole velocity. */
static const char *get_direction_sentence(const Working *working, const Spring *spring)
{
    if (working_is_on_a_line(working)) {
        return NULL;
    }
    return spring->law == LAW_STICK
               ? _("The force acts along their relative velocity, <n>n</n>, which is drawn "
                   "pointing right.")
               : _("Only the parts along the normal <n>n</n> change. It is drawn pointing right.");
}

static void give_velocity(WorkingBuilder *builder, const Working *working, const char *name,
                          double value)
{
    const Amount whole = working_velocity_amount(working, builder->scope.in_hand, vec2(value, 0));
    builder_give(builder, name, (Amount){.part = {whole.part[0]}});
}

static void give(WorkingBuilder *builder, const Working *working, const Spring *spring,
                 const SpringState *now)
{
    FOR_EACH_BALL (builder) {
        const uint32_t i = builder->scope.in_hand;
        builder_give(builder, "m#",
                     amount_given(amount_scalar(working->collision->balls[i].mass, 0)));
        give_velocity(builder, working, "v#*", spring->before[i]);
        give_velocity(builder, working, "v#*'", spring->after[i]);
    }
    builder_give(builder, "J", amount_scalar(spring->impulse, 0));
    builder_give(builder, "Δt", amount_given(amount_scalar(spring->contact_time, 0)));
    builder_give(builder, "A", amount_scalar(now->impulse, 0));
    builder_give(builder, "Ekinetic", amount_scalar(now->kinetic, 0));
    builder_give(builder, "Estored", amount_scalar(now->stored, 0));
    builder_give(builder, "Elost", amount_scalar(now->lost, 0));
}

static bool is_pushed_forwards(const WorkingBuilder *builder, double way)
{
    return (builder->scope.in_hand == 1) == (way > 0);
}

static void write_closing(WorkingBuilder *builder, bool wall, double way)
{
    if (!style_has_met(&builder->style, IDEA_RESTITUTION)) {
        return;
    }
    outline_section(builder, "%s", _("Closing speed"));
    builder_derive(builder, wall ? (way > 0 ? "w = v1*" : "w = -v1*")
                                 : (way > 0 ? "w = v1* - v2*" : "w = v2* - v1*"));
}

static void write_changes(WorkingBuilder *builder, double way)
{
    outline_section(builder, "%s", _("Change of velocity from the area A so far"));
    FOR_EACH_BALL (builder) {
        builder_derive(builder, is_pushed_forwards(builder, way) ? "Δv#* = A/m#" : "Δv#* = -A/m#");
    }
}

static void write_common(WorkingBuilder *builder, bool wall, double way)
{
    if (wall && style_has_met(&builder->style, IDEA_FORCE)) {
        outline_section(builder, "%s", _("The area so far has stopped it"));
        builder_derive(builder, way > 0 ? "A = m1 v1*" : "A = -m1 v1*");
    } else if (!wall && style_has_met(&builder->style, IDEA_CONSERVATION)) {
        outline_section(builder, "%s", _("Common velocity, with no net external force"));
        builder_work_out(builder, "(m1 v1* + m2 v2*)/(m1 + m2)", "v*");
    }
}

/* The lighter body's velocity changes more, so it needs fewer digits. */
static void write_impulse(WorkingBuilder *builder, bool wall, double way)
{
    builder->scope.in_hand = !wall && builder_value(builder, "m2") <= builder_value(builder, "m1");
    outline_section(builder, "%s",
                    style_has_met(&builder->style, IDEA_FORCE)
                        ? _("The area is the change of momentum")
                        : _("Impulse is the change of momentum"));
    builder_derive(builder, is_pushed_forwards(builder, way) ? "J = m# (v#*' - v#*)"
                                                             : "J = m# (v#* - v#*')");
}

Step inside_write_step(const Working *working, Inside inside)
{
    double way = 1;
    const Spring spring = inside_get_spring(working, inside.contact_time, &way);
    const SpringState now = spring_at(&spring, inside.progress);
    const ImpactStage stage = inside_get_stage(working, inside.progress);
    Words words = choose_words(&spring, stage);
    if (stage == IMPACT_PART && !style_has_met(&working->style, IDEA_FORCE)) {
        words.text = N_("The whole push, from start to end, is the impulse.");
    }
    Step step;
    step_init(&step, "exchange", C_("step", "Exchange"), _(words.title));
    step.text = prose_dup_joined(_(words.text), get_direction_sentence(working, &spring));

    g_autoptr(WorkingBuilder) builder = builder_new(working->collision, working->style);
    builder->scope.names = working->names;
    builder->scope.on_a_line = working_is_on_a_line(working);
    builder->part = working_is_on_a_line(working) ? "" : "n";
    builder->step = &step;
    give(builder, working, &spring, &now);
    const bool wall = spring.body_count == 1;
    if (stage == IMPACT_TOUCH) {
        write_closing(builder, wall, way);
    } else if (stage == IMPACT_DEEPEST) {
        write_common(builder, wall, way);
    } else if (stage == IMPACT_PART) {
        write_impulse(builder, wall, way);
    } else if (style_has_met(&working->style, IDEA_FORCE)) {
        write_changes(builder, way);
    }
    if (style_has_met(&working->style, IDEA_ENERGY)) {
        outline_section(builder, "%s", _("Where the energy is now"));
        builder_work_out(builder, "Ekinetic + Estored + Elost", "E");
    }
    if (style_has_met(&working->style, IDEA_FORCE)) {
        outline_section(builder, "%s", _("Mean force: a longer contact makes it smaller"));
        builder_derive(builder, "F = J/Δt");
    }
    return step;
}
