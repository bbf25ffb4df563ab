#include "draw/figure/framed.h"

#include "draw/figure/picture-draw.h"

static void draw_still(cairo_t *cr, const Picture *picture, Rect bounds, Rect clear, Camera camera,
                       const Look *look)
{
    Picture still = *picture;
    still.bounds = bounds;
    still.clear = clear;
    still.camera = camera;
    still.resting = NULL;
    still.phase = 1;
    cairo_save(cr);
    picture_draw(cr, &still, look, NULL);
    cairo_restore(cr);
}

static Camera frame(const Picture *picture, Rect clear, const Look *look)
{
    if (picture->working == NULL) {
        const World world = {.table = *picture->table,
                             .balls = (Ball *)picture->snapshot.balls,
                             .ball_count = picture->snapshot.ball_count};
        return picture_frame_table(&world, picture->show, rect_inset(clear, look->text_size), look);
    }
    if (picture->rival == NULL) {
        return picture_frame_working(picture->working, clear, look);
    }
    Camera cameras[2];
    picture_frame_rivals((const Working *[]){picture->working, picture->rival}, clear, look,
                         cameras);
    return cameras[0];
}

void draw_framed(cairo_t *cr, const Picture *picture, Rect bounds, Rect clear, const Look *look)
{
    draw_still(cr, picture, bounds, clear, frame(picture, clear, look), look);
}

void draw_framed_tightly(cairo_t *cr, const Picture *picture, Rect bounds, const Look *look)
{
    if (picture->step == STEP_CHECK) {
        draw_framed(cr, picture, bounds, bounds, look);
        return;
    }
    /* The room that framing keeps for the inset goes with the size of type. */
    Look tiny = *look;
    tiny.text_size /= 10;
    const Camera camera = frame(picture, rect_inset(bounds, 1.5 * look->text_size), &tiny);
    draw_still(cr, picture, bounds, bounds, camera, look);
}
