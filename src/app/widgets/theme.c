#include "app/widgets/theme.h"

#include "app/widgets/settings.h"
#include "base/system.h"

#define UI_RESOURCES "/org/carom/Carom/ui/"

enum { USUAL_DPI = 96, LEAST_FONT_POINTS = 11 };

struct _CaromTheme {
    GObject parent_instance;
    GtkCssProvider *size_style;
    TypeSizes sizes, wanted;
    guint resize_source;
};

G_DEFINE_FINAL_TYPE(CaromTheme, carom_theme, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed(CaromTheme *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void resize_text(CaromTheme *self)
{
    self->sizes = self->wanted;
    g_autofree char *css = g_strdup_printf(
        ".scaled { font-size: %dpx; } .steady, window.fullscreen toast { font-size: %dpx; }",
        self->sizes.scaled, self->sizes.steady);
    gtk_css_provider_load_from_data(self->size_style, css, -1);
    emit_changed(self);
}

static gboolean resize_text_when_idle(gpointer data)
{
    CaromTheme *self = data;
    self->resize_source = 0;
    resize_text(self);
    return G_SOURCE_REMOVE;
}

static void add_style(GtkCssProvider *provider)
{
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void load_style_sheets(void)
{
    g_auto(GStrv) parts = g_resources_enumerate_children(UI_RESOURCES, 0, NULL);
    for (char **part = parts; *part != NULL; part++) {
        g_autofree char *path = g_strconcat(UI_RESOURCES, *part, "style.css", NULL);
        if (g_resources_get_info(path, 0, NULL, NULL, NULL)) {
            g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
            gtk_css_provider_load_from_resource(provider, path);
            add_style(provider);
        }
    }
}

/* Windows and some desktops choose a size that cannot be read from a projector. */
static void enlarge_small_font(void)
{
    g_autofree char *name = NULL;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &name, NULL);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(name);
    if (pango_font_description_get_size(font) < LEAST_FONT_POINTS * PANGO_SCALE) {
        pango_font_description_set_size(font, LEAST_FONT_POINTS * PANGO_SCALE);
        g_autofree char *larger = pango_font_description_to_string(font);
        g_object_set(gtk_settings_get_default(), "gtk-font-name", larger, NULL);
    }
}

static gboolean read_colour_scheme(GValue *scheme, GVariant *setting, gpointer data G_GNUC_UNUSED)
{
    const char *name = g_variant_get_string(setting, NULL);
    g_value_set_enum(scheme, g_str_equal(name, "light")  ? ADW_COLOR_SCHEME_FORCE_LIGHT
                             : g_str_equal(name, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                         : ADW_COLOR_SCHEME_DEFAULT);
    return TRUE;
}

static void carom_theme_class_init(CaromThemeClass *class)
{
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void carom_theme_init(CaromTheme *self)
{
    if (system_get_text_scale() > 1) {
        g_object_set(gtk_settings_get_default(), "gtk-xft-dpi",
                     (int)lround(1024 * USUAL_DPI * system_get_text_scale()), NULL);
    }
    AdwStyleManager *styles = adw_style_manager_get_default();
    g_settings_bind_with_mapping(settings_get(), "colours", styles, "color-scheme",
                                 G_SETTINGS_BIND_GET, read_colour_scheme, NULL, NULL, NULL);
    g_signal_connect_swapped(styles, "notify::dark", G_CALLBACK(emit_changed), self);
    g_signal_connect_swapped(styles, "notify::high-contrast", G_CALLBACK(emit_changed), self);
    g_signal_connect_swapped(gtk_settings_get_default(), "notify::gtk-xft-dpi",
                             G_CALLBACK(emit_changed), self);

    enlarge_small_font();
    load_style_sheets();
    const int size = (int)lround(DEFAULT_TEXT_SIZE * carom_theme_get_text_scale());
    self->wanted = (TypeSizes){.scaled = size, .steady = size};
    self->size_style = gtk_css_provider_new();
    resize_text(self);
    add_style(self->size_style);
}

CaromTheme *carom_theme_get(void)
{
    static CaromTheme *theme;
    if (theme == NULL) {
        theme = g_object_new(carom_theme_get_type(), NULL);
    }
    return theme;
}

Appearance carom_theme_get_appearance(const Scene *scene)
{
    AdwStyleManager *styles = adw_style_manager_get_default();
    return (Appearance){
        .palette = palette_get(adw_style_manager_get_dark(styles),
                               adw_style_manager_get_high_contrast(styles)),
        .scene = scene,
        .text_size = carom_theme_get()->sizes.scaled,
    };
}

double carom_theme_get_text_scale(void)
{
    int dpi = -1;
    g_object_get(gtk_settings_get_default(), "gtk-xft-dpi", &dpi, NULL);
    return dpi > 0 ? MAX(1, dpi / 1024.0 / USUAL_DPI) : 1;
}

TypeSizes carom_theme_get_sizes(void)
{
    return carom_theme_get()->sizes;
}

void carom_theme_set_sizes(TypeSizes sizes)
{
    CaromTheme *self = carom_theme_get();
    self->wanted = sizes;
    /* This is called during layout, when styles must not change. */
    if ((sizes.scaled != self->sizes.scaled || sizes.steady != self->sizes.steady ||
         sizes.wide != self->sizes.wide || sizes.presenting != self->sizes.presenting) &&
        self->resize_source == 0) {
        self->resize_source = g_idle_add_full(G_PRIORITY_HIGH, resize_text_when_idle, self, NULL);
    }
}
