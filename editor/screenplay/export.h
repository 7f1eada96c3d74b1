/* A screenplay for voice actors, with each line's id and the name that its recording should have. */
#pragma once

#include "content/campaign.h"

typedef enum {
    EX_SCREENPLAY_TEXT, /* which can be revised and imported again */
    EX_SCREENPLAY_HTML,
    EX_SCREENPLAY_CSV,
} ExScreenplayFormat;

/* Their names are their extensions. */
extern const ExChoice ex_screenplay_formats[];

typedef struct {
    const char *chapter; /* these three are NULL for all */
    const char *cutscene;
    const char *speaker; /* an id or a name. Its lines come with the one before each */
    ExScreenplayFormat format;
} ExExportOptions;

char *ex_campaign_export_screenplay(const ExCampaign *campaign, const ExExportOptions *options,
                                    GError **error);

/* The labels of all who have a line, in the order in which they first speak. */
GPtrArray *ex_campaign_list_speakers(const ExCampaign *campaign);
