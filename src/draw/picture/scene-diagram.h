/* A scene's collision on a line, as a problem's diagram. */
#pragma once

#include "draw/diagram/diagram.h"
#include "draw/picture.h"

/* The other balls on that line are in it too. */
Diagram *scene_diagram_new(const Picture *picture, const Appearance *appearance);
