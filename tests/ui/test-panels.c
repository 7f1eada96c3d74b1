/* The game's panels, used with the mouse and the keys in the real window. The view starts on tile (32, 24).
 */
#include "base/language.h"
#include "content/script-file.h"
#include "document/edits.h"
#include "player/cursors.h"
#include "player/direction.h"
#include "player/preferences.h"
#include "player/tinted.h"
#include "render/scene.h"
#include "sim/troupe.h"
#include "support/support.h"
#include "ui/hands.h"

#include <math.h>

#define START "missions/start"
#define MINIMAP "Minimap of the Game"

static const ExPoint moses = {31, 24};
static const ExPoint aaron = {31, 27};
static const ExPoint archer = {31, 21};
static const ExPoint stranger = {38, 27};

/* @json has ' for ". */
static void set(const Desk *desk, const char *key, const char *json)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(ExValue) value = ex_test_parse(quoted);
    g_autoptr(GError) error = NULL;

    ex_document_set(desk->editor->document, START, key, value, &error);
    g_assert_no_error(error);
}

static const ExWorld *play(const Desk *desk, const char *script)
{
    ex_test_write(desk->folder, "start.lua", script);
    /* Reloading it any later would be an edit, which sets the test aside. */
    AWAIT(g_strcmp0(ex_campaign_get_script(desk->editor->campaign, "start.lua"), script) == 0);
    set(desk, "script", "'start.lua'");
    set(desk, "characters",
        "[{'id': 1, 'type': 'elder', 'name': 'Moses', 'x': 31, 'y': 24},"
        " {'id': 2, 'type': 'elder', 'name': 'Aaron', 'x': 31, 'y': 27},"
        " {'id': 3, 'type': 'israelite_archer', 'x': 31, 'y': 21},"
        " {'id': 4, 'type': 'elder', 'name': '<b>Jethro', 'team': 'neutral', 'x': 38, 'y': 27}]");
    hands_point_at_tile(desk->editor, (ExPoint){34, 24});
    hands_do("key F5");
    hands_find(MINIMAP);
    return ex_play_get_world(desk->editor->play);
}

static guint count_selected(const Desk *desk)
{
    return ex_play_get_selection(desk->editor->play)->len;
}

static const ExCamera *camera_of(const Desk *desk)
{
    return ex_view_get_camera(desk->editor->view);
}

/* @across is a share of its width. */
static void click_in(GtkWidget *widget, double across)
{
    hands_point(widget, across * gtk_widget_get_width(widget), gtk_widget_get_height(widget) / 2.0);
    hands_click_here();
}

static void right_click(const Desk *desk, ExPoint tile)
{
    hands_point_at_tile(desk->editor, tile);
    hands_do("mousedown 3");
    hands_do("mouseup 3");
}

static bool is_washed_with(GtkWidget *widget, uint32_t color)
{
    const GdkRGBA *wash = ex_tinted_get_wash(EX_TINTED(gtk_widget_get_ancestor(widget, EX_TYPE_TINTED)));

    return wash->alpha > 0 && (uint32_t)(lroundf(wash->red * 0xff) << 16 | lroundf(wash->green * 0xff) << 8 |
                                         lroundf(wash->blue * 0xff)) == color;
}

static uint32_t get_color(const ExWorld *world, int64_t id)
{
    return ex_world_get_team(world, ex_place_find_character(world->place, id, NULL))->color;
}

static GtkWidget *find_map(const Desk *desk)
{
    return gtk_overlay_get_child(GTK_OVERLAY(adw_bin_get_child(ADW_BIN(desk->editor->view))));
}

static void await_cursor(const Desk *desk, ExPoint tile, const char *name)
{
    hands_point_at_tile(desk->editor, tile);
    AWAIT(gtk_widget_get_cursor(find_map(desk)) == ex_cursor_get(name));
}

static void test_pointing(Desk *desk, gconstpointer unused)
{
    const ExWorld *world = play(desk, "hurt(4, character(4).health // 2) give_item('torch', 1)");
    GtkWidget *independence = hands_find("Independence");

    hands_check_names(GTK_WIDGET(desk->editor->view));
    hands_find("000:0?");
    g_assert_false(gtk_widget_get_sensitive(independence));
    hands_point(independence, 5, 5);
    hands_find("Choose what they do by themselves*");

    hands_point_at_tile(desk->editor, stranger);
    g_assert_true(is_washed_with(hands_find("<b>Jethro"), get_color(world, 4)));
    hands_find("5?%");
    hands_find("Stand");
    hands_find("This one is not under your command*");
    await_cursor(desk, moses, EX_CURSOR_HAND);
    g_assert_true(is_washed_with(hands_find("Moses"), get_color(world, 1)));

    /* This is the Inventory, whose name is also that of one of the editor's modes. */
    click_in(gtk_widget_get_next_sibling(hands_find("Teams")), 0.5);
    hands_click("Torch × 1");
    await_cursor(desk, stranger, EX_CURSOR_FORBIDDEN);
    hands_click_tile(desk->editor, aaron);
    hands_find("Used: Torch");
    hands_find("Torch lit");

    hands_click_tile(desk->editor, moses);
    await_cursor(desk, (ExPoint){35, 22}, EX_CURSOR_MOVE);
    right_click(desk, (ExPoint){35, 22});
    g_assert_true(is_washed_with(hands_find("Pray"), get_color(world, 1)));
    hands_click("Go Here");
    AWAIT(ex_place_get_occupant(world->place, (ExPoint){35, 22}));
}

/* Beside its number. */
static bool is_red(const Desk *desk, ExPoint point)
{
    const ExVector centre = ex_tile_get_centre(point);
    const uint32_t color = hands_look_at(desk->editor, (ExVector){centre.x + 7, centre.y});

    g_assert_cmpuint(color >> 8 & 0xff, <, 0x90);
    return color >> 16 > (color & 0xff);
}

static void test_path(Desk *desk, gconstpointer unused)
{
    const ExWorld *world = play(desk, "");
    const ExPoint points[] = {{34, 21}, {37, 21}, {37, 24}};

    hands_click_tile(desk->editor, moses);
    hands_click("Set Path");
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        hands_click_tile(desk->editor, points[i]);
    hands_find("3/3");
    hands_click("Previous Point");
    hands_find("2/3");
    g_assert_true(is_red(desk, points[1]));
    g_assert_false(is_red(desk, points[2]));
    hands_click("Next Point");
    hands_find("3/3");

    right_click(desk, points[0]);
    hands_find("At Point 1");
    hands_click("Pray");
    hands_click("Loop the Path");
    g_assert_null(ex_troupe_find(world, 1));
    hands_click("Set Path");
    AWAIT(ex_troupe_find(world, 1));
    g_assert_cmpint(ex_troupe_find(world, 1)->resolved->repeats, ==, EX_FOR_EVER);
    AWAIT(ex_place_find_character(world->place, 1, NULL)->activity == EX_ACTING);

    hands_click("Set Path");
    hands_find("3/3");
    hands_click_tile(desk->editor, (ExPoint){34, 25});
    hands_click("Set Path");
    AWAIT(ex_troupe_find(world, 1)->resolved->points->len == 4);
}

static gboolean note_frame(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer count)
{
    ++*(guint *)count;
    return TRUE;
}

static bool stays_undrawn(const guint *n_frames)
{
    const guint before = *n_frames;

    hands_pause(400);
    return *n_frames == before;
}

static void test_pausing(Desk *desk, gconstpointer unused)
{
    const ExWorld *world = play(desk, "");
    const ExVector feet = ex_scene_locate(world, ex_place_find_character(world->place, 1, NULL), world->tick);
    const ExVector goal = ex_tile_get_centre((ExPoint){37, 24});
    const ExVector midway = {(feet.x + goal.x) / 2, (feet.y + goal.y) / 2};
    guint n_frames = 0;

    hands_do("key Pause");
    hands_find("Paused");

    const uint32_t tick = world->tick;
    const uint32_t sand = hands_look_at(desk->editor, midway);
    /* A click would also have the editor draw his route, over the game's line. */
    hands_drag_tiles(desk->editor, (ExPoint){33, 23}, (ExPoint){30, 25});
    hands_click_tile(desk->editor, (ExPoint){37, 24});
    hands_find("1 order is waiting");
    AWAIT((hands_look_at(desk->editor, midway) & 0xff) > (sand & 0xff));

    hands_point_at_tile(desk->editor, stranger);
    hands_find("<b>Jethro");

    /* The toolkit's own handler ends the emission. */
    const guint render = g_signal_lookup("render", GDK_TYPE_SURFACE);
    const gulong hook = g_signal_add_emission_hook(render, 0, note_frame, &n_frames, NULL);
    AWAIT(stays_undrawn(&n_frames));
    g_assert_cmpuint(world->tick, ==, tick);

    n_frames = 0;
    hands_click("Pause");
    AWAIT(ex_place_get_occupant(world->place, (ExPoint){37, 24}));
    g_assert_cmpuint(n_frames, >, 0);
    g_signal_remove_emission_hook(render, hook);
}

static bool is_centred_on(const Desk *desk, ExPoint tile, double tiles)
{
    const ExVector centre = ex_tile_get_centre(tile);

    return hypot(camera_of(desk)->centre.x - centre.x, camera_of(desk)->centre.y - centre.y) <=
           tiles * EX_TILE_PIXELS;
}

static void test_zooming(Desk *desk, gconstpointer unused)
{
    play(desk, "");
    hands_click("Zoom In");
    AWAIT(camera_of(desk)->zoom == 2);
    g_assert_false(gtk_widget_get_sensitive(hands_find("Zoom In")));
    hands_find("3");
    hands_do("key minus minus");
    AWAIT(camera_of(desk)->zoom == 0.5);
    hands_do("key plus");
    AWAIT(camera_of(desk)->zoom == 1);

    const ExVector centre = camera_of(desk)->centre;
    hands_click("Overview");
    AWAIT(camera_of(desk)->zoom * 64 * EX_TILE_PIXELS <= camera_of(desk)->width);
    hands_click("Overview");
    AWAIT(camera_of(desk)->zoom == 1);
    g_assert_cmpfloat(camera_of(desk)->centre.x, ==, centre.x);
}

static void test_looking_about(Desk *desk, gconstpointer unused)
{
    const ExWorld *world = play(desk, "");
    GtkWidget *minimap = hands_find(MINIMAP);
    const double middle = gtk_widget_get_height(minimap) / 2.0;

    hands_click_tile(desk->editor, moses);
    hands_click("Follow with the Camera");
    AWAIT(is_centred_on(desk, moses, 1));
    hands_click_tile(desk->editor, (ExPoint){35, 24});
    AWAIT(is_centred_on(desk, (ExPoint){35, 24}, 0.5));

    hands_point(GTK_WIDGET(desk->editor->view), camera_of(desk)->width - 10, camera_of(desk)->height * 0.7);
    AWAIT(camera_of(desk)->centre.x > 45 * EX_TILE_PIXELS);

    hands_point(minimap, gtk_widget_get_width(minimap) / 2.0, middle);
    hands_do("mousedown 1");
    AWAIT(is_centred_on(desk, (ExPoint){32, 24}, 2));
    hands_point(minimap, gtk_widget_get_width(minimap) / 4.0, middle);
    AWAIT(camera_of(desk)->centre.x < 20 * EX_TILE_PIXELS);
    hands_do("mouseup 1 click 3");
    AWAIT(ex_place_find_character(world->place, 1, NULL)->x < 34);

    hands_click("Cancel Orders");
    hands_click("Select Nobody");
    hands_click("Go to the Hotspot");
    AWAIT(is_centred_on(desk, moses, 6));
}

static void test_selecting(Desk *desk, gconstpointer unused)
{
    play(desk, "");
    hands_point_at_tile(desk->editor, moses);
    hands_double_click();
    AWAIT(count_selected(desk) == 2);
    hands_do("key ctrl+1 keydown shift");
    hands_click_tile(desk->editor, archer);
    hands_do("keyup shift");
    hands_find("3 selected");
    hands_click("Groups");
    hands_click("Make the Selection Group 5");

    hands_do("key 1");
    AWAIT(count_selected(desk) == 2);
    hands_click("Groups");
    hands_click("Group 5 (3)");
    AWAIT(count_selected(desk) == 3);
    hands_click_tile(desk->editor, aaron);
    AWAIT(count_selected(desk) == 1);
    hands_click("Select All of This Type");
    AWAIT(count_selected(desk) == 2);
}

static void note_request(GString *requests, int request)
{
    g_string_append_c(requests, "mosqlrx"[request]);
}

static void test_requests(Desk *desk, gconstpointer unused)
{
    g_autoptr(GString) requests = g_string_new(NULL);

    set(desk, "cutscenes",
        "[{'id': 'night', 'scenes': [{'id': 1, 'clips': [{'id': 2, 'text': 'Sleep', 'duration_ms': "
        "600000}]}]}]");
    set(desk, "objectives", "[{'id': 'rest', 'text': 'Rest'}, {'id': 'eat', 'text': 'Eat'}]");
    play(desk, "complete_objective('eat')");

    ExPlay *game = desk->editor->play;
    g_signal_handler_block(game, g_signal_handler_find(game, G_SIGNAL_MATCH_ID,
                                                       g_signal_lookup("requested", EX_TYPE_PLAY), 0, NULL,
                                                       NULL, NULL));
    g_signal_connect_swapped(game, "requested", G_CALLBACK(note_request), requests);
    hands_click("Main Menu");
    hands_click("Options");
    hands_click("Save or Load");
    hands_click_tile(desk->editor, moses);
    hands_do("key F2 F12 shift+F12 Escape Escape");
    AWAIT(requests->len == 7);
    g_assert_cmpstr(requests->str, ==, "mossqlx");

    hands_click("Briefing");
    g_assert_true(gtk_widget_has_css_class(gtk_widget_get_parent(hands_find("Done")), "done"));
    hands_click("Back to the Game");
    g_assert_true(ex_session_run_script(ex_play_get_session(game), "test", "play_cutscene('night')", NULL));
    hands_find("Sleep");
    g_assert_false(gtk_widget_get_sensitive(hands_find("Briefing")));
    g_assert_true(gtk_widget_get_sensitive(hands_find("Main Menu")));
    g_assert_null(hands_look_for(MINIMAP));
}

static void test_log(Desk *desk, gconstpointer unused)
{
    const ExWorld *world =
        play(desk, "say(4, '<i>Peace %s', {ms = 1}) ask(2, 'Which way?', {'East', 'West'})");

    hands_find("Which way?");
    hands_click("Pause");
    hands_click("West");
    AWAIT(!hands_look_for("Which way?"));
    hands_click("Pause");
    hands_click("Dialogue Log");
    hands_find("<i>Peace %s");
    hands_find("<b>Jethro");
    hands_find("West");

    const uint32_t tick = world->tick;
    hands_pause(250);
    g_assert_cmpuint(world->tick, ==, tick);
    hands_do("key Escape");
    AWAIT(world->tick > tick);
}

static graphene_rect_t locate(const Desk *desk, GtkWidget *widget)
{
    graphene_rect_t bounds;

    g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(desk->editor->view), &bounds));
    return bounds;
}

/* The plates on show are all within the view, and none touches another. */
static void check_fit(const Desk *desk, int least_plates)
{
    GtkWidget *dashboard = gtk_widget_get_parent(gtk_widget_get_parent(hands_find(_("Main Menu"))));
    const graphene_rect_t view = locate(desk, GTK_WIDGET(desk->editor->view));
    int count = 0;

    for (GtkWidget *plate = gtk_widget_get_first_child(dashboard); plate;
         plate = gtk_widget_get_next_sibling(plate)) {
        if (!gtk_widget_get_mapped(plate))
            continue;

        const graphene_rect_t bounds = locate(desk, plate);
        count++;
        g_assert_true(graphene_rect_contains_rect(&view, &bounds));
        for (GtkWidget *other = plate; (other = gtk_widget_get_next_sibling(other));) {
            const graphene_rect_t others =
                gtk_widget_get_mapped(other) ? locate(desk, other) : (graphene_rect_t){0};

            g_assert_false(graphene_rect_intersection(&bounds, &others, NULL));
        }
    }
    g_assert_cmpint(count, >=, least_plates);
}

/* Where the menu with this text in it is, in the view. */
static graphene_rect_t locate_menu(const Desk *desk, const char *text)
{
    GtkWidget *menu = gtk_widget_get_ancestor(hands_find(text), GTK_TYPE_POPOVER);
    GdkPopup *popup = GDK_POPUP(gtk_native_get_surface(GTK_NATIVE(menu)));
    const graphene_rect_t window = locate(desk, GTK_WIDGET(desk->window));
    double left = 0;
    double top = 0;

    gtk_native_get_surface_transform(GTK_NATIVE(desk->window), &left, &top);
    return GRAPHENE_RECT_INIT(window.origin.x + (float)(gdk_popup_get_position_x(popup) - left),
                              window.origin.y + (float)(gdk_popup_get_position_y(popup) - top),
                              (float)gtk_widget_get_width(menu), (float)gtk_widget_get_height(menu));
}

/* The speech takes no clicks above its box, and no menu from the foot covers it. */
static void check_speech(const Desk *desk, GtkWidget *line)
{
    GtkWidget *box = line;

    while (!gtk_widget_has_css_class(box, "speech"))
        box = gtk_widget_get_parent(box);

    const graphene_rect_t speech = locate(desk, box);
    g_assert_true(gtk_widget_pick(GTK_WIDGET(desk->editor->view), speech.origin.x + speech.size.width / 2,
                                  speech.origin.y - 5, GTK_PICK_DEFAULT) == find_map(desk));
    hands_do("key i");

    const graphene_rect_t menu = locate_menu(desk, "Torch × 1");
    g_assert_false(graphene_rect_intersection(&menu, &speech, NULL));
    hands_do("key Escape");
}

static void choose_language(const char *code)
{
    ex_direction_set_language(code);
    ex_preferences_set(ex_preferences_get_default(), "language", ex_value_new_text(code));
    hands_find(_("Main Menu"));
}

static void test_fitting(Desk *desk, gconstpointer unused)
{
    set(desk, "objectives",
        "[{'id': 'rest', 'text': 'Rest beside the twelve springs and the seventy palms'}]");
    set(desk, "counters",
        "[{'id': 1, 'label': 'Jars of manna', 'value': 300, 'out_of': 1200}, {'id': 2, 'label': 'Flocks and "
        "herds'}]");
    play(desk, "give_item('torch', 1) say(4, 'Go in peace', {ms = 60000})");
    hands_click_tile(desk->editor, moses);
    hands_click("Pause");
    check_speech(desk, hands_find("Go in peace"));
    hands_click("Next");
    AWAIT(!hands_look_for("Go in peace"));
    check_fit(desk, 8);

    ex_preferences_set(ex_preferences_get_default(), "text_size", ex_value_new_int(200));
    right_click(desk, (ExPoint){35, 25});

    const graphene_rect_t view = locate(desk, GTK_WIDGET(desk->editor->view));
    const graphene_rect_t menu = locate_menu(desk, "Go Here");
    g_assert_true(graphene_rect_contains_rect(&view, &menu));
    hands_do("key Escape");
    choose_language("es");
    hands_find("Menú principal");
    check_fit(desk, 8);

    choose_language("he");
    g_assert_cmpint(gtk_widget_get_direction(hands_find("Rest beside*")), ==, GTK_TEXT_DIR_LTR);
    check_fit(desk, 8);

    GtkWidget *minimap = hands_find(_(MINIMAP));
    g_assert_cmpfloat(locate(desk, minimap).origin.x, >, camera_of(desk)->width / 2.0);
    click_in(minimap, 0.25);
    AWAIT(camera_of(desk)->centre.x < 20 * EX_TILE_PIXELS);

    ex_preferences_set(ex_preferences_get_default(), "text_size", ex_value_new_int(100));
    choose_language(EX_SOURCE_LANGUAGE);
}

static uint32_t look_at_minimap(const Desk *desk, ExPoint tile)
{
    const graphene_rect_t bounds = locate(desk, hands_find(MINIMAP));
    const double pixels = MIN(bounds.size.width / 64, bounds.size.height / 48);
    const ExVector at = {bounds.origin.x + bounds.size.width / 2 + (tile.x + 0.5 - 32) * pixels,
                         bounds.origin.y + bounds.size.height / 2 + (tile.y + 0.5 - 24) * pixels};

    return hands_look_at(desk->editor, ex_camera_to_map(camera_of(desk), at));
}

static void test_shroud(Desk *desk, gconstpointer unused)
{
    ExInk ink = EX_NO_INK;

    ink.region = 2;
    ex_edit_ink_area(desk->editor->document, desk->editor->map, (ExRect){50, 0, 14, 48}, &ink);
    set(desk, "shroud", "true");
    play(desk, "spawn_crowd{type = 'elder', team = 'hostile', area = {56, 6, 5, 5}, count = 25}");
    g_assert_cmpuint(look_at_minimap(desk, (ExPoint){8, 8}) >> 16, >, 0xa0);
    g_assert_cmpuint(look_at_minimap(desk, (ExPoint){58, 8}) >> 16, <, 0x50);
    g_assert_true(ex_session_run_script(ex_play_get_session(desk->editor->play), "test", "reveal(2)", NULL));
    AWAIT(look_at_minimap(desk, (ExPoint){58, 40}) >> 16 > 0xa0);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/panels/pointing-tells-who-is-there-and-what-a-click-does", test_pointing);
    hands_add_test("/ui/panels/a-path-is-set-looped-and-added-to-by-mouse", test_path);
    hands_add_test("/ui/panels/a-pause-shows-its-orders-and-then-draws-nothing", test_pausing);
    hands_add_test("/ui/panels/zoom-has-three-levels-and-an-overview", test_zooming);
    hands_add_test("/ui/panels/the-camera-follows-scrolls-and-obeys-the-minimap", test_looking_about);
    hands_add_test("/ui/panels/people-are-selected-by-type-and-by-group", test_selecting);
    hands_add_test("/ui/panels/buttons-and-keys-ask-the-owner-and-a-cutscene-has-no-briefing", test_requests);
    hands_add_test("/ui/panels/the-log-shows-what-was-said-while-the-game-waits", test_log);
    hands_add_test("/ui/panels/the-minimap-hides-what-is-shrouded", test_shroud);
    hands_add_test("/ui/panels/they-fit-with-large-text-in-any-language-and-mirror", test_fitting);
    return g_test_run();
}
