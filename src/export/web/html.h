/* A web page as it is being written: its body, and what the parts of the body share. */
#pragma once

#include "draw/appearance.h"
#include "export/web/numbering.h"

typedef struct {
    GString *body;
    Numbering colours;     /* "#light#dark"; number 3 is the CSS variable --c3 */
    Numbering styles;      /* CSS declarations; number 3 is the class s3 */
    Numbering definitions; /* SVG elements; number 3 has the id d3 */
    GHashTable *shapes;    /* see svg-path.c */
    guint field_count;
} Html;

Html *html_new(void);
void html_free(Html *html);

/* Every %s is escaped. Never pass a double, which would follow the locale. */
void html_add(Html *html, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* One element that holds plain text, such as a user's; or nothing, for NULL. `class` may be NULL.
 */
void html_add_text(Html *html, const char *tag, const char *class, const char *text);
/* The same for a paragraph of a working's prose. */
void html_add_prose(Html *html, const char *class, const char *prose);

/* The number of the variable that is one colour by day and the other by night. */
guint html_get_colour(Html *html, Colour light, Colour dark);
/* The number of the class that gives text the quantity's colour. The palette is ignored. */
guint html_get_quantity_class(Html *html, QuantityId quantity, Appearance appearance);

char *html_dup_styles(const Html *html);
char *html_dup_definitions(const Html *html);

/* Rounded to so many decimals and as short as SVG allows: "-.5". */
void append_decimal(GString *out, double value, int decimals);
/* Both in that way, each after a space. */
void html_add_pair(Html *html, Vec2 pair, int decimals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Html, html_free)
