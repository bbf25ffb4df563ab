#include "measure/read/rows.h"

#include "measure/read/data-file.h"

#include <csv.h>
#include <string.h>

enum { LONGEST_CELL = 1 << 16, LONGEST_KEPT = 200 };

struct RowSplitter {
    struct csv_parser parser;
    RowTaker take;
    void *context;
    char cells[MOST_DATA_COLUMNS][LONGEST_KEPT + 1];
    char *row[MOST_DATA_COLUMNS];
    guint count;
    size_t line;
    int last_end;
    bool overflowed;
};

static void take_cell(void *text, size_t length, void *context)
{
    RowSplitter *splitter = context;
    const bool by_spaces = csv_get_delim(&splitter->parser) == ' ';
    if (by_spaces && length == 0) {
        return;
    }
    char *cell = NULL;
    if (by_spaces && splitter->count > 0 && strchr("([", *(const char *)text) != NULL) {
        cell = splitter->row[splitter->count - 1]; /* a unit stays with its name */
        g_strlcat(cell, text, LONGEST_KEPT + 1);
    } else if (splitter->count < MOST_DATA_COLUMNS) {
        cell = splitter->row[splitter->count] = splitter->cells[splitter->count];
        g_strlcpy(cell, text, LONGEST_KEPT + 1);
        g_strstrip(cell);
        splitter->count++;
    }
    splitter->overflowed |= cell == NULL && length > 0;
}

static void end_row(int end, void *context)
{
    RowSplitter *splitter = context;
    if (splitter->count > 0 || end != '\n' || splitter->last_end != '\r') {
        splitter->take(splitter->row, splitter->count, ++splitter->line, splitter->context);
    }
    splitter->count = 0;
    splitter->last_end = end;
}

RowSplitter *row_splitter_new(char separator, RowTaker take, void *context)
{
    RowSplitter *splitter = g_new0(RowSplitter, 1);
    splitter->take = take;
    splitter->context = context;
    csv_init(&splitter->parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&splitter->parser, (unsigned char)separator);
    return splitter;
}

void row_splitter_free(RowSplitter *splitter)
{
    csv_free(&splitter->parser);
    g_free(splitter);
}

bool row_splitter_feed(RowSplitter *splitter, const char *text, size_t length)
{
    return csv_parse(&splitter->parser, text, length, take_cell, end_row, splitter) == length &&
           !splitter->overflowed && csv_get_buffer_size(&splitter->parser) <= LONGEST_CELL;
}

void row_splitter_finish(RowSplitter *splitter)
{
    csv_fini(&splitter->parser, take_cell, end_row, splitter);
}
