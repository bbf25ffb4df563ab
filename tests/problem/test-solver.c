/* Hides quantities of true collisions, and has the solver find them again. */
#include "derivation/calculator.h"
#include "problem/solution.h"
#include "working/prose.h"

enum { SEEDS = 12 };

typedef struct {
    unsigned bodies;
    double mass[MAX_BODIES];
    Vec2 velocity[2][MAX_BODIES]; /* before, and after */
    double facts[FACT_COUNT];     /* the others */
    double share;
} Truth;

/* `facts` are the keys of what is given beyond the masses and velocities, and of what is hidden:
 * "m2?" wholly, "v1-after@" but for its direction, "v1-after|" but for its speed, and "v1,"
 * but for its y. "e=1" makes the collision elastic, and "rest" starts ball 2 at rest. */
typedef struct {
    ProblemKind kind;
    unsigned bodies;
    bool in_plane;
    const char *facts;
} Pattern;

#define LINE false
#define PLANE true

static const Pattern PATTERNS[] = {
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? restitution"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? restitution e=1"},
    {PROBLEM_BOUNCE, 2, LINE, "m1?"},
    {PROBLEM_BOUNCE, 2, LINE, "v2?"},
    {PROBLEM_BOUNCE, 2, LINE, "m2? v2-after? restitution"},
    {PROBLEM_BOUNCE, 2, LINE, "m1? v1? restitution"},
    {PROBLEM_BOUNCE, 2, LINE, "v1? v2? restitution"},
    {PROBLEM_BOUNCE, 2, LINE, "v1? v2-after? restitution rest"},
    {PROBLEM_BOUNCE, 2, LINE, "m1? m2? impulse"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? impulse"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? force contact-time"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? parting-speed"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? energy-lost"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? share"},
    {PROBLEM_BOUNCE, 2, LINE, "m2? v2-after? energy-lost"},
    {PROBLEM_BOUNCE, 2, LINE, "v1? v1-after? v2-after? restitution energy-lost"},
    {PROBLEM_BOUNCE, 2, LINE, "restitution impulse energy-lost parting-speed"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after? normal restitution"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after? normal impulse"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after? normal energy-lost"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after? normal parting-speed"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1? v2? normal restitution"},
    {PROBLEM_BOUNCE, 2, PLANE, "v2-after?"},
    {PROBLEM_BOUNCE, 2, PLANE, "m2?"},
    {PROBLEM_BOUNCE, 2, PLANE, "m2? v2-after? restitution"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1, m2?"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after@ v2-after@"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1@ v2@"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after@ v2-after? normal"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after@ v2-after? restitution"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after@ v2-after? restitution e=1"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after@ restitution"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after@ restitution rest"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after@ v2-after? energy-lost"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after? deflection1 restitution"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after? deflection2 normal"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after? deflection1 deflection2"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after| v2-after? restitution"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after| restitution e=1"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after| v2-after|"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after| v2-after@"},
    {PROBLEM_BOUNCE, 1, LINE, "v1? restitution"},
    {PROBLEM_BOUNCE, 1, LINE, "m1? energy-lost"},
    {PROBLEM_BOUNCE, 1, LINE, "v1? v1-after? fall rise"},
    {PROBLEM_BOUNCE, 1, LINE, "v1? v1-after? restitution impulse"},
    {PROBLEM_BOUNCE, 1, PLANE, "v1-after@ normal"},
    {PROBLEM_BOUNCE, 1, PLANE, "v1-after@ restitution"},
    {PROBLEM_BOUNCE, 1, PLANE, "v1-after| restitution"},
    {PROBLEM_BOUNCE, 1, PLANE, "v1-after? deflection1 restitution"},
    {PROBLEM_BOUNCE, 1, PLANE, "v1-after? normal share"},
    {PROBLEM_BOUNCE, 1, PLANE, "v1? normal restitution"},
    {PROBLEM_STICK, 2, LINE, "v1-after?"},
    {PROBLEM_STICK, 2, LINE, "m2?"},
    {PROBLEM_STICK, 2, LINE, "v1? v1-after? rise rest"},
    {PROBLEM_STICK, 2, LINE, "v1? v1-after? energy-lost"},
    {PROBLEM_STICK, 2, LINE, "m2? v1-after? energy-lost"},
    {PROBLEM_STICK, 2, LINE, "m1? v1-after? share rest"},
    {PROBLEM_STICK, 2, PLANE, "v1@ v2@"},
    {PROBLEM_STICK, 2, PLANE, "v1@ v1-after@"},
    {PROBLEM_STICK, 2, PLANE, "m2? v1-after@"},
    {PROBLEM_STICK, 2, PLANE, "v2| v1-after|"},
    {PROBLEM_STICK, 4, PLANE, "v3?"},
    {PROBLEM_STICK, 3, PLANE, "v2@ v3@"},
    {PROBLEM_EXPLODE, 2, LINE, "v2-after?"},
    {PROBLEM_EXPLODE, 2, LINE, "v1?"},
    {PROBLEM_EXPLODE, 2, LINE, "m1?"},
    {PROBLEM_EXPLODE, 2, LINE, "v1-after? v2-after? energy-released"},
    {PROBLEM_EXPLODE, 2, LINE, "v1-after? v2-after? parting-speed"},
    {PROBLEM_EXPLODE, 2, LINE, "m2? v2-after? energy-released"},
    {PROBLEM_EXPLODE, 2, PLANE, "v1-after? v2-after? normal energy-released"},
    {PROBLEM_EXPLODE, 2, PLANE, "v1-after@ v2-after@"},
    {PROBLEM_EXPLODE, 4, PLANE, "v4-after?"},
    {PROBLEM_EXPLODE, 3, PLANE, "v1-after@ v3-after@"},
    {PROBLEM_EXPLODE, 3, PLANE, "m3? v2-after@"},
    {PROBLEM_ONE_BODY, 1, LINE, "v1-after? force contact-time"},
    {PROBLEM_ONE_BODY, 1, LINE, "m1? force stopping-distance"},
    {PROBLEM_ONE_BODY, 1, PLANE, "m1? impulse"},
    {PROBLEM_ONE_BODY, 1, PLANE, "v1-after? normal impulse"},
};

/* These keep their digits at any ratio of masses. */
static const Pattern FORWARD[] = {
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? restitution"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? restitution rest"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? impulse"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? parting-speed"},
    {PROBLEM_BOUNCE, 2, LINE, "v1-after? v2-after? energy-lost"},
    {PROBLEM_BOUNCE, 2, PLANE, "v1-after? v2-after? normal restitution"},
    {PROBLEM_STICK, 2, PLANE, "v1-after?"},
    {PROBLEM_EXPLODE, 2, LINE, "v1-after? v2-after? energy-released"},
};

static bool has_word(const Pattern *pattern, const char *key, const char *mark)
{
    g_auto(GStrv) words = g_strsplit(pattern->facts, " ", 0);
    g_autofree char *word = g_strconcat(key, mark, NULL);
    return g_strv_contains((const char *const *)words, word);
}

static Vec2 random_velocity(GRand *random, const Pattern *pattern, double scale)
{
    const double x = g_rand_double_range(random, -9, 9), y = g_rand_double_range(random, -9, 9);
    return vec2_scale(vec2(x, pattern->in_plane ? y : 0), scale);
}

/* Gives the bodies equal and opposite impulses. */
static void push(Truth *truth, unsigned first, Vec2 impulse)
{
    for (unsigned i = first; i < MIN(first + 2, truth->bodies); i++) {
        Vec2 *after = &truth->velocity[1][i];
        *after = vec2_along(*after, impulse, (i == first ? -1 : 1) / truth->mass[i]);
    }
}

static void collide(Truth *truth, const Pattern *pattern, GRand *random, double speed)
{
    const Vec2 *before = truth->velocity[0];
    const double *m = truth->mass;
    const double reduced = truth->bodies > 1 ? m[0] * m[1] / (m[0] + m[1]) : m[0];
    const Vec2 relative = vec2_sub(before[0], before[1]);
    const double slant = pattern->in_plane ? g_rand_double_range(random, -75, 75) : 0;
    const double degrees = vec2_degrees(relative) + slant;
    const Vec2 normal = vec2_polar(1, degrees);
    const double e = strstr(pattern->facts, "e=1") ? 1 : g_rand_double_range(random, 0.1, 0.9);
    const double closing = vec2_dot(relative, normal);
    const double parting =
        pattern->kind == PROBLEM_EXPLODE ? speed * g_rand_double_range(random, 1, 9) : e * closing;
    const bool sticks = pattern->kind == PROBLEM_STICK;
    double *facts = truth->facts;

    facts[FACT_NORMAL] = degrees;
    facts[FACT_RESTITUTION] = e;
    facts[FACT_PARTING_SPEED] = parting;
    facts[FACT_IMPULSE] = reduced * (sticks ? vec2_length(relative) : closing + parting);
    facts[FACT_ENERGY_LOST] =
        reduced / 2 *
        (sticks ? vec2_dot(relative, relative) : closing * closing - parting * parting);
    if (!sticks) {
        push(truth, 0, vec2_scale(normal, facts[FACT_IMPULSE]));
    }
    for (unsigned i = 1; i + 1 < truth->bodies; i++) {
        push(truth, i, random_velocity(random, pattern, speed * reduced));
    }
    Vec2 momentum = {0};
    double mass = 0, energy = 0;
    for (unsigned i = 0; i < truth->bodies; i++) {
        momentum = vec2_along(momentum, before[i], m[i]);
        mass += m[i];
        energy += m[i] * vec2_dot(before[i], before[i]) / 2;
    }
    for (unsigned i = 0; i < truth->bodies && sticks; i++) {
        truth->velocity[1][i] = vec2_scale(momentum, 1 / mass);
    }
    truth->share = facts[FACT_ENERGY_LOST] / energy;
}

/* On a line, ball 1 is on the left. */
static Truth make_truth(const Pattern *pattern, GRand *random, double mass_ratio)
{
    static const double masses[] = {1, 1e-27, 1e22}, speeds[] = {1, 1e-3, 1e6};
    const double mass = mass_ratio != 1 ? 1 : masses[g_rand_int_range(random, 0, 3)];
    const double speed = speeds[g_rand_int_range(random, 0, 3)];
    Truth truth = {.bodies = pattern->bodies};
    Vec2 *before = truth.velocity[0], *after = truth.velocity[1];
    do {
        for (unsigned i = 0; i < truth.bodies; i++) {
            truth.mass[i] = mass * g_rand_double_range(random, 1, 9) * (i == 1 ? mass_ratio : 1);
            before[i] = i == 1 && has_word(pattern, "rest", "") ? vec2(0, 0)
                        : i > 0 && pattern->kind == PROBLEM_EXPLODE
                            ? before[0]
                            : random_velocity(random, pattern, speed);
            after[i] = before[i];
        }
    } while (pattern->kind != PROBLEM_EXPLODE && before[0].x < before[1].x + speed / 2);
    collide(&truth, pattern, random, speed);

    double *facts = truth.facts;
    facts[FACT_ENERGY_RELEASED] = -facts[FACT_ENERGY_LOST];
    facts[FACT_CONTACT_TIME] = g_rand_double_range(random, 0.001, 0.1);
    facts[FACT_FORCE] = facts[FACT_IMPULSE] / facts[FACT_CONTACT_TIME];
    facts[FACT_STOPPING_DISTANCE] = facts[FACT_ENERGY_LOST] / facts[FACT_FORCE];
    facts[FACT_FALL] = vec2_dot(before[0], before[0]) / (2 * DEFAULT_GRAVITY);
    facts[FACT_RISE] = vec2_dot(after[0], after[0]) / (2 * DEFAULT_GRAVITY);
    for (unsigned i = 0; i < 2; i++) {
        const Vec2 turn = vec2(vec2_dot(before[i], after[i]), vec2_cross(before[i], after[i]));
        facts[FACT_DEFLECTION + i] = fabs(vec2_degrees(turn));
    }
    return truth;
}

static void type(Facts *facts, FactId id, const char *before, double number, const char *after)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *text =
        g_strconcat(before, g_ascii_dtostr(digits, sizeof digits, number), after, NULL);
    g_assert_true(facts_set(facts, id, text, COMMA_SEPARATES, NULL));
}

static Facts state(const Pattern *pattern, const Truth *truth)
{
    Facts facts = {.kind = pattern->kind,
                   .wall = truth->bodies == 1,
                   .extra_bodies = MAX(truth->bodies, 2) - 2};
    for (FactId id = 0; id < FACT_COUNT; id++) {
        const char *key = fact_get_key(id);
        const Vec2 velocity = truth->velocity[id >= FACT_AFTER][id % MAX_BODIES];
        if (!facts_apply(&facts, id)) {
            continue;
        }
        if (has_word(pattern, key, "?")) {
            facts_mark_unknown(&facts, id);
        } else if (has_word(pattern, key, "@")) {
            type(&facts, id, "?@", vec2_degrees(velocity), "");
        } else if (has_word(pattern, key, "|")) {
            type(&facts, id, "", vec2_length(velocity), "@?");
        } else if (has_word(pattern, key, ",")) {
            type(&facts, id, "?,", velocity.y, "");

        } else if (fact_is_velocity(id)) {
            facts_give_vector(&facts, id, velocity);
        } else if (id < FACT_BEFORE || has_word(pattern, key, "")) {
            facts_give(&facts, id, id < FACT_BEFORE ? truth->mass[id] : truth->facts[id]);
        }
    }
    if (has_word(pattern, "share", "")) {
        type(&facts, FACT_ENERGY_LOST, "", 100 * truth->share, "%");
    }
    return facts;
}

static bool is_near(double found, double wanted)
{
    return fabs(found - wanted) <= 1e-6 * fabs(wanted);
}

static bool matches(const Solution *solution, const Truth *truth)
{
    const OldFinding *findings = solution->findings;
    bool same =
        truth->bodies > 2 || is_near(findings[FACT_IMPULSE].value.x, truth->facts[FACT_IMPULSE]);
    for (unsigned i = 0; i < truth->bodies; i++) {
        same &= is_near(findings[FACT_MASS + i].value.x, truth->mass[i]);
        for (int after = 0; after < 2; after++) {
            const OldFinding *found = &findings[(after ? FACT_AFTER : FACT_BEFORE) + i];
            const Vec2 wanted = truth->velocity[after][i];
            same &=
                found->known && vec2_distance(found->value, wanted) <= 1e-6 * vec2_length(wanted);
        }
    }
    return same;
}

static void assert_well_written(const Solution *solution)
{
    for (size_t i = 0; i < solution->step_count; i++) {
        const Step *step = &solution->steps[i];
        g_assert_cmpuint(step->sections->len, >, 0);
        for (guint j = 0; j < step->sections->len; j++) {
            const Section *section = g_ptr_array_index(step->sections, j);
            for (guint k = 0; k < section->lines->len; k++) {
                assert_line_adds_up(g_ptr_array_index(section->lines, k), solution->style.digits);
            }
        }
    }
    for (FactId id = 0; id < FACT_NORMAL; id++) {
        const OldFinding *finding = &solution->findings[id];
        if (solution->facts.list[id].state == FACT_UNKNOWN) {
            g_assert_cmpuint(finding->step, >, 0);
            g_assert_cmpuint(finding->step, <, solution->step_count);
        }
    }
}

static void find_again(const Pattern *pattern, guint32 seed, double mass_ratio)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const Truth truth = make_truth(pattern, random, mass_ratio);
    const Facts facts = state(pattern, &truth);
    const Style style = {.digits = MIN_DIGITS + (int)(seed % 7), .notation = seed % 3};
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) solutions = facts_solve(&facts, style, &error);
    bool found = false;
    for (guint i = 0; solutions != NULL && i < solutions->len; i++) {
        found |= matches(g_ptr_array_index(solutions, i), &truth);
        assert_well_written(g_ptr_array_index(solutions, i));
    }
    if (!found) {
        g_test_fail();
        g_test_message("Kind %d, %u bodies, “%s”, seed %u, ratio %g: %s", pattern->kind,
                       pattern->bodies, pattern->facts, seed, mass_ratio,
                       error != NULL ? error->message : "another answer");
    }
}

static void test_patterns(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PATTERNS); i++) {
        for (guint32 seed = 0; seed < SEEDS; seed++) {
            find_again(&PATTERNS[i], 1000 * i + seed, 1);
        }
    }
}

static void test_atoms_and_moons(void)
{
    static const double ratios[] = {1e-27, 1e-9, 1e-4, 1e4, 1e9, 1e22};
    for (size_t i = 0; i < G_N_ELEMENTS(FORWARD); i++) {
        for (guint32 seed = 0; seed < SEEDS; seed++) {
            find_again(&FORWARD[i], 1000 * i + seed, ratios[seed % G_N_ELEMENTS(ratios)]);
        }
    }
}

static Facts ballistic_pendulum(void)
{
    Facts facts = {.kind = PROBLEM_STICK};
    g_assert_true(facts_set(&facts, FACT_MASS, "10 g", COMMA_IF_CLEAR, NULL));
    g_assert_true(facts_set(&facts, FACT_MASS + 1, "2", COMMA_IF_CLEAR, NULL));
    g_assert_true(facts_set(&facts, FACT_RISE, "5 cm", COMMA_IF_CLEAR, NULL));
    return facts;
}

/* The facts are typed as in "m1=10 g|v1=?". */
static Facts type_facts(ProblemKind kind, const char *typed)
{
    Facts facts = {.kind = kind};
    g_auto(GStrv) words = g_strsplit_set(typed, "=|", 0);
    for (char **word = words; *word != NULL; word += 2) {
        FactId id = 0;
        while (!g_str_equal(fact_get_key(id), word[0])) {
            id++;
        }
        g_assert_true(facts_set(&facts, id, word[1], COMMA_IF_CLEAR, NULL));
    }
    return facts;
}

static void assert_answer(ProblemKind kind, const char *typed, const char *answer)
{
    const Facts facts = type_facts(kind, typed);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) solutions = facts_solve(&facts, DEFAULT_STYLE, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(solutions->len, ==, 1);
    const Solution *solution = g_ptr_array_index(solutions, 0);
    g_assert_cmpstr(solution->answer, ==, answer);
    assert_well_written(solution);
}

static void test_findings(void)
{
    const Facts facts = ballistic_pendulum();
    g_autoptr(GPtrArray) solutions = facts_solve(&facts, DEFAULT_STYLE, NULL);
    const Solution *solution = g_ptr_array_index(solutions, 0);
    const OldFinding *findings = solution->findings;
    g_assert_cmpuint(findings[FACT_MASS].step, ==, 0);
    g_assert_true(findings[FACT_BEFORE + 1].assumed);
    g_assert_cmpstr(solution->steps[findings[FACT_AFTER + 1].step].name, ==, "rise");
    g_assert_cmpstr(solution->steps[findings[FACT_BEFORE].step].name, ==, "momentum");
    g_assert_false(findings[FACT_FORCE].known);

    g_autoptr(Collision) collision = solution_new_collision(solution);
    g_assert_cmpint(collision->contacts->law, ==, LAW_STICK);
    g_assert_cmpfloat_with_epsilon(collision->balls[0].before.x, 198.97985, 1e-5);
    g_assert_null(solution_new_working(solution, DEFAULT_STYLE));
}

static void test_names_stay_text(void)
{
    Facts facts = ballistic_pendulum();
    facts_set_name(&facts, 0, "<i>%s & co");
    g_autoptr(GPtrArray) solutions = facts_solve(&facts, DEFAULT_STYLE, NULL);
    const Solution *solution = g_ptr_array_index(solutions, 0);
    g_autofree char *markup = prose_to_pango(solution->answer, "#000000", "#000000");
    g_assert_nonnull(strstr(solution->heading, "<i>%s & co"));
    g_assert_nonnull(strstr(markup, "i&gt;%s &amp; co"));
}

static void test_bullet_through_block(void)
{
    assert_answer(PROBLEM_BOUNCE, "m1=10 g|m2=2|v1=400|v1-after=100|rise=?|gravity=10",
                  "The height risen is 0.1125 m.");
    assert_answer(PROBLEM_BOUNCE, "m1=10 g|m2=2|v1=?|v1-after=100|rise=5 cm|gravity=10",
                  "The initial velocity of ball 1 is 300 m/s to the right.");
}

static void test_exact_answers(void)
{
    assert_answer(PROBLEM_BOUNCE, "m1=2|m2=3|v1=-4|v2=1|v1-after=1|restitution=?",
                  "The final velocity of ball 2 is 7/3 ≈ 2.333 m/s to the left. "
                  "The restitution is 2/3 ≈ 0.6667.");
    assert_answer(PROBLEM_STICK, "m1=1|m2=2|v1=7.00",
                  "The common velocity is 2.333 m/s to the right.");
}

static void test_directions_are_answered_in_kind(void)
{
    const Facts facts =
        type_facts(PROBLEM_BOUNCE, "m1=1|m2=1|v1=5|v1-after=30°|v2-after=southeast");
    g_autoptr(GPtrArray) solutions = facts_solve(&facts, DEFAULT_STYLE, NULL);
    const Solution *solution = g_ptr_array_index(solutions, 0);
    g_autofree char *text = maths_to_text(solution->findings[FACT_AFTER].result);
    g_assert_nonnull(strstr(text, "≈ 3.66 m/s\u00a0at\u00a030°"));
}

static void test_notes(void)
{
    const char *const cases[][2] = {
        {"m1=60 g|fall=1.8|rise=1.25|gravity=10|contact-time=0.1", "pushes with 7.2 N"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Facts facts = type_facts(PROBLEM_BOUNCE, cases[i][0]);
        facts.wall = true;
        g_autoptr(GPtrArray) solutions = facts_solve(&facts, DEFAULT_STYLE, NULL);
        const GPtrArray *notes = ((const Solution *)g_ptr_array_index(solutions, 0))->notes;
        g_assert_nonnull(strstr(g_ptr_array_index(notes, notes->len - 1), cases[i][1]));
    }
}

static void test_pushes(void)
{
    const char *const cases[][2] = {
        {"m1=0.5|v1=-5i-2j|impulse=(4i+3j) N s", "5 m/s at 53.13° to the x axis"},
        {"m1=2|v1=at rest|force=(3; -4) N|contact-time=2", "5 m/s at −53.13° to the x axis"},
        {"m1=2|v1=3|impulse=8 N s north", "5 m/s at 53.13° to the x axis"},
        {"m1=2|v1=3|force=10 N to the right|contact-time=2", "13 m/s to the right"},
        {"m1=2|v1=3|force=+10 N|contact-time=2", "13 m/s to the right"},
        {"m1=2|v1=3|force=10 N|contact-time=2", "7 m/s to the left"},
        {"m1=2|v1=4j|impulse=+6", "5 m/s at 53.13° to the x axis"},
        {"m1=0.15|v1=20|impulse=-6 N s", "20 m/s to the left"},
        {"m1=1|v1=-2|impulse=-6", "8 m/s to the left"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *answer =
            g_strdup_printf("The final velocity of ball 1 is %s.", cases[i][1]);
        assert_answer(PROBLEM_ONE_BODY, cases[i][0], answer);
    }
    assert_answer(PROBLEM_STICK, "m1=1|v1=4|m2=?|impulse=+3",
                  "The mass of ball 2 is 3 kg. The common velocity is 1 m/s to the right.");
    const Facts pair = type_facts(PROBLEM_BOUNCE, "m1=1|m2=1|v1=4|impulse=-3");
    g_autoptr(GError) error = NULL;
    g_assert_null(facts_solve(&pair, DEFAULT_STYLE, &error));
    g_assert_nonnull(strstr(error->message, "only the size"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/patterns", test_patterns);
    g_test_add_func("/solver/atoms-and-moons", test_atoms_and_moons);
    g_test_add_func("/solver/findings", test_findings);
    g_test_add_func("/solver/names-stay-text", test_names_stay_text);
    g_test_add_func("/solver/bullet-through-block", test_bullet_through_block);
    g_test_add_func("/solver/exact-answers", test_exact_answers);
    g_test_add_func("/solver/directions", test_directions_are_answered_in_kind);
    g_test_add_func("/solver/notes", test_notes);
    g_test_add_func("/solver/pushes", test_pushes);
    return g_test_run();
}
