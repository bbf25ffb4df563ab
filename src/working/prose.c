#include "working/prose.h"

#include "base/language.h"

#include <glib/gi18n.h>
#include <string.h>

#define LESS_THAN "<lt>"

char *prose_translate(const char *prose, const ProseTags *tags,
                      void (*write)(GString *out, const char *text))
{
    const struct {
        const char *tag, *becomes;
    } table[] = {
        {"<n>", tags->normal[0]},       {"</n>", tags->normal[1]}, {"<t>", tags->tangent[0]},
        {"</t>", tags->tangent[1]},     {"<i>", tags->italic[0]},  {"</i>", tags->italic[1]},
        {"<b>", tags->bold[0]},         {"</b>", tags->bold[1]},   {"<sub>", tags->subscript[0]},
        {"</sub>", tags->subscript[1]},
    };
    GString *out = g_string_new(NULL);
    while (*prose != '\0') {
        size_t i = 0;
        while (i < G_N_ELEMENTS(table) && !g_str_has_prefix(prose, table[i].tag)) {
            i++;
        }
        if (i < G_N_ELEMENTS(table)) {
            g_string_append(out, table[i].becomes != NULL ? table[i].becomes : "");
            prose += strlen(table[i].tag);
        } else if (g_str_has_prefix(prose, LESS_THAN)) {
            write(out, "<");
            prose += strlen(LESS_THAN);
        } else {
            g_autofree char *text = g_strndup(prose, 1 + strcspn(prose + 1, "<"));
            prose += strlen(text);
            write(out, language_close_gaps(text));
        }
    }
    return g_string_free(out, FALSE);
}

char *prose_escape(char *text)
{
    GString *prose = g_string_new(text);
    g_free(text);
    g_string_replace(prose, "<", LESS_THAN, 0);
    return g_string_free(prose, FALSE);
}

/* Marks that no text has, which stand for tags until the rest has been escaped. They are letters,
 * of Linear B, so that they are spaced as what they enclose is. */
#define OPEN "\U00010000"
#define CLOSE "\U00010001"

static void mark_letters(Maths *maths)
{
    if (maths != NULL && (maths->kind == MATHS_VARIABLE || maths->kind == MATHS_VECTOR)) {
        g_autofree char *text = maths->text;
        maths->text = g_strconcat(OPEN, text, CLOSE, NULL);
    }
    for (guint i = 0;
         maths != NULL && i < (maths->kind == MATHS_SCRIPTS ? 1 : maths_child_count(maths)); i++) {
        mark_letters(g_ptr_array_index(maths->children, i));
    }
}

char *maths_to_prose(const Maths *maths)
{
    g_autoptr(Maths) copy = maths_copy(maths);
    mark_letters(copy);
    g_autofree char *escaped = prose_escape(maths_to_text(copy));
    GString *prose = g_string_new(escaped);
    g_string_replace(prose, CLOSE OPEN, "", 0);
    g_string_replace(prose, OPEN, "<i>", 0);
    g_string_replace(prose, CLOSE, "</i>", 0);
    return g_string_free(prose, FALSE);
}

char *prose_dup_joined(const char *first, const char *second)
{
    /* Translators: one sentence after another. */
    return first != NULL && second != NULL
               ? g_strdup_printf(C_("two sentences", "%s %s"), first, second)
               : g_strdup(first != NULL ? first : second);
}

void prose_append(char **prose, const char *sentence)
{
    g_autofree char *earlier = *prose;
    *prose = prose_dup_joined(earlier, sentence);
}

static void write_plain(GString *out, const char *text)
{
    g_string_append(out, text);
}

char *prose_plain_to_pango(const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_autoptr(GRegex) unit =
        g_regex_new("(\\d )?((kg·)?m/s|N·s)|\\d (k?g|[mNJs])(?![a-z])", 0, 0, NULL);
    return g_regex_replace(unit, escaped, -1, 0, "<span allow_breaks='false'>\\0</span>", 0, NULL);
}

/* No line breaks inside "cos θ", "e = 0.5", "(−6, −2)" or "1.5 × 10⁷ m/s". */
static void write_markup(GString *out, const char *text)
{
    g_autoptr(GRegex) binding = g_regex_new(
        " (?=[=≈×] )|(?<=[=≈×]) |(?<=\\d[,;]) (?=−?\\d)|(?<=[\\p{N})]) (?=(m|kg|N|J)\\b)"
        "|(?<=\\bcos|\\bsin) $",
        0, 0, NULL);
    g_autofree char *bound = g_regex_replace_literal(binding, text, -1, 0, "\u00a0", 0, NULL);
    g_autofree char *markup = prose_plain_to_pango(bound);
    g_string_append(out, markup);
}

char *prose_fill(const char *sentence, const char *first, const char *second)
{
    GString *text = g_string_new(NULL);
    for (const char *at = sentence; *at != '\0'; at++) {
        if (g_str_has_prefix(at, "{1}") || g_str_has_prefix(at, "{2}")) {
            g_string_append(text, at[1] == '1' ? first : second);
            at += 2;
        } else {
            g_string_append_c(text, *at);
        }
    }
    return g_string_free(text, FALSE);
}

char *prose_to_text(const char *prose)
{
    return prose_translate(prose, &(ProseTags){0}, write_plain);
}

char *prose_to_pango(const char *prose, const char *normal_colour, const char *tangent_colour)
{
    g_autofree char *normal = g_strdup_printf("<span weight='bold' color='%s'>", normal_colour);
    g_autofree char *tangent = g_strdup_printf("<span weight='bold' color='%s'>", tangent_colour);
    const ProseTags tags = {
        .normal = {normal, "</span>"},
        .tangent = {tangent, "</span>"},
        .italic = {"<i>", "</i>"},
        .bold = {"<b>", "</b>"},
        .subscript = {"<sub>", "</sub>"},
    };
    return prose_translate(prose, &tags, write_markup);
}
