#include "cli/search.h"

#include "cli/output/progress-meter.h"

#include <glib/gi18n.h>

const Option COLLISION_OPTION = {"collision", "K",
                                 .help = N_("Take the Kth collision between balls (default: 1)")};
const Option WALLS_OPTION = {"walls", .help = N_("Count collisions with walls too")};

static bool fail_for_want(const Source *source, uint64_t wanted, uint64_t found, bool walls,
                          GError **error)
{
    if (found > 0) {
        fail(error, FAILURE_INPUT,
             _("There is no collision %.0f: none was found after number %.0f."), (double)wanted,
             (double)found);
    } else if (walls) {
        fail(error, FAILURE_INPUT, _("No collision was found."));
    } else {
        fail(error, FAILURE_INPUT,
             _("No collision between balls was found; --walls counts those with walls too."));
    }
    return fail_at(error, source->name);
}

static void report(gpointer meter, double share)
{
    meter_update(meter, share);
}

bool search_add_side(PlayerState *state, const Source *source, const Arguments *arguments,
                     GError **error)
{
    /* A lone ball has nothing else to meet. */
    const bool walls =
        arguments_have(arguments, &WALLS_OPTION) || source->scene->world.ball_count == 1;
    uint64_t wanted = 1;
    if (!arguments_read_count(arguments, &COLLISION_OPTION, 1, MAX_COUNT, &wanted, error)) {
        return false;
    }
    if (state->run_count == 0) {
        state->display = source->display;
        state->display.show &= ~(SHOW_CENTRE_FRAME | SHOW_TRAILS);
        state->style = scene_get_style(source->scene, &source->display);
        state->mode = MODE_STEP;
    }
    Run *run = state->runs[state->run_count++] = run_new(source->scene, source->display.engine);
    g_auto(ProgressMeter) meter = meter_start(false);
    const uint64_t found =
        run_go_to_count(run, wanted, walls ? ENTRIES_ALL : ENTRIES_OF_BALLS, report, &meter);
    if (found < wanted) {
        const Collision *jam = timeline_get_jam(run->timeline);
        return jam != NULL ? source_fail_jammed(source, jam, error)
                           : fail_for_want(source, wanted, found, walls, error);
    }
    run_derive(run, state->style, false);
    return true;
}
