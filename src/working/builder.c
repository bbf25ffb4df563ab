#include "working/builder.h"

#include "working/line.h"
#include "working/prose.h"

#include <glib/gi18n.h>
#include <string.h>

WorkingBuilder *builder_new(const Collision *collision, Style style)
{
    WorkingBuilder *builder = g_new(WorkingBuilder, 1);
    *builder = (WorkingBuilder){
        .scope = {.collision = collision},
        .part = "n",
        .style = style,
        .quantities = g_array_new(FALSE, FALSE, sizeof(Known)),
        .texts = g_string_chunk_new(64),
    };
    return builder;
}

WorkingBuilder *builder_copy(const WorkingBuilder *builder)
{
    WorkingBuilder *copy = builder_new(builder->scope.collision, builder->style);
    copy->scope = builder->scope;
    copy->scope.in_hand = 0;
    copy->part = builder->part;
    g_array_append_vals(copy->quantities, builder->quantities->data, builder->quantities->len);
    return copy;
}

void builder_free(WorkingBuilder *builder)
{
    g_array_unref(builder->quantities);
    g_string_chunk_free(builder->texts);
    g_free(builder);
}

static char *dup_with_part(const WorkingBuilder *builder, const char *source)
{
    GString *text = g_string_new(source);
    g_string_replace(text, "*", builder->part, 0);
    return g_string_free(text, FALSE);
}

static Name read_name(const WorkingBuilder *builder, const char *source)
{
    g_autofree char *text = dup_with_part(builder, source);
    const char *cursor = text;
    return name_read(&cursor, &builder->scope);
}

static Known *look_up(const WorkingBuilder *builder, Name name)
{
    for (guint i = 0; i < builder->quantities->len; i++) {
        Known *known = &g_array_index(builder->quantities, Known, i);
        if (name_is_same_quantity(known->name, name)) {
            return known;
        }
    }
    return NULL;
}

static void remember(WorkingBuilder *builder, Name name, Amount amount)
{
    if (look_up(builder, name) == NULL) {
        Known fresh = {.name = name, .amount.is_vector = true};
        fresh.name.axis = COMPONENT_NONE;
        g_array_append_val(builder->quantities, fresh);
    }
    Known *known = look_up(builder, name);
    if (name.axis == COMPONENT_NONE) {
        known->amount = amount;
    } else {
        known->amount.part[name.axis] = amount.part[0];
    }
}

static Quantity read_quantity(const char **cursor, const void *context)
{
    const WorkingBuilder *builder = context;
    const char *source = *cursor;
    const Name name = name_read(cursor, &builder->scope);
    const Known *known = look_up(builder, name);
    if (known == NULL) {
        g_error("Used before it is found: %s", source);
    }
    return (Quantity){
        .id = name_get_id(name),
        .symbol = name_to_symbol(name, &builder->scope, builder->style.notation),
        .amount = name.axis == COMPONENT_NONE ? known->amount
                                              : (Amount){.part = {known->amount.part[name.axis]}},
        .is_angle = name_is_angle(name),
    };
}

void builder_give(WorkingBuilder *builder, const char *name, Amount amount)
{
    remember(builder, read_name(builder, name),
             builder->style.fractions ? amount_with_fractions(amount) : amount);
}

void builder_give_found(WorkingBuilder *builder, const char *name, Amount amount)
{
    remember(builder, read_name(builder, name),
             builder->style.fractions ? amount_keep_exact(amount) : amount);
}

bool builder_knows(const WorkingBuilder *builder, const char *name)
{
    return look_up(builder, read_name(builder, name)) != NULL;
}

/* The latest, so n rather than θ; and of the two methods' parts, the vector method's if shown. */
const Known *builder_find(const WorkingBuilder *builder, QuantityId quantity)
{
    for (guint i = builder->quantities->len; i-- > 0 && quantity.kind != QUANTITY_NONE;) {
        const Known *known = &g_array_index(builder->quantities, Known, i);
        if (quantity_id_equal(name_get_id(known->name), quantity) && known->name.contact == NULL &&
            !name_is_length(known->name) &&
            (known->name.part < PART_ALONG || builder->style.method == METHOD_SLOPE)) {
            return known;
        }
    }
    return NULL;
}

Formula *builder_parse(const WorkingBuilder *builder, const char *source)
{
    g_autofree char *text = dup_with_part(builder, source);
    Formula *formula = formula_new(text, read_quantity, builder);
    formula_match_fractions(formula);
    return formula;
}

Amount builder_amount(const WorkingBuilder *builder, const char *source)
{
    g_autoptr(Formula) formula = builder_parse(builder, source);
    return formula_evaluate(formula);
}

double builder_value(const WorkingBuilder *builder, const char *source)
{
    return builder_amount(builder, source).part[0].value;
}

Vec2 builder_vector(const WorkingBuilder *builder, const char *source)
{
    const Amount amount = builder_amount(builder, source);
    return vec2(amount.part[0].value, amount.part[1].value);
}

bool builder_is_zero(const WorkingBuilder *builder, const char *source)
{
    return amount_is_zero(builder_amount(builder, source));
}

const char *builder_text(WorkingBuilder *builder, const char *source)
{
    g_autofree char *text = amount_to_text(builder_amount(builder, source), builder->style);
    return g_string_chunk_insert(builder->texts, text);
}

const char *builder_relation_text(WorkingBuilder *builder, const char *source)
{
    const bool rounded = amount_is_rounded(builder_amount(builder, source), builder->style.digits);
    g_autofree char *text = g_strconcat(rounded ? "≈ " : "= ", builder_text(builder, source), NULL);
    return g_string_chunk_insert(builder->texts, text);
}

/* Extra digits are explained once in a working, and a zero once in each step that needs it. */
static void explain_rounding(WorkingBuilder *builder, Rounding rounding)
{
    if (rounding == ROUNDING_LONGER && !builder->digits_explained) {
        builder->digits_explained = true;
        prose_append(&builder->section->remark,
                     _("Without extra digits, a calculator would miss."));
    } else if (rounding == ROUNDING_NEAR_ZERO && builder->zero_explained != builder->step) {
        builder->zero_explained = builder->step;
        prose_append(&builder->section->remark,
                     _("Rounded numbers give nearly 0; it is exactly 0."));
    }
}

static void write_line(WorkingBuilder *builder, Name name, Maths *symbol, Amount amount,
                       const Formula *formula)
{
    if (builder->section == NULL) {
        maths_free(symbol);
        return;
    }
    const Quantity subject = {name_get_id(name), symbol, amount, .is_angle = name_is_angle(name)};
    Line *line = line_new(subject, formula, name_get_unit(name), builder->style);
    g_ptr_array_add(builder->section->lines, line);
    explain_rounding(builder, line->rounding);
}

void builder_derive(WorkingBuilder *builder, const char *equation)
{
    g_auto(GStrv) sides = g_strsplit(equation, " = ", 2);
    g_autoptr(Formula) formula = builder_parse(builder, sides[1]);
    const Name name = read_name(builder, sides[0]);
    const Amount amount = formula_evaluate(formula);
    remember(builder, name, amount);
    write_line(builder, name, name_to_symbol(name, &builder->scope, builder->style.notation),
               amount, formula->kind != FORMULA_CONSTANT ? formula : NULL);
}

void builder_note(WorkingBuilder *builder, const char *equation)
{
    Section *section = g_steal_pointer(&builder->section);
    builder_derive(builder, equation);
    builder->section = section;
}

void builder_derive_direction(WorkingBuilder *builder, const char *name, const char *x,
                              const char *y)
{
    g_autofree char *equation = g_strdup_printf("%s = atan2(%s, %s)", name, y, x);
    if (builder_is_zero(builder, x)) {
        builder_note(builder, equation);
        builder_state(builder, name);
    } else {
        builder_derive(builder, equation);
    }
}

void builder_work_out(WorkingBuilder *builder, const char *source, const char *like)
{
    g_autoptr(Formula) formula = builder_parse(builder, source);
    write_line(builder, read_name(builder, like), NULL, formula_evaluate(formula), formula);
}

static Line *dup_stated_line(const WorkingBuilder *builder, const char *source)
{
    g_autoptr(Formula) formula = builder_parse(builder, source);
    const Name name = read_name(builder, source + (*source == '|'));
    const Quantity subject = {name_get_id(name), formula_to_symbols(formula, builder->style),
                              formula_evaluate(formula), .is_angle = name_is_angle(name)};
    return line_new(subject, NULL, name_get_unit(name), builder->style);
}

/* What is worked aside is not shown. */
static void keep_line(WorkingBuilder *builder, Line *line)
{
    if (builder->section != NULL) {
        g_ptr_array_add(builder->section->lines, line);
    } else {
        line_free(line);
    }
}

void builder_state(WorkingBuilder *builder, const char *name)
{
    keep_line(builder, dup_stated_line(builder, name));
}

Maths *builder_dup_statement(const WorkingBuilder *builder, const char *names)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    g_auto(GStrv) each = g_strsplit(names, " ", 0);
    for (char **name = each; *name != NULL; name++) {
        Line *line = dup_stated_line(builder, *name);
        line_list_statement(row, g_steal_pointer(&line->maths), builder->style);
        line_free(line);
    }
    return row;
}

static void write_maths(WorkingBuilder *builder, Maths *maths)
{
    keep_line(builder, line_new_bare(maths));
}

void builder_state_together(WorkingBuilder *builder, const char *names)
{
    write_maths(builder, builder_dup_statement(builder, names));
}

void builder_state_law(WorkingBuilder *builder, const char *equation)
{
    g_auto(GStrv) sides = g_strsplit(equation, " = ", 2);
    g_autoptr(Formula) left = builder_parse(builder, sides[0]);
    g_autoptr(Formula) right = builder_parse(builder, sides[1]);
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    maths_extend(row, formula_to_symbols(left, builder->style));
    maths_append(row, line_relation(false));
    maths_extend(row, formula_to_symbols(right, builder->style));
    write_maths(builder, row);
}

Line *builder_get_last_line(const WorkingBuilder *builder)
{
    const GPtrArray *lines = builder->section->lines;
    return g_ptr_array_index(lines, lines->len - 1);
}
