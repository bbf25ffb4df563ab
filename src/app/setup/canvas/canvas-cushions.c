/* Drawing and dragging cushions, and the same by keys. */
#include "app/setup/canvas/canvas-private.h"

#include "formula/digits/digits.h"
#include "scene/edit/cushions.h"

#include <glib/gi18n.h>

/* A cushion that would cross a ball stays where it last fitted. */
static void put_cushion(CaromSetupCanvas *self, uint32_t index, Cushion cushion)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    const Table *table = &scene->world.table;
    if (index > table->cushion_count ||
        (index < table->cushion_count &&
         vec2_distance(cushion.from, table->cushions[index].from) == 0 &&
         vec2_distance(cushion.to, table->cushions[index].to) == 0)) {
        return;
    }
    Scene *edited = scene_new_with_cushion(scene, index, cushion, NULL);
    if (edited != NULL) {
        carom_editor_continue(self->editor, edited);
        carom_editor_select_cushion(self->editor, index);
    }
}

void canvas_grab_cushion(CaromSetupCanvas *self, bool snapping)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    if (self->cushion_grip.hold != HOLD_NONE) {
        carom_editor_select_cushion(self->editor, self->cushion_grip.cushion);
        self->grabbed_cushion = scene->world.table.cushions[self->cushion_grip.cushion];
        return;
    }
    const Vec2 start =
        cushion_snap_point(scene, NO_CUSHION, camera_to_table(&self->camera, self->grab),
                           snapping ? canvas_get_length_step(self) : 0);
    self->grabbed_cushion = (Cushion){start, start, scene->world.wall_restitution};
    self->cushion_grip = (CushionGrip){HOLD_TO, scene->world.table.cushion_count};
}

void canvas_drag_cushion(CaromSetupCanvas *self, Vec2 offset, bool snapping)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    const uint32_t index = self->cushion_grip.cushion;
    const double step = snapping ? canvas_get_length_step(self) : 0;
    const Vec2 shift = vec2_scale(camera_flip(offset), 1 / self->camera.scale);
    Cushion cushion = self->grabbed_cushion;
    if (self->cushion_grip.hold == HOLD_WHOLE) {
        cushion = cushion_moved(
            cushion, cushion_snap_point(scene, index, vec2_add(cushion.from, shift), step));
    } else if (self->cushion_grip.hold == HOLD_TO) {
        cushion.to =
            cushion_snap_end(scene, index, cushion.from, vec2_add(cushion.to, shift), step);
    } else {
        cushion.from =
            cushion_snap_end(scene, index, cushion.to, vec2_add(cushion.from, shift), step);
    }
    put_cushion(self, index, cushion);
}

static Cushion stepped(Cushion cushion, CushionSetting setting, double way, double step)
{
    return cushion_with(cushion, setting,
                        number_round(cushion_get(cushion, setting) + way * step, step));
}

void canvas_nudge_cushion(CaromSetupCanvas *self, Vec2 direction, GdkModifierType modifiers)
{
    const uint32_t index = carom_editor_get_cushion(self->editor);
    if (index == NO_CUSHION) {
        return;
    }
    const double step = canvas_get_length_step(self);
    Cushion cushion = carom_editor_get_scene(self->editor)->world.table.cushions[index];
    if (modifiers & GDK_SHIFT_MASK) {
        cushion = stepped(cushion, CUSHION_ANGLE, direction.y - direction.x, CUSHION_ANGLE_STEP);
    } else if (modifiers & GDK_CONTROL_MASK) {
        cushion = stepped(cushion, CUSHION_LENGTH, direction.x + direction.y, step);
    } else {
        const CushionSetting axis = direction.x != 0 ? CUSHION_FROM_X : CUSHION_FROM_Y;
        cushion =
            cushion_moved(cushion, stepped(cushion, axis, direction.x + direction.y, step).from);
    }
    put_cushion(self, index, cushion);
}

char *canvas_dup_cushion_description(CaromSetupCanvas *self)
{
    const uint32_t index = carom_editor_get_cushion(self->editor);
    const Cushion cushion = carom_editor_get_scene(self->editor)->world.table.cushions[index];
    const Style style = digits_local_style();
    g_autofree char *from = digits_pair_to_text(cushion.from.x, cushion.from.y, style);
    g_autofree char *length = digits_to_text(cushion_get(cushion, CUSHION_LENGTH), style);
    g_autofree char *angle = digits_to_text(cushion_get(cushion, CUSHION_ANGLE), style);
    return g_strdup_printf(
        _("Cushion %u is selected. It starts at %s m, and runs for %s m at %s°."), index + 1, from,
        length, angle);
}
