/* What other modes borrow from the Characters mode. */
#pragma once

#include "modes/editor.h"

/* Turns the selection towards the pointer. */
void ex_characters_face_towards(ExEditor *editor, const ExPointer *pointer);
