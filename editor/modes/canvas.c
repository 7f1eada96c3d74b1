#include "modes/canvas.h"

#include "modes/absentees.h"
#include "modes/choice.h"
#include "modes/findings.h"
#include "modes/grid.h"
#include "modes/mask-marks.h"
#include "modes/opening-view.h"
#include "modes/patches.h"
#include "modes/picking.h"
#include "modes/plugin-modes.h"
#include "modes/requests.h"
#include "modes/scenes.h"
#include "modes/selection.h"
#include "modes/spotlight.h"
#include "player/play-transport.h"
#include "render/atmosphere.h"

enum {
    HOLD_INTERVAL_MS = 100
};

#define MARGIN_COLOR UINT32_C(0x201c1c90)

static void dim_margin(ExFrame *frame)
{
    const ExMap *map = frame->terrain->map;
    const ExRect sides[] = {
        {-1, -1, map->width + 2, 1},
        {-1, map->height, map->width + 2, 1},
        {-1, 0, 1, map->height},
        {map->width, 0, 1, map->height},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        ex_frame_fill_tiles(frame, EX_LAYER_GROUND, sides[i], MARGIN_COLOR);
}

static void show_layers(ExEditor *self, ExFrame *frame)
{
    for (guint i = 0; i < ex_count_modes(); i++) {
        const ExMode *mode = ex_get_mode(i);

        if (mode->show && !self->modes[i].is_hidden && ex_mode_is_offered(mode, self->campaign))
            mode->show(self, frame);
    }
    if (self->shows_weather)
        ex_atmosphere_add_preview(frame, ex_editor_get_world(self),
                                  (double)self->time_ms * EX_TICKS_A_SECOND / 1000);
    ex_findings_draw(self, frame);
    ex_absentees_draw(self, frame);
    if (self->shows_opening_view)
        ex_opening_view_draw(self, frame);
}

static void fill(gpointer data, ExFrame *frame)
{
    ExEditor *self = data;
    const ExTool *tool = self->gesture.tool ? self->gesture.tool : self->current->tool;

    frame->with_margin = true;
    frame->hides_pictures = ex_editor_get_state(self, &ex_pictures_mode)->is_hidden;
    frame->overlays = self->overlays;
    frame->time_ms = self->time_ms;
    dim_margin(frame);
    if (self->shows_grid)
        ex_grid_draw(frame);
    if (!ex_scenes_fill_frame(self, frame))
        show_layers(self, frame);
    if (self->current->mode->draw)
        self->current->mode->draw(self, frame);
    ex_spotlight_draw(self, frame);
    ex_mark_mask(frame, self->area, (ExPoint){0}, EX_AREA_COLOR, EX_AREA_FILL_COLOR);
    if (self->has_pointer && tool->preview)
        tool->preview(self, tool, &self->pointer, self->gesture.tool ? &self->gesture : NULL, frame);
}

static void take_step(ExEditor *self, ExGestureStep step)
{
    if (step)
        step(self, &self->gesture);
}

static gboolean on_hold(gpointer data)
{
    ExEditor *self = data;

    take_step(self, self->gesture.tool->hold);
    ex_view_redraw(self->view);
    return G_SOURCE_CONTINUE;
}

static void end_gesture(ExEditor *self, bool keep)
{
    const ExGesture gesture = self->gesture;

    if (!gesture.tool)
        return;
    g_clear_handle_id(&self->hold_timer, g_source_remove);
    self->gesture = (ExGesture){0};
    if (gesture.state)
        gesture.free_state(gesture.state);
    ex_patches_end_gesture(self, keep);
    ex_document_finish(self->document, keep);
    ex_view_redraw(self->view);
}

void ex_editor_settle(ExEditor *self)
{
    end_gesture(self, true);
}

static void press(gpointer data, const ExPointer *pointer)
{
    ExEditor *self = data;
    const ExTool *tool = pointer->button == GDK_BUTTON_PRIMARY     ? self->current->tool
                         : pointer->button == GDK_BUTTON_SECONDARY ? self->current->mode->secondary_tool
                                                                   : NULL;

    end_gesture(self, true);
    if (pointer->button == GDK_BUTTON_SECONDARY && self->current->mode->secondary)
        self->current->mode->secondary(self, pointer);
    if (!tool || !(tool->only_looks || ex_editor_may_edit(self, self->current->mode)) ||
        !ex_patches_begin_gesture(self, tool))
        return;

    self->gesture = (ExGesture){tool, *pointer, *pointer, *pointer, g_random_int()};
    ex_document_begin(self->document, _(tool->label));
    take_step(self, tool->press);
    take_step(self, tool->drag);
    if (tool->hold)
        self->hold_timer = g_timeout_add(HOLD_INTERVAL_MS, on_hold, self);
    ex_view_redraw(self->view);
}

static void point(gpointer data, const ExPointer *pointer)
{
    ExEditor *self = data;
    const bool same_tile = pointer && self->has_pointer && ex_point_equal(pointer->tile, self->pointer.tile);

    if (!pointer && !self->has_pointer)
        return;
    self->has_pointer = pointer != NULL;
    if (pointer)
        self->pointer = *pointer;
    if (pointer && self->gesture.tool) {
        self->gesture.previous = self->gesture.now;
        self->gesture.now = *pointer;
        if (!same_tile)
            take_step(self, self->gesture.tool->drag);
    }
    if (!same_tile || self->current->mode->points_by_pixel)
        ex_editor_announce(self, EX_CHANGED_POINTER);
}

static void release(gpointer data, const ExPointer *pointer)
{
    ExEditor *self = data;

    if (self->gesture.tool)
        take_step(self, self->gesture.tool->release);
    end_gesture(self, true);
}

static bool key(gpointer data, guint keyval, GdkModifierType modifiers)
{
    ExEditor *self = data;

    /* It plays a cutscene, and the view would take it for panning. */
    if (keyval == GDK_KEY_space && self->current->mode == &ex_scenes_mode)
        return ex_editor_handle_key(self, keyval, modifiers);
    if (keyval != GDK_KEY_Escape || !self->gesture.tool)
        return false;
    end_gesture(self, false);
    return true;
}

const ExViewDriver ex_canvas_driver = {fill, press, point, release, key, .slack = 0.5};

static bool resize_brush(ExEditor *self, int by)
{
    const ExField *field = ex_record_find_field(self->current->mode->options, "size", NULL);

    if (field) {
        const int64_t size = ex_field_get_int(field, self->current->options) + by;

        ex_editor_set_option(
            self, field->key,
            &(ExValue){.kind = EX_VALUE_INT, .integer = CLAMP(size, field->min, field->max)});
    }
    return field != NULL;
}

/* Shift counts only with a letter, for some keyboards need it for a digit. */
static bool choose_mode(ExEditor *self, gunichar letter, bool is_shifted)
{
    for (guint i = 0; i < ex_count_modes(); i++) {
        guint keyval = 0;
        GdkModifierType modifiers = 0;

        gtk_accelerator_parse(ex_get_mode(i)->shortcut, &keyval, &modifiers);
        if (letter == gdk_keyval_to_unicode(keyval) && (is_shifted || !(modifiers & GDK_SHIFT_MASK)) &&
            ex_mode_is_offered(ex_get_mode(i), self->campaign)) {
            ex_editor_set_mode(self, ex_get_mode(i));
            return true;
        }
    }
    return false;
}

static void delete_chosen(ExEditor *self)
{
    if (ex_editor_may_edit(self, self->current->mode))
        ex_editor_delete(self, self->chosen);
}

static bool choose_tool(ExEditor *self, gunichar letter)
{
    const ExMode *mode = self->current->mode;

    for (size_t i = 0; i < mode->n_tools; i++) {
        if (letter == mode->tools[i].key) {
            ex_editor_set_tool(self, &mode->tools[i]);
            return true;
        }
    }
    return (letter == '[' || letter == ']') && resize_brush(self, letter == ']' ? 1 : -1);
}

bool ex_editor_handle_key(ExEditor *self, guint keyval, GdkModifierType modifiers)
{
    const gunichar letter = gdk_keyval_to_unicode(gdk_keyval_to_lower(keyval));

    if (self->play && keyval == GDK_KEY_Escape) {
        if (ex_play_is_seeking(self->play))
            ex_play_cancel_seek(self->play);
        else
            ex_editor_stop_playing(self);
        return true;
    }
    if (keyval == GDK_KEY_Escape && ex_editor_stop_picking(self))
        return true;
    if (self->play || !self->terrain || self->gesture.tool)
        return false;
    if (self->current->mode->key && self->current->mode->key(self, keyval))
        return true;

    if (keyval == GDK_KEY_Escape) {
        ex_selection_clear(self);
        ex_editor_choose(self, NULL);
        ex_editor_set_area(self, NULL);
    } else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace) {
        if (self->chosen)
            delete_chosen(self);
        else if (self->selection->len > 0 && ex_editor_may_edit(self, &ex_characters_mode))
            ex_selection_delete(self);
    } else if (letter == 'a' && (modifiers & GDK_CONTROL_MASK) && self->current->mode->selects_characters) {
        ex_selection_take_all(self);
    } else {
        return !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
               (choose_mode(self, letter, modifiers & GDK_SHIFT_MASK) || choose_tool(self, letter));
    }
    return true;
}
