/* Whether the window would keep answering while a frame holds a million collisions. */
#include "benchmarks/measure.h"
#include "player/player.h"
#include "scene/file/file.h"

#include <stdlib.h>

#define FRAME (1.0 / 60)
#define CRUSH_TIME 2.0
#define END_TIME 3.0

/* Counting π at a mass ratio of 100⁶: nearly all 3,141,592 collisions fall at CRUSH_TIME. */
static const char CRUSH[] =
    "{\"table\": {\"width\": 8, \"height\": 4}, \"balls\": ["
    "{\"mass\": 1, \"radius\": 0.25, \"position\": [0.75, 2]},"
    "{\"mass\": 1e12, \"radius\": 0.75, \"position\": [3.25, 2], \"velocity\": [-1, 0]}]}";

static double time_whole_frame(const Scene *scene, double *collisions)
{
    g_autoptr(Timeline) timeline = timeline_new(&scene->world, scene->display.engine);
    timeline_extend(timeline, CRUSH_TIME - FRAME / 2, G_MAXUINT32);
    const uint64_t before = timeline_get_frontier(timeline).rounds;
    const double start = cpu_seconds();
    timeline_extend(timeline, CRUSH_TIME + FRAME / 2, G_MAXUINT32);
    *collisions = (double)(timeline_get_frontier(timeline).rounds - before);
    return cpu_seconds() - start;
}

static double time_longest_tick(Scene *scene, double *slowed_ticks)
{
    DisplayOptions display = scene->display;
    display.pause_at = PAUSE_NEVER;
    g_autoptr(CaromPlayer) player = carom_player_new(scene, display);
    carom_player_play(player);
    double longest = 0;
    *slowed_ticks = 0;
    while (carom_player_get_time(player) < END_TIME) {
        const double start = cpu_seconds();
        carom_player_tick(player, FRAME);
        state_get_picture(carom_player_get_state(player), 0);
        longest = MAX(longest, cpu_seconds() - start);
        *slowed_ticks += carom_player_get_state(player)->slowed;
    }
    return longest;
}

int main(void)
{
    g_autoptr(Scene) scene = scene_parse(CRUSH, strlen(CRUSH), NULL);
    double collisions = 0;
    double slowed_ticks = 0;
    const double whole = time_whole_frame(scene, &collisions);
    const double longest = time_longest_tick(scene, &slowed_ticks);
    bool met = report_at_least("Collisions in one frame", collisions, 1e6);
    report("All of them at once, ms", 1000 * whole);
    report("The player's longest tick, ms", 1000 * longest);
    met &= report_at_least("Times shorter", whole / longest, 10);
    met &= report_at_least("Ticks that say the clock is slowed", slowed_ticks, 1);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
