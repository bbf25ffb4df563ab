/* Maths for LaTeX, in ASCII and with nothing beyond amsmath, so that any engine reads it. */
#include "formula/maths/maths.h"

static const struct {
    const char *glyph, *command;
} COMMANDS[] = {
    {"−", "-"},
    {"×", "\\times "},
    {"±", "\\pm "},
    {"·", "\\cdot "},
    {"≈", "\\approx "},
    {"≠", "\\neq "},
    {"′", "\\prime "},
    {"θ", "\\theta "},
    {"Δ", "\\Delta "},
    {"∥", "\\parallel "},
    {"⊥", "\\perp "},
    {"Σ", "\\Sigma "},
    {"°", "{}^{\\circ}"},
    {"%", "\\%"},
    {"φ", "\\varphi "},
    {"½", "\\tfrac{1}{2}"},
    {"μ", "\\mu "},
    {"δ", "\\delta "},
    {"α", "\\alpha "},
    {"β", "\\beta "},
    {"γ", "\\gamma "},
    {"ε", "\\varepsilon "},
    {"ζ", "\\zeta "},
    {"η", "\\eta "},
    {"ι", "\\iota "},
    {"κ", "\\kappa "},
    {"λ", "\\lambda "},
    {"ν", "\\nu "},
    {"ξ", "\\xi "},
    {"π", "\\pi "},
    {"ρ", "\\rho "},
    {"σ", "\\sigma "},
    {"τ", "\\tau "},
    {"υ", "\\upsilon "},
    {"χ", "\\chi "},
    {"ψ", "\\psi "},
    {"ω", "\\omega "},
    {"Γ", "\\Gamma "},
    {"Θ", "\\Theta "},
    {"Λ", "\\Lambda "},
    {"Ξ", "\\Xi "},
    {"Π", "\\Pi "},
    {"Υ", "\\Upsilon "},
    {"Φ", "\\Phi "},
    {"Ψ", "\\Psi "},
    {"Ω", "\\Omega "},
    {"ς", "\\varsigma "},
    {"≤", "\\leq "},
    {"≥", "\\geq "},
    {"∠", "\\angle "},
    {"√", "\\surd "},
    {"∞", "\\infty "},
    {"⇒", "\\Rightarrow "},
    {"″", "\\prime\\prime "},
    {"‴", "\\prime\\prime\\prime "},
};

static void write_maths(GString *out, const Maths *maths);

static void write_leaf(GString *out, const char *open, const Maths *leaf, const char *close)
{
    g_autoptr(GString) text = g_string_new(leaf->text);
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_string_replace(text, COMMANDS[i].glyph, COMMANDS[i].command, 0);
    }
    /* LaTeX has no name for a Greek letter that looks like a Latin one. */
    static const char GREEK[] = "οΑΒΕΖΗΙΚΜΝΟΡΤΧ", LATIN[] = "oABEZHIKMNOPTX";
    const char *twin = g_utf8_strchr(GREEK, -1, g_utf8_get_char(text->str));
    if (leaf->kind == MATHS_VARIABLE && twin != NULL) {
        g_string_printf(text, "%c", LATIN[g_utf8_pointer_to_offset(GREEK, twin)]);
    } else if (leaf->kind == MATHS_NUMBER) {
        g_string_replace(text, ",", "{,}", 0);
    } else if (leaf->kind == MATHS_UNIT) {
        g_string_replace(text, "\\cdot ", "{\\cdot}", 0);
        g_string_replace(text, "²", "^2", 0);
    }
    g_string_append_printf(out, "%s%s%s", open, text->str, close);
}

static bool is_word(const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (g_str_equal(text, COMMANDS[i].glyph)) {
            return false;
        }
    }
    return g_unichar_isalpha(g_utf8_get_char(text));
}

static void write_within(GString *out, const char *open, const Maths *maths, const char *close)
{
    if (maths != NULL) {
        g_string_append(out, open);
        write_maths(out, maths);
        g_string_append(out, close);
    }
}

static void write_maths(GString *out, const Maths *maths)
{
    switch (maths->kind) {
    case MATHS_VARIABLE:
    case MATHS_NUMBER:
        write_leaf(out, "", maths, "");
        break;
    case MATHS_VECTOR:
        write_leaf(out, "\\mathbf{", maths, "}");
        break;
    case MATHS_UPRIGHT:
        if (is_word(maths->text)) {
            write_leaf(out, "\\text{", maths, "}");
        } else {
            write_leaf(out, "{", maths, "}");
        }
        break;
    case MATHS_FUNCTION:
        write_leaf(out, "\\operatorname{", maths, "}");
        break;
    case MATHS_UNIT:
        write_leaf(out, "\\,\\mathrm{", maths, "}");
        break;
    case MATHS_OPERATOR:
    case MATHS_RELATION:
        write_leaf(out, " ", maths, " ");
        break;
    case MATHS_PUNCTUATION:
        write_leaf(out, "", maths, "\\,");
        break;
    case MATHS_GAP:
        g_string_append(out, "\\quad ");
        break;
    case MATHS_ROW:
        for (guint i = 0; i < maths_child_count(maths); i++) {
            write_maths(out, maths_child(maths, i));
        }
        break;
    case MATHS_FRACTION:
        write_within(out, "\\frac{", maths_child(maths, 0), "}");
        write_within(out, "{", maths_child(maths, 1), "}");
        break;
    case MATHS_SCRIPTS: {
        const bool is_leaf = maths_child_count(maths_child(maths, 0)) == 0;
        write_within(out, is_leaf ? "" : "{", maths_child(maths, 0), is_leaf ? "" : "}");
        write_within(out, "_{", maths_child(maths, 1), "}");
        write_within(out, "^{", maths_child(maths, 2), "}");
        break;
    }
    case MATHS_ROOT:
        write_within(out, "\\sqrt{", maths_child(maths, 0), "}");
        break;
    case MATHS_BRACKETS:
        write_within(out, "\\left(", maths_child(maths, 0), "\\right)");
        break;
    case MATHS_BARS:
        write_within(out, "\\left|", maths_child(maths, 0), "\\right|");
        break;
    }
}

char *maths_to_latex(const Maths *maths)
{
    GString *out = g_string_new(NULL);
    write_maths(out, maths);
    g_string_replace(out, "  ", " ", 0);
    g_string_replace(out, " }", "}", 0);
    return g_string_free(out, FALSE);
}
