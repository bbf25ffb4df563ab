#include "problem/problem-file.h"

#include "base/printable.h"
#include "problem/format-2.h"
#include "problem/stages.h"
#include "scene/validate.h"

#include <glib/gi18n.h>

enum { MOST_OWN_FIELDS = 6, MOST_LINES = 100 };

/* Lists the cells of an object that were typed where decimals have a comma. */
static const char COMMA_KEY[] = "decimal-comma";

/* The facts that each sort of object may have, besides a stage's own. */
static const QuantityKind PROBLEM_FACTS[] = {QUANTITY_GRAVITY, QUANTITY_MOMENTUM, QUANTITY_NONE};
static const QuantityKind BODY_FACTS[] = {QUANTITY_MASS, QUANTITY_VELOCITY, QUANTITY_MOMENTUM,
                                          QUANTITY_ENERGY, QUANTITY_NONE};
static const QuantityKind MOTION_FACTS[] = {QUANTITY_VELOCITY, QUANTITY_MOMENTUM, QUANTITY_ENERGY,
                                            QUANTITY_NONE};
static const QuantityKind IMPACT_FACTS[] = {QUANTITY_VELOCITY,   QUANTITY_MOMENTUM, QUANTITY_ENERGY,
                                            QUANTITY_DEFLECTION, QUANTITY_IMPULSE,  QUANTITY_NONE};

static const QuantityKind *get_facts_after(StageKind kind)
{
    return stage_get_info(kind)->is_impact ? IMPACT_FACTS : MOTION_FACTS;
}

/* An object of the file, and the facts that it holds. */
typedef struct {
    json_t *object;
    const QuantityKind *kinds;
    unsigned body, stage; /* as in a QuantityId */
} Holder;

static bool lists_key(const json_t *list, const char *key)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (g_strcmp0(json_string_value(json_array_get(list, i)), key) == 0) {
            return true;
        }
    }
    return false;
}

/* Reads the holder's facts into the problem, and its `own` fields into `target`. */
static bool read_holder(Holder holder, const Field *own, void *target, Problem *problem,
                        GError **error)
{
    Field fields[MOST_OWN_FIELDS + MOST_STAGE_FACTS + 2] = {0}, *next = fields;
    while (own != NULL && own->key != NULL) {
        *next++ = *own++;
    }
    for (const QuantityKind *kind = holder.kinds; *kind != QUANTITY_NONE; kind++) {
        *next++ = (Field){fact_get_info(*kind)->key, .kind = FIELD_CHECKED};
    }
    *next = (Field){COMMA_KEY, .kind = FIELD_LIST};
    if (!json_read_fields(holder.object, fields, target, error)) {
        return false;
    }
    for (const QuantityKind *kind = holder.kinds; *kind != QUANTITY_NONE; kind++) {
        const char *key = fact_get_info(*kind)->key;
        const json_t *value = json_object_get(holder.object, key);
        g_autofree char *text = value != NULL ? json_dup_typed(value, key, error) : NULL;
        if (value != NULL && text == NULL) {
            return false;
        }
        problem_set_fact(problem, quantity_id(*kind, holder.body, holder.stage), text,
                         lists_key(json_object_get(holder.object, COMMA_KEY), key)
                             ? COMMA_IS_DECIMAL
                             : COMMA_IF_CLEAR);
    }
    return true;
}

static bool read_bodies(const json_t *list, Problem *problem, GError **error)
{
    static const Field fields[] = {{"name", .kind = FIELD_TEXT}, {0}};
    if (json_array_size(list) < 1 || json_array_size(list) > MOST_BODIES) {
        return input_refuse(error, _("A problem has from 1 to %d bodies."), MOST_BODIES);
    }
    problem->body_count = (unsigned)json_array_size(list);
    for (unsigned i = 0; i < problem->body_count; i++) {
        const Holder holder = {json_array_get(list, i), BODY_FACTS, i + 1, 0};
        g_autofree char *name = NULL;
        if (!read_holder(holder, fields, (void *)&name, problem, error) ||
            !text_check_length(name, "name", MAX_NAME_LENGTH, error)) {
            return json_blame_entry(error, i, "bodies");
        }
        problem->names[i] = name != NULL ? printable_dup_line(name) : NULL;
    }
    return true;
}

static bool read_kind(const json_t *object, StageKind *kind, GError **error)
{
    const char *keys[STAGE_KIND_COUNT + 1] = {NULL};
    for (StageKind each = 0; each < STAGE_KIND_COUNT; each++) {
        keys[each] = stage_get_info(each)->key;
    }
    const Field fields[] = {{"kind", FIELD_CHOICE, .required = true, .names = keys}, {0}};
    /* Alone, since the kind decides which other keys are known. */
    g_autoptr(json_t) alone = json_is_object(object) ? json_object() : json_null();
    json_object_set(alone, "kind", json_object_get(object, "kind"));
    return json_read_fields(alone, fields, kind, error);
}

static bool read_members(const json_t *list, unsigned body_count, Stage *stage, GError **error)
{
    const StageInfo *info = stage_get_info(stage->kind);
    if (json_array_size(list) < info->least_bodies || json_array_size(list) > info->most_bodies) {
        return input_refuse(error,
                            info->most_bodies == 1   ? _("A “%s” stage takes one body.")
                            : info->most_bodies == 2 ? _("A “%s” stage takes two bodies.")
                                                     : _("A “%s” stage takes two bodies or more."),
                            info->key);
    }
    bool is_listed[MOST_BODIES] = {false};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const double number = json_number_value(json_array_get(list, i));
        if (number < 1 || number > body_count || number != floor(number)) {
            return input_refuse(error, _("Give each body by its number, from 1 to %u."),
                                body_count);
        }
        const unsigned body = (unsigned)number - 1;
        if (is_listed[body]) {
            return input_refuse(error, _("Body %u is given twice."), body + 1);
        }
        is_listed[body] = true;
        stage->bodies[stage->body_count++] = body;
    }
    return true;
}

static bool read_stage(json_t *object, Problem *problem, GError **error)
{
    const unsigned number = problem->stage_count + 1;
    Stage stage = {0};
    if (!read_kind(object, &stage.kind, error)) {
        return false;
    }
    const Field fields[] = {
        {"kind", .kind = FIELD_CHECKED},
        {"bodies", FIELD_LIST, .required = true},
        {"after", .kind = FIELD_LIST},
        {stage.kind == STAGE_STICK ? "track" : NULL, FIELD_FLAG, .offset = offsetof(Stage, track)},
        {0},
    };
    const Holder holder = {object, stage_get_info(stage.kind)->facts, 0, number};
    if (!read_holder(holder, fields, &stage, problem, error) ||
        !read_members(json_object_get(object, "bodies"), problem->body_count, &stage, error)) {
        return false;
    }
    const json_t *after = json_object_get(object, "after");
    if (json_array_size(after) > stage.body_count) {
        return input_refuse(error, _("There are more entries in “after” than in “bodies”."));
    }
    for (size_t i = 0; i < json_array_size(after); i++) {
        const Holder entry = {json_array_get(after, i), get_facts_after(stage.kind),
                              stage.bodies[i] + 1, number};
        if (!read_holder(entry, NULL, NULL, problem, error)) {
            return json_blame_entry(error, i, "after");
        }
    }
    problem_add_stage(problem, stage);
    return true;
}

static bool read_stages(const json_t *list, Problem *problem, GError **error)
{
    if (json_array_size(list) > MOST_STAGES) {
        return input_refuse(error, _("A problem has at most %d stages."), MOST_STAGES);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!read_stage(json_array_get(list, i), problem, error)) {
            return json_blame_entry(error, i, "stages");
        }
    }
    return true;
}

static bool read_lines(const json_t *object, const char *key, GPtrArray *lines, GError **error)
{
    const json_t *list = json_object_get(object, key);
    if (json_array_size(list) > MOST_LINES) {
        input_refuse(error, _("This list can have at most %d entries."), MOST_LINES);
        return input_blame_key(error, key);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        if (!json_is_string(entry)) {
            input_refuse(error, _("This must be text in quotes."));
            return json_blame_entry(error, i, key);
        }
        char *line = json_dup_typed(entry, key, error);
        if (line == NULL) {
            return false;
        }
        g_ptr_array_add(lines, line);
    }
    return true;
}

static bool read_story(json_t *object, Problem *problem, GError **error)
{
    static const Field fields[] = {
        {"bodies", FIELD_LIST, .required = true},
        {"stages", .kind = FIELD_LIST},
        {"where", .kind = FIELD_LIST},
        {"find", .kind = FIELD_LIST},
        {"statement", FIELD_TEXT, .offset = offsetof(Problem, statement)},
        {0},
    };
    return read_holder((Holder){object, PROBLEM_FACTS, 0, 0}, fields, problem, problem, error) &&
           text_check_length(problem->statement, "statement", MAX_TEXT_LENGTH, error) &&
           read_bodies(json_object_get(object, "bodies"), problem, error) &&
           read_stages(json_object_get(object, "stages"), problem, error) &&
           read_lines(object, "where", problem->where, error) &&
           read_lines(object, "find", problem->find, error);
}

static Problem *read_problem(json_t *root, GError **error)
{
    json_t *object = json_object_get(root, "problem");
    if (json_number_value(json_object_get(root, "format")) < 3 &&
        !json_is_array(json_object_get(object, "bodies"))) {
        return problem_from_format_2(object, error);
    }
    g_autoptr(Problem) problem = problem_new(0);
    return read_story(object, problem, error) ? g_steal_pointer(&problem) : NULL;
}

Problem *problem_from_json(json_t *root, GError **error)
{
    static const Field fields[] = {
        {"format", .kind = FIELD_CHECKED},
        {"title", FIELD_TEXT, .offset = offsetof(Problem, title)},
        {"notes", FIELD_TEXT, .offset = offsetof(Problem, notes)},
        {"problem", FIELD_CHECKED, .required = true},
        {0},
    };
    g_autoptr(Problem) head = problem_new(0);
    if (!json_read_fields(root, fields, head, error) ||
        !text_check_length(head->title, "title", MAX_NAME_LENGTH, error) ||
        !text_check_length(head->notes, "notes", MAX_TEXT_LENGTH, error)) {
        return NULL;
    }
    Problem *problem = read_problem(root, error);
    if (problem == NULL) {
        return NULL;
    }
    problem->title = g_steal_pointer(&head->title);
    if (head->notes != NULL) {
        g_autofree char *added = problem->notes;
        problem->notes = g_strjoin("\n\n", head->notes, added, NULL);
    }
    return problem;
}

Problem *problem_parse(const char *text, size_t length, GError **error)
{
    g_autoptr(json_t) root = json_parse_file(text, length, error);
    return root != NULL ? problem_from_json(root, error) : NULL;
}

/* Leaves out what is NULL or empty. Takes the value. */
static void put(json_t *object, const char *key, json_t *value)
{
    if (json_array_size(value) > 0 || json_string_length(value) > 0) {
        json_object_set(object, key, value);
    }
    json_decref(value);
}

/* A fact after a stage may be held by any member of a stuck body. */
static const Fact *find_fact(const Problem *problem, QuantityId id)
{
    const Fact *fact = problem_get_fact(problem, id);
    if (fact != NULL || id.ball == 0 || id.stage == 0) {
        return fact;
    }
    const Stage *stage = &problem->stages[id.stage - 1];
    unsigned first[MOST_BODIES];
    problem_find_groups(problem, id.stage, first);
    for (unsigned member = 0; member < problem->body_count && fact == NULL; member++) {
        bool stands_in = first[member] == first[id.ball - 1];
        for (unsigned i = 0; i < stage->body_count; i++) {
            stands_in &= stage->bodies[i] != member;
        }
        fact = stands_in ? problem_get_fact(problem, quantity_id(id.kind, member + 1, id.stage))
                         : NULL;
    }
    return fact;
}

static json_t *put_facts(Holder holder, const Problem *problem)
{
    json_t *with_comma = json_array();
    for (const QuantityKind *kind = holder.kinds; *kind != QUANTITY_NONE; kind++) {
        const Fact *fact = find_fact(problem, quantity_id(*kind, holder.body, holder.stage));
        if (fact == NULL) {
            continue;
        }
        put(holder.object, fact_get_info(*kind)->key, json_string(fact->text));
        if (fact->comma == COMMA_IS_DECIMAL &&
            g_regex_match_simple("[.,，。．]", fact->text, 0, 0)) {
            json_array_append_new(with_comma, json_string(fact_get_info(*kind)->key));
        }
    }
    put(holder.object, COMMA_KEY, with_comma);
    return holder.object;
}

static json_t *new_stage(const Problem *problem, unsigned number)
{
    const Stage *stage = &problem->stages[number - 1];
    const StageInfo *info = stage_get_info(stage->kind);
    json_t *object = json_object(), *bodies = json_array(), *after = json_array();
    for (unsigned i = 0; i < stage->body_count; i++) {
        const Holder entry = {json_object(), get_facts_after(stage->kind), stage->bodies[i] + 1,
                              number};
        json_array_append_new(bodies, json_integer(entry.body));
        json_array_append_new(after, put_facts(entry, problem));
    }
    for (size_t i = stage->body_count; i > 0 && json_object_size(json_array_get(after, i - 1)) == 0;
         i--) {
        json_array_remove(after, i - 1);
    }
    put(object, "kind", json_string(info->key));
    put(object, "bodies", bodies);
    if (stage->kind == STAGE_STICK && stage->track) {
        json_object_set_new(object, "track", json_true());
    }
    put_facts((Holder){object, info->facts, 0, number}, problem);
    put(object, "after", after);
    return object;
}

static json_t *new_lines(const GPtrArray *lines)
{
    json_t *list = json_array();
    for (guint i = 0; i < lines->len; i++) {
        json_array_append_new(list, json_string(g_ptr_array_index(lines, i)));
    }
    return list;
}

char *problem_to_text(const Problem *problem)
{
    json_t *story = json_object(), *bodies = json_array(), *stages = json_array();
    for (unsigned i = 0; i < problem->body_count; i++) {
        json_t *body = json_object();
        put(body, "name", json_string(problem->names[i]));
        json_array_append_new(bodies, put_facts((Holder){body, BODY_FACTS, i + 1, 0}, problem));
    }
    for (unsigned number = 1; number <= problem->stage_count; number++) {
        json_array_append_new(stages, new_stage(problem, number));
    }
    put(story, "statement", json_string(problem->statement));
    put(story, "bodies", bodies);
    put_facts((Holder){story, PROBLEM_FACTS, 0, 0}, problem);
    put(story, "stages", stages);
    put(story, "where", new_lines(problem->where));
    put(story, "find", new_lines(problem->find));
    g_autoptr(json_t) root = json_pack("{s:i, s:s*, s:s*, s:o}", "format", FILE_FORMAT, "title",
                                       problem->title, "notes", problem->notes, "problem", story);
    return json_dup_file_text(root);
}
