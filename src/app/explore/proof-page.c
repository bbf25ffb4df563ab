#include "app/explore/proof-page.h"

#include "app/parts/maths-line.h"
#include "app/parts/widgets.h"
#include "derivation/proofs/proof.h"
#include "derivation/working/prose.h"

static void unmark(Maths *maths)
{
    if (maths != NULL) {
        maths->marked = false;
        for (guint i = 0; i < maths_child_count(maths); i++) {
            unmark(g_ptr_array_index(maths->children, i));
        }
    }
}

/* Only the newest keeps its marks, which say what has just changed. */
static GtkWidget *equation_new(CaromPlayer *player, const Equation *equation, bool newest)
{
    Maths *maths =
        carom_player_get_state(player)->proof_in_numbers ? equation->numbers : equation->symbols;
    if (!newest) {
        unmark(maths);
    }
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, newest ? "equation newest" : "equation");
    widgets_add(box, widgets_prose(equation->reason, "remark"));
    GtkWidget *row = widgets_add(box, widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL));
    gtk_widget_set_hexpand(widgets_add(row, carom_maths_line_new(player, 0, maths, NO_QUANTITY, 0)),
                           TRUE);
    if (equation->number > 0) {
        g_autofree char *number = g_strdup_printf("(%d)", equation->number);
        widgets_add(row, widgets_label(number, "number"));
    }
    widgets_keep_left_to_right(row);
    return box;
}

static void refresh(GtkWidget *page, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    if (at->mode != MODE_PROOF) {
        return;
    }
    g_autoptr(Proof) proof = proof_new(at->runs[0]->working, at->proof.id);
    widgets_empty(page);
    widgets_add(page, widgets_paragraph(proof->title, "page-title"));
    widgets_add(page, widgets_prose(proof->opening, "reason"));
    for (size_t i = 0; i < at->proof.shown; i++) {
        widgets_add(page, equation_new(player, g_ptr_array_index(proof->equations, i),
                                       i + 1 == at->proof.shown));
    }
    if (at->proof.shown == at->proof.count) {
        widgets_add(page, widgets_prose(proof->closing, "section"));
    }

    const Equation *newest = g_ptr_array_index(proof->equations, at->proof.shown - 1);
    g_autofree char *reason = prose_to_text(newest->reason);
    g_autofree char *spoken = maths_to_speech(newest->symbols);
    g_autofree char *message = g_strjoin("\n", reason, spoken, NULL);
    widgets_announce(page, message);
}

GtkWidget *proof_page_new(CaromPlayer *player)
{
    GtkWidget *page = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    widgets_follow(page, player, refresh);
    return page;
}
