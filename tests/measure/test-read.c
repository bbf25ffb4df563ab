/* One collision, in the layouts that labs save it in. */
#include "measure/any-bytes.h"
#include "measure/read/example.h"

/* In a row, T is the time, A and B are the positions, and any other letter is itself. */
typedef struct {
    const char *head, *row;
    double scale; /* of the positions */
    char mark;
    guint runs; /* side by side; or stacked, if the head has a form feed */
} Layout;

static const Layout LAYOUTS[] = {
    {"t,x1,x2\n", "T,A,B\n", 1, '.', 1},
    {"", "T\tA\tB\n", 1, '.', 1},
    {"t (s)  x1 (cm)  x2 (cm)\n", " T   A   B\n", 100, '.', 1},
    {"t;x2;x1\r", "T;B;A\r", 1, ',', 1},
    {"St\xF6\xDF"
     "e;;\r\n;;\r\nZeit in s;s1 in cm;s2 in cm\r\n",
     "T;A;B\r\n;;\r\n", 100, ',', 1},
    {"时间（秒）,位置甲（毫米）,位置乙（毫米）\n", "\"T\",\"A\",\"B\"\n", 1000, '.', 1},
    {"#multi:\n,mass A,,,mass B,,,\nt,x,y,v_{x},x,y,v_{x},\n", "T,A,0.2,,B,0.2,,\n", 1, '.', 1},
    {"mass A;;mass B\nt;x;t;x\n", "T;A;T;B\n", 1, ',', 1},
    {"\fVernier Format 2\ncarts.txt 4/5/2026\nSerie\nTiempo\tPosición\tVelocidad\tPosición\n"
     "T\tP\tV\tP\ns\tm\tm/s\tm\n\n",
     "T\tA\t0\tB\n", 1, ',', 2},
    {"Data Set 1:Time(s),Data Set 1:Position G(m),Data Set 1:Position Y(m),"
     "Data Set 3:Time(s),Data Set 3:Position G(m),Data Set 3:Position Y(m)\n",
     "T,A,B,T,A,B\n", 1, '.', 2},
    {"\ufeff\"Date and Time Run #1\",\"Position, Red (m) Run #1\",Time (s) Run #1,"
     "\"Position, Blue (m) Run #1\",Position (m) Run #2,Position (m) Run #2,Time (s) Run #2\r\n",
     "5/4/2026 10:12:07,A,T,B,A,B,T\r\n", 1, '.', 2},
    {"FREQUENCY\t50\nMARKERS\tb\ta\nb X (mm)\tb Y (mm)\tb Z (mm)\ta X (mm)\ta Y (mm)\ta Z (mm)\n",
     "B\t80\t400\tA\t55\t397\n", 1000, '.', 1},
};

static char *dup_file(Layout layout, int rows)
{
    const bool stacked = *layout.head == '\f';
    GString *text = g_string_new(NULL);
    for (guint run = 0; run < (stacked ? layout.runs : 1); run++) {
        g_string_append(text, layout.head + stacked);
        for (int row = 0; row < rows; row++) {
            const double t = 2.0 * row / rows, u = t - 1.01;
            const double a = 0.3 + u * (u < 0 ? 0.6 : 0.2), b = 0.5 + u * (u < 0 ? 0 : 0.8);
            for (const char *at = layout.row; *at != '\0'; at++) {
                char number[G_ASCII_DTOSTR_BUF_SIZE] = {*at};
                if (strchr("TAB", *at) != NULL) {
                    g_ascii_formatd(number, sizeof number, "%.6f",
                                    *at == 'T' ? t : layout.scale * (*at == 'A' ? a : b));
                }
                g_string_append(text, g_strdelimit(number, ".", layout.mark));
            }
        }
    }
    return g_string_free(text, FALSE);
}

static void assert_runs(const char *text, guint runs)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Measurements) read = import_text(text, strlen(text), DEFAULT_IMPORT, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(read->trials->len, ==, runs);
    for (guint i = 0; i < runs; i++) {
        const TrialResult result = trial_get_result(measurements_get_trial(read, i));
        g_assert_false(result.in_plane);
        g_assert_cmpfloat_with_epsilon(result.velocity[BEFORE][0].value.x, 0.6, 1e-3);
        g_assert_cmpfloat_with_epsilon(result.velocity[AFTER][1].value.x, 0.8, 1e-3);
        g_assert_cmpfloat_with_epsilon(result.contact, 1.01, 1e-3);
    }
    g_assert_cmpuint(measurements_count_readings(read), <=, 10000);
}

static void test_layouts(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LAYOUTS); i++) {
        g_autofree char *text = dup_file(LAYOUTS[i], 100);
        g_test_message("layout %zu", i);
        assert_runs(text, LAYOUTS[i].runs);
        g_assert_true(check_any_bytes(text, strlen(text)));
    }
}

static void test_utf_16(void)
{
    g_autofree char *file = dup_file(LAYOUTS[5], 3000), *text = g_strconcat("\ufeff", file, NULL);
    const char *const charsets[] = {"UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < G_N_ELEMENTS(charsets); i++) {
        gsize length = 0;
        g_autofree char *wide = g_convert(text, -1, charsets[i], "UTF-8", NULL, &length, NULL);
        g_autoptr(Measurements) read = import_text(wide, length, DEFAULT_IMPORT, NULL);
        const Trial *trial = measurements_get_trial(read, 0);
        g_assert_cmpfloat_with_epsilon(trial_get_result(trial).velocity[AFTER][1].value.x, 0.8,
                                       1e-3);
        g_assert_true(g_str_has_prefix(trial->readings->names[1], "位置乙"));
        check_any_bytes(wide, length - 1);
    }
}

static void test_a_scene_in_utf_16_is_no_table(void)
{
    static const char *const starts[] = {"\xFF\xFE \0{\0", "\xFE\xFF\0 \0{", "\xFF\xFE \0t\0"};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(GInputStream) bytes = g_memory_input_stream_new_from_data(starts[i], 6, NULL);
        g_autoptr(GInputStream) stream = g_buffered_input_stream_new(bytes);
        g_assert_cmpint(data_file_is_table(G_BUFFERED_INPUT_STREAM(stream)), ==, i == 2);
    }
}

static void test_velocities_against_time(void)
{
    g_autoptr(GString) text = g_string_new("Time (s),Velocity Red (cm/s),Velocity Blue (cm/s)\n");
    for (int row = 0; row < 100; row++) {
        g_string_append_printf(text, "%de-2,%s\n", 2 * row, row <= 50 ? "60,0" : "20,80");
    }
    assert_runs(text->str, 1);
    g_autoptr(Measurements) read = import_text(text->str, text->len, DEFAULT_IMPORT, NULL);
    g_autofree char *saved = measurements_to_text(read);
    g_autoptr(Measurements) reopened = parse_saved(saved, strlen(saved), NULL);
    const Readings *readings = measurements_get_trial(reopened, 0)->readings;
    g_assert_true(readings->are_velocities);
    g_assert_cmpstr(readings->names[0], ==, "Velocity Red (cm/s)");
}

static void test_a_long_run_is_averaged(void)
{
    g_autofree char *text = dup_file(LAYOUTS[0], 40000);
    assert_runs(text, 1);
}

static void test_rows_of_trials(void)
{
    static const char *const tables[] = {
        "m1 (g),m2 (g),u1,u2,v1,v2\n500,250,0.6 ± 0.01,0,0.2,0.8\n",
        "Run;mA / kg;vA;vA′;mB / kg;vB;vB′\nRun "
        "1;0,5;0,6±0,01;0,2;0,25;0;0,8\nMean;0,5;1;1;1;1;1\n",
        "m1\tm2\tv1 before\tv1 after\tv2 before\tv2 after\n500 g\t250 g\t60 +/- 1 "
        "cm/s\t0.2\t0\t0.8",
        "\t\tBefore\t\tAfter\nm1\tm2\tv1\tv2\tv1\tv2\n0.5\t0.25\t0.6±0.01\t0\t0.2\t0.8\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Measurements) read =
            import_text(tables[i], strlen(tables[i]), DEFAULT_IMPORT, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(read->trials->len, ==, 1);
        const TrialResult result = trial_get_result(measurements_get_trial(read, 0));
        g_assert_cmpfloat_with_epsilon(result.momentum[BEFORE].value.x, 0.3, 1e-12);
        g_assert_cmpfloat_with_epsilon(result.momentum[BEFORE].error, 0.005, 1e-12);
        g_assert_cmpfloat_with_epsilon(result.restitution.value, 1, 1e-12);
    }
}

static void assert_refused(const char *text, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(*text == '{' ? parse_saved(text, strlen(text), &error)
                               : import_text(text, strlen(text), DEFAULT_IMPORT, &error));
    g_assert_cmpstr(strstr(error->message, words) != NULL ? words : error->message, ==, words);
}

static void test_what_is_unclear_is_not_guessed(void)
{
    static const struct {
        Layout layout;
        const char *words;
    } files[] = {
        {{"t,x1,x2,x3\n", "T,A,B,B\n", 1, '.', 1}, "which columns"},
        {{"", "T,A,1,B,1\n", 1, '.', 1}, "which columns"},
        {{"t,x1,x2\n", "T,A,B\n", 1, ',', 1}, "which columns"},
        {{"t,vx1,vy1,vx2,vy2\n", "T,A,B,A,B\n", 1, '.', 1}, "needs the positions"},
        {{"x1,x2\n", "A,B\n", 1, '.', 1}, "holds the time"},
        {{"t,x1,x2\n", "T,A,B\n", 1000, '.', 1}, "too large to be in metres"},
        {{"t,x1 (px),x2 (px)\n", "T,A,B\n", 1, '.', 1}, "unit of the positions"},
        {{"t,x1,x2\n0,0,0\n0,1O.5,0\n", "T,A,B\n", 1, '.', 1}, "Line 3: “1O.5”"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = dup_file(files[i].layout, 100);
        assert_refused(text, files[i].words);
    }
    assert_refused("m1;m2;u1;u2;v1;v2\n1,200;2;1;0;0;1\n", "thousands or decimals");
    assert_refused("m1,m2,u1,u2,v1,v2\n1,2,1,(0.2),0,1\n", "“(0.2)” is not a number");
    assert_refused("m1,m2,u1,u2,v1,v2\n0,2,1,0,0,1\n", "above zero");
    assert_refused("Dear class,\nbring a ruler.\n", "no rows of numbers");
    assert_refused("{\"measurements\": {\"trials\": [{\"bodies\": []}]}}", "one body or two");
    assert_refused("{\"measurements\": {\"trials\": [{\"bodies\": [{}], \"readings\": "
                   "{\"t\": [1, 0], \"x1\": [0, 0]}}]}}",
                   "in order");
}

static void test_damaged_files(void)
{
    static const char SIGNS[] = "0123456789,;\t\n\".-e (){}[]x\xFF";
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Measurements) example = measurements_new_example();
    g_array_set_size(example->trials, 1);
    guint read = 0;
    for (size_t i = 0; i < 195; i++) {
        const size_t kind = i % (G_N_ELEMENTS(LAYOUTS) + 1);
        g_autofree char *text =
            kind == 0 ? measurements_to_text(example) : dup_file(LAYOUTS[kind - 1], 30);
        const int length = (int)strlen(text);
        for (int harm = g_rand_int_range(random, 0, 4); harm > 0; harm--) {
            text[g_rand_int_range(random, 0, length)] =
                SIGNS[g_rand_int_range(random, 0, sizeof SIGNS)];
        }
        read += check_any_bytes(text, (size_t)length);
    }
    g_assert_cmpuint(read, >, 45);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/read/layouts", test_layouts);
    g_test_add_func("/read/utf-16", test_utf_16);
    g_test_add_func("/read/utf-16-scene", test_a_scene_in_utf_16_is_no_table);
    g_test_add_func("/read/velocities", test_velocities_against_time);
    g_test_add_func("/read/long-run", test_a_long_run_is_averaged);
    g_test_add_func("/read/rows-of-trials", test_rows_of_trials);
    g_test_add_func("/read/unclear", test_what_is_unclear_is_not_guessed);
    g_test_add_func("/read/damaged", test_damaged_files);
    return g_test_run();
}
