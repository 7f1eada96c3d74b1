#include "modes/editor.h"

#include "document/own-types.h"
#include "document/regions.h"
#include "modes/arrows.h"
#include "modes/canvas.h"
#include "modes/choice.h"
#include "modes/job.h"
#include "modes/patches.h"
#include "modes/probe.h"
#include "modes/selection.h"
#include "schema/position.h"

#include <string.h>

G_DEFINE_FINAL_TYPE(ExEditor, ex_editor, G_TYPE_OBJECT)

enum {
    CHANGED,
    MESSAGE,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

void ex_editor_announce(ExEditor *self, ExEditorChanges changes)
{
    if (!self->view)
        return;
    ex_view_redraw(self->view);
    for (guint i = 0; i < ex_n_modes; i++) {
        if (ex_modes[i]->follow)
            ex_modes[i]->follow(self, changes);
    }
    g_signal_emit(self, signals[CHANGED], 0, changes);
}

void ex_editor_tell(ExEditor *self, const char *message)
{
    g_signal_emit(self, signals[MESSAGE], 0, message);
}

void ex_editor_report(ExEditor *self, const GError *error)
{
    if (error)
        ex_editor_tell(self, error->message);
}

const ExMission *ex_editor_get_mission(ExEditor *self)
{
    return ex_campaign_find(self->campaign, &ex_mission_record, self->chapter, NULL);
}

/* All that has been worked out from the terrain and the types. */
static void drop_findings(ExEditor *self)
{
    g_clear_pointer(&self->stage, ex_world_free);
    if (self->probe)
        ex_probe_forget_trip(self->probe);
    g_clear_pointer(&self->arrows, ex_arrows_free);
    g_clear_pointer(&self->survey, ex_survey_free);
}

static void drop_terrain(ExEditor *self)
{
    drop_findings(self);
    g_clear_pointer(&self->navigator, ex_navigator_free);
    g_clear_pointer(&self->terrain, ex_terrain_free);
}

static void keep_area_on(ExEditor *self, const ExMap *map)
{
    const ExRect limit = map ? ex_map_get_area(map) : (ExRect){0};

    if (self->area && !ex_rect_covers(limit, self->area->bounds)) {
        g_autoptr(ExMask) whole = self->area;

        self->area = ex_mask_copy(whole, (ExPoint){0}, limit);
    }
}

static void load_terrain(ExEditor *self, ExForget forget)
{
    g_autoptr(GError) error = NULL;
    const ExMission *mission =
        self->chapter ? ex_campaign_find(self->campaign, &ex_mission_record, self->chapter, &error) : NULL;
    const ExMap *map =
        mission ? ex_campaign_find(self->campaign, &ex_map_record, mission->map, &error) : NULL;

    drop_terrain(self);
    /* A tool may be holding the name while its own edit brings it here. */
    if (g_strcmp0(self->map, map ? mission->map : NULL) != 0) {
        g_free(self->map);
        self->map = map ? g_strdup(mission->map) : NULL;
    }
    g_free(self->failure);
    self->terrain = map ? ex_terrain_new(self->campaign, map) : NULL;
    if (map) {
        g_autoptr(GPtrArray) patches = ex_patches_list_shown(self);

        ex_stamps_add_patches(self->terrain, patches);
    }
    self->failure = error ? g_strdup(error->message) : NULL;
    keep_area_on(self, map);
    self->art_revision += forget == EX_FORGET_EVERYTHING;
    ex_view_set_terrain(self->view, self->terrain, forget);
}

static bool renew_stamps(ExEditor *self)
{
    g_autoptr(GPtrArray) patches = ex_patches_list_shown(self);

    return ex_terrain_renew_stamps(self->terrain, patches);
}

void ex_editor_renew_stamps(ExEditor *self)
{
    const bool reload = self->terrain && !renew_stamps(self);

    if (reload)
        load_terrain(self, EX_FORGET_TERRAIN);
    ex_editor_announce(self, reload ? EX_CHANGED_TERRAIN : EX_CHANGED_WORLD);
}

/* A hash of all that placing the mission's characters has read of the ground, or 0 if it may have looked
 * further than their own tiles and those next to them. */
static uint64_t hash_footing(ExEditor *self)
{
    const GPtrArray *placements = ex_editor_get_mission(self)->characters;
    uint64_t hash = 1;

    for (guint i = 0; !self->has_strays && i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const ExCharacter *alone = ex_place_find_character(self->stage->place, placement->id, NULL);
        const ExRect area =
            ex_rect_intersect(ex_rect_grow(placement->area, 1), ex_map_get_extent(self->terrain->map));

        if (alone && (alone->x != placement->x || alone->y != placement->y))
            return 0;
        EX_FOREACH_TILE (at, area) {
            const ExTile tile = ex_terrain_get_tile(self->terrain, at);

            hash = ex_hash_mix(hash, (uint64_t)tile.region << 16 | (uint64_t)(uint8_t)tile.elevation << 8 |
                                         ex_terrain_is_solid(self->terrain, at));
        }
    }
    return self->has_strays ? 0 : hash;
}

const ExWorld *ex_editor_get_world(ExEditor *self)
{
    if (self->play)
        return ex_play_get_world(self->play);
    if (!self->stage && self->terrain) {
        /* Whoever cannot be placed is in the problems list. */
        g_autoptr(ExProblems) problems = ex_problems_new();

        self->stage = ex_world_new_on(self->campaign, self->chapter, NULL, self->difficulty, problems, NULL);
        self->has_strays = problems->len > 0;
        self->footing = self->stage ? hash_footing(self) : 0;
    }
    return self->stage;
}

ExNavigator *ex_editor_get_navigator(ExEditor *self)
{
    if (!self->navigator)
        self->navigator = ex_navigator_new(self->terrain);
    return self->navigator;
}

const ExPointer *ex_editor_get_pointer(ExEditor *self)
{
    if (self->play)
        return ex_play_get_pointer(self->play);
    return self->has_pointer ? &self->pointer : NULL;
}

static const char *first_chapter(const ExCampaign *campaign)
{
    return campaign->manifest->chapters->len > 0 ? g_ptr_array_index(campaign->manifest->chapters, 0) : NULL;
}

void ex_editor_open_chapter(ExEditor *self, const char *chapter)
{
    char *copy = g_strdup(chapter);

    ex_editor_stop_playing(self);
    ex_editor_settle(self);
    g_free(self->chapter);
    self->chapter = copy;
    g_clear_pointer(&self->area, ex_mask_free);
    self->region = EX_DEFAULT_REGION + 1;
    g_clear_pointer(&self->probe, ex_probe_free);
    g_array_set_size(self->selection, 0);
    g_clear_pointer(&self->chosen, g_free);
    load_terrain(self, EX_FORGET_TERRAIN);
    ex_editor_announce(self, EX_CHANGED_CHAPTER | EX_CHANGED_TERRAIN | EX_CHANGED_SELECTION);
    if (self->terrain)
        ex_view_look_at(self->view, ex_play_find_opening_view(ex_editor_get_world(self)), 1);
}

const char *ex_editor_find_chapter_of(const ExEditor *self, const ExRecord *record, const char *id)
{
    const GPtrArray *chapters = self->campaign->manifest->chapters;

    if (record == &ex_mission_record)
        return id;
    if (record == &ex_map_record && g_strcmp0(id, self->map) == 0)
        return self->chapter;
    for (guint i = 0; record == &ex_map_record && i < chapters->len; i++) {
        const ExMission *mission =
            ex_campaign_find(self->campaign, &ex_mission_record, g_ptr_array_index(chapters, i), NULL);

        if (mission && g_str_equal(mission->map, id))
            return g_ptr_array_index(chapters, i);
    }
    return NULL;
}

/* Of all that a map says about its regions, only their access changes where anyone can go. */
static void follow_regions(ExEditor *self)
{
    uint8_t before[EX_REGIONS];

    memcpy(before, self->terrain->access, sizeof before);
    ex_terrain_resolve_types(self->terrain);
    if (memcmp(before, self->terrain->access, sizeof before) != 0) {
        /* No tile has changed, but whatever follows the terrain must look at it again. */
        ex_terrain_touch_surface(self->terrain, (ExRect){0});
        g_clear_pointer(&self->stage, ex_world_free);
    }
    ex_view_redraw(self->view);
}

static void follow_types(ExEditor *self, ExOutdated outdated)
{
    if (outdated >= EX_OUTDATES_TERRAIN) {
        load_terrain(self, outdated == EX_OUTDATES_PICTURES ? EX_FORGET_EVERYTHING : EX_FORGET_TERRAIN);
        ex_editor_announce(self, EX_CHANGED_TERRAIN | EX_CHANGED_TYPES);
        return;
    }
    drop_findings(self);
    ex_editor_announce(self, outdated == EX_OUTDATES_LISTS ? EX_CHANGED_TYPES : EX_CHANGED_WORLD);
}

/* The tiles of a patch that is off at the start move nobody. */
static bool is_of_dormant_tiles(const ExEditor *self, const ExChange *change)
{
    ExLocation location;

    return change->kind == EX_CHANGE_FIELD && change->field->to == &ex_patch_tiles_record &&
           ex_address_resolve(self->campaign, change->address, &location, NULL) &&
           !((const ExPatch *)location.data)->on;
}

static void on_document_changed(ExEditor *self, const ExChange *change)
{
    const ExMission *mission = ex_editor_get_mission(self);
    const bool of_this_map = change->record == &ex_map_record && g_strcmp0(change->id, self->map) == 0;
    const bool of_types = change->record == &ex_type_file_record;
    /* The manifest's rules say what is drawn as a cliff. */
    const bool of_rules =
        change->record == &ex_manifest_record && (!change->field || change->field->kind != &ex_kind_text);
    const char *chapter = ex_editor_find_chapter_of(self, change->record, change->id);

    if (!self->changed_chapter && g_strcmp0(chapter, self->chapter) != 0)
        self->changed_chapter = g_strdup(chapter);
    self->has_changed_in_sight |= of_types || (chapter && g_strcmp0(chapter, self->chapter) == 0);
    if (of_types) {
        follow_types(self, ex_change_get_outdated(change));
        return;
    }
    if (change->kind == EX_CHANGE_TILES) {
        if (of_this_map)
            ex_change_touch_terrain(change, self->terrain);
        self->was_painted = true;
        ex_editor_announce(self, EX_CHANGED_WORLD);
        return;
    }
    if (of_this_map && ex_change_is_of_regions(change)) {
        follow_regions(self);
        return;
    }
    /* Picture layers are only drawn. */
    if (change->record == &ex_map_record && ex_change_is_of(change, "layers")) {
        ex_editor_announce(self, EX_CHANGED_WORLD);
        return;
    }

    const bool is_same_map =
        self->terrain && mission && change->kind != EX_CHANGE_FILE && g_str_equal(mission->map, self->map);
    const bool of_stamps = is_same_map && (of_this_map ? ex_change_is_of(change, "buildings")
                                                       : ex_change_is_of(change, "patches"));
    if (!is_of_dormant_tiles(self, change))
        g_clear_pointer(&self->stage, ex_world_free);
    if (of_stamps && renew_stamps(self)) {
        ex_editor_announce(self, EX_CHANGED_WORLD);
        return;
    }

    const bool of_whole_mission = change->kind == EX_CHANGE_FILE && change->record == &ex_mission_record &&
                                  mission && self->terrain &&
                                  !ex_stamps_have_patches(&self->terrain->stamps, mission->patches);
    const bool reload = of_this_map || of_stamps || of_whole_mission || of_rules ||
                        g_strcmp0(mission ? mission->map : NULL, self->map) != 0;
    if (reload)
        load_terrain(self, EX_FORGET_TERRAIN);
    ex_editor_announce(self, reload ? EX_CHANGED_TERRAIN : 0);
}

void ex_editor_stay_in_chapter(ExEditor *self)
{
    g_clear_pointer(&self->changed_chapter, g_free);
}

static bool is_chapter(const ExEditor *self, const char *id)
{
    return id && g_ptr_array_find_with_equal_func(self->campaign->manifest->chapters, id, g_str_equal, NULL);
}

static void on_document_settled(ExEditor *self)
{
    g_autofree char *changed = g_steal_pointer(&self->changed_chapter);
    const bool was_seen = self->has_changed_in_sight && is_chapter(self, self->chapter);

    /* Painting may have left someone in the water, or under a rock. */
    if (self->was_painted && self->stage && (self->footing == 0 || self->footing != hash_footing(self)))
        g_clear_pointer(&self->stage, ex_world_free);
    self->was_painted = false;
    self->has_changed_in_sight = false;
    /* Nothing is undone out of sight. */
    if (is_chapter(self, changed) && !was_seen)
        ex_editor_open_chapter(self, changed);
    else if (!is_chapter(self, self->chapter) && g_strcmp0(self->chapter, first_chapter(self->campaign)) != 0)
        ex_editor_open_chapter(self, first_chapter(self->campaign));
    ex_selection_drop_missing(self);
    if (!ex_editor_locate_chosen(self, &(ExLocation){0}))
        ex_editor_choose(self, NULL);
    ex_editor_announce(self, EX_CHANGED_CONTENT | EX_CHANGED_HISTORY | EX_CHANGED_WORLD);
}

static void update_cursor(ExEditor *self)
{
    if (!self->play)
        ex_view_set_cursor(self->view, self->current->mode->points_by_pixel ? NULL : "crosshair");
}

void ex_editor_set_layer(ExEditor *self, const ExMode *mode, bool shown, bool locked)
{
    ExModeState *state = ex_editor_get_state(self, mode);

    ex_editor_settle(self);
    state->is_hidden = !shown;
    state->is_locked = locked;
    ex_editor_announce(self, EX_CHANGED_LAYERS);
}

bool ex_editor_may_edit(ExEditor *self, const ExMode *mode)
{
    const ExModeState *state = ex_editor_get_state(self, mode);

    if (!state->is_locked && !state->is_hidden)
        return true;

    g_autofree char *message = g_strdup_printf(
        state->is_locked ? _("The layer “%s” is locked") : _("The layer “%s” is hidden"), _(mode->label));
    ex_editor_tell(self, message);
    return false;
}

void ex_editor_set_mode(ExEditor *self, const ExMode *mode)
{
    ex_editor_stop_playing(self);
    ex_editor_settle(self);
    if (self->current->mode != mode)
        ex_editor_choose(self, NULL);
    if (!mode->selects_characters)
        ex_selection_clear(self);
    self->current = ex_editor_get_state(self, mode);
    update_cursor(self);
    ex_editor_announce(self, EX_CHANGED_TOOL | EX_CHANGED_OPTIONS);
}

static ExPalette get_usual_palette(const ExMode *mode)
{
    return (ExPalette){mode->palette, mode->first_choice};
}

static void take_tool(ExModeState *state, const ExTool *tool)
{
    const ExPalette palette = tool->palette           ? *tool->palette
                              : tool->ignores_palette ? state->palette
                                                      : get_usual_palette(state->mode);

    state->tool = tool;
    if (palette.record == state->palette.record)
        return;

    const char *remembered = g_hash_table_lookup(state->choices, palette.record);
    g_hash_table_insert(state->choices, (gpointer)state->palette.record, state->choice);
    state->choice = g_strdup(remembered ? remembered : palette.first_choice);
    state->palette = palette;
}

void ex_editor_set_tool(ExEditor *self, const ExTool *tool)
{
    ex_editor_settle(self);
    take_tool(self->current, tool);
    ex_editor_announce(self, EX_CHANGED_TOOL | EX_CHANGED_OPTIONS);
}

void ex_editor_set_choice(ExEditor *self, const char *id)
{
    char *copy = g_strdup(id);

    g_free(self->current->choice);
    self->current->choice = copy;
    ex_editor_announce(self, EX_CHANGED_OPTIONS);
}

void ex_editor_set_option(ExEditor *self, const char *key, const ExValue *value)
{
    g_autoptr(GError) error = NULL;

    ex_field_set(ex_record_find_field(self->current->mode->options, key, NULL), self->current->options, value,
                 &error);
    ex_editor_report(self, error);
    ex_editor_announce(self, EX_CHANGED_OPTIONS);
}

void ex_editor_set_area(ExEditor *self, ExMask *area)
{
    ex_mask_free(self->area);
    self->area = area;
    keep_area_on(self, self->terrain->map);
    ex_editor_announce(self, EX_CHANGED_AREA);
}

void ex_editor_show_weather(ExEditor *self, bool shown)
{
    self->shows_weather = shown;
    ex_view_redraw(self->view);
}

void ex_editor_set_difficulty(ExEditor *self, ExDifficulty difficulty)
{
    ex_editor_settle(self);
    self->difficulty = difficulty;
    g_clear_pointer(&self->stage, ex_world_free);
    ex_editor_announce(self, EX_CHANGED_CONTENT | EX_CHANGED_WORLD);
}

void ex_editor_set_overlays(ExEditor *self, ExOverlays overlays)
{
    self->overlays = overlays;
    ex_view_redraw(self->view);
}

static gboolean animate(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ExEditor *self = data;

    self->time_ms = gdk_frame_clock_get_frame_time(clock) / 1000;
    ex_view_redraw(self->view);
    return G_SOURCE_CONTINUE;
}

void ex_editor_set_animated(ExEditor *self, bool animated)
{
    if (self->animation)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self->view), self->animation);
    self->animation =
        animated ? gtk_widget_add_tick_callback(GTK_WIDGET(self->view), animate, self, NULL) : 0;
    self->time_ms = 0;
    ex_view_redraw(self->view);
}

static void on_ticked(ExEditor *self)
{
    ex_editor_announce(self, EX_CHANGED_WORLD);
}

bool ex_editor_start_playing(ExEditor *self, GError **error)
{
    ex_editor_settle(self);

    ExSession *session =
        ex_session_start_on(self->registry, self->campaign, self->chapter, NULL, self->difficulty, error);
    if (!session)
        return false;
    self->editing_camera = *ex_view_get_camera(self->view);
    self->has_pointer = false;
    self->play = ex_play_new(self->view, session);
    /* Without an opening view, a test starts where the designer is looking. */
    if (!ex_rect_is_empty(
            ex_record_get_area(&ex_opening_view_record, &ex_editor_get_mission(self)->opening_view)))
        ex_play_show_opening_view(self->view, session->world);
    g_signal_connect_swapped(self->play, "ticked", G_CALLBACK(on_ticked), self);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    ex_editor_announce(self, EX_CHANGED_PLAYING | EX_CHANGED_WORLD);
    return true;
}

void ex_editor_stop_playing(ExEditor *self)
{
    if (!self->play)
        return;
    g_clear_object(&self->play);
    ex_view_set_terrain(self->view, self->terrain, EX_FORGET_TERRAIN);
    ex_view_set_driver(self->view, &ex_canvas_driver, self);
    ex_view_look_at(self->view, self->editing_camera.centre, self->editing_camera.zoom);
    update_cursor(self);
    ex_editor_announce(self, EX_CHANGED_PLAYING | EX_CHANGED_WORLD);
}

void ex_editor_close(ExEditor *self)
{
    if (!self->view)
        return;
    g_signal_emit_by_name(self, "closing");
    ex_job_abandon(self);
    ex_editor_stop_playing(self);
    ex_editor_settle(self);
    ex_editor_set_animated(self, false);
    g_clear_pointer(&self->arrows, ex_arrows_free);
    g_signal_handlers_disconnect_by_data(self->document, self);
    ex_view_set_driver(self->view, NULL, NULL);
    ex_view_set_terrain(self->view, NULL, EX_FORGET_EVERYTHING);
    g_clear_object(&self->view);
}

static void ex_editor_finalize(GObject *object)
{
    ExEditor *self = EX_EDITOR(object);

    for (guint i = 0; i < ex_n_modes; i++) {
        ex_record_free(ex_modes[i]->options, self->modes[i].options);
        if (ex_modes[i]->clear_state)
            ex_modes[i]->clear_state(self->modes[i].own);
        g_free(self->modes[i].own);
        g_hash_table_unref(self->modes[i].choices);
        g_free(self->modes[i].choice);
    }
    g_free(self->modes);
    g_free(self->chosen);
    ex_mask_free(self->area);
    drop_terrain(self);
    g_clear_pointer(&self->probe, ex_probe_free);
    g_array_unref(self->selection);
    g_free(self->changed_chapter);
    g_free(self->chapter);
    g_free(self->map);
    g_free(self->failure);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ex_editor_parent_class)->finalize(object);
}

static void ex_editor_class_init(ExEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_editor_finalize;
    signals[CHANGED] = g_signal_new("changed", EX_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[MESSAGE] = g_signal_new("message", EX_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_STRING);
    g_signal_new("closing", EX_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("renamed", EX_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_STRING, G_TYPE_STRING);
    g_signal_new("request", EX_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
}

static void ex_editor_init(ExEditor *self)
{
    self->modes = g_new(ExModeState, ex_n_modes);
    for (guint i = 0; i < ex_n_modes; i++) {
        const ExMode *mode = ex_modes[i];

        self->modes[i] = (ExModeState){.mode = mode,
                                       .options = ex_record_new(mode->options),
                                       .palette = get_usual_palette(mode),
                                       .choice = g_strdup(mode->first_choice),
                                       .choices = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                                       .own = g_malloc0(mode->state_size)};
        take_tool(&self->modes[i], &mode->tools[mode->first_tool]);
    }
    self->current = &self->modes[0];
    self->difficulty = EX_DIFFICULTY_MEDIUM;
    self->selection = g_array_new(FALSE, FALSE, sizeof(int32_t));
}

ExEditor *ex_editor_new(const ExRegistry *registry, ExDocument *document, ExView *view)
{
    ExEditor *self = g_object_new(EX_TYPE_EDITOR, NULL);

    self->registry = registry;
    self->document = document;
    self->campaign = ex_document_get_campaign(document);
    self->view = g_object_ref_sink(view);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(document, "settled", G_CALLBACK(on_document_settled), self);
    ex_view_set_driver(view, &ex_canvas_driver, self);
    ex_editor_open_chapter(self, first_chapter(self->campaign));
    update_cursor(self);
    return self;
}
