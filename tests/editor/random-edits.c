#include "random-edits.h"

#include "art/install.h"
#include "content/mark.h"
#include "document/blanks.h"
#include "document/blocks.h"
#include "document/cast.h"
#include "document/chapters.h"
#include "document/cutscenes.h"
#include "document/front.h"
#include "document/makeup.h"
#include "document/moods.h"
#include "document/objectives.h"
#include "document/own-types.h"
#include "document/pasting.h"
#include "document/patches.h"
#include "document/placements.h"
#include "document/plans.h"
#include "document/recovery.h"
#include "document/recut.h"
#include "document/regions.h"
#include "document/relations.h"
#include "document/routines.h"
#include "document/scripts.h"
#include "document/themes.h"
#include "document/things.h"
#include "document/tile-block.h"
#include "document/triggers.h"
#include "document/usages.h"
#include "document/variables.h"
#include "screenplay/import.h"
#include "screenplay/search.h"
#include "support/art.h"
#include "support/support.h"
#include "terrain/generator.h"
#include "terrain/registry.h"
#include "terrain/sculpt.h"
#include "terrain/starter.h"

#define PICK(editing, ...) \
    ((const char *const[]){ \
        __VA_ARGS__})[draw((editing), 0, G_N_ELEMENTS(((const char *const[]){__VA_ARGS__})))]

typedef struct {
    GRand *random;
    ExRegistry *registry;
    ExDocument *document;
    const ExCampaign *campaign;
    int depth;
} Editing;

static void edit_somehow(Editing *editing);

static int draw(const Editing *editing, int from, int to)
{
    return g_rand_int_range(editing->random, from, to);
}

/* Often off the map. */
static ExPoint draw_tile(const Editing *editing)
{
    const int x = draw(editing, -4, 14);

    return (ExPoint){x * draw(editing, 1, 5), draw(editing, -4, 12)};
}

static ExBrush draw_brush(const Editing *editing)
{
    const int bits = draw(editing, 0, 2000);

    return (ExBrush){1 + bits / 2 % 9, bits % 2, bits / 20};
}

static ExInk draw_ink(const Editing *editing)
{
    ExInk ink = EX_NO_INK;
    const int bits = draw(editing, 0, 1 << 16);

    if (bits & 1)
        ex_edit_load_ink(editing->document, "start", &ex_ground_record,
                         PICK(editing, "rock", "marsh", "tar", "pitch"), &ink, NULL);
    if (bits & 2)
        ex_edit_load_ink(editing->document, "start", &ex_feature_record,
                         PICK(editing, "bush", "post", "reeds"), &ink, NULL);
    if (bits & 4)
        ink.variation = draw(editing, EX_NATURAL_VARIATION, EX_VARIATIONS);
    if (bits & 8)
        ink.tint = ink.region = bits >> 12;
    if (bits & 16)
        ink.elevation = (bits >> 8) + INT8_MIN;
    return ink;
}

static void paint(Editing *editing)
{
    const ExPoint from = draw_tile(editing);
    const ExPoint to = draw_tile(editing);
    ExStroke stroke = {.brush = draw_brush(editing), .luck = (uint32_t)to.x};

    ex_document_begin(editing->document, "Paint");
    stroke.ink = draw_ink(editing);
    stroke.density = draw(editing, 0, 101);
    stroke.stencil = (ExStencil){.mirror = ABS(from.x) % EX_N_MIRRORS, .axis = to};
    switch (draw(editing, 0, 3)) {
    case 0:
        ex_stroke_draw_line(&stroke, editing->document, "start", from, to);
        break;
    case 1:
        ex_edit_ink_area(editing->document, "start", ex_rect_between(from, to), &stroke.ink);
        break;
    default:
        ex_flood_fill(editing->document, "start", from, &stroke.ink, &stroke.stencil);
    }
    ex_document_end(editing->document);
}

static void sculpt(Editing *editing)
{
    ExSculptSettings settings = {.brush = draw_brush(editing), .strength = 7, .level = -20};

    settings.action = draw(editing, 0, EX_SCULPT_ROUGHEN + 1);
    g_autoptr(ExSculptor) sculptor = ex_sculptor_new(editing->document, "start", &settings);
    ex_document_begin(editing->document, "Sculpt");
    for (int i = 0; i < 4; i++)
        ex_sculptor_dab(sculptor, draw_tile(editing));
    ex_document_end(editing->document);
}

static void ramp(Editing *editing)
{
    const ExPoint from = draw_tile(editing);

    ex_sculpt_ramp(editing->document, "start", from, draw_tile(editing), 1 + ABS(from.y) % 4, NULL);
}

static void generate(Editing *editing)
{
    const ExMap *old = ex_campaign_find(editing->campaign, &ex_map_record, "start", NULL);
    const ExPoint corner = draw_tile(editing);
    g_autoptr(ExLandscape) landscape = ex_landscape_new();
    ExMap *map = NULL;

    landscape->seed = g_rand_int(editing->random);
    if (landscape->seed % 2) {
        map = ex_generate_map(editing->campaign, landscape, 40 + corner.x % 9, 9 + corner.y, NULL);
    } else {
        g_autoptr(ExGenerator) generator =
            ex_generator_new(editing->campaign, landscape, ex_record_copy(&ex_map_record, old),
                             (ExRect){corner.x, corner.y, 9, 9}, NULL);

        map = generator ? ex_generator_run(generator, NULL, NULL) : NULL;
    }
    if (map)
        g_assert_true(ex_document_put_file(editing->document, &ex_map_record, "start", map, NULL));
}

static void change_a_placement(Editing *editing)
{
    g_autofree char *address = ex_address_of_placement("start", draw(editing, 1, 8));
    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);
    const int number = draw(editing, 0, 7);

    placement->type = g_strdup(PICK(editing, "elder", "scout", "spy"));
    placement->x = number;
    switch (draw(editing, 0, 5)) {
    case 0:
        ex_document_remove(editing->document, address, NULL);
        break;
    case 1:
        ex_document_move(editing->document, address, (guint)number, NULL);
        break;
    case 2:
        ex_edit_place(editing->document, "start", placement, NULL);
        break;
    default:
        ex_edit_set_int(editing->document, address,
                        PICK(editing, "x", "name", "count", "width", "health", "id"), number, NULL);
    }
}

static void change_a_thing(Editing *editing)
{
    const ExRect area = {draw(editing, -1, 6), draw(editing, 0, 4), draw(editing, 1, 3), 1};
    const char *address = PICK(editing, "missions/start/marks/mark-1", "missions/start/items/1",
                               "maps/start/buildings/building-1");

    switch (draw(editing, 0, 6)) {
    case 0:
        g_free(ex_edit_add_thing(editing->document, "missions/start", "marks", &(ExMark){.area = area}, NULL,
                                 NULL));
        break;
    case 1:
        g_free(ex_edit_add_thing(editing->document, "missions/start", "items",
                                 &(ExPile){.item = "bread", .count = 1, .x = area.x}, NULL, NULL));
        break;
    case 2:
        g_free(ex_edit_add_thing(editing->document, "maps/start", "buildings",
                                 &(ExBuilding){.type = "well", .x = area.x}, NULL, NULL));
        break;
    case 3:
        ex_document_remove(editing->document, address, NULL);
        break;
    default:
        ex_edit_set_area(editing->document, address, area, NULL);
    }
}

static void use_an_area(Editing *editing)
{
    const ExPoint corners[] = {{0, 0}, {draw(editing, 0, 9), 1}, draw_tile(editing)};
    const ExMap *map = ex_campaign_find(editing->campaign, &ex_map_record, "start", NULL);
    g_autoptr(ExMask) area = ex_mask_new_outlined(corners, G_N_ELEMENTS(corners), ex_map_get_area(map));
    g_autoptr(ExHaul) haul = ex_haul_new(editing->campaign, "start", area, EX_ALL_PARTS);
    g_autoptr(ExClip) clip = ex_clip_new(haul);
    const ExPoint at = draw_tile(editing);
    g_auto(ExPasted) pasted = {0};

    switch (draw(editing, 0, 4)) {
    case 0:
        ex_edit_erase(editing->document, haul);
        break;
    case 1:
        ex_edit_shift(editing->document, haul, ex_haul_limit_offset(haul, at), at.x % 2);
        break;
    case 2:
        ex_edit_paste(editing->document, "start", clip, &(ExPasting){at, EX_ALL_PARTS, at.x % 2}, &pasted,
                      NULL);
        break;
    default:
        ex_console_run(editing->document, editing->registry, "start", "script",
                       PICK(editing, "save_stamp('a', {0, 0, 3, 3})", "place_stamp('a', 2, 1, {turns = 1})",
                            "rename_stamp('a', 'b')", "delete_stamp('a')", "replace_ground('sand', 'rock')",
                            "replace_feature('bush', 'reeds', {all_maps = true})"),
                       NULL, NULL, NULL);
    }
}

static void change_a_type(Editing *editing)
{
    const ExRecord *record = &ex_character_type_record;
    const char *id = PICK(editing, "sheep", "scout", "sheep-2");
    const int number = draw(editing, 0, 4);
    g_autofree ExPlan *plan =
        ex_plan_new(ex_campaign_find(editing->campaign, &ex_building_type_record, "tent", NULL));

    switch (draw(editing, 0, 6)) {
    case 0:
        ex_edit_set_type(editing->document, record, id, "sight",
                         &(ExValue){EX_VALUE_INT, .integer = 6 + number}, NULL);
        break;
    case 1:
        g_free(ex_edit_duplicate_type(editing->document, record, id, NULL));
        break;
    case 2:
        ex_edit_revert_type(editing->document, record, id, NULL);
        break;
    case 3:
        plan->tiles[0][0].elevation = number;
        ex_plan_resize(plan, number, g_rand_boolean(editing->random), NULL);
        g_assert_true(ex_edit_set_plan(editing->document, "tent", plan, NULL));
        break;
    case 4:
        ex_edit_rename(editing->document,
                       PICK(editing, "characters/sheep", "missions/third", "missions/start/characters/2"),
                       PICK(editing, "9", "lamb"), NULL);
        break;
    default:
        ex_edit_delete(editing->document,
                       PICK(editing, "grounds/tar", "features/post", "missions/start/characters/1"),
                       PICK(editing, NULL, "sand", "palm"), NULL);
    }
}

static void change_many_placements(Editing *editing)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
    const ExValue number = {EX_VALUE_INT, .integer = draw(editing, 0, 7)};

    for (int32_t id = draw(editing, 1, 4); id < 9; id += draw(editing, 1, 5))
        g_array_append_val(ids, id);
    if (number.integer == 0)
        ex_edit_remove_placements(editing->document, "start", ids, &(ExMending){0}, NULL);
    else if (number.integer < 3)
        ex_edit_set_membership(editing->document, "start", ids, "guards", number.integer == 1, NULL);
    else
        ex_edit_set_placements(editing->document, "start", ids, PICK(editing, "x", "health", "carried_by"),
                               &number, NULL);
}

static void change_a_routine(Editing *editing)
{
    const guint index = (guint)draw(editing, 0, 3);
    g_autofree char *address = ex_address_of_routine("start", "round", (int)index);

    ex_console_run(
        editing->document, editing->registry, "start", "script",
        "add('missions/start', 'routines', {id = 'round', points = {{x = 1, y = 1}, {text = 'Hm'}}})"
        "set('missions/start', {camera = 'round'})",
        NULL, NULL, NULL);

    ExRoutinePoint *point = ex_record_new(&ex_routine_point_record);
    switch (draw(editing, 0, 4)) {
    case 0:
        ex_edit_insert_point(editing->document, "start", "round", index, point, NULL);
        break;
    case 1:
        ex_edit_move_point(editing->document, "start", "round", index, 0, NULL);
        break;
    case 2:
        ex_edit_remove_point(editing->document, "start", "round", index, NULL);
        break;
    default:
        ex_edit_set_partner(editing->document, address, draw(editing, 0, 3), 2, NULL);
    }
    ex_record_free(&ex_routine_point_record, point);
}

static void change_a_file(Editing *editing)
{
    const char *id = PICK(editing, "second", "third");

    switch (draw(editing, 0, 4)) {
    case 0:
        ex_edit_add_mission(editing->document, id, "Again", "start", NULL);
        break;
    case 1:
        g_free(ex_starter_add_chapter(editing->document, id, 3, 2, NULL));
        break;
    case 2:
        ex_document_put_file(editing->document, &ex_type_file_record, PICK(editing, "more", "more", "own"),
                             NULL, NULL);
        break;
    default:
        ex_document_put_file(editing->document, &ex_mission_record, id, NULL, NULL);
    }
}

static void run_script(Editing *editing)
{
    g_autoptr(GString) script = g_string_new(NULL);

    for (int i = draw(editing, 1, 4); i > 0; i--) {
        const char *line = PICK(
            editing, "set_tile(n, 2, {ground = 'clay', elevation = n, feature = 'none'})",
            "spawn_crowd{type = 'sheep', count = 2, area = {n, 0, 2, 2}}",
            "set('campaign/rules', {cliff_step = n, speech_ms = 5})",
            "set('campaign', {author = 'A' .. n, chapters = {'start'}})",
            "set('missions/start', {characters = {{id = n + 1, type = 'scout', x = 1, y = 1}}})",
            "add('types/more', 'teams', {id = 't' .. n})", "pcall(remove, 'types/more/teams/t' .. n)",
            "pcall(rename, 'types/own/grounds/tar', 'pitch')",
            "pcall(rename, 'types/own/grounds/pitch', 'tar')",
            "pcall(rename, 'types/own/characters/scout', 'spy')", "rename('types/own/sprites/post', 'pole')",
            "set('maps/start', {special_tint_1 = '#00000' .. n})", "error('stop')",
            "SetScene(n) AddDialogue('Line ' .. n) SetIndicator(n % 4 + 1)",
            "SetScene(n, {cutscene = 'c' .. n % 2}) AddCameraMovement(n * 32, 0, 100)");

        g_string_append_printf(script, "n = %d %s\n", draw(editing, 0, 6), line);
    }
    ex_console_run(editing->document, editing->registry, "start", "script", script->str, NULL, NULL, NULL);
}

static void restore_the_manifest(Editing *editing)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)ex_file_free);
    ExManifest *manifest = ex_record_copy(&ex_manifest_record, editing->campaign->manifest);

    manifest->rules.cliff_step = draw(editing, 2, 9);
    g_ptr_array_add(files, ex_file_new(&ex_manifest_record, "campaign", manifest));
    g_assert_true(ex_document_restore(editing->document, files, NULL));
}

/* Only the types: files are no part of an undo step. */
static void import_art(Editing *editing)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(2, 2);
    const ExArtKind kind = (ExArtKind)draw(editing, 0, EX_N_ART_KINDS);
    g_autofree char *path = ex_art_kind_is_heard(kind)
                                ? ex_test_write_sound(folder, "new.wav", 10)
                                : ex_test_write_picture(folder, "new.png", sheet, "png");
    g_autoptr(ExArtSource) source = ex_art_source_load(path, NULL);
    g_autoptr(ExArtOptions) options = ex_art_options_new();

    ex_art_options_give_kind(options, kind);

    g_autoptr(ExArt) art = ex_art_new(source, options);
    g_assert_no_error(art->failure);
    g_free(ex_art_add_types(art, &(ExArtFiles){"new", "art/new.png", art->standing ? "art/still.png" : NULL},
                            editing->document, NULL));
}

static void change_a_setting(Editing *editing)
{
    const char *line =
        PICK(editing, "resize_map(3 + 2 * n, 12 - n, {anchor = 'centre'})",
             "resize_map(8 + n, 6, {anchor = 'bottom_right', ground = 'clay'})",
             "duplicate_chapter('start', {copy_map = n > 2})", "add_chapter('Third', {width = 2 + n})",
             "move_chapter('start', n + 1)", "rename_chapter('start', 'Start ' .. n)",
             "delete_chapter('second')", "delete_chapter('third')", "add_chapter('Again', {map = 'start'})",
             "set('missions/start/characters/1', {only_on = {'hard'}})");
    g_autofree char *script = g_strdup_printf("n = %d %s", draw(editing, 0, 6), line);

    switch (draw(editing, 0, 8)) {
    case 0:
        ex_edit_set_amity(editing->document, "start", "israel", PICK(editing, "egypt", "hostile"),
                          draw(editing, 0, 3), NULL);
        break;
    case 1:
        ex_edit_use_library(editing->document, &(ExLibraryUse){.id = "jungle", .version = 1},
                            g_rand_boolean(editing->random), NULL);
        break;
    case 2:
        ex_edit_add_type_file(editing->document, "More", NULL, NULL);
        break;
    case 3:
        ex_edit_list_id(editing->document, EX_MANIFEST_ADDRESS, "plugins", PICK(editing, "dice", "tides"),
                        g_rand_boolean(editing->random), NULL);
        break;
    default:
        ex_console_run(editing->document, editing->registry, "start", "script", script, NULL, NULL, NULL);
    }
}

static void change_the_briefing(Editing *editing)
{
    const char *list = PICK(editing, "passages", "questions");
    g_autofree char *address =
        g_strdup_printf("missions/start/briefing/%s/%d", list, (int)draw(editing, 0, 2));
    g_autoptr(ExValue) item = ex_value_new_object();
    g_autoptr(ExValue) text = ex_value_new_text(PICK(editing, "Two\nlines ", "<b> & %s"));

    switch (draw(editing, 0, 5)) {
    case 0:
        ex_document_remove(editing->document, address, NULL);
        break;
    case 1:
        ex_document_move(editing->document, address, (guint)draw(editing, 0, 2), NULL);
        break;
    case 2:
        ex_document_set(editing->document, address, g_str_equal(list, "passages") ? "text" : "answer", text,
                        NULL);
        break;
    default:
        ex_document_insert(editing->document, "missions/start/briefing", list, item, NULL);
    }
}

static void change_the_menus(Editing *editing)
{
    const ExPoint place = {(int)draw(editing, -100, 1100), (int)draw(editing, -100, 1100)};

    switch (draw(editing, 0, 4)) {
    case 0:
        ex_edit_use_theme_preset(editing->document, &ex_theme_presets[draw(editing, 0, 2)], NULL);
        break;
    case 1:
        g_free(ex_edit_add_camp(editing->document, "start", NULL));
        break;
    case 2:
        ex_edit_delete_chapter(editing->document, "start-camp", NULL);
        break;
    default:
        ex_edit_set_pin(editing->document, "start", place.x < 0 ? NULL : &place, NULL);
    }
}

static void paint_patch(Editing *editing)
{
    const ExMission *mission = ex_campaign_find(editing->campaign, &ex_mission_record, "start", NULL);
    const ExMap *map = ex_campaign_find(editing->campaign, &ex_map_record, "start", NULL);
    const char *id = PICK(editing, "patch-1", "patch-1", "patch-2");

    if (!ex_mission_find_patch(mission, id)) {
        g_free(ex_edit_add_patch(editing->document, "start", NULL));
        return;
    }
    if (draw(editing, 0, 4) == 0) {
        ex_edit_rename_patch(editing->document, "start", ex_mission_find_patch(mission, id), "patch-2", NULL);
        return;
    }

    g_autoptr(ExTerrain) terrain = ex_terrain_new_for_mission(editing->campaign, map, mission);
    const int index = ex_stamps_find_patch(&terrain->stamps, id, NULL);
    ex_stamps_cover(terrain, (guint)index, ex_map_get_extent(map));

    g_autoptr(ExPatchDraft) draft = ex_patch_draft_new(editing->document, "start", id, terrain);
    (g_rand_boolean(editing->random) ? paint : sculpt)(editing);
    ex_patch_draft_rub_out(draft, ex_map_clamp(map, draw_tile(editing)));
    ex_patch_draft_store(draft);
}

static void paint_layer(Editing *editing)
{
    const ExPoint from = draw_tile(editing);
    const char *sheet = PICK(editing, "town", "cave");
    const char *layer = PICK(editing, "layer-1", "layer-1", "layer-2");
    g_autofree char *address = ex_address_of_layer("start", layer);
    g_autoptr(ExTileBlock) block = ex_tile_block_new_from_sheet(sheet, (ExRect){ABS(from.y), 0, 2, 3});
    const ExLaying laying = {from.y % 4 == 0 ? NULL : block, from};

    ex_console_run(editing->document, editing->registry, "start", "script",
                   "pcall(add, 'types/own', 'tile_sheets', {id = 'town', picture = 'art/town.png'})"
                   "pcall(add, 'types/own', 'tile_sheets', {id = 'cave', picture = 'art/cave.png'})"
                   "if #get('maps/start').layers < 2 then add_layer() end",
                   NULL, NULL, NULL);
    ex_tile_block_flip(block, draw(editing, 0, 8));
    switch (draw(editing, 0, 8)) {
    case 0:
        ex_document_remove(editing->document, address, NULL);
        break;
    case 1:
        ex_document_move(editing->document, address, 0, NULL);
        break;
    case 2:
        ex_edit_animate_tiles(editing->document, sheet, (ExRect){0, 0, draw(editing, 1, 4), 1}, 90, NULL);
        ex_edit_time_tile(editing->document, sheet, (ExPoint){0}, draw(editing, 89, 92), NULL);
        break;
    case 3:
        ex_edit_flood_cells(editing->document, "start", layer, from, &laying, NULL);
        break;
    default:
        ex_edit_lay_cells(editing->document, "start", layer, ex_rect_between(from, draw_tile(editing)),
                          &laying, NULL);
    }
}

static void change_a_region(Editing *editing)
{
    const int region = draw(editing, 0, 4);
    const int other = draw(editing, 0, 4);

    switch (draw(editing, 0, 5)) {
    case 0:
        ex_edit_set_region(editing->document, "start", region, "access",
                           &(ExValue){EX_VALUE_TEXT, .text = "closed"}, NULL);
        break;
    case 1:
        ex_edit_remove_region(editing->document, "start", region);
        break;
    case 2:
        ex_edit_clear_override(editing->document, "start", region, other);
        break;
    default:
        ex_edit_set_override(editing->document, "start", region, other, draw_tile(editing), NULL);
    }
}

/* Many of these would make a file that cannot be read, if they were allowed. */
static void change_a_detail(Editing *editing)
{
    g_autoptr(GString) script = g_string_new("m = 'missions/start'\n");

    for (int i = 0; i < 6; i++) {
        const char *call = PICK(
            editing, "add, m, 'routines', {id = 'r' .. n % 2, points = {{action = 'take', target = 1}}}",
            "set, m .. '/routines/r0', {id = 'r1'}", "delete, m .. '/routines/r1'",
            "add, m .. '/characters/4', 'mix', {type = 'elder', percent = 40}",
            "set, m .. '/characters/4/mix/0', {percent = 20 * n}",
            "add, m, 'shots', {weapon = 'sling', x = n, y = 1, aim = {2, 1}}",
            "set, m, {opening_view = {x = n, y = n}}", "delete, m .. '/items/1'",
            "add, m .. '/patches/patch-1', 'buildings', {id = 'well-' .. n, type = 'well', x = n, y = 0}",
            "add, 'types/own', 'items', {id = 'fig', sprite = 'post'}", "delete, 'items/fig'",
            "set, 'types/own/characters/scout', {actions = {{action = 'take', with = {{item = 'fig'}}}}}",
            "delete, 'tile_sheets/town', {id = 'cave'}", "rename, 'tile_sheets/cave', 'town'");

        g_string_append_printf(script, "n = %d pcall(%s)\n", draw(editing, 0, 6), call);
    }
    g_assert_true(ex_console_run(editing->document, editing->registry, "start", "script", script->str, NULL,
                                 NULL, NULL));
}

static void change_a_goal(Editing *editing)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autofree char *address = g_strconcat(
        "missions/start/",
        PICK(editing, "objectives/reach", "objectives/defeat", "objectives/custom", "phases/day-1"), NULL);
    const int kind = draw(editing, 0, 8);
    const ExPoint at = draw_tile(editing);

    for (int32_t id = draw(editing, 1, 6); id < 5; id += draw(editing, 1, 3))
        g_array_append_val(ids, id);
    if (kind == 0)
        g_free(ex_edit_add_phase(editing->document, "start", NULL));
    else if (kind == 1)
        g_free(ex_edit_add_counter(editing->document, "start", NULL));
    else if (kind == 2)
        ex_edit_make_counter_follow(editing->document, "missions/start/counters/1",
                                    PICK(editing, "item", "group"),
                                    &(ExValue){.kind = EX_VALUE_TEXT, .text = "gold"}, NULL);
    else if (kind == 3)
        ex_edit_move_goal(editing->document, address, draw(editing, 0, 2), NULL);
    else
        g_free(ex_edit_add_objective(
            editing->document, "start",
            &(ExObjectiveDraft){(ExAim)draw(editing, 0, EX_N_AIMS), ids, {at.x, at.y, 2, 3}}, NULL));
}

static void revise_a_screenplay(Editing *editing)
{
    g_autoptr(ExValue) cutscene = ex_test_parse("{\"id\": \"play\"}");
    const char *text =
        PICK(editing, "", "NARRATOR: Sand.\n// More\n# Later\nNARRATOR: On?\n- Yes -> Later", "HUR: Sand!");

    ex_document_insert(editing->document, "missions/start", "cutscenes", cutscene, NULL);

    g_autoptr(ExReading) import =
        ex_reading_new(editing->campaign, &(ExReadingSource){text, NULL, "start", "play"});
    ex_edit_apply_reading(editing->document, import, NULL);

    g_autoptr(ExTextSearch) search =
        ex_text_search_new(editing->campaign, &(ExTextQuery){PICK(editing, "an", "Yes")}, NULL);
    ex_edit_replace_all(editing->document, search, PICK(editing, "", "é"), NULL);
}

static void change_a_script(Editing *editing)
{
    g_autoptr(GPtrArray) paths = ex_campaign_list_scripts(editing->campaign);
    g_autofree char *path =
        paths->len > 0 ? g_strdup(g_ptr_array_index(paths, draw(editing, 0, (int)paths->len))) : NULL;
    const int choice = path ? draw(editing, 0, 5) : 0;

    if (choice == 0)
        g_free(ex_edit_add_script(editing->document, (ExScriptKind)draw(editing, 0, EX_SCRIPT_COMMAND + 1),
                                  "start", NULL));
    else if (choice == 1)
        g_free(ex_edit_rename_script(editing->document, path, PICK(editing, "scripts/one", "scripts/two.lua"),
                                     NULL));
    else if (choice == 2)
        ex_edit_delete_script(editing->document, path, NULL);
    else
        ex_edit_write_script(editing->document, path, PICK(editing, "", "-- é\n", "-- è\nf()", "f()f()"));
}

static void edit_severally(Editing *editing)
{
    g_autofree char *before = ex_test_snapshot_campaign(editing->campaign);
    const bool keeps = g_rand_boolean(editing->random);

    if (g_rand_boolean(editing->random))
        ex_document_begin_merging(editing->document, "Merged", draw(editing, 1, 3));
    else
        ex_document_begin(editing->document, "Several");
    editing->depth++;
    for (int i = draw(editing, 0, 4); i > 0; i--)
        edit_somehow(editing);
    editing->depth--;
    if (!ex_document_finish(editing->document, keeps)) {
        g_autofree char *after = ex_test_snapshot_campaign(editing->campaign);

        g_assert_cmpstr(after, ==, before);
    }
}

static void recut_somehow(const Editing *editing, ExRecut *recut, const ExSchedule *schedule)
{
    const int32_t position = draw(editing, 0, schedule->length + 1);
    const ExSceneSlot *scene = ex_schedule_find_scene_at(schedule, position);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));

    for (guint i = 0; i < schedule->clips->len; i += draw(editing, 1, 4))
        g_array_append_val(ids, ex_schedule_get_clip(schedule, i)->clip->id);

    g_autoptr(GArray) loose = ex_loose_clips_copy(schedule, ids);
    switch (scene ? draw(editing, 0, 6) : -1) {
    case 0:
        ex_recut_split_scene(recut, schedule, position);
        break;
    case 1:
        ex_recut_move_scene(recut, ex_recut_duplicate_scene(recut, scene->scene->id), draw(editing, 0, 4));
        break;
    case 2:
        ex_recut_delete_scene(recut, scene->scene->id);
        break;
    default:
        ex_recut_delete_clips(recut, ids);
        g_array_append_vals(loose, &(ExLooseClip){ex_record_new(&ex_scene_clip_record), position}, 1);
        g_array_index(loose, ExLooseClip, loose->len - 1).clip->id = 0;
        g_array_unref(ex_recut_put_clips(recut, schedule, loose, position % 2));
    }
}

static void stage_a_cutscene(Editing *editing)
{
    const ExMission *mission = ex_campaign_find(editing->campaign, &ex_mission_record, "start", NULL);

    if (!mission || mission->cutscenes->len == 0) {
        g_free(ex_edit_add_cutscene(editing->document, "start", "Staged", NULL));
        return;
    }

    const ExCutscene *cutscene = g_ptr_array_index(mission->cutscenes, 0);
    g_autofree char *address = ex_address_of_cutscene("start", cutscene->id);
    g_autoptr(ExSchedule) schedule = ex_schedule_new(editing->campaign, cutscene, NULL, false);
    g_autoptr(ExRecut) recut = ex_recut_new(cutscene);
    recut_somehow(editing, recut, schedule);
    g_assert_true(ex_edit_recut(editing->document, address, recut, "Recut", NULL));
}

static void change_the_cast(Editing *editing)
{
    ExDocument *document = editing->document;
    const char *member = PICK(editing, "moses", "miriam");
    const char *mood = PICK(editing, "glad", "cross");
    g_autoptr(ExPlacement) like = ex_record_new(&ex_placement_record);

    like->type = g_strdup("sheep");
    like->x = draw(editing, 0, 9);
    g_free(draw(editing, 0, 2) ? ex_edit_add_to_cast(document, "start", draw(editing, 1, 4), NULL)
                               : ex_edit_add_cast_member(document, "Miriam", NULL, NULL));
    ex_edit_place_member(document, "start", member, like, NULL);
    ex_edit_set_portrait(document, member, PICK(editing, NULL, "glad"), PICK(editing, NULL, "art/a.png"),
                         NULL);
    if (draw(editing, 0, 2))
        ex_edit_rename_mood(document, member, mood, "Cross", NULL);
    else
        ex_edit_remove_mood(document, member, mood, NULL);
}

static void change_a_variable(Editing *editing)
{
    ExDocument *document = editing->document;
    const char *chapter = PICK(editing, "start", NULL);
    const ExVariableKind kind = draw(editing, 0, EX_VARIABLE_CHARACTER + 1);
    g_autofree char *id = ex_edit_add_variable(document, chapter, "Water found", kind, NULL);
    g_autoptr(ExValue) start = ex_test_parse(PICK(editing, "2", "true", "[1, 2]"));

    if (!id)
        return;
    ex_edit_set_variable_start(document, chapter, id, start, NULL);
    ex_edit_set_variable_kind(document, chapter, "water_found", draw(editing, 0, EX_VARIABLE_CHARACTER + 1),
                              NULL);
    (chapter ? ex_edit_share_variable : ex_edit_claim_variable)(document, "start", "water_found", NULL);
}

static void change_a_block(Editing *editing, const char *trigger)
{
    ExDocument *document = editing->document;
    g_autoptr(ExPhrasebook) book = ex_phrasebook_new(editing->registry);
    g_autofree char *first = g_strconcat(trigger, "/do/0", NULL);
    g_autofree char *other = g_strconcat(trigger, PICK(editing, "/do/0", "/do/1", "/do/0/then/0"), NULL);
    const char *name = PICK(editing, "if", "for_each", "say", "kill", "wait");
    const ExBlockSlot slot =
        draw(editing, 0, 2) ? (ExBlockSlot){trigger, "do", 1} : (ExBlockSlot){first, "then", 0};
    g_autoptr(ExOperand) operand = ex_operand_new_tile((ExPoint){draw(editing, 0, 5), 1});
    g_auto(ExBlank) blank = {0};

    g_free(ex_edit_add_block(document, book, (ExBlockSlot){trigger, "do", 0}, name, NULL));
    switch (draw(editing, 0, 6)) {
    case 0:
        g_free(ex_edit_move_block(document, other, slot, NULL));
        break;
    case 1:
        g_free(ex_edit_duplicate_block(document, other, NULL));
        break;
    case 2:
        ex_edit_wrap_block(document, other, "if", NULL);
        break;
    case 3:
        ex_edit_change_block(document, book, other, name, NULL);
        break;
    case 4:
        g_free(ex_edit_paste_blocks(document, slot, "{\"step\": [{\"do\": \"end\"}]}", NULL));
        break;
    default:
        if (ex_blank_find(book, editing->campaign, other, "who", &blank, NULL))
            ex_edit_fill_blank(document, &blank, operand, NULL);
    }
}

static void change_a_trigger(Editing *editing)
{
    ExDocument *document = editing->document;
    const char *id = PICK(editing, "dawn", "dusk");
    const ExTriggerSlot slot = {"start", PICK(editing, NULL, "Day", "Night"), (guint)draw(editing, 0, 3)};
    g_autofree char *address = ex_address_of_trigger("start", id);
    g_autofree char *text = g_strdup_printf("{\"trigger\": [{\"id\": \"%s\"}]}", id);

    g_free(ex_edit_paste_triggers(document, slot, text, NULL));
    change_a_block(editing, address);
    switch (draw(editing, 0, 6)) {
    case 0:
        g_free(ex_edit_rename_trigger(document, "start", id, PICK(editing, "Dawn", "Noon", ""), NULL));
        break;
    case 1:
        ex_edit_move_trigger(document, id, slot, NULL);
        break;
    case 2:
        ex_edit_rename_folder(document, "start", "Day", slot.folder, NULL);
        break;
    case 3:
        ex_edit_delete_folder(document, "start", "Night", NULL);
        break;
    default:
        change_a_block(editing, address);
    }
}

static void edit_somehow(Editing *editing)
{
    static void (*const edits[])(Editing *) = {paint,
                                               paint,
                                               sculpt,
                                               ramp,
                                               paint_patch,
                                               paint_layer,
                                               generate,
                                               change_a_placement,
                                               change_a_placement,
                                               change_a_thing,
                                               use_an_area,
                                               use_an_area,
                                               change_many_placements,
                                               change_a_routine,
                                               change_a_region,
                                               change_a_goal,
                                               stage_a_cutscene,
                                               change_a_detail,
                                               revise_a_screenplay,
                                               change_a_file,
                                               change_a_script,
                                               change_a_setting,
                                               change_a_trigger,
                                               change_a_trigger,
                                               change_the_briefing,
                                               change_the_menus,
                                               import_art,
                                               change_a_type,
                                               change_the_cast,
                                               change_a_variable,
                                               restore_the_manifest,
                                               run_script,
                                               run_script,
                                               edit_severally,
                                               edit_severally};

    edits[draw(editing, 0, G_N_ELEMENTS(edits) - (editing->depth > 2 ? 2 : 0))](editing);
}

void edit_at_random(ExDocument *document, ExRegistry *registry, GRand *random)
{
    edit_somehow(&(Editing){random, registry, document, ex_document_get_campaign(document)});
}
