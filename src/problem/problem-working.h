/* Works a textbook problem. */
#pragma once

#include "problem/book-collision.h"
#include "working/working.h"

#define WORKING_ERROR (working_error_quark())
GQuark working_error_quark(void);
typedef enum { WORKING_ERROR_NO_COLLISION } WorkingError;

/* How far from 0 or 1 a book's rounded figures commonly put the restitution. */
#define BOOK_ROUNDING 0.005

/* The problem's balls with sizes for drawing, touching at the origin along its normal. Their
 * velocities after are not set. */
Collision *problem_dup_collision(const BookCollision *problem);

/* Fails, saying why, when there is no such collision. What a backward problem finds is the normal
 * and the restitution of the working's one contact. */
Working *working_new_for_problem(const BookCollision *problem, Style style, GError **error);
Working *working_new_for_book(const BookCollision *problem, BallNames *names, Style style,
                              GError **error);
