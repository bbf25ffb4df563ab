/* The display options, as properties of the window. Each has an action of the same name, for menus,
 * buttons and keys. The values themselves are the player's. */
#include "app/window/window-private.h"

#include "scene/engine-choice.h"

/* An option that is an enum. As a property it is the name of its value. */
typedef struct {
    const char *property;
    const char *const *names;
    size_t offset;
} EnumOption;

static const EnumOption CHOICES[] = {
    {"method", method_names, offsetof(DisplayOptions, method)},
    {"notation", notation_names, offsetof(DisplayOptions, notation)},
    {"pause-at", pause_at_names, offsetof(DisplayOptions, pause_at)},
    {"engine", engine_names, offsetof(DisplayOptions, engine.kind)},
    {"contrast", contrast_names, offsetof(DisplayOptions, contrast)},
};

/* The properties from PROP_MEMBER on are the bits of the system, and from PROP_SHOW those of Show.
 */
enum { PROP_FPS = 1, PROP_SPEED, PROP_DIGITS, PROP_PREDICT, PROP_SYSTEM, PROP_CHOICE };
enum {
    PROP_MEMBER = PROP_CHOICE + G_N_ELEMENTS(CHOICES),
    PROP_SHOW = PROP_MEMBER + MOST_IN_SYSTEM
};

static GPtrArray *properties;

static DisplayOptions get_shown(CaromWindow *self)
{
    DisplayOptions display = carom_player_get_state(self->player)->display;
    if (self->second_scene == NULL) {
        display.contrast = MAX(display.contrast, CONTRAST_MASSES);
    }
    return display;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    DisplayOptions display = get_shown(CAROM_WINDOW(object));
    if (id >= PROP_SHOW) {
        g_value_set_boolean(value, (display.show >> (id - PROP_SHOW) & 1) != 0);
    } else if (id >= PROP_MEMBER) {
        g_value_set_boolean(value, (display.system >> (id - PROP_MEMBER) & 1) != 0);
    } else if (id == PROP_SYSTEM) {
        g_value_set_boolean(value, display.system != 0);
    } else if (id >= PROP_CHOICE) {
        const EnumOption *choice = &CHOICES[id - PROP_CHOICE];
        g_value_set_string(value, choice->names[G_STRUCT_MEMBER(int, &display, choice->offset)]);
    } else if (id == PROP_PREDICT) {
        g_value_set_boolean(value, display.predict);
    } else if (id == PROP_DIGITS) {
        g_value_set_int(value, display.digits);
    } else {
        g_value_set_double(value, id == PROP_FPS ? display.engine.fps : display.speed);
    }
}

static void set_property(GObject *object, guint id, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    CaromWindow *self = CAROM_WINDOW(object);
    DisplayOptions display = carom_player_get_state(self->player)->display;
    if (id >= PROP_SHOW) {
        const Show bit = 1U << (id - PROP_SHOW);
        display.show = g_value_get_boolean(value) ? display.show | bit : display.show & ~bit;
    } else if (id >= PROP_MEMBER) {
        const uint32_t bit = 1U << (id - PROP_MEMBER), others = display.system & ~bit;
        display.system = g_value_get_boolean(value) || others == 0 ? others | bit : others;
    } else if (id == PROP_SYSTEM) {
        const Scene *scene = carom_player_get_state(self->player)->runs[0]->scene;
        display.system = g_value_get_boolean(value) ? UINT32_MAX : 0;
        display.system = scene_fit_display(scene, display).system;
    } else if (id >= PROP_CHOICE) {
        const EnumOption *choice = &CHOICES[id - PROP_CHOICE];
        const int index = names_find(choice->names, g_value_get_string(value), NULL);
        g_return_if_fail(index >= 0);
        G_STRUCT_MEMBER(int, &display, choice->offset) = index;
    } else if (id == PROP_PREDICT) {
        display.predict = g_value_get_boolean(value);
    } else if (id == PROP_DIGITS) {
        display.digits = g_value_get_int(value);
    } else {
        *(id == PROP_FPS ? &display.engine.fps : &display.speed) = g_value_get_double(value);
    }
    window_change_display(self, display);
}

static void install(GObjectClass *class, GParamSpec *spec)
{
    g_autofree char *action = g_strconcat("win.", spec->name, NULL);
    g_ptr_array_add(properties, spec);
    g_object_class_install_property(class, properties->len, spec);
    gtk_widget_class_install_property_action(GTK_WIDGET_CLASS(class), action, spec->name);
}

void window_install_display_properties(GObjectClass *class)
{
    const GParamFlags flags = G_PARAM_READWRITE;
    class->get_property = get_property;
    class->set_property = set_property;
    properties = g_ptr_array_new();
    install(class, g_param_spec_double("fps", NULL, NULL, 0, G_MAXDOUBLE, DEFAULT_FPS, flags));
    install(class, g_param_spec_double("speed", NULL, NULL, 0, G_MAXDOUBLE, 1, flags));
    install(class,
            g_param_spec_int("digits", NULL, NULL, MIN_DIGITS, MAX_DIGITS, DEFAULT_DIGITS, flags));
    install(class, g_param_spec_boolean("predict", NULL, NULL, FALSE, flags));
    install(class, g_param_spec_boolean("system", NULL, NULL, FALSE, flags));
    for (size_t i = 0; i < G_N_ELEMENTS(CHOICES); i++) {
        install(class, g_param_spec_string(CHOICES[i].property, NULL, NULL, NULL, flags));
    }
    for (int ball = 1; ball <= MOST_IN_SYSTEM; ball++) {
        g_autofree char *property = g_strdup_printf("member-%d", ball);
        install(class, g_param_spec_boolean(property, NULL, NULL, FALSE, flags));
    }
    for (const char *const *name = show_names; *name != NULL; name++) {
        g_autofree char *property = g_strconcat("show-", *name, NULL);
        install(class, g_param_spec_boolean(property, NULL, NULL, FALSE, flags));
    }
}

void window_follow_display(CaromWindow *self)
{
    for (guint i = 0; i < properties->len; i++) {
        g_object_notify_by_pspec(G_OBJECT(self), properties->pdata[i]);
    }
    const DisplayOptions display = get_shown(self);
    const Scene *scene = carom_player_get_state(self->player)->runs[0]->scene;
    const Show barred =
        scene_get_barred(scene) | (scene_is_pair_on_a_line(scene) ? 0 : SHOW_CIRCLE);
    for (int bit = 0; show_names[bit] != NULL; bit++) {
        g_autofree char *action = g_strconcat("win.show-", show_names[bit], NULL);
        gtk_widget_action_set_enabled(GTK_WIDGET(self), action, !(barred >> bit & 1));
    }
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.system",
                                  scene->world.ball_count <= MOST_IN_SYSTEM);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.fps",
                                  display.engine.kind != ENGINE_EXACT ||
                                      display.contrast == CONTRAST_ENGINE);
}
