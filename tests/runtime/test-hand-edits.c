/* Files as people and their editors leave them read as the clean files do. */
#include "support/support.h"

static const char *const paths[] = {"campaign.json", "maps/start.json", "missions/start.json",
                                    "types/own.json"};

static char *read_campaign(const char *folder)
{
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autofree char *problems = ex_test_format_problems(campaign->problems);

    g_assert_cmpstr(problems, ==, "");
    return ex_test_snapshot_campaign(campaign);
}

static void assert_reads_as_clean(const char *folder)
{
    g_autoptr(ExTestFolder) clean = ex_test_make_campaign();
    g_autofree char *expected = read_campaign(clean);
    g_autofree char *found = read_campaign(folder);

    g_assert_cmpstr(found, ==, expected);
}

typedef struct {
    const char *name;
    const char *pattern;
    const char *replacement;
    const char *encoding;
} Habit;

static const Habit habits[] = {
    {"byte-order-mark", "\\A", "\ufeff", "UTF-8"},
    {"utf-16-little-endian", "\\A", "\ufeff", "UTF-16LE"},
    {"utf-16-big-endian", "\\A", "\ufeff", "UTF-16BE"},
    {"utf-16-unmarked", "\n", "\r\n", "UTF-16LE"},
    {"crlf", "\n", "\r\n", "UTF-8"},
    {"one-line", "\\s*\n\\s*", "", "UTF-8"},
    {"line-comments", "\n", " // \"a\": [\n", "UTF-8"},
    {"block-comments", ":", "/* \n } */:/**/", "UTF-8"},
    {"trailing-commas", "(\\s*[]}])", ",\\1", "UTF-8"},
    {"capital-keys", "(\"\\w+\"):", "\\U\\1\\E:", "UTF-8"},
    {"camel-case-keys", "_(\\w)(\\w*\":)", "\\u\\1\\2", "UTF-8"},
    {"capital-choices-ids-and-digits", "(\"(independence|type|id|map|ground|color)\": )(\"[^\"]*\")",
     "\\1\\U\\3\\E", "UTF-8"},
    {"quoted-numbers", "(: |\\[|, )(-?\\d+)(?=[],}\n])", "\\1\"\\2\"", "UTF-8"},
    {"decimal-points", "(: -?\\d+)", "\\1.0", "UTF-8"},
    {"quoted-booleans", "true", "\"True\"", "UTF-8"},
    {"escaped-backslashes", "/", "\\\\\\\\", "UTF-8"},
    {"bare-backslashes", "/", "\\\\", "UTF-8"},
    {"dotted-paths", "\"art/", "\"./art/.//", "UTF-8"},
    {"points-by-name", "\\[48, 80\\]", "{\"Y\": 80, \"X\": 48}", "UTF-8"},
    {"nulls-for-defaults", "\"facing\"", "\"team\": null, \"facing\"", "UTF-8"},
};

static void test_habit(gconstpointer data)
{
    const Habit *habit = data;
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autoptr(GRegex) regex = g_regex_new(habit->pattern, 0, 0, NULL);
    bool changed = false;

    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *text = ex_test_read(folder, paths[i]);
        g_autofree char *edited = g_regex_replace(regex, text, -1, 0, habit->replacement, 0, NULL);
        size_t length = 0;
        g_autofree char *bytes = g_convert(edited, -1, habit->encoding, "UTF-8", NULL, &length, NULL);

        changed |= !g_str_equal(text, edited);
        ex_test_write_bytes(folder, paths[i], bytes, length);
    }
    g_assert_true(changed);
    assert_reads_as_clean(folder);
}

static void save(const char *folder, ExSaveScope scope)
{
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(GError) error = NULL;

    ex_campaign_save(campaign, scope, &error);
    g_assert_no_error(error);
}

static void test_comments_stay_until_asked(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *clean = ex_test_snapshot_folder(folder);

    ex_test_replace(folder, "missions/start.json", "\"seed\": 7,", "\"Seed\": \"7\", // lucky");
    g_autofree char *edited = ex_test_snapshot_folder(folder);
    save(folder, EX_SAVE_CHANGED);
    g_autofree char *kept = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(kept, ==, edited);

    save(folder, EX_SAVE_ALL);
    g_autofree char *tidied = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(tidied, ==, clean);
}

static void test_unknown_fields_survive(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_replace(folder, "campaign.json", "  \"rules\": {\"uphill_delay\": 10}",
                    "  \"plugins\": [\"social\"],\n"
                    "  \"rules\": {\"uphill_delay\": 10, \"heat\": 0.10},\n"
                    "  \"social\": {\"big\": 123456789012345678901234567890, \"none\": null}");
    ex_test_replace(folder, "missions/start.json", "\"Moses\"", "\"Moses\", \"social\": {\"Pride\": 1e2}");
    ex_test_replace(folder, "maps/start.json", "{\"y\": 4}", "{\"y\": 4, \"snow\": \"01*10\"}");
    ex_test_replace(folder, "types/own.json", "  ]\n}",
                    "  ],\n  \"emotions\": [\n    {\"id\": \"pride\"}\n  ]\n}");
    ex_test_write(folder, "notes.txt", "not ours");
    ex_test_write(folder, "maps/start.json.bak", "nor this");

    g_autofree char *before = ex_test_snapshot_folder(folder);
    save(folder, EX_SAVE_ALL);
    g_autofree char *after = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(after, ==, before);
}

static void test_near_miss_is_a_warning(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_replace(folder, "missions/start.json", "facing", "facnig");
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autofree char *problems = ex_test_format_problems(campaign->problems);
    g_assert_cmpstr(problems, ==,
                    "missions/start.json:9: warning: characters[2]: there is no field “facnig”; did you mean "
                    "“facing”?\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(habits); i++) {
        g_autofree char *path =
            g_strdup_printf("/content/hand-edits/%s/reads-as-the-clean-file", habits[i].name);

        g_test_add_data_func(path, &habits[i], test_habit);
    }
    g_test_add_func("/content/hand-edits/comments-stay-until-all-is-saved", test_comments_stay_until_asked);
    g_test_add_func("/content/hand-edits/unknown-fields-and-plugin-data-survive",
                    test_unknown_fields_survive);
    g_test_add_func("/content/hand-edits/misspelt-key-is-pointed-out", test_near_miss_is_a_warning);
    return g_test_run();
}
