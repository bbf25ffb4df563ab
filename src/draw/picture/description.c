/* The picture in words. */
#include "draw/close-up/figure-builder.h"
#include "draw/diagram/diagram-draw.h"
#include "draw/diagram/problem-picture.h"
#include "draw/inside/inside-figure.h"
#include "draw/measure/trial-picture.h"
#include "draw/picture/line-picture.h"
#include "draw/picture/picture-draw.h"
#include "draw/picture/scene-diagram.h"
#include "draw/typeset/one-line.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { MAX_DESCRIBED_BALLS = 8 };

/* Takes over the sentence. */
static void say(GString *words, char *sentence)
{
    g_string_append_printf(words, words->len > 0 ? " %s" : "%s", sentence);
    g_free(sentence);
}

static void describe_ball(GString *words, const Picture *picture, uint32_t index,
                          const Appearance *appearance)
{
    const Ball *ball = &picture->snapshot.balls[index];
    const Vec2 velocity = picture_get_velocity(picture, index);
    g_autofree char *name = appearance_dup_ball_name(appearance, index);
    g_autofree char *place =
        digits_pair_to_text(ball->position.x, ball->position.y, picture->style);
    g_autofree char *motion = digits_pair_to_text(velocity.x, velocity.y, picture->style);
    if (vec2_length(velocity) == 0) {
        /* Translators: a ball's name, then its coordinates. */
        say(words, g_strdup_printf(_("%s is at rest at %s m."), name, place));
    } else {
        /* Translators: a ball's name, its coordinates, then its velocity. */
        say(words, g_strdup_printf(_("%s is at %s m, moving at %s m/s."), name, place, motion));
    }
    const Fault fault =
        picture->snapshot.faults != NULL ? picture->snapshot.faults[index] : FAULT_NONE;
    if (fault != FAULT_NONE) {
        /* Translators: %s is a ball's name. */
        say(words,
            g_strdup_printf(fault == FAULT_STUCK ? _("%s is stuck.") : _("%s has escaped."), name));
    }
}

static void describe_table(GString *words, const Picture *picture, const Appearance *appearance)
{
    const uint32_t count = picture->snapshot.ball_count;
    if (picture->table != NULL) {
        g_autofree char *width = digits_to_text(picture->table->width, picture->style);
        g_autofree char *height = digits_to_text(picture->table->height, picture->style);
        say(words, g_strdup_printf(
                       picture->table->walls
                           ? ngettext("%u ball on a table %s m by %s m, with walls.",
                                      "%u balls on a table %s m by %s m, with walls.", count)
                           : ngettext("%u ball on a table %s m by %s m, with no walls.",
                                      "%u balls on a table %s m by %s m, with no walls.", count),
                       count, width, height));
        const uint32_t cushions = picture->table->cushion_count;
        if (cushions > 0) {
            say(words,
                g_strdup_printf(ngettext("It has %u cushion.", "It has %u cushions.", cushions),
                                cushions));
        }
    }
    for (uint32_t i = 0; count <= MAX_DESCRIBED_BALLS && i < count; i++) {
        describe_ball(words, picture, i, appearance);
    }
    if (picture->jam != NULL) {
        g_autoptr(BallNames) names = scene_new_ball_names(appearance->scene);
        say(words, working_dup_jam_message(picture->jam, names));
    }
}

static const char *get_step_sentence(const Picture *picture)
{
    const Working *working = picture->working;
    const bool is_single = working_has_six_steps(working);
    const StepId figure = picture_get_figure(picture);
    if (picture->outcome_hidden && (picture->guesses != NULL || figure > STEP_SPLIT)) {
        return _("The outcome is hidden until it has been guessed.");
    }
    if (working->by_momentum && picture_get_role(picture) == ROLE_LAW) {
        return _("The figure shows the momenta tip to tail, and their total.");
    }
    switch (is_single || figure > STEP_SPLIT ? figure : STEP_CONTACT) {
    case STEP_CONTACT:
        return _("The figure shows the moment of contact, with an arrow for each velocity.");
    case STEP_AXES:
        return _("The figure shows the line along which the push acts, and the tangent across it.");
    case STEP_SPLIT:
        return _("The figure shows each velocity as the diagonal of a rectangle, whose sides are "
                 "its normal and tangent parts.");
    case STEP_EXCHANGE:
        return is_single ? _("The figure shows the new normal parts beside the old ones. The "
                             "tangent parts stay as they were.")
                         : _("The figure shows the impulse at each contact.");
    case STEP_RECOMBINE:
        return _("The figure shows the new velocities beside the old ones.");
    default:
        return working->style.unmet & (IDEA_IMPULSE | IDEA_ENERGY)
                   ? _("The figure shows the momenta tip to tail, and their total.")
                   : _("The figure shows the impulses, the momenta tip to tail, and bars of the "
                       "energy before and after.");
    }
}

/* It reads out the same notes that the figure is labelled with. */
static void describe_figure(GString *words, const Picture *picture, const Appearance *appearance)
{
    /* Translators: a heading such as "Collision 1: balls 1 and 2", made a sentence. */
    say(words, g_strdup_printf(_("%s."), picture->working->heading));
    if (picture_is_on_a_line(picture)) {
        g_autoptr(Diagram) diagram = scene_diagram_new(picture, appearance);
        say(words, diagram_dup_description(diagram, appearance));
        return;
    }
    say(words, g_strdup(get_step_sentence(picture)));
    g_autoptr(Strokes) strokes = step_strokes_new(picture, picture_get_figure(picture), appearance);
    for (guint i = 0; i < strokes->items->len; i++) {
        const Note *note = &strokes_get_stroke(strokes, i)->note;
        const QuantityId quantity = strokes_get_stroke(strokes, i)->quantity;
        if (strokes_get_stroke(strokes, i)->shape == SHAPE_ANGLE &&
            quantity.kind == QUANTITY_NONE && note->maths->quantity.kind == QUANTITY_NONE) {
            g_autofree char *angle = maths_to_speech(note->maths);
            say(words, g_strdup_printf(_("The paths part at %s."), angle));
        } else if (note->maths != NULL && quantity.kind == QUANTITY_IMPULSE && quantity.ball > 0) {
            g_autofree char *name = working_dup_body_name(
                picture->working->collision, picture->working->names, quantity.ball - 1, AS_TITLE);
            g_autofree char *size = maths_to_speech(note->maths);
            /* Translators: a ball's name, then a number with its unit. */
            say(words, g_strdup_printf(_("%s gets an impulse of %s."), name, size));
        } else if (note->maths != NULL && maths_row_holds(note->maths, MATHS_RELATION)) {
            /* A bare symbol tells a listener nothing. */
            g_autofree char *speech = maths_to_speech(note->maths);
            say(words, g_strdup_printf(_("%s."), speech));
        } else if (note->brief_text != NULL) {
            say(words, g_strdup_printf(_("%s."), note->text));
        }
    }
}

char *picture_dup_description(const Picture *picture, const Appearance *appearance)
{
    if (picture->kind == PICTURE_TRIAL) {
        return trial_picture_dup_description(&picture->trial);
    }
    if (picture->kind == PICTURE_PROBLEM) {
        g_autoptr(Diagram) diagram = problem_picture_new_diagram(&picture->problem, picture->style);
        return diagram_dup_description(diagram, appearance);
    }
    if (picture->inside.contact_time > 0) {
        return inside_figure_dup_description(picture, appearance);
    }
    GString *words = g_string_new(NULL);
    if (picture->working != NULL) {
        describe_figure(words, picture, appearance);
    } else {
        describe_table(words, picture, appearance);
    }
    return g_string_free(words, FALSE);
}
