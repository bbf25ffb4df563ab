/* Pages of paper, to be printed one by one or saved as a PDF. Lengths are in points. */
#pragma once

#include "export/blocks/block.h"
#include "export/output.h"

#define PAPER_A4 ((Vec2){595.276, 841.89})
#define PAPER_LETTER ((Vec2){612, 792})

/* For long work. Either member may be NULL, and so may a pointer to the whole. */
typedef struct {
    GCancellable *cancellable;
    void (*report)(double share_done, gpointer data); /* called on the working thread */
    gpointer data;
} Progress;

/* Reports how much is done. False, with the error set, once the work is cancelled. */
bool progress_step(const Progress *progress, double share_done, GError **error);

/* To be used on the thread that made it. */
typedef struct Booklet Booklet;

/* The title also stands at the foot of each page. The scene may be NULL. */
Booklet *booklet_new(const char *title, const Scene *scene, const Palette *palette, Vec2 paper);
void booklet_free(Booklet *booklet);

/* Takes over the one thing that its figures borrow from. */
void booklet_hold(Booklet *booklet, gpointer held, GDestroyNotify release);

/* Fill this, and then paginate. */
Column *booklet_get_column(Booklet *booklet);
void booklet_paginate(Booklet *booklet);

/* What is there so far becomes the head of the first page, and the rest runs in two columns. */
void booklet_start_columns(Booklet *booklet);

/* For the student to fill in. */
void column_add_name_and_date(const Column *column);

guint booklet_get_page_count(const Booklet *booklet);

/* The origin is the corner of the paper. */
void booklet_draw_page(cairo_t *cr, const Booklet *booklet, guint page);

/* A list of booklets that frees them. */
GPtrArray *booklets_new(void);

/* A recording surface for each of their pages, which borrows nothing and any thread may play. They
 * are for the screen: on paper their words would not stay text. */
GPtrArray *booklets_record(const GPtrArray *booklets);

bool booklet_save(const Booklet *booklet, const char *path, const Progress *progress,
                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Booklet, booklet_free)
