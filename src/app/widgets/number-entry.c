#include "app/widgets/number-entry.h"

#include "app/widgets/widgets.h"
#include "base/error.h"
#include "formula/digits/amount.h"
#include "formula/digits/digits.h"

enum { MOST_DIGITS = 12, FEWEST_DIGITS = 3, USUAL_WIDTH = 6, SPARE_CHARACTERS = 2 };

struct _CaromNumberEntry {
    GtkEntry parent_instance;
    NumberRole role;
    const char *name; /* or NULL */
    double value;
    bool edited;
};

G_DEFINE_FINAL_TYPE(CaromNumberEntry, carom_number_entry, GTK_TYPE_ENTRY)

/* In a form that reads back: "6.68e-27", not a raised power of ten. */
static char *format_digits(double value, int digits)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *format = g_strdup_printf("%%.%dg", digits);
    GString *shown = g_string_new(g_ascii_formatd(text, sizeof text, format, value + 0.0));
    g_string_replace(shown, "e+0", "e", 1);
    g_string_replace(shown, "e+", "e", 1);
    g_string_replace(shown, "e-0", "e-", 1);
    g_string_replace(shown, "-", "−", 0);
    g_string_replace(shown, ".", digits_local_style().decimal_comma ? "," : ".", 1);
    return g_string_free(shown, FALSE);
}

/* As a fraction if it is one with no decimal form, and with a power of ten if it has too many zeros
 * for the width. */
static char *format_in_full(double value, int width)
{
    const Amount amount = amount_with_fractions(amount_scalar(value, 0));
    if (amount_has_fraction(amount)) {
        const int below = amount.part[0].denominator;
        return g_strdup_printf("%s%.0f/%d", value < 0 ? "−" : "", fabs(value) * below, below);
    }
    g_autofree char *plain = format_digits(value, MOST_DIGITS);
    g_autofree char *brief = format_digits(value, FEWEST_DIGITS);
    const bool is_round =
        value == number_round(value, pow(10, floor(log10(fabs(value))) + 1 - FEWEST_DIGITS));
    return is_round && g_utf8_strlen(plain, -1) > width ? g_steal_pointer(&brief)
                                                        : g_steal_pointer(&plain);
}

/* A number that is a little too long is shown whole, in smaller type. A longer one is rounded. */
static void show_value(CaromNumberEntry *self)
{
    const int width = gtk_editable_get_width_chars(GTK_EDITABLE(self));
    g_autofree char *full = isnan(self->value) ? g_strdup("") : format_in_full(self->value, width);
    g_autofree char *text = g_strdup(full);
    const bool rounded = g_utf8_strlen(full, -1) > width + SPARE_CHARACTERS;
    for (int digits = width; rounded && digits >= FEWEST_DIGITS && g_utf8_strlen(text, -1) > width;
         digits--) {
        g_free(text);
        text = format_digits(self->value, digits);
    }
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(self)))) {
        gtk_editable_set_text(GTK_EDITABLE(self), text);
    }
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(
        attributes, pango_attr_scale_new(fmin(1, width / (double)MAX(1, g_utf8_strlen(text, -1)))));
    gtk_entry_set_attributes(GTK_ENTRY(self), attributes);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), rounded ? full : NULL);
    self->edited = false;
}

static bool commit(CaromNumberEntry *self)
{
    if (!self->edited) {
        return true;
    }
    const NumberRole *role = &self->role;
    const CommaRule comma = number_get_comma_rule();
    g_autoptr(GError) error = NULL;
    double value = self->value;
    self->edited = false;
    carom_message_withdraw(role->message, GTK_WIDGET(self));
    if (number_parse(gtk_editable_get_text(GTK_EDITABLE(self)), role->measure, comma, &value,
                     &error) &&
        (value == self->value || role->take(role->owner, role->tag, value, &error))) {
        self->value = value;
    }
    show_value(self);
    if (error != NULL) {
        if (self->name != NULL) {
            input_blame_key(&error, self->name);
        }
        carom_message_blame(self->role.message, GTK_WIDGET(self), error->message);
        gtk_widget_error_bell(GTK_WIDGET(self));
    }
    return error == NULL;
}

bool number_entry_commit_focused(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    GtkWidget *entry =
        focus != NULL ? gtk_widget_get_ancestor(focus, carom_number_entry_get_type()) : NULL;
    return entry == NULL || commit(CAROM_NUMBER_ENTRY(entry));
}

static void note_edit(CaromNumberEntry *self)
{
    self->edited = true;
}

static void confirm(CaromNumberEntry *self)
{
    const bool taken = commit(self);
    gtk_editable_select_region(GTK_EDITABLE(self), 0, -1);
    if (taken) {
        gtk_widget_activate_default(GTK_WIDGET(self));
    } else {
        g_signal_stop_emission_by_name(self, "activate");
    }
}

/* A glance at another window leaves a half-typed number as it is. */
static void leave(CaromNumberEntry *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    if (GTK_IS_WINDOW(root) && gtk_window_is_active(GTK_WINDOW(root))) {
        commit(self);
        gtk_editable_select_region(GTK_EDITABLE(self), 0, 0);
    }
}

/* Escape takes back what was typed. */
static gboolean press_key(CaromNumberEntry *self, guint key)
{
    if (key != GDK_KEY_Escape || !self->edited) {
        return GDK_EVENT_PROPAGATE;
    }
    show_value(self);
    return GDK_EVENT_STOP;
}

static void carom_number_entry_class_init(CaromNumberEntryClass *class G_GNUC_UNUSED)
{
}

static void carom_number_entry_init(CaromNumberEntry *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->value = NAN;
    gtk_editable_set_width_chars(GTK_EDITABLE(self), USUAL_WIDTH);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(self), USUAL_WIDTH);
    gtk_editable_set_alignment(GTK_EDITABLE(self), 0.5F);
    widgets_keep_left_to_right(widget);
    gtk_widget_add_css_class(widget, "number");
    g_signal_connect(self, "changed", G_CALLBACK(note_edit), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(confirm), NULL);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(leave), self);
    gtk_widget_add_controller(widget, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self);
    gtk_widget_add_controller(widget, keys);
}

CaromNumberEntry *carom_number_entry_new(void)
{
    return g_object_new(carom_number_entry_get_type(), NULL);
}

void carom_number_entry_set_role(CaromNumberEntry *self, NumberRole role)
{
    self->role = role;
}

void carom_number_entry_set_name(CaromNumberEntry *self, const char *name)
{
    self->name = name;
    widgets_name(GTK_WIDGET(self), name);
}

void carom_number_entry_set_value(CaromNumberEntry *self, double value)
{
    if (value != self->value && !(isnan(value) && isnan(self->value))) {
        self->value = value;
        show_value(self);
    }
}
