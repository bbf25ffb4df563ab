#include "draw/page/framed.h"

void draw_framed(cairo_t *cr, const Picture *picture, Rect bounds, Rect clear, const Look *look)
{
    Picture framed = *picture;
    framed.bounds = bounds;
    framed.clear = clear;
    framed.phase = 1;
    framed.resting = NULL;
    if (picture->working != NULL && picture->rival != NULL) {
        Camera cameras[2];
        picture_frame_rivals((const Working *[]){picture->working, picture->rival}, clear, look,
                             cameras);
        framed.camera = cameras[0];
    } else if (picture->working != NULL) {
        framed.camera = picture_frame_working(picture->working, clear, look);
    } else {
        const World world = {.table = *picture->table,
                             .balls = (Ball *)picture->snapshot.balls,
                             .ball_count = picture->snapshot.ball_count};
        framed.camera = camera_fit_world(&world, rect_inset(clear, look->text_size));
    }
    cairo_save(cr);
    picture_draw(cr, &framed, look, NULL);
    cairo_restore(cr);
}

void draw_framed_alone(cairo_t *cr, const Picture *picture, Rect bounds, const Look *look)
{
    draw_framed(cr, picture, bounds, bounds, look);
}
