/* The references of triggers, objectives and cutscenes through every edit; the cast, and variables. */
#include "check/check.h"
#include "content/cutscene.h"
#include "content/mark.h"
#include "document/cast.h"
#include "document/edits.h"
#include "document/moods.h"
#include "document/names.h"
#include "document/pasting.h"
#include "document/placements.h"
#include "document/resize.h"
#include "document/things.h"
#include "document/usages.h"
#include "document/variables.h"
#include "editing.h"

#define START "missions/start"
#define STEPS START "/triggers/t/do/"
#define CLIPS START "/cutscenes/c/scenes/1/clips/"

static const char story[] =
    "local function step(name, ...) return {['do'] = name, with = {...}} end "
    "set('campaign', {variables = {{id = 'faith'}}}) "
    "set('maps/start', {buildings = {{id = 'home', type = 'tent', x = 3, y = 0}}}) "
    "set('missions/second', {variables = {{id = 'faith'}}, counters = {{id = 1, variable = 'faith'}}}) "
    "set('" START "', {handlers = 'scripts/start.lua', marks = {{id = 'mark-1', x = 1, y = 1}}, "
    "  variables = {{id = 'own'}, {id = 'hero', kind = 'character', start = 4},"
    "               {id = 'spot', kind = 'point', start = {x = 1, y = 0}}},"
    "  phases = {{id = 'day'}}, objectives = {{id = 'o', phase = 'day'}},"
    "  triggers = {{id = 't', name = 'At the well',"
    "    when = {{event = 'entered', with = {{name = 'text', mark = 'mark-1'}}},"
    "            {event = 'building_entered', with = {{name = 'text', building = 'home'}}},"
    "            {event = 'entered_region', with = {{name = 'amount', region = 7}}}},"
    "    ['do'] = {step('move', {name = 'who', character = 4}, {name = 'tile', x = 1, y = 0}),"
    "              step('add_to_variable', {name = 'variable', variable = 'faith'}, {name = 'value', value = "
    "1}),"
    "              step('leave', {name = 'who', group = 'guards'}, {name = 'tile', x = 8, y = 2})}}},"
    "  cutscenes = {{id = 'c', scenes = {{id = 1, clips = {"
    "    {id = 2, cast = 'moses', mood = 'cross', text = 'Drink.'},"
    "    {id = 3, kind = 'walk', character = 4, x = 1, y = 0}}}}}}}) "
    "set('" START "/characters/3', {groups = {'guards'}})";

static const ExCampaign *campaign_of(const Fixture *fixture)
{
    return ex_document_get_campaign(fixture->document);
}

static void set_up_story(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GError) error = NULL;

    set_up(fixture, data);
    ex_test_write(fixture->folder, "scripts/start.lua",
                  "function f()\nvars.faith = 1\nvars.faithful = 1 end\n");
    g_free(ex_edit_add_to_cast(fixture->document, "start", 1, &error));
    g_assert_no_error(error);
    attempt(fixture, story, &error);
    g_assert_no_error(error);
}

static const void *look_up(const Fixture *fixture, const char *address)
{
    g_autoptr(GError) error = NULL;
    ExLocation location;

    ex_address_resolve(campaign_of(fixture), address, &location, &error);
    g_assert_no_error(error);
    return location.data;
}

static const ExOperand *operand_at(const Fixture *fixture, const char *address)
{
    return look_up(fixture, address);
}

static const ExSceneClip *clip_at(const Fixture *fixture, const char *address)
{
    return look_up(fixture, address);
}

static char *list_problems(const Fixture *fixture)
{
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign_of(fixture));

    return ex_test_format_problems(problems);
}

static void assert_problem(const Fixture *fixture, const char *part, bool is_listed)
{
    g_autofree char *problems = list_problems(fixture);

    if ((strstr(problems, part) != NULL) != is_listed)
        g_error("“%s” is%s among: %s", part, is_listed ? " not" : "", problems);
}

static void test_places(Fixture *fixture, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"campaign/variables/faith", "The Start › Trigger “At the well” › Step 2 “add to variable” › "
                                     "Variable; scripts/start.lua, line 2"},
        {"missions/second/variables/faith", "Mission “second” › Counter 1 › Follows variable"},
        {"maps/start/buildings/home",
         "The Start › Trigger “At the well” › Event 2 “building entered” › Building"},
        {"maps/start/regions/7",
         "Map “start” › 10 tiles; The Start › Trigger “At the well” › Event 3 “entered region” › Region"},
        {START "/characters/4", "The Start › Variable “hero” › Starts as; The Start › Trigger “At the well” "
                                "› Step 1 “move” › Character; "
                                "The Start › Cutscene “c” › Scene 1 › Walk 3 › Character"},
        {"cast/moses", "The Start › Character 1 “moses” › Plays; The Start › Cutscene “c” › Scene 1 › Line 2 "
                       "“Drink.” › Cast member"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ExSubject) subject = {0};
        g_autoptr(GString) places = g_string_new(NULL);

        g_assert_true(ex_subject_resolve(campaign_of(fixture), cases[i][0], &subject, NULL));

        g_autoptr(GArray) uses = ex_campaign_find_uses(campaign_of(fixture), &subject);
        for (guint n = 0; n < uses->len; n++)
            g_string_append_printf(places, "%s%s", n > 0 ? "; " : "", g_array_index(uses, ExUse, n).place);
        g_assert_cmpstr(places->str, ==, cases[i][1]);
    }

    g_autoptr(GPtrArray) subjects = ex_campaign_list_subjects(campaign_of(fixture));
    g_assert_true(g_ptr_array_find_with_equal_func(subjects, "campaign/variables/faith", g_str_equal, NULL));
    for (guint i = 0; i < subjects->len; i++)
        g_assert_false(g_str_has_prefix(subjects->pdata[i], STEPS) ||
                       g_str_has_prefix(subjects->pdata[i], CLIPS));
}

static void test_renaming(Fixture *fixture, gconstpointer data)
{
    static const char *const renamings[][2] = {
        {"campaign/variables/faith", "trust"},
        {"maps/start/buildings/home", "house"},
        {START "/marks/mark-1", "well"},
        {START "/characters/4", "44"},
        {START "/groups/guards", "watch"},
        {START "/phases/day", "morning"},
        {"cast/moses", "moshe"},
    };
    g_autoptr(GError) error = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(renamings); i++) {
        ex_edit_rename(fixture->document, renamings[i][0], renamings[i][1], &error);
        g_assert_no_error(error);
    }
    g_assert_cmpstr(operand_at(fixture, STEPS "1/with/variable")->variable, ==, "trust");
    g_assert_cmpstr(operand_at(fixture, START "/triggers/t/when/1/with/text")->building, ==, "house");
    g_assert_cmpstr(operand_at(fixture, STEPS "2/with/who")->group, ==, "watch");
    g_assert_cmpint(((const ExVariable *)look_up(fixture, START "/variables/hero"))->start->integer, ==, 44);
    g_assert_cmpint(clip_at(fixture, CLIPS "3")->character, ==, 44);
    g_assert_cmpstr(clip_at(fixture, CLIPS "2")->cast, ==, "moshe");
    assert_problem(fixture, "there is no", false);

    g_assert_false(ex_edit_rename(fixture->document, "campaign/variables/trust", "own", &error));
    ex_assert_failed(error, "used twice");
    g_assert_false(ex_edit_rename(fixture->document, START "/variables/own", "trust", &error));
    ex_assert_failed(error, "used twice");
}

static void test_deleting(Fixture *fixture, gconstpointer data)
{
    static const char *const cases[][2] = {
        {START "/marks/mark-1", "no mark “mark-1”"},
        {"campaign/variables/faith", "no variable “faith”"},
        {"maps/start/buildings/home", "no building “home”"},
        {START "/phases/day", "no phase “day”"},
        {"cast/moses", "no cast member “moses”"},
        {START "/characters/4", "“hero” starts as character 4"},
    };
    g_autoptr(ExPlacement) newcomer = ex_record_new(&ex_placement_record);

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_problem(fixture, cases[i][1], false);
        g_assert_true(ex_edit_delete(fixture->document, cases[i][0], NULL, NULL));
        assert_problem(fixture, cases[i][1], true);
    }
    g_assert_cmpstr(operand_at(fixture, START "/triggers/t/when/0/with/text")->mark, ==, "mark-1");
    g_assert_true(ex_edit_delete(fixture->document, START "/groups/guards", NULL, NULL));
    g_assert_cmpstr(operand_at(fixture, STEPS "2/with/who")->group, ==, "guards");
    g_assert_cmpstr(clip_at(fixture, CLIPS "2")->cast, ==, "moses");
    g_assert_null(((const ExPlacement *)look_up(fixture, START "/characters/1"))->cast);

    /* Nothing new is taken for what was deleted. */
    newcomer->type = g_strdup("sheep");
    g_assert_cmpint(ex_edit_place(fixture->document, "start", newcomer, NULL), ==, 5);

    g_autofree char *mark = ex_edit_add_thing(fixture->document, START, "marks",
                                              &(ExMark){.width = 1, .height = 1}, "mark", NULL);
    g_assert_cmpstr(mark, ==, START "/marks/mark-2");
}

static ExHaul *take(const Fixture *fixture, ExRect area)
{
    g_autoptr(ExMask) mask = ex_mask_new_rectangle(area);

    return ex_haul_new(campaign_of(fixture), "start", mask, EX_ALL_PARTS);
}

static void paste(const Fixture *fixture, const ExClip *clip, int32_t *first, int32_t *last)
{
    g_auto(ExPasted) pasted = {0};

    g_assert_true(
        ex_edit_paste(fixture->document, "start", clip, &(ExPasting){.parts = EX_ALL_PARTS}, &pasted, NULL));
    *first = g_array_index(pasted.characters, int32_t, 0);
    *last = g_array_index(pasted.characters, int32_t, pasted.characters->len - 1);
}

static void test_cut_and_paste(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExHaul) haul = take(fixture, (ExRect){0, 0, 8, 6});
    g_autoptr(ExClip) clip = ex_clip_new(haul);
    int32_t first = 0;
    int32_t last = 0;

    ex_edit_erase(fixture->document, haul);
    assert_problem(fixture, "no mark “mark-1”", true);
    paste(fixture, clip, &first, &last);
    g_assert_cmpint(last, ==, 4);
    assert_problem(fixture, "there is no", false);
    g_assert_cmpstr(((const ExPlacement *)look_up(fixture, START "/characters/1"))->cast, ==, "moses");

    paste(fixture, clip, &first, &last);
    g_assert_cmpint(first, ==, 5);
    g_assert_null(((const ExPlacement *)look_up(fixture, START "/characters/5"))->cast);
}

static void assert_tiles_at(const Fixture *fixture, int x, int y)
{
    const ExVariable *spot = look_up(fixture, START "/variables/spot");

    g_assert_cmpint(operand_at(fixture, STEPS "0/with/tile")->x, ==, x);
    g_assert_cmpint(operand_at(fixture, STEPS "0/with/tile")->y, ==, y);
    g_assert_cmpint(clip_at(fixture, CLIPS "3")->x, ==, x);
    g_assert_cmpint(ex_value_get(spot->start, "x")->integer, ==, x);
}

static void test_moving(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExHaul) haul = take(fixture, (ExRect){0, 0, 2, 1});

    ex_edit_shift(fixture->document, haul, (ExPoint){2, 3}, false);
    assert_tiles_at(fixture, 3, 3);
    g_assert_cmpint(operand_at(fixture, STEPS "2/with/tile")->x, ==, 8);
    ex_document_undo(fixture->document);
    assert_tiles_at(fixture, 1, 0);
}

static void test_resizing(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GError) error = NULL;

    attempt(fixture,
            "set('" START
            "/objectives/o', {aim = {kind = 'reach', with = {{name = 'where', x = 0, y = 0}}}}) "
            "resize_map{width = 12, height = 8, anchor = 'centre'}",
            &error);
    g_assert_no_error(error);
    assert_tiles_at(fixture, 3, 1);
    g_assert_cmpint(operand_at(fixture, STEPS "2/with/tile")->x, ==, 12);

    const ExResizeSettings settings = {.width = 8, .height = 8, .anchor = EX_ANCHORS_ACROSS - 1};
    g_autoptr(GPtrArray) losses = ex_resize_list_losses(campaign_of(fixture), "start", &settings);
    g_ptr_array_add(losses, NULL);

    g_autofree char *text = g_strjoinv("\n", (char **)losses->pdata);
    ex_assert_contains(text, "Mark mark-1 at 3, 2 is removed, though a trigger");
    g_assert_true(attempt(fixture, "resize_map{width = 8, height = 8, anchor = 'top_right'}", NULL));
    assert_tiles_at(fixture, 0, 1);
    g_assert_cmpint(operand_at(fixture, START "/objectives/o/aim/with/where")->x, ==, 0);
}

static void test_roles(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExPlacement) like = ex_record_new(&ex_placement_record);
    g_autoptr(GError) error = NULL;

    g_autofree char *label =
        ex_placement_describe(campaign_of(fixture), look_up(fixture, START "/characters/1"));
    g_assert_cmpstr(label, ==, "Moses");
    g_assert_null(ex_edit_add_to_cast(fixture->document, "start", 3, &error));
    ex_assert_failed(error, "with a name");
    like->type = g_strdup("sheep");
    g_assert_cmpint(ex_edit_place_member(fixture->document, "start", "moses", like, NULL), ==, 1);
    g_assert_cmpint(ex_edit_place_member(fixture->document, "second", "moses", like, NULL), ==, 1);
    assert_problem(fixture, "plays “Moses”", false);

    g_assert_true(attempt(
        fixture, "for _, id in ipairs{2, 4} do set('" START "/characters/' .. id, {cast = 'moses'}) end",
        NULL));
    assert_problem(fixture, "character 2 plays “Moses”, but so does character 1", true);
    assert_problem(fixture, "character 2 is of the type “scout”", true);
    assert_problem(fixture, "crowd 4 plays “Moses”", true);
}

static void test_moods(Fixture *fixture, gconstpointer data)
{
    g_assert_true(ex_edit_set_portrait(fixture->document, "moses", "cross", "art/cross.png", NULL));
    assert_problem(fixture, "art/cross.png", true);
    g_assert_true(ex_edit_rename_mood(fixture->document, "moses", "cross", "Very angry", NULL));
    g_assert_cmpstr(clip_at(fixture, CLIPS "2")->mood, ==, "very-angry");
    g_assert_true(ex_edit_remove_mood(fixture->document, "moses", "very-angry", NULL));
    assert_problem(fixture, "art/cross.png", false);
}

static void test_variables(Fixture *fixture, gconstpointer data)
{
    ExDocument *document = fixture->document;
    g_autofree char *added =
        ex_edit_add_variable(document, "start", "Water found", EX_VARIABLE_INTEGER, NULL);
    g_autofree char *second = ex_edit_add_variable(document, NULL, "own", EX_VARIABLE_TEXT, NULL);
    g_autoptr(ExValue) word = ex_value_new_text("many");
    g_autoptr(GError) error = NULL;

    g_assert_cmpstr(added, ==, "water_found");
    g_assert_cmpstr(second, ==, "own_2");
    g_assert_false(ex_edit_set_variable_start(document, "start", added, word, &error));
    ex_assert_failed(error, "cannot hold");
    g_assert_true(ex_edit_set_variable_start(document, NULL, second, word, NULL));
    g_assert_true(ex_edit_set_variable_kind(document, NULL, second, EX_VARIABLE_BOOLEAN, NULL));
    g_assert_null(((const ExVariable *)look_up(fixture, "campaign/variables/own_2"))->start);

    g_assert_true(ex_edit_share_variable(document, "start", added, NULL));
    g_assert_true(attempt(fixture, "set('missions/second/counters/1', {variable = 'water_found'})", NULL));
    assert_problem(fixture, "water_found", false);
    g_assert_false(ex_edit_claim_variable(document, "start", added, &error));
    ex_assert_failed(error, "another chapter uses");
    g_assert_true(ex_edit_claim_variable(document, "second", added, NULL));
    g_assert_false(ex_edit_share_variable(document, "second", "faith", &error));
    ex_assert_failed(error, "already");
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up_story, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/document/story-links/are-found-and-described", test_places);
    add("/document/story-links/follow-a-renaming", test_renaming);
    add("/document/story-links/outlast-a-deletion-as-problems", test_deleting);
    add("/document/story-links/hold-through-cut-and-paste", test_cut_and_paste);
    add("/document/story-links/move-with-an-area", test_moving);
    add("/document/story-links/keep-their-place-in-a-resize", test_resizing);
    add("/document/cast/a-member-has-one-player-of-its-type", test_roles);
    add("/document/cast/lines-follow-a-renamed-mood", test_moods);
    add("/document/variables/are-added-changed-and-moved", test_variables);
    return g_test_run();
}
