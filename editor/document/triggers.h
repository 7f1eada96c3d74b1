/* Edits of a mission's triggers, each of which is one step. Those that return text give the address at which
 * the trigger then is, or NULL. A folder is only a name that triggers share, and “Night/Raid” is
 * inside “Night”. */
#pragma once

#include "content/trigger.h"
#include "document/document.h"
#include "document/wording.h"

/* Before the trigger at @index, or at the end if there are not so many. */
typedef struct {
    const char *chapter;
    const char *folder; /* or NULL */
    guint index;
} ExTriggerSlot;

char *ex_address_of_trigger(const char *chapter, const char *id);

static inline const char *ex_trigger_get_title(const ExTrigger *trigger)
{
    return trigger->name ? trigger->name : trigger->id;
}

/* Whether it is in @folder, or in one inside that. */
bool ex_trigger_is_within(const ExTrigger *trigger, const char *folder);

/* Without empty parts, or spaces round any. NULL if nothing is left. */
char *ex_folder_tidy(const char *typed);

void ex_trigger_free(ExTrigger *trigger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTrigger, ex_trigger_free)

/* The const ExPhrases of the events that can be narrowed down to what @thing names, the likeliest first. */
GPtrArray *ex_events_list_for(const ExWording *wording, const ExOperand *thing);

/* One that such an event sets off, named after it. It takes one of the player's people to enter a place. */
ExTrigger *ex_trigger_new_about(const ExWording *wording, const ExPhrase *event, const ExOperand *thing);

/* Adds a copy of @model under a free id, like its own or else its name. */
char *ex_edit_add_trigger(ExDocument *document, ExTriggerSlot slot, const ExTrigger *model, GError **error);

/* The id follows the name, and every reference to it too; but it stays if a script may use it. */
char *ex_edit_rename_trigger(ExDocument *document, const char *chapter, const char *id, const char *name,
                             GError **error);

/* @slot is as it is before the move. */
bool ex_edit_move_trigger(ExDocument *document, const char *id, ExTriggerSlot slot, GError **error);

/* Both take the folders inside it along. With NULL, what it holds is then in no folder. */
bool ex_edit_rename_folder(ExDocument *document, const char *chapter, const char *folder, const char *name,
                           GError **error);
bool ex_edit_delete_folder(ExDocument *document, const char *chapter, const char *folder, GError **error);

/* @text is from ex_records_to_text(). Triggers that name each other go on doing so under their new ids.
 * Several keep their own folder, and one goes into the slot's. Gives the first one's address. */
char *ex_edit_paste_triggers(ExDocument *document, ExTriggerSlot slot, const char *text, GError **error);
