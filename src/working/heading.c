/* Who takes part, in words: a collision's heading, and the message of a jam. */
#include "working/working.h"

#include "base/language.h"
#include "base/printable.h"

#include <glib/gi18n.h>

enum { MOST_NAMED = 4, MOST_BODY_COLUMNS = 30, MOST_LIST_COLUMNS = 80 };

/* "2" or "B", or the members of the body that it stands for: "2+3", "B+C", "1+2+5+…". */
static char *dup_members(const Collision *collision, const BallNames *names, uint32_t ball)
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
        const uint32_t member = carrier ? ball : rider[passed++].ball;
        const char *own = ball_names_get(names, member);
        g_autofree char *number = g_strdup_printf("%u", member + 1);
        const bool cut = i > 0 && printable_get_width(text->str) > MOST_BODY_COLUMNS;
        g_string_append_printf(text, "%s%s", i > 0 ? "+" : "", own != NULL && !cut ? own : number);
        carrier_named |= carrier;
    }
    return g_string_free(g_string_append(text, named < count ? "+…" : ""), FALSE);
}

static bool has_name(const Collision *collision, const BallNames *names, uint32_t ball)
{
    bool named = ball_names_get(names, ball) != NULL;
    for (uint32_t i = 0; !named && i < collision->rider_count; i++) {
        const Rider *rider = &collision->riders[i];
        named = rider->carrier == ball && ball_names_get(names, rider->ball) != NULL;
    }
    return named;
}

char *working_dup_body_name(const Collision *collision, const BallNames *names, uint32_t ball,
                            Casing casing)
{
    if (collision_count_members(collision, ball) == 1) {
        return ball_names_dup(names, ball, casing);
    }
    g_autofree char *members = dup_members(collision, names, ball);
    if (has_name(collision, names, ball)) {
        return g_steal_pointer(&members);
    }
    /* Translators: balls that are stuck together, "Body 2+3". */
    return g_strdup_printf(casing == AS_TITLE ? _("Body %s") : C_("mid-sentence", "body %s"),
                           members);
}

static char *dup_numbered(const char *numbers, Casing casing)
{
    /* Translators: %s is a list of numbers such as "1 and 2". */
    return g_strdup_printf(casing == AS_TITLE ? _("Balls %s") : C_("mid-sentence", "balls %s"),
                           numbers);
}

/* "Balls 1, 3 and 4" or, if any has a name, "A, B and ball 4". */
static char *dup_list(const Collision *collision, const BallNames *names, const Participant *balls,
                      uint32_t count, Casing casing)
{
    bool named = false;
    for (uint32_t i = 0; i < count; i++) {
        named = named || has_name(collision, names, balls[i].ball);
    }
    g_autofree char *list = NULL;
    for (uint32_t i = 0; i < count; i++) {
        g_autofree char *earlier = list;
        g_autofree char *next = named ? working_dup_body_name(collision, names, balls[i].ball,
                                                              i == 0 ? casing : IN_SENTENCE)
                                      : dup_members(collision, NULL, balls[i].ball);
        /* Translators: a list of balls' numbers or names, and then one more: the last, or not. */
        list = i == 0 ? g_strdup(next)
                      : g_strdup_printf(i + 1 == count ? C_("ball numbers", "%s and %s")
                                                       : C_("ball numbers", "%s, %s"),
                                        earlier, next);
    }
    return named ? language_close_gaps(g_steal_pointer(&list)) : dup_numbered(list, casing);
}

char *working_dup_pair_names(const Working *working, const Contact *contact, Casing casing)
{
    const Collision *collision = working->collision;
    const Participant pair[] = {*collision_find(collision, contact->a),
                                *collision_find(collision, contact->b)};
    return dup_list(collision, working->names, pair, 2, casing);
}

/* All who take part, such as "balls 1 to 7"; NULL when there are too many to name. */
static char *dup_everyone(const Collision *collision, const BallNames *names, Casing casing)
{
    const uint32_t count = collision->ball_count;
    const uint32_t first = collision->balls[0].ball, last = collision->balls[count - 1].ball;
    bool is_run = count > 3 && collision->rider_count == 0 && last - first + 1 == count;
    for (uint32_t ball = first; is_run && ball <= last; ball++) {
        is_run = ball_names_get(names, ball) == NULL;
    }
    if (is_run) {
        /* Translators: a run of ball numbers. */
        g_autofree char *run = g_strdup_printf(C_("ball numbers", "%u to %u"), first + 1, last + 1);
        return dup_numbered(run, casing);
    }
    if (count > MOST_NAMED) {
        return NULL;
    }
    g_autofree char *list = dup_list(collision, names, collision->balls, count, casing);
    return count <= 2 || printable_get_width(list) <= MOST_LIST_COLUMNS ? g_steal_pointer(&list)
                                                                        : NULL;
}

static char *dup_wall_heading(const Collision *collision, const char *ball)
{
    const Wall wall = collision->contacts[0].wall;
    /* Translators: in these eight, %s is a name such as "Ball 2". */
    if (collision->contact_count == 2 && wall >= WALL_CUSHION &&
        collision->contacts[1].wall > wall) {
        return g_strdup_printf(_("%s and cushions %u and %u"), ball, wall - WALL_CUSHION + 1,
                               collision->contacts[1].wall - WALL_CUSHION + 1);
    }
    if (collision->contact_count > 1) {
        return g_strdup_printf(_("%s in a corner"), ball);
    }
    if (wall >= WALL_CUSHION) {
        return g_strdup_printf(_("%s and cushion %u"), ball, wall - WALL_CUSHION + 1);
    }
    switch (wall) {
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

static char *dup_heading(const Collision *collision, const BallNames *names, uint64_t number,
                         uint64_t rounds)
{
    const uint32_t count = collision->ball_count;
    const unsigned long long place = number;
    if (count == 1) {
        g_autofree char *name =
            working_dup_body_name(collision, names, collision->balls[0].ball, AS_TITLE);
        return rounds > 1 ? g_strdup_printf(_("%s settles"), name)
                          : dup_wall_heading(collision, name);
    }
    g_autofree char *who = dup_everyone(collision, names, number > 0 ? IN_SENTENCE : AS_TITLE);
    if (who == NULL && number == 0) {
        return g_strdup_printf(ngettext("%u ball at once", "%u balls at once", count), count);
    }
    if (who == NULL) {
        return g_strdup_printf(
            ngettext("Collision %llu: %u ball", "Collision %llu: %u balls", count), place, count);
    }
    /* Translators: in all that follow, %s is a list such as "balls 1 and 2" or "A and B". */
    if (rounds > 1) {
        return number > 0 ? g_strdup_printf(_("Collision %llu: %s settle"), place, who)
                          : g_strdup_printf(_("%s settle"), who);
    }
    if (collision->contacts->law == LAW_STICK) {
        return number > 0 ? g_strdup_printf(_("Collision %llu: %s stick"), place, who)
                          : g_strdup_printf(_("%s stick"), who);
    }
    if (collision->contacts->law == LAW_EXPLODE) {
        return number > 0 ? g_strdup_printf(_("Collision %llu: %s fly apart"), place, who)
                          : g_strdup_printf(_("%s fly apart"), who);
    }
    return number > 0 ? g_strdup_printf(_("Collision %llu: %s"), place, who)
                      : g_steal_pointer(&who);
}

char *working_dup_heading(const Collision *collision, const BallNames *names, uint64_t number,
                          uint64_t rounds)
{
    return language_close_gaps(dup_heading(collision, names, number, rounds));
}

char *working_dup_entry_heading(const Entry *entry, const BallNames *names)
{
    const unsigned long long first = entry->number, last = entry->last_number;
    if (last <= first) {
        return working_dup_heading(entry->collision, names, entry->number, entry->rounds);
    }
    const uint32_t count = entry->collision->ball_count;
    g_autofree char *who = dup_everyone(entry->collision, names, IN_SENTENCE);
    if (who == NULL) {
        return g_strdup_printf(ngettext("Collisions %llu to %llu: %u ball settles",
                                        "Collisions %llu to %llu: %u balls settle", count),
                               first, last, count);
    }
    /* Translators: %s is a list such as "balls 1 and 2" or "A and B". */
    return language_close_gaps(
        g_strdup_printf(_("Collisions %llu to %llu: %s settle"), first, last, who));
}

char *working_dup_jam_message(const Collision *jam, const BallNames *names)
{
    const uint32_t count = jam->ball_count;
    g_autofree char *first =
        working_dup_body_name(jam, names, jam->balls[0].ball, count == 1 ? AS_TITLE : IN_SENTENCE);
    if (count == 1) {
        return g_strdup_printf(_("%s is jammed: it touches two opposite walls and moves towards "
                                 "one, so it would bounce for ever with no time passing."),
                               first);
    }
    g_autofree char *who = dup_everyone(jam, names, AS_TITLE);
    if (who == NULL) {
        return g_strdup_printf(
            ngettext("%u ball, from %s on, is jammed between the walls with no room to move, "
                     "so the push would pass to and fro for ever with no time passing.",
                     "%u balls, from %s on, are jammed between the walls with no room to "
                     "move, so the push would pass to and fro for ever with no time passing.",
                     count),
            count, first);
    }
    /* Translators: %s is a list such as "Balls 1 to 4". */
    return g_strdup_printf(_("%s are jammed between the walls with no room to move, so the push "
                             "would pass to and fro for ever with no time passing."),
                           who);
}
