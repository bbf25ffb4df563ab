#include "export/text/dialect.h"
#include "working/prose.h"

#include <string.h>

/* Characters of a line, as plain text, that fit across a page. */
enum { WIDEST_LINE = 80 };

static const char RAISED[] = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

/* The empty group keeps "--" from becoming a dash. */
static const char *const ESCAPES[][2] = {
    {"\\", "\\textbackslash{}"},
    {"~", "\\textasciitilde{}"},
    {"^", "\\textasciicircum{}"},
    {"<", "\\textless{}"},
    {">", "\\textgreater{}"},
    {"|", "\\textbar{}"},
    {"`", "\\textasciigrave{}"},
    {"-", "-{}"},
    {"°", "$^\\circ$"},
    {"′", "$'$"},
    {"’", "'"},
};

static const char *find_escape(const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ESCAPES); i++) {
        if (g_str_has_prefix(text, ESCAPES[i][0])) {
            return ESCAPES[i][1];
        }
    }
    return NULL;
}

/* A Greek letter or a sign, as maths; or NULL if it is neither. */
static char *dup_as_maths(gunichar character)
{
    char glyph[8] = {0};
    g_unichar_to_utf8(character, glyph);
    g_autoptr(Maths) leaf = maths_leaf(MATHS_VARIABLE, glyph);
    g_autofree char *latex = character > 0x7f ? maths_to_latex(leaf) : NULL;
    if (latex == NULL || !g_str_is_ascii(latex)) {
        return NULL;
    }
    return g_strdup_printf(strstr(latex, "\\prime") != NULL ? "$^{%s}$" : "$%s$",
                           g_strchomp(latex));
}

static void write_escaped(GString *out, const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        const char *escape = find_escape(text), *raised = g_utf8_strchr(RAISED, -1, character);
        g_autofree char *maths = dup_as_maths(character);
        if (escape != NULL || maths != NULL) {
            g_string_append(out, escape != NULL ? escape : maths);
        } else if (character >= 0x2080 && character <= 0x2089) {
            g_string_append_printf(out, "${}_{%u}$", character - 0x2080);
        } else if (raised != NULL) {
            g_string_append_printf(out, "${}^{%c}$",
                                   "0123456789-"[g_utf8_pointer_to_offset(RAISED, raised)]);
        } else {
            g_string_append(out, strchr("#$%&_{}", *text) != NULL ? "\\" : "");
            g_string_append_unichar(out, character);
        }
    }
}

static void write_heading(GString *out, Level level, const char *text)
{
    static const char *const commands[] = {"section", "subsection", "subsubsection"};
    g_string_append_printf(out, "\n\\%s*{", commands[level]);
    write_escaped(out, text);
    g_string_append(out, "}\n");
}

static void write_paragraph(GString *out, const char *prose)
{
    static const ProseTags tags = {
        .normal = {"\\textbf{", "}"},
        .tangent = {"\\textbf{", "}"},
        .italic = {"\\textit{", "}"},
        .bold = {"\\textbf{", "}"},
        .subscript = {"\\textsubscript{", "}"},
    };
    g_autofree char *text = prose_translate(prose, &tags, write_escaped);
    g_string_append_printf(out, "\n%s\n", text);
}

bool latex_is_too_wide(const Maths *line)
{
    g_autofree char *text = maths_to_text(line);
    return g_utf8_strlen(text, -1) > WIDEST_LINE && strstr(text, "  ") == NULL;
}

static char *dup_display(const Maths *line)
{
    if (!latex_is_too_wide(line)) {
        return maths_to_latex(line);
    }
    GString *out = g_string_new("\\begin{aligned}\n");
    bool first = true;
    for (guint i = 0; i < maths_child_count(line); i++) {
        const Maths *child = maths_child(line, i);
        g_autofree char *latex = maths_to_latex(child);
        if (child->kind == MATHS_RELATION) {
            g_string_append(out, first ? " &" : " \\\\\n&");
            first = false;
        }
        g_string_append(out, latex);
    }
    return g_string_free(g_string_append(out, "\n\\end{aligned}"), FALSE);
}

static void write_maths(GString *out, const Maths *line)
{
    g_autofree char *display = dup_display(line);
    g_string_append_printf(out, "\\[ %s \\]\n", display);
}

static void write_table(GString *out, const GPtrArray *cells, guint columns)
{
    g_string_append_printf(out, "\n\\begin{center}\n\\begin{tabular}{*{%u}{l}}\n", columns);
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        /* The \\ that ends the row before would take either for its own. */
        g_string_append(out, *cell == '[' || *cell == '*' ? "{}" : "");
        write_escaped(out, cell);
        g_string_append(out, i % columns == columns - 1 ? " \\\\\n" : " & ");
        g_string_append(out, i == columns - 1 ? "\\hline\n" : "");
    }
    g_string_append(out, "\\end{tabular}\n\\end{center}\n");
}

/* pdfLaTeX stops at a character that it has not been taught. Each is given a stand-in, unless
 * LaTeX knows it; Chinese itself needs ctex and another engine. Returns whether there is any. */
static bool declare_characters(GString *preamble, const char *body)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    bool chinese = false;
    for (const char *c = body; *c != '\0'; c = g_utf8_next_char(c)) {
        const gunichar character = g_utf8_get_char(c);
        if (character > 0x7f && g_hash_table_add(seen, GUINT_TO_POINTER(character))) {
            g_string_append_printf(preamble, "\\standin{%.*s}{%04X}\n",
                                   (int)(g_utf8_next_char(c) - c), c, character);
            chinese = chinese || g_unichar_get_script(character) == G_UNICODE_SCRIPT_HAN;
        }
    }
    if (g_hash_table_size(seen) > 0) {
        g_string_prepend(preamble, "\\newcommand{\\standin}[2]{\\ifPDFTeX"
                                   "\\ifcsname u8:\\detokenize{#1}\\endcsname\\else\n"
                                   "  \\DeclareUnicodeCharacter{#2}{\\mbox{[U+#2]}}\\fi\\fi}\n");
    }
    if (chinese) {
        g_string_append(preamble,
                        "\\ifPDFTeX\\else\\IfFileExists{ctex.sty}{\\usepackage{ctex}}{}\\fi\n");
    }
    return chinese;
}

static void enclose(GString *body)
{
    g_autoptr(GString) preamble = g_string_new(NULL);
    const bool chinese = declare_characters(preamble, body->str);
    g_string_prepend(preamble, "\\documentclass[fleqn]{article}\n"
                               "\\usepackage[margin=2cm]{geometry}\n"
                               "\\usepackage{amsmath,iftex}\n"
                               "\\ifPDFTeX\\usepackage[T1]{fontenc}\\fi\n"
                               "\\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}\n"
                               "\\setlength{\\parindent}{0pt}\n");
    if (chinese) {
        /* Editors choose the engine by the first line. */
        g_string_prepend(preamble, "% !TeX program = xelatex\n"
                                   "% Chinese needs XeLaTeX and the ctex package.\n");
    }
    g_string_append(preamble, "\\begin{document}\n");
    g_string_prepend(body, preamble->str);
    g_string_append(body, "\n\\end{document}\n");
}

const Dialect LATEX_DIALECT = {write_heading, write_paragraph, write_maths, write_table, enclose};
