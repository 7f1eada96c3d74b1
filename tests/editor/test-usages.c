/* Finding where anything is used, and renaming and deleting it. */
#include "document/mentions.h"
#include "document/usages.h"
#include "editing.h"

/* Moses has a routine, which waits for a member of the flock, and the spearman rides him. */
static const char story[] =
    "m = 'missions/start' "
    "set(m, {script = 'scripts/start.lua', camera = 'walk', marks = {{id = 'well', x = 1, y = 1}}, routines "
    "= "
    "  {{id = 'walk', points = {{target = 2}, {sync_character = 40000002, sync_point = 1}}}}}) "
    "set(m .. '/characters/1', {routine = 'walk', groups = {'elders', 'guards'}}) "
    "set(m .. '/characters/3', {carried_by = 1, groups = {'guards'}})";

static void set_up_story(Fixture *fixture, gconstpointer data)
{
    set_up(fixture, data);
    ex_test_write(fixture->folder, "scripts/start.lua",
                  "-- 'well'\nlocal at = mark('Well')\nspawn{type = \"scout\"}\n");
    ex_test_write(fixture->folder, "scripts/other.lua", "mark('well') spawn{type = 'scout'}\n");
    g_assert_true(attempt(fixture, story, NULL));
}

static char *list_places(const Fixture *fixture, const char *address)
{
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_auto(ExSubject) subject = {0};
    GString *places = g_string_new(NULL);

    g_assert_true(ex_subject_resolve(campaign, address, &subject, NULL));

    g_autoptr(GArray) uses = ex_campaign_find_uses(campaign, &subject);
    for (guint i = 0; i < uses->len; i++)
        g_string_append_printf(places, "%s%s", i > 0 ? "; " : "", g_array_index(uses, ExUse, i).place);
    return g_string_free(places, FALSE);
}

static void test_places(Fixture *fixture, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"missions/start/routines/walk",
         "The Start › Camera’s routine; The Start › Character 1 “Moses” › Routine"},
        {"missions/start/characters/1", "The Start › Character 3 › Carried by"},
        {"missions/start/characters/4",
         "The Start › Routine “walk” › Point of a routine 2 › Wait for character"},
        {"missions/start/groups/elders", "The Start › Character 1 “Moses” › Groups"},
        {"missions/start/marks/well", "scripts/start.lua, line 2"},
        {"missions/second", "Campaign › Chapters"},
        {"maps/start", "Mission “second” › Map; The Start › Map"},
        {"maps/start/regions/7", "Map “start” › 10 tiles"},
        {"grounds/tar", "Terrain feature “post” › Found on; Map “start” › 1 tile"},
        {"types/own/characters/scout",
         "The Start › Character 2 › Type; scripts/other.lua, line 1; scripts/start.lua, line 3"},
        {"sprites/tent_90", "Building type “Tent” › View 90 › Exterior"},
        {"art/features/reeds.png", "Sprite “post” › Picture; Sprite “reeds” › Picture"},
        {"scripts/start.lua", "The Start › Script"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *places = list_places(fixture, cases[i][0]);

        g_assert_cmpstr(places, ==, cases[i][1]);
    }
}

static void test_everything_is_listed(Fixture *fixture, gconstpointer data)
{
    static const char *const wanted[] = {
        "maps/start",
        "missions/start/characters/1",
        "missions/start/marks/well",
        "missions/start/groups/guards",
        "grounds/sand",
        "art/features/reeds.png",
        "scripts/other.lua",
    };
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_autoptr(GPtrArray) addresses = ex_campaign_list_subjects(campaign);

    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
        g_assert_true(g_ptr_array_find_with_equal_func(addresses, wanted[i], g_str_equal, NULL));
    for (guint i = 0; i < addresses->len; i++) {
        g_auto(ExSubject) subject = {0};

        g_assert_true(ex_subject_resolve(campaign, g_ptr_array_index(addresses, i), &subject, NULL));
    }
}

static void test_strings(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GArray) lines = ex_script_find_string("a('well', \"well\") -- 'well'\n"
                                                    "--[==[ 'well' ]]\n"
                                                    "'well' ]==] well = 'it\\'s well'\r\n"
                                                    "b[[well]] c('--')\n"
                                                    "d('--', 'WELL') e('unwell') f('well",
                                                    "well");

    g_assert_cmpmem(lines->data, lines->len * sizeof(guint), ((guint[]){1, 4, 5}), 3 * sizeof(guint));
}

/* A name, an edit, and what is so after it. */
static const char *const edits[][3] = {
    {"a-routine-takes-its-characters-and-the-camera-along", "rename(m .. '/routines/walk', 'March')",
     "get(m).camera == 'march' and get(m .. '/characters/1').routine == 'march' and get(m .. "
     "'/routines/march')"},
    {"a-group-is-renamed-for-all-its-members", "rename(m .. '/groups/guards', 'watch')",
     "get(m .. '/characters/1').groups[2] == 'watch' and get(m .. '/characters/3').groups[1] == 'watch'"},
    {"a-crowd-is-renumbered-with-its-members", "rename(m .. '/characters/4', 9)",
     "get(m .. '/routines/walk/points/1').sync_character == 90000002 and get(m .. '/characters/9').count == "
     "3"},
    {"a-map-is-renamed-in-every-mission", "rename('maps/start', 'shore')",
     "get(m).map == 'shore' and get('missions/second').map == 'shore' and not pcall(get, 'maps/start')"},
    {"a-mission-keeps-its-place-among-the-chapters", "rename(m, 'first')",
     "get('campaign').chapters[1] == 'first' and get('missions/first').seed == 7 and not pcall(get, m)"},
    {"a-changed-stock-type-takes-its-stock-users-along",
     "set(adopt_type('sprites/tent_90'), {frame_ms = 5}) rename('sprites/tent_90', 'mine')",
     "get('types/buildings/buildings/tent/views/90').exterior == 'mine' and #uses('sprites/tent_90') == 0"},
    {"a-deleted-routine-is-nobodys", "delete(m .. '/routines/walk')",
     "get(m).camera == '' and get(m .. '/characters/1').routine == '' and #get(m).routines == 0"},
    {"nobody-waits-for-a-deleted-crowd-or-for-the-camera-instead", "delete(m .. '/characters/4')",
     "get(m .. '/routines/walk/points/1').sync_character == 0 and not get(m .. "
     "'/routines/walk/points/1').sync_point"},
    {"a-point-that-takes-a-pile-does-not-use-the-character-of-that-number",
     "add(m, 'items', {id = 2, item = 'bread', x = 1, y = 1}) p = m .. '/routines/walk/points/0' "
     "set(p, {action = 'take'}) rename(m .. '/characters/2', 9)",
     "get(p).target == 2 and #uses(m .. '/characters/9') == 0 and #uses(m .. '/items/2') == 1"},
    {"a-deleted-type-stays-named-where-its-file-needs-a-name",
     "set('types/own/characters/scout', {actions = {{action = 'take', with = {{item = 'fig'}}}}}) "
     "add('types/own', 'items', {id = 'fig', sprite = 'post'}) delete('items/fig')",
     "get('types/own/characters/scout/actions/take/with/0').item == 'fig'"},
    {"a-ground-that-no-tile-has-leaves-the-maps-list",
     "set_tile(7, 5, {ground = 'sand'}) set_tile(1, 1, {ground = 'clay'}) assert(#uses('grounds/tar') == 1) "
     "delete('grounds/tar')",
     "#get('maps/start').grounds == 3 and tile(1, 1).ground == 'clay' and "
     "#get('types/own/features/post').found_on == 0"},
    {"a-ground-is-replaced-on-its-tiles",
     "set_tile(1, 1, {ground = 'clay'}) delete('grounds/tar', {id = 'grass'})",
     "tile(7, 5).ground == 'grass' and tile(1, 1).ground == 'clay' and #get('maps/start').grounds == 3"},
    {"a-feature-is-replaced-on-its-tiles", "delete('features/post', {id = 'palm'})",
     "tile(6, 2).feature == 'palm' and tile(7, 2).feature == 'palm' and #get('maps/start').features == 1"},
    {"a-ground-is-counted-and-replaced-in-a-stamp",
     "save_stamp('pit', {6, 4, 2, 2}) assert(#uses('grounds/tar') == 3) delete('grounds/tar', {id = "
     "'grass'}) "
     "place_stamp('pit', 0, 0)",
     "tile(1, 1).ground == 'grass'"},
    {"a-layer-keeps-the-places-of-its-sheets",
     "for _, id in ipairs{'a', 'b', 'c'} do add('types/own', 'tile_sheets', {id = id, picture = "
     "'art/a.png'}) end "
     "add('maps/start', 'layers', {id = 'roof', sheets = {'a', 'b', 'c'}}) "
     "delete('tile_sheets/a') delete('tile_sheets/b', {id = 'c'})",
     "table.concat(get('maps/start/layers/roof').sheets) == 'acc'"},
    {"what-needs-a-deleted-type-keeps-its-name", "delete('characters/scout')",
     "get(m .. '/characters/2').type == 'scout' and not pcall(uses, 'characters/scout')"},
    {"a-replaced-action-is-not-listed-twice",
     "duplicate_type('actions/idle') set('types/own/characters/scout', {actions = {{action = 'idle-2'}, "
     "{action = 'idle'}}}) delete('actions/idle-2', {id = 'idle'})",
     "#get('types/own/characters/scout').actions == 1"},
};

static void test_edit(Fixture *fixture, gconstpointer data)
{
    const char *const *edit = data;
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_autofree char *before = ex_test_snapshot_campaign(campaign);
    g_autofree char *script = g_strdup_printf("m = 'missions/start' %s assert(%s)", edit[1], edit[2]);
    g_autoptr(GError) error = NULL;

    attempt(fixture, script, &error);
    g_assert_no_error(error);
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));

    g_autoptr(ExCampaign) reopened = ex_test_open(fixture->folder);
    g_assert_cmphex(ex_campaign_hash(reopened), ==, ex_campaign_hash(campaign));
    ex_document_undo(fixture->document);

    g_autofree char *after = ex_test_snapshot_campaign(campaign);
    g_assert_cmpstr(after, ==, before);
}

static void test_refusals(Fixture *fixture, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"rename('grounds/sand', 'dust')", "belongs to a library"},
        {"rename('grounds/tar', 'sand')", "is used twice"},
        {"rename('missions/start', 'second')", "is used twice"},
        {"rename('missions/start/groups/elders', 'guards')", "is used twice"},
        {"rename('missions/start/characters/1', 2)", "is used twice"},
        {"rename('missions/start/characters/1', 'moses')", "moses"},
        {"rename('maps/start/regions/7', 8)", "keeps its number"},
        {"rename('scripts/start.lua', 'go')", "not renamed"},
        {"rename('campaign', 'go')", "no id"},
        {"delete('grounds/sand')", "belongs to a library"},
        {"delete('grounds/tar', {id = 'tar'})", "there is no ground “tar”"},
        {"delete('missions/start/marks/well', {id = 'tar'})", "only a type"},
        {"uses('grounds/snad')", "did you mean “sand”?"},
        {"revert_type('maps/start')", "is not a type"},
    };
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_autofree char *before = ex_test_snapshot_campaign(campaign);

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *caught = g_strdup_printf("pcall(function() %s end)", cases[i][0]);
        g_autoptr(GError) error = NULL;

        attempt(fixture, cases[i][0], &error);
        ex_assert_failed(error, cases[i][1]);
        g_assert_true(attempt(fixture, caught, NULL));

        g_autofree char *after = ex_test_snapshot_campaign(campaign);
        g_assert_cmpstr(after, ==, before);
    }
}

static void test_relations(Fixture *fixture, gconstpointer data)
{
    g_assert_true(attempt(
        fixture,
        "add('types/own', 'teams', {id = 'midian'})\n"
        "set('missions/start', {relations = {{team = 'israel', other = 'midian', are = 'friends'},\n"
        "  {team = 'midian', other = 'egypt', are = 'enemies'}, {team = 'israel', other = 'egypt', are = "
        "'friends'}}})\n"
        "delete('teams/midian')\n"
        "local left = get('missions/start').relations assert(#left == 1 and left[1].other == 'egypt')",
        NULL));
}

static void add(const char *name, gconstpointer data, void (*test)(Fixture *fixture, gconstpointer data))
{
    g_autofree char *path = g_strconcat("/usages/", name, NULL);

    g_test_add(path, Fixture, data, set_up_story, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("each-is-said-as-people-would", NULL, test_places);
    add("everything-that-has-a-name-can-be-searched-for", NULL, test_everything_is_listed);
    add("a-script-is-searched-for-strings-and-not-comments", NULL, test_strings);
    add("a-team-takes-its-relations-with-it", NULL, test_relations);
    add("what-is-refused-changes-nothing", NULL, test_refusals);
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++)
        add(edits[i][0], edits[i], test_edit);
    return g_test_run();
}
