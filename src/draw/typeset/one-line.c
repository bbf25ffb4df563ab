#include "draw/typeset/one-line.h"

bool maths_row_holds(const Maths *maths, MathsKind kind)
{
    for (guint i = 0; maths->kind == MATHS_ROW && i < maths_child_count(maths); i++) {
        if (maths_child(maths, i)->kind == kind || maths_row_holds(maths_child(maths, i), kind)) {
            return true;
        }
    }
    return false;
}

static bool is_factor(const Maths *maths)
{
    return maths->kind < MATHS_UNIT ? g_strcmp0(maths->text, "°") != 0 : maths->kind >= MATHS_ROW;
}

static Maths *bracket_if(bool needed, Maths *maths)
{
    return needed ? MATHS(MATHS_BRACKETS, maths) : maths;
}

/* `multiplied` says that a factor follows. */
static Maths *dup_on_one_line(const Maths *maths, bool multiplied)
{
    if (maths == NULL || maths->children == NULL) {
        return maths != NULL ? maths_copy(maths) : NULL;
    }
    if (maths->kind == MATHS_FRACTION) {
        Maths *over = dup_on_one_line(maths_child(maths, 0), false);
        Maths *under = dup_on_one_line(maths_child(maths, 1), false);
        Maths *row =
            MATHS(MATHS_ROW, bracket_if(maths_row_holds(over, MATHS_OPERATOR), over),
                  maths_leaf(MATHS_UPRIGHT, "/"),
                  bracket_if(under->kind == MATHS_ROW && maths_child_count(under) > 1, under));
        return maths_tag(bracket_if(multiplied, row), maths->quantity);
    }
    Maths *copy = maths_tag(maths_branch(maths->kind, NULL, 0), maths->quantity);
    for (guint i = 0, count = maths_child_count(maths); i < count; i++) {
        const bool followed = maths->kind == MATHS_ROW &&
                              (i + 1 < count ? is_factor(maths_child(maths, i + 1)) : multiplied);
        g_ptr_array_add(copy->children, dup_on_one_line(maths_child(maths, i), followed));
    }
    return copy;
}

Maths *maths_dup_on_one_line(const Maths *maths)
{
    return dup_on_one_line(maths, false);
}
