/* The title, the notes and the texts that make a lesson. */
#pragma once

#include "app/setup/editor.h"

GtkWidget *text_form_new(CaromEditor *editor);
