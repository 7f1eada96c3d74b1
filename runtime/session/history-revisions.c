/* The campaigns that a run goes through. */
#include "content/picture-layer.h"
#include "schema/weight.h"
#include "session/history-private.h"
#include "session/revision.h"

static size_t weigh_layer(const ExPictureLayer *layer)
{
    const size_t n_chunks = layer->rows.chunks ? EX_CELL_CHUNKS_ACROSS * EX_CELL_CHUNKS_ACROSS : 0;
    size_t weight = n_chunks * sizeof(gpointer);

    for (size_t i = 0; i < n_chunks; i++)
        weight += layer->rows.chunks[i] ? ex_weigh_block(sizeof(ExCellChunk)) : 0;
    return weight;
}

static size_t weigh_rows(const ExMap *map)
{
    size_t weight = ex_map_count_tiles(map) * (sizeof *map->rows.tiles + sizeof *map->rows.features);

    for (guint i = 0; i < map->layers->len; i++)
        weight += weigh_layer(g_ptr_array_index(map->layers, i));
    return weight;
}

static size_t weigh_file(const ExFile *file)
{
    return (file->data ? ex_weigh_record(file->record, file->data) : 0) +
           (file->data && file->record == &ex_map_record ? weigh_rows(file->data) : 0);
}

/* What @campaign does not share with the @former. */
static size_t weigh_campaign(const ExCampaign *campaign, const ExCampaign *former)
{
    enum {
        INDEX_BYTES = 16000, /* of the types, about */
        LEDGER_BYTES_A_FILE = 300
    };
    size_t weight = INDEX_BYTES + (size_t)campaign->files->len * LEDGER_BYTES_A_FILE;

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file != ex_campaign_find_path(former, file->path))
            weight += weigh_file(file);
    }
    return weight;
}

/* Takes @campaign, on which the session runs already. */
static void add_revision(ExHistory *self, ExCampaign *campaign)
{
    ex_history_branch(self);

    const guint count = self->revisions->len;
    const ExCampaign *former =
        count > 0 ? ex_history_get_revision(self, count - 1)->campaign : self->campaign;
    const ExHistoryRevision revision = {self->session->world->tick, self->n_orders_done, campaign,
                                        weigh_campaign(campaign, former)};
    g_array_append_val(self->revisions, revision);
    self->n_revisions_done++;
    self->revisions_weight += revision.weight;
    self->n_events_noted = 0;
    ex_milestones_join(self->milestones, ex_history_get_story(self));
    ex_milestones_note_revision(self->milestones, revision.tick);
    ex_history_share_budget(self);
}

bool ex_history_revise(ExHistory *history, ExCampaign *campaign, GPtrArray *notes, GError **error)
{
    g_autoptr(ExCampaign) taken = campaign;

    ex_history_catch_up(history);
    if (!ex_revision_is_needed(history->session->world->campaign, campaign))
        return true;
    if (!ex_session_revise(history->session, campaign, notes, error))
        return false;
    add_revision(history, g_steal_pointer(&taken));
    return true;
}

void ex_history_cut_revisions(ExHistory *self, guint count)
{
    for (guint i = count; i < self->revisions->len; i++) {
        const ExHistoryRevision *revision = ex_history_get_revision(self, i);

        self->revisions_weight -= revision->weight;
        ex_campaign_free(revision->campaign);
    }
    g_array_set_size(self->revisions, count);
}

static void shed_oldest(ExHistory *self)
{
    const ExWorld *world = self->session->world;
    const uint32_t tick = ex_history_get_revision(self, 0)->tick;

    if (ex_snapshots_find(self->snapshots, world->tick) <= tick)
        ex_snapshots_pin(self->snapshots, world);
    self->start = ex_snapshots_forget(self->snapshots, tick);
    ex_milestones_forget(self->milestones, self->start);
    while (self->revisions->len > 0 && ex_history_get_revision(self, 0)->tick < self->start) {
        ex_campaign_free(self->campaign);
        self->campaign = ex_history_get_revision(self, 0)->campaign;
        self->revisions_weight -= ex_history_get_revision(self, 0)->weight;
        self->n_revisions_done--;
        g_array_remove_index(self->revisions, 0);
    }
}

/* No revision can be thinned out, for each is needed to play past it. */
void ex_history_shed_revisions(ExHistory *self)
{
    while (self->revisions_weight > self->budget / 2)
        shed_oldest(self);
}
