#include "working/working.h"

#include "formula/digits/digits.h"
#include "working/line.h"
#include "working/outline.h"

void working_free(Working *working)
{
    for (size_t i = 0; i < working->step_count; i++) {
        step_clear(&working->steps[i]);
    }
    g_clear_pointer(&working->builder, builder_free);
    g_clear_pointer(&working->collision, collision_free);
    g_clear_pointer(&working->findings, findings_free);
    ball_names_unref(working->names);
    g_free(working->heading);
    g_free(working);
}

size_t working_count_main_steps(const Working *working)
{
    size_t count = 0;
    while (count < working->step_count && working->steps[count].role <= ROLE_ANSWER) {
        count++;
    }
    return count;
}

Step *working_add_step(Working *working, StepRole role, const char *name, const char *label,
                       const char *title)
{
    static const StepId FIGURES[] = {
        [ROLE_GIVEN] = STEP_CONTACT,    [ROLE_LAW] = STEP_SPLIT,      [ROLE_SOLVE] = STEP_EXCHANGE,
        [ROLE_ANSWER] = STEP_RECOMBINE, [ROLE_MORE] = STEP_RECOMBINE, [ROLE_CHECK] = STEP_CHECK};
    g_assert(working->step_count < MOST_STEPS);
    Step *step = &working->steps[working->step_count++];
    step_init(step, name, label, title);
    step->role = role;
    /* The first law is that of momentum, and any other says how the bodies part. */
    const bool is_later_law = role == ROLE_LAW && step > working->steps && step[-1].role == role;
    step->figure = is_later_law ? STEP_EXCHANGE : FIGURES[role];
    return step;
}

size_t working_find_step(const Working *working, StepRole role)
{
    size_t index = 0;
    while (index + 1 < working->step_count && working->steps[index + 1].role <= role) {
        index++;
    }
    return index;
}

ProofId step_get_proof(const Step *step)
{
    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        if (section->proof != PROOF_NONE) {
            return section->proof;
        }
    }
    return PROOF_NONE;
}

Maths *working_dup_symbol(const Working *working, QuantityId quantity)
{
    const Known *known = builder_find(working->builder, quantity);
    return known != NULL
               ? name_to_symbol(known->name, &working->builder->scope, working->style.notation)
               : NULL;
}

Maths *working_dup_value(const Working *working, QuantityId quantity)
{
    const Known *known = builder_find(working->builder, quantity);
    return known != NULL ? maths_tag(amount_to_maths(known->amount, working->style), quantity)
                         : NULL;
}

Maths *working_dup_label(const Working *working, QuantityId quantity)
{
    const Known *known = builder_find(working->builder, quantity);
    if (known == NULL) {
        return NULL;
    }
    Maths *relation = line_relation(amount_is_rounded(known->amount, working->style.digits));
    return maths_tag(MATHS(MATHS_ROW, working_dup_symbol(working, quantity), relation,
                           working_dup_value(working, quantity)),
                     quantity);
}

char *working_dup_vector_text(const Working *working, Vec2 vector, Style style)
{
    return working_is_on_a_line(working)
               ? digits_to_text(vec2_dot(vector, working->positive), style)
               : digits_pair_to_text(vector.x, vector.y, style);
}

static bool has_one_restitution(const Collision *collision)
{
    for (uint32_t i = 1; i < collision->contact_count; i++) {
        if (collision->contacts[i].restitution != collision->contacts[0].restitution) {
            return false;
        }
    }
    return true;
}

GPtrArray *working_dup_givens(const Working *working)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)maths_free);
    if (working->from_problem || working->by_momentum) {
        return rows;
    }
    g_autoptr(WorkingBuilder) builder = builder_copy(working->builder);
    const char *names = working->kind == WORKING_PAIR ? "m# r# x# y# v#" : "m# v#";
    FOR_EACH_BALL (builder) {
        g_ptr_array_add(rows, builder_dup_statement(builder, names));
    }
    if (working->collision->contacts->law == LAW_BOUNCE &&
        style_has_met(&working->style, IDEA_RESTITUTION) &&
        has_one_restitution(working->collision)) {
        g_ptr_array_add(rows, builder_dup_statement(builder, "e"));
    }
    return rows;
}

StepRole working_get_finder(const Working *working, QuantityId quantity)
{
    const Brief brief = working->brief;
    if (quantity.kind == QUANTITY_VELOCITY) {
        const bool is_first = quantity.ball <= working->collision->balls->ball + 1;
        const bool is_told = working->collision->contacts->law == LAW_STICK
                                 ? brief.given != 0
                                 : brief.given & (is_first ? TOLD_FIRST_AFTER : TOLD_SECOND_AFTER);
        return quantity.stage == 0 || is_told ? ROLE_GIVEN
               : working->by_momentum         ? ROLE_SOLVE
                                              : ROLE_ANSWER;
    }
    const Sought sought = quantity.kind == QUANTITY_MOMENTUM ? SOUGHT_MOMENTUM : SOUGHT_ENERGY;
    if (quantity.stage == 0 && !(brief.sought & sought)) {
        return ROLE_GIVEN;
    }
    /* A momentum working that is asked for something has no check. */
    const StepRole last = working->by_momentum && brief.sought != 0
                              ? ROLE_ANSWER
                              : working->steps[working->step_count - 1].role;
    return quantity.stage > 0 || quantity.ball == 0 ? last : MIN(last, ROLE_LAW);
}
