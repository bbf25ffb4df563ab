/* Time and memory to read a lab's file of two tracks in a plane, and to work its collision. */
#include "benchmarks/measure.h"
#include "measure/read/import.h"
#include "measure/work/worked-trials.h"

#include <glib/gstdio.h>

static void write_file(const char *path, int rows)
{
    FILE *file = g_fopen(path, "w");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    fputs("t\tx\ty\tx\ty\n", file);
    for (int row = 0; row < rows; row++) {
        const double t = (row - rows / 2.0) / 1000, after = fmax(t, 0);
        const double places[] = {0.6 * t - 0.4 * after, -0.2 * after, 0.4 * after, 0.2 * after};
        fprintf(file, "%.3f", row / 1000.0);
        for (int i = 0; i < 4; i++) {
            fprintf(file, "\t%.5f", places[i] + g_rand_double_range(random, -1e-3, 1e-3));
        }
        fputc('\n', file);
    }
    fclose(file);
}

static double time_file(const char *path)
{
    const double start = cpu_seconds();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    g_autoptr(GPtrArray) tables = data_file_read(G_INPUT_STREAM(stream), NULL, NULL);
    g_autoptr(Measurements) measurements = measurements_new();
    guint skipped = 0;
    g_assert_true(import_trials(measurements, tables, &(ImportOptions){.mass = {{1, 0}, {1, 0}}},
                                &skipped, NULL));
    g_autoptr(WorkedTrials) worked = worked_trials_new(measurements, 0, DEFAULT_STYLE);
    g_assert_cmpfloat_with_epsilon(worked->results[0].velocity[AFTER][1].value.x, 0.4, 0.01);
    return cpu_seconds() - start;
}

int main(void)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("carom-lab-XXXXXX", &path, NULL), NULL);
    const double idle = peak_mebibytes();
    double first = 0, last = 0;
    for (int rows = 10000; rows <= 1000000; rows *= 10) {
        write_file(path, rows);
        last = 1e6 * time_file(path) / rows;
        first = first > 0 ? first : last;
        printf("%d rows\n", rows);
        report("  microseconds a row", last);
        report("  bytes a row, at the peak", (peak_mebibytes() - idle) * (1 << 20) / rows);
    }
    g_unlink(path);
    bool met = report_at_most("Time a row, of 1,000,000 over 10,000", last / first, 1.5);
    met &= report_at_most("Peak memory, MiB", peak_mebibytes(), 256);
    return !met;
}
