#include "session/logbook.h"

#include "base/files.h"
#include "schema/format.h"

#include <glib/gstdio.h>

enum {
    PRIVATE_FOLDER = 0700
};

/* A chapter that the player has reached. */
typedef struct {
    ExNode node;
    char *id;
    bool is_done;
    ExLegacy legacy;
} Entry;

static const ExField entry_fields[] = {
    EX_KEY(Entry),
    EX_BOOL(Entry, is_done, N_("Done")),
    EX_STRUCT(Entry, legacy, N_("What carries over"), .to = &ex_legacy_record),
};

static const ExRecord entry_record = EX_RECORD(Entry, "logbook_entry", entry_fields, N_("Chapter"));

typedef struct {
    ExNode node;
    GPtrArray *chapters; /* Entry */
} Pages;

static const ExField pages_fields[] = {
    EX_LIST(Pages, chapters, N_("Chapters"), .to = &entry_record),
};

static const ExRecord pages_record = EX_RECORD(Pages, "logbook", pages_fields, N_("Progress"));

struct ExLogbook {
    const ExCampaign *campaign;
    char *path;
    Pages *pages;
};

static Pages *read_pages(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GBytes) bytes = ex_file_read(path, error);
    Pages *pages = bytes ? ex_format_parse(&pages_record, bytes, name, error) : NULL;

    if (!bytes)
        g_prefix_error(error, "%s: ", name);
    return pages;
}

static void put_aside(const char *path, const GError *cause, GError **trouble)
{
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
    g_autofree char *name = g_filename_display_basename(aside);

    if (g_rename(path, aside) == 0)
        g_set_error(trouble, EX_ERROR, EX_ERROR_INVALID, _("%s. The file is kept as “%s”."), cause->message,
                    name);
    else
        g_propagate_error(trouble, g_error_copy(cause));
}

static char *dup_path(const ExCampaign *campaign, ExSavesOwner owner)
{
    g_autofree char *name = g_strconcat(campaign->manifest->id, ".json", NULL);

    return g_build_filename(g_get_user_data_dir(), "exodus-studio",
                            owner == EX_SAVES_OF_PLAYER ? "progress" : "test-progress", name, NULL);
}

bool ex_logbook_erase_test(const ExCampaign *campaign, GError **error)
{
    g_autofree char *path = dup_path(campaign, EX_SAVES_OF_EDITOR);

    return ex_saves_delete(path, error);
}

ExLogbook *ex_logbook_open(const ExCampaign *campaign, ExSavesOwner owner, GError **trouble)
{
    g_autoptr(GError) error = NULL;
    ExLogbook *logbook = g_new(ExLogbook, 1);

    *logbook = (ExLogbook){campaign, dup_path(campaign, owner)};
    if (g_file_test(logbook->path, G_FILE_TEST_EXISTS))
        logbook->pages = read_pages(logbook->path, &error);
    if (error)
        put_aside(logbook->path, error, trouble);
    if (!logbook->pages)
        logbook->pages = ex_record_new(&pages_record);
    return logbook;
}

void ex_logbook_free(ExLogbook *logbook)
{
    ex_record_free(&pages_record, logbook->pages);
    g_free(logbook->path);
    g_free(logbook);
}

static Entry *find_entry(const Pages *pages, const char *chapter)
{
    for (guint i = 0; i < pages->chapters->len; i++) {
        Entry *entry = g_ptr_array_index(pages->chapters, i);

        if (g_ascii_strcasecmp(entry->id, chapter) == 0)
            return entry;
    }
    return NULL;
}

/* The furthest one counts, so a chapter that a later version puts in locks none of those after it. */
guint ex_logbook_count_done(const ExLogbook *logbook)
{
    const GPtrArray *chapters = logbook->campaign->manifest->chapters;

    for (guint i = chapters->len; i-- > 0;) {
        const Entry *entry = find_entry(logbook->pages, g_ptr_array_index(chapters, i));

        if (entry)
            return i + entry->is_done;
    }
    return 0;
}

const ExLegacy *ex_logbook_find_legacy(const ExLogbook *logbook, const char *chapter)
{
    const GPtrArray *chapters = logbook->campaign->manifest->chapters;
    const ExLegacy *legacy = NULL;

    for (guint i = 0; i < chapters->len; i++) {
        const Entry *entry = find_entry(logbook->pages, g_ptr_array_index(chapters, i));

        if (g_ascii_strcasecmp(g_ptr_array_index(chapters, i), chapter) == 0)
            return legacy;
        if (entry && entry->is_done)
            legacy = &entry->legacy;
    }
    return NULL;
}

static Entry *reach(Pages *pages, const char *chapter)
{
    Entry *entry = find_entry(pages, chapter);

    if (!entry) {
        entry = ex_record_new(&entry_record);
        entry->id = g_ascii_strdown(chapter, -1);
        g_ptr_array_add(pages->chapters, entry);
    }
    return entry;
}

static void finish(Entry *entry, const ExLegacy *legacy)
{
    entry->is_done = true;
    ex_record_clear(&ex_legacy_record, &entry->legacy);
    ex_record_init(&ex_legacy_record, &entry->legacy);
    ex_record_copy_into(&ex_legacy_record, &entry->legacy, legacy);
}

/* Another window may have come further in the same campaign. */
static void catch_up(ExLogbook *logbook)
{
    Pages *stored = read_pages(logbook->path, NULL);

    for (guint i = 0; stored && i < stored->chapters->len; i++) {
        const Entry *theirs = g_ptr_array_index(stored->chapters, i);
        Entry *ours = reach(logbook->pages, theirs->id);

        if (theirs->is_done && !ours->is_done)
            finish(ours, &theirs->legacy);
    }
    ex_record_free(&pages_record, stored);
}

static bool store(ExLogbook *logbook, GError **error)
{
    catch_up(logbook);

    g_autofree char *folder = g_path_get_dirname(logbook->path);
    g_autoptr(GBytes) bytes = ex_format_write(&pages_record, logbook->pages);
    return (g_mkdir_with_parents(folder, PRIVATE_FOLDER) == 0 || ex_file_fail(folder, error)) &&
           ex_file_write(logbook->path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

bool ex_logbook_note_ending(ExLogbook *logbook, const ExWorld *world, GError **error)
{
    g_autoptr(ExLegacy) legacy = ex_legacy_new(world);

    finish(reach(logbook->pages, world->chapter), legacy);
    return store(logbook, error);
}

bool ex_logbook_note_arrival(ExLogbook *logbook, const char *chapter, GError **error)
{
    if (find_entry(logbook->pages, chapter))
        return true;
    reach(logbook->pages, chapter);
    return store(logbook, error);
}
