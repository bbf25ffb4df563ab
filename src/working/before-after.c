#include "working/before-after.h"

#include "formula/digits/digits.h"
#include "working/builder.h"

#include <glib/gi18n.h>

static char *dup_size_and_angle(Amount amount, Style style)
{
    const Vec2 vector = vec2(amount.part[0].value, amount.part[1].value);
    g_autofree char *size = digits_to_text(hypot(vector.x, vector.y), style);
    g_autofree char *angle = digits_to_text(vec2_degrees(vector), style);
    /* Translators: a vector as its size and its direction, "2.5 at 30°". */
    return amount_is_zero(amount) ? g_strdup(size) : g_strdup_printf(_("%s at %s°"), size, angle);
}

/* Balls that stick have a velocity in common, but it is no total. */
static const Known *find(const Working *working, QuantityId quantity)
{
    return quantity.ball > 0 || quantity.kind != QUANTITY_VELOCITY
               ? builder_find(working->builder, quantity)
               : NULL;
}

/* The digits for the balls' cells in the column of `quantity`, so that they add up to its total. */
static int choose_digits(const Working *working, QuantityId quantity)
{
    const Collision *collision = working->collision;
    const Known *total = find(working, quantity_id(quantity.kind, 0, quantity.stage));
    if (total == NULL || quantity.ball == 0 || collision->ball_count > MOST_LISTED) {
        return working->style.digits;
    }
    Amount terms[MOST_LISTED];
    size_t count = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        quantity.ball = collision->balls[i].ball + 1;
        const Known *term = builder_find(working->builder, quantity);
        if (term != NULL) {
            terms[count++] = term->amount;
        }
    }
    return amount_choose_digits(terms, count, total->amount, working->style.digits);
}

/* A round of several contacts is worked with vectors, even when nothing moves in y. */
static bool runs_along_x(const Working *working)
{
    const Collision *collision = working->collision;
    bool along = working->style.on_a_line && !working_has_one_contact(working);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        along = along && collision->balls[i].before.y == 0 && collision->balls[i].after.y == 0;
    }
    return along;
}

static BeforeAfterCell cell_of(const Working *working, QuantityId quantity, bool speed_and_angle)
{
    BeforeAfterCell cell = {.quantity = quantity,
                            .known_at = working_get_finder(working, quantity)};
    const Known *known = find(working, quantity);
    if (known != NULL) {
        const Amount amount =
            runs_along_x(working) ? (Amount){.part = {known->amount.part[0]}} : known->amount;
        Style carried = working->style;
        carried.digits = choose_digits(working, quantity);
        cell.text = speed_and_angle && amount.is_vector ? dup_size_and_angle(amount, working->style)
                                                        : amount_to_text(amount, carried);
    }
    return cell;
}

BeforeAfter *before_after_new(const Working *working, bool speed_and_angle)
{
    static const QuantityKind kinds[] = {QUANTITY_VELOCITY, QUANTITY_MOMENTUM, QUANTITY_ENERGY};
    const Collision *collision = working->collision;
    const size_t listed = MIN(collision->ball_count, MOST_LISTED);

    BeforeAfter *before_after = g_new(BeforeAfter, 1);
    *before_after = (BeforeAfter){
        .headings = {_("velocity, m/s"), _("momentum, kg·m/s"), _("energy, J")},
        .column_count = style_has_met(&working->style, IDEA_ENERGY) ? COLUMN_COUNT : COLUMN_ENERGY,
        .rows = g_new(BeforeAfterRow, listed + 1),
        .row_count = listed > 1 ? listed + 1 : listed, /* one ball is its own total */
        .unlisted = collision->ball_count - listed,
    };
    for (size_t i = 0; i < before_after->row_count; i++) {
        BeforeAfterRow *row = &before_after->rows[i];
        row->ball = i < listed ? collision->balls[i].ball + 1 : 0;
        row->body = i < listed && collision_count_members(collision, row->ball - 1) > 1
                        ? working_dup_body_name(collision, working->names, row->ball - 1, AS_TITLE)
                        : NULL;
        for (BeforeAfterColumn column = 0; column < COLUMN_COUNT; column++) {
            row->before[column] =
                cell_of(working, quantity_id(kinds[column], row->ball, false), speed_and_angle);
            row->after[column] =
                cell_of(working, quantity_id(kinds[column], row->ball, true), speed_and_angle);
        }
    }
    return before_after;
}

void before_after_free(BeforeAfter *before_after)
{
    for (size_t i = 0; i < before_after->row_count; i++) {
        g_free(before_after->rows[i].body);
        for (BeforeAfterColumn column = 0; column < COLUMN_COUNT; column++) {
            g_free(before_after->rows[i].before[column].text);
            g_free(before_after->rows[i].after[column].text);
        }
    }
    g_free(before_after->rows);
    g_free(before_after);
}
