/* The editor of the game's menus, in the real window. */
#include "document/chapters.h"
#include "document/front.h"
#include "document/themes.h"
#include "document/usages.h"
#include "front/journey-map.h"
#include "support/art.h"
#include "support/support.h"
#include "ui/hands.h"

enum {
    /* A pixel is two or three of a map's parts. */
    PIN_TOLERANCE = 6
};

static const ExFront *get_front(const Desk *desk)
{
    return &desk->editor->campaign->manifest->front;
}

static const ExStation *get_station(const Desk *desk, const char *chapter)
{
    const ExMission *mission = ex_campaign_find(desk->editor->campaign, &ex_mission_record, chapter, NULL);

    return &mission->station;
}

static const char *get_title(const GPtrArray *articles, guint index)
{
    return index < articles->len ? ((const ExArticle *)g_ptr_array_index(articles, index))->title : NULL;
}

static void check_names(void)
{
    g_assert_cmpint(hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Remarks and Camps")))), >,
                    8);
}

static void import_picture(const char *path)
{
    hands_click("Import a Picture…");
    hands_find("Pictures");
    AWAIT(hands_look_for("Open"));
    hands_do("key ctrl+l");
    hands_type(path);
    AWAIT(gtk_widget_is_sensitive(hands_find("Open")));
    hands_do("key Return");
}

static void test_title_and_theme(Desk *desk, gconstpointer unused)
{
    g_autoptr(ExTestFolder) outside = ex_test_make_folder();
    g_autoptr(GdkPixbuf) picture = ex_test_picture_new(64, 40, 0x2060a0);
    g_autofree char *path = ex_test_write_picture(outside, "Red Sea.PNG", picture, "png");

    hands_do("key ctrl+shift+j");
    hands_fill_in("Author", "A&<b>");
    hands_find("A&<b>");
    import_picture(path);
    AWAIT(get_front(desk)->title_picture);
    g_assert_true(g_str_has_prefix(get_front(desk)->title_picture, "art/menus/red"));
    g_assert_true(ex_test_exists(desk->folder, get_front(desk)->title_picture));
    check_names();

    hands_click("Theme");
    hands_click("Night");
    AWAIT(ex_theme_has_preset(&get_front(desk)->theme, &ex_theme_presets[1]));
    check_names();
    hands_do("key ctrl+z");
    AWAIT(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(hands_find("Desert"))));

    /* Nothing is undone out of sight. */
    hands_do("key ctrl+z");
    AWAIT(!get_front(desk)->title_picture);
    g_assert_false(gtk_widget_is_sensitive(hands_find("Remove Picture")));
    hands_do("key ctrl+y ctrl+y");
    AWAIT(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(hands_find("Night"))));

    /* The second key comes as the page that has the focus goes. */
    hands_click("Credits");
    hands_click("Licence");
    hands_do("key --delay 0 ctrl+z ctrl+z");
    AWAIT(!get_front(desk)->title_picture);
}

static void test_articles(Desk *desk, gconstpointer unused)
{
    hands_do("key ctrl+shift+j");
    hands_click("Credits");
    hands_click("Add a Section");
    AWAIT(g_strcmp0(ex_document_get_undo_label(desk->editor->document), "Add a Section") == 0);
    hands_type("Art");
    hands_do("key Tab");
    hands_type("Ink");
    AWAIT(g_strcmp0(
              ((const ExArticle *)get_front(desk)->credits->pdata[get_front(desk)->credits->len - 1])->text,
              "Ink") == 0);
    hands_click("Add a Section");
    hands_type("<i>");
    hands_find("<i>");
    hands_click("Move Up: Section 2");
    AWAIT(g_strcmp0(get_title(get_front(desk)->credits, 1), "Art") == 0);
    hands_click("Remove: Section 1");
    AWAIT(!hands_look_for("<i>"));
    check_names();

    hands_click("Information");
    hands_click("Add a Page");
    hands_click("Add a Page");
    hands_click("Page 2");
    hands_type("Dry");
    hands_find("Dry");
    hands_click("Title of page 1");
    AWAIT(!hands_look_for("Dry"));
}

static void point_at_place(ExPoint place)
{
    GtkWidget *map = hands_find("Journey Map");
    const graphene_point_t point = ex_journey_map_project(EX_JOURNEY_MAP(map), place);

    hands_point(map, point.x, point.y);
}

static ExPoint get_pin(const Desk *desk, const char *chapter)
{
    return (ExPoint){get_station(desk, chapter)->x, get_station(desk, chapter)->y};
}

static bool is_near(const Desk *desk, const char *chapter, ExPoint place)
{
    const ExPoint pin = get_pin(desk, chapter);

    return ex_station_has_pin(get_station(desk, chapter)) && ABS(pin.x - place.x) <= PIN_TOLERANCE &&
           ABS(pin.y - place.y) <= PIN_TOLERANCE;
}

static void hold(ExPoint from, ExPoint to)
{
    point_at_place(from);
    hands_do("mousedown 1");
    point_at_place((ExPoint){(from.x + to.x) / 2, (from.y + to.y) / 2});
    point_at_place(to);
}

static void test_pins(Desk *desk, gconstpointer unused)
{
    ExDocument *document = desk->editor->document;
    g_autofree char *second = ex_edit_duplicate_chapter(document, "start", NULL, false, NULL);

    ex_editor_open_chapter(desk->editor, "start");
    hands_do("key ctrl+j");
    point_at_place((ExPoint){100, 900});
    hands_click_here();
    AWAIT(is_near(desk, "start", (ExPoint){100, 900}));
    /* The other stays where it was shown. */
    g_assert_true(ex_station_has_pin(get_station(desk, second)));
    check_names();

    hold(get_pin(desk, second), (ExPoint){700, 150});
    hands_do("mouseup 1");
    AWAIT(is_near(desk, second, (ExPoint){700, 150}));
    g_assert_cmpuint(ex_document_count_steps(document), ==, 3);

    const ExPoint dropped = get_pin(desk, second);
    hold(dropped, (ExPoint){400, 400});
    hands_do("key Escape");
    hands_do("mouseup 1");
    hands_do("key Left shift+Down");
    AWAIT(get_pin(desk, second).y == dropped.y + 50);
    g_assert_cmpint(get_pin(desk, second).x, ==, dropped.x - 10);

    g_assert_true(ex_edit_rename(document, "missions/start", "marah", NULL));
    hands_do("key Page_Up Delete");
    AWAIT(!ex_station_has_pin(get_station(desk, "marah")));
    hands_find("No pin");
    hands_fill_in("X", "250");
    AWAIT(is_near(desk, "marah", (ExPoint){250, 500}));
}

/* Until there is a game, a message covers its view. */
static bool is_watching(void)
{
    return !gtk_widget_get_visible(gtk_widget_get_last_child(hands_find("The camp")));
}

static void test_remark_and_camp(Desk *desk, gconstpointer unused)
{
    g_autoptr(ExValue) variables = ex_test_parse("[{\"id\": \"jars\", \"start\": 4}]");

    g_assert_true(ex_document_set(desk->editor->document, "missions/start", "variables", variables, NULL));
    hands_do("key ctrl+j");
    hands_click("Remarks and Camps");
    hands_click("The remark");
    hands_type("{jars} & <b>");
    hands_find("4 & <b>");
    check_names();

    hands_click("New Camp");
    AWAIT(g_strcmp0(desk->editor->chapter, "start-camp") == 0);
    g_assert_cmpstr(get_station(desk, "start")->camp, ==, "start-camp");
    hands_click("First Mission");
    hands_click("Camp after First Mission");
    AWAIT(g_str_equal(desk->editor->chapter, "start-camp"));

    hands_do("key ctrl+j");
    hands_click("Remarks and Camps");
    hands_click("Watch the Camp");
    AWAIT(is_watching());
    g_assert_true(ex_edit_delete_chapter(desk->editor->document, "start-camp", NULL));
    hands_find("No camp follows this chapter");

    /* The window is closed while it plays. */
    hands_do("key ctrl+z");
    AWAIT(is_watching());
}

static void test_problems(Desk *desk, gconstpointer unused)
{
    ex_test_replace(
        desk->folder, "campaign.json", "\"format\": 1,",
        "\"format\": 1, \"front\": {\"journey_map\": \"lost.png\", \"theme\": {\"text\": \"#3a2015\"}},");
    AWAIT(get_front(desk)->journey_map);
    hands_do("key ctrl+shift+m");
    hands_click("*lost.png*");
    hands_find("Pins on the journey map");
    hands_do("key Escape");
    hands_click("Text is hard to read*");
    hands_find("Presets");
    hands_find("Text is hard to read*");

    ex_test_replace(desk->folder, "campaign.json", "#3a2015", "#ffffff");
    AWAIT(!hands_look_for("Text is hard to read*"));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/menus/title-and-theme-are-edited-and-undone-in-sight", test_title_and_theme);
    hands_add_test("/ui/menus/credits-and-pages-are-added-moved-and-previewed", test_articles);
    hands_add_test("/ui/menus/pins-are-placed-dragged-and-nudged", test_pins);
    hands_add_test("/ui/menus/a-chapter-gets-a-remark-and-a-camp", test_remark_and_camp);
    hands_add_test("/ui/menus/problems-lead-to-their-pages", test_problems);
    return g_test_run();
}
