/* Draws the walls of a parted sea over the ground. They move, so they are not baked with it. */
#pragma once

#include "render/frame.h"

/* Fills both textures anew, if any wall shows. */
void ex_sea_walls_draw(ExToolbox *toolbox, const ExFrame *frame, GLuint field_texture, GLuint light_texture);
