/* Reading a package, which is a stranger's file. */
#include "base/limits.h"
#include "base/package.h"
#include "base/zip.h"
#include "session/installed.h"
#include "support/home.h"
#include "zipper.h"

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>

#define MANIFEST ZIPPED_MANIFEST("trip", ", \"title\": \"A Trip\"")
#define NOTES "Take water. Take water. Take more water."

static const Zipped sound_package[] = {
    {"campaign.json", MANIFEST},
    {"notes/packing.txt", NOTES},
    {"notes/plain.txt", NOTES, .is_stored = true},
    {"scripts/start.lua", "print(1)\n"},
    {0},
};

/* As the command line opens one. */
static ExCampaign *open_whole(const char *path, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_open(path, error);

    return campaign && ex_store_verify(campaign->store, NULL, 1, error) ? g_steal_pointer(&campaign) : NULL;
}

static void assert_holds(const ExCampaign *campaign, const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = ex_campaign_read(campaign, path, &error);

    g_assert_no_error(error);
    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), text, strlen(text));
}

/* Opening and installing both say why, and neither leaves anything beside the package or in the home. */
static void assert_refused(const Zipped *entries, const char *cause)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *path = zipper_write(folder, "bad.exodus", entries);
    g_autofree char *before = ex_test_snapshot_folder(folder);
    g_autoptr(GError) error = NULL;

    g_assert_null(open_whole(path, &error));
    ex_assert_contains(error->message, "bad.exodus: ");
    ex_assert_failed(error, cause);
    g_assert_null(ex_installed_add(path, NULL, &error));
    ex_assert_failed(error, cause);

    g_autofree char *after = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(after, ==, before);
    g_assert_false(g_file_test(g_get_user_data_dir(), G_FILE_TEST_EXISTS));
}

static void assert_entry_refused(Zipped entry, const char *cause)
{
    assert_refused((Zipped[]){{"campaign.json", MANIFEST}, entry, {0}}, cause);
}

static void test_no_path_leads_out(void)
{
    static const char *const paths[] = {
        "../out.txt", "art/../../out.txt", "art/..",     "..\\out.txt", "art\\..\\..\\out.txt",
        "/out.txt",   "\\out.txt",         "C:/out.txt", "c:out.txt",   "\\\\server\\share\\out.txt",
        "../",        ".hidden/../../x",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        assert_entry_refused((Zipped){paths[i], "out"}, "leads out of the package");
    assert_entry_refused((Zipped){"../\033[2J", "out"}, "“../?[2J” leads out");
}

static void test_only_ordinary_files_are_taken(void)
{
    assert_entry_refused((Zipped){"art", "../..", S_IFLNK | 0777}, "“art” is a link");
    assert_entry_refused((Zipped){"pipe", NULL, S_IFIFO | 0644}, "“pipe” is not an ordinary file");
    assert_entry_refused((Zipped){"secret", NOTES, .flags = 1}, "“secret” is encrypted");
    assert_entry_refused((Zipped){"odd", NOTES, .false_method = 14}, "“odd” is compressed in an unusual way");
}

static void test_no_name_occurs_twice(void)
{
    assert_entry_refused((Zipped){"campaign.json", "{}"}, "holds “campaign.json” twice");
    assert_entry_refused((Zipped){".//campaign.json", "{}"}, "holds “campaign.json” twice");
    assert_entry_refused((Zipped){"campaign.json/inner", "{}"}, "holds “campaign.json” twice");
    assert_refused((Zipped[]){{"campaign.json", MANIFEST}, {"a/b"}, {"a\\b"}, {0}}, "holds “a/b” twice");
}

/* Deflate could not shrink this by much, so a header can claim that it is a thousand times as large. */
static char *make_noise(size_t length)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    char *noise = g_malloc0(length + 1);

    for (size_t i = 0; i < length; i++)
        noise[i] = (char)g_rand_int_range(random, 1, 256);
    return noise;
}

static void test_sizes_past_the_limits_are_refused(void)
{
    const uint32_t largest = (uint32_t)EX_MAX_FILE_MIB * EX_MIB;
    g_autofree char *noise = make_noise(largest / 1000);
    g_autofree char *long_name = g_strnfill(EX_MAX_PACKAGE_PATH + 1, 'a');
    static const char *const names[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    Zipped entries[G_N_ELEMENTS(names) + 2] = {{"campaign.json", MANIFEST}};

    assert_entry_refused((Zipped){"vast", noise, .false_size = largest + 1}, "limit of 256 MiB");
    assert_entry_refused((Zipped){long_name}, "limit of 1024 bytes");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        entries[i + 1] = (Zipped){names[i], noise, .false_size = largest};
    assert_refused(entries, "larger than the limit of 2048 MiB");
}

static void test_the_limit_on_entries_is_exact(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autoptr(GStringChunk) names = g_string_chunk_new(1024);
    g_autofree Zipped *entries = g_new0(Zipped, EX_MAX_PACKAGE_ENTRIES + 2);

    entries[0] = (Zipped){"campaign.json", MANIFEST};
    for (int i = 1; i < EX_MAX_PACKAGE_ENTRIES; i++) {
        g_autofree char *name = g_strdup_printf("notes/%d", i);

        entries[i] = (Zipped){g_string_chunk_insert(names, name), .is_stored = true};
    }

    g_autofree char *path = zipper_write(folder, "full.exodus", entries);
    g_autoptr(ExCampaign) campaign = ex_campaign_open(path, NULL);
    assert_holds(campaign, "notes/49999", "");
    entries[EX_MAX_PACKAGE_ENTRIES] = (Zipped){"straw"};
    assert_refused(entries, "more entries than the limit of 50000");
}

static void test_a_lying_header_is_found_out(void)
{
    g_autofree char *bomb = g_strnfill((size_t)8 * EX_MIB, ' ');
    g_autofree char *noise = make_noise(1000);

    assert_entry_refused((Zipped){"bomb", bomb, .false_size = 10}, "“bomb” does not match its size");
    assert_entry_refused((Zipped){"short", NOTES, .false_size = sizeof NOTES},
                         "“short” does not match its size");
    assert_entry_refused((Zipped){"long", NOTES, .false_size = sizeof NOTES - 2},
                         "“long” does not match its size");
    assert_entry_refused((Zipped){"boast", NOTES, .false_size = EX_MIB}, "false size or place for “boast”");
    assert_entry_refused((Zipped){"plain", NOTES, .false_size = 3, .is_stored = true}, "false size or place");
    assert_refused(
        (Zipped[]){{"a", noise}, {"b", noise, .shares_data = true}, {"campaign.json", MANIFEST}, {0}},
        "its files overlap");
    assert_refused((Zipped[]){{"campaign.json", MANIFEST}, {"b", MANIFEST, .shares_data = true}, {0}},
                   "damaged");
}

static void test_what_is_no_package_says_so(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *path = g_build_filename(folder, "page.exodus", NULL);
    g_autoptr(GError) error = NULL;

    assert_refused((Zipped[]){{0}}, "holds no campaign.json");
    assert_refused((Zipped[]){{"holiday.jpg", NOTES}, {0}}, "holds no campaign.json");
    assert_refused((Zipped[]){{"a/campaign.json", MANIFEST}, {"b/campaign.json", MANIFEST}, {0}},
                   "several campaigns");
    g_assert_null(ex_campaign_open(path, &error));
    ex_assert_failed(error, "page.exodus: there is no such file");
    ex_test_write(folder, "page.exodus", "<html>Not found</html>");
    g_assert_null(ex_campaign_open(path, &error));
    ex_assert_failed(error, "it is not a zip file");
}

static void test_every_truncation_is_named(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autoptr(GBytes) zip = zipper_make(sound_package);

    for (size_t length = 0; length < g_bytes_get_size(zip); length++) {
        g_autofree char *path = zipper_write_bytes(folder, "cut.exodus", zip, length);
        g_autoptr(GError) error = NULL;

        g_assert_null(ex_campaign_open(path, &error));
        ex_assert_failed(error, length > 0 ? "the package is truncated" : "the file is empty");
    }
}

/* Some bytes, such as those of times, mean nothing. */
static void test_corruption_is_refused_or_harmless(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autoptr(GBytes) zip = zipper_make(sound_package);
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    const size_t size = g_bytes_get_size(zip);
    const size_t rounds = size * (g_test_slow() ? 100 : 5);
    size_t n_refused = 0;

    for (size_t round = 0; round < rounds; round++) {
        uint8_t *bytes = g_memdup2(g_bytes_get_data(zip, NULL), size);
        g_autoptr(GBytes) spoilt = g_bytes_new_take(bytes, size);
        g_autoptr(GError) error = NULL;

        bytes[round % size] ^= g_rand_int_range(random, 1, 256);
        for (size_t more = round / size % 4; more > 0; more--)
            bytes[g_rand_int_range(random, 0, (int)size)] = g_rand_boolean(random) ? UINT8_MAX : 0;

        g_autofree char *path = zipper_write_bytes(folder, "spoilt.exodus", spoilt, size);
        g_autoptr(ExCampaign) campaign = open_whole(path, &error);
        for (const Zipped *entry = sound_package; campaign && entry->name; entry++)
            assert_holds(campaign, entry->name, entry->text);
        if (!campaign) {
            ex_assert_contains(error->message, "spoilt.exodus: ");
            g_assert_true(g_utf8_validate(error->message, -1, NULL));
            n_refused++;
        }
    }
    g_assert_cmpuint(n_refused, >, rounds / 2);
}

static void test_a_zipped_folder_just_works(void)
{
    static const Zipped entries[] = {
        {"My Trip/", NULL, S_IFDIR | 0755, .is_stored = true},
        {"My Trip/campaign.json", MANIFEST, S_IFREG | 0644},
        {"My Trip/.DS_Store", NOTES},
        {"My Trip/types/", NULL},
        {"My Trip/types/._own.json", "\1\2"},
        {"My Trip/old/campaign.json", ZIPPED_MANIFEST("old", "")},
        {"My Trip/cafe\xcc\x81.txt", "from macOS"},
        {"My Trip\\notes\\se\xa4or.txt", "from Windows"},
        {"./My Trip/empty.txt"},
        {"__MACOSX/My Trip/._campaign.json", "\1\2"},
        {"__MACOSX/campaign.json", "\1\2"},
        {0},
    };
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *path = zipper_write(folder, "My Trip.zip", entries);
    g_autoptr(GError) error = NULL;
    g_autoptr(ExCampaign) campaign = open_whole(path, &error);

    g_assert_no_error(error);
    g_assert_cmpstr(campaign->manifest->title, ==, "A Trip");
    g_assert_cmpuint(campaign->problems->len, ==, 0);
    assert_holds(campaign, "café.txt", "from macOS");
    assert_holds(campaign, "notes/señor.txt", "from Windows");
    assert_holds(campaign, "empty.txt", "");
    g_assert_false(ex_campaign_save(campaign, EX_SAVE_ALL, &error));
    ex_assert_failed(error, "a package cannot be changed");
}

/* It gives sizes only after the data, adds times and owners, and pads the end. */
static void write_with_libarchive(const char *path, const char *options)
{
    struct archive *archive = archive_write_new();

    g_assert_cmpint(archive_write_set_format_zip(archive), ==, ARCHIVE_OK);
    g_assert_cmpint(archive_write_set_options(archive, options), ==, ARCHIVE_OK);
    g_assert_cmpint(archive_write_set_bytes_in_last_block(archive, 0), ==, ARCHIVE_OK);
    g_assert_cmpint(archive_write_open_filename(archive, path), ==, ARCHIVE_OK);
    for (const Zipped *file = sound_package; file->name; file++) {
        struct archive_entry *entry = archive_entry_new();

        archive_entry_set_pathname(entry, file->name);
        archive_entry_set_mode(entry, AE_IFREG | 0600);
        archive_entry_set_mtime(entry, 1700000000, 0);
        g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
        archive_write_data(archive, file->text, strlen(file->text));
        archive_entry_free(entry);
    }
    g_assert_cmpint(archive_write_free(archive), ==, ARCHIVE_OK);
}

static void test_the_zips_of_another_program_just_work(void)
{
    static const char *const options[] = {"compression=deflate", "compression=store", "zip64"};
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *path = g_build_filename(folder, "other.exodus", NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autoptr(GError) error = NULL;

        write_with_libarchive(path, options[i]);
        g_autoptr(ExCampaign) campaign = open_whole(path, &error);
        g_assert_no_error(error);
        for (const Zipped *entry = sound_package; entry->name; entry++)
            assert_holds(campaign, entry->name, entry->text);
    }
}

static void test_a_missing_library_says_where_it_was_sought(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *path = zipper_write(
        folder, "a.exodus",
        (Zipped[]){{"campaign.json",
                    ZIPPED_MANIFEST("a", ", \"libraries\": [{\"id\": \"desert\", \"version\": 77}]")},
                   {0}});
    g_autoptr(ExCampaign) campaign = ex_campaign_open(path, NULL);
    g_autofree char *problems = ex_test_format_problems(campaign->problems);

    ex_assert_contains(problems, "neither in the campaign’s libraries/desert-77 nor in /");
    ex_assert_contains(problems, "/library/desert-77");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/packages/no-path-leads-out", test_no_path_leads_out);
    g_test_add_func("/packages/only-ordinary-files-are-taken", test_only_ordinary_files_are_taken);
    g_test_add_func("/packages/no-name-occurs-twice", test_no_name_occurs_twice);
    g_test_add_func("/packages/sizes-past-the-limits-are-refused", test_sizes_past_the_limits_are_refused);
    g_test_add_func("/packages/the-limit-on-entries-is-exact", test_the_limit_on_entries_is_exact);
    g_test_add_func("/packages/a-lying-header-is-found-out", test_a_lying_header_is_found_out);
    g_test_add_func("/packages/what-is-no-package-says-so", test_what_is_no_package_says_so);
    g_test_add_func("/packages/every-truncation-is-named", test_every_truncation_is_named);
    g_test_add_func("/packages/corruption-is-refused-or-harmless", test_corruption_is_refused_or_harmless);
    g_test_add_func("/packages/a-zipped-folder-just-works", test_a_zipped_folder_just_works);
    g_test_add_func("/packages/the-zips-of-another-program-just-work",
                    test_the_zips_of_another_program_just_work);
    g_test_add_func("/packages/a-missing-library-says-where-it-was-sought",
                    test_a_missing_library_says_where_it_was_sought);
    return ex_test_run_in_own_home();
}
