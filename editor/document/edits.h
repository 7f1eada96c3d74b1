/* Edits that take several commands, or that need to know what a record means. Each is one step. */
#pragma once

#include "document/document.h"

/* What a brush puts on a tile. A part that is EX_UNSET is left as it is. */
typedef struct {
    int32_t ground;  /* as the map counts them */
    int32_t feature; /* likewise */
    int32_t variation;
    int32_t tint;
    int32_t elevation;
    int32_t region;
} ExInk;

enum {
    EX_NATURAL_VARIATION = -1
};

#define EX_NO_INK ((ExInk){EX_UNSET, EX_UNSET, EX_UNSET, EX_UNSET, EX_UNSET, EX_UNSET})

void ex_ink_apply(const ExInk *ink, ExMap *map, ExPoint at);

/* Puts a ground or a feature (by @record) into @ink, first adding it to the map's list if need be. */
bool ex_edit_load_ink(ExDocument *document, const char *map, const ExRecord *record, const char *id,
                      ExInk *ink, GError **error);

/* Inks every tile of @area. */
void ex_edit_ink_area(ExDocument *document, const char *map, ExRect area, const ExInk *ink);

/* A level map of sand that lists all the campaign's ground and features, so that two people who
 * paint on it seldom both change its lists. */
ExMap *ex_edit_make_blank_map(const ExCampaign *campaign, int width, int height, GError **error);

/* Adds an empty mission on a map, as the last chapter. */
bool ex_edit_add_mission(ExDocument *document, const char *id, const char *title, const char *map,
                         GError **error);

/* An id like @title that no mission and no map has. */
char *ex_edit_make_chapter_id(const ExCampaign *campaign, const char *title);

/* Adds a copy of @placement under a new id. Returns that, or 0. */
int32_t ex_edit_place(ExDocument *document, const char *chapter, const ExPlacement *placement,
                      GError **error);

bool ex_edit_set_int(ExDocument *document, const char *address, const char *key, int64_t integer,
                     GError **error);
