/* Dragging a ball, or the tip of its arrow, away from a collision. The scene then starts from that
 * moment, since that is where the ball was picked up. */
#include "app/scene-view/scene-view-private.h"

#include "app/widgets/theme.h"
#include "formula/typed/number.h"
#include "scene/edit/drag.h"
#include "scene/edit/join.h"
#include "scene/file/lessons.h"

/* In a denser crowd there is no bare table left to pan by. */
enum { MOST_BALLS_TO_DRAG = 100 };

#define LEAST_DRAG 6  /* pixels */
#define SNAP_PIXELS 5 /* between the round values that a drag lands on, at least */

void scene_view_grab_ball(CaromSceneView *self, Vec2 point)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const Camera *camera = &self->camera;
    if (state_is_stopped(at) || at->run_count > 1 || camera->scale == 0) {
        return;
    }
    const Picture picture = state_get_picture(at, 0);
    if (picture.kind != PICTURE_SCENE) {
        return;
    }
    const bool can_drag = picture.snapshot.ball_count <= MOST_BALLS_TO_DRAG && !at->presenting &&
                          !(picture.show & SHOW_CENTRE_FRAME);
    double nearest = carom_theme_get_appearance(NULL).text_size;
    BallDrag found = {.camera = *camera};
    for (uint32_t i = 0; i < picture.snapshot.ball_count; i++) {
        const Ball *ball = &picture.snapshot.balls[i];
        const Vec2 centre = camera_to_page(camera, ball->position);
        const Vec2 tip = camera_arrow_tip(camera, ball->position, ball->velocity);
        const double radius = ball->radius * camera->scale;
        const bool has_tip =
            can_drag && picture.show & SHOW_ARROWS && vec2_distance(tip, centre) > radius;
        const double to_rim = vec2_distance(point, centre) - radius;
        const double to_tip = has_tip ? vec2_distance(point, tip) : INFINITY;
        if (fmin(to_rim, to_tip) < nearest) {
            nearest = fmin(to_rim, to_tip);
            found = (BallDrag){true,   to_tip < to_rim, false, i, to_tip < to_rim ? tip : centre,
                               *camera};
        }
    }
    if (found.held) {
        carom_player_choose_ball(self->player, found.ball);
    }
    if (found.held && can_drag) {
        self->ball_drag = found;
        carom_player_pause(self->player);
    }
}

/* NULL when this moment is no legal start, as when a frame-stepped engine has left an overlap. */
static Scene *dup_start(const Run *run)
{
    Scene *draft = scene_copy(run->scene);
    if (run->moment.time > 0 || run->moment.rounds > 0) {
        const Snapshot snapshot = timeline_snapshot(run->timeline, run->moment);
        scene_start_from(draft, &snapshot);
    }
    lessons_drop_stock_words(&draft->lesson);
    return scene_finish(draft, NULL);
}

void scene_view_drag_ball(CaromSceneView *self, Vec2 offset)
{
    BallDrag *drag = &self->ball_drag;
    drag->moved |= vec2_length(offset) > LEAST_DRAG;
    g_autoptr(Scene) draft =
        drag->moved ? dup_start(carom_player_get_state(self->player)->runs[0]) : NULL;
    if (draft == NULL || drag->ball >= draft->world.ball_count) {
        return;
    }
    const Camera *camera = &drag->camera;
    const Vec2 aim = vec2_add(drag->start, offset);
    Ball ball = draft->world.balls[drag->ball];
    if (drag->by_arrow) {
        ball.velocity = drag_velocity(draft, camera_arrow_velocity(camera, ball.position, aim),
                                      number_round_step(SNAP_PIXELS / camera->arrow_scale), false);
    } else {
        ball.position = drag_position(draft, drag->ball, camera_to_table(camera, aim),
                                      number_round_step(SNAP_PIXELS / camera->scale));
    }
    g_autoptr(Scene) scene = scene_new_with_changed_ball(draft, drag->ball, ball, NULL);
    if (scene != NULL) {
        g_signal_emit_by_name(self, "edited", scene);
    }
}

void scene_view_drop_ball(CaromSceneView *self)
{
    const bool moved = self->ball_drag.moved;
    self->ball_drag = (BallDrag){0};
    if (moved) {
        gtk_widget_queue_draw(GTK_WIDGET(self));
        g_signal_emit_by_name(self, "dropped");
    }
}
