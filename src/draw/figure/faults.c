/* Marks on the balls that an engine has failed. */
#include "draw/figure/balls.h"

#include "draw/figure/label.h"
#include "draw/figure/pen.h"

#include <glib/gi18n.h>

enum { MAX_MARKS = 400, MAX_WORDS = 12 };

typedef struct {
    cairo_t *cr;
    const Picture *picture;
    const Look *look;
    Rect words[MAX_WORDS];
    int word_count, mark_count;
} Marker;

/* Balls that are stuck or jammed lie together, so a word that would crowd another is left out. */
static void write_word(Marker *marker, const char *word, Vec2 centre)
{
    const Look *look = marker->look;
    if (marker->word_count == MAX_WORDS || marker->picture->working != NULL) {
        return;
    }
    g_autoptr(Label) label =
        label_new_text(word, CAPTION_SCALE * look->text_size, true, look->palette->warning);
    const Rect box = rect_keep_inside(rect_around(centre, label_get_size(label)),
                                      rect_inset(marker->picture->clear, 2));
    for (int i = 0; i < marker->word_count; i++) {
        if (rect_overlaps(rect_inset(box, -2 * look->text_size), marker->words[i])) {
            return;
        }
    }
    marker->words[marker->word_count++] = box;
    label_draw(marker->cr, label, rect_centre(box), 0, BACKING_HALO, look);
}

static void mark_ball(Marker *marker, Vec2 position, double radius, const char *word)
{
    const Camera *camera = &marker->picture->camera;
    const double em = marker->look->text_size;
    const Vec2 centre = camera_to_page(camera, position);
    const double ring = radius * camera->scale + em / 4;
    if (rect_distance(marker->picture->clear, centre) > ring || marker->mark_count++ >= MAX_MARKS) {
        return;
    }
    Pen pen = pen_new(marker->look->palette->warning, 2.5, marker->look);
    pen.dash = DASH_SHORT;
    pen_circle(marker->cr, &pen, centre, ring);
    write_word(marker, word, vec2(centre.x, centre.y - ring - 0.75 * em));
}

/* A ball that has left the picture gets an arrow at the edge that points after it. */
static void mark_escaped(Marker *marker, uint32_t index)
{
    const Picture *picture = marker->picture;
    const Ball *ball = &picture->snapshot.balls[index];
    const double em = marker->look->text_size;
    const Vec2 centre = camera_to_page(&picture->camera, ball->position);
    if (rect_contains(picture->clear, centre)) {
        /* Translators: written beside a ball that has passed through a wall. */
        mark_ball(marker, ball->position, ball->radius, _("escaped"));
    } else if (picture->working == NULL && marker->mark_count++ < MAX_MARKS) {
        const Vec2 tip = rect_clamp(rect_inset(picture->clear, em / 4), centre);
        const Vec2 way = vec2_unit(vec2_sub(centre, tip));
        const Pen pen = pen_for_velocity(marker->look->palette->warning, marker->look);
        g_autofree char *words = g_strdup_printf(_("Ball %u escaped"), index + 1);
        const Vec2 tail = vec2_along(tip, way, -1.8 * em);
        pen_line(marker->cr, &pen, tail, tip);
        write_word(marker, words, vec2(tail.x, tail.y + (way.y < -0.3 ? em : -em)));
    }
}

void balls_draw_faults(cairo_t *cr, const Picture *picture, const Look *look)
{
    Marker marker = {.cr = cr, .picture = picture, .look = look};
    const Snapshot *snapshot = &picture->snapshot;
    for (uint32_t i = 0; snapshot->faults != NULL && i < snapshot->ball_count; i++) {
        if (snapshot->faults[i] == FAULT_STUCK) {
            /* Translators: written beside a ball that is caught in another ball or in a wall. */
            mark_ball(&marker, snapshot->balls[i].position, snapshot->balls[i].radius, _("stuck"));
        } else if (snapshot->faults[i] == FAULT_ESCAPED) {
            mark_escaped(&marker, i);
        }
    }
    for (uint32_t i = 0; picture->jam != NULL && i < picture->jam->ball_count; i++) {
        const Participant *ball = &picture->jam->balls[i];
        /* Translators: written beside balls that are wedged between walls and cannot move. */
        mark_ball(&marker, ball->position, ball->radius, _("jammed"));
    }
}
