#include "export/web/answers.h"

#include "base/printable.h"
#include "derivation/predict/guess.h"
#include "export/web/page-html.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { MOST_FIELDS = 4, HALVINGS = 20, FINE_HALVINGS = 50, MOST_SHRINKINGS = 100 };

static const double EXACT_SHARE = 0.005; /* a guess this near is better than near enough */

typedef struct {
    double low, high;
    const char *verdict;
    bool is_right;
} Range;

/* The first range that holds the answer gives its verdict. */
static void add_input(Html *html, const char *unit, const Range *ranges, size_t count)
{
    html_add(html,
             "<input id=\"f%u\" autocomplete=\"off\" autocapitalize=\"off\" spellcheck=\"false\" "
             "data-unit=\"%s\" data-ranges=\"",
             ++html->field_count, unit);
    for (size_t i = 0; i < count; i++) {
        char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];
        html_add(html, "%s%s\t%s\t%s %s", i > 0 ? "\n" : "",
                 g_ascii_dtostr(low, sizeof low, ranges[i].low),
                 g_ascii_dtostr(high, sizeof high, ranges[i].high), ranges[i].is_right ? "✓" : "✗",
                 ranges[i].verdict);
    }
    html_add(html, "\">");
}

/* `label` is HTML. */
static void add_field(Html *html, const char *label, const char *unit, const Range *ranges,
                      size_t count, GString *marks)
{
    g_string_append_printf(html->body, "<label><span>%s</span>", label);
    add_input(html, unit, ranges, count);
    html_add(html, "<span>%s</span></label>\n", unit);
    g_string_append_printf(
        marks, "<tr><th scope=\"row\">%s</th><td></td><td><output for=\"f%u\"></output></td></tr>",
        label, html->field_count);
}

static void open_form(Html *html, const char *right, const char *wrong, GString *marks)
{
    g_autofree char *opening =
        g_markup_printf_escaped("<div class=\"marks\" hidden><p class=\"all-right\">%s</p>"
                                "<p class=\"not-right\">%s</p><table>",
                                right, wrong);
    g_string_append(marks, opening);
    html_add(html, "<div class=\"answers scripted\">");
}

static void close_form(Html *html, GString *marks)
{
    html_add(html, "<p class=\"warning\" role=\"alert\" hidden>%s</p></div>",
             _("That is not one clear number. Type it as 1200, −0.5 or 1/3, or leave it empty."));
    g_string_append(marks, "</table></div>");
}

/* A field for each of the velocities' parts: one a ball on a line, and two in a plane. */
typedef struct {
    const Working *working;
    uint32_t axis_count, count;
    Vec2 axes[2];
    double room[MOST_FIELDS][2]; /* how far below and above the truth each may be */
} Fields;

static bool is_praised(const Fields *fields, const double *errors)
{
    Vec2 after[2] = {0};
    for (uint32_t i = 0; i < fields->count; i++) {
        const uint32_t ball = i / fields->axis_count, axis = i % fields->axis_count;
        after[ball] =
            vec2_along(axis == 0 ? fields->working->collision->balls[ball].after : after[ball],
                       fields->axes[axis], errors[i]);
    }
    g_autoptr(Verdict) verdict = guess_judge_velocities(fields->working, after);
    return verdict->right;
}

/* With the other fields exactly right. */
static double find_room(const Fields *fields, uint32_t field, double most)
{
    double errors[MOST_FIELDS] = {0}, room = 0;
    for (int i = 1; i <= HALVINGS; i++) {
        errors[field] = room + ldexp(most, -i);
        room = is_praised(fields, errors) ? errors[field] : room;
    }
    return room;
}

static bool are_extremes_praised(const Fields *fields)
{
    for (unsigned corner = 0; corner < 1U << fields->count; corner++) {
        double errors[MOST_FIELDS] = {0};
        for (uint32_t i = 0; i < fields->count; i++) {
            errors[i] = fields->room[i][corner >> i & 1];
        }
        if (!is_praised(fields, errors)) {
            return false;
        }
    }
    return true;
}

/* The ranges shrink until the window would praise even the worst guess that they let through. */
static Fields find_fields(const Working *working)
{
    const Collision *collision = working->collision;
    const bool on_a_line = working_is_on_a_line(working);
    Fields fields = {.working = working,
                     .axis_count = on_a_line ? 1 : 2,
                     .axes = {on_a_line ? working->positive : vec2(1, 0), {0, 1}}};
    fields.count = MIN(collision->ball_count, 2) * fields.axis_count;
    double speeds = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        speeds += vec2_length(collision->balls[i].before) + vec2_length(collision->balls[i].after);
    }
    for (uint32_t i = 0; i < fields.count; i++) {
        fields.room[i][0] = find_room(&fields, i, -speeds);
        fields.room[i][1] = find_room(&fields, i, speeds);
    }
    for (int round = 0; round < MOST_SHRINKINGS && !are_extremes_praised(&fields); round++) {
        for (uint32_t i = 0; i < fields.count; i++) {
            fields.room[i][0] *= 0.9;
            fields.room[i][1] *= 0.9;
        }
    }
    return fields;
}

static void add_given(Html *html, char *prose)
{
    html_add_prose(html, "given", prose);
    g_free(prose);
}

/* What the answer depends on, beyond the masses and velocities in the figure. */
static void add_givens(Html *html, const Working *working)
{
    const Contact *contact = working->collision->contacts;
    if (contact->law == LAW_STICK) {
        html_add_prose(html, "given", _("They stick together."));
        return;
    }
    const bool explodes = contact->law == LAW_EXPLODE;
    const double value = explodes ? contact->energy : contact->restitution;
    g_autofree char *number = digits_to_text(value, digits_as_typed(value, working->style));
    add_given(html, g_strdup_printf(explodes ? _("The energy released is %s J.")
                                             : _("The restitution is <i>e</i> = %s."),
                                    number));
    if (!working_is_on_a_line(working)) {
        const Vec2 normal = vec2_without_noise(contact->normal, SPEED_NOISE);
        g_autofree char *pair = digits_pair_to_text(normal.x, normal.y, working->style);
        add_given(html, g_strdup_printf(_("The push is along the <n>normal</n>, %s."), pair));
    }
}

void html_add_guess_form(Html *html, const Page *page, GString *marks)
{
    const Fields fields = find_fields(page->figure.working);
    const Appearance appearance = web_get_appearance(page);
    g_autoptr(BeforeAfter) values = before_after_new(fields.working, false);
    add_givens(html, fields.working);
    open_form(html, _("Well predicted."), _("Compare your guess with what really happens."), marks);
    html_add_text(html, "p", NULL,
                  fields.axis_count == 1
                      ? _("Type the velocity that you expect after the collision, with its sign.")
                      : _("Type the parts of the velocity that you expect after the collision."));
    for (uint32_t i = 0; i < fields.count; i++) {
        const uint32_t ball = i / fields.axis_count, axis = i % fields.axis_count;
        g_autoptr(PageTable) names = page_table_new(1);
        const TableCell *cell = page_table_add_name(names, page->scene, &values->rows[ball]);
        g_autofree char *name = printable_dup_line(cell->text);
        g_autofree char *label =
            g_markup_printf_escaped(fields.axis_count == 1 ? "<b class=\"s%u\">%s</b>%s"
                                                           : "<b class=\"s%u\">%s</b> <i>%s</i>",
                                    html_get_quantity_class(html, cell->quantity, appearance), name,
                                    fields.axis_count == 1 ? ""
                                    : axis == 0            ? "x"
                                                           : "y");
        const double truth =
            vec2_dot(fields.working->collision->balls[ball].after, fields.axes[axis]);
        const double *room = fields.room[i];
        const double exact = fmax(EXACT_SHARE * fabs(truth), 1e-6 * (room[1] - room[0]));
        const Range ranges[] = {
            {truth + fmax(room[0], -exact), truth + fmin(room[1], exact),
             value_verdict_get_text(VALUE_RIGHT), true},
            {truth + room[0], truth + room[1], _("Near enough."), true},
            {-G_MAXDOUBLE, truth, _("Too low."), false},
            {truth, G_MAXDOUBLE, _("Too high."), false},
        };
        add_field(html, label, "m/s", ranges, G_N_ELEMENTS(ranges), marks);
    }
    close_form(html, marks);
}

/* How far one part of the line's result may be out, and still get that verdict or a better one. */
static double find_tolerance(const Line *line, Vec2 axis, ValueVerdict verdict)
{
    const Vec2 value = vec2(line->value[0], line->value[1]);
    double room = 0;
    for (int i = 0; i < FINE_HALVINGS; i++) {
        const double more = room + ldexp(vec2_length(value), -i);
        room = guess_judge_value(line, vec2_along(value, axis, more)) <= verdict ? more : room;
    }
    /* The digits that the working shows can lie on the very edge. */
    return room + 1e-9 * vec2_length(value);
}

static void add_asked(Html *html, const Asked *asked, int axis, int digits, GString *marks)
{
    g_autofree char *x = digits_to_calculator(asked->value.x, digits);
    g_autofree char *y = digits_to_calculator(asked->value.y, digits);
    g_autofree char *shown = asked->is_vector ? g_strdup_printf("(%s, %s)", x, y) : g_strdup(x);
    const Line line = {.value = {asked->value.x, asked->is_vector ? asked->value.y : 0},
                       .is_vector = asked->is_vector,
                       .result = shown};
    const double truth = line.value[axis];
    const double right = find_tolerance(&line, vec2(1 - axis, axis), VALUE_RIGHT);
    const double close = find_tolerance(&line, vec2(1 - axis, axis), VALUE_CLOSE);
    const Range ranges[] = {
        {truth - right, truth + right, value_verdict_get_text(VALUE_RIGHT), true},
        {truth - close, truth + close, value_verdict_get_text(VALUE_CLOSE), false},
        {-truth - close, -truth + close, value_verdict_get_text(VALUE_WRONG_SIGN), false},
        {-G_MAXDOUBLE, G_MAXDOUBLE, _("Not this time."), false},
    };
    /* Translators: %s is what a problem asks for, such as "Velocity of Ball 1 after". */
    g_autofree char *part =
        g_strdup_printf(axis == 0 ? _("%s, x part") : _("%s, y part"), asked->name);
    g_autofree char *label = g_markup_escape_text(asked->is_vector ? part : asked->name, -1);
    add_field(html, label, asked->unit, ranges, G_N_ELEMENTS(ranges), marks);
}

void html_add_answer_form(Html *html, const Exercise *exercise, GString *marks)
{
    open_form(html, _("All correct."), _("Follow the working to see where yours differs."), marks);
    html_add_text(html, "p", "faint",
                  exercise->asked->is_vector ? _("Take x to the right and y upwards.")
                                             : _("Take the direction to the right as positive."));
    for (const Asked *asked = exercise->asked; asked < exercise->asked + exercise->asked_count;
         asked++) {
        for (int axis = 0; axis <= asked->is_vector; axis++) {
            add_asked(html, asked, axis, exercise->style.digits, marks);
        }
    }
    close_form(html, marks);
}
