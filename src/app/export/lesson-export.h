/* The forms in which the lesson, scene or problem on show can be handed out. */
#pragma once

#include "app/export/exporter.h"
#include "app/export/preview.h"

typedef enum { MEDIUM_PAPER, MEDIUM_SLIDE, MEDIUM_WEB, MEDIUM_TEXT, MEDIUM_TABLE } Medium;

typedef struct {
    const char *key;   /* in the setting "lesson-form" */
    const char *label; /* untranslated */
    const char *extension;
    Medium medium;
    int variety; /* its HandoutForm, OutputFormat or TranscriptFormat */
} LessonForm;

enum { LESSON_FORM_COUNT = 10 };
extern const LessonForm LESSON_FORMS[LESSON_FORM_COUNT];

/* The one last chosen. */
const LessonForm *lesson_form_get_chosen(void);

/* These use the chosen form. False, with the cause in the preview, if it cannot be made. */
bool lesson_export_preview(const Exporter *exporter, CaromPreview *preview);
char *lesson_export_dup_name(const Exporter *exporter);
void lesson_export_save(const Exporter *exporter, const char *path);

/* In the chosen form if that is paper, and else on one or two pages. */
void lesson_export_print(const Exporter *exporter);
