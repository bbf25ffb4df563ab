/* From a solved stage to the collision that the six steps work, and that the engine plays. */
#include "problem/book-collision.h"
#include "problem/solve.h"
#include "problem/stages.h"

/* How far from 0 or 1 a book's rounded figures commonly put the restitution. */
#define BOOK_ROUNDING 0.005

typedef struct {
    const Problem *problem;
    const Findings *findings;
    unsigned stage;
    const double *values;
} SolvedStage;

/* NAN where the facts leave it open. */
static Vec2 get(const SolvedStage *at, QuantityKind kind, unsigned ball, unsigned stage)
{
    const Finding *finding = findings_get(at->findings, quantity_id(kind, ball, stage));
    return finding != NULL ? findings_get_value(at->findings, finding, at->values) : vec2(NAN, NAN);
}

/* Of the body and all that is stuck to it, while the stage's bodies are apart. */
static double get_mass(const SolvedStage *at, unsigned body)
{
    unsigned first[MOST_BODIES];
    double mass = 0;
    problem_find_groups(
        at->problem, at->stage - (at->problem->stages[at->stage - 1].kind != STAGE_EXPLODE), first);
    for (unsigned member = 0; member < at->problem->body_count; member++) {
        mass += first[member] == first[body] ? get(at, QUANTITY_MASS, member + 1, 0).x : 0;
    }
    return mass;
}

static Polar get_polar(const SolvedStage *at, unsigned body, unsigned stage)
{
    const Fact *fact =
        problem_get_fact(at->problem, quantity_id(QUANTITY_VELOCITY, body + 1, stage));
    g_autoptr(Cell) cell = fact != NULL ? fact_read(fact, NULL) : NULL;
    if (cell == NULL || cell->form != CELL_POLAR || cell->part[0] == NULL ||
        cell->part[1] == NULL) {
        return (Polar){0};
    }
    const Polar polar = {findings_evaluate(at->findings, cell->part[0], at->values),
                         findings_evaluate(at->findings, cell->part[1], at->values)};
    return isfinite(polar.speed + polar.degrees) ? polar : (Polar){0};
}

/* A restitution that a book's rounding has put out of range is brought back to its edge. */
static bool describe(const SolvedStage *at, BookCollision *book, Vec2 after[2])
{
    const Stage *stage = &at->problem->stages[at->stage - 1];
    if (stage->kind > STAGE_EXPLODE || stage->body_count < 1 || stage->body_count > 2) {
        return false;
    }
    const double e = stage->kind <= STAGE_WALL ? get(at, QUANTITY_RESTITUTION, 0, at->stage).x : 0;
    *book = (BookCollision){.wall = stage->kind == STAGE_WALL,
                            .normal = get(at, QUANTITY_NORMAL, 0, at->stage).x,
                            .restitution = CLAMP(e, 0, 1)};
    bool is_whole = fabs(e - book->restitution) <= BOOK_ROUNDING;
    for (unsigned i = 0; i < stage->body_count; i++) {
        const unsigned body = stage->bodies[i],
                       earlier = problem_find_stage(at->problem, at->stage, body, -1);
        book->mass[i] = get_mass(at, body);
        book->velocity[i] = get(at, QUANTITY_VELOCITY, body + 1, earlier);
        book->polar[i] = get_polar(at, body, earlier);
        after[i] = get(at, QUANTITY_VELOCITY, body + 1, at->stage);
        is_whole &=
            isfinite(book->mass[i] + vec2_length(book->velocity[i]) + vec2_length(after[i]));
    }
    if (stage->kind == STAGE_STICK || isnan(book->normal)) {
        book->normal = vec2_degrees(vec2_sub(book->velocity[0], after[0]));
    }
    return is_whole && book_collision_is_valid(book);
}

Collision *problem_dup_stage_collision(const Problem *problem, const Working *solved,
                                       unsigned stage, const double *values)
{
    const SolvedStage at = {problem, solved->findings, stage, values};
    BookCollision book;
    Vec2 after[2] = {0};
    if (stage == 0 || stage > problem->stage_count || !describe(&at, &book, after)) {
        return NULL;
    }
    const StageKind kind = problem->stages[stage - 1].kind;
    Collision *collision = collision_new_for_book(&book);
    Contact *contact = collision->contacts;
    contact->law = kind == STAGE_STICK     ? LAW_STICK
                   : kind == STAGE_EXPLODE ? LAW_EXPLODE
                                           : LAW_BOUNCE;
    contact->energy = kind == STAGE_EXPLODE ? get(&at, QUANTITY_ENERGY_RELEASED, 0, stage).x : 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        collision->balls[i].after = after[i];
        /* The lighter body's change is the one that doubles can show. */
        contact->impulse = i == 0 || book.mass[1] < book.mass[0]
                               ? book.mass[i] * vec2_distance(after[i], book.velocity[i])
                               : contact->impulse;
    }
    return collision;
}

/* The six steps number their balls 1 and 2, so any others go by name. */
static char *dup_name(const Problem *problem, const BallNames *names, const Stage *stage,
                      unsigned place)
{
    const unsigned body = stage->bodies[place];
    return place < stage->body_count && (problem->names[body] != NULL || body != place)
               ? ball_names_dup(names, body, AS_TITLE)
               : NULL;
}

Working *problem_new_six_steps(const Problem *problem, const Working *solved, unsigned stage,
                               const double *values, Style style)
{
    BookCollision book;
    Vec2 after[2] = {0};
    if (stage == 0 || stage > problem->stage_count ||
        problem->stages[stage - 1].kind > STAGE_WALL ||
        !describe(&(SolvedStage){problem, solved->findings, stage, values}, &book, after)) {
        return NULL;
    }
    const Stage *own = &problem->stages[stage - 1];
    g_autoptr(BallNames) names = problem_new_ball_names(problem);
    g_autofree char *first = dup_name(problem, names, own, 0),
                    *second = dup_name(problem, names, own, 1);
    g_autoptr(BallNames) pair = ball_names_new((const char *[]){first, second}, own->body_count);
    return working_new_for_book(&book, pair, style);
}
