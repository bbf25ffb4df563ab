#include "app/window/keys.h"

#include <glib/gi18n.h>

static const Key PLAYING[] = {
    {NC_("shortcuts", "Play or pause"), NC_("shortcuts", "Space"), "space", "win.play",
     KEY_YIELDS_TO_TEXT | KEY_YIELDS_TO_BUTTON | KEY_IN_SET_UP_TOO},
    {NC_("shortcuts", "Next step"), "→|Page Down", "Right|KP_Right", "win.next",
     KEY_YIELDS_TO_TEXT | KEY_YIELDS_TO_SLIDER},
    {NULL, NULL, "Page_Down|KP_Page_Down", "win.page-down", 0},
    {NC_("shortcuts", "Previous step"), "←|Page Up", "Left|KP_Left", "win.previous",
     KEY_YIELDS_TO_TEXT | KEY_YIELDS_TO_SLIDER},
    {NULL, NULL, "Page_Up|KP_Page_Up", "win.previous", 0},
    {NC_("shortcuts", "Next collision"), "Ctrl+→", "<Control>Right", "win.next-collision",
     KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "Previous collision"), "Ctrl+←", "<Control>Left", "win.previous-collision",
     KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "A moment back or on"), ",|.", "comma", "win.nudge-back", KEY_YIELDS_TO_TEXT},
    {NULL, NULL, "period", "win.nudge-on", KEY_YIELDS_TO_TEXT | KEY_NOT_IN_PRESENT},
    {NC_("shortcuts", "Restart"), "Home", "Home|KP_Home", "win.restart",
     KEY_YIELDS_TO_TEXT | KEY_YIELDS_TO_SLIDER},
};

static const Key PRESENTING[] = {
    {NC_("shortcuts", "Present"), "F5", "F5|<Shift>F5", "win.present", KEY_ACCELERATOR},
    {NC_("shortcuts", "Back or on"), "↑|↓", "Up|KP_Up", "win.previous", KEY_ONLY_IN_PRESENT},
    {NULL, NULL, "Down|KP_Down", "win.page-down", KEY_ONLY_IN_PRESENT},
    {NC_("shortcuts", "Blank the screen"), ".|B", "period|b", "win.blank",
     KEY_YIELDS_TO_TEXT | KEY_ONLY_IN_PRESENT},
    {NC_("shortcuts", "Leave"), "Esc", "Escape", "win.leave", 0},
    {NC_("shortcuts", "Smaller or larger type"), "Ctrl+−|Ctrl++", "<Control>minus",
     "win.smaller-type", KEY_ACCELERATOR},
    {NULL, NULL, "<Control>plus|<Control>equal", "win.larger-type", KEY_ACCELERATOR},
};

static const Key PICTURE[] = {
    {NC_("shortcuts", "Zoom out or in"), "−|+", "minus|KP_Subtract", "win.zoom-out",
     KEY_YIELDS_TO_TEXT},
    {NULL, NULL, "plus|equal|KP_Add", "win.zoom-in", KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "Fit"), "0", "0|KP_0", "win.zoom-fit", KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "Pan"), "Shift+←↑→↓", "<Shift>Left", "win.pan((60.0, 0.0))",
     KEY_YIELDS_TO_TEXT},
    {NULL, NULL, "<Shift>Right", "win.pan((-60.0, 0.0))", KEY_YIELDS_TO_TEXT},
    {NULL, NULL, "<Shift>Up", "win.pan((0.0, 60.0))", KEY_YIELDS_TO_TEXT},
    {NULL, NULL, "<Shift>Down", "win.pan((0.0, -60.0))", KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "Set Up, Explore, Compare"), "Alt+1…3", "<Alt>1", "win.view::setup",
     KEY_ACCELERATOR},
    {NULL, NULL, "<Alt>2", "win.view::explore", KEY_ACCELERATOR},
    {NULL, NULL, "<Alt>3", "win.view::compare", KEY_ACCELERATOR},
};

static const Key WORKING[] = {
    {NC_("shortcuts", "Vector method"), "V", "v|<Shift>v", "win.method::vector",
     KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "Slope method"), "S", "s|<Shift>s", "win.method::slope", KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "Both methods"), "B", "b", "win.method::both",
     KEY_YIELDS_TO_TEXT | KEY_NOT_IN_PRESENT},
    {NULL, NULL, "<Shift>b", "win.method::both", KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "Why this formula?"), "Y", "y", "win.why", KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "A proof in symbols or in numbers"), "N", "n", "win.proof-numbers",
     KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "What if"), "W", "w", "win.what-if", KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "Inside the impact"), "I", "i", "win.impact", KEY_YIELDS_TO_TEXT},
    {NC_("shortcuts", "Predict first"), "P", "p", "win.predict", KEY_YIELDS_TO_TEXT},
};

static const Key SET_UP[] = {
    {NC_("shortcuts", "Choose"), "Page Up|Page Down", NULL, NULL, 0},
    {NC_("shortcuts", "Move"), "←↑→↓", NULL, NULL, 0},
    {NC_("shortcuts", "Velocity"), "Shift+←↑→↓", NULL, NULL, 0},
    {NC_("shortcuts", "Radius"), "Ctrl+←↑→↓", NULL, NULL, 0},
    {NC_("shortcuts", "Add or remove"), "Insert|Delete", NULL, NULL, 0},
};

static const Key SCENES[] = {
    {NC_("shortcuts", "Lessons"), "Ctrl+L", "<Control>l", "win.lessons", KEY_ACCELERATOR},
    {NC_("shortcuts", "Problem from a book"), "Ctrl+B", "<Control>b|<Alt>4", "win.view::problem",
     KEY_ACCELERATOR},
    {NC_("shortcuts", "Measure"), "Ctrl+M", "<Control>m|<Alt>5", "win.view::measure",
     KEY_ACCELERATOR},
    {NC_("shortcuts", "New"), "Ctrl+N", "<Control>n", "win.new", KEY_ACCELERATOR},
    {NC_("shortcuts", "Open"), "Ctrl+O", "<Control>o", "win.open", KEY_ACCELERATOR},
    {NC_("shortcuts", "Save"), "Ctrl+S", "<Control>s", "win.save", KEY_ACCELERATOR},
    {NC_("shortcuts", "Save as"), "Ctrl+Shift+S", "<Control><Shift>s", "win.save-as",
     KEY_ACCELERATOR},
    {NC_("shortcuts", "Undo"), "Ctrl+Z", "<Control>z", "win.undo", KEY_ACCELERATOR},
    {NC_("shortcuts", "Redo"), "Ctrl+Shift+Z", "<Control><Shift>z|<Control>y", "win.redo",
     KEY_ACCELERATOR},
    {NC_("shortcuts", "Hand out"), "Ctrl+E", "<Control>e", "win.hand-out", KEY_ACCELERATOR},
    {NC_("shortcuts", "Print"), "Ctrl+P", "<Control>p", "win.print", KEY_ACCELERATOR},
};

static const Key GENERAL[] = {
    {NC_("shortcuts", "Main menu"), "F10", NULL, NULL, 0},
    {NC_("shortcuts", "Help"), "F1", "F1", "win.help", KEY_ACCELERATOR},
    {NC_("shortcuts", "Keyboard shortcuts"), "Ctrl+?", "<Control>question", "win.shortcuts",
     KEY_ACCELERATOR},
    {NC_("shortcuts", "Quit"), "Ctrl+Q", "<Control>q|<Control>w", "window.close", KEY_ACCELERATOR},
};

const KeyGroup KEY_GROUPS[] = {
    {NC_("shortcuts", "Playing"), 0, PLAYING, G_N_ELEMENTS(PLAYING)},
    {NC_("shortcuts", "Presenting"), 0, PRESENTING, G_N_ELEMENTS(PRESENTING)},
    {NC_("shortcuts", "The Picture"), 0, PICTURE, G_N_ELEMENTS(PICTURE)},
    {NC_("shortcuts", "The Working"), 1, WORKING, G_N_ELEMENTS(WORKING)},
    {NC_("shortcuts", "A Ball in Set Up"), 1, SET_UP, G_N_ELEMENTS(SET_UP)},
    {NC_("shortcuts", "Scenes"), 2, SCENES, G_N_ELEMENTS(SCENES)},
    {NC_("shortcuts", "General"), 2, GENERAL, G_N_ELEMENTS(GENERAL)},
    {0},
};

void keys_set_accelerators(GtkApplication *application)
{
    for (const KeyGroup *group = KEY_GROUPS; group->title != NULL; group++) {
        for (const Key *key = group->keys; key < group->keys + group->count; key++) {
            if (key->rule & KEY_ACCELERATOR) {
                g_auto(GStrv) choices = g_strsplit(key->trigger, "|", -1);
                gtk_application_set_accels_for_action(application, key->action,
                                                      (const char *const *)choices);
            }
        }
    }
}
