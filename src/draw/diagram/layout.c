#include "draw/diagram/layout.h"

/* In ems. */
#define LARGEST_RADIUS 4.2
#define LEAST_RADIUS 1.15
#define KEY_HEIGHT 1.8
#define TITLE_WIDTH 6.0
#define ROW_GAP 0.5

#define LEAST_TEXT_SIZE 5.0
#define SHRINK 0.95

typedef struct {
    const Diagram *diagram;
    Rect area;
    Vec2 headings[2][MOST_MOMENTS]; /* in ems: on top, and at the left */
    DiagramLayout *layout;
} LayoutPlan;

Label *diagram_new_title(const Diagram *diagram, unsigned moment, bool is_stacked, double em,
                         Colour colour)
{
    g_autofree char *title = diagram_dup_title(diagram, moment);
    return label_new_paragraph(title, (diagram->stage_count > 1 ? 1 : 1.2) * em, true, colour,
                               is_stacked ? TITLE_WIDTH * em : INFINITY);
}

static Vec2 measure_heading(const Diagram *diagram, unsigned moment, bool is_stacked)
{
    g_autoptr(Label) title =
        diagram_new_title(diagram, moment, is_stacked, DEFAULT_TEXT_SIZE, (Colour){0});
    Vec2 size = vec2_scale(label_get_size(title), 1 / DEFAULT_TEXT_SIZE);
    for (int i = 0; i < MOST_NOTES; i++) {
        const Vec2 note = vec2_scale(diagram->stages[moment].notes[i].size, NOTE_TYPE);
        size = vec2(fmax(size.x, note.x), size.y + note.y + (note.y > 0 ? NOTE_GAP : 0));
    }
    return size;
}

/* The moments on both sides of the stage in focus. */
static void choose_moments(const Diagram *diagram, DiagramLayout *layout, unsigned count)
{
    const unsigned first =
        MIN(MAX(diagram->focus, count / 2) - count / 2, diagram->stage_count + 1 - count);
    layout->count = count;
    for (unsigned i = 0; i < count; i++) {
        layout->panels[i].moment = first + i;
        layout->panels[i].has_captions =
            i == 0 || (diagram->stage_count == 1 && diagram->kind == DIAGRAM_LEVEL);
    }
}

/* Sketches the panels in a grid, whose rows and columns are as large as they need and share what is
 * left. Returns what is left, which is below zero where they do not fit. */
static Vec2 arrange(const LayoutPlan *plan, unsigned columns, StillSize size)
{
    DiagramLayout *layout = plan->layout;
    const double em = size.em;
    const unsigned rows = (layout->count + columns - 1) / columns;
    const bool is_stacked = layout->is_stacked = columns == 1 && rows > 1;
    const bool is_aligned = plan->diagram->kind != DIAGRAM_PLANE;
    Rect across[MOST_PANELS] = {0};
    Rect down[MOST_PANELS] = {0};
    Vec2 shifts[MOST_PANELS] = {0};
    Vec2 headings[MOST_PANELS] = {0};
    Vec2 margin = {0};
    layout->size = size;
    for (unsigned i = 0; i < layout->count; i++) {
        DiagramPanel *panel = &layout->panels[i];
        Rect extent =
            still_sketch(plan->diagram, panel->moment, size, panel->has_captions, &panel->sketch);
        const Vec2 heading = headings[i] =
            vec2_scale(plan->headings[is_stacked][panel->moment], em);
        shifts[i] = is_aligned ? vec2(0, 0) : vec2_scale(rect_centre(extent), -1);
        extent = rect_around(vec2_add(rect_centre(extent), shifts[i]),
                             vec2(fmax(extent.width, is_stacked ? 0 : heading.x),
                                  fmax(extent.height, is_stacked ? heading.y : 0)));
        across[i % columns] = i < columns ? extent : rect_union(across[i % columns], extent);
        down[i / columns] = i % columns == 0 ? extent : rect_union(down[i / columns], extent);
        margin = is_stacked ? vec2(fmax(margin.x, heading.x + em), 0)
                            : vec2(0, fmax(margin.y, heading.y));
    }
    const double key = is_aligned ? KEY_HEIGHT * em : em / 2;
    Vec2 slack =
        vec2(plan->area.width - em * (columns + 1), plan->area.height - key - ROW_GAP * em * rows);
    for (unsigned i = 0; i < layout->count; i++) {
        slack.x -= i < columns ? across[i].width + margin.x : 0;
        slack.y -= i < rows ? down[i].height + margin.y : 0;
    }
    /* A heading on top stays near its drawing. */
    const double spread = is_stacked ? slack.y : fmin(slack.y, 3 * em * rows);
    Vec2 corner = vec2(0, plan->area.y + key + (slack.y - spread) / 2);
    for (unsigned i = 0; i < layout->count; i++) {
        DiagramPanel *panel = &layout->panels[i];
        const Rect wide = across[i % columns], tall = down[i / columns];
        corner.x = i % columns == 0 ? plan->area.x + em : corner.x;
        const Rect area = panel->area =
            (Rect){corner.x + margin.x, corner.y + margin.y, wide.width + slack.x / columns,
                   tall.height + spread / rows};
        panel->heading = (Rect){is_stacked ? corner.x : rect_centre(area).x - headings[i].x / 2,
                                is_stacked ? rect_centre(area).y - headings[i].y / 2 : corner.y,
                                headings[i].x, headings[i].y};
        sketch_move(&panel->sketch,
                    vec2_add(shifts[i], vec2_sub(rect_centre(area),
                                                 vec2(rect_centre(wide).x, rect_centre(tall).y))));
        corner.x = area.x + area.width + em;
        corner.y = (i + 1) % columns == 0 ? area.y + area.height + ROW_GAP * em : corner.y;
    }
    return slack;
}

/* Shrinks the bodies and the arrows until they fit. The radius is 0 if the least would not. */
static StillSize fit(const LayoutPlan *plan, unsigned columns, StillSize size)
{
    const double least = size.radius = size.length = LEAST_RADIUS * size.em;
    Vec2 slack = arrange(plan, columns, size);
    if (slack.x < 0 || slack.y < 0) {
        size.radius = 0;
        return size;
    }
    const DiagramKind kind = plan->diagram->kind;
    size.radius = size.length = LARGEST_RADIUS * size.em;
    for (;;) {
        slack = arrange(plan, columns, size);
        if ((slack.x >= 0 && slack.y >= 0) || size.length == least) {
            return size;
        }
        const bool too_long = kind == DIAGRAM_PLANE || size.radius == least ||
                              (kind == DIAGRAM_LEVEL ? slack.x : slack.y) < 0;
        const bool too_thick = (kind == DIAGRAM_LEVEL ? slack.y : slack.x) < 0;
        size.length = fmax(least, size.length * (too_long ? SHRINK : 1));
        size.radius = CLAMP(size.radius * (too_thick ? SHRINK : 1), least, size.length);
    }
}

/* A book puts the moments of a level line one above the other, and those of an upright line side
 * by side. In a plane they go as they fit best. */
static bool try_size(const LayoutPlan *plan, StillSize size)
{
    const unsigned count = plan->layout->count;
    const DiagramKind kind = plan->diagram->kind;
    const unsigned usual = kind == DIAGRAM_LEVEL ? 1 : count;
    StillSize best = {0};
    double best_score = 0;
    unsigned best_columns = 0;
    for (unsigned columns = 1; columns <= count; columns++) {
        if (kind != DIAGRAM_PLANE && columns != usual && (kind == DIAGRAM_UPRIGHT || count > 2)) {
            continue;
        }
        const StillSize fitted = fit(plan, columns, size);
        const double score = fitted.radius * fitted.length *
                             (columns != usual        ? 1
                              : kind == DIAGRAM_PLANE ? 1.2
                                                      : 2);
        if (score > best_score) {
            best = fitted;
            best_score = score;
            best_columns = columns;
        }
    }
    if (best_columns > 0) {
        arrange(plan, best_columns, best);
    }
    return best_columns > 0;
}

/* Smaller type comes first, then velocities without their symbols, and then fewer moments. Two
 * are always shown. */
DiagramLayout *diagram_lay_out(const Diagram *diagram, Rect area, double text_size)
{
    LayoutPlan plan = {diagram, area, .layout = g_new0(DiagramLayout, 1)};
    const unsigned most = MIN(diagram->stage_count + 1, MOST_PANELS);
    choose_moments(diagram, plan.layout, most);
    for (unsigned i = 0; i < 2 * most; i++) {
        const unsigned moment = plan.layout->panels[i / 2].moment;
        plan.headings[i % 2][moment] = measure_heading(diagram, moment, i % 2);
    }
    const double full =
        fmax(LEAST_TEXT_SIZE, fmin(text_size, fmin(area.width / 24, area.height / 15)));
    for (unsigned count = most;; count--) {
        const bool is_last = count <= 2;
        choose_moments(diagram, plan.layout, count);
        for (int brief = 0; brief < 2; brief++) {
            const double least = !is_last ? 0.79 * full : brief ? LEAST_TEXT_SIZE : 0.7 * full;
            for (int turn = 0; full * pow(0.93, turn) >= least; turn++) {
                if (try_size(&plan, (StillSize){full * pow(0.93, turn), .is_brief = brief})) {
                    return plan.layout;
                }
            }
        }
        if (is_last) {
            arrange(&plan, diagram->kind == DIAGRAM_LEVEL ? 1 : count,
                    (StillSize){LEAST_TEXT_SIZE, LEAST_TEXT_SIZE, LEAST_TEXT_SIZE, true});
            return plan.layout;
        }
    }
}
