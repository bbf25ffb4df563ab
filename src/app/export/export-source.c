#include "app/export/export-source.h"

#include <adwaita.h>

/* Sharp when it fills a slide. */
static const Vec2 STEP_SIZE = {1920, 1080};
static const Vec2 FIGURE_SIZE = {1440, 1080};

Booklet *export_source_dup_handout(CaromPlayer *player, Vec2 paper)
{
    const PlayerState *at = carom_player_get_state(player);
    if (lesson_handout_covers(player)) {
        DisplayOptions display = carom_player_get_own_display(player);
        display.contrast = at->whole->display.contrast;
        return lesson_handout_new(at->whole, display, HANDOUT_FULL, paper);
    }
    if (at->runs[0]->working == NULL && state_has_clock(at)) {
        return NULL;
    }
    g_autoptr(GPtrArray) pages = pages_new_for_state(at, true);
    return handout_new(pages, HANDOUT_FULL, paper);
}

GBytes *export_source_render(CaromPlayer *player, OutputFormat format, bool figure_only,
                             GError **error)
{
    const bool compares = carom_player_get_state(player)->run_count == 2;
    const Vec2 size = figure_only && !compares ? FIGURE_SIZE : STEP_SIZE;
    const Slide slide = {
        .pages = {carom_player_get_page(player, 0),
                  compares ? carom_player_get_page(player, 1) : NULL},
        .width = (int)size.x,
        .height = (int)size.y,
        .figure_only = figure_only,
        .dark = adw_style_manager_get_dark(adw_style_manager_get_default()),
    };
    return slide_render(&slide, format, error);
}
