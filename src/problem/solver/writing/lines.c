/* Steps, sections and lines. */
#include "formula/tree/formula-rewrite.h"
#include "problem/solver/writing/writer.h"
#include "problem/stages.h"
#include "working/outline.h"
#include "working/prose.h"

#include <glib/gi18n.h>

/* A line that needs more digits than this beyond the reader's is better without its numbers. */
enum { MOST_EXTRA_DIGITS = 5, KEPT_FOR_THE_END = 4 };

void writer_begin_step(Writer *writer, const char *name, const char *label, const char *title)
{
    Working *working = writer->working;
    writer->step = working_add_step(working,
                                    working->step_count == 0 ? ROLE_GIVEN
                                    : writer->is_past_answer ? ROLE_MORE
                                                             : ROLE_LAW,
                                    name, label, title);
    writer->section = NULL;
    writer->step_topic = writer->section_topic = TOPIC_COUNT;
}

void writer_begin_section(Writer *writer, const char *heading)
{
    writer->section = step_add_section(writer->step, heading);
    writer->section_topic = TOPIC_COUNT;
}

void writer_remark(Writer *writer, const char *prose)
{
    prose_append(&writer->section->remark, prose);
}

/* Each law's reason is given once. */
static const char *take_reason(Writer *writer, TopicId id)
{
    const Topic *topic = topic_get(id);
    const bool is_due = topic->reason != NULL && !writer->explained[id] &&
                        !writer->is_past_answer && (topic->ideas & writer->style.unmet) == 0;
    writer->explained[id] = true;
    return is_due ? _(topic->reason) : NULL;
}

static void begin_stage(Writer *writer, unsigned stage)
{
    const Problem *problem = writer->model->givens->problem;
    const StageInfo *info = stage_get_info(problem->stages[stage - 1].kind);
    g_autofree char *title = problem_dup_stage_heading(problem, stage);
    writer_begin_step(writer, info->key, problem_get_stage_label(problem, stage), title);
    writer->step->stage = stage;
}

/* A story has a step for each stage, and a single collision one for each law. */
void writer_turn_to(Writer *writer, TopicId id, unsigned stage)
{
    const Problem *problem = writer->model->givens->problem;
    const Topic *topic = topic_get(id);
    const bool is_first = writer->step->role == ROLE_GIVEN;
    const bool may_begin =
        !writer->is_past_answer && writer->working->step_count + KEPT_FOR_THE_END < MOST_STEPS;
    if (is_first && id == TOPIC_RELATION && writer->section != NULL &&
        writer->section->remark == NULL) {
        return;
    }
    if (may_begin && problem->stage_count > 1 && stage > 0 && stage != writer->step->stage) {
        begin_stage(writer, stage);
    } else if (may_begin && (is_first || (problem->stage_count <= 1 && !topic->is_minor &&
                                          id != writer->step_topic))) {
        writer_begin_step(writer, topic->name, g_dpgettext2(NULL, "step", topic->label),
                          _(topic->title));
        writer->step->stage = stage;
        writer->step->text = g_strdup(take_reason(writer, id));
        writer_begin_section(writer, NULL);
        writer->step_topic = writer->section_topic = id;
    }
    if (id != writer->section_topic || writer->section == NULL) {
        g_autofree char *numbered = g_strdup_printf(_("Stage %u: %s"), stage, _(topic->title));
        writer_begin_section(writer, writer->is_past_answer && problem->stage_count > 1 && stage > 0
                                         ? numbered
                                         : _(topic->title));
        writer->section->remark = g_strdup(topic->is_minor ? NULL : take_reason(writer, id));
        writer->section_topic = id;
    }
}

bool maths_read_the_same(const Maths *a, const Maths *b)
{
    g_autofree char *first = maths_to_text(a), *second = maths_to_text(b);
    return g_str_equal(first, second);
}

/* NULL if the section has none. */
static Line *get_last_line(const Writer *writer)
{
    const GPtrArray *lines = writer->section != NULL ? writer->section->lines : NULL;
    return lines != NULL && lines->len > 0 ? g_ptr_array_index(lines, lines->len - 1) : NULL;
}

static bool has_just_said(const Writer *writer, const Maths *row)
{
    const Line *last = get_last_line(writer);
    return last != NULL && maths_read_the_same(last->maths, row);
}

void writer_conclude(Writer *writer, const char *heading, Maths *row)
{
    if (has_just_said(writer, row)) {
        maths_free(row);
    } else {
        writer_begin_section(writer, heading);
        g_ptr_array_add(writer->section->lines, line_new_bare(row));
    }
}

Line *writer_add_relation(Writer *writer, Formula *left, const char *relation, Formula *right)
{
    const Style style = writer->style;
    const bool is_rounded =
        formula_is_rounded(left, style.digits) || formula_is_rounded(right, style.digits);
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    maths_extend(row, formula_to_numbers(left, style));
    maths_append(row, relation != NULL ? maths_leaf(MATHS_RELATION, relation)
                                       : line_relation(is_rounded));
    maths_extend(row, formula_to_numbers(right, style));
    formula_free(left);
    formula_free(right);
    if (has_just_said(writer, row)) {
        maths_free(row);
    } else {
        g_ptr_array_add(writer->section->lines, line_new_bare(row));
    }
    return get_last_line(writer);
}

Line *writer_add_law(Writer *writer, const Formula *left, const char *relation,
                     const Formula *right)
{
    return writer_add_relation(writer, writer_new_symbols(writer, left, false), relation,
                               writer_new_symbols(writer, right, false));
}

static Formula *drop_zero(const Formula *node, const void *context)
{
    const Writer *writer = context;
    const bool is_ratio = node->kind == FORMULA_SINE || node->kind == FORMULA_COSINE;
    const bool is_value = is_ratio || (node->quantity.variable > 0 && !node->quantity.is_angle);
    return is_value && writer_knows(writer, node) &&
                   expr_is_zero(trail_evaluate(writer->trail, node))
               ? formula_new_number(0)
               : NULL;
}

Formula *writer_drop_zeros(const Writer *writer, const Formula *formula)
{
    g_autoptr(Formula) rest = formula_simplify(formula_replace(formula, drop_zero, writer));
    return formula_has_variables(rest) ? g_steal_pointer(&rest) : formula_copy(formula);
}

static bool adds_up(const Writer *writer, const Formula *numbers, Amount result)
{
    const int digits = formula_choose_digits(numbers, writer->style.digits);
    return digits <= writer->style.digits + MOST_EXTRA_DIGITS &&
           amount_comes_near(formula_calculate(numbers, digits), result, writer->style.digits);
}

/* An inverse function gives one angle of several, so the line says which is meant. */
static void turn_into_quadrant(Formula **symbols, Formula **numbers, double degrees)
{
    const double keyed = formula_get_number(*numbers);
    const bool is_mirrored =
        fabs(remainder(degrees - keyed, 180)) > fabs(remainder(degrees + keyed, 180)) + 1e-6;
    const double turns = 180 * round((degrees - (is_mirrored ? -keyed : keyed)) / 180);
    for (Formula **each = symbols; each != NULL; each = each == symbols ? numbers : NULL) {
        if (*each != NULL && is_mirrored) {
            *each = formula_join(FORMULA_NEGATION, *each, NULL);
        }
        if (*each != NULL && fabs(turns) > 0) {
            const Quantity half_turns = {.amount = amount_scalar(fabs(turns), 0), .is_angle = true};
            *each = formula_join(turns < 0 ? FORMULA_DIFFERENCE : FORMULA_SUM, *each,
                                 formula_new_leaf(FORMULA_CONSTANT, half_turns));
        }
    }
}

static bool divides_by_zero(const Formula *formula)
{
    return formula != NULL &&
           ((formula->kind == FORMULA_ATAN2 && formula_get_number(formula->right) == 0) ||
            divides_by_zero(formula->left) || divides_by_zero(formula->right));
}

static void add_in_numbers(Writer *writer, Quantity subject, const Formula *how,
                           const Formula *value, Measure measure)
{
    const bool is_plain = value->left == NULL;
    const bool is_exact =
        !is_plain || !amount_is_rounded(value->quantity.amount, writer->style.digits);
    subject.amount =
        is_plain ? value->quantity.amount : amount_scalar(formula_get_number(value), 0);
    g_autoptr(Formula) symbols = formula_has_variables(how) ? formula_copy(how) : NULL;
    g_autoptr(Formula) numbers = how != NULL ? writer_put_in(writer, how, is_exact) : NULL;
    if (divides_by_zero(numbers) || formula_has_unknown(numbers, NULL) ||
        (numbers != NULL && !isfinite(formula_get_number(numbers)))) {
        g_clear_pointer(&symbols, formula_free);
        g_clear_pointer(&numbers, formula_free);
    }
    if (numbers != NULL && subject.is_angle) {
        turn_into_quadrant(&symbols, &numbers, subject.amount.part[0].value);
    }

    g_autoptr(Maths) written = numbers != NULL ? formula_to_numbers(numbers, writer->style) : NULL;
    g_autoptr(Maths) result = formula_to_numbers(value, writer->style);
    const bool has_numbers = numbers != NULL && !maths_read_the_same(written, result) &&
                             adds_up(writer, numbers, subject.amount);
    const LineForms forms = {symbols, has_numbers ? numbers : NULL, is_plain ? NULL : value};
    g_ptr_array_add(writer->section->lines,
                    line_new_in_forms(subject, forms, measure_get_unit(measure), writer->style));
}

/* Whether it holds the direction of something that moves backwards, which tan⁻¹ alone misses. */
static bool looks_back(const Writer *writer, const Formula *formula)
{
    return formula != NULL &&
           ((formula->kind == FORMULA_ATAN2 &&
             trail_measure(writer->trail, formula->right, writer->trail->point) < 0) ||
            looks_back(writer, formula->left) || looks_back(writer, formula->right));
}

static void list_leaves(const Maths *maths, GPtrArray *texts)
{
    if (maths != NULL && maths->text != NULL && !g_str_equal(maths->text, "×") &&
        !g_str_equal(maths->text, "1")) {
        g_ptr_array_add(texts, maths->text);
    }
    for (guint i = 0; maths != NULL && i < maths_child_count(maths); i++) {
        list_leaves(maths_child(maths, i), texts);
    }
}

/* Whether the two have the same numbers, letters and signs, as (2/3)u and 2u/3 do. */
static bool differ_only_in_order(const Maths *a, const Maths *b)
{
    g_autoptr(GPtrArray) first = g_ptr_array_new(), second = g_ptr_array_new();
    list_leaves(a, first);
    list_leaves(b, second);
    for (guint i = 0, place = 0; i < first->len; i++) {
        if (!g_ptr_array_find_with_equal_func(second, first->pdata[i], g_str_equal, &place)) {
            return false;
        }
        g_ptr_array_remove_index(second, place);
    }
    return second->len == 0;
}

static void add_in_letters(Writer *writer, Quantity subject, const Formula *how,
                           const Formula *value, Measure measure)
{
    const Style style = writer->style;
    how = looks_back(writer, how) ? NULL : how;
    g_autoptr(Formula) put = how != NULL ? writer_put_in(writer, how, true) : NULL;
    const bool is_number = !formula_has_variables(value), is_plain = value->left == NULL;
    const bool is_resolving =
        writer->section_topic == TOPIC_RESOLVE || writer->section_topic == TOPIC_COMPONENTS;

    const Formula *forms[] = {formula_has_variables(how) ? how : NULL, is_resolving ? NULL : put,
                              value};
    g_autoptr(Maths) last = maths_copy(subject.symbol);
    g_autoptr(Maths) result = formula_to_numbers(value, style);
    Maths *row = MATHS(MATHS_ROW, subject.symbol);
    guint starts[3];
    bool was_rounded = false;
    for (int i = 0; i < 3; i++) {
        g_autoptr(Maths) form =
            forms[i] != NULL && !divides_by_zero(put) ? formula_to_numbers(forms[i], style) : NULL;
        starts[i] = maths_child_count(row);
        if (i == 2 || (form != NULL && !maths_read_the_same(form, last) &&
                       !maths_read_the_same(form, result) &&
                       !(i == 1 && differ_only_in_order(form, result)))) {
            const bool is_rounded = formula_is_rounded(forms[i], style.digits);
            maths_append(row, line_relation(is_rounded || was_rounded));
            was_rounded = is_rounded;
            maths_extend(row, maths_copy(i == 2 ? result : form));
            maths_free(last);
            last = g_steal_pointer(&form);
        }
    }
    const Amount number = amount_scalar(formula_get_number(value), 0);
    if (is_number && !is_plain && amount_is_rounded(number, style.digits)) {
        g_autoptr(Formula) decimal = formula_new_amount(number, subject.is_angle);
        maths_append(row, line_relation(true));
        maths_extend(row, formula_to_numbers(decimal, style));
    }
    if (is_number && !formula_is(value, 0) && measure != MEASURE_PLAIN &&
        measure != MEASURE_ANGLE) {
        maths_append(row, maths_leaf(MATHS_UNIT, measure_get_unit(measure)));
    }
    Line *line = line_new_bare(row);
    line->subject = subject.id;
    line->formula_at = starts[0];
    line->numbers_at = starts[1];
    line->result_at = starts[2];
    g_ptr_array_add(writer->section->lines, line);
}

/* An equation that has just come to "x = 2" gives way to the result. */
static void drop_bare_result(Writer *writer, const Maths *symbol, const Formula *value)
{
    const Line *last = get_last_line(writer);
    g_autoptr(Maths) bare = MATHS(MATHS_ROW, maths_copy(symbol),
                                  line_relation(formula_is_rounded(value, writer->style.digits)));
    maths_extend(bare, formula_to_numbers(value, writer->style));
    if (last != NULL && last->number == 0 && last->result == NULL &&
        maths_read_the_same(last->maths, bare)) {
        g_ptr_array_remove_index(writer->section->lines, writer->section->lines->len - 1);
    }
}

/* A lesson's class has only just met impulse, so its line says what that is: J₁ = Δp₁. */
static Maths *new_subject(const Writer *writer, const Variable *own)
{
    Maths *symbol = maths_copy(own->leaf.symbol);
    const TopicId topic = writer->section_topic;
    if (writer->model->givens->origin == NULL || own->fact.kind != QUANTITY_IMPULSE ||
        (topic != TOPIC_IMPULSE && topic != TOPIC_BODY_IMPULSE)) {
        return symbol;
    }
    Model unmarked = *writer->model; /* a change is neither before nor after */
    unmarked.style.notation = NOTATION_PRIME;
    const uint32_t body = own->fact.ball;
    Maths *change =
        MATHS(MATHS_ROW, maths_leaf(MATHS_UPRIGHT, "Δ"),
              model_new_symbol(&unmarked, quantity_id(QUANTITY_MOMENTUM, MAX(body, 1), 0),
                               1U << (MAX(body, 1) - 1), 0, own->aspect));
    return MATHS(MATHS_ROW, symbol, line_relation(false),
                 body > 0 ? change : MATHS(MATHS_BARS, change));
}

void writer_add_result(Writer *writer, int variable, const Formula *how)
{
    const Variable *own = model_get(writer->model, variable);
    const Quantity subject = {own->leaf.id, new_subject(writer, own),
                              .is_angle = own->leaf.is_angle};
    g_autoptr(Formula) value = writer_new_value(writer, variable, true);
    drop_bare_result(writer, subject.symbol, value);
    (writer->in_letters ? add_in_letters : add_in_numbers)(writer, subject, how, value,
                                                           own->measure);
    set_add(&writer->shown, variable);
    writer->steps[variable] = writer->step - writer->working->steps;
}

Line *writer_add_sum(Writer *writer, Maths *symbol, const Formula *how, Measure measure)
{
    g_autoptr(Formula) value = writer_new_expr(writer, trail_evaluate(writer->trail, how), true);
    g_autoptr(Formula) symbols = writer_new_symbols(writer, how, false);
    (writer->in_letters ? add_in_letters : add_in_numbers)(
        writer, (Quantity){symbol->quantity, symbol, .is_angle = false}, symbols, value, measure);
    return get_last_line(writer);
}

/* The parts of a velocity that is zero, or that lies along x, are plain without a line. */
static bool is_obvious(const Writer *writer, const Variable *own)
{
    g_autoptr(Formula) rest = formula_simplify(formula_replace(own->value, drop_zero, writer));
    return own->aspect != ASPECT_WHOLE && formula_is(rest, 0);
}

/* The size of a vector with one part needs no root of a square. */
static bool is_size_of_one_part(const Writer *writer, const Variable *own)
{
    if (own->aspect != ASPECT_SIZE || own->value->kind != FORMULA_ROOT) {
        return false;
    }
    g_autoptr(Formula) squares = writer_drop_zeros(writer, own->value->left);
    return squares->kind == FORMULA_SQUARE;
}

void writer_define(Writer *writer, Set variables, unsigned stage)
{
    FOR_EACH_IN (variable, variables) {
        const Variable *own = model_get(writer->model, variable);
        if (own->nature != AS_DEFINED || set_has(&writer->shown, variable)) {
            continue;
        }
        writer_define(writer, formula_get_variables(own->value), stage);
        if (writer_knows(writer, own->value) && !is_obvious(writer, own)) {
            g_autoptr(Formula) whole = writer_new_symbols(writer, own->value, false);
            g_autoptr(Formula) how = own->topic <= TOPIC_COMPONENTS
                                         ? writer_drop_zeros(writer, whole)
                                         : formula_copy(whole);
            writer_turn_to(writer, own->topic, stage);
            writer_add_result(writer, variable, is_size_of_one_part(writer, own) ? NULL : how);
        }
    }
}
