#include "modes/arrows.h"

#include "modes/marks.h"
#include "modes/regions.h"
#include "terrain/region-table.h"

enum {
    NO_REGION = -1,
    SLICE_US = 25000,
    SHORTEST_DRAG = 6, /* both in view pixels */
    NAME_LIFT = 8,
};

#define COMPUTED_COLOR EX_OPAQUE_WHITE
#define OVERRIDDEN_COLOR UINT32_C(0xff7800ff)
#define REFUSED_COLOR UINT32_C(0xf66151ff)

/* One computed column. Overrides are read from the map, so that they cost no search. */
struct ExArrows {
    uint64_t made_for; /* a hash of all that it depends on */
    int n_known;       /* the regions below this number have been worked out */
    bool has_way[EX_REGIONS];
    ExPoint vias[EX_REGIONS];
    guint idle;
};

void ex_arrows_free(ExArrows *arrows)
{
    g_clear_handle_id(&arrows->idle, g_source_remove);
    g_free(arrows);
}

static ExArrows *get_arrows(ExEditor *editor)
{
    const ExMobility mobility = ex_survey_get_mobility(ex_regions_get_survey(editor));
    const uint64_t made_for = ex_hash_bytes(ex_hash_mix(editor->terrain->revision, (uint64_t)editor->region),
                                            &mobility, sizeof mobility);

    if (!editor->arrows)
        editor->arrows = g_new0(ExArrows, 1);
    if (editor->arrows->made_for != made_for)
        editor->arrows->n_known = 0;
    editor->arrows->made_for = made_for;
    return editor->arrows;
}

/* A column can take hundreds of searches, and the window keeps moving meanwhile. */
static gboolean compute_some(gpointer data)
{
    ExEditor *editor = data;
    ExArrows *self = get_arrows(editor);
    const gint64 end = g_get_monotonic_time() + SLICE_US;

    self->idle = 0;
    for (int from = self->n_known; from < EX_REGIONS && g_get_monotonic_time() < end; from = ++self->n_known)
        self->has_way[from] =
            ex_region_table_compute(ex_regions_get_survey(editor), ex_editor_get_navigator(editor), from,
                                    editor->region, &self->vias[from]);
    ex_editor_announce(editor, EX_CHANGED_POINTER);
    return G_SOURCE_REMOVE;
}

static const ExOverride *find_override(const ExEditor *editor, int from)
{
    return ex_map_find_override(editor->terrain->map, from, editor->region);
}

static bool find_head(ExEditor *editor, int from, ExPoint *head)
{
    const ExArrows *self = get_arrows(editor);
    const ExOverride *override = find_override(editor, from);

    *head = override ? override->via : self->vias[from];
    return override || (from < self->n_known && self->has_way[from]);
}

static void draw_arrow(ExEditor *editor, ExFrame *frame, int from, ExPoint head, uint32_t color)
{
    ExPoint middle;

    if (ex_survey_find_middle(ex_regions_get_survey(editor), from, &middle))
        ex_mark_arrow(frame, ex_tile_get_centre(middle), ex_tile_get_centre(head), color);
    if (color != COMPUTED_COLOR)
        ex_mark_handle(frame, ex_tile_get_centre(head), color);
}

void ex_arrows_draw(ExEditor *editor, ExFrame *frame)
{
    ExArrows *self = get_arrows(editor);
    ExSurvey *survey = ex_regions_get_survey(editor);
    ExPoint at;

    if (self->n_known < EX_REGIONS && !self->idle)
        self->idle = g_idle_add(compute_some, editor);
    if (ex_survey_count_tiles(survey, editor->region) == 0)
        return;
    for (int from = 0; from < EX_REGIONS; from++) {
        if (find_head(editor, from, &at))
            draw_arrow(editor, frame, from, at,
                       find_override(editor, from) ? OVERRIDDEN_COLOR : COMPUTED_COLOR);
        else if (from != editor->region && from < self->n_known && ex_survey_find_middle(survey, from, &at))
            ex_mark_cross(frame, ex_tile_get_centre(at), COMPUTED_COLOR);
    }
}

int ex_arrows_lift_name(ExEditor *editor, int region)
{
    ExPoint middle;
    ExPoint head;

    if (region == editor->region || !ex_survey_find_middle(ex_regions_get_survey(editor), region, &middle))
        return 0;
    return find_head(editor, region, &head) && head.y < middle.y ? -NAME_LIFT : NAME_LIFT;
}

/* The region whose arrow's head is under the pointer, or NO_REGION. */
static int find_touched(ExEditor *editor, const ExPointer *pointer)
{
    const ExCamera *camera = ex_view_get_camera(editor->view);
    int touched = NO_REGION;
    double nearest = G_MAXDOUBLE;
    ExPoint head;

    for (int from = 0; from < EX_REGIONS; from++) {
        if (!find_head(editor, from, &head) || !ex_mark_is_touched(camera, head, pointer))
            continue;

        const double distance = ex_mark_measure(camera, ex_tile_get_centre(head), pointer->at);
        if (distance < nearest) {
            nearest = distance;
            touched = from;
        }
    }
    return touched;
}

bool ex_arrows_reset_at(ExEditor *editor, const ExPointer *pointer)
{
    const int from = find_touched(editor, pointer);

    if (from == NO_REGION || !find_override(editor, from))
        return false;
    if (ex_editor_may_edit(editor, &ex_regions_mode))
        ex_edit_clear_override(editor->document, editor->map, from, editor->region);
    return true;
}

/* The gesture's state is the region whose arrow it holds: by the head, or from anywhere in the region. */
void ex_arrows_grab(ExEditor *editor, ExGesture *gesture)
{
    int from = find_touched(editor, &gesture->start);

    if (from == NO_REGION && ex_rect_contains(ex_map_get_area(editor->terrain->map), gesture->start.tile))
        from = ex_terrain_get_tile(editor->terrain, gesture->start.tile).region;
    if (from == NO_REGION || from == editor->region ||
        ex_survey_count_tiles(ex_regions_get_survey(editor), editor->region) == 0)
        return;
    gesture->state = g_memdup2(&from, sizeof from);
    gesture->free_state = g_free;
}

static bool is_drag(const ExEditor *editor, const ExGesture *gesture)
{
    return !ex_point_equal(gesture->start.tile, gesture->now.tile) &&
           ex_mark_measure(ex_view_get_camera(editor->view), gesture->start.at, gesture->now.at) >=
               SHORTEST_DRAG;
}

static bool can_head_for(ExEditor *editor, ExPoint at)
{
    return ex_can_stand(editor->terrain, ex_survey_get_mobility(ex_regions_get_survey(editor)), at);
}

void ex_arrows_drop(ExEditor *editor, ExGesture *gesture)
{
    const int *from = gesture->state;

    if (!is_drag(editor, gesture)) {
        if (find_touched(editor, &gesture->start) == NO_REGION)
            ex_regions_choose_at(editor, &gesture->start);
    } else if (!from) {
        ex_editor_tell(editor, _("Click the destination, and then drag from another region"));
    } else if (!can_head_for(editor, gesture->now.tile)) {
        ex_editor_tell(editor, _("The walker cannot stand there"));
    } else if (ex_editor_may_edit(editor, &ex_regions_mode)) {
        ex_edit_set_override(editor->document, editor->map, *from, editor->region, gesture->now.tile, NULL);
    }
}

void ex_arrows_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                       const ExGesture *gesture, ExFrame *frame)
{
    const int touched = find_touched(editor, pointer);
    ExPoint head;

    if (gesture && gesture->state && is_drag(editor, gesture))
        draw_arrow(editor, frame, *(const int *)gesture->state, pointer->tile,
                   can_head_for(editor, pointer->tile) ? OVERRIDDEN_COLOR : REFUSED_COLOR);
    else if (touched != NO_REGION && find_head(editor, touched, &head))
        ex_mark_handle(frame, ex_tile_get_centre(head), COMPUTED_COLOR);
}

char *ex_arrows_report(ExEditor *editor)
{
    const ExArrows *self = get_arrows(editor);
    ExSurvey *survey = ex_regions_get_survey(editor);
    int cut_off = 0;
    ExPoint middle;

    if (ex_survey_count_tiles(survey, editor->region) == 0)
        return g_strdup(_("Click a region to see the ways to it."));
    if (self->n_known < EX_REGIONS)
        return g_strdup(_("Finding the ways…"));
    /* No trip starts in a region, such as a sea, where the walker cannot stand. */
    for (int from = 0; from < EX_REGIONS; from++)
        cut_off +=
            from != editor->region && !self->has_way[from] && ex_survey_find_middle(survey, from, &middle);
    if (cut_off == 0)
        return g_strdup(_("Every region has a way to the chosen one."));
    return g_strdup_printf(ngettext("%d region has no way to the chosen one.",
                                    "%d regions have no way to the chosen one.", cut_off),
                           cut_off);
}
