#include "app/explore/working-panel.h"

#include "app/explore/guess-page.h"
#include "app/explore/proof-page.h"
#include "app/explore/step-page.h"
#include "app/explore/what-if-page.h"
#include "app/parts/panel-layout.h"
#include "app/parts/step-tabs.h"
#include "app/parts/theme.h"
#include "app/parts/widgets.h"
#include "derivation/working/prose.h"

#include <glib/gi18n.h>

/* What the panel's frame takes from its page, in ems. */
#define FRAME_WIDTH_EMS 2.2
#define FRAME_HEIGHT_EMS 8.0
#define FOOTER_EMS 2.8

struct _CaromWorkingPanel {
    GtkBox parent_instance;
    CaromPlayer *player;
    Mode page;         /* the one that is built */
    uint64_t arrivals; /* and for which stop */
    GtkLabel *heading;
    GtkWidget *methods, *footer, *back, *tools, *close, *keep;
    GtkToggleButton *collapse;
    AdwBin *tabs, *content;
    GtkScrolledWindow *scroller;
    GtkButton *numbers, *next;
};

G_DEFINE_FINAL_TYPE(CaromWorkingPanel, carom_working_panel, GTK_TYPE_BOX)

static Vec2 get_room(CaromWorkingPanel *self)
{
    GtkWidget *panel_layout = gtk_widget_get_parent(GTK_WIDGET(self));
    const double em = carom_theme_get_appearance(NULL).text_size;
    const double footer = gtk_widget_get_visible(self->footer) ? FOOTER_EMS : 0;
    return vec2(panel_layout_side_width(gtk_widget_get_width(panel_layout)) - FRAME_WIDTH_EMS * em,
                gtk_widget_get_height(panel_layout) - (FRAME_HEIGHT_EMS + footer) * em);
}

static const char *get_next_label(const PlayerState *at)
{
    switch (at->mode) {
    case MODE_GUESS:
        return _("Reveal");
    case MODE_VERDICT:
        return _("Work It Out");
    case MODE_PROOF:
        if (at->proof.shown == at->proof.count && state_walks_proof(at)) {
            break;
        }
        return at->proof.shown < at->proof.count ? _("Next Equation") : _("Back to the Step");
    case MODE_WHAT_IF:
        return _("Back to the Step");
    default:
        if (state_walks_proof(at)) {
            return _("Prove It");
        }
    }
    for (StepId step = at->step + 1; step < STEP_COUNT; step++) {
        if (state_has_step(at, step)) {
            return step_id_get_label(step);
        }
    }
    return at->problem ? NULL : _("Play On");
}

static void refresh_footer(CaromWorkingPanel *self, const PlayerState *at)
{
    const char *next = get_next_label(at);
    gtk_widget_set_visible(self->footer, !at->presenting && state_is_stopped(at));
    gtk_widget_set_visible(self->back, at->mode != MODE_WHAT_IF);
    gtk_widget_set_visible(self->tools, at->mode == MODE_STEP);
    gtk_widget_set_visible(self->keep, at->mode == MODE_WHAT_IF);
    gtk_widget_set_visible(self->close,
                           at->mode == MODE_PROOF && at->proof.shown < at->proof.count);
    gtk_widget_set_visible(GTK_WIDGET(self->numbers), at->mode == MODE_PROOF);
    gtk_button_set_label(self->numbers, at->proof_in_numbers ? _("In Symbols") : _("In Numbers"));
    gtk_widget_set_visible(GTK_WIDGET(self->next), next != NULL);
    gtk_button_set_label(self->next, next != NULL ? next : "");
}

static GtkWidget *page_new(CaromWorkingPanel *self)
{
    switch (self->page) {
    case MODE_GUESS:
        return guess_page_new(self->player);
    case MODE_VERDICT:
        return verdict_page_new(self->player);
    case MODE_PROOF:
        return proof_page_new(self->player);
    case MODE_WHAT_IF:
        return what_if_page_new(self->player);
    default:
        break;
    }
    return step_page_new(self->player, get_room(self));
}

static void announce(CaromWorkingPanel *self, const PlayerState *at)
{
    const Step *step = run_get_step(at->runs[0], at->step);
    g_autofree char *reason = prose_to_text(step->text);
    g_autofree char *message = g_strjoin("\n", step->title, reason, NULL);
    widgets_announce(GTK_WIDGET(self), message);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromWorkingPanel *self = CAROM_WORKING_PANEL(widget);
    const PlayerState *at = carom_player_get_state(player);
    const Working *working = at->runs[0]->working;
    gtk_widget_set_visible(widget, working != NULL && at->run_count == 1);
    if (working == NULL || at->run_count > 1) {
        self->page = MODE_STEP;
        adw_bin_set_child(self->content, NULL);
        return;
    }

    gtk_label_set_text(self->heading, working->heading);
    gtk_widget_set_visible(self->methods, !at->presenting && working->step_count == STEP_COUNT);
    gtk_widget_set_visible(GTK_WIDGET(self->collapse),
                           !at->presenting || gtk_toggle_button_get_active(self->collapse));
    refresh_footer(self, at);

    /* The pages with controls keep themselves up to date, so that a slider can be held. */
    const Mode mode = state_is_stopped(at) ? at->mode : MODE_STEP;
    const bool is_new = mode != self->page || at->arrivals != self->arrivals;
    if (is_new && mode != MODE_STEP) {
        gtk_toggle_button_set_active(self->collapse, FALSE);
    }
    if (is_new || mode == MODE_STEP || at->mode == MODE_VERDICT) {
        self->page = mode;
        self->arrivals = at->arrivals;
        adw_bin_set_child(self->content, page_new(self));
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    }
    if (at->mode == MODE_STEP && state_is_stopped(at)) {
        announce(self, at);
    }
}

/* A proof grows downwards, and its newest equation must be in sight. */
static void follow_proof(CaromWorkingPanel *self, GtkAdjustment *adjustment)
{
    if (self->page == MODE_PROOF) {
        widgets_scroll_soon(adjustment, gtk_adjustment_get_upper(adjustment));
    }
}

bool carom_working_panel_scroll_on(CaromWorkingPanel *self)
{
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);
    const double top = gtk_adjustment_get_value(adjustment);
    const double height = gtk_adjustment_get_page_size(adjustment);
    const double unseen = gtk_adjustment_get_upper(adjustment) - top - height;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self->scroller)) ||
        unseen < carom_theme_get_appearance(NULL).text_size / 2) {
        return false;
    }
    gtk_adjustment_set_value(adjustment, top + 0.8 * height);
    return true;
}

static void carom_working_panel_dispose(GObject *object)
{
    g_clear_object(&CAROM_WORKING_PANEL(object)->player);
    G_OBJECT_CLASS(carom_working_panel_parent_class)->dispose(object);
}

static void carom_working_panel_class_init(CaromWorkingPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = carom_working_panel_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/explore/working-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, methods);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, footer);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, tools);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, collapse);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, tabs);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, content);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, back);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, numbers);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, close);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, keep);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, next);
}

static void carom_working_panel_init(CaromWorkingPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_bind_property(self->collapse, "active", self, "vexpand",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "changed",
                            G_CALLBACK(follow_proof), self, G_CONNECT_SWAPPED);
}

GtkWidget *carom_working_panel_new(CaromPlayer *player)
{
    CaromWorkingPanel *self = g_object_new(carom_working_panel_get_type(), NULL);
    self->player = g_object_ref(player);
    adw_bin_set_child(self->tabs, step_tabs_new(player));
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
