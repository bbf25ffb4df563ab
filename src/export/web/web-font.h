/* The maths font, for readers whose devices have none. */
#pragma once

/* A CSS rule for the family "Carom Maths", which has the glyphs that the MathML in `body` needs.
 * It is empty unless Latin Modern Math, whose licence allows this, is installed. */
char *web_font_dup_rule(const char *body);
