/* Short ways to make the plain widgets that every panel is built from. */
#pragma once

#include "player/player.h"

#include <adwaita.h>

/* `classes` are style classes, separated by spaces; or NULL. */
GtkWidget *widgets_box(GtkOrientation orientation, const char *classes);
GtkWidget *widgets_label(const char *text, const char *classes);

/* These wrap to the width that they are given, and never ask for more. */
GtkWidget *widgets_paragraph(const char *text, const char *classes);
GtkWidget *widgets_prose(const char *prose, const char *classes);

void widgets_set_prose(GtkLabel *label, const char *prose); /* NULL hides the label */
/* A click leaves the focus where it was, so that Space still plays. */
GtkWidget *widgets_button(const char *label, const char *action, const char *classes);

/* As large as its child, where there is room. Leave any scroller focusable, or Tab sticks at it. */
GtkWidget *widgets_scroller(void);

/* For use during layout, when a scroll would go unheeded. */
void widgets_scroll_soon(GtkAdjustment *adjustment, double value);

/* For the widget and all within it, whatever the language. */
void widgets_keep_left_to_right(GtkWidget *widget);

/* The width that the widget would like, and what of that is outside one of its children. */
int widgets_measure_width(GtkWidget *widget);
int widgets_measure_frame(GtkWidget *widget, GtkWidget *child);

/* The least room that the widget needs when it is offered that width. */
Vec2 widgets_measure_least(GtkWidget *widget, double width);

/* "t = 0.600 s" */
char *widgets_dup_time(double time, Style style);

void widgets_set_class(GtkWidget *widget, const char *name, bool on);

/* At most that many characters of a text. */
char *widgets_dup_start(const char *text, long most);

/* Plain text as a menu item must have it. */
char *widgets_dup_menu_label(const char *text);

/* Returns the child. */
GtkWidget *widgets_add(GtkWidget *box, GtkWidget *child);
void widgets_empty(GtkWidget *box);
void widgets_empty_list(GtkListBox *list);

/* The menu's widgets are built when it is first opened, to keep the start quick. */
void widgets_set_menu(GtkMenuButton *button, GMenuModel *menu);

/* Gives the widget the action PREFIX.collapse, which works that button. */
void widgets_add_collapse(GtkWidget *widget, const char *prefix, GtkToggleButton *button);

/* Whether an open panel shows that button. At a step the working's menu has it instead. */
static inline bool widgets_offers_collapse(const PlayerState *at)
{
    return !at->presenting && at->mode != MODE_STEP;
}

/* For screen readers. */
void widgets_name(GtkWidget *widget, const char *name);
void widgets_name_printf(gpointer widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
void widgets_describe(GtkWidget *widget, const char *description);
void widgets_announce(GtkWidget *widget, const char *message);

/* Keeps the player alive for as long as the widget, and returns it. */
CaromPlayer *widgets_hold(gpointer widget, CaromPlayer *player);

/* Calls `refresh` now, and whenever the player is changed or restyled. */
typedef void (*Refresh)(GtkWidget *widget, CaromPlayer *player);
void widgets_follow(GtkWidget *widget, CaromPlayer *player, Refresh refresh);

void widgets_redraw_on(GtkWidget *widget, CaromPlayer *player, const char *signal);

/* The theme's appearance, with a side's scene and the player's highlight. */
Appearance widgets_get_appearance(CaromPlayer *player, size_t side);
