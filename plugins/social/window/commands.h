/* What the Relationships window does to a campaign. Parties and ties go by the ids of social/editing/ties.h.
 * Each is one step, sets any play test aside, and tells the user of any failure. */
#pragma once

#include "modes/editor.h"
#include "social/editing/ties.h"

/* Call this before an edit. */
void ex_social_prepare_edit(ExEditor *editor);

/* Gets the address of a party that the user has added. */
typedef void (*ExSocialAdded)(gpointer data, const char *party);

/* Asks for the name of a new persona or group. @position may be NULL. @data must last as long as @parent. */
void ex_social_ask_for_party(GtkWindow *parent, ExEditor *editor, const ExRecord *record,
                             const ExPoint *position, ExSocialAdded added, gpointer data);

/* A party goes with its ties. It asks first if anything else names that. */
void ex_social_delete(GtkWindow *parent, ExEditor *editor, const char *id);

/* Puts a character with @persona in the middle of the view. */
void ex_social_place(ExEditor *editor, const char *persona);
void ex_social_give_to_selection(ExEditor *editor, const char *persona);

/* Adds two friends with the starter set and, if a map is open, a character for each. */
bool ex_social_add_two_friends(ExEditor *editor);
