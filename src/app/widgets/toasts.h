/* A window's passing messages, in plain text. The newest takes the place of any other. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromToasts, carom_toasts, CAROM, TOASTS, GObject)

CaromToasts *carom_toasts_new(AdwToastOverlay *overlay);

void carom_toasts_tell(CaromToasts *self, const char *message);

/* Takes away the message on show, if there is one. */
void carom_toasts_withdraw(CaromToasts *self);

/* With a button for an action. It stays long enough to reach the button. */
void carom_toasts_offer(CaromToasts *self, const char *message, const char *label,
                        const char *action);

/* An offer that the dialog would cover goes, and is made afresh when the dialog closes. */
void carom_toasts_wait_for(CaromToasts *self, GtkWidget *dialog);

/* With an Undo button, which must be withdrawn at the next edit. */
void carom_toasts_tell_of_edit(CaromToasts *self, const char *message);
void carom_toasts_withdraw_undo(CaromToasts *self);
