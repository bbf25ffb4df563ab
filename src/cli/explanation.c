#include "cli/explanation.h"

#include "cli/output/json-writer.h"
#include "working/prose.h"

#include <glib/gi18n.h>

const Option FORMAT_OPTION = {"format", "NAME",
                              .choices = CHOICES("text", "latex", "markdown", "json"),
                              .help = N_("What to print (default: text)")};

static const char *const ROLE_NAMES[] = {"given", "law", "solve", "answer", "more", "check"};

static void append_line(GString *text, const Line *line)
{
    json_append_string(text, "{\"symbols\": ", line->symbols);
    if (line->numbers != NULL) {
        json_append_string(text, ", \"numbers\": ", line->numbers);
    }
    if (line->result != NULL) {
        json_append_string(text, ", \"result\": ", line->result);
        json_append_string(text, ", \"unit\": ", line->unit);
    }
    if (line->fraction != NULL) {
        json_append_string(text, ", \"fraction\": ", line->fraction);
    }
    if (line->number > 0) {
        json_append_number(text, ", \"number\": ", line->number);
    }
    g_string_append_c(text, '}');
}

static void append_step(GString *text, const Step *step)
{
    g_autoptr(GString) prose = g_string_new(step->text);
    g_autoptr(GString) lines = g_string_new(NULL);

    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        if (section->remark != NULL) {
            g_string_append_printf(prose, "\n%s", section->remark);
        }
        for (guint j = 0; j < section->lines->len; j++) {
            g_string_append(lines, lines->len > 0 ? ",\n      " : "\n      ");
            append_line(lines, g_ptr_array_index(section->lines, j));
        }
    }
    g_autofree char *plain = prose_to_text(prose->str);
    json_append_string(text, "\n    {\"id\": ", step->name);
    json_append_string(text, ", \"role\": ", ROLE_NAMES[step->role]);
    json_append_string(text, ", \"title\": ", step->title);
    json_append_string(text, ",\n     \"text\": ", plain);
    g_string_append_printf(text, ",\n     \"lines\": [%s]}", lines->str);
}

void explanation_append_steps(GString *text, const char *lead, const Step *steps, size_t count)
{
    g_string_append_printf(text, "%s[", lead);
    for (size_t i = 0; i < count; i++) {
        g_string_append(text, i > 0 ? "," : "");
        append_step(text, &steps[i]);
    }
    g_string_append_c(text, ']');
}

void explanation_append_working(GString *text, const char *key, const Working *working)
{
    json_append_string(text, "\n  ", key);
    g_string_append(text, ": {\"after\": [");
    for (uint32_t i = 0; i < working->collision->ball_count; i++) {
        json_append_vector(text, i > 0 ? ", " : "", working->collision->balls[i].after);
    }
    explanation_append_steps(text, "], \"steps\": ", working->steps, working->step_count);
    g_string_append_c(text, '}');
}

/* Each method gets a working of its own, so that its `after` is its own result. */
void explanation_append_methods(GString *text, Deriver derive, const void *subject,
                                const Arguments *arguments, Style style)
{
    const bool both = style.method == METHOD_BOTH || !arguments_have(arguments, &METHOD_OPTION);
    const Method first = both ? METHOD_VECTOR : style.method;
    const Method last = both ? METHOD_SLOPE : style.method;

    style.on_a_line = false;
    for (style.method = first; style.method <= last; style.method++) {
        g_autoptr(Working) working = derive(subject, style);
        g_string_append(text, style.method == first ? "\"methods\": {" : ",");
        explanation_append_working(text, method_names[style.method], working);
    }
    g_string_append_c(text, '}');
}
