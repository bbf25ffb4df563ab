/* A solution in words. */
#include "formula/digits/digits.h"
#include "problem/old/words.h"
#include "problem/old/writer.h"
#include "working/prose.h"

#include <glib/gi18n.h>
#include <string.h>

/* How far from 0 or 1 a book's rounded figures can put the restitution. */
#define ROUNDED_FIGURES 0.05

/* "7/3 ≈ 2.333" where the working has the variable as a fraction. The value may have lost its sign.
 */
static const char *describe_number(Writer *writer, int variable, double value)
{
    Model *model = writer->model;
    const Scalar part = writer->trail->values.of[variable].part[0];
    const int denominator = part.denominator;
    const Style style = part.typed ? digits_as_typed(part.value, model->style) : model->style;
    const char *decimal = pool_keep(model->pool, digits_to_text(value, style));
    return denominator > 1 && digits_round(value, model->style.digits) != value
               ? words_printf(model, "%s%.0f/%d ≈ %s", value < 0 ? "−" : "",
                              fabs(value) * denominator, denominator, decimal)
               : decimal;
}

static const char *describe_velocity(Writer *writer, FactId id, Vec2 velocity)
{
    Model *model = writer->model;
    const int variable = old_model_find(model, model->reading.on_a_line ? "v#^" : "V#^",
                                        (Slot){id % MAX_BODIES, id >= FACT_AFTER, 0});
    const char *speed = describe_number(writer, variable, vec2_length(velocity));
    if (velocity.x == 0 && velocity.y == 0) {
        return _("0 m/s");
    }
    if (!model->reading.on_a_line) {
        return words_printf(model, _("%s m/s at %s° to the x axis"), speed,
                            words_for_number(model, vec2_degrees(velocity)));
    }
    if (model->bodies == 1 && (model->conditions & (IF_FALL | IF_RISE))) {
        return words_printf(model,
                            velocity.x * model->reading.side > 0 ? _("%s m/s downwards")
                                                                 : _("%s m/s upwards"),
                            speed);
    }
    return words_printf(model, velocity.x > 0 ? _("%s m/s to the right") : _("%s m/s to the left"),
                        speed);
}

/* "6.642 × 10⁻²⁷ kg (4 amu)", where no mass was given in kilograms. */
static const char *add_given_unit(Model *model, const char *in_kilograms, double mass)
{
    const char *unit = NULL;
    for (FactId id = FACT_MASS; id < FACT_MASS + model->bodies; id++) {
        const OldFact *fact = &model->facts->list[id];
        if (fact->state == FACT_GIVEN && !fact->typed.part[0].is_converted) {
            return in_kilograms;
        }
        if (fact->state == FACT_GIVEN) {
            unit = fact->text + strlen(fact->text);
            while (unit > fact->text && strchr("0123456789)", unit[-1]) == NULL) {
                unit--;
            }
        }
    }
    double size = 0;
    if (unit == NULL || !number_parse(words_printf(model, "1 %s", unit), MEASURE_MASS,
                                      COMMA_SEPARATES, &size, NULL)) {
        return in_kilograms;
    }
    return words_printf(model, "%s (%s %s)", in_kilograms, words_for_number(model, mass / size),
                        unit + strspn(unit, " "));
}

static const char *describe(Writer *writer, FactId id)
{
    Model *model = writer->model;
    const Vec2 value = writer->solution->findings[id].value;
    int variables[2];
    model_find_fact(model, id, variables);
    if (fact_is_velocity(id)) {
        return describe_velocity(writer, id, value);
    }
    const char *unit = name_get_unit(model->names[variables[0]]);
    const bool is_spaced = *unit != '\0' && !model->quantities[variables[0]].is_angle;
    const char *text = words_printf(model, "%s%s%s", describe_number(writer, variables[0], value.x),
                                    is_spaced ? " " : "", unit);
    return id < FACT_BEFORE ? add_given_unit(model, text, value.x) : text;
}

/* Plain text as prose. A word joiner keeps a body's name from being read as a tag. */
static const char *as_prose(Model *model, const char *text)
{
    GString *prose = g_string_new(text);
    g_string_replace(prose, "<", "<\u2060", 0);
    prose->str[0] = g_ascii_toupper(prose->str[0]);
    return pool_keep(model->pool, g_string_free(prose, FALSE));
}

/* A bullet may go through a plank, but more often a rebound was typed without its sign. */
static bool may_lack_sign(Writer *writer)
{
    Model *model = writer->model;
    return trail_passes_through(model, writer->trail) && model_is(model, IF_ALONE | IF_LINE) &&
           model->facts->list[FACT_AFTER].state == FACT_GIVEN;
}

static char *dup_sign_warning(Writer *writer)
{
    const double after = writer->solution->findings[FACT_AFTER].value.x;
    return g_strdup_printf(_("Check the sign: as typed, the ball goes through the wall. If it "
                             "bounces back, give its velocity after as %s m/s."),
                           words_for_number(writer->model, -after));
}

char *old_writer_dup_answer(Writer *writer)
{
    Model *model = writer->model;
    char *answer = may_lack_sign(writer) ? dup_sign_warning(writer) : NULL;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        if (writer->sought[id]) {
            /* Translators: "the mass of ball 2" and "3 kg". The first letter is made a capital. */
            const char *sentence = words_printf(model, C_("answer", "%s is %s."),
                                                words_for_fact(model, id), describe(writer, id));
            sentence = as_prose(model, sentence);
            g_autofree char *earlier = answer;
            answer = earlier != NULL ? prose_dup_joined(earlier, sentence) : g_strdup(sentence);
        }
    }
    return answer != NULL ? answer : g_strdup(_("The facts agree with the laws."));
}

static void add_note(Writer *writer, const char *note, bool may_be_rounding)
{
    g_ptr_array_add(
        writer->solution->notes,
        prose_dup_joined(
            note, may_be_rounding ? _("Rounding in the given figures may be the cause.") : NULL));
}

/* Books that drop a body ask now for the resultant force, and now for the floor's. */
static void add_weight_note(Writer *writer)
{
    Model *model = writer->model;
    const double weight = old_trail_measure(model, writer->trail, "m1 g", (Slot){0});
    const double force = writer->solution->findings[FACT_FORCE].value.x;
    if (writer->sought[FACT_FORCE] && model_is(model, IF_ALONE | IF_LINE) && weight > 0) {
        add_note(writer,
                 words_printf(model,
                              _("This is the resultant force. A floor also bears the weight of "
                                "%s N, and so pushes with %s N."),
                              words_for_number(model, weight),
                              words_for_number(model, force + weight)),
                 false);
    }
}

void writer_add_notes(Writer *writer)
{
    Model *model = writer->model;
    const Trail *trail = writer->trail;
    const double e = old_trail_measure(model, trail, "e", (Slot){0});
    const double lost = old_trail_measure(model, trail, "Elost", (Slot){0});
    const bool is_passive = model->conditions & (IF_BOUNCE | IF_STICK);

    if (is_passive && (e > 1 + 1e-9 || (lost < 0 && !(fabs(e) < 1)))) {
        add_note(writer,
                 _("Kinetic energy is gained, so the impact must release some, as a spring or a "
                   "charge would."),
                 e < 1 + ROUNDED_FIGURES);
    }
    if (trail_passes_through(model, trail) && !may_lack_sign(writer)) {
        add_note(writer,
                 _("The parting speed is negative: ball 1 goes through what it hits, as a bullet "
                   "may."),
                 e > -ROUNDED_FIGURES);
    }
    if (model_is(model, IF_FALL)) {
        add_weight_note(writer);
    }
    bool open[FACT_COUNT] = {false}, any = false;
    for (FactId id = 0; id < FACT_NORMAL; id++) {
        open[id] = facts_apply(model->facts, id) && !writer->solution->findings[id].known;
        any |= open[id];
    }
    if (any) {
        const char *note =
            words_printf(model, _("The facts do not fix %s."), words_for_facts(model, open, true));
        add_note(writer, as_prose(model, note), false);
    }
}
