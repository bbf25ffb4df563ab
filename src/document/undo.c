#include "document/undo.h"

#include <string.h>

typedef struct {
    Scene *scene;
    size_t size;
} Version;

struct Undo {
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

static void append(Undo *undo, Scene *scene)
{
    const Version version = {scene, scene_size(scene)};
    g_array_append_val(undo->versions, version);
    undo->size += version.size;
}

static void forget(Undo *undo, guint index)
{
    const Version *version = &g_array_index(undo->versions, Version, index);
    undo->size -= version->size;
    scene_unref(version->scene);
    g_array_remove_index(undo->versions, index);
}

static void keep_first(Undo *undo, guint count)
{
    while (undo->versions->len > count) {
        forget(undo, undo->versions->len - 1);
    }
}

Undo *undo_new(Scene *first)
{
    Undo *undo = g_new0(Undo, 1);
    undo->versions = g_array_new(FALSE, FALSE, sizeof(Version));
    append(undo, scene_ref(first));
    return undo;
}

void undo_free(Undo *undo)
{
    keep_first(undo, 0);
    g_array_unref(undo->versions);
    g_free(undo);
}

Scene *undo_get_scene(const Undo *undo)
{
    return g_array_index(undo->versions, Version, undo->current).scene;
}

void undo_push(Undo *undo, Scene *scene, bool amend)
{
    scene_ref(scene);
    keep_first(undo, undo->current + !amend);
    append(undo, scene);
    while (undo->size > UNDO_BUDGET && undo->versions->len > 2) {
        forget(undo, 0);
    }
    undo->current = undo->versions->len - 1;
}

bool undo_can_step(const Undo *undo, int step)
{
    const int64_t index = (int64_t)undo->current + step;
    return index >= 0 && index < undo->versions->len;
}

void undo_step(Undo *undo, int step)
{
    g_return_if_fail(undo_can_step(undo, step));
    undo->current += step;
}
