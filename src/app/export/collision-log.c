#include "app/export/collision-log.h"

#include "export/csv.h"

#include <glib/gi18n.h>

/* The file is made in memory, so that a failure leaves no part of it behind. */
enum { MAX_ROWS = 250000 };

/* Without it, Excel takes UTF-8 for the system's old code page. */
#define BYTE_ORDER_MARK "\uFEFF"

typedef struct {
    Scene *scene;
    EngineOptions engine;
    double until;
    bool decimal_comma;
} Request;

static void request_free(gpointer data)
{
    Request *request = data;
    scene_unref(request->scene);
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

static bool write_log(gconstpointer data, const char *path, const Progress *progress,
                      GError **error)
{
    const Request *request = data;
    const Scene *scene = request->scene;
    g_autofree const char **names = scene_dup_names(scene);
    g_autoptr(Engine) engine = engine_new(&scene->world, request->engine);
    g_autoptr(GString) text = g_string_new(BYTE_ORDER_MARK);
    csv_append_collision_header(text);
    uint64_t rows = 0;
    for (uint64_t round = 1; engine_advance(engine, request->until) == ENGINE_COLLIDED; round++) {
        const Collision *collision = engine_get_collision(engine);
        rows += collision->contact_count;
        if (rows > MAX_ROWS) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                        _("The window exports up to %d collisions, and this run has more. "
                          "“carom-cli run --format csv” has no such limit."),
                        MAX_ROWS);
            return false;
        }
        csv_append_collision(text, collision, round, names);
        if (!progress_step(progress, collision->time / request->until, error)) {
            return false;
        }
    }
    if (request->decimal_comma) {
        use_decimal_commas(text->str);
    }
    g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
    return output_save(bytes, path, error);
}

void collision_log_export(const Exporter *exporter, const char *path)
{
    const PlayerState *at = carom_player_get_state(exporter->player);
    const Request request = {scene_ref(at->runs[0]->scene), at->runs[0]->engine, at->span,
                             at->style.decimal_comma};
    export_task_start(exporter, path, write_log, g_memdup2(&request, sizeof request), request_free);
}
