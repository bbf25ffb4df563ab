#include "scene/history.h"

#include <string.h>

typedef struct {
    Scene *scene;
    size_t size;
} Version;

struct History {
    GArray *versions;
    guint current;
    size_t size;
};

static size_t text_size(const char *text)
{
    return text != NULL ? strlen(text) + 1 : 0;
}

static size_t scene_size(const Scene *scene)
{
    const World *world = &scene->world;
    size_t size = sizeof(Scene) + world->pair_count * sizeof(PairRestitution) +
                  text_size(scene->title) + text_size(scene->notes) + text_size(scene->lesson.aim) +
                  text_size(scene->lesson.question) + text_size(scene->lesson.point);
    for (uint32_t i = 0; i < world->ball_count; i++) {
        size += sizeof(Ball) + sizeof(BallLabel) + text_size(scene->labels[i].name) +
                text_size(scene->labels[i].colour);
    }
    return size;
}

static void append(History *history, Scene *scene)
{
    const Version version = {scene, scene_size(scene)};
    g_array_append_val(history->versions, version);
    history->size += version.size;
}

static void forget(History *history, guint index)
{
    const Version *version = &g_array_index(history->versions, Version, index);
    history->size -= version->size;
    scene_unref(version->scene);
    g_array_remove_index(history->versions, index);
}

static void keep_first(History *history, guint count)
{
    while (history->versions->len > count) {
        forget(history, history->versions->len - 1);
    }
}

History *history_new(Scene *first)
{
    History *history = g_new0(History, 1);
    history->versions = g_array_new(FALSE, FALSE, sizeof(Version));
    append(history, scene_ref(first));
    return history;
}

void history_free(History *history)
{
    keep_first(history, 0);
    g_array_unref(history->versions);
    g_free(history);
}

Scene *history_get_scene(const History *history)
{
    return g_array_index(history->versions, Version, history->current).scene;
}

void history_push(History *history, Scene *scene, bool amend)
{
    scene_ref(scene);
    keep_first(history, history->current + !amend);
    append(history, scene);
    while (history->size > HISTORY_BUDGET && history->versions->len > 2) {
        forget(history, 0);
    }
    history->current = history->versions->len - 1;
}

bool history_can_step(const History *history, int step)
{
    const int64_t index = (int64_t)history->current + step;
    return index >= 0 && index < history->versions->len;
}

void history_step(History *history, int step)
{
    g_return_if_fail(history_can_step(history, step));
    history->current += step;
}
