/* What the balls of a scene are called in headings, sentences and symbols. NULL stands for balls
 * with no names, which go by their numbers. `ball` is an index. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct BallNames BallNames;

typedef enum { AS_TITLE, IN_SENTENCE } Casing;

/* From the names as typed, any of which may be NULL. Each is put on one line and cut to a length
 * that every layout has room for. Namesakes get their numbers: "Car (1)" and "Car (2)". */
BallNames *ball_names_new(const char *const *typed, uint32_t count);
/* A copy in which `ball` stands for a stuck body, and has the subscript of all its members: AB, or
 * 1+2. It holds the last two such bodies. */
BallNames *ball_names_new_with_body(const BallNames *names, uint32_t ball, const uint32_t *members,
                                    uint32_t member_count);
BallNames *ball_names_ref(BallNames *names);
void ball_names_unref(BallNames *names);

/* The ball's own name, or NULL. */
const char *ball_names_get(const BallNames *names, uint32_t ball);

/* Its own name, or else "Ball 3" or "ball 3". */
char *ball_names_dup(const BallNames *names, uint32_t ball, Casing casing);

/* Whether its name is one letter that no other subscript uses. */
bool ball_names_is_letter(const BallNames *names, uint32_t ball);

/* That letter, or else its number. */
char *ball_names_dup_subscript(const BallNames *names, uint32_t ball);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BallNames, ball_names_unref)
