/* A user's text, made fit to show. Any bytes become valid UTF-8 with no control characters, and
 * with none of the non-characters, such as U+FFFE, that Cairo and XML refuse. */
#pragma once

/* On one line: each run of breaks and control characters becomes one space. */
char *printable_dup_line(const char *text);

/* The same, but it keeps its line feeds. */
char *printable_dup_lines(const char *text);

/* In a terminal's columns, of which a Chinese character takes two. */
int printable_get_width(const char *text);
