#include "scene/file/json-hints.h"

#include <glib.h>
#include <glib/gi18n.h>

enum { CONTEXT = 80 }; /* bytes on each side */

#define STOP "\001"

/* The patterns are of bytes, and the first that matches is taken. */
static const struct {
    const char *pattern, *sentence;
} slips[] = {
    {"(\u00A0|\u3000|\uFEFF|\xE2\x80[\x80-\x8F\xAF])" STOP,
     N_("This is a no-break, wide or invisible space. Use an ordinary space.")},
    {"('|‘|’|“|”|„|＂)" STOP "|”,?\\s*" STOP "|”\\s*:[^\"\\n]*\"\\w+" STOP,
     N_("Curly or single quotes do not work here. Use straight double quotes: \"mass\".")},
    {"(\xEF[\xBC\xBD].|。|、|【|】)" STOP,
     N_("This is a full-width character. Type digits and punctuation in their half-width forms.")},
    {"/" STOP "[/*]|#" STOP,
     N_("A scene file cannot hold comments. Remove this one, or move it to \"notes\".")},
    {",\\s*[\\]}]" STOP, N_("There is a comma before this closing bracket. Remove the comma.")},
    {"\\d,\\d+" STOP, N_("A number in a file cannot hold a comma. Write 0.5, not 0,5.")},
    {"[\\d\"\\]}e]\\s*\"\\w+\"" STOP "\\s*:|\\}\\s*\\{" STOP,
     N_("A comma is missing before this.")},
    {"[{,]\\s*[a-z]+" STOP "\\w*\\s*:", N_("A key needs double quotes around it: \"mass\".")},
    {"\\d *[^\\s\\d,:\"{}\\[\\]]+" STOP "|[:\\[,]\\s*(\\.|\\+|−|–|√|sqrt)" STOP,
     N_("A number in a file is a plain decimal such as 0.5, -2 or 1e-3, with no fraction or "
        "unit.")},
};

const char *json_hints_explain(const char *text, size_t length, size_t stop)
{
    stop = MIN(stop, length);
    const size_t start = stop - MIN(stop, CONTEXT);
    g_autoptr(GString) place =
        g_string_new_len(text + start, (gssize)(MIN(length, stop + CONTEXT) - start));
    g_string_insert(place, (gssize)(stop - start), STOP);
    for (size_t i = 0; i < G_N_ELEMENTS(slips); i++) {
        if (g_regex_match_simple(slips[i].pattern, place->str, G_REGEX_RAW,
                                 G_REGEX_MATCH_DEFAULT)) {
            return _(slips[i].sentence);
        }
    }
    return NULL;
}
