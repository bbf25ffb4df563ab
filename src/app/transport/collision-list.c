#include "app/transport/collision-list.h"

#include "app/widgets/widgets.h"

/* A run can hold millions, so the list holds only those near the clock's time. */
enum { ENTRIES_BEHIND = 60, ENTRIES_AHEAD = 40 };

G_DECLARE_FINAL_TYPE(CaromCollisionList, carom_collision_list, CAROM, COLLISION_LIST, GtkPopover)

struct _CaromCollisionList {
    GtkPopover parent_instance;
    GtkListBox *list;
    GtkWidget *keys;
    CaromPlayer *player;
    uint64_t arrivals;                              /* at which the list was filled */
    Moment moments[ENTRIES_BEHIND + ENTRIES_AHEAD]; /* the first ahead is at ENTRIES_BEHIND */
    int behind;                                     /* how many rows come before that one */
};

G_DEFINE_FINAL_TYPE(CaromCollisionList, carom_collision_list, GTK_TYPE_POPOVER)

static GtkWidget *row_new(const Entry *entry, const BallNames *names, Style style)
{
    g_autofree char *heading = working_dup_entry_heading(entry, names);
    g_autofree char *time = widgets_dup_time(entry->before.time, style);
    GtkWidget *box = widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    gtk_box_set_spacing(GTK_BOX(box), 18);
    gtk_widget_set_hexpand(
        widgets_add(box, widgets_label(heading, entry->number > 0 ? "heading" : NULL)), TRUE);
    widgets_add(box, widgets_label(time, "dim-label numeric"));

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    widgets_name(row, heading);
    widgets_describe(row, time);
    return row;
}

static void go_to_row(CaromCollisionList *self, GtkListBoxRow *row)
{
    const int index = ENTRIES_BEHIND - self->behind + gtk_list_box_row_get_index(row);
    gtk_popover_popdown(GTK_POPOVER(self));
    carom_player_go_to_entry(self->player, 0, self->moments[index]);
}

static void fill(CaromCollisionList *self, const PlayerState *at)
{
    const Run *run = at->runs[0];
    self->arrivals = at->arrivals;
    g_autoptr(BallNames) names = scene_new_ball_names(run->scene);
    /* Walls are listed too, unless they would crowd out the collisions that have a number. */
    const bool walls = at->run_count == 1 && (run->scene->world.ball_count <= 3 ||
                                              at->display.pause_at == PAUSE_AT_WALLS_TOO);
    const EntryFilter filter = walls ? ENTRIES_ALL : ENTRIES_OF_BALLS;
    const Moment now = state_is_stopped(at) && run->entry != NULL ? run->entry->after : run->moment;

    Moment from = now;
    for (self->behind = 0; self->behind < ENTRIES_BEHIND; self->behind++) {
        g_autoptr(Entry) entry = timeline_dup_previous(run->timeline, from, filter);
        if (entry == NULL) {
            break;
        }
        gtk_list_box_prepend(self->list, row_new(entry, names, at->style));
        self->moments[ENTRIES_BEHIND - 1 - self->behind] = entry->before;
        from = entry->before;
    }
    from = now;
    for (int i = 0; i < ENTRIES_AHEAD && !state_hides_future(at); i++) {
        g_autoptr(Entry) entry = timeline_dup_next(run->timeline, from, at->span, filter);
        if (entry == NULL) {
            break;
        }
        gtk_list_box_append(self->list, row_new(entry, names, at->style));
        self->moments[ENTRIES_BEHIND + i] = entry->before;
        from = entry->after;
    }
}

/* Rows have no place until the list has been laid out, and only then can one be scrolled to. */
static void scroll_to_selection(GtkListBox *list, GtkAdjustment *adjustment)
{
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(list));
    if (row != NULL) {
        int rows = 1;
        while (gtk_list_box_get_row_at_index(list, rows) != NULL) {
            rows++;
        }
        const double share = (gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) + 0.5) / rows;
        widgets_scroll_soon(adjustment, share * gtk_adjustment_get_upper(adjustment) -
                                            gtk_adjustment_get_page_size(adjustment) / 2);
    }
}

static void refill(CaromCollisionList *self)
{
    widgets_empty_list(self->list);
    fill(self, carom_player_get_state(self->player));
    if (self->behind > 0) { /* the collision on show, or else the latest */
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, self->behind - 1);
        gtk_list_box_select_row(self->list, row);
        gtk_widget_grab_focus(GTK_WIDGET(row));
    }
    scroll_to_selection(self->list, gtk_list_box_get_adjustment(self->list));
}

static void carom_collision_list_class_init(CaromCollisionListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/transport/collision-list.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromCollisionList, list);
    gtk_widget_class_bind_template_child(widget_class, CaromCollisionList, keys);
    gtk_widget_class_bind_template_callback(widget_class, refill);
    gtk_widget_class_bind_template_callback(widget_class, go_to_row);
    gtk_widget_class_bind_template_callback(widget_class, scroll_to_selection);
}

static void carom_collision_list_init(CaromCollisionList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widgets_keep_left_to_right(self->keys);
}

/* The buttons under the list leave it open, so that they can be pressed again. */
static void follow_stop(CaromCollisionList *self)
{
    const uint64_t arrivals = carom_player_get_state(self->player)->arrivals;
    if (gtk_widget_get_visible(GTK_WIDGET(self)) && arrivals != self->arrivals) {
        refill(self);
    }
}

GtkWidget *collision_list_new(CaromPlayer *player)
{
    CaromCollisionList *self = g_object_new(carom_collision_list_get_type(), NULL);
    self->player = player;
    g_signal_connect_object(player, "changed", G_CALLBACK(follow_stop), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
