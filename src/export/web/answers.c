#include "export/web/answers.h"

#include "base/printable.h"
#include "derivation/predict/guess.h"
#include "export/web/page-html.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>
#include <string.h>

/* A guess at a part that is nearly 0 may miss by this share of its body's speed. */
static const double LEAST_ROOM = 0.01;

typedef struct {
    double low, high;
    const char *verdict;
    bool is_right;
} Range;

typedef struct {
    const char *label; /* HTML */
    const char *unit;
    const char *axis; /* "x" or "y" if a word such as "left" can give its sign; or NULL */
    bool is_size;
    const Range *ranges; /* the first that holds the answer gives its verdict */
    size_t range_count;
} AnswerField;

static void add_input(Html *html, const AnswerField *field)
{
    const guint id = ++html->field_count;
    html_add(html,
             "<input id=\"f%u\" aria-describedby=\"f%u-trouble\" autocomplete=\"off\" "
             "autocapitalize=\"off\" spellcheck=\"false\" enterkeyhint=\"next\" "
             "data-unit=\"%s\" data-axis=\"%s\"%s data-ranges=\"",
             id, id, field->unit, field->axis != NULL ? field->axis : "",
             field->is_size ? " data-size" : "");
    for (const Range *range = field->ranges; range < field->ranges + field->range_count; range++) {
        char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];
        html_add(html, "%s%s\t%s\t%s %s", range > field->ranges ? "\n" : "",
                 g_ascii_dtostr(low, sizeof low, range->low),
                 g_ascii_dtostr(high, sizeof high, range->high), range->is_right ? "✓" : "✗",
                 range->verdict);
    }
    html_add(html, "\">");
}

static void add_field(Html *html, const AnswerField *field, GString *marks)
{
    g_string_append_printf(html->body, "<div class=\"field\"><label><span>%s</span>", field->label);
    add_input(html, field);
    html_add(html,
             "<span>%s</span></label><p id=\"f%u-trouble\" class=\"warning\" role=\"alert\"></p>"
             "</div>\n",
             field->unit, html->field_count);
    g_string_append_printf(marks,
                           "<li><span>%s</span> <span class=\"typed\"></span> "
                           "<output for=\"f%u\"></output></li>",
                           field->label, html->field_count);
}

static void open_form(Html *html, const char *right, const char *wrong, GString *marks)
{
    g_autofree char *opening =
        g_markup_printf_escaped("<div class=\"marks\" hidden><p data-result=\"right\">%s</p><p "
                                "data-result=\"second\">%s</p>"
                                "<p data-result=\"wrong\">%s</p><ul>",
                                right, _("Right on a second try"), wrong);
    g_string_append(marks, opening);
    html_add(html, "<div class=\"answers scripted\">");
}

static void close_form(Html *html, GString *marks)
{
    html_add(html, "<p class=\"unkept note warning\" hidden>%s</p></div>",
             _("This browser will not keep your answers, so do not reload or close the page."));
    g_string_append(marks, "</ul></div>");
}

static Range around(double middle, double room, const char *verdict, bool is_right)
{
    return (Range){middle - room, middle + room, verdict, is_right};
}

/* It is empty if the truth is 0. */
static Range of_other_sign(double truth, const char *verdict)
{
    return (Range){truth > 0 ? -G_MAXDOUBLE : G_MINDOUBLE, truth < 0 ? G_MAXDOUBLE : -G_MINDOUBLE,
                   verdict, false};
}

static Tolerance get_tolerance(double truth, Style style)
{
    return guess_get_tolerance(truth, digits_round(truth, style.digits));
}

/* ---- A guess ---- */

/* A body that stops has no speed of its own to judge by, so it takes the one that it had. */
static void add_guess_field(Html *html, const char *label, const Working *working, uint32_t ball,
                            Vec2 axis, GString *marks)
{
    const Participant *body = &working->collision->balls[ball];
    const double speed = vec2_length(vec2_length(body->after) > 0 ? body->after : body->before);
    const double part = vec2_dot(body->after, axis);
    const double truth = fabs(part) > SPEED_NOISE * speed ? part : 0;
    const Tolerance tolerance = get_tolerance(truth, working->style);
    const double near = fmax(tolerance.close, LEAST_ROOM * speed);
    const Range ranges[] = {
        around(truth, tolerance.right, value_verdict_get_text(VALUE_RIGHT), true),
        of_other_sign(truth, _("It goes the other way.")),
        around(truth, near, _("Near enough."), true),
        around(0, fabs(truth), _("Too slow."), false),
        around(0, G_MAXDOUBLE, _("Too fast."), false),
    };
    const char *name = axis.x == 1 ? "x" : axis.y == 1 ? "y" : NULL;
    add_field(html, &(AnswerField){label, "m/s", name, false, ranges, G_N_ELEMENTS(ranges)}, marks);
}

/* Bodies that stick have one velocity. */
static char *dup_guess_label(Html *html, const Page *page, uint32_t ball)
{
    const Working *working = page->figure.working;
    const Collision *collision = working->collision;
    const uint32_t index = collision->balls[ball].ball;
    const bool sticks = collision->contacts->law == LAW_STICK;
    g_autofree char *name = sticks
                                ? working_dup_pair_names(working, collision->contacts, AS_TITLE)
                                : working_dup_body_name(collision, working->names, index, AS_TITLE);
    g_autofree char *printable = printable_dup_line(name);
    const QuantityId quantity = quantity_id(QUANTITY_VELOCITY, sticks ? 0 : index + 1, false);
    return g_markup_printf_escaped(
        "<b class=\"s%u\">%s</b>",
        html_get_quantity_class(html, quantity, web_get_appearance(page)), printable);
}

void html_add_guess_form(Html *html, const Page *page, GString *marks)
{
    const Working *working = page->figure.working;
    const Collision *collision = working->collision;
    const bool on_a_line = working_is_on_a_line(working);
    open_form(html, _("Well predicted."), _("Compare your guess with what really happens."), marks);
    html_add_text(html, "p", NULL,
                  on_a_line
                      ? _("Type the velocity that you expect after the collision, with its sign.")
                      : _("Type the parts of the velocity that you expect after the collision."));
    for (uint32_t ball = 0; ball < collision->ball_count; ball++) {
        if (!guess_asks(working, ball)) {
            continue;
        }
        g_autofree char *label = dup_guess_label(html, page, ball);
        g_autofree char *x = g_strconcat(label, " <i>x</i>", NULL);
        g_autofree char *y = g_strconcat(label, " <i>y</i>", NULL);
        if (on_a_line) {
            add_guess_field(html, label, working, ball, working->positive, marks);
        } else {
            add_guess_field(html, x, working, ball, vec2(1, 0), marks);
            add_guess_field(html, y, working, ball, vec2(0, 1), marks);
        }
    }
    close_form(html, marks);
}

/* ---- An exercise ---- */

static bool is_in_letters(const Asked *asked)
{
    return isnan(asked->value.x) || (asked->is_vector && isnan(asked->value.y));
}

/* An answer that must be rounded may be given to two figures, as exams ask where g is 9.8. */
static Range at_two_figures(double truth)
{
    const double place = digits_look_typed(truth) ? 0 : pow(10, floor(log10(fabs(truth))) - 1);
    return around(place > 0 ? place * round(truth / place) : truth, 1e-9 * place,
                  _("Right, to two figures."), true);
}

/* `axis` is 0 for x, and 1 for y. */
static void add_asked(Html *html, const Asked *asked, int axis, Style style, GString *marks)
{
    const Vec2 value =
        asked->is_vector ? vec2_without_noise(asked->value, SPEED_NOISE * vec2_length(asked->value))
                         : asked->value;
    const double truth = axis == 0 ? value.x : value.y;
    const Tolerance tolerance = get_tolerance(truth, style);
    const Range ranges[] = {
        around(truth, tolerance.right, value_verdict_get_text(VALUE_RIGHT), true),
        at_two_figures(truth),
        around(-truth, tolerance.close, value_verdict_get_text(VALUE_WRONG_SIGN), false),
        of_other_sign(truth, _("The sign is wrong, and so is the size.")),
        around(truth, tolerance.close, value_verdict_get_text(VALUE_CLOSE), false),
        around(0, G_MAXDOUBLE, _("Not this time."), false),
    };
    g_autofree char *name =
        /* Translators: %s is what a problem asks for, such as "Velocity of Ball 1 after". */
        asked->is_vector
            ? g_strdup_printf(axis == 0 ? _("%s, x part") : _("%s, y part"), asked->name)
        : asked->is_size ? g_strdup_printf(_("%s, its size"), asked->name)
                         : g_strdup(asked->name);
    g_autofree char *printable = printable_dup_line(name);
    g_autofree char *label = g_markup_escape_text(printable, -1);
    const char *axis_name = !asked->has_direction ? NULL : axis == 0 ? "x" : "y";
    add_field(
        html,
        &(AnswerField){label, asked->unit, axis_name, asked->is_size, ranges, G_N_ELEMENTS(ranges)},
        marks);
}

bool exercise_is_marked(const Exercise *exercise)
{
    bool any = false;
    for (guint i = 0; i < exercise->asked->len; i++) {
        any |= !is_in_letters(exercise_get_asked(exercise, i));
    }
    return any;
}

void html_add_answer_form(Html *html, const Exercise *exercise, GString *marks)
{
    bool any_letters = false, any_vector = false, any_direction = false;
    for (guint i = 0; i < exercise->asked->len; i++) {
        const Asked *asked = exercise_get_asked(exercise, i);
        any_letters |= is_in_letters(asked);
        any_vector |= asked->is_vector;
        any_direction |= asked->has_direction;
    }
    const char *signs = any_vector ? _("Take x to the right and y upwards.")
                                   : _("Take the direction to the right as positive.");
    if (any_direction && strstr(exercise->statement, signs) == NULL) {
        html_add_text(html, "p", "faint", signs);
    }
    html_add_text(html, "p", "faint scripted",
                  any_letters ? _("An answer in letters is not marked. Work it on paper, and then "
                                  "compare it with the working.")
                              : NULL);
    if (!exercise_is_marked(exercise)) {
        return;
    }
    open_form(html, _("All correct."), _("Follow the working to see where yours differs."), marks);
    for (guint i = 0; i < exercise->asked->len; i++) {
        const Asked *asked = exercise_get_asked(exercise, i);
        for (int axis = 0; !is_in_letters(asked) && axis <= asked->is_vector; axis++) {
            add_asked(html, asked, axis, exercise->style, marks);
        }
    }
    close_form(html, marks);
}
