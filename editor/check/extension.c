#include "check/extension.h"

#include "document/plugin-links.h"

const ExExtensionPoint ex_check_point = {"checks"};

void ex_check_file_by_plugins(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    g_autoptr(GPtrArray) checks = ex_extensions_list(&ex_check_point, campaign->manifest->plugins);

    for (guint i = 0; i < checks->len; i++) {
        const ExCheckExtension *check = g_ptr_array_index(checks, i);

        if (check->check_file)
            check->check_file(campaign, file, problems);
    }
}

void ex_check_start_by_plugins(const ExFile *file, const ExWorld *world, ExProblems *problems)
{
    g_autoptr(GPtrArray) checks = ex_extensions_list(&ex_check_point, world->campaign->manifest->plugins);

    for (guint i = 0; i < checks->len; i++) {
        const ExCheckExtension *check = g_ptr_array_index(checks, i);

        if (check->check_start)
            check->check_start(file, world, problems);
    }
}

static bool may_win_there(const GPtrArray *checks, const ExCampaign *campaign, const ExMission *mission)
{
    for (guint i = 0; i < checks->len; i++) {
        const ExCheckExtension *check = g_ptr_array_index(checks, i);

        if (check->may_win && check->may_win(campaign, mission))
            return true;
    }
    return false;
}

bool ex_plugins_may_win(const ExCampaign *campaign, const ExMission *mission)
{
    g_autoptr(GPtrArray) checks = ex_extensions_list(&ex_check_point, campaign->manifest->plugins);
    g_autoptr(GPtrArray) onward = ex_links_list_onward(campaign, mission);
    bool may_win = may_win_there(checks, campaign, mission);

    for (guint i = 0; !may_win && i < onward->len; i++)
        may_win = may_win_there(checks, campaign, ((const ExFile *)g_ptr_array_index(onward, i))->data);
    return may_win;
}
