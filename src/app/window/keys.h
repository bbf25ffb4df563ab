/* Every key of the window, for both working them and listing them. */
#pragma once

#include <gtk/gtk.h>

/* A key with no rule works in Explore and Compare wherever the focus is, so that a clicker never
 * stops working. */
typedef enum {
    KEY_YIELDS_TO_TEXT = 1 << 0,
    KEY_YIELDS_TO_SLIDER = 1 << 1, /* but not to the timeline, if a click left the focus there */
    KEY_YIELDS_TO_BUTTON = 1 << 2, /* one reached by keyboard */
    KEY_IN_SET_UP_TOO = 1 << 3,
    KEY_ACCELERATOR = 1 << 4, /* of the application: it works in every view, and menus show it */
    KEY_ONLY_IN_PRESENT = 1 << 5,
    KEY_NOT_IN_PRESENT = 1 << 6, /* where clickers mean something else by it */
} KeyRule;

typedef struct {
    /* What the list shows, in the context "shortcuts". With no title the key is not listed. Here
     * and in `trigger`, "|" separates choices. */
    const char *title, *caps;
    const char *trigger, *action; /* NULL for a key that a widget handles itself */
    KeyRule rule;
} Key;

typedef struct {
    const char *title;
    int column; /* of the list */
    const Key *keys;
    size_t count;
} KeyGroup;

/* Up to one with no title. */
extern const KeyGroup KEY_GROUPS[];

void keys_set_accelerators(GtkApplication *application);
