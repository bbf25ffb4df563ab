#include "export/paper/lesson-handout.h"

#include "base/printable.h"
#include "export/paper/handout.h"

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

/* Figures borrow from a player as it stands, so each collision needs a player of its own. */
static void add_collision(Booklet *booklet, CaromPlayer *player, guint number)
{
    const PlayerState *at = carom_player_get_state(player);
    for (guint i = 0; i < number; i++) {
        carom_player_next_collision(player);
    }
    if (at->runs[0]->working == NULL) {
        return; /* only the other side has this collision */
    }
    carom_player_go_to_step(player, LAST_STEP);
    if (state_walks_impact(at)) {
        carom_player_open_impact(player);
        carom_player_go_to_stage(player, IMPACT_PART);
    }
    g_autoptr(GPtrArray) pages = pages_new_for_state(at, true);
    bool after_heading = false; /* which must not end a sheet */
    for (guint i = 0; i < pages->len; i++) {
        Page *page = g_ptr_array_index(pages, i);
        if (!state_compares_workings(at)) {
            g_clear_pointer(&page->subject, g_free); /* the title stands once, at the top */
        }
        const Column *column = booklet_get_column(booklet);
        const guint first = column->blocks->len;
        handout_add_page(*column, page, true);
        g_array_index(column->blocks, Block, first).keep = after_heading;
        after_heading = !picture_has_working(&page->figure);
    }
    booklet_hold(booklet, player);
}

/* A block for each line, so that a long text can run on to the next sheet. */
static void add_words(const Column *column, const char *words, Colour colour, double scale)
{
    const double size = scale * column->appearance.text_size;
    g_autofree char *printable = printable_dup_lines(words);
    g_autoptr(PangoLayout) whole = text_new("", size, false, column->width);
    pango_layout_set_text(whole, printable, -1); /* with its paragraphs */
    const GSList *lines = pango_layout_get_lines_readonly(whole);
    for (const GSList *link = lines; link != NULL; link = link->next) {
        const PangoLayoutLine *line = link->data;
        g_autofree char *text =
            g_strndup(pango_layout_get_text(whole) + line->start_index, (gsize)line->length);
        Block *block = column_add_text(column, text_new(text, size, false, INFINITY), colour,
                                       link == lines ? 0.4 : 0);
        block->place = PLACE_BELOW_ALL;
        block->keep = link == lines;
    }
}

static void add_headed_words(const Column *column, const char *heading, const char *words)
{
    if (words != NULL) {
        column_add_heading(column, heading, 1.35, 1.2)->place = PLACE_BELOW_ALL;
        add_words(column, words, column->appearance.palette->ink, 1.2);
    }
}

static void add_part(Booklet *booklet, Scene *lesson, DisplayOptions display, guint part)
{
    const Column *column = booklet_get_column(booklet);
    const Colour faint = column->appearance.palette->faint_ink;
    const Lesson *words = &scene_get_part(lesson, part)->lesson;
    if (scene_count_parts(lesson) > 1) {
        g_autofree char *heading =
            g_strdup_printf(_("Part %u of %u"), part + 1, scene_count_parts(lesson));
        Block *block = column_add_heading(column, heading, 1.6, 0.6);
        block->place = part > 0 ? PLACE_NEW_PAGE : PLACE_BELOW_ALL;
        block->colour = faint;
    }
    if (words->aim != NULL) {
        add_words(column, words->aim, faint, 1.2);
    }
    add_headed_words(column, _("The question"), words->question);

    g_autoptr(CaromPlayer) counter = player_new_at_part(lesson, display, part);
    const guint count = count_collisions(counter);
    const guint worked = count > MOST_COLLISIONS_HANDED_OUT ? 1 : count;
    if (worked < count) {
        g_autofree char *note =
            g_strdup_printf(_("There are more than %d collisions, so only the first is worked."),
                            MOST_COLLISIONS_HANDED_OUT);
        add_words(column, note, faint, 1);
    }
    for (guint number = 1; number <= worked; number++) {
        g_autoptr(CaromPlayer) player = player_new_at_part(lesson, display, part);
        add_collision(booklet, player, number);
    }
    add_headed_words(column, _("The point"), words->point);
}

Booklet *lesson_handout_new(Scene *lesson, DisplayOptions display, Vec2 paper)
{
    const char *title = lesson->title != NULL ? lesson->title : _("A lesson");
    Booklet *booklet = booklet_new(title, NULL, palette_get(false, false), paper);
    column_add_heading(booklet_get_column(booklet), title, 1.9, 0);
    display.show &= ~SHOW_TRAILS;
    for (guint part = 0; part < scene_count_parts(lesson); part++) {
        add_part(booklet, lesson, display, part);
    }
    booklet_paginate(booklet);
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
