#include "player/play-private.h"
#include "render/scene.h"
#include "sim/groups.h"

#include <math.h>

enum {
    BOX_THRESHOLD_PIXELS = 6,
    ATTACK_COLOR = 0xff5040,
};

static bool is_locked(const ExPlay *self)
{
    return self->is_camp || self->card || ex_plot_locks_input(&self->session->world->plot);
}

static ExIntent interpret(const ExPlay *self, const ExPointer *pointer)
{
    return ex_commander_interpret(&self->commander, self->moment, pointer,
                                  ex_camera_is_far(ex_view_get_camera(self->view)));
}

ExIntent ex_play_interpret_hovering(const ExPlay *self)
{
    ExPointer pointer = self->pointer;

    pointer.button = GDK_BUTTON_PRIMARY;
    return self->has_pointer && !self->boxing && !self->viewer.is_directed && !is_locked(self)
               ? interpret(self, &pointer)
               : (ExIntent){0};
}

void ex_play_update_cursor(ExPlay *self)
{
    const ExIntentKind kind = ex_play_interpret_hovering(self).kind;

    ex_view_set_cursor(self->view, kind == EX_INTENT_NONE
                                       ? (self->commander.aim != EX_INTENT_NONE ? "not-allowed" : NULL)
                                   : kind == EX_INTENT_MOVE || kind == EX_INTENT_ATTACK_MOVE ? "crosshair"
                                                                                             : "pointer");
}

static void select_characters(ExPlay *self, const GPtrArray *characters, bool adding)
{
    ExSquad *selection = &self->commander.selection;

    if (!adding)
        ex_squad_empty(selection);
    ex_squad_add(selection, characters);
    self->commander.aim = EX_INTENT_NONE;
    ex_speakers_answer(self->commander.speakers, selection->ids, EX_ANSWER_GREETING);
}

static void click(ExPlay *self, const ExPointer *pointer)
{
    const ExIntent intent = interpret(self, pointer);

    if (intent.kind == EX_INTENT_SELECT) {
        select_characters(self, &(GPtrArray){(gpointer[]){(gpointer)intent.target}, 1},
                          pointer->modifiers & GDK_SHIFT_MASK);
        return;
    }
    if (intent.kind != EX_INTENT_NONE) {
        self->marker = intent.tile;
        self->marker_color =
            intent.kind == EX_INTENT_ATTACK || intent.kind == EX_INTENT_ATTACK_MOVE ? ATTACK_COLOR : 0xffffff;
        self->marker_end = self->moment + EX_MARKER_TICKS;
    }
    ex_commander_obey(&self->commander, &intent);
}

static void press(gpointer data, const ExPointer *pointer)
{
    ExPlay *self = data;

    if (ex_play_is_in_cutscene(self) && pointer->button == GDK_BUTTON_PRIMARY)
        ex_play_dismiss_line(self);
    if (is_locked(self))
        return;
    self->busy_line = ex_play_get_line_number(self);
    self->pressed = pointer->button == GDK_BUTTON_PRIMARY;
    ex_view_redraw(self->view);
    self->box_start = pointer->at;
    if (pointer->button == GDK_BUTTON_SECONDARY)
        click(self, pointer);
}

static void point(gpointer data, const ExPointer *pointer)
{
    ExPlay *self = data;

    self->has_pointer = pointer != NULL;
    ex_view_redraw(self->view);
    if (!pointer)
        return;
    self->pointer = *pointer;
    self->boxing |=
        self->pressed && hypot(pointer->at.x - self->box_start.x, pointer->at.y - self->box_start.y) *
                                 ex_view_get_camera(self->view)->zoom >
                             BOX_THRESHOLD_PIXELS;
}

static void release(gpointer data, const ExPointer *pointer)
{
    ExPlay *self = data;

    ex_view_redraw(self->view);
    if (is_locked(self))
        self->pressed = self->boxing = false;
    if (self->boxing) {
        g_autoptr(GPtrArray) boxed =
            ex_scene_pick_box(self->session->world, self->moment, self->box_start, pointer->at);

        select_characters(self, boxed, pointer->modifiers & GDK_SHIFT_MASK);
    } else if (self->pressed) {
        click(self, pointer);
    }
    self->pressed = self->boxing = false;
}

static void select_everyone(ExPlay *self)
{
    const ExPlace *place = self->session->world->place;
    g_autoptr(GPtrArray) everyone = g_ptr_array_sized_new(place->characters->len);

    for (guint slot = 0; slot < place->characters->len; slot++)
        g_ptr_array_add(everyone, ex_place_get_character(place, slot));
    select_characters(self, everyone, false);
}

static void select_group(ExPlay *self, int number)
{
    g_autofree char *name = g_strdup_printf("%d", number);
    g_autoptr(GPtrArray) members = ex_groups_list(self->session->world, name);

    select_characters(self, members, false);
}

static bool take_command_key(ExPlay *self, guint keyval, GdkModifierType chord)
{
    const guint letter = gdk_keyval_to_lower(keyval);
    const bool can_order = chord == 0 && self->commander.selection.ids->len > 0;
    const int group =
        keyval >= GDK_KEY_1 && keyval < GDK_KEY_1 + EX_PLAYER_GROUPS ? (int)(keyval - GDK_KEY_0) : 0;

    if (letter == GDK_KEY_a && chord == GDK_CONTROL_MASK)
        select_everyone(self);
    else if (group && chord == GDK_CONTROL_MASK)
        ex_commander_order(&self->commander, "set_group", ex_value_new_int(group));
    else if (group && chord == 0)
        select_group(self, group);
    else if (can_order && keyval == GDK_KEY_Escape && self->commander.aim != EX_INTENT_NONE)
        self->commander.aim = EX_INTENT_NONE;
    else if (can_order && keyval == GDK_KEY_Escape)
        ex_squad_empty(&self->commander.selection);
    else if (can_order && letter == GDK_KEY_a)
        self->commander.aim = EX_INTENT_ATTACK_MOVE;
    else if (can_order && (letter == GDK_KEY_h || letter == GDK_KEY_s))
        ex_commander_order(&self->commander, letter == GDK_KEY_h ? "hold" : "stop", NULL);
    else
        return false;
    return true;
}

static bool key(gpointer data, guint keyval, GdkModifierType modifiers)
{
    ExPlay *self = data;
    const GdkModifierType chord = modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK);

    if (chord == 0 && ex_play_take_story_key(self, gdk_keyval_to_lower(keyval)))
        return true;
    if (is_locked(self) || !take_command_key(self, keyval, chord))
        return false;
    self->busy_line = ex_play_get_line_number(self);
    ex_view_redraw(self->view);
    return true;
}

const ExViewDriver ex_play_driver = {ex_play_fill, press, point, release, key};
