#include "problem/old/model.h"

#include <string.h>

static bool is_shared(const Model *model, bool after)
{
    return model->bodies > 1 && model_is(model, after ? IF_STICK : IF_EXPLODE);
}

static void fill_in_body(GString *text, unsigned body)
{
    g_string_replace(text, "#", (const char[]){(char)('1' + body), '\0'}, 0);
}

/* Bodies that share the velocity make one term, with their total mass. */
static char *dup_sum(const Model *model, const char *each)
{
    const bool shared = is_shared(model, g_str_has_suffix(each, "'") || strstr(each, "'²") != NULL);
    GString *sum = g_string_new(NULL);
    for (unsigned body = 0; body < model->bodies; body++) {
        g_string_append_printf(sum, "%s%s", body > 0 ? " + " : "", shared ? "m#" : each);
        fill_in_body(sum, body);
    }
    if (shared) {
        g_autofree char *total = g_strdup_printf("(%s)", sum->str);
        g_string_replace(g_string_assign(sum, each), "m#", total, 0);
        fill_in_body(sum, 0);
    }
    return g_string_free(sum, FALSE);
}

static char *dup_filled_in(const Model *model, const char *source, Slot slot)
{
    const bool line = model->reading.on_a_line;
    GString *text = g_string_new(source);
    for (const char *sign = NULL; (sign = strstr(text->str, "Σ{")) != NULL;) {
        const char *start = sign + strlen("Σ{"), *end = start + strcspn(start, "}");
        g_autofree char *each = g_strndup(start, end - start), *sum = dup_sum(model, each);
        const gssize at = sign - text->str;
        g_string_insert(g_string_erase(text, at, end + 1 - sign), at, sum);
    }
    fill_in_body(text, slot.body);
    g_string_replace(text, "%", slot.body == 0 ? "2" : "1", 0);
    g_string_replace(text, "^", slot.after ? "'" : "", 0);
    g_string_replace(text, "_", line ? "" : slot.axis == 0 ? "x" : "y", 0);
    g_string_replace(text, "*", line ? "" : "n", 0);
    return g_string_free(text, FALSE);
}

static int find_name(Model *model, Name name)
{
    if (name.ball > model->bodies) {
        return NO_VARIABLE;
    }
    const char *unit = name_get_unit(name);
    const bool of_motion = name_get_id((Name){.letter = name.letter}).kind == QUANTITY_VELOCITY ||
                           name.letter == name_read(&(const char *){"φ"}, &model->scope).letter;
    name.ball = of_motion && is_shared(model, name.after) ? 0 : name.ball;
    for (int i = 0; i < model->variable_count; i++) {
        if (name_is_same_quantity(model->names[i], name) && model->names[i].axis == name.axis) {
            return i;
        }
    }
    g_assert(model->variable_count < MAX_VARIABLES);
    const int variable = model->variable_count++;
    model->names[variable] = name;
    model->quantities[variable] = (Quantity){
        .id = name_get_id(name),
        .symbol = name_to_symbol(name, &model->scope, model->style.notation),
        .is_angle = name_is_angle(name),
    };
    if (name_is_length(name) ||
        (name.axis == COMPONENT_NONE &&
         g_strv_contains((const char *[]){"kg", "N·s", "N", "s", "m", NULL}, unit))) {
        model->sizes |= variable_set(variable);
        model->sign[variable] = 1;
    }
    return variable;
}

int old_model_find(Model *model, const char *name, Slot slot)
{
    g_autofree char *text = dup_filled_in(model, name, slot);
    return find_name(model, name_read(&(const char *){text}, &model->scope));
}

/* A leaf only keeps its name, as its symbol's text, until it becomes a term. */
static Quantity read_leaf(const char **cursor, const void *scope)
{
    const char *start = *cursor;
    if (g_str_has_prefix(start, "π") || g_str_has_prefix(start, "τ")) {
        *cursor = g_utf8_next_char(start);
    } else {
        name_read(cursor, scope);
    }
    g_autofree char *name = g_strndup(start, *cursor - start);
    return (Quantity){.symbol = maths_leaf(MATHS_VARIABLE, name)};
}

/* For a velocity's name, such as "v2x'" or "V1". */
static Slot slot_of(const char *name)
{
    return (Slot){g_ascii_digit_value(name[1]) - 1, strchr(name, '\'') != NULL, name[2] == 'y'};
}

static const Term *parse(Model *model, const char *source, Slot slot, bool as_written);

static const Term *leaf_to_term(Model *model, const char *name, bool as_written)
{
    if (g_str_equal(name, "π") || g_str_equal(name, "τ")) {
        const double turn = g_str_equal(name, "π") ? 180 : 360;
        return term_number(model->pool, amount_given(amount_scalar(turn, 0)), true);
    }
    if (g_str_equal(name, "Elost") && model_is(model, IF_GAIN)) {
        return parse(model, "-Ereleased", (Slot){0}, true);
    }
    if (name[0] == 'w' && model_is(model, name[1] == '\'' ? IF_STICK : IF_EXPLODE)) {
        return NULL;
    }
    if (!as_written && name[0] == 'v' && (name[2] == 'x' || name[2] == 'y')) {
        const Slot slot = slot_of(name);
        if (model->velocity[slot.body][slot.after] & IF_BY_ANGLE) {
            return parse(model, slot.axis == 0 ? "V#^ cos φ#^" : "V#^ sin φ#^", slot, true);
        }
    }
    const int variable = old_model_find(model, name, (Slot){0});
    return variable != NO_VARIABLE ? term_variable(model->pool, variable) : NULL;
}

static const Term *to_term(Model *model, const Formula *formula, bool as_written)
{
    if (formula == NULL || formula->kind == FORMULA_CONSTANT) {
        return formula != NULL ? term_constant(model->pool, formula->quantity.amount.part[0].value)
                               : NULL;
    }
    if (formula->kind == FORMULA_QUANTITY) {
        return leaf_to_term(model, formula->quantity.symbol->text, as_written);
    }
    /* A speed's square is written with the components, unless the speed comes first. */
    const Formula *base = formula->left;
    if (formula->kind == FORMULA_SQUARE && !as_written && base->kind == FORMULA_QUANTITY &&
        base->quantity.symbol->text[0] == 'V') {
        const Slot slot = slot_of(base->quantity.symbol->text);
        if (model->reading.on_a_line) {
            return parse(model, "v#^²", slot, true);
        }
        if (!(model->velocity[slot.body][slot.after] & (IF_BY_ANGLE | IF_SPEED_GIVEN))) {
            return parse(model, "v#x^² + v#y^²", slot, true);
        }
    }
    const Term *term = term_join(model->pool, formula->kind, to_term(model, base, as_written),
                                 to_term(model, formula->right, as_written));
    const bool reversed = formula->marked && model->reading.side < 0;
    return reversed ? term_join(model->pool, FORMULA_NEGATION, term, NULL) : term;
}

static const Term *parse(Model *model, const char *source, Slot slot, bool as_written)
{
    g_autofree char *text = dup_filled_in(model, source, slot);
    g_autoptr(Formula) formula = formula_new(text, read_leaf, &model->scope);
    return to_term(model, formula, as_written);
}

const Term *model_parse(Model *model, const char *source, Slot slot)
{
    return parse(model, source, slot, false);
}

static void add_equation(Model *model, const Rule *rule, Slot slot)
{
    const bool as_written = rule->use & USE_AS_WRITTEN;
    g_auto(GStrv) sides = g_strsplit(rule->law, " = ", 2);
    g_auto(GStrv) forms = g_strsplit(sides[1], " or ", MAX_FORMS);
    const Term *left = parse(model, sides[0], slot, as_written);
    const bool negative = left != NULL && left->kind == FORMULA_NEGATION;
    Equation equation = {rule, slot.body, negative ? left->left : left,
                         .variables = term_get_variables(left)};
    for (char **form = forms; *form != NULL; form++) {
        const Term *right = parse(model, *form, slot, as_written);
        equation.variables |= term_get_variables(right);
        equation.forms[equation.form_count++] =
            negative ? term_join(model->pool, FORMULA_NEGATION, right, NULL) : right;
    }
    g_array_append_val(model->equations, equation);
}

static void add_rule(Model *model, const Rule *rule)
{
    const bool each_time = strchr(rule->law, '^') != NULL;
    const bool each_body = strchr(rule->law, '#') != NULL && strstr(rule->law, "Σ") == NULL;
    const int axes = strchr(rule->law, '_') != NULL && !model->reading.on_a_line ? 2 : 1;
    for (int after = 0; after <= each_time; after++) {
        const bool once = !each_body || (each_time && is_shared(model, after));
        for (unsigned body = 0; body < (once ? 1 : model->bodies); body++) {
            const unsigned conditions =
                model->conditions | model->velocity[body][each_time ? after : 1];
            const bool applies = (conditions & (rule->only | rule->never)) == rule->only;
            for (int axis = 0; axis < axes && applies; axis++) {
                add_equation(model, rule, (Slot){body, after, axis});
            }
        }
    }
}

Model *old_model_new(const Facts *facts, Reading reading, Style style)
{
    Model *model = g_new0(Model, 1);
    model->facts = facts;
    model->style = style;
    model->reading = reading;
    model->bodies = facts_count_bodies(facts);
    model->assumptions = g_ptr_array_new_with_free_func(g_free);
    model->equations = g_array_new(FALSE, FALSE, sizeof(Equation));
    model->pool = g_ptr_array_new_with_free_func(g_free);
    for (unsigned body = 0; body < MAX_BODIES; body++) {
        model->balls[body].ball = body;
    }
    model->collision = (Collision){.balls = model->balls, .ball_count = MAX_BODIES};
    model->scope = (Scope){.collision = &model->collision, .on_a_line = reading.on_a_line};

    model_read_facts(model);
    for (size_t i = 0; i < RULE_COUNT; i++) {
        add_rule(model, &old_RULES[i]);
    }
    return model;
}

void old_model_free(Model *model)
{
    for (int i = 0; i < model->variable_count; i++) {
        maths_free(model->quantities[i].symbol);
    }
    g_ptr_array_unref(model->assumptions);
    g_array_unref(model->equations);
    g_ptr_array_unref(model->pool);
    g_free(model);
}
