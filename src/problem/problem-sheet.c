#include "problem/problem-sheet.h"

#include <glib/gi18n.h>

static bool read_sheet(GVariant *stored, Sheet *sheet)
{
    g_autoptr(GVariant) numbers = NULL;
    gboolean wall, polar, backwards;
    g_variant_get(stored, "(@adbbb)", &numbers, &wall, &polar, &backwards);
    *sheet = (Sheet){.wall = wall, .polar = polar, .backwards = backwards};
    bool valid = g_variant_n_children(numbers) == BLANK_COUNT;
    for (int blank = 0; valid && blank < BLANK_COUNT; blank++) {
        g_variant_get_child(numbers, blank, "d", &sheet->values[blank]);
        valid = setting_check(sheet_get_setting(sheet, blank), sheet->values[blank], NULL);
    }
    return valid;
}

Sheet *sheet_new(GVariant *stored)
{
    static const Sheet example = {
        .values = {[BLANK_MASS_1] = 2,
                   [BLANK_MASS_2] = 1,
                   [BLANK_BEFORE_1] = 3,
                   [BLANK_AFTER_1] = 1,
                   [BLANK_RESTITUTION] = 1},
    };
    Sheet sheet;
    return g_memdup2(read_sheet(stored, &sheet) ? &sheet : &example, sizeof sheet);
}

GVariant *sheet_to_variant(const Sheet *sheet)
{
    GVariant *numbers = g_variant_new_fixed_array(G_VARIANT_TYPE_DOUBLE, sheet->values, BLANK_COUNT,
                                                  sizeof(double));
    return g_variant_new("(@adbbb)", numbers, sheet->wall, sheet->polar, sheet->backwards);
}

static Vec2 get_velocity(const Sheet *sheet, int blank)
{
    const double *given = &sheet->values[blank];
    return sheet->polar ? vec2_polar(given[0], given[1]) : vec2(given[0], given[1]);
}

static Polar get_polar(const Sheet *sheet, int blank)
{
    return sheet->polar ? (Polar){sheet->values[blank], sheet->values[blank + 1]} : (Polar){0};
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
        .polar = {get_polar(sheet, BLANK_BEFORE_1), get_polar(sheet, BLANK_BEFORE_2)},
        .polar_after = get_polar(sheet, BLANK_AFTER_1),
    };
}
