/* Maths in MathML Core, which browsers show and word processors paste. */
#include "formula/maths/maths-mathml.h"

#include "base/printable.h"

#include <string.h>

#define OPENING "<math xmlns=\"http://www.w3.org/1998/Math/MathML\" displaystyle=\"true\">"
#define THIN_SPACE "<mspace width=\"0.1667em\"></mspace>"
#define UNIT_SPACE "<mspace width=\"0.2778em\"></mspace>"
#define TIGHT " lspace=\"0\" rspace=\"0\""
#define UPRIGHT " mathvariant=\"normal\""

/* LibreOffice pulls a factor that follows a fraction into its denominator, unless the fraction is
 * in a row of more than one element. */
#define BEFORE_FRACTION "<mrow>"
#define AFTER_FRACTION "<mspace width=\"0\"></mspace></mrow>"

static void write_maths(GString *out, const Maths *maths, const MathmlOptions *options);

static void write_token(GString *out, const char *tag, const char *attributes, const char *text)
{
    g_autofree char *line = printable_dup_line(text);
    g_autofree char *escaped = g_markup_escape_text(line, -1);
    g_string_append_printf(out, "<%s%s>%s</%s>", tag, attributes, escaped, tag);
}

/* MathML Core has no bold but that of Unicode's mathematical alphabets. */
static gunichar bold(gunichar letter)
{
    return letter >= 'a' && letter <= 'z'   ? letter - 'a' + U'𝐚'
           : letter >= 'A' && letter <= 'Z' ? letter - 'A' + U'𝐀'
                                            : letter;
}

/* Only a letter that stands alone is italic. */
static void write_letters(GString *out, const Maths *leaf)
{
    const bool several = g_utf8_strlen(leaf->text, -1) != 1;
    g_string_append(out, several ? "<mrow>" : "");
    for (const char *at = leaf->text; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        char text[8] = "";
        g_unichar_to_utf8(leaf->kind == MATHS_VECTOR ? bold(letter) : letter, text);
        write_token(out, "mi", leaf->kind == MATHS_VECTOR ? UPRIGHT : "", text);
    }
    g_string_append(out, several ? "</mrow>" : "");
}

static void write_number(GString *out, const char *text)
{
    if (g_str_equal(text, "½")) {
        g_string_append(
            out, BEFORE_FRACTION
            "<mfrac displaystyle=\"false\"><mn>1</mn><mn>2</mn></mfrac>" AFTER_FRACTION);
    } else if (g_str_has_prefix(text, "−")) {
        g_string_append(out, "<mrow><mo" TIGHT ">−</mo>");
        write_token(out, "mn", "", g_utf8_next_char(text));
        g_string_append(out, "</mrow>");
    } else {
        write_token(out, "mn", "", text);
    }
}

/* A sign such as ∥ is text, since a word processor would want terms on both sides of an operator.
 */
static void write_upright(GString *out, const char *text)
{
    if (g_strv_contains((const char *[]){"−", "′", "″", "‴", NULL}, text)) {
        write_token(out, "mo", TIGHT, text);
    } else if (g_utf8_strlen(text, -1) == 1 && g_unichar_isalpha(g_utf8_get_char(text))) {
        write_token(out, "mi", UPRIGHT, text);
    } else {
        write_token(out, "mtext", "", text);
    }
}

static bool is_tall(const Maths *maths)
{
    for (guint i = 0; i < maths_child_count(maths); i++) {
        if (maths_child(maths, i) != NULL && is_tall(maths_child(maths, i))) {
            return true;
        }
    }
    return maths->kind == MATHS_FRACTION;
}

/* A fence that stretched round every script would be too large. */
static void write_fenced(GString *out, const Maths *maths, const char *opening, const char *closing,
                         const MathmlOptions *options)
{
    const char *stretchy = is_tall(maths) ? "true" : "false";
    g_string_append_printf(out, "<mrow><mo fence=\"true\" form=\"prefix\" stretchy=\"%s\">%s</mo>",
                           stretchy, opening);
    write_maths(out, maths_child(maths, 0), options);
    g_string_append_printf(out, "<mo fence=\"true\" form=\"postfix\" stretchy=\"%s\">%s</mo>",
                           stretchy, closing);
    g_string_append(out, "</mrow>");
}

static bool needs_thin_space(const Maths *left, const Maths *right)
{
    return (left->kind == MATHS_FUNCTION && right->kind != MATHS_BRACKETS) ||
           (right->kind == MATHS_FUNCTION &&
            (left->kind <= MATHS_NUMBER || left->kind >= MATHS_ROW));
}

static void write_children(GString *out, const char *tag, const Maths *maths, guint from, guint to,
                           const MathmlOptions *options)
{
    g_string_append_printf(out, "<%s>", tag);
    for (guint i = from; i < to; i++) {
        const Maths *child = maths_child(maths, i);
        if (maths->kind == MATHS_ROW && i > from &&
            needs_thin_space(maths_child(maths, i - 1), child)) {
            g_string_append(out, THIN_SPACE);
        }
        if (child != NULL) {
            write_maths(out, child, options);
        }
    }
    g_string_append_printf(out, "</%s>", tag);
}

static const char *tag_of_branch(const Maths *maths)
{
    if (maths->kind != MATHS_SCRIPTS) {
        return maths->kind == MATHS_ROOT ? "msqrt" : "mrow";
    }
    const bool below = maths_child(maths, 1) != NULL, above = maths_child(maths, 2) != NULL;
    return below && above ? "msubsup" : below ? "msub" : above ? "msup" : "mrow";
}

/* Always one element, since fractions and scripts count their children. */
static void write_element(GString *out, const Maths *maths, const MathmlOptions *options)
{
    switch (maths->kind) {
    case MATHS_VARIABLE:
    case MATHS_VECTOR:
        write_letters(out, maths);
        break;
    case MATHS_NUMBER:
        write_number(out, maths->text);
        break;
    case MATHS_UPRIGHT:
        write_upright(out, maths->text);
        break;
    case MATHS_FUNCTION:
        write_token(out, "mi", UPRIGHT, maths->text);
        break;
    case MATHS_UNIT:
        write_token(g_string_append(out, "<mrow>" UNIT_SPACE), "mtext", "", maths->text);
        g_string_append(out, "</mrow>");
        break;
    case MATHS_OPERATOR:
    case MATHS_RELATION:
        write_token(out, "mo", " form=\"infix\"", maths->text);
        break;
    case MATHS_PUNCTUATION:
        write_token(out, "mo", " lspace=\"0\" rspace=\"0.1667em\"", maths->text);
        break;
    case MATHS_GAP:
        g_string_append(out, "<mspace width=\"1em\"></mspace>");
        break;
    case MATHS_BRACKETS:
        write_fenced(out, maths, "(", ")", options);
        break;
    case MATHS_BARS:
        write_fenced(out, maths, "|", "|", options);
        break;
    case MATHS_FRACTION:
        write_children(g_string_append(out, BEFORE_FRACTION), "mfrac", maths, 0, 2, options);
        g_string_append(out, AFTER_FRACTION);
        break;
    case MATHS_ROW:
    case MATHS_SCRIPTS:
    case MATHS_ROOT:
        write_children(out, tag_of_branch(maths), maths, 0, maths_child_count(maths), options);
        break;
    }
}

/* Gives the classes of `maths` to the element that begins at `start`. */
static void add_classes(GString *out, size_t start, const Maths *maths,
                        const MathmlOptions *options)
{
    if (options->dup_class == NULL) {
        return;
    }
    g_autofree char *own = maths->quantity.kind != QUANTITY_NONE
                               ? options->dup_class(maths->quantity, options->data)
                               : NULL;
    if (own != NULL || maths->marked) {
        g_autofree char *attribute = g_markup_printf_escaped(
            " class=\"%s%s%s\"", own != NULL ? own : "", own != NULL && maths->marked ? " " : "",
            maths->marked ? "marked" : "");
        g_string_insert(out, (gssize)(start + strcspn(out->str + start, " >")), attribute);
    }
}

static void write_maths(GString *out, const Maths *maths, const MathmlOptions *options)
{
    const size_t start = out->len;
    write_element(out, maths, options);
    add_classes(out, start, maths, options);
}

static bool breaks_before(const Maths *row, guint index)
{
    const Maths *child = maths_child(row, index);
    const bool is_sum = child->kind == MATHS_OPERATOR &&
                        (g_str_equal(child->text, "+") || g_str_equal(child->text, "−"));
    return is_sum || child->kind == MATHS_RELATION;
}

char *maths_lines_to_mathml(const GPtrArray *lines)
{
    GString *out = g_string_new(OPENING "<mtable columnalign=\"left\" displaystyle=\"true\">");
    for (guint i = 0; i < lines->len; i++) {
        write_maths(g_string_append(out, "<mtr><mtd>"), lines->pdata[i], &(MathmlOptions){0});
        g_string_append(out, "</mtd></mtr>");
    }
    return g_string_free(g_string_append(out, "</mtable></math>"), FALSE);
}

char *maths_to_mathml(const Maths *maths, MathmlOptions options)
{
    GString *out = g_string_new(OPENING);
    guint from = 0;
    const guint count =
        options.in_pieces && maths->kind == MATHS_ROW ? maths_child_count(maths) : 0;
    if (count == 0) {
        write_maths(out, maths, &options);
    }
    for (guint to = 1; to <= count; to++) {
        if (to == count || breaks_before(maths, to)) {
            const size_t start = out->len;
            write_children(out, "mrow", maths, from, to, &options);
            add_classes(out, start, maths, &options);
            if (to < count) {
                g_string_append(out, "</math><wbr/>" OPENING);
            }
            from = to;
        }
    }
    return g_string_free(g_string_append(out, "</math>"), FALSE);
}
