#include "scene/display-options.h"

#include "base/error.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

const char *const method_names[] = {"vector", "slope", "both", NULL};
const char *const notation_names[] = {"prime", "u-v", "i-f", NULL};
const char *const pause_at_names[] = {"balls", "walls-too", "never", NULL};
const char *const engine_names[] = {"exact", "overlap", "look-ahead", NULL};
const char *const show_names[] = {
    "arrows",   "trails",   "grid",   "speed-and-angle", "centre-of-mass", "centre-frame",
    "momentum", "impulses", "plots",  "histogram",       "counts",         "circle",
    "proofs",   "impact",   "graphs", "momentum-arrows", "two-dimensions", NULL,
};
const char *const contrast_names[] = {"none", "masses", "restitution", "engine", "stick", NULL};
const char *const idea_names[] = {"conservation", "impulse",        "force", "energy",
                                  "restitution",  "centre-of-mass", NULL};
const char *const told_names[] = {"first-after", "second-after", NULL};
const char *const sought_names[] = {"momentum", "impulse", "force", "energy", NULL};

int names_find(const char *const *names, const char *name, GError **error)
{
    for (int i = 0; names[i] != NULL; i++) {
        if (g_str_equal(names[i], name)) {
            return i;
        }
    }
    g_autofree char *excerpt = input_dup_excerpt(name);
    g_autofree char *choices = g_strjoinv(", ", (char **)names);
    input_refuse(error, _("“%s” is not one of the choices: %s."), excerpt, choices);
    return -1;
}

Style display_get_style(const DisplayOptions *display)
{
    Style style = digits_local_style();
    style.method = display->method;
    style.notation = display->notation;
    style.digits = display->digits;
    style.on_a_line = !(display->show & SHOW_TWO_DIMENSIONS);
    return style;
}
