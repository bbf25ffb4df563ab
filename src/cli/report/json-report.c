#include "cli/output/json-writer.h"
#include "cli/report/report.h"

/* The collisions come first, since the rest is known only at the end. */
static void begin(Report *report)
{
    g_string_append(report->text, report->summary ? "{" : "{\"collisions\": [");
}

static void add(Report *report, const Collision *collision)
{
    json_append_collision(report->text, report->rounds > 1 ? ",\n  " : "\n  ", collision);
}

static void end(Report *report)
{
    GString *text = report->text;

    g_string_append(text, report->summary ? "" : "],\n ");
    json_append_number(text, "\"time\": ", engine_get_time(report->engine));
    json_append_number(text, ", \"ball_collisions\": ", (double)report->ball_contacts);
    json_append_number(text, ", \"wall_collisions\": ", (double)report->wall_contacts);
    if (report->jammed) {
        json_append_collision(text, ",\n \"jam\": ", engine_get_collision(report->engine));
    }
    g_string_append(text, ",\n \"balls\": [");
    for (uint32_t i = 0; i < report->scene->world.ball_count; i++) {
        const Ball ball = engine_get_ball(report->engine, i);
        g_string_append(text, i > 0 ? "," : "");
        json_append_vector(text, "\n  {\"position\": ", ball.position);
        json_append_vector(text, ", \"velocity\": ", ball.velocity);
        g_string_append_c(text, '}');
    }
    uint32_t count = 0;
    const Bond *bonds = engine_get_bonds(report->engine, &count);
    for (uint32_t i = 0; i < count; i++) {
        g_string_append_printf(text, "%s[%u, %u]", i > 0 ? ", " : "],\n \"joined\": [",
                               bonds[i].a + 1, bonds[i].b + 1);
    }
    g_string_append(text, "]}\n");
}

const ReportFormat JSON_REPORT = {begin, add, end};
