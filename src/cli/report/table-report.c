/* The report for people: translated, rounded and aligned. */
#include "cli/report/report.h"
#include "export/text/columns.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum {
    BATCH_ROWS = 2000,     /* measured together before any of them is written */
    EXTRA_TIME_DIGITS = 2, /* collisions come close together */
};

/* A component this much smaller than the vectors beside it is a zero that was rounded. */
static const double NOISE = 1e-12;

static char *dup_vector(Vec2 vector, double scale, Style style)
{
    return digits_pair_to_text(fabs(vector.x) > NOISE * scale ? vector.x : 0,
                               fabs(vector.y) > NOISE * scale ? vector.y : 0, style);
}

static char *dup_time(double time, Style style)
{
    style.digits = MIN(style.digits + EXTRA_TIME_DIGITS, MAX_DIGITS);
    return digits_to_text(time, style);
}

static char *dup_count(uint64_t count)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT, count);
}

static char *dup_partner(const Scene *scene, const Contact *contact, uint32_t other)
{
    static const char *const walls[] = {
        [WALL_LEFT] = N_("Left wall"),
        [WALL_RIGHT] = N_("Right wall"),
        [WALL_BOTTOM] = N_("Bottom wall"),
        [WALL_TOP] = N_("Top wall"),
    };
    if (contact->wall >= WALL_CUSHION) {
        return g_strdup_printf(_("Cushion %u"), contact->wall - WALL_CUSHION + 1);
    }
    if (contact->wall != WALL_NONE) {
        return g_strdup(_(walls[contact->wall]));
    }
    g_autofree char *name = scene_dup_ball_name(scene, other);
    if (contact->law == LAW_BOUNCE) {
        return g_steal_pointer(&name);
    }
    /* Translators: %s is the ball that another one meets. */
    return g_strdup_printf(contact->law == LAW_STICK ? _("%s (sticking)") : _("%s (explosion)"),
                           name);
}

static char *dup_partners(const Scene *scene, const Collision *collision, const Participant *ball)
{
    GString *list = g_string_new(NULL);

    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const Contact *contact = &collision->contacts[i];
        const bool first = collision_find(collision, contact->a) == ball;
        if (first ||
            (contact->wall == WALL_NONE && collision_find(collision, contact->b) == ball)) {
            g_autofree char *partner = dup_partner(scene, contact, first ? contact->b : contact->a);
            g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", partner);
        }
    }
    return g_string_free(list, FALSE);
}

static char *dup_body_name(const Scene *scene, const Collision *collision, uint32_t ball)
{
    g_autofree char *name = scene_dup_ball_name(scene, ball);
    const uint32_t others = collision_count_members(collision, ball) - 1;
    if (others == 0) {
        return g_steal_pointer(&name);
    }
    /* Translators: a ball, and how many others are stuck to it. */
    return g_strdup_printf(ngettext("%s and %u other", "%s and %u others", others), name, others);
}

static void begin(Report *report)
{
    Columns *columns = columns_new("rrllll");

    /* Translators: heads the number of a collision between balls. */
    columns_add(columns, _("No."));
    columns_add(columns, _("Time, s"));
    columns_add(columns, _("Ball"));
    columns_add(columns, _("Before, m/s"));
    columns_add(columns, _("After, m/s"));
    /* Translators: heads the balls and walls that a ball hits. */
    columns_add(columns, _("Meets"));
    report->state = columns;
}

static void add(Report *report, const Collision *collision)
{
    Columns *columns = report->state;
    g_autofree char *time = dup_time(collision->time, report->style);
    g_autofree char *number = dup_count(report->ball_rounds);

    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        const double scale = fmax(vec2_length(ball->before), vec2_length(ball->after));

        columns_add(columns, i == 0 && collision_joins_balls(collision) ? number : "");
        columns_add(columns, i == 0 ? time : "");
        columns_take(columns, dup_body_name(report->scene, collision, ball->ball));
        columns_take(columns, dup_vector(ball->before, scale, report->style));
        columns_take(columns, dup_vector(ball->after, scale, report->style));
        columns_take(columns, dup_partners(report->scene, collision, ball));
    }
    if (columns_count_rows(columns) >= BATCH_ROWS) {
        columns_drain(columns, report->text);
    }
}

static void append_balls(const Report *report)
{
    g_autoptr(Columns) columns = columns_new("lll");

    columns_add(columns, _("Ball"));
    columns_add(columns, _("Position, m"));
    columns_add(columns, _("Velocity, m/s"));
    for (uint32_t i = 0; i < report->scene->world.ball_count; i++) {
        const Ball ball = engine_get_ball(report->engine, i);
        columns_take(columns, scene_dup_ball_name(report->scene, i));
        columns_take(columns, dup_vector(ball.position, vec2_length(ball.position), report->style));
        columns_take(columns, dup_vector(ball.velocity, vec2_length(ball.velocity), report->style));
    }
    columns_drain(columns, report->text);
}

static void append_totals(const Report *report)
{
    g_autoptr(Columns) columns = columns_new("lr");

    columns_add(columns, _("Time at the end, s"));
    columns_take(columns, dup_time(engine_get_time(report->engine), report->style));
    columns_add(columns, _("Collisions between balls"));
    columns_take(columns, dup_count(report->ball_contacts));
    columns_add(columns, _("Collisions with walls"));
    columns_take(columns, dup_count(report->wall_contacts));
    columns_drain(columns, report->text);
}

static void end(Report *report)
{
    g_autoptr(Columns) columns = g_steal_pointer(&report->state);

    if (!report->summary && report->rounds > 0) {
        columns_drain(columns, report->text);
        g_string_append_c(report->text, '\n');
    }
    append_balls(report);
    g_string_append_c(report->text, '\n');
    append_totals(report);
}

const ReportFormat TABLE_REPORT = {begin, add, end};
