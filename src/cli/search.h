/* Runs a scene up to the collision that --collision names. */
#pragma once

#include "cli/source.h"
#include "derivation/working/working.h"

extern const Option COLLISION_OPTION, WALLS_OPTION;

#define SEARCH_OPTIONS &COLLISION_OPTION, &WALLS_OPTION, ENGINE_OPTIONS

typedef struct {
    Engine *engine;  /* stopped just after the collision */
    uint64_t number; /* among the rounds in which balls meet; 0 at a wall */
} Search;

bool search_run(Search *search, const Source *source, const Arguments *arguments, GError **error);
void search_clear(Search *search);

Working *search_dup_working(const Search *search, Style style);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)
