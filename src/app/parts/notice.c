#include "app/parts/notice.h"

#include "app/parts/widgets.h"

#include <glib/gi18n.h>

const char *notice_get_engine_name(EngineKind engine)
{
    return engine == ENGINE_EXACT     ? _("Exact engine")
           : engine == ENGINE_OVERLAP ? _("Game engine that tests for overlap")
                                      : _("Game engine that looks a frame ahead");
}

static void add_counts(GPtrArray *lines, const Snapshot *snapshot)
{
    const unsigned long long balls = snapshot->ball_contacts;
    const unsigned long long walls = snapshot->wall_contacts;
    g_ptr_array_add(lines,
                    g_strdup_printf(_("Collisions: %llu (between balls: %llu, with walls: %llu)"),
                                    balls + walls, balls, walls));
}

static void add_faults(GPtrArray *lines, const Run *run, const Snapshot *snapshot)
{
    unsigned counts[] = {[FAULT_NONE] = 0, [FAULT_STUCK] = 0, [FAULT_ESCAPED] = 0};
    for (uint32_t i = 0; i < snapshot->ball_count; i++) {
        counts[snapshot->faults[i]]++;
    }
    g_ptr_array_add(lines, g_strdup_printf(_("Frame %.0f. Balls stuck: %u. Balls escaped: %u."),
                                           floor(snapshot->time * run->engine.fps + 1e-6),
                                           counts[FAULT_STUCK], counts[FAULT_ESCAPED]));
}

static char *dup_text(const PlayerState *at, Run *run)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    const Snapshot snapshot = timeline_snapshot(run->timeline, run->moment);
    if (snapshot.faults != NULL && at->run_count == 1) {
        g_ptr_array_add(lines, g_strdup(notice_get_engine_name(run->engine.kind)));
    }
    if (snapshot.faults != NULL) {
        add_faults(lines, run, &snapshot);
    }
    if (at->display.show & SHOW_COUNTS) {
        add_counts(lines, &snapshot);
    }
    if (at->display.show & SHOW_CENTRE_FRAME) {
        g_ptr_array_add(lines, g_strdup(_("As seen from the centre of mass")));
    }
    if (run_is_jammed(run)) {
        g_ptr_array_add(lines, working_dup_jam_message(timeline_get_jam(run->timeline)));
    }
    if (at->slowed) {
        g_ptr_array_add(lines,
                        g_strdup(_("There are so many collisions that the clock is slowed.")));
    }
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void refresh(GtkWidget *label, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const size_t side = GPOINTER_TO_SIZE(g_object_get_data(G_OBJECT(label), "side"));
    g_autofree char *text =
        side < at->run_count && !at->problem ? dup_text(at, at->runs[side]) : g_strdup("");
    if (!g_str_equal(text, gtk_label_get_text(GTK_LABEL(label)))) {
        gtk_label_set_text(GTK_LABEL(label), text);
    }
    gtk_widget_set_visible(label, *text != '\0');
}

GtkWidget *notice_new(CaromPlayer *player, size_t side)
{
    GtkWidget *label = widgets_paragraph("", "notice numeric");
    g_object_set_data(G_OBJECT(label), "side", GSIZE_TO_POINTER(side));
    g_signal_connect_object(player, "moved", G_CALLBACK(refresh), label, G_CONNECT_SWAPPED);
    refresh(label, player);
    return label;
}
