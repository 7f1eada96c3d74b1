/* The social plugin's panels, and through them a game's annex, in a play test of the real window. */
#include "base/language.h"
#include "document/address.h"
#include "front/theme.h"
#include "player/direction.h"
#include "player/play-transport.h"
#include "render/appearance.h"
#include "render/scene.h"
#include "social/runtime/society.h"
#include "support/support.h"
#include "terrain/starter.h"
#include "ui/hands.h"

#define START "missions/start"
#define STRANGER "<b>Ben & Co"

enum {
    BEN = 2
};

static const ExPoint ada = {30, 24};
static const ExPoint ben = {34, 24};

static const char types[] =
    "{'format': 1,"
    "'emotions': [{'id': 'anger', 'name': 'Wrath', 'color': '#0000fc', 'start': 0, 'unwelcome': true, "
    "'states':"
    "  [{'id': 'calm', 'name': 'Serene'}, {'id': 'angry', 'name': 'Seething', 'from': 60}]},"
    "  {'id': 'guile', 'name': 'Guile', 'hidden': true}],"
    "'attitudes': [{'id': 'trust', 'name': 'Faith'}],"
    "'needs': [{'id': 'peace', 'name': 'Peace', 'emotion': 'anger', 'at_most': 30}],"
    "'social_actions': [{'id': 'soothe', 'name': 'Soothe', 'done_to': 'someone', 'offered': true,"
    "  'from_afar': true, 'duration_ms': 100, 'conditions': [{'of': 'target', 'emotion': 'anger', "
    "'at_least': 20}],"
    "  'effects': [{'of': 'target', 'emotion': 'anger', 'by': -37}]},"
    "  {'id': 'feed', 'name': 'Feed', 'done_to': 'someone', 'offered': true, 'spends': 'bread'},"
    "  {'id': 'plot', 'name': 'Scheme', 'done_to': 'someone'}],"
    "'personas': [{'id': 'ada', 'attitudes': [{'attitude': 'trust', 'towards': 'ben'}], 'actions': "
    "['soothe', 'feed', 'plot']},"
    "  {'id': 'ben', 'emotions': [{'emotion': 'anger', 'start': 83}, {'emotion': 'guile'}],"
    "  'attitudes': [{'attitude': 'trust', 'towards': 'ada', 'start': 71}], 'needs': [{'need': 'peace'}],"
    "  'belongings': [{'item': 'bread', 'count': 2}]}],"
    "'social_groups': [{'id': 'clan', 'name': 'The clan', 'members': [{'persona': 'ben'}]}]}";

/* @json has ' for ". */
static void set(const Desk *desk, const char *address, const char *key, const char *json)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(ExValue) value = ex_test_parse(quoted);
    g_autoptr(GError) error = NULL;

    ex_document_set(desk->editor->document, address, key, value, &error);
    g_assert_no_error(error);
}

static GtkWidget *search(GtkWidget *widget, const char *text)
{
    GtkWidget *found = NULL;

    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text))
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = search(child, text);
    return found;
}

/* Only in the game, for the editor's own panels tell of the same things. */
static GtkWidget *look_for(const Desk *desk, const char *text)
{
    return search(GTK_WIDGET(desk->editor->view), text);
}

static GtkWidget *find(const Desk *desk, const char *text)
{
    AWAIT(look_for(desk, text));
    return look_for(desk, text);
}

static void desk_clear(Desk *desk)
{
    hands_close_window(desk->window);
    ex_test_remove_folder(desk->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

static Desk start_playing(const char *language)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(types), "'", '"');
    Desk desk = {ex_test_make_folder()};

    g_object_unref(ex_starter_create_blank(desk.folder, "Test", 64, 48, NULL));
    ex_test_write(desk.folder, "types/social.json", quoted);
    ex_direction_set_language(language);
    g_assert_cmpstr(ex_language_get(), ==, language);
    desk.window = hands_open_window(desk.folder);
    desk.editor = ex_window_get_editor(desk.window);
    set(&desk, EX_MANIFEST_ADDRESS, "plugins", "['social']");
    set(&desk, EX_MANIFEST_ADDRESS, "social_display",
        "{'meters': [{'social_group': 'clan', 'emotion': 'anger', 'label': 'Unrest'}]}");
    set(&desk, START, "characters",
        "[{'id': 1, 'type': 'israelite_woman', 'name': 'Ada', 'x': 30, 'y': 24, 'persona': 'ada'},"
        "{'id': 2, 'type': 'elder', 'name': '" STRANGER
        "', 'x': 34, 'y': 24, 'team': 'neutral', 'persona': 'ben'}]");
    set(&desk, START, "cutscenes",
        "[{'id': 'night', 'scenes': [{'id': 1, 'clips': [{'id': 2, 'text': 'Sleep', 'duration_ms': "
        "600000}]}]}]");
    hands_do("key F5");
    AWAIT(desk.editor->play);
    find(&desk, "Unrest");
    return desk;
}

static int32_t get_anger(const Desk *desk)
{
    int32_t points = 0;

    g_assert_true(ex_social_get_emotion(ex_play_get_world(desk->editor->play), BEN, "anger", &points));
    return points;
}

static guint count_orders(const Desk *desk)
{
    return ex_play_get_session(desk->editor->play)->orders->len;
}

static void select_ada(const Desk *desk)
{
    hands_click_tile(desk->editor, ada);
    AWAIT(ex_play_get_selection(desk->editor->play)->len == 1);
}

/* Whether the forehead of a face is over Ben, in a paler shade of his anger. */
static bool has_face(const Desk *desk)
{
    const ExWorld *world = ex_play_get_world(desk->editor->play);
    const ExCharacter *body = ex_place_find_character(world->place, BEN, NULL);
    const ExVector feet = ex_scene_locate(world, body, world->tick);
    const uint32_t color = hands_look_at(
        desk->editor, (ExVector){feet.x, feet.y - ex_appearance_get_body(world, body).height - 20});

    return (color & 0xff) > 2 * (color >> 16);
}

static void test_mouse(void)
{
    g_auto(Desk) desk = start_playing("en");

    find(&desk, "The clan");
    AWAIT(has_face(&desk));
    select_ada(&desk);
    hands_click_tile(desk.editor, ben);
    find(&desk, "Seething");
    find(&desk, "Needs: Peace");
    find(&desk, "Towards Ada");
    find(&desk, "71");
    find(&desk, "Bread × 2");
    g_assert_null(look_for(&desk, "Guile"));
    g_assert_null(look_for(&desk, "Scheme"));
    g_assert_cmpuint(count_orders(&desk), ==, 0);
    hands_check_names(GTK_WIDGET(desk.editor->view));

    hands_click("Soothe");
    find(&desk, "Serene");
    g_assert_cmpint(get_anger(&desk), ==, 46);
    g_assert_cmpuint(count_orders(&desk), ==, 1);
    AWAIT(!has_face(&desk));

    hands_point_at_tile(desk.editor, ben);
    hands_do("click 3");
    find(&desk, "Go Here");
    hands_do("key Return");
    AWAIT(get_anger(&desk) == 9);
    AWAIT(!gtk_widget_is_sensitive(find(&desk, "Soothe")));
    g_assert_null(look_for(&desk, "Needs: Peace"));

    ex_play_seek(desk.editor->play, 0);
    find(&desk, "Seething");
}

static void test_bar(void)
{
    g_auto(Desk) desk = start_playing("en");

    g_assert_null(look_for(&desk, "Seething"));
    AWAIT(gtk_widget_get_width(find(&desk, "Unrest")) > 0);
    hands_click("Unrest");
    find(&desk, "Seething");
    g_assert_cmpuint(count_orders(&desk), ==, 0);
    hands_do("key v");
    find(&desk, "Needs: Bread");
    hands_do("key Escape");
}

static void test_keyboard(void)
{
    g_auto(Desk) desk = start_playing("en");

    hands_do("key n key n");
    find(&desk, STRANGER);
    hands_do("key v");
    AWAIT(gtk_widget_get_ancestor(find(&desk, "Soothe"), GTK_TYPE_POPOVER));
    hands_do("key Return");
    AWAIT(get_anger(&desk) == 46);

    g_assert_true(ex_session_run_script(ex_play_get_session(desk.editor->play), "test",
                                        "play_cutscene('night')", NULL));
    find(&desk, "Sleep");
    AWAIT(!look_for(&desk, "Unrest") && !look_for(&desk, "Serene"));
    hands_do("key Escape");
    find(&desk, "Serene");
    hands_do("key Escape");
    AWAIT(!look_for(&desk, "Serene"));
    g_assert_nonnull(desk.editor->play);
}

static void test_revisions(void)
{
    g_auto(Desk) desk = start_playing("en");

    set(&desk, EX_MANIFEST_ADDRESS, "social_display",
        "{'need': false, 'meters': [{'social_group': 'clan', 'label': 'Plenty'}]}");
    AWAIT(!desk.editor->play);
    hands_do("key F5");
    find(&desk, "Plenty");
    hands_click_tile(desk.editor, ben);
    find(&desk, "Seething");
    g_assert_null(look_for(&desk, "Needs: Peace"));

    set(&desk, EX_MANIFEST_ADDRESS, "plugins", "[]");
    AWAIT(!desk.editor->play);
    hands_do("key F5");
    hands_find("Teams");
    g_assert_null(look_for(&desk, "Plenty"));
    g_assert_null(hands_look_for("Next Character"));
}

static void test_mirroring(void)
{
    g_auto(Desk) desk = start_playing("he");
    GtkWidget *view = GTK_WIDGET(desk.editor->view);
    graphene_rect_t status, meter;

    hands_click_tile(desk.editor, ben);
    AWAIT(gtk_widget_get_width(find(&desk, "Seething")) > 0);
    g_assert_true(gtk_widget_compute_bounds(find(&desk, "Seething"), view, &status));
    g_assert_true(gtk_widget_compute_bounds(find(&desk, "The clan"), view, &meter));
    g_assert_cmpfloat(status.origin.x, >, gtk_widget_get_width(view) / 2.0);
    g_assert_cmpfloat(meter.origin.x, <, gtk_widget_get_width(view) / 2.0);
}

static void test_theme(void)
{
    ExTheme *theme = ex_record_new(&ex_theme_record);
    g_autofree char *css = ex_theme_write_css(theme, "dusk");
    const char *rule = strstr(css, ".dusk .hud .social-status .portrait");

    g_assert_nonnull(rule);
    g_assert_true(g_str_has_prefix(strchr(rule, '@'), "@dusk_accent"));
    ex_record_free(&ex_theme_record, theme);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_func("/ui/moods/a-stranger-is-looked-at-and-soothed-by-mouse", test_mouse);
    g_test_add_func("/ui/moods/a-bar-leads-to-its-one-member-and-a-gift-says-what-it-lacks", test_bar);
    g_test_add_func("/ui/moods/keys-do-the-same-and-a-cutscene-hides-the-panels", test_keyboard);
    g_test_add_func("/ui/moods/panels-follow-edits-and-go-with-the-plugin", test_revisions);
    g_test_add_func("/ui/moods/panels-are-mirrored-in-hebrew", test_mirroring);
    g_test_add_func("/ui/moods/a-theme-reaches-the-plugins-style", test_theme);
    return g_test_run();
}
