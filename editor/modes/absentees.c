#include "modes/absentees.h"

#define OUTLINE_COLOR UINT32_C(0xffffffb0)
#define PLATE_COLOR UINT32_C(0x3d3846c0)

enum {
    OPACITY = 105
};

static void draw_ghost(const ExCampaign *campaign, const ExPlacement *placement, ExVector at, ExFrame *frame)
{
    const ExCharacterType *type =
        ex_campaign_find(campaign, &ex_character_type_record, placement->type, NULL);
    const ExSprite *sprite = type ? ex_campaign_find(campaign, &ex_sprite_record, type->stand, NULL) : NULL;

    if (!sprite)
        return;

    const ExTeam *team =
        placement->team ? ex_campaign_find(campaign, &ex_team_record, placement->team, NULL) : NULL;
    const int facing = placement->facing == EX_UNSET ? EX_FACING_SOUTH : placement->facing;
    ex_frame_add_figure(frame, &(ExFigure){.sprite = sprite,
                                           .at = at,
                                           .row = ex_sprite_get_row(sprite, 0, facing),
                                           .team = team ? team->color : 0xffffff,
                                           .opacity = OPACITY});
}

void ex_absentees_draw(ExEditor *editor, ExFrame *frame)
{
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    const ExRect in_view = ex_rect_grow(ex_camera_get_tiles(&frame->camera), 1);

    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const ExRect area = placement->area;
        const ExVector middle = {(area.x + area.width / 2.0) * EX_TILE_PIXELS,
                                 (area.y + area.height / 2.0) * EX_TILE_PIXELS};

        if (!ex_editor_leaves_out(editor, placement) || ex_rect_is_empty(ex_rect_intersect(area, in_view)))
            continue;
        ex_frame_outline_tiles(frame, EX_LAYER_GROUND, area, 1, OUTLINE_COLOR);
        if (!ex_camera_is_far(&frame->camera))
            draw_ghost(editor->campaign, placement, middle, frame);
        if (ex_placement_is_crowd(placement)) {
            g_autofree char *text =
                g_strdup_printf(_("Crowd of %d, on other difficulties"), placement->count);

            ex_frame_add_label(frame, &(ExLabel){text, .at = {middle.x, (double)area.y * EX_TILE_PIXELS},
                                                 .color = EX_OPAQUE_WHITE, .background = PLATE_COLOR});
        }
    }
}
