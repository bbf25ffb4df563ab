/* direction = ["due" | "to the"] heading | heading angle heading | heading "偏" heading angle
 *           | angle [side axis] | "bearing" angle
 * side      = heading "of" | "above" | "below" | ["clockwise" | "anticlockwise"] "from" */
#include "formula/typed/direction.h"

#include "formula/digits/digits.h"
#include "formula/typed/expression.h"

#include <glib/gi18n.h>

/* Two words come before the first of them alone. */
static const struct {
    double degrees;
    const char *words[8];
} HEADINGS[] = {
    {45, {"northeast", "north-east", "north east", "NE", "东北"}},
    {135, {"northwest", "north-west", "north west", "NW", "西北"}},
    {-135, {"southwest", "south-west", "south west", "SW", "西南"}},
    {-45, {"southeast", "south-east", "south east", "SE", "东南"}},
    {0, {"east", "eastward", "eastwards", "E", "right", "东", "右"}},
    {90, {"north", "northward", "northwards", "N", "up", "upward", "北", "上"}},
    {180, {"west", "westward", "westwards", "W", "left", "西", "左"}},
    {-90, {"south", "southward", "southwards", "S", "down", "downward", "南", "下"}},
};

#define TAKE_ANY(reader, ...) take_any(reader, (const char *const[]){__VA_ARGS__, NULL})

static bool take_any(Reader *reader, const char *const *words)
{
    while (*words != NULL && !reader_take_word(reader, *words)) {
        words++;
    }
    return *words != NULL;
}

static bool take_heading(Reader *reader, double *degrees)
{
    for (size_t i = 0; i < G_N_ELEMENTS(HEADINGS); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(HEADINGS[i].words); j++) {
            if (HEADINGS[i].words[j] != NULL && reader_take_word(reader, HEADINGS[i].words[j])) {
                *degrees = HEADINGS[i].degrees;
                return true;
            }
        }
    }
    return false;
}

/* "north", "the horizontal", "the +x axis" or "the negative y-axis". */
static bool take_axis(Reader *reader, double *degrees)
{
    reader_take_word(reader, "the");
    const bool is_negative = TAKE_ANY(reader, "-", "negative", "downward vertical");
    const bool is_downward = is_negative && g_ascii_tolower(reader->at[-1]) == 'l';
    TAKE_ANY(reader, "+", "positive");
    if (TAKE_ANY(reader, "horizontal", "x-axis", "x axis", "x")) {
        *degrees = is_negative ? 180 : 0;
        return true;
    }
    *degrees = is_negative ? -90 : 90;
    return is_downward ||
           TAKE_ANY(reader, "vertical", "upward vertical", "y-axis", "y axis", "y") ||
           (!is_negative && take_heading(reader, degrees));
}

static void set_degrees(Reader *reader, Reading *reading, double degrees)
{
    reading_clear(reading);
    reading->part[0] = formula_new_number(number_tidy(remainder(degrees, 360)));
    reading_give_unit(reader, reading, DEGREE);
}

static bool take_angle(Reader *reader, Reading *reading)
{
    reading_clear(reading);
    return expression_take_in(reader, MEASURE_ANGLE, reading);
}

/* Makes the reading the direction that lies its angle from one heading towards another. */
static bool turn(Reader *reader, double from, double towards, Reading *reading)
{
    const double quarter = remainder(towards - from, 360);
    if (fabs(quarter) != 90) {
        return reader_fail(reader, _("The two directions must be at right angles, as in 30° north "
                                     "of east."));
    }
    Formula **angle = &reading->part[0];
    const double degrees = number_tidy(formula_evaluate_at(*angle, NULL, 0));
    if (!isnan(degrees) && digits_look_typed(degrees)) {
        set_degrees(reader, reading, from + degrees * quarter / 90);
    } else if (from != 0 && !formula_has_unknown(*angle, UNKNOWN_NAME)) {
        *angle = formula_join(quarter > 0 ? FORMULA_SUM : FORMULA_DIFFERENCE,
                              formula_new_number(from), *angle);
    } else if (quarter < 0) {
        reading_negate(reading);
    }
    reading->has_unit = true;
    return true;
}

static bool take_after_heading(Reader *reader, double from, Reading *reading)
{
    double towards = 0;
    if (reader_take(reader, "偏")) {
        return take_heading(reader, &towards) && take_angle(reader, reading) &&
               turn(reader, from, towards, reading);
    }
    Reader ahead = *reader;
    ahead.takes_letters &= !g_ascii_isdigit(*reader_peek(reader)); /* the E of N60E */
    if (take_angle(&ahead, reading) && take_heading(&ahead, &towards)) {
        ahead.takes_letters = reader->takes_letters;
        *reader = ahead;
        return turn(reader, from, towards, reading);
    }
    set_degrees(reader, reading, from);
    return true;
}

static bool refuse_either_side(Reader *reader, double from, const Reading *reading)
{
    g_autofree char *first = NULL, *second = NULL;
    char **texts[] = {&first, &second};
    for (int side = 0; side < 2; side++) {
        g_auto(Reading) turned = {.part = {formula_copy(reading->part[0])}};
        turn(reader, from, from + ((side == 0) == (from == 0) ? 90 : -90), &turned);
        g_autoptr(Maths) maths = formula_to_numbers(turned.part[0], digits_local_style());
        *texts[side] = maths_to_text(maths);
    }
    return reader_fail(reader,
                       _("The angle could lie on either side. From +x it is %.100s or %.100s."),
                       first, second);
}

static bool take_after_angle(Reader *reader, Reading *reading)
{
    Reader ahead = *reader;
    double from = 0, towards = 0;
    const double sense =
        TAKE_ANY(&ahead, "anticlockwise", "anti-clockwise", "counterclockwise", "counter-clockwise")
            ? 90
        : reader_take_word(&ahead, "clockwise") ? -90
                                                : 0;
    Reader side = ahead;
    TAKE_ANY(&side, "to the");
    if (sense == 0 && take_heading(&side, &towards) && reader_take_word(&side, "of")) {
        ahead = side;
    } else if (sense == 0 && reader_take_word(&ahead, "above")) {
        towards = 90;
    } else if (sense == 0 && reader_take_word(&ahead, "below")) {
        towards = -90;
    } else if (TAKE_ANY(&ahead, "from", "to", "with")) {
        towards = NAN;
    } else {
        return true;
    }
    Reader along = ahead;
    if (!take_axis(&ahead, &from)) {
        return true;
    }
    *reader = ahead;
    if (isnan(towards) && sense == 0) {
        /* Only from +x does an angle have a usual sense. */
        TAKE_ANY(&along, "the");
        return from == 0 && !reader_take_word(&along, "horizontal") && !take_heading(&along, &from)
                   ? turn(reader, 0, 90, reading)
                   : refuse_either_side(reader, from, reading);
    }
    return turn(reader, from, isnan(towards) ? from + sense : towards, reading);
}

static bool take_lead_in(Reader *reader)
{
    return TAKE_ANY(reader, "due", "to the", "towards the", "toward the", "水平向", "竖直向",
                    "向正", "向", "正");
}

/* Alone, a small n, e, s or w is a letter, unless it follows a speed with its unit. */
static bool is_at_small_initial(const Reader *reader)
{
    const char *at = reader_peek(reader);
    const bool follows_unit = reader->unit_at != NULL && reader->unit_at < reader->at &&
                              g_ascii_isalnum(reader->at[-1]) && reader->at[-1] != 't';
    return reader->takes_letters && g_ascii_islower(*at) && !g_ascii_isalpha(at[1]) &&
           !follows_unit;
}

static bool take_wording(Reader *reader, Reading *reading)
{
    Reader ahead = *reader;
    double from = 0;
    if ((take_lead_in(&ahead) || !is_at_small_initial(reader)) && take_heading(&ahead, &from)) {
        *reader = ahead;
        return take_after_heading(reader, from, reading);
    }
    if (TAKE_ANY(reader, "on a bearing of", "a bearing of", "bearing")) {
        return take_angle(reader, reading) && turn(reader, 90, 0, reading);
    }
    return take_angle(reader, reading) && take_after_angle(reader, reading);
}

bool direction_take(Reader *reader, Reading *reading)
{
    const bool bracketed = reader_take(reader, "[");
    const bool taken = take_wording(reader, reading) && (!bracketed || reader_take(reader, "]"));
    return taken && (!reading->has_unit || reader_is_done(reader) || direction_refuse(reader));
}

bool direction_is_next(const Reader *reader)
{
    Reader ahead = *reader;
    return !is_at_small_initial(reader) &&
           (take_lead_in(&ahead) || take_heading(&ahead, &(double){0}) ||
            TAKE_ANY(&ahead, "at", "on", "to", "from", "with", "above", "below", "bearing",
                     "clockwise", "anticlockwise", "counterclockwise"));
}

bool direction_refuse(Reader *reader)
{
    return reader_fail(
        reader,
        _("The direction is not understood. Try the form 30°, west, or 30° north of east."));
}
