#include "app/export/export-source.h"

#include "base/error.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Sharp when it fills a slide. */
static const Vec2 STEP_SIZE = {1920, 1080};
static const Vec2 FIGURE_SIZE = {1440, 1080};

CaromPlayer *export_source_dup_worker(CaromPlayer *player, GError **error)
{
    const PlayerState *at = carom_player_get_state(player);
    if (at->runs[0]->working != NULL || !state_has_clock(at)) {
        return g_object_ref(player);
    }
    g_autoptr(CaromPlayer) ahead =
        carom_player_new(at->whole, carom_player_get_own_display(player));
    carom_player_go_to_part(ahead, at->part);
    if (at->run_count == 2) {
        carom_player_compare(ahead, at->runs[1]->scene, at->runs[1]->engine);
    }
    carom_player_seek(ahead, carom_player_get_time(player));
    carom_player_next_collision(ahead);
    if (carom_player_get_state(ahead)->runs[0]->working == NULL) {
        input_refuse(error, _("There is no collision ahead. Go to one first."));
        return NULL;
    }
    return g_steal_pointer(&ahead);
}

Booklet *export_source_dup_handout(CaromPlayer *player, HandoutForm form, Vec2 paper,
                                   GError **error)
{
    if (lesson_handout_covers(player)) {
        const PlayerState *at = carom_player_get_state(player);
        DisplayOptions display = carom_player_get_own_display(player);
        display.contrast = at->whole->display.contrast;
        return lesson_handout_new(at->whole, display, form, paper);
    }
    g_autoptr(CaromPlayer) worker = export_source_dup_worker(player, error);
    if (worker == NULL) {
        return NULL;
    }
    g_autoptr(GPtrArray) pages = pages_new_for_state(carom_player_get_state(worker), true);
    const bool is_report = carom_player_get_state(worker)->trials != NULL; /* it has one form */
    Booklet *booklet = handout_new(pages, is_report ? HANDOUT_FULL : form, paper);
    booklet_hold(booklet, g_steal_pointer(&worker), g_object_unref);
    return booklet;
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
