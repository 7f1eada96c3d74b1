#include "audio/shelf.h"

#include <al.h>

struct ExShelf {
    const ExCampaign *campaign;
    GRand *random;
    ExComplain complain;
    gpointer complain_data;
    GHashTable *complaints;
    GHashTable *samples[2];  /* from a path to its ExSample, as it is and in mono */
    GHashTable *last_chosen; /* from an ExSound to 1 + the number of a file */
    ExSound *unknown_sound;
    ExMusic *unknown_music;
};

static void free_sample(gpointer data)
{
    alDeleteBuffers(1, &((ExSample *)data)->buffer);
    g_free(data);
}

ExShelf *ex_shelf_new(const ExCampaign *campaign, guint32 seed, ExComplain complain, gpointer data)
{
    ExShelf *shelf = g_new(ExShelf, 1);

    *shelf = (ExShelf){
        campaign,
        g_rand_new_with_seed(seed),
        complain,
        data,
        .complaints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .last_chosen = g_hash_table_new(NULL, NULL),
        .unknown_sound = ex_record_new(&ex_sound_record),
        .unknown_music = ex_record_new(&ex_music_record),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(shelf->samples); i++)
        shelf->samples[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_sample);
    return shelf;
}

void ex_shelf_free(ExShelf *shelf)
{
    for (size_t i = 0; i < G_N_ELEMENTS(shelf->samples); i++)
        g_hash_table_unref(shelf->samples[i]);
    ex_record_free(&ex_sound_record, shelf->unknown_sound);
    ex_record_free(&ex_music_record, shelf->unknown_music);
    g_hash_table_unref(shelf->last_chosen);
    g_hash_table_unref(shelf->complaints);
    g_rand_free(shelf->random);
    g_free(shelf);
}

GRand *ex_shelf_get_random(const ExShelf *shelf)
{
    return shelf->random;
}

static void complain_once(ExShelf *shelf, const GError *error)
{
    if (g_hash_table_add(shelf->complaints, g_strdup(error->message)))
        shelf->complain(error, shelf->complain_data);
}

static const void *find(ExShelf *shelf, const ExRecord *record, const char *id, const void *stand_in)
{
    const void *type = ex_campaign_find(shelf->campaign, record, id, NULL);

    if (type)
        return type;

    /* Guessing what was meant is too slow to do for each of a battle's events. */
    if (g_hash_table_add(shelf->complaints, g_strconcat(record->name, "/", id, NULL))) {
        g_autoptr(GError) error = NULL;

        ex_campaign_find(shelf->campaign, record, id, &error);
        complain_once(shelf, error);
    }
    return stand_in;
}

const ExSound *ex_shelf_find_sound(ExShelf *shelf, const char *id)
{
    return find(shelf, &ex_sound_record, id, shelf->unknown_sound);
}

const ExMusic *ex_shelf_find_music(ExShelf *shelf, const char *id)
{
    return find(shelf, &ex_music_record, id, shelf->unknown_music);
}

const char *ex_shelf_choose_file(ExShelf *shelf, const ExSound *sound)
{
    const int count = (int)ex_sound_count_files(sound);
    const int last = GPOINTER_TO_INT(g_hash_table_lookup(shelf->last_chosen, sound));
    const int chosen = (last + g_rand_int_range(shelf->random, 0, MAX(1, count - (last > 0)))) % count;

    g_hash_table_insert(shelf->last_chosen, (gpointer)sound, GINT_TO_POINTER(chosen + 1));
    return ex_sound_get_file(sound, (guint)chosen);
}

ExDecoder *ex_shelf_open(ExShelf *shelf, const char *path, int longest_seconds, bool mono)
{
    g_autoptr(GError) error = NULL;
    ExDecoder *decoder = path ? ex_decoder_open(shelf->campaign, path, longest_seconds, mono, &error) : NULL;

    if (error)
        complain_once(shelf, error);
    return decoder ? decoder : ex_decoder_new_placeholder();
}

void ex_buffer_fill(guint buffer, const ExSoundFormat *format, const int16_t *samples, int64_t frames)
{
    alBufferData(buffer, format->channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, samples,
                 (ALsizei)(frames * format->channels * (int64_t)sizeof *samples), format->rate);
}

static ExSample *load_sample(ExShelf *shelf, const char *path, bool mono)
{
    g_autoptr(ExDecoder) decoder = ex_shelf_open(shelf, path, EX_LONGEST_EFFECT_SECONDS, mono);
    ExSoundFormat format = *ex_decoder_get_format(decoder);
    g_autofree int16_t *samples = g_new(int16_t, format.frames * format.channels);

    format.frames = ex_decoder_read(decoder, samples, format.frames);
    if (format.frames == 0) {
        g_autoptr(GError) error =
            g_error_new(EX_ERROR, EX_ERROR_INVALID, "%s: %s", path, _("the file ends too soon"));

        complain_once(shelf, error);
        return load_sample(shelf, NULL, mono);
    }

    ExSample *sample = g_new(ExSample, 1);
    sample->format = format;
    alGenBuffers(1, &sample->buffer);
    ex_buffer_fill(sample->buffer, &format, samples, format.frames);
    return sample;
}

const ExSample *ex_shelf_get_sample(ExShelf *shelf, const char *path, bool mono)
{
    const char *key = path ? path : "";
    ExSample *sample = g_hash_table_lookup(shelf->samples[mono], key);

    if (!sample) {
        sample = load_sample(shelf, path, mono);
        g_hash_table_insert(shelf->samples[mono], g_strdup(key), sample);
    }
    return sample;
}
