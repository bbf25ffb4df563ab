/* The head of a stage's column, and its menu: which bodies, which kind, and where in the story. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

GtkWidget *stage_button_new(CaromDocument *document, unsigned stage);
void stage_button_refresh(GtkWidget *button, const Problem *problem);

/* An item for each kind of stage, which gives that action its StageKind. */
GMenuModel *stage_menu_new_kinds(const char *action);
