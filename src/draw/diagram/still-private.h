/* Shared by the files that sketch one moment. */
#pragma once

#include "draw/diagram/course.h"
#include "draw/diagram/still.h"

typedef struct {
    const Diagram *diagram;
    unsigned moment;
    StillSize size;
    bool has_captions;
    Sketch *sketch;
} Still;

Rect still_sketch_on_line(const Still *still);

/* The stage that has just happened, or at the start the first. The other bodies stand under it. */
Rect still_sketch_in_plane(const Still *still);

bool still_is_first(const Still *still, unsigned body);
Vec2 still_get_arrow(const Still *still, unsigned moment, unsigned body);

/* Of its velocity and, unless it has a line of its own, its footnote. */
Vec2 still_get_label_size(const Still *still, unsigned body);
Vec2 still_get_caption_size(const Still *still, unsigned index);

/* Whether the stage brings its body to its usual place. The others take it away from there. */
bool diagram_leads_in(const Diagram *diagram, unsigned stage);

/* `home` is the usual place of its anchor's centre. */
Course still_get_course(const Still *still, unsigned number, Vec2 home);

/* Puts the body's group about that point, and returns its anchor's centre. */
Vec2 still_place_group(const Still *still, unsigned body, Vec2 origin);
Rect still_cover_group(const Still *still, unsigned body);
void still_move_group(const Still *still, unsigned body, Vec2 shift);

/* Takes the body from its usual place to where the stage has it now. */
void still_follow_course(const Still *still, unsigned stage, unsigned body, Vec2 home);

/* Between the first two pieces of what is about to explode. */
void still_add_spark(const Still *still);
