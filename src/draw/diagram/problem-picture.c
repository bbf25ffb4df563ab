#include "draw/diagram/problem-picture.h"

#include "draw/diagram/diagram-draw.h"
#include "draw/diagram/fill.h"
#include "draw/diagram/playback-draw.h"

#define FADE_BEGINS 0.94

/* The step's own stage or, where it has none, the last that was worked on. */
static unsigned find_focus(const ProblemPicture *picture)
{
    const Working *solved = picture->solved;
    unsigned focus = 0;
    for (size_t i = 0; solved != NULL && i < solved->step_count && i <= picture->step; i++) {
        const Step *step = &solved->steps[i];
        focus = step->stage > 0 ? step->stage : focus;
    }
    return focus;
}

/* From the answer on, a question mark would ask what the problem does not. */
static bool is_answered(const ProblemPicture *picture)
{
    return picture->solved != NULL && picture->step > 0 &&
           picture->step >= working_find_step(picture->solved, ROLE_ANSWER);
}

Diagram *problem_picture_new_diagram(const ProblemPicture *picture, Style style)
{
    const DiagramSource source = {
        .problem = picture->problem,
        .findings = picture->solved != NULL ? picture->solved->findings : NULL,
        .step = is_answered(picture) ? SIZE_MAX : picture->step,
        .values = picture->values,
        .is_question = picture->is_question,
        .style = style,
    };
    Diagram *diagram = diagram_new(&source);
    diagram->focus = find_focus(picture);
    return diagram;
}

/* The motion is that of the whole answer, whatever the step. */
static Diagram *new_whole_diagram(ProblemPicture picture, Style style)
{
    picture.step = SIZE_MAX;
    return problem_picture_new_diagram(&picture, style);
}

double problem_picture_get_seconds(const ProblemPicture *picture)
{
    if (picture->solved == NULL) {
        return 0;
    }
    g_autoptr(Diagram) diagram = new_whole_diagram(*picture, picture->solved->style);
    return playback_new(diagram).seconds / PROBLEM_MOTION_ENDS;
}

void problem_picture_draw(cairo_t *cr, const ProblemPicture *picture, Style style, Rect area,
                          const Appearance *appearance, Hotspots *hotspots)
{
    double stillness = 1;
    if (picture->watched > 0) {
        g_autoptr(Diagram) whole = new_whole_diagram(*picture, style);
        const Playback playback = playback_new(whole);
        if (playback.seconds > 0) {
            playback_draw(cr, &playback, playback.seconds * picture->watched / PROBLEM_MOTION_ENDS,
                          area, appearance);
            stillness = (picture->watched - FADE_BEGINS) / (1 - FADE_BEGINS);
        }
    }
    if (stillness <= 0) {
        return;
    }
    g_autoptr(Diagram) diagram = problem_picture_new_diagram(picture, style);
    if (stillness < 1) {
        cairo_push_group(cr);
        colour_use(cr, appearance->palette->paper, 1);
        cairo_paint(cr);
    }
    diagram_draw(cr, diagram, area, 1, appearance, hotspots);
    if (stillness < 1) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, stillness);
    }
}
