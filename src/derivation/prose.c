#include "derivation/prose.h"

#include <glib.h>
#include <string.h>

typedef struct {
    const char *from, *to;
} Replacement;

/* In one pass, so that nothing that is put in is replaced again. */
static char *replace_all(const char *prose, const Replacement *replacements, size_t count)
{
    GString *out = g_string_new(NULL);
    while (*prose != '\0') {
        size_t i = 0;
        while (i < count && !g_str_has_prefix(prose, replacements[i].from)) {
            i++;
        }
        if (i < count) {
            g_string_append(out, replacements[i].to);
            prose += strlen(replacements[i].from);
        } else {
            g_string_append_c(out, *prose++);
        }
    }
    return g_string_free(out, FALSE);
}

char *prose_to_text(const char *prose)
{
    static const Replacement tags[] = {
        {"<n>", ""},  {"</n>", ""},  {"<t>", ""},    {"</t>", ""},  {"<i>", ""},
        {"</i>", ""}, {"<sub>", ""}, {"</sub>", ""}, {"&lt;", "<"}, {"&gt;", ">"},
    };
    return replace_all(prose, tags, G_N_ELEMENTS(tags));
}

char *prose_to_pango(const char *prose, const char *normal_colour, const char *tangent_colour)
{
    g_autofree char *normal = g_strdup_printf("<span weight='bold' color='%s'>", normal_colour);
    g_autofree char *tangent = g_strdup_printf("<span weight='bold' color='%s'>", tangent_colour);
    const Replacement tags[] = {
        {"<n>", normal}, {"</n>", "</span>"}, {"<t>", tangent}, {"</t>", "</span>"}};
    return replace_all(prose, tags, G_N_ELEMENTS(tags));
}
