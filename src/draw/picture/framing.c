#include "draw/picture/framing.h"

#include "draw/close-up/figure-builder.h"
#include "draw/inset/inset.h"
#include "draw/picture/picture-draw.h"

enum { INSET_PLACES = 8, SHIFTS = 2, ARROW_STOPS = 4, MAX_SHRINKS = 40, MAX_BLOBS = 2000 };

/* A larger body would make the balls that touch too small. */
enum { MAX_FRAMED_RIDERS = 4 };

#define SHRINK 0.96

/* A disc of the figure, in metres, with a margin in ems for labels. */
typedef struct {
    Vec2 centre;
    double radius, margin;
} Blob;

Appearance framing_fit_appearance(const Appearance *appearance, Rect area)
{
    Appearance fitted = *appearance;
    const double room = fmin(area.width / 26, area.height / 17);
    fitted.text_size = fmin(appearance->text_size, fmax(MIN_TEXT_SIZE, room));
    return fitted;
}

/* Metres of arrow for each metre per second: as long as looks well beside the balls, but short
 * enough that two along the line of centres, or along a row, do not run into each other. */
static double choose_arrow_ratio(const Collision *collision)
{
    double top_speed = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];

        top_speed = fmax(top_speed, fmax(vec2_length(ball->before), vec2_length(ball->after)));
    }
    const double radii = collision->contact_count == 1 ? 2.1 : 1.7;
    double ratio = radii * figure_get_radii(collision).y / (top_speed > 0 ? top_speed : 1);
    const Contact *contact = &collision->contacts[0];
    if (collision->contact_count == 1 && contact->wall == WALL_NONE) {
        const Participant *balls = collision->balls;
        const double closing = fmax(0, vec2_dot(balls[0].before, contact->normal)) +
                               fmax(0, -vec2_dot(balls[1].before, contact->normal));
        ratio = fmin(ratio, 0.88 * (balls[0].radius + balls[1].radius) / closing);
    }
    return ratio;
}

static void add_arrow(GArray *blobs, Vec2 tail, Vec2 arrow)
{
    for (int stop = 1; stop <= ARROW_STOPS; stop++) {
        const Blob blob = {vec2_along(tail, arrow, (double)stop / ARROW_STOPS), 0, 1.5};
        g_array_append_val(blobs, blob);
    }
}

/* All that any step draws: the balls, and their velocities leaving, arriving and in parts. */
static GArray *new_blobs(const Collision *collision, double arrow_ratio)
{
    GArray *blobs = g_array_new(FALSE, FALSE, sizeof(Blob));
    const Vec2 normal = collision->contacts[0].normal;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Blob disc = {collision->balls[i].position, collision->balls[i].radius, 0.9};
        g_array_append_val(blobs, disc);
    }
    for (uint32_t i = 0; collision->rider_count <= MAX_FRAMED_RIDERS && i < collision->rider_count;
         i++) {
        const Blob disc = {collision->riders[i].position, collision->riders[i].radius, 0.3};
        g_array_append_val(blobs, disc);
    }
    for (uint32_t i = 0; i < collision->ball_count && blobs->len < MAX_BLOBS; i++) {
        const Participant *ball = &collision->balls[i];
        add_arrow(blobs, ball->position, vec2_scale(ball->before, -arrow_ratio));
        for (int after = 0; after < 2; after++) {
            const Vec2 arrow = vec2_scale(after ? ball->after : ball->before, arrow_ratio);
            const Vec2 along = vec2_scale(normal, vec2_dot(arrow, normal));
            add_arrow(blobs, ball->position, arrow);
            if (collision->contact_count == 1) {
                add_arrow(blobs, ball->position, along);
                add_arrow(blobs, ball->position, vec2_sub(arrow, along));
            }
        }
    }
    /* The impulses, and the unit vectors of a single contact. */
    const double reach = IMPULSE_REACH * figure_get_radii(collision).y;
    for (uint32_t i = 0; i < collision->contact_count && blobs->len < MAX_BLOBS; i++) {
        const Blob blob = {collision_contact_point(collision, &collision->contacts[i]), reach,
                           collision->contact_count == 1 ? UNIT_VECTOR_EMS + 0.3 : 1};
        g_array_append_val(blobs, blob);
    }
    return blobs;
}

/* Lays the second's figure on the first's, contact on contact. Returns how far apart they are. */
static Vec2 add_other_side(GArray *blobs, const Collision *first, const Collision *second,
                           double ratio)
{
    const Vec2 apart = vec2_sub(collision_contact_point(second, second->contacts),
                                collision_contact_point(first, first->contacts));
    g_autoptr(GArray) others = new_blobs(second, ratio);
    for (guint i = 0; i < others->len; i++) {
        Blob blob = g_array_index(others, Blob, i);
        blob.centre = vec2_sub(blob.centre, apart);
        g_array_append_val(blobs, blob);
    }
    return apart;
}

static Rect get_extent(const GArray *blobs, const Camera *camera, double em)
{
    Rect extent = {0};
    for (guint i = 0; i < blobs->len; i++) {
        const Blob *blob = &g_array_index(blobs, Blob, i);
        const double size = 2 * (blob->radius * camera->scale + blob->margin * em);
        const Rect box = rect_around(camera_to_page(camera, blob->centre), vec2(size, size));
        extent = i == 0 ? box : rect_union(extent, box);
    }
    return extent;
}

/* How deep the figure runs into a rectangle; it stops adding past `enough`. */
static double get_intrusion(const GArray *blobs, const Camera *camera, Rect rect, double em,
                            double enough)
{
    double depth = 0;
    for (guint i = 0; i < blobs->len && depth <= enough; i++) {
        const Blob *blob = &g_array_index(blobs, Blob, i);
        const double reach = blob->radius * camera->scale + blob->margin * em;
        const double gap = rect_distance(rect, camera_to_page(camera, blob->centre));
        depth += fmax(0, reach - gap) * (blob->radius > 0 ? ARROW_STOPS : 1);
    }
    return depth;
}

/* Upright and then lying, in each corner. */
static Rect get_inset_place(int index, Rect area, const Appearance *appearance)
{
    const Rect room = rect_inset(area, appearance->text_size / 2);
    const Vec2 size = inset_get_size(index >= INSET_PLACES / 2, area, appearance);
    return (Rect){index & 2 ? room.x : room.x + room.width - size.x,
                  index & 1 ? room.y : room.y + room.height - size.y, size.x, size.y};
}

/* A lying inset would squash the triangle that a momentum working is about. */
static int count_inset_places(const Working *working)
{
    return working->by_momentum ? INSET_PLACES / 2 : INSET_PLACES;
}

static double find_inset(const GArray *blobs, const Camera *camera, Rect area, int places,
                         const Appearance *appearance, Rect *best)
{
    double least = INFINITY;
    for (int i = 0; i < places && least > 0; i++) {
        const Rect place = get_inset_place(i, area, appearance);
        const double depth = get_intrusion(blobs, camera, place, appearance->text_size, least);
        if (depth < least) {
            least = depth;
            *best = place;
        }
    }
    return least;
}

Rect framing_place_inset(const Picture *picture, const Camera *camera, const Appearance *appearance)
{
    const Collision *collision = picture->working->collision;
    const double ratio = camera->arrow_scale / camera->scale;
    g_autoptr(GArray) blobs = new_blobs(collision, ratio);
    if (picture->other_side != NULL) {
        add_other_side(blobs, collision, picture->other_side->collision, ratio);
    }
    Rect place = {0};
    find_inset(blobs, camera, picture->clear,
               picture->other_side != NULL ? INSET_PLACES : count_inset_places(picture->working),
               appearance, &place);
    return place;
}

/* Slides the figure as little from the middle as leaves room for the inset. False if none does. */
static bool find_anchor(const GArray *blobs, Camera *camera, Rect area, int places,
                        const Appearance *appearance)
{
    const Rect extent = get_extent(blobs, camera, appearance->text_size);
    const Vec2 slack = vec2((area.width - extent.width) / 2, (area.height - extent.height) / 2);
    camera->focus = camera_to_table(camera, rect_centre(extent));
    double least = INFINITY;
    Camera shifted = *camera;
    for (int i = -2 * SHIFTS; slack.x >= 0 && slack.y >= 0 && i <= 2 * SHIFTS; i++) {
        for (int j = -SHIFTS; j <= SHIFTS; j++) {
            const Vec2 shift = vec2(slack.x * i / (2 * SHIFTS), slack.y * j / SHIFTS);
            Rect inset;
            shifted.anchor = vec2_add(rect_centre(area), shift);
            if (vec2_length(shift) < least &&
                find_inset(blobs, &shifted, area, places, appearance, &inset) == 0) {
                least = vec2_length(shift);
                *camera = shifted;
            }
        }
    }
    return isfinite(least);
}

static Camera frame(const GArray *blobs, double arrow_ratio, Rect area, int places,
                    const Appearance *appearance)
{
    const Appearance fitted = framing_fit_appearance(appearance, area);
    Camera camera = {.focus = g_array_index(blobs, Blob, 0).centre, .scale = 1};
    const Rect bare = get_extent(blobs, &camera, 0);
    double scale = fmin(fmax(1, area.width) / bare.width, fmax(1, area.height) / bare.height);
    for (int i = 0; i < MAX_SHRINKS; i++, scale *= SHRINK) {
        camera = (Camera){camera.focus, rect_centre(area), scale, scale * arrow_ratio};
        if (find_anchor(blobs, &camera, area, places, &fitted)) {
            break;
        }
    }
    return camera;
}

Camera picture_frame_working(const Working *working, Rect area, const Appearance *appearance)
{
    const double ratio = choose_arrow_ratio(working->collision);
    g_autoptr(GArray) blobs = new_blobs(working->collision, ratio);
    return frame(blobs, ratio, area, count_inset_places(working), appearance);
}

/* They are framed together, so that what they have in common is in the same place on both sides. */
void picture_frame_sides(const Working *const workings[2], Rect area, const Appearance *appearance,
                         Camera cameras[2])
{
    const Collision *first = workings[0]->collision;
    const Collision *second = workings[1]->collision;
    const double ratio = fmin(choose_arrow_ratio(first), choose_arrow_ratio(second));
    g_autoptr(GArray) blobs = new_blobs(first, ratio);
    const Vec2 apart = add_other_side(blobs, first, second, ratio);
    cameras[0] = cameras[1] = frame(blobs, ratio, area, INSET_PLACES, appearance);
    cameras[1].focus = vec2_add(cameras[0].focus, apart);
}

static void fit_arrow(Camera *camera, Vec2 position, Vec2 velocity, Rect area)
{
    Vec2 tail = camera_to_page(camera, position);
    Vec2 tip = camera_arrow_tip(camera, position, velocity);
    const double length = vec2_distance(tail, tip);
    if (rect_contains(area, tail) && !rect_contains(area, tip) &&
        rect_clip_segment(area, &tail, &tip)) {
        camera->arrow_scale *= vec2_distance(tail, tip) / length;
    }
}

Camera picture_frame_variant(const Collision *actual, const Collision *variant, Rect area,
                             const Appearance *appearance)
{
    const Participant *first = &actual->balls[0];
    const Participant *second = actual->ball_count > 1 ? &actual->balls[1] : &(Participant){0};
    const Vec2 closing = vec2_sub(first->before, second->before);
    const double fastest =
        fmax(vec2_length(first->before), vec2_length(second->before)) + vec2_length(closing);
    const double room = fmin(area.width, area.height) / 2;
    Camera camera = {
        .focus = vec2_along(first->position, vec2_unit(closing), second->radius),
        .anchor = rect_centre(area),
        .scale = 0.7 * room / (first->radius + fmax(first->radius, 2 * second->radius)),
        .arrow_scale = 1.2 * room / fastest,
    };
    const Rect inner = rect_inset(area, appearance->text_size / 2);
    const Vec2 normal = variant->contacts[0].normal;
    for (const Participant *ball = variant->balls; ball < variant->balls + variant->ball_count;
         ball++) {
        fit_arrow(&camera, ball->position, ball->after, inner);
        fit_arrow(&camera, ball->position, vec2_scale(normal, vec2_dot(ball->after, normal)),
                  inner);
        fit_arrow(&camera, ball->position, vec2_scale(ball->before, -1), inner);
    }
    return camera;
}
