/* A body's name and mass, which go inside it as far as they fit. */
#pragma once

#include "draw/diagram/sketch.h"
#include "draw/labels/label.h"

typedef enum { INSIDE_NOTHING, INSIDE_NAME, INSIDE_MASS } InsideLabel;

/* Returns NULL, and INSIDE_NOTHING, where nothing fits. A nameless body may get its number. */
Label *body_new_inside_label(const DiagramBody *body, double radius, const Appearance *appearance,
                             InsideLabel *holds);

Label *body_new_mass_label(const DiagramBody *body, double size, const Appearance *appearance);
