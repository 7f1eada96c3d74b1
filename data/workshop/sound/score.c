#include "score.h"

#include "hall.h"

#include <math.h>
#include <string.h>

#define LEAD_IN_SECONDS 0.1
#define TAIL_SECONDS 5.0
/* By the end, time runs so much slower. */
#define SLOWING 0.35

enum {
    FIFTH = 7,
    N_VOICES = 3
};

static double get_time(const Score *score, double eighths)
{
    const double span = 2.0 * score->eighths_a_bar;
    const double late = MAX(0, eighths - (score->n_bars * score->eighths_a_bar - span));

    return LEAD_IN_SECONDS + (eighths + SLOWING * late * late / span / 2) * score->eighth_seconds;
}

Score score_begin(int n_bars, int eighths_a_bar, double eighth_seconds)
{
    Score score = {NULL, n_bars, eighths_a_bar, eighth_seconds};

    score.clip = clip_new(get_time(&score, n_bars * eighths_a_bar) + TAIL_SECONDS, 2, (guint32)n_bars);
    return score;
}

Clip *score_finish(const Score *score, double hall_seconds, double wetness, double decibels)
{
    hall_apply(score->clip, hall_seconds, wetness);
    clip_master(score->clip, decibels);
    clip_trim(score->clip);
    return score->clip;
}

Score score_begin_notated(int n_bars, int eighths_a_bar, double eighth_seconds)
{
    Score score = score_begin(n_bars, eighths_a_bar, eighth_seconds);

    score.notation = notation_new();
    return score;
}

GBytes *score_finish_notated(const Score *score)
{
    clip_free(score->clip);
    return notation_finish(score->notation);
}

static GArray *new_notes(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Note));
}

/* Nobody plays quite in time or evenly, and the first of a bar is stressed. @start and @length are eighths.
 */
static void add_note(const Score *score, GArray *notes, double start, double length, double pitch,
                     double force)
{
    const double at = get_time(score, start) + clip_draw(score->clip, -0.007, 0.007);
    const double stress = fmod(start, score->eighths_a_bar) == 0 ? 1 : 0.9;
    const Note note = {at, get_time(score, start + length) - at, pitch,
                       force * stress * clip_draw(score->clip, 0.9, 1)};

    g_assert(start + length <= score->n_bars * score->eighths_a_bar);
    g_array_append_val(notes, note);
}

static void perform(const Score *score, double decibels, const Instrument *instrument, GArray *notes)
{
    Note *all = (Note *)notes->data;
    const double start = all[0].at - LEAD_IN_SECONDS / 2;

    if (score->notation) {
        notation_add(score->notation, instrument, decibels, all, (int)notes->len);
        return;
    }
    for (guint i = 0; i < notes->len; i++)
        all[i].at -= start;

    const Note *last = &all[notes->len - 1];
    g_autoptr(Clip) part =
        clip_new(last->at + last->seconds + TAIL_SECONDS, 2, g_rand_int(score->clip->random));
    part->pan = instrument->pan;
    instrument->play(part, instrument, all, (int)notes->len);
    clip_mix(score->clip, part, start, pow(10, decibels / 20) / clip_get_loudness(part));
}

/* Reads a letter and its accidental, as semitones above C. */
static double read_letter(const char **text)
{
    static const char letters[] = "C.D.EF.G.A.B";
    const char *letter = strchr(letters, *(*text)++);
    const double accidental = **text == '#' ? 1 : **text == 'b' ? -1 : **text == 'd' ? -0.5 : 0;

    g_assert(letter != NULL);
    *text += accidental != 0;
    return (double)(letter - letters) + accidental;
}

static void add_ornamented(const Score *score, GArray *notes, const Note *note, char ornament)
{
    const double flick = 0.07 / score->eighth_seconds;
    const int n_strokes = (int)(note->seconds * score->eighth_seconds / 0.09);

    if (ornament == '~') {
        add_note(score, notes, note->at, flick, note->pitch, note->force);
        add_note(score, notes, note->at + flick, flick, note->pitch + 1, 0.8 * note->force);
        add_note(score, notes, note->at + 2 * flick, note->seconds - 2 * flick, note->pitch, note->force);
    } else if (ornament == '*') {
        for (int i = 0; i < n_strokes; i++)
            add_note(score, notes, note->at + note->seconds * i / n_strokes, note->seconds / n_strokes,
                     note->pitch, note->force * (i == 0 ? 1 : 0.6 - 0.15 * (i % 2) - 0.2 * i / n_strokes));
    } else {
        add_note(score, notes, note->at, note->seconds, note->pitch, note->force);
    }
}

void score_melody(const Score *score, int bar, double decibels, const Instrument *instrument, int semitones,
                  const char *melody)
{
    g_auto(GStrv) words = g_strsplit(melody, " ", -1);
    g_autoptr(GArray) notes = new_notes();
    const int first_bar = bar;
    Note note = {bar * score->eighths_a_bar}; /* in eighths */

    for (char **word = words; *word; word++) {
        const char *text = *word;
        const char *length = strchr(text, ':');

        if (*text == '|' && note.at != ++bar * score->eighths_a_bar)
            g_error("bar %d of “%s” has the wrong length", bar - first_bar, melody);
        if (*text == '|' || *text == '\0')
            continue;
        if (length)
            note.seconds = g_ascii_strtod(length + 1, NULL);
        if (*text != 'r') {
            /* A phrase of four bars swells towards its middle. */
            const double phrase = fmod(note.at / score->eighths_a_bar - first_bar, 4) / 4;

            note.pitch = read_letter(&text) + semitones;
            note.pitch += OCTAVE * (1 + g_ascii_digit_value(*text));
            note.force = 0.78 + 0.22 * sin(G_PI * phrase);
            add_ornamented(score, notes, &note, text[1]);
        }
        note.at += note.seconds;
    }
    perform(score, decibels, instrument, notes);
}

typedef struct {
    double start, length;
    int root;
    int third; /* semitones above the root */
} Chord;

static GArray *read_chords(const Score *score, int bar, const char *text)
{
    g_auto(GStrv) bars = g_strsplit(text, " ", -1);
    GArray *chords = g_array_new(FALSE, FALSE, sizeof(Chord));

    for (int i = 0; bars[i]; i++) {
        g_auto(GStrv) names = g_strsplit(bars[i], ",", -1);
        const double length = (double)score->eighths_a_bar / g_strv_length(names);

        for (int half = 0; names[half]; half++) {
            const char *name = names[half];
            Chord chord = {(bar + i) * score->eighths_a_bar + half * length, length, (int)read_letter(&name)};

            chord.third = *name == 'm' ? 3 : *name == '5' ? FIFTH : 4;
            g_array_append_val(chords, chord);
        }
    }
    return chords;
}

static int raise_to(int pitch, int lowest)
{
    return lowest + ((pitch - lowest) % OCTAVE + OCTAVE) % OCTAVE;
}

/* The chord's notes, counted upwards from @lowest. So each voice moves to a near one. */
static int get_voice(const Chord *chord, int voice, int lowest)
{
    const int pitch = MIN(MIN(raise_to(chord->root, lowest), raise_to(chord->root + chord->third, lowest)),
                          raise_to(chord->root + FIFTH, lowest));

    return voice == 0 ? pitch : get_voice(chord, voice - 1, pitch + 1);
}

void score_chords(const Score *score, int bar, double decibels, const Instrument *instrument, int lowest,
                  const char *chords)
{
    g_autoptr(GArray) all = read_chords(score, bar, chords);

    for (int voice = 0; voice < N_VOICES; voice++) {
        g_autoptr(GArray) notes = new_notes();

        for (guint i = 0; i < all->len; i++) {
            const Chord *chord = &g_array_index(all, Chord, i);

            add_note(score, notes, chord->start, chord->length, get_voice(chord, voice, lowest), 0.9);
        }
        perform(score, decibels - 10 * log10(N_VOICES), instrument, notes);
    }
}

void score_figure(const Score *score, int bar, double decibels, const Instrument *instrument, int lowest,
                  const char *figure, const char *chords)
{
    g_autoptr(GArray) all = read_chords(score, bar, chords);
    g_autoptr(GArray) notes = new_notes();

    g_assert((int)strlen(figure) == score->eighths_a_bar);
    for (guint i = 0; i < all->len; i++) {
        const Chord *chord = &g_array_index(all, Chord, i);
        const int steps[] = {0, FIFTH, OCTAVE, OCTAVE + chord->third, OCTAVE + FIFTH, 2 * OCTAVE};

        for (int eighth = 0; eighth < chord->length; eighth++) {
            const char *sign = &figure[((int)chord->start + eighth) % score->eighths_a_bar];
            /* A held note moves with the chord. */
            const int step = *sign == '-' && eighth == 0 ? 0 : g_ascii_digit_value(*sign);

            if (step >= 0)
                add_note(score, notes, chord->start + eighth,
                         MIN(1 + strspn(sign + 1, "-"), chord->length - eighth),
                         raise_to(chord->root, lowest) + steps[step], step == 0 ? 1 : 0.8);
        }
    }
    perform(score, decibels, instrument, notes);
}

void score_drums(const Score *score, int bar, double decibels, int n_bars, const char *pattern)
{
    static const char strokes[] = "DTJW";
    const int length = (int)strlen(pattern);
    g_autoptr(GArray) notes = new_notes();

    g_assert(length % (2 * score->eighths_a_bar) == 0);
    for (int i = 0; i < 2 * n_bars * score->eighths_a_bar; i++) {
        const char sign = pattern[i % length];
        const char *stroke = strchr(strokes, g_ascii_toupper(sign));

        if (stroke)
            add_note(score, notes, bar * score->eighths_a_bar + i / 2.0, 0.5, (double)(stroke - strokes),
                     g_ascii_isupper(sign) ? 1 : 0.45);
    }
    perform(score, decibels, &drums, notes);
}
