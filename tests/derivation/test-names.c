/* A named ball is called by its name, and the name stays text. */
#include "samples.h"

#include "derivation/predict/guess.h"
#include "derivation/what-if/what-if.h"
#include "working/prose.h"

static Working *new_named(BookCollision problem, const char *first, const char *second, Style style)
{
    g_autoptr(Collision) collision = collision_of_problem(problem, vec2(2.5, 1.8));
    g_autoptr(BallNames) names = ball_names_new((const char *[]){first, second}, 2);
    const Entry entry = {.collision = collision, .number = 1, .last_number = 1, .rounds = 1};
    return working_new_for_entry(&entry, collision, names, style, (Brief){0}, 0);
}

static char *dup_transcript(const Working *working, TranscriptFormat format)
{
    g_autoptr(GPtrArray) pages = pages_new();
    pages_add_working(pages, (Picture){.working = working}, NULL, NULL);
    return transcript_of_pages(pages, format);
}

static void test_headings_and_subscripts(void)
{
    static const struct {
        const char *first, *second, *heading, *mass;
    } cases[] = {
        {"A", "B", "Collision 1: A and B", "mA"},
        {"甲", "乙", "Collision 1: 甲 and 乙", "m甲"},
        {"Car", NULL, "Collision 1: Car and ball 2", "m₁"},
        {NULL, "B", "Collision 1: ball 1 and B", "m₁"},
        {" ", NULL, "Collision 1: balls 1 and 2", "m₁"},
        {"A", "A", "Collision 1: A (1) and A (2)", "m₁"},
        {"n", "t", "Collision 1: n and t", "m₁"},
        {"2", "$", "Collision 1: 2 and $", "m₁"},
        {"Two\nlines", "abcdefghijklmnopqrstuvwxyz",
         "Collision 1: Two lines and abcdefghijklmnopqrstuvw…", "m₁"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Working) working =
            new_named(opening_problem(), cases[i].first, cases[i].second, DEFAULT_STYLE);
        g_autoptr(Maths) mass = working_dup_symbol(working, quantity_id(QUANTITY_MASS, 1, false));
        g_autofree char *text = maths_to_text(mass);
        g_assert_cmpstr(working->heading, ==, cases[i].heading);
        g_assert_cmpstr(text, ==, cases[i].mass);
    }
}

static void test_no_number_is_left(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int i = 0; i < 60; i++) {
        Style style = style_of(i % 3);
        style.on_a_line = i % 2 == 0;
        g_autoptr(Working) working = new_named(draw_problem(random, 6), "A", "B", style);
        g_autoptr(GPtrArray) pages = pages_new();
        BallLabel labels[] = {{.name = (char *)"A"}, {.name = (char *)"B"}};
        const Scene scene = {.world.ball_count = 2, .labels = labels};
        pages_add_working(pages, (Picture){.working = working}, &scene, NULL);
        g_autofree char *text = transcript_of_pages(pages, TRANSCRIPT_TEXT);
        g_assert_false(g_regex_match_simple("[Bb]alls? [12]|₁|₂", text, 0, 0));
    }
}

static void test_a_body_goes_by_its_members(void)
{
    g_autoptr(Collision) pair = collision_of_problem(opening_problem(), vec2(2.5, 1.8));
    Rider rider = {.ball = 2, .carrier = 1};
    Collision collision = *pair;
    collision.riders = &rider;
    collision.rider_count = 1;
    g_autoptr(BallNames) all = ball_names_new((const char *[]){"A", "B", "C"}, 3);
    g_autoptr(BallNames) one = ball_names_new((const char *[]){"A", NULL, NULL}, 3);
    g_autofree char *named = working_dup_heading(&collision, all, 3, 1);
    g_autofree char *mixed = working_dup_heading(&collision, one, 3, 1);
    g_assert_cmpstr(named, ==, "Collision 3: A and B+C");
    g_assert_cmpstr(mixed, ==, "Collision 3: A and body 2+3");
}

static void test_a_name_stays_text(void)
{
    BookCollision problem = opening_problem();
    problem.velocity[1] = vec2(0, 0);
    g_autoptr(Working) working = new_named(problem, "θ", "<b>R&D_%s<lt>", DEFAULT_STYLE);
    const char *prose = working->steps[working_find_step(working, ROLE_SOLVE)].text;
    g_autofree char *markup = prose_to_pango(prose, "#000000", "#000000");
    g_autofree char *text = dup_transcript(working, TRANSCRIPT_TEXT);
    g_autofree char *latex = dup_transcript(working, TRANSCRIPT_LATEX);
    g_autofree char *markdown = dup_transcript(working, TRANSCRIPT_MARKDOWN);
    g_assert_nonnull(strstr(markup, "&lt;b&gt;R&amp;D_%s&lt;lt&gt; is at rest"));
    g_assert_nonnull(strstr(text, "<b>R&D_%s<lt>"));
    g_assert_nonnull(strstr(latex, "R\\&D\\_\\%s"));
    g_assert_nonnull(strstr(latex, "m_{{\\theta}}"));
    g_assert_nonnull(strstr(markdown, "\\<b\\>R\\&D\\_%s\\<lt\\> is at rest"));
}

static void test_a_named_body_is_no_ball(void)
{
    BookCollision problem = opening_problem();
    for (int i = 0; i < 6; i++) {
        problem.restitution = 0.5 * (i % 3);
        problem.mass[0] = i < 3 ? 3 : problem.mass[1];
        const Style style = {.digits = 4, .method = i < 3 ? METHOD_SLOPE : METHOD_VECTOR};
        g_autoptr(Working) working = new_named(problem, "Car", "Van", style);
        g_autofree char *text = dup_transcript(working, TRANSCRIPT_TEXT);
        g_assert_cmpstr(strstr(text, "ball"), ==, NULL);
    }
}

static void test_a_number_keeps_its_unit(void)
{
    g_autofree char *markup = prose_plain_to_pango("Is <b> over 2 m/s, as 3 men say?");
    g_assert_cmpstr(markup, ==,
                    "Is &lt;b&gt; over <span allow_breaks='false'>2 m/s</span>, as 3 men say?");
}

static void test_a_name_starts_no_list(void)
{
    const BookCollision problem = {.mass = {2, 1}, .velocity = {{3, 0}}, .restitution = 1};
    const char *const cases[][2] = {{"1. Car", "\n1\\. Car moves"}, {"-", "\n\\- moves"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Working) working =
            new_named(problem, cases[i][0], NULL, (Style){.digits = 4, .on_a_line = true});
        g_autofree char *markdown = dup_transcript(working, TRANSCRIPT_MARKDOWN);
        g_assert_nonnull(strstr(markdown, cases[i][1]));
    }
}

static void test_guesses_and_what_if(void)
{
    g_autoptr(Working) working = new_named(opening_problem(), "<i>", "Truck", DEFAULT_STYLE);
    Verdict *verdict = guess_judge_velocities(working, opening_problem().velocity);
    g_autofree char *fault = prose_to_text(verdict->broken[0]);
    verdict_free(verdict);
    g_assert_cmpstr(fault, ==,
                    "<i> and Truck would still be closing, and pass through each other.");
    g_autofree char *ratio = parameter_dup_explanation(working, PARAMETER_MASS_RATIO);
    g_assert_cmpstr(ratio, ==, "The mass of <i> over that of Truck.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/names/headings-and-subscripts", test_headings_and_subscripts);
    g_test_add_func("/names/no-number-is-left", test_no_number_is_left);
    g_test_add_func("/names/body", test_a_body_goes_by_its_members);
    g_test_add_func("/names/text", test_a_name_stays_text);
    g_test_add_func("/names/guesses-and-what-if", test_guesses_and_what_if);
    g_test_add_func("/names/no-ball", test_a_named_body_is_no_ball);
    g_test_add_func("/names/a-number-keeps-its-unit", test_a_number_keeps_its_unit);
    g_test_add_func("/names/no-list", test_a_name_starts_no_list);
    return g_test_run();
}
