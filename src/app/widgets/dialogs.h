/* Messages that must be answered, in plain text. */
#pragma once

#include <adwaita.h>

/* A failure that must not be missed. */
void dialogs_alert(GtkWindow *parent, const char *heading, const char *cause);

typedef struct {
    const char *label;
    GCallback callback; /* is given the question's `data` */
} Reply;

typedef struct {
    const char *heading, *body;
    Reply usual; /* the default */
    Reply lossy; /* one that loses something; optional */
    void *data;
} Question;

/* Cancel is always offered too, and calls nothing. Returns the dialog. */
GObject *dialogs_ask(GtkWindow *parent, Question question);
