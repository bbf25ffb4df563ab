#include "steps/stuck-mass.h"

#include "steps/steps.h"
#include "working/line.h"

enum { MOST_TERMS = 3 }; /* a larger body has only one ball's subscript */

/* Takes the members as a collision of their own, so that each has its symbol. */
static Line *new_sum(const Working *working, const Participant *body, const Snapshot *before,
                     BallNames *names)
{
    Participant balls[MOST_TERMS];
    Collision members = {.balls = balls};
    g_autoptr(WorkingBuilder) builder = builder_new(&members, working->style);
    g_autoptr(GString) sum = g_string_new(NULL);
    builder->scope.names = names;
    for (uint32_t i = 0; i < before->ball_count && members.ball_count < MOST_TERMS; i++) {
        if (collision_find(working->collision, i) == body) {
            builder->scope.in_hand = members.ball_count;
            balls[members.ball_count++] = (Participant){.ball = i};
            builder_give(builder, "m#", amount_given(amount_scalar(before->balls[i].mass, 0)));
            g_string_append_printf(sum, "%sm%u", sum->len > 0 ? " + " : "", members.ball_count);
        }
    }
    g_autoptr(Formula) formula = builder_parse(builder, sum->str);
    const QuantityId mass = quantity_id(QUANTITY_MASS, body->ball + 1, 0);
    const Quantity subject = {mass, working_dup_symbol(working, mass), formula_evaluate(formula),
                              .is_angle = false};
    return line_new(subject, formula, "kg", working->style);
}

void working_add_stuck_masses(Working *working, const Snapshot *before, BallNames *names)
{
    const Collision *collision = working->collision;
    const GPtrArray *sections = working->steps->sections;
    for (uint32_t i = 0; i < collision->ball_count && working_has_one_contact(working); i++) {
        const uint32_t count = collision_count_members(collision, collision->balls[i].ball);
        /* It goes under the remark on the body. */
        Section *section =
            g_ptr_array_index(sections, working->by_momentum ? i : sections->len - 1);
        if (count > 1 && count <= MOST_TERMS) {
            g_ptr_array_insert(section->lines, 0,
                               new_sum(working, &collision->balls[i], before, names));
        }
    }
}
