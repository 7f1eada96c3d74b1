/* Finds a map's regions: open spaces that end at passes, shores and cliffs.
 *
 * All that can be walked on in a region is connected within it, except for islands that are too small,
 * or too many, to have a region of their own. Large bodies of deep water have regions too, up to half of
 * those allowed. The islands, and all else that cannot be walked on, join the nearest.
 * The same map and settings give the same regions. */
#pragma once

#include "document/regions.h"
#include "nav/passage.h"

#include <gio/gio.h>

typedef struct {
    ExNode node;
    int32_t count;
    char *type;
} ExPartitionSettings;

extern const ExRecord ex_partition_settings_record;

/* How a character type moves. Without a @type, it is someone on foot who is stopped by what is drawn as a
 * cliff. */
bool ex_find_mobility(const ExCampaign *campaign, const char *type, ExMobility *mobility, GError **error);

typedef struct ExPartition ExPartition;

/* After this, the partition needs none of its arguments. */
ExPartition *ex_partition_new(const ExCampaign *campaign, const ExMap *map,
                              const ExPartitionSettings *settings, GError **error);
void ex_partition_free(ExPartition *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPartition, ex_partition_free)

/* Runs once, on any thread. It fails only by being cancelled. */
bool ex_partition_run(ExPartition *self, GCancellable *cancellable, GError **error);

/* From 0 to 1. Another thread may ask. */
double ex_partition_get_progress(const ExPartition *self);

/* Replaces the map's regions with those that were found, in one step, and returns how many they are. */
int ex_partition_apply(const ExPartition *self, ExDocument *document, const char *map);
