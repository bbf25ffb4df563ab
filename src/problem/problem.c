#include "problem/problem.h"

#include "formula/digits/digits.h"
#include "formula/digits/round-trip.h"

#include <string.h>

enum { MOST_DENOMINATOR = 100 };

static void clear_fact(void *data)
{
    g_free(((Fact *)data)->text);
}

Problem *problem_new(unsigned body_count)
{
    Problem *problem = g_atomic_rc_box_new0(Problem);
    problem->body_count = body_count;
    problem->facts = g_array_new(FALSE, FALSE, sizeof(Fact));
    g_array_set_clear_func(problem->facts, clear_fact);
    problem->where = g_ptr_array_new_with_free_func(g_free);
    problem->find = g_ptr_array_new_with_free_func(g_free);
    return problem;
}

static void *copy_text(const void *text, void *unused)
{
    (void)unused;
    return g_strdup(text);
}

Problem *problem_copy(const Problem *problem)
{
    Problem *copy = problem_new(problem->body_count);
    copy->title = g_strdup(problem->title);
    copy->notes = g_strdup(problem->notes);
    copy->statement = g_strdup(problem->statement);
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        copy->names[body] = g_strdup(problem->names[body]);
    }
    for (unsigned i = 0; i < problem->stage_count; i++) {
        problem_add_stage(copy, problem->stages[i]);
    }
    for (guint i = 0; i < problem->facts->len; i++) {
        const Fact *fact = &g_array_index(problem->facts, Fact, i);
        problem_set_fact(copy, fact->id, fact->text, fact->comma);
    }
    g_ptr_array_extend(copy->where, problem->where, copy_text, NULL);
    g_ptr_array_extend(copy->find, problem->find, copy_text, NULL);
    return copy;
}

Problem *problem_ref(Problem *problem)
{
    return g_atomic_rc_box_acquire(problem);
}

static void clear_problem(void *data)
{
    Problem *problem = data;
    g_free(problem->title);
    g_free(problem->notes);
    g_free(problem->statement);
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        g_free(problem->names[body]);
    }
    g_array_unref(problem->facts);
    g_ptr_array_unref(problem->where);
    g_ptr_array_unref(problem->find);
}

void problem_unref(Problem *problem)
{
    g_atomic_rc_box_release_full(problem, clear_problem);
}

const Fact *problem_get_fact(const Problem *problem, QuantityId id)
{
    for (guint i = 0; i < problem->facts->len; i++) {
        const Fact *fact = &g_array_index(problem->facts, Fact, i);
        if (quantity_id_equal(fact->id, id)) {
            return fact;
        }
    }
    return NULL;
}

void problem_set_fact(Problem *problem, QuantityId id, const char *text, CommaRule comma)
{
    const bool is_blank = text == NULL || text[strspn(text, " ")] == '\0';
    const Fact fresh = {id, is_blank ? NULL : g_strdup(text), comma};
    const Fact *old = problem_get_fact(problem, id);
    guint place = problem->facts->len;
    if (old != NULL) {
        place = (guint)(old - &g_array_index(problem->facts, Fact, 0));
        g_array_remove_index(problem->facts, place);
    }
    if (!is_blank) {
        g_array_insert_val(problem->facts, place, fresh);
    }
}

/* "0.25", or "1/3" for a simple fraction whose decimals do not end. */
static void append_number(GString *text, double value)
{
    for (int under = 3; under <= MOST_DENOMINATOR && !digits_look_typed(number_tidy(value));
         under++) {
        const double over = round(value * under);
        if (fabs(over - value * under) < 1e-13 * fabs(over) && fabs(over) < 1e4) {
            g_string_append_printf(text, "%d/%d", (int)over, under);
            return;
        }
    }
    round_trip_append(text, number_tidy(value));
}

void problem_give_vector(Problem *problem, QuantityId id, Vec2 value)
{
    g_autoptr(GString) text = g_string_new(value.y != 0 ? "(" : "");
    append_number(text, value.x);
    if (value.y != 0) {
        g_string_append(text, "; ");
        append_number(text, value.y);
        g_string_append_c(text, ')');
    }
    problem_set_fact(problem, id, text->str, COMMA_IF_CLEAR);
}

void problem_give(Problem *problem, QuantityId id, double value)
{
    problem_give_vector(problem, id, vec2(value, 0));
}

unsigned problem_add_stage(Problem *problem, Stage stage)
{
    problem->stages[problem->stage_count] = stage;
    return ++problem->stage_count;
}

bool stage_has_body(const Stage *stage, unsigned body)
{
    for (unsigned i = 0; i < stage->body_count; i++) {
        if (stage->bodies[i] == body) {
            return true;
        }
    }
    return false;
}

/* Each body rides on its host, and one that is its own host carries its group. */
static unsigned find_carrier(const unsigned host[MOST_BODIES], unsigned body)
{
    while (host[body] != body) {
        body = host[body];
    }
    return body;
}

static void apply_stage(const Stage *stage, unsigned host[MOST_BODIES])
{
    const unsigned first = stage->bodies[0], carrier = find_carrier(host, first);
    if (stage->kind == STAGE_EXPLODE) {
        host[carrier] = first;
    }
    for (unsigned i = 0; i < stage->body_count; i++) {
        const unsigned body = stage->bodies[i];
        if (stage->kind == STAGE_EXPLODE) {
            host[body] = body;
        } else if (stage->kind == STAGE_STICK) {
            host[find_carrier(host, body)] = carrier;
        }
    }
}

/* A piece is part of what explodes from the start, unless it has met another body by then. */
static void join_pieces(const Problem *problem, unsigned host[MOST_BODIES])
{
    bool has_met[MOST_BODIES] = {false};
    for (const Stage *stage = problem->stages; stage < problem->stages + problem->stage_count;
         stage++) {
        unsigned whole = stage->bodies[0];
        for (unsigned i = stage->body_count; i-- > 0;) {
            whole = has_met[stage->bodies[i]] ? stage->bodies[i] : whole;
        }
        for (unsigned i = 0; i < stage->body_count && stage->body_count > 1; i++) {
            const unsigned body = stage->bodies[i];
            if (stage->kind == STAGE_EXPLODE && !has_met[body]) {
                host[body] = body != whole ? whole : host[body];
            }
            has_met[body] = true;
        }
    }
}

void problem_find_groups(const Problem *problem, unsigned stage, unsigned first[MOST_BODIES])
{
    unsigned host[MOST_BODIES];
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        host[body] = body;
    }
    join_pieces(problem, host);
    for (unsigned i = 0; i < stage; i++) {
        apply_stage(&problem->stages[i], host);
    }
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        first[body] = 0;
        while (find_carrier(host, first[body]) != find_carrier(host, body)) {
            first[body]++;
        }
    }
}

bool problem_involves(const Problem *problem, unsigned stage, unsigned body)
{
    unsigned first[MOST_BODIES];
    problem_find_groups(problem, stage - 1, first);
    for (unsigned other = 0; other < problem->body_count; other++) {
        if (first[other] == first[body] && stage_has_body(&problem->stages[stage - 1], other)) {
            return true;
        }
    }
    return false;
}

unsigned problem_find_stage(const Problem *problem, unsigned from, unsigned body, int step)
{
    for (unsigned number = from + step; number >= 1 && number <= problem->stage_count;
         number += step) {
        if (problem_involves(problem, number, body)) {
            return number;
        }
    }
    return 0;
}

BallNames *problem_new_ball_names(const Problem *problem)
{
    return ball_names_new((const char *const *)problem->names, problem->body_count);
}
