/* Rounds of several contacts, and bursts. No two-ball law gives their impulses, so those are the
 * engine's; what follows from them is worked, for the first few balls and contacts. */
#include "derivation/steps/steps.h"
#include "derivation/working/prose.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

/* The share of an impulse, or of a total, that solving a round may leave as noise. */
#define SOLVER_NOISE 1e-12

/* The share of a burst's speeds that the engine's cut-off may leave behind. */
#define LEFT_BY_CUT_OFF 1e-5

/* A longer sum does not fit on a line. */
enum { MOST_TERMS = 4 };

bool steps_is_corner(const Collision *collision)
{
    return collision->ball_count == 1 && collision->contact_count == 2 &&
           vec2_dot(collision->contacts[0].normal, collision->contacts[1].normal) == 0;
}

static void remark_on_unlisted(Board *board, uint32_t count)
{
    if (count > MOST_LISTED) {
        outline_remark(board, _("These are the first %d of %u."), MOST_LISTED, count);
    }
}

static void write_impulses(Board *board, const char *heading)
{
    const Collision *collision = board->scope.collision;
    outline_section(board, "%s", heading);
    remark_on_unlisted(board, collision->contact_count);
    for (uint32_t i = 0; i < MIN(collision->contact_count, MOST_LISTED); i++) {
        const double impulse = collision->contacts[i].impulse;
        g_autofree char *name = g_strdup_printf("J@%u", i + 1);
        board_give(board, name, amount_scalar(impulse, SOLVER_NOISE * fabs(impulse)));
        board_state(board, name);
    }
}

static void write_contacts(Board *board)
{
    const Collision *collision = board->scope.collision;
    outline_section(board, "%s", _("The normal of each contact"));
    remark_on_unlisted(board, collision->contact_count);
    for (uint32_t i = 0; i < MIN(collision->contact_count, MOST_LISTED); i++) {
        const Vec2 normal = collision->contacts[i].normal;
        g_autofree char *name = g_strdup_printf("n@%u", i + 1);
        board_give(board, name, amount_vector(normal.x, normal.y, SOLVER_NOISE));
        board_state(board, name);
    }
}

/* "J# = J@1 n@1 - J@2 n@2": the pushes on the ball in hand. */
static char *dup_net_impulse(const Board *board)
{
    const Collision *collision = board->scope.collision;
    const uint32_t ball = collision->balls[board->scope.in_hand].ball;
    GString *equation = g_string_new("J# = ");
    bool first = true;
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const Contact *contact = &collision->contacts[i];
        if (contact->a == ball) {
            g_string_append(equation, first ? "-" : " - ");
        } else if (contact->wall == WALL_NONE && contact->b == ball) {
            g_string_append(equation, first ? "" : " + ");
        } else {
            continue;
        }
        g_string_append_printf(equation, "J@%u n@%u", i + 1, i + 1);
        first = false;
    }
    g_string_append(equation, first ? "(0, 0)" : "");
    return g_string_free(equation, FALSE);
}

static void work_velocities(Working *working)
{
    Board *board = working->board;
    FOR_EACH_BALL (board) {
        g_autofree char *net_impulse = dup_net_impulse(board);
        outline_section(board, _("Ball %u"), outline_ball(board));
        board_derive(board, net_impulse);
        board_derive(board, "v#' = v# + J#/m#");
        board_note(board, "Δv# = J#/m#");
        if (board->scope.in_hand > 0) {
            outline_summarize(board, "v#'");
        }
        steps_keep_result(working);
    }
}

static void state_velocities(Working *working)
{
    Board *board = working->board;
    const Collision *collision = working->collision;
    outline_section(board, "%s", _("Velocities after"));
    remark_on_unlisted(board, collision->ball_count);
    FOR_EACH_BALL (board) {
        const uint32_t i = board->scope.in_hand;
        board_give(board, "v#'", working_velocity_amount(working, i, collision->balls[i].after));
        board_state(board, "v#'");
        board_note(board, "Δv# = v#' - v#");
        board_note(board, "J# = m# Δv#");
    }
}

static void give_totals(Board *board, bool after)
{
    const Collision *collision = board->scope.collision;
    Vec2 momentum = {0};
    double size = 0, energy = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        const Vec2 velocity = after ? ball->after : ball->before;
        momentum = vec2_along(momentum, velocity, ball->mass);
        size += ball->mass * vec2_length(velocity);
        energy += ball->mass * vec2_dot(velocity, velocity) / 2;
    }
    board_give(board, after ? "p'" : "p",
               amount_vector(momentum.x, momentum.y, SOLVER_NOISE * size));
    board_give(board, after ? "E'" : "E", amount_scalar(energy, SOLVER_NOISE * energy));
}

static void write_total(Board *board, const char *letter, const char *prime)
{
    const uint32_t count = board->scope.collision->ball_count;
    g_autoptr(GString) equation = g_string_new(letter);
    g_string_append(equation, prime);
    if (count > MOST_TERMS) {
        board_state(board, equation->str);
        return;
    }
    for (uint32_t i = 1; i <= count; i++) {
        g_string_append_printf(equation, " %c %s#%u%s", i == 1 ? '=' : '+', letter, i, prime);
    }
    board_derive(board, equation->str);
}

static void write_check(Working *working)
{
    Board *board = working->board;
    outline_step(working, STEP_CHECK, _("Check momentum and energy"));
    FOR_EACH_BALL (board) {
        steps_write_ball_account(board);
    }
    give_totals(board, false);
    give_totals(board, true);
    outline_section(board, "%s", _("Totals, before and after"));
    write_total(board, "p", "");
    write_total(board, "p", "'");
    write_total(board, "E", "");
    write_total(board, "E", "'");

    const bool wall = collision_has_wall(working->collision);
    if ((working->kind == WORKING_SEVERAL && board_value(board, "e") == 1) ||
        board_value(board, "E - E'") <= 0) {
        board_note(board, "Elost = 0");
        outline_explain(board, "%s",
                        wall ? _("Kinetic energy is the same as before. Any momentum that is "
                                 "missing went into the walls.")
                             : _("Momentum and kinetic energy are the same as before."));
        return;
    }
    board_derive(board, "Elost = E - E'");
    outline_explain(board,
                    wall ? _("Any momentum that is missing went into the walls. Of the kinetic "
                             "energy, %s J has gone into heat and sound.")
                         : _("Momentum is the same as before, since the impulses cancel. Kinetic "
                             "energy is not: %s J has gone into heat and sound."),
                    board_text(board, "Elost"));
}

static void explain_contacts(Board *board)
{
    const uint32_t count = board->scope.collision->contact_count;
    if (steps_is_corner(board->scope.collision)) {
        outline_explain(board, "%s", _("The ball meets two walls at the same instant."));
        return;
    }
    outline_explain(board,
                    ngettext("%u contact closes at this instant.",
                             "%u contacts close at the same instant. They are solved together, so "
                             "that the numbering of the balls makes no difference.",
                             count),
                    count);
}

static bool shares_no_ball(const Collision *collision)
{
    uint32_t ends = 0;
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        ends += collision->contacts[i].wall == WALL_NONE ? 2 : 1;
    }
    return ends == collision->ball_count;
}

static void explain_impulses(Board *board)
{
    const Collision *collision = board->scope.collision;
    const char *factor = board_relation_text(board, "1 + e");
    /* Translators: in these three, %s is a sign and a number, "= 2" or "≈ 1.667". */
    if (steps_is_corner(collision)) {
        outline_explain(
            board,
            _("The walls are at right angles, so each bounces its own <n>normal</n> part as it "
              "would alone, with 1 + <i>e</i> %s times the push that would just stop it."),
            factor);
        return;
    }
    outline_explain(
        board,
        shares_no_ball(collision)
            ? _("No ball is in two of these contacts, so each is an ordinary collision: find "
                "the push that would just stop its approach, and multiply it by 1 + <i>e</i> "
                "%s. Here <i>e</i> is the least of the contacts’ restitutions.")
            : _("The two-ball laws do not fix this answer, so Carom follows a convention: find "
                "the pushes that would just stop every approach, and multiply them by 1 + "
                "<i>e</i> %s. Here <i>e</i> is the least of the contacts’ restitutions."),
        factor);
}

void steps_write_several(Working *working)
{
    Board *board = working->board;
    const uint32_t count = working->collision->contact_count;

    outline_step(working, STEP_CONTACT, _("Several contacts at once"));
    explain_contacts(board);
    write_contacts(board);

    outline_step(working, STEP_EXCHANGE, _("Share out the impulses"));
    explain_impulses(board);
    write_impulses(board, working->collision->settling
                              ? _("Impulses, taken as elastic because the contacts are so slow")
                              : _("The impulse at each contact"));

    outline_step(working, STEP_RECOMBINE, _("Add up the pushes on each ball"));
    outline_explain(board, "%s",
                    _("Each impulse acts along its <n>normal</n>. A ball’s velocity changes by "
                      "the sum of its impulses, divided by its mass."));
    if (count <= MOST_LISTED && working->collision->ball_count <= MOST_LISTED) {
        work_velocities(working);
    } else {
        state_velocities(working);
    }
    write_check(working);
}

/* Takes out the crawls that only the cut-off leaves, and returns the fastest. With no wall they
 * may be what carries the momentum, so then they stay unless there is none. */
static double drop_leftovers(Working *working)
{
    Collision *collision = working->collision;
    give_totals(working->board, false);
    if (!collision_has_wall(collision) && !board_is_zero(working->board, "p")) {
        return 0;
    }
    const Scale scale = working_measure(collision);
    double fastest = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        Vec2 *after = &collision->balls[i].after;
        const Vec2 kept = vec2_without_noise(
            *after, LEFT_BY_CUT_OFF * scale_for_ball(scale, &collision->balls[i]));
        fastest = fmax(fastest, vec2_distance(*after, kept));
        *after = kept;
    }
    return fastest;
}

static const char *ending_text(const Collision *collision)
{
    const double slack = LEFT_BY_CUT_OFF * working_measure(collision).speed;
    bool stopped = true, together = collision->ball_count > 1;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Vec2 after = collision->balls[i].after;
        stopped = stopped && vec2_length(after) == 0;
        together = together && vec2_distance(after, collision->balls[0].after) <= slack;
    }
    if (stopped) {
        return collision->ball_count > 1 ? _("The balls stop.") : _("The ball stops.");
    }
    return together ? _("The balls move on together, at one velocity.")
                    : _("The bouncing ends with no closing speed left at any contact.");
}

static void explain_ending(Working *working)
{
    Style style = working->style;
    style.digits = MIN_DIGITS;
    const double leftover = drop_leftovers(working);
    g_autofree char *speed = digits_to_text(leftover, style);
    g_autofree char *caveat =
        leftover > 0 ? g_strdup_printf(_("Carom’s cut-off leaves a crawl of about %s m/s that "
                                         "endless bounces would not, so here it counts as 0."),
                                       speed)
                     : g_strdup(_("That is very near the limit that endless bounces would reach."));
    g_autofree char *text = prose_dup_joined(ending_text(working->collision), caveat);
    outline_explain(working->board, "%s", text);
}

void steps_write_burst(Working *working, uint64_t rounds)
{
    Board *board = working->board;
    const unsigned long count = rounds;

    outline_step(working, STEP_CONTACT, _("The bounces run together"));
    outline_explain(board,
                    ngettext("This entry sums up %lu bounce. Ever smaller ones would follow "
                             "without end, so Carom takes the slowest as elastic.",
                             "This entry sums up %lu bounces, ever smaller and closer together. "
                             "They would never end, so Carom takes the slowest as elastic.",
                             count),
                    count);
    write_impulses(board, _("The total impulse at each contact"));

    outline_step(working, STEP_RECOMBINE, _("The balls settle"));
    explain_ending(working);
    state_velocities(working);
    write_check(working);
}
