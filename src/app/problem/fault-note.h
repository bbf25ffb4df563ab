/* Says why a field is refused, right under it. It floats, so that nothing moves, and clicks go
 * through it. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromFaultNote, carom_fault_note, CAROM, FAULT_NOTE, AdwBin)

/* It adds itself to the overlay, which must hold the fields. */
CaromFaultNote *carom_fault_note_new(GtkOverlay *overlay);

/* It waits for a pause in the typing. With a `field` of NULL it goes away. */
void carom_fault_note_show(CaromFaultNote *self, GtkWidget *field, const char *fault);

/* For when the field has been scrolled, or the focus has moved. */
void carom_fault_note_follow(CaromFaultNote *self);
