#include "app/compare/title-card.h"

#include "app/parts/maths-line.h"
#include "app/parts/notice.h"
#include "app/parts/widgets.h"
#include "formula/digits.h"

#include <glib/gi18n.h>

enum { MOST_MASSES = 3 };

static bool has_equal_masses(const World *world)
{
    for (uint32_t i = 1; i < world->ball_count; i++) {
        if (world->balls[i].mass != world->balls[0].mass) {
            return false;
        }
    }
    return true;
}

static const char *get_title(const Run *run, const Run *other)
{
    const World *world = &run->scene->world;
    const World *rival = &other->scene->world;
    if (run->engine.kind != other->engine.kind) {
        return notice_get_engine_name(run->engine.kind);
    }
    if (g_strcmp0(run->scene->title, other->scene->title) != 0) {
        return run->scene->title != NULL ? run->scene->title : _("Untitled scene");
    }
    if (has_equal_masses(world) == has_equal_masses(rival) &&
        world->restitution != rival->restitution) {
        return world->restitution == 1 ? _("Elastic") : _("Inelastic");
    }
    return has_equal_masses(world) ? _("Equal masses") : _("Unequal masses");
}

static void append_fact(Maths *row, Maths *symbol, QuantityId quantity, double value, bool differs,
                        Style style)
{
    Maths *number = maths_tag(digits_to_maths(value, style), quantity);
    number->marked = differs;
    if (maths_child_count(row) > 0) {
        maths_append(row, maths_leaf(MATHS_GAP, " "));
    }
    maths_append(row, maths_tag(symbol, quantity));
    maths_append(row, maths_leaf(MATHS_RELATION, "="));
    maths_append(row, number);
}

static Maths *facts_new(const World *world, const World *rival, Style style)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    for (uint32_t i = 0;
         i < MIN(world->ball_count, world->ball_count > MOST_MASSES ? 2 : MOST_MASSES); i++) {
        const double mass = world->balls[i].mass;
        Maths *symbol = MATHS(MATHS_SCRIPTS, maths_leaf(MATHS_VARIABLE, "m"),
                              digits_to_maths(i + 1, style), NULL);
        append_fact(row, symbol, quantity_id(QUANTITY_MASS, i + 1, false), mass,
                    i >= rival->ball_count || mass != rival->balls[i].mass, style);
        maths_append(row, maths_leaf(MATHS_UNIT, "kg"));
    }
    append_fact(row, maths_leaf(MATHS_VARIABLE, "e"), quantity_id(QUANTITY_RESTITUTION, 0, false),
                world->restitution, world->restitution != rival->restitution, style);
    return row;
}

static void refresh(GtkWidget *row, CaromPlayer *player)
{
    const Position *at = carom_player_get_position(player);
    const size_t side = GPOINTER_TO_SIZE(g_object_get_data(G_OBJECT(row), "side"));
    widgets_empty(row);
    if (at->run_count < 2) {
        return;
    }
    const Run *run = at->runs[side];
    const Run *other = at->runs[1 - side];
    GtkWidget *title = widgets_add(row, widgets_label(get_title(run, other), "page-title"));
    g_object_set(title, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 40, NULL);
    if (run->engine.kind == other->engine.kind) {
        g_autoptr(Maths) facts = facts_new(&run->scene->world, &other->scene->world, at->style);
        gtk_widget_set_valign(
            widgets_add(row, carom_maths_line_new(player, side, facts, NO_QUANTITY, 0)),
            GTK_ALIGN_CENTER);
    }
}

GtkWidget *title_card_new(CaromPlayer *player, size_t side)
{
    GtkWidget *card = widgets_box(GTK_ORIENTATION_VERTICAL, "panel title-card");
    GtkWidget *row = widgets_add(card, widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL));
    g_object_set_data(G_OBJECT(row), "side", GSIZE_TO_POINTER(side));
    widgets_add(card, notice_new(player, side));
    widgets_follow(row, player, refresh);
    return card;
}
