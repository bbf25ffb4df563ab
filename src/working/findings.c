#include "working/findings.h"

static void clear_finding(void *data)
{
    Finding *finding = data;
    maths_free(finding->symbol);
    maths_free(finding->value);
    formula_free(finding->part[0]);
    formula_free(finding->part[1]);
}

static void clear_found(void *data)
{
    formula_free(((FoundLetter *)data)->value);
}

static void clear_letter(void *data)
{
    GArray *range = ((FreeLetter *)data)->range;
    for (guint i = 0; range != NULL && i < range->len; i++) {
        formula_free(g_array_index(range, Interval, i).end[0]);
        formula_free(g_array_index(range, Interval, i).end[1]);
    }
    g_clear_pointer(&range, g_array_unref);
}

static void clear_proviso(void *data)
{
    formula_free(((Proviso *)data)->formula);
}

static GArray *new_list(guint size, GDestroyNotify clear)
{
    GArray *list = g_array_new(FALSE, FALSE, size);
    g_array_set_clear_func(list, clear);
    return list;
}

Findings *findings_new(void)
{
    Findings *findings = g_new(Findings, 1);
    *findings = (Findings){
        .facts = new_list(sizeof(Finding), clear_finding),
        .found = new_list(sizeof(FoundLetter), clear_found),
        .letters = new_list(sizeof(FreeLetter), clear_letter),
        .provisos = new_list(sizeof(Proviso), clear_proviso),
        .notes = g_ptr_array_new_with_free_func(g_free),
    };
    return findings;
}

void findings_free(Findings *findings)
{
    g_array_unref(findings->facts);
    g_array_unref(findings->found);
    g_array_unref(findings->letters);
    g_array_unref(findings->provisos);
    g_ptr_array_unref(findings->notes);
    g_free(findings->answer);
    g_free(findings);
}

const Finding *findings_get(const Findings *findings, QuantityId id)
{
    for (guint i = 0; i < findings->facts->len; i++) {
        const Finding *finding = &g_array_index(findings->facts, Finding, i);
        if (quantity_id_equal(finding->id, id)) {
            return finding;
        }
    }
    return NULL;
}

double findings_evaluate(const Findings *findings, const Formula *formula, const double *values)
{
    const guint count = findings->letters->len;
    g_autofree LetterValue *named = g_new(LetterValue, count);
    for (guint i = 0; i < count; i++) {
        const FreeLetter *letter = &g_array_index(findings->letters, FreeLetter, i);
        g_strlcpy(named[i].name, letter->name, LETTER_SIZE);
        named[i].value = values != NULL ? values[i] : letter->usual;
    }
    return formula != NULL ? formula_evaluate_at(formula, named, count) : 0;
}

Vec2 findings_get_value(const Findings *findings, const Finding *finding, const double *values)
{
    return vec2(findings_evaluate(findings, finding->part[0], values),
                findings_evaluate(findings, finding->part[1], values));
}

unsigned findings_find_missed_stage(const Findings *findings, const double *values)
{
    unsigned first = 0;
    for (guint i = 0; i < findings->provisos->len; i++) {
        const Proviso *proviso = &g_array_index(findings->provisos, Proviso, i);
        const double value = findings_evaluate(findings, proviso->formula, values);
        const bool holds = value > 0 || (value == 0 && proviso->may_be_zero);
        if (!holds && (first == 0 || proviso->stage < first)) {
            first = proviso->stage;
        }
    }
    return first;
}
