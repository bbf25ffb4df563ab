#include "formula/typed/units.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MAX_UNIT_LENGTH = 48 }; /* in bytes */

#define POUND 0.45359237
#define POUND_FORCE (POUND * 9.80665)
#define ELECTRONVOLT 1.602176634e-19

/* A symbol's case matters, since mJ is not MJ. A word has any case, and may be a plural. */
static const struct {
    Measure measure;
    double times, over;
    const char *symbols, *words;
} NAMED[] = {
    {MEASURE_PLAIN, 1, 100, "%", "percent"},
    {MEASURE_MASS, 1, 1, "㎏ 千克 公斤", "kg kilo kilogram kilogramme"},
    {MEASURE_MASS, 1, 1e3, "g 克", "gm gram gramme"},
    {MEASURE_MASS, 1, 1e6, "mg ㎎ 毫克", "milligram milligramme"},
    {MEASURE_MASS, 1, 1e9, "µg μg ug 微克", "microgram"},
    {MEASURE_MASS, 1e3, 1, "t Mg 吨", "tonne metricton"},
    {MEASURE_MASS, POUND, 1, "磅", "lb lbm pound"},
    {MEASURE_MASS, POUND, 16, "盎司", "oz ounce"},
    {MEASURE_MASS, POUND_FORCE, 0.3048, "", "slug"},
    {MEASURE_MASS, 1.66053906892e-27, 1, "u Da", "amu dalton"},
    {MEASURE_LENGTH, 1, 1, "m 米", "metre meter"},
    {MEASURE_LENGTH, 1, 10, "dm 分米", "decimetre decimeter"},
    {MEASURE_LENGTH, 1, 1e2, "㎝ 厘米", "cm centimetre centimeter"},
    {MEASURE_LENGTH, 1, 1e3, "mm ㎜ 毫米", "millimetre millimeter"},
    {MEASURE_LENGTH, 1, 1e6, "µm μm um 微米", "micrometre micrometer micron"},
    {MEASURE_LENGTH, 1, 1e9, "nm 纳米", "nanometre nanometer"},
    {MEASURE_LENGTH, 1e3, 1, "㎞ 千米 公里", "km kilometre kilometer"},
    {MEASURE_LENGTH, 0.0254, 1, "in 英寸", "inch inches"},
    {MEASURE_LENGTH, 0.3048, 1, "英尺", "ft foot feet"},
    {MEASURE_LENGTH, 0.9144, 1, "", "yd yard"},
    {MEASURE_LENGTH, 1609.344, 1, "mi 英里", "mile"},
    {MEASURE_TIME, 1, 1, "s 秒", "sec second"},
    {MEASURE_TIME, 1, 1e3, "ms 毫秒", "msec millisecond"},
    {MEASURE_TIME, 1, 1e6, "µs μs us 微秒", "microsecond"},
    {MEASURE_TIME, 1, 1e9, "ns 纳秒", "nanosecond"},
    {MEASURE_TIME, 60, 1, "分 分钟", "min minute"},
    {MEASURE_TIME, 3600, 1, "h H 时 小时", "hr hour"},
    {MEASURE_SPEED, 1, 1, "㎧ M/S", "mps"},
    {MEASURE_SPEED, 1e3, 3600, "", "kph kmph kmh"},
    {MEASURE_SPEED, 1609.344, 3600, "", "mph"},
    {MEASURE_SPEED, 0.3048, 1, "", "fps"},
    {MEASURE_SPEED, 1852, 3600, "kn kt 节", "knot"},
    {MEASURE_ANGLE, 1, 1, "° º ˚ 度", "deg degree"},
    {MEASURE_ANGLE, 180, G_PI, "弧度", "rad radian"},
    {MEASURE_FORCE, 1, 1, "N 牛 牛顿", "newton"},
    {MEASURE_FORCE, 1, 1e3, "mN 毫牛", "millinewton"},
    {MEASURE_FORCE, 1, 1e6, "µN μN uN", "micronewton"},
    {MEASURE_FORCE, 1e3, 1, "kN KN 千牛", "kilonewton"},
    {MEASURE_FORCE, 1e6, 1, "MN 兆牛", "meganewton"},
    {MEASURE_FORCE, 1, 1e5, "", "dyn dyne"},
    {MEASURE_FORCE, POUND_FORCE, 1, "", "lb lbf pound"},
    {MEASURE_ENERGY, 1, 100, "%", "percent"},
    {MEASURE_ENERGY, 1, 1, "J 焦 焦耳", "joule"},
    {MEASURE_ENERGY, 1, 1e3, "mJ 毫焦", "millijoule"},
    {MEASURE_ENERGY, 1, 1e6, "µJ μJ uJ", "microjoule"},
    {MEASURE_ENERGY, 1e3, 1, "kJ KJ 千焦", "kilojoule"},
    {MEASURE_ENERGY, 1e6, 1, "MJ 兆焦", "megajoule"},
    {MEASURE_ENERGY, 1e9, 1, "GJ", "gigajoule"},
    {MEASURE_ENERGY, 1, 1e7, "", "erg"},
    {MEASURE_ENERGY, 4.184, 1, "cal", ""},
    {MEASURE_ENERGY, 4184, 1, "kcal", ""},
    {MEASURE_ENERGY, ELECTRONVOLT, 1, "eV 电子伏 电子伏特", "electronvolt"},
    {MEASURE_ENERGY, ELECTRONVOLT * 1e3, 1, "keV", ""},
    {MEASURE_ENERGY, ELECTRONVOLT * 1e6, 1, "MeV", ""},
};

/* A unit of `measure` is one of `first` times one of `second` to the `power`. */
typedef struct {
    Measure measure, first, second;
    int power;
} Compound;

static const Compound COMPOUNDS[] = {
    {MEASURE_SPEED, MEASURE_LENGTH, MEASURE_TIME, -1},
    {MEASURE_ACCELERATION, MEASURE_LENGTH, MEASURE_TIME, -2},
    {MEASURE_ACCELERATION, MEASURE_SPEED, MEASURE_TIME, -1},
    {MEASURE_ACCELERATION, MEASURE_FORCE, MEASURE_MASS, -1},
    {MEASURE_IMPULSE, MEASURE_FORCE, MEASURE_TIME, 1},
    {MEASURE_IMPULSE, MEASURE_MASS, MEASURE_SPEED, 1},
    {MEASURE_ENERGY, MEASURE_FORCE, MEASURE_LENGTH, 1},
    {MEASURE_ENERGY, MEASURE_LENGTH, MEASURE_FORCE, 1},
    {MEASURE_STIFFNESS, MEASURE_FORCE, MEASURE_LENGTH, -1},
};

/* What stands before and after a unit that is raised to a power: "/s", or "s^-1". */
static const struct {
    int power;
    const char *before, *after;
} POWERS[] = {
    {1, "", ""},    {-1, "/", ""},  {-1, "per", ""},  {-1, "每", ""},         {-1, "", "-1"},
    {-2, "/", "2"}, {-2, "", "-2"}, {-2, "per", "2"}, {-2, "per", "squared"}, {-2, "每二次方", ""},
};

static const struct {
    const char *usual, *what;
} MEASURES[] = {
    [MEASURE_MASS] = {"kg, g", N_("It is a unit of mass.")},
    [MEASURE_LENGTH] = {"m, cm", N_("It is a unit of length.")},
    [MEASURE_TIME] = {"s, ms", N_("It is a unit of time.")},
    [MEASURE_SPEED] = {"m/s, km/h", N_("It is a unit of speed.")},
    [MEASURE_ANGLE] = {"°, rad", N_("It is a unit of angle.")},
    [MEASURE_ACCELERATION] = {"m/s², N/kg", N_("It is a unit of acceleration.")},
    [MEASURE_FORCE] = {"N, kN", N_("It is a unit of force.")},
    [MEASURE_IMPULSE] = {"N·s, kg·m/s", N_("It is a unit of impulse.")},
    [MEASURE_ENERGY] = {"J, kJ", N_("It is a unit of energy.")},
    [MEASURE_STIFFNESS] = {"N/m, N/cm", N_("It is a unit of stiffness.")},
};

const char *measure_get_unit(Measure measure)
{
    static const char *const UNITS[] = {
        [MEASURE_PLAIN] = "",
        [MEASURE_MASS] = "kg",
        [MEASURE_LENGTH] = "m",
        [MEASURE_TIME] = "s",
        [MEASURE_SPEED] = "m/s",
        [MEASURE_ANGLE] = "°",
        [MEASURE_ACCELERATION] = "m/s²",
        [MEASURE_FORCE] = "N",
        [MEASURE_IMPULSE] = "N·s",
        [MEASURE_ENERGY] = "J",
        [MEASURE_STIFFNESS] = "N/m",
        [MEASURE_MOMENTUM] = "kg·m/s",
    };
    return UNITS[measure];
}

static bool is_listed(const char *list, const char *name, size_t length, bool is_word)
{
    for (const char *at = list; *at != '\0'; at += strspn(at, " ")) {
        const size_t size = strcspn(at, " ");
        const bool is_plural = is_word && length == size + 1 && g_ascii_tolower(name[size]) == 's';
        if ((length == size || is_plural) &&
            (is_word ? g_ascii_strncasecmp(at, name, size) : strncmp(at, name, size)) == 0) {
            return true;
        }
        at += size;
    }
    return false;
}

static bool find(const char *name, size_t length, Measure measure, Unit *unit);

static bool find_raised(const char *name, size_t length, const Compound *compound, Unit *unit)
{
    for (size_t i = 0; i < G_N_ELEMENTS(POWERS); i++) {
        const size_t before = strlen(POWERS[i].before), after = strlen(POWERS[i].after);
        if (POWERS[i].power == compound->power && length > before + after &&
            g_ascii_strncasecmp(name, POWERS[i].before, before) == 0 &&
            g_ascii_strncasecmp(name + length - after, POWERS[i].after, after) == 0 &&
            find(name + before, length - before - after, compound->second, unit)) {
            return true;
        }
    }
    return false;
}

/* The longest first part wins, so that "mms-1" is mm/s and not m/ms. */
static bool find_compound(const char *name, size_t length, const Compound *compound, Unit *unit)
{
    for (size_t split = length - 1; split > 0; split--) {
        Unit first, second;
        if (find_raised(name + split, length - split, compound, &second) &&
            find(name, split, compound->first, &first)) {
            const int power = compound->power;
            *unit = (Unit){
                .times = first.times * pow(power > 0 ? second.times : second.over, ABS(power)),
                .over = first.over * pow(power > 0 ? second.over : second.times, ABS(power))};
            return true;
        }
    }
    return false;
}

static bool find(const char *name, size_t length, Measure measure, Unit *unit)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++) {
        if (NAMED[i].measure == measure && (is_listed(NAMED[i].symbols, name, length, false) ||
                                            is_listed(NAMED[i].words, name, length, true))) {
            *unit = (Unit){NAMED[i].times, NAMED[i].over, .is_share = *NAMED[i].symbols == '%'};
            return true;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(COMPOUNDS); i++) {
        if (COMPOUNDS[i].measure == measure && find_compound(name, length, &COMPOUNDS[i], unit)) {
            return true;
        }
    }
    return false;
}

/* "N s", "N·s", "N.s" and "N-s" are all "Ns", and "s^(-1)" is "s-1". */
static bool is_filler(const char *at, bool in_power)
{
    return strchr(" *.^", *at) != NULL || (*at == '-' && g_ascii_isalpha(at[1])) ||
           (in_power && strchr("(){}", *at) != NULL);
}

/* Whether a unit may stop short of `at`. Arithmetic may follow it, as in "10 lb/2". */
static bool is_break(const char *at)
{
    if (*at == '/' || *at == '*') {
        return strspn(at + 1 + strspn(at + 1, " "), "0123456789(") > 0;
    }
    return *at != '^' && !(g_ascii_isalnum(*at) && g_ascii_isalnum(at[-1]));
}

/* "newtons" and "lbs" are plurals, and not newton seconds. */
static bool is_plural_force(const char *text, size_t length)
{
    return length > 2 && find(text, length, MEASURE_FORCE, &(Unit){0});
}

size_t units_match(const char *text, Measure measure, Unit *unit)
{
    char name[MAX_UNIT_LENGTH];
    size_t length = 0, matched = 0;
    bool in_power = false;
    for (const char *at = text; strchr("+,;@<>=", *at) == NULL && length < sizeof name; at++) {
        in_power |= at > text && at[-1] == '^' && strchr("({", *at) != NULL;
        if (!is_filler(at, in_power)) {
            name[length++] = *at;
        }
        in_power &= strchr(")}", *at) == NULL;
        const size_t size = (size_t)(at + 1 - text);
        const bool may_end = *at == '.' ? !g_ascii_isalnum(at[1]) : strchr(" *^-", *at) == NULL;
        if (length > 0 && may_end && !in_power && is_break(at + 1) &&
            !(measure == MEASURE_IMPULSE && is_plural_force(text, size - (*at == '.'))) &&
            find(name, length, measure, unit)) {
            matched = size;
            unit->name = text;
            unit->length = size;
        }
    }
    return matched;
}

size_t units_match_any(const char *text, Unit *unit)
{
    size_t longest = 0;
    for (Measure measure = MEASURE_PLAIN; measure < G_N_ELEMENTS(MEASURES); measure++) {
        Unit found;
        if (units_match(text, measure, &found) > longest) {
            longest = found.length;
            *unit = found;
        }
    }
    return longest;
}

Maths *units_to_maths(Unit unit)
{
    static const char *const SIGNS[][2] = {
        {"^", ""},  {"(", ""},  {")", ""},   {"{", ""},   {"}", ""},  {"-1", "⁻¹"}, {"-2", "⁻²"},
        {"2", "²"}, {"*", "·"}, {" /", "/"}, {"/ ", "/"}, {"º", "°"}, {"˚", "°"}};
    const size_t hyphen = *unit.name == '-';
    g_autoptr(GString) name = g_string_new_len(unit.name + hyphen, (gssize)(unit.length - hyphen));
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++) {
        g_string_replace(name, SIGNS[i][0], SIGNS[i][1], 0);
    }
    return maths_leaf(g_str_equal(name->str, "°") ? MATHS_UPRIGHT : MATHS_UNIT, name->str);
}

/* What else `name` is, or NULL. */
static const char *explain(const char *name, Measure measure)
{
    if (measure == MEASURE_MASS && is_listed("ton", name, strlen(name), true)) {
        return _("A ton has several sizes. Use t for 1000 kg, or use lb.");
    }
    for (Measure other = MEASURE_MASS; other < G_N_ELEMENTS(MEASURES); other++) {
        Unit unit = {0};
        if (other != measure && units_match(name, other, &unit) == strlen(name) && !unit.is_share) {
            return _(MEASURES[other].what);
        }
    }
    return NULL;
}

bool units_refuse(const char *name, Measure measure, GError **error)
{
    g_autofree char *excerpt = input_dup_excerpt(name);
    g_autofree char *refusal = g_strdup_printf(_("“%s” is not a unit that fits here (%s, …)."),
                                               excerpt, MEASURES[measure].usual);
    const char *more = explain(name, measure);
    return more != NULL ? input_refuse(error, "%s %s", refusal, more)
                        : input_refuse(error, "%s", refusal);
}
