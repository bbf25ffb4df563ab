#include "cli/search.h"

#include "cli/progress-meter.h"
#include "derivation/steps/derive.h"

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

bool search_run(Search *search, const Source *source, const Arguments *arguments, GError **error)
{
    const bool walls = arguments_have(arguments, &WALLS_OPTION);
    uint64_t wanted = 1;
    uint64_t ball_rounds = 0;

    if (!arguments_read_count(arguments, &COLLISION_OPTION, 1, MAX_COUNT, &wanted, error)) {
        return false;
    }
    g_auto(ProgressMeter) meter = meter_start(false);
    Engine *engine = search->engine = engine_new(&source->scene->world, source->display.engine);

    for (uint64_t found = 0; found < wanted; found++) {
        const EngineStatus status =
            walls ? engine_advance(engine, INFINITY) : engine_find_ball_collision(engine);
        if (status == ENGINE_JAMMED) {
            return source_fail_jammed(source, engine, error);
        }
        if (status != ENGINE_COLLIDED) {
            return fail_for_want(source, wanted, found, walls, error);
        }
        search->number = collision_joins_balls(engine_get_collision(engine)) ? ++ball_rounds : 0;
        meter_update(&meter, (double)found / (double)wanted);
    }
    return true;
}

void search_clear(Search *search)
{
    g_clear_pointer(&search->engine, engine_free);
}

Working *search_dup_working(const Search *search, Style style)
{
    return working_new(engine_get_collision(search->engine), search->number, 1, style);
}
