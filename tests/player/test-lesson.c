#include "player/apply-what-if.h"
#include "player/player.h"
#include "scene/file/file.h"
#include "scene/file/lessons.h"

static Scene *save_and_open(const Scene *scene)
{
    g_autofree char *text = scene_to_text(scene);
    return scene_parse(text, strlen(text), NULL);
}

static void test_the_point_follows_the_chosen_collision(void)
{
    for (int number = 1; number <= 4; number++) {
        g_autoptr(Scene) draft = lessons_load("pi", NULL);
        g_clear_pointer(&draft->lesson.lead_in, g_ptr_array_unref);
        draft->lesson.ends_at = 0;
        draft->lesson.ends_after = number;
        g_autoptr(Scene) scene = save_and_open(draft);
        g_autoptr(CaromPlayer) player = carom_player_new(scene, scene->display);
        const PlayerState *at = carom_player_get_state(player);
        Timeline *timeline = at->runs[0]->timeline;
        const Moment end = timeline_moment_at(timeline, at->lesson_end);
        g_assert_cmpuint(timeline_snapshot(timeline, end).ball_contacts, ==, number);
    }
}

static void test_a_stock_lesson_is_known_in_any_language(void)
{
    g_autoptr(Scene) chinese = lessons_load("opening", NULL);
    g_free(chinese->lesson.point);
    chinese->lesson.point = g_strdup("动量守恒。");
    chinese->lesson.id = g_strdup("opening");
    g_autoptr(Scene) scene = save_and_open(chinese);
    g_autoptr(CaromPlayer) player = carom_player_new(scene, scene->display);
    carom_player_next_collision(player);
    Run *run = carom_player_get_state(player)->runs[0];
    g_autoptr(Scene) changed =
        apply_what_if(run, run->working->collision, run->working->collision, NULL);
    g_assert_false(scene_is_lesson(changed));
}

static void count(int *times)
{
    ++*times;
}

/* Printing borrows the working, and is called off by "changed". */
static void test_a_resize_changes_no_content(void)
{
    g_autoptr(Scene) scene = lessons_load("opening", NULL);
    g_autoptr(CaromPlayer) player = carom_player_new(scene, scene->display);
    carom_player_next_collision(player);
    const Working *working = carom_player_get_state(player)->runs[0]->working;
    int changes = 0;
    g_signal_connect_swapped(player, "changed", G_CALLBACK(count), &changes);
    carom_player_restyle(player);
    g_assert_cmpint(changes, ==, 0);
    g_assert_true(carom_player_get_state(player)->runs[0]->working == working);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson/point-follows-collision", test_the_point_follows_the_chosen_collision);
    g_test_add_func("/lesson/known-in-any-language", test_a_stock_lesson_is_known_in_any_language);
    g_test_add_func("/lesson/resize-changes-no-content", test_a_resize_changes_no_content);
    return g_test_run();
}
