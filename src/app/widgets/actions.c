#include "app/widgets/actions.h"

void actions_add(void *map, const char *name, GCallback callback, void *target)
{
    actions_add_with_parameter(map, name, NULL, callback, target);
}

void actions_add_with_parameter(void *map, const char *name, const char *type, GCallback callback,
                                void *target)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(name, type != NULL ? G_VARIANT_TYPE(type) : NULL);
    g_signal_connect_swapped(action, "activate", callback, target);
    g_action_map_add_action(map, G_ACTION(action));
}

void actions_enable(void *map, const char *name, bool enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

bool actions_is_set_to(void *map, const char *name, const char *value)
{
    g_autoptr(GVariant) state = g_action_get_state(g_action_map_lookup_action(map, name));
    return g_str_equal(g_variant_get_string(state, NULL), value);
}
