/* Finding things in a campaign: files, types and art. */
#include "base/text.h"
#include "content/campaign.h"

#include "content/clip.h"
#include "content/playthrough.h"
#include "content/script-file.h"

#include <string.h>

typedef void (*TypeVisit)(const ExRecord *record, const ExType *type, const ExFile *file, gpointer data);

static void foreach_type(const GPtrArray *files, TypeVisit visit, gpointer data)
{
    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);

        for (size_t f = 0; file->record == &ex_type_file_record && file->data && f < file->record->n_fields;
             f++) {
            const ExField *field = &file->record->fields[f];
            const GPtrArray *types = EX_SLOT(GPtrArray *const, field, file->data);

            for (guint t = 0; t < types->len; t++)
                visit(field->to, g_ptr_array_index(types, t), file, data);
        }
    }
}

typedef struct {
    ExCampaign *campaign;
    ExProblems *problems;
    GHashTable *own; /* the campaign's own types so far; NULL while libraries are indexed */
} Indexing;

static void index_type(const ExRecord *record, const ExType *type, const ExFile *file, gpointer data)
{
    Indexing *indexing = data;
    GHashTable *catalog = g_hash_table_lookup(indexing->campaign->catalogs, record);

    if (!catalog) {
        catalog = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(indexing->campaign->catalogs, (gpointer)record, catalog);
    }
    if (indexing->own && indexing->problems &&
        g_hash_table_contains(indexing->own, g_hash_table_lookup(catalog, type->id)))
        ex_file_report(file, indexing->problems, EX_SEVERITY_ERROR, type,
                       _("the id “%s” is used in another type file too"), type->id);
    if (indexing->own)
        g_hash_table_add(indexing->own, (gpointer)type);
    g_hash_table_replace(catalog, type->id, (gpointer)type);
}

/* The key of one more catalog, which has the team for each affiliation. */
static const ExRecord affiliations = {0};

static void index_affiliations(ExCampaign *campaign)
{
    enum {
        TEAM_MASK = 0x3
    };
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_team_record);
    GHashTable *teams = g_hash_table_new(NULL, NULL);

    /* An exact match wins over one of the lowest bits, and an earlier team over a later. */
    for (int is_exact = 0; is_exact <= 1; is_exact++) {
        for (guint i = ids->len; i > 0; i--) {
            const ExTeam *team =
                ex_campaign_find(campaign, &ex_team_record, g_ptr_array_index(ids, i - 1), NULL);
            const guint last = is_exact ? team->affiliation : UINT8_MAX;

            for (guint byte = is_exact ? last : team->affiliation & TEAM_MASK; byte <= last;
                 byte += TEAM_MASK + 1)
                g_hash_table_insert(teams, GUINT_TO_POINTER(byte), (gpointer)team);
        }
    }
    g_hash_table_insert(campaign->catalogs, (gpointer)&affiliations, teams);
}

void ex_campaign_index_types(ExCampaign *campaign, ExProblems *problems)
{
    g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);

    g_hash_table_remove_all(campaign->catalogs);
    foreach_type(campaign->library_files, index_type, &(Indexing){campaign, problems, NULL});
    foreach_type(campaign->files, index_type, &(Indexing){campaign, problems, own});
    index_affiliations(campaign);
}

ExFile *ex_campaign_find_file(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    for (guint i = 0; id && i < campaign->files->len; i++) {
        ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == record && g_ascii_strcasecmp(file->id, id) == 0)
            return file;
    }
    return NULL;
}

ExFile *ex_campaign_find_path(const ExCampaign *campaign, const char *path)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        ExFile *file = g_ptr_array_index(campaign->files, i);

        if (g_str_equal(file->path, path))
            return file;
    }
    return NULL;
}

typedef struct {
    const ExRecord *record;
    GPtrArray *ids;
    GHashTable *listed;
} Listing;

static void list_type(const ExRecord *record, const ExType *type, const ExFile *file, gpointer data)
{
    Listing *listing = data;

    if (record == listing->record && g_hash_table_add(listing->listed, type->id))
        g_ptr_array_add(listing->ids, type->id);
}

GPtrArray *ex_campaign_list_ids(const ExCampaign *campaign, const ExRecord *record)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    Listing listing = {record, g_ptr_array_new(), listed};

    foreach_type(campaign->library_files, list_type, &listing);
    foreach_type(campaign->files, list_type, &listing);
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == record)
            g_ptr_array_add(listing.ids, file->id);
    }
    return listing.ids;
}

const void *ex_campaign_find(const ExCampaign *campaign, const ExRecord *record, const char *id,
                             GError **error)
{
    GHashTable *catalog = g_hash_table_lookup(campaign->catalogs, record);
    const ExFile *file = catalog ? NULL : ex_campaign_find_file(campaign, record, id);
    const void *found = catalog && id ? g_hash_table_lookup(catalog, id) : file ? file->data : NULL;

    if (found || !error)
        return found;
    if (file) {
        ex_problem_to_error(ex_problems_find_error(campaign->problems, file->path), error);
        return NULL;
    }

    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);
    ExGuess guess = {.typed = id ? id : ""};
    for (guint i = 0; i < ids->len; i++)
        ex_guess_offer(&guess, g_ptr_array_index(ids, i));

    g_autofree char *hint = ex_guess_hint(&guess);
    g_autofree char *kind = g_utf8_strdown(_(record->label), -1);
    /* Translators: as in: there is no ground “snad”; did you mean “sand”? */
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no %s “%s”%s"), kind, guess.typed, hint);
}

typedef struct {
    const ExRecord *record;
    const char *id;
    const ExType *found;
} Lookup;

static void match_type(const ExRecord *record, const ExType *type, const ExFile *file, gpointer data)
{
    Lookup *lookup = data;

    if (record == lookup->record && g_strcmp0(type->id, lookup->id) == 0)
        lookup->found = type;
}

const void *ex_campaign_find_stock(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    Lookup lookup = {record, id, NULL};

    foreach_type(campaign->library_files, match_type, &lookup);
    return lookup.found;
}

const ExTeam *ex_campaign_find_team(const ExCampaign *campaign, uint8_t affiliation)
{
    return g_hash_table_lookup(g_hash_table_lookup(campaign->catalogs, &affiliations),
                               GUINT_TO_POINTER(affiliation));
}

static const ExStore *find_store(const ExCampaign *campaign, const char *path)
{
    const ExStore *store = campaign->store;

    for (guint i = campaign->library_stores->len; i > 0 && !ex_store_has(store, path); i--)
        store = g_ptr_array_index(campaign->library_stores, i - 1);
    return store;
}

/* Until the campaign is saved, such a script or catalog is still on disk. */
static bool is_deleted_text(const ExCampaign *campaign, const char *path)
{
    return ex_path_get_text_record(path) && g_hash_table_contains(campaign->saved, path) &&
           !ex_campaign_find_path(campaign, path);
}

uint64_t ex_campaign_get_stamp(const ExCampaign *campaign, const char *path)
{
    const char *text = ex_campaign_get_text(campaign, path);

    if (text)
        return ex_hash_text(0, text) | 1;
    if (is_deleted_text(campaign, path))
        return 0;
    return ex_store_get_stamp(find_store(campaign, path), path);
}

GBytes *ex_campaign_read(const ExCampaign *campaign, const char *path, GError **error)
{
    const char *text = ex_campaign_get_text(campaign, path);

    if (text)
        return g_bytes_new(text, strlen(text));
    if (is_deleted_text(campaign, path))
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, "%s: %s", path, _("there is no such file"));

    GBytes *bytes = ex_store_read(find_store(campaign, path), path, error);
    if (!bytes)
        g_prefix_error(error, "%s: ", path);
    return bytes;
}

char *ex_campaign_read_text(const ExCampaign *campaign, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = ex_campaign_read(campaign, path, error);
    guint line = 1;
    char *text = bytes ? ex_text_decode(bytes, &line, error) : NULL;

    if (bytes && !text)
        g_prefix_error(error, "%s:%u: ", path, line);
    return text;
}

uint64_t ex_campaign_hash(const ExCampaign *campaign)
{
    uint64_t hash = 0;

    /* A sum, because files are listed in the order in which they were loaded or made. */
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->data && file->record != &ex_clip_record && file->record != &ex_playthrough_record &&
            !ex_file_is_text(file))
            hash += ex_record_hash(file->record, file->data, ex_hash_text(0, file->path));
    }
    return hash;
}
