#include "cli/solution-json.h"

#include "cli/explanation.h"
#include "cli/output/json-writer.h"
#include "formula/digits/digits.h"
#include "problem/stages.h"
#include "working/prose.h"

/* NAN if the facts do not fix it, or it is in letters. A number is x. */
static Vec2 get_value(const Findings *findings, QuantityKind kind, unsigned body, unsigned stage)
{
    const Finding *finding = findings_get(findings, quantity_id(kind, body, stage));
    if (finding == NULL || finding->part[0] == NULL) {
        return vec2(NAN, NAN);
    }
    return vec2(formula_evaluate_at(finding->part[0], NULL, 0),
                finding->part[1] != NULL ? formula_evaluate_at(finding->part[1], NULL, 0) : 0);
}

/* As each body is once that many stages are over. */
static void append_velocities(GString *text, const char *lead, const Problem *problem,
                              const Findings *findings, unsigned stages)
{
    g_string_append(text, lead);
    for (unsigned body = 0; body < problem->body_count; body++) {
        const unsigned last = problem_find_stage(problem, stages + 1, body, -1);
        const Vec2 velocity = get_value(findings, QUANTITY_VELOCITY, body + 1, last);
        if (isfinite(velocity.x + velocity.y)) {
            json_append_vector(text, body > 0 ? ", " : "[", velocity);
        } else {
            json_append_number(text, body > 0 ? ", " : "[", NAN);
        }
    }
    g_string_append_c(text, ']');
}

static void append_each(GString *text, const char *lead, const Findings *findings,
                        QuantityKind kind, unsigned count, unsigned stage)
{
    g_string_append(text, lead);
    for (unsigned body = 0; body < count; body++) {
        json_append_number(text, body > 0 ? ", " : "[",
                           get_value(findings, kind, body + 1, stage).x);
    }
    g_string_append_c(text, ']');
}

/* Of the first stage that is of either kind. */
static double get_height(const Problem *problem, const Findings *findings, StageKind flight,
                         StageKind swing)
{
    for (unsigned stage = 1; stage <= problem->stage_count; stage++) {
        const StageKind kind = problem->stages[stage - 1].kind;
        if (kind == flight || kind == swing) {
            return get_value(findings, QUANTITY_HEIGHT, 0, stage).x;
        }
    }
    return NAN;
}

static void append_impact(GString *text, const Problem *problem, const Findings *findings,
                          unsigned stage)
{
    static const struct {
        const char *lead;
        QuantityKind kind;
    } KEYS[] = {
        {",\n   \"normal\": ", QUANTITY_NORMAL}, {", \"restitution\": ", QUANTITY_RESTITUTION},
        {", \"impulse\": ", QUANTITY_IMPULSE},   {", \"force\": ", QUANTITY_FORCE},
        {", \"contact_time\": ", QUANTITY_TIME},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        const Vec2 value = get_value(findings, KEYS[i].kind, 0, stage);
        const bool is_size = fact_get_info(KEYS[i].kind)->shape == SHAPE_VECTOR;
        /* Each of three pieces has its own impulse, so none is that of the whole. */
        const bool is_shared = stage == 0 || problem->stages[stage - 1].body_count <= 2;
        json_append_number(text, KEYS[i].lead,
                           !is_size    ? value.x
                           : is_shared ? vec2_length(value)
                                       : NAN);
    }
    const StageKind kind = stage > 0 ? problem->stages[stage - 1].kind : STAGE_KIND_COUNT;
    const double lost = get_value(findings, QUANTITY_ENERGY_LOST, 0, stage).x;
    json_append_number(text, ",\n   \"energy_lost\": ",
                       isnan(lost) ? -get_value(findings, QUANTITY_ENERGY_RELEASED, 0, stage).x
                                   : lost);
    json_append_number(
        text, ", \"parting_speed\": ",
        kind == STAGE_STICK ? 0 : get_value(findings, QUANTITY_PARTING_SPEED, 0, stage).x);
    append_each(text, ", \"deflections\": ", findings, QUANTITY_DEFLECTION,
                MIN(problem->body_count, 2), stage);
    const QuantityKind distance = kind == STAGE_PUSH ? QUANTITY_TRAVEL : QUANTITY_CRUSH;
    json_append_number(text,
                       ",\n   \"stopping_distance\": ", get_value(findings, distance, 0, stage).x);
}

static void append_formula(GString *text, const char *lead, const Formula *formula)
{
    if (formula == NULL) {
        json_append_number(text, lead, NAN);
        return;
    }
    g_autofree char *typed = formula_to_calculator(formula, ALL_DIGITS);
    json_append_string(text, lead, typed);
}

static void append_range(GString *text, const GArray *range)
{
    g_string_append(text, ": [");
    for (guint i = 0; i < range->len; i++) {
        const Interval *interval = &g_array_index(range, Interval, i);
        append_formula(text, i > 0 ? ", {\"from\": " : "{\"from\": ", interval->end[0]);
        append_formula(text, ", \"to\": ", interval->end[1]);
        g_string_append_printf(text, ", \"includes\": [%s, %s]}",
                               interval->includes[0] ? "true" : "false",
                               interval->includes[1] ? "true" : "false");
    }
    g_string_append_c(text, ']');
}

static void append_letters(GString *text, const Findings *findings)
{
    g_string_append(text, ",\n   \"found\": {");
    for (guint i = 0; i < findings->found->len; i++) {
        const FoundLetter *letter = &g_array_index(findings->found, FoundLetter, i);
        json_append_string(text, i > 0 ? ", " : "", letter->name);
        append_formula(text, ": ", letter->value);
    }
    g_string_append(text, "},\n   \"ranges\": {");
    const char *lead = "";
    for (guint i = 0; i < findings->letters->len; i++) {
        const FreeLetter *letter = &g_array_index(findings->letters, FreeLetter, i);
        if (letter->range != NULL) {
            json_append_string(text, lead, letter->name);
            append_range(text, letter->range);
            lead = ", ";
        }
    }
    g_string_append_c(text, '}');
}

static void append_prose(GString *text, const char *lead, const char *prose)
{
    g_autofree char *plain = prose_to_text(prose != NULL ? prose : "");
    json_append_string(text, lead, plain);
}

void json_append_solution(GString *text, const Problem *problem, const Working *answer)
{
    const Findings *findings = answer->findings;
    const unsigned stage = problem_find_first_impact(problem);
    append_each(text, "\n  {\"masses\": ", findings, QUANTITY_MASS, problem->body_count, 0);
    append_velocities(text, ", \"before\": ", problem, findings, MAX(stage, 1) - 1);
    append_velocities(text, ", \"after\": ", problem, findings,
                      stage > 0 ? stage : problem->stage_count);
    append_impact(text, problem, findings, stage);
    json_append_number(text,
                       ", \"fall\": ", get_height(problem, findings, STAGE_FALL, STAGE_SWING_DOWN));
    json_append_number(text,
                       ", \"rise\": ", get_height(problem, findings, STAGE_RISE, STAGE_SWING_UP));
    append_letters(text, findings);
    append_prose(text, ",\n   \"answer\": ", findings->answer);
    g_string_append(text, ",\n   \"notes\": [");
    for (guint i = 0; i < findings->notes->len; i++) {
        append_prose(text, i > 0 ? ", " : "", g_ptr_array_index(findings->notes, i));
    }
    explanation_append_steps(text, "],\n   \"steps\": ", answer->steps, answer->step_count);
    g_string_append_c(text, '}');
}
