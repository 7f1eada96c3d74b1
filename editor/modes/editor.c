#include "modes/editor.h"

#include "document/regions.h"
#include "modes/arrows.h"
#include "modes/aside.h"
#include "modes/canvas.h"
#include "modes/choice.h"
#include "modes/following.h"
#include "modes/job.h"
#include "modes/patches.h"
#include "modes/play-test.h"
#include "modes/probe.h"
#include "modes/selection.h"
#include "modes/stage.h"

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
    for (guint i = 0; i < ex_count_modes(); i++) {
        if (ex_get_mode(i)->follow)
            ex_get_mode(i)->follow(self, changes);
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

const ExPointer *ex_editor_get_pointer(ExEditor *self)
{
    if (self->play)
        return ex_play_get_pointer(self->play);
    return self->has_pointer ? &self->pointer : NULL;
}

void ex_editor_open_chapter(ExEditor *self, const char *chapter)
{
    char *copy = g_strdup(chapter);

    ex_editor_set_test_aside(self);
    ex_editor_settle(self);
    g_free(self->chapter);
    self->chapter = copy;
    g_clear_pointer(&self->area, ex_mask_free);
    self->region = EX_DEFAULT_REGION + 1;
    g_clear_pointer(&self->probe, ex_probe_free);
    g_array_set_size(self->selection, 0);
    g_clear_pointer(&self->chosen, g_free);
    ex_stage_load_terrain(self, EX_FORGET_TERRAIN);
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

void ex_editor_update_cursor(ExEditor *self)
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

/* The layer that is locked or hidden, if any. The buildings of an open patch belong to two. */
static const ExModeState *find_barrier(ExEditor *self, const ExMode *mode)
{
    const ExModeState *state = ex_editor_get_state(self, mode);

    if (state->is_locked || state->is_hidden)
        return state;
    return mode == &ex_buildings_mode && ex_patches_get_open(self) ? find_barrier(self, &ex_patches_mode)
                                                                   : NULL;
}

bool ex_editor_is_editable(ExEditor *self, const ExMode *mode)
{
    return !self->play && !find_barrier(self, mode);
}

bool ex_editor_may_edit(ExEditor *self, const ExMode *mode)
{
    const ExModeState *state = find_barrier(self, mode);

    if (!state)
        return true;

    g_autofree char *message =
        g_strdup_printf(state->is_locked ? _("The layer “%s” is locked") : _("The layer “%s” is hidden"),
                        _(state->mode->label));
    ex_editor_tell(self, message);
    return false;
}

void ex_editor_set_mode(ExEditor *self, const ExMode *mode)
{
    ex_editor_set_test_aside(self);
    ex_editor_settle(self);
    if (self->current->mode != mode)
        ex_editor_choose(self, NULL);
    if (!mode->selects_characters)
        ex_selection_clear(self);
    self->current = ex_editor_get_state(self, mode);
    ex_editor_update_cursor(self);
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
    ex_editor_set_test_aside(self);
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
    ex_stage_confine_area(self, self->terrain->map);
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

    for (guint i = 0; i < ex_count_modes(); i++) {
        ex_record_free(ex_get_mode(i)->options, self->modes[i].options);
        if (ex_get_mode(i)->clear_state)
            ex_get_mode(i)->clear_state(self->modes[i].own);
        g_free(self->modes[i].own);
        g_hash_table_unref(self->modes[i].choices);
        g_free(self->modes[i].choice);
    }
    g_free(self->modes);
    ex_phrasebook_free(self->book);
    g_free(self->chosen);
    ex_mask_free(self->area);
    ex_stage_drop_terrain(self);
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
    self->modes = g_new(ExModeState, ex_count_modes());
    for (guint i = 0; i < ex_count_modes(); i++) {
        const ExMode *mode = ex_get_mode(i);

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
    self->book = ex_phrasebook_new(registry);
    self->document = document;
    self->campaign = ex_document_get_campaign(document);
    self->view = g_object_ref_sink(view);
    ex_editor_follow_document(self);
    ex_view_set_driver(view, &ex_canvas_driver, self);
    ex_editor_open_chapter(self, ex_campaign_get_first_chapter(self->campaign));
    ex_editor_update_cursor(self);
    return self;
}
