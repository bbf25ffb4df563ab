#include "exercise/wording.h"

#include "base/language.h"
#include "formula/digits/digits.h"
#include "problem/stages.h"

#include <glib/gi18n.h>

/* Translators: {body} is a name, {value} a number with its unit, and {stage} a stage's number. */
static const struct {
    const char *tell, *ask;
} SENTENCES[QUANTITY_KIND_COUNT] = {
    [QUANTITY_MASS] = {N_("The mass of {body} is {value}."), N_("Find the mass of {body}.")},
    [QUANTITY_VELOCITY] = {N_("The velocity of {body} is {value}."),
                           N_("Find the velocity of {body}.")},
    [QUANTITY_MOMENTUM] = {N_("The momentum of {body} is {value}."),
                           N_("Find the momentum of {body}.")},
    [QUANTITY_ENERGY] = {N_("The kinetic energy of {body} is {value}."),
                         N_("Find the kinetic energy of {body}.")},
    [QUANTITY_DEFLECTION] = {N_("The path of {body} is turned through {value}."),
                             N_("Find the angle through which the path of {body} is turned.")},
    [QUANTITY_GRAVITY] = {N_("Take the acceleration of free fall as {value}."),
                          N_("Find the acceleration of free fall.")},
    [QUANTITY_RESTITUTION] = {N_("The coefficient of restitution is {value}."),
                              N_("Find the coefficient of restitution.")},
    [QUANTITY_NORMAL] = {N_("The direction of the normal at the contact is {value}."),
                         N_("Find the direction of the normal at the contact.")},
    [QUANTITY_IMPULSE] = {N_("The impulse is {value}."), N_("Find the size of the impulse.")},
    [QUANTITY_FORCE] = {N_("The mean force is {value}."), N_("Find the size of the mean force.")},
    [QUANTITY_TIME] = {N_("This takes {value}."), N_("Find the time that it takes.")},
    [QUANTITY_CRUSH] = {N_("The force acts over {value}."),
                        N_("Find the distance over which the force acts.")},
    [QUANTITY_ENERGY_LOST] = {N_("The kinetic energy lost is {value}."),
                              N_("Find the kinetic energy lost.")},
    [QUANTITY_ENERGY_RELEASED] = {N_("The energy released is {value}."),
                                  N_("Find the energy released.")},
    [QUANTITY_PARTING_SPEED] = {N_("They part at a relative speed of {value}."),
                                N_("Find the relative speed at which they part.")},
    [QUANTITY_ANGLE_BETWEEN] = {N_("The angle between their paths is then {value}."),
                                N_("Find the angle between their paths afterwards.")},
    [QUANTITY_ANGLE_BEFORE] = {N_("It arrives at {value} to the wall."),
                               N_("Find the angle to the wall at which it arrives.")},
    [QUANTITY_ANGLE_AFTER] = {N_("It leaves at {value} to the wall."),
                              N_("Find the angle to the wall at which it leaves.")},
    [QUANTITY_TRAVEL] = {N_("It moves a distance of {value}."), N_("Find how far it moves.")},
    [QUANTITY_FRICTION] = {N_("The coefficient of friction is {value}."),
                           N_("Find the coefficient of friction.")},
    [QUANTITY_HEIGHT] = {N_("Its height changes by {value}."),
                         N_("Find the change in its height.")},
    [QUANTITY_STRING_LENGTH] = {N_("The length of the string is {value}."),
                                N_("Find the length of the string.")},
    [QUANTITY_SWING_ANGLE] = {N_("At the top, the string is at {value} to the vertical."),
                              N_("Find the angle of the string to the vertical at the top.")},
    [QUANTITY_STIFFNESS] = {N_("The stiffness of the spring is {value}."),
                            N_("Find the stiffness of the spring.")},
};

/* A body's facts after a stage: velocity, momentum and energy. */
static const struct {
    const char *tell, *ask;
} AFTER[QUANTITY_KIND_COUNT] = {
    [QUANTITY_VELOCITY] = {N_("Afterwards the velocity of {body} is {value}."),
                           N_("Find the velocity of {body} afterwards.")},
    [QUANTITY_MOMENTUM] = {N_("Afterwards the momentum of {body} is {value}."),
                           N_("Find the momentum of {body} afterwards.")},
    [QUANTITY_ENERGY] = {N_("Afterwards the kinetic energy of {body} is {value}."),
                         N_("Find the kinetic energy of {body} afterwards.")},
};

typedef struct {
    const Problem *problem;
    const Findings *findings;
    GPtrArray *sought;
    Style style;
    BallNames *names;
    char *text;
    bool has_signed_velocity, has_plane;
} Wording;

const char *wording_get_unit(Measure measure)
{
    static const char *const UNITS[] = {"",     "kg", "m",   "s", "m/s", "°",
                                        "m/s²", "N",  "N·s", "J", "N/m"};
    return UNITS[measure];
}

static bool is_asked_by_cell(const Problem *problem, QuantityId id)
{
    const Fact *fact = problem_get_fact(problem, id);
    g_autoptr(Cell) cell = fact != NULL ? fact_read(fact, NULL) : NULL;
    return cell != NULL &&
           (cell->part[0] == NULL ||
            (cell->part[1] == NULL && (cell->form == CELL_COMPONENTS || cell->form == CELL_POLAR)));
}

/* The first member stands for a stuck body. */
static bool stands_for_itself(const Problem *problem, QuantityId id)
{
    unsigned first[MOST_BODIES];
    problem_find_groups(problem, id.stage, first);
    return first[id.ball - 1] == id.ball - 1;
}

GPtrArray *wording_list_sought(const Problem *problem, const Working *solved)
{
    const GArray *facts = solved->findings->facts;
    GPtrArray *sought = g_ptr_array_new();
    for (guint i = 0; i < facts->len; i++) {
        Finding *finding = &g_array_index(facts, Finding, i);
        if (is_asked_by_cell(problem, finding->id)) {
            g_ptr_array_add(sought, finding);
        }
    }
    const bool asks_nothing = sought->len == 0 && problem->find->len == 0;
    for (guint i = 0; asks_nothing && i < facts->len; i++) {
        Finding *finding = &g_array_index(facts, Finding, i);
        const QuantityId id = finding->id;
        if (finding->known_as == KNOWN_FOUND && id.ball > 0 &&
            (id.kind == QUANTITY_VELOCITY ? stands_for_itself(problem, id) : finding->is_sought)) {
            g_ptr_array_add(sought, finding);
        }
    }
    return sought;
}

static void append(Wording *wording, const char *sentence)
{
    g_autofree char *earlier = wording->text;
    wording->text = earlier != NULL
                        ? g_strdup_printf(C_("two sentences", "%s %s"), earlier, sentence)
                        : g_strdup(sentence);
}

/* Split first, since a name may itself hold a brace. */
static void say(Wording *wording, const char *sentence, QuantityId id, const char *value)
{
    g_autofree char *body =
        id.ball > 0 ? ball_names_dup(wording->names, id.ball - 1, IN_SENTENCE) : NULL;
    g_auto(GStrv) pieces = g_regex_split_simple("(\\{body\\}|\\{value\\})", sentence, 0, 0);
    g_autoptr(GString) text = g_string_new(NULL);
    for (char **piece = pieces; *piece != NULL; piece++) {
        g_string_append(text, g_str_equal(*piece, "{body}")    ? body
                              : g_str_equal(*piece, "{value}") ? value
                                                               : *piece);
    }
    append(wording, text->str);
}

static bool has_unit(const Formula *formula)
{
    return formula != NULL &&
           (formula->kind == FORMULA_UNIT || has_unit(formula->left) || has_unit(formula->right));
}

/* A number from a scene may have all the digits of a double. */
static char *dup_part(const Cell *cell, int part, Measure measure, bool with_unit, Style style)
{
    const Formula *formula = cell->part[part];
    const double value = cell_get_value(cell, part);
    if (formula == NULL) {
        return g_strdup("?");
    }
    const Formula *size = formula->kind == FORMULA_NEGATION ? formula->left : formula;
    g_autoptr(Maths) maths = size->kind == FORMULA_CONSTANT && !digits_look_typed(value)
                                 ? digits_to_maths(value, style)
                                 : formula_to_numbers(formula, style);
    g_autofree char *text = maths_to_text(maths);
    const bool is_bare = !with_unit || isnan(value) || has_unit(formula) ||
                         measure == MEASURE_PLAIN ||
                         (measure == MEASURE_ANGLE && size->kind != FORMULA_CONSTANT);
    return g_strconcat(text, is_bare || measure == MEASURE_ANGLE ? "" : "\u00a0",
                       is_bare ? "" : wording_get_unit(measure), NULL);
}

static char *dup_value(Wording *wording, const Cell *cell, Measure measure)
{
    static const char *const SIGNS[] = {"=", "<", "≤", ">", "≥"};
    const bool is_pair = cell->form == CELL_COMPONENTS, is_polar = cell->form == CELL_POLAR;
    g_autofree char *first = dup_part(cell, 0, measure, !is_pair, wording->style);
    g_autofree char *second =
        dup_part(cell, 1, is_polar ? MEASURE_ANGLE : measure, !is_pair, wording->style);
    wording->has_plane |= is_pair || is_polar;
    if (is_polar) {
        /* Translators: a speed, and an angle. */
        return cell->part[1] == NULL ? g_strdup_printf(_("%s in size"), first)
               : cell->part[0] == NULL
                   ? g_strdup_printf(_("at %s to the x axis"), second)
                   : g_strdup_printf(_("%s at %s to the x axis"), first, second);
    }
    if (is_pair) {
        const bool is_bare = measure == MEASURE_ANGLE || has_unit(cell->part[0]) ||
                             has_unit(cell->part[1]) ||
                             (isnan(cell_get_value(cell, 0)) && isnan(cell_get_value(cell, 1)));
        return g_strdup_printf("(%s%s %s)%s%s", first, wording->style.decimal_comma ? ";" : ",",
                               second, is_bare ? "" : "\u00a0",
                               is_bare ? "" : wording_get_unit(measure));
    }
    return cell->form == CELL_BOUND ? g_strconcat(SIGNS[cell->relation], " ", first, NULL)
                                    : g_steal_pointer(&first);
}

static const char *get_sentence(QuantityId id, bool asks)
{
    const bool is_after = id.stage > 0 && AFTER[id.kind].tell != NULL;
    return _(is_after ? asks ? AFTER[id.kind].ask : AFTER[id.kind].tell
             : asks   ? SENTENCES[id.kind].ask
                      : SENTENCES[id.kind].tell);
}

static void tell(Wording *wording, QuantityId id)
{
    const Fact *fact = problem_get_fact(wording->problem, id);
    const Finding *finding = findings_get(wording->findings, id);
    g_autoptr(Cell) cell = fact != NULL ? fact_read(fact, NULL) : NULL;
    const bool is_assumed = cell == NULL && finding != NULL && finding->known_as != KNOWN_FOUND &&
                            (id.ball == 0 || stands_for_itself(wording->problem, id)) &&
                            (finding->known_as == KNOWN_ASSUMED || id.kind == QUANTITY_GRAVITY);
    if (!is_assumed && (cell == NULL || (cell->part[0] == NULL && cell->part[1] == NULL))) {
        return;
    }
    const bool is_zero =
        is_assumed ? vec2_length(findings_get_value(wording->findings, finding, NULL)) == 0
                   : cell->form == CELL_SINGLE && cell_get_value(cell, 0) == 0;
    if (id.kind == QUANTITY_VELOCITY && is_zero) {
        say(wording,
            id.stage > 0 ? _("Afterwards {body} is at rest.") : _("At first {body} is at rest."),
            id, NULL);
    } else if (id.kind != QUANTITY_NORMAL || !is_assumed || wording->has_plane) {
        g_autofree char *value = is_assumed
                                     ? maths_to_text(finding->value)
                                     : dup_value(wording, cell, fact_get_info(id.kind)->measure);
        wording->has_signed_velocity |=
            !is_assumed && id.kind == QUANTITY_VELOCITY && cell->form != CELL_POLAR;
        say(wording, get_sentence(id, false), id, value);
    }
}

/* What is given of a stage, or of the start for 0. */
static void tell_stage(Wording *wording, unsigned stage)
{
    for (QuantityKind kind = 0; stage > 0 && kind < QUANTITY_KIND_COUNT; kind++) {
        if (SENTENCES[kind].tell != NULL) {
            tell(wording, quantity_id(kind, 0, stage));
        }
    }
    for (unsigned body = 1; body <= wording->problem->body_count; body++) {
        for (QuantityKind kind = 0; kind < QUANTITY_KIND_COUNT; kind++) {
            if (SENTENCES[kind].tell != NULL) {
                tell(wording, quantity_id(kind, body, stage));
            }
        }
    }
}

static void ask_stage(Wording *wording, unsigned stage)
{
    for (guint i = 0; i < wording->sought->len; i++) {
        const QuantityId id = ((const Finding *)wording->sought->pdata[i])->id;
        const bool is_start = id.stage == 0 && AFTER[id.kind].tell != NULL;
        if (id.stage == stage) {
            say(wording,
                is_start && id.kind == QUANTITY_VELOCITY && wording->problem->stage_count > 0
                    ? _("Find the velocity of {body} at first.")
                    : get_sentence(id, true),
                id, NULL);
        }
    }
}

static void ask_letters(Wording *wording)
{
    const Problem *problem = wording->problem;
    for (guint i = 0; i < problem->where->len; i++) {
        say(wording, _("It is given that {value}."), NO_QUANTITY, problem->where->pdata[i]);
    }
    for (guint i = 0; i < problem->find->len; i++) {
        char name[LETTER_SIZE] = "";
        bool is_free = false;
        letter_read(problem->find->pdata[i], name, NULL);
        for (guint j = 0; j < wording->findings->letters->len; j++) {
            is_free |=
                g_str_equal(g_array_index(wording->findings->letters, FreeLetter, j).name, name);
        }
        g_autoptr(Formula) letter = formula_new_letter(*name != '\0' ? name : "?");
        g_autofree char *symbol = maths_to_text(letter->quantity.symbol);
        say(wording, is_free ? _("Find the values that {value} can take.") : _("Find {value}."),
            NO_QUANTITY, symbol);
    }
}

static bool needs_gravity(const Problem *problem)
{
    bool needs = false;
    for (unsigned i = 0; i < problem->stage_count; i++) {
        needs |=
            problem->stages[i].kind >= STAGE_SLIDE && problem->stages[i].kind <= STAGE_SWING_UP;
    }
    return needs;
}

/* Each stage is told and then asked about, so that "it" and "afterwards" are plain. */
char *wording_dup_statement(const Problem *problem, const Working *solved, Style style)
{
    g_autoptr(BallNames) names = problem_new_ball_names(problem);
    g_autoptr(GPtrArray) sought = wording_list_sought(problem, solved);
    Wording wording = {problem, solved->findings, sought, style, .names = names};
    tell_stage(&wording, 0);
    for (unsigned stage = 1; stage <= problem->stage_count; stage++) {
        g_autofree char *heading = problem_dup_stage_heading(problem, stage);
        /* Translators: {value} is what happens, such as "P and Q bounce". */
        say(&wording, C_("a stage as a sentence", "{value}."), NO_QUANTITY, heading);
        if (problem->stages[stage - 1].track) {
            append(&wording, _("A level track keeps them to the x axis."));
        }
        tell_stage(&wording, stage);
        ask_stage(&wording, stage);
    }
    ask_stage(&wording, 0);
    ask_letters(&wording);
    if (needs_gravity(problem)) {
        tell(&wording, quantity_id(QUANTITY_GRAVITY, 0, 0));
    }
    if (wording.has_signed_velocity || wording.has_plane) {
        append(&wording, wording.has_plane ? _("Take x to the right and y upwards.")
                         : solved->positive.y != 0
                             ? _("Take upwards as positive.")
                             : _("Take the direction to the right as positive."));
    }
    return wording.text != NULL ? language_close_gaps(wording.text) : g_strdup("");
}
