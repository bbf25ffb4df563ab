/* A folder for a test's files, and Poppler's tools to read them back. */
#pragma once

#include <glib/gstdio.h>
#include <stdbool.h>

typedef struct {
    char *path;
} Folder;

/* It is the working folder until it is cleared. */
static inline Folder folder_enter(void)
{
    const Folder folder = {g_dir_make_tmp("carom-page-XXXXXX", NULL)};
    g_assert_cmpint(g_chdir(folder.path), ==, 0);
    return folder;
}

static inline void folder_clear(Folder *folder)
{
    g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(listing)) != NULL;) {
        g_remove(name);
    }
    g_assert_cmpint(g_chdir("/"), ==, 0);
    g_rmdir(folder->path);
    g_free(folder->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Folder, folder_clear)

static inline bool skip_without_poppler(void)
{
    g_autofree char *program = g_find_program_in_path("pdftotext");
    if (program == NULL) {
        g_test_skip("pdftotext is not installed");
    }
    return program == NULL;
}

static inline char *dup_output(const char *command)
{
    char *output = NULL;
    g_autofree char *complaints = NULL;
    g_assert_true(g_spawn_command_line_sync(command, &output, &complaints, NULL, NULL));
    g_assert_cmpstr(complaints, ==, "");
    return output;
}

#define assert_holds(text, part)                                                                   \
    g_assert_cmpstr(strstr(text, part) != NULL ? (part) : (text), ==, part)
