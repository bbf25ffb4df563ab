#include "export/paper/lesson-handout.h"

#include "export/paper/short-handout.h"

#include <glib/gi18n.h>

/* The stops before the point is made, counted no further than one past the limit. */
static guint count_collisions(CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    Run *run = run_new(at->runs[0]->scene, at->runs[0]->engine);
    /* A lesson that makes no point has no end, and is about its first collision. */
    const bool ends = at->lesson_end > 0;
    guint count = 0;
    while (count < (ends ? MOST_COLLISIONS_HANDED_OUT + 1 : 1)) {
        g_autoptr(Entry) entry = run_search_next(run, ends ? at->lesson_end : INFINITY,
                                                 carom_player_get_filter(player, 0), 0);
        if (entry == NULL) {
            break;
        }
        run->moment = entry->after;
        count++;
    }
    run_free(run);
    return count;
}

static CaromPlayer *player_new_at_part(Scene *lesson, DisplayOptions display, guint part)
{
    CaromPlayer *player = carom_player_new(lesson, display);
    carom_player_go_to_part(player, part);
    const PlayerState *at = carom_player_get_state(player);
    if (at->display.contrast != CONTRAST_NONE) {
        g_autoptr(Scene) other = scene_new_contrast(at->runs[0]->scene, at->display.contrast);
        carom_player_compare(player, other, other->display.engine);
    }
    return player;
}

typedef struct {
    const Lesson *words;
    GPtrArray *collisions; /* each a list of Page */
    bool is_cut_short;
} Part;

static void part_clear(gpointer part)
{
    g_ptr_array_unref(((Part *)part)->collisions);
}

/* NULL where only the other side has this collision. */
static GPtrArray *dup_collision_pages(CaromPlayer *player, guint number)
{
    const PlayerState *at = carom_player_get_state(player);
    for (guint i = 0; i < number; i++) {
        carom_player_next_collision(player);
    }
    if (at->runs[0]->working == NULL) {
        return NULL;
    }
    carom_player_go_to_step(player, LAST_STEP);
    if (state_walks_impact(at)) {
        carom_player_open_impact(player);
        carom_player_go_to_stage(player, IMPACT_PART);
    }
    GPtrArray *pages = pages_new_for_state(at, true);
    for (guint i = 0; i < pages->len && !state_compares_workings(at); i++) {
        Page *page = g_ptr_array_index(pages, i);
        g_clear_pointer(&page->subject, g_free); /* the title stands once, at the top */
    }
    return pages;
}

/* Figures borrow from a player as it stands, so each collision adds its own to `players`. */
static Part gather_part(Scene *lesson, DisplayOptions display, guint index, GPtrArray *players)
{
    g_autoptr(CaromPlayer) counter = player_new_at_part(lesson, display, index);
    const guint count = count_collisions(counter);
    const Part part = {&scene_get_part(lesson, index)->lesson,
                       g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                       count > MOST_COLLISIONS_HANDED_OUT};
    for (guint number = 1; number <= (part.is_cut_short ? 1 : count); number++) {
        CaromPlayer *player = player_new_at_part(lesson, display, index);
        GPtrArray *pages = dup_collision_pages(player, number);
        g_ptr_array_add(players, player);
        if (pages != NULL) {
            g_ptr_array_add(part.collisions, pages);
        }
    }
    return part;
}

static void add_every_step(const Column *column, const GPtrArray *pages)
{
    bool after_heading = false; /* which must not end a sheet */
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = g_ptr_array_index(pages, i);
        const guint first = column->blocks->len;
        handout_add_page(*column, page, true);
        g_array_index(column->blocks, Block, first).keep = after_heading;
        after_heading = !picture_has_working(&page->figure);
    }
}

static void add_words(const Column *column, const char *words, Colour colour, double scale)
{
    Column scaled = *column;
    scaled.appearance.text_size *= scale;
    column_add_words(&scaled, words, colour, 0.4 / scale, PLACE_BELOW_ALL);
}

/* `brief` is NULL for the full handout. */
static void add_part(const Column *column, const ShortHandout *brief, const GArray *parts,
                     guint index)
{
    const Part *part = &g_array_index(parts, Part, index);
    const Palette *palette = column->appearance.palette;
    const double scale = brief != NULL ? 1.05 : 1.2;
    const bool has_blanks = brief != NULL && brief->has_blanks;
    if (parts->len > 1) {
        g_autofree char *heading = g_strdup_printf(_("Part %u of %u"), index + 1, parts->len);
        Block *block = column_add_heading(column, heading, 1.33 * scale, brief != NULL ? 1.5 : 0.6);
        block->place = index > 0 && brief == NULL ? PLACE_NEW_PAGE : PLACE_BELOW_ALL;
        block->colour = palette->faint_ink;
    }
    if (part->words->aim != NULL && !has_blanks) { /* it may give the point away */
        add_words(column, part->words->aim, palette->faint_ink, scale);
    }
    if (part->words->question != NULL) {
        column_add_heading(column, _("The question"), 1.13 * scale, 1.2)->place = PLACE_BELOW_ALL;
        add_words(column, part->words->question, palette->ink, scale);
    }
    if (part->is_cut_short) {
        g_autofree char *note =
            g_strdup_printf(_("There are more than %d collisions, so only the first is worked."),
                            MOST_COLLISIONS_HANDED_OUT);
        add_words(column, note, palette->faint_ink, 1);
    }
    for (guint i = 0; i < part->collisions->len; i++) {
        brief != NULL ? short_handout_add_pages(brief, part->collisions->pdata[i], i == 0)
                      : add_every_step(column, part->collisions->pdata[i]);
    }
    if (part->words->point != NULL) {
        column_add_heading(column, _("The point"), 1.13 * scale, 1.2)->place = PLACE_BELOW_ALL;
        has_blanks ? column_add_blank_lines(column, 3)
                   : add_words(column, part->words->point, palette->ink, scale);
    }
}

static void fill_short(const ShortHandout *handout, gconstpointer data)
{
    const GArray *parts = data;
    for (guint i = 0; i < parts->len; i++) {
        add_part(handout->column, handout, parts, i);
    }
}

static Booklet *new_full(const char *title, const GArray *parts, Vec2 paper)
{
    Booklet *booklet = booklet_new(title, NULL, palette_get(false, false), paper);
    column_add_heading(booklet_get_column(booklet), title, 1.9, 0);
    for (guint i = 0; i < parts->len; i++) {
        add_part(booklet_get_column(booklet), NULL, parts, i);
    }
    booklet_paginate(booklet);
    return booklet;
}

Booklet *lesson_handout_new(Scene *lesson, DisplayOptions display, HandoutForm form, Vec2 paper)
{
    const char *title = lesson->title != NULL ? lesson->title : _("A lesson");
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
    g_array_set_clear_func(parts, part_clear);
    display.show &= ~SHOW_TRAILS;
    for (guint i = 0; i < scene_count_parts(lesson); i++) {
        const Part part = gather_part(lesson, display, i, players);
        g_array_append_val(parts, part);
    }
    Booklet *booklet = form == HANDOUT_FULL ? new_full(title, parts, paper)
                                            : short_handout_new(title, form == HANDOUT_BLANKS,
                                                                paper, fill_short, parts);
    booklet_hold(booklet, g_steal_pointer(&players), (GDestroyNotify)g_ptr_array_unref);
    return booklet;
}

bool lesson_handout_covers(CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const Run *run = at->runs[0];
    const Contrast shown = at->run_count == 2 ? at->display.contrast : CONTRAST_NONE;
    if (!scene_is_lesson(at->whole) || at->mode == MODE_WHAT_IF || at->mode == MODE_IMPACT ||
        shown != run->scene->display.contrast || (at->run_count == 2) != (shown != CONTRAST_NONE) ||
        carom_player_get_time(player) > at->lesson_end) {
        return false;
    }
    return run->entry == NULL || count_collisions(player) <= MOST_COLLISIONS_HANDED_OUT;
}
