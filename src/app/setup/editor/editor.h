/* What the parts of Set Up share: the document, the selected ball or cushion, and how velocity is
 * given. The view owns it. Emits "changed" when any of them or the theme does, but only while it is
 * awake.
 */
#pragma once

#include "app/widgets/message.h"
#include "app/widgets/toasts.h"
#include "document/document.h"
#include "scene/edit/cushions.h"

G_DECLARE_FINAL_TYPE(CaromEditor, carom_editor, CAROM, EDITOR, GObject)

/* The editor is awake while `view` is on screen. */
CaromEditor *carom_editor_new(CaromDocument *document, CaromToasts *toasts, GtkWidget *view);

/* Calls `refresh(widget)` now, and whenever the editor changes for as long as the widget lives. */
void carom_editor_follow(CaromEditor *self, GCallback refresh, void *widget);

CaromDocument *carom_editor_get_document(CaromEditor *self);
const Scene *carom_editor_get_scene(CaromEditor *self);

/* Always one of the scene's balls. */
uint32_t carom_editor_get_selected(CaromEditor *self);
void carom_editor_select(CaromEditor *self, uint32_t index);

/* Whether cushions are being edited, and not balls. Selecting either says so too. */
bool carom_editor_is_on_cushions(CaromEditor *self);
void carom_editor_set_on_cushions(CaromEditor *self, bool on);

/* NO_CUSHION if there are none, or balls are being edited. */
uint32_t carom_editor_get_cushion(CaromEditor *self);
void carom_editor_select_cushion(CaromEditor *self, uint32_t index);
void carom_editor_turn_to_cushion(CaromEditor *self, bool next);
void carom_editor_add_cushion(CaromEditor *self);
void carom_editor_remove_cushion(CaromEditor *self);

/* Whether velocity is a speed and an angle. */
bool carom_editor_is_polar(CaromEditor *self);
void carom_editor_set_polar(CaromEditor *self, bool polar);

/* Takes the outcome of an edit, which is NULL if it was refused, and says whether it was not. */
bool carom_editor_apply(CaromEditor *self, Scene *scene);

/* The same for an edit with no field to show its refusal beside: tells it, and clears it. */
bool carom_editor_apply_or_tell(CaromEditor *self, Scene *scene, GError **error);

/* Takes a draft that is part of a drag, or of typing a text. */
void carom_editor_continue(CaromEditor *self, Scene *draft);

/* A message outlives a move to the next field, but not the scene that it spoke of. */
void carom_editor_hide_on_edit(CaromEditor *self, CaromMessage *message);

/* Makes all that is typed in one visit to a text field one entry of undo. */
void carom_editor_end_edit_on_leaving(CaromEditor *self, GtkWidget *field);

/* Which ball of a new explosion the user is being asked for. */
typedef enum { CHOOSING_NONE, CHOOSING_FIRST, CHOOSING_SECOND } Choosing;

/* Asks for the two balls, unless the scene has no others. Any edit ends the choosing. */
void carom_editor_begin_explosion(CaromEditor *self);
Choosing carom_editor_get_choosing(CaromEditor *self);
void carom_editor_choose(CaromEditor *self, uint32_t index);
void carom_editor_stop_choosing(CaromEditor *self);

void carom_editor_add_ball(CaromEditor *self, Vec2 place);
void carom_editor_remove_ball(CaromEditor *self, uint32_t index);
