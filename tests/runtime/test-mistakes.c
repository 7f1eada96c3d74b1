/* Files that cannot be read: what is said about them, and that they do no harm. */
#include "base/limits.h"
#include "check/check.h"
#include "content/picture.h"
#include "schema/format.h"
#include "support/support.h"

#include <unistd.h>

#define MAP "maps/start.json"
#define MISSION "missions/start.json"
#define TYPES "types/own.json"

typedef struct {
    const char *name;
    const char *path, *from, *to;
    const char *message; /* what follows the path */
} Mistake;

static const Mistake mistakes[] = {
    {"missing-comma", MISSION, "\"seed\": 7,", "\"seed\": 7", ":6: error: expected “,” or “}”"},
    {"latin-1", MISSION, "Moses", "Mo\xefse", ":7: error: byte 0xEF is not UTF-8"},
    {"newer-format", MISSION, "\"format\": 1", "\"format\": 2",
     ":2: error: the file has format 2, from a newer"},
    {"no-format", MISSION, "\"format\": 1,", "", ":1: error: “format” is missing"},
    {"format-twice", MISSION, "\"format\": 1,", "\"Format\": 1,\n\"format\": 2,",
     ":3: error: the key “format” is given twice"},
    {"key-twice", MISSION, "\"seed\": 7", "\"seed\": 7, \"Seed\": 8",
     ":5: error: the key “seed” is given twice"},
    {"misspelt-choice", MISSION, "harass", "harrass",
     ":8: error: characters[1].independence: “harrass” is not one of avoid, guard, harass, destroy; did you "
     "mean “harass”?"},
    {"out-of-range", MISSION, "\"facing\": 4", "\"facing\": 16",
     ":9: error: characters[2].facing: 16 is outside the limits of 0 to 15"},
    {"fraction", MISSION, "\"x\": 5", "\"x\": 5.5",
     ":9: error: characters[2].x: expected a whole number, but found 5.5"},
    {"missing-field", MISSION, "\"type\": \"sheep\", ", "", ":10: error: characters[3]: “type” is missing"},
    {"id-twice", MISSION, "\"id\": 2", "\"id\": 1", ":8: error: characters[1]: the id “1” is used twice"},
    {"overfull-crowd", MISSION, "\"count\": 3", "\"count\": 9",
     ":10: error: characters[3]: a crowd of 9 does not fit in 4 × 2 tiles"},
    {"crowd-past-the-limit", MISSION, "\"count\": 3", "\"count\": 1000001",
     ":10: error: characters[3].count: 1000001 is outside the limits of 1 to 1000000"},
    {"map-past-the-limit", MAP, "\"width\": 8", "\"width\": 4097",
     ":3: error: width: 4097 is outside the limits of 1 to 4096"},
    {"missing-row", MAP, "    {\"y\": 4},\n", "",
     ":7: error: rows: there are 7 rows, but the height with its"},
    {"misplaced-row", MAP, "{\"y\": 4}", "{\"y\": 3}",
     ":13: error: rows[5]: this should be the row with y = 4"},
    {"short-row", MAP, "01*5", "01*4", ":9: error: rows[1]: ground: there are 9 tiles"},
    {"long-row", MAP, "01*5", "01*99999999999999999999",
     ":9: error: rows[1]: ground: there are more than 10"},
    {"unlisted-ground", MAP, "01*5", "03*5",
     ":9: error: rows[1]: ground: at x = 4, 03 is more than the highest"},
    {"bad-digit", MAP, "f6fa", "f6fz", ":10: error: rows[2]: elevation: at x = 0, expected two hex digits"},
    {"bad-colour", TYPES, "#20201a", "black", ":4: error: grounds[0].color: expected a colour"},
    {"path-upwards", TYPES, "art/", "art\\\\..\\\\..\\\\",
     ":13: error: sprites[0].picture: expected a path within"},
    {"path-from-the-root", TYPES, "art/", "/art/", ":13: error: sprites[0].picture: expected a path within"},
    {"path-from-a-drive", TYPES, "art/", "C:\\\\art/",
     ":13: error: sprites[0].picture: expected a path within"},
};

static void test_mistake(gconstpointer data)
{
    const Mistake *mistake = data;
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *expected = g_strconcat(mistake->path, mistake->message, NULL);

    ex_test_replace(folder, mistake->path, mistake->from, mistake->to);
    g_autofree char *before = ex_test_snapshot_folder(folder);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autofree char *problems = ex_test_format_problems(campaign->problems);

    ex_assert_contains(problems, expected);
    g_assert_cmpuint(campaign->problems->len, ==, 1);
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        g_assert_true((file->data == NULL) == g_str_equal(file->path, mistake->path));
    }

    g_assert_true(ex_campaign_save(campaign, EX_SAVE_ALL, NULL));
    g_autofree char *after = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(after, ==, before);
}

static void test_no_campaign(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *absent = g_build_filename(folder, "absent", NULL);
    g_autoptr(GError) error = NULL;

    g_assert_null(ex_campaign_open(absent, &error));
    ex_assert_failed(error, "absent: there is no such folder");
    g_assert_null(ex_campaign_open(folder, &error));
    ex_assert_failed(error, "it has no campaign.json");
    ex_test_write(folder, "campaign.json", "");
    g_assert_null(ex_campaign_open(folder, &error));
    ex_assert_failed(error, "/campaign.json:1: expected a value");
}

static void test_huge_file(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *path = g_build_filename(folder, MISSION, NULL);

    g_assert_cmpint(truncate(path, (off_t)EX_MAX_FILE_MIB * EX_MIB + 1), ==, 0);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autofree char *problems = ex_test_format_problems(campaign->problems);
    g_assert_cmpstr(problems, ==, MISSION ":1: error: the file is larger than the limit of 256 MiB\n");
}

static void test_too_many_grounds(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autoptr(GString) grounds = g_string_new("\"tar\"");

    for (int i = 3; i <= EX_MAP_MAX_GROUNDS; i++)
        g_string_append_printf(grounds, ", \"g%d\"", i);
    ex_test_replace(folder, MAP, "\"tar\"", grounds->str);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autofree char *problems = ex_test_format_problems(campaign->problems);
    g_assert_cmpstr(problems, ==, MAP ":5: error: grounds: 255 entries are more than the limit of 254\n");
}

static void test_bad_pictures(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(GdkPixbuf) wide = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, EX_MAX_PICTURE_SIZE + 1, 1);
    g_autoptr(GError) error = NULL;
    g_autofree char *png = NULL;
    size_t length = 0;

    gdk_pixbuf_fill(wide, 0);
    g_assert_true(gdk_pixbuf_save_to_buffer(wide, &png, &length, "png", NULL, NULL));
    ex_test_write_bytes(folder, "wide.png", png, length);
    ex_test_write_bytes(folder, "cut.png", png, 20);
    ex_test_write(folder, "empty.png", "");

    g_assert_null(ex_picture_load(campaign, "wide.png", &error));
    ex_assert_failed(error, "wide.png: 8193 × 1 pixels is larger than the limit of 8192 × 8192");
    g_assert_null(ex_picture_load(campaign, "cut.png", &error));
    ex_assert_failed(error, "cut.png: ");
    g_assert_null(ex_picture_load(campaign, "empty.png", &error));
    ex_assert_failed(error, "empty.png: ");
    g_assert_null(ex_picture_load(campaign, "absent.png", &error));
    ex_assert_failed(error, "absent.png: there is no such file");
}

/* What reads at all must read the same again once it is written. */
static bool assert_reads_or_says_why(const ExRecord *record, const GString *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    g_autoptr(ExProblems) problems = ex_problems_new();
    void *data = ex_format_read(record, bytes, "file", problems);
    g_autofree char *messages = ex_test_format_problems(problems);

    g_assert_true(g_utf8_validate(messages, -1, NULL));
    g_assert_true((data == NULL) == (ex_problems_find_error(problems, NULL) != NULL));
    if (!data)
        return false;

    g_autoptr(GBytes) written = ex_format_write(record, data);
    void *again = ex_format_read(record, written, "file", problems);
    g_assert_nonnull(again);
    g_assert_true(ex_record_equal(record, data, again));
    ex_record_free(record, data);
    ex_record_free(record, again);
    return true;
}

static void test_mutations(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint readable = 0;

    for (guint round = 0; round < 10000; round++) {
        const ExFile *file = g_ptr_array_index(campaign->files, round % campaign->files->len);
        g_autofree char *clean = ex_test_read(folder, file->path);
        g_autoptr(GString) text = ex_test_mutate(random, clean);

        if (!assert_reads_or_says_why(file->record, text) || readable++ % 8 != 0)
            continue;
        ex_test_write_bytes(folder, file->path, text->str, text->len);
        g_autoptr(ExCampaign) mutant = ex_test_open(folder);
        g_autoptr(ExProblems) problems = ex_check_campaign(mutant);
        ex_test_write(folder, file->path, clean);
    }
    g_assert_cmpuint(readable, >, 500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autofree char *path =
            g_strdup_printf("/content/mistakes/%s/is-listed-and-the-rest-opens", mistakes[i].name);

        g_test_add_data_func(path, &mistakes[i], test_mistake);
    }
    g_test_add_func("/content/mistakes/folder-without-a-sound-manifest-is-refused", test_no_campaign);
    g_test_add_func("/content/mistakes/huge-file-is-refused-unread", test_huge_file);
    g_test_add_func("/content/mistakes/too-many-grounds-are-refused", test_too_many_grounds);
    g_test_add_func("/content/mistakes/bad-pictures-are-named", test_bad_pictures);
    g_test_add_func("/content/mistakes/damaged-files-read-or-say-why-not", test_mutations);
    return g_test_run();
}
