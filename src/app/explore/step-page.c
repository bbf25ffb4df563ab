#include "app/explore/step-page.h"

#include "app/parts/maths-line.h"
#include "app/parts/theme.h"
#include "app/parts/widgets.h"
#include "draw/typeset/text.h"
#include "draw/typeset/typeset.h"

#include <glib/gi18n.h>

/* As style.css spaces things, in ems. */
#define TITLE_EMS 2.2
#define HEADING_EMS 2.3
#define LINE_GAP_EMS 0.4

static double measure_prose(const char *prose, double width)
{
    const Appearance appearance = carom_theme_get_appearance(NULL);
    g_autoptr(PangoLayout) layout = text_new_prose(prose, &appearance, width);
    return text_get_size(layout).y;
}

static double measure_line(const Maths *maths, double width, double column)
{
    g_autoptr(Typeset) typeset = typeset_new(maths, maths_line_get_size(), width, column);
    return typeset_get_extents(typeset).height +
           LINE_GAP_EMS * carom_theme_get_appearance(NULL).text_size;
}

static double measure_lines(const Section *section, double width)
{
    const double column = maths_line_find_column(section->lines);
    double height = section->remark != NULL ? measure_prose(section->remark, width) : 0;
    for (guint i = 0; i < section->lines->len; i++) {
        const Line *line = g_ptr_array_index(section->lines, i);
        height += measure_line(line->maths, width, column);
    }
    return height;
}

/* Which sections to fold so that the step fits: as few as will do. Free the array. */
static bool *choose_folds(const Step *step, Vec2 room, bool *fits)
{
    const double em = carom_theme_get_appearance(NULL).text_size;
    const guint count = step->sections->len;
    double *savings = g_new0(double, count);
    double height = TITLE_EMS * em + measure_prose(step->text, room.x);
    for (guint i = 0; i < count; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        const double lines = measure_lines(section, room.x);
        height += HEADING_EMS * em + lines;
        savings[i] =
            section->summary != NULL ? lines - measure_line(section->summary, room.x, 0) : 0;
    }
    bool *folds = g_new0(bool, count);
    while (count > 0 && height > room.y) {
        guint best = 0;
        for (guint i = 1; i < count; i++) {
            best = savings[i] >= savings[best] ? i : best;
        }
        if (savings[best] <= 0) {
            break;
        }
        folds[best] = true;
        height -= savings[best];
        savings[best] = 0;
    }
    g_free(savings);
    *fits = height <= room.y;
    return folds;
}

static void label_fold_button(GtkButton *button, GParamSpec *property G_GNUC_UNUSED)
{
    const bool open = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button));
    gtk_button_set_label(button, open ? _("Hide working") : _("Show working"));
}

static void add_fold(GtkWidget *head, GtkWidget *lines, GtkWidget *summary)
{
    GtkWidget *button =
        widgets_add(head, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL));
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_add_css_class(button, "aside");
    g_signal_connect(button, "notify::active", G_CALLBACK(label_fold_button), NULL);
    label_fold_button(GTK_BUTTON(button), NULL);
    g_object_bind_property(button, "active", lines, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(button, "active", summary, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

static GtkWidget *section_new(CaromPlayer *player, const Section *section, bool folds)
{
    const PlayerState *at = carom_player_get_state(player);
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, "section");
    GtkWidget *head = widgets_add(box, widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL));
    widgets_add(head, widgets_paragraph(section->heading, "section-heading"));

    GtkWidget *lines = widgets_add(box, widgets_box(GTK_ORIENTATION_VERTICAL, NULL));
    if (section->remark != NULL) {
        widgets_add(lines, widgets_prose(section->remark, "remark"));
    }
    maths_line_append_all(lines, player, 0, section->lines);

    if (folds) {
        add_fold(
            head, lines,
            widgets_add(box, carom_maths_line_new(player, 0, section->summary, NO_QUANTITY, 0)));
    } else if (section->proof != PROOF_NONE && state_is_stopped(at)) {
        widgets_add(head, widgets_button(_("Why this formula?"), "win.why", "flat aside"));
    }
    return box;
}

GtkWidget *step_page_new(CaromPlayer *player, Vec2 room)
{
    const PlayerState *at = carom_player_get_state(player);
    const Step *step = run_get_step(at->runs[0], at->step);
    bool fits = true;
    bool *folds = choose_folds(step, room, &fits);

    GtkWidget *page = widgets_box(GTK_ORIENTATION_VERTICAL, fits ? NULL : "tight");
    widgets_add(page, widgets_paragraph(step->title, "page-title"));
    widgets_add(page, widgets_prose(step->text, "reason"));
    for (guint i = 0; i < step->sections->len; i++) {
        widgets_add(page, section_new(player, g_ptr_array_index(step->sections, i), folds[i]));
    }
    g_free(folds);
    return page;
}
