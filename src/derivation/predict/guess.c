#include "derivation/predict/guess.h"

#include "formula/digits/digits.h"
#include "steps/steps.h"
#include "working/line.h"
#include "working/prose.h"

#include <glib/gi18n.h>

/* An arrow's tip may miss by this share of the longest arrow. The laws are then tested so much
 * more finely that a wrong guess at a single contact always breaks one. */
#define SLACK 0.1
#define ENERGY_SLACK 0.1
#define MOMENTUM_SLACK 0.1 /* of the greatest momentum, so that a heavy ball gets no more room */

/* A component smaller than this share of its speed has no sign to speak of. */
#define LEAST_SIGNED 0.02

/* Shares of a typed value: three good digits, and a slip in rounding on the way. */
#define RIGHT_WITHIN 0.005
#define CLOSE_WITHIN 0.05
#define NOISE 1e-9

enum { GUESS_DIGITS = 3 };

typedef struct {
    const Working *working;
    const Collision *actual;
    const Vec2 *after;
    double slack; /* a speed */
    Style style;
} GuessCase;

static Vec2 guess_of(const GuessCase *guess, uint32_t ball)
{
    return guess->after[collision_find(guess->actual, ball) - guess->actual->balls];
}

/* Translators: the sentences that judge a guess take a name such as "Ball 1" or "A", or a pair such
 * as "Balls 1 and 2". */
static char *dup_name(const GuessCase *guess, uint32_t ball, Casing casing)
{
    const uint32_t body = collision_find(guess->actual, ball)->ball;
    return prose_escape(working_dup_body_name(guess->actual, guess->working->names, body, casing));
}

static char *dup_pair(const GuessCase *guess, const Contact *contact, Casing casing)
{
    return prose_escape(working_dup_pair_names(guess->working, contact, casing));
}

static double parting_speed(const GuessCase *guess, const Contact *contact)
{
    const Vec2 other = contact->wall == WALL_NONE ? guess_of(guess, contact->b) : vec2(0, 0);
    return vec2_dot(vec2_sub(other, guess_of(guess, contact->a)), contact->normal);
}

/* A stepped engine may itself send the balls into each other. */
static char *judge_passing(const GuessCase *guess)
{
    for (uint32_t i = 0; i < guess->actual->contact_count; i++) {
        const Contact *contact = &guess->actual->contacts[i];
        if (contact->impulse < 0 || parting_speed(guess, contact) >= -guess->slack / 2) {
            continue;
        }
        if (contact->wall != WALL_NONE) {
            g_autofree char *name = dup_name(guess, contact->a, AS_TITLE);
            return g_strdup_printf(_("%s would go through the wall."), name);
        }
        g_autofree char *pair = dup_pair(guess, contact, AS_TITLE);
        return g_strdup_printf(_("%s would still be closing, and pass through each other."), pair);
    }
    return NULL;
}

static bool changes_tangent(const GuessCase *guess, uint32_t index)
{
    const Vec2 change = vec2_sub(guess->after[index], guess->actual->balls[index].before);
    return fabs(vec2_cross(guess->actual->contacts->normal, change)) > guess->slack / 2;
}

static char *judge_tangent(const GuessCase *guess)
{
    const Collision *actual = guess->actual;
    if (actual->contact_count > 1 || actual->contacts->law == LAW_STICK) {
        return NULL;
    }
    const bool first = changes_tangent(guess, 0);
    const bool second = actual->ball_count > 1 && changes_tangent(guess, 1);
    if (first && second) {
        g_autofree char *pair = dup_pair(guess, actual->contacts, IN_SENTENCE);
        return g_strdup_printf(_("The <t>tangent</t> parts of %s have both changed, "
                                 "but nothing pushes that way."),
                               pair);
    }
    if (first || second) {
        g_autofree char *name = dup_name(guess, actual->balls[second].ball, AS_TITLE);
        return g_strdup_printf(
            _("%s’s <t>tangent</t> part has changed, but nothing pushes that way."), name);
    }
    return NULL;
}

static char *dup_vector_text(const GuessCase *guess, Vec2 vector)
{
    return working_dup_vector_text(guess->working, vector, guess->style);
}

static char *judge_momentum(const GuessCase *guess)
{
    const Collision *actual = guess->actual;
    Vec2 guessed = {0};
    double mass = 0, greatest = 0;
    for (uint32_t i = 0; i < actual->ball_count; i++) {
        const Participant *ball = &actual->balls[i];
        guessed = vec2_along(guessed, guess->after[i], ball->mass);
        mass += ball->mass;
        greatest =
            fmax(greatest, ball->mass * fmax(vec2_length(ball->before), vec2_length(ball->after)));
    }
    const Vec2 kept = steps_get_vector(guess->working, "p");
    const double room = fmin(mass * guess->slack / 3, MOMENTUM_SLACK * greatest);
    if (collision_has_wall(actual) || vec2_distance(guessed, kept) <= room) {
        return NULL;
    }
    g_autofree char *yours = dup_vector_text(guess, guessed),
                    *before = dup_vector_text(guess, kept);
    return g_strdup_printf(_("Momentum is not kept: these arrows have %s kg·m/s in all, but "
                             "there was %s kg·m/s, and no net external force acts."),
                           yours, before);
}

static char *judge_energy(const GuessCase *guess)
{
    const WorkingBuilder *builder = guess->working->builder;
    const double before = builder_value(builder, "E"), after = builder_value(builder, "E'");
    double guessed = 0;
    for (uint32_t i = 0; i < guess->actual->ball_count; i++) {
        guessed += guess->actual->balls[i].mass * vec2_dot(guess->after[i], guess->after[i]) / 2;
    }
    if (fabs(guessed - after) <= ENERGY_SLACK * fmax(before, after)) {
        return NULL;
    }
    const bool gains =
        guess->actual->contacts->law != LAW_EXPLODE && guessed > before * (1 + ENERGY_SLACK);
    g_autofree char *yours = digits_to_text(guessed, guess->style);
    g_autofree char *due = digits_to_text(gains ? before : after, guess->style);
    return g_strdup_printf(gains
                               ? _("Energy has come from nowhere: these arrows have %s J, but "
                                   "there was only %s J.")
                               : _("The kinetic energy is wrong: these arrows have %s J, but this "
                                   "collision leaves %s J."),
                           yours, due);
}

static double due_parting_speed(const GuessCase *guess, const Contact *contact)
{
    GuessCase right = *guess;
    const Participant *balls = guess->actual->balls;
    const Vec2 after[] = {balls[0].after, balls[guess->actual->ball_count - 1].after};
    right.after = after;
    const double speed = parting_speed(&right, contact);
    return contact->law == LAW_BOUNCE && contact->restitution == 0 ? 0 : speed;
}

static double rebound_error(const GuessCase *guess, const Contact *contact)
{
    return fabs(parting_speed(guess, contact) - due_parting_speed(guess, contact));
}

/* At the one contact, or at the worse wall of a corner. */
static char *judge_rebound(const GuessCase *guess)
{
    const Contact *first = guess->actual->contacts,
                  *last = first + guess->actual->contact_count - 1;
    const Contact *worse = rebound_error(guess, last) > rebound_error(guess, first) ? last : first;
    g_autofree char *yours = digits_to_text(parting_speed(guess, worse), guess->style);
    g_autofree char *due = digits_to_text(due_parting_speed(guess, worse), guess->style);
    if (guess->working->by_momentum) {
        return g_strdup_printf(_("The parting speed is wrong: these arrows give %s m/s, but this "
                                 "collision gives %s m/s."),
                               yours, due);
    }
    return g_strdup_printf(_("The rebound is wrong: along the <n>normal</n> these arrows part at "
                             "%s m/s, but <i>e</i> times the closing speed is %s m/s."),
                           yours, due);
}

static char *judge_sticking(const GuessCase *guess)
{
    for (uint32_t i = 0; i < guess->actual->contact_count; i++) {
        const Contact *contact = &guess->actual->contacts[i];
        if (contact->law == LAW_STICK &&
            vec2_distance(guess_of(guess, contact->a), guess_of(guess, contact->b)) >
                guess->slack / 2) {
            g_autofree char *pair = dup_pair(guess, contact, AS_TITLE);
            return g_strdup_printf(_("%s stick, so they must leave with one velocity."), pair);
        }
    }
    return NULL;
}

static bool has_wrong_sign(double guessed, double actual, double speed)
{
    return guessed * actual < 0 && fabs(actual) > LEAST_SIGNED * speed;
}

static char *judge_signs(const GuessCase *guess)
{
    for (uint32_t i = 0; i < guess->actual->ball_count; i++) {
        const Vec2 guessed = guess->after[i], actual = guess->actual->balls[i].after;
        if (has_wrong_sign(guessed.x, actual.x, vec2_length(actual)) ||
            has_wrong_sign(guessed.y, actual.y, vec2_length(actual))) {
            g_autofree char *yours = dup_vector_text(guess, guessed),
                            *due = dup_vector_text(guess, actual);
            g_autofree char *name = dup_name(guess, guess->actual->balls[i].ball, IN_SENTENCE);
            return g_strdup_printf(_("A sign is wrong: %s leaves at %s m/s, not at %s m/s."), name,
                                   due, yours);
        }
    }
    return NULL;
}

bool guess_asks(const Working *working, uint32_t index)
{
    const Collision *collision = working->collision;
    if (collision->contacts->law == LAW_STICK) {
        return index == 0;
    }
    /* Where an explosion's energy is not told, a guess needs one piece's velocity. */
    const unsigned given = working->brief.given;
    if (collision->contacts->law == LAW_EXPLODE && given & TOLD_FIRST_AFTER) {
        return index == 1;
    }
    return collision->ball_count == 1 ||
           given != (index == 0 ? TOLD_FIRST_AFTER : TOLD_SECOND_AFTER);
}

/* A class is not corrected by a law that it has yet to meet. */
static void keep_to_what_is_met(Verdict *verdict, const Working *working)
{
    static const Idea NEEDS[GUESS_LAW_COUNT] = {[GUESS_MOMENTUM] = IDEA_CONSERVATION,
                                                [GUESS_ENERGY] = IDEA_ENERGY,
                                                [GUESS_TANGENT] = IDEA_RESTITUTION,
                                                [GUESS_REBOUND] = IDEA_RESTITUTION};
    bool dropped = false, kept = false;
    for (GuessLaw law = 0; law < GUESS_LAW_COUNT; law++) {
        if (verdict->broken[law] != NULL && working->style.unmet & NEEDS[law]) {
            g_clear_pointer(&verdict->broken[law], g_free);
            dropped = true;
        }
        kept = kept || verdict->broken[law] != NULL;
    }
    if (dropped && !kept) {
        verdict->headline = _("That is not what happens.");
    }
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
    /* Arrows that are near are held to the laws too, but no more finely than they can be drawn. */
    const bool near = worst_miss <= SLACK * longest;
    GuessCase guess = {working, actual, after, (near ? 2 : 1) * SLACK * longest, working->style};
    guess.style.digits = GUESS_DIGITS;

    Verdict *verdict = g_new0(Verdict, 1);
    char *(*const judges[])(const GuessCase *) = {judge_passing, judge_sticking, judge_tangent,
                                                  judge_momentum, judge_energy};
    bool any = false;
    for (GuessLaw law = 0; law < GUESS_REBOUND; law++) {
        verdict->broken[law] = judges[law](&guess);
        any = any || verdict->broken[law] != NULL;
    }
    if (!any && near) {
        verdict->broken[GUESS_SIGN] = judge_signs(&guess);
        any = verdict->broken[GUESS_SIGN] != NULL;
    } else if (!any && (working_has_one_contact(working) ||
                        (working->kind == WORKING_SEVERAL && steps_is_corner(actual)))) {
        verdict->broken[GUESS_REBOUND] = judge_rebound(&guess);
        any = true;
    }
    verdict->right = near && !any;
    verdict->headline = verdict->right ? _("Well predicted.")
                        : any
                            ? _("That cannot happen.")
                            : _("That breaks no law, but Carom’s convention gives another answer.");
    keep_to_what_is_met(verdict, working);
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

Tolerance guess_get_tolerance(double truth, double shown)
{
    /* The digits that are shown lie on the very edge. */
    const double rounding = fabs(shown - truth) + NOISE * fabs(truth);
    return (Tolerance){fmax(RIGHT_WITHIN * fabs(truth), rounding), CLOSE_WITHIN * fabs(truth)};
}

static Vec2 get_shown(const Line *line)
{
    char *end = NULL;
    const double x = g_ascii_strtod(line->result + line->is_vector, &end);
    const double y = *end == ',' ? g_ascii_strtod(end + 1, &end) : 0;
    return *end == '\0' || *end == ')' ? vec2(x, y) : vec2(line->value[0], line->value[1]);
}

static ValueVerdict judge_part(double typed, double truth, double shown)
{
    const Tolerance tolerance = guess_get_tolerance(truth, shown);
    return fabs(typed - truth) <= tolerance.right   ? VALUE_RIGHT
           : fabs(typed - truth) <= tolerance.close ? VALUE_CLOSE
           : fabs(typed + truth) <= tolerance.close ? VALUE_WRONG_SIGN
                                                    : VALUE_WRONG;
}

ValueVerdict guess_judge_value(const Line *line, Vec2 typed)
{
    const Vec2 shown = get_shown(line);
    const ValueVerdict x = judge_part(typed.x, line->value[0], shown.x);
    return line->is_vector ? MAX(x, judge_part(typed.y, line->value[1], shown.y)) : x;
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
