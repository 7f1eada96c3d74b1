#include "notation.h"

#include <math.h>

enum {
    /* At the usual 120 beats a minute, a tick is then a millisecond. */
    TICKS_A_BEAT = 500,
    TICKS_A_SECOND = 1000,
    DRUM_CHANNEL = 9,
    NOTE_ON = 0x90,
    CONTROL = 0xB0,
    PROGRAM = 0xC0,
    VOLUME = 7,
    PAN = 10,
    LOUDEST = 127
};

typedef struct {
    guint32 tick;
    guint8 bytes[3];
} Message;

struct Notation {
    GArray *messages;
};

/* By channel, each with the nearest of General MIDI's programs. */
static const struct {
    const Instrument *instrument;
    guint8 program;
} band[] = {
    {&lyre, 46},    {&oud, 24},     {&ney, 73},    {&reed, 69}, {&shawm, 111}, {&horn, 60},
    {&violins, 40}, {&strings, 49}, {&basses, 43}, {&drums, 0}, {&choir, 52},
};

static void add(Notation *notation, double seconds, int status, int first, int second)
{
    const Message message = {(guint32)lround(seconds * TICKS_A_SECOND),
                             {(guint8)status, (guint8)first, (guint8)second}};

    g_array_append_val(notation->messages, message);
}

Notation *notation_new(void)
{
    Notation *notation = g_new(Notation, 1);

    notation->messages = g_array_new(FALSE, FALSE, sizeof(Message));
    return notation;
}

void notation_add(Notation *notation, const Instrument *instrument, double decibels, const Note *notes,
                  int n_notes)
{
    static const guint8 strokes[] = {
        [STROKE_DOUM] = 64, [STROKE_TEK] = 62, [STROKE_JINGLE] = 54, [STROKE_WAR] = 41};
    int channel = 0;

    while (band[channel].instrument != instrument) {
        channel++;
        g_assert(channel < (int)G_N_ELEMENTS(band));
    }
    add(notation, notes[0].at, PROGRAM | channel, band[channel].program, 0);
    add(notation, notes[0].at, CONTROL | channel, VOLUME, LOUDEST);
    add(notation, notes[0].at, CONTROL | channel, PAN, (int)lround((instrument->pan + 1) / 2 * LOUDEST));
    for (const Note *note = notes; note < notes + n_notes; note++) {
        const int key = channel == DRUM_CHANNEL ? strokes[(int)note->pitch] : (int)lround(note->pitch);
        /* The amplitude goes with the square of the velocity. */
        const double velocity = LOUDEST * sqrt(note->force * pow(10, decibels / 20));

        add(notation, note->at, NOTE_ON | channel, key, (int)CLAMP(velocity, 1, LOUDEST));
        /* A little early, so as not to end a next note of the same key. */
        add(notation, note->at + note->seconds * 0.9, NOTE_ON | channel, key, 0);
    }
}

static int compare_ticks(gconstpointer a, gconstpointer b)
{
    return (int)((const Message *)a)->tick - (int)((const Message *)b)->tick;
}

static void put_fixed(GString *bytes, guint32 number, int size)
{
    while (size-- > 0)
        g_string_append_c(bytes, (char)(number >> 8 * size));
}

static void put_varying(GString *bytes, guint32 number)
{
    for (int shift = 21; shift > 0; shift -= 7) {
        if (number >> shift != 0)
            put_fixed(bytes, 0x80 | number >> shift, 1);
    }
    put_fixed(bytes, number & 0x7F, 1);
}

GBytes *notation_finish(Notation *notation)
{
    g_autoptr(GArray) messages = notation->messages;
    g_autoptr(GString) track = g_string_new(NULL);
    GString *file = g_string_new("MThd");
    guint32 tick = 0;

    g_free(notation);
    g_array_sort(messages, compare_ticks);
    for (guint i = 0; i < messages->len; i++) {
        const Message *message = &g_array_index(messages, Message, i);

        put_varying(track, message->tick - tick);
        g_string_append_len(track, (const char *)message->bytes,
                            (message->bytes[0] & 0xF0) == PROGRAM ? 2 : 3);
        tick = message->tick;
    }
    put_fixed(track, 0x00FF2F00, 4); /* the end of the track */

    put_fixed(file, 6, 4); /* the header's length, the format and the number of tracks */
    put_fixed(file, 0, 2);
    put_fixed(file, 1, 2);
    put_fixed(file, TICKS_A_BEAT, 2);
    g_string_append(file, "MTrk");
    put_fixed(file, (guint32)track->len, 4);
    g_string_append_len(file, track->str, (gssize)track->len);
    return g_string_free_to_bytes(file);
}
