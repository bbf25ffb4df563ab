/* The slope of the line of centres, and nothing but x and y components. */
#include "steps/methods.h"

/* Beyond this slope, 1 + k² and k v_y drown the other terms at four digits. */
#define STEEPEST 100.0

void slope_choose_axes(WorkingBuilder *builder)
{
    const bool by_angle = builder_knows(builder, "θ");
    const double run = builder_value(builder, by_angle ? "cos θ" : "Δx");
    const double rise = builder_value(builder, by_angle ? "sin θ" : "Δy");
    builder->scope.steep = fabs(rise) > STEEPEST * fabs(run);
}

void slope_find(WorkingBuilder *builder)
{
    if (builder_knows(builder, "θ")) {
        builder_derive(builder, builder->scope.steep ? "k = cos θ/sin θ" : "k = sin θ/cos θ");
    } else {
        builder_derive(builder, builder->scope.steep ? "k = Δx/Δy" : "k = Δy/Δx");
    }
}

void slope_split(WorkingBuilder *builder)
{
    builder_derive(builder, "v#∥X = (v#X + k v#Y)/(1 + k²)");
    builder_derive(builder, "v#∥Y = k v#∥X");
    builder_derive(builder, "v#⊥ = v# - v#∥");
}

void slope_recombine(WorkingBuilder *builder)
{
    if (law_barely_moves(builder)) {
        law_add_change(builder, "(v1∥ - v2∥)");
    } else {
        builder_derive(builder, "v#' = v#∥' + v#⊥");
    }
}
