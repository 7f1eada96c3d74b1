/* The one beast that speaks (Numbers 22:28). */
#pragma once

#include "sitter.h"

/* An Adorn, of likeness.h. */
void donkey_portrait_paint(Easel *easel, const Sitter *sitter);
