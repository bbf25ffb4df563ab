#include "scene/file/file.h"

#include "scene/engine-choice.h"
#include "scene/file/json-reader.h"
#include "scene/pairs.h"
#include "scene/validate.h"

#include <glib/gi18n.h>

#define REQUIRED(name, how, Type, member)                                                          \
    {                                                                                              \
        .key = (name), .kind = (how), .required = true, .offset = offsetof(Type, member)           \
    }
#define OPTIONAL(name, how, Type, member)                                                          \
    {                                                                                              \
        .key = (name), .kind = (how), .offset = offsetof(Type, member)                             \
    }
#define NAMED(name, how, member, choices)                                                          \
    {                                                                                              \
        .key = (name), .kind = (how), .offset = offsetof(DisplayOptions, member),                  \
        .names = (choices)                                                                         \
    }

typedef struct {
    Ball ball;
    BallLabel label;
} BallRecord;

/* An entry of any list that names two balls. */
typedef struct {
    Vec2 balls;
    double restitution, time, energy;
    bool stick;
    uint32_t a, b; /* the balls as indices, in order */
} PairRecord;

static const Field table_fields[] = {
    REQUIRED("width", FIELD_NUMBER, Table, width),
    REQUIRED("height", FIELD_NUMBER, Table, height),
    OPTIONAL("walls", FIELD_FLAG, Table, walls),
    {0},
};

static const Field ball_fields[] = {
    REQUIRED("mass", FIELD_NUMBER, BallRecord, ball.mass),
    REQUIRED("radius", FIELD_NUMBER, BallRecord, ball.radius),
    REQUIRED("position", FIELD_VECTOR, BallRecord, ball.position),
    OPTIONAL("velocity", FIELD_VECTOR, BallRecord, ball.velocity),
    OPTIONAL("name", FIELD_TEXT, BallRecord, label.name),
    OPTIONAL("colour", FIELD_TEXT, BallRecord, label.colour),
    {"look", FIELD_CHOICE, .offset = offsetof(BallRecord, label.look), .names = LOOK_NAMES},
    {0},
};

static const Field pair_fields[] = {
    REQUIRED("balls", FIELD_VECTOR, PairRecord, balls),
    OPTIONAL("restitution", FIELD_NUMBER, PairRecord, restitution),
    OPTIONAL("stick", FIELD_FLAG, PairRecord, stick),
    {0},
};

static const Field bond_fields[] = {
    REQUIRED("balls", FIELD_VECTOR, PairRecord, balls),
    {0},
};

static const Field explosion_fields[] = {
    REQUIRED("balls", FIELD_VECTOR, PairRecord, balls),
    REQUIRED("time", FIELD_NUMBER, PairRecord, time),
    REQUIRED("energy", FIELD_NUMBER, PairRecord, energy),
    {0},
};

static const Field cushion_fields[] = {
    REQUIRED("from", FIELD_VECTOR, Cushion, from),
    REQUIRED("to", FIELD_VECTOR, Cushion, to),
    OPTIONAL("restitution", FIELD_NUMBER, Cushion, restitution),
    {0},
};

static const Field display_fields[] = {
    NAMED("method", FIELD_CHOICE, method, method_names),
    NAMED("notation", FIELD_CHOICE, notation, notation_names),
    OPTIONAL("digits", FIELD_WHOLE, DisplayOptions, digits),
    NAMED("pause_at", FIELD_CHOICE, pause_at, pause_at_names),
    OPTIONAL("speed", FIELD_NUMBER, DisplayOptions, speed),
    NAMED("engine", FIELD_CHOICE, engine.kind, engine_names),
    OPTIONAL("fps", FIELD_NUMBER, DisplayOptions, engine.fps),
    NAMED("show", FIELD_SET, show, show_names),
    NAMED("compare", FIELD_CHOICE, contrast, contrast_names),
    OPTIONAL("predict", FIELD_FLAG, DisplayOptions, predict),
    OPTIONAL("contact_time", FIELD_NUMBER, DisplayOptions, contact_time),
    {.key = "system", .kind = FIELD_LIST},
    {0},
};

static const Field brief_fields[] = {
    {"not_met", FIELD_SET, false, offsetof(Brief, unmet), .names = idea_names},
    {"given", FIELD_SET, false, offsetof(Brief, given), .names = told_names},
    {"find", FIELD_SET, false, offsetof(Brief, sought), .names = sought_names},
    {0},
};

static const Field lesson_fields[] = {
    OPTIONAL("aim", FIELD_TEXT, Lesson, aim),
    OPTIONAL("question", FIELD_TEXT, Lesson, question),
    OPTIONAL("point", FIELD_TEXT, Lesson, point),
    OPTIONAL("ends_at", FIELD_NUMBER, Lesson, ends_at),
    OPTIONAL("ends_after", FIELD_WHOLE, Lesson, ends_after),
    OPTIONAL("id", FIELD_TEXT, Lesson, id),
    {0},
};

static const Field scene_fields[] = {
    {.key = "format", .kind = FIELD_CHECKED},
    OPTIONAL("title", FIELD_TEXT, Scene, title),
    OPTIONAL("notes", FIELD_TEXT, Scene, notes),
    {"table", FIELD_OBJECT, true, offsetof(Scene, world.table), .fields = table_fields},
    OPTIONAL("one_dimensional", FIELD_FLAG, Scene, one_dimensional),
    OPTIONAL("restitution", FIELD_NUMBER, Scene, world.restitution),
    OPTIONAL("stick", FIELD_FLAG, Scene, world.stick),
    OPTIONAL("wall_restitution", FIELD_NUMBER, Scene, world.wall_restitution),
    {.key = "balls", .kind = FIELD_LIST, .required = true},
    {.key = "cushions", .kind = FIELD_LIST},
    {.key = "pair_restitution", .kind = FIELD_LIST},
    {.key = "joined", .kind = FIELD_LIST},
    {.key = "explosions", .kind = FIELD_LIST},
    {.key = "lead_in", .kind = FIELD_LIST},
    {"view", FIELD_OBJECT, false, offsetof(Scene, display), .fields = display_fields},
    {"lesson", FIELD_OBJECT, false, offsetof(Scene, lesson), .fields = lesson_fields},
    {"class", FIELD_OBJECT, false, offsetof(Scene, brief), .fields = brief_fields},
    {0},
};

static bool read_balls(const json_t *list, Scene *scene, GError **error)
{
    for (uint32_t i = 0; i < scene->world.ball_count; i++) {
        BallRecord record = {0};
        const bool read = json_read_fields(json_array_get(list, i), ball_fields, &record, error);
        scene->world.balls[i] = record.ball;
        scene->labels[i] = record.label;
        if (!read) {
            return input_blame_ball(error, i);
        }
    }
    return true;
}

static bool read_cushions(const json_t *list, World *world, GError **error)
{
    Table *table = &world->table;
    table->cushion_count = (uint32_t)json_array_size(list);
    table->cushions = g_new0(Cushion, table->cushion_count);
    for (uint32_t i = 0; i < table->cushion_count; i++) {
        Cushion *cushion = &table->cushions[i];
        cushion->restitution = world->wall_restitution;
        if (!json_read_fields(json_array_get(list, i), cushion_fields, cushion, error)) {
            return cushion_blame(error, i);
        }
    }
    return true;
}

static bool read_pair(json_t *entry, const Field *fields, const World *world, PairRecord *record,
                      GError **error)
{
    if (!json_read_fields(entry, fields, record, error) ||
        !ball_number_check(record->balls.x, world, error) ||
        !ball_number_check(record->balls.y, world, error)) {
        return false;
    }
    record->a = (uint32_t)fmin(record->balls.x, record->balls.y) - 1;
    record->b = (uint32_t)fmax(record->balls.x, record->balls.y) - 1;
    return true;
}

static bool check_one_law(const json_t *entry, GError **error)
{
    const json_t *stick = json_object_get(entry, "stick");
    if (json_object_get(entry, "restitution") != NULL) {
        return !json_is_true(stick) ||
               input_refuse(error,
                            _("A pair that sticks has no restitution. Give only one of the two."));
    }
    return stick != NULL || input_refuse(error, _("The key “%s” is missing."), "restitution");
}

static bool read_laws(const json_t *list, World *world, GError **error)
{
    world->pair_count = (uint32_t)json_array_size(list);
    world->pairs = g_new0(PairRestitution, world->pair_count);
    for (uint32_t i = 0; i < world->pair_count; i++) {
        json_t *entry = json_array_get(list, i);
        PairRecord record = {.restitution = world->restitution};
        if (!read_pair(entry, pair_fields, world, &record, error) || !check_one_law(entry, error)) {
            return json_blame_entry(error, i, "pair_restitution");
        }
        world->pairs[i] = (PairRestitution){record.a, record.b,
                                            record.stick ? 0 : record.restitution, record.stick};
    }
    pairs_sort(world);
    return true;
}

static bool read_bonds(const json_t *list, World *world, GError **error)
{
    world->bond_count = (uint32_t)json_array_size(list);
    world->bonds = g_new0(Bond, world->bond_count);
    for (uint32_t i = 0; i < world->bond_count; i++) {
        PairRecord record = {0};
        if (!read_pair(json_array_get(list, i), bond_fields, world, &record, error)) {
            return json_blame_entry(error, i, "joined");
        }
        world->bonds[i] = (Bond){record.a, record.b};
    }
    return true;
}

static bool read_explosions(const json_t *list, World *world, GError **error)
{
    world->explosion_count = (uint32_t)json_array_size(list);
    world->explosions = g_new0(Explosion, world->explosion_count);
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        PairRecord record = {0};
        if (!read_pair(json_array_get(list, i), explosion_fields, world, &record, error)) {
            return json_blame_entry(error, i, "explosions");
        }
        world->explosions[i] = (Explosion){record.a, record.b, record.time, record.energy};
    }
    return true;
}

static bool read_system(const json_t *list, Scene *scene, GError **error)
{
    if (json_array_size(list) > 0 && scene->world.ball_count > MOST_IN_SYSTEM) {
        return input_refuse(error, _("A system can be chosen only among %d balls or fewer."),
                            MOST_IN_SYSTEM);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const double number = json_number_value(json_array_get(list, i));
        if (!ball_number_check(number, &scene->world, error)) {
            return json_blame_entry(error, i, "system");
        }
        scene->display.system |= 1U << ((unsigned)number - 1);
    }
    return true;
}

static Scene *read_part(json_t *root, GError **error)
{
    const json_t *balls = json_object_get(root, "balls");
    const size_t count = json_array_size(balls);
    if (json_is_array(balls) && !limit_check(LIMIT_BALL_COUNT, (double)count, error)) {
        return NULL;
    }
    g_autoptr(Scene) draft = scene_new_draft((uint32_t)count);
    draft->has_display = json_object_get(root, "view") != NULL;
    if (!json_read_fields(root, scene_fields, draft, error) || !read_balls(balls, draft, error) ||
        !read_cushions(json_object_get(root, "cushions"), &draft->world, error) ||
        !read_laws(json_object_get(root, "pair_restitution"), &draft->world, error) ||
        !read_bonds(json_object_get(root, "joined"), &draft->world, error) ||
        !read_explosions(json_object_get(root, "explosions"), &draft->world, error) ||
        !read_system(json_object_get(json_object_get(root, "view"), "system"), draft, error) ||
        !scene_check_display(draft, &draft->display, error)) {
        return NULL;
    }
    return g_steal_pointer(&draft);
}

static bool check_leads_in(const json_t *entry, const Scene *part, GError **error)
{
    if (json_object_get(entry, "lead_in") != NULL) {
        return input_refuse(error, _("A scene that leads in cannot have a “lead_in” of its own."));
    }
    return part->lesson.point != NULL ||
           input_refuse(error, _("A scene that leads in needs a lesson with a “point”."));
}

static bool read_lead_in(const json_t *list, Lesson *lesson, GError **error)
{
    const size_t count = json_array_size(list);
    if (!limit_check(LIMIT_LEAD_IN_COUNT, (double)count, error)) {
        return false;
    }
    lesson->lead_in =
        count > 0 ? g_ptr_array_new_with_free_func((GDestroyNotify)scene_unref) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        json_t *entry = json_array_get(list, i);
        g_autoptr(GError) failure = NULL;
        g_autoptr(Scene) part = read_part(entry, &failure);
        if (part == NULL || !scene_validate(part, &failure) ||
            !check_leads_in(entry, part, &failure)) {
            /* Not as a fault of placement, which the window would offer to mend in the last part.
             */
            input_refuse(error, "%s", failure->message);
            return json_blame_entry(error, i, "lead_in");
        }
        g_ptr_array_add(lesson->lead_in, g_steal_pointer(&part));
    }
    return true;
}

/* Takes the root, which may be NULL. */
static Scene *read_draft(json_t *taken, GError **error)
{
    g_autoptr(json_t) root = taken;
    if (root == NULL) {
        return NULL;
    }
    if (json_is_object(json_object_get(root, "problem"))) {
        input_refuse(error, _("The file holds a problem, and a scene is needed here."));
        return NULL;
    }
    g_autoptr(Scene) draft = read_part(root, error);
    if (draft == NULL || !read_lead_in(json_object_get(root, "lead_in"), &draft->lesson, error)) {
        return NULL;
    }
    return g_steal_pointer(&draft);
}

static Scene *keep_if_valid(Scene *draft, GError **error)
{
    if (draft != NULL && !scene_validate(draft, error)) {
        g_clear_pointer(&draft, scene_unref);
    }
    return draft;
}

Scene *scene_from_json(json_t *root, GError **error)
{
    return keep_if_valid(read_draft(json_incref(root), error), error);
}

Scene *scene_parse(const char *text, size_t length, GError **error)
{
    return keep_if_valid(read_draft(json_parse_file(text, length, error), error), error);
}

Scene *scene_read(GInputStream *stream, GError **error)
{
    return keep_if_valid(read_draft(json_read_file(stream, error), error), error);
}

Scene *scene_load_draft(GFile *file, GError **error)
{
    g_autoptr(Scene) draft = read_draft(json_load_carom_file(file, error), error);
    return draft != NULL && scene_validate_values(draft, error) ? g_steal_pointer(&draft) : NULL;
}

Scene *scene_load(GFile *file, GError **error)
{
    return keep_if_valid(scene_load_draft(file, error), error);
}

char *file_dup_etag(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info != NULL ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE)
                        : NULL;
}
