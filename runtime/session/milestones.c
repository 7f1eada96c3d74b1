#include "session/milestones.h"

#include "schema/weight.h"
#include "sim/corpses.h"
#include "sim/runs.h"
#include "sim/speech.h"
#include "story/objectives.h"
#include "story/triggers.h"

/* A trigger that fires all the time must not hide one that fires for the first, so they are kept apart. */
typedef enum {
    FIRST_FIRINGS,
    LATER_FIRINGS,
    DEATHS,
    LINES,
    OBJECTIVES,
    REVISIONS,
    N_SERIES
} Series;

static const struct {
    ExMilestoneKind kind;
    uint32_t ticks; /* for which one of them stands for those that follow */
} rules[N_SERIES] = {
    [FIRST_FIRINGS] = {EX_MILESTONE_TRIGGER, 1},
    [LATER_FIRINGS] = {EX_MILESTONE_TRIGGER, 10 * EX_TICKS_A_SECOND},
    [DEATHS] = {EX_MILESTONE_DEATH, 2 * EX_TICKS_A_SECOND},
    [LINES] = {EX_MILESTONE_SPEECH, EX_TICKS_A_SECOND / 2},
    [OBJECTIVES] = {EX_MILESTONE_OBJECTIVE, 1},
    [REVISIONS] = {EX_MILESTONE_REVISION, 0},
};

/* What one tick has added to a milestone's count. A cut takes that off again. */
typedef struct {
    uint32_t tick;
    guint index;
    guint count;
} Share;

struct ExMilestones {
    GArray *list;
    GArray *shares[N_SERIES];
    size_t text_weight;
    GArray *n_fired; /* a uint32_t beside each of the plot's triggers */
    guint n_firings; /* of them all, since the story was made */
    uint32_t n_transfers;
};

ExMilestones *ex_milestones_new(void)
{
    ExMilestones *self = g_new(ExMilestones, 1);

    *self = (ExMilestones){g_array_new(FALSE, FALSE, sizeof(ExMilestone)),
                           .n_fired = g_array_new(FALSE, TRUE, sizeof(uint32_t))};
    for (Series series = 0; series < N_SERIES; series++)
        self->shares[series] = g_array_new(FALSE, FALSE, sizeof(Share));
    return self;
}

static ExMilestone *get(const ExMilestones *self, guint index)
{
    return &g_array_index(self->list, ExMilestone, index);
}

static void clear_text(ExMilestones *self, guint index)
{
    self->text_weight -= ex_weigh_text(get(self, index)->text);
    g_free(get(self, index)->text);
}

void ex_milestones_free(ExMilestones *milestones)
{
    for (guint i = 0; i < milestones->list->len; i++)
        clear_text(milestones, i);
    for (Series series = 0; series < N_SERIES; series++)
        g_array_unref(milestones->shares[series]);
    g_array_unref(milestones->list);
    g_array_unref(milestones->n_fired);
    g_free(milestones);
}

const GArray *ex_milestones_get(const ExMilestones *milestones)
{
    return milestones->list;
}

size_t ex_milestones_weigh(const ExMilestones *milestones)
{
    size_t weight = milestones->text_weight + ex_weigh_array(milestones->list->len * sizeof(ExMilestone));

    for (Series series = 0; series < N_SERIES; series++)
        weight += ex_weigh_array(milestones->shares[series]->len * sizeof(Share));
    return weight;
}

static Share *get_last_share(const ExMilestones *self, Series series)
{
    const GArray *shares = self->shares[series];

    return shares->len > 0 ? &g_array_index(shares, Share, shares->len - 1) : NULL;
}

static void add_share(ExMilestones *self, Series series, Share share)
{
    Share *last = get_last_share(self, series);

    get(self, share.index)->count += share.count;
    if (last && last->tick == share.tick && last->index == share.index)
        last->count += share.count;
    else
        g_array_append_val(self->shares[series], share);
}

/* Counts some in the last of a series, unless that is too long ago. */
static bool extend(ExMilestones *self, Series series, uint32_t tick, guint count)
{
    const Share *last = get_last_share(self, series);

    if (!last || tick - get(self, last->index)->tick >= rules[series].ticks)
        return false;
    add_share(self, series, (Share){tick, last->index, count});
    return true;
}

static void add(ExMilestones *self, Series series, uint32_t tick, guint count, const char *text,
                int64_t character)
{
    if (extend(self, series, tick, count))
        return;

    const ExMilestone milestone = {tick, rules[series].kind, 0, g_strdup(text ? text : ""), character};
    g_array_append_val(self->list, milestone);
    self->text_weight += ex_weigh_text(milestone.text);
    add_share(self, series, (Share){tick, self->list->len - 1, count});
}

static const char *find_type_of_corpse(const ExWorld *world, int64_t id)
{
    const GArray *corpses = world->place->corpses;

    for (guint i = corpses->len; i-- > 0;) {
        if (g_array_index(corpses, ExCorpse, i).id == id)
            return g_ptr_array_index(world->types, g_array_index(corpses, ExCorpse, i).type);
    }
    return NULL;
}

static void note_event(ExMilestones *self, const ExWorld *world, const ExEvent *event)
{
    if (event->type == &ex_died_event && !extend(self, DEATHS, world->tick, 1))
        add(self, DEATHS, world->tick, 1, find_type_of_corpse(world, event->character), event->character);
    else if (event->type == &ex_said_event)
        add(self, LINES, world->tick, 1, event->text, event->character);
    else if (event->type == &ex_objective_done_event || event->type == &ex_objective_failed_event)
        add(self, OBJECTIVES, world->tick, 1, event->text, 0);
}

static void note_firings(ExMilestones *self, const ExWorld *world)
{
    g_array_set_size(self->n_fired, world->plot.triggers->len);
    for (guint i = 0; i < world->plot.triggers->len; i++) {
        const ExTriggerState *state = g_ptr_array_index(world->plot.triggers, i);
        uint32_t *known = &g_array_index(self->n_fired, uint32_t, i);

        if (state->n_fired > *known)
            add(self, *known == 0 ? FIRST_FIRINGS : LATER_FIRINGS, world->tick, state->n_fired - *known,
                state->id, 0);
        *known = state->n_fired;
    }
}

void ex_milestones_join(ExMilestones *milestones, const ExStory *story)
{
    const GPtrArray *states = story->world->plot.triggers;

    milestones->n_transfers = story->world->transfer.n_made;
    milestones->n_firings = ex_triggers_count_firings(story->triggers);
    g_array_set_size(milestones->n_fired, states->len);
    for (guint i = 0; i < states->len; i++)
        g_array_index(milestones->n_fired, uint32_t, i) = ((const ExTriggerState *)states->pdata[i])->n_fired;
}

void ex_milestones_note(ExMilestones *milestones, const ExStory *story, guint first)
{
    const ExWorld *world = story->world;
    const guint n_firings = ex_triggers_count_firings(story->triggers);

    for (guint i = first; i < world->events->len; i++)
        note_event(milestones, world, &g_array_index(world->events, ExEvent, i));
    /* The counts are of another map's triggers. */
    if (world->transfer.n_made != milestones->n_transfers)
        ex_milestones_join(milestones, story);
    if (n_firings != milestones->n_firings)
        note_firings(milestones, world);
    milestones->n_firings = n_firings;
}

void ex_milestones_note_revision(ExMilestones *milestones, uint32_t tick)
{
    add(milestones, REVISIONS, tick, 1, NULL, 0);
}

static void drop_last_share(ExMilestones *self, Series series)
{
    const Share *last = get_last_share(self, series);

    get(self, last->index)->count -= last->count;
    g_array_set_size(self->shares[series], self->shares[series]->len - 1);
}

void ex_milestones_cut(ExMilestones *milestones, uint32_t tick, guint n_revisions)
{
    GArray *list = milestones->list;

    while (milestones->shares[REVISIONS]->len > n_revisions)
        drop_last_share(milestones, REVISIONS);
    for (Series series = 0; series < N_SERIES; series++) {
        for (const Share *last; (last = get_last_share(milestones, series)) && last->tick > tick;)
            drop_last_share(milestones, series);
    }
    while (list->len > 0 && get(milestones, list->len - 1)->count == 0) {
        clear_text(milestones, list->len - 1);
        g_array_set_size(list, list->len - 1);
    }
}

static void forget_shares(GArray *shares, guint n_forgotten)
{
    guint count = 0;

    while (count < shares->len && g_array_index(shares, Share, count).index < n_forgotten)
        count++;
    g_array_remove_range(shares, 0, count);
    for (guint i = 0; i < shares->len; i++)
        g_array_index(shares, Share, i).index -= n_forgotten;
}

void ex_milestones_forget(ExMilestones *milestones, uint32_t tick)
{
    guint count = 0;

    while (count < milestones->list->len && get(milestones, count)->tick < tick)
        clear_text(milestones, count++);
    g_array_remove_range(milestones->list, 0, count);
    for (Series series = 0; series < N_SERIES; series++)
        forget_shares(milestones->shares[series], count);
}
