/* What is on show, built once. The window, slides, paper and the text formats only render it. */
#pragma once

#include "draw/picture.h"
#include "draw/plot/plot.h"
#include "player/page/page-table.h"
#include "working/line.h"

typedef enum {
    SECTION_PLAIN,
    SECTION_EARLIER, /* an equation of a proof that has been passed */
    SECTION_NEWEST,  /* and the one that has just been reached */
    SECTION_WARNING,
    SECTION_ANSWER,   /* to a problem; the window keeps it in sight */
    SECTION_CONTROLS, /* the window has sliders or entries in its place */
} SectionRole;

/* Its parts come in this order, and it may lack any. */
typedef struct {
    SectionRole role;
    char *heading;
    char *remark; /* prose */
    PageTable *table;
    Plot *plot;
    GPtrArray *lines; /* of Line; never NULL */
    Maths *summary;   /* what stands for the remark and lines when the section is folded */
    bool is_folded;   /* even where there is room for it */
    bool has_proof;
    bool is_revealed; /* its table is the answer that the class has waited for */
} PageSection;

enum { MOST_TABS = 2 * MOST_STEPS };

/* The places of a problem's tabs that are not steps. */
enum { TAB_MORE = 100, TAB_NEXT_ANSWER, TAB_SIX_STEPS, TAB_WORKING };

typedef struct {
    const char *label;
    int place; /* in the walk; inside an impact its ImpactStage */
} PageTab;

typedef struct {
    const Scene *scene; /* for the balls' names and colours; or NULL */
    Picture figure;     /* borrows from the run; it has no working while the balls move */

    Working *kept; /* for the figures of this page and those after it; or NULL */

    /* Any of these may be NULL. All but `text` are plain text, which may be a user's own. */
    char *subject; /* the scene's title, or what sets this side of a comparison apart */
    Maths *facts;  /* the values in which this side differs */
    char *heading; /* "Collision 1: balls 1 and 2" */
    char *title;
    char *text;          /* prose */
    GPtrArray *sections; /* of PageSection */

    BeforeAfter *before_after; /* or NULL */
    StepRole known;            /* the table hides what later steps derive */

    PageTab tabs[MOST_TABS];
    int tab_count;
    int current_tab;  /* −1 before the first */
    const char *next; /* where going on leads, as a button says it; or NULL */
} Page;

/* An empty page, for a builder to fill. */
Page *page_new(Picture figure, const Scene *scene);
void page_free(Page *page);

/* Either text may be NULL. */
PageSection *page_add_section(Page *page, SectionRole role, const char *heading,
                              const char *remark);
/* Shares the lines of a section of working. */
PageSection *page_add_working(Page *page, const Section *section);
/* Adds a copy of each line, in that form. */
void page_section_add_lines(PageSection *section, const GPtrArray *lines, Abridgement form);

static inline PageSection *page_get_section(const Page *page, guint index)
{
    return g_ptr_array_index(page->sections, index);
}

PageTable *page_dup_before_after(const Page *page, TableForm form);

/* Only what a step finds, running on from one result to the next. Of the check, the totals. */
Maths *step_dup_results(const Step *step);

/* A list of pages that frees them. */
GPtrArray *pages_new(void);

/* An empty page at the end of the list. */
Page *pages_add(GPtrArray *pages, Picture figure, const Scene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_free)
