#include "formula/typed/units.h"

#include <string.h>

static const Unit units[] = {
    {MEASURE_PLAIN, 1, 1, "||"},
    {MEASURE_PLAIN, 1, 100, "|%|"},
    {MEASURE_MASS, 1, 1, "||kg|Kg|KG|㎏|千克|公斤|"},
    {MEASURE_MASS, 1, 1e3, "|g|克|"},
    {MEASURE_MASS, 1, 1e6, "|mg|毫克|"},
    {MEASURE_MASS, 1e3, 1, "|t|tonne|tonnes|吨|"},
    {MEASURE_MASS, 0.45359237, 1, "|lb|"},
    {MEASURE_MASS, 1.66053906892e-27, 1, "|u|"},
    {MEASURE_LENGTH, 1, 1, "||m|米|"},
    {MEASURE_LENGTH, 1, 1e2, "|cm|㎝|厘米|"},
    {MEASURE_LENGTH, 1, 1e3, "|mm|㎜|毫米|"},
    {MEASURE_LENGTH, 1, 1e6, "|µm|μm|um|微米|"},
    {MEASURE_LENGTH, 1e3, 1, "|km|㎞|千米|公里|"},
    {MEASURE_TIME, 1, 1, "||s|秒|"},
    {MEASURE_TIME, 1, 1e3, "|ms|毫秒|"},
    {MEASURE_TIME, 60, 1, "|min|分钟|"},
    {MEASURE_TIME, 3600, 1, "|h|小时|"},
    {MEASURE_SPEED, 1, 1, "||m/s|ms^-1|m*s^-1|米/秒|米每秒|"},
    {MEASURE_SPEED, 1, 1e2, "|cm/s|cms^-1|厘米/秒|"},
    {MEASURE_SPEED, 1, 1e3, "|mm/s|mms^-1|毫米/秒|"},
    {MEASURE_SPEED, 1e3, 1, "|km/s|kms^-1|千米/秒|"},
    {MEASURE_SPEED, 1e3, 3600, "|km/h|kmh^-1|kph|千米/时|千米/小时|公里/小时|"},
    {MEASURE_SPEED, 1609.344, 3600, "|mph|"},
    {MEASURE_ANGLE, 1, 1, "||°|º|˚|deg|度|"},
    {MEASURE_ANGLE, 180, G_PI, "|rad|弧度|"},
};

/* Unicode's own normal forms will not do: they turn 2² into 22, and 1½ into 11/2. */
static gunichar plain_character(gunichar character)
{
    if (character >= U'！' && character <= U'～') {
        return character - U'！' + '!';
    }
    switch (character) {
    case U'−':
    case U'–':
    case U'‐':
    case U'‑':
        return '-';
    case U'。':
    case U'｡':
        return '.';
    case U'×':
    case U'·':
    case U'⋅':
        return '*';
    case U'÷':
    case U'⁄':
    case U'∕':
        return '/';
    case U'∠':
        return '@';
    default:
        return g_unichar_isspace(character) ? ' ' : character;
    }
}

/* What a superscript stands for, or '\0'. */
static char lowered(gunichar character)
{
    static const gunichar raised[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
    size_t i = 0;
    while (raised[i] != 0 && raised[i] != character) {
        i++;
    }
    return "0123456789-+"[i];
}

char *typed_dup_plain(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *plain = g_string_new(NULL);
    bool in_superscript = false;
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const char low = lowered(character);
        if (low != '\0') {
            g_string_append_c(g_string_append(plain, in_superscript ? "" : "^"), low);
        } else if (g_unichar_type(character) != G_UNICODE_FORMAT) { /* invisible, from pasting */
            g_string_append(plain, in_superscript ? " " : "");
            g_string_append_unichar(plain, plain_character(character));
        }
        in_superscript = low != '\0';
    }
    return g_strstrip(g_string_free(plain, FALSE));
}

const Unit *units_find(const char *name, Measure measure)
{
    g_autoptr(GString) key = g_string_new(name);
    g_string_replace(key, " ", "", 0);
    g_string_append_c(g_string_prepend_c(key, '|'), '|');
    for (size_t i = 0; i < G_N_ELEMENTS(units) && strchr(name, '|') == NULL; i++) {
        if (units[i].measure == measure && strstr(units[i].names, key->str) != NULL) {
            return &units[i];
        }
    }
    return NULL;
}

const char *units_get_usual(Measure measure)
{
    static const char *const usual[] = {
        [MEASURE_PLAIN] = "",     [MEASURE_MASS] = "kg, g",      [MEASURE_LENGTH] = "m, cm",
        [MEASURE_TIME] = "s, ms", [MEASURE_SPEED] = "m/s, km/h", [MEASURE_ANGLE] = "°, rad",
    };
    return usual[measure];
}
