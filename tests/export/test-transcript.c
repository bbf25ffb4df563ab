#include "derivation/samples.h"
#include "export/folder.h"
#include "measure/read/example.h"
#include "player/player.h"
#include "problem/book-collision.h"
#include "working/prose.h"

#define AWKWARD "<b>&%$_ \\x{}#^~|`*[a]\n=1+1 «α» 碰撞 🎱"

static char *dup_transcript(BookCollision problem, Style style, TranscriptFormat format)
{
    g_autoptr(Working) working = scene_working(problem, style);
    g_autoptr(Scene) scene = scene_new_opening();
    scene->labels[1].name = g_strdup(AWKWARD);
    return transcript_of(working, scene, AWKWARD, format);
}

static void test_prose(void)
{
    const char *prose = "<n>a</n> <t>b</t> <i>e</i> < 1";
    g_autofree char *text = prose_to_text(prose), *markup = prose_to_pango(prose, "#100", "#200");
    g_assert_cmpstr(text, ==, "a b e < 1");
    assert_holds(markup, "color='#200'>b</span> <i>e</i> &lt; 1");

    g_autofree char *bound =
        prose_to_pango("so e = 1 at (−6, −2) m/s and 2 × 10⁷ J, 3 more", "", "");
    g_auto(GStrv) words = g_strsplit(bound, "\u00a0", 0);
    g_autofree char *shown = g_strjoinv("~", words);
    g_assert_cmpstr(
        shown, ==,
        "so e~=~1 at (−6,~−2)~<span allow_breaks='false'>m/s</span> and 2~×~10⁷~J, 3 more");
}

static void test_markdown(void)
{
    g_autofree char *text = dup_transcript(opening_problem(), DEFAULT_STYLE, TRANSCRIPT_MARKDOWN);
    assert_holds(text, "# \\<b\\>\\&%\\$\\_ \\\\x\\{\\}\\#\\^\\~\\|\\`\\*\\[a\\] =1+1");
    assert_holds(text, "$$\nv _ {1n} = \\mathbf{v} _ {1} \\cdot \\mathbf{n} = 2.5 \\times 0.8");
    assert_holds(text, "r _ {2} = ");
    assert_holds(text, "$$\ne = 1\n$$");
    assert_holds(text, "| Total | before |  | (7, −1) | 10 |");
}

static void test_latex_escapes(void)
{
    g_autofree char *text = dup_transcript(opening_problem(), DEFAULT_STYLE, TRANSCRIPT_LATEX);
    assert_holds(text, "\\section*{\\textless{}b\\textgreater{}\\&\\%\\$\\_ \\textbackslash{}x\\{");
    assert_holds(text, "\\usepackage{ctex}");
}

static void assert_compiles(const char *text)
{
    g_autofree char *latex = g_find_program_in_path("pdflatex");
    if (latex == NULL) {
        g_test_skip("pdflatex is not installed");
        return;
    }
    g_auto(Folder) folder = folder_enter();
    const char *path = "working.tex";
    g_assert_true(g_file_set_contents(path, text, -1, NULL));

    const char *command[] = {latex, "-draftmode", "-halt-on-error", "-interaction=nonstopmode",
                             path,  NULL};
    g_autofree char *log = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(folder.path, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &log, NULL, &status, NULL));
    if (status != 0) {
        g_error("%s", log);
    }
}

static void test_latex_compiles(void)
{
    const BookCollision problem = {
        {6.68e-27, 9e-26}, {{1.5e7, 2e6}}, .normal = 89.9, .restitution = 0.3};
    const Style style = {METHOD_BOTH, .digits = DEFAULT_DIGITS, .decimal_comma = true};
    g_autofree char *text = dup_transcript(problem, style, TRANSCRIPT_LATEX);
    assert_compiles(text);
}

static void test_a_row_may_start_with_a_bracket(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    scene->labels[1].name = g_strdup("[B]");
    g_autoptr(CaromPlayer) player = carom_player_new(scene, scene->display);
    carom_player_next_collision(player);
    g_autoptr(GPtrArray) pages = pages_new_for_state(carom_player_get_state(player), false);
    g_autofree char *text = transcript_of_pages(pages, TRANSCRIPT_LATEX);
    assert_holds(text, "\\\\\n{}[B]");
}

static void test_a_lab_report_compiles(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    g_autoptr(CaromPlayer) player = carom_player_new(scene, scene->display);
    g_autoptr(Measurements) example = measurements_new_example();
    for (guint trial = 0; trial < example->trials->len; trial++) {
        carom_player_show_trial(player, example, trial);
        g_autoptr(GPtrArray) pages = pages_new_for_state(carom_player_get_state(player), false);
        g_autofree char *text = transcript_of_pages(pages, TRANSCRIPT_LATEX);
        assert_holds(text, "\\pm");
        assert_compiles(text);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/transcript/prose", test_prose);
    g_test_add_func("/transcript/markdown", test_markdown);
    g_test_add_func("/transcript/latex-escapes", test_latex_escapes);
    g_test_add_func("/transcript/latex-compiles", test_latex_compiles);
    g_test_add_func("/transcript/bracket", test_a_row_may_start_with_a_bracket);
    g_test_add_func("/transcript/lab-report-compiles", test_a_lab_report_compiles);
    return g_test_run();
}
