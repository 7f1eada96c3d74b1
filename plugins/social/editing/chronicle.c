#include "social/editing/chronicle.h"

#include "social/runtime/society.h"

enum {
    SHORTEST_INTERVAL = 6, /* ticks */
    MOST_PARTIES = 5000
};

typedef struct {
    int64_t party;
    GPtrArray *emotions; /* by index, an array of samples or NULL */
    uint32_t seen;       /* the number of the round in which it was last there */
} Record;

struct ExSocialChronicle {
    GHashTable *records; /* by their parties */
    uint32_t interval;
    uint32_t round;
    guint n_samples, most_samples;
};

static void release_samples(gpointer samples)
{
    if (samples)
        g_array_unref(samples);
}

static void record_free(gpointer data)
{
    g_ptr_array_unref(((Record *)data)->emotions);
    g_free(data);
}

static void note(ExSocialChronicle *self, Record *record, guint emotion, ExSocialSample sample)
{
    if (emotion >= record->emotions->len)
        g_ptr_array_set_size(record->emotions, (int)emotion + 1);

    GArray *samples = g_ptr_array_index(record->emotions, emotion);
    const int32_t last = samples && samples->len > 0
                             ? g_array_index(samples, ExSocialSample, samples->len - 1).value
                             : EX_UNSET;
    if (sample.value == last)
        return;
    if (!samples)
        samples = record->emotions->pdata[emotion] = g_array_new(FALSE, FALSE, sizeof sample);
    g_array_append_val(samples, sample);
    self->n_samples++;
}

static void note_party(ExSocialChronicle *self, const ExSocialModel *model, int64_t party, uint32_t tick)
{
    Record *record = g_hash_table_lookup(self->records, &party);

    if (!record && g_hash_table_size(self->records) >= MOST_PARTIES)
        return;
    if (!record) {
        record = g_memdup2(&(Record){party, g_ptr_array_new_with_free_func(release_samples)}, sizeof *record);
        g_hash_table_insert(self->records, &record->party, record);
    }
    record->seen = self->round;
    for (guint i = 0; i < model->emotions->len; i++) {
        int32_t value = 0;
        const bool has =
            ex_social_model_get(model, party, (ExSocialQuantity){EX_SOCIAL_EMOTION, (int32_t)i}, &value);

        note(self, record, i, (ExSocialSample){tick, has ? value : EX_UNSET});
    }
}

static void note_absences(ExSocialChronicle *self, uint32_t tick)
{
    GHashTableIter iterator;
    Record *record = NULL;

    g_hash_table_iter_init(&iterator, self->records);
    while (g_hash_table_iter_next(&iterator, NULL, (gpointer *)&record)) {
        for (guint i = 0; record->seen != self->round && i < record->emotions->len; i++)
            note(self, record, i, (ExSocialSample){tick, EX_UNSET});
    }
}

/* Keeps the samples up to @last_tick, and of those within one interval only the last, besides the very first.
 */
static void sift(ExSocialChronicle *self, uint32_t last_tick, uint32_t interval)
{
    GHashTableIter iterator;
    const Record *record = NULL;

    self->n_samples = 0;
    g_hash_table_iter_init(&iterator, self->records);
    while (g_hash_table_iter_next(&iterator, NULL, (gpointer *)&record)) {
        for (guint i = 0; i < record->emotions->len; i++) {
            GArray *samples = g_ptr_array_index(record->emotions, i);
            ExSocialSample *all = samples ? (ExSocialSample *)(gpointer)samples->data : NULL;
            guint kept = 0;

            for (guint j = 0; all && j < samples->len && all[j].tick <= last_tick; j++) {
                kept -= kept > 1 && all[kept - 1].tick / interval == all[j].tick / interval;
                all[kept++] = all[j];
            }
            if (samples)
                g_array_set_size(samples, kept);
            self->n_samples += kept;
        }
    }
}

static void note_all(ExSocialChronicle *self, const ExWorld *world)
{
    const ExSocialModel *model = ex_social_get_model(world);

    self->round++;
    for (guint i = 0; model && i < model->groups->len; i++)
        note_party(self, model, ex_social_group_id((int32_t)i), world->tick);
    for (guint i = 0; model && i < model->minds->len; i++)
        note_party(self, model, ((const ExSocialMind *)g_ptr_array_index(model->minds, i))->id, world->tick);
    note_absences(self, world->tick);
    if (self->n_samples > self->most_samples && self->interval <= world->tick) {
        self->interval *= 2;
        sift(self, UINT32_MAX, self->interval);
    }
}

static void on_ticked(gpointer data, const ExWorld *world)
{
    ExSocialChronicle *self = data;

    if (world->tick % self->interval == 0)
        note_all(self, world);
}

static void on_cut(gpointer data, uint32_t tick)
{
    sift(data, tick, 1);
}

ExSocialChronicle *ex_social_chronicle_new(ExHistory *history, guint most_samples)
{
    static const ExHistoryObserver observer = {on_ticked, on_cut};
    ExSocialChronicle *self = g_new(ExSocialChronicle, 1);

    *self = (ExSocialChronicle){g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, record_free),
                                SHORTEST_INTERVAL, .most_samples = most_samples};
    ex_history_add_observer(history, &observer, self);
    note_all(self, ex_history_get_session(history)->world);
    return self;
}

void ex_social_chronicle_free(ExSocialChronicle *chronicle)
{
    g_hash_table_unref(chronicle->records);
    g_free(chronicle);
}

GArray *ex_social_chronicle_get(const ExSocialChronicle *chronicle, int64_t party, int32_t emotion)
{
    const Record *record = g_hash_table_lookup(chronicle->records, &party);

    return record && (guint)emotion < record->emotions->len ? g_ptr_array_index(record->emotions, emotion)
                                                            : NULL;
}

guint ex_social_chronicle_count_samples(const ExSocialChronicle *chronicle)
{
    return chronicle->n_samples;
}
