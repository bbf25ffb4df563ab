#include "app/measure/band-drag.h"

#include "app/widgets/number-entry.h"
#include "app/widgets/widgets.h"
#include "draw/measure/trial-picture.h"

#include <glib/gi18n.h>

enum { EDGES = 4 };

#define REACH_EMS 0.7

typedef struct {
    TrialEditor editor;
    GtkWidget *figure;
    int first, last;     /* of the edges that are held; `first` is −1 for none */
    double edges[EDGES]; /* where they were */
} BandDrag;

static double *get_edge(Trial *trial, int edge)
{
    return edge % 2 == 0 ? &trial->bands[edge / 2].from : &trial->bands[edge / 2].to;
}

/* Empty while there is nothing to drag. */
static Rect get_graph(const BandDrag *drag)
{
    const PlayerState *at = carom_player_get_state(drag->editor.player);
    const Picture picture = state_get_picture(at, 0);
    const Appearance appearance = widgets_get_appearance(drag->editor.player, 0);
    const Rect area = {0, 0, gtk_widget_get_width(drag->figure),
                       gtk_widget_get_height(drag->figure)};
    return at->presenting ? (Rect){0} : trial_picture_get_graph(&picture.trial, area, &appearance);
}

static void find_edges(BandDrag *drag, Vec2 point)
{
    const Rect graph = get_graph(drag);
    const double reach = REACH_EMS * widgets_get_appearance(drag->editor.player, 0).text_size;
    drag->first = -1;
    if (graph.width == 0 || rect_distance(graph, point) > reach) {
        return;
    }
    const Band window = carom_player_get_state(drag->editor.player)->window;
    const double per_pixel = (window.to - window.from) / graph.width;
    const double time = window.from + (point.x - graph.x) * per_pixel;
    Trial trial = *trial_editor_get_trial(&drag->editor);
    int passed = 0, nearest = 0;
    for (int i = 0; i < EDGES; i++) {
        drag->edges[i] = *get_edge(&trial, i);
        passed += time > drag->edges[i];
        nearest = fabs(time - drag->edges[i]) < fabs(time - drag->edges[nearest]) ? i : nearest;
    }
    const bool is_inside = passed > 0 && passed < EDGES;
    const double room = is_inside ? (drag->edges[passed] - drag->edges[passed - 1]) / 3 : INFINITY;
    if (fabs(time - drag->edges[nearest]) < fmin(reach * per_pixel, room)) {
        drag->first = drag->last = nearest;
    } else if (is_inside) {
        drag->first = passed == 2 ? 0 : passed - 1;
        drag->last = passed == 2 ? EDGES - 1 : passed;
    }
}

static void point_at(BandDrag *drag, double x, double y)
{
    BandDrag probe = *drag;
    find_edges(&probe, vec2(x, y));
    gtk_widget_set_cursor_from_name(drag->figure, probe.first < 0             ? NULL
                                                  : probe.first == probe.last ? "col-resize"
                                                                              : "grab");
}

static void begin_drag(BandDrag *drag, double x, double y)
{
    find_edges(drag, vec2(x, y));
}

static void follow_drag(BandDrag *drag, double offset)
{
    const Rect graph = get_graph(drag);
    if (drag->first < 0 || graph.width == 0) {
        return;
    }
    const Band window = carom_player_get_state(drag->editor.player)->window;
    const double per_pixel = (window.to - window.from) / graph.width;
    const double earliest =
        drag->first > 0 ? drag->edges[drag->first - 1] + per_pixel : window.from;
    const double latest =
        drag->last + 1 < EDGES ? drag->edges[drag->last + 1] - per_pixel : window.to;
    const double shift = fmax(fmin(earliest - drag->edges[drag->first], 0),
                              fmin(offset * per_pixel, fmax(latest - drag->edges[drag->last], 0)));
    Trial *trial = NULL;
    g_autoptr(Measurements) copy = trial_editor_copy(&drag->editor, &trial);
    for (int i = drag->first; i <= drag->last; i++) {
        *get_edge(trial, i) = drag->edges[i] + shift;
    }
    if (shift != 0 && trial_check_bands(trial->bands, NULL)) {
        carom_document_continue_edit(drag->editor.document, copy);
    }
}

static void end_drag(BandDrag *drag)
{
    drag->first = -1;
    carom_document_end_edit(drag->editor.document);
}

void band_drag_add(GtkWidget *figure, TrialEditor editor)
{
    BandDrag *drag = g_new(BandDrag, 1);
    *drag = (BandDrag){editor, figure, .first = -1};
    g_object_set_data_full(G_OBJECT(figure), "band-drag", drag, g_free);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(point_at), drag);
    gtk_widget_add_controller(figure, motion);
    GtkGesture *gesture = gtk_gesture_drag_new();
    g_signal_connect_swapped(gesture, "drag-begin", G_CALLBACK(begin_drag), drag);
    g_signal_connect_swapped(gesture, "drag-update", G_CALLBACK(follow_drag), drag);
    g_signal_connect_swapped(gesture, "drag-end", G_CALLBACK(end_drag), drag);
    gtk_widget_add_controller(figure, GTK_EVENT_CONTROLLER(gesture));
}

typedef struct {
    TrialEditor editor;
    CaromNumberEntry *entries[EDGES];
} BandForm;

static bool take_edge(void *owner, int edge, double value, GError **error)
{
    const BandForm *form = owner;
    const Trial *shown = trial_editor_get_trial(&form->editor);
    if (shown == NULL || shown->readings == NULL) {
        return true;
    }
    Trial *trial = NULL;
    g_autoptr(Measurements) copy = trial_editor_copy(&form->editor, &trial);
    *get_edge(trial, edge) = value;
    if (!trial_check_bands(trial->bands, error)) {
        return false;
    }
    carom_document_edit(form->editor.document, copy);
    return true;
}

static void show_edges(GtkWidget *widget, CaromPlayer *player G_GNUC_UNUSED)
{
    const BandForm *form = g_object_get_data(G_OBJECT(widget), "band-form");
    const Trial *shown = trial_editor_get_trial(&form->editor);
    Trial trial = shown != NULL ? *shown : (Trial){0};
    for (int i = 0; i < EDGES; i++) {
        carom_number_entry_set_value(form->entries[i], *get_edge(&trial, i));
    }
}

GtkWidget *band_form_new(TrialEditor editor)
{
    const char *const names[EDGES] = {_("Before, from"), _("Before, to"), _("After, from"),
                                      _("After, to")};
    BandForm *form = g_new(BandForm, 1);
    form->editor = editor;
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, "bands");
    g_object_set_data_full(G_OBJECT(box), "band-form", form, g_free);
    widgets_add(box, widgets_paragraph(
                         _("Drag the bands on the graph, or type their times in seconds."), NULL));
    GtkGrid *grid = GTK_GRID(widgets_add(box, gtk_grid_new()));
    CaromMessage *message = CAROM_MESSAGE(widgets_add(box, GTK_WIDGET(carom_message_new())));
    for (int i = 0; i < EDGES; i++) {
        form->entries[i] = carom_number_entry_new();
        carom_number_entry_set_role(form->entries[i],
                                    (NumberRole){MEASURE_TIME, message, take_edge, form, i});
        carom_number_entry_set_name(form->entries[i], names[i]);
        gtk_editable_set_width_chars(GTK_EDITABLE(form->entries[i]), 7);
        gtk_grid_attach(grid, widgets_label(names[i], NULL), 2 * (i % 2), i / 2, 1, 1);
        gtk_grid_attach(grid, GTK_WIDGET(form->entries[i]), 2 * (i % 2) + 1, i / 2, 1, 1);
    }
    widgets_follow(box, editor.player, show_edges);
    return box;
}
