/* The wording of blocks, and the edits of blocks and triggers. */
#include "document/block-mentions.h"
#include "document/blocks.h"
#include "document/edits.h"
#include "document/phrase-search.h"
#include "document/sentence-parts.h"
#include "document/suggestions.h"
#include "document/triggers.h"
#include "document/variables.h"
#include "support/support.h"
#include "terrain/registry.h"

#define TRIGGER "missions/start/triggers/dawn"

typedef struct {
    char *folder;
    ExRegistry *registry;
    ExPhrasebook *book;
    ExDocument *document;
    ExWording wording;
} Story;

static const ExMission *get_mission(const Story *story)
{
    return ex_campaign_find(story->wording.campaign, &ex_mission_record, "start", NULL);
}

static const ExTrigger *get_trigger(const Story *story, guint index)
{
    return get_mission(story)->triggers->pdata[index];
}

/* JSON is written here with single quotes. */
static char *to_json(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

static void paste_triggers(const Story *story, const char *text)
{
    g_autofree char *json = to_json(text);
    g_autoptr(GError) error = NULL;

    g_free(ex_edit_paste_triggers(story->document, (ExTriggerSlot){"start", NULL, G_MAXUINT}, json, &error));
    g_assert_no_error(error);
}

static void paste_steps(const Story *story, const char *text)
{
    g_autofree char *json = to_json(text);
    g_autoptr(GError) error = NULL;

    g_free(ex_edit_paste_blocks(story->document, (ExBlockSlot){TRIGGER, "do", G_MAXUINT}, json, &error));
    g_assert_no_error(error);
}

static void set_up(Story *story, gconstpointer unused)
{
    story->folder = ex_test_make_campaign();
    story->registry = ex_editor_registry_new();
    story->book = ex_phrasebook_new(story->registry);
    story->document = ex_document_new(ex_test_open(story->folder));
    story->wording = (ExWording){story->book, ex_document_get_campaign(story->document)};
    story->wording.mission = get_mission(story);
    paste_triggers(story, "{'trigger': [{'id': 'dawn', 'name': 'Dawn'}]}");
}

static void tear_down(Story *story, gconstpointer unused)
{
    g_object_unref(story->document);
    ex_phrasebook_free(story->book);
    ex_registry_free(story->registry);
    ex_test_remove_folder(story->folder);
}

static void assert_steps(const Story *story, const char *expected)
{
    g_autofree char *text = ex_blocks_describe(&story->wording, EX_FAMILY_STEP, get_trigger(story, 0)->steps);

    g_assert_cmpstr(text, ==, expected);
}

static void add(const Story *story, const char *owner, const char *key, const char *name)
{
    g_autofree char *address =
        ex_edit_add_block(story->document, story->book, (ExBlockSlot){owner, key, G_MAXUINT}, name, NULL);

    g_assert_nonnull(address);
}

static bool type_into(const Story *story, const char *holder, const char *key, const char *typed,
                      GError **error)
{
    g_auto(ExBlank) blank = {0};

    g_assert_true(ex_blank_find(story->book, story->wording.campaign, holder, key, &blank, NULL));

    g_autoptr(ExOperand) operand = ex_blank_parse(&blank, typed, error);
    return operand && ex_edit_fill_blank(story->document, &blank, operand, error);
}

static bool is_suggested(const Story *story, const char *holder, const char *key, const char *label)
{
    g_auto(ExBlank) blank = {0};
    bool is_there = false;

    g_assert_true(ex_blank_find(story->book, story->wording.campaign, holder, key, &blank, NULL));

    g_autoptr(GArray) suggestions = ex_blank_suggest(&blank);
    for (guint i = 0; i < suggestions->len; i++)
        is_there |= g_str_equal(g_array_index(suggestions, ExSuggestion, i).label, label);
    return is_there;
}

static void assert_reopens(const Story *story)
{
    g_assert_true(ex_document_save(story->document, EX_SAVE_CHANGED, NULL));

    g_autoptr(ExCampaign) reopened = ex_test_open(story->folder);
    g_assert_cmphex(ex_campaign_hash(reopened), ==, ex_campaign_hash(story->wording.campaign));
}

/* Whatever is suggested must fit, and the last is left in the blank. */
static void try_suggestions(const Story *story, const char *address, const ExParameter *parameter)
{
    g_auto(ExBlank) blank = {0};
    g_autoptr(ExOperand) last = NULL;

    g_assert_true(ex_blank_find(story->book, story->wording.campaign, address, parameter->key, &blank, NULL));

    g_autoptr(GArray) suggestions = ex_blank_suggest(&blank);
    for (guint i = 0; i < suggestions->len; i++) {
        if (!g_array_index(suggestions, ExSuggestion, i).key)
            continue;
        ex_operand_free(last);
        last = ex_suggestion_make_operand(&g_array_index(suggestions, ExSuggestion, i), &blank);
        g_assert_true(ex_parameter_takes(parameter, ex_operand_get_source(last)));
        g_assert_false(ex_operand_is_astray(&story->wording, last));
    }
    g_assert_true(ex_edit_fill_blank(story->document, &blank, last, NULL));
}

static void test_every_phrase(Story *story, gconstpointer unused)
{
    static const char *const keys[] = {
        [EX_FAMILY_WHEN] = "when", [EX_FAMILY_TEST] = "if", [EX_FAMILY_STEP] = "do"};

    for (ExFamily family = 0; family < G_N_ELEMENTS(keys); family++) {
        const GPtrArray *phrases = ex_phrasebook_list(story->book, family);

        g_assert_cmpuint(phrases->len, >, 10);
        for (guint i = 0; i < phrases->len; i++) {
            const ExPhrase *phrase = phrases->pdata[i];
            g_autofree char *address = g_strdup_printf(TRIGGER "/%s/%u", keys[family], i);
            ExLocation at;

            add(story, TRIGGER, keys[family], phrase->name);
            g_assert_true(ex_address_resolve(story->wording.campaign, address, &at, NULL));

            g_autofree char *empty = ex_block_describe(&story->wording, family, at.data);
            g_assert_null(strchr(empty, '{'));
            for (guint n = 0; n < phrase->parameters->len; n++)
                try_suggestions(story, address, ex_phrase_get_parameter(phrase, n));

            g_autoptr(GArray) parts = ex_block_split(&story->wording, family, at.data);
            g_assert_cmpuint(parts->len, >, 0);
        }
    }
    assert_reopens(story);
}

static void test_text(Story *story, gconstpointer unused)
{
    add(story, TRIGGER, "do", "say");
    assert_steps(story, "speaker? says text?");
    g_assert_true(type_into(story, TRIGGER "/do/0", "text", "<b>Bread & %s", NULL));
    g_assert_true(type_into(story, TRIGGER "/do/0", "mood", "Very Angry", NULL));
    assert_steps(story, "speaker? says “<b>Bread & %s”; Mood: “very-angry”");

    const ExBlock *step = get_trigger(story, 0)->steps->pdata[0];
    g_assert_nonnull(ex_operands_find(step->with, "text")->text);
    g_assert_nonnull(ex_operands_find(step->with, "mood")->value);
}

static void test_times(Story *story, gconstpointer unused)
{
    static const char *const times[][2] = {{"1.5", "Wait 1.5 seconds"},
                                           {" 2,25 s", "Wait 2.25 seconds"},
                                           {"3 min", "Wait 3 minutes"},
                                           {"1:30", "Wait 90 seconds"},
                                           {"1000ms", "Wait 1 second"}};
    static const char *const mistakes[] = {"soon", "-1", "1e99", "nan", "3 days"};

    add(story, TRIGGER, "do", "wait");
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        g_assert_true(type_into(story, TRIGGER "/do/0", "ms", times[i][0], NULL));
        assert_steps(story, times[i][1]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_false(type_into(story, TRIGGER "/do/0", "ms", mistakes[i], &error));
        g_assert_nonnull(error);
    }
    assert_steps(story, "Wait 1 second");
}

static void test_moments(Story *story, gconstpointer unused)
{
    add(story, TRIGGER, "do", "for_each");
    add(story, TRIGGER "/do/0", "then", "kill");
    assert_steps(story, "For each of who? → Kill that member");
    g_assert_false(is_suggested(story, TRIGGER "/do/0", "who", "that member"));
    g_assert_true(is_suggested(story, TRIGGER "/do/0/then/0", "who", "that member"));
    g_assert_false(is_suggested(story, TRIGGER "/do/0", "who", "the event’s character"));
    add(story, TRIGGER, "when", "died");
    g_assert_true(is_suggested(story, TRIGGER "/do/0", "who", "the event’s character"));
    g_assert_false(is_suggested(story, TRIGGER "/when/0", "other", "the event’s character"));
}

static void test_moving(Story *story, gconstpointer unused)
{
    paste_steps(story, "{'step': [{'do': 'wait'}, {'do': 'if', 'then': [{'do': 'end'}]}]}");

    g_autofree char *inside =
        ex_edit_move_block(story->document, TRIGGER "/do/0", (ExBlockSlot){TRIGGER "/do/1", "else", 0}, NULL);
    g_assert_cmpstr(inside, ==, TRIGGER "/do/0/else/0");
    assert_steps(story, "If → Skip the remaining steps · Otherwise → Wait 1 second");
    g_assert_null(ex_edit_move_block(story->document, TRIGGER "/do/0",
                                     (ExBlockSlot){TRIGGER "/do/0", "then", 0}, NULL));
    g_assert_null(ex_edit_move_block(story->document, inside, (ExBlockSlot){TRIGGER, "if", 0}, NULL));
    ex_document_undo(story->document);
    g_free(ex_edit_move_block(story->document, TRIGGER "/do/0", (ExBlockSlot){TRIGGER, "do", 2}, NULL));
    assert_steps(story, "If → Skip the remaining steps · Wait 1 second");
}

static void test_changing(Story *story, gconstpointer unused)
{
    paste_steps(story, "{'step': [{'do': 'move', 'with': [{'name': 'who', 'group': 'guards'},"
                       "{'name': 'tile', 'x': 2, 'y': 3}]}]}");
    assert_steps(story, "Move the group guards to 2, 3");
    g_assert_true(ex_edit_change_block(story->document, story->book, TRIGGER "/do/0", "say", NULL));
    assert_steps(story, "the group guards says text?");
    ex_document_undo(story->document);
    assert_steps(story, "Move the group guards to 2, 3");
}

static void test_depth(Story *story, gconstpointer unused)
{
    g_autoptr(GError) error = NULL;

    add(story, TRIGGER, "do", "end");
    for (int depth = 1; depth < EX_DEEPEST_BLOCK; depth++)
        g_assert_true(ex_edit_wrap_block(story->document, TRIGGER "/do/0", "if", NULL));
    g_assert_false(ex_edit_wrap_block(story->document, TRIGGER "/do/0", "if", &error));
    g_assert_cmpint(error->code, ==, EX_ERROR_LIMIT);
    g_assert_cmpint(ex_blocks_measure_depth(get_trigger(story, 0)->steps), ==, EX_DEEPEST_BLOCK);
    assert_reopens(story);
}

static void test_unknown(Story *story, gconstpointer unused)
{
    paste_steps(story,
                "{'step': [{'do': 'dance', 'tempo': 3, 'with': [{'name': 'steps', 'value': 4, 'hue': 1}]}]}");
    g_assert_true(type_into(story, TRIGGER "/do/0", "steps", "5", NULL));
    g_free(ex_edit_duplicate_block(story->document, TRIGGER "/do/0", NULL));

    const ExBlock *twin = get_trigger(story, 0)->steps->pdata[1];
    g_autoptr(GArray) parts = ex_block_split(&story->wording, EX_FAMILY_STEP, twin);
    g_assert_cmpstr(g_array_index(parts, ExSentencePart, 0).text, ==, "unknown “dance”");
    g_assert_cmpstr(g_array_index(parts, ExSentencePart, 1).text, ==, "steps: 5");
    g_assert_nonnull(ex_value_get(twin->node.unknown, "tempo"));
    g_assert_nonnull(ex_value_get(ex_operands_find(twin->with, "steps")->node.unknown, "hue"));
    g_assert_null(ex_edit_paste_blocks(story->document, (ExBlockSlot){TRIGGER, "do", 0}, "some prose", NULL));
}

static void test_inner_options(Story *story, gconstpointer unused)
{
    const GPtrArray *phrases = ex_phrasebook_list(story->book, EX_FAMILY_VALUE);
    guint n_offered = 0;

    add(story, TRIGGER, "do", "set_variable");
    for (guint i = 0; i < phrases->len; i++) {
        const ExPhrase *phrase = phrases->pdata[i];
        g_autoptr(ExOperand) question = ex_operand_new("ask", ex_value_new_text(phrase->name), NULL);
        g_auto(ExBlank) blank = {0};
        guint n = 0;

        g_assert_true(
            ex_blank_find(story->book, story->wording.campaign, TRIGGER "/do/0", "value", &blank, NULL));
        g_assert_true(ex_edit_fill_blank(story->document, &blank, question, NULL));

        g_autoptr(GArray) options =
            ex_block_list_options(&story->wording, EX_FAMILY_STEP, get_trigger(story, 0)->steps->pdata[0]);
        for (guint p = 0; p < phrase->parameters->len; p++) {
            if (ex_phrase_get_parameter(phrase, p)->is_in_sentence)
                continue;
            g_assert_cmpuint(n, <, options->len);
            g_assert_cmpstr(g_array_index(options, ExSentencePart, n).inner, ==, "/with/value");
            g_assert_cmpstr(g_array_index(options, ExSentencePart, n).key, ==,
                            ex_phrase_get_parameter(phrase, p)->key);
            n++;
        }
        g_assert_cmpuint(n, ==, options->len);
        n_offered += n;
    }
    g_assert_cmpuint(n_offered, >, 0);
}

static void test_usual_number(Story *story, gconstpointer unused)
{
    g_auto(ExBlank) blank = {0};

    add(story, TRIGGER, "do", "wait");
    g_assert_true(ex_blank_find(story->book, story->wording.campaign, TRIGGER "/do/0", "ms", &blank, NULL));

    g_autofree char *literal = ex_blank_dup_literal(&blank);
    g_assert_null(blank.operand);
    g_assert_cmpstr(literal, ==, "1");
}

static void test_typed_variable(Story *story, gconstpointer unused)
{
    g_auto(ExBlank) left = {0};
    g_auto(ExBlank) right = {0};

    g_free(ex_edit_add_variable(story->document, "start", "days", EX_VARIABLE_INTEGER, NULL));
    add(story, TRIGGER, "if", "compare");
    g_assert_true(type_into(story, TRIGGER "/if/0", "left", "days", NULL));
    g_assert_true(type_into(story, TRIGGER "/if/0", "right", "\"days\"", NULL));
    ex_blank_find(story->book, story->wording.campaign, TRIGGER "/if/0", "left", &left, NULL);
    ex_blank_find(story->book, story->wording.campaign, TRIGGER "/if/0", "right", &right, NULL);

    g_autofree char *literal = ex_blank_dup_literal(&right);
    g_autoptr(GArray) suggestions = ex_blank_suggest(&left);
    const guint present = ex_suggestions_find_present(suggestions, &left);
    g_assert_cmpstr(left.operand->variable, ==, "days");
    g_assert_cmpstr(literal, ==, "\"days\"");
    g_assert_cmpuint(present, <, suggestions->len);
    g_assert_cmpstr(g_array_index(suggestions, ExSuggestion, present).label, ==, "days");
}

static void test_searching(Story *story, gconstpointer unused)
{
    static const struct {
        ExFamily family;
        const char *typed, *name;
    } searches[] = {{EX_FAMILY_STEP, "Question", "ask"}, {EX_FAMILY_STEP, "quest", "ask"},
                    {EX_FAMILY_STEP, "wait", "wait"},    {EX_FAMILY_TEST, "or", "any"},
                    {EX_FAMILY_TEST, "and", "all"},      {EX_FAMILY_WHEN, "death", "died"}};

    for (size_t i = 0; i < G_N_ELEMENTS(searches); i++) {
        const GPtrArray *phrases = ex_phrasebook_list(story->book, searches[i].family);
        ExLikeness best = EX_LIKENESS_NONE;
        const char *found = NULL;

        for (guint n = 0; n < phrases->len; n++) {
            const ExPhrase *phrase = phrases->pdata[n];
            g_autofree char *title = ex_phrase_describe(phrase);
            const ExLikeness likeness = ex_phrase_liken(phrase, title, searches[i].typed);

            found = likeness < best ? phrase->name : likeness == best ? NULL : found;
            best = MIN(best, likeness);
        }
        g_assert_cmpstr(found, ==, searches[i].name);
    }
}

static void test_negation(Story *story, gconstpointer unused)
{
    paste_triggers(story, "{'trigger': [{'id': 'a', 'if': [{'ask': 'all', 'not': true}]}]}");

    g_autofree char *text =
        ex_blocks_describe(&story->wording, EX_FAMILY_TEST, get_trigger(story, 1)->conditions);
    g_assert_cmpstr(text, ==, "it is not true that all of these hold");
}

static const char *get_named_trigger(const Story *story, guint index)
{
    const ExBlock *step = get_trigger(story, index)->steps->pdata[0];

    return ex_operands_find(step->with, "trigger")->trigger;
}

static void test_ids(Story *story, gconstpointer unused)
{
    static const char pair[] =
        "{'trigger': [{'id': 'a', 'folder': 'Pair'}, {'id': 'b', 'folder': 'Pair', 'do': ["
        "{'do': 'run_trigger', 'with': [{'name': 'trigger', 'trigger': 'a'}]}]}]}";

    paste_triggers(story, pair);
    paste_triggers(story, pair);
    g_assert_cmpstr(get_named_trigger(story, 4), ==, "a-2");

    g_autofree char *renamed = ex_edit_rename_trigger(story->document, "start", "a", "Dawn", NULL);
    g_assert_cmpstr(renamed, ==, TRIGGER "-2");
    g_assert_cmpstr(get_named_trigger(story, 2), ==, "dawn-2");
    ex_document_undo(story->document);
    g_assert_cmpstr(get_named_trigger(story, 2), ==, "a");
    g_assert_true(ex_edit_move_trigger(story->document, "dawn", (ExTriggerSlot){"start", "Pair", 2}, NULL));
    g_assert_true(ex_edit_rename_folder(story->document, "start", "Pair", "Five", NULL));
    g_assert_cmpstr(get_trigger(story, 1)->id, ==, "dawn");
    g_assert_cmpstr(get_trigger(story, 1)->folder, ==, "Five");
}

static void test_nested_folders(Story *story, gconstpointer unused)
{
    g_autofree char *tidy = ex_folder_tidy(" /Night // Raid/ ");

    g_assert_cmpstr(tidy, ==, "Night/Raid");
    g_assert_null(ex_folder_tidy(" / "));
    paste_triggers(story, "{'trigger': [{'id': 'a', 'folder': 'Night'}, {'id': 'b', 'folder': 'Night/Raid'}, "
                          "{'id': 'c', 'folder': 'Nightfall'}]}");
    g_assert_true(ex_edit_rename_folder(story->document, "start", "Night", "Days/First", NULL));
    g_assert_cmpstr(get_trigger(story, 1)->folder, ==, "Days/First");
    g_assert_cmpstr(get_trigger(story, 2)->folder, ==, "Days/First/Raid");
    g_assert_cmpstr(get_trigger(story, 3)->folder, ==, "Nightfall");
    g_assert_true(ex_edit_rename_folder(story->document, "start", "Days", NULL, NULL));
    g_assert_cmpstr(get_trigger(story, 2)->folder, ==, "First/Raid");
    g_assert_true(ex_edit_delete_folder(story->document, "start", "First", NULL));
    g_assert_cmpstr(get_trigger(story, 1)->id, ==, "c");
}

static void test_mentions(Story *story, gconstpointer unused)
{
    g_autoptr(ExPlacement) guard = ex_record_new(&ex_placement_record);
    g_autoptr(GPtrArray) types = ex_campaign_list_ids(story->wording.campaign, &ex_character_type_record);

    guard->type = g_strdup(types->pdata[0]);
    g_ptr_array_add(guard->groups, g_strdup("sentries"));

    g_autoptr(ExOperand) thing = ex_operand_new(
        "character", ex_value_new_int(ex_edit_place(story->document, "start", guard, NULL)), NULL);
    paste_triggers(
        story,
        "{'trigger': [{'id': 'a', 'do': [{'do': 'kill', 'with': [{'name': 'who', 'group': 'others'}]}]},"
        "{'id': 'b', 'do': [{'do': 'if', 'else': [{'do': 'kill', 'with': [{'name': 'who', 'group': "
        "'sentries'}]}]}]}]}");

    g_autoptr(GArray) found = ex_mission_list_mentioning(story->wording.campaign, get_mission(story), thing);
    g_assert_cmpuint(found->len, ==, 1);
    g_assert_cmpuint(g_array_index(found, guint, 0), ==, 2);
}

static void test_sheep(Story *story, gconstpointer unused)
{
    g_autoptr(ExPlacement) sheep = ex_record_new(&ex_placement_record);

    sheep->type = g_strdup("sheep");
    sheep->team = g_strdup("israel");

    g_autoptr(ExOperand) thing = ex_operand_new(
        "character", ex_value_new_int(ex_edit_place(story->document, "start", sheep, NULL)), NULL);
    paste_steps(story, "{'step': [{'do': 'kill', 'with': [{'name': 'who', 'the': 'players_people'}]}]}");

    g_autoptr(GArray) found = ex_mission_list_mentioning(story->wording.campaign, get_mission(story), thing);
    g_autoptr(GPtrArray) events = ex_events_list_for(&story->wording, thing);
    g_assert_cmpuint(found->len, ==, 1);
    g_assert_true(
        g_ptr_array_find(events, ex_phrasebook_find(story->book, EX_FAMILY_WHEN, "died", NULL), NULL));
    g_assert_false(
        g_ptr_array_find(events, ex_phrasebook_find(story->book, EX_FAMILY_WHEN, "landed", NULL), NULL));
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Story *story, gconstpointer unused);
    } tests[] = {
        {"/blocks/every-phrase-can-be-added-filled-in-and-described", test_every_phrase},
        {"/blocks/text-shows-as-typed-and-only-speech-is-translated", test_text},
        {"/blocks/times-are-typed-in-seconds", test_times},
        {"/blocks/the-moment-is-offered-only-where-it-means-something", test_moments},
        {"/blocks/a-block-moves-into-a-later-one-but-not-into-itself", test_moving},
        {"/blocks/another-function-keeps-the-operands-that-fit", test_changing},
        {"/blocks/nesting-stops-where-a-file-can-still-be-read", test_depth},
        {"/blocks/what-is-unknown-is-shown-and-kept", test_unknown},
        {"/triggers/references-follow-pasting-and-renaming", test_ids},
        {"/blocks/a-function-in-a-blank-offers-its-options", test_inner_options},
        {"/blocks/an-empty-blank-offers-the-number-that-it-stands-for", test_usual_number},
        {"/blocks/a-typed-name-is-the-variable-unless-it-is-quoted", test_typed_variable},
        {"/blocks/everyday-words-find-their-block-first", test_searching},
        {"/blocks/a-negated-condition-reads-as-a-sentence", test_negation},
        {"/triggers/a-folder-takes-those-inside-it-along", test_nested_folders},
        {"/triggers/a-sheep-is-one-of-the-players-people-and-never-lands", test_sheep},
        {"/triggers/a-character-is-mentioned-through-its-group", test_mentions},
    };

    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Story, NULL, set_up, tests[i].run, tear_down);
    return g_test_run();
}
