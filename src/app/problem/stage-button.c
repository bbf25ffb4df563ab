#include "app/problem/stage-button.h"

#include "app/widgets/widgets.h"
#include "base/printable.h"
#include "problem/problem-edit.h"
#include "problem/stages.h"

#include <glib/gi18n.h>

enum { USUAL_CHARACTERS = 22, MOST_CHARACTERS = 36 };

typedef struct {
    CaromDocument *document;
    unsigned number;
} StageHead;

static StageHead *get_head(gpointer button)
{
    return g_object_get_data(button, "head");
}

static void append(GMenu *menu, const char *label, const char *action, int target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, action, "i", target);
    g_menu_append_item(menu, item);
}

GMenuModel *stage_menu_new_kinds(const char *action)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) impacts = g_menu_new();
    g_autoptr(GMenu) motions = g_menu_new();
    for (StageKind kind = 0; kind < STAGE_KIND_COUNT; kind++) {
        const StageInfo *info = stage_get_info(kind);
        append(info->is_impact ? impacts : motions, _(info->choice), action, (int)kind);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(impacts));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(motions));
    return G_MENU_MODEL(menu);
}

/* Where the body already has another place, the two change places. */
static Stage with_body_at(Stage stage, unsigned place, unsigned body)
{
    for (unsigned i = 0; i < stage.body_count; i++) {
        stage.bodies[i] = stage.bodies[i] == body ? stage.bodies[place] : stage.bodies[i];
    }
    stage.bodies[place] = body;
    return stage;
}

static Stage with_body_toggled(const Stage *old, unsigned body)
{
    Stage stage = *old;
    stage.body_count = 0;
    for (unsigned other = 0; other < MOST_BODIES; other++) {
        if (stage_has_body(old, other) != (other == body)) {
            stage.bodies[stage.body_count++] = other;
        }
    }
    return stage;
}

static void change(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const StageHead *head = data;
    const char *name = g_action_get_name(G_ACTION(action));
    const int choice = parameter != NULL ? g_variant_get_int32(parameter) : 0;
    g_autoptr(Problem) problem = problem_copy(carom_document_get_problem(head->document));
    if (head->number > problem->stage_count) {
        return; /* it has been undone under the open menu */
    }
    Stage *stage = &problem->stages[head->number - 1];
    if (g_str_equal(name, "kind")) {
        problem_change_kind(problem, head->number, choice);
    } else if (g_str_equal(name, "first") || g_str_equal(name, "second")) {
        problem_change_stage(problem, head->number, with_body_at(*stage, *name == 's', choice));
    } else if (g_str_has_prefix(name, "body")) {
        problem_change_stage(problem, head->number,
                             with_body_toggled(stage, g_ascii_digit_value(name[strlen("body")])));
    } else if (g_str_equal(name, "track")) {
        stage->track = !stage->track;
    } else if (g_str_equal(name, "remove")) {
        problem_remove_stage(problem, head->number);
    } else {
        problem_delay_stage(problem, head->number - g_str_equal(name, "earlier"));
    }
    carom_document_edit(head->document, problem);
}

/* A state that is a number makes it a choice, and one that is a flag a check. */
static void add_action(GActionMap *map, StageHead *head, const char *name, GVariant *state,
                       bool enabled)
{
    const bool is_choice = state != NULL && g_variant_is_of_type(state, G_VARIANT_TYPE_INT32);
    g_autoptr(GSimpleAction) action =
        state != NULL
            ? g_simple_action_new_stateful(name, is_choice ? G_VARIANT_TYPE_INT32 : NULL, state)
            : g_simple_action_new(name, NULL);
    g_simple_action_set_enabled(action, enabled);
    g_signal_connect(action, "activate", G_CALLBACK(change), head);
    g_action_map_add_action(map, G_ACTION(action));
}

static char *dup_body_item(const Problem *problem, unsigned body)
{
    g_autoptr(BallNames) names = problem_new_ball_names(problem);
    g_autofree char *name = ball_names_dup(names, body, AS_TITLE);
    return widgets_dup_menu_label(name);
}

static void add_choice_of_body(GMenu *menu, const Problem *problem, const char *title,
                               const char *action)
{
    g_autoptr(GMenu) section = g_menu_new();
    for (unsigned body = 0; body < problem->body_count; body++) {
        g_autofree char *label = dup_body_item(problem, body);
        append(section, label, action, (int)body);
    }
    g_menu_append_section(menu, title, G_MENU_MODEL(section));
}

static void add_bodies(GMenu *menu, GActionMap *map, StageHead *head, const Problem *problem)
{
    const Stage *stage = &problem->stages[head->number - 1];
    const StageInfo *info = stage_get_info(stage->kind);
    if (info->most_bodies <= 2 || problem->body_count == 2) {
        const bool is_pair = stage->body_count == 2;
        add_action(map, head, "first", g_variant_new_int32((int)stage->bodies[0]), true);
        add_choice_of_body(menu, problem, is_pair ? _("On the left, or below") : _("Which body"),
                           "stage.first");
        if (is_pair && problem->body_count > 2) {
            add_action(map, head, "second", g_variant_new_int32((int)stage->bodies[1]), true);
            add_choice_of_body(menu, problem, _("The other body"), "stage.second");
        }
        return;
    }
    g_autoptr(GMenu) section = g_menu_new();
    for (unsigned body = 0; body < problem->body_count; body++) {
        const bool is_in = stage_has_body(stage, body);
        g_autofree char *label = dup_body_item(problem, body);
        g_autofree char *action = g_strdup_printf("stage.body%u", body);
        add_action(map, head, strchr(action, '.') + 1, g_variant_new_boolean(is_in),
                   !is_in || stage->body_count > info->least_bodies);
        g_menu_append(section, label, action);
    }
    g_menu_append_section(menu, _("Which bodies"), G_MENU_MODEL(section));
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    StageHead *head = data;
    const Problem *problem = carom_document_get_problem(head->document);
    const Stage *stage = &problem->stages[head->number - 1];
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    GActionMap *map = G_ACTION_MAP(actions);
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) rest = g_menu_new();
    g_autoptr(GMenuModel) kinds = stage_menu_new_kinds("stage.kind");
    add_bodies(menu, map, head, problem);
    add_action(map, head, "kind", g_variant_new_int32(stage->kind), true);
    add_action(map, head, "track", g_variant_new_boolean(stage->track), true);
    add_action(map, head, "earlier", NULL, head->number > 1);
    add_action(map, head, "later", NULL, head->number < problem->stage_count);
    add_action(map, head, "remove", NULL, true);
    if (stage->kind == STAGE_STICK) {
        g_menu_append(rest, _("On a Level Track"), "stage.track");
    }
    g_menu_append(rest, _("Move Earlier"), "stage.earlier");
    g_menu_append(rest, _("Move Later"), "stage.later");
    g_menu_append(rest, _("Remove This Stage"), "stage.remove");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(rest));
    g_menu_prepend_submenu(menu, _("What Happens"), kinds);
    gtk_widget_insert_action_group(GTK_WIDGET(button), "stage", G_ACTION_GROUP(actions));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void stage_button_refresh(GtkWidget *button, const Problem *problem)
{
    const unsigned number = get_head(button)->number;
    g_autofree char *heading = problem_dup_stage_heading(problem, number);
    g_autofree char *text = g_strdup_printf("%u  %s", number, heading);
    /* Translators: a stage's number and its heading, such as "P and Q bounce". */
    g_autofree char *name = g_strdup_printf(_("Stage %u: %s"), number, heading);
    gtk_inscription_set_text(GTK_INSCRIPTION(gtk_menu_button_get_child(GTK_MENU_BUTTON(button))),
                             text);
    gtk_widget_set_tooltip_text(button, name);
    widgets_name(button, name);
}

GtkWidget *stage_button_new(CaromDocument *document, unsigned stage)
{
    g_autofree char *heading =
        problem_dup_stage_heading(carom_document_get_problem(document), stage);
    const int width = MIN(printable_get_width(heading) + 1, MOST_CHARACTERS);
    /* Its width is the column's, whatever name is being typed. */
    GtkWidget *label = g_object_new(
        GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "min-chars",
        width, "nat-chars", MAX(width, USUAL_CHARACTERS), "hexpand", TRUE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow",
                                     TRUE, "focus-on-click", FALSE, "hexpand", FALSE, NULL);
    StageHead *head = g_memdup2(&(StageHead){document, stage}, sizeof(StageHead));
    g_object_set_data_full(G_OBJECT(button), "head", head, g_free);
    gtk_widget_add_css_class(button, "stage");
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, head, NULL);
    return button;
}
