#include "export/web/stop.h"

#include "export/web/answers.h"
#include "export/web/flip-book.h"
#include "export/web/page-html.h"

#include <glib/gi18n.h>

typedef struct {
    Html *html;
    CaromPlayer *player;
    const PlayerState *at;
    GString *marks;     /* of the guess, for the frame after it */
    bool has_methods;   /* the reader can choose between two */
    bool other_method;  /* the one that is being walked is not the lesson's */
    const char *rejoin; /* on a side page that the walk passes by, where it goes on; else NULL */
    const char *after_answer; /* where a problem's last step leads; or NULL */
} Stop;

const char *stop_get_heading(CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const size_t side = at->runs[0]->working != NULL ? 0 : at->run_count - 1;
    return carom_player_get_page(player, side)->heading;
}

static bool is_in_method(const PlayerState *at)
{
    return at->mode == MODE_STEP || at->mode == MODE_PROOF;
}

static bool has_optional_proof(const PlayerState *at)
{
    return at->mode == MODE_STEP && at->run_count == 1 && state_get_proof(at) != PROOF_NONE &&
           !state_walks_proof(at);
}

static bool has_optional_impact(const PlayerState *at)
{
    return at->mode == MODE_STEP && state_get_role(at) == ROLE_CHECK && state_has_impact(at) &&
           !state_walks_impact(at);
}

static const char *get_tab_kind(const PlayerState *at)
{
    return at->mode == MODE_IMPACT ? "stage" : at->mode == MODE_SOLUTION ? "solution" : "step";
}

static bool ends_answer(const PlayerState *at)
{
    return at->mode == MODE_SOLUTION && at->step + 1 == state_count_steps(at);
}

static bool has_optional_more(const PlayerState *at)
{
    return ends_answer(at) && state_count_steps(at) < state_get_answer(at)->step_count;
}

static void open_frame(const Stop *stop, const Page *page)
{
    const PlayerState *at = stop->at;
    const bool is_partial = at->mode == MODE_PROOF && at->proof.shown < at->proof.count;
    const bool goes_on = page->next != NULL && at->mode != MODE_PROOF;
    const char *next = ends_answer(at)                    ? stop->after_answer
                       : stop->rejoin != NULL && !goes_on ? stop->rejoin
                                                          : page->next;
    html_add(stop->html, "<div class=\"frame%s\"",
             is_partial || stop->other_method ? " scripted" : "");
    const bool ends_problem =
        at->problem != NULL && at->mode != MODE_SOLUTION && at->step + 1 == state_count_steps(at);
    if (next != NULL && !ends_problem) {
        html_add(stop->html, " data-next=\"%s\"", next);
    }
    if (stop->has_methods && is_in_method(at)) {
        html_add(stop->html, " data-method=\"%s\"", stop->other_method ? "other" : "own");
    }
    if (stop->rejoin != NULL) {
        html_add(stop->html, " data-optional");
    }
    if (page->current_tab >= 0 && at->mode != MODE_PROOF) {
        html_add(stop->html, " data-place=\"%s-%d\"", get_tab_kind(at),
                 page->tabs[page->current_tab].place);
    }
    html_add(stop->html, ">\n");
}

/* A guess has none, since they would give the answer away. */
static void add_tabs(const Stop *stop, const Page *page)
{
    if (stop->at->mode == MODE_GUESS) {
        return;
    }
    html_add(stop->html, "<nav class=\"tabs scripted\" aria-label=\"%s\">", _("Steps"));
    /* A problem's last tabs lead to other sections, which the walk comes to anyway. */
    for (int i = 0; i < page->tab_count && page->tabs[i].place < TAB_MORE; i++) {
        html_add(stop->html,
                 i == page->current_tab
                     ? "<button data-go=\"%s-%d\" aria-current=\"step\">%s</button>"
                     : "<button data-go=\"%s-%d\">%s</button>",
                 get_tab_kind(stop->at), page->tabs[i].place, page->tabs[i].label);
    }
    if (stop->has_methods && stop->at->mode == MODE_STEP) {
        html_add(stop->html, "<button data-switch>%s</button>",
                 stop->at->display.method == METHOD_VECTOR ? _("Use the Slope Method")
                                                           : _("Use the Vector Method"));
    }
    html_add(stop->html, "</nav>\n");
}

static void add_choices(const Stop *stop)
{
    const PlayerState *at = stop->at;
    html_add(stop->html, "<p class=\"choices scripted\">");
    if (has_optional_proof(at)) {
        html_add(stop->html, "<button data-open>%s</button>", _("Why this formula?"));
    } else if (has_optional_impact(at)) {
        html_add(stop->html, "<button data-open>%s</button>", _("Inside the Impact"));
    } else if (has_optional_more(at)) {
        html_add(stop->html, "<button data-open>%s</button>", _("What Follows, and the Check"));
    }
    html_add(stop->html, "</p>");
}

static void add_side(const Stop *stop, size_t side)
{
    Html *html = stop->html;
    const Page *page = carom_player_get_page(stop->player, side);
    html_add(html, "<div class=\"side%s\">", stop->at->run_count > 1 ? " compared" : "");
    html_add_subject(html, page);
    if (picture_has_working(&page->figure)) {
        html_add_figure(html, page);
    }
    html_add(html, "<div class=\"working\">");
    if (stop->at->mode != MODE_GUESS) {
        g_string_append(html->body, stop->marks->str);
        g_string_truncate(stop->marks, 0);
    }
    html_add_working(html, page);
    if (stop->at->mode == MODE_GUESS) {
        html_add_guess_form(html, page, stop->marks);
    }
    add_choices(stop);
    html_add(html, "</div>");
    html_add_before_after(html, page);
    html_add(html, "</div>\n");
}

static void add_frame(const Stop *stop)
{
    const Page *page = carom_player_get_page(stop->player, 0);
    open_frame(stop, page);
    add_tabs(stop, page);
    for (size_t side = 0; side < stop->at->run_count; side++) {
        add_side(stop, side);
    }
    html_add(stop->html, "</div>\n");
}

/* These follow their step. A proof that has to be asked for comes whole. */
static void add_optional_frames(Stop stop)
{
    const PlayerState *at = stop.at;
    g_autofree char *rejoin = g_strdup(carom_player_get_page(stop.player, 0)->next);
    stop.rejoin = rejoin != NULL ? rejoin : _("Next");
    if (has_optional_proof(at)) {
        carom_player_open_proof(stop.player);
        while (at->proof.shown < at->proof.count) {
            carom_player_next(stop.player);
        }
        add_frame(&stop);
        carom_player_close_side_page(stop.player);
    } else if (has_optional_impact(at) && !stop.other_method) {
        carom_player_open_impact(stop.player);
        for (; at->mode == MODE_IMPACT; carom_player_next(stop.player)) {
            add_frame(&stop);
        }
    }
}

/* False at the end of a problem, which leads nowhere. */
static bool add_and_go_on(const Stop *stop)
{
    const bool goes_on = carom_player_get_page(stop->player, 0)->next != NULL;
    add_frame(stop);
    add_optional_frames(*stop);
    carom_player_next(stop->player);
    return goes_on;
}

/* Leaves the player as it found it, at the first step. */
static void add_other_method(Stop stop)
{
    const PlayerState *at = stop.at;
    const DisplayOptions own = at->display;
    const Moment moment = at->runs[0]->moment;
    const size_t first = at->step;
    DisplayOptions other = own;
    other.method = own.method == METHOD_VECTOR ? METHOD_SLOPE : METHOD_VECTOR;
    stop.other_method = true;
    carom_player_set_display(stop.player, other);
    while (is_in_method(at) && add_and_go_on(&stop)) {
    }
    carom_player_set_display(stop.player, own);
    if (!state_is_stopped(at)) {
        carom_player_go_to_entry(stop.player, 0, moment);
    }
    carom_player_go_to_step(stop.player, first);
}

void html_add_stop(Html *html, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    g_autoptr(GString) marks = g_string_new(NULL);
    Stop stop = {.html = html, .player = player, .at = at, .marks = marks};
    const bool has_methods = carom_player_has_side_pages(player) &&
                             !at->runs[0]->working->by_momentum && at->style.method != METHOD_BOTH;
    html_add(html, "<section>");
    html_add_text(html, "h2", NULL, stop_get_heading(player));
    do {
        if (has_methods && !stop.has_methods && at->mode == MODE_STEP) {
            stop.has_methods = true;
            add_other_method(stop);
        }
    } while (add_and_go_on(&stop) && state_is_stopped(at));
    html_add(html, "</section>\n");
}

/* From the step on show to the last. */
static void add_steps(const Stop *stop)
{
    for (add_frame(stop); !ends_answer(stop->at); add_frame(stop)) {
        carom_player_go_to_step(stop->player, stop->at->step + 1);
    }
}

/* Its steps, what is folded after them, and its motion. */
static void add_answer(Stop stop)
{
    const PlayerState *at = stop.at;
    const char *onward = state_has_next_answer(at)      ? _("Next Answer")
                         : state_find_six_steps(at) > 0 ? _("Six Steps")
                                                        : NULL;
    const bool moves = flip_book_is_possible(carom_player_get_page(stop.player, 0));
    stop.after_answer = moves ? _("Watch It Happen") : onward;
    add_steps(&stop);
    if (has_optional_more(at)) {
        carom_player_go_to_tab(stop.player, TAB_MORE);
        stop.rejoin = _("Next");
        add_steps(&stop);
    }
    if (moves) {
        html_add_flip_book(stop.html, carom_player_get_page(stop.player, 0), onward);
    }
}

void html_add_solution(Html *html, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    g_autoptr(GString) marks = g_string_new(NULL);
    for (guint answer = 0; answer < at->problem->answers->len; answer++) {
        if (answer > 0) {
            carom_player_go_to_tab(player, TAB_NEXT_ANSWER);
        }
        html_add(html, "<section>");
        html_add_text(html, "h2", NULL, stop_get_heading(player));
        add_answer((Stop){.html = html, .player = player, .at = at, .marks = marks});
        html_add(html, "</section>\n");
    }
    carom_player_go_to_tab(player, TAB_SIX_STEPS);
    if (state_is_stopped(at)) {
        html_add_stop(html, player);
    }
}
