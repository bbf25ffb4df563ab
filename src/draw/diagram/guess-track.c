#include "draw/diagram/guess-track.h"

#include "draw/camera.h"
#include "formula/typed/number.h"

#define REST_PIXELS 8.0

Vec2 guess_track_get_tip(GuessTrack track, Vec2 velocity)
{
    const Vec2 arrow = vec2_length(track.positive) > 0
                           ? vec2_scale(track.way, vec2_dot(velocity, track.positive))
                           : camera_flip(velocity);
    return vec2_along(track.tail, arrow, track.scale);
}

Vec2 guess_track_get_velocity(GuessTrack track, Vec2 tip)
{
    const double step = pow(10, ceil(log10(2 / track.scale)));
    const Vec2 arrow = vec2_sub(tip, track.tail);
    if (vec2_length(track.positive) > 0) {
        const double length = vec2_dot(arrow, track.way);
        return vec2_along(vec2(0, 0), track.positive,
                          fabs(length) < REST_PIXELS ? 0
                                                     : number_round(length / track.scale, step));
    }
    return vec2_length(arrow) < REST_PIXELS ? vec2(0, 0)
                                            : vec2(number_round(arrow.x / track.scale, step),
                                                   number_round(-arrow.y / track.scale, step));
}
