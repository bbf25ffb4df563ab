/* The one-dimensional law, in the form that a teacher would write for these numbers. */
#include "derivation/steps/methods.h"

typedef const char *const Law[2];

static Law ELASTIC = {
    "v1*' = ((m1 - m2) v1* + 2 m2 v2*)/(m1 + m2)",
    "v2*' = ((m2 - m1) v2* + 2 m1 v1*)/(m1 + m2)",
};
static Law ELASTIC_FIRST_STILL = {
    "v1*' = 2 m2/(m1 + m2) v2*",
    "v2*' = (m2 - m1)/(m1 + m2) v2*",
};
static Law ELASTIC_SECOND_STILL = {
    "v1*' = (m1 - m2)/(m1 + m2) v1*",
    "v2*' = 2 m1/(m1 + m2) v1*",
};
static Law ELASTIC_EQUAL_MASSES = {
    "v1*' = v2*",
    "v2*' = v1*",
};
static Law GENERAL = {
    "v1*' = ((m1 - e m2) v1* + (1 + e) m2 v2*)/(m1 + m2)",
    "v2*' = ((m2 - e m1) v2* + (1 + e) m1 v1*)/(m1 + m2)",
};
static Law FIRST_STILL = {
    "v1*' = (1 + e) m2/(m1 + m2) v2*",
    "v2*' = (m2 - e m1)/(m1 + m2) v2*",
};
static Law SECOND_STILL = {
    "v1*' = (m1 - e m2)/(m1 + m2) v1*",
    "v2*' = (1 + e) m1/(m1 + m2) v1*",
};
static Law EQUAL_MASSES = {
    "v1*' = ((1 - e) v1* + (1 + e) v2*)/2",
    "v2*' = ((1 - e) v2* + (1 + e) v1*)/2",
};
static Law DEAD = {
    "v1*' = (m1 v1* + m2 v2*)/(m1 + m2)",
    "v2*' = v1*'",
};

LawForm law_get_form(const Board *board)
{
    const double e = board_value(board, "e");
    LawForm form = {
        .wall = board->scope.collision->ball_count == 1, .elastic = e == 1, .dead = e == 0};
    if (!form.wall) {
        form.equal_masses = board_value(board, "m1") == board_value(board, "m2");
        form.still[0] = board_is_zero(board, "v1n");
        form.still[1] = board_is_zero(board, "v2n");
    }
    return form;
}

static const char *const *choose(LawForm form)
{
    if (form.dead) {
        return DEAD;
    }
    if (form.elastic && form.equal_masses) {
        return ELASTIC_EQUAL_MASSES;
    }
    if (form.still[1]) {
        return form.elastic ? ELASTIC_SECOND_STILL : SECOND_STILL;
    }
    if (form.still[0]) {
        return form.elastic ? ELASTIC_FIRST_STILL : FIRST_STILL;
    }
    if (form.equal_masses) {
        return EQUAL_MASSES;
    }
    return form.elastic ? ELASTIC : GENERAL;
}

bool law_is_long(LawForm form)
{
    return !form.wall && (choose(form) == ELASTIC || choose(form) == GENERAL);
}

void law_apply(Board *board, LawForm form)
{
    if (form.wall) {
        board_derive(board, form.elastic ? "v1*' = -v1*"
                            : form.dead  ? "v1*' = 0"
                                         : "v1*' = -e v1*");
    } else {
        board_derive(board, choose(form)[board->scope.in_hand]);
    }
}

bool law_barely_moves(const Board *board)
{
    return board->scope.collision->ball_count == 2 &&
           board_value(board, "1 - m#/(m1 + m2)") < TOO_FINE;
}

void law_add_change(Board *board, const char *closing)
{
    const bool first = board->scope.in_hand == 0;
    g_autofree char *equation =
        g_strdup_printf("v#' = v# %c %s m%d/(m1 + m2) %s", first ? '-' : '+',
                        board_value(board, "e") == 1 ? "2" : "(1 + e)", first ? 2 : 1, closing);
    board_derive(board, equation);
}
