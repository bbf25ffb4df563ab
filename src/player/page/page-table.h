/* Words and numbers in rows and columns, for any renderer to set. */
#pragma once

#include "scene/scene.h"
#include "working/before-after.h"

typedef enum {
    CELL_VALUE,
    CELL_NAME,  /* bold, and in its ball's colour if it has a quantity */
    CELL_FAINT, /* a heading or a sign */
} CellRole;

typedef struct {
    char *text; /* or NULL */
    CellRole role;
    QuantityId quantity; /* for its colour, and to light up with */
    bool marked;         /* it differs from the other side of a comparison */
    float align;         /* from 0, left, to 1, right */
    guint extra_columns; /* that it spans */
    bool joined;         /* it follows the cell before closely */
    bool ruled;          /* its row, which it starts, has a rule above it */
    char *hidden;        /* the value that a question mark stands for, to keep room for; or NULL */
    char *spoken;        /* its whole row in words, for a screen reader; or NULL */
} TableCell;

typedef struct {
    guint columns;
    GArray *cells; /* row by row, the headings first */
    char *note;    /* to go underneath; or NULL */
} PageTable;

PageTable *page_table_new(guint columns);
void page_table_free(PageTable *table);

/* Each fills the next cell, which is good until another is added. */
TableCell *page_table_add(PageTable *table, const char *text, CellRole role, float align);
/* A ball's name, or "Total" for ball 0. The scene may be NULL. */
TableCell *page_table_add_name(PageTable *table, const Scene *scene, const BeforeAfterRow *row);
/* A value, or a question mark before the step that derives it. */
TableCell *page_table_add_value(PageTable *table, const BeforeAfterCell *value, StepRole known,
                                float align);

/* Puts each heading's unit under its name. */
void page_table_narrow_headings(PageTable *table);
void page_table_remove_column(PageTable *table, guint column);

static inline TableCell *page_table_get_cell(const PageTable *table, guint index)
{
    return &g_array_index(table->cells, TableCell, index);
}

typedef enum {
    TABLE_ARROWS,  /* a row a ball: "3 → −1" */
    TABLE_STACKED, /* each "after" under its "before" */
    TABLE_WIDE,    /* a column for each, as a spreadsheet has it */
} TableForm;

/* The before-and-after table as it stands at a step with that role. */
PageTable *page_table_arrange(const BeforeAfter *values, const Scene *scene, StepRole known,
                              TableForm form, bool totals_first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PageTable, page_table_free)
