#include "app/explore/impact-form.h"

#include "app/widgets/widgets.h"
#include "formula/typed/number.h"

/* The contact times on offer, as multiples of the first. The template's slider counts them. */
static const double FACTORS[] = {0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.25,
                                 1.5, 2,    2.5, 3,   4,   5,   6,   8, 10};

#define MOMENT_STEP 0.04 /* of a stage */

G_DECLARE_FINAL_TYPE(CaromImpactForm, carom_impact_form, CAROM, IMPACT_FORM, GtkGrid)

struct _CaromImpactForm {
    GtkGrid parent_instance;
    CaromPlayer *player;
    bool following; /* the sliders are being moved to where the player is */
    GtkRange *contact_time, *moment;
    GtkLabel *contact_time_text, *moment_text;
};

G_DEFINE_FINAL_TYPE(CaromImpactForm, carom_impact_form, GTK_TYPE_GRID)

static void show_time(GtkRange *slider, GtkLabel *label, double time, const PlayerState *at)
{
    g_autofree char *text = inside_dup_time(time, at->inside.contact_time, at->style);
    gtk_label_set_text(label, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                   -1);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromImpactForm *self = CAROM_IMPACT_FORM(widget);
    const PlayerState *at = carom_player_get_state(player);
    if (at->mode != MODE_IMPACT) {
        return;
    }
    const Working *working = at->runs[0]->working;
    const Spring spring = spring_of(working->collision, at->inside.contact_time);
    self->following = true;
    /* With no spring back, no time passes after the deepest squash. */
    const ImpactStage last =
        inside_has_stage(working, IMPACT_SPRING_BACK) ? IMPACT_PART : IMPACT_DEEPEST;
    gtk_range_set_range(self->moment, inside_find_stage(working, -1, true), last);
    gtk_range_set_value(self->moment, at->inside.progress);
    int notch = 0;
    while (notch + 1 < (int)G_N_ELEMENTS(FACTORS) &&
           FACTORS[notch] * at->inside.first_time < 0.99 * at->inside.contact_time) {
        notch++;
    }
    if (notch != lround(gtk_range_get_value(self->contact_time))) {
        gtk_range_set_value(self->contact_time, notch);
    }
    self->following = false;
    show_time(self->contact_time, self->contact_time_text, spring.contact_time, at);
    show_time(self->moment, self->moment_text, spring_at(&spring, at->inside.progress).time, at);
}

static void slide_contact_time(CaromImpactForm *self)
{
    const double first = carom_player_get_state(self->player)->inside.first_time;
    const double factor = FACTORS[lround(gtk_range_get_value(self->contact_time))];
    if (!self->following) {
        carom_player_set_contact_time(self->player,
                                      factor == 1 ? first : number_tidy(factor * first));
    }
}

static void slide_moment(CaromImpactForm *self)
{
    if (!self->following) {
        carom_player_set_progress(self->player,
                                  number_round(gtk_range_get_value(self->moment), MOMENT_STEP));
    }
}

static void carom_impact_form_class_init(CaromImpactFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/explore/impact-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromImpactForm, contact_time);
    gtk_widget_class_bind_template_child(widget_class, CaromImpactForm, moment);
    gtk_widget_class_bind_template_child(widget_class, CaromImpactForm, contact_time_text);
    gtk_widget_class_bind_template_child(widget_class, CaromImpactForm, moment_text);
    gtk_widget_class_bind_template_callback(widget_class, slide_contact_time);
    gtk_widget_class_bind_template_callback(widget_class, slide_moment);
}

static void carom_impact_form_init(CaromImpactForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_direction(GTK_WIDGET(self->contact_time), GTK_TEXT_DIR_LTR);
    gtk_widget_set_direction(GTK_WIDGET(self->moment), GTK_TEXT_DIR_LTR);
}

GtkWidget *carom_impact_form_new(CaromPlayer *player)
{
    CaromImpactForm *self = g_object_new(carom_impact_form_get_type(), NULL);
    self->player = widgets_hold(self, player);
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
