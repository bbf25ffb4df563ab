#include "document/undo.h"

#include <stdint.h>

typedef struct {
    Content content;
    size_t size;
} Version;

struct Undo {
    GArray *versions;
    guint current;
    size_t size;
};

static void append(Undo *undo, Content content)
{
    const Version version = {content, content_get_size(content)};
    g_array_append_val(undo->versions, version);
    undo->size += version.size;
}

static void forget(Undo *undo, guint index)
{
    Version *version = &g_array_index(undo->versions, Version, index);
    undo->size -= version->size;
    content_clear(&version->content);
    g_array_remove_index(undo->versions, index);
}

static void keep_first(Undo *undo, guint count)
{
    while (undo->versions->len > count) {
        forget(undo, undo->versions->len - 1);
    }
}

Undo *undo_new(Content first)
{
    Undo *undo = g_new0(Undo, 1);
    undo->versions = g_array_new(FALSE, FALSE, sizeof(Version));
    append(undo, content_ref(first));
    return undo;
}

void undo_free(Undo *undo)
{
    keep_first(undo, 0);
    g_array_unref(undo->versions);
    g_free(undo);
}

Content undo_get_content(const Undo *undo)
{
    return g_array_index(undo->versions, Version, undo->current).content;
}

void undo_push(Undo *undo, Content content, bool amend)
{
    content_ref(content);
    keep_first(undo, undo->current + !amend);
    append(undo, content);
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
