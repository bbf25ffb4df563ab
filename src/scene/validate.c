#include "scene/validate.h"

#include "formula/typed/number.h"
#include "physics/cushion.h"
#include "scene/bonds.h"
#include "scene/overlap-index.h"

#include <glib/gi18n.h>
#include <string.h>

double table_get_least_radius(const Table *table)
{
    return fmax(MIN_LENGTH, number_tidy(MIN_RADIUS_SHARE * fmax(table->width, table->height)));
}

static Wall find_crossed_cushion(const Table *table, const Ball *ball, double *depth)
{
    for (uint32_t i = 0; i < table->cushion_count; i++) {
        const Cushion *cushion = &table->cushions[i];
        if (!cushion_touches(cushion, ball->position, ball->radius)) {
            continue;
        }
        const double gap = cushion_get_clearance(cushion, ball->position, ball->radius).gap;
        if (gap < -TOUCH_TOLERANCE * ball->radius) {
            if (depth != NULL) {
                *depth = -gap;
            }
            return WALL_CUSHION + i;
        }
    }
    return WALL_NONE;
}

Wall table_find_crossed_wall(const Table *table, const Ball *ball, double *depth)
{
    const double distances[] = {
        [WALL_LEFT] = ball->position.x,
        [WALL_RIGHT] = table->width - ball->position.x,
        [WALL_BOTTOM] = ball->position.y,
        [WALL_TOP] = table->height - ball->position.y,
    };
    for (Wall wall = WALL_LEFT; table->walls && wall <= WALL_TOP; wall++) {
        if (distances[wall] < ball->radius * (1 - TOUCH_TOLERANCE)) {
            if (depth != NULL) {
                *depth = ball->radius - distances[wall];
            }
            return wall;
        }
    }
    return find_crossed_cushion(table, ball, depth);
}

bool ball_number_check(double number, const World *world, GError **error)
{
    return (number >= 1 && number <= world->ball_count && number == floor(number)) ||
           input_refuse(error, _("There is no ball %g. The balls are numbered from 1 to %u."),
                        number, world->ball_count);
}

bool text_check_length(const char *text, const char *key, long most, GError **error)
{
    if (text != NULL && g_utf8_strlen(text, -1) > most) {
        input_refuse(error,
                     ngettext("The text must be at most %ld character long.",
                              "The text must be at most %ld characters long.", most),
                     most);
        return input_blame_key(error, key);
    }
    return true;
}

static bool check_colour(const char *colour, GError **error)
{
    return colour == NULL ||
           (colour[0] == '#' && strspn(colour + 1, "0123456789abcdefABCDEF") == 6 &&
            colour[7] == '\0') ||
           input_refuse(error, _("The colour must be # and six hexadecimal digits, like #0072b2."));
}

static bool check_ball(const Scene *scene, uint32_t index, double least_radius, GError **error)
{
    const Ball *ball = &scene->world.balls[index];
    if (!limit_check(LIMIT_MASS, ball->mass, error) ||
        !limit_check(LIMIT_RADIUS, ball->radius, error) ||
        !limit_check(LIMIT_COORDINATE, ball->position.x, error) ||
        !limit_check(LIMIT_COORDINATE, ball->position.y, error) ||
        !limit_check_velocity(ball->velocity, error)) {
        return false;
    }
    if (ball->radius < least_radius) {
        return input_refuse(error, _("The radius must be at least %g m, a millionth of the table."),
                            least_radius);
    }
    if (scene->one_dimensional &&
        (ball->position.y != scene->world.balls[0].position.y || ball->velocity.y != 0)) {
        return input_refuse(error, _("In one dimension, every ball must have the same y position "
                                     "and no y velocity."));
    }
    return text_check_length(scene->labels[index].name, "name", MAX_NAME_LENGTH, error) &&
           check_colour(scene->labels[index].colour, error);
}

static bool check_pair(const World *world, uint32_t index, GError **error)
{
    const PairRestitution *pair = &world->pairs[index];
    if (pair->a == pair->b) {
        return input_refuse(error, _("A pair needs two different balls."));
    }
    if (pair->b >= world->ball_count) {
        return input_refuse(error, _("There is no ball %u."), pair->b + 1);
    }
    if (index > 0 && pair[-1].a == pair->a && pair[-1].b == pair->b) {
        return input_refuse(error, _("This pair is given twice."));
    }
    return limit_check(LIMIT_RESTITUTION, pair->restitution, error);
}

static bool check_balls(const Scene *scene, GError **error)
{
    const World *world = &scene->world;
    const double least_radius = table_get_least_radius(&world->table);
    for (uint32_t i = 0; i < world->ball_count; i++) {
        if (!check_ball(scene, i, least_radius, error)) {
            return input_blame_ball(error, i);
        }
    }
    for (uint32_t i = 0; i < world->pair_count; i++) {
        if (!check_pair(world, i, error)) {
            /* Translators: the place of an error. A sentence with its cause follows. */
            g_prefix_error(error, _("Restitution of balls %u and %u: "), world->pairs[i].a + 1,
                           world->pairs[i].b + 1);
            return false;
        }
    }
    return true;
}

bool cushion_blame(GError **error, uint32_t index)
{
    /* Translators: the place of an error. A sentence with its cause follows. */
    g_prefix_error(error, _("Cushion %u: "), index + 1);
    return false;
}

static bool check_cushion(const Scene *scene, const Cushion *cushion, GError **error)
{
    const Vec2 from = cushion->from;
    const Vec2 to = cushion->to;
    const double line = scene->world.balls[0].position.y;
    return limit_check(LIMIT_COORDINATE, from.x, error) &&
           limit_check(LIMIT_COORDINATE, from.y, error) &&
           limit_check(LIMIT_COORDINATE, to.x, error) &&
           limit_check(LIMIT_COORDINATE, to.y, error) &&
           limit_check(LIMIT_CUSHION_LENGTH, vec2_distance(from, to), error) &&
           limit_check(LIMIT_RESTITUTION, cushion->restitution, error) &&
           (!scene->one_dimensional || (from.x == to.x && (from.y - line) * (to.y - line) <= 0) ||
            input_refuse(error, _("In one dimension, a cushion must stand across the balls’ line, "
                                  "at right angles to it.")));
}

static bool check_cushions(const Scene *scene, GError **error)
{
    const Table *table = &scene->world.table;
    if (!limit_check(LIMIT_CUSHION_COUNT, table->cushion_count, error)) {
        return false;
    }
    for (uint32_t i = 0; i < table->cushion_count; i++) {
        if (!check_cushion(scene, &table->cushions[i], error)) {
            return cushion_blame(error, i);
        }
    }
    return true;
}

static bool check_display(const DisplayOptions *display, GError **error)
{
    return (limit_check(LIMIT_DIGITS, display->digits, error) &&
            limit_check(LIMIT_CLOCK_SPEED, display->speed, error) &&
            (display->contact_time == 0 ||
             limit_check(LIMIT_CONTACT_TIME, display->contact_time, error)) &&
            limit_check(LIMIT_FPS, display->engine.fps, error)) ||
           input_blame_key(error, "view");
}

static bool check_lesson(const Lesson *lesson, GError **error)
{
    return text_check_length(lesson->aim, "aim", MAX_TEXT_LENGTH, error) &&
           text_check_length(lesson->question, "question", MAX_TEXT_LENGTH, error) &&
           text_check_length(lesson->point, "point", MAX_TEXT_LENGTH, error) &&
           text_check_length(lesson->id, "id", MAX_NAME_LENGTH, error) &&
           (lesson->ends_after == 0 ||
            limit_check(LIMIT_LAST_COLLISION, lesson->ends_after, error) ||
            input_blame_key(error, "ends_after")) &&
           (limit_check(LIMIT_TIME, lesson->ends_at, error) || input_blame_key(error, "ends_at"));
}

bool scene_validate_values(const Scene *scene, GError **error)
{
    const World *world = &scene->world;
    return limit_check(LIMIT_TABLE_SIDE, world->table.width, error) &&
           limit_check(LIMIT_TABLE_SIDE, world->table.height, error) &&
           limit_check(LIMIT_RESTITUTION, world->restitution, error) &&
           (limit_check(LIMIT_RESTITUTION, world->wall_restitution, error) ||
            input_blame_key(error, "wall_restitution")) &&
           limit_check(LIMIT_BALL_COUNT, world->ball_count, error) && check_balls(scene, error) &&
           check_cushions(scene, error) && bonds_check(world, error) &&
           text_check_length(scene->title, "title", MAX_NAME_LENGTH, error) &&
           text_check_length(scene->notes, "notes", MAX_TEXT_LENGTH, error) &&
           check_display(&scene->display, error) && check_lesson(&scene->lesson, error);
}

static void refuse_crossing(uint32_t index, Wall wall, double depth, bool is_edit, GError **error)
{
    if (wall >= WALL_CUSHION) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_PLACEMENT,
                    is_edit ? _("Ball %u would cross cushion %u by %.4g m.")
                            : _("Ball %u crosses cushion %u by %.4g m."),
                    index + 1, wall - WALL_CUSHION + 1, depth);
    } else if (is_edit) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_PLACEMENT,
                    wall == WALL_LEFT     ? _("Ball %u would cross the left wall by %.4g m.")
                    : wall == WALL_RIGHT  ? _("Ball %u would cross the right wall by %.4g m.")
                    : wall == WALL_BOTTOM ? _("Ball %u would cross the bottom wall by %.4g m.")
                                          : _("Ball %u would cross the top wall by %.4g m."),
                    index + 1, depth);
    } else {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_PLACEMENT,
                    wall == WALL_LEFT     ? _("Ball %u crosses the left wall by %.4g m.")
                    : wall == WALL_RIGHT  ? _("Ball %u crosses the right wall by %.4g m.")
                    : wall == WALL_BOTTOM ? _("Ball %u crosses the bottom wall by %.4g m.")
                                          : _("Ball %u crosses the top wall by %.4g m."),
                    index + 1, depth);
    }
}

static bool check_walls(const World *world, bool is_edit, GError **error)
{
    for (uint32_t i = 0; i < world->ball_count; i++) {
        double depth = 0;
        const Wall wall = table_find_crossed_wall(&world->table, &world->balls[i], &depth);
        if (wall != WALL_NONE) {
            refuse_crossing(i, wall, depth, is_edit, error);
            return false;
        }
    }
    return true;
}

static bool check_overlaps(const World *world, bool is_edit, GError **error)
{
    g_autoptr(OverlapIndex) overlaps = overlap_index_new(world->balls, world->ball_count);
    for (uint32_t rank = 0; rank < world->ball_count; rank++) {
        const uint32_t a = overlap_index_get_order(overlaps)[rank];
        const uint32_t b = overlap_index_find(overlaps, &world->balls[a]);
        if (b != NO_BALL) {
            const double depth = world->balls[a].radius + world->balls[b].radius -
                                 vec2_distance(world->balls[a].position, world->balls[b].position);
            g_set_error(error, INPUT_ERROR, INPUT_ERROR_PLACEMENT,
                        is_edit ? _("Ball %u and ball %u would overlap by %.4g m.")
                                : _("Ball %u and ball %u overlap by %.4g m."),
                        MIN(a, b) + 1, MAX(a, b) + 1, depth);
            return false;
        }
        overlap_index_add(overlaps, a);
    }
    return true;
}

static bool validate(const Scene *scene, bool is_edit, GError **error)
{
    return scene_validate_values(scene, error) && check_walls(&scene->world, is_edit, error) &&
           check_overlaps(&scene->world, is_edit, error);
}

bool scene_validate(const Scene *scene, GError **error)
{
    return validate(scene, false, error);
}

bool scene_validate_edit(const Scene *draft, GError **error)
{
    return validate(draft, true, error);
}
