#include "app/problem/problem-sheet.h"

#include <glib/gi18n.h>

Sheet *sheet_new(void)
{
    static const Sheet example = {
        .values = {[BLANK_MASS_1] = 2,
                   [BLANK_MASS_2] = 1,
                   [BLANK_BEFORE_1] = 3,
                   [BLANK_AFTER_1] = 1,
                   [BLANK_RESTITUTION] = 1},
    };
    return g_memdup2(&example, sizeof example);
}

static Vec2 get_velocity(const Sheet *sheet, int blank)
{
    const double *given = &sheet->values[blank];
    return sheet->polar ? vec2_polar(given[0], given[1]) : vec2(given[0], given[1]);
}

void sheet_set_polar(Sheet *sheet, bool polar)
{
    for (int blank = 0; polar != sheet->polar && blank < BLANK_MASS_1; blank += 2) {
        const Vec2 velocity = get_velocity(sheet, blank);
        sheet->values[blank] = number_tidy(polar ? vec2_length(velocity) : velocity.x);
        sheet->values[blank + 1] = number_tidy(polar ? vec2_degrees(velocity) : velocity.y);
    }
    sheet->polar = polar;
}

Setting sheet_get_setting(const Sheet *sheet, int blank)
{
    if (blank < BLANK_MASS_1) {
        return (sheet->polar ? SETTING_SPEED : SETTING_VELOCITY_X) + blank % 2;
    }
    return blank == BLANK_NORMAL        ? SETTING_ANGLE
           : blank == BLANK_RESTITUTION ? SETTING_RESTITUTION
                                        : SETTING_MASS;
}

const char *sheet_get_name(const Sheet *sheet, int blank)
{
    static const char *const names[BLANK_COUNT][2] = {
        {N_("x velocity of ball 1 before"), N_("Speed of ball 1 before")},
        {N_("y velocity of ball 1 before"), N_("Angle of ball 1 before")},
        {N_("x velocity of ball 2 before"), N_("Speed of ball 2 before")},
        {N_("y velocity of ball 2 before"), N_("Angle of ball 2 before")},
        {N_("x velocity of ball 1 after"), N_("Speed of ball 1 after")},
        {N_("y velocity of ball 1 after"), N_("Angle of ball 1 after")},
        {N_("Mass of the first ball")},
        {N_("Mass of the second ball")},
        {N_("Angle of the line of centres")},
        {N_("Coefficient of restitution")},
    };
    if (blank == BLANK_NORMAL && sheet->wall) {
        return _("Angle of the normal into the wall");
    }
    return _(names[blank][sheet->polar && blank < BLANK_MASS_1]);
}

Problem sheet_to_problem(const Sheet *sheet)
{
    const double *values = sheet->values;
    return (Problem){
        .mass = {values[BLANK_MASS_1], values[BLANK_MASS_2]},
        .velocity = {get_velocity(sheet, BLANK_BEFORE_1),
                     sheet->wall ? vec2(0, 0) : get_velocity(sheet, BLANK_BEFORE_2)},
        .wall = sheet->wall,
        .normal = values[BLANK_NORMAL],
        .restitution = values[BLANK_RESTITUTION],
        .backwards = sheet->backwards,
        .first_after = get_velocity(sheet, BLANK_AFTER_1),
    };
}
