/* What other modes borrow from the Characters mode. */
#pragma once

#include "modes/editor.h"

/* Turns the selection towards the pointer. */
void ex_characters_face_towards(ExEditor *editor, const ExPointer *pointer);

/* Goes to this mode, where the next click places a member of the cast. */
void ex_characters_take_member(ExEditor *editor, const char *member);
