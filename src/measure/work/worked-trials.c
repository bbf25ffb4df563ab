/* The working of a trial. Its lines are formulas like any others, and each result then gets its
 * uncertainty. */
#include "measure/work/worked-trials.h"

#include "formula/digits/digits.h"
#include "measure/work/trial-problem.h"
#include "measure/work/verdict.h"
#include "problem/solve.h"
#include "working/line.h"
#include "working/outline.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static const struct {
    StepRole role;
    const char *name, *label;
} STEPS[TRIAL_STEP_COUNT] = {
    {ROLE_GIVEN, "velocities", NC_("step", "Velocities")},
    {ROLE_ANSWER, "impulse", NC_("step", "Impulse")},
    {ROLE_ANSWER, "momentum", NC_("step", "Momentum")},
    {ROLE_MORE, "energy", NC_("step", "Energy")},
    {ROLE_MORE, "split", NC_("step", "Split")},
    {ROLE_MORE, "smooth", NC_("step", "Smooth discs")},
    {ROLE_CHECK, "trials", NC_("step", "All trials")},
};

static WorkingBuilder *begin_step(WorkedTrials *worked, TrialStep step, const char *title,
                                  const char *text)
{
    worked->steps[worked->working->step_count] = step;
    outline_named_step(worked->working, STEPS[step].role, STEPS[step].name,
                       g_dpgettext2(NULL, "step", STEPS[step].label), title);
    outline_explain(worked->working->builder, "%s", text);
    return worked->working->builder;
}

/* Rewrites the result of the last line down to the digit that its uncertainty allows. */
static void show_error(WorkingBuilder *builder, double error)
{
    Line *line = builder_get_last_line(builder);
    Maths **parts = (Maths **)line->maths->children->pdata + line->result_at;
    if (error > 0 && !line->is_vector) {
        maths_free(parts[0]);
        maths_free(parts[1]);
        parts[0] = line_relation(false);
        parts[1] = maths_tag(estimate_to_maths((Estimate){line->value[0], error}, builder->style),
                             line->subject);
    }
}

static void derive(WorkingBuilder *builder, const char *equation, double error)
{
    builder_derive(builder, equation);
    show_error(builder, error);
}

/* Takes over both texts. The second may be NULL. */
static void answer(WorkingBuilder *builder, char *headline, char *reason)
{
    outline_section(builder, "%s", _("Conclusion"));
    builder->section->is_answer = true;
    builder->section->remark = prose_escape(prose_dup_joined(headline, reason));
    g_free(headline);
    g_free(reason);
}

static void answer_with_verdict(const WorkedTrials *worked)
{
    const Trial *trial = worked_trials_get_trial(worked);
    const TrialResult *result = worked_trials_get_result(worked);
    const Style style = worked->working->style;
    answer(worked->working->builder, verdict_dup_headline(trial, result, style),
           verdict_dup_reason(trial, result, style));
}

static void begin_phase(WorkingBuilder *builder, Phase phase)
{
    outline_section(builder, "%s", phase == BEFORE ? _("Before") : _("After"));
}

static const char *explain_velocities(const Trial *trial, const TrialResult *result)
{
    return !trial_has_tracks(trial) ? _("These are the velocities as they were measured.")
           : trial->readings->are_velocities && !result->read_at_contact
               ? _("The file has velocities, and those in each band are averaged.")
           : trial->readings->are_velocities ? _("The body speeds up or slows down fast, so a line "
                                                 "through its velocities is read at the contact.")
           : result->read_at_contact
               ? _("The body speeds up or slows down fast, so a curve is fitted on each side. Its "
                   "slope at the contact is the velocity.")
               : _("A line is fitted to the positions in each band. Its slope is the velocity.");
}

static void add_velocities(WorkedTrials *worked)
{
    const Trial *trial = worked_trials_get_trial(worked);
    const TrialResult *result = worked_trials_get_result(worked);
    g_autofree char *columns = verdict_dup_columns(trial);
    g_autofree char *method = prose_dup_joined(explain_velocities(trial, result), columns);
    g_autofree char *text = prose_escape(prose_dup_joined(
        method, trial->unit_assumed ? _("The file names no unit, so metres are assumed.") : NULL));
    WorkingBuilder *builder =
        begin_step(worked, TRIAL_STEP_VELOCITIES, _("Find the velocities"), text);
    for (Phase phase = BEFORE; phase <= AFTER && result->has_velocities; phase++) {
        begin_phase(builder, phase);
        FOR_EACH_BALL (builder) {
            const double error = result->velocity[phase][builder->scope.in_hand].error;
            builder_state(builder, phase == BEFORE ? "v#" : "v#'");
            show_error(builder, error);
            if (result->in_plane && error > 0) {
                Maths *row = builder_get_last_line(builder)->maths;
                const int unit = (int)maths_child_count(row) - 1;
                Maths *whole = estimate_to_maths((Estimate){0, error}, builder->style);
                g_ptr_array_insert(row->children, unit, maths_copy(maths_child(whole, 2)));
                g_ptr_array_insert(row->children, unit, maths_copy(maths_child(whole, 1)));
                maths_free(whole);
            }
        }
    }
    if (!result->has_velocities || result->same_way) {
        answer_with_verdict(worked);
    }
}

static void add_impulse(WorkedTrials *worked)
{
    const Pulse *pulse = &worked_trials_get_result(worked)->pulse;
    WorkingBuilder *builder = begin_step(
        worked, TRIAL_STEP_IMPULSE, _("Find the area under the force"),
        _("The bands give the sensor’s zero. The area above it, between them, is the impulse."));
    if (!isnan(pulse->impulse.value)) {
        builder_give(builder, "A", amount_scalar(fabs(pulse->impulse.value), 0));
        builder_give(builder, "Δt", amount_scalar(digits_round(pulse->contact_time, 3), 0));
        outline_section(builder, "%s", _("Area and contact time"));
        builder_state(builder, "A");
        show_error(builder, pulse->impulse.error);
        builder_state(builder, "Δt");
        builder->style.digits = MIN(builder->style.digits, 3);
        g_autofree char *peak = digits_to_text(fabs(pulse->peak), builder->style);
        outline_section(builder, "%s", _("Mean force"));
        outline_remark(builder, _("The peak was %s N."), peak);
        builder_derive(builder, "F = A/Δt");
        builder->style = worked->working->style;
    }
    if (!trial_result_has_momentum(worked_trials_get_result(worked))) {
        answer_with_verdict(worked);
    }
}

static void add_momentum(WorkedTrials *worked)
{
    static const char *const SUMS[2][2] = {{"p@ = m1 v1@ + m2 v2@", "p@' = m1 v1@' + m2 v2@'"},
                                           {"p@ = m1 v1@", "p@' = m1 v1@'"}};
    const bool wall = worked_trials_get_trial(worked)->wall;
    const TrialResult *result = worked_trials_get_result(worked);
    WorkingBuilder *builder =
        wall ? begin_step(worked, TRIAL_STEP_MOMENTUM, _("Find the momentum, before and after"),
                          _("It changes by as much as the push from outside gives it."))
             : begin_step(worked, TRIAL_STEP_MOMENTUM, _("Add up the momentum, before and after"),
                          _("The total is kept if nothing outside the two bodies pushes them."));
    for (Phase phase = BEFORE; phase <= AFTER && trial_result_has_momentum(result); phase++) {
        begin_phase(builder, phase);
        for (int axis = 0; axis <= result->in_plane; axis++) {
            g_autoptr(GString) sum = g_string_new(SUMS[wall][phase]);
            g_string_replace(sum, "@", !result->in_plane ? "" : axis == 0 ? "x" : "y", 0);
            derive(builder, sum->str, result->momentum[phase].error);
        }
    }
    answer_with_verdict(worked);
}

static bool has_restitution(const WorkedTrials *worked)
{
    return !isnan(worked_trials_get_result(worked)->restitution.value) &&
           style_has_met(&worked->working->style, IDEA_RESTITUTION);
}

static void add_restitution(const WorkedTrials *worked)
{
    WorkingBuilder *builder = worked->working->builder;
    const TrialResult *result = worked_trials_get_result(worked);
    outline_section(builder, "%s", _("Restitution"));
    if (result->stuck) {
        builder_give(builder, "e", amount_given(amount_scalar(0, 0)));
        builder_state(builder, "e");
        return;
    }
    builder->part = result->in_plane ? "n" : "";
    derive(builder,
           worked_trials_get_trial(worked)->wall ? "e = -v1*'/v1*"
                                                 : "e = (v2*' - v1*')/(v1* - v2*)",
           result->restitution.error);
}

static void add_energy(WorkedTrials *worked)
{
    static const char *const SUMS[2][2][2] = {
        {{"E = ½ m1 v1² + ½ m2 v2²", "E' = ½ m1 v1'² + ½ m2 v2'²"},
         {"E = ½ m1 v1²", "E' = ½ m1 v1'²"}},
        {{"E = ½ m1 V1² + ½ m2 V2²", "E' = ½ m1 V1'² + ½ m2 V2'²"},
         {"E = ½ m1 V1²", "E' = ½ m1 V1'²"}},
    };
    const TrialResult *result = worked_trials_get_result(worked);
    WorkingBuilder *builder =
        begin_step(worked, TRIAL_STEP_ENERGY, _("Add up the kinetic energy"),
                   _("Unlike momentum, it is kept only in an elastic collision."));
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        outline_aside(builder);
        FOR_EACH_BALL (builder) {
            builder_derive(builder, phase == BEFORE ? "V# = |v#|" : "V#' = |v#'|");
        }
        begin_phase(builder, phase);
        derive(builder, SUMS[result->in_plane][worked_trials_get_trial(worked)->wall][phase],
               result->energy[phase].error);
    }
    if (has_restitution(worked) && !result->in_plane) {
        add_restitution(worked);
    }
    answer(builder, verdict_dup_energy(result, builder->style),
           g_strdup(verdict_get_parting(worked_trials_get_trial(worked), result)));
}

static void add_split(WorkedTrials *worked)
{
    const TrialResult *result = worked_trials_get_result(worked);
    WorkingBuilder *builder = begin_step(
        worked, TRIAL_STEP_SPLIT, _("Split along the normal and the tangent"),
        _("The <n>normal</n> is the direction in which the velocities changed. Smooth bodies keep "
          "their parts along the <t>tangent</t>."));
    builder_give(builder, "θ", amount_scalar(number_round(vec2_degrees(result->normal), 0.1), 0));
    outline_section(builder, "%s", _("Direction of the normal"));
    builder_state(builder, "θ");
    FOR_EACH_BALL (builder) {
        static const char *const PARTS[2][2] = {{"v#n", "v#t"}, {"v#n'", "v#t'"}};
        for (int i = 0; i < 4; i++) {
            const VectorEstimate velocity = result->velocity[i / 2][builder->scope.in_hand];
            const Vec2 axis = i % 2 == 0 ? result->normal : vec2_perpendicular(result->normal);
            const double part = vec2_dot(velocity.value, axis);
            builder_give(builder, PARTS[i / 2][i % 2],
                         amount_scalar(estimate_round((Estimate){part, velocity.error}), 0));
        }
        outline_body_section(builder);
        builder_state_together(builder, "v#n v#n'");
        builder_state_together(builder, "v#t v#t'");
    }
    if (has_restitution(worked)) {
        add_restitution(worked);
    }
}

static bool solve_smooth(WorkedTrials *worked)
{
    const Trial *trial = worked_trials_get_trial(worked);
    g_autoptr(Problem) problem = trial_new_problem(trial, worked_trials_get_result(worked));
    g_autoptr(GPtrArray) answers =
        problem != NULL ? problem_solve(problem, worked->working->style, NULL, NULL) : NULL;
    for (unsigned body = 0; answers != NULL && body < trial_count_bodies(trial); body++) {
        const Findings *findings = ((const Working *)answers->pdata[0])->findings;
        const Finding *after = findings_get(findings, quantity_id(QUANTITY_VELOCITY, body + 1, 1));
        if (after == NULL) {
            return false;
        }
        worked->results[worked->chosen].smooth[body] = findings_get_value(findings, after, NULL);
    }
    return answers != NULL;
}

static void add_smooth(WorkedTrials *worked)
{
    const TrialResult *result = worked_trials_get_result(worked);
    WorkingBuilder *builder = begin_step(
        worked, TRIAL_STEP_SMOOTH, _("Compare with smooth discs"),
        _("The dashed arrows are what smooth discs would do, with the same start, the same "
          "<n>normal</n> and as much bounce."));
    double worst = 0, fastest = 0;
    FOR_EACH_BALL (builder) {
        const uint32_t body = builder->scope.in_hand;
        const VectorEstimate measured = result->velocity[AFTER][body];
        g_autofree char *real = estimate_dup_vector_value_text(measured, true, builder->style);
        g_autofree char *ideal = estimate_dup_vector_value_text(
            (VectorEstimate){result->smooth[body], measured.error}, true, builder->style);
        outline_body_section(builder);
        outline_remark(builder, _("It left at %s m/s. A smooth disc would leave at %s m/s."), real,
                       ideal);
        worst = fmax(worst, vec2_distance(measured.value, result->smooth[body]));
        fastest = fmax(fastest, vec2_length(result->velocity[BEFORE][body].value));
    }
    g_autofree char *percent = verdict_dup_percent(worst / fastest, builder->style);
    answer(builder,
           g_strdup_printf(_("They differ by at most %s of the greatest speed before."), percent),
           g_strdup(_("Rough rims, spin and friction on the table make real discs differ.")));
}

static void add_all_trials(WorkedTrials *worked)
{
    char *summary =
        verdict_dup_summary(worked->measurements, worked->results, worked->working->style);
    if (summary != NULL) {
        answer(begin_step(worked, TRIAL_STEP_ALL, _("Put all the trials together"),
                          _("Where momentum is kept, a trial lies on the line, within its error "
                            "bars. One in a plane is plotted along its momentum before.")),
               summary, NULL);
    }
}

static Amount to_amount(VectorEstimate velocity, bool in_plane)
{
    return amount_given(in_plane ? amount_vector(velocity.value.x, velocity.value.y, 0)
                                 : amount_scalar(velocity.value.x, 0));
}

static Working *begin_working(const Trial *trial, const TrialResult *result, Style style)
{
    Participant balls[2] = {{.ball = 0}, {.ball = 1}};
    Contact contact = {.b = 1};
    const Collision bodies = {.contacts = &contact,
                              .contact_count = 1,
                              .balls = balls,
                              .ball_count = trial_count_bodies(trial)};
    style.fractions = false;
    style.method = METHOD_VECTOR;
    Working *working = g_new(Working, 1);
    *working = (Working){
        .kind = WORKING_PROBLEM,
        .style = style,
        .heading = g_strdup_printf(trial->wall ? _("%s: what did the impact do?")
                                               : _("%s: was momentum kept?"),
                                   trial->name),
        .collision = collision_copy(&bodies),
        .names = ball_names_new((const char *[]){_("Body 1"), _("Body 2")}, 2),
        .findings = findings_new(),
    };
    WorkingBuilder *builder = working->builder = builder_new(working->collision, style);
    builder->scope.names = working->names;
    builder->scope.on_a_line = !result->in_plane;
    FOR_EACH_BALL (builder) {
        const uint32_t body = builder->scope.in_hand;
        if (result->has_masses) {
            builder_give(builder, "m#", amount_given(amount_scalar(trial->mass[body].value, 0)));
        }
        if (result->has_velocities) {
            builder_give(builder, "v#",
                         to_amount(result->velocity[BEFORE][body], result->in_plane));
            builder_give(builder, "v#'",
                         to_amount(result->velocity[AFTER][body], result->in_plane));
        }
    }
    return working;
}

static void write_steps(WorkedTrials *worked)
{
    const Trial *trial = worked_trials_get_trial(worked);
    const TrialResult *result = worked_trials_get_result(worked);
    const bool has_momentum = trial_result_has_momentum(result);
    if (!trial_has_force(trial) || result->has_velocities) {
        add_velocities(worked);
    }
    if (trial_has_force(trial)) {
        add_impulse(worked);
    }
    if (!trial_has_force(trial) || has_momentum) {
        add_momentum(worked);
    }
    if (has_momentum && style_has_met(&worked->working->style, IDEA_ENERGY)) {
        add_energy(worked);
    }
    if (result->in_plane && result->has_velocities && vec2_length(result->normal) > 0) {
        add_split(worked);
        if (solve_smooth(worked)) {
            add_smooth(worked);
        }
    }
    add_all_trials(worked);
}

void worked_trials_choose(WorkedTrials *worked, guint chosen)
{
    g_clear_pointer(&worked->working, working_free);
    worked->chosen = chosen;
    worked->working = begin_working(worked_trials_get_trial(worked),
                                    worked_trials_get_result(worked), worked->style);
    write_steps(worked);
}

WorkedTrials *worked_trials_new(Measurements *measurements, guint chosen, Style style)
{
    const guint count = measurements->trials->len;
    WorkedTrials *worked = g_new0(WorkedTrials, 1);
    worked->measurements = measurements_ref(measurements);
    worked->style = style;
    worked->results = g_new(TrialResult, count);
    for (guint i = 0; i < count; i++) {
        worked->results[i] = trial_get_result(measurements_get_trial(measurements, i));
    }
    if (count > 0) {
        worked_trials_choose(worked, MIN(chosen, count - 1));
    }
    return worked;
}

void worked_trials_free(WorkedTrials *worked)
{
    measurements_unref(worked->measurements);
    g_clear_pointer(&worked->working, working_free);
    g_free(worked->results);
    g_free(worked);
}

size_t worked_trials_find_step(const WorkedTrials *worked, TrialStep step)
{
    for (size_t i = 0; worked->working != NULL && i < worked->working->step_count; i++) {
        if (worked->steps[i] == step) {
            return i;
        }
    }
    return 0;
}
