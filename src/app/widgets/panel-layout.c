#include "app/widgets/panel-layout.h"

#include "app/widgets/theme.h"

#define SIDE_EMS 34.0
#define MOST_SIDE 0.5 /* of the width */
#define WIDE_SIDE 0.6
#define PRESENTED_ASIDE 0.4 /* which leaves most of the screen to the moving balls */
#define MOST_TOP 0.55       /* of the height */
#define MOST_BOTTOM 0.42    /* of the height */

struct _CaromPanelLayout {
    GtkWidget parent_instance;
    GtkWidget *children[SLOT_COUNT];
};

G_DEFINE_FINAL_TYPE(CaromPanelLayout, carom_panel_layout, GTK_TYPE_WIDGET)

static int find_margin(double text_size)
{
    return (int)MIN(16, 0.75 * text_size);
}

static int find_side_width(int width, double text_size, bool wide)
{
    return (int)(wide ? WIDE_SIDE * width : MIN(SIDE_EMS * text_size, MOST_SIDE * width));
}

static int get_margin(void)
{
    return find_margin(carom_theme_get_appearance(NULL).text_size);
}

static int get_side_width(int width)
{
    return find_side_width(width, carom_theme_get_sizes().scaled, carom_theme_get_sizes().wide);
}

static int get_aside_width(int width)
{
    return carom_theme_get_sizes().presenting ? (int)(PRESENTED_ASIDE * width)
                                              : get_side_width(width);
}

GtkWidget *carom_panel_layout_get(CaromPanelLayout *self, PanelSlot slot)
{
    return self->children[slot];
}

Vec2 carom_panel_layout_predict_side(CaromPanelLayout *self, double text_size, bool wide)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return vec2(find_side_width(gtk_widget_get_width(widget), text_size, wide),
                gtk_widget_get_height(widget) - 2 * find_margin(text_size));
}

Vec2 carom_panel_layout_predict_aside(CaromPanelLayout *self, double text_size)
{
    return vec2(PRESENTED_ASIDE * gtk_widget_get_width(GTK_WIDGET(self)),
                carom_panel_layout_predict_side(self, text_size, false).y);
}

int carom_panel_layout_get_room(CaromPanelLayout *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self));
    GtkWidget *side = self->children[SLOT_SIDE];
    if (side == NULL) {
        return width - 2 * get_margin();
    }
    /* In large or wide type the panel's buttons need more than its share. */
    int least = 0;
    gtk_widget_measure(side, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return width - MAX(get_side_width(width), least) - 3 * get_margin();
}

int carom_panel_layout_get_aside_room(CaromPanelLayout *self)
{
    return get_aside_width(gtk_widget_get_width(GTK_WIDGET(self)));
}

static bool is_shown(GtkWidget *child)
{
    return child != NULL && gtk_widget_get_visible(child);
}

/* The child's natural size, cut down to the room as far as it allows. */
static GtkAllocation fit(GtkWidget *child, int room_width, int room_height, bool wide)
{
    int least = 0;
    int natural = 0;
    GtkAllocation size = {0};
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    size.width = MAX(least, wide ? room_width : MIN(natural, room_width));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, size.width, &least, &natural, NULL, NULL);
    size.height =
        MAX(least, gtk_widget_get_vexpand(child) ? room_height : MIN(natural, room_height));
    return size;
}

static void put(GtkWidget *child, GtkAllocation size, int x, int y)
{
    gtk_widget_size_allocate(child, &(GtkAllocation){x, y, size.width, size.height}, -1);
}

/* Takes what it needs from the bottom of `clear` or, for want of room there, from its right. */
static void put_bottom_row(GtkWidget *panel, GtkWidget *corner, GtkAllocation *clear)
{
    const int margin = get_margin();
    const int bottom = clear->y + clear->height;
    GtkAllocation row = {0};
    if (is_shown(panel)) {
        row = fit(panel, clear->width, (int)(MOST_BOTTOM * bottom), gtk_widget_get_hexpand(panel));
        put(panel, row, margin, bottom - row.height);
    }
    if (is_shown(corner)) {
        const GtkAllocation size = fit(corner, clear->width, clear->height, false);
        const bool beside = row.width + margin + size.width <= clear->width;
        put(corner, size, clear->x + clear->width - size.width,
            bottom - size.height - (beside ? 0 : row.height + margin));
        row.height = beside && is_shown(panel) ? MAX(row.height, size.height) : row.height;
        clear->width -= beside ? 0 : size.width + margin;
    }
    clear->height -= row.height > 0 ? row.height + margin : 0;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
    CaromPanelLayout *self = CAROM_PANEL_LAYOUT(widget);
    GtkWidget *side = self->children[is_shown(self->children[SLOT_SIDE]) ? SLOT_SIDE : SLOT_ASIDE];
    GtkWidget *top = self->children[SLOT_TOP];
    const int margin = get_margin();
    int right = width - margin;

    int top_height = 0;

    GtkWidget *corner = self->children[SLOT_CORNER];
    if (is_shown(side)) {
        /* Collapsed, the panel of the moving balls leaves the width to the table. */
        const bool is_aside = side == self->children[SLOT_ASIDE];
        const GtkAllocation size =
            fit(side, is_aside ? get_aside_width(width) : get_side_width(width),
                height - 2 * margin, !is_aside || gtk_widget_get_vexpand(side));
        put(side, size, right - size.width, margin);
        /* A collapsed panel leaves room under it for the corner. */
        if (!gtk_widget_get_vexpand(side) && is_shown(corner)) {
            const GtkAllocation small = fit(corner, size.width, height, false);
            put(corner, small, right - small.width, height - margin - small.height);
            corner = NULL;
        }
        right -= size.width + margin;
    }
    if (is_shown(top)) {
        const GtkAllocation size =
            fit(top, right - margin, (int)(MOST_TOP * height), gtk_widget_get_hexpand(top));
        put(top, size, margin, margin);
        top_height = size.height;
    }
    const int y = margin + (top_height > 0 ? top_height + margin : 0);
    GtkAllocation clear = {margin, y, right - margin, height - margin - y};
    put_bottom_row(self->children[SLOT_BOTTOM], corner, &clear);

    /* The scene view reaches halfway across each margin. */
    GtkWidget *scene_view = self->children[SLOT_SCENE];
    fit(scene_view, 0, 0, false); /* GTK wants everything measured before it is placed */
    put(scene_view,
        (GtkAllocation){.width = MAX(1, clear.width + margin),
                        .height = MAX(1, clear.height + margin)},
        clear.x - margin / 2, clear.y - margin / 2);
}

static void dispose(GObject *object)
{
    for (PanelSlot slot = 0; slot < SLOT_COUNT; slot++) {
        g_clear_pointer(&CAROM_PANEL_LAYOUT(object)->children[slot], gtk_widget_unparent);
    }
    G_OBJECT_CLASS(carom_panel_layout_parent_class)->dispose(object);
}

static void carom_panel_layout_class_init(CaromPanelLayoutClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void carom_panel_layout_init(CaromPanelLayout *self)
{
    g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "scaled");
}

GtkWidget *carom_panel_layout_new(GtkWidget *const children[SLOT_COUNT])
{
    /* The order of painting, and of the Tab key. */
    static const PanelSlot ORDER[] = {SLOT_SCENE, SLOT_SIDE,   SLOT_ASIDE,
                                      SLOT_TOP,   SLOT_BOTTOM, SLOT_CORNER};
    CaromPanelLayout *self = g_object_new(carom_panel_layout_get_type(), NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(ORDER); i++) {
        self->children[ORDER[i]] = children[ORDER[i]];
        if (children[ORDER[i]] != NULL) {
            gtk_widget_set_parent(children[ORDER[i]], GTK_WIDGET(self));
        }
    }
    return GTK_WIDGET(self);
}
