/* Keeps the records of one file in their places as its map is resized. Private to this folder. */
#pragma once

#include "content/campaign.h"

typedef struct {
    const ExCampaign *campaign;
    ExRect old_area, new_area;
    ExPoint shift;
    GPtrArray *losses; /* gets a sentence for each */
} ExRefit;

/* @data is a map or a mission that is in no document, and @title is what the sentences call it. */
void ex_refit_file(const ExRefit *refit, const ExRecord *record, void *data, const char *title);
