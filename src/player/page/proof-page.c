/* A proof, as far as it has been walked. */
#include "player/page/builders.h"

#include "derivation/proofs/proof.h"

#include <glib/gi18n.h>

void page_fill_proof(Page *page, const PlayerState *at)
{
    g_autoptr(Proof) proof = proof_new(at->runs[0]->working, at->proof.id);
    page->title = g_strdup(proof->title);
    page->text = g_strdup(proof->opening);
    for (size_t i = 0; i < at->proof.shown; i++) {
        const ProofLine *equation = g_ptr_array_index(proof->equations, i);
        const bool newest = i + 1 == at->proof.shown;
        Line *line =
            line_new_bare(maths_copy(at->proof_in_numbers ? equation->numbers : equation->symbols));
        line->number = equation->number;
        if (!newest) {
            maths_unmark(line->maths); /* the marks say what has just changed */
        }
        const SectionRole role = newest ? SECTION_NEWEST : SECTION_EARLIER;
        g_ptr_array_add(page_add_section(page, role, NULL, equation->reason)->lines, line);
    }
    if (at->proof.shown < at->proof.count) {
        page->next = _("Next Equation");
        return;
    }
    page_add_section(page, SECTION_PLAIN, NULL, proof->closing);
    page->next =
        state_walks_proof(at) ? state_get_step(at, at->step)->label : _("Back to the Step");
}
