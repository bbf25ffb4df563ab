#pragma once

#include <gio/gio.h>

/* What Carom remembers between runs. The keys are in data/settings/. */
GSettings *settings_get(void);
