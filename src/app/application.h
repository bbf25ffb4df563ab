#pragma once

#include <gio/gio.h>

GApplication *application_new(void);
