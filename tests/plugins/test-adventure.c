/* The rules of locations, dialogs, sequences and shops. */
#include "document/usages.h"
#include "editor/revising.h"
#include "inn.h"
#include "playthroughs/capture.h"
#include "roleplay/runtime/adventure-state.h"
#include "roleplay/runtime/stage.h"
#include "session/placard.h"
#include "sim/inventory.h"
#include "support/art.h"

#define WHOLE_GAME "'start_location': 'inn'"
#define WITH_PEOPLE \
    "'characters': [{'id': 1, 'type': 'elder', 'cast': 'ada', 'x': 2, 'y': 2}," \
    " {'id': 2, 'type': 'israelite', 'x': 30, 'y': 2, 'commandable': 'no', 'opens_location': 'inn'}]"
#define ON_EVENT(event, text, step) \
    "{'id': '" event "', 'repeats': true, 'when': [{'event': '" event "', 'with': [{'name': 'text', " text \
    "}]}], 'do': [" step "]}"
#define GIVE(item) "{'do': 'give_item', 'with': [{'name': 'item', 'item': '" item "'}]}"

/* @mission has members of the chapter "start", with ' for ". */
static Revising *begin(const char *mission)
{
    g_autoptr(Revising) blank = revising_new(NULL);
    char *folder = g_steal_pointer(&blank->folder);
    g_autofree char *json =
        g_strdelimit(g_strdup_printf("{'format': 1, 'map': 'start', %s}", mission), "'", '"');

    blank->folder = ex_test_make_folder();
    inn_write(folder);
    ex_test_write(folder, "missions/start.json", json);

    Revising *test = revising_new(folder);
    revising_edit(test, "set('campaign', {plugins = {'roleplay'}, party = {'ada'}, chapters = {'start'}})");
    revising_begin(test);
    return test;
}

static void play(const Revising *test, int ticks)
{
    while (ticks-- > 0)
        ex_history_tick(test->history);
}

static void run(const Revising *test, const char *script)
{
    g_autofree char *whole = g_strconcat(
        "local function on(key) return table.concat(adventure()[key] or {}, ' ') end ", script, NULL);
    g_autoptr(GError) error = NULL;

    ex_session_run_script(test->session, "test", whole, &error);
    g_assert_no_error(error);
}

static void refuse(const Revising *test, const char *script, const char *cause)
{
    const uint64_t hash =
        ex_record_hash(&ex_roleplay_adventure_record, ex_roleplay_get_adventure(test->world), 0);
    g_autoptr(GError) error = NULL;

    ex_session_run_script(test->session, "test", script, &error);
    ex_assert_failed(error, cause);
    g_assert_cmphex(ex_record_hash(&ex_roleplay_adventure_record, ex_roleplay_get_adventure(test->world), 0),
                    ==, hash);
}

static Revising *begin_at_the_inn(void)
{
    Revising *test = begin(WHOLE_GAME);

    play(test, 1);
    return test;
}

static void test_exits(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();

    run(test, "assert(on('exits') == 'door stairs') take_exit('stairs')"
              "assert(is_in_location('inn') and adventure().dialog == 'locked')");
    refuse(test, "take_exit('door')", "“locked” has yet to be read");
    run(test,
        "turn_page() take_exit('door') assert(is_reading()) skip_pages() take_exit('back') take_exit('door')"
        "assert(not is_reading() and count_visits('yard') == 2 and count_visits('inn') == 2)");
    refuse(test, "take_exit('door')", "“door” is not on offer, only: back");
    refuse(test, "leave_location()", "nobody is on this chapter’s map");
}

static void test_dialogs(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();

    run(test, "examine('keeper') turn_page(-1) assert(adventure().page == 1) turn_page() turn_page()"
              "assert(adventure().page == 2 and on('selections') == 'yes why') turn_page(-1) "
              "assert(adventure().page == 1)");
    run(test, "show_dialog('locked') choose('why') assert(adventure().dialog == 'again') turn_page()"
              "assert(adventure().dialog == 'locked') turn_page()");
    run(test, "examine('keeper') assert(on('selections') == 'yes') dismiss_dialog() assert(not "
              "has_condition('has-key'))"
              "examine('keeper') choose('yes') examine('keeper') assert(adventure().dialog == 'again') "
              "skip_pages()");
    run(test, "show_dialog('riddle') skip_pages(true)");
    refuse(test, "dismiss_dialog()", "must be answered");
    refuse(test, "choose('rest')", "only: guess");
}

static void test_gates(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();

    run(test, "assert(on('choices') == 'rest' and on('objects') == 'keeper purse') examine('purse')"
              "assert(on('choices') == 'rest hire' and on('objects') == 'keeper') choose('hire')"
              "assert(count_item('coin') == 15 and on('choices') == 'rest')"
              "remove_condition('shy') assert(on('choices') == 'rest boast') leave_party('bo') "
              "assert(on('choices') == 'rest')"
              "show_object('inn', 'cat') hide_object('inn', 'keeper') assert(on('objects') == 'cat')");
    refuse(test, "examine('purse')", "not on offer");
    refuse(test, "show_object('inn', 'dog')", "has no object “dog”");
    refuse(test, "add_condition('has-keys')", "has-key");
}

static void test_sequence(void)
{
    g_autoptr(Revising) test = begin(
        WHOLE_GAME ", 'triggers': [" ON_EVENT("signalled", "'value': 'woke'", GIVE("ring")) "," ON_EVENT(
            "sequence_ended", "'sequence': 'dream'",
            GIVE("salve")) "," ON_EVENT("location_entered", "'location': 'inn'", GIVE("coin")) "]");
    const ExSoundscape *scape = &test->world->place->soundscape;

    play(test, 1);
    g_assert_cmpstr(scape->piece, ==, "journey");
    run(test, "assert(count_item('coin') == 1) choose('rest') turn_page() assert(has_condition('shy'))");
    g_assert_cmpstr(scape->piece, ==, "lullaby");
    run(test, "turn_page()");
    run(test, "assert(#list_conditions() == 0 and count_item('ring') == 1 and count_item('salve') == 1)");
    g_assert_cmpstr(scape->piece, ==, "journey");
}

static void test_shop(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();

    refuse(test, "buy('sword')", "the store has too few of “coin”");
    run(test, "give_item('coin', 30) give_item('ring') buy('sword') buy('salve', 3) "
              "assert(count_item('coin') == 14)");
    refuse(test, "buy('sword')", "the shop has too few of “sword”");
    refuse(test, "buy('ring')", "not for sale");
    refuse(test, "sell('salve', 4)", "too few of “salve”");
    refuse(test, "sell('coin')", "not on offer");
    refuse(test, "buy('salve', 1000000000)", "too few of “coin”");
    run(test,
        "sell('sword') sell('salve') sell('ring') assert(count_item('coin') == 14 + 5 + 1 + 4) buy('sword')");
}

static void test_winning(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();

    run(test, "add_condition('has-key') take_exit('stairs')");
    play(test, 200 * EX_TICKS_A_SECOND);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_RUNNING);
    run(test, "turn_page()");
    play(test, 1);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_WON);
}

static void test_endless_outcomes(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();
    g_autoptr(GError) error = NULL;

    ex_session_run_script(test->session, "test", "enter_location('maze')", &error);
    ex_assert_failed(error, "lead to each other for ever");
}

static void test_endless_pages(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();
    g_autoptr(GError) error = NULL;

    revising_edit(test, "set('types/inn/dialogs/again', {'then': {dialog = 'again'}})");
    revising_revise(test, NULL);
    run(test, "show_dialog('again') skip_pages() assert(is_reading())");
    ex_session_run_script(test->session, "test", "skip_pages(true)", &error);
    ex_assert_failed(error, "lead to each other for ever");
}

static ExPoint locate(const ExWorld *world, int64_t id)
{
    return ex_character_get_tile(ex_place_find_character(world->place, id, NULL));
}

static void test_standing_still(void)
{
    g_autoptr(Revising) plain = begin(WITH_PEOPLE);
    g_autoptr(Revising) test = begin(WITH_PEOPLE);

    run(plain, "move(1, 40, 25)");
    run(test, "play_music('lullaby', {loops = true}) move(1, 40, 25)");
    play(plain, 50);
    play(test, 50);
    run(test, "enter_location('inn')");

    const uint32_t cued = test->world->place->soundscape.cued;
    play(test, 777);
    g_assert_true(ex_world_is_at_rest(test->world));
    g_assert_cmpuint(test->world->plot.clock, ==, 50);
    g_assert_cmpuint(test->world->place->soundscape.cued, ==, cued);

    g_autoptr(ExSession) loaded = revising_reload(test);
    run(test, "take_exit('out')");
    g_assert_true(ex_session_run_script(loaded, "test", "take_exit('out')", NULL));
    g_assert_cmpstr(test->world->place->soundscape.piece, ==, "lullaby");
    for (int i = 0; i < 200; i++) {
        g_assert_true(ex_point_equal(locate(test->world, 1), locate(plain->world, 1)));
        g_assert_true(ex_point_equal(locate(loaded->world, 1), locate(plain->world, 1)));
        play(plain, 1);
        play(test, 1);
        ex_world_tick(loaded->world);
    }
    g_assert_cmpint(locate(test->world, 1).x, >, 8);
}

static void test_trigger_waits(void)
{
    g_autoptr(Revising) test =
        begin(WITH_PEOPLE
              ", 'triggers': [{'id': 'greet', 'when': [{'event': 'started'}], 'do': ["
              "{'do': 'show_dialog', 'with': [{'name': 'dialog', 'dialog': 'again'}]}," GIVE("ring") "]}]");

    play(test, 10);
    run(test, "assert(count_item('ring') == 0) turn_page()");
    play(test, 1);
    g_assert_cmpint(ex_inventory_count(test->world, "ring"), ==, 1);
}

static void test_speaking(void)
{
    g_autoptr(Revising) test = begin(WITH_PEOPLE);

    refuse(test, "speak_with(2, 1)", "opens no location");
    run(test, "speak_with(1, 2)");
    play(test, 30);
    run(test, "move(1, 29, 3)");
    play(test, 900);
    g_assert_false(ex_roleplay_adventure_is_open(test->world));
    run(test, "move(1, 2, 2)");
    play(test, 900);
    run(test, "speak_with(1, 2)");
    play(test, 900);
    run(test, "assert(is_in_location('inn')) take_exit('out')");
    g_assert_cmpint(locate(test->world, 1).x, >=, 27);
    play(test, 30);
    g_assert_false(ex_roleplay_adventure_is_open(test->world));
}

static void test_saving_and_rewinding(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();

    run(test, "examine('purse') buy('sword') examine('keeper') turn_page()");
    play(test, 5);

    const uint64_t hash = ex_world_hash(test->world);
    g_autoptr(ExSession) loaded = revising_reload(test);
    g_assert_true(ex_record_equal(&ex_roleplay_adventure_record, ex_roleplay_get_adventure(loaded->world),
                                  ex_roleplay_get_adventure(test->world)));
    play(test, 5);
    run(test, "choose('yes') take_exit('door')");
    play(test, 5);
    g_assert_true(ex_history_seek(test->history, 6, NULL, NULL));
    g_assert_cmphex(ex_world_hash(test->world), ==, hash);
    g_assert_true(ex_history_seek(test->history, 16, NULL, NULL));
    g_assert_cmpstr(ex_roleplay_get_location(test->world)->id, ==, "yard");
}

static void test_carrying_over(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();

    run(test, "examine('purse') add_condition('has-key') remove_condition('shy')");

    g_autoptr(ExSession) next = ex_session_start_after(test->playing, test->world, "start", NULL);
    ex_world_tick(next->world);
    g_assert_true(ex_session_run_script(next, "test",
                                        "assert(has_condition('has-key') and not has_condition('shy'))"
                                        "assert(count_visits('inn') == 2 and #adventure().objects == 1)",
                                        NULL));
}

static void test_editing(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();

    run(test, "examine('purse') add_condition('has-key') take_exit('door')");
    play(test, 1);
    g_assert_true(ex_edit_rename(test->document, "types/inn/locations/inn", "tavern", NULL));
    g_assert_true(revising_revise(test, NULL));
    g_assert_true(ex_edit_rename(test->document, "types/inn/conditions/has-key", "trusted", NULL));
    g_assert_true(revising_revise(test, NULL));
    run(test, "assert(has_condition('trusted') and count_visits('tavern') == 1)");
    revising_edit(test, "remove('types/inn/locations/yard') remove('types/inn/dialogs/locked')");
    g_assert_true(revising_revise(test, NULL));
    play(test, 1);
    run(test, "assert(is_in_location('tavern') and not is_reading() and on('objects') == 'keeper')");
}

static void order(const Revising *test, const char *function, const char *arguments)
{
    g_autoptr(ExValue) list = ex_test_parse(arguments);

    g_assert_true(
        ex_session_obey(test->session, &(ExOrder){.name = (char *)function, .arguments = list}, NULL));
    play(test, 3);
}

static void test_playthroughs(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();
    ExProver prover = {test->playing, test->world->campaign};

    order(test, "examine", "[\"keeper\"]");
    order(test, "choose", "[\"yes\"]");
    order(test, "take_exit", "[\"stairs\"]");
    order(test, "turn_page", "[]");

    ExCapture capture = {ex_history_get_origin(test->history), ex_history_get_orders(test->history),
                         test->world->tick};
    g_autoptr(ExPlaythrough) captured = ex_capture(&prover, &capture, NULL);
    const ExFile file = {"playthroughs/own.json", "own", &ex_playthrough_record, captured};
    g_assert_cmpuint(capture.n_dropped, ==, 0);
    g_assert_true(ex_playthrough_is_winning(captured));

    g_autoptr(ExProof) proof = ex_prove(&prover, &file, NULL);
    g_assert_true(ex_proof_has_passed(proof));

    /* No player can do this. */
    ExBid *bid = g_ptr_array_index(captured->orders, 1);
    g_free(bid->function);
    bid->function = g_strdup("win");

    g_autoptr(ExProof) cheat = ex_prove(&prover, &file, NULL);
    g_assert_false(ex_proof_has_passed(cheat));
    ex_assert_contains(cheat->difference.text, "“win” is no order");
}

static void test_stage(void)
{
    g_autoptr(Revising) test = begin_at_the_inn();
    g_autoptr(ExRoleplayGallery) gallery = ex_roleplay_gallery_new();
    g_autoptr(ExRoleplayStage) stage =
        ex_roleplay_stage_new(gallery, test->world->campaign, ex_roleplay_get_location(test->world), NULL);
    const ExRect keeper = {130, 100, 60, 80};
    const ExRect cat = {285, 0, 30, 40};

    g_assert_cmpmem(&ex_roleplay_stage_find(stage, "keeper")->bounds, sizeof keeper, &keeper, sizeof keeper);
    g_assert_cmpmem(&ex_roleplay_stage_find(stage, "cat")->bounds, sizeof cat, &cat, sizeof cat);
    g_assert_cmpstr(ex_roleplay_stage_pick(stage, 160, 105)->object, ==, "keeper");
    g_assert_cmpstr(ex_roleplay_stage_pick(stage, 12, 12)->object, ==, "purse");
    g_assert_null(ex_roleplay_stage_pick(stage, 135, 105));

    g_autoptr(GdkPixbuf) opaque = ex_placard_paint_at(test->world, 2 * INN_SIZE.x, 2 * INN_SIZE.y);
    g_autoptr(GdkPixbuf) placard = gdk_pixbuf_add_alpha(opaque, FALSE, 0, 0, 0);
    g_assert_cmphex(ex_test_picture_get(placard, 2 * INN_KEEPER_AT.x, 2 * INN_KEEPER_AT.y), ==, INN_KEEPER);
    g_assert_cmphex(ex_test_picture_get(placard, 2 * 300, 2 * 30), ==, INN_WALL);
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/adventure/exits-lead-on-or-refuse-and-visits-are-counted", test_exits);
    g_test_add_func("/adventure/dialogs-are-paged-and-a-conversation-stays-together", test_dialogs);
    g_test_add_func("/adventure/conditions-items-and-the-party-gate-what-is-offered", test_gates);
    g_test_add_func("/adventure/a-sequence-has-its-music-and-its-exit-events", test_sequence);
    g_test_add_func("/adventure/a-shop-trades-only-what-both-sides-have", test_shop);
    g_test_add_func("/adventure/a-win-waits-for-the-last-page", test_winning);
    g_test_add_func("/adventure/outcomes-that-go-round-are-an-error", test_endless_outcomes);
    g_test_add_func("/adventure/so-is-skipping-dialogs-that-go-round", test_endless_pages);
    g_test_add_func("/adventure/the-mission-goes-on-as-if-there-had-been-no-visit", test_standing_still);
    g_test_add_func("/adventure/a-trigger-waits-for-its-dialog", test_trigger_waits);
    g_test_add_func("/adventure/speaking-opens-a-shop-unless-another-order-comes", test_speaking);
    g_test_add_func("/adventure/it-is-saved-and-rewound", test_saving_and_rewinding);
    g_test_add_func("/adventure/conditions-and-memories-carry-over", test_carrying_over);
    g_test_add_func("/adventure/a-play-test-follows-renaming-and-deleting", test_editing);
    g_test_add_func("/adventure/a-playthrough-has-the-players-moves-and-no-others", test_playthroughs);
    g_test_add_func("/adventure/objects-are-aligned-picked-and-painted", test_stage);
    return g_test_run();
}
