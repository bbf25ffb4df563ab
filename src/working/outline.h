/* The steps, sections and sentences round the lines on a builder. */
#pragma once

#include "working/builder.h"

/* Starts one of the six steps, and gives it its title and its reason. The reason can wait until
 * the lines are done, so that it can speak of their results. */
void outline_step(Working *working, StepId id, const char *title);
void outline_explain(WorkingBuilder *builder, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Starts any other step, as working_add_step() does. */
void outline_named_step(Working *working, StepRole role, const char *name, const char *label,
                        const char *title);

/* Starts a section, to which lines now go. After outline_aside() they are not shown. */
void outline_section(WorkingBuilder *builder, const char *format, ...) G_GNUC_PRINTF(2, 3);
void outline_aside(WorkingBuilder *builder);
void outline_remark(WorkingBuilder *builder, const char *format, ...) G_GNUC_PRINTF(2, 3);
void outline_offer_proof(WorkingBuilder *builder, ProofId proof);

bool outline_shows(const WorkingBuilder *builder, Method method);

/* Starts the section for this method's work on the ball in hand, or goes aside if the method is not
 * shown. Under both methods the first ball has a section for each, and the second one for both. */
void outline_ball_section(WorkingBuilder *builder, Method method);

/* Adds these quantities, named with spaces between, to the summary that lets the section fold. */
void outline_summarize(WorkingBuilder *builder, const char *names);

/* The name of the ball in hand, or of the body that it stands for, as prose that begins a sentence.
 * It lasts as long as the builder. */
const char *outline_name(WorkingBuilder *builder);

/* Starts a section headed with that name. */
void outline_body_section(WorkingBuilder *builder);

/* The index of the ball in hand. */
uint32_t outline_ball(const WorkingBuilder *builder);

void step_init(Step *step, const char *name, const char *label, const char *title);
Section *step_add_section(Step *step, const char *heading);
void step_clear(Step *step);
