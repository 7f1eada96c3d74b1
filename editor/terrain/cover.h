/* What covers bare elevations: a landscape's ground, and the features that are found on it. */
#pragma once

#include "terrain/landscape.h"

typedef struct ExCover ExCover;

typedef enum {
    EX_COVER_WILD,
    EX_COVER_OPEN, /* without the features that block */
} ExCoverKind;

/* Adds the types that it uses to @map's lists, and counts them as those do. It keeps none of its
 * arguments, and any thread may use it. */
ExCover *ex_cover_new(const ExCampaign *campaign, const ExLandscape *landscape, ExCoverKind kind, ExMap *map,
                      GError **error);
void ex_cover_free(ExCover *cover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExCover, ex_cover_free)

/* Green grows where @moisture is above 0, and @raggedness widens its fringe. Both are heights of noise. */
uint8_t ex_cover_choose_ground(const ExCover *cover, int elevation, int32_t moisture, int32_t raggedness);

/* @luck is a hash of the tile. */
uint8_t ex_cover_choose_feature(const ExCover *cover, uint8_t ground, uint32_t luck);

/* Finds a ground in @map's list, first adding it if need be. */
bool ex_cover_list_ground(const ExCampaign *campaign, ExMap *map, const char *id, uint8_t *index,
                          GError **error);
