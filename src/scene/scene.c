#include "scene/scene.h"

#include "base/printable.h"
#include "formula/digits/amount.h"
#include "formula/typed/number.h"
#include "scene/validate.h"

#include <glib/gi18n.h>

const char *const LOOK_NAMES[] = {"ball", "cart", "block", NULL};

enum { MOST_WITH_FRACTIONS = 20 }; /* balls or pairs: nobody types more */

Scene *scene_new_draft(uint32_t ball_count)
{
    Scene *scene = g_atomic_rc_box_new0(Scene);
    scene->world = (World){
        .table = {.width = 6, .height = 4, .walls = true},
        .restitution = 1,
        .wall_restitution = 1,
        .balls = g_new0(Ball, ball_count),
        .ball_count = ball_count,
    };
    scene->labels = g_new0(BallLabel, ball_count);
    scene->display = DEFAULT_DISPLAY;
    return scene;
}

Scene *scene_new_opening(void)
{
    Scene *scene = scene_new_draft(2);
    scene->title = g_strdup(_("Heavy meets light"));
    scene->world.balls[0] = (Ball){3, 0.3, {1, 1.8}, {2.5, 0}};
    scene->world.balls[1] = (Ball){1, 0.2, {3.2, 2.7}, {-0.5, -1}};
    return scene;
}

Scene *scene_new_plain(void)
{
    Scene *scene = scene_new_draft(2);
    scene->world.balls[0] = (Ball){1, 0.25, {1.5, 2}, {2, 0}};
    scene->world.balls[1] = (Ball){1, 0.25, {4, 2}, {0, 0}};
    return scene;
}

static void contrast_masses(World *world)
{
    const double common = world->balls[MIN(1, world->ball_count - 1)].mass;
    bool were_equal = true;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        were_equal = were_equal && world->balls[i].mass == common;
        world->balls[i].mass = common;
    }
    if (were_equal) {
        world->balls[0].mass = 3 * common <= MAX_MASS ? number_tidy(3 * common) : common / 3;
    }
}

static void contrast_restitution(World *world)
{
    const bool lone = world->ball_count == 1;
    bool elastic =
        (lone ? world->wall_restitution : world->restitution) == 1 && (lone || !world->stick);
    for (uint32_t i = 0; i < world->pair_count; i++) {
        elastic = elastic && world->pairs[i].restitution == 1;
    }
    const uint32_t cushions = lone ? world->table.cushion_count : 0;
    for (uint32_t i = 0; i < cushions; i++) {
        elastic = elastic && world->table.cushions[i].restitution == 1;
    }
    for (uint32_t i = 0; i < cushions; i++) {
        world->table.cushions[i].restitution = elastic ? 0.5 : 1;
    }
    g_clear_pointer(&world->pairs, g_free);
    world->pair_count = 0;
    world->stick = false;
    *(lone ? &world->wall_restitution : &world->restitution) = elastic ? 0.5 : 1;
}

/* Balls that stick bounce instead. If none do, they all stick. */
static void contrast_sticking(World *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->pair_count; i++) {
        if (!world->pairs[i].stick) {
            world->pairs[kept++] = world->pairs[i];
        }
    }
    world->stick = !world->stick && kept == world->pair_count;
    world->pair_count = world->stick ? 0 : kept;
}

Scene *scene_new_contrast(const Scene *scene, Contrast contrast)
{
    Scene *other = scene_copy(scene);
    switch (contrast) {
    case CONTRAST_NONE:
        break;
    case CONTRAST_MASSES:
        contrast_masses(&other->world);
        break;
    case CONTRAST_RESTITUTION:
        contrast_restitution(&other->world);
        break;
    case CONTRAST_STICK:
        contrast_sticking(&other->world);
        break;
    case CONTRAST_ENGINE:
        other->display.engine.kind =
            scene->display.engine.kind == ENGINE_EXACT ? ENGINE_OVERLAP : ENGINE_EXACT;
        break;
    }
    return other;
}

void lesson_clear(Lesson *lesson)
{
    g_free(lesson->aim);
    g_free(lesson->question);
    g_free(lesson->point);
    g_free(lesson->id);
    g_clear_pointer(&lesson->lead_in, g_ptr_array_unref);
    *lesson = (Lesson){0};
}

/* Each bond of the snapshot is one of an explosion that is still to come, or else holds for good.
 */
static void take_bonds(World *world, const Snapshot *snapshot)
{
    bool *waiting = g_new0(bool, world->explosion_count);
    world->bonds = g_renew(Bond, world->bonds, snapshot->bond_count);
    world->bond_count = 0;
    for (uint32_t i = 0; i < snapshot->bond_count; i++) {
        const Bond bond = snapshot->bonds[i];
        bool explodes = false;
        for (uint32_t j = 0; j < world->explosion_count; j++) {
            const Explosion *explosion = &world->explosions[j];
            if (explosion->a == bond.a && explosion->b == bond.b &&
                explosion->time >= snapshot->time) {
                explodes = waiting[j] = true;
            }
        }
        if (!explodes) {
            world->bonds[world->bond_count++] = bond;
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        if (waiting[i]) {
            world->explosions[kept] = world->explosions[i];
            world->explosions[kept++].time =
                number_tidy(world->explosions[i].time - snapshot->time);
        }
    }
    world->explosion_count = kept;
    g_free(waiting);
}

void scene_start_from(Scene *draft, const Snapshot *snapshot)
{
    for (uint32_t i = 0; i < draft->world.ball_count; i++) {
        draft->world.balls[i] = snapshot->balls[i];
    }
    take_bonds(&draft->world, snapshot);
}

Scene *scene_new_from_snapshot(const Scene *scene, const Snapshot *snapshot, GError **error)
{
    Scene *draft = scene_copy(scene);
    scene_start_from(draft, snapshot);
    /* These spoke of the old start. */
    g_clear_pointer(&draft->title, g_free);
    lesson_clear(&draft->lesson);
    return scene_finish(draft, error);
}

Scene *scene_copy(const Scene *scene)
{
    Scene *copy = g_atomic_rc_box_new(Scene);
    *copy = *scene;
    copy->world = world_copy(&scene->world);
    copy->labels = g_new(BallLabel, scene->world.ball_count);
    for (uint32_t i = 0; i < scene->world.ball_count; i++) {
        const BallLabel *label = &scene->labels[i];
        copy->labels[i] = (BallLabel){g_strdup(label->name), g_strdup(label->colour), label->look};
    }
    copy->title = g_strdup(scene->title);
    copy->notes = g_strdup(scene->notes);
    copy->lesson.aim = g_strdup(scene->lesson.aim);
    copy->lesson.question = g_strdup(scene->lesson.question);
    copy->lesson.point = g_strdup(scene->lesson.point);
    copy->lesson.id = g_strdup(scene->lesson.id);
    if (copy->lesson.lead_in != NULL) {
        g_ptr_array_ref(copy->lesson.lead_in);
    }
    return copy;
}

Scene *scene_ref(Scene *scene)
{
    return g_atomic_rc_box_acquire(scene);
}

static void scene_clear(void *data)
{
    Scene *scene = data;
    for (uint32_t i = 0; i < scene->world.ball_count; i++) {
        g_free(scene->labels[i].name);
        g_free(scene->labels[i].colour);
    }
    g_free(scene->labels);
    world_clear(&scene->world);
    g_free(scene->title);
    g_free(scene->notes);
    lesson_clear(&scene->lesson);
}

void scene_unref(Scene *scene)
{
    g_atomic_rc_box_release_full(scene, scene_clear);
}

Scene *scene_finish(Scene *draft, GError **error)
{
    if (!scene_validate_edit(draft, error)) {
        g_clear_pointer(&draft, scene_unref);
    }
    return draft;
}

guint scene_count_parts(const Scene *scene)
{
    return 1 + (scene->lesson.lead_in != NULL ? scene->lesson.lead_in->len : 0);
}

Scene *scene_get_part(Scene *scene, guint part)
{
    return part + 1 < scene_count_parts(scene) ? g_ptr_array_index(scene->lesson.lead_in, part)
                                               : scene;
}

bool scene_is_pair_on_a_line(const Scene *scene)
{
    const Ball *balls = scene->world.balls;
    return scene->world.ball_count == 2 && balls[0].position.y == balls[1].position.y &&
           balls[0].velocity.y == 0 && balls[1].velocity.y == 0;
}

static bool is_fraction(double value)
{
    return amount_has_fraction(amount_with_fractions(amount_scalar(value, 0)));
}

static bool has_fraction(const World *world)
{
    bool has = is_fraction(world->restitution) || is_fraction(world->wall_restitution);
    for (uint32_t i = 0; i < MIN(world->pair_count, MOST_WITH_FRACTIONS); i++) {
        has = has || is_fraction(world->pairs[i].restitution);
    }
    for (uint32_t i = 0; i < MIN(world->ball_count, MOST_WITH_FRACTIONS); i++) {
        const Ball *ball = &world->balls[i];
        has = has || is_fraction(ball->mass) || is_fraction(ball->velocity.x) ||
              is_fraction(ball->velocity.y);
    }
    return has;
}

Style scene_get_style(const Scene *scene, const DisplayOptions *display)
{
    Style style = display_get_style(display);
    style.unmet = scene->brief.unmet;
    style.fractions = has_fraction(&scene->world);
    return style;
}

bool scene_is_lesson(const Scene *scene)
{
    const Lesson *lesson = &scene->lesson;
    return lesson->aim != NULL || lesson->question != NULL || lesson->point != NULL;
}

char *scene_dup_ball_name(const Scene *scene, uint32_t index)
{
    const char *name = scene->labels[index].name;
    return name != NULL ? printable_dup_line(name) : g_strdup_printf(_("Ball %u"), index + 1);
}

const char **scene_dup_names(const Scene *scene)
{
    if (scene == NULL) {
        return NULL;
    }
    const char **names = g_new(const char *, scene->world.ball_count);
    for (uint32_t i = 0; i < scene->world.ball_count; i++) {
        names[i] = scene->labels[i].name;
    }
    return names;
}

BallNames *scene_new_ball_names(const Scene *scene)
{
    g_autofree const char **typed = scene_dup_names(scene);
    return typed != NULL ? ball_names_new(typed, scene->world.ball_count) : NULL;
}
