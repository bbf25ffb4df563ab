/* A diagram in words. */
#include "draw/diagram/diagram-draw.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static void say(char **text, const char *words)
{
    if (*words != '\0') {
        g_autofree char *sentence = g_strdup_printf(_("%s."), words);
        prose_append(text, sentence);
    }
}

static void say_facts(char **text, const DiagramFact *facts, size_t count)
{
    for (const DiagramFact *fact = facts; fact < facts + count; fact++) {
        if (fact->value != NULL) {
            g_autoptr(Maths) maths = diagram_fact_to_maths(fact, false);
            g_autofree char *speech = maths_to_speech(maths);
            say(text, speech);
        }
    }
}

static void say_group(char **text, const Diagram *diagram, unsigned moment, unsigned first,
                      const Appearance *appearance)
{
    for (unsigned i = first; i < diagram->body_count; i++) {
        const DiagramBody *body = &diagram->bodies[i];
        if (diagram_joins(diagram, moment, i, first)) {
            g_autofree char *name = body->name != NULL
                                        ? g_strdup(body->name)
                                        : appearance_dup_ball_name(appearance, body->ball);
            say(text, name);
            say_facts(text, &body->mass, moment == 0);
        }
    }
    say_facts(text, &diagram->motions[moment][first].fact, 1);
    say_facts(text, &diagram->motions[moment][first].footnote, 1);
}

/* After the start, only what each stage changes. */
char *diagram_dup_description(const Diagram *diagram, const Appearance *appearance)
{
    char *text = NULL;
    for (unsigned moment = 0; moment <= diagram->stage_count; moment++) {
        const DiagramStage *stage = &diagram->stages[moment];
        if (moment > 0 && moment == diagram->missed) {
            g_autofree char *missed = diagram_dup_missed_text(diagram);
            prose_append(&text, missed);
            break;
        }
        if (moment > 0 && diagram->stage_count > 1) {
            say(&text, stage->heading);
        }
        say_facts(&text, &stage->span, 1);
        say_facts(&text, &stage->string, 1);
        say_facts(&text, stage->angles, G_N_ELEMENTS(stage->angles));
        say_facts(&text, stage->notes, MOST_NOTES);
        g_autofree char *title = diagram_dup_title(diagram, moment);
        say(&text, title);
        for (unsigned body = 0; body < diagram->body_count; body++) {
            if (diagram->motions[moment][body].first == body &&
                (moment == 0 || stage->involves[body])) {
                say_group(&text, diagram, moment, body, appearance);
            }
        }
    }
    return text;
}
