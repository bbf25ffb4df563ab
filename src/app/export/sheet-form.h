/* Edits the window's sheet of questions. Emits "changed". */
#pragma once

#include "app/export/exporter.h"

G_DECLARE_FINAL_TYPE(CaromSheetForm, carom_sheet_form, CAROM, SHEET_FORM, AdwBin)

/* A window's first sheet, with the fresh problems that were last asked for. */
CaromDocument *sheet_document_new(void);

void carom_sheet_form_start(CaromSheetForm *self, const Exporter *exporter);

/* False while a field holds what is no number for it. */
bool carom_sheet_form_check(CaromSheetForm *self, GError **error);
