#pragma once

/* Adopts the user's locale, and finds the translations: in the build folder, or as installed. */
void language_init(void);
