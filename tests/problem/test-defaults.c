/* What the solver assumes, what it will not, and how it says so. */
#include "problem/samples.h"
#include "problem/solve.h"
#include "working/prose.h"

#define BODY(mass, velocity) "'bodies': [{'mass': '" mass "', 'velocity': '" velocity "'}], "
#define STAGE(kind, facts) "{'kind': '" kind "', 'bodies': [1]" facts "}"
#define THEN(...) "'stages': [" __VA_ARGS__ "], "
#define STICK(facts) "{'kind': 'stick', 'bodies': [1, 2]" facts "}"

typedef struct {
    const char *problem, *says, *never;
} Case;

/* Each answer after its notes; or the refusal. */
static char *dup_outcome(const char *members)
{
    g_autofree char *whole = g_strconcat(members, "'find': []", NULL);
    g_autoptr(Problem) problem = parse(whole);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) workings = problem_solve(problem, DEFAULT_STYLE, NULL, &error);
    g_autoptr(GString) prose = g_string_new(NULL);
    for (guint i = 0; workings != NULL && i < workings->len; i++) {
        const Findings *findings = ((const Working *)workings->pdata[i])->findings;
        for (guint j = 0; j < findings->notes->len; j++) {
            g_string_append_printf(prose, "%s ", (const char *)findings->notes->pdata[j]);
        }
        g_string_append_printf(prose, "%s\n", findings->answer);
    }
    g_string_replace(prose, "\u00a0", " ", 0);
    return error != NULL ? g_strdup(error->message) : prose_to_text(prose->str);
}

static void assert_cases(const void *data)
{
    for (const Case *each = data; each->problem != NULL; each++) {
        g_autofree char *outcome = dup_outcome(each->problem);
        if (strstr(outcome, each->says) == NULL ||
            (each->never != NULL && strstr(outcome, each->never) != NULL)) {
            g_test_fail();
            g_test_message("%s gives: %s", each->problem, outcome);
        }
    }
}

static const Case FIXED_BY_THE_FACTS[] = {
    {PAIR("2", "3", "1", "") THEN(STICK(", 'after': [{'velocity': 1}]")), "3 m/s to the left",
     "taken"},
    {PAIR("1", "2", "2", "0") BOUNCE("'after': [{'velocity': 0}], 'restitution': '?'"),
     "Restitution: 0.5.", "elastic"},
    {PAIR("1", "(3, 0)", "1", "0") BOUNCE("'after': [{'velocity': '(1.5, 1.5)'}], 'normal': '?'"),
     "−45°", "taken"},
    {BODY("1", "5") THEN(STAGE("slide", ", 'friction': 0.5, 'distance': 1")), "3.899 m/s", "taken"},
    {BODY("1", "7@90") THEN(STAGE("rise", "") ", " STAGE("fall", ", 'height': 10")),
     "14 m/s downwards", "taken"},
    {0},
};

static const Case ASSUMED[] = {
    {PAIR("2", "3", "1", "") THEN(STICK("")),
     "Ball 2 is taken to start at rest. Ball 1 and ball 2 move together at 2 m/s", NULL},
    {BODY("1", "7") THEN(STAGE("slide", ", 'friction': 0.5, 'distance': '?'")),
     "taken to end at rest. Distance: 5 m.", NULL},
    {PAIR("1", "?", "2", "0") THEN(
         STAGE("slide",
               ", 'friction': 0.5, 'distance': 1") ", {'kind': 'bounce', 'bodies': [1, 2], "
                                                   "'restitution': 1}, {'kind': 'slide', 'bodies': "
                                                   "[2], 'friction': 0.5, 'distance': 1}"),
     "Velocity of ball 1 at the start: 5.644 m/s", "Stage 1"},
    {PAIR("1", "4@30", "1", "0") BOUNCE("'restitution': 1"), "taken to be head on", NULL},
    {PAIR("1", "4@30", "1", "1@90") BOUNCE("'restitution': 1"), "taken to lie along the x", NULL},
    {PAIR("1", "4", "1", "0") BOUNCE("'normal': 0"), "taken to be elastic", NULL},
    {BODY("1", "7@90") THEN(STAGE("rise", "") ", " STAGE("fall", "")),
     "taken to come down as far as it went up", NULL},
    {BODY("1", "7@90") THEN(STAGE("rise", "") ", " STAGE("fall", "")), "7 m/s downwards", NULL},
    {0},
};

static const Case NOTHING_IGNORED[] = {
    {PAIR("1", "1", "3", "0") THEN(STICK(", 'after': [{'velocity': 0.25}, {'velocity': 0.245}], "
                                         "'energy-lost': '?'")),
     "more facts than are needed", NULL},
    {PAIR("1", "1", "3", "0") THEN(STICK(", 'after': [{'velocity': 0.2}]")),
     "break the law of momentum", NULL},
    {0},
};

static const Case ROOTS[] = {
    {PAIR("1", "4", "1", "0") BOUNCE("'energy-lost': 3"), "The other root", "over 1"},
    {PAIR("1", "4", "1", "0") BOUNCE("'energy-lost': 3"), "Ball 2 moves at 3 m/s", NULL},
    {PAIR("1", "1", "1", "0") BOUNCE("'after': [{'velocity': -0.2}], 'restitution': '?'"),
     "over 1, so kinetic energy is gained. Restitution: 1.4.", NULL},
    {PAIR("1", "1", "1", "0") BOUNCE("'after': [{'velocity': 0.9}], 'restitution': '?'"),
     "one goes through the other. Restitution: −0.8.", NULL},
    {0},
};

static const Case REFUSED[] = {
    {PAIR("1", "4", "", "0") THEN(STICK("")), "too few facts", NULL},
    {PAIR("1", "1", "1", "2") BOUNCE("'restitution': 1"), "not closing", NULL},
    {PAIR("1", "4", "1", "0") BOUNCE("'energy-lost': 5"), "4 J at most", NULL},
    {0},
};

static const Case AS_ASKED[] = {
    {PAIR("1200", "60 km/h", "800", "0") THEN(STICK("")), "10 m/s = 36 km/h to the right", NULL},
    {PAIR("m", "u@60", "2m", "0") BOUNCE("'restitution': '1/2', 'normal': 0"),
     "moves at u/4, at 0°", NULL},
    {PAIR("m", "u@θ", "m", "0")
         BOUNCE("'restitution': 'e', 'normal': 0, 'after': [{'velocity': '?@?'}]"),
     "√((1 − e)²cos²θ + 4sin²θ)", NULL},
    {PAIR("400", "0", "100", "0") THEN(STAGE("fall", ", 'height': 2.5") ", " STICK("") ", " STAGE(
         "push", ", 'distance': 0.1, 'force': '?'")),
     "pushes up with 83300 N. Mean force in stage 3: 78400 N.", NULL},
    {0},
};

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/defaults/fixed-by-the-facts", FIXED_BY_THE_FACTS, assert_cases);
    g_test_add_data_func("/defaults/assumed", ASSUMED, assert_cases);
    g_test_add_data_func("/defaults/nothing-ignored", NOTHING_IGNORED, assert_cases);
    g_test_add_data_func("/defaults/roots", ROOTS, assert_cases);
    g_test_add_data_func("/defaults/refused", REFUSED, assert_cases);
    g_test_add_data_func("/defaults/answered-as-asked", AS_ASKED, assert_cases);
    return g_test_run();
}
