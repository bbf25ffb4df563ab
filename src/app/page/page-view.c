#include "app/page/page-view.h"

#include "app/page/maths-line.h"
#include "app/page/plot-area.h"
#include "app/page/table-view.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* A revealed answer is enlarged until it is about as wide as this many usual columns. */
#define REVEALED_COLUMNS 3.3

/* A section that can give way to its summary. */
typedef struct {
    bool always, folds;
    GtkWidget *whole, *summary, *button;
    GtkWidget *why; /* or NULL */
} Fold;

struct _CaromPageView {
    AdwBin parent_instance;
    CaromPlayer *player;
    GArray *folds;
    bool grows; /* downwards, like a proof, so that its end must stay in sight */
    Vec2 room;  /* that the folds were chosen for */
    guint fit_source;
    GtkAdjustment *adjustment;
    GtkWidget *scroller, *content, *sections;
    GtkWidget *foot; /* under the scroller, so always in sight */
    GtkLabel *title, *text;
    AdwBin *controls;
};

G_DEFINE_FINAL_TYPE(CaromPageView, carom_page_view, ADW_TYPE_BIN)

static Vec2 get_room(CaromPageView *self)
{
    return vec2(gtk_widget_get_width(self->scroller), gtk_widget_get_height(self->scroller));
}

static int measure_height(CaromPageView *self)
{
    return (int)widgets_measure_least(self->content, self->room.x).y;
}

static void set_fold(Fold *fold, bool folds, bool open)
{
    fold->folds = folds;
    gtk_widget_set_visible(fold->button, folds);
    gtk_widget_set_visible(fold->whole, !folds || open);
    gtk_widget_set_visible(fold->summary, folds && !open);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(fold->button), open);
    gtk_button_set_label(GTK_BUTTON(fold->button), open ? _("Hide working") : _("Show working"));
    if (fold->why != NULL) {
        gtk_widget_set_visible(fold->why, !folds);
    }
}

/* Folds the section that saves most, and returns the height of the page then. */
static int fold_best(CaromPageView *self, int height)
{
    Fold *best = NULL;
    for (guint i = self->folds->len; i-- > 0;) {
        Fold *fold = &g_array_index(self->folds, Fold, i);
        if (!fold->folds) {
            set_fold(fold, true, false);
            const int folded = measure_height(self);
            best = folded < height ? fold : best;
            height = MIN(height, folded);
            set_fold(fold, false, false);
        }
    }
    if (best != NULL) {
        set_fold(best, true, false);
    }
    return height;
}

/* The first folded section's button opens them all. */
static void show_folds(CaromPageView *self)
{
    bool is_first = true;
    for (guint i = 0; i < self->folds->len; i++) {
        Fold *fold = &g_array_index(self->folds, Fold, i);
        set_fold(fold, fold->folds, carom_player_get_state(self->player)->unfolded);
        gtk_widget_set_visible(fold->button, fold->folds && is_first);
        is_first &= !fold->folds;
    }
}

/* Folds as few sections as will do. If the user has opened them, they stay open. */
static void fit(CaromPageView *self)
{
    self->room = get_room(self);
    /* In Present, space between lines is better spent on larger type. */
    const bool presenting = carom_player_get_state(self->player)->presenting;
    widgets_set_class(self->content, "tight", presenting);
    for (guint i = 0; i < self->folds->len; i++) {
        Fold *fold = &g_array_index(self->folds, Fold, i);
        set_fold(fold, fold->always, false);
    }
    if (self->room.x == 0 || self->grows) {
        return;
    }
    int height = measure_height(self);
    for (guint i = 0; i < self->folds->len && height > self->room.y; i++) {
        height = fold_best(self, height);
    }
    if (height > self->room.y) {
        gtk_widget_add_css_class(self->content, "tight");
    }
    show_folds(self);
}

static gboolean fit_when_idle(gpointer view)
{
    CAROM_PAGE_VIEW(view)->fit_source = 0;
    fit(view);
    return G_SOURCE_REMOVE;
}

/* This is called during layout, when widgets must not change. */
static void follow_size(CaromPageView *self)
{
    if (self->player == NULL) {
        return;
    }
    if (vec2_distance(self->room, get_room(self)) > 0 && self->fit_source == 0) {
        self->fit_source = g_idle_add_full(G_PRIORITY_HIGH, fit_when_idle, self, NULL);
    }
    if (self->grows) {
        widgets_scroll_soon(self->adjustment, gtk_adjustment_get_upper(self->adjustment));
    }
}

static void toggle_fold(CaromPageView *self)
{
    carom_player_unfold(self->player, !carom_player_get_state(self->player)->unfolded);
    show_folds(self);
}

static GtkWidget *body_new(CaromPlayer *player, const PageSection *section)
{
    GtkWidget *body = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    if (section->remark != NULL) {
        widgets_add(body, widgets_prose(section->remark, "remark"));
    }
    if (section->table != NULL) {
        const double scale = section->is_revealed ? REVEALED_COLUMNS / section->table->columns : 1;
        widgets_add(body, carom_table_view_new(player, 0, section->table, scale, false));
    }
    if (section->plot != NULL) {
        GtkWidget *area = widgets_add(body, carom_plot_area_new(player));
        carom_plot_area_set(CAROM_PLOT_AREA(area), plot_ref(section->plot));
        if (plot_is_number_line(section->plot)) {
            widgets_redraw_on(area, player, "moved");
        }
    }
    maths_lines_append(body, player, 0, section->lines, WHOLE_LINE);
    return body;
}

/* It stays in sight with the answer, as a class watches it while a slider moves. */
static bool is_only_number_line(const Page *page, const PageSection *section)
{
    bool is_only = section->plot != NULL && plot_is_number_line(section->plot);
    for (guint i = 0; i < page->sections->len; i++) {
        is_only &= page_get_section(page, i) == section || page_get_section(page, i)->plot == NULL;
    }
    return is_only;
}

/* The range that is written just before such a number line is also the answer, just after it. */
static bool is_repeated_in_foot(const Page *page, guint index)
{
    return index + 2 < page->sections->len && page_get_section(page, index)->lines->len == 1 &&
           is_only_number_line(page, page_get_section(page, index + 1)) &&
           page_get_section(page, index + 2)->role == SECTION_ANSWER;
}

static void add_section(CaromPageView *self, const Page *page, guint index)
{
    const PageSection *section = page_get_section(page, index);
    static const char *const CLASSES[] = {[SECTION_PLAIN] = "section",
                                          [SECTION_EARLIER] = "equation",
                                          [SECTION_NEWEST] = "equation newest",
                                          [SECTION_WARNING] = "broken-law",
                                          [SECTION_ANSWER] = "final-answer"};
    const char *classes = section->plot != NULL ? "plotted" : CLASSES[section->role];
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, classes);
    if (is_only_number_line(page, section)) {
        gtk_box_prepend(GTK_BOX(self->foot), box);
    } else {
        widgets_add(section->role == SECTION_ANSWER ? self->foot : self->sections, box);
    }
    GtkWidget *head = widgets_add(box, widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL));
    if (section->heading != NULL && section->role != SECTION_ANSWER) {
        widgets_add(head, widgets_paragraph(section->heading, "section-heading"));
    }
    Fold fold = {.always = section->is_folded,
                 .whole = widgets_add(box, body_new(self->player, section))};
    if (section->has_proof && state_is_stopped(carom_player_get_state(self->player))) {
        fold.why =
            widgets_add(head, widgets_button(_("Why this formula?"), "win.why", "flat aside"));
    }
    if (section->summary != NULL) {
        fold.summary = widgets_add(
            box, carom_maths_line_new(self->player, 0, section->summary, NO_QUANTITY, 0));
        fold.button = widgets_add(
            head, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "css-classes",
                               (const char *[]){"flat", "aside", NULL}, NULL));
        g_signal_connect_swapped(fold.button, "clicked", G_CALLBACK(toggle_fold), self);
        g_array_append_val(self->folds, fold);
    }
    self->grows |= section->role == SECTION_NEWEST;
}

void carom_page_view_show(CaromPageView *self, const Page *page)
{
    g_array_set_size(self->folds, 0);
    widgets_empty(self->sections);
    widgets_empty(self->foot);
    self->grows = false;
    gtk_label_set_text(self->title, page != NULL ? page->title : NULL);
    /* The step that answers a problem may have its question for a title. */
    gtk_widget_set_visible(GTK_WIDGET(self->title),
                           page != NULL && g_strcmp0(page->title, page->heading) != 0);
    widgets_set_prose(self->text, page != NULL ? page->text : NULL);
    for (guint i = 0; page != NULL && i < page->sections->len; i++) {
        if (page_get_section(page, i)->role != SECTION_CONTROLS && !is_repeated_in_foot(page, i)) {
            add_section(self, page, i);
        }
    }
    fit(self);
}

void carom_page_view_set_controls(CaromPageView *self, GtkWidget *controls)
{
    adw_bin_set_child(self->controls, controls);
}

GtkWidget *carom_page_view_get_controls(CaromPageView *self)
{
    return adw_bin_get_child(self->controls);
}

Vec2 carom_page_view_measure(CaromPageView *self, double width, bool folded)
{
    for (guint i = 0; i < self->folds->len; i++) {
        Fold *fold = &g_array_index(self->folds, Fold, i);
        set_fold(fold, folded || fold->always, false);
    }
    return vec2_add(widgets_measure_least(self->content, width),
                    vec2(0, widgets_measure_least(self->foot, width).y));
}

void carom_page_view_scroll_to_top(CaromPageView *self)
{
    gtk_adjustment_set_value(self->adjustment, 0);
}

bool carom_page_view_scroll_on(CaromPageView *self)
{
    const double top = gtk_adjustment_get_value(self->adjustment);
    const double height = gtk_adjustment_get_page_size(self->adjustment);
    const double unseen = gtk_adjustment_get_upper(self->adjustment) - top - height;
    if (!gtk_widget_get_mapped(self->scroller) ||
        unseen < widgets_get_appearance(self->player, 0).text_size / 2) {
        return false;
    }
    gtk_adjustment_set_value(self->adjustment, top + 0.8 * height);
    return true;
}

static void dispose(GObject *object)
{
    CaromPageView *self = CAROM_PAGE_VIEW(object);
    self->player = NULL;
    g_clear_handle_id(&self->fit_source, g_source_remove);
    g_clear_pointer(&self->folds, g_array_unref);
    G_OBJECT_CLASS(carom_page_view_parent_class)->dispose(object);
}

static void carom_page_view_class_init(CaromPageViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/page/page-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromPageView, adjustment);
    gtk_widget_class_bind_template_child(widget_class, CaromPageView, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromPageView, content);
    gtk_widget_class_bind_template_child(widget_class, CaromPageView, title);
    gtk_widget_class_bind_template_child(widget_class, CaromPageView, text);
    gtk_widget_class_bind_template_child(widget_class, CaromPageView, controls);
    gtk_widget_class_bind_template_child(widget_class, CaromPageView, sections);
    gtk_widget_class_bind_template_child(widget_class, CaromPageView, foot);
    gtk_widget_class_bind_template_callback(widget_class, follow_size);
}

static void carom_page_view_init(CaromPageView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->folds = g_array_new(FALSE, FALSE, sizeof(Fold));
}

GtkWidget *carom_page_view_new(CaromPlayer *player)
{
    CaromPageView *self = g_object_new(carom_page_view_get_type(), NULL);
    self->player = widgets_hold(self, player);
    return GTK_WIDGET(self);
}
