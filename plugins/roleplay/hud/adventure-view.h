/* The adventure view: a location's picture, its menu of choices and exits, and a panel of text, in which
 * dialogs are paged. A sequence or the shop takes the place of some of those. It fits any size.
 *
 * It shows either a world or, for an editor, a preview. It keeps nothing of either between two calls. */
#pragma once

#include "roleplay/runtime/location.h"
#include "sim/world.h"

#include <gtk/gtk.h>

#define EX_ROLEPLAY_TYPE_ADVENTURE_VIEW (ex_roleplay_adventure_view_get_type())
G_DECLARE_FINAL_TYPE(ExRoleplayAdventureView, ex_roleplay_adventure_view, EX_ROLEPLAY, ADVENTURE_VIEW,
                     GtkWidget)

/* Signals:
 * "ordered" (const char *function, const ExValue *arguments): the player has made a move, such as
 * choose("ask"), take_exit("north"), examine("jar") or turn_page(1). In a preview, an editor may follow it.
 * "object-moved" (const char *id, int x, int y): in a preview, an object was dragged, and should have this x
 * and y. */
GtkWidget *ex_roleplay_adventure_view_new(void);

/* Call this whenever the world may have changed. It costs little if nothing on show has. */
void ex_roleplay_adventure_view_show(ExRoleplayAdventureView *self, const ExWorld *world);

/* Shows a @location with all its objects, choices and exits, whatever they need. Over it goes a @page, from
 * 0, of a @dialog or a @sequence. Any of the three may be NULL. Call it again after each edit. */
void ex_roleplay_adventure_view_preview(ExRoleplayAdventureView *self, const ExCampaign *campaign,
                                        const ExRoleplayLocation *location, const ExRoleplayDialog *dialog,
                                        const ExRoleplaySequence *sequence, int page);

/* Outlines the object with this id, or none. */
void ex_roleplay_adventure_view_select_object(ExRoleplayAdventureView *self, const char *id);

/* The rest is for a game. */

/* Returns whether it has taken the key. */
bool ex_roleplay_adventure_view_take_key(ExRoleplayAdventureView *self, guint keyval);

/* Gives the keyboard to whatever the player is most likely to press. */
void ex_roleplay_adventure_view_take_focus(ExRoleplayAdventureView *self);

/* Shows some news over the picture for a few seconds. @item may be NULL. */
void ex_roleplay_adventure_view_tell(ExRoleplayAdventureView *self, const ExCampaign *campaign,
                                     const ExItem *item, const char *news);
