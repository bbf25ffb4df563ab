/* The actions that choose how the scene is shown. Their states follow the player's view. */
#include "app/window/window-private.h"

#include "app/parts/settings.h"

#define ZOOM_STEP 1.25
#define SHOW_PREFIX "show-"

static int find_choice(const char *const *names, GVariant *value, unsigned otherwise)
{
    const int index = names_find(names, g_variant_get_string(value, NULL), NULL);
    return index >= 0 ? index : (int)otherwise;
}

static void change(GSimpleAction *action, GVariant *value, gpointer window)
{
    CaromWindow *self = window;
    const char *name = g_action_get_name(G_ACTION(action));
    DisplayOptions display = carom_player_get_state(self->player)->display;
    if (g_str_equal(name, "method")) {
        display.method = find_choice(method_names, value, display.method);
    } else if (g_str_equal(name, "notation")) {
        display.notation = find_choice(notation_names, value, display.notation);
    } else if (g_str_equal(name, "pause-at")) {
        display.pause_at = find_choice(pause_at_names, value, display.pause_at);
    } else if (g_str_equal(name, "engine")) {
        display.engine.kind = find_choice(engine_names, value, display.engine.kind);
    } else if (g_str_equal(name, "contrast")) {
        display.contrast = find_choice(contrast_names, value, display.contrast);
    } else if (g_str_equal(name, "fps")) {
        display.engine.fps = g_variant_get_double(value);
    } else if (g_str_equal(name, "speed")) {
        display.speed = g_variant_get_double(value);
    } else if (g_str_equal(name, "digits")) {
        display.digits = CLAMP(g_variant_get_int32(value), MIN_DIGITS, MAX_DIGITS);
    } else if (g_str_equal(name, "predict")) {
        display.predict = g_variant_get_boolean(value);
    } else {
        const Show bit = 1U << names_find(show_names, name + strlen(SHOW_PREFIX), NULL);
        display.show = g_variant_get_boolean(value) ? display.show | bit : display.show & ~bit;
    }
    window_change_display(self, display);
}

/* Makes the action the first time that its state is given. */
static void offer(CaromWindow *self, const char *name, GVariant *state)
{
    if (g_action_map_lookup_action(G_ACTION_MAP(self), name) != NULL) {
        window_set_state(self, name, state);
        return;
    }
    const bool toggles = g_variant_is_of_type(state, G_VARIANT_TYPE_BOOLEAN);
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(name, toggles ? NULL : g_variant_get_type(state), state);
    g_signal_connect(action, "change-state", G_CALLBACK(change), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void follow_display(CaromWindow *self)
{
    const DisplayOptions *display = &carom_player_get_state(self->player)->display;
    const Contrast contrast =
        self->second_scene != NULL ? display->contrast : MAX(display->contrast, CONTRAST_MASSES);
    offer(self, "method", g_variant_new_string(method_names[display->method]));
    offer(self, "notation", g_variant_new_string(notation_names[display->notation]));
    offer(self, "pause-at", g_variant_new_string(pause_at_names[display->pause_at]));
    offer(self, "engine", g_variant_new_string(engine_names[display->engine.kind]));
    offer(self, "contrast", g_variant_new_string(contrast_names[contrast]));
    offer(self, "fps", g_variant_new_double(display->engine.fps));
    offer(self, "speed", g_variant_new_double(display->speed));
    offer(self, "digits", g_variant_new_int32(display->digits));
    offer(self, "predict", g_variant_new_boolean(display->predict));
    for (unsigned bit = 0; show_names[bit] != NULL; bit++) {
        g_autofree char *name = g_strconcat(SHOW_PREFIX, show_names[bit], NULL);
        offer(self, name, g_variant_new_boolean((display->show >> bit & 1) != 0));
    }
    window_enable(self, "show-circle",
                  scene_is_pair_on_a_line(carom_player_get_state(self->player)->runs[0]->scene));
    window_enable(self, "fps", display->engine.kind != ENGINE_EXACT || contrast == CONTRAST_ENGINE);
}

static void zoom_in(CaromWindow *self)
{
    carom_scene_view_zoom(window_get_scene_view(self), ZOOM_STEP);
}

static void zoom_out(CaromWindow *self)
{
    carom_scene_view_zoom(window_get_scene_view(self), 1 / ZOOM_STEP);
}

static void zoom_to_fit(CaromWindow *self)
{
    carom_scene_view_fit(window_get_scene_view(self));
}

static void pan(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter, gpointer window)
{
    Vec2 offset;
    g_variant_get(parameter, "(dd)", &offset.x, &offset.y);
    carom_scene_view_pan(window_get_scene_view(window), offset);
}

void window_add_display_actions(CaromWindow *self)
{
    static const GActionEntry PAN = {.name = "pan", .activate = pan, .parameter_type = "(dd)"};
    g_autoptr(GAction) colours = g_settings_create_action(settings_get(), "colours");
    g_action_map_add_action(G_ACTION_MAP(self), colours);
    g_action_map_add_action_entries(G_ACTION_MAP(self), &PAN, 1, self);
    window_add_action(self, "zoom-in", G_CALLBACK(zoom_in), self);
    window_add_action(self, "zoom-out", G_CALLBACK(zoom_out), self);
    window_add_action(self, "zoom-fit", G_CALLBACK(zoom_to_fit), self);
    g_signal_connect_object(self->player, "changed", G_CALLBACK(follow_display), self,
                            G_CONNECT_SWAPPED);
    follow_display(self);
}
