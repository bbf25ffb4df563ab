#include "working/outline.h"

#include <glib/gi18n.h>

#include "working/line.h"
#include "working/prose.h"

static void section_free(Section *section)
{
    g_free(section->heading);
    g_free(section->remark);
    g_ptr_array_unref(section->lines);
    maths_free(section->summary);
    g_free(section);
}

void step_clear(Step *step)
{
    g_free(step->title);
    g_free(step->text);
    g_clear_pointer(&step->sections, g_ptr_array_unref);
}

void step_init(Step *step, const char *name, const char *label, const char *title)
{
    *step = (Step){
        .name = name,
        .label = label,
        .title = g_strdup(title),
        .sections = g_ptr_array_new_with_free_func((GDestroyNotify)section_free),
    };
}

Section *step_add_section(Step *step, const char *heading)
{
    Section *section = g_new(Section, 1);
    *section = (Section){.heading = g_strdup(heading),
                         .lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free)};
    g_ptr_array_add(step->sections, section);
    return section;
}

void outline_named_step(Working *working, StepRole role, const char *name, const char *label,
                        const char *title)
{
    working->builder->step = working_add_step(working, role, name, label, title);
    outline_aside(working->builder);
}

void outline_step(Working *working, StepId id, const char *title)
{
    static const struct {
        StepRole role;
        const char *name, *label;
    } SIX[STEP_COUNT] = {
        {ROLE_GIVEN, "contact", NC_("step", "Contact")},
        {ROLE_LAW, "axes", NC_("step", "Axes")},
        {ROLE_LAW, "split", NC_("step", "Split")},
        {ROLE_SOLVE, "exchange", NC_("step", "Exchange")},
        {ROLE_ANSWER, "recombine", NC_("step", "Recombine")},
        {ROLE_CHECK, "check", NC_("step", "Check")},
    };
    outline_named_step(working, SIX[id].role, SIX[id].name,
                       g_dpgettext2(NULL, "step", SIX[id].label), title);
    working->builder->step->figure = id;
}

void outline_explain(WorkingBuilder *builder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    builder->step->text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void outline_section(WorkingBuilder *builder, const char *format, ...)
{
    builder->section = step_add_section(builder->step, NULL);

    va_list arguments;
    va_start(arguments, format);
    builder->section->heading = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void outline_aside(WorkingBuilder *builder)
{
    builder->section = NULL;
}

bool outline_shows(const WorkingBuilder *builder, Method method)
{
    return builder->style.method == method || builder->style.method == METHOD_BOTH;
}

static char *dup_name(const WorkingBuilder *builder, Casing casing)
{
    const Scope *scope = &builder->scope;
    return working_dup_body_name(scope->collision, scope->names, outline_ball(builder), casing);
}

void outline_ball_section(WorkingBuilder *builder, Method method)
{
    g_autofree char *ball = dup_name(builder, IN_SENTENCE);
    if (!outline_shows(builder, method)) {
        outline_aside(builder);
    } else if (builder->style.method == METHOD_BOTH && builder->scope.in_hand == 0) {
        outline_section(builder,
                        method == METHOD_VECTOR ? _("Vector method · %s") : _("Slope method · %s"),
                        ball);
    } else if (builder->style.method != METHOD_BOTH) {
        outline_body_section(builder);
    } else if (method == METHOD_VECTOR) {
        outline_section(builder, _("Vector, then slope method · %s"), ball);
    }
}

void outline_remark(WorkingBuilder *builder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *remark = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* It goes before any note on the rounding of the lines so far. */
    g_autofree char *note = builder->section->remark;
    builder->section->remark = prose_dup_joined(remark, note);
}

void outline_offer_proof(WorkingBuilder *builder, ProofId proof)
{
    if (builder->section != NULL) {
        builder->section->proof = proof;
    }
}

void outline_summarize(WorkingBuilder *builder, const char *names)
{
    Section *section = builder->section;
    if (section == NULL) {
        return;
    }
    if (section->summary == NULL) {
        section->summary = maths_branch(MATHS_ROW, NULL, 0);
    }
    line_list_statement(section->summary, builder_dup_statement(builder, names), builder->style);
}

uint32_t outline_ball(const WorkingBuilder *builder)
{
    return builder->scope.collision->balls[builder->scope.in_hand].ball;
}

const char *outline_name(WorkingBuilder *builder)
{
    g_autofree char *name = prose_escape(dup_name(builder, AS_TITLE));
    return g_string_chunk_insert(builder->texts, name);
}

void outline_body_section(WorkingBuilder *builder)
{
    g_autofree char *name = dup_name(builder, AS_TITLE);
    outline_section(builder, "%s", name);
}
