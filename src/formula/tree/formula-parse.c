/* From the blackboard notation to the tree, by recursive descent. */
#include "formula/tree/formula.h"

#include <string.h>

typedef struct {
    const char *source, *cursor;
    QuantityReader read;
    const void *context;
} Parser;

static Formula *parse_sum(Parser *parser);

static bool comes_next(const Parser *parser, const char *token)
{
    return g_str_has_prefix(parser->cursor, token);
}

static bool accept(Parser *parser, const char *token)
{
    const bool found = comes_next(parser, token);
    parser->cursor += found ? strlen(token) : 0;
    return found;
}

static Formula *constant(const char *glyph, double value)
{
    return formula_new_leaf(FORMULA_CONSTANT, (Quantity){.symbol = maths_leaf(MATHS_NUMBER, glyph),
                                                         .amount = amount_scalar(value, 0)});
}

static Formula *parse_until(Parser *parser, const char *closer)
{
    Formula *inner = parse_sum(parser);
    if (!accept(parser, closer)) {
        g_error("No “%s” in the formula %s", closer, parser->source);
    }
    return inner;
}

static Formula *parse_atom(Parser *parser)
{
    if (accept(parser, "(")) {
        Formula *first = parse_sum(parser);
        if (accept(parser, ")")) {
            return first;
        }
        accept(parser, ", ");
        return formula_join(FORMULA_PAIR, first, parse_until(parser, ")"));
    }
    if (accept(parser, "[")) {
        Formula *term = parse_until(parser, "]");
        term->marked = true;
        return term;
    }
    if (accept(parser, "|")) {
        return formula_join(FORMULA_LENGTH, parse_until(parser, "|"), NULL);
    }
    if (accept(parser, "√(")) {
        return formula_join(FORMULA_ROOT, parse_until(parser, ")"), NULL);
    }
    if (accept(parser, "sin ")) {
        return formula_join(FORMULA_SINE, parse_atom(parser), NULL);
    }
    if (accept(parser, "cos ")) {
        return formula_join(FORMULA_COSINE, parse_atom(parser), NULL);
    }
    if (accept(parser, "tan ")) {
        return formula_join(FORMULA_TANGENT, parse_atom(parser), NULL);
    }
    if (accept(parser, "atan(")) {
        return formula_join(FORMULA_ARC_TANGENT, parse_until(parser, ")"), NULL);
    }
    if (accept(parser, "atan2(")) {
        Formula *y = parse_until(parser, ", ");
        return formula_join(FORMULA_ATAN2, y, parse_until(parser, ")"));
    }
    if (accept(parser, "½")) {
        return constant("½", 0.5);
    }
    if (g_ascii_isdigit(*parser->cursor)) {
        const char digit[] = {*parser->cursor++, '\0'};
        return constant(digit, g_ascii_digit_value(digit[0]));
    }
    return formula_new_leaf(FORMULA_QUANTITY, parser->read(&parser->cursor, parser->context));
}

static Formula *parse_factor(Parser *parser)
{
    Formula *atom = parse_atom(parser);
    return accept(parser, "²") ? formula_join(FORMULA_SQUARE, atom, NULL) : atom;
}

static Formula *parse_term(Parser *parser)
{
    Formula *term = parse_factor(parser);
    while (!comes_next(parser, " + ") && !comes_next(parser, " - ")) {
        if (accept(parser, "/")) {
            term = formula_join(FORMULA_QUOTIENT, term, parse_factor(parser));
        } else if (accept(parser, " · ")) {
            term = formula_join(FORMULA_DOT, term, parse_factor(parser));
        } else if (accept(parser, " ")) {
            term = formula_join(FORMULA_PRODUCT, term, parse_factor(parser));
        } else {
            break;
        }
    }
    return term;
}

static Formula *parse_sum(Parser *parser)
{
    Formula *sum = accept(parser, "-") ? formula_join(FORMULA_NEGATION, parse_term(parser), NULL)
                                       : parse_term(parser);
    for (;;) {
        if (accept(parser, " + ")) {
            sum = formula_join(FORMULA_SUM, sum, parse_term(parser));
        } else if (accept(parser, " - ")) {
            sum = formula_join(FORMULA_DIFFERENCE, sum, parse_term(parser));
        } else {
            return sum;
        }
    }
}

Formula *formula_new(const char *source, QuantityReader read, const void *context)
{
    Parser parser = {.source = source, .cursor = source, .read = read, .context = context};
    Formula *formula = parse_sum(&parser);
    if (*parser.cursor != '\0') {
        g_error("Stray “%s” in the formula %s", parser.cursor, source);
    }
    return formula;
}
