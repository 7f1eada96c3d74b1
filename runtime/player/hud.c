#include "player/hud.h"

#include "player/annexes.h"
#include "player/badge.h"
#include "player/cursors.h"
#include "player/gauges.h"
#include "player/inset.h"
#include "player/keypad.h"
#include "player/menus.h"
#include "player/parts.h"
#include "player/play-private.h"
#include "player/prompter.h"
#include "player/tracker.h"

#include <math.h>

struct ExHud {
    ExPlay *play;
    ExDashboard *dashboard;
    ExKeypad keypad;
    ExPrompter prompter;

    GtkWidget *transitions;
    GtkWidget *lookout;
    ExInset *minimap;
    uint32_t charted_tick;
    GtkLabel *level; /* of the zoom, or in its place... */
    GtkLabel *index; /* ...that of the path's current point */
    GtkWidget *orders;
    ExBadge selected;
    ExBadge hovered;
    ExGauges *gauges;
    ExTracker *tracker;
    GtkWidget *foot;
    GtkLabel *status;
    GtkWidget *banner;
    GtkLabel *waiting;
    GPtrArray *guests;     /* the plates of annexes */
    GtkWidget *guest_keys; /* within the foot */
};

static GtkWidget *add_plate(const ExHud *hud, ExBerth berth, GtkOrientation orientation, const char *style)
{
    GtkWidget *plate = ex_part_add_box(NULL, orientation, 2, "plate");

    gtk_widget_add_css_class(plate, style);
    ex_dashboard_add(hud->dashboard, plate, berth);
    return plate;
}

static GtkWidget *add_keys(ExHud *hud, ExControlId first, ExControlId last)
{
    GtkWidget *plate = add_plate(hud, EX_BERTH_LEAD, GTK_ORIENTATION_HORIZONTAL, "keys");

    gtk_box_set_homogeneous(GTK_BOX(plate), TRUE);
    ex_keypad_add(&hud->keypad, plate, first, last);
    return plate;
}

static void add_marks(gpointer play, cairo_t *cr, double pixel)
{
    ex_annexes_chart(play, cr, pixel);
}

static ExInsetSubject get_subject(gpointer play)
{
    const ExWorld *world = ex_play_get_world(play);

    return (ExInsetSubject){world->place->terrain, world, add_marks};
}

static void on_minimap_order(GtkGesture *click, int n_presses, double x, double y, const ExHud *hud)
{
    ExPlay *play = hud->play;
    ExVector at = {0};

    if (ex_play_is_locked(play) || play->commander.selection.ids->len == 0 ||
        !ex_inset_locate(hud->minimap, click, &at))
        return;

    const ExIntentKind kind = play->commander.path                                ? EX_INTENT_POINT
                              : play->commander.aim.kind == EX_INTENT_ATTACK_MOVE ? EX_INTENT_ATTACK_MOVE
                                                                                  : EX_INTENT_MOVE;
    ex_play_obey(play, &(ExIntent){kind, ex_map_clamp_to_area(play->session->world->place->terrain->map,
                                                              ex_tile_at(at))});
    ex_play_note_command(play);
}

static void add_minimap(ExHud *hud)
{
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

    hud->minimap = ex_inset_new(hud->play->view, get_subject, hud->play);

    GtkWidget *minimap = GTK_WIDGET(hud->minimap);
    gtk_widget_set_cursor(minimap, ex_cursor_get(EX_CURSOR_HAND));
    ex_widget_set_accessible_name(minimap, _("Minimap of the Game"));
    ex_keypad_explain(minimap, _("Click or drag to look there. Right-click to send the selection there"));
    g_signal_connect(click, "pressed", G_CALLBACK(on_minimap_order), hud);
    gtk_widget_add_controller(minimap, click);
    gtk_box_append(GTK_BOX(hud->lookout), minimap);
}

static GtkLabel *add_indicator(GtkWidget *row, const char *help)
{
    GtkLabel *label = ex_part_add_line(row, NULL, "indicator");

    g_object_set(label, "xalign", 0.5F, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
    ex_keypad_explain(GTK_WIDGET(label), help);
    return label;
}

static void build_lookout(ExHud *hud)
{
    hud->lookout = add_plate(hud, EX_BERTH_LEAD, GTK_ORIENTATION_VERTICAL, "keys");
    add_minimap(hud);

    GtkWidget *row = ex_part_add_box(hud->lookout, GTK_ORIENTATION_HORIZONTAL, 2, NULL);
    ex_keypad_add(&hud->keypad, row, EX_CONTROL_ZOOM_OUT, EX_CONTROL_PREVIOUS_POINT);
    hud->level = add_indicator(row, _("The zoom level, from 1 for the farthest to 3 for the nearest"));
    hud->index = add_indicator(row, _("The point that you are working on, and how many the path has"));
    gtk_widget_set_hexpand(GTK_WIDGET(hud->level), TRUE);
    gtk_widget_set_hexpand(GTK_WIDGET(hud->index), TRUE);
    ex_keypad_add(&hud->keypad, row, EX_CONTROL_ZOOM_IN, EX_CONTROL_GROUPS);
}

static void build_foot(ExHud *hud)
{
    hud->foot = add_plate(hud, EX_BERTH_FOOT, GTK_ORIENTATION_HORIZONTAL, "foot");
    hud->status = ex_part_add_prose(NULL, NULL, "prompt");
    g_object_set(hud->status, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 2, "yalign", 0.5F, NULL);
    ex_part_add_to_row(hud->foot, GTK_WIDGET(hud->status));
    hud->guest_keys = ex_part_add_box(hud->foot, GTK_ORIENTATION_HORIZONTAL, 2, NULL);
    gtk_widget_set_visible(hud->guest_keys, FALSE);
    ex_keypad_add(&hud->keypad, hud->foot, EX_CONTROL_TEAMS, EX_CONTROL_CONTINUE);
}

static void build_banner(ExHud *hud)
{
    hud->banner = add_plate(hud, EX_BERTH_BANNER, GTK_ORIENTATION_VERTICAL, "banner");
    gtk_widget_set_can_target(hud->banner, FALSE);
    gtk_label_set_xalign(ex_part_add_line(hud->banner, _("Paused"), "phase"), 0.5F);
    hud->waiting = ex_part_add_prose(hud->banner, NULL, "detail");
    g_object_set(hud->waiting, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, "wrap-mode", PANGO_WRAP_WORD,
                 NULL);
}

ExHud *ex_hud_new(ExPlay *play)
{
    ExHud *hud = g_new(ExHud, 1);

    *hud = (ExHud){play, ex_dashboard_new(), .selected = ex_badge_make(), .hovered = ex_badge_make(),
                   .guests = g_ptr_array_new()};
    ex_keypad_init(&hud->keypad, play, hud->dashboard);
    hud->transitions = add_keys(hud, EX_CONTROL_MAIN_MENU, EX_CONTROL_PAUSE);
    build_lookout(hud);
    hud->orders = add_keys(hud, EX_CONTROL_ATTACK, EX_CONTROL_PATH);
    ex_keypad_add(&hud->keypad, hud->selected.heading, EX_CONTROL_KIN, EX_CONTROL_DESELECT);
    ex_dashboard_add(hud->dashboard, GTK_WIDGET(hud->selected.plate), EX_BERTH_LEAD);
    hud->gauges = ex_gauges_new(hud->dashboard, play->session->world);
    hud->tracker = ex_tracker_new(hud->dashboard, play->session->world);
    build_foot(hud);
    build_banner(hud);
    ex_keypad_add(&hud->keypad, NULL, EX_CONTROL_EVERYONE, EX_CONTROL_QUICK_LOAD);
    gtk_widget_set_can_target(GTK_WIDGET(hud->hovered.plate), FALSE);
    ex_dashboard_add(hud->dashboard, GTK_WIDGET(hud->hovered.plate), EX_BERTH_POINTER);

    /* Nothing is fit to be seen before the first update. */
    gtk_widget_set_visible(GTK_WIDGET(hud->dashboard), FALSE);
    ex_view_add_overlay(play->view, GTK_WIDGET(hud->dashboard));
    return hud;
}

void ex_hud_free(ExHud *hud)
{
    g_autoptr(ExDashboard) dashboard = g_object_ref(hud->dashboard);

    /* Whatever else may hold the widgets must not reach the game through them. */
    gtk_popover_popdown(hud->keypad.popover);
    ex_view_remove_overlay(hud->play->view, GTK_WIDGET(dashboard));
    g_object_run_dispose(G_OBJECT(dashboard));
    ex_tracker_free(hud->tracker);
    ex_gauges_free(hud->gauges);
    ex_prompter_clear(&hud->prompter);
    ex_keypad_clear(&hud->keypad);
    g_ptr_array_unref(hud->guests);
    g_free(hud);
}

void ex_hud_hear(ExHud *hud)
{
    ex_prompter_hear(&hud->prompter, hud->play->session->world);
}

void ex_hud_forget(ExHud *hud)
{
    gtk_popover_popdown(hud->keypad.popover);
    ex_prompter_clear(&hud->prompter);
    ex_inset_refresh(hud->minimap, NULL);
}

static void show_lookout(ExHud *hud)
{
    const ExWorld *world = hud->play->session->world;
    const ExPath *path = hud->play->commander.path;
    const int level = ex_lookout_get_level(&hud->play->lookout);
    g_autofree char *digit = level == EX_OVERVIEW ? g_strdup("–") : g_strdup_printf("%d", level);
    g_autofree char *index =
        path ? g_strdup_printf("%u/%u", MIN(path->current + 1, path->points->len), path->points->len) : NULL;

    ex_part_show_text(hud->level, path ? NULL : digit);
    ex_part_show_text(hud->index, index);
    if (world->tick != hud->charted_tick)
        ex_inset_refresh(hud->minimap, hud->play->commander.is_paused ? NULL : world);
    hud->charted_tick = world->tick;
}

static void show_status(const ExHud *hud, const ExIntent *hovering)
{
    const ExCommander *commander = &hud->play->commander;
    /* A button that has just been pressed need not explain itself again. */
    const bool is_instructing = ex_prompter_get_instruction(commander) && hud->keypad.hovered &&
                                ex_part_is_pressed(hud->keypad.hovered);
    const char *help = is_instructing ? NULL : ex_keypad_get_help(&hud->keypad);
    bool is_news = false;
    const char *text = help ? help : ex_prompter_get_text(&hud->prompter, commander, hovering, &is_news);
    const char *advice = help || is_news ? NULL : ex_annexes_prompt(hud->play, hovering);

    ex_label_set_text(hud->status, advice ? advice : text);
    ex_part_set_style(GTK_WIDGET(hud->status), "fresh", is_news);
}

static void show_independence(const ExHud *hud)
{
    GtkButton *button = GTK_BUTTON(ex_keypad_get_button(&hud->keypad, &ex_controls[EX_CONTROL_INDEPENDENCE]));
    const char *icon = ex_menus_get_independence_icon(hud->play);

    if (g_strcmp0(icon, gtk_button_get_icon_name(button)) != 0)
        gtk_button_set_icon_name(button, icon);
}

static void show_pause(const ExHud *hud)
{
    const ExCommander *commander = &hud->play->commander;
    const guint count = commander->n_pending;
    g_autofree char *waiting =
        count > 0 ? g_strdup_printf(ngettext("%u order is waiting", "%u orders are waiting", count), count)
                  : NULL;

    gtk_widget_set_visible(hud->banner, commander->is_paused);
    ex_part_show_text(hud->waiting, waiting);
}

static void show_hovered(const ExHud *hud, const ExIntent *hovering)
{
    const ExCamera *camera = ex_view_get_camera(hud->play->view);
    const bool is_shown = !ex_camera_is_far(camera) &&
                          !gtk_widget_get_visible(GTK_WIDGET(hud->keypad.popover)) &&
                          ex_badge_show_intent(&hud->hovered, hud->play->session->world, hovering);
    const ExVector pointer = ex_camera_to_view(camera, hud->play->pointer.at);

    gtk_widget_set_visible(GTK_WIDGET(hud->hovered.plate), is_shown);
    if (is_shown)
        ex_dashboard_point(hud->dashboard, (int)lround(pointer.x), (int)lround(pointer.y));
}

void ex_hud_update(ExHud *hud, const ExIntent *hovering)
{
    ExPlay *play = hud->play;
    const ExSquad *selection = &play->commander.selection;
    const bool shows_mission = ex_play_shows_mission(play) && !play->session->world->plot.still;
    const bool is_whole = shows_mission && !ex_annexes_get_cover(play);
    const bool has_gauges = is_whole || (shows_mission && ex_annexes_cover_has(play, EX_COVER_KEEPS_GAUGES));

    ex_keypad_update(&hud->keypad);
    gtk_widget_set_visible(GTK_WIDGET(hud->dashboard), !play->is_camp && !play->card && !play->is_skipping);
    gtk_widget_set_visible(hud->lookout, is_whole);
    gtk_widget_set_visible(hud->orders, is_whole);
    gtk_widget_set_visible(hud->foot, is_whole);
    gtk_widget_set_visible(GTK_WIDGET(hud->selected.plate), is_whole && selection->ids->len > 0);
    ex_tracker_update(hud->tracker, has_gauges);
    ex_gauges_update(hud->gauges, has_gauges);
    for (guint i = 0; i < hud->guests->len; i++)
        ex_dashboard_withhold(hud->dashboard, g_ptr_array_index(hud->guests, i), !is_whole);
    show_pause(hud);
    show_hovered(hud, hovering);
    ex_caption_set_lift(play->caption, is_whole ? ex_dashboard_get_foot_height(hud->dashboard) : 0);
    ex_dashboard_avoid(hud->dashboard, ex_caption_get_size(play->caption));
    if (!is_whole)
        return;
    show_lookout(hud);
    show_independence(hud);
    show_status(hud, hovering);
    if (selection->ids->len > 0)
        ex_badge_show_selection(&hud->selected, selection);
}

bool ex_hud_take_key(ExHud *hud, guint keyval, GdkModifierType modifiers)
{
    const ExControl *control = ex_keypad_find(&hud->keypad, keyval, modifiers);

    if (control)
        ex_keypad_press(&hud->keypad, control, NULL);
    return control != NULL;
}

void ex_hud_add_plate(ExHud *hud, GtkWidget *plate, ExBerth berth)
{
    gtk_widget_add_css_class(plate, "plate");
    ex_dashboard_add(hud->dashboard, plate, berth);
    /* The objectives can scroll, so they take whatever height is left. */
    if (berth == EX_BERTH_TRAIL)
        gtk_widget_insert_before(plate, GTK_WIDGET(hud->dashboard), ex_tracker_get_plate(hud->tracker));
    g_ptr_array_add(hud->guests, plate);
}

void ex_hud_add_control(ExHud *hud, const ExControl *control, GtkWidget *box)
{
    if (control->name && !box) {
        box = hud->guest_keys;
        gtk_widget_set_visible(box, TRUE);
    }
    ex_keypad_add_control(&hud->keypad, control->name ? box : NULL, control);
}

void ex_hud_tell(ExHud *hud, const char *notice)
{
    ex_prompter_tell(&hud->prompter, hud->play->session->world, notice);
}

void ex_hud_open_actions(ExHud *hud, ExVector at)
{
    ex_keypad_press(&hud->keypad, &ex_controls[EX_CONTROL_ACTIONS], &at);
}

bool ex_hud_is_reading(const ExHud *hud)
{
    return ex_keypad_is_open(&hud->keypad, &ex_controls[EX_CONTROL_LOG]);
}
