#include "exercise/wording.h"

#include "exercise/cell-prose.h"
#include "problem/stages.h"
#include "working/prose.h"

#include <glib/gi18n.h>

/* Translators: {body} and {other} are names, and {value} is a number with its unit. */
static const struct {
    const char *tell, *ask;
} SENTENCES[QUANTITY_KIND_COUNT] = {
    [QUANTITY_MASS] = {N_("{body} has a mass of {value}."), N_("Find the mass of {body}.")},
    [QUANTITY_VELOCITY] = {N_("{body} has velocity {value}."),
                           N_("Find the velocity of {body} at first.")},
    [QUANTITY_MOMENTUM] = {N_("{body} has momentum {value}."), N_("Find the momentum of {body}.")},
    [QUANTITY_ENERGY] = {N_("{body} has a kinetic energy of {value}."),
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

/* What happens in a stage, and the same with the fact that a book tells in that breath. */
static const struct {
    const char *bare, *with_fact;
    QuantityKind fact;
} EVENTS[STAGE_KIND_COUNT] = {
    [STAGE_BOUNCE] = {.bare = N_("{body} collides with {other}.")},
    [STAGE_WALL] = {.bare = N_("{body} hits a fixed surface.")},
    [STAGE_STICK] = {.bare = N_("{body} and {other} collide and stick together.")},
    [STAGE_EXPLODE] = {.bare = N_("{body} and {other} fly apart.")},
    [STAGE_PUSH] = {N_("{body} is acted on by a force."),
                    N_("{body} is acted on by a force for {value}."), QUANTITY_TIME},
    [STAGE_SLIDE] = {N_("{body} slides on a rough surface."),
                     N_("{body} slides {value} on a rough surface."), QUANTITY_TRAVEL},
    [STAGE_FALL] = {N_("{body} falls freely."), N_("{body} falls freely through {value}."),
                    QUANTITY_HEIGHT},
    [STAGE_RISE] = {N_("{body} rises through the air."),
                    N_("{body} rises {value} through the air."), QUANTITY_HEIGHT},
    [STAGE_SWING_DOWN] = {N_("{body} swings down."),
                          N_("{body} swings down through a height of {value}."), QUANTITY_HEIGHT},
    [STAGE_SWING_UP] = {N_("{body} swings up."),
                        N_("{body} swings up through a height of {value}."), QUANTITY_HEIGHT},
    [STAGE_SPRING] = {N_("{body} squashes a spring."),
                      N_("{body} squashes a spring of stiffness {value}."), QUANTITY_STIFFNESS},
};

/* To the right, to the left, up and down. */
static const char *const MOVES[] = {
    N_("{body} moves to the right at {value}."),
    N_("{body} moves to the left at {value}."),
    N_("{body} moves upwards at {value}."),
    N_("{body} moves downwards at {value}."),
};

typedef struct {
    const Problem *problem;
    const Findings *findings;
    GPtrArray *sought;
    Style style;
    BallNames *names;
    char *text;
    bool has_signs, has_plane;
} Wording;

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

/* Split first, since a name may itself hold a brace. */
static char *dup_filled(const char *sentence, const char *body, const char *other,
                        const char *value)
{
    g_auto(GStrv) pieces = g_regex_split_simple("(\\{(?:body|other|value)\\})", sentence, 0, 0);
    GString *text = g_string_new(NULL);
    for (char **piece = pieces; *piece != NULL; piece++) {
        g_string_append(text, g_str_equal(*piece, "{body}")    ? body
                              : g_str_equal(*piece, "{other}") ? other
                              : g_str_equal(*piece, "{value}") ? value
                                                               : *piece);
    }
    return g_string_free(text, FALSE);
}

static void say(Wording *wording, const char *sentence, const char *body, const char *other,
                const char *value)
{
    g_autofree char *text = dup_filled(sentence, body, other, value);
    prose_append(&wording->text, text);
}

/* What the body is called in that sentence, just after that stage. */
static char *dup_name(const Wording *wording, const char *sentence, unsigned body, unsigned stage)
{
    const Casing casing = g_str_has_prefix(sentence, "{body}") ? AS_TITLE : IN_SENTENCE;
    unsigned first[MOST_BODIES], members = 0, other_riders = 0;
    problem_find_groups(wording->problem, stage, first);
    for (unsigned i = 0; stage > 0 && i < wording->problem->body_count; i++) {
        members += first[i] == first[body];
        other_riders += first[i] != first[body] && first[i] != i;
    }
    if (members > 1 && other_riders == 0) {
        return g_strdup(casing == AS_TITLE ? _("The combined body") : _("the combined body"));
    }
    return prose_escape(ball_names_dup(wording->names, body, casing));
}

static void say_of(Wording *wording, const char *sentence, QuantityId id, const char *value)
{
    g_autofree char *body = id.ball > 0 ? dup_name(wording, sentence, id.ball - 1, id.stage) : NULL;
    say(wording, sentence, body, NULL, value);
}

static const char *get_sentence(QuantityId id, bool asks)
{
    const bool is_after = id.stage > 0 && AFTER[id.kind].tell != NULL;
    return _(is_after ? asks ? AFTER[id.kind].ask : AFTER[id.kind].tell
             : asks   ? SENTENCES[id.kind].ask
                      : SENTENCES[id.kind].tell);
}

/* NULL unless some of it is given. */
static Cell *dup_given(const Wording *wording, QuantityId id)
{
    const Fact *fact = problem_get_fact(wording->problem, id);
    g_autoptr(Cell) cell = fact != NULL ? fact_read(fact, NULL) : NULL;
    return cell != NULL && (cell->part[0] != NULL || cell->part[1] != NULL) ? g_steal_pointer(&cell)
                                                                            : NULL;
}

/* For a sentence that takes only one plain value; else NULL. */
static char *dup_single(const Wording *wording, QuantityId id)
{
    g_autoptr(Cell) cell = dup_given(wording, id);
    return cell != NULL && cell->form == CELL_SINGLE
               ? cell_to_prose(cell, fact_get_info(id.kind)->measure, wording->style)
               : NULL;
}

/* A velocity on a line gets its direction in words. One in letters does so only at the start, since
 * a letter for a velocity after may well stand for a negative number. */
static const char *find_move(QuantityId id, const Cell *cell, Vec2 value)
{
    if (id.kind != QUANTITY_VELOCITY || cell == NULL || cell->form != CELL_SINGLE ||
        (value.x == 0) == (value.y == 0)) {
        return NULL;
    }
    const Formula *typed = cell->part[0];
    const bool is_back = value.x + value.y < 0;
    const bool is_term = typed->kind != FORMULA_SUM && typed->kind != FORMULA_DIFFERENCE;
    return is_term && is_back == cell_part_has_minus(typed) &&
                   (id.stage == 0 || !isnan(cell_get_value(cell, 0)))
               ? _(MOVES[2 * (value.y != 0) + is_back])
               : NULL;
}

/* The sentence that tells a fact, and its {value}; or NULL if it is neither given nor assumed. */
static char *dup_telling(Wording *wording, QuantityId id, char **value)
{
    const Finding *finding = findings_get(wording->findings, id);
    g_autoptr(Cell) cell = dup_given(wording, id);
    const bool is_assumed = cell == NULL && finding != NULL && finding->known_as != KNOWN_FOUND &&
                            (id.ball == 0 || stands_for_itself(wording->problem, id)) &&
                            (finding->known_as == KNOWN_ASSUMED || id.kind == QUANTITY_GRAVITY);
    if (cell == NULL && (!is_assumed || (id.kind == QUANTITY_NORMAL && !wording->has_plane))) {
        return NULL;
    }
    const Vec2 known =
        finding != NULL ? findings_get_value(wording->findings, finding, NULL) : vec2(0, 0);
    const double size = cell == NULL                ? vec2_length(known)
                        : cell->form == CELL_SINGLE ? cell_get_value(cell, 0)
                                                    : NAN;
    if (id.kind == QUANTITY_VELOCITY && size == 0) {
        return g_strdup(id.stage > 0 ? _("{body} comes to rest.") : _("{body} is at rest."));
    }
    if (id.kind == QUANTITY_RESTITUTION && size == 1) {
        return g_strdup(_("The collision is elastic."));
    }
    const Measure measure = fact_get_info(id.kind)->measure;
    const char *move = find_move(id, cell, known);
    if (move != NULL) {
        *value = cell_size_to_prose(cell, 0, measure, wording->style);
        /* Translators: %s is a whole sentence, such as "ball 1 moves to the left at 2 m/s." */
        return id.stage > 0 ? g_strdup_printf(_("Afterwards %s"), move) : g_strdup(move);
    }
    *value = cell != NULL ? cell_to_prose(cell, measure, wording->style)
                          : maths_to_prose(finding->value);
    wording->has_plane |=
        cell != NULL && (cell->form == CELL_COMPONENTS || cell->form == CELL_POLAR);
    wording->has_signs |= id.kind == QUANTITY_VELOCITY || id.kind == QUANTITY_MOMENTUM;
    return g_strdup(get_sentence(id, false));
}

/* The first thing that is told of a body takes its mass along, if there is one to tell. */
static void tell(Wording *wording, QuantityId id, char **mass)
{
    g_autofree char *value = NULL, *sentence = dup_telling(wording, id, &value);
    if (sentence != NULL && mass != NULL && *mass != NULL) {
        g_autofree char *name = dup_name(wording, sentence, id.ball - 1, 0);
        /* Translators: the subject of a sentence. */
        g_autofree char *subject = dup_filled(_("{body}, of mass {value},"), name, NULL, *mass);
        say(wording, sentence, subject, NULL, value);
        g_clear_pointer(mass, g_free);
    } else if (sentence != NULL) {
        say_of(wording, sentence, id, value);
    }
}

static void tell_body(Wording *wording, unsigned body, unsigned stage)
{
    const QuantityId mass_id = quantity_id(QUANTITY_MASS, body, stage);
    g_autofree char *mass = dup_single(wording, mass_id);
    const bool is_single = mass != NULL;
    for (QuantityKind kind = 0; kind < QUANTITY_KIND_COUNT; kind++) {
        if (SENTENCES[kind].tell != NULL && kind != QUANTITY_MASS) {
            tell(wording, quantity_id(kind, body, stage), &mass);
        }
    }
    if (mass != NULL || !is_single) {
        tell(wording, mass_id, NULL);
    }
}

/* Returns the fact that it has told as well, or QUANTITY_NONE. */
static QuantityKind tell_event(Wording *wording, unsigned number)
{
    const Stage *stage = &wording->problem->stages[number - 1];
    if (number == 1 && stage->body_count == wording->problem->body_count && stage->body_count > 1 &&
        wording->text != NULL) {
        prose_append(&wording->text, stage->kind == STAGE_BOUNCE ? _("They collide.")
                                     : stage->kind == STAGE_STICK
                                         ? _("They collide and stick together.")
                                         : _("They fly apart."));
        return QUANTITY_NONE;
    }
    const QuantityKind fact = EVENTS[stage->kind].fact;
    g_autofree char *value = dup_single(wording, quantity_id(fact, 0, number));
    const char *event = _(value != NULL ? EVENTS[stage->kind].with_fact : EVENTS[stage->kind].bare);
    /* Translators: %s is a whole sentence, such as "ball 1 collides with ball 2." */
    g_autofree char *sentence = number > 1 ? g_strdup_printf(_("Then %s"), event) : g_strdup(event);
    const unsigned apart = stage->kind == STAGE_EXPLODE ? number : number - 1;
    g_autoptr(GString) first = g_string_new(NULL);
    for (unsigned i = 0; i == 0 || i + 1 < stage->body_count; i++) {
        g_autofree char *name = dup_name(wording, i == 0 ? sentence : "", stage->bodies[i], apart);
        g_string_append_printf(first, "%s%s", i > 0 ? C_("between names", ", ") : "", name);
    }
    g_autofree char *last = dup_name(wording, "", stage->bodies[stage->body_count - 1], apart);
    say(wording, sentence, first->str, last, value);
    return value != NULL ? fact : QUANTITY_NONE;
}

static void tell_stage(Wording *wording, unsigned stage)
{
    const QuantityKind told = tell_event(wording, stage);
    if (wording->problem->stages[stage - 1].track) {
        prose_append(&wording->text, _("A level track keeps them to the x axis."));
    }
    for (QuantityKind kind = 0; kind < QUANTITY_KIND_COUNT; kind++) {
        if (SENTENCES[kind].tell != NULL && kind != told) {
            tell(wording, quantity_id(kind, 0, stage), NULL);
        }
    }
    for (unsigned body = 1; body <= wording->problem->body_count; body++) {
        tell_body(wording, body, stage);
    }
}

/* Two velocities after are asked for in one sentence. */
static void ask_stage(Wording *wording, unsigned stage)
{
    const GPtrArray *sought = wording->sought;
    for (guint i = 0; i < sought->len; i++) {
        const QuantityId id = ((const Finding *)sought->pdata[i])->id;
        const QuantityId next = ((const Finding *)sought->pdata[MIN(i + 1, sought->len - 1)])->id;
        if (id.stage != stage) {
            continue;
        }
        wording->has_signs |= id.kind == QUANTITY_VELOCITY || id.kind == QUANTITY_MOMENTUM;
        if (stage > 0 && id.kind == QUANTITY_VELOCITY && next.kind == id.kind &&
            next.stage == stage && next.ball != id.ball) {
            g_autofree char *body = dup_name(wording, "", id.ball - 1, stage);
            g_autofree char *other = dup_name(wording, "", next.ball - 1, stage);
            say(wording, _("Find the velocities of {body} and {other} afterwards."), body, other,
                NULL);
            i++;
        } else {
            say_of(wording, get_sentence(id, true), id, NULL);
        }
    }
}

static void ask_letters(Wording *wording)
{
    const Problem *problem = wording->problem;
    for (guint i = 0; i < problem->where->len; i++) {
        g_autofree char *relation = prose_escape(g_strdup(problem->where->pdata[i]));
        say(wording, _("It is given that {value}."), NULL, NULL, relation);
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
        g_autofree char *symbol = maths_to_prose(letter->quantity.symbol);
        say(wording, is_free ? _("Find the values that {value} can take.") : _("Find {value}."),
            NULL, NULL, symbol);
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
    for (unsigned body = 1; body <= problem->body_count; body++) {
        tell_body(&wording, body, 0);
    }
    for (unsigned stage = 1; stage <= problem->stage_count; stage++) {
        tell_stage(&wording, stage);
        ask_stage(&wording, stage);
    }
    ask_stage(&wording, 0);
    ask_letters(&wording);
    if (needs_gravity(problem)) {
        tell(&wording, quantity_id(QUANTITY_GRAVITY, 0, 0), NULL);
    }
    if (wording.has_signs || wording.has_plane) {
        prose_append(&wording.text, wording.has_plane ? _("Take x to the right and y upwards.")
                                    : solved->positive.y != 0
                                        ? _("Take upwards as positive.")
                                        : _("Take the direction to the right as positive."));
    }
    return wording.text != NULL ? wording.text : g_strdup("");
}
