#include "draw/book/solution-figure.h"

#include "formula/digits/digits.h"
#include "problem/statement.h"
#include "working/name.h"

#include <glib/gi18n.h>

#define LEAST_RADIUS 0.3 /* beside the heaviest body's 1 */

typedef struct {
    const Facts *facts;
    const Solution *solution;
    size_t step;
    Style style;
    Vec2 x_axis; /* in the figure; a ball that falls has it upright */
} Source;

static const OldFinding *get_finding(const Source *source, FactId id)
{
    const OldFinding *finding = source->solution != NULL ? &source->solution->findings[id] : NULL;
    return finding != NULL && finding->known && finding->step <= source->step ? finding : NULL;
}

/* NAN while it is not known. */
static double get_number(const Source *source, FactId id)
{
    const OldFact *fact = &source->facts->list[id];
    const OldFinding *finding = get_finding(source, id);
    return fact->state == FACT_GIVEN ? fact->typed.part[0].value
           : finding != NULL         ? finding->value.x
                                     : NAN;
}

/* A given is written as it was typed, in the book's own unit, unless it has a power of ten. */
static char *dup_amount(const Source *source, FactId id, const char *unit)
{
    const OldFact *fact = &source->facts->list[id];
    const double value = get_number(source, id);
    if (isnan(value)) {
        return g_strdup("?");
    }
    if (fact->state == FACT_GIVEN && strpbrk(fact->text, "eE^") == NULL) {
        g_autofree char *typed = g_strstrip(g_strdup(fact->text));
        if (g_unichar_isalpha(g_utf8_get_char(g_utf8_prev_char(typed + strlen(typed))))) {
            return g_steal_pointer(&typed);
        }
    }
    g_autofree char *number = digits_to_text(
        value, fact->state == FACT_GIVEN ? digits_as_typed(value, source->style) : source->style);
    return g_strdup_printf("%s %s", number, unit);
}

static Vec2 turn(const Source *source, Vec2 vector)
{
    const Vec2 x = source->x_axis;
    return vec2(x.x * vector.x - x.y * vector.y, x.y * vector.x + x.x * vector.y);
}

static Vec2 get_direction(double degrees)
{
    return vector_get_value((TypedVector){VECTOR_POLAR, {{.value = 1}, {.value = degrees}}});
}

static Maths *new_part(const Source *source, TypedNumber part)
{
    return part.unknown ? maths_leaf(MATHS_UPRIGHT, "?")
                        : digits_to_maths(part.value, digits_as_typed(part.value, source->style));
}

/* "= 5 m/s, 30°", with a question mark for each part that is not given. */
static Maths *new_typed(const Source *source, const OldFact *fact)
{
    const TypedVector typed = fact->typed;
    Maths *row = MATHS(MATHS_ROW, maths_leaf(MATHS_RELATION, "="));
    Maths *first = new_part(source, fact->state == FACT_BLANK ? (TypedNumber){.unknown = true}
                                                              : typed.part[0]);
    maths_append(row, typed.form == VECTOR_COMPONENTS
                          ? digits_join_pair(first, new_part(source, typed.part[1]), source->style)
                          : first);
    if (fact->state != FACT_BLANK && (typed.form == VECTOR_COMPONENTS || !typed.part[0].unknown)) {
        maths_append(row, maths_leaf(MATHS_UNIT, "m/s"));
    }
    if (typed.form == VECTOR_POLAR && !typed.part[1].unknown) {
        /* Translators: between a speed and its direction, as in "5 m/s at 30°". */
        g_autofree char *word = g_strdup_printf("\u00a0%s\u00a0", C_("direction", "at"));
        maths_append(row, maths_leaf(MATHS_UPRIGHT, word));
        maths_append(row, new_part(source, typed.part[1]));
        maths_append(row, maths_leaf(MATHS_UPRIGHT, "°"));
    }
    return row;
}

static Maths *new_symbol(const Source *source, FactId id, QuantityId quantity, bool on_a_line)
{
    if (source->solution != NULL && source->solution->findings[id].known) {
        return maths_copy(source->solution->findings[id].symbol);
    }
    const Scope scope = {&(Collision){0}, .on_a_line = on_a_line};
    Name name = name_read(&(const char *){"v"}, &scope);
    name.ball = quantity.ball;
    name.after = quantity.stage;
    return name_to_symbol(name, &scope, source->style.notation);
}

static BookMotion new_motion(const Source *source, const BookFigure *figure, unsigned body,
                             BookPanel panel)
{
    const FactId id = (panel == BOOK_AFTER ? FACT_AFTER : FACT_BEFORE) + body;
    const OldFact *fact = &source->facts->list[id];
    const OldFinding *finding = get_finding(source, id);
    const bool is_polar = fact->typed.form == VECTOR_POLAR;
    const bool on_a_line = vec2_length(figure->positive) > 0;
    BookMotion motion = {.quantity =
                             quantity_id(QUANTITY_VELOCITY, figure->joined[panel] ? 0 : body + 1,
                                         panel == BOOK_AFTER)};
    motion.unknown = finding == NULL && fact->state != FACT_GIVEN;
    if (!motion.unknown) {
        motion.velocity =
            turn(source, finding != NULL ? finding->value : vector_get_value(fact->typed));
    } else if (is_polar && !fact->typed.part[1].unknown) {
        motion.velocity = turn(source, get_direction(fact->typed.part[1].value));
    }
    const bool as_typed = finding == NULL || (is_polar && !on_a_line && fact->state == FACT_GIVEN);
    motion.label = maths_tag(MATHS(MATHS_ROW, new_symbol(source, id, motion.quantity,
                                                         on_a_line || (as_typed && is_polar))),
                             motion.quantity);
    maths_extend(motion.label, as_typed ? new_typed(source, fact) : maths_copy(finding->result));
    return motion;
}

static void add_height(const Source *source, FactId id, BookMotion *motion)
{
    if (source->facts->list[id].state != FACT_BLANK) {
        g_autofree char *height = dup_amount(source, id, "m");
        /* Beside an upright line there is no room for words. */
        g_autofree char *text =
            source->x_axis.x == 0
                ? g_strconcat(id == FACT_FALL ? "↓" : "↑", height, NULL)
                /* Translators: written under a body; %s is a height with its unit. */
                : g_strdup_printf(id == FACT_FALL ? _("has fallen %s") : _("rises %s"), height);
        motion->footnote = maths_leaf(MATHS_UPRIGHT, text);
    }
}

/* Equal densities, and a middling size for a mass that is not known yet. */
static void add_bodies(const Source *source, BookFigure *figure)
{
    double heaviest = 0;
    for (unsigned i = 0; i < figure->body_count; i++) {
        heaviest = fmax(heaviest, get_number(source, FACT_MASS + i));
    }
    for (unsigned i = 0; i < figure->body_count; i++) {
        const double mass = get_number(source, FACT_MASS + i);
        const char *name = source->facts->names[i];
        BookBody *body = &figure->bodies[i];
        *body = (BookBody){.ball = i,
                           .radius = isnan(mass) ? 0.8 : fmax(LEAST_RADIUS, cbrt(mass / heaviest)),
                           .name = *name != '\0' ? g_strdup(name) : NULL,
                           .mass = dup_amount(source, FACT_MASS + i, "kg")};
        for (BookPanel panel = 0; panel < BOOK_PANELS; panel++) {
            if (i == 0 || !figure->joined[panel]) {
                body->motions[panel] = new_motion(source, figure, i, panel);
            }
        }
    }
    add_height(source, FACT_FALL, &figure->bodies[0].motions[BOOK_BEFORE]);
    const bool second_leads =
        figure->joined[BOOK_AFTER] && figure->bodies[1].radius > figure->bodies[0].radius;
    const unsigned riser = second_leads ? 1 : facts_find_riser(source->facts);
    add_height(source, FACT_RISE, &figure->bodies[riser].motions[BOOK_AFTER]);
}

static Vec2 get_velocity(const Source *source, FactId id)
{
    const OldFact *fact = &source->facts->list[id];
    const OldFinding *finding = get_finding(source, id);
    return finding != NULL             ? finding->value
           : fact->state == FACT_GIVEN ? vector_get_value(fact->typed)
                                       : vec2(0, 0);
}

static bool is_known(const Source *source, FactId id)
{
    return get_finding(source, id) != NULL || source->facts->list[id].state == FACT_GIVEN;
}

/* Until the normal is known, the bodies lie along the push of a bounce if that can be seen, and
 * else along the way that they close or part. */
static Vec2 find_normal(const Source *source)
{
    const double degrees = get_number(source, FACT_NORMAL);
    const bool parts = source->facts->kind == PROBLEM_EXPLODE;
    const unsigned bodies = facts_count_bodies(source->facts);
    const FactId first = parts ? FACT_AFTER : FACT_BEFORE;
    const bool shows_push = source->facts->kind == PROBLEM_BOUNCE &&
                            is_known(source, FACT_BEFORE) && is_known(source, FACT_AFTER);
    const Vec2 relative =
        vec2_sub(get_velocity(source, first), shows_push   ? get_velocity(source, FACT_AFTER)
                                              : bodies > 1 ? get_velocity(source, first + 1)
                                                           : vec2(0, 0));
    return !isnan(degrees) ? get_direction(degrees)
           : vec2_length(relative) > 0 && bodies <= 2
               ? vec2_unit(vec2_scale(relative, parts ? -1 : 1))
               : vec2(1, 0);
}

/* One scale for every step, so that an arrow keeps its length. */
static double find_top_speed(const Source *whole)
{
    double speed = 0;
    for (FactId id = FACT_BEFORE; id < FACT_NORMAL; id++) {
        speed = facts_apply(whole->facts, id) ? fmax(speed, vec2_length(get_velocity(whole, id)))
                                              : speed;
    }
    return speed > 0 ? speed : 1;
}

BookFigure solution_figure_new(const Facts *facts, const Solution *solution, size_t step,
                               Style style)
{
    Source source = {facts, solution, step, style, {1, 0}};
    const Source whole = {facts, solution, SIZE_MAX, style, {1, 0}};
    const unsigned bodies = facts_count_bodies(facts);
    const bool on_a_line = solution != NULL ? solution->on_a_line : !statement_is_in_plane(facts);
    /* On a line the normal only says who is on the left, which gives nothing away. */
    Vec2 normal = find_normal(on_a_line ? &whole : &source);
    if (on_a_line) {
        normal = vec2(copysign(1, normal.x), 0);
    }
    if (on_a_line && bodies == 1 &&
        (facts->list[FACT_FALL].state != FACT_BLANK ||
         facts->list[FACT_RISE].state != FACT_BLANK)) {
        const bool starts_still = vec2_length(get_velocity(&whole, FACT_BEFORE)) == 0;
        source.x_axis =
            vec2(0, starts_still && get_velocity(&whole, FACT_AFTER).x > 0 ? 1 : -normal.x);
    }
    BookFigure figure = {
        .body_count = bodies,
        .normal = turn(&source, normal),
        .positive = on_a_line ? source.x_axis : vec2(0, 0),
        .wall = bodies == 1 && facts->kind != PROBLEM_ONE_BODY,
        .joined = {bodies > 1 && facts->kind == PROBLEM_EXPLODE,
                   bodies > 1 && facts->kind == PROBLEM_STICK},
        .top_speed = find_top_speed(&whole),
    };
    add_bodies(&source, &figure);
    return figure;
}
