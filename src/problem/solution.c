/* From a solution to the collision that the six steps work, and that the engine plays. */
#include "problem/solution.h"

#include "problem/problem-working.h"

static bool is_given(const Facts *facts, FactId id)
{
    return facts->list[id].state == FACT_GIVEN;
}

bool facts_suit_six_steps(const Facts *facts)
{
    bool suit = facts->kind == PROBLEM_BOUNCE;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        const bool is_needed = id == FACT_MASS || id == FACT_MASS + 1 || id == FACT_BEFORE;
        const bool is_allowed =
            id == FACT_BEFORE + 1 || id == FACT_AFTER ||
            ((id == FACT_NORMAL || id == FACT_RESTITUTION) && !is_given(facts, FACT_AFTER));
        if (facts_apply(facts, id)) {
            suit &= is_given(facts, id) ? is_needed || is_allowed
                                        : facts->list[id].state == FACT_BLANK && !is_needed;
        }
    }
    return suit;
}

static Polar polar_of(const Facts *facts, FactId id)
{
    const TypedVector typed = facts->list[id].typed;
    return is_given(facts, id) && typed.form == VECTOR_POLAR
               ? (Polar){typed.part[0].value, typed.part[1].value}
               : (Polar){0};
}

static Vec2 velocity_of(const Solution *solution, FactId id)
{
    return is_given(&solution->facts, id) && facts_apply(&solution->facts, id)
               ? vector_get_value(solution->facts.list[id].typed)
               : solution->findings[id].value;
}

/* A restitution that a book's rounding has put out of range is brought back to its edge. */
static bool describe(const Solution *solution, BookCollision *problem)
{
    const Facts *facts = &solution->facts;
    const OldFinding *findings = solution->findings;
    const unsigned bodies = facts_count_bodies(facts);
    const double e = findings[FACT_RESTITUTION].value.x;
    bool is_whole = bodies == 2 || (bodies == 1 && facts->kind == PROBLEM_BOUNCE);

    *problem = (BookCollision){.wall = bodies == 1,
                               .normal = findings[FACT_NORMAL].value.x,
                               .restitution = CLAMP(e, 0, 1)};
    for (unsigned body = 0; body < bodies && is_whole; body++) {
        problem->mass[body] = findings[FACT_MASS + body].value.x;
        problem->velocity[body] = velocity_of(solution, FACT_BEFORE + body);
        problem->polar[body] = polar_of(facts, FACT_BEFORE + body);
        is_whole = findings[FACT_MASS + body].known && findings[FACT_BEFORE + body].known &&
                   findings[FACT_AFTER + body].known;
    }
    if (facts->kind == PROBLEM_STICK) {
        problem->normal = vec2_degrees(vec2_sub(problem->velocity[0], problem->velocity[1]));
    }
    return is_whole && (facts->kind == PROBLEM_STICK || findings[FACT_NORMAL].known) &&
           fabs(e - problem->restitution) <= BOOK_ROUNDING &&
           book_collision_validate(problem, NULL);
}

Working *solution_new_working(const Solution *solution, Style style)
{
    const Facts *facts = &solution->facts;
    BookCollision problem;
    if (facts->kind != PROBLEM_BOUNCE || !describe(solution, &problem)) {
        return NULL;
    }
    problem.backwards = facts_suit_six_steps(facts) && is_given(facts, FACT_AFTER);
    problem.first_after = velocity_of(solution, FACT_AFTER);
    problem.polar_after = polar_of(facts, FACT_AFTER);
    return working_new_for_problem(&problem, style, NULL);
}

Collision *solution_new_collision(const Solution *solution)
{
    static const Law laws[PROBLEM_KIND_COUNT] = {LAW_BOUNCE, LAW_STICK, LAW_EXPLODE};
    BookCollision problem;
    if (!describe(solution, &problem)) {
        return NULL;
    }
    Collision *collision = problem_dup_collision(&problem);
    Contact *contact = collision->contacts;
    contact->law = laws[solution->facts.kind];
    contact->impulse = solution->findings[FACT_IMPULSE].value.x;
    contact->energy =
        contact->law == LAW_EXPLODE ? solution->findings[FACT_ENERGY_RELEASED].value.x : 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        collision->balls[i].after = velocity_of(solution, FACT_AFTER + i);
    }
    return collision;
}
