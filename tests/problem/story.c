#include "problem/story.h"

/* A story keeps this far, in m/s, from not happening. */
#define MARGIN 0.3

typedef struct {
    const Story *story;
    StoryNumbers *effects;
    unsigned stage, group[MOST_BODIES];
    double masses[MOST_BODIES];
    Vec2 velocities[MOST_BODIES];
} Play;

static void add(StoryNumbers *numbers, QuantityKind kind, unsigned ball, unsigned stage, int part,
                double value)
{
    numbers->list[numbers->count++] = (StoryNumber){{kind, ball, stage}, part, value};
}

static double get(const Story *story, QuantityKind kind, unsigned ball, unsigned stage, int part)
{
    for (const StoryNumber *number = story->causes.list;
         number < story->causes.list + story->causes.count; number++) {
        if (quantity_id_equal(number->id, quantity_id(kind, ball, stage)) && number->part == part) {
            return number->value;
        }
    }
    return 0;
}

static double get_fact(const Play *play, QuantityKind kind)
{
    return get(play->story, kind, 0, play->stage, 0);
}

static Vec2 get_line(const Story *story)
{
    return story->setting == SETTING_UPRIGHT ? vec2(0, 1) : vec2(1, 0);
}

static Vec2 get_vector(const Story *story, QuantityKind kind, unsigned ball, unsigned stage)
{
    const double first = get(story, kind, ball, stage, 0),
                 second = get(story, kind, ball, stage, 1);
    return story->setting != SETTING_PLANE ? vec2_scale(get_line(story), first)
           : story->is_polar               ? vec2_polar(first, second)
                                           : vec2(first, second);
}

static double get_mass(const Play *play, unsigned body)
{
    double mass = 0;
    for (unsigned other = 0; other < play->story->body_count; other++) {
        mass += play->group[other] == play->group[body] ? play->masses[other] : 0;
    }
    return mass;
}

static double get_energy(const Play *play)
{
    double energy = 0;
    for (unsigned body = 0; body < play->story->body_count; body++) {
        energy += play->masses[body] * vec2_dot(play->velocities[body], play->velocities[body]) / 2;
    }
    return energy;
}

static void move(Play *play, unsigned body, Vec2 velocity)
{
    for (unsigned other = 0; other < play->story->body_count; other++) {
        play->velocities[other] =
            play->group[other] == play->group[body] ? velocity : play->velocities[other];
    }
}

static void tell(Play *play, unsigned body)
{
    const Story *story = play->story;
    const Vec2 velocity = play->velocities[body];
    const bool is_polar = story->setting == SETTING_PLANE && story->is_polar;
    add(play->effects, QUANTITY_VELOCITY, body + 1, play->stage, 0,
        is_polar ? vec2_length(velocity) : vec2_dot(velocity, get_line(story)));
    if (story->setting == SETTING_PLANE) {
        add(play->effects, QUANTITY_VELOCITY, body + 1, play->stage, 1,
            is_polar ? vec2_degrees(velocity) : velocity.y);
    }
}

static bool collide(Play *play, const Stage *stage)
{
    const unsigned a = stage->bodies[0], b = stage->bodies[1];
    const bool is_wall = stage->kind == STAGE_WALL;
    const Vec2 normal = vec2_polar(1, get_fact(play, QUANTITY_NORMAL));
    const Vec2 relative =
        is_wall ? play->velocities[a] : vec2_sub(play->velocities[a], play->velocities[b]);
    const double energy = get_energy(play), first = get_mass(play, a),
                 second = is_wall ? INFINITY : get_mass(play, b);
    const double reduced = 1 / (1 / first + 1 / second), closing = vec2_dot(relative, normal);
    const Vec2 impulse =
        stage->kind == STAGE_STICK
            ? vec2_scale(relative, reduced)
            : vec2_scale(normal, (1 + get_fact(play, QUANTITY_RESTITUTION)) * reduced * closing);
    if ((!is_wall && play->group[a] == play->group[b]) ||
        (stage->kind == STAGE_STICK ? vec2_length(relative) : closing) < MARGIN) {
        return false;
    }
    move(play, a, vec2_along(play->velocities[a], impulse, -1 / first));
    tell(play, a);
    if (!is_wall) {
        move(play, b, vec2_along(play->velocities[b], impulse, 1 / second));
    }
    if (stage->kind == STAGE_BOUNCE) {
        tell(play, b);
    }
    const unsigned old = play->group[b];
    for (unsigned body = 0; body < play->story->body_count && stage->kind == STAGE_STICK; body++) {
        play->group[body] = play->group[body] == old ? play->group[a] : play->group[body];
    }
    add(play->effects, QUANTITY_IMPULSE, 0, play->stage, 0, vec2_length(impulse));
    add(play->effects, QUANTITY_ENERGY_LOST, 0, play->stage, 0, energy - get_energy(play));
    return true;
}

static bool explode(Play *play, const Stage *stage)
{
    const unsigned a = stage->bodies[0], b = stage->bodies[1];
    if (play->group[a] != play->group[b] ||
        get_mass(play, a) != play->masses[a] + play->masses[b]) {
        return false;
    }
    const double reduced = 1 / (1 / play->masses[a] + 1 / play->masses[b]);
    const double impulse = sqrt(2 * reduced * get_fact(play, QUANTITY_ENERGY_RELEASED));
    for (int i = 0; i < 2; i++) {
        const unsigned body = stage->bodies[i];
        play->group[body] = body;
        play->velocities[body] =
            vec2_along(play->velocities[body], vec2_polar(impulse, get_fact(play, QUANTITY_NORMAL)),
                       (2 * i - 1) / play->masses[body]);
        tell(play, body);
    }
    add(play->effects, QUANTITY_PARTING_SPEED, 0, play->stage, 0, impulse / reduced);
    return true;
}

static bool stop(Play *play, unsigned body, QuantityKind kind, double value)
{
    const Vec2 velocity = play->velocities[body];
    const bool rises = play->story->stages[play->stage - 1].kind == STAGE_RISE;
    add(play->effects, kind, 0, play->stage, 0, value);
    move(play, body, vec2(rises ? velocity.x : 0, 0));
    return (rises ? velocity.y : vec2_length(velocity)) > MARGIN;
}

static bool travel(Play *play, const Stage *stage)
{
    const unsigned body = stage->bodies[0];
    const Vec2 velocity = play->velocities[body];
    const double speed = vec2_length(velocity), g = DEFAULT_GRAVITY,
                 height = get_fact(play, QUANTITY_HEIGHT);
    const double left =
        speed * speed - 2 * get_fact(play, QUANTITY_FRICTION) * g * get_fact(play, QUANTITY_TRAVEL);
    switch (stage->kind) {
    case STAGE_PUSH:
        move(play, body,
             vec2_along(velocity, get_vector(play->story, QUANTITY_FORCE, 0, play->stage),
                        get_fact(play, QUANTITY_TIME) / get_mass(play, body)));
        break;
    case STAGE_SLIDE:
        move(play, body, vec2_scale(velocity, sqrt(left) / speed));
        add(play->effects, QUANTITY_TIME, 0, play->stage, 0,
            2 * get_fact(play, QUANTITY_TRAVEL) / (speed + sqrt(left)));
        break;
    case STAGE_FALL:
        move(play, body, vec2(velocity.x, -sqrt(velocity.y * velocity.y + 2 * g * height)));
        add(play->effects, QUANTITY_TIME, 0, play->stage, 0,
            (velocity.y - play->velocities[body].y) / g);
        break;
    case STAGE_SWING_DOWN:
        move(play, body, vec2(sqrt(speed * speed + 2 * g * height), 0));
        break;
    case STAGE_RISE:
        return stop(play, body, QUANTITY_HEIGHT, velocity.y * velocity.y / (2 * g));
    case STAGE_SWING_UP:
        return stop(play, body, QUANTITY_HEIGHT, speed * speed / (2 * g));
    default:
        return stop(play, body, QUANTITY_TRAVEL,
                    speed * sqrt(get_mass(play, body) / get_fact(play, QUANTITY_STIFFNESS)));
    }
    tell(play, body);
    return vec2_length(play->velocities[body]) > MARGIN &&
           (stage->kind != STAGE_FALL || velocity.y <= 0);
}

bool story_play(const Story *story, StoryNumbers *effects)
{
    Play play = {story, effects, .stage = 0};
    effects->count = 0;
    for (unsigned body = 0; body < story->body_count; body++) {
        play.group[body] = body;
        play.masses[body] = get(story, QUANTITY_MASS, body + 1, 0, 0);
        play.velocities[body] = get_vector(story, QUANTITY_VELOCITY, body + 1, 0);
    }
    bool happens = true;
    while (happens && play.stage < story->stage_count) {
        const Stage *stage = &story->stages[play.stage++];
        happens = stage->kind <= STAGE_STICK     ? collide(&play, stage)
                  : stage->kind == STAGE_EXPLODE ? explode(&play, stage)
                                                 : travel(&play, stage);
    }
    return happens;
}

static double draw(GRand *random, double least, double most)
{
    return round(g_rand_double_range(random, least, most) * 100) / 100;
}

static void draw_vector(Story *story, GRand *random, QuantityKind kind, unsigned ball,
                        unsigned stage)
{
    const bool is_polar = story->setting == SETTING_PLANE && story->is_polar;
    add(&story->causes, kind, ball, stage, 0,
        draw(random, 1, 9) * (is_polar || g_rand_boolean(random) ? 1 : -1));
    if (story->setting == SETTING_PLANE) {
        add(&story->causes, kind, ball, stage, 1,
            is_polar ? round(draw(random, -170, 170)) : draw(random, -9, 9));
    }
}

static void draw_stage(Story *story, GRand *random)
{
    static const StageKind KINDS[][10] = {
        [SETTING_LEVEL] = {STAGE_BOUNCE, STAGE_BOUNCE, STAGE_WALL, STAGE_STICK, STAGE_EXPLODE,
                           STAGE_PUSH, STAGE_SLIDE, STAGE_SWING_DOWN, STAGE_SWING_UP, STAGE_SPRING},
        [SETTING_UPRIGHT] = {STAGE_BOUNCE, STAGE_BOUNCE, STAGE_WALL, STAGE_STICK, STAGE_EXPLODE,
                             STAGE_PUSH, STAGE_FALL, STAGE_FALL, STAGE_RISE, STAGE_RISE},
        [SETTING_PLANE] = {STAGE_BOUNCE, STAGE_BOUNCE, STAGE_WALL, STAGE_STICK, STAGE_EXPLODE,
                           STAGE_PUSH, STAGE_SLIDE, STAGE_FALL, STAGE_RISE, STAGE_SPRING},
    };
    g_assert(story->body_count >= 2);
    const StageKind kind = KINDS[story->setting][g_rand_int_range(random, 0, 10)];
    const unsigned first = g_rand_int_range(random, 0, (int)story->body_count),
                   number = ++story->stage_count;
    const unsigned second =
        (first + g_rand_int_range(random, 1, (int)story->body_count)) % story->body_count;
    StoryNumbers *causes = &story->causes;
    story->stages[number - 1] =
        (Stage){kind, kind <= STAGE_EXPLODE && kind != STAGE_WALL ? 2 : 1, {first, second}, false};
    if (kind == STAGE_BOUNCE || kind == STAGE_WALL || kind == STAGE_EXPLODE) {
        add(causes, kind == STAGE_EXPLODE ? QUANTITY_ENERGY_RELEASED : QUANTITY_RESTITUTION, 0,
            number, 0, kind == STAGE_EXPLODE ? draw(random, 5, 90) : draw(random, 0.1, 0.9));
        add(causes, QUANTITY_NORMAL, 0, number, 0,
            story->setting == SETTING_PLANE
                ? round(draw(random, -170, 170))
                : vec2_degrees(get_line(story)) - 180 * g_rand_boolean(random));
    } else if (kind == STAGE_PUSH) {
        draw_vector(story, random, QUANTITY_FORCE, 0, number);
        add(causes, QUANTITY_TIME, 0, number, 0, draw(random, 0.2, 3));
    } else if (kind == STAGE_SLIDE) {
        add(causes, QUANTITY_FRICTION, 0, number, 0, draw(random, 0.1, 0.6));
        add(causes, QUANTITY_TRAVEL, 0, number, 0, draw(random, 0.3, 3));
    } else if (kind == STAGE_FALL || kind == STAGE_SWING_DOWN || kind == STAGE_SPRING) {
        add(causes, kind == STAGE_SPRING ? QUANTITY_STIFFNESS : QUANTITY_HEIGHT, 0, number, 0,
            draw(random, 0.3, 4) * (kind == STAGE_SPRING ? 100 : 1));
    }
}

Story story_draw(GRand *random, unsigned stage_count)
{
    Story story = {(StorySetting)g_rand_int_range(random, 0, 3), g_rand_boolean(random),
                   g_rand_int_range(random, 2, 4), .stage_count = 0};
    for (unsigned ball = 1; ball <= story.body_count; ball++) {
        add(&story.causes, QUANTITY_MASS, ball, 0, 0, draw(random, 0.5, 6));
        draw_vector(&story, random, QUANTITY_VELOCITY, ball, 0);
    }
    while (story.stage_count < stage_count) {
        Story longer = story;
        StoryNumbers effects;
        draw_stage(&longer, random);
        story = story_play(&longer, &effects) ? longer : story;
    }
    return story;
}

static const char *find_text(const StoryNumber *numbers, char *const *texts, int count,
                             QuantityId id, int part)
{
    for (int i = 0; i < count; i++) {
        if (quantity_id_equal(numbers[i].id, id) && numbers[i].part == part && texts[i] != NULL) {
            return texts[i];
        }
    }
    return "?";
}

Problem *story_new_problem(const Story *story, const StoryNumber *numbers, char *const *texts,
                           int count)
{
    Problem *problem = problem_new(story->body_count);
    for (unsigned i = 0; i < story->stage_count; i++) {
        problem_add_stage(problem, story->stages[i]);
    }
    for (int i = 0; i < count; i++) {
        const QuantityId id = numbers[i].id;
        const char *first = find_text(numbers, texts, count, id, 0),
                   *second = find_text(numbers, texts, count, id, 1);
        g_autofree char *text =
            id.kind != QUANTITY_VELOCITY && id.kind != QUANTITY_FORCE ? g_strdup(first)
            : story->setting == SETTING_PLANE
                ? g_strdup_printf(story->is_polar ? "%s@%s" : "(%s; %s)", first, second)
            : story->setting == SETTING_UPRIGHT
                ? g_strdup_printf("(0; %s)", first)
                : g_strconcat(id.kind == QUANTITY_FORCE && *first != '-' ? "+" : "", first, NULL);
        if (texts[i] != NULL) {
            problem_set_fact(problem, id, text, COMMA_IF_CLEAR);
        }
    }
    return problem;
}
