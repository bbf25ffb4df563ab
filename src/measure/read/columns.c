#include "measure/read/columns.h"

#include "base/error.h"
#include "measure/measurements.h"
#include "measure/read/column-names.h"
#include "measure/read/headings.h"

#include <glib/gi18n.h>
#include <string.h>

ColumnChoice column_choice_new(void)
{
    ColumnChoice choice = {0};
    for (ColumnUse use = 0; use < USE_COUNT; use++) {
        choice.column[use] = -1;
    }
    return choice;
}

Measure column_use_get_measure(ColumnUse use)
{
    return use == USE_TIME    ? MEASURE_TIME
           : use < USE_FORCE  ? MEASURE_LENGTH
           : use == USE_FORCE ? MEASURE_FORCE
           : use <= USE_MASS2 ? MEASURE_MASS
                              : MEASURE_SPEED;
}

bool column_choice_is_whole(const ColumnChoice *choice)
{
    bool has[USE_COUNT];
    for (ColumnUse use = 0; use < USE_COUNT; use++) {
        has[use] = column_choice_has(choice, use);
    }
    if (has[USE_BEFORE1] || has[USE_AFTER1]) {
        return has[USE_BEFORE1] && has[USE_AFTER1] && has[USE_BEFORE2] == has[USE_AFTER2] &&
               !has[USE_X1] && !has[USE_FORCE];
    }
    if (has[USE_X2]) {
        return has[USE_X1] && has[USE_Y1] == has[USE_Y2] && !has[USE_FORCE];
    }
    return (has[USE_X1] || (has[USE_FORCE] && !has[USE_Y1])) && !has[USE_Y2];
}

/* ---- Trials that have a row each ---- */

static bool take(ColumnChoice *choice, ColumnUse use, guint column)
{
    const bool is_free = !column_choice_has(choice, use);
    choice->column[use] = (int)column;
    return is_free;
}

/* Before and after are u and v, or v and v′, or are said in words. */
static bool recognize_rows(const ColumnName *names, guint count, ColumnChoice *choice)
{
    bool has_u = false, has_after = false, clear = true;
    for (guint i = 0; i < count; i++) {
        has_u |= names[i].holds == HOLDS_VELOCITY && names[i].letter == 'u';
        has_after |= names[i].holds == HOLDS_VELOCITY && names[i].phase == AFTER;
    }
    int shared = -1; /* the velocity after of bodies that stick */
    for (guint i = 0; i < count; i++) {
        const ColumnName *name = &names[i];
        const int phase = name->phase >= 0 ? name->phase
                          : has_after      ? BEFORE
                          : has_u          ? name->letter == 'v'
                                           : -1;
        if (name->holds == HOLDS_MASS && name->body < 0 && column_choice_has(choice, USE_MASS2)) {
            continue; /* a total */
        }
        if (name->holds == HOLDS_MASS) {
            const int body = name->body >= 0 ? name->body : column_choice_has(choice, USE_MASS1);
            clear &= take(choice, USE_MASS1 + body, i);
        } else if (name->holds == HOLDS_VELOCITY) {
            clear &= phase >= 0 && take(choice, USE_BEFORE1 + 2 * phase + MAX(name->body, 0), i);
            shared = phase == AFTER && name->body < 0 ? (int)i : shared;
        }
    }
    if (column_choice_has(choice, USE_BEFORE2) && !column_choice_has(choice, USE_AFTER2)) {
        choice->column[USE_AFTER2] = shared;
    }
    return clear && column_choice_is_whole(choice) &&
           (column_choice_has(choice, USE_BEFORE2) || !column_choice_has(choice, USE_MASS2));
}

/* ---- Runs against time ---- */

/* The column of times that goes with another: that of the same run or else the nearest on the
 * left. */
static int find_clock(const ColumnName *names, guint count, guint column, Holding clock)
{
    int nearest = -1, same_run = -1;
    for (guint i = 0; i < count; i++) {
        if (names[i].holds == clock) {
            nearest = nearest < 0 || i < column ? (int)i : nearest;
            const bool same = g_str_equal(names[i].run, names[column].run);
            same_run = same && (same_run < 0 || i < column) ? (int)i : same_run;
        }
    }
    return same_run >= 0 ? same_run : nearest;
}

static bool is_same_column(const DataTable *table, int a, int b)
{
    const GArray *first = data_table_get_column(table, (guint)a)->values;
    const GArray *second = data_table_get_column(table, (guint)b)->values;
    return first->len == second->len &&
           (first->len == 0 || memcmp(first->data, second->data, first->len * sizeof(double)) == 0);
}

typedef struct {
    int clock;
    const char *run;
    int places[4], place_count, forces, force;
    int axes[2]; /* how many of the places are named x, and y */
} ColumnGroup;

static bool fill_choice(const ColumnGroup *group, const ColumnName *names, ColumnChoice *choice)
{
    const int count = group->place_count;
    /* A lone Y is a yellow cart. */
    const bool in_plane = group->axes[0] > 0 && group->axes[0] == group->axes[1];
    if (count > (in_plane ? 4 : 2) || (in_plane && count != 2 * group->axes[0])) {
        return false;
    }
    choice->column[USE_TIME] = group->clock;
    for (int i = 0; i < count; i++) {
        const ColumnUse use = USE_X1 + (in_plane && names[group->places[i]].axis == 'y');
        choice->column[column_choice_has(choice, use) ? use + 2 : use] = group->places[i];
    }
    /* x2 may stand before x1. */
    if (column_choice_has(choice, USE_X2) && names[choice->column[USE_X1]].body == 1 &&
        names[choice->column[USE_X2]].body == 0) {
        const ColumnChoice was = *choice;
        for (int i = 0; i < 4; i++) {
            choice->column[USE_X1 + i] = was.column[USE_X1 + (i + 2) % 4];
        }
    }
    const bool uses_force = !column_choice_has(choice, USE_X2) && group->forces > 0;
    choice->column[USE_FORCE] = uses_force ? group->force : -1;
    g_strlcpy(choice->name, group->run, sizeof choice->name);
    return !uses_force || group->forces == 1;
}

/* Two bodies that each bring the same times with them are one run. */
static ColumnGroup *find_group(GArray *groups, const DataTable *table, const ColumnName *names,
                               int clock, guint column, bool wall)
{
    const char *own = names[column].run;
    const char *run = strchr(own, '#') != NULL || clock < 0 ? own : names[clock].run;
    for (guint i = groups->len; i-- > 0;) {
        ColumnGroup *group = &g_array_index(groups, ColumnGroup, i);
        const bool lacks_body = !wall && group->forces == 0 &&
                                (group->place_count == 1 ||
                                 (group->place_count == 2 && group->axes[0] * group->axes[1] == 1));
        if (g_str_equal(group->run, run) &&
            (group->clock == clock || (lacks_body && is_same_column(table, group->clock, clock)))) {
            group->clock = clock;
            return group;
        }
    }
    const ColumnGroup fresh = {.clock = clock, .run = run};
    g_array_append_val(groups, fresh);
    return &g_array_index(groups, ColumnGroup, groups->len - 1);
}

static void recognize_runs(const DataTable *table, const ColumnName *names, bool wall,
                           GArray *choices)
{
    const guint count = table->columns->len;
    const Holding clock = find_clock(names, count, 0, HOLDS_TIME) >= 0 ? HOLDS_TIME : HOLDS_FRAME;
    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(ColumnGroup));
    for (guint i = 0; i < count; i++) {
        if (names[i].holds != HOLDS_POSITION && names[i].holds != HOLDS_FORCE) {
            continue;
        }
        ColumnGroup *group =
            find_group(groups, table, names, find_clock(names, count, i, clock), i, wall);
        if (names[i].holds == HOLDS_FORCE) {
            group->force = (int)i;
            group->forces++;
        } else {
            group->places[MIN(group->place_count, 3)] = (int)i;
            group->place_count++;
            group->axes[0] += names[i].axis == 'x';
            group->axes[1] += names[i].axis == 'y';
        }
    }
    for (guint i = 0; i < groups->len; i++) {
        ColumnChoice choice = column_choice_new();
        const ColumnGroup *group = &g_array_index(groups, ColumnGroup, i);
        choice.counts_frames = clock == HOLDS_FRAME && group->clock >= 0;
        if (!fill_choice(group, names, &choice)) {
            g_array_set_size(choices, 0);
            return;
        }
        g_array_append_val(choices, choice);
    }
}

/* Three columns with no names are t, x₁ and x₂ if the first rises, and the third is not how fast
 * the second changes. */
static bool is_bare_run(const DataTable *table)
{
    for (guint i = 0; i < table->columns->len; i++) {
        const DataColumn *column = data_table_get_column(table, i);
        if (*column->name != '\0' || (column->numbers > 0) != (i < 3)) {
            return false;
        }
    }
    if (table->columns->len < 3) {
        return false;
    }
    const DataColumn *columns = data_table_get_column(table, 0);
    double missed = 0, moved = 0;
    for (size_t row = 1; row < table->rows; row++) {
        const double step = data_column_get(columns, row) - data_column_get(columns, row - 1);
        const double way =
            data_column_get(columns + 1, row) - data_column_get(columns + 1, row - 1);
        const double miss = way - step * data_column_get(columns + 2, row);
        if (step < 0) {
            return false;
        }
        missed += isnan(miss) ? 0 : fabs(miss);
        moved += isnan(miss) ? 0 : fabs(way);
    }
    return missed > 0.4 * moved;
}

static double measure_range(const DataColumn *column)
{
    double least = INFINITY, most = -INFINITY;
    for (size_t row = 0; row < column->values->len; row++) {
        least = fmin(least, data_column_get(column, row));
        most = fmax(most, data_column_get(column, row));
    }
    return most - least;
}

/* Tracks in space lie in a plane if they hardly move along one axis, which is then left out. */
static void drop_level_axis(const DataTable *table, ColumnName *names)
{
    double ranges[3] = {0};
    int counts[3] = {0}, level = 2;
    for (guint i = 0; i < table->columns->len; i++) {
        if (names[i].holds == HOLDS_POSITION && names[i].axis != '\0') {
            ranges[names[i].axis - 'x'] += measure_range(data_table_get_column(table, i));
            counts[names[i].axis - 'x']++;
        }
    }
    level = ranges[1] < ranges[level] ? 1 : level;
    level = ranges[0] < ranges[level] ? 0 : level;
    if (counts[0] != counts[2] || counts[1] != counts[2] ||
        !(ranges[level] < 0.05 * (ranges[0] + ranges[1] + ranges[2]))) {
        return;
    }
    for (guint i = 0; i < table->columns->len; i++) {
        if (names[i].holds == HOLDS_POSITION && names[i].axis == 'x' + level) {
            names[i].holds = HOLDS_OTHER;
        } else if (names[i].holds == HOLDS_POSITION && names[i].axis > 'x' + level) {
            names[i].axis--;
        }
    }
}

/* With no positions, velocities on a line that were logged against time will do. A few rows are
 * rather trials, with their times beside them. */
static void fall_back_on_velocities(const DataTable *table, ColumnName *names)
{
    enum { LEAST_ROWS = 12 };
    bool will_do =
        table->rows >= LEAST_ROWS && find_clock(names, table->columns->len, 0, HOLDS_TIME) >= 0;
    for (guint i = 0; i < table->columns->len; i++) {
        will_do &= names[i].holds != HOLDS_POSITION;
    }
    for (guint i = 0; will_do && i < table->columns->len; i++) {
        names[i].holds = names[i].holds == HOLDS_VELOCITY ? HOLDS_POSITION : names[i].holds;
    }
}

GArray *columns_recognize(const DataTable *table, bool wall)
{
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(ColumnChoice));
    ColumnName *names = g_new0(ColumnName, table->columns->len);
    for (guint i = 0; i < table->columns->len; i++) {
        names[i] = column_read_name(data_table_get_column(table, i));
    }
    ColumnChoice choice = column_choice_new();
    if (recognize_rows(names, table->columns->len, &choice)) {
        g_array_append_val(choices, choice);
    } else if (!wall && is_bare_run(table)) {
        choice = column_choice_new();
        choice.column[USE_TIME] = 0;
        choice.column[USE_X1] = 1;
        choice.column[USE_X2] = 2;
        g_array_append_val(choices, choice);
    } else {
        drop_level_axis(table, names);
        fall_back_on_velocities(table, names);
        recognize_runs(table, names, wall, choices);
    }
    g_free(names);
    return choices;
}

/* ---- A list that the user gives ---- */

static bool is_named(const DataColumn *column, const char *name)
{
    bool named = g_ascii_strcasecmp(column->name, name) == 0;
    for (guint i = 0; i < column->own->len; i++) {
        const char *own = column->own->pdata[i];
        g_autofree char *stem = g_strndup(own, heading_measure_stem(own));
        named |=
            g_ascii_strcasecmp(own, name) == 0 || g_ascii_strcasecmp(g_strstrip(stem), name) == 0;
    }
    return named;
}

/* A name that several columns have means each of them in turn. */
static int find_column(const DataTable *table, const char *name, const int *taken, guint count)
{
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(name, 10, 1, table->columns->len, &number, NULL)) {
        return (int)number - 1;
    }
    for (guint i = 0; i < table->columns->len; i++) {
        bool is_free = true;
        for (guint j = 0; j < count; j++) {
            is_free &= taken[j] != (int)i;
        }
        if (is_free && is_named(data_table_get_column(table, i), name)) {
            return (int)i;
        }
    }
    return -1;
}

bool columns_choose(const DataTable *table, const char *list, bool wall, bool by_rate,
                    ColumnChoice *choice, GError **error)
{
    enum { LONGEST = 6 };
    static const ColumnUse ORDERS[LONGEST + 1][LONGEST] = {
        [2] = {USE_TIME, USE_X1},
        [3] = {USE_TIME, USE_X1, USE_X2},
        [4] = {USE_BEFORE1, USE_BEFORE2, USE_AFTER1, USE_AFTER2},
        [5] = {USE_TIME, USE_X1, USE_Y1, USE_X2, USE_Y2},
        [6] = {USE_MASS1, USE_MASS2, USE_BEFORE1, USE_BEFORE2, USE_AFTER1, USE_AFTER2},
    };
    g_auto(GStrv) names = g_strsplit(list, ",", 0);
    const guint count = g_strv_length(names), whole = count + by_rate;
    if (whole < 2 || whole > LONGEST || (by_rate && ORDERS[whole][0] != USE_TIME)) {
        return input_refuse(error, _("Name the columns t,x1,x2 or t,x1,y1,x2,y2 or t,F or "
                                     "m1,m2,u1,u2,v1,v2. With --fps leave out t."));
    }
    *choice = column_choice_new();
    int found[LONGEST] = {0};
    for (guint i = 0; i < count; i++) {
        found[i] = find_column(table, g_strstrip(names[i]), found, i);
        if (found[i] < 0) {
            g_autofree char *excerpt = input_dup_excerpt(names[i]);
            return input_refuse(error, _("There is no column “%s”."), excerpt);
        }
        const DataColumn *column = data_table_get_column(table, (guint)found[i]);
        const ColumnUse use = ORDERS[whole][i + by_rate];
        const bool is_force =
            use != USE_TIME && whole <= 3 && column_read_name(column).holds == HOLDS_FORCE;
        const bool follows_force = use == USE_X2 && column_choice_has(choice, USE_FORCE);
        choice->column[is_force                              ? USE_FORCE
                       : follows_force                       ? USE_X1
                       : wall && use == USE_X2 && whole == 3 ? USE_Y1
                                                             : use] = found[i];
    }
    return true;
}
