#include "app/widgets/settings.h"

#include "base/data.h"

/* GLib looks in neither the build folder nor a prefix that is not in XDG_DATA_DIRS. */
static GSettingsSchema *load_schema(void)
{
    g_autofree char *folder = data_dup_folder(DATA_SCHEMAS);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
    return source != NULL ? g_settings_schema_source_lookup(source, APP_ID, FALSE) : NULL;
}

GSettings *settings_get(void)
{
    static GSettings *settings;
    if (settings == NULL) {
        g_autoptr(GSettingsSchema) schema = load_schema();
        settings =
            schema != NULL ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(APP_ID);
    }
    return settings;
}

#define KEPT_SHOW (SHOW_ARROWS | SHOW_TRAILS | SHOW_GRID | SHOW_SPEED_AND_ANGLE)

DisplayOptions settings_load_display(void)
{
    GSettings *settings = settings_get();
    DisplayOptions display = DEFAULT_DISPLAY;
    display.method = g_settings_get_enum(settings, "method");
    display.notation = g_settings_get_enum(settings, "notation");
    display.pause_at = g_settings_get_enum(settings, "pause-at");
    display.digits = g_settings_get_int(settings, "digits");
    display.show = g_settings_get_flags(settings, "show");
    return display;
}

void settings_store_display(DisplayOptions display)
{
    GSettings *settings = settings_get();
    g_settings_set_enum(settings, "method", (int)display.method);
    g_settings_set_enum(settings, "notation", (int)display.notation);
    g_settings_set_enum(settings, "pause-at", (int)display.pause_at);
    g_settings_set_int(settings, "digits", display.digits);
    g_settings_set_flags(settings, "show", display.show & KEPT_SHOW);
}
