#include "panels/clip-thumbnail.h"

#include "render/frame.h"
#include "render/overview.h"

enum {
    SIDE = 96, /* pixels */
    SMALLEST_DOT = 5,
    BYTES_A_PIXEL = 4,
    DOT_COLOR = 0xffffff,
    DOT_RIM_COLOR = 0x241f31
};

typedef struct {
    uint32_t *pixels; /* RGBA, in that order in memory */
    double scale;     /* pixels to a tile */
    ExPoint corner;
} Picture;

static void fill(const Picture *picture, ExRect pixels, uint32_t color)
{
    pixels = ex_rect_intersect(pixels, (ExRect){0, 0, SIDE, SIDE});
    EX_FOREACH_TILE (at, pixels)
        picture->pixels[at.y * SIDE + at.x] = GUINT32_TO_BE(ex_rgba(color, UINT8_MAX));
}

static void paint_ground(const Picture *picture, const ExCampaign *campaign, const ExMap *piece)
{
    g_autoptr(ExTerrain) terrain = ex_terrain_new(campaign, piece);
    const ExRect pixels = {0, 0, (int)(piece->width * picture->scale), (int)(piece->height * picture->scale)};
    const int span = MAX((int)(1 / picture->scale), 1);

    EX_FOREACH_TILE (pixel, pixels) {
        const ExPoint tile = {(int)(pixel.x / picture->scale), (int)(pixel.y / picture->scale)};
        const ExTile ground = ex_terrain_get_tile(terrain, tile);

        if (ground.region == EX_CLIP_INSIDE || ground.building)
            fill(picture, ex_rect_shift(ex_rect_of_point(pixel), picture->corner),
                 ex_overview_get_color(terrain, tile, span));
    }
}

static void paint_characters(const Picture *picture, const GPtrArray *characters)
{
    const int side = CLAMP((int)(picture->scale * 2 / 3), SMALLEST_DOT, 3 * SMALLEST_DOT);

    for (guint i = 0; i < characters->len; i++) {
        const ExRect area = ((const ExPlacement *)g_ptr_array_index(characters, i))->area;
        const ExRect dot = {
            picture->corner.x + (int)((area.x + area.width / 2.0) * picture->scale) - side / 2,
            picture->corner.y + (int)((area.y + area.height / 2.0) * picture->scale) - side / 2, side, side};

        fill(picture, dot, DOT_RIM_COLOR);
        fill(picture, ex_rect_grow(dot, -1), DOT_COLOR);
    }
}

GdkTexture *ex_clip_thumbnail_new(const ExCampaign *campaign, const ExClip *clip)
{
    const ExMap *piece = &clip->clipped_map;
    const size_t stride = (size_t)SIDE * BYTES_A_PIXEL;
    const double scale = (double)SIDE / MAX(piece->width, piece->height);
    const Picture picture = {
        g_malloc0(stride * SIDE),
        scale,
        {(int)(SIDE - piece->width * scale) / 2, (int)(SIDE - piece->height * scale) / 2}};

    paint_ground(&picture, campaign, piece);
    paint_characters(&picture, clip->clipped_mission.characters);

    g_autoptr(GBytes) bytes = g_bytes_new_take(picture.pixels, stride * SIDE);
    return gdk_memory_texture_new(SIDE, SIDE, GDK_MEMORY_R8G8B8A8, bytes, stride);
}
