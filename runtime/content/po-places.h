/* Where a campaign's catalogs are: in its po/ folder, beside its package, and with its libraries. */
#pragma once

#include "content/po.h"
#include "content/script-file.h"

#define EX_PO_FOLDER "po"
#define EX_PO_TEMPLATE EX_PO_FOLDER "/campaign.pot"

/* The field of a header that has the id of the campaign. */
#define EX_PO_CAMPAIGN_FIELD "X-Exodus-Campaign"

typedef struct {
    char *language;
    char *path; /* within the campaign, or absolute if it is beside a package */
} ExPoPlace;

/* A code as catalogs are named by it: "pt-br" and "pt_BR.UTF-8" give "pt_BR". NULL if it is no code. */
char *ex_language_normalize(const char *code);

/* An array of ExPoPlace. Those beside the package come first, and so win. */
GPtrArray *ex_campaign_list_po(const ExCampaign *campaign);

/* Those beside the package at @path, which holds the campaign @id. For "journey.exodus" they are named as
 * "journey.es.po", "es.po" or "po/es.po". */
GPtrArray *ex_package_list_po(const char *path, const char *id);

/* "/home/journey" for "/home/journey.exodus". */
char *ex_package_dup_stem(const char *path);

/* What is wrong with it goes to @problems, which may be NULL, and the result is then NULL. */
ExPo *ex_campaign_read_po(const ExCampaign *campaign, const ExPoPlace *place, ExProblems *problems);

/* The catalogs of its libraries and plugins for a language, as an array of ExPo, the first of which wins. A
 * plugin's are in plugins/NAME/po, of the campaign or else of the programs' data. */
GPtrArray *ex_campaign_read_stock_po(const ExCampaign *campaign, const char *language, ExProblems *problems);
