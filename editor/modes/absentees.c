#include "modes/absentees.h"

#include "modes/plugin-modes.h"
#include "schema/position.h"

#define OUTLINE_COLOR UINT32_C(0xffffffb0)
#define PLATE_COLOR UINT32_C(0x3d3846c0)

enum {
    OPACITY = 105,
    SIGN_DROP = 4
};

void ex_absentees_draw_ghost(const ExCampaign *campaign, const ExPlacement *placement, ExVector at,
                             ExFrame *frame)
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

void ex_absentees_list(ExEditor *editor, ExRect area, GArray *ids)
{
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;

    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);

        if (ex_editor_leaves_out(editor, placement) &&
            !ex_rect_is_empty(ex_rect_intersect(placement->area, area)))
            g_array_append_val(ids, placement->id);
    }
}

static void draw_absentee(const ExEditor *editor, const ExRecord *record, const void *data, ExFrame *frame)
{
    const ExRect area = ex_record_get_area(record, data);
    const ExVector middle = {(area.x + area.width / 2.0) * EX_TILE_PIXELS,
                             (area.y + area.height / 2.0) * EX_TILE_PIXELS};
    const bool is_placement = record == &ex_placement_record;

    if (ex_rect_is_empty(ex_rect_intersect(area, ex_rect_grow(ex_camera_get_tiles(&frame->camera), 1))))
        return;
    ex_frame_outline_tiles(frame, EX_LAYER_GROUND, area, 1, OUTLINE_COLOR);
    if (ex_camera_is_far(&frame->camera))
        return;
    if (is_placement)
        ex_absentees_draw_ghost(editor->campaign, data, middle, frame);
    if (!is_placement || ex_placement_is_crowd(data)) {
        g_autofree char *text =
            g_strdup_printf(_("Not on %s"), _(ex_difficulty_choices[editor->difficulty].label));

        ex_frame_add_label(
            frame, &(ExLabel){text, .at = {middle.x, (double)(area.y + area.height) * EX_TILE_PIXELS},
                              .color = EX_OPAQUE_WHITE, .background = PLATE_COLOR, .lift = -SIGN_DROP});
    }
}

void ex_absentees_draw(ExEditor *editor, ExFrame *frame)
{
    const ExMission *mission = ex_editor_get_mission(editor);

    for (size_t f = 0; mission && f < ex_mission_record.n_fields; f++) {
        const ExField *list = &ex_mission_record.fields[f];
        const ExField *only_on =
            list->kind == &ex_kind_list ? ex_record_find_field(list->to, "only_on", NULL) : NULL;
        const GPtrArray *items = only_on ? EX_SLOT(GPtrArray *const, list, mission) : NULL;
        const ExMode *mode = items && items->len > 0 ? ex_mode_find_for_list(list->key) : NULL;
        const bool is_shown = mode && !ex_editor_get_state(editor, mode)->is_hidden &&
                              ex_mode_is_offered(mode, editor->campaign);

        for (guint i = 0; is_shown && i < items->len; i++) {
            if (!ex_difficulties_have((ExDifficulties)ex_field_get_int(only_on, g_ptr_array_index(items, i)),
                                      editor->difficulty))
                draw_absentee(editor, list->to, g_ptr_array_index(items, i), frame);
        }
    }
}
