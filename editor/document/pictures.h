/* Edits of a map's picture layers, and of the animations of tile sheets. Each is one step.
 *
 * A change of cells is announced as one of the layer's field "rows", with its tiles. A layer is renamed,
 * reordered and removed at its address, as any item of a list is. */
#pragma once

#include "content/picture-layer.h"
#include "document/document.h"
#include "schema/registry.h"

char *ex_address_of_layer(const char *map, const char *layer);

/* Adds an empty layer above the others, and returns its id, which is like @name if that is given. */
char *ex_edit_add_layer(ExDocument *document, const char *map, const char *name, GError **error);

/* What the layer's cells call @sheet, which is first added to its list if need be. EX_NO_SHEET on failure. */
guint ex_edit_load_sheet(ExDocument *document, const char *map, const char *layer, const char *sheet,
                         GError **error);

/* Has @painter set cells within @area, which is first clipped to the map. The layer must exist. */
typedef void (*ExCellPainter)(ExPictureLayer *layer, ExRect area, gpointer data);
void ex_document_paint_cells(ExDocument *self, const char *map, const char *layer, ExRect area,
                             ExCellPainter painter, gpointer data);

/* Makes the first of a sheet's @tiles show them all in turn, row by row. One tile alone becomes still. */
bool ex_edit_animate_tiles(ExDocument *document, const char *sheet, ExRect tiles, int frame_ms,
                           GError **error);

/* Gives every frame of an animated tile one time. */
bool ex_edit_time_tile(ExDocument *document, const char *sheet, ExPoint tile, int frame_ms, GError **error);

void ex_picture_functions_register(ExRegistry *registry);
