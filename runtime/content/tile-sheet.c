#include "content/tile-sheet.h"

#define TILE_FIELD(Type, ...) \
    EX_POINT(Type, tile, N_("Tile"), .min = 0, .max = EX_SHEET_MOST_TILES - 1, .required = true, \
             .help = __VA_ARGS__)

static const ExField frame_fields[] = {
    TILE_FIELD(ExTileFrame, N_("Its column and row in the sheet, from 0.")),
    EX_INT(ExTileFrame, ms, N_("Frame time"), .min = 1, .max = EX_LONGEST_TILE_FRAME_MS,
           .fallback = EX_USUAL_TILE_FRAME_MS, .unit = EX_UNIT_MILLISECONDS),
};

const ExRecord ex_tile_frame_record = EX_RECORD(ExTileFrame, "tile_frame", frame_fields, N_("Frame"));

static const ExField animation_fields[] = {
    TILE_FIELD(ExAnimatedTile, N_("The column and row, from 0, of the tile that the frames stand in for.")),
    EX_LIST(ExAnimatedTile, frames, N_("Frames"), .to = &ex_tile_frame_record),
};

const ExRecord ex_animated_tile_record =
    EX_RECORD(ExAnimatedTile, "animated_tile", animation_fields, N_("Animated tile"));

#define PIXELS .max = EX_LARGEST_SHEET_TILE, .unit = EX_UNIT_PIXELS

static const ExField sheet_fields[] = {
    EX_KEY(ExTileSheet),
    EX_TEXT(ExTileSheet, name, N_("Name")),
    EX_PATH(ExTileSheet, picture, N_("Picture"), .required = true),
    EX_INT(ExTileSheet, tile_width, N_("Tile width"), .min = 1, PIXELS, .fallback = EX_TILE_PIXELS,
           .help = N_("A tile of any size is drawn over one tile of the map.")),
    EX_INT(ExTileSheet, tile_height, N_("Tile height"), .min = 1, PIXELS, .fallback = EX_TILE_PIXELS),
    EX_INT(ExTileSheet, margin, N_("Margin"), .min = 0, PIXELS,
           .help = N_("Above the first row, and left of the first column.")),
    EX_INT(ExTileSheet, spacing, N_("Spacing"), .min = 0, PIXELS, .help = N_("Between two tiles.")),
    EX_LIST(ExTileSheet, animations, N_("Animated tiles"), .to = &ex_animated_tile_record),
};

const ExRecord ex_tile_sheet_record =
    EX_RECORD(ExTileSheet, "tile_sheet", sheet_fields, N_("Tile sheet"),
              .help = N_("A grid of plain tiles, for the picture layers of maps."));

static int count_tiles(const ExTileSheet *sheet, int pixels, int tile_pixels)
{
    const int count = (pixels - sheet->margin + sheet->spacing) / (tile_pixels + sheet->spacing);

    return CLAMP(count, 0, EX_SHEET_MOST_TILES);
}

ExRect ex_tile_sheet_get_grid(const ExTileSheet *sheet, int width, int height)
{
    return (ExRect){0, 0, count_tiles(sheet, width, sheet->tile_width),
                    count_tiles(sheet, height, sheet->tile_height)};
}

ExRect ex_tile_sheet_get_pixels(const ExTileSheet *sheet, ExPoint tile)
{
    return (ExRect){sheet->margin + tile.x * (sheet->tile_width + sheet->spacing),
                    sheet->margin + tile.y * (sheet->tile_height + sheet->spacing), sheet->tile_width,
                    sheet->tile_height};
}

const ExAnimatedTile *ex_tile_sheet_find_animation(const ExTileSheet *sheet, ExPoint tile)
{
    for (guint i = 0; i < sheet->animations->len; i++) {
        const ExAnimatedTile *animation = g_ptr_array_index(sheet->animations, i);

        if (ex_point_equal(animation->tile, tile))
            return animation;
    }
    return NULL;
}

ExPoint ex_animated_tile_get_frame(const ExAnimatedTile *animation, int64_t time_ms)
{
    int64_t period = 0;

    for (guint i = 0; i < animation->frames->len; i++)
        period += ((const ExTileFrame *)g_ptr_array_index(animation->frames, i))->ms;

    int64_t left = period > 0 ? MAX(time_ms, 0) % period : 0;
    for (guint i = 0; i < animation->frames->len; i++) {
        const ExTileFrame *frame = g_ptr_array_index(animation->frames, i);

        left -= frame->ms;
        if (left < 0)
            return frame->tile;
    }
    return animation->tile;
}
