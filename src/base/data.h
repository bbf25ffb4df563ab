#pragma once

typedef enum { DATA_TRANSLATIONS, DATA_SCHEMAS } DataKind;

/* Finds the folder relative to the program, whether that is installed or in its build folder. An
 * installed copy can therefore be moved. */
char *data_dup_folder(DataKind kind);
