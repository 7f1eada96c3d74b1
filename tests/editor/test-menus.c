/* Editing and checking a campaign's menus, its pins and its camps. */
#include "check/check.h"
#include "document/chapters.h"
#include "document/front.h"
#include "document/themes.h"
#include "document/usages.h"
#include "editor/editing.h"
#include "support/art.h"
#include "terrain/starter.h"

#define START "missions/start/station"

static const ExCampaign *get_campaign(const Fixture *fixture)
{
    return ex_document_get_campaign(fixture->document);
}

static const ExMission *get_mission(const Fixture *fixture, const char *id)
{
    return ex_campaign_find(get_campaign(fixture), &ex_mission_record, id, NULL);
}

static void set(const Fixture *fixture, const char *address, const char *key, const char *json)
{
    g_autoptr(ExValue) value = ex_test_parse(json);
    g_autoptr(GError) error = NULL;

    ex_document_force(fixture->document, address, key, value, &error);
    g_assert_no_error(error);
}

/* A line for each problem: its address, and its cause. */
static char *list_problems(const ExCampaign *campaign, ExCheckCache *cache)
{
    g_autoptr(ExProblems) problems =
        cache ? ex_check_snapshot(campaign, cache, NULL) : ex_check_campaign(campaign);
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(problems, i);

        if (!ex_test_is_about_winning(problem) || strstr(problem->file, "-camp"))
            g_string_append_printf(list, "%s: %s\n", problem->address, problem->cause);
    }
    return g_string_free(list, FALSE);
}

static void assert_problems(const Fixture *fixture, ExCheckCache *cache, const char *pattern)
{
    g_autofree char *list = list_problems(get_campaign(fixture), cache);

    if (!g_pattern_match_simple(pattern, list))
        g_assert_cmpstr(list, ==, pattern);
}

static void add_camp(const Fixture *fixture)
{
    g_autofree char *id = ex_edit_add_camp(fixture->document, "start", NULL);

    g_assert_cmpstr(id, ==, "start-camp");
}

static void test_pins(Fixture *fixture, gconstpointer unused)
{
    const ExStation *station = &get_mission(fixture, "start")->station;

    g_assert_true(ex_edit_set_pin(fixture->document, "start", &(ExPoint){-40, 5000}, NULL));
    g_assert_cmpint(station->x, ==, 0);
    g_assert_cmpint(station->y, ==, EX_PIN_PARTS);
    g_assert_true(ex_edit_set_pin(fixture->document, "start", NULL, NULL));
    g_assert_false(ex_station_has_pin(station));
    g_assert_false(ex_edit_set_pin(fixture->document, "absent", &(ExPoint){1, 1}, NULL));
    g_assert_cmpuint(ex_document_count_steps(fixture->document), ==, 2);
    ex_document_undo(fixture->document);
    g_assert_true(ex_station_has_pin(station));
}

static void test_copied_pins(Fixture *fixture, gconstpointer unused)
{
    ex_edit_set_pin(fixture->document, "start", &(ExPoint){990, 300}, NULL);

    g_autofree char *first = ex_edit_duplicate_chapter(fixture->document, "start", NULL, false, NULL);
    g_autofree char *second = ex_edit_duplicate_chapter(fixture->document, "start", NULL, false, NULL);
    g_assert_cmpint(get_mission(fixture, first)->station.x, ==, 928);
    g_assert_cmpint(get_mission(fixture, second)->station.x, ==, 866);
}

static void test_camp_view(Fixture *fixture, gconstpointer unused)
{
    set(fixture, "missions/start", "characters",
        "[{\"id\": 90, \"type\": \"israelite\", \"x\": 2, \"y\": 1}]");
    add_camp(fixture);
    g_assert_cmpint(get_mission(fixture, "start-camp")->opening_view.x, ==, 2);
    g_assert_cmpint(get_mission(fixture, "start-camp")->opening_view.y, ==, 1);
}

static void test_new_camp(Fixture *fixture, gconstpointer unused)
{
    add_camp(fixture);
    g_assert_cmpstr(get_mission(fixture, "start")->station.camp, ==, "start-camp");
    g_assert_cmpstr(get_mission(fixture, "start-camp")->map, ==, get_mission(fixture, "start")->map);
    assert_problems(fixture, NULL, "");

    set(fixture, "missions/second/station", "camp", "\"start-camp\"");
    g_autoptr(GPtrArray) ids = ex_campaign_list_chapters_and_camps(get_campaign(fixture));
    g_ptr_array_add(ids, NULL);
    g_assert_cmpstrv(ids->pdata, ((const char *[]){"start", "start-camp", "second", NULL}));

    ex_document_undo(fixture->document);
    ex_document_undo(fixture->document);
    g_assert_null(get_mission(fixture, "start-camp"));
    g_assert_false(ex_campaign_is_modified(get_campaign(fixture)));
}

static void test_renaming_and_deleting(Fixture *fixture, gconstpointer unused)
{
    add_camp(fixture);
    g_assert_true(ex_edit_rename(fixture->document, "missions/start-camp", "oasis", NULL));
    g_assert_cmpstr(get_mission(fixture, "start")->station.camp, ==, "oasis");
    g_assert_true(ex_campaign_is_camp(get_campaign(fixture), "oasis"));

    g_assert_true(ex_edit_delete_chapter(fixture->document, "oasis", NULL));
    g_assert_null(get_mission(fixture, "start")->station.camp);
    assert_problems(fixture, NULL, "");
    ex_document_undo(fixture->document);
    g_assert_cmpstr(get_mission(fixture, "start")->station.camp, ==, "oasis");

    g_assert_true(ex_edit_delete(fixture->document, "missions/oasis", NULL, NULL));
    g_assert_null(get_mission(fixture, "oasis"));
    assert_problems(fixture, NULL, "");
}

/* With one cache throughout, as the editor has. */
static void test_camp_problems(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(ExCheckCache) cache = ex_check_cache_new();

    add_camp(fixture);
    assert_problems(fixture, cache, "");
    set(fixture, "missions/start-camp", "objectives", "[{\"id\": \"rest\", \"text\": \"Rest\"}]");
    assert_problems(fixture, cache, "*missions/start-camp/objectives/rest: this is a camp*");
    ex_document_undo(fixture->document);
    set(fixture, START, "camp", "\"second\"");
    assert_problems(fixture, cache,
                    "missions/start-camp: this mission is not among*" START
                    ": the camp “second” is also a chapter*");
    ex_document_undo(fixture->document);
    g_assert_true(ex_document_put_file(fixture->document, &ex_mission_record, "start-camp", NULL, NULL));
    assert_problems(fixture, cache, START ": camp: *“start-camp”*");
}

static void test_half_a_pin(Fixture *fixture, gconstpointer unused)
{
    set(fixture, START, "x", "10");
    assert_problems(fixture, NULL, START ": y: a pin needs both*");
}

static void test_picture_problems(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(GdkPixbuf) small = ex_test_picture_new(8, 8, 0x336699);
    g_autoptr(GdkPixbuf) wide = ex_test_picture_new(4097, 2, 0x336699);
    g_autoptr(ExCheckCache) cache = ex_check_cache_new();

    g_free(ex_test_write_picture(fixture->folder, "map.png", small, "png"));
    set(fixture, EX_FRONT_ADDRESS, "journey_map", "\"map.png\"");
    assert_problems(fixture, cache, "");
    g_free(ex_test_write_picture(fixture->folder, "map.png", wide, "png"));
    assert_problems(fixture, cache, EX_FRONT_ADDRESS ": journey_map: map.png: 4097 × 2 pixels*");
    ex_test_write(fixture->folder, "map.png", "Not a picture");
    assert_problems(fixture, cache, EX_FRONT_ADDRESS ": journey_map: map.png: *");

    g_autofree char *path = g_build_filename(fixture->folder, "map.png", NULL);
    g_assert_cmpint(remove(path), ==, 0);

    g_autofree char *list = list_problems(get_campaign(fixture), cache);
    g_assert_cmpstr(list, ==, EX_FRONT_ADDRESS ": journey_map: map.png: there is no such file\n");
}

static void test_picture_is_a_use(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(GdkPixbuf) picture = ex_test_picture_new(8, 8, 0x336699);
    g_auto(ExSubject) subject = {0};

    g_free(ex_test_write_picture(fixture->folder, "art/dusk.png", picture, "png"));
    set(fixture, EX_FRONT_ADDRESS, "title_picture", "\"art/dusk.png\"");
    g_assert_true(ex_subject_resolve(get_campaign(fixture), "art/dusk.png", &subject, NULL));

    g_autoptr(GArray) uses = ex_campaign_find_uses(get_campaign(fixture), &subject);
    g_assert_cmpuint(uses->len, ==, 1);
    g_assert_cmpstr(g_array_index(uses, ExUse, 0).address, ==, EX_FRONT_ADDRESS);
    g_assert_cmpstr(g_array_index(uses, ExUse, 0).field->key, ==, "title_picture");
}

static void test_themes(Fixture *fixture, gconstpointer unused)
{
    const ExTheme *theme = &get_campaign(fixture)->manifest->front.theme;
    guint count = 0;

    g_assert_true(ex_theme_has_preset(theme, ex_theme_presets));
    for (const ExThemePreset *preset = ex_theme_presets + 1; preset->name; preset++) {
        g_assert_true(ex_edit_use_theme_preset(fixture->document, preset, NULL));
        g_assert_true(ex_theme_has_preset(theme, preset));
        g_assert_cmpuint(ex_document_count_steps(fixture->document), ==, ++count);
        assert_problems(fixture, NULL, "");
    }

    /* On white, #767676 is the lightest grey that passes. */
    set(fixture, EX_THEME_ADDRESS, "panel", "\"#ffffff\"");
    set(fixture, EX_THEME_ADDRESS, "text", "\"#767676\"");
    assert_problems(fixture, NULL, "");
    set(fixture, EX_THEME_ADDRESS, "text", "\"#777777\"");
    assert_problems(
        fixture, NULL,
        EX_THEME_ADDRESS
        ": text is hard to read on the panels (the contrast is 4.4, and should be at least 4.5)\n");
}

static void test_new_campaign(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autoptr(ExDocument) document = ex_starter_create_playable(folder, "Marah", false, NULL);
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, EX_FIRST_CHAPTER, NULL);
    g_autofree char *problems = list_problems(campaign, NULL);

    g_assert_nonnull(campaign->manifest->front.description);
    g_assert_cmpuint(campaign->manifest->front.credits->len, ==, 1);
    g_assert_nonnull(mission->station.remark);
    g_assert_cmpstr(problems, ==, "");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Fixture *fixture, gconstpointer unused);
    } tests[] = {
        {"/menus/pins/stay-on-the-map-and-are-one-step", test_pins},
        {"/menus/pins/half-of-one-is-a-problem", test_half_a_pin},
        {"/menus/pins/a-copy-lies-beside-its-original", test_copied_pins},
        {"/menus/camps/a-new-one-opens-where-its-chapter-does", test_camp_view},
        {"/menus/camps/a-new-one-is-one-step-and-has-no-problems", test_new_camp},
        {"/menus/camps/renaming-and-deleting-keep-the-station-right", test_renaming_and_deleting},
        {"/menus/camps/problems-follow-each-edit", test_camp_problems},
        {"/menus/pictures/problems-follow-the-file", test_picture_problems},
        {"/menus/pictures/are-among-a-files-usages", test_picture_is_a_use},
        {"/menus/themes/presets-are-legible-and-faint-text-is-a-problem", test_themes},
    };

    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
    g_test_add_func("/menus/a-new-campaign-has-them", test_new_campaign);
    return g_test_run();
}
