/* A set of an algebra's variables, by number. It is a plain value. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_VARIABLES = 512, SET_WORDS = MOST_VARIABLES / 64, NO_VARIABLE = -1 };

typedef struct {
    uint64_t words[SET_WORDS];
} Set;

static inline bool set_has(const Set *set, int variable)
{
    return set->words[variable / 64] >> (unsigned)variable % 64 & 1;
}

static inline void set_add(Set *set, int variable)
{
    set->words[variable / 64] |= UINT64_C(1) << (unsigned)variable % 64;
}

static inline void set_remove(Set *set, int variable)
{
    set->words[variable / 64] &= ~(UINT64_C(1) << (unsigned)variable % 64);
}

static inline Set set_of(int variable)
{
    Set set = {0};
    set_add(&set, variable);
    return set;
}

static inline Set set_join(Set a, Set b)
{
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static inline Set set_without(Set a, Set b)
{
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] &= ~b.words[i];
    }
    return a;
}

static inline Set set_common(Set a, Set b)
{
    return set_without(a, set_without(a, b));
}

static inline int set_count(Set set)
{
    int count = 0;
    for (int i = 0; i < SET_WORDS; i++) {
        count += set.words[i] != 0 ? __builtin_popcountll(set.words[i]) : 0;
    }
    return count;
}

static inline bool set_meets(Set a, Set b)
{
    return set_count(set_common(a, b)) > 0;
}

/* The least member that is `from` or more; or NO_VARIABLE. */
static inline int set_next(Set set, int from)
{
    for (int i = from / 64; i < SET_WORDS; i++) {
        const uint64_t word =
            set.words[i] & (i == from / 64 ? UINT64_MAX << from % 64 : UINT64_MAX);
        if (word != 0) {
            return 64 * i + __builtin_ctzll(word);
        }
    }
    return NO_VARIABLE;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared. */
#define FOR_EACH_IN(variable, set)                                                                 \
    for (int variable = set_next(set, 0); variable != NO_VARIABLE;                                 \
         variable = set_next(set, variable + 1))
/* NOLINTEND(bugprone-macro-parentheses) */
