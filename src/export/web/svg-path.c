#include "export/web/svg-path.h"

#include "base/vec2.h"

enum { DECIMALS = 1, SHAPE_DECIMALS = 2, LEAST_SHAPE_POINTS = 10 };

/* In pixels. Cairo rounds to 1/256, so one glyph differs a little from place to place. */
static const double SAME_WITHIN = 0.02;
static const double WIDEST_SHAPE = 64;

/* A curve is three points, each with the command 'C'. */
typedef struct {
    char command;
    Vec2 at;
} Point;

typedef struct {
    guint definition;
    Vec2 points[]; /* from the first */
} SvgShape;

/* Cairo writes only M, L, C and Z, with absolute coordinates and a space after everything. */
static GArray *parse(const char *data, const cairo_matrix_t *matrix)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(Point));
    Point point = {0};
    Vec2 start = {0};
    for (char *at = (char *)data; *at != '\0'; at += *at != '\0') {
        if (g_ascii_isalpha(*at)) {
            point.command = *at;
        } else if (*at != ' ') {
            point.at.x = g_ascii_strtod(at, &at);
            point.at.y = g_ascii_strtod(at, &at);
            cairo_matrix_transform_point(matrix, &point.at.x, &point.at.y);
            start = point.command == 'M' ? point.at : start;
            if (point.command == 'M' && points->len > 0 &&
                g_array_index(points, Point, points->len - 1).command == 'M') {
                points->len--;
            }
            g_array_append_val(points, point);
        }
        if (*at == 'Z') {
            g_array_append_vals(points, &(Point){'Z', start}, 1);
        }
    }
    if (points->len > 0 && g_array_index(points, Point, points->len - 1).command == 'M') {
        points->len--;
    }
    return points;
}

static void append_coordinate(GString *out, double value, int decimals)
{
    if (value >= 0 && !g_ascii_isalpha(out->str[out->len - 1])) {
        g_string_append_c(out, ' ');
    }
    append_decimal(out, value, decimals);
}

/* Each step is between rounded points, so that errors do not add up. */
static void append_data(GString *out, const Point *points, guint count, Vec2 origin, int decimals)
{
    const double unit = pow(10, decimals);
    Vec2 pen = {0};
    int curve_points = 0;
    for (guint i = 0; i < count; i++) {
        const char command = points[i].command;
        const Vec2 exact = vec2_sub(points[i].at, origin);
        const Vec2 at = vec2(round(exact.x * unit) / unit, round(exact.y * unit) / unit);
        if (i == 0 || command != points[i - 1].command) {
            g_string_append_c(out, command == 'M' ? 'M' : g_ascii_tolower(command));
        }
        if (command != 'Z') {
            const Vec2 step = command == 'M' ? at : vec2_sub(at, pen);
            append_coordinate(out, step.x, decimals);
            append_coordinate(out, step.y, decimals);
        }
        if (command != 'C' || ++curve_points % 3 == 0) {
            pen = at;
        }
    }
}

static bool is_same(const SvgShape *shape, const Point *points, guint count)
{
    for (guint i = 0; i < count; i++) {
        if (vec2_distance(shape->points[i], vec2_sub(points[i].at, points->at)) > SAME_WITHIN) {
            return false;
        }
    }
    return true;
}

/* The page's shapes are listed by their commands. */
static guint define_shape(Html *html, const Point *points, guint count)
{
    g_autofree char *commands = g_strnfill(count, ' ');
    for (guint i = 0; i < count; i++) {
        commands[i] = points[i].command;
    }
    GPtrArray *alike = g_hash_table_lookup(html->shapes, commands);
    if (alike == NULL) {
        alike = g_ptr_array_new_with_free_func(g_free);
        g_hash_table_insert(html->shapes, g_steal_pointer(&commands), alike);
    }
    for (guint i = 0; i < alike->len; i++) {
        const SvgShape *shape = alike->pdata[i];
        if (is_same(shape, points, count)) {
            return shape->definition;
        }
    }
    g_autoptr(GString) element = g_string_new("<path d=\"");
    append_data(element, points, count, points->at, SHAPE_DECIMALS);
    SvgShape *shape = g_malloc(sizeof(SvgShape) + count * sizeof(Vec2));
    shape->definition = numbering_add(&html->definitions, g_string_append(element, "\"/>")->str);
    for (guint i = 0; i < count; i++) {
        shape->points[i] = vec2_sub(points[i].at, points->at);
    }
    g_ptr_array_add(alike, shape);
    return shape->definition;
}

static bool is_shape(const Point *points, guint count)
{
    for (guint i = 0; i < count; i++) {
        if (vec2_distance(points[i].at, points->at) > WIDEST_SHAPE) {
            return false;
        }
    }
    return count >= LEAST_SHAPE_POINTS;
}

/* A path may be cut wherever all the rest lies further right, since no hole is then parted from its
 * outline. That parts the letters of a word. Returns where the piece ends. */
static guint find_cut(const Point *points, const double *leftmost, guint from, guint count)
{
    double right = points[from].at.x;
    guint end = from + 1;
    for (; end < count && (points[end].command != 'M' || leftmost[end] < right); end++) {
        right = fmax(right, points[end].at.x);
    }
    return end;
}

void svg_path_append(GString *out, Html *html, const char *data, const cairo_matrix_t *matrix,
                     guint class, bool shares)
{
    g_autoptr(GArray) parsed = parse(data, matrix);
    const Point *points = (const Point *)(void *)parsed->data;
    const guint count = parsed->len;
    double *leftmost = g_new0(double, count + 1); /* from each point on */
    leftmost[count] = INFINITY;
    for (guint i = count; i > 0; i--) {
        leftmost[i - 1] = fmin(points[i - 1].at.x, leftmost[i]);
    }

    g_autoptr(GString) rest = g_string_new(NULL);
    for (guint from = 0, end = 0; from < count; from = end) {
        end = find_cut(points, leftmost, from, count);
        if (!shares || !is_shape(points + from, end - from)) {
            append_data(rest, points + from, end - from, vec2(0, 0), DECIMALS);
            continue;
        }
        g_string_append_printf(out, "<use class=\"s%u\" href=\"#d%u\" x=\"", class,
                               define_shape(html, points + from, end - from));
        append_decimal(out, points[from].at.x, DECIMALS);
        append_decimal(g_string_append(out, "\" y=\""), points[from].at.y, DECIMALS);
        g_string_append(out, "\"/>");
    }
    g_free(leftmost);
    if (rest->len > 0) {
        g_string_append_printf(out, "<path class=\"s%u\" d=\"%s\"/>", class, rest->str);
    }
}
