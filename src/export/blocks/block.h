/* What slides and pages are built of: words, maths, rules and figures, stacked downwards. */
#pragma once

#include "draw/picture.h"
#include "draw/plot/plot.h"
#include "draw/typeset/text.h"
#include "draw/typeset/typeset.h"

#define PARAGRAPH_SPACE 0.9 /* in ems */

typedef enum {
    PLACE_BELOW,     /* the block before */
    PLACE_BESIDE,    /* the block before, top to top */
    PLACE_BELOW_ALL, /* so also below a tall block at the side */
    PLACE_NEW_PAGE,
} BlockPlace;

typedef void (*FigurePainter)(cairo_t *cr, const Picture *picture, Rect bounds,
                              const Appearance *appearance);

/* It holds words, maths, a figure or a plot, or else is a rule. */
typedef struct {
    BlockPlace place;
    double space; /* above it, unless it heads a page */
    bool keep;    /* on the page of the block before */
    Rect rect;    /* stacking finds y */
    guint page;

    Appearance appearance;
    Colour colour;
    PangoLayout *text;
    Typeset *maths;
    Picture *figure;
    FigurePainter paint;
    Plot *plot;
} Block;

/* A strip of the page into which blocks are put. */
typedef struct {
    GArray *blocks;
    double x, width;
    Appearance appearance;
    bool unmarked; /* a step's lines lose the marks that a comparison has put on them */
} Column;

GArray *blocks_new(void);

/* These take over the text, maths or plot. The block is good until the next is added, and `space`
 * is in ems of the column's text. */
Block *column_add_text(const Column *column, PangoLayout *text, Colour colour, double space);
Block *column_add_maths(const Column *column, Typeset *maths, double space);
Block *column_add_plot(const Column *column, Plot *plot, double height, double space);
Block *column_add_rule(const Column *column, double space);

Block *column_add_prose(const Column *column, const char *prose, double space);

/* A user's plain text, with a block for each line, so that it can run on to the next page. */
void column_add_words(const Column *column, const char *words, Colour colour, double space,
                      BlockPlace place);

/* Bold and `scale` times the size of the text. A user's endless title is cut short. */
Block *column_add_heading(const Column *column, const char *text, double scale, double space);

/* Puts a figure at the left, kept with the block before, and returns the column that runs down
 * beside it. Borrows what the picture points to. */
Column column_add_figure(const Column *column, const Picture *picture, FigurePainter paint,
                         Vec2 size);

/* Gives each block its page and its y, and returns how far down the last page is filled. */
double blocks_stack(GArray *blocks, double page_height);
/* The same where a head takes room from the first few pages. */
double blocks_stack_under(GArray *blocks, double page_height, double head_height, guint headed);
void blocks_draw(cairo_t *cr, const GArray *blocks, guint page, Vec2 corner);
