#include "draw/diagram/diagram.h"

#include "draw/typeset/one-line.h"
#include "draw/typeset/typeset.h"

#include <glib/gi18n.h>

void diagram_free(Diagram *diagram)
{
    for (unsigned body = 0; body < diagram->body_count; body++) {
        g_free(diagram->bodies[body].name);
    }
    for (unsigned stage = 1; stage <= diagram->stage_count; stage++) {
        g_free(diagram->stages[stage].heading);
    }
    g_free(diagram->remarks[0]);
    g_free(diagram->remarks[1]);
    g_ptr_array_unref(diagram->kept);
    g_free(diagram);
}

static Vec2 measure(const DiagramFact *fact, bool brief)
{
    g_autoptr(Maths) maths = diagram_fact_to_maths(fact, brief);
    g_autoptr(Typeset) typeset = typeset_new(maths, DEFAULT_TEXT_SIZE, INFINITY, 0);
    const TypesetExtents extents = typeset_get_extents(typeset);
    return vec2_scale(vec2(extents.width, extents.height), 1 / DEFAULT_TEXT_SIZE);
}

DiagramFact diagram_keep_fact(Diagram *diagram, Maths *symbol, Maths *value, QuantityId quantity)
{
    if (diagram->stage_count > 1) { /* height is what many rows are short of */
        g_autoptr(Maths) tall = value;
        value = maths_dup_on_one_line(tall);
    }
    DiagramFact fact = {.value = value, .quantity = quantity};
    g_ptr_array_add(diagram->kept, value);
    if (symbol != NULL) {
        g_ptr_array_add(diagram->kept, symbol);
        g_autofree char *left = maths_to_text(symbol), *right = maths_to_text(value);
        fact.symbol = g_str_equal(left, right) ? NULL : symbol; /* not "e = e" */
    }
    fact.size = measure(&fact, false);
    fact.brief_size = measure(&fact, true);
    return fact;
}

Maths *diagram_fact_to_maths(const DiagramFact *fact, bool brief)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    if (fact->symbol != NULL && !brief) {
        maths_extend(row, maths_copy(fact->symbol));
        maths_append(row,
                     maths_leaf(MATHS_RELATION, fact->is_rounded && !fact->is_hidden ? "≈" : "="));
    }
    maths_extend(row, fact->is_hidden ? maths_leaf(MATHS_UPRIGHT, "?") : maths_copy(fact->value));
    return maths_tag(row, fact->quantity);
}

char *diagram_dup_title(const Diagram *diagram, unsigned moment)
{
    static const char *const titles[STAGE_KIND_COUNT] = {
        [STAGE_BOUNCE] = N_("After the bounce"),  [STAGE_WALL] = N_("After the wall"),
        [STAGE_STICK] = N_("After they stick"),   [STAGE_EXPLODE] = N_("After they part"),
        [STAGE_PUSH] = N_("After the push"),      [STAGE_SLIDE] = N_("After the slide"),
        [STAGE_FALL] = N_("After the fall"),      [STAGE_RISE] = N_("After the rise"),
        [STAGE_SWING_DOWN] = N_("At the bottom"), [STAGE_SWING_UP] = N_("At the top"),
        [STAGE_SPRING] = N_("On the spring"),
    };
    if (diagram->stage_count <= 1) {
        return g_strdup(diagram->stage_count == 0 ? ""
                        : moment == 0             ? C_("figure", "Before")
                                                  : C_("figure", "After"));
    }
    if (moment == 0) {
        return g_strdup(_("At the start"));
    }
    const DiagramStage *stage = &diagram->stages[moment];
    if (stage->only_meets) {
        return g_strdup(stage->heading);
    }
    const char *title = titles[stage->stage.kind];
    for (unsigned earlier = 1; earlier < moment; earlier++) {
        title = diagram->stages[earlier].stage.kind == stage->stage.kind ? NULL : title;
    }
    if (title != NULL && stage->stage.kind == STAGE_WALL && stage->normal.y == 1) {
        title = N_("After the floor");
    }
    return title != NULL ? g_strdup(_(title)) : g_strdup_printf(_("After stage %u"), moment);
}

char *diagram_dup_missed_text(const Diagram *diagram)
{
    /* Translators: %s is a stage, such as "P and Q bounce". */
    return g_strdup_printf(_("“%s” does not happen at these values."),
                           diagram->stages[diagram->missed].heading);
}

bool diagram_has_ground(const Diagram *diagram)
{
    bool hangs = false;
    bool slides = false;
    for (unsigned number = 1; number <= diagram->stage_count; number++) {
        const DiagramStage *stage = &diagram->stages[number];
        hangs |= stage->has_string;
        slides |= stage->stage.kind == STAGE_SLIDE || stage->stage.kind == STAGE_SPRING;
    }
    return diagram->kind == DIAGRAM_LEVEL && (slides || !hangs);
}

unsigned diagram_find_stage(const Diagram *diagram, unsigned body, unsigned from, int way)
{
    for (int stage = (int)from; stage >= 1 && stage <= (int)diagram->stage_count; stage += way) {
        if (diagram->stages[stage].involves[body]) {
            return (unsigned)stage;
        }
    }
    return 0;
}
