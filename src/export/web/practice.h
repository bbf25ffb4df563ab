/* A worksheet as a web page that marks typed answers and then shows the working. */
#pragma once

#include "export/paper/worksheet.h"

/* It is one sheet, however many the worksheet has. */
bool practice_save(const Worksheet *worksheet, const char *path, const Progress *progress,
                   GError **error);
