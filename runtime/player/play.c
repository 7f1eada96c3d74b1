#include "player/play.h"

#include "player/speakers.h"
#include "player/toolkit.h"
#include "render/atmosphere.h"
#include "render/buildings.h"
#include "render/direction.h"
#include "render/multitude.h"
#include "render/scene.h"
#include "sim/groups.h"
#include "sim/margin.h"
#include "sim/speech.h"

#include <math.h>

enum {
    /* A slow machine slows the game down, rather than falling ever further behind. */
    MOST_TICKS_A_FRAME = 8,
    BOX_THRESHOLD_PIXELS = 6,
    MARKER_TICKS = 18,
};

struct _ExPlay { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExView *view;
    ExSession *session;
    ExSpeakers *speakers;
    guint clock;
    gint64 last_frame_us;
    double moment; /* see scene.h */
    ExViewer viewer;

    GArray *selection;
    GByteArray *marks; /* the same, as in scene.h */
    ExPointer pointer;
    bool has_pointer;
    ExVector box_start;
    bool pressed;
    bool boxing;
    ExPoint marker; /* where the last order pointed */
    double marker_end;

    GtkWidget *speech;
    GtkLabel *speaker;
    GtkLabel *line;
    GtkWidget *failure; /* NULL until a handler fails */
};

G_DEFINE_FINAL_TYPE(ExPlay, ex_play, G_TYPE_OBJECT)

enum {
    TICKED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

static bool is_commandable(const ExWorld *world, const ExCharacter *character)
{
    return character && ex_world_is_commandable(world, character);
}

static const ExCharacter *pick(const ExPlay *self, const ExPointer *pointer)
{
    const ExCharacter *character = ex_scene_pick(self->session->world, self->moment, pointer->at);

    return is_commandable(self->session->world, character) ? character : NULL;
}

static void show_speech(ExPlay *self)
{
    const ExWorld *world = self->session->world;
    const ExLine *line = ex_speech_get_line(world);
    const ExCharacter *speaker = line ? ex_place_find_character(world->place, line->speaker, NULL) : NULL;

    gtk_widget_set_visible(self->speech, line != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->speaker), speaker != NULL);
    ex_label_set_text(self->line, line ? line->text : NULL);
    if (!speaker)
        return;

    const char *name = ex_place_get_name(world->place, speaker->id);
    ex_label_set_text(self->speaker,
                      name ? name : ex_type_get_label(&ex_world_get_type(world, speaker)->type));
}

static void update_cursor(ExPlay *self)
{
    const bool over_someone = self->has_pointer && pick(self, &self->pointer);

    ex_view_set_cursor(self->view, over_someone                                ? "pointer"
                                   : self->selection->len > 0 && !self->boxing ? "crosshair"
                                                                               : NULL);
}

static void clear_selection(ExPlay *self)
{
    g_array_set_size(self->selection, 0);
    g_byte_array_set_size(self->marks, 0);
}

/* Forgets those who have left the world, whose slots others have taken. */
static void renew_selection(ExPlay *self)
{
    const ExWorld *world = self->session->world;
    g_autoptr(GArray) ids = g_array_copy(self->selection);

    clear_selection(self);
    for (guint i = 0; i < ids->len; i++) {
        const ExCharacter *character =
            ex_place_find_character(world->place, g_array_index(ids, int64_t, i), NULL);

        if (character && ex_scene_mark(self->marks, world, character))
            g_array_append_val(self->selection, character->id);
    }
}

static bool has_anyone_left(const ExWorld *world)
{
    for (guint i = 0; i < world->events->len; i++) {
        if (g_array_index(world->events, ExEvent, i).type == &ex_left_event)
            return true;
    }
    return false;
}

/* A game whose handler has failed stands still. */
static void show_failure(ExPlay *self)
{
    const GError *error = self->session->world->calls.failure;

    self->moment = self->session->world->tick;
    if (self->failure)
        return;

    g_autofree char *cause = g_utf8_make_valid(error->message, -1);
    g_autofree char *text = g_strdup_printf(_("A script has failed, so the game is paused.\n%s"), cause);
    self->failure =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "max-width-chars", 72, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    gtk_widget_add_css_class(self->failure, "script-failure");
    ex_view_add_overlay(self->view, self->failure);
    g_printerr("%s\n", cause);
}

static void obey_director(ExPlay *self, double moment)
{
    const ExWorld *world = self->session->world;
    const int64_t selected = self->selection->len > 0 ? g_array_index(self->selection, int64_t, 0) : 0;
    ExCamera camera = *ex_view_get_camera(self->view);

    if (ex_direction_obey(&self->viewer, world, moment, ex_place_find_character(world->place, selected, NULL),
                          &camera))
        ex_view_direct(self->view, &camera, self->viewer.is_directed);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ExPlay *self = data;
    ExWorld *world = self->session->world;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double ticks =
        self->last_frame_us ? (double)(now - self->last_frame_us) * EX_TICKS_A_SECOND / G_USEC_PER_SEC : 0;
    const uint32_t before = world->tick;
    bool some_left = false;

    self->last_frame_us = now;
    self->moment += MIN(ticks, MOST_TICKS_A_FRAME);
    while (world->tick < self->moment && ex_world_check_handlers(world, NULL)) {
        if (ex_speakers_hold_back(self->speakers)) {
            self->moment = world->tick;
            break;
        }
        obey_director(self, world->tick);
        ex_world_tick(world);
        ex_speakers_hear(self->speakers);
        some_left |= has_anyone_left(world);
    }
    if (!ex_world_check_handlers(world, NULL))
        show_failure(self);
    if (some_left)
        renew_selection(self);
    obey_director(self, self->moment);
    ex_view_redraw(self->view);
    if (world->tick != before) {
        show_speech(self);
        update_cursor(self);
        g_signal_emit(self, signals[TICKED], 0);
    }
    return G_SOURCE_CONTINUE;
}

static void fill(gpointer data, ExFrame *frame)
{
    const ExPlay *self = data;
    const ExWorld *world = self->session->world;

    frame->time_ms = 1 + (int64_t)(self->moment * 1000 / EX_TICKS_A_SECOND);
    frame->camera = ex_direction_shake(world, self->moment, frame->camera);
    ex_direction_color(frame, world, self->moment);
    ex_scene_add_features(frame);
    ex_scene_add_buildings(frame, world, self->moment);
    ex_scene_add_characters(frame, world, self->moment, self->marks);
    ex_atmosphere_add(frame, world, self->moment);

    if (self->moment < self->marker_end) {
        const double left = (self->marker_end - self->moment) / MARKER_TICKS;
        const double radius = (6 + 20 * left) / MIN(frame->camera.zoom, 1);

        ex_frame_add_ellipse(frame, EX_LAYER_GROUND, ex_tile_get_centre(self->marker),
                             (ExVector){radius, radius * 0.6}, 2.5,
                             ex_rgba(0xffffff, (uint8_t)(UINT8_MAX * sqrt(left))));
    }
    if (self->boxing)
        ex_scene_add_selection_box(frame, self->box_start, self->pointer.at);
}

static void command(ExPlay *self, const char *name, const int64_t *numbers, guint n_numbers)
{
    const ExPlace *place = self->session->world->place;
    g_autoptr(GError) error = NULL;

    /* In the order of their slots, a crowd's ids make a few ranges. */
    g_array_set_size(self->selection, 0);
    for (guint slot = 0; slot < place->characters->len; slot++) {
        if (ex_is_marked(self->marks, slot))
            g_array_append_val(self->selection, ex_place_get_character(place, slot)->id);
    }
    if (!ex_session_command(self->session, name, self->selection, numbers, n_numbers, &error) &&
        ex_world_check_handlers(self->session->world, NULL))
        g_warning("the player’s order was refused: %s", error->message);
    ex_speakers_answer(self->speakers, self->selection, EX_ANSWER_REPLY);
}

static void show_marker(ExPlay *self, ExPoint tile)
{
    self->marker = tile;
    self->marker_end = self->moment + MARKER_TICKS;
}

static void send_selection(ExPlay *self, ExPoint tile)
{
    if (self->selection->len == 0)
        return;
    show_marker(self, ex_map_clamp_to_area(self->session->world->place->terrain->map, tile));
    command(self, "move", (int64_t[]){self->marker.x, self->marker.y}, 2);
}

/* Whom the selection would follow: a friend outside it, who is large enough to be pointed at on purpose. */
static const ExCharacter *pick_leader(const ExPlay *self, const ExPointer *pointer)
{
    const ExWorld *world = self->session->world;

    if (self->selection->len == 0 || ex_camera_is_far(ex_view_get_camera(self->view)))
        return NULL;

    const ExCharacter *leader = ex_scene_pick(world, self->moment, pointer->at);
    const ExCharacter *first =
        ex_place_find_character(world->place, g_array_index(self->selection, int64_t, 0), NULL);
    const guint slot = leader ? ex_place_get_slot(world->place, leader) : 0;
    const bool is_selected = ex_is_marked(self->marks, slot);

    return leader && first && !is_selected && ex_world_are_friends(world, leader, first) ? leader : NULL;
}

static void direct_selection(ExPlay *self, const ExPointer *pointer)
{
    const ExCharacter *leader = pick_leader(self, pointer);

    if (!leader) {
        send_selection(self, pointer->tile);
        return;
    }
    show_marker(self, ex_character_get_tile(leader));
    command(self, "follow", &leader->id, 1);
}

static void select_characters(ExPlay *self, const GPtrArray *characters, bool adding)
{
    const ExWorld *world = self->session->world;

    if (!adding)
        clear_selection(self);
    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);

        if (is_commandable(world, character) && ex_scene_mark(self->marks, world, character))
            g_array_append_val(self->selection, character->id);
    }
    ex_speakers_answer(self->speakers, self->selection, EX_ANSWER_GREETING);
}

static void press(gpointer data, const ExPointer *pointer)
{
    ExPlay *self = data;

    self->pressed = pointer->button == GDK_BUTTON_PRIMARY;
    self->box_start = pointer->at;
    if (pointer->button == GDK_BUTTON_SECONDARY)
        direct_selection(self, pointer);
}

static void point(gpointer data, const ExPointer *pointer)
{
    ExPlay *self = data;

    self->has_pointer = pointer != NULL;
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
    const bool adding = pointer->modifiers & GDK_SHIFT_MASK;
    const ExCharacter *clicked = pick(self, pointer);

    if (self->boxing) {
        g_autoptr(GPtrArray) boxed =
            ex_scene_pick_box(self->session->world, self->moment, self->box_start, pointer->at);

        select_characters(self, boxed, adding);
    } else if (self->pressed && clicked) {
        select_characters(self, &(GPtrArray){(gpointer[]){(gpointer)clicked}, 1}, adding);
    } else if (self->pressed && !adding) {
        send_selection(self, pointer->tile);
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

static bool key(gpointer data, guint keyval, GdkModifierType modifiers)
{
    ExPlay *self = data;
    const guint letter = gdk_keyval_to_lower(keyval);
    const GdkModifierType chord = modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK);
    const bool can_order = chord == 0 && self->selection->len > 0;
    const int group =
        keyval >= GDK_KEY_1 && keyval < GDK_KEY_1 + EX_PLAYER_GROUPS ? (int)(keyval - GDK_KEY_0) : 0;

    if (letter == GDK_KEY_a && chord == GDK_CONTROL_MASK)
        select_everyone(self);
    else if (group && chord == GDK_CONTROL_MASK)
        command(self, "set_group", (int64_t[]){group}, 1);
    else if (group && chord == 0)
        select_group(self, group);
    else if (can_order && keyval == GDK_KEY_Escape)
        clear_selection(self);
    else if (can_order && (letter == GDK_KEY_h || letter == GDK_KEY_s))
        command(self, letter == GDK_KEY_h ? "hold" : "stop", NULL, 0);
    else
        return false;
    return true;
}

static const ExViewDriver driver = {fill, press, point, release, key};

static void ex_play_dispose(GObject *object)
{
    ExPlay *self = EX_PLAY(object);

    g_clear_pointer(&self->speakers, ex_speakers_free);
    if (self->view) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self->view), self->clock);
        ex_view_remove_overlay(self->view, self->speech);
        if (self->failure)
            ex_view_remove_overlay(self->view, self->failure);
        ex_view_set_driver(self->view, NULL, NULL);
        ex_view_set_terrain(self->view, NULL, EX_FORGET_TERRAIN);
    }
    g_clear_object(&self->view);
    g_clear_pointer(&self->session, ex_session_free);
    g_clear_pointer(&self->marks, g_byte_array_unref);
    g_clear_pointer(&self->selection, g_array_unref);
    G_OBJECT_CLASS(ex_play_parent_class)->dispose(object);
}

static void ex_play_class_init(ExPlayClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_play_dispose;
    signals[TICKED] =
        g_signal_new("ticked", EX_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_play_init(ExPlay *self)
{
    self->selection = g_array_new(FALSE, FALSE, sizeof(int64_t));
    self->marks = g_byte_array_new();
    self->speaker = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->line = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 56, NULL);
    self->speech =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign", GTK_ALIGN_CENTER,
                     "valign", GTK_ALIGN_END, "can-target", FALSE, "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->speech, "speech");
    gtk_widget_add_css_class(GTK_WIDGET(self->speaker), "speaker");
    gtk_box_append(GTK_BOX(self->speech), GTK_WIDGET(self->speaker));
    gtk_box_append(GTK_BOX(self->speech), GTK_WIDGET(self->line));
}

ExPlay *ex_play_new(ExView *view, ExSession *session)
{
    ExPlay *self = g_object_new(EX_TYPE_PLAY, NULL);

    self->view = g_object_ref(view);
    self->session = session;
    self->speakers = ex_speakers_new(view, session);
    self->moment = session->world->tick;
    self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(view), on_frame, self, NULL);
    ex_view_add_overlay(view, self->speech);
    ex_view_set_terrain(view, session->world->place->terrain, EX_FORGET_TERRAIN);
    ex_view_set_driver(view, &driver, self);
    update_cursor(self);
    return self;
}

const ExWorld *ex_play_get_world(ExPlay *self)
{
    return self->session->world;
}

const GArray *ex_play_get_selection(ExPlay *self)
{
    return self->selection;
}

const ExPointer *ex_play_get_pointer(ExPlay *self)
{
    return self->has_pointer ? &self->pointer : NULL;
}

ExVector ex_play_find_opening_view(const ExWorld *world)
{
    const ExMap *map = world->place->terrain->map;

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        if (is_commandable(world, character))
            return ex_tile_get_centre(ex_character_get_tile(character));
    }
    return ex_tile_get_centre((ExPoint){map->width / 2, map->height / 2});
}
