#include "derivation/predict/guess.h"

#include "derivation/steps/steps.h"
#include "derivation/working/line.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

/* An arrow's tip may miss by this share of the longest arrow. The laws are then tested so much
 * more finely that a wrong guess at a single contact always breaks one. */
#define SLACK 0.1
#define ENERGY_SLACK 0.1

/* Shares of a typed value: three good digits, and a slip in rounding on the way. */
#define RIGHT_WITHIN 0.005
#define CLOSE_WITHIN 0.05

enum { GUESS_DIGITS = 3 };

typedef struct {
    const Working *working;
    const Collision *actual;
    const Vec2 *after;
    double slack; /* a speed */
    Style style;
} Guess;

static Vec2 guess_of(const Guess *guess, uint32_t ball)
{
    return guess->after[collision_find(guess->actual, ball) - guess->actual->balls];
}

static double parting_speed(const Guess *guess, const Contact *contact)
{
    const Vec2 other = contact->wall == WALL_NONE ? guess_of(guess, contact->b) : vec2(0, 0);
    return vec2_dot(vec2_sub(other, guess_of(guess, contact->a)), contact->normal);
}

/* A stepped engine may itself send the balls into each other. */
static char *judge_passing(const Guess *guess)
{
    for (uint32_t i = 0; i < guess->actual->contact_count; i++) {
        const Contact *contact = &guess->actual->contacts[i];
        if (contact->impulse < 0 || parting_speed(guess, contact) >= -guess->slack / 2) {
            continue;
        }
        return contact->wall != WALL_NONE
                   ? g_strdup_printf(_("Ball %u would go through the wall."), contact->a + 1)
                   : g_strdup_printf(_("Balls %u and %u would still be closing, and pass through "
                                       "each other."),
                                     contact->a + 1, contact->b + 1);
    }
    return NULL;
}

static bool changes_tangent(const Guess *guess, uint32_t index)
{
    const Vec2 change = vec2_sub(guess->after[index], guess->actual->balls[index].before);
    return fabs(vec2_cross(guess->actual->contacts->normal, change)) > guess->slack / 2;
}

static char *judge_tangent(const Guess *guess)
{
    const Collision *actual = guess->actual;
    if (actual->contact_count > 1) {
        return NULL;
    }
    const bool first = changes_tangent(guess, 0);
    const bool second = actual->ball_count > 1 && changes_tangent(guess, 1);
    if (first && second) {
        return g_strdup_printf(_("The <t>tangent</t> parts of balls %u and %u have both changed, "
                                 "but nothing pushes that way."),
                               actual->balls[0].ball + 1, actual->balls[1].ball + 1);
    }
    if (first || second) {
        return g_strdup_printf(
            _("Ball %u’s <t>tangent</t> part has changed, but nothing pushes that way."),
            actual->balls[second].ball + 1);
    }
    return NULL;
}

static char *judge_momentum(const Guess *guess)
{
    const Collision *actual = guess->actual;
    Vec2 guessed = {0};
    double mass = 0;
    for (uint32_t i = 0; i < actual->ball_count; i++) {
        guessed = vec2_along(guessed, guess->after[i], actual->balls[i].mass);
        mass += actual->balls[i].mass;
    }
    const Vec2 kept = builder_vector(guess->working->builder, "p");
    if (collision_has_wall(actual) || vec2_distance(guessed, kept) <= mass * guess->slack / 3) {
        return NULL;
    }
    g_autofree char *yours = digits_pair_to_text(guessed.x, guessed.y, guess->style);
    g_autofree char *before = digits_pair_to_text(kept.x, kept.y, guess->style);
    return g_strdup_printf(_("Momentum is not kept: these arrows have %s kg·m/s in all, but the "
                             "balls brought %s kg·m/s."),
                           yours, before);
}

static char *judge_energy(const Guess *guess)
{
    const WorkingBuilder *builder = guess->working->builder;
    const double before = builder_value(builder, "E"), after = builder_value(builder, "E'");
    double guessed = 0;
    for (uint32_t i = 0; i < guess->actual->ball_count; i++) {
        guessed += guess->actual->balls[i].mass * vec2_dot(guess->after[i], guess->after[i]) / 2;
    }
    if (fabs(guessed - after) <= ENERGY_SLACK * before) {
        return NULL;
    }
    const bool gains = guessed > before * (1 + ENERGY_SLACK);
    g_autofree char *yours = digits_to_text(guessed, guess->style);
    g_autofree char *due = digits_to_text(gains ? before : after, guess->style);
    return g_strdup_printf(gains
                               ? _("Energy has come from nowhere: these arrows have %s J, but "
                                   "there was only %s J.")
                               : _("The kinetic energy is wrong: these arrows have %s J, but this "
                                   "collision leaves %s J."),
                           yours, due);
}

static double due_parting_speed(const Guess *guess, const Contact *contact)
{
    return guess->actual->contact_count == 1
               ? builder_value(guess->working->builder, "e w")
               : contact->restitution * vec2_dot(guess->actual->balls->before, contact->normal);
}

static double rebound_error(const Guess *guess, const Contact *contact)
{
    return fabs(parting_speed(guess, contact) - due_parting_speed(guess, contact));
}

/* At the one contact, or at the worse wall of a corner. */
static char *judge_rebound(const Guess *guess)
{
    const Contact *first = guess->actual->contacts,
                  *last = first + guess->actual->contact_count - 1;
    const Contact *worse = rebound_error(guess, last) > rebound_error(guess, first) ? last : first;
    g_autofree char *yours = digits_to_text(parting_speed(guess, worse), guess->style);
    g_autofree char *due = digits_to_text(due_parting_speed(guess, worse), guess->style);
    return g_strdup_printf(_("The rebound is wrong: along the <n>normal</n> these arrows part at "
                             "%s m/s, but <i>e</i> times the closing speed is %s m/s."),
                           yours, due);
}

Verdict *guess_judge_velocities(const Working *working, const Vec2 *after)
{
    const Collision *actual = working->collision;
    double longest = 0, worst_miss = 0;
    for (uint32_t i = 0; i < actual->ball_count; i++) {
        const Participant *ball = &actual->balls[i];
        longest = fmax(longest, fmax(vec2_length(ball->before), vec2_length(ball->after)));
        worst_miss = fmax(worst_miss, vec2_distance(after[i], ball->after));
    }
    Guess guess = {working, actual, after, SLACK * longest, working->style};
    guess.style.digits = GUESS_DIGITS;

    Verdict *verdict = g_new0(Verdict, 1);
    verdict->right = worst_miss <= guess.slack;
    if (verdict->right) {
        verdict->headline = _("Well predicted.");
        return verdict;
    }
    char *(*const judges[])(const Guess *) = {judge_passing, judge_tangent, judge_momentum,
                                              judge_energy};
    bool any = false;
    for (GuessLaw law = 0; law < GUESS_REBOUND; law++) {
        verdict->broken[law] = judges[law](&guess);
        any = any || verdict->broken[law] != NULL;
    }
    if (!any && (builder_knows(working->builder, "w") ||
                 (working->kind == WORKING_SEVERAL && steps_is_corner(actual)))) {
        verdict->broken[GUESS_REBOUND] = judge_rebound(&guess);
        any = true;
    }
    verdict->headline = any ? _("That cannot happen.")
                            : _("That breaks no law, but Carom’s convention gives another answer.");
    return verdict;
}

void verdict_free(Verdict *verdict)
{
    for (GuessLaw law = 0; law < GUESS_LAW_COUNT; law++) {
        g_free(verdict->broken[law]);
    }
    g_free(verdict);
}

Maths *guess_dup_question(const Line *line)
{
    Maths *question = line_dup_subject(line);
    maths_append(question, maths_leaf(MATHS_RELATION, "="));
    maths_append(question, maths_leaf(MATHS_UPRIGHT, "?"));
    if (*line->unit != '\0') {
        maths_append(question,
                     maths_copy(maths_child(line->maths, maths_child_count(line->maths) - 1)));
    }
    return question;
}

ValueVerdict guess_judge_value(const Line *line, Vec2 typed)
{
    const Vec2 actual = vec2(line->value[0], line->value[1]);
    const Vec2 given = vec2(typed.x, line->is_vector ? typed.y : 0);
    const double size = vec2_length(actual), miss = vec2_distance(given, actual);
    if (miss <= RIGHT_WITHIN * size) {
        return VALUE_RIGHT;
    }
    if (miss <= CLOSE_WITHIN * size) {
        return VALUE_CLOSE;
    }
    const double unsigned_miss =
        hypot(fabs(given.x) - fabs(actual.x), fabs(given.y) - fabs(actual.y));
    return unsigned_miss <= CLOSE_WITHIN * size ? VALUE_WRONG_SIGN : VALUE_WRONG;
}

const char *value_verdict_get_text(ValueVerdict verdict)
{
    static const char *const texts[] = {
        [VALUE_RIGHT] = N_("Right."),
        [VALUE_CLOSE] = N_("Close. Carry more digits through the working."),
        [VALUE_WRONG_SIGN] = N_("The size is right, but look at the sign."),
        [VALUE_WRONG] = N_("Not this time. Follow the line to see where it differs."),
    };
    return _(texts[verdict]);
}
