/* A field for a number as people type it. The value is offered on Enter or on leaving the field,
 * and only if the text was edited, so passing through never rounds it. When it is refused, a
 * message says why, the field is marked while that shows, and the old value comes back. Others hear
 * "activate" only if it is not. */
#pragma once

#include "app/widgets/message.h"
#include "formula/typed/number.h"

G_DECLARE_FINAL_TYPE(CaromNumberEntry, carom_number_entry, CAROM, NUMBER_ENTRY, GtkEntry)

/* Accepts a value, or refuses it with an error. */
typedef bool (*NumberTaker)(void *owner, int tag, double value, GError **error);

typedef struct {
    Measure measure;
    CaromMessage *message; /* near the field; fields may share one */
    NumberTaker take;
    void *owner;
    int tag; /* tells the owner's fields apart */
} NumberRole;

CaromNumberEntry *carom_number_entry_new(void);
void carom_number_entry_set_role(CaromNumberEntry *self, NumberRole role);

/* A lasting text that names the field to a screen reader, and in front of its messages. */
void carom_number_entry_set_name(CaromNumberEntry *self, const char *name);

/* Shows as many digits as fit the entry's width in characters. NAN shows nothing. */
void carom_number_entry_set_value(CaromNumberEntry *self, double value);

/* Offers what is being typed, if the focus of this widget's window is in such a field. False when
 * it is refused. */
bool number_entry_commit_focused(GtkWidget *widget);
