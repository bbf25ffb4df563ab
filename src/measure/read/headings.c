#include "measure/read/headings.h"

#include "formula/typed/plain.h"

#include <string.h>

enum { MOST_NAME_ROWS = 3 };

static const char *get_cell(GStrv row, guint index)
{
    return index < g_strv_length(row) ? row[index] : "";
}

/* Whether all of the text is a unit. A lone t is the time, and not a tonne. */
static bool read_unit(const char *text, size_t length, Measure *measure, Unit *unit)
{
    static const Measure measures[] = {MEASURE_TIME,   MEASURE_LENGTH, MEASURE_SPEED,
                                       MEASURE_FORCE,  MEASURE_MASS,   MEASURE_IMPULSE,
                                       MEASURE_ENERGY, MEASURE_ANGLE,  MEASURE_ACCELERATION};
    g_autofree char *written = g_strndup(text, length);
    g_autofree char *plain = plain_dup_text(g_strstrip(g_strdelimit(written, "()[]", ' ')), NULL);
    for (size_t i = 0; plain != NULL && *plain != '\0' && i < G_N_ELEMENTS(measures); i++) {
        Unit found = AS_IT_IS;
        g_autofree char *lower = g_ascii_strdown(plain, -1); /* for headings in capitals */
        if ((units_match(plain, measures[i], &found) == strlen(plain) ||
             units_match(lower, measures[i], &found) == strlen(plain)) &&
            !found.is_share && strcmp(lower, "t") != 0) {
            *measure = measures[i];
            *unit = found;
            return true;
        }
    }
    return false;
}

/* In "x (cm) Run 1", "x [cm]", "x / cm", "x, cm", "x in cm" or "x_cm". Returns where the stem ends.
 */
static const char *find_unit(const char *name, Measure *measure, Unit *unit)
{
    for (const char *at = name; *at != '\0'; at++) {
        const bool bracketed = *at == '(' || *at == '[';
        const char *start = g_str_has_prefix(at, " in ") ? at + 4 : at + 1;
        const size_t length = bracketed ? strcspn(start, ")]") : strlen(start);
        /* The h and N of x_h and v_N are subscripts. */
        const bool follows = strchr("/,", *at) != NULL || start > at + 1 ||
                             (*at == '_' && (length > 1 || strchr("msg", *start) != NULL));
        if (at > name && (bracketed || follows) && read_unit(start, length, measure, unit)) {
            return at;
        }
    }
    return NULL;
}

size_t heading_measure_stem(const char *name)
{
    Measure measure = MEASURE_PLAIN;
    Unit unit = AS_IT_IS;
    const char *end = find_unit(name, &measure, &unit);
    return end != NULL ? (size_t)(end - name) : strlen(name);
}

static guint count_filled(GStrv row)
{
    guint count = 0;
    for (char **cell = row; *cell != NULL; cell++) {
        count += **cell != '\0';
    }
    return count;
}

static bool is_row_of_units(GStrv row)
{
    guint units = 0;
    for (char **cell = row; *cell != NULL; cell++) {
        Measure measure = MEASURE_PLAIN;
        Unit unit = AS_IT_IS;
        units += read_unit(*cell, strlen(*cell), &measure, &unit);
    }
    return units >= 2 && 2 * units > count_filled(row);
}

/* Its names stand apart, each over the columns up to the next. */
static bool is_row_of_groups(GStrv row)
{
    for (char **cell = row; *cell != NULL && cell[1] != NULL; cell++) {
        if (**cell != '\0' && *cell[1] != '\0') {
            return false;
        }
    }
    return count_filled(row) >= (*get_cell(row, 0) == '\0' ? 1 : 2);
}

/* A last word in brackets that is short and has no capital or digit is meant as a unit. */
static char *dup_odd_unit(const char *name)
{
    const char *open = strpbrk(name, "([");
    const size_t length = open != NULL ? strcspn(open + 1, ")]") : 0;
    g_autofree char *unit = open != NULL ? g_strndup(open + 1, length) : NULL;
    return length > 0 && length <= 6 && strpbrk(unit, "0123456789ABCDEFGRY") == NULL
               ? g_steal_pointer(&unit)
               : NULL;
}

static void name_column(DataColumn *column, const char *unit_cell, Unit *unit)
{
    GString *name = g_string_new(column->group);
    *unit = AS_IT_IS;
    for (guint i = 0; i < column->own->len; i++) {
        const char *own = g_ptr_array_index(column->own, i);
        g_string_append_printf(name, "%s%s", name->len > 0 ? " " : "", own);
        if (column->measure == MEASURE_PLAIN) {
            find_unit(own, &column->measure, unit);
        }
    }
    if (column->measure == MEASURE_PLAIN && column->group != NULL) {
        find_unit(column->group, &column->measure, unit);
    }
    if (*unit_cell != '\0') {
        read_unit(unit_cell, strlen(unit_cell), &column->measure, unit);
        g_string_append_printf(name, strchr("([", *unit_cell) != NULL ? " %s" : " (%s)", unit_cell);
    }
    column->odd_unit = column->measure == MEASURE_PLAIN ? dup_odd_unit(name->str) : NULL;
    column->name = g_strstrip(g_string_free(name, FALSE));
}

guint headings_name_columns(const GPtrArray *rows, guint filled, GArray *columns, Unit *units)
{
    guint end = rows->len;
    while (end > 0 && count_filled(rows->pdata[end - 1]) == 0) {
        end--;
    }
    GStrv unit_row = end > 0 && is_row_of_units(rows->pdata[end - 1]) ? rows->pdata[--end] : NULL;
    guint first = end;
    while (first > 0 && end - first < MOST_NAME_ROWS &&
           count_filled(rows->pdata[first - 1]) >= MAX(2, filled - (first == end))) {
        first--;
    }
    const bool has_groups = first > 0 && first < end && is_row_of_groups(rows->pdata[first - 1]);
    const char *group = NULL;
    for (guint i = 0; i < columns->len; i++) {
        DataColumn *column = &g_array_index(columns, DataColumn, i);
        if (has_groups && *get_cell(rows->pdata[first - 1], i) != '\0') {
            group = get_cell(rows->pdata[first - 1], i);
        }
        column->group = g_strdup(group);
        for (guint row = first; row < end; row++) {
            if (*get_cell(rows->pdata[row], i) != '\0') {
                g_ptr_array_add(column->own, g_strdup(get_cell(rows->pdata[row], i)));
            }
        }
        name_column(column, unit_row != NULL ? get_cell(unit_row, i) : "", &units[i]);
    }
    return first - has_groups;
}
