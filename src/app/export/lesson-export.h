/* The forms in which the lesson, problem or lab report on show can be handed out. */
#pragma once

#include "app/export/exporter.h"
#include "app/export/preview.h"
#include "app/export/task.h"

typedef enum { MEDIUM_PAPER, MEDIUM_SLIDE, MEDIUM_WEB, MEDIUM_TEXT, MEDIUM_TABLE } Medium;

typedef struct {
    const char *key;   /* in the setting "lesson-form" */
    const char *label; /* untranslated */
    const char *extension;
    Medium medium;
    int variety;       /* its HandoutForm, OutputFormat or TranscriptFormat */
    unsigned contents; /* a bit for each ContentKind that has it */
} LessonForm;

enum { LESSON_FORM_COUNT = 12 };
extern const LessonForm LESSON_FORMS[LESSON_FORM_COUNT];

static inline bool lesson_form_is_for(const LessonForm *form, ContentKind kind)
{
    return (form->contents & 1U << kind) != 0;
}

/* The one last chosen, if what is on show has it, and else the first that it has. */
const LessonForm *lesson_form_get_chosen(const Exporter *exporter);

/* These use the chosen form. False, with the cause in the preview, if it cannot be made. */
bool lesson_export_preview(const Exporter *exporter, CaromPreview *preview);
char *lesson_export_dup_name(const Exporter *exporter);
void lesson_export_save(const Exporter *exporter, const char *path);

/* The progress shows over the window of `reporter`, which is passed to `end`. */
void lesson_export_save_web_page(const Exporter *exporter, const Exporter *reporter,
                                 const char *path, ExportEnd end);

/* In the chosen form if that is paper, and else on one or two pages. */
void lesson_export_print(const Exporter *exporter);
