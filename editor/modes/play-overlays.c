#include "base/hash.h"
#include "modes/play-overlays-private.h"
#include "player/play-aids.h"
#include "session/history-gauges.h"

#include <math.h>

#define OVERLAYS_KEY "ex-play-overlays"

enum {
    MOST_SELECTED = 64
};

typedef struct {
    ExPlayOverlays base;
    ExEditor *editor;
    GdkFrameClock *clock; /* while frames are timed */
    gint64 frame_start_us;
    bool is_frame_drawn; /* the window has frames in which the view is left alone */
} Overlays;

static Overlays *get_overlays(ExEditor *editor)
{
    return g_object_get_data(G_OBJECT(editor), OVERLAYS_KEY);
}

typedef struct {
    const ExWorld *world;
    bool (*test)(const ExWorld *world, const ExCharacter *character);
    GPtrArray *picked;
    guint most;
    guint total;
    uint64_t mask; /* the bits that must be clear in the hash of an id */
} Picking;

static bool is_lucky(const Picking *picking, const ExCharacter *character)
{
    return (ex_hash_mix(0, (uint64_t)character->id) >> 32 & picking->mask) == 0;
}

static void consider(const ExCharacter *character, gpointer data)
{
    Picking *picking = data;
    GPtrArray *picked = picking->picked;

    if (!picking->test(picking->world, character))
        return;
    picking->total++;
    if (is_lucky(picking, character))
        g_ptr_array_add(picked, (gpointer)character);
    while (picked->len > picking->most) {
        picking->mask = picking->mask << 1 | 1;
        for (guint i = picked->len; i > 0; i--) {
            if (!is_lucky(picking, g_ptr_array_index(picked, i - 1)))
                g_ptr_array_remove_index_fast(picked, i - 1);
        }
    }
}

GPtrArray *ex_overlay_pick_some(const ExWorld *world, ExRect area,
                                bool (*test)(const ExWorld *world, const ExCharacter *character), guint most,
                                guint *total)
{
    Picking picking = {world, test, g_ptr_array_new(), most};

    if (!ex_rect_is_empty(area))
        ex_place_foreach_in(world->place, area, consider, &picking);
    *total = picking.total;
    return picking.picked;
}

int ex_overlay_choose_stride(const ExOverlayScene *scene, double least)
{
    return ex_veil_choose_side(least / (scene->frame->camera.zoom * EX_TILE_PIXELS));
}

ExRect ex_overlay_get_squares(const ExOverlayScene *scene, int stride)
{
    const ExRect tiles = scene->tiles;

    if (ex_rect_is_empty(tiles))
        return (ExRect){0};
    return ex_rect_between(
        (ExPoint){tiles.x / stride, tiles.y / stride},
        (ExPoint){(tiles.x + tiles.width - 1) / stride, (tiles.y + tiles.height - 1) / stride});
}

uint32_t ex_ramp_get(const ExRamp *ramp, double share)
{
    const double place = CLAMP(share, 0, 1) * (EX_RAMP_STOPS - 1);
    const int stop = MIN((int)place, EX_RAMP_STOPS - 2);
    uint32_t color = 0;

    for (int shift = 0; shift < 32; shift += CHAR_BIT) {
        const double from = ramp->stops[stop] >> shift & UINT8_MAX;
        const double to = ramp->stops[stop + 1] >> shift & UINT8_MAX;

        color |= (uint32_t)lround(from + (to - from) * (place - stop)) << shift;
    }
    return color;
}

static ExLegend count_people(const ExOverlayScene *scene)
{
    const ExPlace *place = scene->world->place;
    const guint count = place->characters->len;

    return (ExLegend){
        .text = g_strdup_printf(ngettext("%'u character, %'u walking", "%'u characters, %'u walking", count),
                                count, place->n_walking)};
}

static GPtrArray *list_selected(ExPlay *play)
{
    const GArray *ids = ex_play_get_selection(play);
    GPtrArray *selected = g_ptr_array_new();

    for (guint i = 0; i < MIN(ids->len, MOST_SELECTED); i++) {
        ExCharacter *character =
            ex_place_find_character(ex_play_get_world(play)->place, g_array_index(ids, int64_t, i), NULL);

        if (character)
            g_ptr_array_add(selected, character);
    }
    return selected;
}

static bool follows_pointer(const Overlays *self)
{
    return self->base.is_shown[EX_PLAY_OVERLAY_FLOW] || self->base.is_shown[EX_PLAY_OVERLAY_SIGHT];
}

static void draw(gpointer data, ExFrame *frame, const ExWorld *world, double moment)
{
    /* Washes go under lines. */
    static const struct {
        ExPlayOverlay overlay;
        ExLegend (*draw)(const ExOverlayScene *scene);
    } painters[] = {
        {EX_PLAY_OVERLAY_SHROUD, ex_overlay_draw_shroud},
        {EX_PLAY_OVERLAY_TRAFFIC, ex_overlay_draw_traffic},
        {EX_PLAY_OVERLAY_DEATHS, ex_overlay_draw_deaths},
        {EX_PLAY_OVERLAY_SIGHT, ex_overlay_draw_sight},
        {EX_PLAY_OVERLAY_FLOW, ex_overlay_draw_flow},
        {EX_PLAY_OVERLAY_ROUTES, ex_overlay_draw_routes},
        {EX_PLAY_OVERLAY_COSTS, count_people},
    };
    Overlays *self = data;
    ExPlay *play = self->editor->play;

    self->is_frame_drawn = true;
    if (!world->place->terrain)
        return;

    const ExPointer *pointer = follows_pointer(self) ? ex_play_get_pointer(play) : NULL;
    g_autoptr(GPtrArray) selected = list_selected(play);
    const ExOverlayScene scene = {
        frame,
        world,
        moment,
        ex_rect_intersect(ex_camera_get_tiles(&frame->camera), ex_map_get_area(world->place->terrain->map)),
        ex_history_get_heat(self->editor->history),
        pointer ? ex_play_pick(play, pointer->at) : NULL,
        selected};
    for (size_t i = 0; i < G_N_ELEMENTS(painters); i++) {
        ExLegend *legend = &self->base.legends[painters[i].overlay];

        if (!self->base.is_shown[painters[i].overlay])
            continue;
        g_free(legend->text);
        *legend = painters[i].draw(&scene);
    }
}

/* Ticks are run as the clock updates, so this comes after them. */
static void on_frame_updated(Overlays *self)
{
    self->frame_start_us = g_get_monotonic_time();
    self->is_frame_drawn = false;
}

static void on_frame_painted(Overlays *self)
{
    if (self->is_frame_drawn && self->frame_start_us != 0)
        ex_cost_series_add(&self->base.costs.frames,
                           (double)(g_get_monotonic_time() - self->frame_start_us) / G_TIME_SPAN_MILLISECOND);
    self->frame_start_us = 0;
}

static void stop_timing_frames(Overlays *self)
{
    if (self->clock)
        g_signal_handlers_disconnect_by_data(self->clock, self);
    g_clear_object(&self->clock);
}

static void apply(Overlays *self)
{
    ExEditor *editor = self->editor;
    const bool is_timed = self->base.is_shown[EX_PLAY_OVERLAY_COSTS];

    stop_timing_frames(self);
    if (editor->history)
        ex_history_set_stopwatch(editor->history,
                                 is_timed && editor->play ? &self->base.costs.stopwatch : NULL);
    if (!editor->play)
        return;
    ex_play_see_through_shroud(editor->play, self->base.is_shown[EX_PLAY_OVERLAY_SHROUD]);
    if (is_timed && g_set_object(&self->clock, gtk_widget_get_frame_clock(GTK_WIDGET(editor->view)))) {
        g_signal_connect_data(self->clock, "update", G_CALLBACK(on_frame_updated), self, NULL,
                              G_CONNECT_SWAPPED | G_CONNECT_AFTER);
        g_signal_connect_swapped(self->clock, "after-paint", G_CALLBACK(on_frame_painted), self);
    }
}

static void on_changed(Overlays *self, ExEditorChanges changes)
{
    ExEditor *editor = self->editor;

    if (!(changes & EX_CHANGED_PLAYING))
        return;
    /* It may be the same game, which has come back to the view. */
    if (editor->play) {
        ex_play_remove_aid(editor->play, draw, self);
        ex_play_add_aid(editor->play, draw, self);
    }
    ex_costs_reset(&self->base.costs);
    apply(self);
}

static void on_pointer_moved(ExEditor *editor)
{
    if (editor->play && follows_pointer(get_overlays(editor)))
        ex_view_redraw(editor->view);
}

static void overlays_free(gpointer data)
{
    Overlays *self = data;

    stop_timing_frames(self);
    for (ExPlayOverlay overlay = 0; overlay < EX_N_PLAY_OVERLAYS; overlay++)
        g_free(self->base.legends[overlay].text);
    g_free(self);
}

void ex_play_overlays_start(ExEditor *editor)
{
    Overlays *self = g_new0(Overlays, 1);
    GtkEventController *motion = gtk_event_controller_motion_new();

    self->editor = editor;
    g_object_set_data_full(G_OBJECT(editor), OVERLAYS_KEY, self, overlays_free);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_object(motion, "motion", G_CALLBACK(on_pointer_moved), editor, G_CONNECT_SWAPPED);
    g_signal_connect_object(motion, "leave", G_CALLBACK(on_pointer_moved), editor, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(editor->view), motion);
}

const ExPlayOverlays *ex_play_overlays_get(ExEditor *editor)
{
    return &get_overlays(editor)->base;
}

void ex_play_overlays_show(ExEditor *editor, ExPlayOverlay overlay, bool shown)
{
    Overlays *self = get_overlays(editor);

    if (self->base.is_shown[overlay] == shown)
        return;
    self->base.is_shown[overlay] = shown;
    g_clear_pointer(&self->base.legends[overlay].text, g_free);
    if (overlay == EX_PLAY_OVERLAY_COSTS)
        ex_costs_reset(&self->base.costs);
    apply(self);
    ex_editor_announce(editor, EX_CHANGED_LAYERS);
}
