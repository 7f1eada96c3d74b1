/* Finding one ground or feature, and replacing it with another. The new maps are made apart from the
 * campaign, on any thread, and then put in as one step. */
#pragma once

#include "base/progress.h"
#include "document/document.h"
#include "document/mask.h"

typedef struct {
    const ExRecord *record; /* of grounds or of features */
    const char *wanted;
    const char *substitute; /* NULL removes a feature */
    const char *map;        /* NULL for all of them */
    const ExMask *within;   /* NULL for anywhere, the margin included */
} ExReplacement;

/* The matches on one map, or NULL. */
ExMask *ex_replacement_find(const ExReplacement *search, const ExMap *map);

/* Returns how many tiles match, and sets @n_maps to the number of maps that have any. */
size_t ex_replacement_count(const ExReplacement *search, const ExCampaign *campaign, guint *n_maps);

typedef struct {
    GPtrArray *files; /* an ExFile for each map that changes */
    size_t n_tiles;
} ExReplaced;

ExReplaced *ex_replaced_new(const ExReplacement *search, const ExCampaign *campaign, ExProgress *progress,
                            GError **error);
void ex_replaced_free(ExReplaced *replaced);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExReplaced, ex_replaced_free)

/* Takes its maps. */
void ex_edit_put_replaced(ExDocument *document, ExReplaced *replaced);
