#include "app/export/export-source.h"

#include "app/compare/title-card.h"

#include <adwaita.h>

/* Sharp when it fills a slide. */
static const Vec2 STEP_SIZE = {1920, 1080};
static const Vec2 FIGURE_SIZE = {1440, 1080};

const Scene *export_source_get_scene(CaromPlayer *player, size_t side)
{
    const PlayerState *at = carom_player_get_state(player);
    return at->problem ? NULL : at->runs[side]->scene;
}

Picture export_source_get_working_picture(CaromPlayer *player, size_t side)
{
    const PlayerState *at = carom_player_get_state(player);
    Picture picture = state_get_picture(carom_player_get_state(player), side);
    if (picture.working == NULL) {
        picture.working = at->runs[side]->working;
        picture.step = at->step;
        picture.snapshot = (Snapshot){0};
        picture.paths = NULL;
    }
    return picture;
}

Comparison *export_source_dup_comparison(CaromPlayer *player, const char *titles[2])
{
    const PlayerState *at = carom_player_get_state(player);
    Run *const *runs = at->runs;
    if (at->run_count < 2) {
        return NULL;
    }
    titles[0] = title_card_get_title(runs[0], runs[1]);
    titles[1] = title_card_get_title(runs[1], runs[0]);
    return runs[0]->working != NULL && runs[1]->working != NULL
               ? comparison_new(runs[0]->working, runs[1]->working,
                                (at->display.show & SHOW_SPEED_AND_ANGLE) != 0)
               : NULL;
}

Booklet *export_source_dup_handout(CaromPlayer *player, Vec2 paper)
{
    const char *titles[2] = {0};
    g_autoptr(Comparison) comparison = export_source_dup_comparison(player, titles);
    if (comparison == NULL) {
        const Picture picture = export_source_get_working_picture(player, 0);
        return picture.working != NULL
                   ? handout_new(&picture, export_source_get_scene(player, 0), paper)
                   : NULL;
    }
    HandoutSide sides[2];
    for (size_t i = 0; i < 2; i++) {
        sides[i] =
            (HandoutSide){export_source_get_working_picture(player, i),
                          export_source_get_scene(player, i), titles[i], &comparison->sides[i]};
    }
    return handout_new_for_comparison(sides, paper);
}

GBytes *export_source_render(CaromPlayer *player, OutputFormat format, bool figure_only,
                             GError **error)
{
    const PlayerState *at = carom_player_get_state(player);
    const size_t last = at->run_count - 1;
    const Picture other = state_get_picture(carom_player_get_state(player), last);
    const Picture picture = last > 0 ? state_get_picture(carom_player_get_state(player), 0) : other;
    const Vec2 size = figure_only && last == 0 ? FIGURE_SIZE : STEP_SIZE;
    g_autoptr(Proof) proof =
        at->mode == MODE_PROOF ? proof_new(picture.working, at->proof.id) : NULL;
    Slide slide = {.picture = &picture,
                   .scene = export_source_get_scene(player, 0),
                   .proof = proof,
                   .equations = at->proof.shown,
                   .proof_in_numbers = at->proof_in_numbers,
                   .actual = at->mode == MODE_WHAT_IF
                                 ? state_get_actual(carom_player_get_state(player))
                                 : NULL,
                   .what_if = at->what_if.settings,
                   .plotted = at->what_if.plotted,
                   .question = at->mode == MODE_GUESS ? state_get_question(at) : NULL,
                   .reveals = at->mode == MODE_VERDICT,
                   .other_picture = last > 0 ? &other : NULL,
                   .other_scene = export_source_get_scene(player, last),
                   .width = (int)size.x,
                   .height = (int)size.y,
                   .figure_only = figure_only,
                   .dark = adw_style_manager_get_dark(adw_style_manager_get_default())};
    g_autoptr(Comparison) comparison = export_source_dup_comparison(player, slide.titles);
    for (size_t side = 0; comparison != NULL && side < 2; side++) {
        slide.outcomes[side] = &comparison->sides[side];
    }
    return slide_render(&slide, format, error);
}
