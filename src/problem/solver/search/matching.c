#include "problem/solver/search/matching.h"

enum { NO_ROW = -1 };

typedef struct {
    const Rows *rows;
    Set allowed;
    int owners[MOST_VARIABLES];
} Matching;

/* Kuhn's algorithm: a row takes an unknown whose owner, if it has one, can take another. */
static bool place(Matching *matching, int row, Set *tried)
{
    const Set own = set_common(matching->rows->list[row], matching->allowed);
    FOR_EACH_IN (variable, own) {
        if (!set_has(tried, variable)) {
            set_add(tried, variable);
            if (matching->owners[variable] == NO_ROW ||
                place(matching, matching->owners[variable], tried)) {
                matching->owners[variable] = row;
                return true;
            }
        }
    }
    return false;
}

static int match(Matching *matching, const Rows *rows, Set allowed)
{
    int rank = 0;
    matching->rows = rows;
    matching->allowed = allowed;
    for (int variable = 0; variable < MOST_VARIABLES; variable++) {
        matching->owners[variable] = NO_ROW;
    }
    for (int row = 0; row < rows->count; row++) {
        rank += place(matching, row, &(Set){0});
    }
    return rank;
}

int rows_get_rank(const Rows *rows, Set allowed)
{
    Matching matching;
    return match(&matching, rows, allowed);
}

int rows_count_freedom(const Rows *rows, Set unknown, Set sought)
{
    return set_count(set_common(sought, unknown)) - rows_get_rank(rows, unknown) +
           rows_get_rank(rows, set_without(unknown, sought));
}

/* The row, and the owners of all the unknowns that it leads to; or none if one has no owner. */
static Set close_round(const Matching *matching, int row)
{
    Set taken = set_of(row), seen = {0},
        waiting = set_common(matching->rows->list[row], matching->allowed);
    for (int variable = set_next(waiting, 0); variable != NO_VARIABLE;
         variable = set_next(waiting, 0)) {
        const int owner = matching->owners[variable];
        if (owner == NO_ROW) {
            return (Set){0};
        }
        set_add(&taken, owner);
        set_add(&seen, variable);
        waiting = set_without(
            set_join(waiting, set_common(matching->rows->list[owner], matching->allowed)), seen);
    }
    return set_count(taken) == set_count(seen) ? taken : (Set){0};
}

/* Where there are more equations than are needed, a matching may pass over the smallest block. */
static Set find_small_block(const Rows *rows, Set unknown)
{
    Set pair = {0};
    for (int a = 0; a < rows->count; a++) {
        const Set own = set_common(rows->list[a], unknown);
        if (set_count(own) == 1) {
            return set_of(a);
        }
        for (int b = 0; b < a && set_count(own) == 2 && set_count(pair) == 0; b++) {
            const Set other = set_common(rows->list[b], unknown);
            if (set_count(other) == 2 && set_count(set_join(own, other)) == 2) {
                pair = set_join(set_of(a), set_of(b));
            }
        }
    }
    return pair;
}

int rows_find_block(const Rows *rows, Set unknown, int block[MOST_IN_BLOCK])
{
    Set best = find_small_block(rows, unknown);
    if (set_count(best) == 0) {
        Matching matching;
        match(&matching, rows, unknown);
        for (int row = 0; row < rows->count; row++) {
            const Set closed = close_round(&matching, row);
            const int size = set_count(closed);
            if (size > 0 && size <= MOST_IN_BLOCK &&
                (set_count(best) == 0 || size < set_count(best))) {
                best = closed;
            }
        }
    }
    int count = 0;
    FOR_EACH_IN (row, best) {
        block[count++] = row;
    }
    return count;
}
