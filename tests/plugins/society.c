#include "society.h"

static void write_json(const char *folder, const char *path, const char *start, const char *members)
{
    g_autofree char *text = g_strconcat("{'format': 1, ", start, members, "}", NULL);

    ex_test_write(folder, path, g_strdelimit(text, "'", '"'));
}

Revising *society_new(const char *types, const char *mission)
{
    g_autoptr(Revising) blank = revising_new(NULL);
    char *folder = blank->folder;

    blank->folder = ex_test_make_folder();
    write_json(folder, "types/social.json", "", types);
    write_json(folder, "missions/start.json", "'map': 'start', ", mission);
    write_json(folder, "missions/second.json", "'map': 'start', ", mission);
    write_json(folder, "campaign.json",
               "'id': 'society', 'title': 'Society', 'chapters': ['start', 'second'], ",
               "'libraries': [{'id': 'desert', 'version': 1}], 'plugins': ['social']");

    Revising *test = revising_new(folder);
    g_autofree char *problems = ex_test_format_problems(ex_document_get_campaign(test->document)->problems);
    g_assert_cmpstr(problems, ==, "");
    return test;
}

Revising *society_begin(const char *types, const char *mission)
{
    Revising *test = society_new(types, mission);

    revising_begin(test);
    return test;
}

void society_play(const Revising *test, double seconds)
{
    for (int ticks = (int)(seconds * EX_TICKS_A_SECOND); ticks > 0; ticks--)
        ex_history_tick(test->history);
}

void society_run(const Revising *test, const char *script)
{
    g_autofree char *lua = g_strconcat(
        "local function is(a, b) if a ~= b then error(tostring(a) .. ' is not ' .. tostring(b), 2) end end ",
        script, NULL);
    g_autoptr(GError) error = NULL;

    ex_session_run_script(test->session, "test", lua, &error);
    if (error)
        g_error("%s, in:\n%s", error->message, script);
}
