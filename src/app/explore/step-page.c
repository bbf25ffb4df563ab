#include "app/explore/step-page.h"

#include "app/parts/maths-line.h"
#include "app/parts/widgets.h"
#include "app/theme.h"
#include "draw/type/text.h"
#include "draw/type/typeset.h"

#include <glib/gi18n.h>

/* As style.css spaces things, in ems. */
#define TITLE_EMS 2.2
#define HEADING_EMS 2.3
#define LINE_GAP_EMS 0.4

static double measure_prose(const char *prose, double width)
{
    const Look look = carom_theme_get_look(NULL);
    g_autoptr(PangoLayout) layout = text_new_prose(prose, &look, width);
    return text_get_size(layout).y;
}

static double measure_unfolded(const Step *step, double width)
{
    const double em = carom_theme_get_look(NULL).text_size;
    double height = TITLE_EMS * em + measure_prose(step->text, width);
    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        const double column = maths_line_find_column(section->lines);
        height += HEADING_EMS * em +
                  (section->remark != NULL ? measure_prose(section->remark, width) : 0);
        for (guint j = 0; j < section->lines->len; j++) {
            const Line *line = g_ptr_array_index(section->lines, j);
            g_autoptr(Typeset) typeset =
                typeset_new(line->maths, maths_line_get_size(), width, column);
            height += typeset_get_extents(typeset).height + LINE_GAP_EMS * em;
        }
    }
    return height;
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
    const Position *at = carom_player_get_position(player);
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, "section");
    GtkWidget *head = widgets_add(box, widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL));
    widgets_add(head, widgets_paragraph(section->heading, "section-heading"));

    GtkWidget *lines = widgets_add(box, widgets_box(GTK_ORIENTATION_VERTICAL, NULL));
    if (section->remark != NULL) {
        widgets_add(lines, widgets_prose(section->remark, "remark"));
    }
    maths_line_append_all(lines, player, 0, section->lines);

    if (folds && section->summary != NULL) {
        add_fold(
            head, lines,
            widgets_add(box, carom_maths_line_new(player, 0, section->summary, NO_QUANTITY, 0)));
    } else if (section->proof != PROOF_NONE && at->stopped) {
        widgets_add(head, widgets_button(_("Why this formula?"), "win.why", "flat aside"));
    }
    return box;
}

GtkWidget *step_page_new(CaromPlayer *player, Vec2 room)
{
    const Position *at = carom_player_get_position(player);
    const Step *step = run_get_step(at->runs[0], at->step);
    const bool folds = measure_unfolded(step, room.x) > room.y;

    GtkWidget *page = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    widgets_add(page, widgets_paragraph(step->title, "page-title"));
    widgets_add(page, widgets_prose(step->text, "reason"));
    for (guint i = 0; i < step->sections->len; i++) {
        widgets_add(page, section_new(player, g_ptr_array_index(step->sections, i), folds));
    }
    return page;
}
