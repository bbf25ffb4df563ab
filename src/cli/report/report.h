/* What `run` prints, in each format. A report is written as the run goes, and keeps none of it. */
#pragma once

#include "scene/scene.h"

typedef struct {
    const Scene *scene;
    const char *const *names;
    const Engine *engine;
    Style style;
    bool summary; /* no collision is listed */
    bool jammed;
    uint64_t rounds, ball_rounds;          /* so far, the latest included */
    uint64_t ball_contacts, wall_contacts; /* likewise */
    GString *text;                         /* not yet written */
    void *state;                           /* the format's own */
} Report;

typedef struct {
    void (*begin)(Report *report);
    void (*add)(Report *report, const Collision *collision);
    void (*end)(Report *report); /* frees the state */
} ReportFormat;

extern const ReportFormat TABLE_REPORT, JSON_REPORT, CSV_REPORT;
