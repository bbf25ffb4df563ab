#include "app/transport/timeline-bar.h"

#include "app/widgets/widgets.h"
#include "draw/table/joints.h"

#include <glib/gi18n.h>

enum { SLICE_PIXELS = 2, SNAP_PIXELS = 5, SPARK_PIXELS = 10 };

G_DECLARE_FINAL_TYPE(CaromTimelineBar, carom_timeline_bar, CAROM, TIMELINE_BAR, GtkScale)

struct _CaromTimelineBar {
    GtkScale parent_instance;
    CaromPlayer *player;
};

G_DEFINE_FINAL_TYPE(CaromTimelineBar, carom_timeline_bar, GTK_TYPE_SCALE)

static GdkRectangle get_track(CaromTimelineBar *self)
{
    GdkRectangle track;
    gtk_range_get_range_rect(GTK_RANGE(self), &track);
    return track;
}

static void draw_marks(cairo_t *cr, const Mark *marks, size_t count, GdkRectangle track, double y,
                       double size)
{
    size_t marked = 0;
    for (size_t i = 0; i < count; i++) {
        marked += marks[i] == MARK_BALLS;
    }
    /* Dots would run together in a crowd, where thin lines still show its density. */
    const bool crowded = marked > count / 8;
    for (size_t i = 0; i < count; i++) {
        const double x = track.x + ((double)i + 0.5) * track.width / (double)count;
        if (marks[i] == MARK_BALLS && !crowded) {
            cairo_new_sub_path(cr);
            cairo_arc(cr, x, y, size, 0, 2 * M_PI);
        } else if (marks[i] != MARK_NONE) {
            const double reach = crowded && marks[i] == MARK_WALL ? size / 2 : size;
            cairo_rectangle(cr, round(x) - 0.75, y - reach, 1.5, 2 * reach);
        }
    }
    cairo_fill(cr);
}

static void draw_explosions(cairo_t *cr, const World *world, double span, GdkRectangle track,
                            double y, const Appearance *appearance)
{
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        const double share = world->explosions[i].time / span;
        if (share <= 1) {
            joints_draw_spark(cr, vec2(track.x + share * track.width, y), SPARK_PIXELS, appearance);
        }
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CaromTimelineBar *self = CAROM_TIMELINE_BAR(widget);
    const PlayerState *at = carom_player_get_state(self->player);
    const GdkRectangle track = get_track(self);
    const size_t count = MAX(1, track.width / SLICE_PIXELS);
    Mark *marks = g_new(Mark, count);

    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT(track.x - 12, track.y - 18, track.width + 24, track.height + 36));
    colour_use(cr, widgets_get_appearance(self->player, 0).palette->faint_ink, 1);
    for (size_t side = 0; side < at->run_count; side++) {
        const double lift = at->run_count == 1 ? 0 : side == 0 ? -7 : 7;
        timeline_mark(at->runs[side]->timeline, at->span, marks, count);
        const double passed = at->runs[side]->moment.time / at->span * (double)count;
        for (size_t i = (size_t)passed + 1; i < count && state_hides_future(at); i++) {
            marks[i] = MARK_NONE;
        }
        draw_marks(cr, marks, count, track, track.y + track.height / 2.0 + lift,
                   at->run_count == 1 ? 5.5 : 4);
    }
    const Appearance appearance = widgets_get_appearance(self->player, 0);
    draw_explosions(cr, &at->runs[0]->scene->world, at->span, track,
                    track.y + track.height / 2.0 - (at->run_count == 1 ? 0 : 7), &appearance);
    cairo_destroy(cr);
    g_free(marks);
    GTK_WIDGET_CLASS(carom_timeline_bar_parent_class)->snapshot(widget, snapshot);
}

/* Goes to a collision whose mark is under the pointer, if it has no close neighbour. */
static bool snap(CaromTimelineBar *self, double time)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const double reach = at->span * SNAP_PIXELS / MAX(1, get_track(self).width);
    for (size_t side = 0; side < at->run_count && time > 0; side++) {
        Timeline *timeline = at->runs[side]->timeline;
        if (time - reach > timeline_get_frontier(timeline).time) {
            continue;
        }
        const Moment from = time > reach ? timeline_moment_at(timeline, time - reach) : (Moment){0};
        const EntryFilter filter = carom_player_get_filter(self->player, side);
        g_autoptr(Entry) entry = timeline_dup_next(timeline, from, time + reach, filter);
        g_autoptr(Entry) neighbour =
            entry != NULL ? timeline_dup_next(timeline, entry->after, time + 2 * reach, filter)
                          : NULL;
        if (entry != NULL && (neighbour == NULL || neighbour->before.time == entry->before.time)) {
            const Entry *shown = at->runs[side]->entry;
            if (!state_is_stopped(at) || shown == NULL ||
                shown->before.rounds != entry->before.rounds) {
                carom_player_go_to_entry(self->player, side, entry->before);
            }
            return true;
        }
    }
    return false;
}

static gboolean change_value(GtkRange *range, GtkScrollType scroll, double time)
{
    CaromTimelineBar *self = CAROM_TIMELINE_BAR(range);
    const double span = carom_player_get_state(self->player)->span;
    /* Short of the end, or the timeline would grow under the pointer without stopping. */
    time = CLAMP(time, 0, LAST_SHARE_OF_SPAN * span);
    if (scroll != GTK_SCROLL_JUMP || !snap(self, time)) {
        carom_player_seek(self->player, time);
    }
    return TRUE;
}

static void follow(CaromTimelineBar *self)
{
    const double span = carom_player_get_state(self->player)->span;
    gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(self)),
                             carom_player_get_time(self->player), 0, span, span / 100, span / 10,
                             0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void carom_timeline_bar_class_init(CaromTimelineBarClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    GTK_RANGE_CLASS(class)->change_value = change_value;
}

static void carom_timeline_bar_init(CaromTimelineBar *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_object_set(self, "hexpand", TRUE, "focus-on-click", FALSE, "round-digits", -1, NULL);
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    widgets_name(widget, _("Timeline"));
}

GtkWidget *carom_timeline_bar_new(CaromPlayer *player)
{
    CaromTimelineBar *self = g_object_new(carom_timeline_bar_get_type(), NULL);
    self->player = widgets_hold(self, player);
    g_signal_connect_object(player, "moved", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "looked-ahead", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
    follow(self);
    return GTK_WIDGET(self);
}
