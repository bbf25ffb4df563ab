#include "problem/facts.h"

#include "formula/digits/round-trip.h"
#include "scene/limits.h"

#include <glib/gi18n.h>
#include <string.h>

/* Wide enough for any mass at any speed, and narrow enough that no product overflows. */
#define LEAST_SIZE 1e-70
#define MOST_SIZE 1e70

static const struct {
    const char *key, *label;
    Measure measure;
} FACTS[FACT_COUNT] = {
    {"m1", NC_("fact", "Mass"), MEASURE_MASS},
    {"m2", NC_("fact", "Mass"), MEASURE_MASS},
    {"m3", NC_("fact", "Mass"), MEASURE_MASS},
    {"m4", NC_("fact", "Mass"), MEASURE_MASS},
    {"v1", NC_("fact", "Velocity before"), MEASURE_SPEED},
    {"v2", NC_("fact", "Velocity before"), MEASURE_SPEED},
    {"v3", NC_("fact", "Velocity before"), MEASURE_SPEED},
    {"v4", NC_("fact", "Velocity before"), MEASURE_SPEED},
    {"v1-after", NC_("fact", "Velocity after"), MEASURE_SPEED},
    {"v2-after", NC_("fact", "Velocity after"), MEASURE_SPEED},
    {"v3-after", NC_("fact", "Velocity after"), MEASURE_SPEED},
    {"v4-after", NC_("fact", "Velocity after"), MEASURE_SPEED},
    {"normal", NC_("fact", "Direction of the normal"), MEASURE_ANGLE},
    {"restitution", NC_("fact", "Restitution"), MEASURE_PLAIN},
    {"impulse", NC_("fact", "Impulse"), MEASURE_IMPULSE},
    {"force", NC_("fact", "Mean force"), MEASURE_FORCE},
    {"contact-time", NC_("fact", "Contact time"), MEASURE_TIME},
    {"stopping-distance", NC_("fact", "Stopping distance"), MEASURE_LENGTH},
    {"energy-lost", NC_("fact", "Energy lost"), MEASURE_ENERGY},
    {"energy-released", NC_("fact", "Energy released"), MEASURE_ENERGY},
    {"parting-speed", NC_("fact", "Parting speed"), MEASURE_SPEED},
    {"deflection1", NC_("fact", "Deflection of ball 1"), MEASURE_ANGLE},
    {"deflection2", NC_("fact", "Deflection of ball 2"), MEASURE_ANGLE},
    {"fall", NC_("fact", "Height fallen before"), MEASURE_LENGTH},
    {"rise", NC_("fact", "Height risen afterwards"), MEASURE_LENGTH},
    {"gravity", NC_("fact", "Gravity"), MEASURE_ACCELERATION},
};

const char *fact_get_key(FactId id)
{
    return FACTS[id].key;
}

const char *fact_get_label(FactId id)
{
    return g_dpgettext2(NULL, "fact", FACTS[id].label);
}

static bool check_size(double value, GError **error)
{
    return value == 0 || (fabs(value) >= LEAST_SIZE && fabs(value) <= MOST_SIZE) ||
           input_refuse(error, _("The size must be from 10⁻⁷⁰ to 10⁷⁰, in SI units."));
}

static bool check_number(TypedNumber number, FactId id, GError **error)
{
    const double value = number.value;
    if (id < FACT_BEFORE) {
        return limit_check(LIMIT_MASS, value, error);
    }
    switch (id) {
    case FACT_NORMAL:
        return limit_check(LIMIT_ANGLE, value, error);
    case FACT_RESTITUTION:
        return limit_check(LIMIT_RESTITUTION, value, error);
    case FACT_PARTING_SPEED:
        return limit_check(LIMIT_SPEED, value, error);
    case FACT_DEFLECTION:
    case FACT_DEFLECTION_2:
        return (value >= 0 && value <= 180) ||
               input_refuse(error, _("A deflection must be from 0° to 180°."));
    case FACT_ENERGY_LOST:
        return number.is_share && value > 1
                   ? input_refuse(error, _("At most 100 %% of the energy can be lost."))
                   : check_size(value, error);
    case FACT_ENERGY_RELEASED:
        if (number.is_share) {
            return input_refuse(error, _("Give the energy released in joules."));
        }
        break;
    case FACT_RISE:
        return value >= 0 ? check_size(value, error)
                          : input_refuse(error, _("A height cannot be negative."));
    default:
        break;
    }
    return value > 0 ? check_size(value, error)
                     : input_refuse(error, _("This is a size, so it must be more than zero."));
}

static void copy_text(char copy[FACT_TEXT_SIZE], const char *text)
{
    const char *end = NULL;
    g_strlcpy(copy, text, FACT_TEXT_SIZE);
    g_utf8_validate(copy, -1, &end);
    copy[end - copy] = '\0';
}

static bool read_normal(const char *text, CommaRule comma, TypedNumber *angle, GError **error)
{
    TypedVector typed = {0};
    if (!vector_read_direction(text, comma, &typed, error)) {
        return false;
    }
    *angle = typed.part[typed.form == VECTOR_POLAR];
    if (typed.form == VECTOR_COMPONENTS) {
        *angle = (TypedNumber){.value = vec2_degrees(vector_get_value(typed)),
                               .unknown = vector_has_unknown(typed)};
    }
    return true;
}

/* An impulse or a force with a minus sign or a direction. Its size goes where a number would. */
static bool read_push(OldFact *fact, FactId id, const char *text)
{
    TypedVector typed = {0};
    const Measure measure = FACTS[id].measure;
    const bool has_direction = number_read(text, measure, fact->comma, &typed.part[0], NULL)
                                   ? typed.part[0].value < 0
                                   : vector_read_push(text, measure, fact->comma, &typed);
    if (!has_direction || vector_has_unknown(typed)) {
        return false;
    }
    fact->push = vector_get_value(typed);
    fact->typed.part[0] = typed.form == VECTOR_POLAR
                              ? typed.part[0]
                              : (TypedNumber){.value = vec2_length(fact->push)};
    return true;
}

static bool read_fact(OldFact *fact, FactId id, const char *text, GError **error)
{
    TypedNumber *number = &fact->typed.part[0];
    if (fact_is_velocity(id)) {
        return vector_read_velocity(text, fact->comma, &fact->typed, error) &&
               limit_check_velocity(vector_get_value(fact->typed), error);
    }
    if ((id == FACT_IMPULSE || id == FACT_FORCE) && read_push(fact, id, text)) {
        return check_number(*number, id, error);
    }
    const bool read = id == FACT_NORMAL
                          ? read_normal(text, fact->comma, number, error)
                          : number_read(text, FACTS[id].measure, fact->comma, number, error);
    return read && (number->unknown || check_number(*number, id, error));
}

bool facts_set(Facts *facts, FactId id, const char *text, CommaRule comma, GError **error)
{
    OldFact fact = {.comma = comma};
    if (text[strspn(text, " ")] != '\0') {
        if (!read_fact(&fact, id, text, error)) {
            return false;
        }
        fact.state = vector_has_unknown(fact.typed) ? FACT_UNKNOWN : FACT_GIVEN;
        if (strlen(text) >= FACT_TEXT_SIZE) {
            return input_refuse(error, _("This is too long to be a number."));
        }
        copy_text(fact.text, text);
    }
    facts->list[id] = fact;
    return true;
}

void facts_give_vector(Facts *facts, FactId id, Vec2 velocity)
{
    g_autoptr(GString) text = g_string_new(NULL);
    round_trip_append(text, velocity.x);
    if (velocity.y != 0) {
        g_string_append(text, ", ");
        round_trip_append(text, velocity.y);
    }
    facts->list[id] = (OldFact){.state = FACT_GIVEN,
                                .typed = {velocity.y != 0 ? VECTOR_COMPONENTS : VECTOR_SINGLE,
                                          {{.value = velocity.x}, {.value = velocity.y}}},
                                .comma = COMMA_SEPARATES};
    copy_text(facts->list[id].text, text->str);
}

void facts_give(Facts *facts, FactId id, double value)
{
    facts_give_vector(facts, id, vec2(value, 0));
}

void facts_mark_unknown(Facts *facts, FactId id)
{
    facts->list[id] = (OldFact){.state = FACT_UNKNOWN, .typed.part[0].unknown = true, .text = "?"};
}

void facts_set_name(Facts *facts, unsigned body, const char *name)
{
    copy_text(facts->names[body], name);
}

char *facts_dup_name(const Facts *facts, unsigned body)
{
    return facts->names[body][0] != '\0' ? g_strdup(facts->names[body])
                                         : g_strdup_printf(_("Ball %u"), body + 1);
}

static bool has_wall(const Facts *facts)
{
    return facts->wall && (facts->kind == PROBLEM_BOUNCE || facts->kind == PROBLEM_STICK);
}

unsigned facts_count_bodies(const Facts *facts)
{
    if (facts->kind == PROBLEM_ONE_BODY || has_wall(facts)) {
        return 1;
    }
    return facts->kind == PROBLEM_BOUNCE ? 2 : 2 + MIN(facts->extra_bodies, MAX_BODIES - 2);
}

/* A plus sign is a direction wherever a direction can be given. Elsewhere +10 is a size. */
Vec2 facts_get_own_push(const Facts *facts, FactId id)
{
    const OldFact *fact = &facts->list[id];
    const char *text = fact->text + strspn(fact->text, " (");
    const bool is_forwards = (*text == '+' || g_str_has_prefix(text, "＋")) &&
                             (id == FACT_IMPULSE || id == FACT_FORCE) &&
                             facts->kind == PROBLEM_ONE_BODY &&
                             facts->list[FACT_NORMAL].state != FACT_GIVEN;
    return is_forwards && vec2_length(fact->push) == 0 ? vec2(fact->typed.part[0].value, 0)
                                                       : fact->push;
}

Vec2 facts_get_push(const Facts *facts)
{
    const Vec2 impulse = facts_get_own_push(facts, FACT_IMPULSE);
    return vec2_length(impulse) > 0 ? impulse : facts_get_own_push(facts, FACT_FORCE);
}

unsigned facts_find_riser(const Facts *facts)
{
    return facts->kind == PROBLEM_BOUNCE && !facts->wall &&
           facts->list[FACT_AFTER].state == FACT_GIVEN;
}

bool facts_apply(const Facts *facts, FactId id)
{
    const unsigned bodies = facts_count_bodies(facts);
    const ProblemKind kind = facts->kind;
    if (id < FACT_NORMAL) {
        const unsigned body = id % MAX_BODIES;
        const bool shared =
            id >= FACT_AFTER ? kind == PROBLEM_STICK : id >= FACT_BEFORE && kind == PROBLEM_EXPLODE;
        return body < (shared ? 1 : bodies);
    }
    switch (id) {
    case FACT_RESTITUTION:
        return kind == PROBLEM_BOUNCE;
    case FACT_PARTING_SPEED:
        return kind == PROBLEM_BOUNCE || (kind == PROBLEM_EXPLODE && bodies == 2);
    case FACT_NORMAL:
    case FACT_IMPULSE:
    case FACT_FORCE:
    case FACT_CONTACT_TIME:
    case FACT_STOPPING_DISTANCE:
        return bodies <= 2;
    case FACT_DEFLECTION_2:
        return bodies > 1;
    default:
        return true;
    }
}
