#include "derivation/compare/comparison.h"
#include "derivation/plain-working.h"
#include "export/folder.h"
#include "export/paper/handout.h"
#include "export/slide/slide.h"
#include "player/page/builders.h"
#include "player/page/pages.h"
#include "problem/book-collision.h"

typedef struct {
    Scene *scene;
    Working *working;
    Ball balls[2];
    Picture picture;
    Page *page; /* of the latest slide */
    Folder folder;
} Fixture;

static Page *page_new_for_step(Picture figure, const Scene *scene)
{
    Page *page = page_new(figure, scene);
    page_add_heading_and_table(page, figure.working, picture_get_role(&figure));
    page_fill_step(page, &figure.working->steps[figure.step]);
    return page;
}

static void set_up(Fixture *self, gconstpointer unused G_GNUC_UNUSED)
{
    self->scene = scene_new_opening();
    g_free(self->scene->title);
    self->scene->title = g_strdup("<b>&%$_");
    self->scene->labels[0].name = g_strdup("=1+1");
    self->scene->labels[1].name = g_strdup("<i>\\{(");

    const Style style = {.method = METHOD_BOTH, .digits = DEFAULT_DIGITS};
    Contact contact = {.b = 1, .normal = {0.8, 0.6}, .restitution = 1, .impulse = 4.5};
    Participant pair[] = {{0, 3, 0.3, {2.5, 1.8}, {2.5, 0}, {1.3, -0.9}},
                          {1, 1, 0.2, {2.9, 2.1}, {-0.5, -1}, {3.1, 1.7}}};
    const Collision collision = {
        .time = 0.6, .contacts = &contact, .contact_count = 1, .balls = pair, .ball_count = 2};
    self->working = working_new(&collision, 1, 1, style);
    for (size_t i = 0; i < 2; i++) {
        self->balls[i] = (Ball){pair[i].mass, pair[i].radius, pair[i].position, pair[i].before};
    }
    self->picture = (Picture){.show = DEFAULT_DISPLAY.show,
                              .style = style,
                              .table = &self->scene->world.table,
                              .snapshot = {.balls = self->balls, .ball_count = 2},
                              .working = self->working,
                              .step = STEP_SPLIT};
    self->folder = folder_enter();
}

static void tear_down(Fixture *self, gconstpointer unused G_GNUC_UNUSED)
{
    folder_clear(&self->folder);
    g_clear_pointer(&self->page, page_free);
    working_free(self->working);
    scene_unref(self->scene);
}

static Slide slide_of(Fixture *self, int width, int height)
{
    g_clear_pointer(&self->page, page_free);
    self->page = page_new_for_step(self->picture, self->scene);
    return (Slide){.pages = {self->page}, .width = width, .height = height};
}

static Booklet *handout_of(const Picture *picture, const Scene *scene, Vec2 paper)
{
    g_autoptr(GPtrArray) pages = pages_new();
    pages_add_working(pages, *picture, scene, scene != NULL ? scene->title : NULL);
    return handout_new(pages, HANDOUT_FULL, paper);
}

static char *dup_slide_text(const Slide *slide)
{
    g_assert_true(slide_save(slide, "step.pdf", NULL));
    return dup_output("pdftotext -raw step.pdf -");
}

static void test_slide_formats(Fixture *self, gconstpointer unused G_GNUC_UNUSED)
{
    const Slide slide = slide_of(self, 400, 500);
    g_assert_true(slide_save(&slide, "step.PNG", NULL));
    cairo_surface_t *image = cairo_image_surface_create_from_png("step.PNG");
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, 400);
    g_assert_cmpint(cairo_image_surface_get_height(image), ==, 500);
    cairo_surface_destroy(image);

    g_autofree char *svg = NULL;
    g_assert_true(slide_save(&slide, "step.svg", NULL));
    g_assert_true(g_file_get_contents("step.svg", &svg, NULL, NULL));
    assert_holds(svg, "viewBox=\"0 0 400 500\"");
    g_assert_null(strstr(svg, "<image"));
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&(const GMarkupParser){0}, 0, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(parser, svg, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(parser, NULL));
}

static void test_slide_tells_only_its_step(Fixture *self, gconstpointer unused G_GNUC_UNUSED)
{
    if (skip_without_poppler()) {
        return;
    }
    Slide slide = slide_of(self, SLIDE_WIDTH, SLIDE_HEIGHT);
    g_autofree char *split = dup_slide_text(&slide);
    assert_holds(split, self->working->steps[STEP_SPLIT].title);
    assert_holds(split, "=1+1");
    assert_holds(split, "<i>\\{(");
    g_assert_null(strstr(split, "(3.1, 1.7)"));

    self->picture.step = STEP_CHECK;
    slide = slide_of(self, SLIDE_WIDTH, SLIDE_HEIGHT);
    g_autofree char *check = dup_slide_text(&slide);
    assert_holds(check, "(3.1, 1.7)");

    slide.figure_only = true;
    g_autofree char *figure = dup_slide_text(&slide);
    g_assert_null(strstr(figure, "Before and after"));
}

static void test_comparison_has_both_sides(Fixture *self, gconstpointer unused G_GNUC_UNUSED)
{
    if (skip_without_poppler()) {
        return;
    }
    self->picture.other_side = self->working;
    Slide slide = slide_of(self, SLIDE_WIDTH, SLIDE_HEIGHT);
    g_autoptr(Page) other = page_new_for_step(self->picture, NULL);
    slide.pages[1] = other;
    g_assert_true(slide_save(&slide, "both.pdf", NULL));
    g_autofree char *left = dup_output("pdftotext -W 683 -H 768 both.pdf -");
    g_autofree char *right = dup_output("pdftotext -x 683 -W 683 -H 768 both.pdf -");
    assert_holds(left, "=1+1");
    assert_holds(right, self->working->heading);
    g_assert_null(strstr(right, "=1+1"));
}

static void test_handout(Fixture *self, gconstpointer unused G_GNUC_UNUSED)
{
    if (skip_without_poppler()) {
        return;
    }
    const Vec2 papers[] = {PAPER_A4, PAPER_LETTER};
    const char *const names[] = {"(A4)", "(letter)"};
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        g_autoptr(Booklet) booklet = handout_of(&self->picture, self->scene, papers[i]);
        g_assert_true(booklet_save(booklet, "handout.pdf", NULL, NULL));
        g_autofree char *info = dup_output("pdfinfo handout.pdf");
        assert_holds(info, names[i]);
        assert_holds(info, "<b>&%$_");

        g_autofree char *text = dup_output("pdftotext -raw handout.pdf -");
        g_assert_true(g_str_has_prefix(text, "<b>&%$_\n"));
        assert_holds(text, "=1+1");
        for (size_t step = 0; step < STEP_COUNT; step++) {
            assert_holds(text, self->working->steps[step].title);
        }
        g_assert_true(g_regex_match_simple("= ?2\\.5 ?× ?0\\.8 ?\\+ ?0 ?× ?0\\.6", text, 0, 0));
    }
}

static void test_failed_writes(Fixture *self, gconstpointer unused G_GNUC_UNUSED)
{
    const Slide slide = slide_of(self, MIN_SLIDE_SIDE, MIN_SLIDE_SIDE);
    const char *const paths[] = {"missing/step.png", "step.jpg", "folder.png"};
    g_mkdir("folder.png", 0700);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(slide_save(&slide, paths[i], &error));
        g_assert_true(g_str_has_prefix(error->message, paths[i]));
    }
    g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
    g_assert_cmpstr(g_dir_read_name(listing), ==, "folder.png");
    g_assert_null(g_dir_read_name(listing));
}

static void cancel(double share_done, gpointer cancellable)
{
    g_assert_cmpfloat(share_done, <, 1);
    g_cancellable_cancel(cancellable);
}

static void test_cancelling_keeps_the_old_file(Fixture *self, gconstpointer unused G_GNUC_UNUSED)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(Booklet) booklet = handout_of(&self->picture, self->scene, PAPER_A4);
    g_autoptr(GError) error = NULL;
    g_autofree char *contents = NULL;
    g_assert_true(g_file_set_contents("old.pdf", "old", -1, NULL));
    g_assert_false(
        booklet_save(booklet, "old.pdf", &(Progress){cancellable, cancel, cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_true(g_file_get_contents("old.pdf", &contents, NULL, NULL));
    g_assert_cmpstr(contents, ==, "old");
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

static GBytes *render_handout(const Picture *picture)
{
    g_autoptr(Booklet) booklet = handout_of(picture, NULL, PAPER_A4);
    g_autoptr(Output) output = output_new(FORMAT_PNG, PAPER_A4, NULL);
    for (guint page = 0; page < booklet_get_page_count(booklet); page++) {
        booklet_draw_page(output->cr, booklet, page);
    }
    return output_finish(output, NULL);
}

static void test_handout_ignores_a_comparison(Fixture *self, gconstpointer unused G_GNUC_UNUSED)
{
    g_autoptr(GBytes) alone = render_handout(&self->picture);
    const BookCollision problem = {.mass = {1, 1}, .velocity = {{2, 0}}, .restitution = 1};
    g_autoptr(Working) other_side = working_new_for_book(&problem, NULL, self->picture.style);
    comparison_free(comparison_new(self->working, other_side, false));
    self->picture.other_side = other_side;
    g_autoptr(GBytes) compared = render_handout(&self->picture);
    g_assert_true(g_bytes_equal(alone, compared));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/files/slide-formats", test_slide_formats);
    add("/files/slide-tells-only-its-step", test_slide_tells_only_its_step);
    add("/files/comparison", test_comparison_has_both_sides);
    add("/files/handout", test_handout);
    add("/files/failed-writes", test_failed_writes);
    add("/files/cancelling", test_cancelling_keeps_the_old_file);
    g_test_add("/handout/ignores-a-comparison", Fixture, NULL, set_up,
               test_handout_ignores_a_comparison, tear_down);
    return g_test_run();
}
