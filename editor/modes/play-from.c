#include "modes/play-from.h"

#include "modes/play-test.h"
#include "modes/tour.h"

#define LAST_ORIGIN_KEY "ex-last-origin"

const ExOrigin *ex_editor_get_last_origin(ExEditor *editor)
{
    return g_object_get_data(G_OBJECT(editor), LAST_ORIGIN_KEY);
}

static void remember(ExEditor *editor, ExOrigin *origin)
{
    g_object_set_data_full(G_OBJECT(editor), LAST_ORIGIN_KEY, origin, (GDestroyNotify)ex_origin_free);
}

/* A saved game does not say how it began, so it counts as its chapter's plain start. */
static void on_changed(ExEditor *editor, ExEditorChanges changes)
{
    if (!(changes & EX_CHANGED_PLAYING) || !editor->history)
        return;

    const ExOrigin *origin = ex_history_get_origin(editor->history);
    const ExWorld *world = ex_history_get_session(editor->history)->world;
    remember(editor, origin ? ex_record_copy(&ex_origin_record, origin)
                            : ex_origin_new(world->chapter, world->difficulty));
}

void ex_play_from_start(ExEditor *editor)
{
    g_signal_connect(editor, "changed", G_CALLBACK(on_changed), NULL);
}

bool ex_editor_play_from(ExEditor *editor, const ExOrigin *origin, GError **error)
{
    const bool has_tile = ex_head_start_has_tile(&origin->head_start);
    const ExPoint tile = {origin->head_start.x, origin->head_start.y};
    const double zoom = ex_view_get_camera(editor->view)->zoom;
    ExHistory *history = ex_editor_begin_history(editor, origin, error);

    if (!history)
        return false;
    ex_tour_end(editor);
    ex_editor_play_history(editor, history);
    if (has_tile)
        ex_view_look_at(editor->view, ex_tile_get_centre(tile),
                        MAX(zoom, ex_view_get_camera(editor->view)->zoom));
    return true;
}

bool ex_editor_play_again(ExEditor *editor, GError **error)
{
    const ExOrigin *last = ex_editor_get_last_origin(editor);
    g_autoptr(ExOrigin) origin =
        last ? ex_record_copy(&ex_origin_record, last) : ex_origin_new(editor->chapter, editor->difficulty);

    return ex_editor_play_from(editor, origin, error);
}

ExPoint ex_editor_find_here(ExEditor *editor)
{
    const ExPointer *pointer =
        editor->play ? ex_play_get_pointer(editor->play) : ex_editor_get_pointer(editor);

    return ex_map_clamp_to_area(
        editor->terrain->map, pointer ? pointer->tile : ex_tile_at(ex_view_get_camera(editor->view)->centre));
}

static void play_with(ExEditor *editor, const ExOrigin *origin)
{
    g_autoptr(GError) error = NULL;

    ex_editor_play_from(editor, origin, &error);
    ex_editor_report(editor, error);
}

void ex_editor_play_from_tile(ExEditor *editor, ExPoint tile)
{
    g_autoptr(ExOrigin) origin = ex_origin_new(editor->chapter, editor->difficulty);
    ExHeadStart *start = &origin->head_start;

    if (ex_editor_get_mission(editor)->plays) {
        ex_editor_tell(editor, _("This chapter is a cutscene. Play it from a scene instead."));
        return;
    }
    start->x = tile.x;
    start->y = tile.y;
    for (guint i = 0; i < editor->selection->len; i++)
        g_array_append_vals(start->placements, &(int64_t){g_array_index(editor->selection, int32_t, i)}, 1);
    play_with(editor, origin);
}

void ex_editor_play_from_phase(ExEditor *editor, const char *phase)
{
    g_autoptr(ExOrigin) origin = ex_origin_new(editor->chapter, editor->difficulty);
    ExHeadStart *start = &origin->head_start;

    start->phase = g_strdup(phase);
    play_with(editor, origin);
}

void ex_editor_play_from_scene(ExEditor *editor, const char *cutscene, int32_t scene)
{
    g_autoptr(ExOrigin) origin = ex_origin_new(editor->chapter, editor->difficulty);
    ExHeadStart *start = &origin->head_start;

    start->cutscene = g_strdup(cutscene);
    start->scene = scene;
    play_with(editor, origin);
}
