/* What each kind of edit does to a game that is under way, as short stories. A line is one of:
 *
 *   edit LUA                in the console; see revising.h
 *   write PATH | TEXT       a script
 *   undo
 *   revise [| PART]         there must be no note, or just one with PART in it
 *   refused PART            the same, which must fail and change nothing
 *   wait TICKS              fails TICKS    a handler must fail in that time
 *   said TEXT               the line on the screen
 *   LUA                     in the game; c(id) is character(id), and at(id, x, y) is a test
 *
 * The game begins with the first line that is no edit. At the end, the whole run is played again. */
#include "../runtime/scenes.h"
#include "document/scripts.h"
#include "revising.h"
#include "sim/speech.h"

#define PRELUDE "local c = character local function at(id, x, y) return c(id).x == x and c(id).y == y end "

#define MAN(id, x, y) "add(M, 'characters', {id = " #id ", type = 'israelite', x = " #x ", y = " #y "}) "
#define CROWD(count) \
    "add(M, 'characters', {id = 2, type = 'israelite', x = 2, y = 2, width = 6, height = 6, count = " #count \
    "}) "
#define PAINT(x1, x2, y1, y2, parts) \
    "for x = " #x1 ", " #x2 " do for y = " #y1 ", " #y2 " do set_tile(x, y, {" parts "}) end end "
#define SCOUT "add('types/own', 'characters', {id = 'scout', stand = 'rock', health = 100, speed = 80}) "
#define N "add(M, 'variables', {id = 'n'}) "
#define ADD_TRIGGER(id, parts) "add(M, 'triggers', " TRIGGER(id, parts) ") "
#define AFTER(ms) WHEN("timer", GIVE("ms", "value", ms))
#define AT_START WHEN("started", "")
#define HANDLERS "set(M, {handlers = 'scripts/h.lua'})"
#define PLAY(scenes) "add(M, 'cutscenes', " CUTSCENE("show", "", scenes) ") "

typedef struct {
    const char *path;
    const char *const lines[20];
} Story;

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a line is put together from several macros. */
static const Story stories[] = {
    {"map/walkers-go-round-a-new-wall",
     {"edit " MAN(1, 2, 5), "move(1, 30, 5)", "wait 30", "edit " PAINT(15, 15, 0, 20, "feature = 'boulder'"),
      "revise", "wait 200", "assert(c(1).y > 12)", "wait 600", "assert(at(1, 30, 5))"}},
    {"map/walkers-go-on-through-a-new-gap",
     {"edit " MAN(1, 2, 5) PAINT(15, 15, 0, 31, "feature = 'boulder'"), "move(1, 30, 5)", "wait 30",
      "edit set_tile(15, 5, {feature = 'none'})", "revise", "wait 450", "assert(at(1, 30, 5))"}},
    {"map/someone-in-new-water-is-put-ashore",
     {"edit " MAN(1, 10, 10), "wait 5", "edit " PAINT(0, 22, 0, 31, "elevation = -20"), "revise",
      "assert(at(1, 23, 10))", "wait 200", "assert(c(1).health == 100)"}},
    {"map/someone-whom-the-game-drowns-is-not-saved",
     {"edit " MAN(1, 10, 10), "change_ground({5, 5, 10, 10}, {elevation = -20})",
      "edit set_tile(40, 3, {ground = 'grass'})", "revise",
      "assert(at(1, 10, 10) and tile(40, 3).ground == 'grass' and tile(5, 5).elevation == -20)"}},
    {"map/the-games-changes-lie-over-an-edit",
     {"change_ground({5, 5, 2, 2}, {ground = 'grass'})",
      "edit set_tile(6, 6, {ground = 'rock', elevation = 2})", "revise | (6, 6)",
      "assert(tile(6, 6).ground == 'grass' and tile(6, 6).elevation == 2)"}},
    {"map/a-closed-region-turns-walkers-away",
     {"edit " MAN(1, 2, 5) "paint_region(1, {20, 0, 20, 32})", "move(1, 30, 5)", "wait 10",
      "edit set('maps/start', {regions = {{id = 1, access = 'closed'}}})", "revise", "wait 500",
      "assert(at(1, 19, 5))"}},
    {"map/a-building-stands-at-once",
     {"edit " MAN(1, 2, 5), "wait 5", "edit place_building('well', 2, 5, {id = 'well'})", "revise",
      "assert(building('well') and tile(2, 5).building)"}},
    {"map/a-patch-keeps-how-it-was-switched",
     {"edit add(M, 'patches', {id = 'p', tiles = {{x = 3, y = 3, elevation = 2}}})", "patch_on('p')",
      "wait 2", "edit add(M .. '/patches/p', 'tiles', {x = 4, y = 3, elevation = 3})", "revise",
      "assert(tile(4, 3).elevation == 3)", "edit remove(M .. '/patches/p')", "revise",
      "assert(tile(3, 3).elevation == 0)", "undo", "revise", "assert(tile(3, 3).elevation == 2)"}},

    {"people/one-who-is-added-enters",
     {"wait 10", "edit " MAN(1, 4, 4), "revise", "assert(at(1, 4, 4) and c(1).commandable)"}},
    {"people/one-who-is-deleted-leaves-without-dying",
     {"edit " MAN(1, 2, 5) MAN(2, 3, 5) N ADD_TRIGGER("t", WHEN("died", "") DO(ADD("n", 1))),
      "move({1, 2}, 30, 5)", "wait 20", "edit remove(M .. '/characters/1')", "revise", "wait 20",
      "assert(#characters() == 1 and vars.n == 0 and team('israel').deaths == 0)", "undo", "revise",
      "assert(at(1, 2, 5))"}},
    {"people/untouched-fields-keep-their-live-values",
     {"edit " MAN(1, 2, 5), "hurt(1, 30) move(1, 30, 5)", "wait 60",
      "edit set(M .. '/characters/1', {independence = 'destroy', name = 'Hur', groups = {'scouts'}})",
      "revise", "assert(c(1).independence == 'destroy' and c(1).name == 'Hur' and in_group(1, 'scouts'))",
      "assert(c(1).health < 80 and c(1).x > 4 and c(1).activity == 'walking')", "undo", "revise",
      "assert(not c(1).name and not in_group(1, 'scouts'))"}},
    {"people/one-who-is-moved-walks-on-from-there",
     {"edit " MAN(1, 2, 5), "move(1, 30, 5)", "wait 20", "edit set(M .. '/characters/1', {x = 28, y = 9})",
      "revise", "assert(at(1, 28, 9))", "wait 90", "assert(at(1, 30, 5))"}},
    {"people/type-team-and-health-are-applied",
     {"edit " MAN(1, 2, 5), "wait 5",
      "edit set(M .. '/characters/1', {type = 'sheep', team = 'egypt', health = 50, torch = true})", "revise",
      "assert(c(1).type == 'sheep' and c(1).team == 'egypt' and c(1).affiliation == 2 and c(1).torch)",
      "assert(not c(1).commandable)",
      "vars.half = c(1).health heal(1, 999) assert(c(1).health // 2 == vars.half)"}},
    {"people/the-dead-stay-dead",
     {"edit " MAN(1, 2, 5), "kill(1)", "wait 5", "edit set(M .. '/characters/1', {x = 9})", "revise | dead",
      "assert(c(1).activity == 'dead')"}},
    {"people/one-who-could-not-be-placed-enters-once-moved",
     {"edit " PAINT(0, 20, 0, 31, "elevation = -20"), "wait 1", "edit " MAN(1, 2, 5), "revise | deep water",
      "edit set(M .. '/characters/1', {x = 30})", "revise", "assert(at(1, 30, 5))"}},
    {"people/a-rider-gets-off-a-deleted-mount",
     {"edit add(M, 'characters', {id = 3, type = 'camel', x = 5, y = 5}) " MAN(1, 2, 5), "wait 1",
      "edit set(M .. '/characters/1', {carried_by = 3})", "revise", "assert(c(1).carrier == 3)",
      "edit set(M .. '/characters/1', {name = 'A'}) remove(M .. '/characters/3')", "revise",
      "assert(not c(1).carrier and at(1, 5, 5))"}},
    {"people/a-routine-is-taken-up-and-follows-its-edits",
     {"edit " MAN(1, 2, 5) "add(M, 'routines', {id = 'r', points = {{x = 40, y = 5}}})", "wait 5",
      "edit set(M .. '/characters/1', {routine = 'r'})", "revise", "wait 60", "assert(c(1).x > 4)",
      "edit set(M .. '/routines/r', {points = {{x = 5, y = 12}}})", "revise", "wait 200",
      "assert(at(1, 5, 12))"}},
    {"crowds/grow-and-shrink-by-their-last-members",
     {"edit " CROWD(10), "move(characters(), 40, 20)", "wait 200",
      "edit set(M .. '/characters/2', {count = 14})", "revise",
      "assert(#characters() == 14 and c(20000010).x > 10 and c(20000011).x < 8)",
      "edit set(M .. '/characters/2', {count = 3})", "revise",
      "assert(#characters() == 3 and c(20000003).x > 10)"}},
    {"crowds/move-to-their-new-area-with-their-wounds",
     {"edit " CROWD(30), "hurt(20000004, 50)", "edit set(M .. '/characters/2', {x = 4})", "revise",
      "edit set(M .. '/characters/2', {x = 30, y = 20})", "revise",
      "assert(#those_in(characters(), {30, 20, 6, 6}) == 30 and c(20000004).health == 50)"}},
    {"crowds/take-a-new-mix-where-they-are",
     {"edit " CROWD(20), "wait 1", "edit add(M .. '/characters/2', 'mix', {type = 'sheep', percent = 25})",
      "revise",
      "local n = 0 for _, id in ipairs(characters()) do n = n + (c(id).type == 'sheep' and 1 or 0) end "
      "assert(n == 5)"}},

    {"things/piles-come-move-and-go",
     {"edit add(M, 'items', {id = 1, item = 'bread', x = 3, y = 3, count = 4})",
      "place_item('gold', 9, 9, 1)",
      "edit set(M .. '/items/1', {x = 6}) add(M, 'items', {id = 2, item = 'balm', x = 1, y = 1})", "revise",
      "local by = {} for _, p in ipairs(piles()) do by[p.id] = p end "
      "assert(by[1].x == 6 and by[1].count == 4 and by[2].item == 'balm' and by[3].item == 'gold')",
      "edit remove(M .. '/items/1')", "revise", "assert(#piles() == 2)"}},
    {"things/the-store-changes-by-the-difference",
     {"edit add(M, 'store', {item = 'bread', count = 5})", "spend_item('bread', 2)",
      "edit set(M .. '/store/0', {count = 9})", "revise", "assert(count_item('bread') == 7)"}},
    {"things/a-hazard-that-is-moved-stays-switched-off",
     {"edit " MAN(1, 20, 20) "add('types/own', 'hazards', {id = 'hail', sprite = 'rock', damage = 1, chance "
                             "= 100, radius = 2, "
                             "interval_ms = 200, warning_ms = 100}) "
                             "add(M, 'hazards', {id = 'h', type = 'hail', area = {1, 1, 1, 1}})",
      "set_hazard('h', false)", "edit set(M .. '/hazards/0', {area = {20, 20, 1, 1}})", "revise", "wait 60",
      "assert(c(1).health == 100) set_hazard('h', true)", "wait 60", "assert(c(1).health < 100)",
      "edit remove(M .. '/hazards/0')", "revise", "assert(not pcall(set_hazard, 'h', true))"}},
    {"things/an-animation-is-added",
     {"wait 1", "edit add(M, 'animations', {id = 'glow', light = 3, at = {2, 2}})", "revise",
      "assert(remove_animation('glow') == 1)"}},
    {"things/the-weather-changes-only-where-it-was-edited",
     {"set_weather{time = 'night'}", "edit set(M, {weather = {sky = 'rain'}})", "revise",
      "assert(weather().sky == 'rain' and weather().time == 'night')"}},
    {"things/relations-change",
     {"edit " MAN(1, 2, 2) "add(M, 'characters', {id = 2, type = 'egyptian_spearman', x = 40, y = 30})",
      "wait 1", "edit add(M, 'relations', {team = 'israel', other = 'egypt', are = 'friends'})", "revise",
      "assert(are_friends(1, 2))", "undo", "revise", "assert(not are_friends(1, 2))"}},
    {"variables/keep-what-the-game-has-made-of-them",
     {"edit " N "add(M, 'variables', {id = 'm', start = 1})", "vars.n = 7",
      "edit set(M .. '/variables/n', {start = 3}) set(M .. '/variables/m', {start = 4}) "
      "add('campaign', 'variables', {id = 'k', start = 5})",
      "revise | “n”", "assert(vars.n == 7 and vars.m == 4 and vars.k == 5)",
      "edit rename(M .. '/variables/n', 'p') remove(M .. '/variables/m')", "revise",
      "assert(vars.p == 7 and not vars.n and not vars.m)"}},

    {"types/health-keeps-its-share-and-speed-changes",
     {"edit " SCOUT "spawn{type = 'scout', x = 1, y = 5}", "hurt(1, 50) move(1, 40, 5)", "wait 5",
      "edit set('types/own/characters/scout', {health = 20, speed = 640, mobility = 9})", "revise",
      "assert(c(1).health == 10)", "wait 90", "assert(at(1, 40, 5))"}},
    {"types/a-walker-that-loses-its-speed-stops",
     {"edit " SCOUT "spawn{type = 'scout', x = 1, y = 5}", "move(1, 40, 5)", "wait 30",
      "edit set('types/own/characters/scout', {speed = 0})", "revise", "wait 200",
      "assert(c(1).x < 6 and c(1).activity == 'standing')"}},
    {"types/a-renamed-one-keeps-its-characters",
     {"edit " SCOUT, "vars.id = spawn{type = 'scout', x = 1, y = 5}",
      "edit rename('types/own/characters/scout', 'spy')", "revise", "assert(c(vars.id).type == 'spy')"}},
    {"types/a-deleted-one-takes-its-characters-away",
     {"edit " SCOUT "spawn{type = 'scout', x = 1, y = 5}",
      "spawn{type = 'scout', x = 9, y = 9} move(1, 9, 1)", "wait 9",
      "edit remove('types/own/characters/scout')", "revise | have left", "assert(#characters() == 0)", "undo",
      "revise", "assert(at(1, 1, 5))"}},
    {"types/an-heir-takes-over-the-placed",
     {"edit " SCOUT "spawn{type = 'scout', x = 1, y = 5}", "move(1, 9, 5)", "wait 200",
      "edit delete('characters/scout', {id = 'elder'})", "revise",
      "assert(at(1, 9, 5) and c(1).type == 'elder')"}},
    {"types/a-deleted-item-is-gone-from-the-store",
     {"edit add('types/own', 'items', {id = 'fig', sprite = 'rock'})",
      "give_item('fig', 2) place_item('fig', 1, 1, 1)", "edit remove('types/own/items/fig')", "revise",
      "assert(#store() == 0 and #piles() == 0)"}},
    {"teams/members-follow-their-team",
     {"edit add('types/own', 'teams', {id = 'kin', affiliation = 64}) "
      "spawn{type = 'elder', team = 'kin', x = 1, y = 1}",
      "vars.id = spawn{type = 'elder', team = 'kin', x = 5, y = 5}",
      "edit set('types/own/teams/kin', {affiliation = 32, commandable = true})", "revise",
      "for _, id in ipairs{1, vars.id} do assert(c(id).commandable and c(id).affiliation == 32) end",
      "edit delete('teams/kin')", "revise", "assert(c(1).team == 'israel' and not c(vars.id).team)"}},

    {"triggers/a-new-timer-counts-from-the-start",
     {"edit " N, "wait 30", "edit " ADD_TRIGGER("t", AFTER(2000) DO(ADD("n", 1))), "revise", "wait 31",
      "assert(vars.n == 1)", "edit " ADD_TRIGGER("late", AFTER(500) DO(ADD("n", 2))), "revise | has passed"}},
    {"triggers/one-that-has-fired-does-not-fire-again",
     {"edit " N ADD_TRIGGER("t", WHEN("tick", "") DO(ADD("n", 1))), "wait 5",
      "edit rename(M .. '/triggers/t', 'u')", "revise", "edit set(M .. '/triggers/u', {" DO(ADD("n", 5)) "})",
      "revise | fired already", "wait 5", "assert(vars.n == 1)",
      "edit set(M .. '/triggers/u', {repeats = true})", "revise", "wait 2", "assert(vars.n == 11)"}},
    {"triggers/a-wait-keeps-its-place-among-edited-steps",
     {"edit " N ADD_TRIGGER("t", AT_START DO(ADD("n", 1) AND WAIT(1000) AND ADD("n", 10))), "wait 10",
      "edit set(M .. '/triggers/t', {" DO(ADD("n", 100) AND ADD("n", 1) AND WAIT(1000) AND ADD("n", 1000)
                                              AND ADD("n", 20)) "})",
      "revise", "wait 10", "assert(vars.n == 1)", "wait 20", "assert(vars.n == 1021)"}},
    {"triggers/a-deleted-wait-is-over",
     {"edit " N ADD_TRIGGER(
          "t", AT_START DO("{'do': 'if', 'then': [" WAIT(9000) AND ADD("n", 1) "]}" AND ADD("n", 10))),
      "wait 10", "edit remove(M .. '/triggers/t/do/0')", "revise", "wait 1", "assert(vars.n == 10)"}},
    {"triggers/a-deleted-one-stops-waiting",
     {"edit " N ADD_TRIGGER("t", AT_START DO(WAIT(500) AND ADD("n", 1)))
          ADD_TRIGGER("u", AT_START DO(WAIT(500) AND ADD("n", 10))),
      "wait 5", "edit reorder(M .. '/triggers/u', 1)", "revise", "edit remove(M .. '/triggers/t')", "revise",
      "wait 30", "assert(vars.n == 10)"}},
    {"triggers/a-loop-passes-over-one-who-is-deleted",
     {"edit " MAN(1, 2, 2) MAN(2, 4, 4) MAN(3, 6, 6) ADD_TRIGGER(
          "t", AT_START DO("{'do': 'for_each', 'with': [" NAME("who", "the", "everyone") "], 'then': [" WAIT(
                   200) AND STEP("kill", NAME("who", "the", "member")) "]}")),
      "wait 2", "edit remove(M .. '/characters/2')", "revise", "wait 30", "assert(#characters() == 0)"}},
    {"objectives/an-edited-one-keeps-its-time",
     {"edit add(M, 'objectives', {id = 'o', text = 'Last', aim = {kind = 'survive', with = {{name = 'ms', "
      "value = "
      "9000}}}})",
      "wait 45", "edit set(M .. '/objectives/o/aim/with/ms', {value = 2000})", "revise", "wait 20",
      "assert(is_objective_done('o'))", "edit " MAN(1, 1, 1), "revise | is over"}},
    {"objectives/a-deleted-phase-gives-way-to-the-first",
     {"edit add(M, 'phases', {id = 'a'}) add(M, 'phases', {id = 'b'}) add(M, 'counters', {id = 1, label = "
      "'A'})",
      "start_phase('b') set_counter(1, 4)",
      "edit rename(M .. '/phases/b', 'c') set(M .. '/counters/1', {label = 'B'})", "revise",
      "assert(phase() == 'c' and counter(1) == 4)", "edit remove(M .. '/phases/c')", "revise | “c”",
      "assert(phase() == 'a')"}},
    {"cutscenes/the-scene-that-plays-takes-new-words-and-clips",
     {"edit " PLAY(SCENE(1, "", LINE(2, "", "Old", 1000) AND LINE(3, "", "Last", 1000))),
      "play_cutscene('show')", "wait 10", "said Old",
      "edit set(M .. '/cutscenes/show/scenes/1', {'clips': [" LINE(2, "", "New", 1000)
          AND LINE(4, "", "Added", 1000) AND LINE(3, "", "Last", 1000) "]})",
      "revise", "said New", "wait 30", "said Added", "wait 30", "said Last"}},
    {"cutscenes/a-deleted-one-ends",
     {"edit " PLAY(SCENE(1, "", PAUSE(2, 9000))), "play_cutscene('show')", "wait 10",
      "edit remove(M .. '/cutscenes/show')", "revise | ends", "wait 2", "assert(not is_in_cutscene())"}},
    {"cutscenes/an-edit-reaches-the-place-that-was-left",
     {"edit " MAN(1, 2, 2) PLAY(
          SCENE(1, "", VISIT(2, "away"))) "duplicate_chapter('start', {title = 'Away'}) "
                                          "set('missions/away', {'plays': 'show', 'cutscenes': [" CUTSCENE(
                                              "show", "", SCENE(1, "", PAUSE(2, 2000))) "]})",
      "move(1, 9, 2) play_cutscene('show')", "wait 10", "edit " MAN(2, 5, 5) N, "revise",
      "assert(not is_alive(2))", "wait 200", "assert(at(2, 5, 5) and at(1, 9, 2) and vars.n == 0)"}},

    {"scripts/handlers-are-read-again",
     {"write scripts/h.lua | function on_tick() vars.n = 1 end", "edit " HANDLERS, "wait 2",
      "write scripts/h.lua | function on_tick() vars.n = 2 end", "revise", "wait 1", "assert(vars.n == 2)"}},
    {"scripts/a-game-goes-on-once-its-handler-is-mended",
     {"write scripts/h.lua | function on_tick() if now() > 0 then error('oh') end end", "edit " HANDLERS,
      "fails 1", "write scripts/h.lua | function on_tick(", "refused h.lua:1",
      "write scripts/h.lua | function on_tick() vars.n = 2 end", "revise", "wait 3", "assert(vars.n == 2)"}},
    {"scripts/the-start-script-is-not-run-again",
     {"write scripts/s.lua | vars.n = 1", "edit set(M, {script = 'scripts/s.lua'})", "wait 1",
      "write scripts/s.lua | vars.n = 2", "revise | scripts/s.lua", "assert(vars.n == 1)"}},
    {"refusals/leave-the-run-as-it-was",
     {"edit " MAN(1, 2, 5) "add_chapter('Other')", "move(1, 30, 5)", "wait 20", "edit resize_map(50, 32)",
      "refused now has 50 × 32", "undo", "edit set(M, {map = 'other'})", "refused another map", "undo",
      "edit rename(M, 'gone')", "refused “start” has been deleted", "undo", "revise", "wait 400",
      "assert(at(1, 30, 5))"}},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static void write_script(const Revising *self, const char *rest)
{
    g_auto(GStrv) parts = g_strsplit(rest, " | ", 2);
    const bool exists = ex_campaign_find_path(ex_document_get_campaign(self->document), parts[0]) != NULL;

    (exists ? ex_edit_write_script : ex_edit_put_script)(self->document, parts[0], parts[1]);
}

static void revise(const Revising *self, const char *noted)
{
    g_autoptr(GError) error = NULL;

    revising_revise(self, &error);
    g_assert_no_error(error);
    if (noted)
        ex_assert_contains(self->notes->len > 0 ? self->notes->pdata[0] : NULL, noted);
    if (self->notes->len > (noted != NULL))
        g_error("a note too many: %s", (const char *)self->notes->pdata[self->notes->len - 1]);
    ex_session_free(revising_reload(self));
}

static void assert_refused(const Revising *self, const char *part)
{
    const ExWorld before = *self->world;
    const uint64_t hash = ex_world_hash(self->world);
    const guint n_milestones = ex_history_get_milestones(self->history)->len;
    g_autoptr(GError) error = NULL;

    g_assert_false(revising_revise(self, &error));
    ex_assert_failed(error, part);
    g_assert_cmphex(ex_world_hash(self->world), ==, hash);
    g_assert_true(self->world->campaign == before.campaign && self->world->place == before.place);
    g_assert_true(self->world->calls.failure == before.calls.failure);
    g_assert_cmpuint(ex_history_get_milestones(self->history)->len, ==, n_milestones);
}

static void wait_for(const Revising *self, const char *ticks)
{
    for (gint64 i = g_ascii_strtoll(ticks, NULL, 10); i > 0; i--)
        ex_history_tick(self->history);
}

static void play_line(const Revising *self, const char *line, const char *rest)
{
    g_autofree char *script = g_strconcat(PRELUDE, line, NULL);
    g_autoptr(GError) error = NULL;

    if (g_str_has_prefix(line, "revise")) {
        revise(self, *rest ? rest + strlen("| ") : NULL);
    } else if (g_str_has_prefix(line, "refused ")) {
        assert_refused(self, rest);
    } else if (g_str_has_prefix(line, "wait ")) {
        wait_for(self, rest);
        g_assert_no_error(self->world->calls.failure);
    } else if (g_str_has_prefix(line, "fails ")) {
        wait_for(self, rest);
        g_assert_nonnull(self->world->calls.failure);
    } else if (g_str_has_prefix(line, "said ")) {
        g_assert_cmpstr(ex_speech_get_line(self->world)->text, ==, rest);
    } else if (!ex_session_run_script(self->session, "test", script, &error)) {
        g_error("%s: %s", line, error->message);
    }
}

static void test_story(gconstpointer data)
{
    g_autoptr(Revising) self = revising_new(NULL);

    for (const char *const *line = ((const Story *)data)->lines; *line; line++) {
        const char *rest = strchr(*line, ' ') ? strchr(*line, ' ') + 1 : "";

        if (g_str_has_prefix(*line, "edit ")) {
            revising_edit(self, rest);
        } else if (g_str_has_prefix(*line, "write ")) {
            write_script(self, rest);
        } else if (g_str_equal(*line, "undo")) {
            ex_document_undo(self->document);
        } else {
            if (!self->history)
                revising_begin(self);
            play_line(self, *line, rest);
        }
    }
    ex_history_tick(self->history);

    const uint64_t hash = ex_world_hash(self->world);
    g_assert_true(ex_history_seek(self->history, 0, NULL, NULL));
    while (ex_history_has_future(self->history))
        ex_history_tick(self->history);
    g_assert_cmphex(ex_world_hash(self->world), ==, hash);
}

static guint count_revisions(ExHistory *history)
{
    const GArray *milestones = ex_history_get_milestones(history);
    guint count = 0;

    for (guint i = 0; i < milestones->len; i++)
        count += g_array_index(milestones, ExMilestone, i).kind == EX_MILESTONE_REVISION;
    return count;
}

static void test_history(void)
{
    g_autoptr(Revising) self = revising_new(NULL);

    revising_begin(self);
    wait_for(self, "20");
    revising_edit(self, MAN(1, 2, 2) "remove(M .. '/characters/1')");
    write_script(self, "playthroughs/a.lua | playthrough{chapter = 'start'}");
    revise(self, NULL);
    g_assert_cmpuint(count_revisions(self->history), ==, 0);

    revising_edit(self, MAN(1, 2, 2) "set(M, {title = 'Renamed'})");
    revise(self, NULL);
    wait_for(self, "20");
    g_assert_cmpuint(count_revisions(self->history), ==, 1);
    g_assert_true(ex_history_seek(self->history, 10, NULL, NULL));
    g_assert_null(ex_world_get_mission(self->world)->title);
    g_assert_cmpuint(self->world->place->characters->len, ==, 0);
    wait_for(self, "11");
    g_assert_cmpstr(ex_world_get_mission(self->world)->title, ==, "Renamed");
    g_assert_cmpuint(self->world->place->characters->len, ==, 1);

    g_assert_true(ex_history_seek(self->history, 5, NULL, NULL));
    revise(self, NULL);
    g_assert_cmpuint(ex_history_get_end(self->history), ==, 5);
    g_assert_cmpuint(count_revisions(self->history), ==, 1);
}

static void test_charts_are_kept(void)
{
    g_autoptr(Revising) self = revising_new(NULL);

    revising_edit(self, MAN(1, 2, 2));
    revising_begin(self);

    const ExTerrain *terrain = self->world->place->terrain;
    guint64 seen = terrain->revision;
    revising_edit(self, MAN(2, 3, 3));
    revise(self, NULL);
    g_assert_true(self->world->place->terrain == terrain && terrain->revision == seen);

    revising_edit(self, "set_tile(7, 8, {elevation = 3})");
    revise(self, NULL);

    const ExRect changed = ex_terrain_take_changes(self->world->place->terrain, &seen);
    g_assert_true(changed.x == 7 && changed.y == 8 && changed.width == 1 && changed.height == 1);
}

static void test_broken_file(void)
{
    g_autoptr(Revising) self = revising_new(ex_test_make_campaign());

    revising_begin(self);
    for (const char *const *path = (const char *const[]){"maps/start.json", "types/own.json", NULL}; *path;
         path++) {
        g_autofree char *sound = ex_test_read(self->folder, *path);
        g_autoptr(GError) error = NULL;

        ex_test_write(self->folder, *path, "{\"format\": 1,,");
        g_assert_false(ex_history_revise(self->history, ex_test_open(self->folder), NULL, &error));
        ex_assert_failed(error, *path);
        ex_test_write(self->folder, *path, sound);
    }
}

/* No check foresees this one, so it fails half way, when someone has been dismissed already. */
static void test_rollback(void)
{
    g_autoptr(Revising) self = revising_new(NULL);
    g_autoptr(GError) error = NULL;

    revising_edit(self, SCOUT MAN(1, 2, 5) MAN(
                            3, 2, 9) "for i = 1, 253 do add('types/own', 'grounds', {id = 'g' .. i}) end");
    revising_begin(self);
    play_line(self,
              "change_ground({5, 5, 2, 2}, {ground = 'g253'}) move(1, 30, 5) move(3, 30, 9) "
              "spawn{type = 'scout', x = 9, y = 9}",
              "");
    wait_for(self, "20");

    const ExCampaign *former = self->world->campaign;
    const uint64_t before = ex_world_hash(self->world);
    revising_edit(self, "remove(M .. '/characters/3') remove('types/own/characters/scout') "
                        "for i = 1, 254 - #get('maps/start').grounds do "
                        "set_tile(i % 48, 20 + i // 48, {ground = 'g' .. i}) end");
    g_assert_false(revising_revise(self, &error));
    ex_assert_failed(error, "the map has no room for “g253”");
    g_assert_true(self->world->campaign == former);
    g_assert_cmphex(ex_world_hash(self->world), ==, before);
    g_assert_cmpuint(self->notes->len, ==, 0);
    wait_for(self, "100");

    const uint64_t after = ex_world_hash(self->world);
    g_assert_true(ex_history_seek(self->history, 0, NULL, NULL));
    wait_for(self, "120");
    g_assert_cmphex(ex_world_hash(self->world), ==, after);
}

static void test_at_the_start(void)
{
    g_autoptr(Revising) self = revising_new(NULL);

    revising_edit(self, MAN(1, 20, 5) MAN(3, 21, 5) N);
    revising_begin(self);
    revising_edit(self, "set(M .. '/characters/1', {x = 25, health = 40, team = 'egypt', facing = 2}) "
                        "remove(M .. '/characters/3') set(M .. '/variables/n', {start = 2}) " CROWD(12)
                            PAINT(12, 12, 0, 9, "feature = 'boulder'"));
    revise(self, NULL);

    const ExField *field = ex_record_find_field(&ex_place_record, "characters", NULL);
    uint64_t hashes[2] = {0};
    for (int i = 0; i < 2; i++) {
        play_line(self, "assert(vars.n == 2) move(characters(), 22, 3)", "");
        wait_for(self, "600");
        hashes[i] = field->kind->hash(field, self->world->place, 0);
        revising_begin(self);
    }
    g_assert_cmphex(hashes[0], ==, hashes[1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(stories); i++) {
        g_autofree char *path = g_strconcat("/revisions/", stories[i].path, NULL);

        g_test_add_data_func(path, &stories[i], test_story);
    }
    g_test_add_func("/revisions/history/goes-back-to-the-former-content-and-branches", test_history);
    g_test_add_func("/revisions/history/one-at-tick-0-plays-as-a-fresh-start", test_at_the_start);
    g_test_add_func("/revisions/map/only-the-edited-tiles-are-charted-again", test_charts_are_kept);
    g_test_add_func("/revisions/refusals/name-a-broken-file", test_broken_file);
    g_test_add_func("/revisions/refusals/one-that-fails-half-way-is-taken-back", test_rollback);
    return g_test_run();
}
