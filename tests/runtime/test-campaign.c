/* A campaign's folder, and the stock library. */
#include "base/program.h"
#include "render/sheet.h"
#include "schema/format.h"
#include "support/support.h"

#include <glib/gstdio.h>

static GStatBuf status_of(const char *folder, const char *path)
{
    g_autofree char *file = g_build_filename(folder, path, NULL);
    GStatBuf status;

    g_assert_cmpint(g_stat(file, &status), ==, 0);
    return status;
}

static void test_unchanged_save(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *before = ex_test_snapshot_folder(folder);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    const ino_t inode = status_of(folder, "maps/start.json").st_ino;

    g_assert_false(ex_campaign_is_modified(campaign));
    g_assert_true(ex_campaign_save(campaign, EX_SAVE_ALL, NULL));
    g_autofree char *after = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpuint(status_of(folder, "maps/start.json").st_ino, ==, inode);
    g_assert_false(ex_test_exists(folder, EX_JOURNAL_FOLDER));
}

static void test_permissions(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *manifest = g_build_filename(folder, EX_MANIFEST_FILE, NULL);
    g_autoptr(ExCampaign) campaign = ex_test_open(manifest);

    g_assert_cmpint(g_chmod(manifest, 0640), ==, 0);
    campaign->manifest->author = g_strdup("Miriam");
    g_assert_true(ex_campaign_save(campaign, EX_SAVE_ALL, NULL));
    g_autofree char *text = ex_test_read(folder, EX_MANIFEST_FILE);
    ex_assert_contains(text, "\"author\": \"Miriam\"");
    g_assert_cmphex(status_of(folder, EX_MANIFEST_FILE).st_mode & 0777, ==, 0640);
}

static void test_deleted_file_returns(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *before = ex_test_snapshot_folder(folder);
    g_autofree char *map = g_build_filename(folder, "maps", "start.json", NULL);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);

    g_assert_cmpint(g_remove(map), ==, 0);
    g_assert_true(ex_campaign_save(campaign, EX_SAVE_CHANGED, NULL));
    g_autofree char *after = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(after, ==, before);
}

static void test_overriding(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_write(folder, "types/More Types.JSON",
                  "{\"format\": 1, \"grounds\": [{\"id\": \"sand\", \"solid\": true}]}");
    ex_test_write(folder, "art/ground/sand.png", "ours");
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    const ExGround *sand = ex_campaign_find(campaign, &ex_ground_record, "sand", NULL);
    g_autofree char *picture = ex_campaign_read_text(campaign, "art/ground/sand.png", NULL);

    g_assert_cmpuint(campaign->problems->len, ==, 0);
    g_assert_true(sand->solid);
    g_assert_cmpstr(picture, ==, "ours");
}

static void test_loading_problems(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_write(folder, "types/z.json", "{\"format\": 1,\n\"grounds\": [{\"id\": \"tar\"}]}");
    ex_test_write(folder, "missions/start (copy).json", "{}");
    ex_test_replace(folder, "campaign.json", "\"version\": 1", "\"version\": 99");
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autofree char *problems = ex_test_format_problems(campaign->problems);

    ex_assert_contains(problems,
                       "campaign.json:7: error: version 99 of the library “desert” is not installed");
    ex_assert_contains(problems, "missions/start (copy).json:1: warning: this file is ignored");
    ex_assert_contains(problems, "types/z.json:2: error: the id “tar” is used in another type file too");
}

static void assert_reference_is_sound(const ExTextUse *use, gpointer campaign)
{
    g_autoptr(GError) error = NULL;

    if (use->field->to)
        ex_campaign_find(campaign, use->field->to, use->text, &error);
    g_assert_no_error(error);
}

/* A building's front wall is anchored with the whole building, far from its own pixels, and must lie within
 * that. */
static void assert_anchored(const ExCampaign *campaign, const ExSprite *sprite, ExRect bounds)
{
    if (!g_str_has_suffix(sprite->id, "_front")) {
        g_assert_true(ex_rect_contains(ex_rect_grow(bounds, EX_TILE_PIXELS / 2), (ExPoint){0}));
        return;
    }

    g_autofree char *id = g_strndup(sprite->id, strlen(sprite->id) - strlen("_front"));
    g_autoptr(ExSheet) whole =
        ex_sheet_load(campaign, ex_campaign_find(campaign, &ex_sprite_record, id, NULL), NULL);
    g_auto(ExCell) cell = ex_sheet_cut_picture(whole, 0, 0, 1, 0xffffff);
    g_assert_true(ex_rect_covers(ex_rect_grow(cell.bounds, EX_TILE_PIXELS / 2), bounds));
}

static void assert_pictures_are_sound(const ExCampaign *campaign, const ExTypeFile *types)
{
    g_autoptr(GError) error = NULL;

    for (guint i = 0; i < types->sprites->len; i++) {
        const ExSprite *sprite = g_ptr_array_index(types->sprites, i);
        g_autoptr(ExSheet) sheet = ex_sheet_load(campaign, sprite, &error);

        g_assert_no_error(error);
        for (int row = 0; row < sprite->variants * sprite->directions; row++) {
            g_auto(ExCell) cell = ex_sheet_cut_picture(sheet, row, sprite->frames - 1, 1, 0xffffff);

            assert_anchored(campaign, sprite, cell.bounds);
            g_assert_false(ex_rect_is_empty(cell.bounds));
        }
    }
    for (guint i = 0; i < types->grounds->len; i++) {
        const ExGround *ground = g_ptr_array_index(types->grounds, i);
        g_autoptr(GdkPixbuf) sheet =
            ex_picture_load_sheet(campaign, ground->picture, ground->variations, ground->frames, &error);

        g_assert_no_error(error);
        g_assert_cmpint(gdk_pixbuf_get_width(sheet) / ground->variations, ==,
                        gdk_pixbuf_get_height(sheet) / ground->frames);
    }
}

static void test_stock_library(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(1, 1);
    g_autofree char *library = ex_program_data_path("library/desert-1");
    g_autoptr(GPtrArray) grounds = ex_campaign_list_ids(stage->campaign, &ex_ground_record);

    g_assert_cmpuint(stage->campaign->problems->len, ==, 0);
    g_assert_cmpuint(grounds->len, >=, 8);
    for (guint i = 0; i < stage->campaign->library_files->len; i++) {
        const ExFile *file = g_ptr_array_index(stage->campaign->library_files, i);
        g_autoptr(GBytes) bytes = ex_format_write(file->record, file->data);
        g_autofree char *canonical = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        g_autofree char *text = ex_test_read(library, file->path);

        g_assert_cmpstr(text, ==, canonical);
        ex_record_foreach_text(file->record, file->data, assert_reference_is_sound, stage->campaign);
        assert_pictures_are_sound(stage->campaign, file->data);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/content/campaign/saving-it-unchanged-touches-nothing", test_unchanged_save);
    g_test_add_func("/content/campaign/saving-keeps-permissions", test_permissions);
    g_test_add_func("/content/campaign/saving-restores-a-deleted-file", test_deleted_file_returns);
    g_test_add_func("/content/campaign/own-types-and-art-replace-stock-ones", test_overriding);
    g_test_add_func("/content/campaign/clashes-and-missing-libraries-are-listed", test_loading_problems);
    g_test_add_func("/content/library/is-canonical-and-lacks-nothing", test_stock_library);
    return g_test_run();
}
