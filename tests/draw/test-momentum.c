#include "draw/inset/chains.h"
#include "draw/sample.h"

static const Vec2 SIZE = {790, 520};

/* Inside the upright card, and the lying one. */
static const Rect ROOMS[] = {{0, 0, 203, 140}, {0, 0, 208, 112}};

static Chains lay_out(const Sample *sample, const Sample *other_side, Rect room)
{
    const Appearance appearance = sample_get_appearance(0.9 * DEFAULT_TEXT_SIZE);
    Picture picture = sample_get_picture(sample, STEP_CHECK, SIZE, &appearance);
    picture.other_side = other_side != NULL ? other_side->working : NULL;
    return chains_of_collision(&picture, true, room, &appearance);
}

/* Returns how much the first is enlarged. */
static double assert_one_scale(const char *lesser, const char *greater)
{
    g_autoptr(Sample) small = sample_new_named(lesser, DEFAULT_STYLE);
    g_autoptr(Sample) large = sample_new_named(greater, DEFAULT_STYLE);
    g_auto(Chains) alone = lay_out(small, NULL, ROOMS[0]);
    g_auto(Chains) left = lay_out(small, large, ROOMS[0]);
    g_auto(Chains) right = lay_out(large, small, ROOMS[0]);
    g_assert_cmpfloat(right.enlargement, ==, 1);
    g_assert_cmpfloat(left.camera.arrow_scale, ==, left.enlargement * right.camera.arrow_scale);
    g_assert_cmpfloat(left.camera.arrow_scale, <=, alone.camera.arrow_scale);
    g_assert_cmpfloat(left.camera.arrow_scale, >, alone.camera.arrow_scale / 5);
    return left.enlargement;
}

static void test_sides(void)
{
    g_assert_cmpfloat(assert_one_scale("at-rest", "opening"), ==, 1);
    g_assert_cmpfloat(assert_one_scale("at-rest", "five-digit"), >, 1e5);
}

static double get_gap(const Chains *chains, const Stroke *link, Vec2 point)
{
    return vec2_distance(point, segment_nearest(spot_to_page(link->from, &chains->camera),
                                                spot_to_page(link->to, &chains->camera), point));
}

static void assert_labels_are_nearest_their_own(const Chains *chains)
{
    for (guint i = 0; i < chains->strokes->items->len; i++) {
        const Stroke *link = strokes_get_stroke(chains->strokes, i);
        const double length = vec2_distance(link->from.vector, link->to.vector);
        if (length * chains->camera.arrow_scale < 0.8 * chains->strokes->appearance.text_size) {
            continue; /* too short to be named */
        }
        g_assert_nonnull(link->note.label);
        const Vec2 centre = rect_centre(note_get_box(&link->note, &chains->camera));
        for (guint j = 0; link->quantity.ball > 0 && j < chains->strokes->items->len; j++) {
            g_assert_cmpfloat(get_gap(chains, link, centre), <=,
                              get_gap(chains, strokes_get_stroke(chains->strokes, j), centre));
        }
    }
}

static void test_labels(void)
{
    const char *const names[] = {"swap", "at-rest", "head-on", "overtaking"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Sample) sample = sample_new_named(names[i], DEFAULT_STYLE);
        for (size_t j = 0; j < G_N_ELEMENTS(ROOMS); j++) {
            g_test_message("%s, room %zu", names[i], j);
            g_auto(Chains) chains = lay_out(sample, NULL, ROOMS[j]);
            assert_labels_are_nearest_their_own(&chains);
        }
    }
}

/* Every link has the whole chain on one side of it. */
static void test_long_chain_is_convex(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    const Rect room = {0, 0, 180, 170};
    g_autoptr(Sample) sample = sample_new_named("eight", DEFAULT_STYLE);
    const Picture picture = sample_get_moving_picture(&sample->world, SIZE);
    g_auto(Chains) chains = chains_of_snapshot(&picture, room, &appearance);
    Rect extent = rect_around(chains.camera.anchor, vec2(0, 0));
    g_assert_cmpuint(chains.strokes->items->len, ==, 9);
    for (guint i = 0; i < 8; i++) {
        const Stroke *link = strokes_get_stroke(chains.strokes, i);
        const Vec2 way = vec2_sub(link->to.vector, link->from.vector);
        extent =
            rect_union(extent, rect_around(spot_to_page(link->to, &chains.camera), vec2(0, 0)));
        for (guint j = 0; j < 8; j++) {
            const Vec2 tip = strokes_get_stroke(chains.strokes, j)->to.vector;
            g_assert_cmpfloat(vec2_cross(way, vec2_sub(tip, link->from.vector)), <, 1e-9);
        }
    }
    g_assert_cmpfloat(fmax(extent.width, extent.height), >, 0.7 * room.height);
}

/* On a line the links have rows of their own, and a length that can be seen. */
static void test_chain_on_a_line(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    const Rect room = {0, 0, 400, 200};
    g_autoptr(Sample) sample = sample_new_named("head-on", DEFAULT_STYLE);
    sample->world.balls[0].velocity = vec2(3, 0);
    sample->world.balls[1].velocity = vec2(-2, 0);
    const Picture picture = sample_get_moving_picture(&sample->world, SIZE);
    g_auto(Chains) chains = chains_of_snapshot(&picture, room, &appearance);
    g_assert_cmpuint(chains.strokes->items->len, ==, 3);
    double rows[3];
    for (guint i = 0; i < 3; i++) {
        const Stroke *link = strokes_get_stroke(chains.strokes, i);
        const Vec2 tail = spot_to_page(link->from, &chains.camera);
        const Vec2 tip = spot_to_page(link->to, &chains.camera);
        g_assert_true(rect_contains(room, tail) && rect_contains(room, tip));
        g_assert_true(link->quantity.ball == 0 || vec2_distance(tail, tip) > 40);
        rows[i] = tail.y;
    }
    g_assert_cmpfloat(fabs(rows[0] - rows[1]), >, 10);
    g_assert_cmpfloat(fmin(fabs(rows[0] - rows[2]), fabs(rows[1] - rows[2])), >, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/momentum/rivals", test_sides);
    g_test_add_func("/momentum/labels", test_labels);
    g_test_add_func("/momentum/long-chain-is-convex", test_long_chain_is_convex);
    g_test_add_func("/momentum/chain-on-a-line", test_chain_on_a_line);
    return g_test_run();
}
