/* The ids are kept in order, so that a selection of thousands is quick to search. */
#include "modes/selection.h"

#include "document/placements.h"
#include "modes/absentees.h"
#include "modes/moment.h"
#include "modes/people.h"
#include "modes/requests.h"
#include "modes/stage.h"
#include "render/scene.h"

bool ex_selection_has(const ExEditor *editor, int32_t id)
{
    return ex_ids_contain(editor->selection, id);
}

static void tidy_and_announce(ExEditor *editor)
{
    ex_ids_tidy(editor->selection);
    if (editor->selection->len > 0)
        g_clear_pointer(&editor->chosen, g_free);
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

void ex_selection_add(ExEditor *editor, const GPtrArray *characters)
{
    int32_t last = 0;

    /* The members of a crowd come in runs. */
    for (guint i = 0; i < characters->len; i++) {
        const int32_t id = ex_character_get_placement(g_ptr_array_index(characters, i));

        if (id != last)
            g_array_append_val(editor->selection, id);
        last = id;
    }
    tidy_and_announce(editor);
}

void ex_selection_toggle(ExEditor *editor, int32_t id)
{
    guint index = 0;

    while (index < editor->selection->len && g_array_index(editor->selection, int32_t, index) != id)
        index++;
    if (index < editor->selection->len)
        g_array_remove_index(editor->selection, index);
    else
        g_array_append_val(editor->selection, id);
    tidy_and_announce(editor);
}

void ex_selection_take(ExEditor *editor, const GPtrArray *placements)
{
    g_array_set_size(editor->selection, 0);
    for (guint i = 0; i < placements->len; i++)
        g_array_append_val(editor->selection, ((const ExPlacement *)g_ptr_array_index(placements, i))->id);
    tidy_and_announce(editor);
}

void ex_selection_take_one(ExEditor *editor, int32_t id)
{
    g_array_set_size(editor->selection, 0);
    if (id != 0)
        g_array_append_val(editor->selection, id);
    tidy_and_announce(editor);
}

void ex_selection_take_all(ExEditor *editor)
{
    ex_selection_take(editor, ex_editor_get_mission(editor)->characters);
}

void ex_selection_clear(ExEditor *editor)
{
    if (editor->selection->len > 0)
        ex_selection_take(editor, &(GPtrArray){0});
}

GPtrArray *ex_selection_list(ExEditor *editor)
{
    const ExMission *mission = editor->selection->len > 0 ? ex_editor_get_mission(editor) : NULL;
    GPtrArray *placements = g_ptr_array_new();

    for (guint i = 0; mission && i < mission->characters->len; i++) {
        ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        if (ex_selection_has(editor, placement->id))
            g_ptr_array_add(placements, placement);
    }
    return placements;
}

void ex_selection_drop_missing(ExEditor *editor)
{
    g_autoptr(GPtrArray) placements = ex_selection_list(editor);

    if (placements->len != editor->selection->len)
        ex_selection_take(editor, placements);
}

const ExPlacement *ex_selection_get_only(ExEditor *editor)
{
    const ExMission *mission = editor->selection->len == 1 ? ex_editor_get_mission(editor) : NULL;

    return mission ? ex_mission_find_placement(mission, g_array_index(editor->selection, int32_t, 0)) : NULL;
}

const ExCharacter *ex_placement_find_character(const ExWorld *world, const ExPlacement *placement)
{
    return ex_place_find_character(
        world->place,
        ex_placement_is_crowd(placement) ? (int64_t)placement->id * EX_CROWD_IDS + 1 : placement->id, NULL);
}

ExRect ex_selection_get_shown_area(ExEditor *editor, const ExPlacement *placement)
{
    const ExCharacter *alone =
        ex_place_find_character(ex_editor_get_world(editor)->place, placement->id, NULL);
    const ExMap *map = editor->terrain->map;

    if (alone)
        return ex_rect_of_point(ex_character_get_tile(alone));
    return (ExRect){MAX(MIN(placement->x, map->width - placement->width), 0),
                    MAX(MIN(placement->y, map->height - placement->height), 0), placement->width,
                    placement->height};
}

static GPtrArray *list_strays(ExEditor *editor)
{
    const ExWorld *world = ex_stage_get_start(editor);
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    GPtrArray *strays = g_ptr_array_new();

    for (guint i = 0; editor->has_strays && i < placements->len; i++) {
        if (!ex_placement_find_character(world, g_ptr_array_index(placements, i)) &&
            !ex_editor_leaves_out(editor, g_ptr_array_index(placements, i)))
            g_ptr_array_add(strays, g_ptr_array_index(placements, i));
    }
    return strays;
}

/* A stray, a ghost or someone who has died in a test has no body to point at, and from afar a crowd's members
 * are too small. */
static bool is_picked_by_area(ExEditor *editor, const ExPlacement *placement)
{
    return ex_editor_leaves_out(editor, placement) ||
           ((editor->has_strays || ex_editor_get_moment(editor)) &&
            !ex_placement_find_character(ex_editor_get_world(editor), placement)) ||
           (ex_placement_is_crowd(placement) &&
            (ex_selection_has(editor, placement->id) || ex_camera_is_far(ex_view_get_camera(editor->view))));
}

int32_t ex_selection_pick(ExEditor *editor, const ExPointer *pointer)
{
    const ExCharacter *character = ex_editor_pick_character(editor, pointer->at);
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;

    for (guint i = 0; !character && i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);

        if (is_picked_by_area(editor, placement) &&
            ex_rect_contains(ex_selection_get_shown_area(editor, placement), pointer->tile))
            return placement->id;
    }
    return character ? ex_character_get_placement(character) : 0;
}

void ex_editor_delete_placements(ExEditor *editor, const GArray *ids)
{
    g_autoptr(GError) error = NULL;
    ExMending mending = {0};

    ex_edit_remove_placements(editor->document, editor->chapter, ids, &mending, &error);
    ex_editor_report(editor, error);

    g_autofree char *loads = g_strdup_printf(
        ngettext("%u rider or load was set down.", "%u riders or loads were set down.", mending.n_set_down),
        mending.n_set_down);
    g_autofree char *points =
        g_strdup_printf(ngettext("%u point of a routine lost its target or partner.",
                                 "%u points of routines lost their target or partner.", mending.n_points),
                        mending.n_points);
    g_autofree char *both = g_strjoin(" ", loads, points, NULL);
    g_autofree char *missed = g_strdup_printf(
        ngettext("Triggers, objectives or cutscenes still name %u deleted character. See Problems.",
                 "Triggers, objectives or cutscenes still name %u deleted characters. See Problems.",
                 mending.n_missed),
        mending.n_missed);
    if (mending.n_missed > 0)
        ex_editor_tell(editor, missed);
    else if (mending.n_set_down > 0 || mending.n_points > 0)
        ex_editor_tell(editor, mending.n_points == 0 ? loads : mending.n_set_down == 0 ? points : both);
}

void ex_selection_delete(ExEditor *editor)
{
    g_autoptr(GArray) ids = g_array_copy(editor->selection);
    g_autofree char *alone =
        ids->len == 1 ? ex_address_of_placement(editor->chapter, g_array_index(ids, int32_t, 0)) : NULL;

    if (alone)
        ex_editor_delete(editor, alone);
    else
        ex_editor_delete_placements(editor, ids);
}

/* In play, a crowd leaves its area. */
static void mark_members(const ExEditor *editor, const ExWorld *world, GByteArray *marks)
{
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        if (ex_selection_has(editor, ex_character_get_placement(character)))
            ex_scene_mark(marks, world, character);
    }
}

void ex_selection_draw(ExEditor *editor, ExFrame *frame)
{
    g_autoptr(GPtrArray) placements = ex_selection_list(editor);
    g_autoptr(GPtrArray) strays = list_strays(editor);
    g_autoptr(GByteArray) marks = g_byte_array_new();
    const ExWorld *world = ex_editor_get_world(editor);
    bool has_crowd = false;

    for (guint i = 0; i < strays->len; i++) {
        const ExRect area = ex_selection_get_shown_area(editor, g_ptr_array_index(strays, i));

        ex_frame_fill_tiles(frame, EX_LAYER_TOP, area, EX_REFUSED_COLOR);
        ex_frame_outline_tiles(frame, EX_LAYER_TOP, area, 2, EX_REFUSED_COLOR | UINT8_MAX);
    }
    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const ExCharacter *alone = ex_place_find_character(world->place, placement->id, NULL);

        has_crowd |= ex_placement_is_crowd(placement);
        if (alone)
            ex_scene_mark(marks, world, alone);
        else
            ex_preview_tiles(frame, ex_selection_get_shown_area(editor, placement));
    }
    if (ex_editor_get_moment(editor) && has_crowd)
        mark_members(editor, world, marks);
    ex_moment_draw_starts(editor, frame);
    ex_scene_add_people(frame, world, world->tick, marks);
}
