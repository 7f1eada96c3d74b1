/* A Lua file or a gettext catalog as one of a campaign's files, so that it is edited, undone, saved and
 * reloaded as they are.
 *
 * Every file that ends in ".lua" is a script, and each ".po" or ".pot" in po/ a catalog. The id of either is
 * its path. It has no address. */
#pragma once

#include "content/campaign.h"

#define EX_SCRIPT_EXTENSION ".lua"

typedef struct {
    ExNode node;
    char *text;     /* with "\n" line ends; NULL when empty */
    bool uses_crlf; /* on disk */
} ExTextFile;

extern const ExRecord ex_script_file_record;
extern const ExRecord ex_po_file_record;

/* One of those two, or NULL. */
const ExRecord *ex_path_get_text_record(const char *path);

bool ex_path_is_script(const char *path);

static inline bool ex_file_is_script(const ExFile *file)
{
    return file->record == &ex_script_file_record;
}

static inline bool ex_file_is_text(const ExFile *file)
{
    return ex_file_is_script(file) || file->record == &ex_po_file_record;
}

/* The text of a script that the campaign holds and could read, or NULL. It lasts until the next edit. */
const char *ex_campaign_get_script(const ExCampaign *campaign, const char *path);

/* The same for a script or a catalog. */
const char *ex_campaign_get_text(const ExCampaign *campaign, const char *path);

/* The paths of its scripts, in order. The array borrows them. */
GPtrArray *ex_campaign_list_scripts(const ExCampaign *campaign);

/* As ex_format_read() and ex_format_write(), for any of a campaign's files. */
void *ex_contents_read(const ExRecord *record, GBytes *bytes, const char *shown, ExProblems *problems);
GBytes *ex_contents_write(const ExFile *file);

/* Whether @bytes are the script or catalog @file in some encoding. */
bool ex_contents_are_text(GBytes *bytes, const ExFile *file);
