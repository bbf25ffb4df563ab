#include "derivation/working/builder.h"

#include "derivation/working/line.h"

Board *board_new(const Collision *collision, Style style)
{
    Board *board = g_new(Board, 1);
    *board = (Board){
        .scope = {.collision = collision},
        .part = "n",
        .style = style,
        .quantities = g_array_new(FALSE, FALSE, sizeof(Known)),
        .texts = g_string_chunk_new(64),
    };
    return board;
}

Board *board_copy(const Board *board)
{
    Board *copy = board_new(board->scope.collision, board->style);
    copy->scope.steep = board->scope.steep;
    g_array_append_vals(copy->quantities, board->quantities->data, board->quantities->len);
    return copy;
}

void board_free(Board *board)
{
    g_array_unref(board->quantities);
    g_string_chunk_free(board->texts);
    g_free(board);
}

static char *dup_with_part(const Board *board, const char *source)
{
    GString *text = g_string_new(source);
    g_string_replace(text, "*", board->part, 0);
    return g_string_free(text, FALSE);
}

static Name read_name(const Board *board, const char *source)
{
    g_autofree char *text = dup_with_part(board, source);
    const char *cursor = text;
    return name_read(&cursor, &board->scope);
}

static Known *look_up(const Board *board, Name name)
{
    for (guint i = 0; i < board->quantities->len; i++) {
        Known *known = &g_array_index(board->quantities, Known, i);
        if (name_is_same_quantity(known->name, name)) {
            return known;
        }
    }
    return NULL;
}

static void remember(Board *board, Name name, Amount amount)
{
    if (look_up(board, name) == NULL) {
        Known fresh = {.name = name, .amount.is_vector = true};
        fresh.name.axis = AXIS_NONE;
        g_array_append_val(board->quantities, fresh);
    }
    Known *known = look_up(board, name);
    if (name.axis == AXIS_NONE) {
        known->amount = amount;
    } else {
        known->amount.part[name.axis] = amount.part[0];
    }
}

static Quantity read_quantity(const char **cursor, const void *context)
{
    const Board *board = context;
    const char *source = *cursor;
    const Name name = name_read(cursor, &board->scope);
    const Known *known = look_up(board, name);
    if (known == NULL) {
        g_error("Used before it is found: %s", source);
    }
    return (Quantity){
        .id = name_get_id(name),
        .symbol = name_to_symbol(name, &board->scope, board->style.notation),
        .amount = name.axis == AXIS_NONE ? known->amount
                                         : (Amount){.part = {known->amount.part[name.axis]}},
        .is_angle = name_is_angle(name),
    };
}

void board_give(Board *board, const char *name, Amount amount)
{
    remember(board, read_name(board, name), amount);
}

bool board_knows(const Board *board, const char *name)
{
    return look_up(board, read_name(board, name)) != NULL;
}

/* The latest, so n rather than θ; and of the two methods' parts, the vector method's if shown. */
const Known *board_find(const Board *board, QuantityId quantity)
{
    for (guint i = board->quantities->len; i-- > 0 && quantity.kind != QUANTITY_NONE;) {
        const Known *known = &g_array_index(board->quantities, Known, i);
        if (quantity_id_equal(name_get_id(known->name), quantity) && known->name.contact == NULL &&
            !name_is_length(known->name) &&
            (known->name.part < PART_ALONG || board->style.method == METHOD_SLOPE)) {
            return known;
        }
    }
    return NULL;
}

Formula *board_parse(const Board *board, const char *source)
{
    g_autofree char *text = dup_with_part(board, source);
    return formula_new(text, read_quantity, board);
}

Amount board_amount(const Board *board, const char *source)
{
    g_autoptr(Formula) formula = board_parse(board, source);
    return formula_evaluate(formula);
}

double board_value(const Board *board, const char *source)
{
    return board_amount(board, source).part[0].value;
}

Vec2 board_vector(const Board *board, const char *source)
{
    const Amount amount = board_amount(board, source);
    return vec2(amount.part[0].value, amount.part[1].value);
}

bool board_is_zero(const Board *board, const char *source)
{
    return amount_is_zero(board_amount(board, source));
}

const char *board_text(Board *board, const char *source)
{
    g_autofree char *text = amount_to_text(board_amount(board, source), board->style);
    return g_string_chunk_insert(board->texts, text);
}

const char *board_relation_text(Board *board, const char *source)
{
    const bool rounded = amount_is_rounded(board_amount(board, source), board->style.digits);
    g_autofree char *text = g_strconcat(rounded ? "≈ " : "= ", board_text(board, source), NULL);
    return g_string_chunk_insert(board->texts, text);
}

static void write_line(Board *board, Name name, Maths *symbol, Amount amount,
                       const Formula *formula)
{
    if (board->section == NULL) {
        maths_free(symbol);
        return;
    }
    const Quantity subject = {name_get_id(name), symbol, amount, name_is_angle(name)};
    g_ptr_array_add(board->section->lines,
                    line_new(subject, formula, name_get_unit(name), board->style));
}

void board_derive(Board *board, const char *equation)
{
    g_auto(GStrv) sides = g_strsplit(equation, " = ", 2);
    g_autoptr(Formula) formula = board_parse(board, sides[1]);
    const Name name = read_name(board, sides[0]);
    const Amount amount = formula_evaluate(formula);
    remember(board, name, amount);
    write_line(board, name, name_to_symbol(name, &board->scope, board->style.notation), amount,
               formula->kind != FORMULA_CONSTANT ? formula : NULL);
}

void board_note(Board *board, const char *equation)
{
    Section *section = g_steal_pointer(&board->section);
    board_derive(board, equation);
    board->section = section;
}

void board_derive_direction(Board *board, const char *name, const char *x, const char *y)
{
    g_autofree char *equation = g_strdup_printf("%s = atan2(%s, %s)", name, y, x);
    if (board_is_zero(board, x)) {
        board_note(board, equation);
        board_state(board, name);
    } else {
        board_derive(board, equation);
    }
}

void board_work_out(Board *board, const char *source, const char *like)
{
    g_autoptr(Formula) formula = board_parse(board, source);
    write_line(board, read_name(board, like), NULL, formula_evaluate(formula), formula);
}

static Line *dup_stated_line(const Board *board, const char *source)
{
    g_autoptr(Formula) formula = board_parse(board, source);
    const Name name = read_name(board, source + (*source == '|'));
    const Quantity subject = {name_get_id(name), formula_to_symbols(formula, board->style),
                              formula_evaluate(formula), name_is_angle(name)};
    return line_new(subject, NULL, name_get_unit(name), board->style);
}

void board_state(Board *board, const char *name)
{
    g_ptr_array_add(board->section->lines, dup_stated_line(board, name));
}

Maths *board_dup_statement(const Board *board, const char *names)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    g_auto(GStrv) each = g_strsplit(names, " ", 0);
    for (char **name = each; *name != NULL; name++) {
        Line *line = dup_stated_line(board, *name);
        line_list_statement(row, g_steal_pointer(&line->maths), board->style);
        line_free(line);
    }
    return row;
}

static void write_maths(Board *board, Maths *maths)
{
    Line *line = g_new(Line, 1);
    *line = (Line){.maths = maths, .unit = ""};
    g_ptr_array_add(board->section->lines, line);
}

void board_state_together(Board *board, const char *names)
{
    write_maths(board, board_dup_statement(board, names));
}

void board_state_law(Board *board, const char *equation)
{
    g_auto(GStrv) sides = g_strsplit(equation, " = ", 2);
    g_autoptr(Formula) left = board_parse(board, sides[0]);
    g_autoptr(Formula) right = board_parse(board, sides[1]);
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    maths_extend(row, formula_to_symbols(left, board->style));
    maths_append(row, line_relation(false));
    maths_extend(row, formula_to_symbols(right, board->style));
    write_maths(board, row);
}
