#include "audio/midi.h"

#include <string.h>

enum {
    TAG_SIZE = 4,
    CHUNK_HEAD_SIZE = 8,
    RIFF_HEAD_SIZE = 20,
    LONGEST_NUMBER = 4,
    MOST_BYTES = 16 << 20,

    SYSTEM_EXCLUSIVE = 0xF0,
    ESCAPE = 0xF7,
    META = 0xFF,
    META_END = 0x2F,
    META_TEMPO = 0x51,
    TEMPO_SIZE = 3,
    USUAL_TEMPO = 500000, /* microseconds a beat */

    FORMAT_SEPARATE_PIECES = 2,
    DIVISION_IN_FRAMES = 0x8000,
};

/* Reading past the end gives zeros, and is noted. */
typedef struct {
    const uint8_t *bytes;
    size_t at, end;
    bool has_overrun;
} Cursor;

/* A message or, without a kind, a change of tempo or the end of a track. */
typedef struct {
    uint64_t tick;
    uint32_t tempo;
    ExMidiMessage message;
} Event;

static uint32_t read_fixed(Cursor *cursor, int size)
{
    uint32_t number = 0;

    for (int i = 0; i < size; i++) {
        cursor->has_overrun |= cursor->at >= cursor->end;
        number = number << 8 | (cursor->has_overrun ? 0 : cursor->bytes[cursor->at++]);
    }
    return number;
}

/* Seven bits a byte, for as long as the eighth is set. */
static uint32_t read_varying(Cursor *cursor)
{
    uint32_t number = 0;
    uint32_t byte = 0x80;

    for (int i = 0; i < LONGEST_NUMBER && byte & 0x80; i++) {
        byte = read_fixed(cursor, 1);
        number = number << 7 | (byte & 0x7F);
    }
    return number;
}

/* Passes over the next @size bytes, or what there is of them, and returns a cursor for them. */
static Cursor take(Cursor *cursor, size_t size)
{
    const Cursor part = {cursor->bytes, cursor->at, cursor->at + MIN(size, cursor->end - cursor->at)};

    cursor->has_overrun |= part.end - part.at < size;
    cursor->at = part.end;
    return part;
}

static bool has_tag(const Cursor *cursor, size_t offset, const char *tag)
{
    return cursor->end - cursor->at >= offset + TAG_SIZE &&
           memcmp(cursor->bytes + cursor->at + offset, tag, TAG_SIZE) == 0;
}

static Cursor start(GBytes *bytes)
{
    Cursor file = {g_bytes_get_data(bytes, NULL), 0, g_bytes_get_size(bytes)};

    if (has_tag(&file, 0, "RIFF") && has_tag(&file, CHUNK_HEAD_SIZE, "RMID"))
        take(&file, RIFF_HEAD_SIZE);
    return file;
}

bool ex_midi_recognize(GBytes *bytes)
{
    const Cursor file = start(bytes);

    return has_tag(&file, 0, "MThd");
}

static Cursor take_chunk(Cursor *file)
{
    take(file, TAG_SIZE);
    return take(file, read_fixed(file, 4));
}

/* Returns false at the end of the track. */
static bool read_meta(Cursor *track, Event *event)
{
    const uint32_t type = read_fixed(track, 1);
    Cursor body = take(track, read_varying(track));

    if (type == META_TEMPO && body.end - body.at == TEMPO_SIZE)
        event->tempo = read_fixed(&body, TEMPO_SIZE);
    return type != META_END;
}

static void read_message(Cursor *track, uint8_t status, ExMidiMessage *message)
{
    *message = (ExMidiMessage){.kind = status & 0xF0, .channel = status & 0x0F};
    message->data[0] = read_fixed(track, 1) & 0x7F;
    if (message->kind != EX_MIDI_PROGRAM && message->kind != EX_MIDI_PRESSURE)
        message->data[1] = read_fixed(track, 1) & 0x7F;
    if (message->kind == EX_MIDI_NOTE_ON && message->data[1] == 0)
        message->kind = EX_MIDI_NOTE_OFF;
}

/* A track may lack the mark of its end, and may claim more bytes than the file has. */
static bool read_track(Cursor track, uint64_t tick, GArray *events, GError **error)
{
    uint8_t running = 0; /* a message may leave out a status that is the same as the last */

    for (bool goes_on = true; goes_on && track.at < track.end;) {
        tick += read_varying(&track);

        Event event = {tick};
        const size_t offset = track.at;
        const uint8_t first = (uint8_t)read_fixed(&track, 1);

        if (first == META) {
            goes_on = read_meta(&track, &event);
        } else if (first == SYSTEM_EXCLUSIVE || first == ESCAPE) {
            take(&track, read_varying(&track));
        } else if (!track.has_overrun) {
            if (first & 0x80)
                running = first;
            else
                track.at = offset;
            if (running < EX_MIDI_NOTE_OFF || running >= SYSTEM_EXCLUSIVE)
                return ex_fail(error, EX_ERROR_INVALID, _("the MIDI data is damaged at byte %zu"), offset);
            read_message(&track, running, &event.message);
        }
        if (track.has_overrun)
            return ex_fail(error, EX_ERROR_INVALID, _("the file ends too soon"));
        g_array_append_val(events, event);
    }
    return true;
}

static int compare_ticks(gconstpointer a, gconstpointer b)
{
    const uint64_t first = ((const Event *)a)->tick;
    const uint64_t second = ((const Event *)b)->tick;

    return (first > second) - (first < second);
}

/* A division counts the ticks of a beat, or those of a frame of film under a negative frame rate. */
static double measure_tick(uint32_t division, uint32_t tempo)
{
    if (!(division & DIVISION_IN_FRAMES))
        return tempo / (double)G_USEC_PER_SEC / division;

    const uint32_t rate = 256 - (division >> 8);
    return 1 / ((rate == 29 ? 29.97 : rate) * (division & 0xFF));
}

static ExMidi *merge(GArray *events, uint32_t division)
{
    ExMidi *midi = g_new0(ExMidi, 1);
    uint32_t tempo = USUAL_TEMPO;
    uint64_t tick = 0;

    midi->messages = g_array_new(FALSE, FALSE, sizeof(ExMidiMessage));
    /* It is stable, so those of one tick keep their order. */
    g_array_sort(events, compare_ticks);
    for (guint i = 0; i < events->len; i++) {
        Event *event = &g_array_index(events, Event, i);

        midi->seconds += (double)(event->tick - tick) * measure_tick(division, tempo);
        tick = event->tick;
        tempo = event->tempo > 0 ? event->tempo : tempo;
        event->message.seconds = midi->seconds;
        if (event->message.kind != 0)
            g_array_append_val(midi->messages, event->message);
    }
    return midi;
}

ExMidi *ex_midi_read(GBytes *bytes, GError **error)
{
    Cursor file = start(bytes);
    Cursor header = take_chunk(&file);
    const uint32_t format = read_fixed(&header, 2);
    uint32_t n_tracks = read_fixed(&header, 2);
    const uint32_t division = read_fixed(&header, 2);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(Event));

    if (file.end > MOST_BYTES)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("a MIDI file has at most %d MiB"), MOST_BYTES >> 20);
    if (header.has_overrun)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the file ends too soon"));
    if (division == 0 || (division & DIVISION_IN_FRAMES && (division & 0xFF) == 0))
        return ex_fail_null(error, EX_ERROR_INVALID, _("the MIDI data is damaged at byte %zu"),
                            header.at - 2);

    while (n_tracks > 0 && !file.has_overrun && file.end - file.at >= CHUNK_HEAD_SIZE) {
        const bool is_track = has_tag(&file, 0, "MTrk");
        const Cursor chunk = take_chunk(&file);
        const bool follows = format == FORMAT_SEPARATE_PIECES && events->len > 0;
        const uint64_t first_tick = follows ? g_array_index(events, Event, events->len - 1).tick : 0;

        if (is_track && !read_track(chunk, first_tick, events, error))
            return NULL;
        n_tracks -= is_track;
    }
    if (events->len == 0)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the file ends too soon"));
    return merge(events, division);
}

void ex_midi_free(ExMidi *midi)
{
    if (midi)
        g_array_unref(midi->messages);
    g_free(midi);
}
