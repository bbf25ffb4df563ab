#pragma once

/* Adopts the user's locale, and finds the translations. */
void language_init(void);

/* Chinese sets a space beside a Latin name or a number, but none beside a name of its own. Drops
 * each space that has come to stand between two wide characters, and returns the same text. */
char *language_close_gaps(char *text);
