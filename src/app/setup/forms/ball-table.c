#include "app/setup/forms/ball-table.h"

#include "app/setup/forms/arrange-form.h"
#include "app/setup/forms/ball-row.h"
#include "app/widgets/message.h"
#include "app/widgets/widgets.h"
#include "formula/typed/number.h"
#include "scene/find-ball.h"

#include <glib/gi18n.h>

enum { PAGE_SIZE = 20 };

G_DECLARE_FINAL_TYPE(CaromBallTable, carom_ball_table, CAROM, BALL_TABLE, GtkBox)

struct _CaromBallTable {
    GtkBox parent_instance;
    GtkWidget *pager, *previous, *next;
    GtkMenuButton *arrange;
    GtkBox *headings, *list;
    GtkScrolledWindow *scroller;
    GtkSizeGroup *first_group, *name_group, *last_group;
    GtkLabel *range;
    GtkEditable *go_to;
    CaromMessage *message;
    CaromEditor *editor;
    CaromBallRow *rows[PAGE_SIZE]; /* made when first needed */
    uint32_t revealed;
};

G_DEFINE_FINAL_TYPE(CaromBallTable, carom_ball_table, GTK_TYPE_BOX)

static char *dup_heading(Setting setting)
{
    const char *const headings[][2] = {
        [SETTING_MASS] = {_("Mass"), "kg"},
        [SETTING_RADIUS] = {_("Radius"), "m"},
        [SETTING_X] = {"<i>x</i>", "m"},
        [SETTING_Y] = {"<i>y</i>", "m"},
        [SETTING_VELOCITY_X] = {"<i>v<sub>x</sub></i>", "m/s"},
        [SETTING_VELOCITY_Y] = {"<i>v<sub>y</sub></i>", "m/s"},
        [SETTING_SPEED] = {_("Speed"), "m/s"},
        [SETTING_ANGLE] = {_("Angle"), "°"},
    };
    return g_strdup_printf("<b>%s</b>\n%s", headings[setting][0], headings[setting][1]);
}

static void show_headings(CaromBallTable *self)
{
    GtkWidget *label = gtk_widget_get_first_child(GTK_WIDGET(self->headings));
    for (int column = 0; column < NUMBER_COLUMNS; column++) {
        Setting setting = SETTING_MASS;
        gtk_widget_set_visible(label, ball_column_get_setting(self->editor, column, &setting));
        g_autofree char *markup = dup_heading(setting);
        gtk_label_set_markup(GTK_LABEL(label), markup);
        label = gtk_widget_get_next_sibling(label);
    }
}

static void show_rows(CaromBallTable *self, uint32_t first, uint32_t end)
{
    GtkSizeGroup *const groups[] = {self->first_group, self->name_group, self->last_group};
    for (uint32_t place = 0; place < PAGE_SIZE; place++) {
        const bool used = first + place < end;
        if (used && self->rows[place] == NULL) {
            self->rows[place] = carom_ball_row_new(self->editor, groups);
            gtk_box_append(self->list, GTK_WIDGET(self->rows[place]));
        }
        if (used) {
            carom_ball_row_show(self->rows[place], first + place);
        }
        if (self->rows[place] != NULL) {
            gtk_widget_set_visible(GTK_WIDGET(self->rows[place]), used);
        }
    }
}

/* Waits for a row that is new to have its place. */
static gboolean reveal_selected(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                                void *data G_GNUC_UNUSED)
{
    const CaromBallTable *self = CAROM_BALL_TABLE(widget);
    graphene_rect_t bounds;
    GtkWidget *row = GTK_WIDGET(self->rows[self->revealed % PAGE_SIZE]);
    if (gtk_widget_get_mapped(row) && gtk_widget_get_height(row) == 0) {
        return G_SOURCE_CONTINUE;
    }
    if (gtk_widget_compute_bounds(row, GTK_WIDGET(self->list), &bounds)) {
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                                  bounds.origin.y, bounds.origin.y + bounds.size.height);
    }
    return G_SOURCE_REMOVE;
}

static void refresh(CaromBallTable *self)
{
    const uint32_t count = carom_editor_get_scene(self->editor)->world.ball_count;
    const uint32_t selected = carom_editor_get_selected(self->editor);
    const uint32_t first = selected - selected % PAGE_SIZE;
    const uint32_t end = MIN(first + PAGE_SIZE, count);
    show_headings(self);
    show_rows(self, first, end);

    /* Translators: which balls are on this page of the table, as in "1–20 of 500". */
    g_autofree char *range = g_strdup_printf(_("%u–%u of %u"), first + 1, end, count);
    gtk_label_set_text(self->range, range);
    gtk_widget_set_visible(self->pager, count > PAGE_SIZE);
    gtk_widget_set_sensitive(self->previous, first > 0);
    gtk_widget_set_sensitive(self->next, end < count);
    g_autofree char *reference =
        scene_dup_ball_reference(carom_editor_get_scene(self->editor), selected);
    gtk_editable_set_text(self->go_to, reference);
    carom_message_show(self->message, NULL);
    if (selected != self->revealed) {
        self->revealed = selected;
        gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_selected, NULL, NULL);
    }
}

static void turn_page(CaromBallTable *self, GtkWidget *button)
{
    const uint32_t page = carom_editor_get_selected(self->editor) / PAGE_SIZE;
    carom_editor_select(self->editor, (button == self->next ? page + 1 : page - 1) * PAGE_SIZE);
}

static void go_to_ball(CaromBallTable *self)
{
    g_autoptr(GError) error = NULL;
    uint32_t index = 0;
    if (scene_find_ball(carom_editor_get_scene(self->editor), gtk_editable_get_text(self->go_to),
                        &index, &error)) {
        carom_message_show(self->message, NULL);
        carom_editor_select(self->editor, index);
    } else {
        carom_message_blame(self->message, GTK_WIDGET(self->go_to), error->message);
    }
}

static void add_ball(CaromBallTable *self)
{
    const Table *size = &carom_editor_get_scene(self->editor)->world.table;
    carom_editor_add_ball(self->editor, vec2(number_tidy(0.75 * size->width), size->height / 4));
}

static void choose_polar(CaromBallTable *self, GtkToggleButton *polar)
{
    carom_editor_set_polar(self->editor, gtk_toggle_button_get_active(polar));
}

static void carom_ball_table_class_init(CaromBallTableClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/ball-table.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, pager);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, previous);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, next);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, arrange);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, headings);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, list);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, first_group);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, name_group);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, last_group);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, range);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, go_to);
    gtk_widget_class_bind_template_child(widget_class, CaromBallTable, message);
    gtk_widget_class_bind_template_callback(widget_class, turn_page);
    gtk_widget_class_bind_template_callback(widget_class, go_to_ball);
    gtk_widget_class_bind_template_callback(widget_class, add_ball);
    gtk_widget_class_bind_template_callback(widget_class, choose_polar);
}

static void carom_ball_table_init(CaromBallTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int column = 0; column < NUMBER_COLUMNS; column++) {
        gtk_box_append(self->headings, g_object_new(GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER,
                                                    "valign", GTK_ALIGN_END, NULL));
    }
    widgets_keep_left_to_right(gtk_widget_get_parent(GTK_WIDGET(self->headings)));
}

GtkWidget *ball_table_new(CaromEditor *editor)
{
    CaromBallTable *self = g_object_new(carom_ball_table_get_type(), NULL);
    self->editor = editor;
    gtk_menu_button_set_popover(self->arrange, arrange_form_new(editor));
    carom_editor_follow(editor, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
