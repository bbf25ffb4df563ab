/* Maths on one line of Unicode. */
#include "formula/maths/maths.h"

static void write_maths(GString *out, const Maths *maths);

/* Whether it needs brackets to stay together beside a slash, or under a root. */
static bool is_compound(const Maths *maths)
{
    if (maths->kind == MATHS_ROW && maths_child_count(maths) == 1) {
        return is_compound(maths_child(maths, 0));
    }
    const bool is_difference = maths->kind == MATHS_ROW && maths_child_count(maths) == 2 &&
                               g_strcmp0(maths_child(maths, 0)->text, "Δ") == 0;
    return (maths->kind == MATHS_ROW && !is_difference) || maths->kind == MATHS_FRACTION;
}

/* Only factors side by side, which need no brackets above a slash: 5x/11. */
static bool is_plain_product(const Maths *maths)
{
    bool is_plain = maths->kind == MATHS_ROW;
    for (guint i = 0; is_plain && i < maths_child_count(maths); i++) {
        const Maths *factor = maths_child(maths, i);
        const MathsKind kind =
            factor->kind == MATHS_SCRIPTS ? maths_child(factor, 0)->kind : factor->kind;
        is_plain = kind <= MATHS_NUMBER || kind == MATHS_BRACKETS || kind == MATHS_BARS ||
                   (kind == MATHS_ROOT && i + 1 == maths_child_count(maths));
    }
    return is_plain;
}

static void write_grouped(GString *out, const Maths *maths, bool bracketed)
{
    g_string_append(out, bracketed ? "(" : "");
    write_maths(out, maths);
    g_string_append(out, bracketed ? ")" : "");
}

/* Unicode has small forms of every digit but of few letters. Of those, n and t are needed; the
 * rest stay as they are. */
static void write_small(GString *out, const Maths *script, bool raised)
{
    static const char *const lowered_digits[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    static const char *const raised_digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (script->kind == MATHS_ROW) {
        for (guint i = 0; i < maths_child_count(script); i++) {
            write_small(out, maths_child(script, i), raised);
        }
        return;
    }
    const bool lowered_letter = script->kind == MATHS_VARIABLE && !raised;
    g_autofree char *text = maths_to_text(script);
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        if (g_ascii_isdigit(*c)) {
            g_string_append(out, raised ? raised_digits[*c - '0'] : lowered_digits[*c - '0']);
        } else if (g_str_has_prefix(c, "−")) {
            g_string_append(out, raised ? "⁻" : "₋");
        } else if (raised && (*c == '(' || *c == ')')) {
            g_string_append(out, *c == '(' ? "⁽" : "⁾");
        } else if (*c == '+' && !raised) {
            g_string_append(out, "₊");
        } else if (lowered_letter && (*c == 'n' || *c == 't')) {
            g_string_append(out, *c == 'n' ? "ₙ" : "ₜ");
        } else if (!raised && script->kind == MATHS_UPRIGHT && g_str_equal(text, "k")) {
            g_string_append(out, "ₖ");
        } else if (*c != ' ') {
            g_string_append_unichar(out, g_utf8_get_char(c));
        }
    }
}

static bool ends_in_letter(const GString *out)
{
    return out->len > 0 &&
           g_unichar_isalpha(g_utf8_get_char(g_utf8_prev_char(out->str + out->len)));
}

static bool starts_with_minus(const Maths *maths)
{
    return maths_child_count(maths) > 0 && maths->kind <= MATHS_FRACTION
               ? starts_with_minus(maths_child(maths, 0))
               : maths->text != NULL && g_str_has_prefix(maths->text, "−");
}

static bool starts_with_function(const Maths *maths)
{
    const bool is_open = maths->kind == MATHS_ROW || maths->kind == MATHS_SCRIPTS;
    return is_open && maths_child_count(maths) > 0 ? starts_with_function(maths_child(maths, 0))
                                                   : maths->kind == MATHS_FUNCTION;
}

static bool ends_in_root(const Maths *maths)
{
    return maths->kind == MATHS_ROW && maths_child_count(maths) > 0
               ? ends_in_root(maths_child(maths, maths_child_count(maths) - 1))
               : maths->kind == MATHS_ROOT;
}

static void write_row(GString *out, const Maths *row)
{
    for (guint i = 0; i < maths_child_count(row); i++) {
        const Maths *child = maths_child(row, i);
        const Maths *next = i + 1 < maths_child_count(row) ? maths_child(row, i + 1) : NULL;
        const bool factor_follows =
            next != NULL && (next->kind <= MATHS_VECTOR || next->kind >= MATHS_ROW);
        g_string_append(out, starts_with_function(child) && ends_in_letter(out) ? " " : "");
        const bool doubles_sign = child->kind == MATHS_FRACTION &&
                                  g_str_has_suffix(out->str, "−") && starts_with_minus(child);
        write_grouped(out, child,
                      child->kind == MATHS_FRACTION && (factor_follows || doubles_sign));
        /* "v₁′ n", "e tan α" and "√3 u", not "v₁′n", "etan α" and "√3u" */
        const bool function_follows = next != NULL && next->kind == MATHS_FUNCTION;
        const bool is_open_root = ends_in_root(child) && !g_str_has_suffix(out->str, ")");
        if (((factor_follows && child->kind >= MATHS_ROW) || function_follows) &&
            (ends_in_letter(out) || g_str_has_suffix(out->str, "′") || is_open_root)) {
            g_string_append_c(out, ' ');
        }
    }
}

static void write_maths(GString *out, const Maths *maths)
{
    switch (maths->kind) {
    case MATHS_VARIABLE:
    case MATHS_VECTOR:
    case MATHS_NUMBER:
    case MATHS_UPRIGHT:
        g_string_append(out, maths->text);
        break;
    case MATHS_FUNCTION:
    case MATHS_PUNCTUATION:
        g_string_append_printf(out, "%s ", maths->text);
        break;
    case MATHS_UNIT:
        g_string_append_printf(out, " %s", maths->text);
        break;
    case MATHS_OPERATOR:
    case MATHS_RELATION:
        g_string_append_printf(out, " %s ", maths->text);
        break;
    case MATHS_GAP:
        g_string_append(out, "  ");
        break;
    case MATHS_ROW:
        write_row(out, maths);
        break;
    case MATHS_FRACTION:
        write_grouped(out, maths_child(maths, 0),
                      is_compound(maths_child(maths, 0)) &&
                          !is_plain_product(maths_child(maths, 0)));
        g_string_append_c(out, '/');
        write_grouped(out, maths_child(maths, 1), is_compound(maths_child(maths, 1)));
        break;
    case MATHS_SCRIPTS:
        if (maths_child(maths, 0)->kind == MATHS_FUNCTION) {
            g_string_append(out, maths_child(maths, 0)->text);
        } else {
            write_maths(out, maths_child(maths, 0));
        }
        for (guint i = 1; i <= 2; i++) {
            if (maths_child(maths, i) != NULL) {
                write_small(out, maths_child(maths, i), i == 2);
            }
        }
        break;
    case MATHS_ROOT:
        g_string_append(out, "√");
        write_grouped(out, maths_child(maths, 0), is_compound(maths_child(maths, 0)));
        break;
    case MATHS_BRACKETS:
        write_grouped(out, maths_child(maths, 0), true);
        break;
    case MATHS_BARS:
        g_string_append_c(out, '|');
        write_maths(out, maths_child(maths, 0));
        g_string_append_c(out, '|');
        break;
    }
}

char *maths_to_text(const Maths *maths)
{
    GString *out = g_string_new(NULL);
    write_maths(out, maths);
    return g_string_free(out, FALSE);
}
