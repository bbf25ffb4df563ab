/* JSON is written by hand, so that it streams and each number has its own shortest form. Each of
 * these appends `lead`, which is JSON already, and then one value. A number that is not finite is
 * null. */
#pragma once

#include "physics/collision.h"

void json_append_number(GString *text, const char *lead, double value);
void json_append_vector(GString *text, const char *lead, Vec2 value);
void json_append_string(GString *text, const char *lead, const char *value);
void json_append_collision(GString *text, const char *lead, const Collision *collision);
