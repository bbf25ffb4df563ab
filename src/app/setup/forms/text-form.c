#include "app/setup/forms/text-form.h"

#include "app/widgets/number-entry.h"
#include "scene/limits.h"

#define TIME_STEP 0.001

G_DECLARE_FINAL_TYPE(CaromTextForm, carom_text_form, CAROM, TEXT_FORM, AdwBin)

struct _CaromTextForm {
    AdwBin parent_instance;
    GtkEditable *title;
    GtkTextView *notes, *aim, *question, *point;
    CaromNumberEntry *ends_after, *ends_at;
    GtkWidget *now, *remove_parts;
    CaromMessage *message;
    CaromEditor *editor;
    CaromPlayer *player;
    bool showing;
};

G_DEFINE_FINAL_TYPE(CaromTextForm, carom_text_form, ADW_TYPE_BIN)

static char *dup_text(GtkTextView *view)
{
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(view), "text", &text, NULL);
    return text;
}

/* Takes the text. */
static void put_text(char **place, char *text)
{
    g_free(*place);
    *place = text;
    if (*text == '\0') {
        g_clear_pointer(place, g_free);
    }
}

static void show_text(GtkTextView *view, const char *text)
{
    g_autofree char *shown = dup_text(view);
    if (!g_str_equal(text != NULL ? text : "", shown)) {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), text != NULL ? text : "", -1);
    }
}

static void take_texts(CaromTextForm *self)
{
    if (self->showing) {
        return;
    }
    Scene *draft = scene_copy(carom_editor_get_scene(self->editor));
    put_text(&draft->title, g_strdup(gtk_editable_get_text(self->title)));
    put_text(&draft->notes, dup_text(self->notes));
    put_text(&draft->lesson.aim, dup_text(self->aim));
    put_text(&draft->lesson.question, dup_text(self->question));
    put_text(&draft->lesson.point, dup_text(self->point));
    if (g_strcmp0(draft->lesson.point, carom_editor_get_scene(self->editor)->lesson.point) != 0) {
        g_clear_pointer(&draft->lesson.id, g_free);
    }
    carom_editor_continue(self->editor, draft);
}

/* `limit` says which it is: the number of a collision, or a time. */
static bool take_end(void *editor, int limit, double value, GError **error)
{
    if (!limit_check(limit, value, error)) {
        return false;
    }
    Scene *draft = scene_copy(carom_editor_get_scene(editor));
    draft->lesson.ends_at = limit == LIMIT_TIME ? value : 0;
    draft->lesson.ends_after = limit == LIMIT_TIME ? 0 : (int)value;
    return carom_editor_apply(editor, scene_finish(draft, error));
}

static void end_at_this_moment(CaromTextForm *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const Run *run = at->runs[0];
    const uint64_t number =
        state_is_stopped(at) && run->entry != NULL ? run_get_number(run, run->entry) : 0;
    if (number == 0 || !take_end(self->editor, LIMIT_LAST_COLLISION, (double)number, NULL)) {
        /* Rounded up, so that a bounce on show comes before the point. */
        const double time =
            number_round(carom_player_get_time(self->player) + TIME_STEP, TIME_STEP);
        take_end(self->editor, LIMIT_TIME, time, NULL);
    }
}

static void remove_earlier_parts(CaromTextForm *self)
{
    Scene *draft = scene_copy(carom_editor_get_scene(self->editor));
    g_clear_pointer(&draft->lesson.lead_in, g_ptr_array_unref);
    carom_editor_apply(self->editor, draft);
}

static void refresh(CaromTextForm *self)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    const char *title = scene->title != NULL ? scene->title : "";
    self->showing = true;
    if (!g_str_equal(title, gtk_editable_get_text(self->title))) {
        gtk_editable_set_text(self->title, title);
    }
    show_text(self->notes, scene->notes);
    show_text(self->aim, scene->lesson.aim);
    show_text(self->question, scene->lesson.question);
    show_text(self->point, scene->lesson.point);
    self->showing = false;
    const bool by_time = scene->lesson.ends_at > 0;
    carom_number_entry_set_value(self->ends_at, by_time ? scene->lesson.ends_at : NAN);
    carom_number_entry_set_value(self->ends_after,
                                 by_time ? NAN : (double)MAX(1, scene->lesson.ends_after));
    gtk_widget_set_visible(self->remove_parts, scene->lesson.lead_in != NULL);
    gtk_widget_set_sensitive(self->now, carom_player_get_time(self->player) > 0);
}

static void carom_text_form_class_init(CaromTextFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/text-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, title);
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, notes);
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, aim);
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, question);
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, point);
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, ends_after);
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, ends_at);
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, now);
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, remove_parts);
    gtk_widget_class_bind_template_callback(widget_class, remove_earlier_parts);
    gtk_widget_class_bind_template_child(widget_class, CaromTextForm, message);
    gtk_widget_class_bind_template_callback(widget_class, take_texts);
    gtk_widget_class_bind_template_callback(widget_class, end_at_this_moment);
}

static void carom_text_form_init(CaromTextForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(GTK_ENTRY(self->title), MAX_NAME_LENGTH);
}

GtkWidget *text_form_new(CaromEditor *editor, CaromPlayer *player)
{
    CaromTextForm *self = g_object_new(carom_text_form_get_type(), NULL);
    self->editor = editor;
    self->player = player;
    carom_editor_end_edit_on_leaving(editor, GTK_WIDGET(self->title));
    GtkTextView *const views[] = {self->notes, self->aim, self->question, self->point};
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        GtkTextBuffer *buffer = gtk_text_view_get_buffer(views[i]);
        gtk_text_buffer_set_enable_undo(buffer, FALSE); /* the document has its own */
        carom_editor_end_edit_on_leaving(editor, GTK_WIDGET(views[i]));
        g_signal_connect_swapped(buffer, "end-user-action", G_CALLBACK(take_texts), self);
    }
    carom_number_entry_set_role(
        self->ends_at, (NumberRole){MEASURE_TIME, self->message, take_end, editor, LIMIT_TIME});
    carom_number_entry_set_role(
        self->ends_after,
        (NumberRole){MEASURE_PLAIN, self->message, take_end, editor, LIMIT_LAST_COLLISION});
    carom_editor_follow(editor, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
