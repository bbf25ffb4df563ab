#include "derivation/working.h"

#include "derivation/board/line.h"
#include "derivation/steps/steps.h"

#include <float.h>
#include <glib/gi18n.h>

/* The share of a speed or a radius that is put down to rounding in the run so far. Each collision
 * of balls magnifies it, so that by the second a vertical line of centres can lean by 1e-13. */
#define FIRST_DRIFT (16 * DBL_EPSILON)
#define LATER_DRIFT 2e-11

static const struct {
    const char *name, *label;
} STEP_NAMES[STEP_COUNT] = {
    {"contact", NC_("step", "Contact")},     {"axes", NC_("step", "Axes")},
    {"split", NC_("step", "Split")},         {"exchange", NC_("step", "Exchange")},
    {"recombine", NC_("step", "Recombine")}, {"check", NC_("step", "Check")},
};

const char *step_id_to_string(StepId id)
{
    return STEP_NAMES[id].name;
}

const char *step_id_get_label(StepId id)
{
    return g_dpgettext2(NULL, "step", STEP_NAMES[id].label);
}

Scale working_measure(const Collision *collision)
{
    Scale scale = {0};
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const double own = vec2_length(collision->balls[i].before);
        scale.speed = fmax(scale.speed, own);
        scale.momentum = fmax(scale.momentum, own * collision->balls[i].mass);
    }
    return scale;
}

Amount working_velocity_amount(const Working *working, uint32_t index, Vec2 velocity)
{
    const Collision *collision = working->collision;
    const double speed = scale_for_ball(working_measure(collision), &collision->balls[index]);
    return amount_vector(velocity.x, velocity.y, working->board->drift * speed);
}

Working *working_begin(Collision *collision, WorkingKind kind, double drift, Style style)
{
    Board *board = board_new(collision, style);
    board->drift = drift;
    Working *working = g_new(Working, 1);
    *working = (Working){
        .kind = kind,
        .style = style,
        .collision = collision,
        .from_problem = drift == 0,
        .board = board,
    };
    FOR_EACH_BALL (board) {
        const uint32_t index = board->scope.in_hand;
        const Participant *ball = &collision->balls[index];
        board_give(board, "m#", amount_given(amount_scalar(ball->mass, 0)));
        board_give(board, "v#",
                   amount_given(working_velocity_amount(working, index, ball->before)));
    }
    board_give(board, "e", amount_given(amount_scalar(collision->contacts[0].restitution, 0)));
    return working;
}

static WorkingKind kind_of(const Collision *collision, uint64_t rounds)
{
    if (rounds > 1) {
        return WORKING_BURST;
    }
    if (collision->contact_count > 1) {
        return WORKING_SEVERAL;
    }
    return collision_joins_balls(collision) ? WORKING_PAIR : WORKING_WALL;
}

Working *working_new(const Collision *collision, uint64_t number, uint64_t rounds, Style style)
{
    Working *working = working_begin(collision_copy(collision), kind_of(collision, rounds),
                                     number == 1 ? FIRST_DRIFT : LATER_DRIFT, style);
    working->heading = working_dup_heading(collision, number, rounds);
    if (working->kind == WORKING_BURST) {
        steps_write_burst(working, rounds);
    } else if (working->kind == WORKING_SEVERAL) {
        steps_write_several(working);
    } else {
        steps_write_contact(working);
        steps_write_solution(working);
    }
    return working;
}

Working *working_new_for_entry(const Entry *entry, const Collision *seen, Style style)
{
    Working *working = working_new(seen, entry->number, entry->rounds, style);
    g_free(working->heading);
    working->heading = working_dup_entry_heading(entry);
    return working;
}

void working_free(Working *working)
{
    for (size_t i = 0; i < working->step_count; i++) {
        step_clear(&working->steps[i]);
    }
    board_free(working->board);
    collision_free(working->collision);
    g_free(working->heading);
    g_free(working);
}

void steps_keep_result(Working *working)
{
    const Board *board = working->board;
    working->collision->balls[board->scope.in_hand].after = board_vector(board, "v#'");
}

Maths *working_dup_symbol(const Working *working, QuantityId quantity)
{
    const Known *known = board_find(working->board, quantity);
    return known != NULL
               ? name_to_symbol(known->name, &working->board->scope, working->style.notation)
               : NULL;
}

Maths *working_dup_value(const Working *working, QuantityId quantity)
{
    const Known *known = board_find(working->board, quantity);
    return known != NULL ? maths_tag(amount_to_maths(known->amount, working->style), quantity)
                         : NULL;
}

Maths *working_dup_label(const Working *working, QuantityId quantity)
{
    const Known *known = board_find(working->board, quantity);
    if (known == NULL) {
        return NULL;
    }
    Maths *relation = line_relation(amount_is_rounded(known->amount, working->style.digits));
    return maths_tag(MATHS(MATHS_ROW, working_dup_symbol(working, quantity), relation,
                           working_dup_value(working, quantity)),
                     quantity);
}

static bool has_one_restitution(const Collision *collision)
{
    for (uint32_t i = 1; i < collision->contact_count; i++) {
        if (collision->contacts[i].restitution != collision->contacts[0].restitution) {
            return false;
        }
    }
    return true;
}

GPtrArray *working_dup_givens(const Working *working)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)maths_free);
    if (working->from_problem) {
        return rows;
    }
    g_autoptr(Board) board = board_copy(working->board);
    const char *names = working->kind == WORKING_PAIR ? "m# r# x# y# v#" : "m# v#";
    FOR_EACH_BALL (board) {
        g_ptr_array_add(rows, board_dup_statement(board, names));
    }
    if (has_one_restitution(working->collision)) {
        g_ptr_array_add(rows, board_dup_statement(board, "e"));
    }
    return rows;
}
