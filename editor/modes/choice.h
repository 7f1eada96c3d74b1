/* The chosen thing: the one record, other than a character, that the inspector shows and Delete removes. */
#pragma once

#include "modes/editor.h"

/* @address may be NULL. Choosing something deselects all characters. */
void ex_editor_choose(ExEditor *self, const char *address);

/* False if nothing is chosen. */
bool ex_editor_locate_chosen(ExEditor *self, ExLocation *location);

/* The address of the open mission or of its map, whichever has the list @key. */
char *ex_editor_address_owner(ExEditor *self, const char *key);

/* Goes to a record of a mission or a map: opens its chapter and its mode, selects or chooses it, and brings
 * it into view. Returns false for any other address, and for a map that no chapter has. */
bool ex_editor_reveal(ExEditor *self, const char *address);

/* Moves the view to some tiles, unless they are in it. */
void ex_editor_bring_into_view(ExEditor *self, ExRect tiles);
