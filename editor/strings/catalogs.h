/* Keeping a campaign's template and catalogs up to date. One that cannot be read is never written: its
 * mistake goes to @problems, and the others are updated all the same. */
#pragma once

#include "content/po-places.h"
#include "document/document.h"
#include "schema/registry.h"

typedef struct {
    guint total, translated, fuzzy;
} ExTally;

ExTally ex_po_tally(const ExPo *po);

/* Fails while a file of the campaign is broken, for its translations would be taken to have no use. */
bool ex_catalogs_check_sources(const ExCampaign *campaign, GError **error);

/* One step, which also starts a catalog for @language unless that is NULL or has one. */
bool ex_edit_update_catalogs(ExDocument *document, const ExRegistry *registry, const char *language,
                             ExProblems *problems, GError **error);

/* The same for a package, whose files are written beside it at once: "journey.pot" and "journey.es.po". A new
 * one starts from the package's own catalog, if it has one. */
bool ex_package_update_catalogs(const ExCampaign *campaign, const ExRegistry *registry, const char *language,
                                ExProblems *problems, GError **error);

/* gettext's tools refuse a byte-order mark, and so UTF-16. This writes such catalogs of @campaign, which has
 * no unsaved changes, as plain UTF-8. Broken ones and those inside a package are left. */
bool ex_catalogs_drop_marks(const ExCampaign *campaign, GError **error);
