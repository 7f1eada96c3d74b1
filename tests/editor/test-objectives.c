/* Making and arranging objectives, phases and counters. */
#include "check/check.h"
#include "document/blanks.h"
#include "document/objective-facts.h"
#include "document/objectives.h"
#include "editing.h"
#include "terrain/starter.h"

#define OBJECTIVES "missions/start/objectives/"

static const ExMission *get_mission(const Fixture *fixture)
{
    return ex_campaign_find(ex_document_get_campaign(fixture->document), &ex_mission_record, "start", NULL);
}

/* @ids is a digit for each placement. */
static const ExObjective *add(const Fixture *fixture, ExObjectiveDraft draft, const char *ids)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GError) error = NULL;
    const GPtrArray *objectives = get_mission(fixture)->objectives;

    for (const char *digit = ids; *digit; digit++)
        g_array_append_vals(numbers, &(int32_t){*digit - '0'}, 1);
    draft.ids = numbers;
    g_free(ex_edit_add_objective(fixture->document, "start", &draft, &error));
    g_assert_no_error(error);
    return g_ptr_array_index(objectives, objectives->len - 1);
}

static void test_texts(Fixture *fixture, gconstpointer unused)
{
    g_assert_cmpstr(add(fixture, (ExObjectiveDraft){EX_AIM_PROTECT}, "1")->text, ==, "Keep Moses alive");
    g_assert_cmpstr(add(fixture, (ExObjectiveDraft){EX_AIM_DEFEAT}, "")->text, ==, "Defeat Egypt");
    g_assert_cmpstr(add(fixture, (ExObjectiveDraft){EX_AIM_REACH, .area = {1, 1, 2, 2}}, "")->text, ==,
                    "Bring your people to the goal");
    g_assert_cmpstr(add(fixture, (ExObjectiveDraft){EX_AIM_TIME_LIMIT}, "")->text, ==,
                    "Finish within 3 minutes");
    g_assert_cmpstr(add(fixture, (ExObjectiveDraft){EX_AIM_GATHER, .item = "gold"}, "")->text, ==,
                    "Gather 10 × gold");
}

static void test_groups(Fixture *fixture, gconstpointer unused)
{
    g_autofree char *before = ex_test_snapshot_campaign(ex_document_get_campaign(fixture->document));
    const ExObjective *reach = add(fixture, (ExObjectiveDraft){EX_AIM_REACH, .area = {1, 1, 2, 2}}, "14");

    g_assert_cmpstr(ex_aim_find_operand(reach, "who")->group, ==, "party");
    g_assert_cmpint(ex_objective_find_mark(get_mission(fixture), reach)->width, ==, 2);
    g_assert_cmpstr(ex_aim_find_operand(add(fixture, (ExObjectiveDraft){EX_AIM_PROTECT}, "14"), "who")->group,
                    ==, "party");
    g_assert_cmpstr(ex_aim_find_operand(add(fixture, (ExObjectiveDraft){EX_AIM_SURVIVE}, "12"), "who")->group,
                    ==, "party-2");
    for (int i = 0; i < 3; i++)
        ex_document_undo(fixture->document);

    g_autofree char *after = ex_test_snapshot_campaign(ex_document_get_campaign(fixture->document));
    g_assert_cmpstr(after, ==, before);
}

static void set_time(const Fixture *fixture, int ms)
{
    g_autoptr(ExPhrasebook) book = ex_phrasebook_new(fixture->registry);
    g_autoptr(ExOperand) operand = ex_operand_new("value", ex_value_new_int(ms), NULL);
    g_auto(ExBlank) blank = {0};

    g_assert_true(ex_blank_find(book, ex_document_get_campaign(fixture->document), OBJECTIVES "survive/aim",
                                "ms", &blank, NULL));
    g_assert_true(ex_edit_fill_blank(fixture->document, &blank, operand, NULL));
}

static void test_rewording(Fixture *fixture, gconstpointer unused)
{
    const ExObjective *objective = add(fixture, (ExObjectiveDraft){EX_AIM_SURVIVE}, "");

    set_time(fixture, 45000);
    g_assert_cmpstr(objective->text, ==, "Hold out for 45 seconds");
    ex_document_undo(fixture->document);
    g_assert_cmpstr(objective->text, ==, "Hold out for 3 minutes");
    ex_document_set(fixture->document, OBJECTIVES "survive", "text",
                    &(ExValue){.kind = EX_VALUE_TEXT, .text = "Wait"}, NULL);
    set_time(fixture, 9000);
    g_assert_cmpstr(objective->text, ==, "Wait");
}

static void test_moving(Fixture *fixture, gconstpointer unused)
{
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    const GPtrArray *objectives = get_mission(fixture)->objectives;

    g_free(ex_edit_add_phase(fixture->document, "start", NULL));
    add(fixture, (ExObjectiveDraft){EX_AIM_SURVIVE, .phase = "day-1"}, "");
    add(fixture, (ExObjectiveDraft){EX_AIM_CUSTOM}, "");
    g_assert_false(ex_goal_can_move(campaign, OBJECTIVES "custom", false));
    g_assert_true(ex_edit_move_goal(fixture->document, OBJECTIVES "custom", true, NULL));
    g_assert_cmpstr(((const ExObjective *)objectives->pdata[0])->phase, ==, "day-1");
    g_assert_cmpstr(((const ExObjective *)objectives->pdata[0])->id, ==, "custom");
    g_assert_true(ex_edit_move_goal(fixture->document, OBJECTIVES "custom", true, NULL));
    g_assert_cmpstr(((const ExObjective *)objectives->pdata[0])->id, ==, "survive");
    g_assert_false(ex_goal_can_move(campaign, OBJECTIVES "custom", true));
}

static void test_counters(Fixture *fixture, gconstpointer unused)
{
    g_autofree char *address = ex_edit_add_counter(fixture->document, "start", NULL);
    const ExCounter *counter = g_ptr_array_index(get_mission(fixture)->counters, 0);
    g_autoptr(GError) error = NULL;

    ex_edit_make_counter_follow(fixture->document, address, "item",
                                &(ExValue){.kind = EX_VALUE_TEXT, .text = "gold"}, NULL);
    ex_edit_make_counter_follow(fixture->document, address, "item",
                                &(ExValue){.kind = EX_VALUE_TEXT, .text = "manna"}, NULL);
    g_assert_cmpstr(counter->label, ==, "Manna");
    g_assert_cmpstr(counter->icon, ==, "item_manna");
    ex_edit_make_counter_follow(fixture->document, address, "group",
                                &(ExValue){.kind = EX_VALUE_TEXT, .text = "1"}, NULL);
    g_assert_null(counter->item);
    g_free(ex_edit_add_counter(fixture->document, "start", NULL));
    g_assert_null(ex_edit_add_counter(fixture->document, "start", &error));
    g_assert_error(error, EX_ERROR, EX_ERROR_LIMIT);
}

static void test_starter(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExDocument) document = ex_starter_create_playable(folder, "New", false, NULL);
    g_autoptr(ExProblems) problems = ex_check_campaign(ex_document_get_campaign(document));
    g_autoptr(ExSession) session =
        ex_session_start(registry, ex_document_get_campaign(document), EX_FIRST_CHAPTER, NULL, NULL);

    g_assert_cmpuint(problems->len, ==, 0);
    g_assert_true(ex_session_run_script(session, "test", "fetch(1, 1) fetch(5, 2) fetch(3, 3)", NULL));
    for (int i = 0; i < 60 * EX_TICKS_A_SECOND && session->world->outcome == EX_OUTCOME_RUNNING; i++)
        ex_world_tick(session->world);
    g_assert_cmpint(session->world->outcome, ==, EX_OUTCOME_WON);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/objectives/each-has-a-text-of-its-own", Fixture, NULL, set_up, test_texts, tear_down);
    g_test_add("/objectives/several-characters-become-a-group-in-the-same-step", Fixture, NULL, set_up,
               test_groups, tear_down);
    g_test_add("/objectives/a-text-follows-its-aim-until-it-is-changed", Fixture, NULL, set_up,
               test_rewording, tear_down);
    g_test_add("/objectives/one-moves-through-the-phases", Fixture, NULL, set_up, test_moving, tear_down);
    g_test_add("/objectives/a-counter-follows-one-thing", Fixture, NULL, set_up, test_counters, tear_down);
    g_test_add_func("/objectives/a-new-campaign-can-be-won", test_starter);
    return g_test_run();
}
