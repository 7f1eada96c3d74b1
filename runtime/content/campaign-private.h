/* What the files that open, save and watch a campaign share. */
#pragma once

#include "content/disk.h"

/* A ledger is a table from paths to 64-bit numbers. */
GHashTable *ex_ledger_new(void);
GHashTable *ex_ledger_copy(GHashTable *ledger);
void ex_ledger_set(GHashTable *ledger, const char *path, uint64_t number);

/* For ledgers of hashes, where EX_NO_FILE stands for no entry. */
uint64_t ex_ledger_get_hash(GHashTable *ledger, const char *path);
void ex_ledger_set_hash(GHashTable *ledger, const char *path, uint64_t hash);

/* Never EX_NO_FILE. @bytes is NULL for a file that cannot be read. */
uint64_t ex_hash_contents(GBytes *bytes);

/* The paths of the JSON files in the folders of types, of maps and of missions, in that order. */
GPtrArray *ex_store_list_records(const ExStore *store);
/* Those, and then the scripts and catalogs. */
GPtrArray *ex_store_list_held(const ExStore *store);

/* Reads a file, unless its hash is @former: the result is then NULL. @shown is how problems name it. It is
 * ignored if another of @campaign's files on disk has its id. */
ExArrival *ex_arrival_read(const ExCampaign *campaign, const ExStore *store, const char *path,
                           const char *shown, uint64_t former);

/* Notes that each file's revision is the one on disk. */
void ex_campaign_mark_saved(ExCampaign *campaign);

/* What a path on disk holds if that is no revision of the file in memory. */
#define EX_NO_REVISION G_MAXUINT64

/* What translation.c keeps for a campaign. A new one translates nothing. */
struct ExTranslation *ex_translation_new(void);
void ex_translation_unref(struct ExTranslation *translation);
