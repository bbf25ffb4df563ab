/* A velocity before ends at its body, along the track that it came by, and one after starts there.
 */
#include "draw/camera.h"
#include "draw/measure/trial-parts.h"

#include <glib/gi18n.h>

enum { MOST_DOTS = 200 }; /* of one track */

typedef struct {
    cairo_t *cr;
    const TrialPicture *picture;
    const Trial *trial;
    const TrialResult *result;
    const Appearance *appearance;
    Rect area;
    unsigned bodies;
    Vec2 centres[2]; /* at the contact */
    double radius;   /* on the page */
    double lead;     /* how many seconds of track are shown on each side of the contact */
    Camera camera;
    Captions captions;
} Tracks;

/* An arrow is as long as the way that its body goes in this share of the lead. */
#define ARROW_SHARE 0.8

static void aim(Tracks *tracks)
{
    const TrialResult *result = tracks->result;
    const bool is_filmed = trial_has_tracks(tracks->trial);
    double fastest = 1e-9;
    for (unsigned i = 0; i < 2 * tracks->bodies; i++) {
        fastest = fmax(fastest, vec2_length(result->velocity[i % 2][i / 2].value));
    }
    for (unsigned body = 0; body < tracks->bodies; body++) {
        tracks->centres[body] = is_filmed
                                    ? vec2_mix(result->motion[BEFORE][body].contact_position,
                                               result->motion[AFTER][body].contact_position, 0.5)
                                    : vec2_scale(result->normal, body * fastest / 8);
    }
    const Band *bands = tracks->trial->bands;
    tracks->lead = is_filmed ? 1.2 * (bands[AFTER].to - bands[BEFORE].from) : 0.5;
    /* The file has no sizes, so the bodies are drawn to touch. */
    const double across = vec2_distance(tracks->centres[0], tracks->centres[tracks->bodies - 1]);
    Rect extent = {tracks->centres[0].x, tracks->centres[0].y, 0, 0};
    for (unsigned i = 0; i < 2 * tracks->bodies; i++) {
        const Vec2 centre = tracks->centres[i / 2];
        const Vec2 way = vec2_scale(result->velocity[i % 2][i / 2].value,
                                    i % 2 == BEFORE ? -tracks->lead : tracks->lead);
        const Vec2 along = vec2_scale(result->normal, ARROW_SHARE * vec2_dot(way, result->normal));
        extent = rect_union(extent, rect_between(centre, vec2_add(centre, way)));
        extent = rect_union(extent, rect_around(centre, vec2(across, across)));
        extent = rect_union(extent, rect_between(centre, vec2_add(centre, along)));
    }
    const double em = tracks->appearance->text_size, least = fastest * tracks->lead / 2;
    const double scale = fmin(fmax(em, tracks->area.width - 5 * em) / fmax(extent.width, least),
                              fmax(em, tracks->area.height - 4 * em) / fmax(extent.height, least));
    tracks->camera = (Camera){rect_centre(extent), rect_centre(tracks->area), scale,
                              ARROW_SHARE * tracks->lead * scale};

    tracks->radius = CLAMP(scale * across / 2, 0.8 * em, fmax(em, tracks->area.height / 4));
}

/* Returns where the last dot is. */
static Vec2 draw_dots(const Tracks *tracks, unsigned body, double until)
{
    const Band shown = {tracks->result->contact - tracks->lead, until};
    const RowSpan rows = span_of_band(tracks->trial->readings, shown);
    Vec2 last = {NAN, 0};
    for (size_t i = rows.first; i < rows.end; i += (rows.end - rows.first) / MOST_DOTS + 1) {
        const Vec2 dot =
            camera_to_page(&tracks->camera, trial_get_position(tracks->trial, body, i));
        if (rect_contains(tracks->area, dot)) {
            path_circle(tracks->cr, dot, 0.17 * tracks->appearance->text_size);
            last = dot;
        }
    }
    colour_use(tracks->cr, appearance_ball_colour(tracks->appearance, body), 0.4);
    cairo_fill(tracks->cr);
    return last;
}

/* One too short to see is left out, and so is its text, which may be NULL. */
static void draw_arrow(Tracks *tracks, Pen pen, Vec2 from, Vec2 to, char *text)
{
    if (vec2_distance(from, to) < 0.6 * tracks->appearance->text_size) {
        g_free(text);
        return;
    }
    pen_line(tracks->cr, &pen, from, to);
    placer_avoid_line(tracks->captions.placer, from, to, pen.width, CLASH_ARROW);
    if (text != NULL) {
        captions_add(&tracks->captions, text, pen.colour, from, to);
    }
}

static void draw_velocity(Tracks *tracks, Phase phase, unsigned body)
{
    const Appearance *appearance = tracks->appearance;
    const Style style = tracks->picture->worked->style;
    const VectorEstimate velocity = tracks->result->velocity[phase][body];
    const Vec2 normal = tracks->result->normal;
    const double along = vec2_dot(velocity.value, normal);
    const double sign = phase == BEFORE ? -1 : 1;
    const Vec2 centre = camera_to_page(&tracks->camera, tracks->centres[body]);
    const Vec2 corner =
        camera_arrow_tip(&tracks->camera, tracks->centres[body], vec2_scale(normal, sign * along));
    const Vec2 tip =
        camera_arrow_tip(&tracks->camera, tracks->centres[body], vec2_scale(velocity.value, sign));
    const Vec2 from = phase == BEFORE ? tip : centre, to = phase == BEFORE ? centre : tip;
    const bool splits = tracks->picture->step == TRIAL_STEP_SPLIT;
    const Pen whole = pen_for_velocity(appearance_ball_colour(appearance, body), appearance);
    draw_arrow(tracks, whole, from, to,
               splits ? NULL
                      : trial_dup_speed_text(
                            (Estimate){vec2_length(velocity.value), velocity.error}, style));
    if (splits) {
        Pen pen = pen_new(appearance->palette->normal, 2.2, appearance);
        pen.head = HEAD_OPEN;
        draw_arrow(tracks, pen, phase == BEFORE ? corner : from, phase == BEFORE ? to : corner,
                   trial_dup_speed_text((Estimate){along, velocity.error}, style));
        pen.colour = appearance->palette->tangent;
        draw_arrow(tracks, pen, phase == BEFORE ? from : corner, phase == BEFORE ? corner : to,
                   trial_dup_speed_text(
                       (Estimate){vec2_cross(normal, velocity.value), velocity.error}, style));
    } else if (tracks->picture->step == TRIAL_STEP_SMOOTH && phase == AFTER) {
        Pen pen = pen_new(appearance->palette->ink, 1.8, appearance);
        pen.dash = DASH_SHORT;
        pen.head = HEAD_OPEN;
        draw_arrow(
            tracks, pen, centre,
            camera_arrow_tip(&tracks->camera, tracks->centres[body], tracks->result->smooth[body]),
            NULL);
    }
}

static void draw_axes(Tracks *tracks)
{
    const Palette *palette = tracks->appearance->palette;
    const Vec2 touch = camera_to_page(
        &tracks->camera, vec2_mix(tracks->centres[0], tracks->centres[tracks->bodies - 1], 0.5));
    const double reach = tracks->area.width + tracks->area.height;
    for (int i = 0; i < 2; i++) {
        const Vec2 normal = tracks->result->normal;
        const Vec2 direction = camera_flip(i == 0 ? normal : vec2_perpendicular(normal));
        Pen pen = pen_new(i == 0 ? palette->normal : palette->tangent, 1, tracks->appearance);
        pen.dash = i == 0 ? DASH_LONG : DASH_LONG_AND_DOT;
        Vec2 from = vec2_along(touch, direction, -reach), to = vec2_along(touch, direction, reach);
        if (rect_clip_segment(tracks->area, &from, &to)) {
            pen_line(tracks->cr, &pen, from, to);
            placer_avoid_line(tracks->captions.placer, from, to, 1, CLASH_FAINT);
            captions_add(&tracks->captions, g_strdup(i == 0 ? _("normal") : _("tangent")),
                         pen.colour, vec2_mix(from, to, 0.92), to);
        }
    }
}

void trial_tracks_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                       const Appearance *appearance)
{
    const Trial *trial = trial_picture_get_trial(picture);
    Tracks tracks = {cr,
                     picture,
                     trial,
                     trial_picture_get_result(picture),
                     appearance,
                     area,
                     .bodies = trial_count_bodies(trial)};
    aim(&tracks);
    tracks.captions = captions_new(area, appearance);
    const bool replays = picture->watched > 0 && trial_has_tracks(trial);
    const double until =
        tracks.result->contact + tracks.lead * (replays ? picture->watched - 1 : 1);
    for (unsigned body = 0; body < tracks.bodies; body++) {
        const Vec2 last = trial_has_tracks(trial) ? draw_dots(&tracks, body, until) : vec2(NAN, 0);
        const Vec2 centre = replays ? last : camera_to_page(&tracks.camera, tracks.centres[body]);
        if (!isnan(centre.x)) {
            pen_ball(cr, centre, tracks.radius, appearance_ball_colour(appearance, body), 0,
                     appearance);
            placer_avoid_disc(tracks.captions.placer, centre, tracks.radius);
        }
    }
    if (!replays && picture->step >= TRIAL_STEP_SPLIT) {
        draw_axes(&tracks);
    }
    for (unsigned i = 0; !replays && i < 2 * tracks.bodies; i++) {
        draw_velocity(&tracks, i % 2, i / 2);
    }
    captions_finish(&tracks.captions, cr);
}
