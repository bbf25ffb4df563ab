#include "player/page/now.h"

#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { MOST_COLLISIONS = 3 };

#define NEGLIGIBLE 1e-12 /* a total under this share of its terms is rounding */
#define MOST_DOUBLINGS 3 /* of a graph's first span, after which it starts afresh */

static void add_vector(PageTable *table, Vec2 vector, QuantityId quantity, bool on_a_line,
                       const Picture *picture)
{
    const Style style = picture->style;
    g_autofree char *text = NULL;
    if (on_a_line) {
        text = digits_to_text(vector.x, style);
    } else if (picture->show & SHOW_SPEED_AND_ANGLE) {
        g_autofree char *size = digits_to_text(vec2_length(vector), style);
        g_autofree char *angle = digits_to_text(vec2_degrees(vector), style);
        text =
            vec2_length(vector) > 0 ? g_strdup_printf(_("%s at %s°"), size, angle) : g_strdup(size);
    } else {
        text = digits_pair_to_text(vector.x, vector.y, style);
    }
    page_table_add(table, text, CELL_VALUE, 1)->quantity = quantity;
}

/* Ball 0 is the total, which has no velocity. */
static void add_row(PageTable *table, const Picture *picture, const Scene *scene, uint32_t ball,
                    Vec2 velocity, Vec2 momentum, double energy, bool on_a_line)
{
    const guint first = table->cells->len;
    page_table_add_name(table, scene, &(BeforeAfterRow){.ball = ball})->ruled = ball == 0;
    if (ball > 0) {
        add_vector(table, velocity, quantity_id(QUANTITY_VELOCITY, ball, false), on_a_line,
                   picture);
    } else {
        page_table_add(table, NULL, CELL_VALUE, 1);
    }
    add_vector(table, momentum, quantity_id(QUANTITY_MOMENTUM, ball, false), on_a_line, picture);
    g_autofree char *joules = digits_to_text(energy, picture->style);
    page_table_add(table, joules, CELL_VALUE, 1)->quantity =
        quantity_id(QUANTITY_ENERGY, ball, false);

    TableCell *row = page_table_get_cell(table, first);
    if (style_has_met(&picture->style, IDEA_ENERGY)) {
        row->spoken =
            ball > 0 ? g_strdup_printf(_("Velocity %s m/s, momentum %s kg·m/s, energy %s J."),
                                       row[1].text, row[2].text, joules)
                     : g_strdup_printf(_("Momentum %s kg·m/s, energy %s J."), row[2].text, joules);
    } else {
        row->spoken = ball > 0 ? g_strdup_printf(_("Velocity %s m/s, momentum %s kg·m/s."),
                                                 row[1].text, row[2].text)
                               : g_strdup_printf(_("Momentum %s kg·m/s."), row[2].text);
    }
    if (ball == 0 && picture->system != 0) {
        g_free(row->text);
        row->text = g_strdup(C_("step", "System"));
    }
}

/* Whether all move along x and can meet only head on, as on tracks side by side. */
static bool run_in_lanes(const Ball *balls, uint32_t count)
{
    bool in_lanes = count > 1;
    for (uint32_t i = 0; i < count && in_lanes; i++) {
        in_lanes = balls[i].velocity.y == 0;
        for (uint32_t j = 0; j < i && in_lanes; j++) {
            const double gap = fabs(balls[i].position.y - balls[j].position.y);
            in_lanes = gap == 0 || gap > balls[i].radius + balls[j].radius;
        }
    }
    return in_lanes;
}

PageTable *now_dup_table(const Picture *picture, const Scene *scene)
{
    const Snapshot *snapshot = &picture->snapshot;
    const bool on_a_line =
        scene->one_dimensional || run_in_lanes(snapshot->balls, snapshot->ball_count);
    PageTable *table = page_table_new(4);
    page_table_add(table, NULL, CELL_FAINT, 0);
    page_table_add(table, _("velocity, m/s"), CELL_FAINT, 1);
    page_table_add(table, _("momentum, kg·m/s"), CELL_FAINT, 1);
    page_table_add(table, _("energy, J"), CELL_FAINT, 1);

    Vec2 total = {0};
    double total_energy = 0, size = 0;
    for (uint32_t i = 0; i < snapshot->ball_count; i++) {
        const Ball *ball = &snapshot->balls[i];
        const Vec2 velocity = picture_get_velocity(picture, i);
        const Vec2 momentum = vec2_scale(velocity, ball->mass);
        const double energy = vec2_dot(momentum, velocity) / 2;
        if (picture->system == 0 || picture->system >> i & 1) {
            total = vec2_add(total, momentum);
            total_energy += energy;
        }
        size += fabs(momentum.x) + fabs(momentum.y);
        if (picture->chosen == 0 || picture->chosen == i + 1) {
            const double noise = NEGLIGIBLE * vec2_length(velocity);
            add_row(table, picture, scene, i + 1, vec2_without_noise(velocity, noise),
                    vec2_without_noise(momentum, noise * ball->mass), energy, on_a_line);
        }
    }
    if (snapshot->ball_count > 1) {
        add_row(table, picture, scene, 0, total, vec2_without_noise(total, NEGLIGIBLE * size),
                total_energy, on_a_line);
    }
    if (!style_has_met(&picture->style, IDEA_ENERGY)) {
        page_table_remove_column(table, table->columns - 1);
    }
    return table;
}

PageTable *now_dup_collisions(const PlayerState *at)
{
    const Run *run = at->runs[0];
    g_autoptr(BallNames) names = scene_new_ball_names(run->scene);
    PageTable *table = NULL;
    Moment from = run->moment;
    for (int i = 0; i < MOST_COLLISIONS; i++) {
        g_autoptr(Entry) entry = timeline_dup_previous(run->timeline, from, run_get_numbered(run));
        if (entry == NULL) {
            break;
        }
        from = entry->before;
        table = table != NULL ? table : page_table_new(2);
        g_autofree char *heading = working_dup_entry_heading(entry, names);
        g_autofree char *seconds = digits_to_text(from.time, at->style);
        g_autofree char *time = g_strdup_printf(_("t = %s s"), seconds);
        page_table_add(table, heading, CELL_VALUE, 0);
        page_table_add(table, time, CELL_FAINT, 1);
    }
    return table;
}

/* A time axis fits the action: the lesson, or else the first collision and as long again. */
static double get_first_span(const PlayerState *at)
{
    if (at->lesson_end > 0) {
        return 1.1 * at->lesson_end;
    }
    const Run *run = at->runs[0];
    g_autoptr(Entry) first =
        run->scene->world.ball_count <= MOST_BALLS_LISTED
            ? timeline_dup_next(run->timeline, (Moment){0}, at->span, ENTRIES_OF_BALLS)
            : NULL;
    return first != NULL && first->before.time > 0 ? 2 * first->before.time : 2.5;
}

/* It doubles when the clock runs off its end. */
static double get_span(const PlayerState *at, double most_doublings)
{
    const double first = get_first_span(at);
    return first * exp2(CLAMP(ceil(log2(at->runs[0]->moment.time / first)), 0, most_doublings));
}

static void add_graphs(GPtrArray *plots, const PlayerState *at, Vec2 frame_velocity)
{
    const Run *run = at->runs[0];
    const uint32_t count = run->scene->world.ball_count;
    const double now = run->moment.time, span = get_span(at, MOST_DOUBLINGS);
    const bool all = count <= (run->scene->one_dimensional ? MOST_BALLS_LISTED : MOST_GRAPHED);
    MotionGraph graph = {.first = all ? 0 : at->chosen,
                         .count = all ? count : 1,
                         .from = span * fmax(0, ceil(now / span) - 1),
                         .now = now,
                         .frame_velocity = frame_velocity};
    graph.until = graph.from + span;
    const Moment frontier = timeline_get_frontier(run->timeline);
    const Moment end = count > MOST_BALLS_LISTED ? run->moment
                       : graph.until < frontier.time
                           ? timeline_moment_at(run->timeline, graph.until)
                           : frontier;
    g_autoptr(GPtrArray) paths = timeline_dup_paths(run->timeline, graph.from, end);
    for (int of_velocity = 1; of_velocity >= 0; of_velocity--) {
        graph.of_velocity = of_velocity;
        g_ptr_array_add(plots, plot_new_motion(paths, run->scene, graph, at->style));
    }
}

/* Maxwell's curve would answer a lesson's question, so it waits until the balls move. */
static Plot *new_histogram(const PlayerState *at, Vec2 frame_velocity)
{
    const Snapshot snapshot = timeline_snapshot(at->runs[0]->timeline, at->runs[0]->moment);
    Plot *plot = plot_new_speeds(&snapshot, frame_velocity, at->style);
    if (at->mode == MODE_QUESTION && plot->series->len > 1) {
        g_array_set_size(plot->series, 1);
        g_free(plot->description);
        plot->description = g_strdup(_("A histogram of the speeds at the start."));
    }
    return plot;
}

GPtrArray *now_dup_plots(const PlayerState *at)
{
    Run *run = at->runs[0];
    const Show show = at->display.show;
    const Vec2 frame_velocity =
        show & SHOW_CENTRE_FRAME ? run_get_centre(run).velocity : vec2(0, 0);
    GPtrArray *plots = g_ptr_array_new_with_free_func((GDestroyNotify)plot_unref);
    if (show & SHOW_HISTOGRAM) {
        g_ptr_array_add(plots, new_histogram(at, frame_velocity));
    }
    if (show & SHOW_GRAPHS && run->scene->world.ball_count <= MOST_BALLS_WITH_PATHS) {
        add_graphs(plots, at, frame_velocity);
    }
    if (show & SHOW_PLOTS) {
        const double now = run->moment.time, span = get_span(at, INFINITY);
        energy_log_extend(run->energy_log, run->timeline, now);
        g_autoptr(BallNames) names = scene_new_ball_names(run->scene);
        g_ptr_array_add(plots, plot_new_energy(run->energy_log, names, now, span, at->style));
        g_ptr_array_add(plots, plot_new_momentum(run->energy_log, names, now, span, at->style));
    }
    if (show & SHOW_CIRCLE && scene_is_pair_on_a_line(run->scene)) {
        g_autoptr(BallNames) names = scene_new_ball_names(run->scene);
        g_ptr_array_add(plots, plot_new_circle(&run->scene->world, names, run->timeline,
                                               run->moment, at->style));
    }
    return plots;
}
