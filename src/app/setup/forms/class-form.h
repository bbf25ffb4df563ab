/* The ticks that say what the class has met, what it is told, and what it must find. */
#pragma once

#include "app/setup/editor/editor.h"

GtkWidget *class_form_new(CaromEditor *editor);
