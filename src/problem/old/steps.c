/* The deductions that a goal rests on, in a teacher's order, with a step for each law. */
#include "problem/old/words.h"
#include "problem/old/writer.h"

#include <glib/gi18n.h>

void old_writer_begin_step(Writer *writer, const char *name, const char *label, const char *title,
                           const char *text)
{
    Solution *solution = writer->solution;
    solution->steps = g_renew(Step, solution->steps, solution->step_count + 1);
    Step *step = writer->builder->step = &solution->steps[solution->step_count++];
    step_init(step, name, label, title);
    step->text = g_strdup(text);
}

static TopicId topic_of(const Link *link)
{
    return link->equation->rule->topic;
}

/* Goes on with the last step, if that is on the same topic. */
static void begin_topic(Writer *writer, TopicId id)
{
    const Topic *topic = &old_TOPICS[id];
    if (!g_str_equal(writer->builder->step->title, _(topic->title))) {
        old_writer_begin_step(writer, topic->name, g_dpgettext2(NULL, "step", topic->label),
                              _(topic->title), _(topic->reason));
    }
}

/* That a ball at rest has no parts and no energy needs no line, nor that the x axis is at 0°. */
static bool is_silent(const Writer *writer, const Deduction *deduction)
{
    const TopicId topic = topic_of(&deduction->link);
    const Model *model = writer->model;
    const int variable = deduction->link.variable;
    const bool is_plain =
        deduction->formula == NULL ||
        (model->quantities[variable].is_angle && (deduction->needs & ~model->given.known) == 0);
    return is_plain && deduction->elimination == NULL &&
           amount_is_zero(writer->trail->values.of[variable]) &&
           (topic == TOPIC_SPLIT || topic == TOPIC_SPEED || topic == TOPIC_COMPONENTS ||
            model->quantities[variable].id.kind == QUANTITY_ENERGY);
}

static void mark_written(Writer *writer, const Deduction *deduction)
{
    writer->written |= variable_set(deduction->link.variable);
    writer->step_of[deduction->link.variable] = writer->solution->step_count - 1;
}

static VariableSet find_needed(const Writer *writer, VariableSet goals)
{
    VariableSet found = 0;
    for (size_t i = writer->trail->count; i-- > 0;) {
        const Deduction *deduction = &writer->trail->deductions[i];
        const VariableSet own = variable_set(deduction->link.variable);
        if (goals & own & ~writer->written) {
            goals |= deduction->needs;
            found |= own;
        }
    }
    return found;
}

/* Of those that are ready, one on the same topic as the last, or else on the earliest topic. Ball
 * 1's components come before ball 2's, and x before y. */
static const Deduction *find_next(const Writer *writer, VariableSet needed, TopicId last)
{
    const Deduction *best = NULL;
    int best_rank = G_MAXINT;
    for (size_t i = 0; i < writer->trail->count; i++) {
        const Deduction *deduction = &writer->trail->deductions[i];
        const TopicId topic = topic_of(&deduction->link);
        const Name name = writer->model->names[deduction->link.variable];
        const int place = name.axis != COMPONENT_NONE ? 2 * (int)name.ball + (int)name.axis : 0;
        const int rank = 2 * (MAX_BODIES + 1) *
                             (is_silent(writer, deduction) ? -2
                              : topic == last              ? -1
                                                           : (int)topic) +
                         place;
        if ((needed & ~writer->written & variable_set(deduction->link.variable)) &&
            (deduction->needs & ~writer->written) == 0 && rank < best_rank) {
            best = deduction;
            best_rank = rank;
        }
    }
    return best;
}

/* For a formula of bare numbers, whose symbols would only repeat them. */
static void drop_symbols(Line *line)
{
    const guint count = line->numbers_at - line->formula_at;
    Line *subject = line_new_bare(line_dup_subject(line));
    g_free(line->symbols);
    line->symbols = g_steal_pointer(&subject->symbols);
    line_free(subject);
    g_ptr_array_remove_range(line->maths->children, line->formula_at, count);
    line->numbers_at -= count;
    line->result_at -= count;
}

/* The angle of an axis is only stated. */
static bool is_along_axis(const Term *term, const Values *values)
{
    return term != NULL &&
           (term->kind == FORMULA_ATAN2 ? term_get_value(term->right, values) == 0 ||
                                              term_get_value(term->left, values) == 0
                                        : is_along_axis(term->right, values));
}

static Line *dup_result(const Writer *writer, int variable, const Term *formula)
{
    Values values = writer->trail->values;
    values.of[variable] = term_evaluate(formula, &values);
    const bool is_plain = formula == NULL || is_along_axis(formula, &values);
    Line *line = line_for_variable(writer->model, &values, variable, is_plain ? NULL : formula);
    if (!is_plain && formula->variables == 0) {
        drop_symbols(line);
    }
    return line;
}

/* What became of the trails that part from this one at the deduction; NULL if one is an answer. */
static const char *find_fate(const Writer *writer, const Deduction *deduction)
{
    const size_t at = deduction - writer->trail->deductions;
    const char *reason = "";
    for (guint i = 0; i < writer->attempt->trails->len; i++) {
        const Trail *other = g_ptr_array_index(writer->attempt->trails, i);
        const Verdict verdict = writer->attempt->verdicts[i];
        size_t same = 0;
        while (same <= at && same < other->count &&
               other->deductions[same].formula == writer->trail->deductions[same].formula) {
            same++;
        }
        if (same == at && verdict.kind == VERDICT_SOUND) {
            return NULL;
        }
        reason = same == at && (*reason == '\0' || verdict.kind == VERDICT_SPARE) ? verdict.reason
                                                                                  : reason;
    }
    return reason;
}

static void write_other_root(Writer *writer, const Deduction *deduction)
{
    Model *model = writer->model;
    const int variable = deduction->link.variable;
    const char *fate = find_fate(writer, deduction);
    Values values = writer->trail->values;
    values.of[variable] = term_evaluate(deduction->other, &values);
    const char *root = words_for_variable(model, &values, variable);
    const char *note =
        fate != NULL ? words_printf(model, _("The other root, %s, is dropped. %s"), root, fate)
                     : words_printf(model, _("The other root, %s, gives another answer."), root);
    outline_section(writer->builder, "%s", _("The other root"));
    outline_remark(writer->builder, fate != NULL ? _("It is dropped. %s") : "%s",
                   fate != NULL ? fate : _("It gives another answer."));
    builder_add_line(writer->builder, dup_result(writer, variable, deduction->other));
    g_ptr_array_add(writer->solution->notes, g_strdup(note));
}

static void write_result(Writer *writer, const Deduction *deduction)
{
    builder_add_line(writer->builder,
                     dup_result(writer, deduction->link.variable, deduction->formula));
    mark_written(writer, deduction);
}

/* Those that earlier steps found, and that these variables' laws use. */
static void recall(Writer *writer, VariableSet used)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    for (int variable = 0; variable < MAX_VARIABLES; variable++) {
        const size_t step = writer->step_of[variable];
        if ((used & variable_set(variable)) && step > 0 &&
            step + 1 < writer->solution->step_count) {
            Line *line = line_for_variable(writer->model, &writer->trail->values, variable, NULL);
            line_list_statement(row, line_dup_abridged(line, RESULT_ALONE), writer->model->style);
            line_free(line);
        }
    }
    if (maths_child_count(row) == 0) {
        maths_free(row);
        return;
    }
    outline_section(writer->builder, "%s", _("Found so far"));
    writer->builder->section->repeats = true;
    builder_add_line(writer->builder, line_new_bare(row));
}

static VariableSet variables_of(const Link *link)
{
    return term_get_variables(link->left) | term_get_variables(link->right);
}

/* Takes the deductions on one topic that can be made now. A fork ends the run. */
static size_t take_run(Writer *writer, VariableSet needed, const Deduction *run[MAX_VARIABLES])
{
    const VariableSet written = writer->written;
    const TopicId topic = topic_of(&run[0]->link);
    size_t count = 0;
    for (const Deduction *next = run[0];
         next != NULL && next->elimination == NULL && topic_of(&next->link) == topic &&
         !is_silent(writer, next) && (count == 0 || !run[count - 1]->has_other);
         next = find_next(writer, needed, topic)) {
        run[count++] = next;
        writer->written |= variable_set(next->link.variable);
    }
    writer->written = written;
    return count;
}

static void write_run(Writer *writer, VariableSet needed, const Deduction *first, bool briefly)
{
    const Deduction *run[MAX_VARIABLES] = {first};
    const size_t count = take_run(writer, needed, run);
    const Topic *topic = &old_TOPICS[topic_of(&first->link)];
    const bool is_section = briefly || (topic->minor && writer->solution->step_count > 1);
    VariableSet used = 0;
    bool has_law = false;

    if (is_section) {
        outline_section(writer->builder, "%s", _(topic->title));
        if (!briefly) {
            outline_remark(writer->builder, "%s", _(topic->reason));
        }
    } else {
        const size_t steps = writer->solution->step_count;
        begin_topic(writer, topic_of(&first->link));
        for (size_t i = 0; i < count && writer->solution->step_count > steps; i++) {
            used |= variables_of(&run[i]->link);
        }
        recall(writer, used);
    }
    for (size_t i = 0; i < count && !is_section; i++) {
        const Link *link = &run[i]->link;
        if (run[i]->formula != link->right || link->left == NULL ||
            link->left->variable != link->variable) {
            if (!has_law) {
                outline_section(writer->builder, "%s", _("The law"));
            }
            builder_add_line(writer->builder,
                             line_for_law(writer->model, &writer->trail->values, link));
            has_law = true;
        }
    }
    if (!is_section) {
        outline_section(writer->builder, "%s",
                        has_law ? _("With the numbers") : _("The law, with the numbers"));
    }
    for (size_t i = 0; i < count; i++) {
        write_result(writer, run[i]);
        if (run[i]->has_other) {
            write_other_root(writer, run[i]);
        }
    }
}

/* The values as they stood before the elimination. */
static Values values_before(const Writer *writer, const Elimination *elimination)
{
    Values values = writer->trail->values;
    for (size_t i = 0; i < elimination->count; i++) {
        values.known &= ~elimination->links[i].unknowns;
    }
    return values;
}

/* A step for each law, whose equation in numbers gets a number to be cited by. */
static void write_equations(Writer *writer, const Elimination *elimination, int numbers[MAX_LINKS])
{
    const Model *model = writer->model;
    const Values values = values_before(writer, elimination);
    int number = 0;
    /* The energies have just been worked out, so their law follows straight on. */
    const bool follows_energy =
        g_str_equal(writer->builder->step->name, old_TOPICS[TOPIC_ENERGY].name);
    for (int turn = 0; turn < TOPIC_COUNT; turn++) {
        const TopicId topic = (turn + (follows_energy ? TOPIC_ENERGY : 0)) % TOPIC_COUNT;
        size_t own[MAX_LINKS], count = 0;
        VariableSet used = 0;
        for (size_t i = 0; i < elimination->count; i++) {
            if (topic_of(&elimination->links[i]) == topic) {
                own[count++] = i;
                used |= variables_of(&elimination->links[i]) & values.known;
            }
        }
        if (count == 0) {
            continue;
        }
        begin_topic(writer, topic);
        recall(writer, used);
        outline_section(writer->builder, "%s", _("The law"));
        for (size_t i = 0; i < count; i++) {
            builder_add_line(writer->builder,
                             line_for_law(model, &values, &elimination->links[own[i]]));
        }
        outline_section(writer->builder, "%s", _("With the numbers"));
        for (size_t i = 0; i < count; i++) {
            const Link *link = &elimination->links[own[i]];
            Line *line =
                line_for_equation(model, &values, link->left, link->right, model->style.digits);
            line->number = numbers[own[i]] = ++number;
            builder_add_line(writer->builder, line);
        }
    }
}

/* ax = b, or x² + bx + c = 0, to as many digits as its solution will need. */
static void write_collected(Writer *writer, const Deduction *found, const Values *values)
{
    Model *model = writer->model;
    const Amount *c = found->elimination->coefficients;
    const bool is_linear = amount_is_zero(c[2]);
    Amount kept[3] = {c[0], c[1], c[2]};
    kept[0] = is_linear ? amount_scalar(0, 0) : c[0];
    const Term *left = term_polynomial(model->pool, kept, found->link.variable, false);
    const Term *right = is_linear ? term_number(model->pool, c[0], false) : NULL;
    g_autoptr(Formula) root = term_to_formula(found->formula, values, NULL, model->style);
    if (left->variable == NO_VARIABLE) {
        builder_add_line(writer->builder,
                         line_for_equation(model, values, left,
                                           term_join(model->pool, FORMULA_NEGATION, right, NULL),
                                           formula_choose_digits(root, model->style.digits)));
    }
}

static void write_elimination(Writer *writer, VariableSet needed, const Deduction *found)
{
    Model *model = writer->model;
    const Elimination *elimination = found->elimination;
    const Values values = values_before(writer, elimination);
    const size_t last = elimination->count - 1;
    const int digits = model->style.digits;
    int numbers[MAX_LINKS] = {0};

    write_equations(writer, elimination, numbers);
    old_writer_begin_step(writer, "solve", C_("step", "Solve"),
                          last > 0 ? _("Solve the equations together") : _("Solve the equation"),
                          last > 0 ? _("Write the other unknowns in terms of one. That leaves one "
                                       "equation with one unknown.")
                                   : _("Collect the powers of the unknown."));
    for (size_t i = 0; i < last; i++) {
        const Link *link = &elimination->links[i];
        outline_section(writer->builder, _("From (%d)"), numbers[i]);
        builder_add_line(writer->builder,
                         line_for_equation(model, &values,
                                           term_variable(model->pool, link->variable),
                                           link->expression, digits));
    }
    outline_section(writer->builder, last > 0 ? _("Put into (%d)") : _("From (%d)"), numbers[last]);
    if (last > 0) {
        builder_add_line(writer->builder, line_for_equation(model, &values, elimination->left,
                                                            elimination->right, digits));
    }
    write_collected(writer, found, &values);
    write_result(writer, found);
    if (found->has_other) {
        write_other_root(writer, found);
    }
    const Deduction *end = writer->trail->deductions + writer->trail->count;
    bool is_first = true;
    for (const Deduction *back = found + 1; back < end && back->elimination == elimination;
         back++) {
        if (needed & variable_set(back->link.variable)) {
            if (is_first) {
                outline_section(writer->builder, "%s", _("Put the result back"));
            }
            write_result(writer, back);
            is_first = false;
        }
    }
}

static void write_needed(Writer *writer, VariableSet goals, bool briefly)
{
    const VariableSet needed = find_needed(writer, goals);
    for (const Deduction *next = NULL; (next = find_next(writer, needed, TOPIC_COUNT)) != NULL;) {
        if (is_silent(writer, next)) {
            writer->written |= variable_set(next->link.variable);
        } else if (next->elimination == NULL) {
            write_run(writer, needed, next, briefly);
        } else if (next->link.variable == next->elimination->variable) {
            write_elimination(writer, needed, next);
        } else {
            outline_section(writer->builder, "%s", _(old_TOPICS[topic_of(&next->link)].title));
            write_result(writer, next);
        }
    }
}

void writer_work_out(Writer *writer, VariableSet goals)
{
    /* Equations that must be solved together are too long for a list of further results. */
    for (size_t i = 0; i < writer->trail->count; i++) {
        const Deduction *deduction = &writer->trail->deductions[i];
        const int variable = deduction->link.variable;
        if (deduction->elimination != NULL && deduction->elimination->variable == variable) {
            goals |= variable_set(variable);
        }
    }
    write_needed(writer, goals, false);
}

void writer_list_results(Writer *writer, VariableSet goals)
{
    goals = find_needed(writer, goals);
    if (goals != 0) {
        old_writer_begin_step(writer, "more", C_("step", "More"), _("What else follows"),
                              _("The same facts fix these quantities too."));
        write_needed(writer, goals, true);
    }
}
