#include "content/translation.h"

const char *ex_translate(const ExCampaign *campaign, const ExRecord *record, const char *text)
{
    return text;
}

void ex_campaign_choose_language(ExCampaign *campaign, const char *language, ExProblems *problems)
{
}

const char *ex_campaign_get_language(const ExCampaign *campaign)
{
    return campaign->manifest->language;
}

GStrv ex_campaign_list_languages(const ExCampaign *campaign)
{
    return g_strdupv((char *[]){campaign->manifest->language, NULL});
}
