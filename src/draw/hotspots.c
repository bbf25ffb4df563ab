#include "draw/hotspots.h"

#define REACH 8.0
/* Within this of a line counts as on it, so that an arrow wins over the axis that it lies on. */
#define LINE_HALF_WIDTH 3.0

typedef struct {
    Vec2 from, to; /* the ends of a line, or opposite corners of a box */
    bool is_box;
    QuantityId quantity;
} Hotspot;

struct Hotspots {
    GArray *spots;
};

Hotspots *hotspots_new(void)
{
    Hotspots *hotspots = g_new(Hotspots, 1);
    hotspots->spots = g_array_new(FALSE, FALSE, sizeof(Hotspot));
    return hotspots;
}

void hotspots_free(Hotspots *hotspots)
{
    g_array_unref(hotspots->spots);
    g_free(hotspots);
}

void hotspots_clear(Hotspots *hotspots)
{
    if (hotspots != NULL) {
        g_array_set_size(hotspots->spots, 0);
    }
}

static void add(Hotspots *hotspots, Hotspot spot)
{
    if (hotspots != NULL && spot.quantity.kind != QUANTITY_NONE) {
        g_array_append_val(hotspots->spots, spot);
    }
}

void hotspots_add_box(Hotspots *hotspots, Rect box, QuantityId quantity)
{
    add(hotspots, (Hotspot){rect_corner(box), rect_far_corner(box), true, quantity});
}

void hotspots_add_line(Hotspots *hotspots, Vec2 from, Vec2 to, QuantityId quantity)
{
    add(hotspots, (Hotspot){from, to, false, quantity});
}

static double distance_to(const Hotspot *spot, Vec2 point)
{
    if (spot->is_box) {
        return rect_distance(rect_between(spot->from, spot->to), point);
    }
    const Vec2 nearest = segment_nearest(spot->from, spot->to, point);
    return fmax(0, vec2_distance(point, nearest) - LINE_HALF_WIDTH);
}

QuantityId hotspots_quantity_at(const Hotspots *hotspots, Vec2 point)
{
    QuantityId found = NO_QUANTITY;
    double least = REACH;
    for (guint i = 0; i < hotspots->spots->len; i++) {
        const Hotspot *spot = &g_array_index(hotspots->spots, Hotspot, i);
        const double distance = distance_to(spot, point);
        if (distance <= least) {
            least = distance;
            found = spot->quantity;
        }
    }
    return found;
}
