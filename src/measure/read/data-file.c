#include "measure/read/data-file.h"

#include "base/error.h"
#include "measure/measurements.h"
#include "measure/read/data-cell.h"
#include "measure/read/headings.h"
#include "measure/read/rows.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    PIECE = 1 << 16,
    MOST_CELLS = 16000000,
    MOST_TEXT_ROWS = 8,    /* that are remembered above a table */
    MOST_SLOW_CELLS = 300, /* that are tried as arithmetic in vain, which takes long */
};

/* ---- Which separator, and which decimal mark ---- */

typedef struct {
    char separator;
    long score;
    DecimalMarks marks;
} Punctuation;

static void score_row(char *const *cells, guint count, size_t line G_GNUC_UNUSED, void *context)
{
    Punctuation *layout = context;
    long numbers = 0, broken = 0;
    for (guint i = 0; i < count; i++) {
        const DatumKind kind = datum_read(cells[i], layout->marks, count > 1 && line < 40).kind;
        numbers += kind == DATUM_NUMBER || kind == DATUM_DOUBTFUL;
        broken += kind == DATUM_TEXT && strpbrk(cells[i], "\t;|") != NULL;
    }
    for (guint i = 0; i < count && numbers >= 2; i++) {
        decimal_marks_count(&layout->marks, cells[i]);
    }
    layout->score += numbers >= 2 && broken == 0;
}

/* The separator that makes most rows of numbers. Of equals, the first is least likely to be part
 * of a number. */
static Punctuation find_punctuation(const char *text, size_t length)
{
    Punctuation best = {.separator = ','};
    for (const char *separator = "\t;|, "; *separator != '\0'; separator++) {
        Punctuation layout = {.separator = *separator};
        g_autoptr(RowSplitter) splitter = row_splitter_new(*separator, score_row, &layout);
        row_splitter_feed(splitter, text, length);
        row_splitter_finish(splitter);
        best = layout.score > best.score + best.score / 2 ? layout : best;
    }
    return best;
}

/* ---- Tables ---- */

static void clear_column(void *data)
{
    DataColumn *column = data;
    g_free(column->name);
    g_free(column->group);
    g_free(column->odd_unit);
    g_free(column->complaint);
    g_ptr_array_unref(column->own);
    g_array_unref(column->values);
    g_clear_pointer(&column->errors, g_array_unref);
}

static void clear_label(void *label)
{
    g_free(((DataLabel *)label)->text);
}

static void free_table(void *data)
{
    DataTable *table = data;
    g_array_unref(table->columns);
    g_array_unref(table->labels);
    g_free(table);
}

static void widen(DataTable *table, guint count)
{
    while (table->columns->len < count) {
        const DataColumn column = {.own = g_ptr_array_new_with_free_func(g_free),
                                   .values = g_array_new(FALSE, FALSE, sizeof(double))};
        g_array_append_val(table->columns, column);
    }
}

static void add_label(DataTable *table, const char *text)
{
    if (table->labels->len <= 2 * MOST_TRIALS) {
        const DataLabel label = {table->rows, g_utf8_make_valid(text, -1)};
        g_array_append_val(table->labels, label);
    }
}

const char *data_table_get_label(const DataTable *table, size_t row)
{
    for (guint i = table->labels->len; i-- > 0;) {
        if (g_array_index(table->labels, DataLabel, i).row == row) {
            return g_array_index(table->labels, DataLabel, i).text;
        }
    }
    return NULL;
}

/* ---- Rows ---- */

typedef struct {
    DecimalMarks marks;
    GPtrArray *tables;
    DataTable *table; /* the last of them; or NULL */
    GPtrArray *texts; /* the rows since the last of numbers */
    Unit units[MOST_DATA_COLUMNS];
    bool has_bare[MOST_DATA_COLUMNS], has_own_unit[MOST_DATA_COLUMNS];
    Datum data[MOST_DATA_COLUMNS];
    size_t rows, cells, slow_cells;
    double rate;
    GError *error;
} TableReader;

static bool has_same_names(const DataTable *table, const DataTable *fresh)
{
    bool same = true, named = false;
    for (guint i = 0; i < fresh->columns->len; i++) {
        const char *name = data_table_get_column(fresh, i)->name;
        named |= *name != '\0';
        same &= *name == '\0' || (i < table->columns->len &&
                                  g_str_equal(name, data_table_get_column(table, i)->name));
    }
    return same || !named;
}

/* After rows of text, which may only be a remark, or the same names again for another run. */
static void begin_table(TableReader *reader, guint count, guint filled)
{
    DataTable *table = g_new0(DataTable, 1);
    table->columns = g_array_new(FALSE, FALSE, sizeof(DataColumn));
    table->labels = g_array_new(FALSE, FALSE, sizeof(DataLabel));
    g_array_set_clear_func(table->columns, clear_column);
    g_array_set_clear_func(table->labels, clear_label);
    for (guint i = 0; i < reader->texts->len; i++) {
        count = MAX(count, g_strv_length(reader->texts->pdata[i]));
    }
    widen(table, count);
    g_autofree Unit *units = g_new(Unit, count);
    const guint titles = headings_name_columns(reader->texts, filled, table->columns, units);
    if (reader->table != NULL && has_same_names(reader->table, table)) {
        free_table(table);
    } else {
        g_ptr_array_add(reader->tables, table);
        reader->table = table;
        table->rate = reader->rate;
        reader->cells += 16 * (size_t)count; /* for what an empty column costs */
        for (guint i = 0; i < MOST_DATA_COLUMNS; i++) {
            reader->units[i] = i < count ? units[i] : AS_IT_IS;
            reader->has_bare[i] = reader->has_own_unit[i] = false;
        }
    }
    char **title = titles > 0 ? reader->texts->pdata[titles - 1] : NULL;
    if (title != NULL && *title != NULL && **title != '\0' && **title != '#' &&
        (title[1] == NULL || *title[1] == '\0')) {
        add_label(reader->table, *title);
    }
    g_ptr_array_set_size(reader->texts, 0);
}

static void put(TableReader *reader, GArray *values, double value, double gap)
{
    reader->cells += reader->table->rows + 1 - values->len;
    while (values->len < reader->table->rows) {
        g_array_append_val(values, gap);
    }
    g_array_append_val(values, value);
}

static void complain(DataColumn *column, DatumKind kind, const char *text, size_t line)
{
    if (column->complaint != NULL) {
        return;
    }
    g_autofree char *excerpt = input_dup_excerpt(text);
    column->complaint = g_strdup_printf(
        kind == DATUM_DOUBTFUL
            ? _("Line %u: the comma in “%s” could mark thousands or decimals. Write it with a "
                "point, or with no mark.")
        : kind == DATUM_NUMBER
            ? _("Line %u: “%s” does not have the unit of the rest of its column.")
            : _("Line %u: “%s” is not a number."),
        (guint)line, excerpt);
}

static void add_number(TableReader *reader, guint index, const char *text, size_t line)
{
    DataColumn *column = data_table_get_column(reader->table, index);
    const Datum datum = reader->data[index];
    const bool is_bare = datum.measure == MEASURE_PLAIN;
    if (!is_bare && column->measure == MEASURE_PLAIN) {
        column->measure = datum.measure;
        reader->has_own_unit[index] = true;
    }
    reader->has_bare[index] |= is_bare && datum.number.value != 0;
    if ((reader->has_own_unit[index] && reader->has_bare[index]) ||
        (!is_bare && datum.measure != column->measure)) {
        complain(column, datum.kind, text, line);
    }
    const Unit unit = is_bare ? reader->units[index] : AS_IT_IS;
    put(reader, column->values, datum.number.value * unit.times / unit.over, NAN);
    column->numbers++;
    if (datum.number.error > 0) {
        column->errors =
            column->errors ? column->errors : g_array_new(FALSE, FALSE, sizeof(double));
        put(reader, column->errors, datum.number.error * unit.times / unit.over, 0);
    }
}

static void add_row(TableReader *reader, char *const *cells, guint count, size_t line)
{
    DataTable *table = reader->table;
    for (guint i = table->columns->len; i < count; i++) {
        widen(table, i + 1);
        data_table_get_column(table, i)->name = g_strdup("");
    }
    for (guint i = 0; i < count; i++) {
        const DatumKind kind = reader->data[i].kind;
        if (kind == DATUM_NUMBER) {
            add_number(reader, i, cells[i], line);
        } else if (kind != DATUM_EMPTY && strpbrk(cells[i], "0123456789") != NULL) {
            complain(data_table_get_column(table, i), kind, cells[i], line);
        }
    }
    if (reader->data[0].kind == DATUM_TEXT) {
        add_label(table, cells[0]);
    }
    table->rows++;
    if (++reader->rows > MOST_DATA_ROWS || reader->cells > MOST_CELLS) {
        input_refuse(&reader->error, _("A file may have at most %d rows and %d numbers."),
                     MOST_DATA_ROWS, MOST_CELLS);
    }
}

static void keep_text(TableReader *reader, char *const *cells, guint count)
{
    GStrv row = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        g_autofree char *valid = g_utf8_make_valid(cells[i], -1);
        /* Full-width brackets become plain ones. */
        GString *text = g_string_new(g_strdelimit(valid, "\r\n\t", ' '));
        g_string_replace(text, "（", "(", 0);
        g_string_replace(text, "）", ")", 0);
        g_string_replace(text, "\u00a0", " ", 0);
        row[i] = g_strstrip(g_string_free(text, FALSE));
    }
    if (count >= 2 && reader->data[1].kind == DATUM_NUMBER && reader->data[1].number.value >= 1 &&
        g_regex_match_simple("^(frequency|fps|(frame|sample) ?rate)( \\(hz\\))?:?$", row[0],
                             G_REGEX_CASELESS, 0)) {
        reader->rate = reader->data[1].number.value;
    }
    if (reader->texts->len == MOST_TEXT_ROWS) {
        g_ptr_array_remove_index(reader->texts, 0);
    }
    g_ptr_array_add(reader->texts, row);
}

static void take_row(char *const *cells, guint count, size_t line, void *context)
{
    TableReader *reader = context;
    guint numbers = 0, words = 0, filled = 0;
    for (guint i = 0; i < count && reader->error == NULL; i++) {
        Datum *datum = &reader->data[i];
        *datum = datum_read(cells[i], reader->marks, false);
        if (datum->kind == DATUM_TEXT && reader->slow_cells < MOST_SLOW_CELLS) {
            *datum = datum_read(cells[i], reader->marks, true);
            reader->slow_cells += datum->kind == DATUM_TEXT && !g_ascii_isalpha(*cells[i]);
        }
        numbers += datum->kind == DATUM_NUMBER || datum->kind == DATUM_DOUBTFUL;
        words += datum->kind == DATUM_TEXT;
        filled += datum->kind != DATUM_EMPTY;
    }
    const bool goes_on = reader->table != NULL && reader->texts->len == 0;
    if (reader->error != NULL || (filled == 0 && goes_on)) {
        return;
    }
    /* A first row may be all gaps but for its time. Words where the time belongs are a remark. */
    const bool is_remark = goes_on && reader->data[0].kind == DATUM_TEXT &&
                           data_table_get_column(reader->table, 0)->numbers > 0 &&
                           strpbrk(cells[0], "0123456789") == NULL;
    if (numbers == 0 || is_remark || *cells[0] == '#' ||
        (!goes_on && (numbers <= words || (numbers == 1 && count < 3)))) {
        keep_text(reader, cells, count);
        return;
    }
    if (!goes_on) {
        begin_table(reader, count, numbers);
    }
    add_row(reader, cells, count, line);
}

static bool read_rows(TableReader *reader, GInputStream *stream, GCancellable *cancellable,
                      GError **error)
{
    g_autofree char *piece = g_malloc0(PIECE + 1);
    gsize length = 0;
    if (!g_input_stream_read_all(stream, piece, PIECE, &length, cancellable, error)) {
        return false;
    }
    if (memchr(piece, '\0', length) != NULL) {
        return input_refuse(error, _("This is not a table in plain text. Export or save it as "
                                     "CSV, in UTF-8."));
    }
    size_t start = g_str_has_prefix(piece, "\ufeff") ? strlen("\ufeff") : 0;
    const Punctuation layout = find_punctuation(piece + start, length - start);
    reader->marks = layout.marks;
    g_autoptr(RowSplitter) splitter = row_splitter_new(layout.separator, take_row, reader);
    for (; length > 0 && reader->error == NULL; start = 0) {
        if (!row_splitter_feed(splitter, piece + start, length - start)) {
            return input_refuse(error,
                                _("This is not a table: a row has more than %d cells, or a "
                                  "quotation mark is never closed."),
                                MOST_DATA_COLUMNS);
        }
        if (!g_input_stream_read_all(stream, piece, PIECE, &length, cancellable, error)) {
            return false;
        }
    }
    row_splitter_finish(splitter);
    if (reader->error != NULL) {
        g_propagate_error(error, g_steal_pointer(&reader->error));
        return false;
    }
    return reader->table != NULL || input_refuse(error, _("There are no rows of numbers in it."));
}

/* A spreadsheet's "Unicode text" is UTF-16, and starts with its byte-order mark. */
static GInputStream *decode(GInputStream *stream, GCancellable *cancellable, GError **error)
{
    g_autoptr(GInputStream) bytes = g_object_new(G_TYPE_BUFFERED_INPUT_STREAM, "base-stream",
                                                 stream, "close-base-stream", FALSE, NULL);
    char mark[3] = "";
    if (g_buffered_input_stream_fill(G_BUFFERED_INPUT_STREAM(bytes), -1, cancellable, error) < 0) {
        return NULL;
    }
    g_buffered_input_stream_peek(G_BUFFERED_INPUT_STREAM(bytes), mark, 0, 2);
    if (!g_str_equal(mark, "\xFF\xFE") && !g_str_equal(mark, "\xFE\xFF")) {
        return g_steal_pointer(&bytes);
    }
    g_autoptr(GCharsetConverter) converter = g_charset_converter_new("UTF-8", "UTF-16", error);
    return converter != NULL ? g_converter_input_stream_new(bytes, G_CONVERTER(converter)) : NULL;
}

GPtrArray *data_file_read(GInputStream *stream, GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func(free_table);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autofree TableReader *reader = g_new0(TableReader, 1);
    reader->tables = tables;
    reader->texts = texts;
    g_autoptr(GInputStream) text = decode(stream, cancellable, error);
    const bool read = text != NULL && read_rows(reader, text, cancellable, error);
    g_clear_error(&reader->error);
    return read ? g_steal_pointer(&tables) : NULL;
}

GPtrArray *data_file_parse(const char *text, size_t length, GError **error)
{
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(text, (gssize)length, NULL);
    return data_file_read(stream, NULL, error);
}

bool data_file_is_table(GBufferedInputStream *stream)
{
    gsize length = 0;
    g_buffered_input_stream_fill(stream, -1, NULL, NULL); /* a failure is met again in reading */
    const char *start = g_buffered_input_stream_peek_buffer(stream, &length);
    /* strchr() finds a NUL too, so this passes over byte-order marks and spaces in UTF-16. */
    while (length > 0 && strchr("\ufeff\xFF\xFE \t\r\n", *start) != NULL) {
        start++;
        length--;
    }
    return length == 0 || *start != '{';
}
