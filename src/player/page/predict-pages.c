/* Predict First: the page that asks for a guess, and the one that judges it. */
#include "player/page/builders.h"

#include "base/language.h"
#include "derivation/predict/guess.h"
#include "formula/digits/digits.h"
#include "working/builder.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static char *dup_question(const Working *working)
{
    const Collision *collision = working->collision;
    if (collision->contacts->law == LAW_STICK) {
        return g_strdup(_("What is their velocity together?"));
    }
    if (collision->ball_count == 2 && guess_asks(working, 0) && guess_asks(working, 1)) {
        return g_strdup(_("What is each velocity after?"));
    }
    g_autofree char *name = working_dup_body_name(
        collision, working->names, collision->balls[!guess_asks(working, 0)].ball, IN_SENTENCE);
    /* Translators: %s is a name such as "ball 1" or "Child". */
    return language_close_gaps(g_strdup_printf(_("What is the velocity of %s after?"), name));
}

static char *dup_law_of_bounce(const Working *working)
{
    const double restitution = working->collision->contacts->restitution;
    g_autofree char *e = amount_to_text(builder_amount(working->builder, "e"), working->style);
    if (style_has_met(&working->style, IDEA_RESTITUTION)) {
        return g_strdup_printf(_("The restitution is <i>e</i> = %s."), e);
    }
    return restitution == 1 ? g_strdup(_("The bounce is perfectly springy."))
                            : g_strdup_printf(_("They part at %s times their closing speed."), e);
}

/* All that the answer depends on, beyond the masses and the velocities before. */
static char *dup_facts(const Working *working)
{
    const Collision *collision = working->collision;
    const Contact *contact = collision->contacts;
    if (contact->law == LAW_STICK) {
        return g_strdup(_("They stick together."));
    }
    if (collision->ball_count == 2 && guess_asks(working, 0) != guess_asks(working, 1)) {
        const Participant *told = &collision->balls[guess_asks(working, 0)];
        g_autofree char *name =
            prose_escape(working_dup_body_name(collision, working->names, told->ball, AS_TITLE));
        g_autofree char *velocity = working_dup_vector_text(working, told->after, working->style);
        /* Translators: a name such as "Ball 1", and a velocity with its sign. */
        return g_strdup_printf(_("%s leaves with a velocity of %s m/s."), name, velocity);
    }
    g_autofree char *energy =
        digits_to_text(contact->energy, digits_as_typed(contact->energy, working->style));
    g_autofree char *law = contact->law == LAW_EXPLODE
                               ? g_strdup_printf(_("The energy released is %s J."), energy)
                               : dup_law_of_bounce(working);
    if (working_is_on_a_line(working)) {
        return g_steal_pointer(&law);
    }
    const bool is_wall = collision_has_wall(collision);
    const Vec2 push = vec2_without_noise(vec2_scale(contact->normal, is_wall ? -1 : 1), 1e-12);
    g_autofree char *pair = digits_pair_to_text(push.x, push.y, working->style);
    g_autofree char *way = g_strdup_printf(is_wall ? _("The wall pushes in the direction %s.")
                                                   : _("The <n>line of centres</n> runs along %s."),
                                           pair);
    return prose_dup_joined(law, way);
}

static PageTable *dup_givens(const Page *page)
{
    const Working *working = page->figure.working;
    PageTable *table = page_table_new(3);
    page_table_add(table, _("Before"), CELL_FAINT, 0);
    page_table_add(table, _("mass, kg"), CELL_FAINT, 1);
    page_table_add(table, page->before_after->headings[COLUMN_VELOCITY], CELL_FAINT, 1);
    for (uint32_t i = 0; i < working->collision->ball_count; i++) {
        const BeforeAfterRow *row = &page->before_after->rows[i];
        const QuantityId mass = quantity_id(QUANTITY_MASS, row->ball, 0);
        g_autoptr(Maths) value = working_dup_value(working, mass);
        g_autofree char *text = maths_to_text(value);
        page_table_add_name(table, page->scene, row);
        page_table_add(table, text, CELL_VALUE, 1)->quantity = mass;
        page_table_add_value(table, &row->before[COLUMN_VELOCITY], ROLE_GIVEN, 1);
    }
    return table;
}

void page_fill_guess(Page *page)
{
    const Working *working = page->figure.working;
    page->title = dup_question(working);
    page->text = dup_facts(working);
    page->known = ROLE_GIVEN;
    page->current_tab = -1;
    page->next = _("Reveal");
    page_add_section(page, SECTION_CONTROLS, NULL, NULL);
    page_add_section(page, SECTION_PLAIN, NULL, NULL)->table = dup_givens(page);
    /* The total momentum, or a heading such as "they fly apart", may be the very answer. */
    g_clear_pointer(&page->before_after, before_after_free);
    if (working->collision->contacts->law == LAW_EXPLODE) {
        g_free(page->heading);
        page->heading = working_dup_pair_names(working, working->collision->contacts, AS_TITLE);
    }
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
    g_clear_pointer(&page->before_after, before_after_free); /* the steps are yet to fill it */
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
