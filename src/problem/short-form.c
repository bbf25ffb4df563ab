#include "problem/short-form.h"

#include "problem/solve.h"
#include "problem/stages.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK(carom - short - form - error - quark, short_form_error)

/* What a cell says of a direction, as bits, so that several cells can be judged at once. */
typedef enum {
    WAY_BLANK = 1 << 0,
    WAY_OPEN = 1 << 1,   /* "?" */
    WAY_NONE = 1 << 2,   /* it is 0 */
    WAY_SIGNED = 1 << 3, /* one number, along whatever line the problem is on */
    WAY_LEVEL = 1 << 4,
    WAY_VERTICAL = 1 << 5,
    WAY_SLANTED = 1 << 6,
    WAY_UNSAID = WAY_BLANK | WAY_OPEN,
    WAY_NOT_LEVEL = WAY_VERTICAL | WAY_SLANTED,
} Way;

static QuantityKind get_kind(ShortFact fact)
{
    static const QuantityKind KINDS[SHORT_FACT_COUNT] = {
        [SHORT_NORMAL] = QUANTITY_NORMAL,
        QUANTITY_RESTITUTION,
        QUANTITY_IMPULSE,
        QUANTITY_FORCE,
        QUANTITY_TIME,
        QUANTITY_CRUSH,
        QUANTITY_CRUSH,
        QUANTITY_ENERGY_LOST,
        QUANTITY_ENERGY_RELEASED,
        QUANTITY_PARTING_SPEED,
        QUANTITY_DEFLECTION,
        QUANTITY_DEFLECTION,
        QUANTITY_HEIGHT,
        QUANTITY_HEIGHT,
        QUANTITY_GRAVITY,
    };
    return fact < SHORT_BEFORE   ? QUANTITY_MASS
           : fact < SHORT_NORMAL ? QUANTITY_VELOCITY
                                 : KINDS[fact];
}

static Way get_way_of_angle(double angle)
{
    const double degrees = fabs(fmod(angle, 180));
    return degrees == 0 ? WAY_LEVEL : degrees == 90 ? WAY_VERTICAL : WAY_SLANTED;
}

static Cell *read_cell(const ShortForm *form, ShortFact fact)
{
    const FactInfo *info = fact_get_info(get_kind(fact));
    return cell_read(form->texts[fact], info->measure, info->shape, form->commas[fact], NULL);
}

/* A cell that cannot be read is left for the solver to refuse. */
static Way get_way(const ShortForm *form, ShortFact fact)
{
    if (form->texts[fact] == NULL) {
        return WAY_BLANK;
    }
    g_autoptr(Cell) cell = read_cell(form, fact);
    if (cell == NULL || cell->form == CELL_BOUND) {
        return WAY_SIGNED;
    }
    const bool first_is_zero = cell_get_value(cell, 0) == 0;
    if (cell->form == CELL_COMPONENTS) {
        const bool second_is_zero = cell_get_value(cell, 1) == 0;
        return first_is_zero    ? (second_is_zero ? WAY_NONE : WAY_VERTICAL)
               : second_is_zero ? WAY_LEVEL
                                : WAY_SLANTED;
    }
    if (cell->form == CELL_POLAR) {
        return first_is_zero ? WAY_NONE : get_way_of_angle(cell_get_value(cell, 1));
    }
    return cell->part[0] == NULL  ? WAY_OPEN
           : fact == SHORT_NORMAL ? get_way_of_angle(cell_get_value(cell, 0))
           : first_is_zero        ? WAY_NONE
                                  : WAY_SIGNED;
}

static unsigned get_ways(const ShortForm *form, ShortFact first, ShortFact end)
{
    unsigned ways = 0;
    for (ShortFact fact = first; fact < end; fact++) {
        ways |= get_way(form, fact);
    }
    return ways;
}

/* Of the velocities, the normal, the impulse and the force. */
static unsigned get_all_ways(const ShortForm *form)
{
    return get_ways(form, SHORT_BEFORE, SHORT_RESTITUTION) |
           get_ways(form, SHORT_IMPULSE, SHORT_CONTACT_TIME);
}

static bool refuse(ShortForm *form, ShortFact fact, ShortFormError code, const char *message,
                   GError **error)
{
    form->refused = fact;
    g_set_error_literal(error, SHORT_FORM_ERROR, (int)code, message);
    return false;
}

static bool refuse_misplaced(ShortForm *form, ShortFact fact, GError **error)
{
    return refuse(form, fact, SHORT_FORM_ERROR_MISPLACED,
                  _("This does not apply to this kind of problem."), error);
}

static void put(ShortForm *form, ShortFact fact, QuantityId id, Problem *problem)
{
    form->cells[fact] = id;
    problem_set_fact(problem, id, form->texts[fact], form->commas[fact]);
}

static void put_negated(ShortForm *form, ShortFact fact, QuantityId id, Problem *problem)
{
    const char *text = form->texts[fact] + strspn(form->texts[fact], " ");
    const bool is_one_term = !g_regex_match_simple(".-|[+]|−", text, G_REGEX_RAW, 0);
    g_autofree char *negated = is_one_term && *text == '-'
                                   ? g_strdup(text + 1)
                                   : g_strdup_printf(is_one_term ? "-%s" : "-(%s)", text);
    form->cells[fact] = id;
    problem_set_fact(problem, id, negated, form->commas[fact]);
}

static unsigned add_stage_of_one(Problem *problem, StageKind kind, unsigned body)
{
    return problem_add_stage(problem, (Stage){kind, 1, {body}, false});
}

/* A fall ends moving down and a swing ends level, so the rest of the facts must not suggest both.
 */
static bool add_fall(ShortForm *form, Problem *problem, GError **error)
{
    const Way own = get_way(form, SHORT_BEFORE);
    const bool meets_level =
        (get_ways(form, SHORT_BEFORE + 1, SHORT_AFTER) & (WAY_SIGNED | WAY_LEVEL)) ||
        (get_way(form, SHORT_NORMAL) == WAY_LEVEL && own != WAY_SLANTED);
    const bool may_swing = own == WAY_LEVEL || (meets_level && !(own & WAY_NOT_LEVEL));
    if (may_swing && !form->is_format_2) {
        return refuse(form, SHORT_FALL, SHORT_FORM_ERROR_AMBIGUOUS,
                      _("Does the body drop, or swing down and move level? Write a problem file, "
                        "with a “fall” or a “swing-down” stage."),
                      error);
    }
    /* Format 2 measured signed numbers along the motion, as they are after a swing. */
    const unsigned ways = get_all_ways(form);
    const bool has_signs = get_ways(form, SHORT_BEFORE, SHORT_NORMAL) & (WAY_SIGNED | WAY_LEVEL);
    const bool swings = may_swing || (form->is_format_2 && has_signs && !(ways & WAY_NOT_LEVEL));
    const unsigned stage = add_stage_of_one(problem, swings ? STAGE_SWING_DOWN : STAGE_FALL, 0);
    const QuantityId arrival = quantity_id(QUANTITY_VELOCITY, 1, stage);
    put(form, SHORT_FALL, quantity_id(QUANTITY_HEIGHT, 0, stage), problem);
    put(form, SHORT_BEFORE, arrival, problem);
    problem_set_fact(problem, quantity_id(QUANTITY_VELOCITY, 1, 0),
                     own == WAY_SLANTED && !swings ? "(?; 0)" : "0", COMMA_IF_CLEAR);
    if (own == WAY_SIGNED && !swings) {
        const Fact *typed = problem_get_fact(problem, arrival);
        g_autoptr(Cell) cell = fact_read(typed, NULL);
        if (cell != NULL && cell->form == CELL_SINGLE && !cell->has_sign) {
            put_negated(form, SHORT_BEFORE, arrival, problem);
        }
    }
    return true;
}

static bool is_negative(const ShortForm *form, ShortFact fact)
{
    g_autoptr(Cell) cell = read_cell(form, fact);
    return cell != NULL && cell->form == CELL_SINGLE && cell_get_value(cell, 0) < 0;
}

static bool put_impact_fact(ShortForm *form, ShortFact fact, unsigned stage, Problem *problem,
                            GError **error)
{
    const StageKind impact = problem->stages[stage - 1].kind;
    const Way way = get_way(form, fact);
    QuantityKind kind = get_kind(fact);
    kind = kind == QUANTITY_CRUSH && impact == STAGE_PUSH ? QUANTITY_TRAVEL : kind;
    const bool is_energy = kind == QUANTITY_ENERGY_LOST || kind == QUANTITY_ENERGY_RELEASED;
    const bool is_opposite = is_energy && !stage_has_fact(impact, kind);
    if (is_opposite) {
        kind = kind == QUANTITY_ENERGY_LOST ? QUANTITY_ENERGY_RELEASED : QUANTITY_ENERGY_LOST;
    }
    const QuantityId id = quantity_id(kind, 0, stage);
    if (form->kind == STAGE_STICK && (fact == SHORT_RESTITUTION || fact == SHORT_PARTING_SPEED)) {
        return way == WAY_NONE || refuse_misplaced(form, fact, error); /* 0 is what sticking is */
    }
    if (!stage_has_fact(impact, kind) || problem_get_fact(problem, id) != NULL) {
        return refuse_misplaced(form, fact, error);
    }
    if (fact == SHORT_STOPPING_DISTANCE && form->body_count > 1 && !form->is_format_2) {
        return refuse(form, fact, SHORT_FORM_ERROR_AMBIGUOUS,
                      _("Is this the squash during the impact, or how far the bodies go after it? "
                        "For the squash, give --crush. For the other, write a problem file with a "
                        "“push” or a “slide” stage."),
                      error);
    }
    if ((fact == SHORT_IMPULSE || fact == SHORT_FORCE) && form->body_count > 1 &&
        !form->is_format_2 && is_negative(form, fact)) {
        return refuse(form, fact, SHORT_FORM_ERROR_AMBIGUOUS,
                      _("Give only the size. The bodies push each other in opposite directions."),
                      error);
    }
    (is_opposite && way != WAY_OPEN ? put_negated : put)(form, fact, id, problem);
    return true;
}

/* What sticks to a wall is at rest, and so is what a wall stops if nothing says that it rebounds.
 */
static bool stop_at_wall(ShortForm *form, unsigned stage, Problem *problem, GError **error)
{
    const Way after = get_way(form, SHORT_AFTER);
    if (form->kind == STAGE_STICK && !(after & (WAY_UNSAID | WAY_NONE))) {
        return refuse(form, SHORT_AFTER, SHORT_FORM_ERROR_AMBIGUOUS,
                      _("A body that sticks to a wall is at rest afterwards."), error);
    }
    const unsigned rebound = after | get_way(form, SHORT_RESTITUTION) |
                             get_way(form, SHORT_ENERGY_RELEASED) | get_way(form, SHORT_RISE);
    if (form->kind == STAGE_STICK ||
        (form->texts[SHORT_STOPPING_DISTANCE] != NULL && rebound == WAY_BLANK)) {
        problem_give(problem, quantity_id(QUANTITY_VELOCITY, 1, stage), 0);
    }
    return true;
}

static bool add_impact(ShortForm *form, Problem *problem, GError **error)
{
    const unsigned stage = problem_add_stage(
        problem,
        (Stage){form->wall ? STAGE_WALL : form->kind, form->body_count, {0, 1, 2, 3}, false});
    for (unsigned body = 0; body < form->body_count; body++) {
        put(form, SHORT_AFTER + body, quantity_id(QUANTITY_VELOCITY, body + 1, stage), problem);
        if (body < 2) {
            put(form, SHORT_DEFLECTION + body, quantity_id(QUANTITY_DEFLECTION, body + 1, stage),
                problem);
        }
    }
    for (ShortFact fact = SHORT_NORMAL; fact < SHORT_DEFLECTION; fact++) {
        if (form->texts[fact] != NULL && !put_impact_fact(form, fact, stage, problem, error)) {
            return false;
        }
    }
    return !form->wall || stop_at_wall(form, stage, problem, error);
}

/* The height stands in for a velocity after, so it is that of the one body that lacks one. */
static bool find_riser(ShortForm *form, unsigned *riser, GError **error)
{
    const bool is_first_given = !(get_way(form, SHORT_AFTER) & WAY_UNSAID);
    const unsigned others = get_ways(form, SHORT_AFTER + 1, SHORT_AFTER + form->body_count);
    *riser = form->kind == STAGE_BOUNCE && form->body_count > 1 && is_first_given;
    const bool is_clear =
        form->body_count == 1 || form->kind == STAGE_STICK ||
        (*riser == 1 ? others & WAY_UNSAID : !is_first_given && !(others & WAY_UNSAID));
    return is_clear || form->is_format_2 ||
           refuse(form, SHORT_RISE, SHORT_FORM_ERROR_AMBIGUOUS,
                  _("Which body rises, the first or another? Write a problem file, with a “rise” "
                    "or a “swing-up” stage for that body."),
                  error);
}

static bool add_rise(ShortForm *form, Problem *problem, GError **error)
{
    unsigned riser = 0;
    if (!find_riser(form, &riser, error)) {
        return false;
    }
    const bool flies =
        get_way(form, SHORT_AFTER + riser) != WAY_LEVEL &&
        (problem->stages[0].kind == STAGE_FALL || get_all_ways(form) & WAY_NOT_LEVEL);
    const unsigned stage = add_stage_of_one(problem, flies ? STAGE_RISE : STAGE_SWING_UP, riser);
    put(form, SHORT_RISE, quantity_id(QUANTITY_HEIGHT, 0, stage), problem);
    return true;
}

static bool check_bodies(ShortForm *form, GError **error)
{
    for (ShortFact fact = 0; fact < SHORT_NORMAL; fact++) {
        const unsigned body = fact % SHORT_BODIES;
        if (form->texts[fact] == NULL || body < form->body_count) {
            continue;
        }
        if (!form->wall || body > 1 || fact < SHORT_BEFORE) {
            return refuse_misplaced(form, fact, error);
        }
        if (get_way(form, fact) != WAY_NONE) {
            return refuse(form, fact, SHORT_FORM_ERROR_MISPLACED,
                          _("A wall stands still, so leave this out."), error);
        }
    }
    return form->body_count > 1 || form->texts[SHORT_DEFLECTION_2] == NULL ||
           refuse_misplaced(form, SHORT_DEFLECTION_2, error);
}

static bool is_impossible(const Problem *problem)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) answers = problem_solve(problem, DEFAULT_STYLE, NULL, &error);
    return answers == NULL && g_error_matches(error, PROBLEM_ERROR, PROBLEM_ERROR_IMPOSSIBLE);
}

/* Where nothing showed the normal, format 2 put it along x, though the motion was slanted. */
static bool had_level_normal(const ShortForm *form)
{
    const unsigned after =
        get_ways(form, SHORT_AFTER, SHORT_NORMAL) | get_ways(form, SHORT_DEFLECTION, SHORT_FALL);
    const unsigned sizes = get_way(form, SHORT_IMPULSE) | get_way(form, SHORT_FORCE) |
                           get_ways(form, SHORT_ENERGY_LOST, SHORT_DEFLECTION);
    return form->is_format_2 && form->texts[SHORT_NORMAL] == NULL && !(after & ~WAY_UNSAID) &&
           ((get_way(form, SHORT_RESTITUTION) & WAY_UNSAID) || !(sizes & ~WAY_UNSAID));
}

void short_form_choose_normal(const ShortForm *form, Problem *problem)
{
    const unsigned ways = get_all_ways(form);
    const bool falls = problem->stages[0].kind == STAGE_FALL;
    const QuantityId normal = quantity_id(QUANTITY_NORMAL, 0, form->cells[SHORT_AFTER].stage);
    if (form->kind != STAGE_BOUNCE || !(get_way(form, SHORT_NORMAL) & WAY_UNSAID)) {
        return;
    }
    if (ways & WAY_SLANTED) {
        if (!falls && had_level_normal(form)) {
            problem_give(problem, normal, 0);
        }
        return;
    }
    if ((falls && !form->wall) || is_impossible(problem)) {
        problem_give(problem, normal, falls || (ways & WAY_VERTICAL) ? -90 : 180);
        g_autoptr(GPtrArray) answers = problem_solve(problem, DEFAULT_STYLE, NULL, NULL);
        if (answers == NULL) {
            problem_set_fact(problem, normal, form->texts[SHORT_NORMAL], COMMA_IF_CLEAR);
        }
    }
}

Problem *short_form_build(ShortForm *form, GError **error)
{
    g_autoptr(Problem) problem = problem_new(form->body_count);
    const bool falls = form->texts[SHORT_FALL] != NULL;
    for (unsigned body = 0; body < form->body_count; body++) {
        put(form, SHORT_MASS + body, quantity_id(QUANTITY_MASS, body + 1, 0), problem);
        put(form, SHORT_BEFORE + body, quantity_id(QUANTITY_VELOCITY, body + 1, 0), problem);
    }
    put(form, SHORT_GRAVITY, quantity_id(QUANTITY_GRAVITY, 0, 0), problem);
    if (!check_bodies(form, error) || (falls && !add_fall(form, problem, error)) ||
        !add_impact(form, problem, error) ||
        (form->texts[SHORT_RISE] != NULL && !add_rise(form, problem, error))) {
        return NULL;
    }
    return g_steal_pointer(&problem);
}
