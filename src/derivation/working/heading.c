/* Who takes part, in words: a collision's heading, and the message of a jam. */
#include "derivation/working/working.h"

#include <glib/gi18n.h>

enum { MOST_NAMED = 4 };

/* "2", or the members of the body that it stands for: "2+3", "1+2+5+…". */
static char *dup_members(const Collision *collision, uint32_t ball)
{
    const uint32_t count = collision_count_members(collision, ball);
    const uint32_t named = count > MOST_NAMED ? MOST_NAMED - 1 : count;
    GString *text = g_string_new(NULL);
    const Rider *rider = collision->riders;
    bool carrier_named = false;
    for (uint32_t i = 0, passed = 0; i < named; i++) {
        while (passed < collision->rider_count && rider[passed].carrier != ball) {
            passed++;
        }
        /* In order, but the ball that gives the symbols their subscript is never left out. */
        const bool carrier =
            !carrier_named &&
            (i + 1 == named || passed == collision->rider_count || rider[passed].ball > ball);
        g_string_append_printf(text, "%s%u", i > 0 ? "+" : "",
                               (carrier ? ball : rider[passed++].ball) + 1);
        carrier_named |= carrier;
    }
    return g_string_free(g_string_append(text, named < count ? "+…" : ""), FALSE);
}

char *working_dup_body_name(const Collision *collision, uint32_t ball)
{
    if (collision_count_members(collision, ball) == 1) {
        return g_strdup_printf(_("Ball %u"), ball + 1);
    }
    g_autofree char *members = dup_members(collision, ball);
    /* Translators: balls that are stuck together, "Body 2+3". */
    return g_strdup_printf(_("Body %s"), members);
}

/* "1 and 2", "1, 3 and 4", "1 to 7"; NULL when there are too many to name. */
static char *dup_numbers(const Collision *collision)
{
    const uint32_t count = collision->ball_count;
    const uint32_t first = collision->balls[0].ball + 1;
    const uint32_t last = collision->balls[count - 1].ball + 1;
    if (count > 3 && collision->rider_count == 0 && last - first + 1 == count) {
        /* Translators: a run of ball numbers. */
        return g_strdup_printf(C_("ball numbers", "%u to %u"), first, last);
    }
    if (count > MOST_NAMED) {
        return NULL;
    }
    char *list = dup_members(collision, first - 1);
    for (uint32_t i = 1; i < count; i++) {
        g_autofree char *earlier = list, *next = dup_members(collision, collision->balls[i].ball);
        /* Translators: a list of ball numbers, and then one more: the last, or not yet. */
        list = g_strdup_printf(i + 1 == count ? C_("ball numbers", "%s and %s")
                                              : C_("ball numbers", "%s, %s"),
                               earlier, next);
    }
    return list;
}

static char *dup_wall_heading(const Collision *collision)
{
    g_autofree char *ball = working_dup_body_name(collision, collision->balls[0].ball);
    /* Translators: in these six, %s is a name such as "Ball 2". */
    if (collision->contact_count > 1) {
        return g_strdup_printf(_("%s in a corner"), ball);
    }
    switch (collision->contacts[0].wall) {
    case WALL_LEFT:
        return g_strdup_printf(_("%s and the left wall"), ball);
    case WALL_RIGHT:
        return g_strdup_printf(_("%s and the right wall"), ball);
    case WALL_BOTTOM:
        return g_strdup_printf(_("%s and the bottom wall"), ball);
    case WALL_TOP:
        return g_strdup_printf(_("%s and the top wall"), ball);
    default:
        return g_strdup_printf(_("%s and the wall"), ball);
    }
}

char *working_dup_heading(const Collision *collision, uint64_t number, uint64_t rounds)
{
    const uint32_t count = collision->ball_count;
    const unsigned long long place = number;
    if (count == 1) {
        g_autofree char *name = working_dup_body_name(collision, collision->balls[0].ball);
        return rounds > 1 ? g_strdup_printf(_("%s settles"), name) : dup_wall_heading(collision);
    }
    g_autofree char *numbers = dup_numbers(collision);
    if (numbers == NULL && number == 0) {
        return g_strdup_printf(ngettext("%u ball at once", "%u balls at once", count), count);
    }
    if (numbers == NULL) {
        return g_strdup_printf(
            ngettext("Collision %llu: %u ball", "Collision %llu: %u balls", count), place, count);
    }
    /* Translators: in all that follow, %s is a list of numbers such as "1 and 2". */
    if (rounds > 1) {
        return number > 0 ? g_strdup_printf(_("Collision %llu: balls %s settle"), place, numbers)
                          : g_strdup_printf(_("Balls %s settle"), numbers);
    }
    if (collision->contacts->law == LAW_STICK) {
        return number > 0 ? g_strdup_printf(_("Collision %llu: balls %s stick"), place, numbers)
                          : g_strdup_printf(_("Balls %s stick"), numbers);
    }
    if (collision->contacts->law == LAW_EXPLODE) {
        return number > 0 ? g_strdup_printf(_("Collision %llu: balls %s fly apart"), place, numbers)
                          : g_strdup_printf(_("Balls %s fly apart"), numbers);
    }
    return number > 0 ? g_strdup_printf(_("Collision %llu: balls %s"), place, numbers)
                      : g_strdup_printf(_("Balls %s"), numbers);
}

char *working_dup_entry_heading(const Entry *entry)
{
    const unsigned long long first = entry->number, last = entry->last_number;
    if (last <= first) {
        return working_dup_heading(entry->collision, entry->number, entry->rounds);
    }
    const uint32_t count = entry->collision->ball_count;
    g_autofree char *numbers = dup_numbers(entry->collision);
    if (numbers == NULL) {
        return g_strdup_printf(ngettext("Collisions %llu to %llu: %u ball settles",
                                        "Collisions %llu to %llu: %u balls settle", count),
                               first, last, count);
    }
    /* Translators: %s is a list of numbers such as "1 and 2". */
    return g_strdup_printf(_("Collisions %llu to %llu: balls %s settle"), first, last, numbers);
}

char *working_dup_jam_message(const Collision *jam)
{
    const uint32_t count = jam->ball_count, first = jam->balls[0].ball + 1;
    if (count == 1) {
        return g_strdup_printf(_("Ball %u is jammed: it touches two opposite walls and moves "
                                 "towards one, so it would bounce for ever with no time passing."),
                               first);
    }
    g_autofree char *numbers = dup_numbers(jam);
    if (numbers == NULL) {
        return g_strdup_printf(
            ngettext("%u ball, from ball %u on, is jammed between the walls with no room to move, "
                     "so the push would pass to and fro for ever with no time passing.",
                     "%u balls, from ball %u on, are jammed between the walls with no room to "
                     "move, so the push would pass to and fro for ever with no time passing.",
                     count),
            count, first);
    }
    /* Translators: %s is a list of numbers such as "1 to 4". */
    return g_strdup_printf(_("Balls %s are jammed between the walls with no room to move, so the "
                             "push would pass to and fro for ever with no time passing."),
                           numbers);
}
