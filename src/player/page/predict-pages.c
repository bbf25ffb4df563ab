/* Predict First: the page that asks for a guess, and the one that judges it. */
#include "player/page/builders.h"

#include "derivation/predict/guess.h"

#include <glib/gi18n.h>

void page_fill_guess(Page *page)
{
    const char *question = page->scene != NULL ? page->scene->lesson.question : NULL;
    page->title = g_strdup(question != NULL ? question : _("What will happen?"));
    page->known = ROLE_GIVEN;
    page->current_tab = -1;
    page->next = _("Reveal");
    page_add_section(page, SECTION_CONTROLS, NULL, NULL);
}

static PageTable *dup_outcomes(const Page *page, const PlayerState *at)
{
    const Working *working = at->runs[0]->working;
    g_autoptr(BeforeAfter) values = before_after_new(working, false);
    PageTable *table = page_table_new(at->guess.made ? 3 : 2);
    page_table_add(table, NULL, CELL_FAINT, 0);
    if (at->guess.made) {
        page_table_add(table, _("Your guess, m/s"), CELL_FAINT, 0);
    }
    page_table_add(table, at->guess.made ? _("Really, m/s") : _("Velocity after, m/s"), CELL_FAINT,
                   0);
    for (uint32_t i = 0; i < working->collision->ball_count; i++) {
        page_table_add_name(table, page->scene, &values->rows[i]);
        if (at->guess.made) {
            const Vec2 guess = at->guess.after[i];
            g_autofree char *text = working_dup_vector_text(working, guess, at->style);
            page_table_add(table, text, CELL_VALUE, 0);
        }
        page_table_add_value(table, &values->rows[i].after[COLUMN_VELOCITY], ROLE_CHECK, 0);
    }
    return table;
}

void page_fill_verdict(Page *page, const PlayerState *at)
{
    page->known = ROLE_CHECK;
    page->current_tab = -1;
    page->next = _("Work It Out");
    PageSection *answer = page_add_section(page, SECTION_PLAIN, NULL, NULL);
    answer->table = dup_outcomes(page, at);
    answer->is_revealed = true;
    if (!at->guess.made) {
        page->title = g_strdup(_("This is what happens"));
        page->text = g_strdup(_("Is it what you expected? The steps show why it must be so."));
        return;
    }
    g_autoptr(Verdict) verdict = guess_judge_velocities(at->runs[0]->working, at->guess.after);
    page->title = g_strdup(verdict->headline);
    for (GuessLaw law = 0; law < GUESS_LAW_COUNT; law++) {
        if (verdict->broken[law] != NULL) {
            page_add_section(page, SECTION_WARNING, NULL, verdict->broken[law]);
        }
    }
}
