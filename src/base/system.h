#pragma once

/* All that differs between systems: system-unix.c and system-windows.c each define these. */

#include <fcntl.h>
#include <gio/gio.h>
#include <stdbool.h>

/* For g_open: bytes are stored as they are, and no other program inherits the file. */
#ifdef G_OS_WIN32
#define SYSTEM_OPEN_FLAGS (O_BINARY | O_NOINHERIT)
#else
#define SYSTEM_OPEN_FLAGS O_CLOEXEC
#endif

/* Sets up the libraries. A program calls this before anything else. */
void system_init(void);

/* Makes the standard streams carry plain UTF-8, and a failed write return an error. Returns the
 * words of the command line after the program's name, in UTF-8 where the system knows better. */
char **system_start_command(char **argv);

/* What is left of the display's scale beyond GTK's whole number, where GTK may miss it; else 1. */
double system_get_text_scale(void);

/* For where gtk_application_inhibit() does nothing. The latest call counts. */
void system_hold_screen_on(bool hold);

GInputStream *system_open_standard_input(void);

char *system_dup_program_folder(void);

/* The absolute path of the file that `path` leads to, or NULL if there is none. */
char *system_dup_real_path(const char *path);

/* Fails at once if the file is locked already. The lock ends when the file is closed or the
 * program dies, and does not stop anyone from reading. */
bool system_lock_file(int descriptor);
