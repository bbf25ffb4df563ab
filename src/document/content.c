#include "document/content.h"

#include "exercise/sheet.h"
#include "measure/measurements-file.h"
#include "problem/problem-file.h"
#include "problem/problem-lessons.h"
#include "scene/file/file.h"
#include "scene/file/lessons.h"
#include "scene/limits.h"

#include <glib/gi18n.h>
#include <string.h>

typedef void *(*FromJson)(json_t *root, GError **error);
typedef char *(*ToText)(const void *data);

typedef struct {
    const char *key; /* what a file of this kind has at its root */
    FromJson from_json;
    ToText to_text;
    GBoxedCopyFunc ref;
    GDestroyNotify unref;
    size_t title_offset;
    size_t (*get_size)(const void *data);
    ContentWords words;
} KindInfo;

static size_t get_text_size(const char *text)
{
    return text != NULL ? strlen(text) + 1 : 0;
}

static size_t get_scene_size(const void *data)
{
    const Scene *scene = data;
    const World *world = &scene->world;
    size_t size = sizeof(Scene) + world->pair_count * sizeof(PairRestitution) +
                  get_text_size(scene->title) + get_text_size(scene->notes) +
                  get_text_size(scene->lesson.aim) + get_text_size(scene->lesson.question) +
                  get_text_size(scene->lesson.point);
    for (uint32_t i = 0; i < world->ball_count; i++) {
        size += sizeof(Ball) + sizeof(BallLabel) + get_text_size(scene->labels[i].name) +
                get_text_size(scene->labels[i].colour);
    }
    return size;
}

static size_t get_problem_size(const void *problem)
{
    g_autofree char *text = problem_to_text(problem);
    return sizeof(Problem) + strlen(text);
}

/* Its readings are shared with its other states. */
static size_t get_measurements_size(const void *data)
{
    const Measurements *measurements = data;
    return sizeof(Measurements) + measurements->trials->len * sizeof(Trial);
}

/* Its problems are shared with its other states, but for the one that was last changed. */
static size_t get_sheet_size(const void *data)
{
    const Sheet *sheet = data;
    return sizeof(Sheet) + sizeof(Problem) + sheet->problems->len * sizeof(Problem *);
}

static const KindInfo KINDS[CONTENT_KIND_COUNT] = {
    [CONTENT_MEASUREMENTS] = {"measurements",
                              (FromJson)measurements_from_json,
                              (ToText)measurements_to_text,
                              (GBoxedCopyFunc)measurements_ref,
                              (GDestroyNotify)measurements_unref,
                              offsetof(Measurements, title),
                              get_measurements_size,
                              {NC_("title", "Measurements"), N_("Save Measurements"),
                               N_("Measurements saved"), N_("The Measurements Were Not Saved"),
                               N_("The Measurements Cannot Be Opened")}},
    [CONTENT_SCENE] = {"balls",
                       (FromJson)scene_from_json,
                       (ToText)scene_to_text,
                       (GBoxedCopyFunc)scene_ref,
                       (GDestroyNotify)scene_unref,
                       offsetof(Scene, title),
                       get_scene_size,
                       {NC_("title", "Untitled scene"), N_("Save Scene"), N_("Scene saved"),
                        N_("The Scene Was Not Saved"), N_("The Scene Cannot Be Opened")}},
    [CONTENT_PROBLEM] = {"problem",
                         (FromJson)problem_from_json,
                         (ToText)problem_to_text,
                         (GBoxedCopyFunc)problem_ref,
                         (GDestroyNotify)problem_unref,
                         offsetof(Problem, title),
                         get_problem_size,
                         {NC_("title", "A problem from a book"), N_("Save Problem"),
                          N_("Problem saved"), N_("The Problem Was Not Saved"),
                          N_("The Problem Cannot Be Opened")}},
    [CONTENT_SHEET] = {"sheet",
                       (FromJson)sheet_from_json,
                       (ToText)sheet_to_text,
                       (GBoxedCopyFunc)sheet_ref,
                       (GDestroyNotify)sheet_unref,
                       offsetof(Sheet, title),
                       get_sheet_size,
                       {NC_("title", "A sheet of questions"), N_("Save Sheet"), N_("Sheet saved"),
                        N_("The Sheet Was Not Saved"), N_("The Sheet Cannot Be Opened")}},
};

const ContentWords *content_get_words(ContentKind kind)
{
    return &KINDS[kind].words;
}

Content content_ref(Content content)
{
    return (Content){content.kind, KINDS[content.kind].ref(content.data)};
}

void content_clear(Content *content)
{
    g_clear_pointer(&content->data, KINDS[content->kind].unref);
}

const char *content_get_title(Content content)
{
    return G_STRUCT_MEMBER(char *, content.data, KINDS[content.kind].title_offset);
}

size_t content_get_size(Content content)
{
    return KINDS[content.kind].get_size(content.data);
}

Content content_read(GInputStream *stream, GError **error)
{
    g_autoptr(json_t) root = json_read_file(stream, error);
    ContentKind kind = CONTENT_KIND_COUNT - 1;
    while (kind > CONTENT_SCENE && json_object_get(root, KINDS[kind].key) == NULL) {
        kind--;
    }
    return (Content){kind, root != NULL ? KINDS[kind].from_json(root, error) : NULL};
}

Content content_load(GFile *file, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    return stream != NULL ? content_read(G_INPUT_STREAM(stream), error) : (Content){0};
}

Content content_load_lesson(const char *id, GError **error)
{
    Problem *problem = problem_lessons_load(id);
    return problem != NULL ? (Content){CONTENT_PROBLEM, problem}
                           : (Content){CONTENT_SCENE, lessons_load(id, error)};
}

char *content_to_text(Content content)
{
    return KINDS[content.kind].to_text(content.data);
}

bool content_save(Content content, GFile *file, GError **error)
{
    g_autofree char *text = content_to_text(content);
    const size_t length = strlen(text);
    return limit_check(LIMIT_FILE_SIZE, (double)length, error) &&
           file_replace(file, text, length, error);
}
