#include "problem/solver/model/givens.h"

#include "base/error.h"
#include "formula/digits/digits.h"
#include "problem/stages.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK(carom - problem - error - quark, problem_error)

/* The greatest number that an exercise would give to be worked by hand. */
#define GREATEST_SIMPLE 100

typedef enum { USED_ANYHOW, USED_AS_NUMBER, USED_AS_ANGLE } Usage;

typedef struct {
    Givens *givens;
    Usage usages[MOST_LETTERS];
    Blame *blame;
    GError **error;
} Survey;

Set formula_get_variables(const Formula *formula)
{
    if (formula == NULL || formula->quantity.variable > 0) {
        return formula != NULL ? set_of(formula->quantity.variable - 1) : (Set){0};
    }
    return set_join(formula_get_variables(formula->left), formula_get_variables(formula->right));
}

bool formula_has_bare_angle(const Formula *formula)
{
    if (formula == NULL || (formula->kind >= FORMULA_SINE && formula->kind <= FORMULA_TANGENT)) {
        return false;
    }
    return formula->quantity.is_angle || formula_has_bare_angle(formula->left) ||
           formula_has_bare_angle(formula->right);
}

double formula_get_number(const Formula *formula)
{
    return formula != NULL ? formula_evaluate_at(formula, NULL, 0) : NAN;
}

bool cell_is(const Cell *cell, double value)
{
    return cell != NULL && cell->form != CELL_BOUND && formula_get_number(cell->part[0]) == value &&
           (cell->form != CELL_COMPONENTS || formula_get_number(cell->part[1]) == 0);
}

bool givens_refuse(const Problem *problem, const Blame *blame, ProblemError code,
                   const char *message, GError **error)
{
    g_autofree char *place =
        blame->fact.kind != QUANTITY_NONE ? problem_dup_fact_label(problem, blame->fact)
        : blame->where > 0 ? input_dup_excerpt(g_ptr_array_index(problem->where, blame->where - 1))
        : blame->fact.stage > 0 && problem->stage_count > 1
            ? g_strdup_printf(_("Stage %u"), blame->fact.stage)
            : NULL;
    /* Translators: the place of a fault, such as "Mass of ball 1", and then a sentence. */
    g_autofree char *whole =
        place != NULL ? g_strdup_printf(C_("place and cause", "%s: %s"), place, message) : NULL;
    g_set_error_literal(error, PROBLEM_ERROR, code, whole != NULL ? whole : message);
    return false;
}

static bool refuse(const Survey *survey, char *message)
{
    givens_refuse(survey->givens->problem, survey->blame, PROBLEM_ERROR_UNREADABLE, message,
                  survey->error);
    g_free(message);
    return false;
}

static bool pass_on(const Survey *survey, GError *cause)
{
    refuse(survey, g_strdup(cause->message));
    g_error_free(cause);
    return false;
}

static unsigned find_letter(const Givens *givens, const char *name)
{
    unsigned i = 0;
    while (i < givens->letter_count && strcmp(givens->letters[i].leaf.letter, name) != 0) {
        i++;
    }
    return i;
}

static bool meet_letter(Survey *survey, const Quantity *leaf, Usage usage)
{
    Givens *givens = survey->givens;
    const unsigned i = find_letter(givens, leaf->letter);
    if (i == MOST_LETTERS) {
        return refuse(survey,
                      g_strdup_printf(_("A problem can have %d letters at most."), MOST_LETTERS));
    }
    if (i == givens->letter_count) {
        givens->letters[givens->letter_count++] = (GivenLetter){*leaf, .order = i};
    }
    if (usage != USED_ANYHOW && survey->usages[i] != USED_ANYHOW && survey->usages[i] != usage) {
        return refuse(survey,
                      g_strdup_printf(_("%s is used both as an angle and as another quantity. "
                                        "Give one of them a different letter."),
                                      leaf->letter));
    }
    survey->usages[i] = MAX(survey->usages[i], usage);
    givens->letters[i].leaf.is_angle = survey->usages[i] == USED_AS_ANGLE;
    return true;
}

static bool meet_letters(Survey *survey, const Formula *formula, Usage usage)
{
    if (formula == NULL || *formula->quantity.letter != '\0') {
        return formula == NULL || meet_letter(survey, &formula->quantity, usage);
    }
    if (formula->kind >= FORMULA_SINE && formula->kind <= FORMULA_ARC_TANGENT) {
        usage = formula->kind <= FORMULA_TANGENT ? USED_AS_ANGLE : USED_AS_NUMBER;
    }
    return meet_letters(survey, formula->left, usage) &&
           meet_letters(survey, formula->right, usage);
}

/* The bodies' cells come first, then each stage's facts, and then what comes after it. */
static int compare_facts(const void *first, const void *second)
{
    unsigned places[2];
    for (int i = 0; i < 2; i++) {
        const QuantityId id = (*(const Fact *const *)(i == 0 ? first : second))->id;
        const unsigned rank = id.ball == 0                                               ? 0
                              : id.kind == QUANTITY_MASS || id.kind == QUANTITY_VELOCITY ? 1
                                                                                         : 2;
        places[i] =
            ((id.stage * 3 + rank) * (MOST_BODIES + 1) + id.ball) * QUANTITY_KIND_COUNT + id.kind;
    }
    return (places[0] > places[1]) - (places[0] < places[1]);
}

static bool read_cell(Survey *survey, const Fact *fact, Cell **place)
{
    GError *cause = NULL;
    *survey->blame = (Blame){.fact = fact->id};
    const Cell *cell = *place = fact_read(fact, &cause);
    if (cell == NULL) {
        return pass_on(survey, cause);
    }
    const bool is_angle =
        fact_get_info(fact->id.kind)->measure == MEASURE_ANGLE && cell->form != CELL_COMPONENTS;
    if (!meet_letters(survey, cell->part[0], is_angle ? USED_AS_ANGLE : USED_AS_NUMBER) ||
        !meet_letters(survey, cell->part[1],
                      cell->form == CELL_POLAR ? USED_AS_ANGLE : USED_AS_NUMBER)) {
        return false;
    }
    if (cell->form != CELL_BOUND && cell->part[0] != NULL &&
        *cell->part[0]->quantity.letter != '\0') {
        GivenLetter *letter =
            &survey->givens->letters[find_letter(survey->givens, cell->part[0]->quantity.letter)];
        const Measure measure = fact_get_info(fact->id.kind)->measure;
        letter->cell = letter->cell.kind == QUANTITY_NONE ? fact->id : letter->cell;
        letter->is_size |= cell->form == CELL_POLAR || measure == MEASURE_MASS ||
                           measure == MEASURE_TIME || measure == MEASURE_STIFFNESS;
    }
    return true;
}

static bool read_cells(Survey *survey)
{
    const GArray *facts = survey->givens->problem->facts;
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (guint i = 0; i < facts->len; i++) {
        g_ptr_array_add(sorted, &g_array_index(facts, Fact, i));
    }
    g_ptr_array_sort(sorted, compare_facts);
    for (guint i = 0; i < sorted->len; i++) {
        const Fact *fact = g_ptr_array_index(sorted, i);
        if (!read_cell(survey, fact,
                       &survey->givens->cells[fact - &g_array_index(facts, Fact, 0)])) {
            return false;
        }
    }
    return true;
}

static bool is_blank(const char *text)
{
    return text[strspn(text, " ")] == '\0';
}

static bool read_relations(Survey *survey)
{
    const GPtrArray *where = survey->givens->problem->where;
    for (guint i = 0; i < where->len; i++) {
        GError *cause = NULL;
        *survey->blame = (Blame){.where = i + 1};
        const char *text = g_ptr_array_index(where, i);
        g_autoptr(GArray) chain =
            is_blank(text) ? NULL : constraints_read(text, COMMA_IF_CLEAR, &cause);
        if (cause != NULL) {
            return pass_on(survey, cause);
        }
        for (guint j = 0; chain != NULL && j < chain->len; j++) {
            const Constraint *link = &g_array_index(chain, Constraint, j);
            const GivenRelation kept = {
                {formula_copy(link->left), formula_copy(link->right), link->relation}, i + 1};
            g_array_append_val(survey->givens->relations, kept);
            if (!meet_letters(survey, kept.constraint.left, USED_ANYHOW) ||
                !meet_letters(survey, kept.constraint.right, USED_ANYHOW)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_asked(Survey *survey)
{
    Givens *givens = survey->givens;
    for (guint i = 0; i < givens->problem->find->len; i++) {
        GError *cause = NULL;
        char name[LETTER_SIZE];
        const char *text = g_ptr_array_index(givens->problem->find, i);
        *survey->blame = (Blame){.find = i + 1};
        if (is_blank(text)) {
            continue;
        }
        if (!letter_read(text, name, &cause)) {
            return pass_on(survey, cause);
        }
        const unsigned place = find_letter(givens, name);
        if (place == givens->letter_count) {
            return refuse(survey,
                          g_strdup_printf(_("%s is to be found, but it is in no cell. Type it "
                                            "into the cell that it stands for."),
                                          name));
        }
        givens->letters[place].asked += givens->letters[place].asked == 0 ? i + 1 : 0;
    }
    return true;
}

/* A stage's bodies must be apart when it begins or, if they fly apart, together. */
static bool check_stages(const Survey *survey)
{
    const Problem *problem = survey->givens->problem;
    for (unsigned number = 1; number <= problem->stage_count; number++) {
        const Stage *stage = &problem->stages[number - 1];
        unsigned first[MOST_BODIES], groups = 0;
        problem_find_groups(problem, number - 1, first);
        for (unsigned i = 0; i < stage->body_count; i++) {
            groups |= 1U << first[stage->bodies[i]];
        }
        const bool is_one = __builtin_popcount(groups) == 1;
        *survey->blame = (Blame){.fact.stage = number};
        if (stage->body_count > 1 && is_one != (stage->kind == STAGE_EXPLODE)) {
            return refuse(survey,
                          g_strdup(is_one ? _("These bodies are already one, so they cannot meet.")
                                          : _("These bodies are not one, so they cannot fly "
                                              "apart. Let them stick together first.")));
        }
    }
    for (guint i = 0; i < problem->facts->len; i++) {
        const QuantityId id = g_array_index(problem->facts, Fact, i).id;
        *survey->blame = (Blame){.fact = id};
        if (id.ball > 0 && id.stage > 0 && !problem_involves(problem, id.stage, id.ball - 1)) {
            return refuse(survey, g_strdup(_("This body takes no part in that stage.")));
        }
    }
    return true;
}

/* Products are written as in books, μmgd and emu: Greek letters, these, and then the alphabet. */
static size_t rank_letter(const char *name)
{
    const char first[] = {g_ascii_tolower(*name), '\0'};
    return g_ascii_isalpha(*name) ? 1 + strcspn("abcefkmg", first) : 0;
}

static int compare_letters(const void *first, const void *second)
{
    const char *a = ((const GivenLetter *)first)->leaf.letter,
               *b = ((const GivenLetter *)second)->leaf.letter;
    const int by_rank = (int)rank_letter(a) - (int)rank_letter(b);
    const int by_alphabet = g_ascii_strcasecmp(a, b);
    return by_rank != 0 ? by_rank : by_alphabet != 0 ? by_alphabet : strcmp(a, b);
}

/* Numbers the letters in it, and judges its numbers. An angle or a stiffness is simple at any size.
 */
static void finish_formula(Givens *givens, Formula *formula, bool is_any_size)
{
    if (formula == NULL) {
        return;
    }
    Quantity *leaf = &formula->quantity;
    Scalar *number = &leaf->amount.part[0];
    if (*leaf->letter != '\0') {
        const Quantity *own = &givens->letters[find_letter(givens, leaf->letter)].leaf;
        leaf->variable = own->variable;
        leaf->is_angle = own->is_angle;
    } else if (formula->kind == FORMULA_CONSTANT) {
        const bool is_short = fmod(number_tidy(number->value * 20), 1) == 0;
        givens->is_simple &= is_any_size || (is_short && number->value < GREATEST_SIMPLE);
        givens->least = number->value > 0 ? fmin(givens->least, number->value) : givens->least;
        givens->greatest = fmax(givens->greatest, number->value);
        givens->is_whole &= fmod(number->value, 1) == 0;
        if (givens->origin != NULL && !digits_look_typed(number->value)) {
            number->noise = givens->origin->drift * number->value;
            number->typed = false;
        }
    } else if (formula->kind == FORMULA_UNIT) {
        givens->is_simple &= is_any_size || formula_get_number(formula->right) == 1;
    }
    finish_formula(givens, formula->left, is_any_size);
    finish_formula(givens, formula->right, is_any_size);
}

static bool feels_gravity(const Problem *problem)
{
    for (unsigned i = 0; i < problem->stage_count; i++) {
        if (problem->stages[i].kind >= STAGE_SLIDE && problem->stages[i].kind != STAGE_SPRING) {
            return true;
        }
    }
    return false;
}

static void finish(Givens *givens)
{
    const Problem *problem = givens->problem;
    qsort(givens->letters, givens->letter_count, sizeof(GivenLetter), compare_letters);
    for (GivenLetter *letter = givens->letters; letter < givens->letters + givens->letter_count;
         letter++) {
        letter->leaf.variable = givens->variable_count + 1;
        givens->variable_count += 1 + letter->leaf.is_angle;
    }
    for (guint i = 0; i < problem->facts->len; i++) {
        Cell *cell = givens->cells[i];
        const QuantityKind kind = g_array_index(problem->facts, Fact, i).id.kind;
        givens->is_simple &= !cell->is_measured;
        const Measure measure = fact_get_info(kind)->measure;
        finish_formula(givens, cell->part[0],
                       measure == MEASURE_ANGLE || measure == MEASURE_STIFFNESS || cell->is_share);
        finish_formula(givens, cell->part[1], cell->form == CELL_POLAR);
    }
    givens->is_simple &=
        !feels_gravity(problem) || givens_get(givens, quantity_id(QUANTITY_GRAVITY, 0, 0)) != NULL;
    for (guint i = 0; i < givens->relations->len; i++) {
        const Constraint *constraint =
            &g_array_index(givens->relations, GivenRelation, i).constraint;
        finish_formula(givens, constraint->left, true);
        finish_formula(givens, constraint->right, true);
    }
}

/* Whether its lengths, times and speeds are letters, beside which 9.8 would be out of place. */
static bool moves_in_letters(const Givens *givens)
{
    bool has_letter = false, has_number = false;
    for (guint i = 0; i < givens->problem->facts->len; i++) {
        const Cell *cell = givens->cells[i];
        const Measure measure =
            fact_get_info(g_array_index(givens->problem->facts, Fact, i).id.kind)->measure;
        if (measure != MEASURE_PLAIN && measure != MEASURE_MASS && measure != MEASURE_ANGLE &&
            !cell->is_share) {
            const Set letters = formula_get_variables(cell->part[0]);
            has_letter |= set_count(set_without(letters, givens_get_asked(givens))) > 0;
            has_number |= fabs(formula_get_number(cell->part[0])) > 0;
        }
    }
    return has_letter && !has_number;
}

/* Takes the givens over. A g that was typed, as in √(2gh), is gravity's letter too. */
static Givens *name_gravity(Givens *givens, Blame *blame, GError **error)
{
    const QuantityId gravity = {QUANTITY_GRAVITY, 0, 0};
    const bool is_typed = find_letter(givens, GRAVITY_LETTER) < givens->letter_count;
    if (givens_get(givens, gravity) != NULL || !feels_gravity(givens->problem) ||
        !(is_typed || (moves_in_letters(givens) && givens->letter_count < MOST_LETTERS))) {
        return givens;
    }
    g_autoptr(Givens) plain = givens;
    g_autoptr(Problem) problem = problem_copy(plain->problem);
    problem_set_fact(problem, gravity, GRAVITY_LETTER, COMMA_IF_CLEAR);
    givens = givens_new(problem, plain->origin, blame, error);
    if (givens != NULL) {
        givens->with_gravity = g_steal_pointer(&problem);
        givens->hides_gravity = !is_typed;
    }
    return givens;
}

Givens *givens_new(const Problem *problem, const Origin *origin, Blame *blame, GError **error)
{
    Givens *givens = g_new(Givens, 1);
    *givens = (Givens){
        .problem = problem,
        .origin = origin,
        .names = origin != NULL ? ball_names_ref(origin->names) : problem_new_ball_names(problem),
        .cells = g_new0(Cell *, problem->facts->len + 1),
        .relations = g_array_new(FALSE, FALSE, sizeof(GivenRelation)),
        .is_simple = true,
        .is_whole = true,
        .least = 1,
        .greatest = 1,
    };
    Survey survey = {givens, .blame = blame, .error = error};
    if (!check_stages(&survey) || !read_cells(&survey) || !read_relations(&survey) ||
        !read_asked(&survey)) {
        givens_free(givens);
        return NULL;
    }
    *blame = (Blame){0};
    finish(givens);
    return name_gravity(givens, blame, error);
}

void givens_free(Givens *givens)
{
    for (guint i = 0; i < givens->problem->facts->len; i++) {
        g_clear_pointer(&givens->cells[i], cell_free);
    }
    for (guint i = 0; i < givens->relations->len; i++) {
        formula_free(g_array_index(givens->relations, GivenRelation, i).constraint.left);
        formula_free(g_array_index(givens->relations, GivenRelation, i).constraint.right);
    }
    g_array_unref(givens->relations);
    ball_names_unref(givens->names);
    g_clear_pointer(&givens->with_gravity, problem_unref);
    g_free(givens->cells);
    g_free(givens);
}

const Cell *givens_get(const Givens *givens, QuantityId id)
{
    const Fact *fact = problem_get_fact(givens->problem, id);
    return fact != NULL ? givens->cells[fact - &g_array_index(givens->problem->facts, Fact, 0)]
                        : NULL;
}

Set givens_get_asked(const Givens *givens)
{
    Set asked = {0};
    for (unsigned i = 0; i < givens->letter_count; i++) {
        if (givens->letters[i].asked > 0) {
            set_add(&asked, givens->letters[i].leaf.variable - 1);
        }
    }
    return asked;
}
