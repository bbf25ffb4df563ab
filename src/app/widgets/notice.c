#include "app/widgets/notice.h"

#include "app/widgets/widgets.h"
#include "player/state/sides.h"

#include <adwaita.h>
#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromNotice, carom_notice, CAROM, NOTICE, AdwBin)

struct _CaromNotice {
    AdwBin parent_instance;
    size_t side;
};

G_DEFINE_FINAL_TYPE(CaromNotice, carom_notice, ADW_TYPE_BIN)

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
        g_ptr_array_add(lines, g_strdup(sides_get_engine_name(run->engine.kind)));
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
        g_autoptr(BallNames) names = scene_new_ball_names(run->scene);
        g_ptr_array_add(lines, working_dup_jam_message(timeline_get_jam(run->timeline), names));
    }
    if (at->slowed) {
        g_ptr_array_add(lines,
                        g_strdup(_("There are so many collisions that the clock is slowed.")));
    }
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void refresh(CaromNotice *self, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    GtkLabel *label = GTK_LABEL(adw_bin_get_child(ADW_BIN(self)));
    g_autofree char *text =
        state_get_scene(at, self->side) != NULL ? dup_text(at, at->runs[self->side]) : g_strdup("");
    if (!g_str_equal(text, gtk_label_get_text(label))) {
        gtk_label_set_text(label, text);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), *text != '\0');
}

static void carom_notice_class_init(CaromNoticeClass *class G_GNUC_UNUSED)
{
}

static void carom_notice_init(CaromNotice *self)
{
    adw_bin_set_child(ADW_BIN(self), widgets_paragraph("", "numeric"));
}

GtkWidget *carom_notice_new(CaromPlayer *player, size_t side)
{
    CaromNotice *self = g_object_new(carom_notice_get_type(), NULL);
    self->side = side;
    g_signal_connect_object(player, "moved", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self, player);
    return GTK_WIDGET(self);
}
