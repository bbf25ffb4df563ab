/* Maths as it is read aloud. */
#include "formula/maths/maths.h"

#include <glib/gi18n.h>

/* Translators: the entries of this table are read aloud by a screen reader, inside a formula. */
static const struct {
    const char *glyph, *words;
} WORDS[] = {
    {"+", NC_("spoken maths", "plus")},
    {"−", NC_("spoken maths", "minus")},
    {"±", NC_("spoken maths", "plus or minus")},
    {"×", NC_("spoken maths", "times")},
    {"·", NC_("spoken maths", "dot")},
    {"=", NC_("spoken maths", "equals")},
    {"≈", NC_("spoken maths", "is about")},
    {"<", NC_("spoken maths", "is less than")},
    {">", NC_("spoken maths", "is greater than")},
    {"≠", NC_("spoken maths", "is not")},
    {"′", NC_("spoken maths", "prime")},
    {"∥", NC_("spoken maths", "parallel")},
    {"⊥", NC_("spoken maths", "perpendicular")},
    {"Δ", NC_("spoken maths", "delta")},
    {"Σ", NC_("spoken maths", "the sum of")},
    {"θ", NC_("spoken maths", "theta")},
    {"φ", NC_("spoken maths", "phi")},
    {"δ", NC_("spoken maths", "small delta")},
    {"μ", NC_("spoken maths", "mu")},
    {"½", NC_("spoken maths", "one half")},
    {"°", NC_("spoken maths", "degrees")},
    {"?", NC_("spoken maths", "what")},
    {"sin", NC_("spoken maths", "sine")},
    {"cos", NC_("spoken maths", "cosine")},
    {"m", NC_("spoken maths", "metres")},
    {"kg", NC_("spoken maths", "kilograms")},
    {"m/s", NC_("spoken maths", "metres per second")},
    {"kg·m/s", NC_("spoken maths", "kilogram metres per second")},
    {"N·s", NC_("spoken maths", "newton seconds")},
    {"≤", NC_("spoken maths", "is at most")},
    {"≥", NC_("spoken maths", "is at least")},
    {"″", NC_("spoken maths", "double prime")},
    {"‴", NC_("spoken maths", "triple prime")},
    {"∠", NC_("spoken maths", "at the angle")},
    {"α", NC_("spoken maths", "alpha")},
    {"β", NC_("spoken maths", "beta")},
    {"γ", NC_("spoken maths", "gamma")},
    {"λ", NC_("spoken maths", "lambda")},
    {"π", NC_("spoken maths", "pi")},
    {"ψ", NC_("spoken maths", "psi")},
    {"ω", NC_("spoken maths", "omega")},
    {"tan", NC_("spoken maths", "tangent")},
    {"s", NC_("spoken maths", "seconds")},
    {"N", NC_("spoken maths", "newtons")},
    {"N/m", NC_("spoken maths", "newtons per metre")},
    {"m/s²", NC_("spoken maths", "metres per second squared")},
    {"J", NC_("spoken maths", "joules")},
};

static char *speak_leaf(const Maths *leaf)
{
    if (leaf->kind == MATHS_VECTOR) {
        return g_strdup_printf(C_("spoken maths", "vector %s"), leaf->text);
    }
    if (leaf->kind == MATHS_NUMBER && g_str_has_prefix(leaf->text, "−")) {
        return g_strdup_printf(C_("spoken maths", "negative %s"), g_utf8_next_char(leaf->text));
    }
    /* The variable m is a mass and the subscript N a name, not units. */
    const bool is_letter = (leaf->kind == MATHS_VARIABLE || leaf->kind == MATHS_UPRIGHT) &&
                           g_ascii_isalpha(*leaf->text);
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS) && !is_letter; i++) {
        if (g_strcmp0(leaf->text, WORDS[i].glyph) == 0) {
            return g_strdup(g_dpgettext2(NULL, "spoken maths", WORDS[i].words));
        }
    }
    return g_strdup(leaf->kind == MATHS_GAP ? "" : leaf->text);
}

static void say(GString *out, const Maths *maths)
{
    if (maths == NULL) {
        return;
    }
    g_autofree char *words = maths_to_speech(maths);
    if (*words != '\0') {
        const bool spaced = out->len > 0 && maths->kind != MATHS_PUNCTUATION;
        g_string_append_printf(out, "%s%s", spaced ? " " : "", words);
    }
}

static char *speak_scripts(const Maths *scripts)
{
    const Maths *power = maths_child(scripts, 2);
    if (maths_child(scripts, 0)->kind == MATHS_FUNCTION && power != NULL &&
        g_strcmp0(power->text, "−1") == 0) {
        g_autofree char *function = speak_leaf(maths_child(scripts, 0));
        /* Translators: %s is "sine", "cosine" or "tangent". */
        return g_strdup_printf(C_("spoken maths", "inverse %s of"), function);
    }
    const bool is_power = power != NULL && power->kind == MATHS_NUMBER;
    g_autoptr(GString) base = g_string_new(NULL);
    for (guint i = 0; i < (is_power ? 2 : 3); i++) {
        say(base, maths_child(scripts, i));
    }
    if (!is_power) {
        return g_strdup(base->str);
    }
    if (g_str_equal(power->text, "2")) {
        return g_strdup_printf(C_("spoken maths", "%s squared"), base->str);
    }
    g_autofree char *exponent = maths_to_speech(power);
    return g_strdup_printf(C_("spoken maths", "%s to the power %s"), base->str, exponent);
}

char *maths_to_speech(const Maths *maths)
{
    if (maths->children == NULL) {
        return speak_leaf(maths);
    }
    if (maths->kind == MATHS_SCRIPTS) {
        return speak_scripts(maths);
    }
    if (maths->kind == MATHS_ROW) {
        GString *out = g_string_new(NULL);
        for (guint i = 0; i < maths_child_count(maths); i++) {
            say(out, maths_child(maths, i));
        }
        return g_string_free(out, FALSE);
    }
    g_autofree char *inner = maths_to_speech(maths_child(maths, 0));
    if (maths->kind == MATHS_FRACTION) {
        g_autofree char *below = maths_to_speech(maths_child(maths, 1));
        /* Translators: the numerator, then the denominator. */
        return g_strdup_printf(C_("spoken maths", "the fraction %s over %s, end of fraction"),
                               inner, below);
    }
    if (maths->kind == MATHS_ROOT) {
        return g_strdup_printf(C_("spoken maths", "the square root of %s, end of root"), inner);
    }
    if (maths->kind == MATHS_BARS) {
        return g_strdup_printf(C_("spoken maths", "the size of %s,"), inner);
    }
    return g_strdup_printf(C_("spoken maths", "open bracket %s close bracket"), inner);
}
