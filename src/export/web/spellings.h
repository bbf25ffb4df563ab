/* The units that a student may type on a web page. Their sizes come from Carom's own reader. */
#pragma once

/* A line for each measure, of "km/h=0.277…" between tabs. It is safe in an attribute. */
char *spellings_dup_table(void);
