#include "session/revision.h"

#include "content/clip.h"
#include "session/save-parts.h"
#include "sim/groundwork.h"
#include "sim/variables.h"

static bool is_same_file(const ExFile *file, const ExFile *other)
{
    return other && (file == other ||
                     (file->data && other->data ? ex_record_equal(file->record, file->data, other->data)
                                                : file->data == other->data));
}

static bool has_all_of(const ExCampaign *campaign, const ExCampaign *other, bool compares)
{
    for (guint i = 0; i < other->files->len; i++) {
        const ExFile *file = g_ptr_array_index(other->files, i);
        const ExFile *own = ex_campaign_find_path(campaign, file->path);

        if (file->record != &ex_clip_record && (compares ? !is_same_file(file, own) : !own))
            return false;
    }
    return true;
}

bool ex_revision_is_needed(const ExCampaign *former, const ExCampaign *campaign)
{
    return !has_all_of(former, campaign, false) || !has_all_of(campaign, former, true);
}

bool ex_session_revise(ExSession *session, const ExCampaign *campaign, GPtrArray *notes, GError **error)
{
    g_autoptr(ExWorld) world = ex_record_copy(&ex_world_record, session->world);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();

    ex_save_parts_gather(parts, session->world);

    const bool maps_fit = ex_save_parts_check_maps(parts, campaign, error);
    for (guint i = 0; i < parts->len; i++)
        ex_record_free(&ex_save_part_record, g_ptr_array_index(parts, i));
    if (!maps_fit || !ex_campaign_find(campaign, &ex_mission_record, world->chapter, error) ||
        !ex_world_restore(world, campaign, error))
        return false;
    ex_variables_join(world);
    ex_groundwork_note_change(world->place, world->place->occupancy.extent);
    return ex_session_replace_world(session, ex_record_copy(&ex_world_record, world), campaign, error);
}
