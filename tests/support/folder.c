#include "support/folder.h"

#include "base/files.h"

#include <stdio.h>
#include <string.h>

char *ex_test_make_folder(void)
{
    g_autoptr(GError) error = NULL;
    char *folder = g_dir_make_tmp("exodus-test-XXXXXX", &error);

    g_assert_no_error(error);
    return folder;
}

void ex_test_remove_folder(char *folder)
{
    g_autoptr(GError) error = NULL;

    ex_file_remove_tree(folder, &error);
    g_assert_no_error(error);
    g_free(folder);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void snapshot_file(GString *snapshot, const char *file, const char *path)
{
    g_autofree char *contents = NULL;
    size_t length = 0;

    g_assert_true(g_file_get_contents(file, &contents, &length, NULL));
    g_autofree char *checksum =
        g_utf8_validate_len(contents, length, NULL)
            ? NULL
            : g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)contents, length);
    g_string_append_printf(snapshot, "== %s (%zu bytes)\n%s\n", path, length, checksum ? checksum : contents);
}

static void snapshot_within(GString *snapshot, const char *root, const char *inner)
{
    g_autofree char *folder = g_build_filename(root, inner, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    g_assert_nonnull(entries);
    for (const char *name; (name = g_dir_read_name(entries));)
        g_ptr_array_add(paths, g_build_filename(inner, name, NULL));
    g_ptr_array_sort(paths, compare_names);

    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        g_autofree char *file = g_build_filename(root, path, NULL);
        g_autofree char *link = g_file_read_link(file, NULL);

        if (link)
            g_string_append_printf(snapshot, "== %s -> %s\n", path, link);
        else if (g_file_test(file, G_FILE_TEST_IS_DIR))
            snapshot_within(snapshot, root, path);
        else
            snapshot_file(snapshot, file, path);
    }
}

char *ex_test_snapshot_folder(const char *folder)
{
    GString *snapshot = g_string_new(NULL);

    snapshot_within(snapshot, folder, "");
    return g_string_free(snapshot, FALSE);
}

void ex_test_write_bytes(const char *folder, const char *path, const void *bytes, size_t length)
{
    g_autofree char *file = g_build_filename(folder, path, NULL);
    g_autofree char *parent = g_path_get_dirname(file);

    g_assert_cmpint(g_mkdir_with_parents(parent, 0777), ==, 0);
    FILE *stream = fopen(file, "wb");
    g_assert_nonnull(stream);
    g_assert_cmpuint(fwrite(bytes, 1, length, stream), ==, length);
    g_assert_cmpint(fclose(stream), ==, 0);
}

void ex_test_write(const char *folder, const char *path, const char *text)
{
    ex_test_write_bytes(folder, path, text, strlen(text));
}

char *ex_test_read(const char *folder, const char *path)
{
    g_autofree char *file = g_build_filename(folder, path, NULL);
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    g_file_get_contents(file, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

bool ex_test_exists(const char *folder, const char *path)
{
    g_autofree char *file = g_build_filename(folder, path, NULL);

    return g_file_test(file, G_FILE_TEST_EXISTS);
}

void ex_test_replace(const char *folder, const char *path, const char *from, const char *to)
{
    g_autofree char *old = ex_test_read(folder, path);
    g_autoptr(GString) text = g_string_new(old);

    if (g_string_replace(text, from, to, 1) != 1)
        g_error("%s lacks “%s”", path, from);
    ex_test_write(folder, path, text->str);
}

static const char *const campaign_files[][2] = {
    {"campaign.json", "{\n"
                      "  \"format\": 1,\n"
                      "  \"id\": \"sample\",\n"
                      "  \"title\": \"Café by the Sea\",\n"
                      "  \"chapters\": [\"start\", \"second\"],\n"
                      "  \"libraries\": [\n"
                      "    {\"id\": \"desert\", \"version\": 1}\n"
                      "  ],\n"
                      "  \"rules\": {\"uphill_delay\": 10}\n"
                      "}\n"},
    {"maps/start.json", "{\n"
                        "  \"format\": 1,\n"
                        "  \"width\": 8,\n"
                        "  \"height\": 6,\n"
                        "  \"grounds\": [\"sand\", \"grass\", \"tar\"],\n"
                        "  \"features\": [\"palm\", \"post\"],\n"
                        "  \"rows\": [\n"
                        "    {\"y\": -1},\n"
                        "    {\"y\": 0, \"ground\": \"00*5 01*5\"},\n"
                        "    {\"y\": 1, \"elevation\": \"f6fa00*6 0203\"},\n"
                        "    {\"y\": 2, \"features\": \"00*7 010200\"},\n"
                        "    {\"y\": 3, \"tint\": \"0d00*9\", \"region\": \"07*10\"},\n"
                        "    {\"y\": 4},\n"
                        "    {\"y\": 5, \"ground\": \"00*8 0200\"},\n"
                        "    {\"y\": 6}\n"
                        "  ]\n"
                        "}\n"},
    {"missions/second.json", "{\n  \"format\": 1,\n  \"map\": \"start\"\n}\n"},
    {"missions/start.json",
     "{\n"
     "  \"format\": 1,\n"
     "  \"title\": \"The Start\",\n"
     "  \"map\": \"start\",\n"
     "  \"seed\": 7,\n"
     "  \"characters\": [\n"
     "    {\"id\": 1, \"type\": \"israelite\", \"x\": 2, \"y\": 2, \"name\": \"Moses\"},\n"
     "    {\"id\": 2, \"type\": \"scout\", \"x\": 3, \"y\": 2, \"independence\": \"harass\"},\n"
     "    {\"id\": 3, \"type\": \"egyptian_spearman\", \"x\": 5, \"y\": 0, \"facing\": 4},\n"
     "    {\"id\": 4, \"type\": \"sheep\", \"x\": 1, \"y\": 4, \"width\": 4, \"height\": 2, \"count\": 3}\n"
     "  ]\n"
     "}\n"},
    {"types/own.json",
     "{\n"
     "  \"format\": 1,\n"
     "  \"grounds\": [\n"
     "    {\"id\": \"tar\", \"name\": \"Tar\", \"color\": \"#20201a\", \"solid\": true}\n"
     "  ],\n"
     "  \"features\": [\n"
     "    {\"id\": \"post\", \"sprite\": \"post\", \"blocks\": true, \"found_on\": [\"tar\"]}\n"
     "  ],\n"
     "  \"characters\": [\n"
     "    {\"id\": \"scout\", \"stand\": \"israelite_stand\", \"speed\": 160, \"swims\": true}\n"
     "  ],\n"
     "  \"sprites\": [\n"
     "    {\"id\": \"post\", \"picture\": \"art/features/reeds.png\", \"anchor\": [48, 80], \"variants\": "
     "4}\n"
     "  ]\n"
     "}\n"},
};

char *ex_test_make_campaign(void)
{
    char *folder = ex_test_make_folder();

    for (size_t i = 0; i < G_N_ELEMENTS(campaign_files); i++)
        ex_test_write(folder, campaign_files[i][0], campaign_files[i][1]);
    return folder;
}

bool ex_test_is_about_winning(const ExProblem *problem)
{
    return g_str_has_prefix(problem->cause, "this mission cannot be won: it needs") ||
           g_str_has_prefix(problem->cause, "no playthrough wins this mission");
}

void ex_test_make_winnable(const char *folder, const char *mission)
{
    g_autofree char *missions = g_path_get_dirname(mission);
    g_autofree char *name = g_path_get_basename(mission);
    g_autofree char *path = g_build_filename(missions, "..", "playthroughs", name, NULL);
    g_autofree char *playthrough =
        g_strdup_printf("{\"format\": 1, \"chapter\": \"%.*s\"}", (int)strcspn(name, "."), name);

    ex_test_write(folder, path, playthrough);
    ex_test_replace(
        folder, mission, "\"format\": 1,",
        "\"format\": 1, \"objectives\": [{\"id\": \"last\", \"text\": \"Last\", \"aim\": {\"kind\": "
        "\"survive\"}}],");
}

char *ex_test_format_problems(const ExProblems *problems)
{
    GString *lines = g_string_new(NULL);

    for (guint i = 0; i < problems->len; i++) {
        g_autofree char *line = ex_problem_format(g_ptr_array_index(problems, i));

        if (!ex_test_is_about_winning(g_ptr_array_index(problems, i)))
            g_string_append_printf(lines, "%s\n", line);
    }
    return g_string_free(lines, FALSE);
}

static void slip(GRand *random, GString *text)
{
    static const char *const pieces[] = {"0",    "-1",    "4096",  "4294967296", "9223372036854775807",
                                         "1e99", "null",  "[]",    "{}",         "\"\"",
                                         "true", "[[1]]", "\"é\"", "\\",         "*",
                                         "\xc3"};
    const int at = g_rand_int_range(random, 0, (int)text->len);
    const char *piece = pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))];
    const char *colon = strstr(text->str + at, ": ");
    const int action = g_rand_int_range(random, 0, 6);
    const int length = g_rand_int_range(random, 1, 12);

    if (action == 0) {
        text->str[at] = (char)g_rand_int(random);
    } else if (action == 1) {
        text->str[at] = "0123456789afAZ/+"[g_rand_int_range(random, 0, 16)];
    } else if (action == 2) {
        g_string_erase(text, at, MIN(length, (int)text->len - 1 - at));
    } else if (action == 3 || !colon) {
        g_string_insert(text, at, piece);
    } else {
        const gssize value = colon + 2 - text->str;

        g_string_erase(text, value, (gssize)strcspn(colon + 2, ",}\n"));
        g_string_insert(text, value, piece);
    }
}

GString *ex_test_mutate(GRand *random, const char *text)
{
    GString *mutant = g_string_new(text);

    do
        slip(random, mutant);
    while (g_rand_int_range(random, 0, 3) == 0);
    return mutant;
}
