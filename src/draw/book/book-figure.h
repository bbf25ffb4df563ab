/* The figure that a school book gives a collision: the bodies before, and the same bodies after. */
#pragma once

#include "draw/appearance.h"
#include "draw/diagram/guess-track.h"
#include "draw/hotspots.h"
#include "formula/maths/maths.h"

enum { MOST_BOOK_BODIES = 4 };

typedef enum { BOOK_BEFORE, BOOK_AFTER, BOOK_PANELS } BookPanel;

/* How a body moves in one panel. */
typedef struct {
    Vec2 velocity;       /* zero for no arrow: the body is at rest, or its direction is unknown */
    bool unknown;        /* only the direction is known, so the arrow is dashed */
    Maths *label;        /* "v₁ = 3 m/s" or "v₁′ = ?"; or NULL */
    Maths *footnote;     /* goes under the body: "p₁ = 9 kg·m/s" or "rises 5 cm"; or NULL */
    QuantityId quantity; /* lights the arrow up, and gives it its colour */
    bool marked;         /* it differs from the other side of a comparison */
} BookMotion;

typedef struct {
    uint32_t ball; /* its index, for its colour */
    double radius; /* in any unit; a very small body is drawn larger than it is */
    char *name;    /* or NULL */
    char *mass;    /* "3 kg" or "?"; or NULL */
    bool marked;
    BookMotion motions[BOOK_PANELS];
    Vec2 guess; /* of its velocity after */
} BookBody;

typedef struct BookFigure {
    BookBody bodies[MOST_BOOK_BODIES]; /* in order along `normal` */
    size_t body_count;
    Vec2 normal;   /* unit, from one body to the next or into the wall; zero is taken as +x */
    Vec2 positive; /* unit, along the normal or against it; zero for motion in a plane */
    bool wall;     /* it stands after the last body */
    bool joined[BOOK_PANELS];   /* the bodies are one, and the first body's motion is that of all */
    double top_speed;           /* gets the longest arrow, unless a body is faster; may be 0 */
    char *remarks[BOOK_PANELS]; /* under the middle of a level line: "closing at 5 m/s"; or NULL */
    enum { BOOK_ENTER_AFTER, BOOK_ENTER_BEFORE, BOOK_ENTER_NOTES } entering;
    enum { BOOK_NO_GUESSES, BOOK_GUESSING, BOOK_GUESSED } guesses; /* only on a line */
} BookFigure;

/* Frees the texts and the maths. */
void book_figure_clear(BookFigure *figure);

/* Fills `area`, and paints no background. What is `entering` appears as `phase` goes from 0 to 1.
 * `hotspots` may be NULL. */
void book_figure_draw(cairo_t *cr, const BookFigure *figure, Rect area, double phase,
                      const Appearance *appearance, Hotspots *hotspots);

GuessTrack book_figure_get_guess_track(const BookFigure *figure, size_t body, Rect area,
                                       const Appearance *appearance);

/* The figure in words, for a screen reader. */
char *book_figure_dup_description(const BookFigure *figure, const Appearance *appearance);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BookFigure, book_figure_clear)
