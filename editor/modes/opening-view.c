#include "modes/opening-view.h"

#include "modes/marks.h"
#include "modes/stage.h"

#include <math.h>

#define OUTLINE_COLOR UINT32_C(0x9141acff)

/* As exodus-player opens. */
enum {
    PLAYER_WIDTH = 1280,
    PLAYER_HEIGHT = 720
};

/* Null restores the default. */
static void set_view(ExEditor *editor, const ExValue *value)
{
    g_autofree char *address = ex_address_of_mission(editor->chapter);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin(editor->document, _("Change Opening View"));
    ex_document_finish(editor->document,
                       ex_document_set(editor->document, address, "opening_view", value, &error));
    ex_editor_report(editor, error);
}

void ex_opening_view_take_current(ExEditor *editor)
{
    const ExCamera *camera = ex_view_get_camera(editor->view);
    const ExPoint tile = ex_map_clamp_to_area(editor->terrain->map, ex_tile_at(camera->centre));
    const int32_t zoom = (int32_t)lround(camera->zoom * 100);
    g_autoptr(ExValue) value = ex_record_write(
        &ex_opening_view_record,
        &(ExOpeningView){.x = tile.x, .y = tile.y, .zoom = CLAMP(zoom, 1, EX_MOST_OPENING_ZOOM)});

    set_view(editor, value);
}

void ex_opening_view_reset(ExEditor *editor)
{
    set_view(editor, &(ExValue){.kind = EX_VALUE_NULL});
}

void ex_opening_view_draw(ExEditor *editor, ExFrame *frame)
{
    const ExWorld *world = ex_stage_get_start(editor);

    if (!world)
        return;

    ExCamera player = {ex_play_find_opening_view(world),
                       ex_editor_get_mission(editor)->opening_view.zoom / 100.0, PLAYER_WIDTH, PLAYER_HEIGHT,
                       1};
    ex_camera_confine(&player, ex_map_get_area(editor->terrain->map), 0);

    const ExVector first = ex_camera_to_map(&player, (ExVector){0, 0});
    const ExVector last = ex_camera_to_map(&player, (ExVector){PLAYER_WIDTH, PLAYER_HEIGHT});
    const ExVector corners[] = {first, {last.x, first.y}, last, {first.x, last.y}, first};
    ex_mark_path(frame, corners, G_N_ELEMENTS(corners), OUTLINE_COLOR);
    ex_frame_add_label(frame, &(ExLabel){_("Opening view"), .at = player.centre, .color = EX_OPAQUE_WHITE,
                                         .background = OUTLINE_COLOR});
}
