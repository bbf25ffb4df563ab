#include "app/explore/working-panel.h"

#include "app/explore/guess-form.h"
#include "app/explore/impact-form.h"
#include "app/explore/what-if-form.h"
#include "app/page/step-tabs.h"
#include "app/widgets/widgets.h"
#include "derivation/momentum-working.h"
#include "working/prose.h"

#include <glib/gi18n.h>

struct _CaromWorkingPanel {
    GtkBox parent_instance;
    CaromPlayer *player;
    Mode mode;         /* that the controls were made for */
    uint64_t arrivals; /* and at which stop */
    GtkLabel *heading, *next_label;
    GtkWidget *methods, *dimensions, *footer, *back, *tools, *close, *keep, *to_working, *watch;
    GtkToggleButton *collapse;
    GtkMenuButton *tools_button;
    GMenuModel *tools_menu;
    AdwBin *tabs, *content;
    CaromPageView *view;
    GtkButton *numbers, *next;
};

G_DEFINE_FINAL_TYPE(CaromWorkingPanel, carom_working_panel, GTK_TYPE_BOX)

/* The page is a problem's or a trial's own, and not that of a collision. */
static bool is_walked(const PlayerState *at)
{
    return at->mode == MODE_SOLUTION || at->mode == MODE_TRIAL;
}

static void refresh_footer(CaromWorkingPanel *self, const PlayerState *at, const char *next)
{
    gtk_widget_set_visible(self->footer, !at->presenting &&
                                             (state_is_stopped(at) ||
                                              (!state_has_clock(at) && state_count_steps(at) > 0)));
    /* Among a scene's steps the tabs are the way back. */
    gtk_widget_set_visible(self->back, at->mode != MODE_WHAT_IF &&
                                           (at->mode != MODE_STEP || at->problem != NULL));
    gtk_widget_set_visible(self->tools, at->mode == MODE_STEP || is_walked(at));
    gtk_widget_set_visible(self->watch, is_walked(at) && state_can_watch(at) &&
                                            g_strcmp0(next, _("Watch It Happen")) != 0);
    gtk_widget_set_visible(self->to_working, at->mode == MODE_IMPACT);
    gtk_widget_set_visible(self->keep, at->mode == MODE_WHAT_IF);
    gtk_widget_set_visible(self->close,
                           at->mode == MODE_PROOF && at->proof.shown < at->proof.count);
    gtk_widget_set_visible(GTK_WIDGET(self->numbers), at->mode == MODE_PROOF);
    gtk_button_set_label(self->numbers, at->proof_in_numbers ? _("In Symbols") : _("In Numbers"));
    gtk_widget_set_visible(GTK_WIDGET(self->next), next != NULL);
    gtk_label_set_text(self->next_label, next);
    widgets_name(GTK_WIDGET(self->next), gtk_label_get_text(self->next_label));
}

static void offer_measure(GtkWidget *button, CaromPlayer *player)
{
    const SolvedProblem *solved = carom_player_get_state(player)->problem;
    gtk_widget_set_visible(button,
                           g_error_matches(solved->error, PROBLEM_ERROR, PROBLEM_ERROR_BROKEN_LAW));
}

/* Numbers that break a law may have been measured. */
static GtkWidget *measure_button_new(CaromPlayer *player)
{
    GtkWidget *button = widgets_button(_("Open in Measure"), "win.measure-problem", "to-measure");
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    widgets_follow(button, player, offer_measure);
    return button;
}

static GtkWidget *controls_new(CaromPlayer *player, Mode mode)
{
    return mode == MODE_GUESS      ? carom_guess_form_new(player)
           : mode == MODE_WHAT_IF  ? carom_what_if_form_new(player)
           : mode == MODE_IMPACT   ? carom_impact_form_new(player)
           : mode == MODE_SOLUTION ? measure_button_new(player)
                                   : NULL;
}

/* The panel is empty until it is first needed, to keep the start quick. */
static void build(CaromWorkingPanel *self)
{
    if (self->view != NULL) {
        return;
    }
    gtk_widget_init_template(GTK_WIDGET(self));
    widgets_set_menu(self->tools_button, self->tools_menu);
    widgets_add_collapse(GTK_WIDGET(self), "working", self->collapse);
    g_object_bind_property(self->collapse, "active", self, "vexpand",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    self->view = CAROM_PAGE_VIEW(carom_page_view_new(self->player));
    adw_bin_set_child(self->content, GTK_WIDGET(self->view));
    adw_bin_set_child(self->tabs, step_tabs_new(self->player));
    g_signal_connect_object(self->collapse, "toggled", G_CALLBACK(carom_player_restyle),
                            self->player, G_CONNECT_SWAPPED);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromWorkingPanel *self = CAROM_WORKING_PANEL(widget);
    const PlayerState *at = carom_player_get_state(player);
    const Working *working = at->runs[0]->working;
    const Page *page = (working != NULL && at->run_count == 1) || is_walked(at)
                           ? carom_player_get_page(player, 0)
                           : NULL;
    if (page == NULL && self->view == NULL) {
        return;
    }
    build(self);
    /* The controls outlast the page, so that a slider can be held. */
    if (at->mode != self->mode || at->arrivals != self->arrivals) {
        self->mode = at->mode;
        self->arrivals = at->arrivals;
        carom_page_view_set_controls(self->view, controls_new(player, at->mode));
        if (state_is_stopped(at) && at->mode != MODE_STEP) {
            gtk_toggle_button_set_active(self->collapse, FALSE);
        }
    }
    gtk_widget_set_visible(widget, page != NULL);
    carom_page_view_show(self->view, page);
    if (page != NULL) {
        gtk_label_set_text(self->heading, page->heading);
        gtk_widget_set_visible(self->dimensions, !at->presenting && at->mode == MODE_STEP &&
                                                     at->problem == NULL &&
                                                     working_is_head_on(working));
        gtk_widget_set_visible(self->methods, !at->presenting && at->mode != MODE_IMPACT &&
                                                  working != NULL &&
                                                  working_has_six_steps(working));
        gtk_widget_set_visible(GTK_WIDGET(self->collapse),
                               widgets_offers_collapse(at) ||
                                   gtk_toggle_button_get_active(self->collapse));
        refresh_footer(self, at, page->next);
    }
}

/* What is new on the page, for a screen reader. */
static char *dup_news(const Page *page)
{
    for (guint i = 0; i < page->sections->len; i++) {
        const PageSection *section = page_get_section(page, i);
        if (section->role == SECTION_NEWEST) {
            const Line *line = g_ptr_array_index(section->lines, 0);
            g_autofree char *reason = prose_to_text(section->remark);
            g_autofree char *spoken = maths_to_speech(line->maths);
            return g_strjoin("\n", reason, spoken, NULL);
        }
    }
    g_autofree char *reason = page->text != NULL ? prose_to_text(page->text) : NULL;
    return g_strjoin("\n", page->title, reason, NULL);
}

static void turn_page(CaromWorkingPanel *self, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    if ((state_is_stopped(at) && at->run_count == 1 && at->mode != MODE_WHAT_IF) || is_walked(at)) {
        g_autofree char *news = dup_news(carom_player_get_page(player, 0));
        /* A problem starts afresh at every key that is typed, which is no news. */
        if (!is_walked(at) || at->step > 0) {
            widgets_announce(GTK_WIDGET(self), news);
        }
        carom_page_view_scroll_to_top(carom_working_panel_get_view(self));
    }
}

CaromPageView *carom_working_panel_get_view(CaromWorkingPanel *self)
{
    build(self);
    return self->view;
}

static void carom_working_panel_class_init(CaromWorkingPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/explore/working-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, methods);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, dimensions);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, footer);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, tools);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, collapse);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, tabs);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, content);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, back);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, numbers);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, close);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, keep);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, tools_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, watch);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, tools_menu);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, to_working);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, next);
    gtk_widget_class_bind_template_child(widget_class, CaromWorkingPanel, next_label);
}

static void carom_working_panel_init(CaromWorkingPanel *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

GtkWidget *carom_working_panel_new(CaromPlayer *player)
{
    CaromWorkingPanel *self = g_object_new(carom_working_panel_get_type(), NULL);
    self->player = player;
    widgets_follow(GTK_WIDGET(self), player, refresh);
    g_signal_connect_object(player, "changed", G_CALLBACK(turn_page), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
