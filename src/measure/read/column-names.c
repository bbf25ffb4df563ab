#include "measure/read/column-names.h"

#include "measure/measurements.h"
#include "measure/read/headings.h"

#include <string.h>

/* Where a column has a unit, that decides, in any language. These are for those that have none. A
 * word is found with a space on each side, so " pos" is any word that begins so. */
static const struct {
    Holding holds;
    const char *words;
} WORDS[] = {
    {HOLDS_OTHER,
     " date | acc| pixel| px | py | ax | ay | momentum | energy | err| unc| sd |±|σ|δ"},
    {HOLDS_VELOCITY,
     " v | u | vx | vy | vi | vf | va | vb | ua | ub | vel| speed | geschw| vitesse |速度"},
    {HOLDS_TIME, " t | time | zeit | tiempo | temps | tempo | tijd | tid | czas |时间|時間|время"},
    {HOLDS_FRAME, " frame|帧"},
    {HOLDS_FORCE, " f | force | kraft | fuerza | forza | kracht |力"},
    {HOLDS_POSITION, " x | y | z | xa | xb | ya | yb | s | pos| dist| ort | weg |位置|位移"},
    {HOLDS_MASS, " m | ma | mb | mass| masa |质量"},
};

/* In lower case, with a space round each word and number: "xA_1" is " x a 1 ". */
static char *dup_words(const char *name, size_t length)
{
    g_autofree char *plain = g_utf8_normalize(name, (gssize)length, G_NORMALIZE_ALL);
    GString *words = g_string_new(" ");
    gunichar last = ' ';
    for (const char *at = plain; at != NULL && *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const bool is_prime = g_utf8_strchr("'′’", -1, letter) != NULL;
        if (g_unichar_ismark(letter)) {
            continue;
        }
        if (g_unichar_isdigit(letter) != g_unichar_isdigit(last) || letter > 0x2E80 ||
            last > 0x2E80 || (g_unichar_isupper(letter) && g_unichar_islower(last))) {
            g_string_append_c(words, ' ');
        }
        if (is_prime) {
            g_string_append(words, " after ");
        } else {
            g_string_append_unichar(words, g_unichar_isalnum(letter) || letter == 0xB1
                                               ? g_unichar_tolower(letter)
                                               : ' ');
        }
        last = letter;
    }
    g_string_append_printf(words, " \n%.*s", (int)length, name); /* for words with no spaces */
    return g_string_free(words, FALSE);
}

static bool has_any(const char *words, const char *list)
{
    g_auto(GStrv) each = g_strsplit(list, "|", 0);
    for (char **word = each; *word != NULL; word++) {
        const char *found = strstr(words, *word);
        if (found != NULL && (**word != ' ' || found < strchr(words, '\n'))) {
            return true;
        }
    }
    return false;
}

/* 0 or 1 if the name has words of only that list; else −1. */
static int choose(const char *words, const char *first, const char *second)
{
    const bool has_first = has_any(words, first), has_second = has_any(words, second);
    return has_first == has_second ? -1 : has_second;
}

/* Takes the run's name off one of a column's names. */
static char *dup_quantity(const char *own, char run[64])
{
    const char *colon = strrchr(own, ':');
    const char *start = colon != NULL && colon[1] != '\0' ? colon + 1 : own;
    const size_t stem = heading_measure_stem(start);
    const char *close = strpbrk(start + stem, ")]");
    g_autofree char *name = close != NULL && close[1] != '\0' ? g_strdup(close + 1)
                            : start > own                     ? g_strndup(own, (gsize)(colon - own))
                                                              : NULL;
    if (name != NULL) {
        g_utf8_strncpy(run, g_strstrip(name), 15);
    }
    return g_strndup(start, stem);
}

static Holding find_holding(const DataColumn *column, const char *words)
{
    static const Holding BY_UNIT[MEASURE_STIFFNESS + 1] = {
        [MEASURE_TIME] = HOLDS_TIME,   [MEASURE_LENGTH] = HOLDS_POSITION,
        [MEASURE_FORCE] = HOLDS_FORCE, [MEASURE_SPEED] = HOLDS_VELOCITY,
        [MEASURE_MASS] = HOLDS_MASS,
    };
    if (column->measure != MEASURE_PLAIN) {
        return has_any(words, WORDS[0].words) ? HOLDS_OTHER : BY_UNIT[column->measure];
    }
    /* Tracker's a_{x} and p_{x} are no positions. */
    const bool is_derived = strstr(words, "_{") != NULL && has_any(words, " a | p ");
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS) && !is_derived; i++) {
        if (has_any(words, WORDS[i].words)) {
            return WORDS[i].holds;
        }
    }
    return HOLDS_OTHER;
}

ColumnName column_read_name(const DataColumn *column)
{
    ColumnName name = {0};
    g_autoptr(GString) quantity = g_string_new(NULL);
    for (guint i = 0; i < column->own->len; i++) {
        g_autofree char *part = dup_quantity(column->own->pdata[i], name.run);
        part[column->odd_unit != NULL ? strcspn(part, "([") : strlen(part)] = '\0';
        g_string_append_printf(quantity, "%s ", part);
    }
    g_autofree char *own = dup_words(quantity->str, quantity->len);
    name.holds = column->numbers > 0 || column->complaint ? find_holding(column, own) : HOLDS_OTHER;
    name.axis = has_any(own, " x | xa | xb | vx ")   ? 'x'
                : has_any(own, " y | ya | yb | vy ") ? 'y'
                : has_any(own, " z ")                ? 'z'
                                                     : '\0';
    name.letter = has_any(own, " u | ua | ub ") ? 'u' : has_any(own, " v | va | vb ") ? 'v' : '\0';

    g_string_append_printf(quantity, "%s %s", column->group != NULL ? column->group : "", name.run);
    g_autofree char *all = dup_words(quantity->str, quantity->len);
    name.body = choose(all, " 1 | a | ma | ua | va |甲", " 2 | b | mb | ub | vb |乙");
    name.phase = choose(all, " before | init| i | vi | vor| antes | avant |前|初",
                        " after | fin| f | vf | nach| despues | apres |后|末");
    return name;
}
