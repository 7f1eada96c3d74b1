#include "player/play.h"

#include "player/caption.h"
#include "player/hud.h"
#include "player/summary.h"
#include "render/appearance.h"
#include "render/atmosphere.h"
#include "render/buildings.h"
#include "render/direction.h"
#include "render/scene.h"
#include "sim/groups.h"

#include <math.h>

enum {
    /* A slow machine slows the game down, rather than falling ever further behind. */
    MOST_TICKS_A_FRAME = 8,
    BOX_THRESHOLD_PIXELS = 6,
    MARKER_TICKS = 18,
    ATTACK_COLOR = 0xff5040,
    PLATE_COLOR = 0x20140a,
    PLATE_LIFT = 12,
};

struct _ExPlay { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExView *view;
    ExSession *session;
    ExCommander commander;
    guint clock;
    gint64 last_frame_us;
    double moment; /* see scene.h */
    ExViewer viewer;

    ExPointer pointer;
    bool has_pointer;
    ExVector box_start;
    bool pressed;
    bool boxing;
    ExPoint marker; /* where the last order pointed */
    uint32_t marker_color;
    double marker_end;

    ExCaption *caption;
    ExHud *hud;
    GtkWidget *failure; /* NULL until a handler fails */
};

G_DEFINE_FINAL_TYPE(ExPlay, ex_play, G_TYPE_OBJECT)

enum {
    TICKED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

static ExIntent interpret(const ExPlay *self, const ExPointer *pointer)
{
    return ex_commander_interpret(&self->commander, self->moment, pointer,
                                  ex_camera_is_far(ex_view_get_camera(self->view)));
}

/* What a click of the main button would do. */
static ExIntent interpret_hovering(const ExPlay *self)
{
    ExPointer pointer = self->pointer;

    pointer.button = GDK_BUTTON_PRIMARY;
    return self->has_pointer && !self->boxing && !self->viewer.is_directed ? interpret(self, &pointer)
                                                                           : (ExIntent){0};
}

static void update_cursor(ExPlay *self)
{
    const ExIntentKind kind = interpret_hovering(self).kind;

    ex_view_set_cursor(self->view, kind == EX_INTENT_NONE
                                       ? (self->commander.aim != EX_INTENT_NONE ? "not-allowed" : NULL)
                                   : kind == EX_INTENT_MOVE || kind == EX_INTENT_ATTACK_MOVE ? "crosshair"
                                                                                             : "pointer");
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
    ExCamera camera = *ex_view_get_camera(self->view);

    if (ex_direction_obey(&self->viewer, world, moment, ex_squad_get(&self->commander.selection, 0), &camera))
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

    self->last_frame_us = now;
    self->moment += MIN(ticks, MOST_TICKS_A_FRAME);
    while (world->tick < self->moment && ex_world_check_handlers(world, NULL)) {
        if (ex_speakers_hold_back(self->commander.speakers)) {
            self->moment = world->tick;
            break;
        }
        obey_director(self, world->tick);
        ex_world_tick(world);
        ex_speakers_hear(self->commander.speakers);
        ex_hud_hear(self->hud);
        ex_squad_renew(&self->commander.selection);
    }
    if (!ex_world_check_handlers(world, NULL))
        show_failure(self);
    obey_director(self, self->moment);
    ex_view_redraw(self->view);
    ex_hud_update(self->hud, !self->viewer.is_directed);
    if (world->tick != before) {
        ex_caption_update(self->caption, world);
        update_cursor(self);
        g_signal_emit(self, signals[TICKED], 0);
    }
    return G_SOURCE_CONTINUE;
}

static char *describe_target(const ExWorld *world, const ExCharacter *target)
{
    g_autofree char *figures = ex_summary_dup_figures(world, target);
    g_autofree char *states = ex_summary_dup_states(world, target);

    return g_strjoin("\n", ex_summary_get_name(world, target), figures, *states ? states : NULL, NULL);
}

/* Says who or what is under the pointer, on a plate of its team's colour, and what a click would do. */
static void add_hover(const ExPlay *self, ExFrame *frame)
{
    const ExWorld *world = self->session->world;
    const ExIntent intent = interpret_hovering(self);
    const char *order = ex_intent_get_label(&intent);
    const ExTeam *team = intent.target ? ex_world_get_team(world, intent.target) : NULL;
    ExLabel label = {.color = EX_OPAQUE_WHITE,
                     .background =
                         ex_rgba(ex_color_mix(PLATE_COLOR, team ? team->color : PLATE_COLOR, 45), 0xe8),
                     .lift = PLATE_LIFT,
                     .has_lines = true,
                     .is_urgent = true};
    g_autofree char *about = NULL;
    ExFigure figure;

    if (ex_camera_is_far(&frame->camera))
        return;
    if (intent.target && intent.kind != EX_INTENT_FETCH &&
        ex_appearance_of_character(world, intent.target, self->moment, &figure)) {
        about = describe_target(world, intent.target);
        label.at = ex_figure_get_feet(&figure);
        label.at.y -= ex_appearance_get_height(world, intent.target);
    } else if (intent.pile) {
        about = g_strdup_printf(
            _("%s × %d"),
            ex_type_get_label(ex_campaign_find(world->campaign, &ex_item_record, intent.pile->item, NULL)),
            intent.pile->count);
        label.at = ex_tile_get_centre((ExPoint){intent.pile->x, intent.pile->y});
    } else {
        return;
    }

    /* Translators: what a click would do, as in “Click: Attack”. */
    g_autofree char *hint = order ? g_strdup_printf(_("Click: %s"), order) : NULL;
    g_autofree char *text = g_strjoin("\n", about, hint, NULL);
    label.text = text;
    ex_frame_add_label(frame, &label);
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
    ex_scene_add_characters(frame, world, self->moment, self->commander.selection.marks);
    ex_atmosphere_add(frame, world, self->moment);

    if (self->moment < self->marker_end) {
        const double left = (self->marker_end - self->moment) / MARKER_TICKS;
        const double radius = (6 + 20 * left) / MIN(frame->camera.zoom, 1);

        ex_frame_add_ellipse(frame, EX_LAYER_GROUND, ex_tile_get_centre(self->marker),
                             (ExVector){radius, radius * 0.6}, 2.5,
                             ex_rgba(self->marker_color, (uint8_t)(UINT8_MAX * sqrt(left))));
    }
    if (self->boxing)
        ex_scene_add_selection_box(frame, self->box_start, self->pointer.at);
    add_hover(self, frame);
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
        self->marker_end = self->moment + MARKER_TICKS;
    }
    ex_commander_obey(&self->commander, &intent);
}

static void press(gpointer data, const ExPointer *pointer)
{
    ExPlay *self = data;

    self->pressed = pointer->button == GDK_BUTTON_PRIMARY;
    self->box_start = pointer->at;
    if (pointer->button == GDK_BUTTON_SECONDARY)
        click(self, pointer);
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

static bool key(gpointer data, guint keyval, GdkModifierType modifiers)
{
    ExPlay *self = data;
    const guint letter = gdk_keyval_to_lower(keyval);
    const GdkModifierType chord = modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK);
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

static const ExViewDriver driver = {fill, press, point, release, key};

static void ex_play_dispose(GObject *object)
{
    ExPlay *self = EX_PLAY(object);

    g_clear_pointer(&self->hud, ex_hud_free);
    g_clear_pointer(&self->caption, ex_caption_free);
    g_clear_pointer(&self->commander.speakers, ex_speakers_free);
    if (self->view) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self->view), self->clock);
        if (self->failure)
            ex_view_remove_overlay(self->view, self->failure);
        ex_view_set_driver(self->view, NULL, NULL);
        ex_view_set_terrain(self->view, NULL, EX_FORGET_TERRAIN);
    }
    g_clear_object(&self->view);
    g_clear_pointer(&self->session, ex_session_free);
    ex_squad_clear(&self->commander.selection);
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
}

ExPlay *ex_play_new(ExView *view, ExSession *session)
{
    ExPlay *self = g_object_new(EX_TYPE_PLAY, NULL);

    self->view = g_object_ref(view);
    self->session = session;
    self->commander = (ExCommander){session, ex_speakers_new(view, session)};
    ex_squad_init(&self->commander.selection, session->world);
    self->moment = session->world->tick;
    self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(view), on_frame, self, NULL);
    self->caption = ex_caption_new(view);
    self->hud = ex_hud_new(view, &self->commander);
    ex_view_set_terrain(view, session->world->place->terrain, EX_FORGET_TERRAIN);
    ex_view_set_driver(view, &driver, self);
    update_cursor(self);
    return self;
}

ExSession *ex_play_get_session(ExPlay *self)
{
    return self->session;
}

const ExWorld *ex_play_get_world(ExPlay *self)
{
    return self->session->world;
}

const GArray *ex_play_get_selection(ExPlay *self)
{
    return self->commander.selection.ids;
}

const ExPointer *ex_play_get_pointer(ExPlay *self)
{
    return self->has_pointer ? &self->pointer : NULL;
}

static const ExOpeningView *get_opening_view(const ExWorld *world)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);

    return &mission->opening_view;
}

ExVector ex_play_find_opening_view(const ExWorld *world)
{
    const ExMap *map = world->place->terrain->map;
    const ExOpeningView *given = get_opening_view(world);

    if (given->x != EX_UNSET && given->y != EX_UNSET)
        return ex_tile_get_centre(ex_map_clamp_to_area(map, (ExPoint){given->x, given->y}));
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        if (ex_world_is_commandable(world, character))
            return ex_tile_get_centre(ex_character_get_tile(character));
    }
    return ex_tile_get_centre((ExPoint){map->width / 2, map->height / 2});
}

void ex_play_show_opening_view(ExView *view, const ExWorld *world)
{
    ex_view_look_at(view, ex_play_find_opening_view(world), get_opening_view(world)->zoom / 100.0);
}
