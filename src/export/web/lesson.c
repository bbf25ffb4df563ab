#include "export/web/lesson.h"

#include "base/error.h"
#include "export/web/motion.h"
#include "export/web/page-html.h"
#include "export/web/stop.h"
#include "export/web/try-it.h"
#include "player/page/now.h"
#include "scene/engine-choice.h"

#include <glib/gi18n.h>

/* In seconds. The first three are for a scene with no point to end it. */
static const double LONGEST_WAIT = 60;
static const double AFTERMATH = 1.5;
static const double SHORTEST_RUN = 4;
/* On the reader's clock. A run is slowed as a whole, so that its speeds can be compared. */
static const double SHORTEST_WHOLE_PLAY = 4;
static const double SHORTEST_PLAY = 1.2;
static const double LONGEST_PLAY = 20;

typedef struct {
    Html *html;
    CaromPlayer *player;
    const PlayerState *at;
    const Scene *scene;
    GPtrArray *headings; /* of the stops */
    double end;          /* of the run; or 0 until that is known */
    bool has_more;       /* collisions than the page stops at */
    int duration;        /* of the motion that is being written, in milliseconds */
    GString *try_it;     /* a frame for after the point, from the first stop that can have one */
} LessonWalk;

static double get_later_time(const PlayerState *at)
{
    return MAX(at->runs[0]->moment.time, at->runs[at->run_count - 1]->moment.time);
}

static bool compute(const LessonWalk *walk, double until, GError **error)
{
    for (size_t side = 0; side < walk->at->run_count; side++) {
        Timeline *timeline = walk->at->runs[side]->timeline;
        while (!timeline_extend(timeline, until, WEB_MOST_ROUNDS / 10) &&
               timeline_get_frontier(timeline).rounds <= WEB_MOST_ROUNDS) {
        }
        const Moment frontier = timeline_get_frontier(timeline);
        const Moment end = until < frontier.time ? timeline_moment_at(timeline, until) : frontier;
        if (end.rounds > WEB_MOST_ROUNDS) {
            return input_refuse(
                error,
                _("A web page plays at most %d collisions, and this scene has more. "
                  "Use fewer or slower balls, or end the lesson sooner."),
                WEB_MOST_ROUNDS);
        }
    }
    return true;
}

static void add_readings(const LessonWalk *walk, size_t side)
{
    const PlayerState *at = walk->at;
    const Page *page = carom_player_get_page(walk->player, side);
    const Appearance appearance = web_get_appearance(page);
    html_add(walk->html, "<div class=\"before-after\">");
    if (at->display.show & SHOW_COUNTS) {
        const Snapshot *now = &page->figure.snapshot;
        g_autofree char *counts =
            g_strdup_printf(_("Collisions so far: %u between balls, %u with walls, %u in all."),
                            (guint)now->ball_contacts, (guint)now->wall_contacts,
                            (guint)(now->ball_contacts + now->wall_contacts));
        html_add_text(walk->html, "p", NULL, counts);
    }
    if (at->display.show & SHOW_CENTRE_FRAME) {
        html_add_text(walk->html, "p", NULL, _("As seen from the centre of mass"));
    }
    if (page->figure.jam != NULL) {
        g_autoptr(BallNames) names = scene_new_ball_names(page->scene);
        g_autofree char *message = working_dup_jam_message(page->figure.jam, names);
        html_add_text(walk->html, "p", "warning", message);
    }
    if (page->figure.snapshot.ball_count <= MOST_BALLS_LISTED) {
        g_autoptr(PageTable) table = now_dup_table(&page->figure, page->scene);
        html_add_table(walk->html, table, &appearance);
    }
    html_add(walk->html, "</div>");
}

static void add_plots(const LessonWalk *walk)
{
    const Appearance appearance = web_get_appearance(&(Page){.scene = walk->scene});
    g_autoptr(GPtrArray) plots = now_dup_plots(walk->at);
    for (guint i = 0; i < plots->len; i++) {
        html_add_plot(walk->html, plots->pdata[i], &appearance);
    }
}

static void add_question(const LessonWalk *walk)
{
    html_add_text(walk->html, "p", "faint own", walk->scene->lesson.aim);
    html_add_text(walk->html, "p", "question own", walk->scene->lesson.question);
}

static void add_stop_list(const LessonWalk *walk)
{
    Html *html = walk->html;
    html_add(html, "<div class=\"stops faint\">");
    html_add_text(html, "p", NULL,
                  walk->headings->len > 0 ? _("This page stops at:")
                                          : _("This page plays without stopping at a collision."));
    html_add(html, "<ul>");
    for (guint i = 0; i < walk->headings->len; i++) {
        html_add_text(html, "li", NULL, walk->headings->pdata[i]);
    }
    html_add(html, "</ul>");
    html_add_text(html, "p", NULL,
                  walk->has_more ? _("It plays through any later collisions without stopping.")
                                 : NULL);
    html_add(html, "</div>");
}

static void add_opening(const LessonWalk *walk)
{
    add_question(walk);
    add_stop_list(walk);
}

static void add_point(const LessonWalk *walk)
{
    const Lesson *lesson = &walk->scene->lesson;
    html_add_text(walk->html, "h2", "title", lesson->point != NULL ? _("The point") : _("The end"));
    html_add_text(walk->html, "p", "faint own", lesson->question);
    html_add_text(walk->html, "p", "question own point", lesson->point);
    if (get_later_time(walk->at) > 0) {
        html_add(walk->html, "<p class=\"choices scripted\"><button data-replay>%s</button></p>",
                 _("Watch Again"));
    }
}

static void add_playback(const LessonWalk *walk)
{
    add_question(walk);
    html_add_playback(walk->html, walk->duration);
}

/* The table, with words beside it or, in a comparison, above both sides. With a `pace` the balls
 * move from the time `from`. */
static void add_tables(const LessonWalk *walk, void (*add_words)(const LessonWalk *walk),
                       double from, double pace)
{
    Html *html = walk->html;
    const PlayerState *at = walk->at;
    if (at->run_count > 1) {
        html_add(html, "<div class=\"words\">");
        add_words(walk);
        html_add(html, "</div>");
    }
    for (size_t side = 0; side < at->run_count; side++) {
        html_add(html, "<div class=\"side%s\">", at->run_count > 1 ? " compared" : " stage");
        html_add_subject(html, carom_player_get_page(walk->player, side));
        if (at->run_count == 1) {
            html_add(html, "<div class=\"working\">");
            add_words(walk);
            if (add_words == add_point) {
                add_plots(walk);
            }
            html_add(html, "</div>");
        }
        if (pace > 0) {
            html_add_motion(html, at, side, from, pace);
        } else {
            html_add_table_still(html, at, side);
            add_readings(walk, side);
        }
        html_add(html, "</div>\n");
    }
    html_add(html, "</div>\n");
}

/* Balls that are hit again at once have no motion between. */
static void add_motion(LessonWalk *walk, double from, bool is_optional)
{
    const double seconds = get_later_time(walk->at) - from;
    const double speed =
        fmin(walk->at->display.speed, walk->end > 0 ? walk->end / SHORTEST_WHOLE_PLAY : INFINITY);
    walk->duration = (int)lround(1000 * CLAMP(seconds / speed, SHORTEST_PLAY, LONGEST_PLAY));
    if (seconds / speed > (from > 0 ? 0.001 : 0)) {
        html_add(walk->html, "<div class=\"frame scripted\" data-duration=\"%d\"%s>",
                 walk->duration, is_optional ? " data-optional" : "");
        add_tables(walk, add_playback, from, walk->duration / seconds);
    }
}

static void prepare_try_it(const LessonWalk *walk)
{
    const Page *page = carom_player_get_page(walk->player, 0);
    if (walk->try_it->len == 0 && !state_has_next_part(walk->at) && try_it_is_possible(page)) {
        GString *body = walk->html->body;
        walk->html->body = walk->try_it;
        html_add_try_it(walk->html, page);
        walk->html->body = body;
    }
}

/* Leaves in `from` the time at which the last stop was left. */
static bool add_stops(LessonWalk *walk, guint most, double *from, GError **error)
{
    const PlayerState *at = walk->at;
    const bool has_point = walk->scene->lesson.point != NULL;
    carom_player_next(walk->player);
    for (;;) {
        *from = carom_player_get_time(walk->player);
        carom_player_next(walk->player);
        const double now = get_later_time(at);
        if (!state_is_stopped(at) || now > (has_point ? at->lesson_end : *from + LONGEST_WAIT)) {
            return true;
        }
        if (walk->headings->len == most) {
            walk->has_more = true;
            return true;
        }
        if (!compute(walk, now, error)) {
            return false;
        }
        g_ptr_array_add(walk->headings, g_strdup(stop_get_heading(walk->player)));
        add_motion(walk, *from, false);
        prepare_try_it(walk);
        html_add_stop(walk->html, walk->player);
    }
}

/* The frame before the point is always the whole run, for Watch Again. */
static bool add_ending(LessonWalk *walk, double from, double end, GError **error)
{
    walk->end = end;
    if (!compute(walk, end, error)) {
        return false;
    }
    carom_player_seek(walk->player, end);
    add_motion(walk, from, false);
    if (from > 0) {
        add_motion(walk, 0, true);
    }
    html_add(walk->html, "<div class=\"frame\" data-next=\"%s\">",
             walk->try_it->len > 0 ? _("Try It") : _("Next"));
    add_tables(walk, add_point, 0, 0);
    g_string_append(walk->html->body, walk->try_it->str);
    return true;
}

static bool add_run(LessonWalk *walk, guint most_stops, GError **error)
{
    const bool has_point = walk->scene->lesson.point != NULL;
    const guint usual = has_point ? WEB_MOST_STOPS : WEB_DEFAULT_STOPS;
    double from = 0;
    walk->end = has_point ? walk->at->lesson_end : 0;
    if (!compute(walk, walk->end, error) ||
        !add_stops(walk, most_stops > 0 ? most_stops : usual, &from, error)) {
        return false;
    }
    const double end = has_point ? walk->end : MAX(from + AFTERMATH, SHORTEST_RUN);
    return add_ending(walk, from, end, error);
}

static bool add_problem(Html *html, const WebLesson *lesson, GError **error)
{
    g_autoptr(Scene) idle = scene_new_plain();
    g_autoptr(CaromPlayer) player = carom_player_new(idle, lesson->display);
    const PlayerState *at = carom_player_get_state(player);
    carom_player_load_problem(player, lesson->problem, lesson->display);
    if (state_get_answer(at) == NULL) {
        return input_refuse(error, "%s", at->problem->error->message);
    }
    html_add(html, "<section>");
    html_add_text(html, "p", "own", lesson->problem->statement);
    html_add_solution(html, player);
    html_add(html, "</section>\n");
    return true;
}

static bool check_size(const Scene *scene, GError **error)
{
    return scene == NULL || scene->world.ball_count <= WEB_MOST_BALLS ||
           input_refuse(error, _("A web page holds at most %d balls, and this scene has %u."),
                        WEB_MOST_BALLS, scene->world.ball_count);
}

static bool add_other_side(const LessonWalk *walk, const WebLesson *lesson, GError **error)
{
    const PlayerState *at = walk->at;
    if (lesson->other != NULL && !state_has_next_part(at)) {
        carom_player_compare(walk->player, lesson->other, lesson->other_engine);
    } else if (at->display.contrast != CONTRAST_NONE) {
        g_autoptr(Scene) own = scene_copy(walk->scene);
        own->display = at->display;
        g_autoptr(Scene) other = scene_new_contrast(own, at->display.contrast);
        if (!scene_check_display(other, &other->display, error)) {
            return false;
        }
        carom_player_compare(walk->player, other, other->display.engine);
    }
    return true;
}

static bool add_part(Html *html, CaromPlayer *player, const WebLesson *lesson, GError **error)
{
    const PlayerState *at = carom_player_get_state(player);
    g_autoptr(GPtrArray) headings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) try_it = g_string_new(NULL);
    LessonWalk walk = {html, player, at, at->runs[0]->scene, headings, .try_it = try_it};
    DisplayOptions display = at->display;
    display.predict |= lesson->predict;
    if (lesson->most_stops > 0 && display.pause_at == PAUSE_NEVER) {
        display.pause_at = PAUSE_AT_BALLS;
    }
    carom_player_set_display(player, display);
    /* The opening lists the stops, so it is written last. */
    const size_t start = html->body->len;
    if (!add_other_side(&walk, lesson, error) || !add_run(&walk, lesson->most_stops, error)) {
        return false;
    }
    g_autofree char *run = g_strdup(html->body->str + start);
    g_string_truncate(html->body, start);
    carom_player_restart(player);
    html_add(html, "<div class=\"frame\" data-next=\"%s\">", _("Play"));
    add_tables(&walk, add_opening, 0, 0);
    g_string_append(html->body, run);
    return true;
}

bool html_add_lesson(Html *html, const WebLesson *lesson, GError **error)
{
    if (lesson->problem != NULL) {
        return add_problem(html, lesson, error);
    }
    const guint count = scene_count_parts(lesson->scene);
    bool fits = check_size(lesson->other, error);
    for (guint part = 0; fits && part < count; part++) {
        fits = check_size(scene_get_part(lesson->scene, part), error);
    }
    g_autoptr(CaromPlayer) player = fits ? carom_player_new(lesson->scene, lesson->display) : NULL;
    for (guint part = 0; fits && part < count; part++) {
        carom_player_go_to_part(player, part);
        g_autofree char *heading = g_strdup_printf(_("Part %u of %u"), part + 1, count);
        html_add(html, "<section>");
        html_add_text(html, "h2", NULL, count > 1 ? heading : NULL);
        fits = add_part(html, player, lesson, error);
        html_add(html, "</section>\n");
    }
    return fits;
}
