#include "scene/edit/cushions.h"

#include "scene/limits.h"

#include <glib/gi18n.h>

enum { PLACES_ACROSS = 7 };

/* An end is as good as reached from this many steps away. */
#define JOINING_STEPS 2.0

static Vec2 tidy(Vec2 point)
{
    return vec2(number_tidy(point.x), number_tidy(point.y));
}

static Vec2 rounded(Vec2 point, double step)
{
    return vec2(number_round(point.x, step), number_round(point.y, step));
}

void table_add_cushion(Table *table, Cushion cushion)
{
    table->cushions = g_renew(Cushion, table->cushions, table->cushion_count + 1);
    table->cushions[table->cushion_count++] = cushion;
}

Cushion cushion_across(Vec2 point, Vec2 normal, double length, double restitution)
{
    const Vec2 half = vec2_scale(vec2_perpendicular(normal), length / 2);
    return (Cushion){tidy(vec2_sub(point, half)), tidy(vec2_add(point, half)), restitution};
}

Scene *scene_new_with_cushion(const Scene *scene, uint32_t index, Cushion cushion, GError **error)
{
    Scene *draft = scene_copy(scene);
    Table *table = &draft->world.table;
    if (index < table->cushion_count) {
        table->cushions[index] = cushion;
    } else {
        table_add_cushion(table, cushion);
    }
    return scene_finish(draft, error);
}

/* Finds the nearest end within `reach`, of any cushion but `index`. False if there is none. */
static bool find_end(const Table *table, uint32_t index, Vec2 aim, double reach, Vec2 *found)
{
    double least = reach;
    for (uint32_t i = 0; i < 2 * table->cushion_count; i++) {
        const Vec2 end = i % 2 == 0 ? table->cushions[i / 2].from : table->cushions[i / 2].to;
        if (i / 2 != index && vec2_distance(end, aim) < least) {
            least = vec2_distance(end, aim);
            *found = end;
        }
    }
    return least < reach;
}

/* Tries places from the lower right, as balls mostly start on the left. Those where another
 * cushion starts come last. */
Scene *scene_new_with_another_cushion(const Scene *scene, GError **error)
{
    const Table *table = &scene->world.table;
    if (!limit_check(LIMIT_CUSHION_COUNT, table->cushion_count + 1, error)) {
        return NULL;
    }
    const double step = number_round_step(fmin(table->width, table->height) / 50);
    const double length = number_round(fmin(table->width, table->height) / 2, step);
    const Vec2 span = vec2_polar(length, scene->one_dimensional ? 90 : 45);
    for (int i = 0; i < 2 * PLACES_ACROSS * PLACES_ACROSS; i++) {
        const int column = (PLACES_ACROSS - 2 - i % PLACES_ACROSS + PLACES_ACROSS) % PLACES_ACROSS;
        const int row = (PLACES_ACROSS / 2 + i / PLACES_ACROSS) % PLACES_ACROSS;
        Vec2 from = rounded(vec2((table->width - span.x) * (column + 0.5) / PLACES_ACROSS,
                                 (table->height - span.y) * (row + 0.5) / PLACES_ACROSS),
                            step);
        if (scene->one_dimensional) {
            from.y = number_tidy(scene->world.balls[0].position.y - length / 2);
        }
        Vec2 taken;
        if (i < PLACES_ACROSS * PLACES_ACROSS &&
            find_end(table, table->cushion_count, from, step, &taken)) {
            continue;
        }
        const Cushion cushion = {from, tidy(vec2_add(from, span)), scene->world.wall_restitution};
        Scene *added = scene_new_with_cushion(scene, table->cushion_count, cushion, NULL);
        if (added != NULL) {
            return added;
        }
    }
    input_refuse(error, _("There is no room for a cushion of the usual size. Draw one by dragging "
                          "between the balls."));
    return NULL;
}

Scene *scene_new_without_cushion(const Scene *scene, uint32_t index)
{
    Scene *edited = scene_copy(scene);
    Table *table = &edited->world.table;
    table->cushion_count--;
    for (uint32_t i = index; i < table->cushion_count; i++) {
        table->cushions[i] = table->cushions[i + 1];
    }
    return edited;
}

Measure cushion_setting_get_measure(CushionSetting setting)
{
    return setting == CUSHION_RESTITUTION ? MEASURE_PLAIN
           : setting == CUSHION_ANGLE     ? MEASURE_ANGLE
                                          : MEASURE_LENGTH;
}

/* `polar` stands in for the length and the angle, which are not stored. They are rounded to what
 * the ends can hold. */
static double *locate(Cushion *cushion, CushionSetting setting, Vec2 *polar)
{
    const Vec2 span = vec2_sub(cushion->to, cushion->from);
    const double length = vec2_length(span);
    *polar = vec2(number_round(length, number_round_step(1e-11 * length)),
                  number_round(vec2_degrees(span), 1e-9));
    double *const places[] = {
        [CUSHION_FROM_X] = &cushion->from.x,
        [CUSHION_FROM_Y] = &cushion->from.y,
        [CUSHION_TO_X] = &cushion->to.x,
        [CUSHION_TO_Y] = &cushion->to.y,
        [CUSHION_LENGTH] = &polar->x,
        [CUSHION_ANGLE] = &polar->y,
        [CUSHION_RESTITUTION] = &cushion->restitution,
    };
    return places[setting];
}

double cushion_get(Cushion cushion, CushionSetting setting)
{
    Vec2 polar;
    return *locate(&cushion, setting, &polar);
}

Cushion cushion_with(Cushion cushion, CushionSetting setting, double value)
{
    Vec2 polar;
    *locate(&cushion, setting, &polar) = value;
    const Vec2 way = setting == CUSHION_ANGLE ? vec2_polar(1, value)
                                              : vec2_unit(vec2_sub(cushion.to, cushion.from));
    if (setting == CUSHION_LENGTH || setting == CUSHION_ANGLE) {
        cushion.to = tidy(vec2_along(cushion.from, way, fmax(polar.x, 0)));
    }
    return cushion;
}

Cushion cushion_moved(Cushion cushion, Vec2 from)
{
    return (Cushion){from, tidy(vec2_add(from, vec2_sub(cushion.to, cushion.from))),
                     cushion.restitution};
}

Vec2 cushion_snap_point(const Scene *scene, uint32_t index, Vec2 aim, double step)
{
    Vec2 place = step > 0 ? rounded(aim, step) : aim;
    find_end(&scene->world.table, index, aim, JOINING_STEPS * step, &place);
    return place;
}

Vec2 cushion_snap_end(const Scene *scene, uint32_t index, Vec2 other, Vec2 aim, double step)
{
    if (scene->one_dimensional) {
        return vec2(other.x, step > 0 ? number_round(aim.y, step) : aim.y);
    }
    if (step == 0) {
        return aim;
    }
    const Vec2 span = vec2_sub(aim, other);
    Vec2 place =
        tidy(vec2_add(other, vec2_polar(number_round(vec2_length(span), step),
                                        number_round(vec2_degrees(span), CUSHION_ANGLE_STEP))));
    find_end(&scene->world.table, index, aim, JOINING_STEPS * step, &place);
    return place;
}
