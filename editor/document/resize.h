/* Gives a map another size. All that lies on it, in the map and in every mission on it, keeps its place on
 * the ground. What then lies outside is cut off, and each such loss is listed. */
#pragma once

#include "base/progress.h"
#include "document/document.h"

enum {
    EX_ANCHORS_ACROSS = 3,
    EX_ANCHOR_CENTRE = 4
};

typedef struct {
    ExNode node;
    int32_t width, height;
    int32_t anchor; /* the part of the map that stays, row by row from the top left */
    char *ground;   /* of new tiles; NULL continues the edge */
} ExResizeSettings;

extern const ExChoice ex_anchor_choices[];
extern const ExRecord ex_resize_settings_record;

/* How far the tiles of @map move. */
ExPoint ex_resize_get_shift(const ExResizeSettings *settings, const ExMap *map);

/* A sentence for each thing that would be removed, made smaller or moved. @map is one that can be found. */
GPtrArray *ex_resize_list_losses(const ExCampaign *campaign, const char *map,
                                 const ExResizeSettings *settings);

/* The new map and missions. Making them only reads the campaign, and so can be done on a thread. */
typedef struct {
    GPtrArray *files; /* ExFile */
    GPtrArray *losses;
    ExPoint shift;
} ExResize;

ExResize *ex_resize_prepare(const ExCampaign *campaign, const char *map, const ExResizeSettings *settings,
                            ExProgress *progress, GError **error);
void ex_resize_free(ExResize *resize);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExResize, ex_resize_free)

/* Moves the files into the document, as one step. */
bool ex_resize_apply(ExResize *resize, ExDocument *document, GError **error);
