#include "audio/stream.h"

#include "audio/device.h"
#include "audio/shelf.h"

#include <al.h>
#include <math.h>

enum {
    N_BUFFERS = 8,
    BUFFERS_A_SECOND = 4
};

struct ExStream {
    ExDecoder *decoder;
    const ExSoundFormat *format;
    ALuint source;
    /* A ring: those from n_played up to n_queued are with the source. */
    ALuint buffers[N_BUFFERS];
    int64_t buffer_frames[N_BUFFERS];
    guint n_queued;
    guint n_played;
    int64_t frames_played;
    bool loops;
    bool is_drained;
};

ExStream *ex_stream_new(ExDecoder *decoder, bool loops, double from_seconds)
{
    ExStream *stream = g_new(ExStream, 1);
    const ExSoundFormat *format = ex_decoder_get_format(decoder);
    const int64_t first = (int64_t)(from_seconds * format->rate) % format->frames;

    *stream = (ExStream){decoder, format, ex_source_new(), .loops = loops};
    alGenBuffers(N_BUFFERS, stream->buffers);
    if (first > 0 && ex_decoder_seek(decoder, first))
        stream->frames_played = first;
    return stream;
}

void ex_stream_free(ExStream *stream)
{
    if (!stream)
        return;
    alDeleteSources(1, &stream->source);
    alDeleteBuffers(N_BUFFERS, stream->buffers);
    ex_decoder_free(stream->decoder);
    g_free(stream);
}

guint ex_stream_get_source(const ExStream *stream)
{
    return stream->source;
}

static void queue_next(ExStream *stream)
{
    const int64_t wanted = stream->format->rate / BUFFERS_A_SECOND;
    g_autofree int16_t *samples = g_new(int16_t, wanted * stream->format->channels);
    int64_t frames = ex_decoder_read(stream->decoder, samples, wanted);

    if (frames == 0 && stream->loops && ex_decoder_seek(stream->decoder, 0))
        frames = ex_decoder_read(stream->decoder, samples, wanted);
    stream->is_drained = frames == 0;
    if (stream->is_drained)
        return;

    const guint slot = stream->n_queued++ % N_BUFFERS;
    stream->buffer_frames[slot] = frames;
    ex_buffer_fill(stream->buffers[slot], stream->format, samples, frames);
    alSourceQueueBuffers(stream->source, 1, &stream->buffers[slot]);
}

bool ex_stream_feed(ExStream *stream, double gain)
{
    /* Asked first, so that a source that stops meanwhile is not restarted on what it has played. */
    const bool was_playing = ex_source_is_playing(stream->source);
    ALint n_processed = 0;

    alGetSourcei(stream->source, AL_BUFFERS_PROCESSED, &n_processed);
    for (ALuint buffer; n_processed > 0; n_processed--) {
        alSourceUnqueueBuffers(stream->source, 1, &buffer);
        stream->frames_played += stream->buffer_frames[stream->n_played++ % N_BUFFERS];
    }
    while (!stream->is_drained && stream->n_queued - stream->n_played < N_BUFFERS)
        queue_next(stream);

    alSourcef(stream->source, AL_GAIN, (float)gain);
    if (stream->n_queued == stream->n_played)
        return false;
    if (!was_playing)
        alSourcePlay(stream->source);
    return true;
}

double ex_stream_get_time_left(const ExStream *stream)
{
    ALint offset = 0;

    if (stream->loops && !stream->is_drained)
        return INFINITY;
    alGetSourcei(stream->source, AL_SAMPLE_OFFSET, &offset);
    return (double)(stream->format->frames - stream->frames_played - offset) / stream->format->rate;
}
