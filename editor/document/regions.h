/* Edits of a map's regions. Each is one step, and lists a region that the map did not list yet. */
#pragma once

#include "document/edits.h"

/* The region of a tile that was never given one. */
enum {
    EX_DEFAULT_REGION = 0
};

/* What to call a region: its name, or else its number. */
char *ex_map_name_region(const ExMap *map, int id);

/* NULL if there is none. */
static inline const ExOverride *ex_map_find_override(const ExMap *map, int from, int to)
{
    return ex_region_find_override(ex_map_find_region(map, from), to);
}

/* Empties the list of a map that is in no document. */
void ex_map_unlist_regions(ExMap *map);

/* Whether a change is to a map's list of regions, or to anything in it. */
bool ex_change_is_of_regions(const ExChange *change);

void ex_edit_list_region(ExDocument *document, const char *map, int id);
bool ex_edit_set_region(ExDocument *document, const char *map, int id, const char *key, const ExValue *value,
                        GError **error);

/* Its tiles go to the default region, and the overrides for trips to it are removed. */
void ex_edit_remove_region(ExDocument *document, const char *map, int id);

bool ex_edit_set_override(ExDocument *document, const char *map, int from, int to, ExPoint via,
                          GError **error);
void ex_edit_clear_override(ExDocument *document, const char *map, int from, int to);
