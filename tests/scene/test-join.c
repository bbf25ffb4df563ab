/* Scenes whose balls stick, start joined or explode: their files and their edits. */
#include "scene/edit/arrange.h"
#include "scene/edit/drag.h"
#include "scene/edit/edit.h"
#include "scene/edit/join.h"
#include "scene/edit/setting.h"
#include "scene/engine-choice.h"
#include "scene/file/file.h"

#define FIXTURE SOURCE_DIR "/tests/scene/fixtures/format-2.carom"

#define assert_at(scene, ball, want_x, want_y)                                                     \
    g_assert_cmpfloat(vec2_distance((scene)->world.balls[ball].position, vec2(want_x, want_y)), <, \
                      1e-12)

static char *dup_fixture(void)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(FIXTURE, &text, NULL, NULL));
    return text;
}

/* The fixture with one change. Both texts have apostrophes for quotes. */
static Scene *parse_changed(const char *old, const char *new, GError **error)
{
    g_autofree char *fixture = dup_fixture();
    g_autoptr(GString) text = g_string_new(g_strdelimit(fixture, "\"", '\''));
    g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
    return scene_parse(g_strdelimit(text->str, "'", '"'), text->len, error);
}

static Scene *load_fixture(void)
{
    return parse_changed("{", "{", NULL);
}

static void test_fixture(void)
{
    g_autoptr(Scene) scene = load_fixture();
    const World *world = &scene->world;
    g_assert_cmpint(world_law(world, 2, 3), ==, LAW_STICK);
    g_assert_cmpint(world_law(world, 3, 0), ==, LAW_BOUNCE);
    g_assert_cmpfloat(world_restitution(world, 3, 0), ==, 0.6);
    g_assert_cmpmem(world->bonds, sizeof(Bond), (&(Bond){1, 2}), sizeof(Bond));
    g_assert_cmpmem(world->explosions, sizeof(Explosion), (&(Explosion){0, 1, 0.5, 300}),
                    sizeof(Explosion));
    g_autoptr(Scene) copy = scene_copy(scene);
    g_autofree char *written = scene_to_text(copy);
    g_autofree char *text = dup_fixture();
    g_assert_cmpstr(strchr(written, ','), ==, strchr(text, ',')); /* all but the format */
}

static void test_refusals(void)
{
    const char *const cases[][3] = {
        {"[2, 2]", "[1.75, 2]", "balls 1 and 2: They must touch at the start, but the gap is 0.25"},
        {"[1, 0]", "[1, 0.1]", "Explosion of balls 1 and 2: They must have the same velocity"},
        {"[3.6, 2.8]", "[3.6, 3]", "Joined balls 2 and 3: They must touch"},
        {"[1, 2], 'time'", "[3, 2], 'time'", "joined already"},
        {"[1, 2], 'time'", "[2, 2], 'time'", "two different balls"},
        {"[1, 2], 'time'", "[1, 5], 'time'", "Entry 1 of “explosions”: There is no ball 5"},
        {"'time': 0.5", "'time': -1", "The time must not be negative"},
        {", 'energy': 300", "", "“energy” is missing"},
        {"300", "0", "The energy must be above zero"},
        {"300", "1e300", "faster than 3e8 m/s"},
        {"4], 'stick': true", "4], 'stick': true, 'restitution': 0", "has no restitution"},
        {"4], 'stick': true", "4]", "“restitution” is missing"},
        {"'stick': true", "'stick': 'yes'", "“stick”: This must be true or false"},
        {"'stick'", "'view': {'engine': 'overlap'}, 'stick'", "need the exact engine"},
        {"'stick'", "'view': {'compare': 'engine'}, 'stick'", "need the exact engine"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse_changed(cases[i][0], cases[i][1], &error));
        g_test_message("%s", error->message);
        g_assert_nonnull(strstr(error->message, cases[i][2]));
    }
}

static void test_format_3_is_written_as_it_was_read(void)
{
    g_autofree char *text = NULL;
    g_assert_true(
        g_file_get_contents(SOURCE_DIR "/tests/scene/fixtures/format-3.carom", &text, NULL, NULL));
    g_autoptr(Scene) scene = scene_parse(text, strlen(text), NULL);
    g_autofree char *written = scene_to_text(scene);
    g_assert_cmpstr(written, ==, text);
}

/* The window changes the engine when the scene is played, and the edit itself is never lost. */
static void test_edits_do_not_mind_the_engine(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    scene->display.engine.kind = ENGINE_OVERLAP;
    scene->display.contrast = CONTRAST_ENGINE;
    g_autoptr(Scene) joined = scene_new_with_explosion(scene, 0, 1, NULL);
    g_assert_false(scene_check_display(joined, &joined->display, NULL));
    const DisplayOptions fitted = scene_fit_display(joined, joined->display);
    g_assert_true(scene_check_display(joined, &fitted, NULL));
}

static void test_explosion_finds_room(void)
{
    g_autoptr(Scene) scene = scene_new_draft(3);
    scene->world.balls[0] = (Ball){1, 0.5, {2, 2}, {0, 1}};
    scene->world.balls[1] = (Ball){1, 0.5, {3, 2}, {0, 0}};
    scene->world.balls[2] = (Ball){1, 0.5, {5, 2}, {-3, 0}};
    g_autoptr(Scene) round = scene_new_with_explosion(scene, 0, 2, NULL);
    assert_at(round, 2, 2.5, 2 + sqrt(0.75));
    g_assert_cmpfloat(round->world.balls[2].velocity.y, ==, 1);
    g_assert_cmpfloat(setting_get(round, SETTING_EXPLOSION_ANGLE, 0), ==, 60);

    g_autoptr(Scene) chain = scene_new_with_explosion(round, 1, 0, NULL);
    g_assert_cmpfloat(chain->world.balls[2].velocity.y, ==, 0);
    g_autoptr(GError) error = NULL;
    g_assert_null(scene_new_with_explosion(chain, 1, 2, &error));
    g_assert_nonnull(strstr(error->message, "joined already"));

    g_autoptr(Scene) line = scene_new_one_dimensional(scene, NULL);
    g_autoptr(Scene) behind = scene_new_with_explosion(line, 0, 2, NULL);
    assert_at(behind, 2, 1, 2);
}

static void test_a_body_is_edited_whole(void)
{
    g_autoptr(Scene) scene = load_fixture();
    g_autoptr(Scene) moved = scene_new_with_setting(scene, SETTING_Y, 0, 1, NULL);
    assert_at(moved, 2, 3.6, 1.8);
    g_autoptr(Scene) grown = scene_new_with_setting(scene, SETTING_RADIUS, 1, 1, NULL);
    assert_at(grown, 0, 1.5, 2);
    assert_at(grown, 2, 3.9, 3.2);
    g_autoptr(Scene) faster = scene_new_with_setting(scene, SETTING_SPEED, 2, 4, NULL);
    g_assert_cmpfloat(faster->world.balls[0].velocity.x, ==, 4);
    g_autoptr(Scene) turned = scene_new_with_setting(scene, SETTING_EXPLOSION_ANGLE, 0, 30, NULL);
    assert_at(turned, 1, 2 + sqrt(0.75), 2.5);
    assert_at(turned, 2, 2.6 + sqrt(0.75), 3.3);
    g_autoptr(Scene) bouncing = scene_new_with_setting(scene, SETTING_RESTITUTION, 0, 1, NULL);
    g_assert_false(bouncing->world.stick);
}

static void test_drags_stay_legal(void)
{
    g_autoptr(Scene) scene = load_fixture();
    g_assert_cmpfloat(drag_position(scene, 1, vec2(-5, 2), 0.1).x, ==, 1.5);
    g_assert_cmpfloat(drag_position(scene, 0, vec2(7, 2), 0.1).x, ==, 5.8);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 300; i++) {
        const uint32_t index = (uint32_t)g_rand_int_range(random, 0, 4);
        const double step = g_rand_boolean(random) ? 0.05 : 0;
        const double x = g_rand_double_range(random, -1, 11);
        Ball ball = scene->world.balls[index];
        if (i % 4 == 0) {
            ball.radius = drag_radius(scene, index, 0.2 + x / 10, step);
        } else {
            ball.position = drag_position(scene, index, vec2(x, 4 * g_rand_double(random)), step);
        }
        g_autoptr(Scene) old = scene;
        scene = scene_new_with_changed_ball(old, index, ball, NULL);
        g_assert_nonnull(scene);
    }
}

static void test_other_edits(void)
{
    g_autoptr(Scene) scene = load_fixture();
    g_autoptr(Scene) fewer = scene_new_without_ball(scene, 0, NULL);
    g_assert_cmpuint(fewer->world.explosion_count, ==, 0);
    g_assert_cmpmem(fewer->world.bonds, sizeof(Bond), (&(Bond){0, 1}), sizeof(Bond));
    g_assert_true(fewer->world.pairs[0].stick);

    g_autoptr(Scene) row = scene_new_arranged(scene, ARRANGE_ROW, 5, 1, NULL);
    g_assert_true(row->world.stick && row->world.bond_count + row->world.explosion_count == 0);

    g_autoptr(Scene) line = scene_new_one_dimensional(scene, NULL);
    assert_at(line, 2, 4, 2);

    g_autoptr(Scene) bouncing = scene_new_contrast(scene, CONTRAST_STICK);
    g_assert_cmpfloat(world_restitution(&bouncing->world, 1, 3), ==, 0.8);
    g_assert_cmpfloat(world_restitution(&bouncing->world, 0, 3), ==, 0.6);
    g_autoptr(Scene) sticking = scene_new_contrast(bouncing, CONTRAST_STICK);
    g_assert_cmpint(world_law(&sticking->world, 0, 3), ==, LAW_STICK);
    g_autoptr(Scene) elastic = scene_new_contrast(scene, CONTRAST_RESTITUTION);
    g_assert_true(world_is_elastic(&elastic->world));
}

static Snapshot snapshot_at(Timeline *timeline, double time)
{
    timeline_extend(timeline, time, UINT64_MAX);
    return timeline_snapshot(timeline, timeline_moment_at(timeline, time));
}

/* Before the explosion, after it, and after a sticking. */
static void test_a_later_start_goes_on_alike(void)
{
    g_autoptr(Scene) scene = load_fixture();
    g_autoptr(Timeline) whole = timeline_new(&scene->world, scene->display.engine);
    const double times[] = {0.25, 1, 3};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        const Snapshot start = snapshot_at(whole, times[i]);
        g_autoptr(Scene) later = scene_new_from_snapshot(scene, &start, NULL);
        g_assert_cmpuint(later->world.explosion_count, ==, i == 0);
        g_autoptr(Timeline) rest = timeline_new(&later->world, later->display.engine);
        const Snapshot want = snapshot_at(whole, 6);
        const Snapshot got = snapshot_at(rest, 6 - times[i]);
        g_assert_cmpuint(got.bond_count, ==, want.bond_count);
        for (uint32_t j = 0; j < got.ball_count; j++) {
            g_assert_cmpfloat(vec2_distance(got.balls[j].position, want.balls[j].position), <,
                              1e-9);
        }
    }
}

static void test_from_collision(void)
{
    for (Law law = LAW_STICK; law <= LAW_EXPLODE; law++) {
        Contact contact = {.b = 1, .normal = {0.6, 0.8}, .law = law, .energy = 300};
        Participant balls[] = {{0, 60, .before = {law == LAW_STICK, 0}}, {1, .mass = 40}};
        const Collision given = {
            .contacts = &contact, .contact_count = 1, .balls = balls, .ball_count = 2};
        g_autoptr(Scene) scene = scene_new_from_collision(&given, NULL);
        g_autoptr(Engine) engine = engine_new(&scene->world, scene->display.engine);
        g_assert_cmpint(engine_find_ball_collision(engine), ==, ENGINE_COLLIDED);
        const Collision *found = engine_get_collision(engine);
        g_assert_cmpint(found->contacts->law, ==, law);
        g_assert_cmpfloat(found->time, >, 0);
        g_assert_cmpfloat_with_epsilon(found->contacts->impulse, law == LAW_STICK ? 24 : 120,
                                       1e-12);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/join/fixture", test_fixture);
    g_test_add_func("/join/refusals", test_refusals);
    g_test_add_func("/join/format-3", test_format_3_is_written_as_it_was_read);
    g_test_add_func("/join/edits-do-not-mind-the-engine", test_edits_do_not_mind_the_engine);
    g_test_add_func("/join/explosion-finds-room", test_explosion_finds_room);
    g_test_add_func("/join/a-body-is-edited-whole", test_a_body_is_edited_whole);
    g_test_add_func("/join/drags-stay-legal", test_drags_stay_legal);
    g_test_add_func("/join/other-edits", test_other_edits);
    g_test_add_func("/join/a-later-start-goes-on-alike", test_a_later_start_goes_on_alike);
    g_test_add_func("/join/from-collision", test_from_collision);
    return g_test_run();
}
