#include "panels/pin-board.h"

#include "base/hash.h"
#include "document/front.h"
#include "front/journey-map.h"
#include "front/theme.h"
#include "panels/front-pages.h"
#include "render/route.h"

enum {
    /* In EX_PIN_PARTS. */
    FINE_STEP = 1,
    USUAL_STEP = 10,
    LONG_STEP = 50,
    /* A press that moves less only chooses the pin. */
    LEAST_DRAG_PIXELS = 3,
    PAUSE_MICROSECONDS = G_USEC_PER_SEC
};

typedef struct {
    ExPanel panel;
    ExJourneyMap *map;
    GtkWidget *choice;
    char *held;            /* the chapter whose pin is being dragged, or NULL */
    graphene_point_t grip; /* where that pin was */
    bool has_moved;
    ExPoint place;
    gint64 burst; /* the time at which this run of keys began, and... */
    gint64 last_key;
} Board;

bool ex_pin_board_find(const ExCampaign *campaign, const char *chapter, ExPoint *place)
{
    g_autoptr(GArray) stations = ex_route_list_stations(campaign);
    guint index = 0;

    if (!chapter ||
        !g_ptr_array_find_with_equal_func(campaign->manifest->chapters, chapter, g_str_equal, &index) ||
        g_array_index(stations, ExPoint, index).x == EX_UNSET)
        return false;
    *place = g_array_index(stations, ExPoint, index);
    return true;
}

static bool pin_where_shown(ExDocument *document, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autoptr(GArray) stations = ex_route_list_stations(campaign);

    for (guint i = 0; i < stations->len; i++) {
        const char *chapter = g_ptr_array_index(campaign->manifest->chapters, i);
        const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, NULL);
        const ExPoint *place = &g_array_index(stations, ExPoint, i);

        if (mission && !ex_station_has_pin(&mission->station) && place->x != EX_UNSET &&
            !ex_edit_set_pin(document, chapter, place, error))
            return false;
    }
    return true;
}

void ex_pin_board_set(ExEditor *editor, const char *chapter, const ExPoint *place, guint64 burst)
{
    g_autofree char *id = g_strdup(chapter);
    const char *label = place ? _("Move Pin") : _("Remove Pin");
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    if (burst)
        ex_document_begin_merging(editor->document, label, ex_hash_text(burst, id));
    else
        ex_document_begin(editor->document, label);
    ex_document_finish(editor->document, pin_where_shown(editor->document, &error) &&
                                             ex_edit_set_pin(editor->document, id, place, &error));
    ex_editor_report(editor, error);
}

/* Any drag is given up. */
static void show(Board *self)
{
    const ExCampaign *campaign = self->panel.editor->campaign;

    g_clear_pointer(&self->held, g_free);
    ex_theme_apply(self->panel.widget, &campaign->manifest->front.theme);
    ex_journey_map_show(self->map, campaign, EX_ALL_CHAPTERS);
    ex_journey_map_mark(self->map, ex_chapter_choice_get(self->choice));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_CONTENT)
        show((Board *)panel);
}

static void on_drag_begin(GtkGesture *drag, double x, double y, Board *self)
{
    const char *pressed = ex_journey_map_pick(self->map, x, y);

    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
    self->has_moved = !pressed;
    self->grip = GRAPHENE_POINT_INIT((float)x, (float)y);
    if (!ex_journey_map_locate(self->map, x, y, &self->place) && !pressed)
        return;
    ex_chapter_choice_set(self->choice, pressed);
    /* This may end some typing, and so show the map anew. */
    gtk_widget_grab_focus(self->panel.widget);
    g_free(self->held);
    self->held = g_strdup(ex_chapter_choice_get(self->choice));
    if (!self->has_moved && ex_pin_board_find(self->panel.editor->campaign, self->held, &self->place))
        self->grip = ex_journey_map_project(self->map, self->place);
    ex_journey_map_move_pin(self->map, self->held, self->place);
}

static void on_drag_update(Board *self, double across, double down)
{
    self->has_moved |= MAX(ABS(across), ABS(down)) >= LEAST_DRAG_PIXELS;
    if (!self->held || !self->has_moved)
        return;
    ex_journey_map_locate(self->map, self->grip.x + across, self->grip.y + down, &self->place);
    ex_journey_map_move_pin(self->map, self->held, self->place);
}

static void on_drag_end(Board *self, double across, double down)
{
    on_drag_update(self, across, down);
    if (self->held && self->has_moved)
        ex_pin_board_set(self->panel.editor, self->held, &self->place, 0);
    show(self);
}

/* A chapter that has no pin gets one in the middle. */
static void nudge(Board *self, const char *chapter, ExPoint way, GdkModifierType modifiers)
{
    const int step = modifiers & GDK_SHIFT_MASK     ? LONG_STEP
                     : modifiers & GDK_CONTROL_MASK ? FINE_STEP
                                                    : USUAL_STEP;
    const gint64 now = g_get_monotonic_time();
    ExPoint place = {EX_PIN_PARTS / 2, EX_PIN_PARTS / 2};

    if (ex_pin_board_find(self->panel.editor->campaign, chapter, &place))
        place = (ExPoint){place.x + way.x * step, place.y + way.y * step};
    if (now - self->last_key > PAUSE_MICROSECONDS)
        self->burst = now;
    ex_pin_board_set(self->panel.editor, chapter, &place, (guint64)self->burst);
    self->last_key = g_get_monotonic_time();
}

static void choose_neighbour(const Board *self, const char *chapter, int by)
{
    GPtrArray *chapters = self->panel.editor->campaign->manifest->chapters;
    guint index = 0;

    g_ptr_array_find_with_equal_func(chapters, chapter, g_str_equal, &index);
    ex_chapter_choice_set(self->choice,
                          g_ptr_array_index(chapters, CLAMP((int)index + by, 0, (int)chapters->len - 1)));
}

static gboolean on_key(Board *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const char *chapter = ex_chapter_choice_get(self->choice);
    const ExPoint way = {(keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                         (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up)};

    if (!chapter)
        return FALSE;
    if (keyval == GDK_KEY_Escape && self->held)
        show(self);
    else if (way.x != 0 || way.y != 0)
        nudge(self, chapter, way, modifiers);
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace)
        ex_pin_board_set(self->panel.editor, chapter, NULL, 0);
    else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
        choose_neighbour(self, chapter, keyval == GDK_KEY_Page_Up ? -1 : 1);
    else
        return FALSE;
    return TRUE;
}

static void on_chosen(ExJourneyMap *map, GtkWidget *choice)
{
    ex_journey_map_mark(map, ex_chapter_choice_get(choice));
}

static void clear(ExPanel *panel)
{
    g_free(((Board *)panel)->held);
}

GtkWidget *ex_pin_board_new(ExEditor *editor, GtkWidget *choice)
{
    ExJourneyMap *map = ex_journey_map_new();
    GtkWidget *board = g_object_new(ADW_TYPE_BIN, "child", map, "focusable", TRUE, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    Board *self = ex_panel_new(sizeof *self, (ExPanel){board, editor, update, clear});
    GtkEventController *drag =
        g_object_new(GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();

    self->map = map;
    self->choice = choice;
    gtk_widget_add_css_class(board, "pin-board");
    ex_widget_set_accessible_name(board, _("Pins on the journey map"));
    /* The pins are made anew at each edit, so they could keep neither the focus nor a press. */
    gtk_widget_set_can_focus(GTK_WIDGET(map), FALSE);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(map), "crosshair");
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_object(choice, "selected-rows-changed", G_CALLBACK(on_chosen), map, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(map), drag);
    gtk_widget_add_controller(board, keys);
    return ex_panel_start(&self->panel);
}
