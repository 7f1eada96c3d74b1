/* How edits name a record: a file's path without ".json", then fields and the ids of list items,
 * as in "campaign/rules" or "missions/start/characters/12". An address outlives any pointer. */
#pragma once

#include "content/campaign.h"

#define EX_MANIFEST_ADDRESS "campaign"

typedef struct {
    ExFile *file;
    const ExRecord *record;
    void *data;
    /* If the record is an item of a list: */
    const ExField *list_field;
    GPtrArray *list;
    guint index;
} ExLocation;

/* An item without an id goes by its position, from 0. */
bool ex_address_resolve(const ExCampaign *campaign, const char *address, ExLocation *location,
                        GError **error);

/* The address of a file, or of @inner within it. */
char *ex_address_of_file(const ExFile *file, const char *inner);

char *ex_address_of_mission(const char *chapter);
char *ex_address_of_placement(const char *chapter, int32_t id);
