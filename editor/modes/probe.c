#include "modes/probe.h"

#include "modes/marks.h"
#include "modes/regions.h"
#include "nav/trip.h"

enum {
    LABEL_LIFT = 12 /* view pixels */
};

#define ROUTE_COLOR UINT32_C(0xf9f06bff)
#define FAILURE_COLOR UINT32_C(0xf66151ff)
#define PLATE_COLOR UINT32_C(0x241f31f0)
#define FAILURE_PLATE_COLOR UINT32_C(0xa51d2df0)

typedef enum {
    START,
    END,
    N_ENDS
} End;

struct ExProbe {
    ExPoint ends[N_ENDS];
    End held;       /* by the gesture */
    bool is_aiming; /* between the two clicks, when the end follows the pointer */
    ExTrip *trip;
    uint64_t made_for; /* a hash of all that the trip depends on */
};

void ex_probe_forget_trip(ExProbe *probe)
{
    g_clear_pointer(&probe->trip, ex_trip_free);
}

void ex_probe_free(ExProbe *probe)
{
    ex_probe_forget_trip(probe);
    g_free(probe);
}

bool ex_probe_put_away(ExEditor *editor)
{
    if (!editor->probe)
        return false;
    g_clear_pointer(&editor->probe, ex_probe_free);
    ex_editor_announce(editor, EX_CHANGED_POINTER);
    return true;
}

static bool is_in_hand(const ExEditor *editor)
{
    return editor->current->tool->press == ex_probe_press;
}

/* NULL if there is no probe, or no walker. */
static const ExTrip *get_trip(ExEditor *editor)
{
    ExProbe *self = editor->probe;
    const ExCharacterType *walker = ex_regions_get_walker(editor);

    if (!self || !walker)
        return NULL;
    /* A search for each dab would slow a brush down. */
    if (editor->gesture.tool && !is_in_hand(editor))
        return self->trip;
    if (self->is_aiming && is_in_hand(editor) && editor->has_pointer)
        self->ends[END] = editor->pointer.tile;

    const ExFile *file = ex_campaign_find_file(editor->campaign, &ex_map_record, editor->map);
    const uint64_t made_for =
        ex_hash_bytes(ex_hash_text(ex_hash_mix(editor->terrain->revision, file->revision), walker->id),
                      self->ends, sizeof self->ends);
    if (made_for != self->made_for)
        ex_probe_forget_trip(self);
    self->made_for = made_for;
    if (!self->trip)
        self->trip =
            ex_trip_plan(ex_editor_get_navigator(editor), walker, self->ends[START], self->ends[END]);
    return self->trip;
}

char *ex_describe_time(int64_t ms)
{
    const int seconds = (int)((ms + 500) / 1000);

    if (seconds < 60)
        return g_strdup_printf(_("%.1f s"), (double)ms / 1000);
    if (seconds < 60 * 60)
        return g_strdup_printf(_("%d min %d s"), seconds / 60, seconds % 60);
    return g_strdup_printf(_("%d h %d min"), seconds / 60 / 60, seconds / 60 % 60);
}

static char *describe(const ExTrip *trip)
{
    if (trip->objection)
        return g_strdup(trip->objection);

    g_autofree char *time = ex_describe_time(trip->ms);
    /* Translators: a length and a time, as in “12.5 tiles in 5.0 s”. */
    return g_strdup_printf(_("%.1f tiles in %s"), ex_route_get_length(trip->route), time);
}

/* Until the pointer leaves a good start, there is no trip to speak of. */
static bool has_only_begun(const ExTrip *trip)
{
    return trip->route && trip->route->len == 1 && !trip->objection;
}

GArray *ex_route_list_corners(const GArray *route, double zoom)
{
    const ExPoint *tiles = &g_array_index(route, ExPoint, 0);
    const guint stride = (guint)MAX(2 / (zoom * EX_TILE_PIXELS), 1);
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(ExVector));
    guint last = 0;

    for (guint i = 0; i < route->len; i++) {
        const bool is_end = i == 0 || i == route->len - 1;

        if (!is_end && (i < last + stride ||
                        ex_way_towards(tiles[i - 1], tiles[i]) == ex_way_towards(tiles[i], tiles[i + 1])))
            continue;

        const ExVector corner = ex_tile_get_centre(tiles[i]);
        g_array_append_val(corners, corner);
        last = i;
    }
    return corners;
}

static void draw_route(ExFrame *frame, const GArray *route)
{
    g_autoptr(GArray) corners = ex_route_list_corners(route, frame->camera.zoom);

    ex_mark_path(frame, &g_array_index(corners, ExVector, 0), corners->len, ROUTE_COLOR);
}

void ex_probe_draw(ExEditor *editor, ExFrame *frame)
{
    const ExTrip *trip = get_trip(editor);

    if (!trip)
        return;

    const ExVector start = ex_tile_get_centre(editor->probe->ends[START]);
    const ExVector end = ex_tile_get_centre(editor->probe->ends[END]);
    g_autofree char *text = describe(trip);
    if (trip->route)
        draw_route(frame, trip->route);
    if (trip->route && trip->objection)
        ex_mark_cross(frame, ex_tile_get_centre(g_array_index(trip->route, ExPoint, trip->route->len - 1)),
                      FAILURE_COLOR);
    ex_mark_handle(frame, start, trip->route ? ROUTE_COLOR : FAILURE_COLOR);
    ex_mark_handle(frame, end, trip->objection ? FAILURE_COLOR : ROUTE_COLOR);
    if (has_only_begun(trip))
        return;
    ex_frame_add_label(frame, &(ExLabel){text, NULL, end, EX_OPAQUE_WHITE,
                                         trip->objection ? FAILURE_PLATE_COLOR : PLATE_COLOR, LABEL_LIFT,
                                         .is_urgent = true});
}

/* N_ENDS if neither is under the pointer. */
static End find_touched(const ExEditor *editor, const ExPointer *pointer)
{
    const ExCamera *camera = ex_view_get_camera(editor->view);

    if (!editor->probe)
        return N_ENDS;
    if (editor->probe->is_aiming || ex_mark_is_touched(camera, editor->probe->ends[END], pointer))
        return END;
    return ex_mark_is_touched(camera, editor->probe->ends[START], pointer) ? START : N_ENDS;
}

void ex_probe_press(ExEditor *editor, ExGesture *gesture)
{
    const End touched = find_touched(editor, &gesture->start);

    if (!editor->probe)
        editor->probe = g_new0(ExProbe, 1);
    editor->probe->is_aiming = touched == N_ENDS;
    editor->probe->held = touched == START ? START : END;
    if (touched == N_ENDS)
        editor->probe->ends[START] = gesture->start.tile;
}

/* A drag from the start does for both clicks. */
void ex_probe_drag(ExEditor *editor, ExGesture *gesture)
{
    editor->probe->ends[editor->probe->held] = gesture->now.tile;
    if (!ex_mark_is_touched(ex_view_get_camera(editor->view), gesture->start.tile, &gesture->now))
        editor->probe->is_aiming = false;
    ex_editor_announce(editor, EX_CHANGED_POINTER);
}

void ex_probe_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                      const ExGesture *gesture, ExFrame *frame)
{
    const End touched = find_touched(editor, pointer);

    if (touched == N_ENDS)
        ex_preview_tiles(frame, ex_rect_of_point(pointer->tile));
    else if (!editor->probe->is_aiming)
        ex_mark_handle(frame, ex_tile_get_centre(editor->probe->ends[touched]), EX_OPAQUE_WHITE);
}

char *ex_probe_report(ExEditor *editor)
{
    const ExTrip *trip = get_trip(editor);

    if (trip)
        return has_only_begun(trip) ? g_strdup(_("Click where the trip ends.")) : describe(trip);
    return g_strdup(ex_regions_get_walker(editor) ? _("Click where the trip starts.")
                                                  : _("Choose a walker."));
}
