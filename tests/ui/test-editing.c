/* Edit and continue, and Replay from the Start. */
#include "content/pseudo.h"
#include "content/translation.h"
#include "content/trigger.h"
#include "document/console.h"
#include "document/scripts.h"
#include "modes/aside.h"
#include "modes/moment.h"
#include "modes/preview-language.h"
#include "modes/replaying.h"
#include "modes/revising.h"
#include "modes/selection.h"
#include "player/play-transport.h"
#include "ui/hands.h"

enum {
    WALKER = 1,
    WALK_TICKS = 3 * EX_TICKS_A_SECOND
};

static const ExPoint walker_start = {28, 24};
static const ExPoint walker_goal = {31, 24};

static void edit_document(ExDocument *document, const ExRegistry *registry, const char *script)
{
    g_autoptr(GError) error = NULL;

    ex_console_run(document, registry, "start", "test", script, NULL, NULL, &error);
    g_assert_no_error(error);
}

static void edit(const Desk *desk, const char *script)
{
    edit_document(desk->editor->document, desk->editor->registry, script);
}

static void order(const Desk *desk, const char *script)
{
    g_autoptr(GError) error = NULL;

    ex_session_run_script(ex_play_get_session(desk->editor->play), "test", script, &error);
    g_assert_no_error(error);
}

static const ExWorld *get_run(const Desk *desk)
{
    return ex_editor_get_test_world(desk->editor);
}

static void step(const Desk *desk, int ticks)
{
    for (int i = 0; i < ticks; i++)
        ex_play_step(desk->editor->play);
}

static void seek(const Desk *desk, uint32_t tick)
{
    ex_play_seek(desk->editor->play, tick);
    AWAIT(!ex_play_is_seeking(desk->editor->play));
}

static void start_paused(const Desk *desk)
{
    g_assert_true(ex_editor_start_playing(desk->editor, NULL));
    ex_play_set_paused(desk->editor->play, true);
}

static bool stands_at(const ExWorld *world, int64_t id, ExPoint tile)
{
    const ExCharacter *character = ex_place_find_character(world->place, id, NULL);

    return character && ex_point_equal(ex_character_get_tile(character), tile);
}

static bool starts_at(const Desk *desk, ExPoint tile)
{
    const ExPlacement *placement = ex_mission_find_placement(ex_editor_get_mission(desk->editor), WALKER);

    return ex_point_equal((ExPoint){placement->x, placement->y}, tile);
}

static bool is_wall_in_run(const Desk *desk, ExPoint tile)
{
    return ex_terrain_is_solid(get_run(desk)->place->terrain, tile);
}

static bool has_document_in_run(const Desk *desk)
{
    return ex_campaign_hash(get_run(desk)->campaign) == ex_campaign_hash(desk->editor->campaign);
}

static void send_walker(const Desk *desk)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    g_array_append_vals(ids, &(int64_t){WALKER}, 1);
    g_assert_true(ex_session_move(ex_play_get_session(desk->editor->play), ids, walker_goal, NULL));
    step(desk, WALK_TICKS);
    g_assert_true(stands_at(get_run(desk), WALKER, walker_goal));
}

static void paint_wall(const Desk *desk, ExPoint wall)
{
    hands_click("Tiles");
    hands_find("Editing a Paused Test");
    hands_check_names(GTK_WIDGET(desk->window));
    g_assert_true(stands_at(ex_editor_get_world(desk->editor), WALKER, walker_goal));
    ex_editor_set_choice(desk->editor, "wall");
    hands_click_tile(desk->editor, wall);
    AWAIT(is_wall_in_run(desk, wall));
    hands_find("Your edits are in the game.");
}

static void add_trigger(const Desk *desk)
{
    hands_do("key shift+l");
    hands_click("Add Trigger");
    hands_type("Dawn");
    hands_do("key Return");
    AWAIT(ex_world_get_mission(get_run(desk))->triggers->len == 1 &&
          g_str_equal(((const ExTrigger *)ex_world_get_mission(get_run(desk))->triggers->pdata[0])->id,
                      "dawn"));
}

static void test_edit_and_continue(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExPoint wall = {35, 26};
    const ExPoint dropped = {31, 27};

    edit(desk, "spawn{type = 'israelite', x = 28, y = 24}");
    ex_view_look_at(editor->view, ex_tile_get_centre(walker_goal), 1);
    start_paused(desk);
    send_walker(desk);
    hands_click_tile(editor, walker_goal);
    AWAIT(ex_play_get_selection(editor->play)->len == 1);

    paint_wall(desk, wall);
    hands_do("key 4 s");
    AWAIT(editor->current->mode == &ex_characters_mode && editor->current->tool->key == 's');
    hands_drag_tiles(editor, walker_goal, dropped);
    AWAIT(starts_at(desk, dropped) && stands_at(get_run(desk), WALKER, dropped));
    g_assert_true(ex_selection_has(editor, WALKER));
    add_trigger(desk);
    g_assert_cmpuint(get_run(desk)->tick, ==, WALK_TICKS);

    hands_do("key F5");
    AWAIT(editor->play && get_run(desk)->tick > WALK_TICKS);
    g_assert_cmpuint(ex_play_get_selection(editor->play)->len, ==, 1);
    g_assert_true(has_document_in_run(desk));

    hands_do("key shift+F5");
    AWAIT(ex_editor_is_test_aside(editor));
    hands_click("One Tick Forward");
    AWAIT(editor->play && ex_play_is_paused(editor->play));
    while (!starts_at(desk, walker_start)) {
        const guint position = ex_document_get_position(editor->document);

        hands_do("key ctrl+z");
        AWAIT(ex_document_get_position(editor->document) < position);
    }
    g_assert_true(has_document_in_run(desk));

    const uint32_t tick = get_run(desk)->tick;
    hands_click("Replay from the Start");
    hands_find("Every order still applies.");
    g_assert_true(ex_play_is_paused(editor->play));
    g_assert_cmpuint(get_run(desk)->tick, ==, tick);
    g_assert_true(stands_at(get_run(desk), WALKER, walker_goal));
    seek(desk, 0);
    g_assert_true(is_wall_in_run(desk, wall));

    hands_do("key F5");
    AWAIT(!editor->history);
    g_assert_true(stands_at(ex_editor_get_world(editor), WALKER, walker_start));
    g_assert_cmpint(hands_count(editor, ex_rect_of_point(wall), "wall"), ==, 1);
}

static void test_lapses(Desk *desk, gconstpointer unused)
{
    edit(desk, "spawn{type = 'israelite', x = 28, y = 24} spawn{type = 'israelite', x = 20, y = 20}");
    start_paused(desk);
    step(desk, 5);
    send_walker(desk);
    edit(desk, "remove('missions/start/characters/1')");
    g_assert_null(ex_place_find_character(get_run(desk)->place, WALKER, NULL));
    hands_click("Replay from the Start");
    hands_find("1 order no longer applies.");
    g_assert_cmpuint(get_run(desk)->tick, ==, 5 + WALK_TICKS);
    hands_click("* · Move *");
    AWAIT(get_run(desk)->tick == 5);
    hands_click("Dismiss the Report");
    AWAIT(!ex_editor_get_replay_report(desk->editor));
}

static void test_replay_after_edit_in_past(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    edit(desk, "spawn{type = 'israelite', x = 28, y = 24}");
    start_paused(desk);
    ex_play_set_speed(editor->play, 4);
    step(desk, 10);
    send_walker(desk);
    seek(desk, 5);
    edit(desk, "set_tile(5, 5, {ground = 'wall'})");
    edit(desk, "set_tile(6, 5, {ground = 'wall'})");
    hands_find("Resuming drops *");
    hands_find("The campaign was edited");
    ex_editor_replay(editor);
    AWAIT(ex_editor_get_replay_report(editor));
    g_assert_cmpuint(get_run(desk)->tick, ==, 5);
    g_assert_cmpfloat(ex_play_get_speed(editor->play), ==, 4);
    seek(desk, 10 + WALK_TICKS);
    g_assert_true(stands_at(get_run(desk), WALKER, walker_goal));

    /* Going back to the game makes the branch final. */
    seek(desk, 5);
    edit(desk, "set_tile(7, 5, {ground = 'wall'})");
    g_assert_true(ex_editor_take_test_up(editor));
    ex_editor_dismiss_replay_report(editor);
    ex_editor_replay(editor);
    AWAIT(ex_editor_get_replay_report(editor));
    g_assert_cmpuint(ex_editor_get_replay_report(editor)->n_orders, ==, 0);
    g_assert_cmpuint(ex_history_get_end(editor->history), ==, 5);
}

/* A toast slides in and later goes, so it is shown again for as long as this is asked. */
static bool is_toast_above(const Desk *desk, GtkWidget *bar)
{
    GtkWidget *toast = hands_look_for("Good news");
    graphene_rect_t bounds;

    if (!toast)
        ex_editor_tell(desk->editor, "Good news");
    return toast && gtk_widget_get_height(toast) > 0 && gtk_widget_compute_bounds(toast, bar, &bounds) &&
           bounds.origin.y + bounds.size.height < 0;
}

static void test_toast(Desk *desk, gconstpointer unused)
{
    start_paused(desk);

    GtkWidget *bar = hands_find("Controls of the Test");
    AWAIT(gtk_widget_get_height(bar) > 0 && is_toast_above(desk, bar));
}

static void test_refusal(Desk *desk, gconstpointer unused)
{
    edit(desk, "spawn{type = 'israelite', x = 28, y = 24}");
    start_paused(desk);
    send_walker(desk);
    edit(desk, "resize_map(30, 30)");
    hands_find("The Test Cannot Take This Edit");
    g_assert_null(ex_editor_get_moment(desk->editor));
    g_assert_false(ex_editor_take_test_up(desk->editor));

    hands_do("key ctrl+z");
    hands_find("Editing a Paused Test");
    g_assert_true(stands_at(ex_editor_get_moment(desk->editor), WALKER, walker_goal));
    hands_click("Stop the Test");
    AWAIT(!desk->editor->history);
}

static void test_branching(Desk *desk, gconstpointer unused)
{
    const ExPoint wall = {5, 5};

    ex_editor_set_language(desk->editor, EX_PSEUDO_LANGUAGE);
    start_paused(desk);
    step(desk, 10);
    edit(desk, "set_tile(5, 5, {ground = 'wall'})");
    g_assert_true(ex_editor_take_test_up(desk->editor));
    step(desk, 10);
    ex_editor_set_language(desk->editor, NULL);
    g_assert_cmpstr(ex_campaign_get_language(get_run(desk)->campaign), ==, "en");
    seek(desk, 5);
    g_assert_false(is_wall_in_run(desk, wall));
    g_assert_cmpstr(ex_campaign_get_language(get_run(desk)->campaign), ==, "en");

    /* Looking round drops nothing. */
    ex_editor_set_mode(desk->editor, &ex_tiles_mode);
    g_assert_true(ex_editor_take_test_up(desk->editor));
    g_assert_cmpuint(ex_history_get_end(desk->editor->history), ==, 20);

    order(desk, "vars.has_branched = true");
    AWAIT(is_wall_in_run(desk, wall));
    g_assert_cmpuint(ex_history_get_end(desk->editor->history), ==, 5);
}

static void test_reloading(Desk *desk, gconstpointer unused)
{
    g_autofree char *path = ex_edit_add_script(desk->editor->document, EX_SCRIPT_HANDLERS, "start", NULL);

    g_assert_true(ex_document_save(desk->editor->document, EX_SAVE_CHANGED, NULL));
    start_paused(desk);
    ex_test_write(desk->folder, path, "function on_tick()\nvars.is_reloaded = true\nend\n");
    hands_find("Editing a Paused Test");
    hands_do("key F5");
    AWAIT(ex_value_get(get_run(desk)->vars, "is_reloaded"));
}

/* Does the same to both documents. */
static void edit_at_random(const Desk *desk, ExDocument *alone, GRand *random)
{
    const int kind = g_rand_int_range(random, 0, 6);
    const int x = g_rand_int_range(random, 2, 60);
    const int y = g_rand_int_range(random, 2, 20);
    g_autofree char *script =
        kind == 0   ? g_strdup_printf("set_tile(%d, %d, {ground = 'wall'})", x, y)
        : kind == 1 ? g_strdup_printf("spawn{type = 'egyptian_spearman', x = %d, y = %d}", x, y + 22)
        : kind == 2 ? g_strdup_printf("set('missions/start/characters/1', {x = %d})", x)
                    : g_strdup_printf("set(adopt_type('characters/israelite'), {health = %d})", 50 + x);
    ExDocument *const documents[] = {desk->editor->document, alone};

    for (size_t i = 0; i < G_N_ELEMENTS(documents); i++) {
        if (kind == 4 && ex_document_get_position(documents[i]) > 1)
            ex_document_undo(documents[i]);
        else if (kind == 5 && ex_document_get_redo_label(documents[i]))
            ex_document_redo(documents[i]);
        else
            edit_document(documents[i], desk->editor->registry, script);
    }
}

static void play_at_random(const Desk *desk, GRand *random)
{
    g_autofree char *script =
        g_strdup_printf("move(1, %d, 22) set_tile(%d, 1, {ground = 'grass'})",
                        g_rand_int_range(random, 2, 60), g_rand_int_range(random, 2, 60));

    g_assert_true(ex_editor_take_test_up(desk->editor));
    if (g_rand_boolean(random))
        seek(desk, (uint32_t)g_rand_int_range(random, 0, (int)ex_history_get_end(desk->editor->history) + 1));
    if (g_rand_boolean(random))
        ex_session_run_script(ex_play_get_session(desk->editor->play), "test", script, NULL);
    step(desk, g_rand_int_range(random, 1, 20));
    AWAIT(ex_history_has_future(desk->editor->history) || has_document_in_run(desk));
}

static void assert_same_documents(ExDocument *document, ExDocument *other)
{
    g_assert_cmphex(ex_campaign_hash(ex_document_get_campaign(document)), ==,
                    ex_campaign_hash(ex_document_get_campaign(other)));
    g_assert_cmpuint(ex_document_count_steps(document), ==, ex_document_count_steps(other));
    g_assert_cmpuint(ex_document_get_position(document), ==, ex_document_get_position(other));
    g_assert_cmpint(ex_campaign_is_modified(ex_document_get_campaign(document)), ==,
                    ex_campaign_is_modified(ex_document_get_campaign(other)));
}

static void test_stopping(Desk *desk, gconstpointer unused)
{
    static const char cast[] = "spawn{type = 'israelite', x = 28, y = 21}";
    ExDocument *document = desk->editor->document;
    g_autoptr(ExDocument) alone = ex_document_new(ex_campaign_open(desk->folder, NULL));

    edit(desk, cast);
    edit_document(alone, desk->editor->registry, cast);
    for (guint32 seed = 1; seed <= 3; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);

        start_paused(desk);
        for (int i = 0; i < 20; i++) {
            if (g_rand_boolean(random))
                edit_at_random(desk, alone, random);
            else
                play_at_random(desk, random);
        }
        ex_editor_stop_playing(desk->editor);
        assert_same_documents(document, alone);
    }
    while (ex_document_get_undo_label(alone)) {
        ex_document_undo(document);
        ex_document_undo(alone);
        assert_same_documents(document, alone);
    }
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/editing/a-paused-test-is-edited-resumed-and-replayed", test_edit_and_continue);
    hands_add_test("/editing/a-replay-lists-the-orders-that-no-longer-apply", test_lapses);
    hands_add_test("/editing/a-replay-has-the-orders-after-an-edit-in-the-past",
                   test_replay_after_edit_in_past);
    hands_add_test("/editing/a-toast-leaves-the-bar-free", test_toast);
    hands_add_test("/editing/a-refused-edit-holds-the-test-until-it-is-undone", test_refusal);
    hands_add_test("/editing/a-branch-from-before-an-edit-gets-it-again", test_branching);
    hands_add_test("/editing/a-file-that-changes-on-disk-is-an-edit", test_reloading);
    hands_add_test("/editing/stopping-leaves-the-document-as-the-edits-alone-would", test_stopping);
    return g_test_run();
}
