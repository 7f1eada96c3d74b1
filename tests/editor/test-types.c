/* A campaign's own types, and the plans of buildings. */
#include "document/own-types.h"
#include "document/plans.h"
#include "editing.h"

#define CHARACTER (&ex_character_type_record)
#define BUILDING (&ex_building_type_record)

static const ExCampaign *campaign_of(const Fixture *fixture)
{
    return ex_document_get_campaign(fixture->document);
}

static const void *find(const Fixture *fixture, const ExRecord *record, const char *id)
{
    return ex_campaign_find(campaign_of(fixture), record, id, NULL);
}

static bool set_speed(const Fixture *fixture, const char *id, int speed, GError **error)
{
    return ex_edit_set_type(fixture->document, CHARACTER, id, "speed",
                            &(ExValue){.kind = EX_VALUE_INT, .integer = speed}, error);
}

static void test_changing_stock(Fixture *fixture, gconstpointer data)
{
    const ExCharacterType *stock = find(fixture, CHARACTER, "sheep");
    const int speed = stock->speed;

    g_assert_true(set_speed(fixture, "sheep", 333, NULL));
    g_assert_cmpint(((const ExCharacterType *)find(fixture, CHARACTER, "sheep"))->speed, ==, 333);
    g_assert_cmpint(stock->speed, ==, speed);
    g_assert_cmpint(ex_type_get_origin(campaign_of(fixture), CHARACTER, "sheep"), ==, EX_ORIGIN_CHANGED);
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));

    g_autofree char *saved = ex_test_read(fixture->folder, "types/characters.json");
    ex_assert_contains(saved, "\"speed\": 333");
    ex_document_undo(fixture->document);
    g_assert_true(find(fixture, CHARACTER, "sheep") == stock);
    g_assert_null(ex_document_get_undo_label(fixture->document));
}

static void test_no_needless_copy(Fixture *fixture, gconstpointer data)
{
    const ExCharacterType *stock = find(fixture, CHARACTER, "sheep");
    g_autoptr(GError) error = NULL;

    g_assert_false(set_speed(fixture, "sheep", -1, &error));
    ex_assert_failed(error, "outside the limits");
    g_assert_true(set_speed(fixture, "sheep", stock->speed, NULL));
    g_assert_null(ex_document_get_undo_label(fixture->document));

    g_assert_true(set_speed(fixture, "sheep", 333, NULL));
    g_assert_true(set_speed(fixture, "sheep", stock->speed, NULL));
    g_assert_true(find(fixture, CHARACTER, "sheep") == stock);
    g_assert_null(ex_campaign_find_file(campaign_of(fixture), &ex_type_file_record, "characters"));
}

static void test_revert_and_delete(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(ex_edit_revert_type(fixture->document, CHARACTER, "scout", &error));
    ex_assert_failed(error, "is not a stock type that has been changed");
    g_assert_true(set_speed(fixture, "sheep", 333, NULL));
    g_assert_false(ex_edit_delete_type(fixture->document, CHARACTER, "sheep", &error));
    ex_assert_failed(error, "belongs to a library");
    g_assert_true(ex_edit_revert_type(fixture->document, CHARACTER, "sheep", NULL));
    g_assert_cmpint(ex_type_get_origin(campaign_of(fixture), CHARACTER, "sheep"), ==, EX_ORIGIN_STOCK);
    g_assert_true(ex_edit_delete_type(fixture->document, CHARACTER, "scout", NULL));
    g_assert_null(find(fixture, CHARACTER, "scout"));
}

static void test_duplicates(Fixture *fixture, gconstpointer data)
{
    ex_test_replace(fixture->folder, "types/own.json", "\"swims\": true",
                    "\"swims\": true, \"motto\": \"Onward\"");
    g_object_unref(fixture->document);
    fixture->document = ex_document_new(ex_campaign_open(fixture->folder, NULL));

    g_autofree char *second = ex_edit_duplicate_type(fixture->document, CHARACTER, "scout", NULL);
    g_autofree char *third = ex_edit_duplicate_type(fixture->document, CHARACTER, second, NULL);
    g_assert_cmpstr(second, ==, "scout-2");
    g_assert_cmpstr(third, ==, "scout-3");
    g_assert_nonnull(ex_value_get(((const ExType *)find(fixture, CHARACTER, third))->node.unknown, "motto"));
}

static void test_broken_file(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GError) error = NULL;

    ex_test_write(fixture->folder, "types/characters.json", "{\n oops");
    g_object_unref(fixture->document);
    fixture->document = ex_document_new(ex_campaign_open(fixture->folder, NULL));
    g_assert_false(set_speed(fixture, "sheep", 333, &error));
    ex_assert_failed(error, "types/characters.json:2");
    g_assert_false(ex_campaign_is_modified(campaign_of(fixture)));
}

static void note_outdated(ExDocument *document, const ExChange *change, ExOutdated *most)
{
    *most = MAX(*most, ex_change_get_outdated(change));
}

static void test_outdated(Fixture *fixture, gconstpointer data)
{
    static const struct {
        const char *script;
        ExOutdated outdated;
    } cases[] = {
        {"set('types/own/characters/scout', {speed = 9})", EX_OUTDATES_RULES},
        {"set('types/own/grounds/tar', {name = 'Pitch'})", EX_OUTDATES_LISTS},
        {"set('types/own/characters/scout', {stand = 'post'})", EX_OUTDATES_LISTS},
        {"set('types/own/features/post', {blocks = false})", EX_OUTDATES_TERRAIN},
        {"remove('types/own/characters/scout')", EX_OUTDATES_TERRAIN},
        {"set('types/own/sprites/post', {variants = 2})", EX_OUTDATES_PICTURES},
        {"remove('types/own/grounds/tar')", EX_OUTDATES_PICTURES},
    };
    ExOutdated most;

    g_signal_connect(fixture->document, "changed", G_CALLBACK(note_outdated), &most);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        most = EX_OUTDATES_RULES;
        g_assert_true(attempt(fixture, cases[i].script, NULL));
        g_assert_cmpint(most, ==, cases[i].outdated);
    }
    g_signal_handlers_disconnect_by_data(fixture->document, &most);
}

static void assert_plan(const ExBuildingType *type, const char *expected)
{
    g_autoptr(GString) rows = g_string_new(NULL);

    for (guint i = 0; i < type->plan->len; i++)
        g_string_append_printf(rows, "%s%s", i > 0 ? " " : "",
                               ((const ExPlanRow *)type->plan->pdata[i])->tiles);
    g_assert_cmpstr(rows->str, ==, expected);
}

static const ExBuildingType *store(const Fixture *fixture, const ExPlan *plan)
{
    g_assert_true(ex_edit_set_plan(fixture->document, "tent", plan, NULL));
    return find(fixture, BUILDING, "tent");
}

static void test_legend(Fixture *fixture, gconstpointer data)
{
    g_autofree ExPlan *plan = ex_plan_new(find(fixture, BUILDING, "tent"));

    plan->tiles[1][1].ground = plan->tiles[1][2].ground = "tar";
    plan->tiles[0][0].elevation = 3;
    assert_plan(store(fixture, plan), "a#### #bb.# ##.##");

    plan->tiles[0][0].elevation = EX_UNSET;
    const ExBuildingType *type = store(fixture, plan);
    assert_plan(type, "##### #bb.# ##.##");
    g_assert_cmpuint(type->legend->len, ==, 1);
    g_assert_cmpstr(ex_building_get_sign(&(ExBuilding){0}, type, (ExPoint){2, 1})->ground, ==, "tar");

    ex_document_undo(fixture->document);
    assert_plan(find(fixture, BUILDING, "tent"), "a#### #bb.# ##.##");
}

static void test_too_many_stamps(Fixture *fixture, gconstpointer data)
{
    g_autofree ExPlan *plan = ex_plan_new(find(fixture, BUILDING, "tent"));
    g_autoptr(GError) error = NULL;

    plan->width = plan->height = 10;
    EX_FOREACH_TILE (at, ex_plan_get_area(plan, 0))
        plan->tiles[at.y][at.x].elevation = at.y * 10 + at.x;
    g_assert_false(ex_edit_set_plan(fixture->document, "tent", plan, &error));
    ex_assert_failed(error, "different stamps");
    g_assert_false(ex_campaign_is_modified(campaign_of(fixture)));
}

/* Where the door is, from the anchor of the pictures. */
static ExPoint locate_door(const ExBuildingType *type, int rotation)
{
    const ExBuilding building = {.rotation = rotation};
    const ExRect area = ex_building_get_area(&building, type);
    ExBuildingView view;

    g_assert_true(ex_building_type_find_view(type, rotation, &view, NULL));
    EX_FOREACH_TILE (at, area) {
        if (ex_building_get_sign(&building, type, at)->elevation == 1)
            return (ExPoint){at.x * 32 - view.offset.x, at.y * 32 - view.offset.y};
    }
    g_assert_not_reached();
}

static void test_resizing(Fixture *fixture, gconstpointer data)
{
    g_autofree ExPlan *plan = ex_plan_new(find(fixture, BUILDING, "tent"));
    ExPoint before[EX_PLAN_SIDES];

    plan->tiles[2][2].elevation = 1;
    for (int turns = 0; turns < EX_PLAN_SIDES; turns++)
        before[turns] = locate_door(store(fixture, plan), turns * 90);
    g_assert_true(
        ex_plan_resize(plan, EX_PLAN_WEST, true, NULL) && ex_plan_resize(plan, EX_PLAN_SOUTH, true, NULL) &&
        ex_plan_resize(plan, EX_PLAN_NORTH, false, NULL) && ex_plan_resize(plan, EX_PLAN_EAST, false, NULL));
    assert_plan(store(fixture, plan), "-#... -##a# -----");
    for (int turns = 0; turns < EX_PLAN_SIDES; turns++)
        g_assert_true(ex_point_equal(before[turns], locate_door(store(fixture, plan), turns * 90)));

    plan->height = 1;
    g_assert_false(ex_plan_resize(plan, EX_PLAN_NORTH, false, NULL));
    plan->width = EX_LARGEST_BUILDING;
    g_assert_false(ex_plan_resize(plan, EX_PLAN_WEST, true, NULL));
}

static void test_suiting(Fixture *fixture, gconstpointer data)
{
    g_autofree ExPlan *plan = g_new0(ExPlan, 1);

    ex_plan_suit(plan, campaign_of(fixture), find(fixture, BUILDING, "tent"));
    assert_plan(store(fixture, plan), "##### #...# ##.##");
    /* The stock tent's own offset is none. */
    g_assert_cmpint(MAX(ABS(plan->offsets[0].x), ABS(plan->offsets[0].y)), <, 16);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(Fixture *fixture, gconstpointer data);
    } tests[] = {
        {"/types/a-stock-type-is-changed-by-a-copy-in-one-step", test_changing_stock},
        {"/types/no-copy-is-kept-that-is-the-same-as-the-stock-type", test_no_needless_copy},
        {"/types/changed-ones-are-reverted-and-own-ones-deleted", test_revert_and_delete},
        {"/types/a-duplicate-gets-a-free-id-and-keeps-unknown-fields", test_duplicates},
        {"/types/a-broken-file-is-left-alone", test_broken_file},
        {"/types/an-edit-outdates-only-what-it-must", test_outdated},
        {"/plans/the-legend-follows-what-is-stamped", test_legend},
        {"/plans/too-many-stamps-are-refused", test_too_many_stamps},
        {"/plans/the-pictures-of-every-view-stay-over-their-tiles-as-rows-come-and-go", test_resizing},
        {"/plans/a-fresh-plan-suits-the-picture", test_suiting},
    };

    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].name, Fixture, NULL, set_up, tests[i].run, tear_down);
    return g_test_run();
}
