#include "draw/diagram/problem-picture.h"
#include "draw/measure/trial-parts.h"
#include "measure/work/trial-problem.h"

#include <glib/gi18n.h>

#define BARS_EMS 5.0

typedef enum { SHOWS_NOTHING, SHOWS_GRAPH, SHOWS_TRACKS, SHOWS_BODIES, SHOWS_SCATTER } TrialView;

static TrialView choose_view(const TrialPicture *picture)
{
    if (picture->trial >= picture->worked->measurements->trials->len) {
        return SHOWS_NOTHING;
    }
    const bool has_readings = trial_picture_get_trial(picture)->readings != NULL;
    const bool is_fitting = picture->step <= TRIAL_STEP_IMPULSE && picture->watched == 0;
    const TrialResult *result = trial_picture_get_result(picture);
    if (picture->step == TRIAL_STEP_ALL && picture->watched == 0) {
        return SHOWS_SCATTER;
    }
    if (result->in_plane && result->has_velocities && !(has_readings && is_fitting)) {
        return SHOWS_TRACKS;
    }
    const bool has_curve = has_readings && (trial_has_tracks(trial_picture_get_trial(picture)) ||
                                            picture->step != TRIAL_STEP_VELOCITIES);
    return has_curve ? SHOWS_GRAPH : SHOWS_BODIES;
}

static bool has_bars(const TrialPicture *picture)
{
    return (picture->step == TRIAL_STEP_MOMENTUM || picture->step == TRIAL_STEP_ENERGY) &&
           trial_result_has_momentum(trial_picture_get_result(picture));
}

/* Without the margin and the bars. */
static Rect get_main_area(const TrialPicture *picture, Rect area, const Appearance *appearance)
{
    area = rect_inset(area, appearance->text_size / 2);
    area.height -= has_bars(picture) ? fmin(BARS_EMS * appearance->text_size, area.height / 3) : 0;
    return area;
}

void trial_picture_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                        const Appearance *appearance)
{
    const TrialView view = choose_view(picture);
    colour_use(cr, appearance->palette->paper, 1);
    cairo_paint(cr);
    if (view == SHOWS_NOTHING) {
        return;
    }
    const Rect upper = get_main_area(picture, area, appearance);
    if (view == SHOWS_BODIES) {
        g_autoptr(Problem) problem =
            trial_new_sketch(trial_picture_get_trial(picture), trial_picture_get_result(picture));
        const ProblemPicture bodies = {.problem = problem, .step = SIZE_MAX};
        problem_picture_draw(cr, &bodies, picture->worked->style, upper, appearance, NULL);
    } else {
        (view == SHOWS_GRAPH    ? trial_graph_draw
         : view == SHOWS_TRACKS ? trial_tracks_draw
                                : trial_scatter_draw)(cr, picture, upper, appearance);
    }
    if (has_bars(picture)) {
        const double top = upper.y + upper.height;
        const double bottom = area.y + area.height - appearance->text_size / 2;
        trial_bars_draw(cr, picture, (Rect){upper.x, top, upper.width, bottom - top}, appearance);
    }
}

Rect trial_picture_get_graph(const TrialPicture *picture, Rect area, const Appearance *appearance)
{
    return choose_view(picture) == SHOWS_GRAPH
               ? chart_get_field(get_main_area(picture, area, appearance), appearance)
               : (Rect){0};
}

char *trial_picture_dup_description(const TrialPicture *picture)
{
    const char *const descriptions[] = {
        [SHOWS_NOTHING] = _("There are no trials yet."),
        [SHOWS_GRAPH] = _("The readings against time, with a band before the collision and a band "
                          "after it."),
        [SHOWS_TRACKS] = _("The bodies at the contact, with their velocities before and after."),
        [SHOWS_BODIES] = _("The bodies before and after, with their velocities."),
        [SHOWS_SCATTER] = _("Each trial’s momentum after against its momentum before, and the line "
                            "on which they are equal."),
    };
    return g_strdup(descriptions[choose_view(picture)]);
}
