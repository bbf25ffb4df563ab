#include "app/problem/problem-view.h"

#include "app/problem/problem-form.h"
#include "app/widgets/panel-layout.h"
#include "problem/statement.h"

CaromDocument *problem_document_new(void)
{
    const Facts facts = statement_get_example();
    g_autoptr(Scene) scene = statement_new_scene(&facts, NULL);
    return carom_document_new(CONTENT_SCENE, scene);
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
