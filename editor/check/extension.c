#include "check/extension.h"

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
