#include "app/setup/text-form.h"

#include "app/parts/number-entry.h"
#include "app/setup/form.h"
#include "scene/limits.h"

enum { NOTES, AIM, QUESTION, POINT, TEXTS };

static const size_t text_offsets[TEXTS] = {
    offsetof(Scene, notes),
    offsetof(Scene, lesson.aim),
    offsetof(Scene, lesson.question),
    offsetof(Scene, lesson.point),
};

typedef struct {
    GtkWidget *root;
    GtkEditable *title;
    GtkTextView *views[TEXTS];
    CaromNumberEntry *ends_at;
    GtkLabel *message;
    CaromEditor *editor;
    bool showing;
} TextForm;

static char *dup_buffer_text(GtkTextBuffer *buffer)
{
    char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    return text;
}

static void put_text(char **place, const char *text)
{
    g_free(*place);
    *place = *text != '\0' ? g_strdup(text) : NULL;
}

static void take_texts(TextForm *form)
{
    if (form->showing) {
        return;
    }
    Scene *draft = scene_copy(carom_editor_get_scene(form->editor));
    put_text(&draft->title, gtk_editable_get_text(form->title));
    for (int i = 0; i < TEXTS; i++) {
        g_autofree char *text = dup_buffer_text(gtk_text_view_get_buffer(form->views[i]));
        put_text(G_STRUCT_MEMBER_P(draft, text_offsets[i]), text);
    }
    carom_editor_continue(form->editor, draft);
}

static bool take_end(void *editor, int tag G_GNUC_UNUSED, double time, GError **error)
{
    if (!limit_check(LIMIT_TIME, time, error)) {
        return false;
    }
    Scene *draft = scene_copy(carom_editor_get_scene(editor));
    draft->lesson.ends_at = time;
    return carom_editor_apply(editor, scene_finish(draft, error));
}

static void refresh(GtkWidget *root)
{
    TextForm *form = form_get(root);
    const Scene *scene = carom_editor_get_scene(form->editor);
    const char *title = scene->title != NULL ? scene->title : "";
    form->showing = true;
    if (!g_str_equal(title, gtk_editable_get_text(form->title))) {
        gtk_editable_set_text(form->title, title);
    }
    for (int i = 0; i < TEXTS; i++) {
        GtkTextBuffer *buffer = gtk_text_view_get_buffer(form->views[i]);
        g_autofree char *shown = dup_buffer_text(buffer);
        const char *text = G_STRUCT_MEMBER(const char *, scene, text_offsets[i]);
        if (!g_str_equal(text != NULL ? text : "", shown)) {
            gtk_text_buffer_set_text(buffer, text != NULL ? text : "", -1);
        }
    }
    form->showing = false;
    carom_number_entry_set_value(form->ends_at, scene->lesson.ends_at);
}

GtkWidget *text_form_new(CaromEditor *editor)
{
    static const Part parts[] = {
        PART(TextForm, root),
        PART(TextForm, title),
        PART(TextForm, ends_at),
        PART(TextForm, message),
        {"notes", offsetof(TextForm, views[NOTES])},
        {"aim", offsetof(TextForm, views[AIM])},
        {"question", offsetof(TextForm, views[QUESTION])},
        {"point", offsetof(TextForm, views[POINT])},
        {0},
    };
    TextForm *form = form_build("setup/text-form", sizeof *form, parts);
    form->editor = editor;
    gtk_entry_set_max_length(GTK_ENTRY(form->title), MAX_NAME_LENGTH);
    carom_editor_end_edit_on_leaving(editor, GTK_WIDGET(form->title));
    g_signal_connect_swapped(form->title, "changed", G_CALLBACK(take_texts), form);
    for (int i = 0; i < TEXTS; i++) {
        GtkTextBuffer *buffer = gtk_text_view_get_buffer(form->views[i]);
        gtk_text_buffer_set_enable_undo(buffer, FALSE); /* the document has its own */
        carom_editor_end_edit_on_leaving(editor, GTK_WIDGET(form->views[i]));
        g_signal_connect_swapped(buffer, "end-user-action", G_CALLBACK(take_texts), form);
    }
    carom_number_entry_set_role(form->ends_at,
                                (NumberRole){MEASURE_TIME, form->message, take_end, editor, 0});
    carom_editor_follow(editor, G_CALLBACK(refresh), form->root);
    return form->root;
}
