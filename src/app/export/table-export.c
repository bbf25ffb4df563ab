#include "app/export/table-export.h"

#include "app/export/task.h"
#include "base/error.h"
#include "export/csv.h"

#include <glib/gi18n.h>

/* The file is made in memory, so that a failure leaves no part of it behind. */
enum { MAX_ROWS = 250000, FIRST_ROWS = 20 };

/* Without it, Excel takes UTF-8 for the system's old code page. */
#define BYTE_ORDER_MARK "\uFEFF"

typedef struct {
    GString *trials; /* short enough to be written at once; or NULL for the scene's collisions */
    Scene *scene;
    EngineOptions engine;
    double until;
    bool decimal_comma;
} TableRequest;

static TableRequest *request_new(const Exporter *exporter)
{
    const PlayerState *at = carom_player_get_state(exporter->player);
    TableRequest *request = g_new(TableRequest, 1);
    *request = (TableRequest){.until = at->span, .decimal_comma = at->style.decimal_comma};
    if (at->trials != NULL) {
        request->trials = g_string_new(NULL);
        csv_append_trials(request->trials, at->trials);
    } else {
        request->scene = scene_ref(at->runs[0]->scene);
        request->engine = at->runs[0]->engine;
    }
    return request;
}

static void request_free(gpointer data)
{
    TableRequest *request = data;
    request->trials != NULL ? (void)g_string_free(request->trials, TRUE)
                            : scene_unref(request->scene);
    g_free(request);
}

/* Where the comma is the decimal sign, a spreadsheet expects semicolons between cells. */
static void use_decimal_commas(char *csv)
{
    bool quoted = false;
    for (char *c = csv; *c != '\0'; c++) {
        quoted ^= *c == '"';
        if (!quoted && (*c == ',' || *c == '.')) {
            *c = *c == ',' ? ';' : ',';
        }
    }
}

/* False if it was cancelled, or stopped at `most_rows` of collisions. */
static bool append_rows(GString *text, const TableRequest *request, uint64_t most_rows,
                        const Progress *progress)
{
    if (request->trials != NULL) {
        g_string_append(text, request->trials->str);
        return true;
    }
    g_autofree const char **names = scene_dup_names(request->scene);
    g_autoptr(Engine) engine = engine_new(&request->scene->world, request->engine);
    csv_append_collision_header(text);
    uint64_t rows = 0;
    for (uint64_t round = 1; engine_advance(engine, request->until) == ENGINE_COLLIDED; round++) {
        const Collision *collision = engine_get_collision(engine);
        csv_append_collision(text, collision, round, names);
        rows += collision->contact_count;
        if (rows > most_rows || !progress_step(progress, collision->time / request->until, NULL)) {
            return false;
        }
    }
    return true;
}

static bool write_table(gconstpointer data, const char *path, const Progress *progress,
                        GError **error)
{
    const TableRequest *request = data;
    g_autoptr(GString) text = g_string_new(BYTE_ORDER_MARK);
    if (!append_rows(text, request, MAX_ROWS, progress)) {
        return !g_cancellable_set_error_if_cancelled(progress->cancellable, error) &&
               input_refuse(error,
                            _("The window exports up to %d collisions, and this run has more. "
                              "“carom-cli run --format csv” has no such limit."),
                            MAX_ROWS);
    }
    if (request->decimal_comma) {
        use_decimal_commas(text->str);
    }
    g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
    return output_save(bytes, path, error);
}

void table_export_save(const Exporter *exporter, const char *path)
{
    export_task_start(exporter, path, write_table, request_new(exporter), request_free,
                      export_report);
}

char *table_export_dup_start(const Exporter *exporter)
{
    TableRequest *request = request_new(exporter);
    GString *text = g_string_new(NULL);
    append_rows(text, request, FIRST_ROWS, NULL);
    request_free(request);
    return g_string_free(text, FALSE);
}
