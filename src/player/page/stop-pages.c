#include "player/page/stop-pages.h"

GPtrArray *pages_new_for_steps(const PlayerState *at)
{
    GPtrArray *pages = pages_new();
    PlayerState other = *at;
    other.mode = at->mode == MODE_SOLUTION || at->mode == MODE_TRIAL ? at->mode : MODE_STEP;
    for (other.step = 0; other.step < state_count_steps(at); other.step++) {
        g_ptr_array_add(pages, page_new_for_state(&other, 0));
    }
    return pages;
}

GPtrArray *pages_new_for_mode(const PlayerState *at)
{
    GPtrArray *pages = pages_new();
    if (at->mode == MODE_IMPACT) {
        PlayerState other = *at;
        for (ImpactStage stage = 0; stage < IMPACT_STAGE_COUNT; stage++) {
            if (inside_has_stage(at->runs[0]->working, stage)) {
                other.inside.progress = other.inside.from = stage;
                g_ptr_array_add(pages, page_new_for_state(&other, 0));
            }
        }
    } else if (at->mode == MODE_GUESS || at->mode == MODE_VERDICT || at->mode == MODE_WHAT_IF) {
        g_ptr_array_add(pages, page_new_for_state(at, 0));
    }
    return pages;
}
