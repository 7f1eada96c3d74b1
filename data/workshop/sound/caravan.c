/* The album of The Lost Caravan, which is in MIDI. */
#include "album.h"
#include "score.h"

/* Hijaz on E, at a camel's pace. The oud sets out alone, the flute joins it, and the pipe leads them home. */
static GBytes *notate_caravan(void)
{
    const char *tune =
        "E4:2 G#4:1 A4 B4:3 C5:1 | B4 A4 G#4 A4 B4:4 | C5:2 D5:1 C5 B4:2 A4:1 G#4 | A4:6 r:2 | "
        "D5:3 C5:1 B4:2 A4 | C5:1 B4 A4 G#4 A4:2 F4 | A4:1 G#4 F4 G#4 F4:2 D4 | E4:7 r:1 |";
    const char *harmony = "E E Am,E Am Dm Am,F Dm E";
    const char *reply = "E5:4 F5:2 E5 | D5:1 C5 D5 E5 C5:4 | D5:2 F5 E5:1 D5 C5:2 | B4:6 r:2 | "
                        "C5:3 B4:1 A4:2 C5 | D5:2 C5:1 B4 A4:4 | F4:2 A4 G#4:1 F4 G#4:2 | E4:7 r:1 |";
    const char *reply_harmony = "Am Dm,Am Dm,Am E F Dm Dm,E E";
    const Score score = score_begin_notated(28, 8, 0.29);

    score_figure(&score, 0, -8, &lyre, TENOR, "0.12.121", "E E");
    score_drums(&score, 0, -12, 18, "D...t.T.D.D.T...");
    score_melody(&score, 2, 0, &oud, -OCTAVE, tune);
    score_figure(&score, 2, -12, &basses, BASS, "0--.0-1.", harmony);

    score_melody(&score, 10, -3, &ney, 0, reply);
    score_figure(&score, 10, -7, &lyre, TENOR, "01232121", reply_harmony);
    score_chords(&score, 10, -15, &strings, MIDDLE, reply_harmony);
    score_figure(&score, 10, -12, &basses, BASS, "0---0---", reply_harmony);

    score_melody(&score, 18, -3, &reed, 0, tune);
    score_melody(&score, 18, -4, &oud, -OCTAVE, tune);
    score_chords(&score, 18, -13, &strings, MIDDLE, harmony);
    score_figure(&score, 18, -11, &basses, BASS, "0--.0-1.", harmony);
    score_drums(&score, 18, -9, 8, "D.j.t.T.D.DjT.j.");

    score_melody(&score, 26, -5, &ney, 0, "A4:2 G#4:1 F4 G#4:2 F4 | E4:8 |");
    score_figure(&score, 26, -8, &lyre, TENOR, "012345--", "Dm E");
    return score_finish_notated(&score);
}

static const Piece pieces[] = {{"caravan", .name = "The Caravan", .notate = notate_caravan}};

const Album caravan_album = {"caravan", .pieces = pieces, .n_pieces = G_N_ELEMENTS(pieces)};
