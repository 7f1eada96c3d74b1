#include "modes/ghost.h"

#include "document/routines.h"
#include "modes/course.h"
#include "modes/job.h"
#include "modes/marks.h"
#include "modes/routines.h"
#include "modes/stage.h"
#include "render/appearance.h"
#include "render/direction.h"
#include "render/scene.h"
#include "session/dispatcher.h"
#include "sim/speech.h"
#include "sim/troupe.h"

#define HALO_COLOR UINT32_C(0x62a0eaff)
#define SPEECH_COLOR UINT32_C(0xffffffff)
#define PLATE_COLOR UINT32_C(0x241f31e0)

enum {
    /* It waits so long after an edit, for more may follow, and so long after the end. */
    PAUSE_TICKS = EX_TICKS_A_SECOND / 2,
    AFTERMATH_TICKS = EX_TICKS_A_SECOND,
    MOST_TICKS_AT_ONCE = 4,
    MOST_FIGURES = 1000,
    SPEECH_LIFT = 52,
    LINE_WIDTH = 2,
};

struct ExGhost {
    ExEditor *editor;
    ExDocument *document;
    guint timer;
    gint64 due_us; /* of the next tick */
    ExWorld *world;
    int ticks_left; /* of a pause */
    bool is_starting;
    ExViewer viewer;
    ExCamera camera; /* the player's, in that world */
};

/* What a job makes the world from. */
typedef struct {
    const ExRegistry *registry;
    const ExCampaign *campaign;
    char *chapter;
    ExDifficulty difficulty;
    const char *function; /* that gives the routine a stand-in, if it needs one... */
    ExValue *arguments;   /* ...with these */
    ExWorld *world;
} Start;

static void start_free(gpointer data)
{
    Start *start = data;

    g_free(start->chapter);
    ex_value_free(start->arguments);
    ex_world_free(start->world);
    g_free(start);
}

static bool make_world(gpointer data, ExProgress *progress, GError **error)
{
    Start *start = data;
    g_autoptr(ExProblems) problems = ex_problems_new();

    start->world = ex_world_new_on(start->campaign, start->chapter, NULL, start->difficulty, problems, error);
    if (!start->world)
        return false;

    const ExContext context = ex_world_get_context(start->world);
    if (start->function)
        ex_value_free(ex_registry_call(start->registry, EX_ROLE_PLAY, &context, start->function,
                                       start->arguments, NULL));

    /* The first tick would otherwise chart the map, on the window's thread. */
    const GPtrArray *types = start->world->resolved_types;
    for (guint i = 0; i < types->len; i++) {
        if (!ex_progress_report(progress, (double)i / types->len, error))
            return false;
        ex_navigator_get_islands(start->world->place->navigator, ex_mobility_of(g_ptr_array_index(types, i)));
    }
    return true;
}

static void take_world(ExEditor *editor, gpointer data)
{
    ExGhost *ghost = ex_routines_get_ghost(editor);

    if (!ghost || !ghost->is_starting)
        return;
    ghost->world = g_steal_pointer(&((Start *)data)->world);
    ghost->is_starting = false;
    ghost->ticks_left = AFTERMATH_TICKS;
    ghost->viewer = (ExViewer){0};
    ghost->camera = *ex_view_get_camera(editor->view);
    ghost->camera.zoom = 1;
}

/* Translators: a see-through figure that walks a routine, as a preview. */
static const ExJobClass start_class = {N_("Preparing the Ghost"), make_world, take_world, start_free};

/* A routine that nobody starts on is gone through by the camera, or by someone who is put on its first point.
 */
static void find_stand_in(ExEditor *editor, const ExRoutine *routine, Start *start)
{
    g_auto(ExCourse) course = ex_course_make(editor, routine, NULL);
    ExPoint tile = ex_tile_at(ex_view_get_camera(editor->view)->centre);

    start->arguments = ex_value_new_list();
    start->function = course.type ? "spawn" : "camera_routine";
    if (!course.type) {
        ex_value_append(start->arguments, ex_value_new_text(routine->id));
        return;
    }

    ExValue *placement = ex_value_new_object();
    if (routine->points->len > 0)
        ex_routine_locate_point(routine, 0, NULL, &tile);
    ex_value_add(placement, "type", ex_value_new_text(course.type->id));
    ex_value_add(placement, "x", ex_value_new_int(tile.x));
    ex_value_add(placement, "y", ex_value_new_int(tile.y));
    ex_value_add(placement, "routine", ex_value_new_text(routine->id));
    ex_value_append(start->arguments, placement);
}

static void start(ExGhost *ghost)
{
    ExEditor *editor = ghost->editor;
    const ExRoutine *routine = ex_routines_get_current(editor);
    Start *start = g_new(Start, 1);

    *start = (Start){editor->registry, editor->campaign, g_strdup(editor->chapter), editor->difficulty};
    if (routine && !ex_routines_find_walker(editor, routine) &&
        g_strcmp0(ex_editor_get_mission(editor)->camera, routine->id) != 0)
        find_stand_in(editor, routine, start);
    ghost->is_starting = true;
    ex_job_start(editor, &start_class, start);
}

void ex_ghost_restart(ExGhost *ghost)
{
    g_clear_pointer(&ghost->world, ex_world_free);
    ghost->is_starting = false;
    ghost->ticks_left = PAUSE_TICKS;
}

/* With no current routine, any will do. */
static bool is_under_way(const ExGhost *ghost)
{
    const ExRoutine *routine = ex_routines_get_current(ghost->editor);

    for (guint i = 0; i < ghost->world->troupes->len; i++) {
        if (!routine || ((const ExTroupe *)g_ptr_array_index(ghost->world->troupes, i))->resolved == routine)
            return true;
    }
    return false;
}

/* Starting may show a dialog, which must not take the keyboard from a field or another window. */
static bool may_start(const ExGhost *ghost)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(ghost->editor->view)));

    return gtk_window_is_active(window) && !GTK_IS_EDITABLE(gtk_window_get_focus(window));
}

static void tick(ExGhost *ghost)
{
    if (ghost->world && ghost->world->difficulty != ghost->editor->difficulty)
        ex_ghost_restart(ghost);
    if (!ghost->world) {
        ghost->ticks_left = MAX(ghost->ticks_left - 1, 0);
        if (ghost->ticks_left == 0 && may_start(ghost))
            start(ghost);
        return;
    }
    ex_world_tick(ghost->world);
    ex_direction_obey(&ghost->viewer, ghost->world, ghost->world->tick, NULL, &ghost->camera);
    ex_view_redraw(ghost->editor->view);
    if (!is_under_way(ghost) && --ghost->ticks_left <= 0)
        ex_ghost_restart(ghost);
}

/* It keeps time through slow frames, but falls behind rather than hold the window up. */
static gboolean keep_time(gpointer data)
{
    const gint64 tick_us = G_USEC_PER_SEC / EX_TICKS_A_SECOND;
    const gint64 now = g_get_monotonic_time();
    ExGhost *ghost = data;
    ExEditor *editor = ghost->editor;

    if (!editor->view || !editor->terrain || editor->job || (editor->gesture.tool && !ghost->world))
        return G_SOURCE_CONTINUE;
    /* Its job was cancelled. */
    if (ghost->is_starting) {
        ex_routines_set_ghost(editor, false);
        return G_SOURCE_REMOVE;
    }
    ghost->due_us = MAX(ghost->due_us, now - MOST_TICKS_AT_ONCE * tick_us);
    for (; ghost->due_us <= now && !ghost->is_starting && g_get_monotonic_time() < now + tick_us;
         ghost->due_us += tick_us)
        tick(ghost);
    return G_SOURCE_CONTINUE;
}

ExGhost *ex_ghost_new(ExEditor *editor)
{
    ExGhost *ghost = g_new(ExGhost, 1);

    *ghost = (ExGhost){editor, g_object_ref(editor->document)};
    ghost->timer =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, 1000 / EX_TICKS_A_SECOND, keep_time, ghost, NULL);
    g_signal_connect_swapped(ghost->document, "changed", G_CALLBACK(ex_ghost_restart), ghost);
    return ghost;
}

void ex_ghost_free(ExGhost *ghost)
{
    g_source_remove(ghost->timer);
    g_signal_handlers_disconnect_by_data(ghost->document, ghost);
    g_object_unref(ghost->document);
    ex_world_free(ghost->world);
    g_free(ghost);
}

const ExWorld *ex_ghost_get_world(const ExGhost *ghost)
{
    return ghost->world;
}

/* Whether it is on a routine, or has left the tile on which the canvas shows it. */
static bool is_astir(const ExWorld *world, const ExWorld *stage, const ExCharacter *character)
{
    const ExCharacter *placed = ex_place_find_character(stage->place, character->id, NULL);

    return !placed || !ex_point_equal(ex_character_get_tile(placed), ex_character_get_tile(character)) ||
           ex_troupe_find(world, character->id);
}

static void draw_characters(const ExGhost *ghost, ExFrame *frame)
{
    const ExWorld *world = ghost->world;
    const ExWorld *stage = ex_stage_get_start(ghost->editor);
    const ExRect view = ex_frame_get_area(frame);
    const ExVector radii = {EX_TILE_PIXELS / 2.0, EX_TILE_PIXELS / 4.0};
    guint n_drawn = 0;

    for (guint slot = 0; slot < world->place->characters->len && n_drawn < MOST_FIGURES; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        ExFigure figure;

        if (!ex_rect_contains(view, ex_character_get_tile(character)) || !is_astir(world, stage, character) ||
            !ex_appearance_of_character(world, character, world->tick, &figure))
            continue;
        figure.opacity = EX_GHOST_OPACITY;
        ex_frame_add_figure(frame, &figure);
        ex_frame_add_ellipse(frame, EX_LAYER_GROUND, figure.at, radii, LINE_WIDTH, HALO_COLOR);
        n_drawn++;
    }
}

static void draw_speech(const ExGhost *ghost, ExFrame *frame)
{
    const ExWorld *world = ghost->world;
    const ExLine *line = ex_speech_get_line(world);
    const ExCharacter *speaker = line ? ex_place_find_character(world->place, line->speaker, NULL) : NULL;

    if (line)
        ex_frame_add_label(
            frame, &(ExLabel){line->text ? line->text : "♪", "…",
                              speaker ? ex_scene_locate(world, speaker, world->tick) : ghost->camera.centre,
                              SPEECH_COLOR, PLATE_COLOR, (int)(SPEECH_LIFT * frame->camera.zoom) + 1,
                              .is_urgent = true});
}

/* What a window of this size would show. */
static void draw_camera(const ExCamera *camera, ExFrame *frame)
{
    const ExVector reach = {camera->width / 2.0 / camera->zoom, camera->height / 2.0 / camera->zoom};

    ex_frame_outline_box(
        frame, EX_LAYER_TOP, (ExVector){camera->centre.x - reach.x, camera->centre.y - reach.y},
        (ExVector){camera->centre.x + reach.x, camera->centre.y + reach.y}, LINE_WIDTH, HALO_COLOR);
    ex_mark_cross(frame, camera->centre, HALO_COLOR);
}

void ex_ghost_draw(const ExGhost *ghost, ExFrame *frame)
{
    if (!ghost->world)
        return;
    draw_characters(ghost, frame);
    if (ghost->viewer.is_directed)
        draw_camera(&ghost->camera, frame);
    draw_speech(ghost, frame);
}
