/* The letters that are left free: their ranges, and the inequalities that give them. */
#include "problem/solver/writing/writer.h"
#include "problem/stages.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static Set list_tests(const Writer *writer, int letter)
{
    return trail_list_tests(writer->trail, letter, false);
}

static bool are_same(const LetterRange *a, const LetterRange *b)
{
    bool same = a->count == b->count && a->is_decided == b->is_decided;
    for (int i = 0; i < 2 * a->count && same; i++) {
        const End *p = &a->spans[i / 2].ends[i % 2], *q = &b->spans[i / 2].ends[i % 2];
        same = p->at == q->at && p->is_included == q->is_included;
    }
    return same;
}

/* The fewest tests that, with the letter's domain, give its range. A later stage's closing is
 * worked even if it always holds, since that is what was asked. */
static Set list_deciding_tests(const Writer *writer, int letter)
{
    const Trail *trail = writer->trail;
    const Set domain = trail_list_domain(trail, letter);
    Set tests = list_tests(writer, letter);
    const LetterRange whole = range_find_generally(trail, letter, tests);
    int last_closing = -1;
    for (int pass = 0; pass < 2; pass++) {
        FOR_EACH_IN (test, set_without(tests, domain)) {
            const bool is_closing = fault_is_not_closing(trail_get_condition(trail, test)->fault);
            last_closing = is_closing && pass == 0 ? test : last_closing;
            if (is_closing == (pass == 1) &&
                (whole.is_decided || expr_prove_sign(trail->tests[test]) > 0)) {
                const LetterRange without =
                    range_find_generally(trail, letter, set_without(tests, set_of(test)));
                tests = are_same(&whole, &without) ? set_without(tests, set_of(test)) : tests;
            }
        }
    }
    tests = set_without(tests, domain);
    return set_count(tests) == 0 && last_closing >= 0 ? set_of(last_closing) : tests;
}

Set writer_list_range_variables(const Writer *writer)
{
    Set variables = {0};
    FOR_EACH_IN (letter, writer->trail->freed) {
        FOR_EACH_IN (test, writer->deciding[letter]) {
            variables =
                set_join(variables,
                         formula_get_variables(trail_get_condition(writer->trail, test)->expanded));
        }
    }
    return variables;
}

static Formula *new_end(const Writer *writer, const End *end)
{
    if (end->value.cosine == NULL) {
        return isfinite(end->at) ? formula_new_number(end->at) : NULL;
    }
    return end->value.sine != NULL ? writer_new_turn(writer, end->value, true)
                                   : expr_to_formula(end->value.cosine);
}

static Set list_letters(const Writer *writer)
{
    const Model *model = writer->model;
    const Set gravity = formula_get_variables(model_get(model, model->gravity)->value);
    return set_without(trail_list_free_letters(writer->trail),
                       model->givens->hides_gravity ? gravity : (Set){0});
}

void writer_add_letters(Writer *writer)
{
    const Trail *trail = writer->trail;
    FOR_EACH_IN (variable, list_letters(writer)) {
        const Quantity *leaf = &model_get(writer->model, variable)->leaf;
        double bounds[2];
        trail_get_bounds(trail, variable, bounds);
        FreeLetter letter = {.is_angle = leaf->is_angle,
                             .least = bounds[0],
                             .most = bounds[1],
                             .usual = trail->point[variable]};
        g_strlcpy(letter.name, leaf->letter, LETTER_SIZE);
        if (leaf->is_angle) {
            letter.usual =
                number_tidy(vec2_degrees(vec2(trail->point[variable], trail->point[variable + 1])));
        }
        const LetterRange range =
            set_has(&trail->freed, variable)
                ? range_find_generally(trail, variable, list_tests(writer, variable))
                : (LetterRange){0};
        letter.range = range.is_decided ? g_array_new(FALSE, FALSE, sizeof(Interval)) : NULL;
        for (const Span *span = range.spans; span < range.spans + range.count && range.is_decided;
             span++) {
            const Interval interval = {
                {writer_settle_gravity(writer, new_end(writer, &span->ends[0])),
                 writer_settle_gravity(writer, new_end(writer, &span->ends[1]))},
                {span->ends[0].is_included, span->ends[1].is_included}};
            g_array_append_val(letter.range, interval);
            for (int i = 0; i < 2; i++) {
                const double at = span->ends[i].at;
                letter.least = isfinite(at) && at < letter.least ? at - fabs(at) / 2 : letter.least;
                letter.most = isfinite(at) && at > letter.most ? at + fabs(at) / 2 : letter.most;
            }
        }
        g_array_append_val(writer->findings->letters, letter);
        if (set_has(&trail->freed, variable)) {
            writer->deciding[variable] = list_deciding_tests(writer, variable);
        }
    }
}

static void append_end(const Writer *writer, Maths *row, const End *end)
{
    g_autoptr(Formula) value = new_end(writer, end);
    maths_extend(row, formula_to_numbers(value, writer->style));
}

/* "0 ≤ e < 2/5", "k > 3" or "e = 1". */
static Maths *new_span(const Writer *writer, int letter, const Span *span)
{
    const End *low = &span->ends[0], *high = &span->ends[1];
    const bool has_low = low->value.cosine != NULL, has_high = high->value.cosine != NULL;
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    if (has_low && has_high && low->at != high->at) {
        append_end(writer, row, low);
        maths_append(row, maths_leaf(MATHS_RELATION, low->is_included ? "≤" : "<"));
    }
    maths_append(row, maths_copy(model_get(writer->model, letter)->leaf.symbol));
    if (has_low || has_high) {
        const char *sign = low->at == high->at ? "="
                           : has_high          ? (high->is_included ? "≤" : "<")
                           : low->is_included  ? "≥"
                                               : ">";
        maths_append(row, maths_leaf(MATHS_RELATION, sign));
        append_end(writer, row, has_high ? high : low);
    }
    return row;
}

static Maths *new_range(const Writer *writer, int letter, const LetterRange *range)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    for (int i = 0; i < range->count; i++) {
        if (i > 0) {
            maths_append(row, maths_leaf(MATHS_GAP, ""));
            maths_append(row, maths_leaf(MATHS_UPRIGHT, C_("between two ranges", "or")));
            maths_append(row, maths_leaf(MATHS_GAP, ""));
        }
        maths_extend(row, new_span(writer, letter, &range->spans[i]));
    }
    return row;
}

/* The test over a positive factor, so that only what can change its sign is left; or NULL. */
static const Expr *get_core(const Writer *writer, const Expr *test)
{
    const Factors factors = equation_list_factors(test);
    const Expr *core = expr_integer(writer->trail->algebra, 1);
    for (int i = 0; i < factors.count; i++) {
        core = expr_multiply(core, expr_power(factors.list[i].base, factors.list[i].power));
    }
    return expr_prove_sign(expr_divide(core, test)) < 0 ? expr_negate(core) : core;
}

static void add_inequality(Writer *writer, int test, bool is_worked)
{
    const Trail *trail = writer->trail;
    const Condition *condition = trail_get_condition(trail, test);
    const char *sign = condition->may_be_equal ? "≥" : ">";
    const Formula *left = condition->left, *right = condition->right;
    g_autoptr(Formula) gap = writer_new_symbols(writer, left, false);
    if (formula_get_number(right) == 0 && gap->kind == FORMULA_DIFFERENCE) {
        left = gap->left;
        right = gap->right;
    }
    const bool is_turned = !formula_has_variables(left);
    const char *shown = !is_turned ? sign : condition->may_be_equal ? "≤" : "<";
    const Formula *first = is_turned ? right : left, *second = is_turned ? left : right;
    if (is_worked) {
        writer_add_law(writer, first, shown, second);
        writer_add_relation(writer, writer_put_in(writer, first, true), shown,
                            writer_put_in(writer, second, true));
    }
    const Expr *core = get_core(writer, trail->tests[test]);
    if (core != NULL && !expr_is_number(core)) {
        writer_add_relation(writer, expr_to_formula(core), sign, formula_new_number(0));
    }
}

static char *dup_root(const Writer *writer, const Expr *root)
{
    g_autoptr(Formula) value = expr_to_formula(root);
    g_autoptr(Maths) maths = formula_to_numbers(value, writer->style);
    return maths_to_prose(maths);
}

/* One that has factors shows its roots without this. */
static void explain_quadratic(Writer *writer, const Expr *core, int letter)
{
    const Expr *roots[MOST_SOLUTIONS];
    const Factors factors = expr_factor(core);
    const bool is_quadratic = factors.count == 1 && factors.list->power == 1 &&
                              expr_get_degree(core, letter) == 2 &&
                              set_count(expr_get_variables(core)) == 1;
    const int count = is_quadratic ? expr_solve(core, letter, roots) : CANNOT_SOLVE;
    if (count == 0) {
        writer_begin_section(writer, _("Critical values"));
        writer_remark(writer, _("The quadratic has no real root, so its sign never changes."));
    } else if (count == 2) {
        g_autofree char *one = dup_root(writer, roots[0]), *other = dup_root(writer, roots[1]);
        g_autofree char *sentence = g_strdup_printf(
            _("The quadratic is zero at %s and at %s, and changes its sign at each."), one, other);
        writer_begin_section(writer, _("Critical values"));
        writer_remark(writer, sentence);
    }
}

/* What the inequality alone says of the letter. */
static void solve_inequality(Writer *writer, int test, int letter)
{
    Trail *alone = g_memdup2(writer->trail, sizeof *alone);
    const Expr *core = alone->tests[test] = get_core(writer, alone->tests[test]);
    const LetterRange range = range_find_generally(alone, letter, set_of(test));
    const bool is_angle = model_get(writer->model, letter)->leaf.is_angle;
    g_free(alone);
    if (!is_angle) {
        explain_quadratic(writer, core, letter);
    }
    const int ends = (range.spans->ends[0].serial > 0) + (range.spans->ends[1].serial > 0);
    const bool only_touches =
        range.count == 2 && range.spans[0].ends[1].at == range.spans[1].ends[0].at;
    if (range.is_decided && range.count > 0 && !only_touches &&
        (is_angle ? range.count == 1 && ends == 1 : ends > 0)) {
        g_ptr_array_add(writer->section->lines, line_new_bare(new_range(writer, letter, &range)));
    }
}

static void begin_test(Writer *writer, const Condition *condition)
{
    const Problem *problem = writer->model->givens->problem;
    const unsigned stage = condition->blame.fact.stage;
    g_autofree char *heading = condition->blame.fact.kind != QUANTITY_NONE
                                   ? problem_dup_fact_label(problem, condition->blame.fact)
                               : stage > 0 ? problem_dup_stage_heading(problem, stage)
                                           : g_strdup(_("Where"));
    writer_begin_section(writer, heading);
    if (fault_is_not_closing(condition->fault)) {
        writer_remark(writer, _("The one behind must have the greater velocity. A factor that is "
                                "positive can be cancelled."));
    }
    writer->step->stage = MAX(writer->step->stage, stage);
}

/* Whether the range is that in which two bodies meet for a second time. */
static bool is_about_meeting_again(const Writer *writer, int letter)
{
    const Problem *problem = writer->model->givens->problem;
    FOR_EACH_IN (test, writer->deciding[letter]) {
        const Condition *condition = trail_get_condition(writer->trail, test);
        const unsigned stage = condition->blame.fact.stage;
        for (unsigned earlier = 1; earlier < stage && fault_is_not_closing(condition->fault);
             earlier++) {
            const Stage *own = &problem->stages[stage - 1];
            if (own->body_count == 2 && problem_involves(problem, earlier, own->bodies[0]) &&
                problem_involves(problem, earlier, own->bodies[1])) {
                return true;
            }
        }
    }
    return false;
}

/* Exams ask as often when there is no further collision: all else happens, but not the last. NULL
 * if that is never so, or is not decided. */
static char *dup_opposite_range(const Writer *writer, int letter)
{
    const Trail *trail = writer->trail;
    Model model = *writer->model;
    g_autoptr(GArray) conditions = model.conditions = g_array_copy(model.conditions);
    Trail *opposite = g_memdup2(trail, sizeof *opposite);
    opposite->model = &model;
    Set tests = list_tests(writer, letter);
    int turned = 0;
    FOR_EACH_IN (test, set_without(tests, trail_list_domain(trail, letter))) {
        Condition *condition = &g_array_index(conditions, Condition, test);
        if (condition->blame.fact.stage != model.givens->problem->stage_count) {
            continue;
        }
        if (fault_is_not_closing(condition->fault)) {
            opposite->tests[test] = expr_negate(trail->tests[test]);
            condition->may_be_equal = !condition->may_be_equal;
            turned++;
        } else {
            set_remove(&tests, test);
        }
    }
    const LetterRange range = range_find_generally(opposite, letter, tests);
    g_free(opposite);
    if (turned != 1 || !range.is_decided || range.count == 0) {
        return NULL;
    }
    g_autoptr(Maths) maths = new_range(writer, letter, &range);
    g_autofree char *prose = maths_to_prose(maths);
    /* Translators: this follows "They collide again if …". */
    return g_strdup_printf(_("They do not if %s."), prose);
}

static char *add_range(Writer *writer, int variable, const FreeLetter *letter)
{
    const Trail *trail = writer->trail;
    const bool is_again = is_about_meeting_again(writer, variable);
    g_autofree char *name = maths_to_text(model_get(writer->model, variable)->leaf.symbol);
    g_autofree char *title = g_strdup_printf(
        is_again ? _("For which %s do they collide again?") : _("Find the range of %s"), name);
    if (writer->working->step_count + 3 < MOST_STEPS) {
        writer_begin_step(writer, "range", is_again ? C_("step", "Again?") : C_("step", "Range"),
                          is_again ? _("They meet again if they are closing") : title);
    }
    FOR_EACH_IN (test, writer->deciding[variable]) {
        const Condition *condition = trail_get_condition(trail, test);
        begin_test(writer, condition);
        add_inequality(writer, test, true);
        solve_inequality(writer, test, variable);
    }
    if (writer->working->heading == NULL && is_again) {
        writer->working->heading = g_strdup(title);
    }
    if (letter->range != NULL && letter->range->len == 0) {
        return g_strdup_printf(
            _("Carom finds no value of <i>%s</i> that meets all the conditions shown."), name);
    }
    if (letter->range == NULL) {
        return g_strdup_printf(_("The range of <i>%s</i> depends on the other letters. It must "
                                 "meet the conditions shown."),
                               name);
    }
    const LetterRange range = range_find_generally(trail, variable, list_tests(writer, variable));
    Maths *maths = new_range(writer, variable, &range);
    g_autofree char *prose = maths_to_prose(maths);
    g_autofree char *heading = g_strdup_printf(_("With the values that %s can have"), name);
    writer_conclude(writer, heading, maths);
    writer->section->number_line = letter;
    const LetterRange domain =
        range_find_generally(trail, variable, trail_list_domain(trail, variable));
    if (is_again && are_same(&range, &domain)) {
        return g_strdup_printf(_("They collide again for every value in %s."), prose);
    }
    g_autofree char *sentence = g_strdup_printf(
        is_again ? _("They collide again if %s.") : _("The facts hold if %s."), prose);
    g_autofree char *opposite = is_again ? dup_opposite_range(writer, variable) : NULL;
    return prose_dup_joined(sentence, opposite);
}

char *writer_add_ranges(Writer *writer)
{
    char *answer = NULL;
    guint place = 0;
    FOR_EACH_IN (variable, list_letters(writer)) {
        const FreeLetter *letter = &g_array_index(writer->findings->letters, FreeLetter, place++);
        if (set_has(&writer->trail->freed, variable)) {
            g_autofree char *own = add_range(writer, variable, letter);
            prose_append(&answer, own);
        }
    }
    return answer;
}

void writer_add_provisos(Writer *writer)
{
    const Trail *trail = writer->trail;
    bool is_begun = false;
    FOR_EACH_IN (test, writer->in_letters ? trail_list_doubtful_tests(trail) : (Set){0}) {
        const Condition *condition = trail_get_condition(trail, test);
        if (condition->use != USE_MUST) {
            continue;
        }
        if (condition->blame.fact.stage > 0) {
            const Proviso proviso = {
                condition->blame.fact.stage,
                writer_settle_gravity(writer, expr_to_formula(trail->tests[test])),
                condition->may_be_equal};
            g_array_append_val(writer->findings->provisos, proviso);
        }
        bool is_ranged = false;
        FOR_EACH_IN (letter, trail->freed) {
            const Set tests = list_tests(writer, letter);
            is_ranged |= set_has(&tests, test);
        }
        if (!is_ranged && !is_begun) {
            writer_begin_section(writer, _("This holds provided that"));
            is_begun = true;
        }
        if (!is_ranged) {
            add_inequality(writer, test, false);
        }
    }
}
