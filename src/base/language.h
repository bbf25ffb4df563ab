#pragma once

/* Adopts the user's locale, and finds the translations. */
void language_init(void);
