/* direction = ["due" | "to the"] heading | heading angle heading | heading "偏" heading angle
 *           | angle [heading "of" heading | ("above" | "below") axis] | "bearing" angle */
#include "formula/typed/direction.h"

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

/* "the horizontal", "the +x axis" or "the negative x-axis". */
static bool take_axis(Reader *reader, double *degrees)
{
    reader_take_word(reader, "the");
    *degrees = TAKE_ANY(reader, "-", "negative") ? 180 : 0;
    TAKE_ANY(reader, "+", "positive");
    return TAKE_ANY(reader, "horizontal", "x-axis", "x axis", "x");
}

/* Makes the reading the direction that lies its angle from one heading towards another. */
static bool turn(Reader *reader, double from, double towards, Reading *reading)
{
    const double quarter = remainder(towards - from, 360);
    if (fabs(quarter) != 90) {
        return reader_fail(reader, _("The two directions must be at right angles, as in 30° north "
                                     "of east."));
    }
    const double angle = reading->number.value * reading->unit.times / reading->unit.over;
    const double degrees = number_tidy(remainder(from + angle * quarter / 90, 360));
    *reading = (Reading){.number = {.value = reading->number.unknown ? 0 : degrees,
                                    .unknown = reading->number.unknown},
                         .unit = SI_UNIT,
                         .has_unit = true};
    return true;
}

static bool take_after_heading(Reader *reader, double from, Reading *reading)
{
    double towards = 0;
    if (reader_take(reader, "偏")) {
        return take_heading(reader, &towards) &&
               reader_take_number(reader, MEASURE_ANGLE, reading) &&
               turn(reader, from, towards, reading);
    }
    Reader ahead = *reader;
    if (reader_take_number(&ahead, MEASURE_ANGLE, reading) && take_heading(&ahead, &towards)) {
        *reader = ahead;
        return turn(reader, from, towards, reading);
    }
    *reading = (Reading){.number.value = from, .unit = SI_UNIT, .has_unit = true};
    return true;
}

static bool take_after_angle(Reader *reader, Reading *reading)
{
    Reader ahead = *reader;
    double from = 0, towards = 0;
    const bool is_above = reader_take_word(&ahead, "above");
    if (is_above || reader_take_word(&ahead, "below")) {
        towards = is_above ? 90 : -90;
        if (!take_axis(&ahead, &from)) {
            return true;
        }
    } else if (!take_heading(&ahead, &towards) || !reader_take_word(&ahead, "of") ||
               !take_heading(&ahead, &from)) {
        return true;
    }
    *reader = ahead;
    return turn(reader, from, towards, reading);
}

static bool take_wording(Reader *reader, Reading *reading)
{
    Reader ahead = *reader;
    double from = 0;
    TAKE_ANY(&ahead, "due", "to the", "towards the", "toward the", "水平向", "向正", "向", "正");
    if (take_heading(&ahead, &from)) {
        *reader = ahead;
        return take_after_heading(reader, from, reading);
    }
    if (TAKE_ANY(reader, "on a bearing of", "a bearing of", "bearing")) {
        return reader_take_number(reader, MEASURE_ANGLE, reading) && turn(reader, 90, 0, reading);
    }
    return reader_take_number(reader, MEASURE_ANGLE, reading) && take_after_angle(reader, reading);
}

bool direction_take(Reader *reader, Reading *reading)
{
    const bool bracketed = reader_take(reader, "[");
    const bool taken = take_wording(reader, reading) && (!bracketed || reader_take(reader, "]"));
    const bool has_more_words = taken && reading->has_unit && !reader_is_done(reader);
    if (has_more_words && reader->cause == NULL) {
        return reader_fail(reader, direction_get_advice());
    }
    return taken;
}

const char *direction_get_advice(void)
{
    return _("The direction is not understood. Try the form 30°, west, or 30° north of east.");
}
