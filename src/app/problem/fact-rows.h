/* The rows of a problem's table that come under its bodies. A row is a fact's id without its stage,
 * and has a cell wherever the problem has a place for that fact. */
#pragma once

#include "problem/problem.h"

#include <gio/gio.h>

/* Of QuantityId, in the order in which they are shown. */
GArray *fact_rows_new(void);
bool fact_rows_have(const GArray *rows, QuantityId row);

/* Leaves it with those that a stage usually has, those that hold a fact, and any of `added` that
 * has a cell. Those that stay keep their order. */
void fact_rows_update(GArray *rows, const Problem *problem, const GArray *added);
void fact_rows_remove(GArray *rows, QuantityId row);

bool fact_row_is_usual(const Problem *problem, QuantityId row);

/* The ids of its cells, from left to right. Returns how many there are. */
unsigned fact_row_list_cells(const Problem *problem, QuantityId row,
                             QuantityId cells[MOST_STAGES + 1]);

/* Plain text: "Restitution", or "Momentum of P". */
char *fact_row_dup_label(const Problem *problem, QuantityId row);

/* The rows that could be added. Each item gives the action its kind and body, as "(uu)". */
GMenuModel *fact_rows_new_menu(const GArray *rows, const Problem *problem, const char *action);
