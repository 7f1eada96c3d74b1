#include "player/annexes.h"
#include "player/play-private.h"
#include "render/path-marks.h"
#include "render/scene.h"
#include "sim/groups.h"

#include <math.h>

enum {
    BOX_THRESHOLD_PIXELS = 6
};

bool ex_play_is_locked(const ExPlay *self)
{
    return self->is_camp || self->card || self->seek.is_under_way || ex_annexes_get_cover(self) ||
           ex_plot_locks_input(&self->session->world->plot);
}

static ExIntent interpret(const ExPlay *self, const ExPointer *pointer)
{
    const ExClick click = {pointer->at, .is_adding = pointer->modifiers & GDK_SHIFT_MASK,
                           .is_forceful = pointer->modifiers & GDK_CONTROL_MASK,
                           .is_far = ex_camera_is_far(ex_view_get_camera(self->view))};

    return ex_commander_interpret(&self->commander, self->moment, click);
}

ExIntent ex_play_interpret_hovering(const ExPlay *self)
{
    if (!self->has_pointer || self->boxing || self->viewer.is_directed || !ex_play_shows_mission(self) ||
        ex_annexes_get_cover(self))
        return (ExIntent){0};
    return ex_play_is_locked(self) ? ex_intent_survey(self->session->world, self->moment, self->pointer.at)
                                   : interpret(self, &self->pointer);
}

void ex_play_note_command(ExPlay *self)
{
    const GArray *selected = self->commander.selection.ids;

    g_clear_pointer(&self->wanted, g_array_unref);
    ex_play_follow_place(self);
    if (selected->len != 1 || g_array_index(selected, int64_t, 0) != self->lookout.followed)
        ex_lookout_follow(&self->lookout, NULL);
    self->busy_line = ex_play_get_line_number(self);
    ex_view_redraw(self->view);
}

void ex_play_obey(ExPlay *self, const ExIntent *intent)
{
    const bool has_goal = intent->kind == EX_INTENT_MOVE || intent->kind == EX_INTENT_ATTACK_MOVE ||
                          ex_intent_get_object(intent) != EX_NOBODY;

    if (has_goal && !self->commander.path) {
        self->marker = ex_intent_get_goal(intent);
        self->is_marker_hostile = ex_intent_is_hostile(intent);
        self->marker_end = self->moment + EX_MARKER_TICKS;
    }
    ex_commander_obey(&self->commander, intent);
}

void ex_play_select_everyone(ExPlay *self)
{
    ex_squad_add_everyone(&self->commander.selection);
    ex_commander_greet(&self->commander);
}

void ex_play_select_group(ExPlay *self, int number)
{
    ex_squad_empty(&self->commander.selection);
    ex_squad_add_group(&self->commander.selection, number);
    ex_commander_greet(&self->commander);
}

static void select_characters(ExPlay *self, const GPtrArray *characters, const ExPointer *pointer)
{
    if (!(pointer->modifiers & GDK_SHIFT_MASK))
        ex_squad_empty(&self->commander.selection);
    ex_squad_add(&self->commander.selection, characters);
    ex_commander_greet(&self->commander);
}

static bool is_double_click(ExPlay *self, int64_t selected)
{
    const gint64 now = g_get_monotonic_time();
    int longest_ms = 0;

    g_object_get(gtk_settings_get_default(), "gtk-double-click-time", &longest_ms, NULL);

    const bool is_double =
        selected == self->clicked && now - self->click_us <= longest_ms * G_TIME_SPAN_MILLISECOND;
    self->clicked = selected;
    self->click_us = now;
    return is_double;
}

static void click(ExPlay *self, const ExPointer *pointer)
{
    const ExIntent intent = interpret(self, pointer);

    if (ex_annexes_take_click(self, &intent)) {
        self->clicked = EX_NOBODY;
    } else if (intent.kind != EX_INTENT_SELECT) {
        self->clicked = EX_NOBODY;
        ex_play_obey(self, &intent);
    } else if (is_double_click(self, intent.target->id) &&
               ex_squad_has(&self->commander.selection, intent.target)) {
        ex_squad_add_kin(&self->commander.selection);
    } else {
        select_characters(self, &(GPtrArray){(gpointer[]){(gpointer)intent.target}, 1}, pointer);
    }
}

static void click_other_button(ExPlay *self, const ExPointer *pointer)
{
    ExPath *path = self->commander.path;
    const int picked =
        path ? ex_path_pick(path, pointer->at, ex_path_marks_get_reach(ex_view_get_camera(self->view))) : -1;

    if (picked >= 0)
        path->current = (guint)picked;
    if (path || !ex_commander_cancel(&self->commander))
        ex_hud_open_actions(self->hud, pointer->at);
}

static void press(gpointer data, const ExPointer *pointer)
{
    ExPlay *self = data;

    if (ex_play_is_in_cutscene(self) && pointer->button == GDK_BUTTON_PRIMARY)
        ex_play_dismiss_line(self);
    self->pressed = pointer->button == GDK_BUTTON_PRIMARY && !ex_play_is_locked(self);
    self->box_start = pointer->at;
}

static void point(gpointer data, const ExPointer *pointer)
{
    ExPlay *self = data;

    self->has_pointer = pointer != NULL;
    if (!pointer)
        return;
    self->pointer = *pointer;
    self->boxing |= self->pressed && !self->commander.path &&
                    hypot(pointer->at.x - self->box_start.x, pointer->at.y - self->box_start.y) *
                            ex_view_get_camera(self->view)->zoom >
                        BOX_THRESHOLD_PIXELS;
    if (self->boxing)
        ex_view_redraw(self->view);
}

static void act_on_release(ExPlay *self, const ExPointer *pointer)
{
    if (self->boxing) {
        g_autoptr(GPtrArray) boxed =
            ex_scene_pick_box(self->session->world, self->moment, self->box_start, pointer->at);

        select_characters(self, boxed, pointer);
    } else if (self->pressed) {
        click(self, pointer);
    } else if (pointer->button == GDK_BUTTON_SECONDARY) {
        click_other_button(self, pointer);
    }
}

static void release(gpointer data, const ExPointer *pointer)
{
    ExPlay *self = data;
    gboolean is_taken = FALSE;

    if (pointer->button == GDK_BUTTON_PRIMARY && !self->boxing)
        g_signal_emit_by_name(self, "clicked", pointer, &is_taken);
    if (!is_taken && !ex_play_is_locked(self))
        act_on_release(self, pointer);
    self->pressed = self->boxing = false;
    ex_play_note_command(self);
}

/* Each press undoes one thing more, and the last leaves the game. */
static void escape(ExPlay *self)
{
    ExSquad *selection = &self->commander.selection;

    if (ex_commander_cancel(&self->commander))
        return;
    if (selection->ids->len > 0 && !ex_play_is_locked(self))
        ex_squad_empty(selection);
    else
        ex_play_request(self, EX_PLAY_REQUEST_EXIT);
}

static bool take_command_key(ExPlay *self, guint keyval, GdkModifierType chord)
{
    const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(keyval));
    const int group = digit >= 1 && digit <= EX_PLAYER_GROUPS && !ex_play_is_locked(self) ? digit : 0;

    if (keyval == GDK_KEY_Escape)
        escape(self);
    else if (group && chord == GDK_CONTROL_MASK)
        ex_commander_order(&self->commander, "set_group", ex_value_new_int(group));
    else if (group && chord == 0)
        ex_play_select_group(self, group);
    else
        return false;
    ex_play_note_command(self);
    return true;
}

bool ex_play_take_key(ExPlay *self, guint keyval, GdkModifierType modifiers)
{
    const GdkModifierType chord = modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK);

    if (self->seek.is_under_way && keyval == GDK_KEY_Escape) {
        ex_play_cancel_seek(self);
        return true;
    }
    if (self->is_covered || self->seek.is_under_way)
        return false;
    return (chord == 0 && ex_play_take_story_key(self, gdk_keyval_to_lower(keyval))) ||
           (!self->card && ex_annexes_take_key(self, keyval, modifiers)) ||
           take_command_key(self, keyval, chord) || ex_hud_take_key(self->hud, keyval, modifiers);
}

/* Under a cover the arrows do not pan the map, but lead to the cover's widgets. */
static bool key(gpointer data, guint keyval, GdkModifierType modifiers)
{
    ExPlay *self = data;

    if (ex_play_take_key(self, keyval, modifiers))
        return true;

    GtkWidget *cover = ex_annexes_get_cover(self);
    if (!cover || keyval < GDK_KEY_Left || keyval > GDK_KEY_Down)
        return false;
    gtk_widget_child_focus(cover, GTK_DIR_TAB_FORWARD);
    return true;
}

const ExViewDriver ex_play_driver = {ex_play_fill, press, point, release, key};
