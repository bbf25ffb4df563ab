#include "formula/maths/maths.h"

Maths *maths_leaf(MathsKind kind, const char *text)
{
    Maths *leaf = g_new(Maths, 1);
    *leaf = (Maths){.kind = kind, .text = g_strdup(text)};
    return leaf;
}

Maths *maths_branch(MathsKind kind, Maths *const *children, size_t count)
{
    Maths *branch = maths_leaf(kind, NULL);
    branch->children = g_ptr_array_new_with_free_func((GDestroyNotify)maths_free);
    for (size_t i = 0; i < count; i++) {
        maths_append(branch, children[i]);
    }
    return branch;
}

void maths_append(Maths *row, Maths *child)
{
    g_ptr_array_add(row->children, child);
}

void maths_extend(Maths *row, Maths *more)
{
    if (more->kind != MATHS_ROW || more->marked || more->quantity.kind != QUANTITY_NONE) {
        maths_append(row, more);
        return;
    }
    g_ptr_array_extend_and_steal(row->children, g_steal_pointer(&more->children));
    maths_free(more);
}

Maths *maths_tag(Maths *maths, QuantityId quantity)
{
    maths->quantity = quantity;
    return maths;
}

Maths *maths_copy(const Maths *maths)
{
    if (maths == NULL) {
        return NULL;
    }
    Maths *copy = NULL;
    if (maths->children == NULL) {
        copy = maths_leaf(maths->kind, maths->text);
    } else {
        const GPtrArray *children = maths->children;
        copy = maths_branch(maths->kind, NULL, 0);
        for (guint i = 0; i < children->len; i++) {
            maths_append(copy, maths_copy(g_ptr_array_index(children, i)));
        }
    }
    copy->marked = maths->marked;
    return maths_tag(copy, maths->quantity);
}

void maths_free(Maths *maths)
{
    if (maths != NULL) {
        g_clear_pointer(&maths->children, g_ptr_array_unref);
        g_free(maths->text);
        g_free(maths);
    }
}

void maths_unmark(Maths *maths)
{
    if (maths != NULL) {
        maths->marked = false;
        for (guint i = 0; i < maths_child_count(maths); i++) {
            maths_unmark(g_ptr_array_index(maths->children, i));
        }
    }
}
