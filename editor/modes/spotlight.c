#include "modes/spotlight.h"

#include "document/blanks.h"
#include "document/block-mentions.h"
#include "document/names.h"
#include "document/things.h"
#include "modes/marks.h"
#include "modes/selection.h"

#define FLASH_KEY "ex-flash"
#define FLASH_COLOR UINT32_C(0xf9f06b)
#define CASING_COLOR UINT32_C(0x241f31d0)

enum {
    MOST_OUTLINES = 400,
    MOST_REGION_TILES = 20000,
    FILL_OPACITY = 0x50
};

static void outline(ExFrame *frame, ExRect tiles, uint32_t color)
{
    ex_frame_fill_tiles(frame, EX_LAYER_GROUND, tiles, color << 8 | FILL_OPACITY);
    ex_frame_outline_tiles(frame, EX_LAYER_TOP, tiles, 5, CASING_COLOR);
    ex_frame_outline_tiles(frame, EX_LAYER_TOP, tiles, 3, color << 8 | UINT8_MAX);
}

static ExRect mark_people(ExEditor *editor, ExFrame *frame, const ExOperand *operand, uint32_t color)
{
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    const ExRect in_view = ex_camera_get_tiles(&frame->camera);
    ExRect first = {0};
    guint n_outlines = 0;

    for (guint i = 0; i < placements->len && n_outlines < MOST_OUTLINES; i++) {
        const ExPlacement *placement = placements->pdata[i];
        const bool is_seen = !ex_rect_is_empty(ex_rect_intersect(placement->area, in_view));

        if (!is_seen && !ex_rect_is_empty(first))
            continue;
        if (!ex_operand_names_placement(editor->campaign, operand, placement))
            continue;
        if (is_seen)
            outline(frame, ex_selection_get_shown_area(editor, placement), color);
        n_outlines += is_seen;
        first = placement->area;
    }
    return first;
}

static void mark_region(ExFrame *frame, int region, uint32_t color)
{
    const ExRect in_view =
        ex_rect_intersect(ex_camera_get_tiles(&frame->camera), ex_map_get_area(frame->terrain->map));

    for (int y = in_view.y;
         in_view.width * in_view.height <= MOST_REGION_TILES && y < in_view.y + in_view.height; y++) {
        for (int x = in_view.x, start = x; x <= in_view.x + in_view.width; x++) {
            if (x < in_view.x + in_view.width &&
                ex_terrain_get_tile(frame->terrain, (ExPoint){x, y}).region == region)
                continue;
            if (x > start)
                ex_frame_fill_tiles(frame, EX_LAYER_GROUND, (ExRect){start, y, x - start, 1},
                                    color << 8 | FILL_OPACITY);
            start = x + 1;
        }
    }
}

ExRect ex_spotlight_mark(ExEditor *editor, ExFrame *frame, const ExOperand *operand, uint32_t color)
{
    g_autofree char *id = NULL;
    const ExRecord *record = ex_operand_get_named(operand, &id);
    ExRect tiles = {0};

    if (operand->character || operand->cast || operand->group || operand->team || operand->type ||
        operand->the == EX_THE_PLAYERS_PEOPLE)
        return mark_people(editor, frame, operand, color);
    if (operand->region != EX_UNSET) {
        mark_region(frame, operand->region, color);
    } else if (operand->x != EX_UNSET && operand->y != EX_UNSET) {
        tiles = (ExRect){operand->x, operand->y, 1, 1};
    } else if (operand->mark || operand->pile || operand->building || operand->patch || operand->routine) {
        const void *data = ex_names_find(editor->campaign, ex_editor_get_mission(editor), record, id);

        tiles = data ? ex_thing_get_area(editor->campaign, record, data) : tiles;
    }
    if (!ex_rect_is_empty(tiles))
        outline(frame, tiles, color);
    return tiles;
}

void ex_spotlight_flash(ExEditor *editor, const ExOperand *operand)
{
    if (!editor->view || (!operand && !g_object_get_data(G_OBJECT(editor), FLASH_KEY)))
        return;
    g_object_set_data_full(G_OBJECT(editor), FLASH_KEY,
                           operand ? ex_record_copy(&ex_operand_record, operand) : NULL,
                           (GDestroyNotify)ex_operand_free);
    ex_view_redraw(editor->view);
}

void ex_spotlight_draw(ExEditor *editor, ExFrame *frame)
{
    const ExOperand *operand = g_object_get_data(G_OBJECT(editor), FLASH_KEY);
    const ExRect tiles = operand ? ex_spotlight_mark(editor, frame, operand, FLASH_COLOR) : (ExRect){0};
    const ExRect in_view = ex_camera_get_tiles(&frame->camera);

    if (ex_rect_is_empty(tiles) || !ex_rect_is_empty(ex_rect_intersect(tiles, in_view)))
        return;

    /* An arrow points the way to what is out of view. */
    const ExVector from = frame->camera.centre;
    const ExVector to = ex_tile_get_centre((ExPoint){tiles.x + tiles.width / 2, tiles.y + tiles.height / 2});
    const double share = MIN(frame->camera.width, frame->camera.height) / 3.0 /
                         MAX(ex_mark_measure(&frame->camera, from, to), 1);
    ex_mark_arrow(frame, from, (ExVector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share},
                  FLASH_COLOR << 8 | UINT8_MAX);
}
