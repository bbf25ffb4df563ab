#include "scene/limits.h"

#include "formula/style.h"

#include <float.h>
#include <glib/gi18n.h>

static const struct {
    double least, most;
    bool whole;
    const char *message;
} ranges[] = {
    [LIMIT_MASS] = {MIN_MASS, MAX_MASS, false, N_("The mass must be from 1e-30 to 1e30 kg.")},
    [LIMIT_RADIUS] = {MIN_LENGTH, MAX_LENGTH, false, N_("The radius must be from 1e-6 to 1e6 m.")},
    [LIMIT_TABLE_SIDE] = {MIN_LENGTH, MAX_LENGTH, false,
                          N_("The table’s width and height must be from 1e-6 to 1e6 m.")},
    [LIMIT_COORDINATE] = {-MAX_LENGTH, MAX_LENGTH, false,
                          N_("The position must be from −1e6 to 1e6 m in x and in y.")},
    /* The top speed at an angle has components whose length rounds a little above it. */
    [LIMIT_SPEED] = {0, (1 + 4 * DBL_EPSILON) * MAX_SPEED, false,
                     N_("The speed must be from 0 to 3e8 m/s.")},
    [LIMIT_COMPONENT] = {-MAX_SPEED, MAX_SPEED, false,
                         N_("The velocity must be from −3e8 to 3e8 m/s in x and in y.")},
    [LIMIT_ANGLE] = {-DBL_MAX, DBL_MAX, false, N_("The angle must be a finite number.")},
    [LIMIT_RESTITUTION] = {0, 1, false, N_("The restitution must be from 0 to 1.")},
    [LIMIT_BALL_COUNT] = {1, MAX_BALLS, true,
                          N_("The number of balls must be a whole number from 1 to 100,000.")},
    [LIMIT_FILE_SIZE] = {0, MAX_FILE_SIZE, true,
                         N_("The file is too large: a scene file is at most 32 MiB.")},
    [LIMIT_DIGITS] = {MIN_DIGITS, MAX_DIGITS, true,
                      N_("The digits must be a whole number from 2 to 8.")},
    [LIMIT_LEAD_IN_COUNT] = {0, 9, true, N_("At most 9 scenes can lead in to a lesson.")},
    [LIMIT_LAST_COLLISION] = {1, 1000, true,
                              N_("The collision’s number must be a whole number from 1 to 1,000.")},
    [LIMIT_CLOCK_SPEED] = {0.1, 4, false, N_("The speed of play must be from 0.1 to 4.")},
    [LIMIT_FPS] = {1, 1e5, false, N_("The frames a second (fps) must be from 1 to 100,000.")},
    [LIMIT_TIME] = {0, DBL_MAX, false, N_("The time must not be negative.")},
    [LIMIT_CONTACT_TIME] = {1e-24, 1e6, false, N_("The contact time must be from 1e-24 to 1e6 s.")},
    [LIMIT_ENERGY] = {DBL_TRUE_MIN, DBL_MAX, false, N_("The energy must be above zero.")},
    [LIMIT_EXPLOSION_COUNT] = {0, MAX_EXPLOSIONS, true,
                               N_("A scene can have at most 1,000 explosions.")},
    [LIMIT_CUSHION_COUNT] = {0, MAX_CUSHIONS, true, N_("A scene can have at most 1,000 cushions.")},
    [LIMIT_CUSHION_LENGTH] = {MIN_LENGTH, DBL_MAX, false,
                              N_("A cushion must be at least 1e-6 m long.")},
};

bool limit_check(Limit limit, double value, GError **error)
{
    if (value <= 0 && (limit == LIMIT_MASS || limit == LIMIT_RADIUS)) {
        return input_refuse(error, limit == LIMIT_MASS ? _("The mass must be above zero.")
                                                       : _("The radius must be above zero."));
    }
    const bool within = value >= ranges[limit].least && value <= ranges[limit].most;
    return (within && (!ranges[limit].whole || value == floor(value))) ||
           input_refuse(error, "%s", _(ranges[limit].message));
}

bool limit_check_velocity(Vec2 velocity, GError **error)
{
    return limit_check(LIMIT_SPEED, vec2_length(velocity), error);
}
