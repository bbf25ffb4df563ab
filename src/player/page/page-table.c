#include "player/page/page-table.h"

#include "draw/appearance.h"

#include <glib/gi18n.h>

static void cell_clear(TableCell *cell)
{
    g_free(cell->text);
    g_free(cell->hidden);
    g_free(cell->spoken);
}

PageTable *page_table_new(guint columns)
{
    PageTable *table = g_new(PageTable, 1);
    *table = (PageTable){.columns = columns, .cells = g_array_new(FALSE, FALSE, sizeof(TableCell))};
    g_array_set_clear_func(table->cells, (GDestroyNotify)cell_clear);
    return table;
}

void page_table_free(PageTable *table)
{
    g_array_unref(table->cells);
    g_free(table->note);
    g_free(table);
}

TableCell *page_table_add(PageTable *table, const char *text, CellRole role, float align)
{
    const TableCell cell = {.text = g_strdup(text), .role = role, .align = align};
    g_array_append_val(table->cells, cell);
    return page_table_get_cell(table, table->cells->len - 1);
}

TableCell *page_table_add_name(PageTable *table, const Scene *scene, const BeforeAfterRow *row)
{
    const uint32_t ball = row->ball;
    if (ball == 0) {
        return page_table_add(table, _("Total"), CELL_NAME, 0);
    }
    g_autofree char *name = appearance_dup_ball_name(&(Appearance){.scene = scene}, ball - 1);
    TableCell *cell = page_table_add(table, row->body != NULL ? row->body : name, CELL_NAME, 0);
    cell->quantity = quantity_id(QUANTITY_VELOCITY, ball, false);
    return cell;
}

TableCell *page_table_add_value(PageTable *table, const BeforeAfterCell *value, StepRole known,
                                float align)
{
    if (value->text != NULL && known < value->known_at) {
        TableCell *cell = page_table_add(table, "?", CELL_FAINT, align);
        cell->hidden = g_strdup(value->text);
        return cell;
    }
    TableCell *cell = page_table_add(table, value->text, CELL_VALUE, align);
    cell->quantity = value->quantity;
    cell->marked = value->marked;
    return cell;
}

void page_table_narrow_headings(PageTable *table)
{
    for (guint i = 1; i < table->columns; i++) {
        char *text = page_table_get_cell(table, i)->text;
        char *space = text != NULL ? strrchr(text, ' ') : NULL;
        if (space != NULL) {
            *space = '\n';
        }
    }
}

void page_table_remove_column(PageTable *table, guint column)
{
    for (guint row = table->cells->len / table->columns; row-- > 0;) {
        g_array_remove_index(table->cells, row * table->columns + column);
    }
    table->columns--;
}

static char *dup_spoken(const BeforeAfter *values, const BeforeAfterRow *row, StepRole known)
{
    GString *words = g_string_new(NULL);
    for (BeforeAfterColumn column = 0; column < values->column_count; column++) {
        const char *heading = values->headings[column], *before = row->before[column].text;
        if (before == NULL || known < row->before[column].known_at) {
            continue;
        }
        g_string_append(words, words->len > 0 ? " " : "");
        if (known >= row->after[column].known_at) {
            /* Translators: a column's heading, such as "energy, J", and two values. */
            g_string_append_printf(words, _("%s: %s before, and %s after."), heading, before,
                                   row->after[column].text);
        } else {
            /* Translators: a column's heading, such as "energy, J", and a value. */
            g_string_append_printf(words, _("%s: %s before."), heading, before);
        }
    }
    return g_string_free(words, FALSE);
}

static PageTable *start_table(const BeforeAfter *values, TableForm form)
{
    const guint span = form == TABLE_ARROWS ? 3 : form == TABLE_WIDE ? 2 : 1;
    const guint lead = form == TABLE_STACKED ? 2 : 1;
    PageTable *table = page_table_new(lead + span * values->column_count);
    for (guint i = 0; i < lead; i++) {
        page_table_add(table, form == TABLE_ARROWS ? _("Before and after") : NULL, CELL_NAME, 0);
    }
    for (guint i = 0; i < span * values->column_count; i++) {
        page_table_add(table, i % span == 0 ? values->headings[i / span] : NULL, CELL_FAINT,
                       form == TABLE_STACKED ? 1 : 0.5F)
            ->extra_columns = i % span == 0 ? span - 1 : 0;
    }
    for (guint i = 0; form == TABLE_WIDE && i < table->columns; i++) {
        page_table_add(table, i == 0 ? NULL : i % 2 == 1 ? _("before") : _("after"), CELL_FAINT, 1);
    }
    return table;
}

static void add_values(PageTable *table, const BeforeAfter *values, const BeforeAfterRow *row,
                       StepRole known, TableForm form)
{
    for (BeforeAfterColumn column = 0; form != TABLE_STACKED && column < values->column_count;
         column++) {
        page_table_add_value(table, &row->before[column], known, 1);
        if (form == TABLE_ARROWS) {
            page_table_add(table, row->before[column].text != NULL ? "→" : NULL, CELL_FAINT, 0)
                ->joined = true;
        }
        page_table_add_value(table, &row->after[column], known, 0)->joined = form == TABLE_ARROWS;
    }
    for (int after = 0; form == TABLE_STACKED && after < 2; after++) {
        if (after) {
            page_table_add(table, NULL, CELL_NAME, 0);
        }
        page_table_add(table, after ? _("after") : _("before"), CELL_FAINT, 0);
        for (BeforeAfterColumn column = 0; column < values->column_count; column++) {
            page_table_add_value(table, &(after ? row->after : row->before)[column], known, 1);
        }
    }
}

PageTable *page_table_arrange(const BeforeAfter *values, const Scene *scene, StepRole known,
                              TableForm form, bool totals_first)
{
    PageTable *table = start_table(values, form);
    const size_t count = values->row_count;
    for (size_t i = 0; i < count; i++) {
        const BeforeAfterRow *row = &values->rows[(i + count - totals_first) % count];
        TableCell *name = page_table_add_name(table, scene, row);
        name->ruled = totals_first ? i == 1 : row->ball == 0;
        name->spoken = dup_spoken(values, row, known);
        add_values(table, values, row, known, form);
    }
    if (values->unlisted > 0) {
        table->note =
            g_strdup_printf(ngettext("The totals include %zu more ball.",
                                     "The totals include %zu more balls.", values->unlisted),
                            values->unlisted);
    }
    return table;
}
