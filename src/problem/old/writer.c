/* The outline of a solution: what is given, what is sought, what else follows, and the check. */
#include "problem/old/writer.h"

#include "formula/digits/digits.h"
#include "problem/old/words.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static VariableSet find(Writer *writer, const char *name, Slot slot)
{
    return variable_set(old_model_find(writer->model, name, slot));
}

static VariableSet variables_of(Writer *writer, FactId id)
{
    int variables[2];
    model_find_fact(writer->model, id, variables);
    return variable_set(variables[0]) | variable_set(variables[1]);
}

/* The components of an impulse or a force, which only a lone body in a plane has. */
static VariableSet parts_of_push(Writer *writer, FactId id)
{
    const Model *model = writer->model;
    const char *name = id == FACT_IMPULSE ? "J1_" : id == FACT_FORCE ? "F1_" : NULL;
    return name != NULL && model->facts->kind == PROBLEM_ONE_BODY && model_is(model, IF_PLANE)
               ? find(writer, name, (Slot){0}) | find(writer, name, (Slot){.axis = 1})
               : 0;
}

static void add_statement(Writer *writer, Maths *row, Line *line)
{
    line_list_statement(row, line_dup_abridged(line, RESULT_ALONE), writer->model->style);
    line_free(line);
}

/* Adds those of the variables that are given and not yet stated. */
static void state_givens(Writer *writer, Maths *row, VariableSet variables)
{
    const Values *given = &writer->model->given;
    for (int variable = 0; variable < MAX_VARIABLES; variable++) {
        if (variables & given->known & ~writer->written & variable_set(variable)) {
            add_statement(writer, row, line_for_variable(writer->model, given, variable, NULL));
            writer->written |= variable_set(variable);
        }
    }
}

/* Takes over the row. */
static void write_row(Writer *writer, const char *heading, Maths *row)
{
    if (maths_child_count(row) > 0) {
        outline_section(writer->builder, "%s", heading);
        builder_add_line(writer->builder, line_new_bare(row));
    } else {
        maths_free(row);
    }
}

static void write_body(Writer *writer, unsigned body)
{
    Model *model = writer->model;
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    state_givens(writer, row, variables_of(writer, FACT_MASS + body));
    for (int after = 0; after < 2; after++) {
        const Slot slot = {body, after, 0};
        const VariableSet parts = variables_of(writer, (after ? FACT_AFTER : FACT_BEFORE) + body);
        if (model->names[old_model_find(model, "v#_^", slot)].ball == 0) {
            continue;
        }
        if ((parts & ~model->given.known) == 0) {
            add_statement(writer, row, line_for_velocity(model, &model->given, slot));
            writer->written |= parts;
        }
        state_givens(writer, row, parts | find(writer, "V#^", slot));
        state_givens(writer, row, model->reading.on_a_line ? 0 : find(writer, "φ#^", slot));
    }
    g_autofree char *name = facts_dup_name(model->facts, body);
    write_row(writer, name, row);
}

static const char *describe_axes(const Model *model)
{
    if (!model->reading.on_a_line) {
        return _("Angles are measured anticlockwise from the <i>x</i> axis.");
    }
    if (model->bodies == 1 && (model->conditions & (IF_FALL | IF_RISE))) {
        return model->reading.side > 0 ? _("All the motion is on one line. Take down as positive.")
                                       : _("All the motion is on one line. Take up as positive.");
    }
    return _("All the motion is on one line. Take right as positive.");
}

static void write_conversions(Writer *writer)
{
    Model *model = writer->model;
    const char *list = NULL;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        const OldFact *fact = &model->facts->list[id];
        const TypedNumber *parts = fact->typed.part;
        if (facts_apply(model->facts, id) && (parts[0].is_converted || parts[1].is_converted)) {
            list = list != NULL ? words_printf(model, C_("list", "%s, %s"), list, fact->text)
                                : fact->text;
        }
    }
    if (list != NULL) {
        g_autofree char *escaped = prose_escape(g_strdup(list));
        outline_section(writer->builder, "%s", _("Converted to SI units"));
        outline_remark(writer->builder, "%s", escaped);
    }
}

static void write_givens(Writer *writer)
{
    Model *model = writer->model;
    old_writer_begin_step(writer, "given", C_("step", "Given"), _("What is given"),
                          describe_axes(model));
    for (unsigned body = 0; body < model->bodies; body++) {
        write_body(writer, body);
    }
    for (FactId id = 0; id < FACT_COUNT; id++) {
        if (!facts_apply(model->facts, id) ||
            (id >= FACT_ENERGY_LOST && id <= FACT_ENERGY_RELEASED &&
             model->facts->list[id].state != FACT_GIVEN)) {
            continue;
        }
        Maths *row = maths_branch(MATHS_ROW, NULL, 0);
        const Slot slot = {.after = id >= FACT_AFTER};
        state_givens(writer, row, variables_of(writer, id) | parts_of_push(writer, id));
        if (fact_is_velocity(id)) { /* one that the bodies share */
            state_givens(writer, row, find(writer, "V#^", slot) | find(writer, "φ#^", slot));
        } else if (id == FACT_ENERGY_LOST) {
            state_givens(writer, row, find(writer, "f", slot));
        }
        write_row(writer, fact_get_label(id), row);
    }
    write_conversions(writer);

    const char *assumed = NULL;
    for (guint i = 0; i < model->assumptions->len; i++) {
        const char *next = g_ptr_array_index(model->assumptions, i);
        assumed = i > 0 ? words_printf(model, C_("two sentences", "%s %s"), assumed, next) : next;
    }
    if (assumed != NULL) {
        outline_section(writer->builder, "%s", _("Assumed"));
        outline_remark(writer->builder, "%s", assumed);
    }
}

static bool is_found(Writer *writer, FactId id)
{
    const Model *model = writer->model;
    if (!facts_apply(model->facts, id) || model->facts->list[id].state == FACT_GIVEN) {
        return false;
    }
    const VariableSet variables = variables_of(writer, id);
    return trail_knows(writer->trail, variables) && (variables & ~model->given.known) != 0;
}

/* What is marked; or else the masses and velocities, with a force or a time; or else the most
 * telling of the other results. */
static void choose_sought(Writer *writer)
{
    static const FactId fallbacks[] = {FACT_RESTITUTION, FACT_IMPULSE};
    const Model *model = writer->model;
    bool any = false;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        const bool is_usual = id < FACT_NORMAL || id == FACT_FORCE ||
                              (id == FACT_CONTACT_TIME && !model_is(model, IF_DISTANCE));
        const bool is_height_step =
            (id == FACT_BEFORE && model_is(model, IF_FALL)) ||
            (id == FACT_AFTER + facts_find_riser(model->facts) && model_is(model, IF_RISE));
        const bool is_marked = model->facts->list[id].state == FACT_UNKNOWN;
        writer->sought[id] = (is_marked || (is_usual && !is_height_step)) && is_found(writer, id);
        any |= writer->sought[id];
    }
    for (size_t i = 0; i < G_N_ELEMENTS(fallbacks) && !any; i++) {
        const bool is_negative =
            fallbacks[i] == FACT_RESTITUTION && trail_passes_through(writer->model, writer->trail);
        any = writer->sought[fallbacks[i]] = is_found(writer, fallbacks[i]) && !is_negative;
    }
}

/* A velocity in a plane is wanted in components, and as a speed and a direction. */
static VariableSet find_goals(Writer *writer, bool sought)
{
    const Model *model = writer->model;
    VariableSet goals = sought ? model->marked : 0;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        const bool is_trivial = id == FACT_PARTING_SPEED && model_is(model, IF_STICK);
        const bool is_aside = id == FACT_NORMAL && !model_is(model, IF_BOUNCE);
        if (sought ? !writer->sought[id] : !is_found(writer, id) || is_trivial || is_aside) {
            continue;
        }
        goals |= variables_of(writer, id) | (id == FACT_IMPULSE ? parts_of_push(writer, id) : 0);
        if (fact_is_velocity(id) && !model->reading.on_a_line) {
            const Slot slot = {id % MAX_BODIES, id >= FACT_AFTER, 0};
            goals |= find(writer, "V#^", slot) | find(writer, "φ#^", slot);
        }
    }
    for (unsigned body = 0; body < model->bodies && !sought; body++) {
        goals |= find(writer, "Δv#_", (Slot){.body = body}) |
                 find(writer, "Δv#_", (Slot){.body = body, .axis = 1});
    }
    if (!sought && old_trail_measure(writer->model, writer->trail, "Elost", (Slot){0}) > 0) {
        goals |= find(writer, "f", (Slot){0}) | variables_of(writer, FACT_ENERGY_LOST);
    }
    return goals;
}

static void write_total(Writer *writer, Slot slot)
{
    Model *model = writer->model;
    Values values = writer->trail->values;
    const Term *sum = model_parse(model, slot.after ? "Σ{m# v#_'}" : "Σ{m# v#_}", slot);
    const int total = old_model_find(model, "p_^", slot);
    sum = term_prune(model->pool, sum, &values);
    values.of[total] = term_evaluate(sum, &values);
    builder_add_line(writer->builder, line_for_variable(model, &values, total, sum));
}

static void begin_check(Writer *writer, bool *begun)
{
    if (!*begun) {
        old_writer_begin_step(
            writer, "check", C_("step", "Check"), _("Check the result"),
            _("Put all the values back into the laws, and compare the two sides."));
    }
    *begun = true;
}

static const char *describe_share(Check check)
{
    switch (check) {
    case CHECK_MOMENTUM:
        return _("The percentage is of the sizes of the momenta, added up.");
    case CHECK_SPEED:
        return _("The percentage is of the ball’s speed.");
    case CHECK_CLOSING:
        return _("The percentage is of the closing speed.");
    case CHECK_ENERGY:
        return _("The percentage is of the kinetic energy.");
    case CHECK_ANGLE:
        return _("The percentage is of the deflection.");
    default:
        return _("The percentage is of the greater side.");
    }
}

static void write_check(Writer *writer)
{
    Model *model = writer->model;
    const Trail *trail = writer->trail;
    bool begun = false, can_add_up = model->bodies > 1;
    for (FactId id = 0; id < FACT_NORMAL && can_add_up; id++) {
        can_add_up = !facts_apply(model->facts, id) || trail_knows(trail, variables_of(writer, id));
    }
    if (can_add_up) {
        begin_check(writer, &begun);
        outline_section(writer->builder, "%s", _("Total momentum, before and after"));
        for (int i = 0; i < (model->reading.on_a_line ? 2 : 4); i++) {
            write_total(writer, (Slot){.after = i % 2, .axis = i / 2});
        }
    }
    for (TopicId topic = 0; topic < TOPIC_COUNT; topic++) {
        const Mismatch mismatch = trail_find_mismatch(model, trail, topic);
        if (mismatch.share > 0) {
            const char *note = words_printf(
                model,
                _("There are more facts than are needed, and they miss the law “%s” by %s %%. In "
                  "%s, the left side is %s and the right side is %s."),
                _(old_TOPICS[topic].title), words_for_number(model, 100 * mismatch.share),
                words_for_law(model, &trail->values, &mismatch.link),
                words_for_number(model, term_get_value(mismatch.link.left, &trail->values)),
                words_for_number(model, term_get_value(mismatch.link.right, &trail->values)));
            note = words_printf(model, C_("two sentences", "%s %s"), note,
                                describe_share(mismatch.link.equation->rule->check));
            begin_check(writer, &begun);
            outline_section(writer->builder, "%s", _("The difference"));
            outline_remark(writer->builder, "%s", note);
            g_ptr_array_add(writer->solution->notes, g_strdup(note));
        }
    }
}

/* Takes over the line, which states the value. */
static void set_finding(OldFinding *finding, Line *line)
{
    finding->known = true;
    finding->value = vec2(line->value[0], line->value[1]);
    finding->symbol = line_dup_subject(line);
    finding->result = maths_branch(MATHS_ROW, NULL, 0);
    for (guint i = line->result_at; i < maths_child_count(line->maths); i++) {
        maths_append(finding->result, maths_copy(maths_child(line->maths, i)));
    }
    line_free(line);
}

/* A velocity is answered in the form that it was asked in, or else that the others were typed in.
 */
static bool is_wanted_by_angle(const Facts *facts, FactId id)
{
    unsigned forms = 0;
    for (FactId other = FACT_BEFORE; other < FACT_NORMAL; other++) {
        forms |= facts_apply(facts, other) ? 1U << facts->list[other].typed.form : 0;
    }
    const VectorForm own = facts->list[id].typed.form;
    return facts->list[id].state != FACT_GIVEN &&
           (own == VECTOR_POLAR ||
            ((forms & 1U << VECTOR_POLAR) && !(forms & 1U << VECTOR_COMPONENTS)));
}

/* "≈ 3.66 m/s at 30°" */
static Maths *new_speed_and_angle(Amount speed, double angle, Style style)
{
    const bool rounded = amount_is_rounded(speed, style.digits) ||
                         amount_is_rounded(amount_scalar(angle, 1e-10), style.digits);
    g_autofree char *word = g_strdup_printf("\u00a0%s\u00a0", C_("direction", "at"));
    return MATHS(MATHS_ROW, line_relation(rounded), amount_to_maths(speed, style),
                 maths_leaf(MATHS_UNIT, "m/s"), maths_leaf(MATHS_UPRIGHT, word),
                 digits_to_maths(angle, style), maths_leaf(MATHS_UPRIGHT, "°"));
}

/* What a line or a sticking makes plain has no equation. */
static double find_plain(Writer *writer, FactId id)
{
    Model *model = writer->model;
    if (id == FACT_PARTING_SPEED && model_is(model, IF_STICK)) {
        return 0;
    }
    if (id == FACT_ENERGY_LOST || id == FACT_ENERGY_RELEASED) {
        return old_trail_measure(model, writer->trail, id == FACT_ENERGY_LOST ? "Elost" : "-Elost",
                                 (Slot){0});
    }
    if (model->reading.on_a_line && id == FACT_NORMAL) {
        return model_is(model, IF_AXIS) ? trail_get_normal(model, writer->trail) : NAN;
    }
    if (model->reading.on_a_line && (id == FACT_DEFLECTION || id == FACT_DEFLECTION_2)) {
        const double product =
            old_trail_measure(model, writer->trail, "v# v#'", (Slot){.body = id - FACT_DEFLECTION});
        return product > 0 ? 0 : product < 0 ? 180 : NAN;
    }
    return NAN;
}

static void fill_finding(Writer *writer, FactId id)
{
    Model *model = writer->model;
    OldFinding *finding = &writer->solution->findings[id];
    Values values = writer->trail->values;
    int variables[2];
    model_find_fact(model, id, variables);
    const bool is_other_energy =
        id == (model_is(model, IF_GAIN) ? FACT_ENERGY_LOST : FACT_ENERGY_RELEASED);
    const int own =
        is_other_energy
            ? old_model_find(model, id == FACT_ENERGY_LOST ? "Elost" : "Ereleased", (Slot){0})
            : variables[0];
    const double plain = find_plain(writer, id);

    if (!trail_knows(writer->trail, variable_set(own)) && !isnan(plain)) {
        values.of[own] = amount_scalar(plain, 0);
    } else if (!trail_knows(writer->trail, variables_of(writer, id))) {
        return;
    }
    set_finding(finding, fact_is_velocity(id)
                             ? line_for_velocity(model, &values,
                                                 (Slot){id % MAX_BODIES, id >= FACT_AFTER, 0})
                             : line_for_variable(model, &values, own, NULL));
    if (fact_is_velocity(id) && !model->reading.on_a_line && vec2_length(finding->value) > 0 &&
        is_wanted_by_angle(model->facts, id)) {
        const int speed =
            old_model_find(model, "V#^", (Slot){id % MAX_BODIES, id >= FACT_AFTER, 0});
        if (trail_knows(writer->trail, variable_set(speed))) {
            maths_free(finding->result);
            finding->result =
                new_speed_and_angle(values.of[speed], vec2_degrees(finding->value), model->style);
        }
    }
    finding->assumed = model->assumed & variable_set(own);
    for (int i = 0; i < 2 && variables[i] != NO_VARIABLE; i++) {
        finding->step = MAX(finding->step, writer->step_of[variables[i]]);
    }
    if (finding->step == 0 && (id == FACT_DEFLECTION || id == FACT_DEFLECTION_2)) {
        const size_t shown = writer->solution->findings[FACT_AFTER + id - FACT_DEFLECTION].step;
        finding->step = model->facts->list[id].state == FACT_GIVEN ? 0 : shown;
    }
}

static void fill_findings(Writer *writer)
{
    const Model *model = writer->model;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        OldFinding *finding = &writer->solution->findings[id];
        g_clear_pointer(&finding->symbol, maths_free);
        g_clear_pointer(&finding->result, maths_free);
        const bool has_normal = model_is(model, IF_BOUNCE) ||
                                model_is(model, IF_EXPLODE | IF_PAIR) ||
                                model->facts->list[FACT_NORMAL].state != FACT_BLANK;
        const bool exists = id < FACT_NORMAL           ? id % MAX_BODIES < model->bodies
                            : id == FACT_NORMAL        ? has_normal
                            : id == FACT_PARTING_SPEED ? model->facts->kind != PROBLEM_ONE_BODY
                                                       : facts_apply(model->facts, id);
        if (exists) {
            fill_finding(writer, id);
        }
    }
}

static void write_answer(Writer *writer)
{
    Solution *solution = writer->solution;
    const char *sought = words_for_facts(writer->model, writer->sought, false);
    if (writer->model->bodies > 1 && writer->sought[FACT_AFTER] && writer->sought[FACT_AFTER + 1]) {
        bool rest[FACT_COUNT];
        for (FactId id = 0; id < FACT_COUNT; id++) {
            rest[id] = writer->sought[id] && (id < FACT_AFTER || id >= FACT_NORMAL);
        }
        const char *others = words_for_facts(writer->model, rest, false);
        sought = others == NULL ? _("the final velocities")
                                : words_printf(writer->model, C_("list", "%s and %s"),
                                               _("the final velocities"), others);
    }
    solution->heading =
        sought != NULL ? g_strdup_printf(_("Find %s"), sought) : g_strdup(_("Check the facts"));
    solution->answer = old_writer_dup_answer(writer);
    const char *doubt = writer->model->doubt;
    if (sought != NULL || trail_passes_through(writer->model, writer->trail)) {
        g_autofree char *remark = prose_dup_joined(solution->answer, doubt);
        outline_section(writer->builder, "%s", C_("to a problem", "Answer"));
        writer->builder->section->is_answer = true;
        outline_remark(writer->builder, "%s", remark);
    }
    const guint first = solution->notes->len;
    writer_add_notes(writer);
    for (guint i = first; i < solution->notes->len; i++) {
        outline_section(writer->builder, "%s", _("Note"));
        outline_remark(writer->builder, "%s", (const char *)g_ptr_array_index(solution->notes, i));
    }
}

Solution *solution_new(const Attempt *attempt, const Trail *trail)
{
    Model *model = attempt->model;
    Solution *solution = g_new(Solution, 1);
    *solution = (Solution){
        .facts = *model->facts,
        .style = model->style,
        .on_a_line = model->reading.on_a_line,
        .notes = g_ptr_array_new_with_free_func(g_free),
    };
    g_autoptr(WorkingBuilder) builder = builder_new(&model->collision, model->style);
    Writer writer = {.attempt = attempt, model, trail, solution, builder};

    write_givens(&writer);
    choose_sought(&writer);
    writer_work_out(&writer, find_goals(&writer, true));
    fill_findings(&writer);
    write_answer(&writer);
    writer_list_results(&writer, find_goals(&writer, false));
    fill_findings(&writer); /* again, now that each has its step */
    write_check(&writer);
    return solution;
}

void solution_free(Solution *solution)
{
    for (size_t i = 0; i < solution->step_count; i++) {
        step_clear(&solution->steps[i]);
    }
    for (FactId id = 0; id < FACT_COUNT; id++) {
        maths_free(solution->findings[id].symbol);
        maths_free(solution->findings[id].result);
    }
    g_ptr_array_unref(solution->notes);
    g_free(solution->steps);
    g_free(solution->heading);
    g_free(solution->answer);
    g_free(solution);
}
