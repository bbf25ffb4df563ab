#include "draw/picture/framed.h"

#include "draw/picture/picture-draw.h"

static void draw_still(cairo_t *cr, const Picture *picture, Rect bounds, Rect clear, Camera camera,
                       const Appearance *appearance)
{
    Picture still = *picture;
    still.bounds = bounds;
    still.clear = clear;
    still.camera = camera;
    still.resting = NULL;
    still.phase = 1;
    if (still.kind == PICTURE_PROBLEM) {
        still.problem.watched = 0;
    } else if (still.kind == PICTURE_TRIAL) {
        still.trial.watched = 0;
    }
    cairo_save(cr);
    picture_draw(cr, &still, appearance, NULL);
    cairo_restore(cr);
}

static Camera frame(const Picture *picture, Rect clear, const Appearance *appearance)
{
    if (picture->kind != PICTURE_SCENE) {
        return (Camera){.scale = 1}; /* it lays itself out */
    }
    if (picture->working == NULL) {
        const World world = {.table = *picture->table,
                             .balls = (Ball *)picture->snapshot.balls,
                             .ball_count = picture->snapshot.ball_count};
        return picture_frame_table(&world, picture->show, rect_inset(clear, appearance->text_size),
                                   appearance);
    }
    if (picture->other_side == NULL) {
        return picture_frame_working(picture->working, clear, appearance);
    }
    Camera cameras[2];
    picture_frame_sides((const Working *[]){picture->working, picture->other_side}, clear,
                        appearance, cameras);
    return cameras[0];
}

void draw_framed(cairo_t *cr, const Picture *picture, Rect bounds, Rect clear,
                 const Appearance *appearance)
{
    draw_still(cr, picture, bounds, clear, frame(picture, clear, appearance), appearance);
}

void draw_framed_tightly(cairo_t *cr, const Picture *picture, Rect bounds,
                         const Appearance *appearance)
{
    if (picture->working == NULL ||
        picture_get_role(picture) >= (picture->working->by_momentum ? ROLE_LAW : ROLE_CHECK)) {
        draw_framed(cr, picture, bounds, bounds, appearance);
        return;
    }
    /* The room that framing keeps for the inset goes with the size of type. */
    Appearance tiny = *appearance;
    tiny.text_size /= 10;
    const Camera camera = frame(picture, rect_inset(bounds, 1.5 * appearance->text_size), &tiny);
    draw_still(cr, picture, bounds, bounds, camera, appearance);
}
