/* The picture of a problem. With CAROM_PICTURES set to a folder, it leaves each story's there. */
#include "draw/diagram/diagram-draw.h"
#include "draw/diagram/layout.h"
#include "draw/diagram/playback-draw.h"
#include "draw/diagram/problem-picture.h"
#include "draw/plot/plot.h"
#include "draw/sample.h"
#include "problem/problem-file.h"
#include "problem/solve.h"
#include "problem/stages.h"

static const Vec2 SIZE = {740, 490};

/* Every velocity is typed, so these need no solver. */
static const char *const STORIES[] = {
    "'bodies': [{'name': 'P', 'mass': '3m', 'velocity': '2u'}, {'name': 'Q', 'mass': '4m', "
    "'velocity': '-u'}],"
    "'stages': [{'kind': 'bounce', 'bodies': [1, 2], 'restitution': '1/4', 'after': [{'velocity': "
    "'-u/7'}, {'velocity': '17u/28'}]},"
    "{'kind': 'wall', 'bodies': [2], 'restitution': 1, 'after': [{'velocity': '-17u/28'}]},"
    "{'kind': 'bounce', 'bodies': [1, 2], 'after': [{'velocity': '-33u/49'}, {'velocity': "
    "'-41u/196'}]}]",

    "'bodies': [{'name': 'Bullet', 'mass': '10 g', 'velocity': 400}, {'name': 'Block', 'mass': "
    "1.99, 'velocity': 0}],"
    "'stages': [{'kind': 'stick', 'bodies': [1, 2], 'after': [{'velocity': 2}]},"
    "{'kind': 'swing-up', 'bodies': [1], 'length': 1.5, 'height': 0.2, 'angle': 30, 'after': "
    "[{'velocity': 0}]}]",

    "'bodies': [{'name': 'Hammer', 'mass': 2000, 'velocity': 0}, {'name': 'Pile', 'mass': 500, "
    "'velocity': 0}],"
    "'stages': [{'kind': 'fall', 'bodies': [1], 'height': 2.5, 'after': [{'velocity': -7}]},"
    "{'kind': 'stick', 'bodies': [1, 2], 'after': [{'velocity': -5.6}]},"
    "{'kind': 'push', 'bodies': [1], 'distance': 0.2, 'force': '196 kN', 'after': [{'velocity': "
    "0}]}]",

    "'bodies': [{'mass': 0.2, 'velocity': 0}],"
    "'stages': [{'kind': 'fall', 'bodies': [1], 'height': 2.5, 'after': [{'velocity': -7}]},"
    "{'kind': 'wall', 'bodies': [1], 'restitution': 0.6, 'after': [{'velocity': 4.2}]},"
    "{'kind': 'rise', 'bodies': [1], 'height': 0.9, 'after': [{'velocity': 0}]}]",

    "'bodies': [{'name': 'A', 'mass': 2, 'velocity': 0}, {'name': 'B', 'mass': 3, 'velocity': 0}],"
    "'stages': [{'kind': 'explode', 'bodies': [1, 2], 'energy-released': 15, 'after': "
    "[{'velocity': -3}, {'velocity': 2}]},"
    "{'kind': 'slide', 'bodies': [1], 'friction': 0.3, 'distance': 1.53, 'after': [{'velocity': "
    "0}]},"
    "{'kind': 'spring', 'bodies': [2], 'stiffness': 300, 'distance': 0.2, 'after': [{'velocity': "
    "0}]}]",

    "'bodies': [{'mass': 2, 'velocity': '4@75'}, {'mass': 2, 'velocity': 0}],"
    "'stages': [{'kind': 'bounce', 'bodies': [1, 2], 'normal': 30, 'restitution': 1, 'after': "
    "[{'velocity': '2.83@120'}, {'velocity': '2.83@30'}]}]",

    "'bodies': [{'mass': 'm', 'velocity': '(4, -3)'}],"
    "'stages': [{'kind': 'wall', 'bodies': [1], 'restitution': 0.5, 'angle-before': 'α', "
    "'angle-after': 'β', 'after': [{'velocity': '(4, 1.5)'}]},"
    "{'kind': 'wall', 'bodies': [1], 'restitution': 0.5, 'after': [{'velocity': '(-2, 1.5)'}]}]",

    "'bodies': [{'mass': 1, 'velocity': '(5, 10)'}, {'mass': 1}, {'mass': 2}],"
    "'stages': [{'kind': 'rise', 'bodies': [1], 'height': 5.1, 'after': [{'velocity': '(5, 0)'}]},"
    "{'kind': 'explode', 'bodies': [1, 2, 3], 'after': [{'velocity': '(0, 8)'}, {'velocity': '(0, "
    "-8)'}, {'velocity': '(10, 0)'}]}]",

    "'bodies': [{'mass': 1, 'velocity': 0}, {'mass': 1, 'velocity': 0}, {'mass': 1, 'velocity': "
    "0}, {'mass': 1, 'velocity': 0},"
    "{'mass': 1, 'velocity': 0}, {'mass': 1, 'velocity': 0}, {'mass': 1, 'velocity': 0}, {'mass': "
    "1, 'velocity': 0}],"
    "'stages': [{'kind': 'swing-down', 'bodies': [1], 'height': 0.2, 'after': [{'velocity': "
    "1.98}]},"
    "{'kind': 'bounce', 'bodies': [1, 2], 'after': [{'velocity': 0}, {'velocity': 1.98}]},"
    "{'kind': 'stick', 'bodies': [2, 3], 'after': [{'velocity': 0.99}]},"
    "{'kind': 'stick', 'bodies': [3, 4], 'after': [{'velocity': 0.66}]}]",

    "'bodies': [{'mass': 30, 'velocity': 4}, {'mass': 1, 'velocity': 0}],"
    "'stages': [{'kind': 'stick', 'bodies': [1, 2], 'after': [{'velocity': '120/31'}]},"
    "{'kind': 'spring', 'bodies': [1], 'stiffness': 300, 'after': [{'velocity': 0}]}]",

    "'bodies': [{'mass': 3, 'velocity': '2u'}, {'mass': 1, 'velocity': 0}],"
    "'stages': [{'kind': 'bounce', 'bodies': [1, 2], 'after': [{'velocity': 'u'}, {'velocity': "
    "'3u'}]},"
    "{'kind': 'spring', 'bodies': [1], 'stiffness': 300, 'after': [{'velocity': 0}]}]",
};

enum { AGAIN, PENDULUM, PILE, BOUNCING, RECOIL, BUFFER = 9, FOLLOWER };

static Problem *new_story(size_t index)
{
    g_autofree char *text = g_strdup_printf("{'format': 3, 'problem': {%s}}", STORIES[index]);
    g_autoptr(GError) error = NULL;
    Problem *problem = problem_parse(g_strdelimit(text, "'", '"'), strlen(text), &error);
    g_assert_no_error(error);
    return problem;
}

static Diagram *new_diagram(const Problem *problem)
{
    return problem_picture_new_diagram(&(ProblemPicture){.problem = problem}, DEFAULT_STYLE);
}

static void assert_keeps_to(const Diagram *diagram, Vec2 size)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    const Rect area = {200, 200, size.x, size.y};
    g_autoptr(cairo_surface_t) record = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, 1500, 1200});
    cairo_t *cr = cairo_create(record);
    diagram_draw(cr, diagram, area, 1, &appearance, NULL);
    const Playback playback = playback_new(diagram);
    if (playback.seconds > 0) {
        playback_draw(cr, &playback, playback.seconds / 2, area, &appearance);
    }
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    Rect ink;
    cairo_recording_surface_ink_extents(record, &ink.x, &ink.y, &ink.width, &ink.height);
    g_assert_true(rect_contains(rect_inset(area, -5), rect_corner(ink)));
    g_assert_true(rect_contains(rect_inset(area, -5), rect_far_corner(ink)));
}

static void test_stories_keep_to_their_area(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(STORIES); i++) {
        g_autoptr(Problem) problem = new_story(i);
        g_autoptr(Diagram) diagram = new_diagram(problem);
        assert_keeps_to(diagram, SIZE);
        assert_keeps_to(diagram, vec2(480, 300));
    }
}

/* Stages in any order, with velocities that obey no law or are left out. */
static Problem *new_nonsense(GRand *random)
{
    const unsigned count = (unsigned)g_rand_int_range(random, 2, MOST_BODIES + 1);
    Problem *problem = problem_new(count);
    const int stages = g_rand_int_range(random, 0, MOST_STAGES + 1);
    const bool in_plane = g_rand_boolean(random), is_whole = g_rand_boolean(random);
    for (int number = 0; number <= stages; number++) {
        Stage stage = {.kind = (StageKind)g_rand_int_range(random, 0, STAGE_KIND_COUNT)};
        const unsigned first = (unsigned)g_rand_int_range(random, 0, MOST_BODIES);
        stage.kind = !in_plane && (stage.kind == STAGE_FALL || stage.kind == STAGE_RISE)
                         ? STAGE_BOUNCE
                         : stage.kind;
        stage.body_count =
            MIN(MIN(stage_get_info(stage.kind)->most_bodies, 2 + first % 3), problem->body_count);
        for (unsigned i = 0; i < stage.body_count; i++) {
            stage.bodies[i] = (first + i) % MAX(count, 1);
        }
        if (number > 0) {
            problem_add_stage(problem, stage);
        }
        for (unsigned body = 1; body <= problem->body_count; body++) {
            problem_give(problem, quantity_id(QUANTITY_MASS, body, 0),
                         g_rand_int_range(random, 1, 30));
            if (is_whole || g_rand_boolean(random)) {
                problem_give_vector(problem, quantity_id(QUANTITY_VELOCITY, body, (unsigned)number),
                                    vec2(g_rand_int_range(random, -3, 4),
                                         in_plane * g_rand_int_range(random, -3, 4)));
            }
        }
    }
    return problem;
}

static void test_any_problem_can_be_drawn(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 40; i++) {
        g_autoptr(Problem) problem = new_nonsense(random);
        g_autoptr(Diagram) diagram = new_diagram(problem);
        diagram->focus = (unsigned)g_rand_int_range(random, 0, (int)problem->stage_count + 1);
        assert_keeps_to(diagram, SIZE);
        g_autofree DiagramLayout *layout =
            diagram_lay_out(diagram, (Rect){0, 0, SIZE.x, SIZE.y}, DEFAULT_TEXT_SIZE);
        g_assert_cmpuint(layout->panels[0].moment, <=, MAX(diagram->focus, 1) - 1);
        g_assert_cmpuint(layout->panels[layout->count - 1].moment, >=, diagram->focus);
        const Playback playback = playback_new(diagram);
        g_assert_true(isfinite(playback.seconds));
        for (unsigned leg = 0; leg < playback.leg_count; leg++) {
            Vec2 places[MOST_BODIES];
            playback_get_places(&playback, leg, 0.5, places);
            for (unsigned body = 0; body < problem->body_count; body++) {
                g_assert_true(isfinite(vec2_length(places[body])));
            }
        }
    }
}

static void test_a_row_for_each_moment(void)
{
    g_autoptr(Problem) problem = new_story(AGAIN);
    g_autoptr(Diagram) diagram = new_diagram(problem);
    g_autofree DiagramLayout *layout =
        diagram_lay_out(diagram, (Rect){0, 0, SIZE.x, SIZE.y}, DEFAULT_TEXT_SIZE);
    g_assert_true(layout->is_stacked);
    g_assert_cmpuint(layout->count, ==, 4);
    const SketchBody *start = layout->panels[0].sketch.bodies;
    g_assert_cmpfloat(start[0].centre.x, <, start[1].centre.x);
    g_assert_cmpfloat_with_epsilon(
        (start[0].tip.x - start[0].tail.x) / (start[1].tip.x - start[1].tail.x), -2, 1e-9);
}

static void test_a_buffer_stands_beyond_both_trucks(void)
{
    g_autoptr(Problem) problem = new_story(BUFFER);
    g_autoptr(Diagram) diagram = new_diagram(problem);
    g_autofree DiagramLayout *layout =
        diagram_lay_out(diagram, (Rect){0, 0, SIZE.x, SIZE.y}, DEFAULT_TEXT_SIZE);
    const Sketch *start = &layout->panels[0].sketch;
    const Prop *wall = &start->props[start->prop_count - 1];
    g_assert_cmpint(wall->kind, ==, PROP_WALL);
    g_assert_cmpfloat(wall->from.x, >, start->bodies[1].centre.x + start->bodies[1].radius);
}

static void test_no_wall_parts_bodies_that_will_meet(void)
{
    g_autoptr(Problem) problem = new_story(FOLLOWER);
    g_autoptr(Diagram) diagram = new_diagram(problem);
    g_autofree DiagramLayout *layout =
        diagram_lay_out(diagram, (Rect){0, 0, SIZE.x, SIZE.y}, DEFAULT_TEXT_SIZE);
    g_assert_cmpuint(layout->panels[0].sketch.prop_count, ==, 1); /* the ground */
    const Sketch *end = &layout->panels[2].sketch;
    g_assert_cmpint(end->props[end->prop_count - 1].kind, ==, PROP_WALL);
}

static void test_a_zero_among_letters_has_no_unit(void)
{
    for (int in_letters = 0; in_letters < 2; in_letters++) {
        g_autoptr(Problem) problem = new_story(in_letters ? FOLLOWER : BUFFER);
        g_autoptr(Diagram) diagram = new_diagram(problem);
        g_autofree char *text = maths_to_text(diagram->motions[0][1].fact.value);
        g_assert_cmpstr(text, ==, in_letters ? "0" : "0 m/s");
    }
}

/* The second collision comes where the velocities bring it, with no body moved to suit. */
static void test_motion_keeps_the_velocities(void)
{
    g_autoptr(Problem) problem = new_story(AGAIN);
    g_autoptr(Diagram) diagram = new_diagram(problem);
    const Playback playback = playback_new(diagram);
    g_assert_cmpuint(playback.leg_count, ==, 4);
    for (unsigned leg = 0; leg < playback.leg_count; leg++) {
        const Vec2 *from = playback.places[leg], *to = playback.places[leg + 1];
        const DiagramMotion *motions = diagram->motions[leg];
        g_assert_cmpfloat_with_epsilon((to[0].x - from[0].x) / (to[1].x - from[1].x),
                                       motions[0].velocity.x / motions[1].velocity.x, 1e-9);
    }
    for (unsigned end = 1; end <= 3; end += 2) {
        g_assert_cmpfloat_with_epsilon(
            vec2_distance(playback.places[end][0], playback.places[end][1]),
            diagram->bodies[0].radius + diagram->bodies[1].radius, 1e-9);
    }
}

static void test_motion_under_gravity(void)
{
    g_autoptr(Problem) problem = new_story(BOUNCING);
    g_autoptr(Diagram) diagram = new_diagram(problem);
    const Playback playback = playback_new(diagram);
    const double floor = playback.places[1][0].y, top = playback.places[0][0].y;
    Vec2 places[MOST_BODIES];
    playback_get_places(&playback, 0, 0.5, places);
    g_assert_cmpfloat_with_epsilon((places[0].y - top) / (floor - top), 0.25, 1e-9);
    g_assert_cmpfloat_with_epsilon(
        (floor - playback.places[playback.leg_count][0].y) / (floor - top), 0.36, 1e-9);
}

static void test_stages_of_different_bodies_run_together(void)
{
    g_autoptr(Problem) problem = new_story(RECOIL);
    g_autoptr(Diagram) diagram = new_diagram(problem);
    const Playback playback = playback_new(diagram);
    g_assert_cmpuint(playback.stages[2].leg, ==, playback.stages[3].leg);
}

/* For which e do P and Q collide again? */
static Problem *new_problem_in_letters(void)
{
    Problem *problem = new_story(AGAIN);
    for (unsigned i = 0; i < 6; i++) {
        problem_set_fact(problem, quantity_id(QUANTITY_VELOCITY, 1 + i % 2, 1 + i / 2), NULL,
                         COMMA_IF_CLEAR);
    }
    problem_set_fact(problem, quantity_id(QUANTITY_RESTITUTION, 0, 1), "e", COMMA_IF_CLEAR);
    problem_set_fact(problem, quantity_id(QUANTITY_RESTITUTION, 0, 2), "1/2", COMMA_IF_CLEAR);
    g_ptr_array_add(problem->find, g_strdup("e"));
    return problem;
}

static guint find_e(const Findings *findings)
{
    guint index = 0;
    while (!g_str_equal(g_array_index(findings->letters, FreeLetter, index).name, "e")) {
        index++;
    }
    return index;
}

static void test_a_slider_makes_a_stage_vanish(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Problem) problem = new_problem_in_letters();
    g_autoptr(GPtrArray) answers = problem_solve(problem, DEFAULT_STYLE, NULL, NULL);
    const Working *solved = answers->pdata[0];
    double values[] = {1, 1, 1};
    g_assert_cmpuint(solved->findings->letters->len, <=, G_N_ELEMENTS(values));
    for (int is_past = 0; is_past < 2; is_past++) {
        const double e = values[find_e(solved->findings)] = is_past ? 0.41 : 0.39;
        const ProblemPicture picture = {problem, solved, SIZE_MAX, .values = values};
        g_autoptr(Diagram) diagram = problem_picture_new_diagram(&picture, DEFAULT_STYLE);
        g_autofree char *words = diagram_dup_description(diagram, &appearance);
        g_assert_cmpfloat_with_epsilon(diagram->motions[1][1].velocity.x, (9 * e + 2) / 7, 1e-12);
        g_assert_cmpint(strstr(words, "does not happen") != NULL, ==, is_past);
        g_assert_cmpint(playback_new(diagram).stages[3].is_played, ==, !is_past);
        g_assert_cmpfloat(problem_picture_get_seconds(&picture), >, 1);
        assert_keeps_to(diagram, SIZE);
    }
    g_autoptr(Diagram) first =
        problem_picture_new_diagram(&(ProblemPicture){problem, .solved = solved}, DEFAULT_STYLE);
    g_assert_false(first->motions[0][0].fact.is_hidden);
    g_assert_true(first->motions[1][0].fact.is_hidden);
}

static void test_a_range_has_a_number_line(void)
{
    g_autoptr(Problem) problem = new_problem_in_letters();
    g_autoptr(GPtrArray) answers = problem_solve(problem, DEFAULT_STYLE, NULL, NULL);
    const Findings *findings = ((const Working *)answers->pdata[0])->findings;
    g_autoptr(Plot) plot = plot_new_number_line(
        findings, &g_array_index(findings->letters, FreeLetter, find_e(findings)),
        (const double[]){0.25, 0.25, 0.25}, DEFAULT_STYLE);
    g_assert_cmpfloat(plot->cursor, ==, 0.25);
    const LinePoint *points = &g_array_index(plot->points, LinePoint, 0);
    g_assert_cmpuint(plot->points->len, ==, 3);
    g_assert_true(points[0].x == 0 && points[0].kind == POINT_INCLUDED);
    g_assert_true(fabs(points[1].x - 0.4) < 1e-12 && points[1].kind == POINT_EXCLUDED);
    g_assert_true(points[2].x == 1 && points[2].kind == POINT_PLAIN);
    g_assert_nonnull(
        strstr(plot->description, "0 is at most e is less than the fraction 2 over 5"));
}

static void save_pictures(const char *folder)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    const Rect area = {0, 0, SIZE.x, SIZE.y};
    for (size_t i = 0; i < G_N_ELEMENTS(STORIES); i++) {
        g_autoptr(Problem) problem = new_story(i);
        for (int frame = 0; frame < 5; frame++) {
            const Picture picture = {PICTURE_PROBLEM, area, area, .style = DEFAULT_STYLE,
                                     .problem = {problem, .watched = 0.21 * frame}};
            g_autoptr(cairo_surface_t) image = sample_render(&picture, &appearance, NULL);
            g_autofree char *path = g_strdup_printf("%s/%d-%zu.png", folder, frame, i);
            cairo_surface_write_to_png(image, path);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    if (g_getenv("CAROM_PICTURES") != NULL) {
        save_pictures(g_getenv("CAROM_PICTURES"));
    }
    g_test_add_func("/diagram/rows", test_a_row_for_each_moment);
    g_test_add_func("/diagram/buffer", test_a_buffer_stands_beyond_both_trucks);
    g_test_add_func("/diagram/follower", test_no_wall_parts_bodies_that_will_meet);
    g_test_add_func("/diagram/zero", test_a_zero_among_letters_has_no_unit);
    g_test_add_func("/diagram/motion/velocities", test_motion_keeps_the_velocities);
    g_test_add_func("/diagram/motion/gravity", test_motion_under_gravity);
    g_test_add_func("/diagram/motion/together", test_stages_of_different_bodies_run_together);
    g_test_add_func("/diagram/slider", test_a_slider_makes_a_stage_vanish);
    g_test_add_func("/diagram/number-line", test_a_range_has_a_number_line);
    g_test_add_func("/diagram/area", test_stories_keep_to_their_area);
    g_test_add_func("/diagram/any", test_any_problem_can_be_drawn);
    return g_test_run();
}
