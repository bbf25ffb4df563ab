/* CSV holds one table: the collisions or, in a summary, the balls at the end. */
#include "cli/report/report.h"
#include "export/csv.h"

static void begin(Report *report)
{
    if (report->summary) {
        csv_append_ball_header(report->text);
    } else {
        csv_append_collision_header(report->text);
    }
}

static void add(Report *report, const Collision *collision)
{
    csv_append_collision(report->text, collision, report->rounds, report->names);
}

static void end(Report *report)
{
    for (uint32_t i = 0; report->summary && i < report->scene->world.ball_count; i++) {
        csv_append_ball(report->text, engine_get_time(report->engine), i, report->names[i],
                        engine_get_ball(report->engine, i));
    }
}

const ReportFormat CSV_REPORT = {begin, add, end};
