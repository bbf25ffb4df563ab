#include "cli/output/progress-meter.h"
#include "cli/output/standard-output.h"
#include "cli/report/report.h"
#include "cli/source.h"

#include <glib/gi18n.h>

enum {
    DEFAULT_SECONDS = 10,
    FRAMES_BETWEEN_LOOKS = 16,
    ROUNDS_BETWEEN_LOOKS = 64, /* a look at the clock costs a good part of a collision */
};

static const Option UNTIL = {"until", "T", .help = N_("Stop at this time (default: 10 s)")};
static const Option COLLISIONS = {"collisions", "N",
                                  .help = N_("Stop after N collisions of any kind")};
static const Option SUMMARY = {"summary", .help = N_("Leave out the list of collisions")};
static const Option FORMAT = {"format", "NAME", .choices = CHOICES("table", "json", "csv"),
                              .help = N_("What to print (default: table)")};

static const ReportFormat *const FORMATS[] = {&TABLE_REPORT, &JSON_REPORT, &CSV_REPORT};

typedef struct {
    double until;
    uint64_t rounds;
} Limits;

static bool read_limits(const Arguments *arguments, Limits *limits, GError **error)
{
    limits->until = arguments_have(arguments, &COLLISIONS) ? INFINITY : DEFAULT_SECONDS;
    limits->rounds = UINT64_MAX;

    return arguments_read_limited(arguments, &UNTIL, MEASURE_TIME, LIMIT_TIME, &limits->until,
                                  error) &&
           arguments_read_count(arguments, &COLLISIONS, 0, MAX_COUNT, &limits->rounds, error);
}

static void count_round(Report *report, const Collision *collision)
{
    report->rounds++;
    report->ball_rounds += collision_joins_balls(collision);
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        if (collision->contacts[i].wall == WALL_NONE) {
            report->ball_contacts++;
        } else {
            report->wall_contacts++;
        }
    }
}

/* A frame-stepped engine works even when nothing collides, so it is asked for a little at a time.
 * With no end in sight it is left alone, to give up when it sees fit. */
static double next_stop(const Engine *engine, EngineOptions options, double until)
{
    if (options.kind == ENGINE_EXACT || isinf(until)) {
        return until;
    }
    return fmin(until, engine_get_time(engine) + FRAMES_BETWEEN_LOOKS / options.fps);
}

static bool play(Engine *engine, EngineOptions options, Limits limits, const ReportFormat *format,
                 Report *report, GError **error)
{
    g_auto(ProgressMeter) meter = meter_start(!report->summary);

    while (report->rounds < limits.rounds) {
        const double stop = next_stop(engine, options, limits.until);
        const EngineStatus status = engine_advance(engine, stop);

        if (status == ENGINE_COLLIDED) {
            count_round(report, engine_get_collision(engine));
        } else if (status != ENGINE_REACHED || stop == limits.until) {
            report->jammed = status == ENGINE_JAMMED;
            break;
        }
        if (status == ENGINE_COLLIDED && !report->summary) {
            format->add(report, engine_get_collision(engine));
            if (!print_drain(report->text, error)) {
                return false;
            }
        }
        if (status == ENGINE_REACHED || report->rounds % ROUNDS_BETWEEN_LOOKS == 0) {
            meter_update(&meter, fmax(engine_get_time(engine) / limits.until,
                                      (double)report->rounds / (double)limits.rounds));
        }
    }
    return true;
}

static bool run(const Arguments *arguments, GError **error)
{
    g_auto(Source) source = {0};
    Limits limits;
    unsigned choice = 0;

    if (!arguments_read_choice(arguments, &FORMAT, &choice, error) ||
        !read_limits(arguments, &limits, error) || !source_open(&source, arguments, 0, error)) {
        return false;
    }
    const ReportFormat *format = FORMATS[choice];
    g_autoptr(Engine) engine = engine_new(&source.scene->world, source.display.engine);
    g_autoptr(GString) text = g_string_new(NULL);
    Report report = {.scene = source.scene,
                     .names = source.names,
                     .engine = engine,
                     .style = display_get_style(&source.display),
                     .summary = arguments_have(arguments, &SUMMARY),
                     .text = text};

    format->begin(&report);
    const bool played = play(engine, source.display.engine, limits, format, &report, error);
    format->end(&report);

    if (!played || !print_drain(text, error) || !print_flush(error)) {
        return false;
    }
    return !report.jammed || source_fail_jammed(&source, engine_get_collision(engine), error);
}

const Command RUN_COMMAND = {
    .name = "run",
    .synopsis = "SCENE [OPTION…]",
    .summary = N_("Run a scene, and list its collisions"),
    .example = "lesson:opening --until 5 --format csv",
    .scenes = 1,
    .options = OPTIONS(&UNTIL, &COLLISIONS, ENGINE_OPTIONS, &SUMMARY, &FORMAT, &DIGITS_OPTION),
    .run = run,
};
