#include "check/check.h"

#include "base/language.h"
#include "base/package.h"
#include "cli/cli.h"

static ExValue *write_tiles(ExRect tiles)
{
    const int32_t numbers[] = {tiles.x, tiles.y, tiles.width, tiles.height};
    ExValue *list = ex_value_new_list();

    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        ex_value_append(list, ex_value_new_int(numbers[i]));
    return list;
}

static void print_json(const ExProblems *problems)
{
    g_autoptr(ExValue) result = ex_value_new_object();
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(problems, i);
        ExValue *item = ex_value_new_object();

        ex_value_add(item, "file", ex_value_new_text(problem->file));
        ex_value_add(item, "line", ex_value_new_int(ex_problem_get_line(problem)));
        ex_value_add(item, "severity", ex_value_new_text(ex_severity_name(problem->severity)));
        ex_value_add(item, "cause", ex_value_new_text(problem->cause));
        if (problem->address)
            ex_value_add(item, "address", ex_value_new_text(problem->address));
        if (!ex_rect_is_empty(problem->tiles))
            ex_value_add(item, "tiles", write_tiles(problem->tiles));
        ex_value_append(list, item);
    }
    ex_value_add(result, "problems", list);
    ex_cli_print_json(result);
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry options[] = {{"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the list as JSON")},
                                    {NULL}};

    if (!ex_cli_parse(&ex_cli_check, options, argv, 1, 1, error))
        return false;
    if (json)
        ex_language_set(EX_SOURCE_LANGUAGE);

    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(ExCampaign) campaign = ex_campaign_open_listing((*argv)[1], problems, error);
    if (campaign && !ex_store_verify(campaign->store, NULL, 1, error))
        return false;
    if (campaign) {
        g_ptr_array_unref(problems);
        problems = ex_check_campaign(campaign);
    } else if (problems->len > 0) {
        g_clear_error(error);
    } else {
        return false;
    }

    if (json)
        print_json(problems);
    for (guint i = 0; !json && i < problems->len; i++) {
        g_autofree char *line = ex_problem_format(g_ptr_array_index(problems, i));

        ex_cli_print_line(line, NULL);
    }
    return ex_problems_find_error(problems, NULL) == NULL;
}

const ExCliCommand ex_cli_check = {"check", N_("CAMPAIGN"), N_("Lists a campaign’s problems."), run};
