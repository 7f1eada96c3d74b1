#include "document/reload.h"

#include "document/command.h"

typedef enum {
    OUTDATED,
    ONLY_NOTICED,
    OF_A_BROKEN_FILE,
    IN_CONFLICT,
    WELCOME,
} Standing;

static Standing judge(const ExCampaign *campaign, const ExArrival *arrival)
{
    const ExFile *present = ex_campaign_find_path(campaign, arrival->path);
    const bool is_gone = arrival->hash == EX_NO_FILE;

    if (!ex_campaign_awaits(campaign, arrival))
        return OUTDATED;
    if (present && !present->data)
        return OF_A_BROKEN_FILE;
    if (arrival->hash == ex_campaign_get_origin(campaign, arrival->path) ||
        !(is_gone || (arrival->file && arrival->file->data)))
        return ONLY_NOTICED;
    return ex_campaign_is_unsaved(campaign, arrival->path) && (present || !is_gone) ? IN_CONFLICT : WELCOME;
}

GPtrArray *ex_reload_find_conflicts(const ExCampaign *campaign, const GPtrArray *arrivals)
{
    GPtrArray *paths = g_ptr_array_new();

    for (guint i = 0; i < arrivals->len; i++) {
        const ExArrival *arrival = g_ptr_array_index(arrivals, i);

        if (judge(campaign, arrival) == IN_CONFLICT)
            g_ptr_array_add(paths, arrival->path);
    }
    return paths;
}

/* No command can have touched a file that has been broken from the start, so this needs no step. */
static bool mend(ExDocument *self, ExArrival *arrival)
{
    ExCampaign *campaign = ex_document_get_own_campaign(self);
    ExFile *file = ex_campaign_find_path(campaign, arrival->path);
    g_autofree char *id = g_strdup(file->id);
    const ExChange change = {EX_CHANGE_FILE, file->record, id};
    const bool is_still_broken = arrival->file && !arrival->file->data;

    if (arrival->file) {
        file->data = g_steal_pointer(&arrival->file->data);
        file->revision = ex_document_make_revision(self);
    } else {
        g_ptr_array_remove(campaign->files, file);
    }
    ex_campaign_accept(campaign, arrival, true);
    ex_campaign_index_types(campaign, NULL);
    ex_document_announce(self, &change);
    return !is_still_broken;
}

static bool take(ExDocument *self, ExArrival *arrival)
{
    ExCampaign *campaign = ex_document_get_own_campaign(self);
    const ExFile *named = arrival->file ? arrival->file : ex_campaign_find_path(campaign, arrival->path);

    if (named)
        ex_document_swap_file(self, named->record, named->id, g_steal_pointer(&arrival->file));
    ex_campaign_accept(campaign, arrival, true);
    return named != NULL;
}

/* Returns whether the campaign has changed. */
static bool receive(ExDocument *self, ExArrival *arrival, ExResolution resolution)
{
    ExCampaign *campaign = ex_document_get_own_campaign(self);
    const Standing standing = judge(campaign, arrival);

    if (standing == OUTDATED)
        return false;
    ex_campaign_notice(campaign, arrival);
    if (standing == OF_A_BROKEN_FILE)
        return mend(self, arrival);
    if (standing == WELCOME || (standing == IN_CONFLICT && resolution == EX_TAKE_THEIRS))
        return take(self, arrival);
    if (standing == IN_CONFLICT && resolution == EX_KEEP_MINE)
        ex_campaign_accept(campaign, arrival, false);
    return false;
}

void ex_document_reload(ExDocument *self, GPtrArray *arrivals, ExResolution resolution, GPtrArray *taken)
{
    ex_document_begin(self, _("Reload"));
    for (guint i = 0; i < arrivals->len; i++) {
        ExArrival *arrival = g_ptr_array_index(arrivals, i);

        if (receive(self, arrival, resolution))
            g_ptr_array_add(taken, arrival->path);
    }
    ex_document_end(self);
}

void ex_document_reload_media(ExDocument *self)
{
    ex_document_begin(self, _("Reload"));
    ex_document_announce_types(self);
    ex_document_end(self);
}
