#include "player/apply-what-if.h"
#include "player/player.h"
#include "scene/file/file.h"
#include "scene/file/lessons.h"

#define FRAME (1.0 / 60)

static CaromPlayer *player_new(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Scene) scene =
        text != NULL ? scene_parse(text, strlen(text), &error) : scene_new_opening();
    g_assert_no_error(error);
    return carom_player_new(scene, scene->display);
}

static CaromPlayer *lesson_player_new(const char *id)
{
    g_autoptr(Scene) scene = lessons_load(id, NULL);
    CaromPlayer *player = carom_player_new(scene, scene->display);
    if (scene->display.contrast != CONTRAST_NONE) {
        g_autoptr(Scene) other = scene_new_contrast(scene, scene->display.contrast);
        carom_player_compare(player, other, other->display.engine);
    }
    return player;
}

static const char THREE_BALLS[] =
    "{\"table\": {\"width\": 6, \"height\": 4}, \"balls\": ["
    "{\"mass\": 3, \"radius\": 0.5, \"position\": [1, 1.8], \"velocity\": [2.5, 0]},"
    "{\"mass\": 1, \"radius\": 0.4, \"position\": [3.2, 2.7], \"velocity\": [-0.5, -1]},"
    "{\"mass\": 2, \"radius\": 0.6, \"position\": [5, 1], \"velocity\": [-0.3, 0.7]}]}";

static void settle(CaromPlayer *player)
{
    while (carom_player_is_busy(player)) {
        carom_player_tick(player, FRAME);
    }
}

static void test_stops_at_contact_and_rests(void)
{
    g_autoptr(CaromPlayer) player = player_new(NULL);
    const PlayerState *at = carom_player_get_state(player);
    carom_player_play(player);
    settle(player);
    g_assert_true(state_is_stopped(at));
    g_assert_cmpfloat_with_epsilon(carom_player_get_time(player), 0.6, 1e-12);

    const Picture picture = state_get_picture(carom_player_get_state(player), 0);
    g_assert_cmpint(picture.step, ==, STEP_CONTACT);
    g_assert_cmpfloat(picture.snapshot.balls[0].velocity.x, ==, 2.5);
    g_assert_cmpfloat_with_epsilon(picture.working->collision->balls[0].after.x, 1.3, 1e-12);
}

static void test_one_key_walks_on_and_another_back(void)
{
    g_autoptr(CaromPlayer) player = player_new(THREE_BALLS);
    const PlayerState *at = carom_player_get_state(player);
    enum { COLLISIONS = 4 };
    for (int press = 0; press < COLLISIONS * STEP_COUNT; press++) {
        carom_player_next(player);
        settle(player);
        g_assert_cmpuint(at->runs[0]->entry->number, ==, 1 + press / STEP_COUNT);
        g_assert_cmpint(at->step, ==, press % STEP_COUNT);
    }
    for (int press = COLLISIONS * STEP_COUNT - 2; press >= 0; press--) {
        carom_player_previous(player);
        g_assert_cmpuint(at->runs[0]->entry->number, ==, 1 + press / STEP_COUNT);
        g_assert_cmpint(at->step, ==, press % STEP_COUNT);
    }
    carom_player_previous(player);
    g_assert_false(state_is_stopped(at));
    g_assert_cmpfloat(carom_player_get_time(player), ==, 0);
}

static void use_at_random(CaromPlayer *player, GRand *dice)
{
    static void (*const MOVES[])(CaromPlayer *) = {
        carom_player_play,
        carom_player_pause,
        carom_player_next,
        carom_player_next,
        carom_player_previous,
        carom_player_next_collision,
        carom_player_open_proof,
        carom_player_open_what_if,
        carom_player_previous_collision,
        carom_player_close_side_page,
    };
    const PlayerState *at = carom_player_get_state(player);
    DisplayOptions display = at->display;
    switch (g_rand_int_range(dice, 0, 12)) {
    case 0:
        carom_player_seek(player, g_rand_double_range(dice, 0, 20));
        break;
    case 1:
        carom_player_nudge(player, g_rand_boolean(dice));
        break;
    case 2:
        display.method = g_rand_int_range(dice, 0, 3);
        display.pause_at = g_rand_int_range(dice, 0, 3);
        display.predict = g_rand_boolean(dice);
        display.show ^= SHOW_CENTRE_FRAME;
        carom_player_set_display(player, display);
        break;
    case 3: {
        g_autoptr(Scene) other =
            g_rand_boolean(dice) ? scene_new_contrast(at->runs[0]->scene, CONTRAST_MASSES) : NULL;
        carom_player_compare(player, other, display.engine);
        break;
    }
    default:
        MOVES[g_rand_int_range(dice, 0, G_N_ELEMENTS(MOVES))](player);
    }
    for (int frames = g_rand_int_range(dice, 0, 6); frames > 0; frames--) {
        carom_player_tick(player, g_rand_double_range(dice, 0.001, 0.2));
    }
    for (size_t side = 0; side < at->run_count; side++) {
        const Picture picture = state_get_picture(carom_player_get_state(player), side);
        g_assert_true(picture.working != NULL || picture.snapshot.ball_count == 3);
    }
}

static void test_no_use_of_the_controls_alters_the_run(void)
{
    g_autoptr(CaromPlayer) plain = player_new(THREE_BALLS);
    carom_player_seek(plain, 15);
    const Snapshot expected = state_get_picture(carom_player_get_state(plain), 0).snapshot;
    for (guint32 seed = 0; seed < 8; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        g_autoptr(CaromPlayer) player = player_new(THREE_BALLS);
        for (int move = 0; move < 150; move++) {
            use_at_random(player, dice);
        }
        carom_player_seek(player, 15);
        const Snapshot found = state_get_picture(carom_player_get_state(player), 0).snapshot;
        g_assert_cmpmem(found.balls, 3 * sizeof(Ball), expected.balls, 3 * sizeof(Ball));
    }
}

static void test_collisions_at_the_start_are_not_skipped(void)
{
    g_autoptr(CaromPlayer) player =
        player_new("{\"table\": {\"width\": 9, \"height\": 4}, \"balls\": ["
                   "{\"mass\": 1, \"radius\": 0.5, \"position\": [1, 2], \"velocity\": [1, 0]},"
                   "{\"mass\": 1, \"radius\": 0.5, \"position\": [2, 2]},"
                   "{\"mass\": 1, \"radius\": 0.5, \"position\": [3, 2]}]}");
    const PlayerState *at = carom_player_get_state(player);
    for (uint64_t number = 1; number <= 2; number++) {
        carom_player_play(player);
        settle(player);
        g_assert_cmpuint(at->runs[0]->entry->number, ==, number);
        g_assert_cmpfloat(carom_player_get_time(player), ==, 0);
    }
}

static void count_message(int *count)
{
    (*count)++;
}

static void test_a_vain_search_says_so_and_stays(void)
{
    g_autoptr(CaromPlayer) player =
        player_new("{\"table\": {\"width\": 9, \"height\": 4, \"walls\": false}, \"balls\": ["
                   "{\"mass\": 1, \"radius\": 0.5, \"position\": [1, 2], \"velocity\": [1, 0]},"
                   "{\"mass\": 1, \"radius\": 0.5, \"position\": [4, 2]}]}");
    int messages = 0;
    g_signal_connect_swapped(player, "told", G_CALLBACK(count_message), &messages);
    carom_player_next_collision(player);
    carom_player_next_collision(player);
    g_assert_cmpint(messages, ==, 1);
    g_assert_true(state_is_stopped(carom_player_get_state(player)));
    g_assert_cmpfloat(carom_player_get_time(player), ==, 2);
}

static void test_a_jam_stops_the_clock(void)
{
    g_autoptr(CaromPlayer) player = player_new(
        "{\"table\": {\"width\": 1, \"height\": 4}, \"balls\": ["
        "{\"mass\": 1, \"radius\": 0.5, \"position\": [0.5, 2], \"velocity\": [1, 0]}]}");
    carom_player_play(player);
    settle(player);
    g_assert_nonnull(state_get_picture(carom_player_get_state(player), 0).jam);
}

static void test_never_pausing_shows_the_latest(void)
{
    g_autoptr(CaromPlayer) player = player_new(NULL);
    const PlayerState *at = carom_player_get_state(player);
    DisplayOptions display = at->display;
    display.pause_at = PAUSE_NEVER;
    carom_player_set_display(player, display);
    carom_player_play(player);
    for (int frame = 0; frame < 60; frame++) {
        carom_player_tick(player, FRAME);
    }
    g_assert_true(at->mode == MODE_PLAYING);
    g_assert_cmpuint(at->runs[0]->entry->number, ==, 1);
    g_assert_null(state_get_picture(carom_player_get_state(player), 0).working);
}

static void test_compare_aligns_by_number_and_resumes_from_the_earlier(void)
{
    g_autoptr(CaromPlayer) player = player_new(THREE_BALLS);
    const PlayerState *at = carom_player_get_state(player);
    g_autoptr(Scene) other = scene_new_contrast(at->runs[0]->scene, CONTRAST_MASSES);
    carom_player_compare(player, other, at->display.engine);
    bool differed = false;
    for (uint64_t number = 1; number <= 6; number++) {
        const double earlier = carom_player_get_time(player);
        carom_player_play(player);
        g_assert_cmpfloat(at->runs[0]->moment.time, ==, earlier);
        g_assert_cmpfloat(at->runs[1]->moment.time, ==, earlier);
        settle(player);
        g_assert_cmpuint(at->runs[0]->entry->number, ==, number);
        g_assert_cmpuint(at->runs[1]->entry->number, ==, number);
        differed |= at->runs[0]->moment.time != at->runs[1]->moment.time;
    }
    g_assert_true(differed);
    carom_player_previous_collision(player);
    g_assert_cmpuint(at->runs[1]->entry->number, ==, 5);
}

static void test_compare_pairs_the_bounces_of_a_lone_ball(void)
{
    g_autoptr(CaromPlayer) player = lesson_player_new("wall");
    const PlayerState *at = carom_player_get_state(player);
    g_autoptr(Scene) other = scene_new_contrast(at->runs[0]->scene, CONTRAST_RESTITUTION);
    carom_player_compare(player, other, at->display.engine);
    for (uint64_t rounds = 0; rounds < 3; rounds++) {
        carom_player_next_collision(player);
        for (size_t side = 0; side < 2; side++) {
            g_assert_cmpuint(at->runs[side]->entry->before.rounds, ==, rounds);
            g_assert_cmpint(at->runs[side]->working->kind, ==, WORKING_WALL);
        }
    }
    g_assert_cmpfloat(at->runs[0]->moment.time, <, at->runs[1]->moment.time);
    carom_player_previous_collision(player);
    g_assert_cmpuint(at->runs[1]->entry->before.rounds, ==, 1);
    carom_player_compare(player, NULL, at->display.engine);
    g_assert_true(state_is_stopped(at));
}

/* Between them the lessons have every kind of working. */
static void test_compare_gives_both_outcomes_at_one_step(void)
{
    for (const char *const *left = lessons_get_ids(); *left != NULL; left++) {
        g_autoptr(CaromPlayer) player = lesson_player_new(*left);
        const PlayerState *at = carom_player_get_state(player);
        for (const char *const *right = left; *right != NULL; right++) {
            g_autoptr(Scene) other = lessons_load(*right, NULL);
            carom_player_compare(player, other, other->display.engine);
            carom_player_restart(player);
            carom_player_next_collision(player);
            g_assert_true(state_compares_workings(at));
            for (size_t step = 0; step < state_count_steps(at); step++) {
                carom_player_go_to_step(player, step);
                const guint sections = carom_player_get_page(player, 0)->sections->len;
                g_assert_cmpuint(carom_player_get_page(player, 1)->sections->len, ==, sections);
                g_assert_true(state_get_role(at) != ROLE_ANSWER || sections == 2);
            }
        }
    }
}

static void test_a_kept_change_happens_as_it_was_tried(void)
{
    for (int collision = 1; collision <= 3; collision++) {
        g_autoptr(CaromPlayer) player = player_new(THREE_BALLS);
        const PlayerState *at = carom_player_get_state(player);
        for (int i = 0; i < collision; i++) {
            carom_player_next_collision(player);
        }
        carom_player_open_what_if(player);
        carom_player_try(
            player, (WhatIf){.setting = {5, 0.5, at->what_if.settings.setting[PARAMETER_AIM] + 1}},
            PARAMETER_AIM);
        const Collision *variant = at->runs[0]->working->collision;
        g_autoptr(Scene) kept =
            apply_what_if(at->runs[0], state_get_actual(carom_player_get_state(player))->collision,
                          variant, NULL);
        g_assert_nonnull(kept);

        g_autoptr(Engine) engine = engine_new(&kept->world, at->display.engine);
        g_assert_cmpint(engine_find_ball_collision(engine), ==, ENGINE_COLLIDED);
        for (uint32_t i = 0; i < 2; i++) {
            g_assert_cmpfloat(vec2_distance(engine_get_collision(engine)->balls[i].after,
                                            variant->balls[i].after),
                              <, 1e-9);
        }
        carom_player_close_side_page(player);
        g_assert_cmpfloat(at->runs[0]->working->collision->contacts[0].restitution, ==, 1);
    }
}

static void test_one_key_carries_every_lesson(void)
{
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        g_autoptr(CaromPlayer) player = lesson_player_new(*id);
        const PlayerState *at = carom_player_get_state(player);
        g_assert_cmpint(at->mode, ==, MODE_QUESTION);
        for (int presses = 0; at->mode != MODE_POINT || state_has_next_part(at); presses++) {
            g_assert_cmpint(presses, <, 80);
            carom_player_next(player);
        }
        settle(player);
        g_assert_cmpfloat(carom_player_get_time(player), ==, at->runs[0]->scene->lesson.ends_at);
    }
}

static void test_a_lesson_can_walk_through_a_proof(void)
{
    g_autoptr(CaromPlayer) player = lesson_player_new("one-dimension");
    const PlayerState *at = carom_player_get_state(player);
    carom_player_next_collision(player);
    const size_t last_law = state_find_place(at, ROLE_LAW);
    carom_player_go_to_step(player, last_law - 1);
    size_t equations = 0;
    for (carom_player_next(player); at->mode == MODE_PROOF; carom_player_next(player)) {
        g_assert_cmpuint(at->proof.shown, ==, ++equations);
    }
    g_assert_cmpuint(equations, >, 5);
    g_assert_cmpuint(at->step, ==, last_law);
}

static void test_a_lesson_with_no_time_makes_its_point(void)
{
    g_autoptr(Scene) opening = scene_new_opening();
    g_autoptr(Scene) lesson = scene_copy(opening);
    lesson->lesson.point = g_strdup("So it goes.");
    g_autoptr(CaromPlayer) player = carom_player_new(lesson, lesson->display);
    for (int presses = 0; presses < STEP_COUNT + 2; presses++) {
        carom_player_next(player);
        settle(player);
    }
    g_assert_cmpint(carom_player_get_state(player)->mode, ==, MODE_POINT);
}

static void test_a_kept_change_drops_a_stock_point(void)
{
    g_autoptr(CaromPlayer) player = lesson_player_new("opening");
    Run *run = carom_player_get_state(player)->runs[0];
    carom_player_next_collision(player);
    const Collision *collision = run->working->collision;
    g_autoptr(Scene) stock = apply_what_if(run, collision, collision, NULL);
    g_assert_false(scene_is_lesson(stock));

    run->scene->lesson.point[0] = '!';
    g_autoptr(Scene) own = apply_what_if(run, collision, collision, NULL);
    g_assert_cmpstr(own->lesson.point, ==, run->scene->lesson.point);
}

static void test_stepping_back_stops_at_a_collision(void)
{
    g_autoptr(CaromPlayer) player = player_new(NULL);
    carom_player_next_collision(player);
    for (int i = 0; i < 4; i++) {
        carom_player_nudge(player, i < 2);
        g_assert_cmpint(state_is_stopped(carom_player_get_state(player)), ==, i == 3);
    }
}

static void test_a_long_seek_arrives(void)
{
    g_autoptr(CaromPlayer) player = lesson_player_new("gas");
    carom_player_seek(player, 500);
    settle(player);
    g_assert_cmpfloat(carom_player_get_time(player), ==, 500);
    g_assert_false(carom_player_get_state(player)->slowed);
}

static void test_a_guess_in_doubt_is_not_judged(void)
{
    g_autoptr(CaromPlayer) player = lesson_player_new("swap");
    carom_player_next_collision(player);
    carom_player_doubt_guess(player);
    carom_player_next(player);
    g_assert_cmpint(carom_player_get_state(player)->mode, ==, MODE_GUESS);
    carom_player_next(player);
    g_assert_cmpint(carom_player_get_state(player)->mode, ==, MODE_VERDICT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/player/stops-at-contact", test_stops_at_contact_and_rests);
    g_test_add_func("/player/walks", test_one_key_walks_on_and_another_back);
    g_test_add_func("/player/run-repeats", test_no_use_of_the_controls_alters_the_run);
    g_test_add_func("/player/collisions-at-the-start",
                    test_collisions_at_the_start_are_not_skipped);
    g_test_add_func("/player/vain-search", test_a_vain_search_says_so_and_stays);
    g_test_add_func("/player/jam", test_a_jam_stops_the_clock);
    g_test_add_func("/player/never-pausing", test_never_pausing_shows_the_latest);
    g_test_add_func("/player/compare", test_compare_aligns_by_number_and_resumes_from_the_earlier);
    g_test_add_func("/player/compare-outcomes", test_compare_gives_both_outcomes_at_one_step);
    g_test_add_func("/player/compare-walls", test_compare_pairs_the_bounces_of_a_lone_ball);
    g_test_add_func("/player/keep", test_a_kept_change_happens_as_it_was_tried);
    g_test_add_func("/player/lessons", test_one_key_carries_every_lesson);
    g_test_add_func("/player/proof-in-the-walk", test_a_lesson_can_walk_through_a_proof);
    g_test_add_func("/player/lesson-with-no-time", test_a_lesson_with_no_time_makes_its_point);
    g_test_add_func("/player/stock-point", test_a_kept_change_drops_a_stock_point);
    g_test_add_func("/player/stepping-back", test_stepping_back_stops_at_a_collision);
    g_test_add_func("/player/long-seek", test_a_long_seek_arrives);
    g_test_add_func("/player/guess-in-doubt", test_a_guess_in_doubt_is_not_judged);
    return g_test_run();
}
