/* A track is a list of corners, each "time x y" in milliseconds and pixels and then perhaps the x
 * and y of the arrow that the ball has from there on. */
#include "export/web/motion.h"

#include "draw/pen.h"
#include "draw/picture/picture-draw.h"
#include "draw/table/joints.h"
#include "draw/table/table.h"
#include "export/web/page-html.h"
#include "export/web/svg.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum {
    MOST_DETAILED = 24,    /* with more balls there are only discs */
    ROUNDS_AT_ONCE = 1000, /* the timeline cuts short a path through many more */
    MOST_WITH_MASSES = 8,
    CENTRE_SAMPLES = 32,
    TICK = 20, /* milliseconds between looks at the counts and the bonds */
};

static const double SPECK_RADIUS = 5;
static const double NUMBERED_RADIUS = 12; /* a smaller ball has its number beside it */
static const double MOST_DRIFT = 2000;    /* pixels of table that pass an observer who moves */

typedef struct {
    Html *html;
    Run *run;
    Picture picture; /* as at `from` */
    Appearance appearance;
    double from, to, pace;
} Motion;

static Camera frame_table(const PlayerState *at, size_t side)
{
    const Rect area = rect_inset((Rect){0, 0, FIGURE_SIZE.x, FIGURE_SIZE.y}, 8);
    const Appearance appearance = web_get_appearance(&(Page){0});
    return picture_frame_table(&at->runs[side]->scene->world, 0, area, &appearance);
}

/* A figure this small has no room for the card of momenta. */
static Picture get_picture(const PlayerState *at, size_t side)
{
    const Camera other = frame_table(at, at->run_count - 1 - side);
    Camera camera = frame_table(at, side);
    camera.scale = MIN(camera.scale, other.scale);
    camera.arrow_scale = MIN(camera.arrow_scale, other.arrow_scale);
    if (at->display.show & SHOW_CENTRE_FRAME) {
        camera.focus = run_get_centre(at->runs[side]).position;
    }
    Picture picture = run_get_picture(at->runs[side], at->display.show & ~SHOW_MOMENTUM);
    picture.style = at->style;
    picture.camera = camera;
    picture.bounds = picture.clear = (Rect){0, 0, FIGURE_SIZE.x, FIGURE_SIZE.y};
    return picture;
}

static void paint_still(cairo_t *cr, const void *picture, Rect bounds G_GNUC_UNUSED,
                        const Appearance *appearance)
{
    picture_draw(cr, picture, appearance, NULL);
}

void html_add_table_still(Html *html, const PlayerState *at, size_t side)
{
    const Picture picture = get_picture(at, side);
    const Appearance appearance = web_get_appearance(&(Page){.scene = at->runs[side]->scene});
    g_autofree char *description = picture_dup_description(&picture, &appearance);
    svg_add(html, &(Drawing){paint_still, &picture, FIGURE_SIZE, appearance}, description);
}

static void extend_paths(GPtrArray *paths, const Motion *motion, double from, double to)
{
    Timeline *timeline = motion->run->timeline;
    const Moment end = to < motion->to ? timeline_moment_at(timeline, to) : motion->run->moment;
    if (end.rounds > timeline_moment_at(timeline, from).rounds + ROUNDS_AT_ONCE &&
        (to - from) * motion->pace > 1) {
        extend_paths(paths, motion, from, (from + to) / 2);
        extend_paths(paths, motion, (from + to) / 2, to);
        return;
    }
    g_autoptr(GPtrArray) more = timeline_dup_paths(timeline, from, end);
    for (guint i = 0; i < more->len; i++) {
        const GArray *part = more->pdata[i];
        if (i == paths->len) {
            g_ptr_array_add(paths, g_array_new(FALSE, FALSE, sizeof(Waypoint)));
        }
        GArray *path = paths->pdata[i];
        g_array_set_size(path, MAX(path->len, 1) - 1); /* the seam is no corner */
        const guint skipped = path->len > 0;
        g_array_append_vals(path, &g_array_index(part, Waypoint, skipped), part->len - skipped);
    }
}

static int get_millisecond(const Motion *motion, double time)
{
    return (int)lround((time - motion->from) * motion->pace);
}

/* An observer who rides along keeps the velocity that they set out with. */
static void add_corner(const Motion *motion, Waypoint corner, bool is_first)
{
    const Vec2 seen =
        vec2_along(corner.position, motion->picture.frame_velocity, motion->from - corner.time);
    g_string_append_printf(motion->html->body, "%s%d", is_first ? "" : ",",
                           get_millisecond(motion, corner.time));
    html_add_pair(motion->html, camera_to_page(&motion->picture.camera, seen), 1);
}

static Snapshot get_snapshot(const Motion *motion, double time)
{
    Timeline *timeline = motion->run->timeline;
    return timeline_snapshot(timeline, timeline_moment_at(timeline, time));
}

static void add_track(const Motion *motion, const GArray *path, uint32_t ball, bool with_arrows)
{
    const Waypoint *corners = &g_array_index(path, Waypoint, 0);
    bool is_first = true;
    for (guint i = 0; i < path->len; i++) {
        const bool is_last = i + 1 == path->len;
        if (!is_last && get_millisecond(motion, corners[i].time) ==
                            get_millisecond(motion, corners[i + 1].time)) {
            continue;
        }
        add_corner(motion, corners[i], is_first);
        is_first = false;
        if (with_arrows && !is_last) {
            const Snapshot midway =
                get_snapshot(motion, (corners[i].time + corners[i + 1].time) / 2);
            const Vec2 velocity =
                vec2_sub(midway.balls[ball].velocity, motion->picture.frame_velocity);
            html_add_pair(motion->html,
                          vec2_scale(camera_flip(velocity), motion->picture.camera.arrow_scale), 1);
        }
    }
}

/* Neighbours have theirs on opposite sides, and in a row it is clear of the largest ball. */
static void add_caption(const Motion *motion, uint32_t index, double radius)
{
    const Scene *scene = motion->run->scene;
    g_autoptr(BallNames) names = scene_new_ball_names(scene);
    g_autofree char *number = ball_names_dup_subscript(names, index);
    const char *name = ball_names_is_letter(names, index) ? NULL : ball_names_get(names, index);
    if (radius >= NUMBERED_RADIUS) {
        html_add(motion->html, "<text class=\"number\" y=\"4\">%s</text>", number);
    } else if (name == NULL) {
        name = number;
    }
    const double value = scene->world.balls[index].mass;
    g_autofree char *mass = digits_to_text(value, digits_as_typed(value, motion->picture.style));
    g_autofree char *caption = scene->world.ball_count > MOST_WITH_MASSES ? g_strdup(name)
                               : name != NULL ? g_strdup_printf(_("%s: %s kg"), name, mass)
                                              : g_strdup_printf(_("%s kg"), mass);
    const World *world = &scene->world;
    const bool in_file = balls_run_in_file(world->balls, world->ball_count);
    double clearance = radius;
    for (uint32_t i = 0; in_file && i < world->ball_count; i++) {
        clearance = fmax(clearance, world->balls[i].radius * motion->picture.camera.scale);
    }
    const int reach = (int)fmin(clearance, FIGURE_SIZE.y);
    if (caption != NULL) {
        html_add(motion->html, "<text y=\"%d\">%s</text>", index % 2 == 0 ? reach + 17 : -reach - 7,
                 caption);
    }
}

static void add_shape(GString *body, Look look, double radius)
{
    if (look == LOOK_BALL) {
        append_decimal(g_string_append(body, "<circle r=\""), radius, 1);
        g_string_append(body, "\"/>");
        return;
    }
    const BodyShape shape = look_get_shape(look, vec2(0, 0), radius);
    append_decimal(g_string_append(body, "<rect rx=\"2\" x=\""), shape.box.x, 1);
    append_decimal(g_string_append(body, "\" y=\""), shape.box.y, 1);
    append_decimal(g_string_append(body, "\" width=\""), shape.box.width, 1);
    append_decimal(g_string_append(body, "\" height=\""), shape.box.height, 1);
    for (int i = 0; i < 2 && shape.wheel > 0; i++) {
        append_decimal(g_string_append(body, "\"/><circle class=\"wheel\" cx=\""), shape.hubs[i].x,
                       1);
        append_decimal(g_string_append(body, "\" cy=\""), shape.hubs[i].y, 1);
        append_decimal(g_string_append(body, "\" r=\""), shape.wheel, 1);
    }
    g_string_append(body, "\"/>");
}

static void add_ball(const Motion *motion, const GArray *path, uint32_t index)
{
    Html *html = motion->html;
    const World *world = &motion->run->scene->world;
    const bool detailed = world->ball_count <= MOST_DETAILED;
    const bool has_arrow = detailed && motion->picture.show & SHOW_ARROWS;
    const double radius = fmax(2, world->balls[index].radius * motion->picture.camera.scale);
    const QuantityId quantity = quantity_id(QUANTITY_VELOCITY, index + 1, false);
    html_add(html, "<g class=\"ball%s s%u\" data-track=\"", radius < SPECK_RADIUS ? " speck" : "",
             html_get_quantity_class(html, quantity, motion->appearance));
    add_track(motion, path, index, has_arrow);
    html_add(html, "\">");
    add_shape(html->body,
              radius < SPECK_RADIUS ? LOOK_BALL : appearance_ball_look(&motion->appearance, index),
              radius);
    if (detailed && motion->picture.show & SHOW_TRAILS) {
        html_add(html, "<polyline/>");
    }
    if (has_arrow) {
        html_add(html, "<path/>");
    }
    if (detailed) {
        add_caption(motion, index, radius);
    }
    html_add(html, "</g>\n");
}

/* As things stand in the middle of the tick that starts then. */
static Snapshot get_tick(const Motion *motion, int millisecond)
{
    const double start = motion->from + millisecond / motion->pace;
    return get_snapshot(motion, (start + fmin(start + TICK / motion->pace, motion->to)) / 2);
}

typedef struct {
    int from, until; /* in milliseconds; `until` is 0 for balls that are never stuck */
    Vec2 normal;     /* on the page */
    Vec2 radii;
} Glue;

static void paint_glue(cairo_t *cr, const void *subject, Rect bounds, const Appearance *appearance)
{
    const Glue *glue = subject;
    joints_draw_dab(cr, vec2_along(rect_centre(bounds), glue->normal, glue->radii.x), glue->normal,
                    glue->radii, 0, appearance);
}

/* It rides on the first of its two balls. */
static void add_glue(const Motion *motion, const Glue *glue, const GArray *path)
{
    const int reach = (int)fmin(2 * glue->radii.x + 4, FIGURE_SIZE.x);
    const Drawing drawing = {paint_glue, glue, vec2(2 * reach, 2 * reach), motion->appearance};
    html_add(motion->html, "<use href=\"#d%u\" x=\"%d\" y=\"%d\" data-span=\"%d %d\" data-track=\"",
             svg_define(motion->html, &drawing), -reach, -reach, glue->from, glue->until);
    add_track(motion, path, 0, false);
    html_add(motion->html, "\"/>\n");
}

static void add_bonds(const Motion *motion, const GPtrArray *paths)
{
    Glue glues[MOST_DETAILED][MOST_DETAILED] = {0};
    for (int now = 0; now < get_millisecond(motion, motion->to); now += TICK) {
        const Snapshot snapshot = get_tick(motion, now);
        for (uint32_t i = 0; i < snapshot.bond_count; i++) {
            const Bond bond = snapshot.bonds[i];
            const Ball *a = &snapshot.balls[bond.a], *b = &snapshot.balls[bond.b];
            Glue *glue = &glues[bond.a][bond.b];
            *glue = (Glue){glue->until > 0 ? glue->from : now, now + TICK + 1,
                           camera_flip(vec2_unit(vec2_sub(b->position, a->position))),
                           vec2_scale(vec2(a->radius, b->radius), motion->picture.camera.scale)};
        }
    }
    for (guint a = 0; a < paths->len; a++) {
        for (guint b = 0; b < paths->len; b++) {
            if (glues[a][b].until > 0) {
                add_glue(motion, &glues[a][b], paths->pdata[a]);
            }
        }
    }
}

/* A list of "time count", with an entry for each change. The script puts the count for the "#". */
static void add_count(const Motion *motion)
{
    g_autofree char *words = g_strdup_printf(_("Collisions so far: %s"), "#");
    html_add(motion->html,
             "<text class=\"count\" x=\"%d\" y=\"26\" data-words=\"%s\" data-counts=\"",
             (int)FIGURE_SIZE.x / 2, words);
    guint last = 0;
    for (int now = 0; now == 0 || now < get_millisecond(motion, motion->to); now += TICK) {
        const Snapshot snapshot = get_tick(motion, now);
        const guint count = (guint)(snapshot.ball_contacts + snapshot.wall_contacts);
        if (now == 0 || count != last) {
            html_add(motion->html, "%s%d %u", now > 0 ? "," : "", now, count);
        }
        last = count;
    }
    html_add(motion->html, "\"></text>");
}

static void add_centre_of_mass(const Motion *motion)
{
    html_add(motion->html, "<g class=\"centre-of-mass\" data-track=\"");
    for (int i = 0; i <= CENTRE_SAMPLES; i++) {
        const double time = motion->from + (motion->to - motion->from) * i / CENTRE_SAMPLES;
        const Snapshot snapshot = get_snapshot(motion, time);
        const Ball whole = balls_as_one(snapshot.balls, snapshot.ball_count);
        add_corner(motion, (Waypoint){time, whole.position}, i == 0);
    }
    html_add(motion->html,
             "\"><circle r=\"7\"/><path d=\"M-7 0H7A7 7 0 0 1 0 7V-7A7 7 0 0 0-7 0\"/></g>");
}

static void paint_ground(cairo_t *cr, const void *picture, Rect bounds,
                         const Appearance *appearance)
{
    Picture ground = *(const Picture *)picture;
    ground.bounds = ground.clear = bounds;
    ground.camera.anchor = rect_centre(bounds);
    table_draw(cr, &ground, appearance);
}

/* The table has a track too, and is drawn large enough to fill the figure all along it. */
static void add_ground(const Motion *motion)
{
    const Camera *camera = &motion->picture.camera;
    const double drift =
        vec2_length(motion->picture.frame_velocity) * camera->scale * (motion->to - motion->from);
    const double margin = ceil(fmin(drift, MOST_DRIFT));
    const Vec2 size = vec2_add(FIGURE_SIZE, vec2(2 * margin, 2 * margin));
    const Vec2 corner = camera_to_table(camera, vec2(-margin, -margin));
    html_add(motion->html, "<use href=\"#d%u\" data-track=\"",
             svg_define(motion->html,
                        &(Drawing){paint_ground, &motion->picture, size, motion->appearance}));
    add_corner(motion, (Waypoint){motion->from, corner}, true);
    add_corner(motion, (Waypoint){motion->to, corner}, false);
    html_add(motion->html, "\"/>\n");
}

void html_add_playback(Html *html, int duration)
{
    html_add(html,
             "<p class=\"playback\"><button data-playing=\"%s\" data-paused=\"%s\"></button>"
             "<input type=\"range\" step=\"any\" max=\"%d\" aria-label=\"%s\"></p>",
             _("Pause"), _("Play"), duration, _("Time"));
}

void html_add_motion(Html *html, const PlayerState *at, size_t side, double from, double pace)
{
    Run *run = at->runs[side];
    const Moment now = run->moment;
    Motion motion = {.html = html,
                     .run = run,
                     .appearance = web_get_appearance(&(Page){.scene = run->scene}),
                     .from = MIN(from, now.time),
                     .to = now.time,
                     .pace = pace};
    run_seek(run, motion.from);
    motion.picture = get_picture(at, side);
    run->moment = now;

    svg_open(html, FIGURE_SIZE, _("The balls are moving."));
    add_ground(&motion);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    extend_paths(paths, &motion, motion.from, motion.to);
    for (guint i = 0; i < paths->len; i++) {
        add_ball(&motion, paths->pdata[i], i);
    }
    if (paths->len <= MOST_DETAILED && world_has_bodies(&run->scene->world)) {
        add_bonds(&motion, paths);
    }
    if (at->display.show & SHOW_COUNTS) {
        add_count(&motion);
    }
    if (at->display.show & SHOW_CENTRE_OF_MASS) {
        add_centre_of_mass(&motion);
    }
    html_add(html, "</svg>\n");
}
