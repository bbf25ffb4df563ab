#include "base/system.h"

#include <gio/gunixinputstream.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

void system_init(void)
{
}

char **system_start_command(char **argv)
{
    /* These would end the program without a word; ignored, they make the write fail instead. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return g_strdupv(argv[0] != NULL ? argv + 1 : argv);
}

double system_get_text_scale(void)
{
    return 1;
}

void system_hold_screen_on(bool hold G_GNUC_UNUSED)
{
}

GInputStream *system_open_standard_input(void)
{
    return g_unix_input_stream_new(STDIN_FILENO, FALSE);
}

char *system_dup_program_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return program != NULL ? g_path_get_dirname(program) : g_get_current_dir();
}

char *system_dup_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool system_lock_file(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}
