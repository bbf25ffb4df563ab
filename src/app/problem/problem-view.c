#include "app/problem/problem-view.h"

#include "app/problem/problem-form.h"
#include "app/widgets/panel-layout.h"
#include "app/widgets/settings.h"
#include "problem/statement.h"

static void remember(CaromDocument *document)
{
    g_settings_set(settings_get(), "last-problem", "(sb)",
                   carom_document_get_scene(document)->problem,
                   (gboolean)carom_document_is_modified(document));
}

CaromDocument *problem_document_new(void)
{
    g_autofree char *json = NULL;
    gboolean unsaved = FALSE;
    g_settings_get(settings_get(), "last-problem", "(sb)", &json, &unsaved);
    Facts facts;
    if (!statement_from_json(json, &facts, NULL)) {
        facts = statement_get_example();
    }
    g_autoptr(Scene) scene = statement_new_scene(&facts, NULL);
    CaromDocument *document = carom_document_new(scene);
    if (unsaved) {
        carom_document_open_unsaved(document, scene, NULL, NULL);
    }
    g_signal_connect(document, "changed", G_CALLBACK(remember), NULL);
    return document;
}

ExploreView problem_view_new(CaromDocument *document, CaromPlayer *player)
{
    GtkWidget *figure = carom_scene_view_new(player, 0);
    GtkWidget *working = carom_working_panel_new(player);
    GtkWidget *const children[SLOT_COUNT] = {
        [SLOT_SCENE] = figure,
        [SLOT_TOP] = carom_problem_form_new(document, player, figure),
        [SLOT_SIDE] = working,
    };
    return (ExploreView){carom_panel_layout_new(children), CAROM_SCENE_VIEW(figure),
                         CAROM_WORKING_PANEL(working)};
}
