#include "audio/effects.h"

#include "audio/device.h"

#include <al.h>

enum {
    N_CHANNELS = EX_EFFECT_SOURCES + EX_LOOP_SOURCES
};

#define INAUDIBLE 0.002
/* A sound must be so many times as loud as another to cut it short, or to come hard on its heels. */
#define PRECEDENCE 2.0
#define NEAR_FADE_SECONDS 0.15
#define EVERYWHERE_FADE_SECONDS 1.5

typedef struct {
    ALuint source;
    ExEmission emission; /* without a sound while the channel is free */
    double level;
    double target; /* a loop's level fades to this */
    uint64_t key;  /* a loop's */
} Channel;

/* What is kept about each kind of sound. */
typedef struct {
    ExEmission best; /* of those offered since the last update */
    double best_gain;
    double last_gain;
    double next_time; /* before which it is not started again */
} Kind;

struct ExEffects {
    ExShelf *shelf;
    Channel channels[N_CHANNELS]; /* the loops' come last */
    GHashTable *kinds;            /* from an ExSound to its Kind */
    GPtrArray *offered;           /* Kind */
    double time;
};

ExEffects *ex_effects_new(ExShelf *shelf)
{
    ExEffects *effects = g_new(ExEffects, 1);

    *effects = (ExEffects){shelf, .kinds = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                           .offered = g_ptr_array_new()};
    for (int i = 0; i < N_CHANNELS; i++)
        effects->channels[i].source = ex_source_new();
    return effects;
}

void ex_effects_free(ExEffects *effects)
{
    for (int i = 0; i < N_CHANNELS; i++)
        alDeleteSources(1, &effects->channels[i].source);
    g_hash_table_unref(effects->kinds);
    g_ptr_array_unref(effects->offered);
    g_free(effects);
}

void ex_effects_offer(ExEffects *effects, const ExCamera *camera, const ExEmission *emission)
{
    const double gain = ex_hearing_get_gain(camera, emission);

    if (gain < INAUDIBLE)
        return;

    Kind *kind = g_hash_table_lookup(effects->kinds, emission->sound);
    if (!kind) {
        kind = g_new0(Kind, 1);
        g_hash_table_insert(effects->kinds, (gpointer)emission->sound, kind);
    }
    if (kind->best_gain == 0)
        g_ptr_array_add(effects->offered, kind);
    if (gain > kind->best_gain) {
        kind->best = *emission;
        kind->best_gain = gain;
    }
}

static void release(Channel *channel)
{
    alSourceStop(channel->source);
    alSourcei(channel->source, AL_BUFFER, AL_NONE);
    *channel = (Channel){channel->source};
}

void ex_effects_cut_short(ExEffects *effects)
{
    for (int i = 0; i < EX_EFFECT_SOURCES; i++) {
        if (effects->channels[i].emission.sound)
            release(&effects->channels[i]);
    }
    g_ptr_array_set_size(effects->offered, 0);
    g_hash_table_remove_all(effects->kinds);
}

/* Readies a channel. The next update sets its gain and plays it. */
static void load(ExEffects *effects, Channel *channel, const ExEmission *emission, bool loops)
{
    GRand *random = ex_shelf_get_random(effects->shelf);
    const char *path = ex_shelf_choose_file(effects->shelf, emission->sound);
    const ExSample *sample = ex_shelf_get_sample(effects->shelf, path, !emission->everywhere);
    const double variety = g_rand_double_range(random, -1, 1) * emission->sound->variety / 100;

    release(channel);
    channel->emission = *emission;
    loops &= !sample->format.is_placeholder;
    channel->level = loops ? 0 : 1;
    channel->target = 1;
    alSourcei(channel->source, AL_BUFFER, (ALint)sample->buffer);
    alSourcei(channel->source, AL_LOOPING, loops);
    alSourcef(channel->source, AL_PITCH, (float)(1 + variety));
    alSourceRewind(channel->source);
    /* Two fires in step would sound like one in a pipe. */
    if (loops)
        alSourcei(channel->source, AL_SAMPLE_OFFSET,
                  g_rand_int_range(random, 0, (gint32)sample->format.frames));
}

/* A free channel or, when the pool or the sound's share of it is full, that of a much quieter one. */
static Channel *find_channel(ExEffects *effects, const ExCamera *camera, const Kind *kind)
{
    const ExSound *sound = kind->best.sound;
    Channel *found = NULL;
    double least = kind->best_gain / PRECEDENCE;
    int n_alike = 0;

    for (int i = 0; i < EX_EFFECT_SOURCES; i++)
        n_alike += effects->channels[i].emission.sound == sound;
    for (Channel *channel = effects->channels; channel < effects->channels + EX_EFFECT_SOURCES; channel++) {
        const double gain = channel->emission.sound ? ex_hearing_get_gain(camera, &channel->emission) : -1;

        if (gain < least && (n_alike < sound->most || channel->emission.sound == sound)) {
            found = channel;
            least = gain;
        }
    }
    return found;
}

static int compare_kinds(gconstpointer a, gconstpointer b)
{
    const double first = (*(const Kind *const *)a)->best_gain;
    const double second = (*(const Kind *const *)b)->best_gain;

    return (first < second) - (first > second);
}

static void start_offered(ExEffects *effects, const ExCamera *camera)
{
    g_ptr_array_sort(effects->offered, compare_kinds);
    for (guint i = 0; i < effects->offered->len; i++) {
        Kind *kind = g_ptr_array_index(effects->offered, i);
        const bool is_due =
            effects->time >= kind->next_time || kind->best_gain > kind->last_gain * PRECEDENCE;
        Channel *channel = is_due ? find_channel(effects, camera, kind) : NULL;

        if (channel) {
            /* Even gaps would make a battle tick like a clock. */
            const double stretch = g_rand_double_range(ex_shelf_get_random(effects->shelf), 1, 2);

            load(effects, channel, &kind->best, false);
            kind->next_time = effects->time + stretch * kind->best.sound->gap_ms / 1000;
            kind->last_gain = kind->best_gain;
        }
        kind->best_gain = 0;
    }
    g_ptr_array_set_size(effects->offered, 0);
}

static int compare_loops(gconstpointer a, gconstpointer b)
{
    const double first = ((const ExLoop *)a)->gain;
    const double second = ((const ExLoop *)b)->gain;

    return (first < second) - (first > second);
}

/* The channel that plays @loop, or else a free one, or else NULL until one has faded away. */
static Channel *find_loop_channel(ExEffects *effects, const ExLoop *loop)
{
    Channel *unused = NULL;

    for (int i = EX_EFFECT_SOURCES; i < N_CHANNELS; i++) {
        Channel *channel = &effects->channels[i];

        if (channel->emission.sound == loop->emission.sound && channel->key == loop->key)
            return channel;
        if (!channel->emission.sound)
            unused = channel;
    }
    return unused;
}

void ex_effects_set_loops(ExEffects *effects, GArray *loops)
{
    const ExSound *chosen[EX_LOOP_SOURCES];
    guint n_chosen = 0;

    for (int i = EX_EFFECT_SOURCES; i < N_CHANNELS; i++)
        effects->channels[i].target = 0;
    g_array_sort(loops, compare_loops);
    for (guint i = 0; i < loops->len && n_chosen < EX_LOOP_SOURCES; i++) {
        const ExLoop *loop = &g_array_index(loops, ExLoop, i);
        int n_alike = 0;

        for (guint c = 0; c < n_chosen; c++)
            n_alike += chosen[c] == loop->emission.sound;
        if (loop->gain < INAUDIBLE || n_alike >= loop->emission.sound->most)
            continue;
        chosen[n_chosen++] = loop->emission.sound;

        Channel *channel = find_loop_channel(effects, loop);
        if (!channel)
            continue;
        if (!channel->emission.sound)
            load(effects, channel, &loop->emission, true);
        /* Its strength is in its level, so that a change of the weather is gradual. */
        channel->key = loop->key;
        channel->target = loop->emission.strength / 100.0;
        channel->emission.at = loop->emission.at;
        channel->emission.strength = 100;
    }
}

static ALint get_state(const Channel *channel)
{
    ALint state = AL_STOPPED;

    alGetSourcei(channel->source, AL_SOURCE_STATE, &state);
    return state;
}

void ex_effects_update(ExEffects *effects, const ExCamera *camera, double gain, double seconds)
{
    effects->time += seconds;
    for (Channel *channel = effects->channels; channel < effects->channels + EX_EFFECT_SOURCES; channel++) {
        if (channel->emission.sound && get_state(channel) == AL_STOPPED)
            release(channel);
    }
    start_offered(effects, camera);

    for (Channel *channel = effects->channels; channel < effects->channels + N_CHANNELS; channel++) {
        const ExEmission *emission = &channel->emission;
        const double fade = emission->everywhere ? EVERYWHERE_FADE_SECONDS : NEAR_FADE_SECONDS;

        if (!emission->sound)
            continue;
        channel->level = ex_level_approach(channel->level, channel->target, seconds / fade);
        alSourcef(channel->source, AL_GAIN,
                  (float)(gain * channel->level * ex_hearing_get_gain(camera, emission)));
        ex_source_set_pan(channel->source, ex_hearing_get_pan(camera, emission));
        if (channel->level == 0 && channel->target == 0)
            release(channel);
        else if (get_state(channel) == AL_INITIAL)
            alSourcePlay(channel->source);
    }
}

guint ex_effects_count(const ExEffects *effects)
{
    guint count = 0;

    for (int i = 0; i < N_CHANNELS; i++)
        count += ex_source_is_playing(effects->channels[i].source);
    return count;
}
