/* A campaign in memory: its files, and the types that they and its libraries define.
 *
 * A file that cannot be read is a listed problem. It stays in the campaign without data, so that
 * nothing is ever saved over it. Only editor/document changes a campaign. */
#pragma once

#include "base/progress.h"
#include "base/store.h"
#include "content/manifest.h"
#include "content/map.h"
#include "content/mission.h"
#include "content/types.h"

typedef struct {
    char *path;
    char *id; /* its name, without folder and extension */
    const ExRecord *record;
    void *data;       /* NULL if the file is broken */
    guint64 revision; /* changes with the data, and changes back with it */
} ExFile;

typedef struct {
    ExStore *store;
    ExManifest *manifest;
    GPtrArray *files;     /* ExFile, the manifest first */
    ExProblems *problems; /* what loading found */

    /* Private. */
    struct ExTranslation *translation; /* see translation.h; NULL for the author's language */
    GPtrArray *library_stores;         /* these two never change, and are shared with snapshots */
    GPtrArray *library_files;
    uint64_t library_key; /* a hash of the names of the libraries that they hold */
    GHashTable *catalogs; /* from a type's record to its ids */
    GHashTable *saved;    /* from a path on disk to the revision that it holds */
    GHashTable *seen;     /* from a path on disk to a hash of it, as last read or written */
    GHashTable *noticed;  /* the same as last looked at, though it was not taken; see disk.h */
} ExCampaign;

/* Takes @data. */
ExFile *ex_file_new(const ExRecord *record, const char *id, void *data);
/* A file without data. NULL unless @path is one that a campaign reads. */
ExFile *ex_file_new_at(const char *path);
void ex_file_free(ExFile *file);

/* Adds a problem about @record, which is in @file and is not plain. */
ExProblem *ex_file_report(const ExFile *file, ExProblems *problems, ExSeverity severity, const void *record,
                          const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Opens a campaign's folder, or its campaign.json. Only a missing or broken manifest is an error. */
ExCampaign *ex_campaign_open(const char *path, GError **error);
/* The same, which also lists in @problems all that is wrong with a broken manifest. */
ExCampaign *ex_campaign_open_listing(const char *path, ExProblems *problems, GError **error);
/* The same for a thread. */
ExCampaign *ex_campaign_open_with_progress(const char *path, ExProgress *progress, GError **error);

/* A campaign without chapters that uses the stock library. Nothing is on disk until it is saved. */
ExCampaign *ex_campaign_new(const char *folder, const char *title, GError **error);

void ex_campaign_free(ExCampaign *campaign);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExCampaign, ex_campaign_free)

/* A copy that another thread can own, and whose data must not be changed. It shares the libraries, and also
 * the files of an @earlier snapshot, or NULL, whose revisions are still the same. */
ExCampaign *ex_campaign_snapshot(const ExCampaign *campaign, const ExCampaign *earlier);

/* Whether a plugin is switched on. A name of NULL is the core, which is. */
bool ex_campaign_uses_plugin(const ExCampaign *campaign, const char *name);

bool ex_campaign_is_modified(const ExCampaign *campaign);

/* The path of a file that saving would replace though another program has changed it, or NULL. */
const char *ex_campaign_find_conflict(const ExCampaign *campaign);

typedef enum {
    EX_SAVE_CHANGED, /* leaves the files that were not edited as they are, comments and all */
    EX_SAVE_ALL,     /* brings every file into canonical form */
} ExSaveScope;

bool ex_campaign_save(ExCampaign *campaign, ExSaveScope scope, GError **error);
/* The same for a thread, on a snapshot. It can be cancelled until it starts to write. */
bool ex_campaign_save_with_progress(ExCampaign *campaign, ExSaveScope scope, ExProgress *progress,
                                    GError **error);

/* These find a file, broken or not. */
ExFile *ex_campaign_find_file(const ExCampaign *campaign, const ExRecord *record, const char *id);
ExFile *ex_campaign_find_path(const ExCampaign *campaign, const char *path);

/* Follows a reference: finds a map, a mission or a type. An @id of NULL finds nothing. */
const void *ex_campaign_find(const ExCampaign *campaign, const ExRecord *record, const char *id,
                             GError **error);

/* A type as the libraries have it, whether or not the campaign has its own in its place; or NULL. */
const void *ex_campaign_find_stock(const ExCampaign *campaign, const ExRecord *record, const char *id);

/* The ids that a reference to @record can name, library types first. The array borrows them. */
GPtrArray *ex_campaign_list_ids(const ExCampaign *campaign, const ExRecord *record);

/* The team of a character that names none, or NULL. */
const ExTeam *ex_campaign_find_team(const ExCampaign *campaign, uint8_t affiliation);

/* Call this after a type file has changed. It adds types defined twice to @problems, if given. */
void ex_campaign_index_types(ExCampaign *campaign, ExProblems *problems);

/* Call this after the manifest has changed. If it names other libraries now, this loads them, indexes the
 * types and returns true: pointers to the types of the former are then void. */
bool ex_campaign_follow_libraries(ExCampaign *campaign);

/* Reads a picture or a script from the campaign or, failing that, from its libraries. */
GBytes *ex_campaign_read(const ExCampaign *campaign, const char *path, GError **error);
char *ex_campaign_read_text(const ExCampaign *campaign, const char *path, GError **error);
/* The stamp of the file that those would read; see store.h. */
uint64_t ex_campaign_get_stamp(const ExCampaign *campaign, const char *path);

/* Covers everything that the simulation reads from the campaign's files. */
uint64_t ex_campaign_hash(const ExCampaign *campaign);
