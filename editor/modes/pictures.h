/* The Pictures mode: the layer that it paints, and the block of tiles that it stamps. A change to either is
 * announced as EX_CHANGED_OPTIONS. */
#pragma once

#include "document/tile-block.h"
#include "modes/editor.h"

/* The chosen layer, or else the top one; NULL if the map has none. It lasts until the next edit. */
const ExPictureLayer *ex_pictures_get_layer(ExEditor *editor);
void ex_pictures_choose_layer(ExEditor *editor, const char *id);

/* All but the first work on the chosen layer. A positive @by moves it over others. */
void ex_pictures_add_layer(ExEditor *editor);
void ex_pictures_delete_layer(ExEditor *editor);
void ex_pictures_move_layer(ExEditor *editor, int by);

/* The chosen sheet, or else the first; NULL if the campaign has none. */
const ExTileSheet *ex_pictures_get_sheet(ExEditor *editor);

/* Those of that sheet that the stamp was made from; empty if it was picked from the map as a block. */
ExRect ex_pictures_get_tiles(ExEditor *editor);

/* Makes them the stamp. */
void ex_pictures_choose_tiles(ExEditor *editor, const char *sheet, ExRect tiles);

void ex_pictures_flip(ExEditor *editor, ExFlips flips);
