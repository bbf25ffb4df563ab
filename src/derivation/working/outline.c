#include "derivation/working/outline.h"

#include <glib/gi18n.h>

#include "derivation/working/line.h"

static void section_free(Section *section)
{
    g_free(section->heading);
    g_free(section->remark);
    g_ptr_array_unref(section->lines);
    maths_free(section->summary);
    g_free(section);
}

void step_clear(Step *step)
{
    g_free(step->title);
    g_free(step->text);
    g_clear_pointer(&step->sections, g_ptr_array_unref);
}

void step_init(Step *step, StepId id, const char *title)
{
    *step = (Step){
        .id = id,
        .title = g_strdup(title),
        .sections = g_ptr_array_new_with_free_func((GDestroyNotify)section_free),
    };
}

void outline_step(Working *working, StepId id, const char *title)
{
    working->board->step = &working->steps[working->step_count++];
    step_init(working->board->step, id, title);
    outline_aside(working->board);
}

void outline_explain(Board *board, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    board->step->text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void outline_section(Board *board, const char *format, ...)
{
    board->section = g_new0(Section, 1);
    board->section->lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    g_ptr_array_add(board->step->sections, board->section);

    va_list arguments;
    va_start(arguments, format);
    board->section->heading = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void outline_aside(Board *board)
{
    board->section = NULL;
}

bool outline_shows(const Board *board, Method method)
{
    return board->style.method == method || board->style.method == METHOD_BOTH;
}

void outline_ball_section(Board *board, Method method)
{
    const uint32_t ball = outline_ball(board);
    if (!outline_shows(board, method)) {
        outline_aside(board);
    } else if (board->style.method == METHOD_BOTH && board->scope.in_hand == 0) {
        outline_section(board,
                        method == METHOD_VECTOR ? _("Vector method · ball %u")
                                                : _("Slope method · ball %u"),
                        ball);
    } else if (board->style.method != METHOD_BOTH) {
        outline_section(board, _("Ball %u"), ball);
    } else if (method == METHOD_VECTOR) {
        outline_section(board, _("Vector, then slope method · ball %u"), ball);
    }
}

void outline_remark(Board *board, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    board->section->remark = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void outline_offer_proof(Board *board, ProofId proof)
{
    if (board->section != NULL) {
        board->section->proof = proof;
    }
}

void outline_summarize(Board *board, const char *names)
{
    Section *section = board->section;
    if (section == NULL) {
        return;
    }
    if (section->summary == NULL) {
        section->summary = maths_branch(MATHS_ROW, NULL, 0);
    }
    line_list_statement(section->summary, board_dup_statement(board, names), board->style);
}

uint32_t outline_ball(const Board *board)
{
    return board->scope.collision->balls[board->scope.in_hand].ball + 1;
}
