#include "audio/decoder.h"

#include "audio/sequencer.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <string.h>

enum {
    LOWEST_RATE = 1000,
    HIGHEST_RATE = 384000,
    MOST_CHANNELS = 8,
    BLOCK_FRAMES = 512,

    BEEP_RATE = 22050,
    BEEP_HERTZ = 660,
    BEEP_FRAMES = BEEP_RATE / 7,
    BEEP_PEAK = INT16_MAX / 4,
};

struct ExDecoder {
    ExSoundFormat format;
    GBytes *bytes;
    SNDFILE *file; /* it has one of these two, unless it is the placeholder */
    ExSequencer *sequencer;
    int file_channels;
    sf_count_t offset; /* in the bytes, or in the placeholder's frames */
};

static sf_count_t get_length(void *data)
{
    return (sf_count_t)g_bytes_get_size(((const ExDecoder *)data)->bytes);
}

static sf_count_t seek_bytes(sf_count_t offset, int whence, void *data)
{
    ExDecoder *decoder = data;
    const sf_count_t length = get_length(decoder);
    const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? decoder->offset : length;

    decoder->offset = origin + CLAMP(offset, -origin, length - origin);
    return decoder->offset;
}

static sf_count_t read_bytes(void *to, sf_count_t count, void *data)
{
    ExDecoder *decoder = data;

    count = CLAMP(count, 0, get_length(decoder) - decoder->offset);
    if (count > 0)
        memcpy(to, (const char *)g_bytes_get_data(decoder->bytes, NULL) + decoder->offset, (size_t)count);
    decoder->offset += count;
    return count;
}

static sf_count_t tell(void *data)
{
    return ((const ExDecoder *)data)->offset;
}

static bool check_format(const SF_INFO *info, int longest_seconds, GError **error)
{
    if (info->samplerate < LOWEST_RATE || info->samplerate > HIGHEST_RATE)
        return ex_fail(error, EX_ERROR_LIMIT, _("the sample rate is %d Hz, and must be from %d to %d"),
                       info->samplerate, LOWEST_RATE, HIGHEST_RATE);
    if (info->channels > MOST_CHANNELS)
        return ex_fail(error, EX_ERROR_LIMIT, _("%d channels are more than the limit of %d"), info->channels,
                       MOST_CHANNELS);
    if (info->frames <= 0 || info->frames == SF_COUNT_MAX)
        return ex_fail(error, EX_ERROR_INVALID, _("the file ends too soon"));
    if (info->frames > (sf_count_t)longest_seconds * info->samplerate)
        return ex_fail(error, EX_ERROR_LIMIT, _("the sound is longer than the limit of %d seconds"),
                       longest_seconds);
    return true;
}

static bool open_bytes(ExDecoder *decoder, int longest_seconds, bool mono, GError **error)
{
    SF_VIRTUAL_IO io = {get_length, seek_bytes, read_bytes, NULL, tell};
    SF_INFO info = {0};

    decoder->file = sf_open_virtual(&io, SFM_READ, &info, decoder);
    if (!decoder->file)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("this is damaged, or is not a WAV, FLAC, Vorbis, Opus, MP3 or MIDI file"));
    decoder->file_channels = info.channels;
    decoder->format = (ExSoundFormat){info.samplerate, !mono && info.channels == 2 ? 2 : 1, info.frames};
    return check_format(&info, longest_seconds, error);
}

/* What is wrong with the file is told before what the machine lacks. */
static bool open_midi(ExDecoder *decoder, int longest_seconds, bool mono, GError **error)
{
    g_autoptr(ExMidi) midi = ex_midi_read(decoder->bytes, error);
    const SF_INFO info = {midi ? ex_midi_count_frames(midi) : 0, EX_SYNTHESIZER_RATE, 2};

    if (!midi || !check_format(&info, longest_seconds, error))
        return false;
    decoder->file_channels = info.channels;
    decoder->format = (ExSoundFormat){info.samplerate, mono ? 1 : 2, info.frames};
    decoder->sequencer = ex_sequencer_new(g_steal_pointer(&midi), error);
    return decoder->sequencer != NULL;
}

ExDecoder *ex_decoder_new(GBytes *bytes, int longest_seconds, bool mono, GError **error)
{
    g_autoptr(ExDecoder) decoder = g_new0(ExDecoder, 1);

    decoder->bytes = g_bytes_ref(bytes);
    const bool is_open = ex_midi_recognize(bytes) ? open_midi(decoder, longest_seconds, mono, error)
                                                  : open_bytes(decoder, longest_seconds, mono, error);
    return is_open ? g_steal_pointer(&decoder) : NULL;
}

ExDecoder *ex_decoder_open(const ExCampaign *campaign, const char *path, int longest_seconds, bool mono,
                           GError **error)
{
    g_autoptr(GBytes) bytes = ex_campaign_read(campaign, path, error);
    ExDecoder *decoder = bytes ? ex_decoder_new(bytes, longest_seconds, mono, error) : NULL;

    if (bytes && !decoder)
        g_prefix_error(error, "%s: ", path);
    return decoder;
}

ExDecoder *ex_decoder_new_placeholder(void)
{
    ExDecoder *decoder = g_new0(ExDecoder, 1);

    decoder->format = (ExSoundFormat){BEEP_RATE, 1, BEEP_FRAMES, .is_placeholder = true};
    return decoder;
}

void ex_decoder_free(ExDecoder *decoder)
{
    if (!decoder)
        return;
    g_clear_pointer(&decoder->file, sf_close);
    g_clear_pointer(&decoder->sequencer, ex_sequencer_free);
    g_clear_pointer(&decoder->bytes, g_bytes_unref);
    g_free(decoder);
}

const ExSoundFormat *ex_decoder_get_format(const ExDecoder *decoder)
{
    return &decoder->format;
}

static int64_t read_beep(ExDecoder *decoder, int16_t *samples, int64_t frames)
{
    frames = MIN(frames, BEEP_FRAMES - decoder->offset);
    for (int64_t i = 0; i < frames; i++) {
        const double at = (double)decoder->offset++;

        samples[i] =
            (int16_t)(BEEP_PEAK * sin(G_PI * at / BEEP_FRAMES) * sin(2 * G_PI * BEEP_HERTZ * at / BEEP_RATE));
    }
    return frames;
}

/* A file of floats may hold any number, and a lossy one overshoots. */
static int16_t mix_down(const float *channels, int count)
{
    double sum = 0;

    for (int i = 0; i < count; i++)
        sum += isfinite(channels[i]) ? channels[i] : 0;
    return (int16_t)lrint(CLAMP(sum / count, -1, 1) * INT16_MAX);
}

int64_t ex_decoder_read(ExDecoder *decoder, int16_t *samples, int64_t frames)
{
    const int merged = decoder->file_channels / decoder->format.channels;
    int64_t done = 0;

    if (decoder->format.is_placeholder)
        return read_beep(decoder, samples, frames);
    while (done < frames) {
        float block[BLOCK_FRAMES * MOST_CHANNELS];
        const int64_t wanted = MIN(frames - done, BLOCK_FRAMES);
        const int64_t count = decoder->file ? sf_readf_float(decoder->file, block, wanted)
                                            : ex_sequencer_read(decoder->sequencer, block, wanted);

        if (count <= 0)
            break;
        for (sf_count_t i = 0; i < count * decoder->format.channels; i++)
            *samples++ = mix_down(&block[i * merged], merged);
        done += count;
    }
    return done;
}

bool ex_decoder_seek(ExDecoder *decoder, int64_t frame)
{
    if (decoder->sequencer)
        ex_sequencer_seek(decoder->sequencer, frame);
    return decoder->sequencer || (decoder->file && sf_seek(decoder->file, frame, SEEK_SET) == frame);
}
