/* The types of one kind as lines of an outline. Attributes, items and skills come under their branches. */
#pragma once

#include "content/campaign.h"

typedef struct {
    char *id;    /* NULL for a branch */
    char *path;  /* with its branch */
    char *label; /* its name, or the last word of a branch */
    guint depth;
} ExRoleplayOutlineLine;

/* The array owns the texts of its lines. A branch comes before all that is on it, and what is at the root
 * last. */
GArray *ex_roleplay_outline_new(const ExCampaign *campaign, const ExRecord *record);
