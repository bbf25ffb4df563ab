/* Says in red why something was refused, and is hidden while there is nothing to say. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromMessage, carom_message, CAROM, MESSAGE, AdwBin)

CaromMessage *carom_message_new(void);

/* NULL hides it. */
void carom_message_show(CaromMessage *self, const char *text);

/* Also marks the field that it is about, for as long as it shows. */
void carom_message_blame(CaromMessage *self, GtkWidget *field, const char *text);

/* Hides it, unless it is about another field. */
void carom_message_withdraw(CaromMessage *self, GtkWidget *field);
