#include "base/system.h"

#include <gio/gwin32inputstream.h>
#include <io.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, LEAST_SCREEN_HEIGHT = 660 };

/* Takes the place of MinGW's own, whose 10⁻¹¹ is wrong by seven in the last place, so that a number
 * rounded to such a step would not be round. */
double pow(double base, double exponent)
{
    return (double)powl(base, exponent);
}

/* Left alone, gettext would follow the format of dates and numbers, which is a separate setting. */
static void adopt_display_language(void)
{
    wchar_t name[LOCALE_NAME_MAX_LENGTH];
    if (LCIDToLocaleName(GetUserDefaultUILanguage(), name, G_N_ELEMENTS(name), 0) > 0) {
        g_autofree char *language = g_utf16_to_utf8(name, -1, NULL, NULL, NULL);
        g_setenv("LANGUAGE", g_strdelimit(language, "-", '_'), FALSE);
    }
}

static int get_dpi(void)
{
    HDC screen = GetDC(NULL);
    const int dpi = GetDeviceCaps(screen, LOGPIXELSY);
    ReleaseDC(NULL, screen);
    return dpi;
}

double system_get_text_scale(void)
{
    const double asked = (double)get_dpi() / USER_DEFAULT_SCREEN_DPI;
    return g_getenv("GDK_SCALE") == NULL ? asked / fmax(1, floor(asked)) : 1;
}

/* A scale is lowered if it leaves the window no room, as on a 1080-line projector at 200 %. Else it
 * is left unset, since with a fixed scale text is not enlarged at 125 to 175 %. */
static void choose_scale(void)
{
    const int asked = get_dpi() / USER_DEFAULT_SCREEN_DPI;
    const int most = GetSystemMetrics(SM_CYSCREEN) / LEAST_SCREEN_HEIGHT;
    if (asked > MAX(1, most)) {
        g_autofree char *scale = g_strdup_printf("%d", MAX(1, most));
        g_setenv("GDK_SCALE", scale, FALSE);
    }
}

void system_init(void)
{
    adopt_display_language();
    choose_scale();
    /* Fontconfig finds the fonts that Carom carries, where Windows knows only installed ones. */
    g_setenv("PANGOCAIRO_BACKEND", "fc", TRUE);
    /* Carom draws with Cairo in any case, and so need not depend on the computer's OpenGL. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    /* GLib would otherwise try to start a message bus. */
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
}

static UINT code_page_before;

static void restore_code_page(void)
{
    fflush(stdout);
    SetConsoleOutputCP(code_page_before);
}

/* The console outlives the program, so it gets its code page back. */
static void prepare_console(void)
{
    code_page_before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    if (GetConsoleMode(errors, &mode)) {
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

char **system_start_command(char **argv G_GNUC_UNUSED)
{
    prepare_console();
    _setmode(_fileno(stdout), O_BINARY);
    _setmode(_fileno(stderr), O_BINARY);
    g_auto(GStrv) words = g_win32_get_command_line();
    return g_strdupv(words + 1);
}

void system_hold_screen_on(bool hold)
{
    SetThreadExecutionState(hold ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED
                                 : ES_CONTINUOUS);
}

GInputStream *system_open_standard_input(void)
{
    return g_win32_input_stream_new(GetStdHandle(STD_INPUT_HANDLE), FALSE);
}

char *system_dup_program_folder(void)
{
    g_autofree wchar_t *name = g_new0(wchar_t, LONGEST_PATH);
    GetModuleFileNameW(NULL, name, LONGEST_PATH);
    g_autofree char *program = g_utf16_to_utf8(name, -1, NULL, NULL, NULL);
    return program != NULL ? g_path_get_dirname(program) : g_get_current_dir();
}

/* A shortcut is a file of its own, which the file dialog has followed already. */
char *system_dup_real_path(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_canonicalize_filename(path, NULL) : NULL;
}

bool system_lock_file(int descriptor)
{
    /* Nobody else can read a locked byte, so this locks one far past the end of the file. */
    OVERLAPPED place = {.OffsetHigh = MAXLONG};
    return LockFileEx((HANDLE)_get_osfhandle(descriptor),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place);
}
