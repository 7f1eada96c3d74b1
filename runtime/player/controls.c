#include "player/controls.h"

#include "player/action-menu.h"
#include "player/annexes.h"
#include "player/briefing-view.h"
#include "player/menus.h"
#include "player/play-private.h"

static ExControlState rate(bool is_possible, bool is_on)
{
    return !is_possible ? EX_CONTROL_DISABLED : is_on ? EX_CONTROL_ON : EX_CONTROL_READY;
}

static ExControlState in_any_game(const ExPlay *play)
{
    return rate(!play->is_camp, false);
}

static ExControlState in_the_open(const ExPlay *play)
{
    return rate(!play->is_camp && !play->card && !play->is_skipping, false);
}

static ExControlState in_mission(const ExPlay *play)
{
    return rate(ex_play_shows_mission(play), false);
}

static ExControlState in_command(const ExPlay *play)
{
    return rate(!ex_play_is_locked(play), false);
}

static bool commands_anyone(const ExPlay *play)
{
    return !ex_play_is_locked(play) && play->commander.selection.ids->len > 0;
}

static ExControlState with_selection(const ExPlay *play)
{
    return rate(commands_anyone(play), false);
}

static ExControlState for_order(const ExPlay *play)
{
    return play->commander.path ? EX_CONTROL_ABSENT : with_selection(play);
}

static ExControlState for_independence(const ExPlay *play)
{
    return rate(commands_anyone(play) && !play->commander.path, false);
}

static ExControlState for_attack(const ExPlay *play)
{
    const ExCommander *commander = &play->commander;

    return commander->path ? EX_CONTROL_ABSENT
                           : rate(commands_anyone(play) && ex_squad_is_armed(&commander->selection),
                                  commander->aim.kind == EX_INTENT_ATTACK_MOVE);
}

static ExControlState for_actions(const ExPlay *play)
{
    const ExPath *path = play->commander.path;

    return rate(commands_anyone(play) && (!path || path->points->len > 0), false);
}

static ExControlState for_path(const ExPlay *play)
{
    return rate(commands_anyone(play), play->commander.path != NULL);
}

static ExControlState with_path(const ExPlay *play)
{
    return play->commander.path ? in_command(play) : EX_CONTROL_ABSENT;
}

static ExControlState for_loop(const ExPlay *play)
{
    return with_path(play) == EX_CONTROL_READY ? rate(true, play->commander.path->loops) : with_path(play);
}

static ExControlState with_point(const ExPlay *play)
{
    return with_path(play) == EX_CONTROL_READY ? for_actions(play) : with_path(play);
}

static ExControlState for_briefing(const ExPlay *play)
{
    const ExMission *mission = ex_world_get_mission(play->session->world);

    return rate(ex_play_shows_mission(play) &&
                    (ex_mission_has_briefing(mission) || mission->objectives->len > 0),
                false);
}

static ExControlState for_pause(const ExPlay *play)
{
    return rate(in_the_open(play) == EX_CONTROL_READY, play->commander.is_paused);
}

static ExControlState for_continue(const ExPlay *play)
{
    return rate(ex_play_shows_mission(play) && !play->seek.is_under_way &&
                    play->session->world->plot.may_continue,
                false);
}

static bool can_look_about(const ExPlay *play)
{
    return !play->viewer.is_directed && !play->card && !ex_annexes_get_cover(play);
}

static ExControlState for_zoom(const ExPlay *play, int step)
{
    return play->commander.path
               ? EX_CONTROL_ABSENT
               : rate(can_look_about(play) && ex_lookout_can_zoom(&play->lookout, step), false);
}

static ExControlState for_zoom_out(const ExPlay *play)
{
    return for_zoom(play, -1);
}

static ExControlState for_zoom_in(const ExPlay *play)
{
    return for_zoom(play, 1);
}

static ExControlState for_overview(const ExPlay *play)
{
    return rate(can_look_about(play), ex_lookout_shows_all(&play->lookout));
}

static ExControlState for_follow(const ExPlay *play)
{
    return play->commander.selection.ids->len == 1
               ? rate(can_look_about(play), play->lookout.followed != EX_NOBODY)
               : EX_CONTROL_ABSENT;
}

static ExControlState for_hotspot(const ExPlay *play)
{
    return play->commander.selection.ids->len != 1 ? rate(can_look_about(play), false) : EX_CONTROL_ABSENT;
}

static void request_menu(ExPlay *play)
{
    ex_play_request(play, EX_PLAY_REQUEST_MENU);
}

static void request_saves(ExPlay *play)
{
    ex_play_request(play, EX_PLAY_REQUEST_SAVES);
}

static void request_options(ExPlay *play)
{
    ex_play_request(play, EX_PLAY_REQUEST_OPTIONS);
}

static void quick_save(ExPlay *play)
{
    ex_play_request(play, EX_PLAY_REQUEST_QUICK_SAVE);
}

static void quick_load(ExPlay *play)
{
    ex_play_request(play, EX_PLAY_REQUEST_QUICK_LOAD);
}

static void toggle_pause(ExPlay *play)
{
    ex_play_set_paused(play, !play->commander.is_paused);
}

static void zoom_out(ExPlay *play)
{
    ex_lookout_zoom(&play->lookout, -1);
}

static void zoom_in(ExPlay *play)
{
    ex_lookout_zoom(&play->lookout, 1);
}

static void toggle_overview(ExPlay *play)
{
    ex_lookout_toggle_overview(&play->lookout);
}

static void toggle_following(ExPlay *play)
{
    ex_lookout_follow(&play->lookout, play->lookout.followed == EX_NOBODY
                                          ? ex_squad_get(&play->commander.selection, 0)
                                          : NULL);
}

static void go_to_hotspot(ExPlay *play)
{
    ex_lookout_go_to_hotspot(&play->lookout, play->session->world);
}

static void toggle_attack(ExPlay *play)
{
    ExAim *aim = &play->commander.aim;

    *aim = (ExAim){aim->kind == EX_INTENT_ATTACK_MOVE ? EX_INTENT_NONE : EX_INTENT_ATTACK_MOVE};
}

static void hold(ExPlay *play)
{
    ex_play_obey(play, &(ExIntent){EX_INTENT_HOLD});
}

static void stop(ExPlay *play)
{
    ex_play_obey(play, &(ExIntent){EX_INTENT_STOP});
}

static void toggle_path(ExPlay *play)
{
    ex_commander_toggle_path(&play->commander);
}

static void toggle_loop(ExPlay *play)
{
    ex_path_toggle_loop(play->commander.path);
}

static void step_to_point(ExPlay *play, int step)
{
    ExPath *path = play->commander.path;

    ex_path_step(path, step);
    ex_lookout_bring_into_view(&play->lookout, ex_path_get_point(path, path->current)->tile);
}

static void step_back(ExPlay *play)
{
    step_to_point(play, -1);
}

static void step_on(ExPlay *play)
{
    step_to_point(play, 1);
}

static void remove_point(ExPlay *play)
{
    ex_path_remove(play->commander.path);
}

static void discard_path(ExPlay *play)
{
    ex_commander_cancel(&play->commander);
}

static void select_kin(ExPlay *play)
{
    ex_squad_add_kin(&play->commander.selection);
    ex_commander_greet(&play->commander);
}

static void deselect(ExPlay *play)
{
    ex_squad_empty(&play->commander.selection);
    ex_commander_cancel(&play->commander);
}

#define ICON(name) "ex-game-" name "-symbolic"

/* clang-format off */
const ExControl ex_controls[EX_N_CONTROLS] = {
    [EX_CONTROL_MAIN_MENU] = {ICON("menu"), N_("Main Menu"),
        N_("Go to the main menu, to start again or to choose a chapter"), {{0}}, in_any_game, request_menu},
    [EX_CONTROL_SAVES] = {ICON("saves"), N_("Save or Load"),
        N_("Save this game or load another. F12 saves at once, and Shift+F12 loads that"), {{GDK_KEY_F2}},
        in_any_game, request_saves},
    [EX_CONTROL_OPTIONS] = {ICON("options"), N_("Options"),
        N_("Change the picture, the sound, the speed and the language"), {{0}}, in_any_game, request_options},
    [EX_CONTROL_BRIEFING] = {ICON("briefing"), N_("Briefing"),
        N_("Read the briefing again, and see which objectives are done"), {{GDK_KEY_b}}, for_briefing,
        ex_play_open_briefing},
    [EX_CONTROL_LOG] = {ICON("log"), N_("Dialogue Log"),
        N_("Read what has been said"), {{GDK_KEY_d}}, in_the_open, .menu = ex_menus_fill_log},
    [EX_CONTROL_PAUSE] = {ICON("pause"), N_("Pause"),
        N_("Stop or start the clock. You can give orders while it stands"), {{GDK_KEY_p, GDK_KEY_Pause, GDK_KEY_Break}},
        for_pause, toggle_pause},

    [EX_CONTROL_ZOOM_OUT] = {ICON("zoom-out"), N_("Zoom Out"),
        N_("See more of the map"), {{GDK_KEY_minus, GDK_KEY_KP_Subtract}}, for_zoom_out, zoom_out},
    [EX_CONTROL_PREVIOUS_POINT] = {"pan-start-symbolic", N_("Previous Point"),
        N_("Work on the point before this one"), {{GDK_KEY_bracketleft}}, with_point, step_back},
    [EX_CONTROL_ZOOM_IN] = {ICON("zoom-in"), N_("Zoom In"),
        N_("Look more closely"), {{GDK_KEY_plus, GDK_KEY_equal, GDK_KEY_KP_Add}}, for_zoom_in, zoom_in},
    [EX_CONTROL_NEXT_POINT] = {"pan-end-symbolic", N_("Next Point"),
        N_("Work on the point after this one"), {{GDK_KEY_bracketright}}, with_point, step_on},
    [EX_CONTROL_OVERVIEW] = {ICON("overview"), N_("Overview"),
        N_("See the whole map, or go back to where you were"), {{GDK_KEY_o}}, for_overview, toggle_overview},
    [EX_CONTROL_FOLLOW] = {ICON("follow"), N_("Follow with the Camera"),
        N_("Keep this character in the middle until you scroll"), {{GDK_KEY_f}}, for_follow, toggle_following},
    [EX_CONTROL_HOTSPOT] = {ICON("hotspot"), N_("Go to the Hotspot"),
        N_("Look at where most is happening"), {{GDK_KEY_f}}, for_hotspot, go_to_hotspot},
    [EX_CONTROL_GROUPS] = {ICON("groups"), N_("Groups"),
        N_("Select everyone or a group, or make a group of the selection"), {{GDK_KEY_g}}, in_command,
        .menu = ex_menus_fill_groups},

    [EX_CONTROL_ATTACK] = {ICON("attack"), N_("Attack"),
        N_("Then click an enemy, or a place to fight their way to"), {{GDK_KEY_a}}, for_attack, toggle_attack},
    [EX_CONTROL_HOLD] = {ICON("hold"), N_("Hold"),
        N_("Stand still, and neither pursue nor make way"), {{GDK_KEY_h}}, for_order, hold},
    [EX_CONTROL_STOP] = {ICON("stop"), N_("Cancel Orders"),
        N_("Have them stop what they are doing"), {{GDK_KEY_s}}, for_order, stop},
    [EX_CONTROL_LOOP] = {ICON("loop"), N_("Loop the Path"),
        N_("Go back from the last point to the first, for ever"), {{GDK_KEY_l}}, for_loop, toggle_loop},
    [EX_CONTROL_REMOVE_POINT] = {ICON("erase"), N_("Remove the Point"),
        N_("Take the red point out of the path"), {{GDK_KEY_Delete, GDK_KEY_BackSpace}}, with_point, remove_point},
    [EX_CONTROL_DISCARD_PATH] = {ICON("cancel"), N_("Discard the Path"),
        N_("Leave their orders as they were"), {{0}}, with_path, discard_path},
    [EX_CONTROL_INDEPENDENCE] = {ICON("guard"), N_("Independence"),
        N_("Choose what they do by themselves when they see an enemy"), {{GDK_KEY_e}}, for_independence,
        .menu = ex_menus_fill_independence},
    [EX_CONTROL_ACTIONS] = {ICON("actions"), N_("Actions"),
        N_("Choose something for them to do. A right click on the map opens this too"), {{GDK_KEY_q}}, for_actions,
        .menu = ex_action_menu_fill},
    [EX_CONTROL_PATH] = {ICON("path"), N_("Set Path"),
        N_("Give them points to walk through, or add to those that they have"), {{GDK_KEY_w}}, for_path, toggle_path},

    [EX_CONTROL_KIN] = {ICON("kind"), N_("Select All of This Type"),
        N_("Add all your people of the same type. A double click on someone does so too"), {{GDK_KEY_t}},
        with_selection, select_kin},
    [EX_CONTROL_DESELECT] = {ICON("cancel"), N_("Select Nobody"),
        N_("Let go of the selection"), {{0}}, with_selection, deselect},

    [EX_CONTROL_TEAMS] = {ICON("teams"), N_("Teams"),
        N_("See each team’s morale and figures"), {{0}}, in_mission, .menu = ex_menus_fill_teams},
    [EX_CONTROL_INVENTORY] = {ICON("inventory"), N_("Inventory"),
        N_("Use an item on one of your people"), {{GDK_KEY_i}}, in_command, .menu = ex_menus_fill_inventory},
    [EX_CONTROL_CONTINUE] = {NULL, N_("Continue"),
        N_("Go on to the next part of the mission, once this one is over"), {{GDK_KEY_Return, GDK_KEY_KP_Enter}},
        for_continue, ex_play_continue},

    [EX_CONTROL_EVERYONE] = {.keys = {{GDK_KEY_a}, GDK_CONTROL_MASK}, in_command, ex_play_select_everyone},
    [EX_CONTROL_QUICK_SAVE] = {.keys = {{GDK_KEY_F12}}, in_any_game, quick_save},
    [EX_CONTROL_QUICK_LOAD] = {.keys = {{GDK_KEY_F12}, GDK_SHIFT_MASK}, in_any_game, quick_load},
};
/* clang-format on */

bool ex_control_has_key(const ExControl *control, const ExPlay *play, guint keyval, GdkModifierType modifiers)
{
    /* Shift is part of typing a sign such as +. */
    const GdkModifierType heeded =
        GDK_CONTROL_MASK | GDK_ALT_MASK | (gdk_keyval_to_unicode(keyval) ? 0 : GDK_SHIFT_MASK);

    for (int i = 0; i < EX_KEYS_A_CONTROL && control->keys.values[i]; i++) {
        if (control->keys.values[i] == gdk_keyval_to_lower(keyval) &&
            control->keys.modifiers == (modifiers & heeded))
            return control->get_state(play) != EX_CONTROL_ABSENT;
    }
    return false;
}

char *ex_control_dup_tooltip(const ExControl *control)
{
    g_autofree char *key = control->keys.values[0]
                               ? gtk_accelerator_get_label(control->keys.values[0], control->keys.modifiers)
                               : NULL;

    /* Translators: a button's name, and its key. */
    return key ? g_strdup_printf(C_("tooltip", "%s (%s)"), _(control->name), key)
               : g_strdup(_(control->name));
}
