/* The music of work, thanksgiving, awe and homecoming. */
#include "../score.h"
#include "../themes.h"
#include "promise.h"

/* Rast on G, with its half-flat third, lilting in six over open fifths. */
Clip *compose_daily(void)
{
    const char *tune = "G4:2 D5:1 D5 C5 Bd4 | C5:2 A4:1 Bd4:3 | A4:1 Bd4 C5 D5:2 E5:1 | D5:5 r:1 | "
                       "E5:2 G5:1 F5 E5 D5 | C5:2 E5:1 D5 C5 Bd4 | A4:1 C5 Bd4 A4 G4 F4 | G4:5 r:1 |";
    const char *harmony = "G5 G5 D5 G5 C C D5 G5";
    const char *turn =
        "D5:1 E5 F5 G5:2 F5:1 | E5:1 D5 E5 C5:3 | C5:1 D5 E5 F5:2 E5:1 | D5:1 C5 Bd4 A4:2 r:1 | "
        "Bd4:1 C5 D5 G5:2 D5:1 | E5:1 C5 E5 D5:3 | C5:1 Bd4 A4 Bd4 A4 F4 | G4:5 r:1 |";
    const char *turn_harmony = "G5 C F D5 G5 C,G5 F G5";
    const Score score = score_begin(44, 6, 0.3);

    score_figure(&score, 0, -8, &lyre, TENOR - 2, "012421", "G5 G5 G5 G5 D5 G5 C C D5 G5");
    score_melody(&score, 2, -3, &ney, 0, tune);

    score_melody(&score, 10, -2, &oud, -OCTAVE, tune);
    score_figure(&score, 10, -12, &basses, BASS, "0--1--", harmony);
    score_drums(&score, 10, -12, 32, "D...t.T...t.D.t.t.T...j.");

    score_melody(&score, 18, -2, &reed, 0, turn);
    score_figure(&score, 18, -8, &lyre, TENOR - 2, "012421", turn_harmony);
    score_figure(&score, 18, -12, &basses, BASS, "0--1--", turn_harmony);

    score_melody(&score, 26, -3, &lyre, 0, turn);
    score_chords(&score, 26, -11, &strings, MIDDLE, turn_harmony);

    score_melody(&score, 34, -3, &ney, 0, tune);
    score_melody(&score, 34, -5, &oud, -OCTAVE, tune);
    score_chords(&score, 34, -12, &strings, MIDDLE, "G5 G5 D5 G5 C C D5 G5 C G5");
    score_figure(&score, 34, -11, &basses, BASS, "0--1--", harmony);
    score_melody(&score, 42, -6, &lyre, 0, "C5:1 E5 G5 E5 C5 A4 | G4:2 D5 G5 |");
    return score_finish(&score, 1.9, 0.36, -21);
}

/* Ahavah Rabbah on D, as a round dance. One voice calls and the women answer (Exodus 15:21), and then
 * Israel's theme is danced. */
Clip *compose_song(void)
{
    const char *calls = "A4:1 A4 D5:2 D5:1 C5 Bb4 A4 | G4 A4 Bb4 G4 A4:3 r:1 | r:8 | r | "
                        "G4:1 G4 C5:2 C5:1 Bb4 A4 G4 | F#4 G4 A4 Eb4 D4:3 r:1 | r:8 | r |";
    const char *harmony = "D Gm,D D Gm,D Cm Cm,D Cm Cm,D";
    const char *whirl = "D5:1 Eb5 F#5 G5 A5:2 A5 | Bb5:1 A5 G5 F#5 G5:2 D5 | C5:1 D5 Eb5 G5 F#5 Eb5 D5 C5 | "
                        "D5:1 A4 D5 F#5 A5:3 r:1 | "
                        "G5:1 A5 Bb5 G5 D5:2 G5 | Eb5:1 G5 C6 G5 Eb5:2 C5 | Bb4:1 C5 D5 Eb5 F#5 G5 F#5 Eb5 | "
                        "D5:2 A4 D5:3 r:1 |";
    const char *whirl_harmony = "D Gm Cm D Gm Cm Eb D";
    const Score score = score_begin(44, 8, 0.22);

    score_drums(&score, 0, -5, 43, "D.jjJ.D.jjJ.D.JjD.jjJ.D.jjJ.TtJJ");
    for (int bar = 2; bar <= 26; bar += 24) {
        score_melody(&score, bar, -2, bar == 2 ? &reed : &shawm, 0, calls);
        score_melody(&score, bar + 2, -1, &choir, 0, calls);
        score_melody(&score, bar + 2, -8, &ney, OCTAVE, calls);
        score_figure(&score, bar, -7, &lyre, TENOR, "0.21.212", harmony);
        score_figure(&score, bar, -10, &basses, BASS, "0-.0-.1.", harmony);
    }

    score_melody(&score, 10, -2, &ney, 0, whirl);
    score_melody(&score, 10, -4, &oud, -OCTAVE, whirl);
    score_figure(&score, 10, -9, &basses, BASS, "0.1.0.1.", whirl_harmony);
    score_chords(&score, 10, -11, &strings, MIDDLE, whirl_harmony);

    score_melody(&score, 18, -1, &choir, 0, israels_theme.melody);
    score_melody(&score, 18, -5, &violins, OCTAVE, israels_theme.melody);
    score_figure(&score, 18, -6, &oud, TENOR, "02120212", israels_theme.harmony);
    score_figure(&score, 18, -8, &basses, BASS, "0-.0-.1.", israels_theme.harmony);

    score_melody(&score, 34, -1, &violins, 0, whirl);
    score_melody(&score, 34, -5, &shawm, 0, whirl);
    score_chords(&score, 34, -7, &choir, MIDDLE + 4, "D Gm Cm D Gm Cm Eb D Cm D");
    score_figure(&score, 34, -7, &oud, TENOR, "02120212", whirl_harmony);
    score_figure(&score, 34, -7, &basses, BASS, "0.1.0.1.", whirl_harmony);
    score_melody(&score, 42, -2, &violins, 0, "C5:2 Eb5 G5 C6 | D6:6 r:2 |");
    score_drums(&score, 43, -4, 1, "WjJjJjJjJ.......");
    return score_finish(&score, 1.7, 0.32, -19);
}

/* God's theme out of a storm: the ram's horn over great drums, low brass in the minor, a climb by thirds, and
 * the theme itself. */
Clip *compose_mountain(void)
{
    const char *veiled = "D4:2 A4:6 | G4:1 A4 Bb4:2 A4:3 r:1 | D4:2 A4 D5:4 | C5:2 Bb4:1 G4 A4:3 r:1 |";
    const char *climb = "F4:2 C5:6 | Ab4:2 Eb5:6 | B4:2 F#5:6 | A4:2 E5 A5:4 |";
    const char *climb_harmony = "F Ab B A";
    const Score score = score_begin(23, 8, 0.48);

    score_drums(&score, 0, -6, 12, "W.......w...w.w.W...........wwww");
    score_figure(&score, 0, -8, &basses, BASS, "0-------", "D5 D5 Eb5 D5 Dm Gm,Dm Dm C,Dm F Ab B A");
    score_melody(&score, 1, -4, &rams_horn, -OCTAVE, "D4:1 A4:6 r:1 | r:8 | D4:1 A4:5 D5:1 r |");
    score_chords(&score, 0, -14, &strings, HIGH + 7, "D5 D5 Eb5 D5");

    score_melody(&score, 4, -1, &horn, -OCTAVE, veiled);
    score_chords(&score, 4, -8, &choir, TENOR + 3, "Dm Gm,Dm Dm C,Dm");

    score_melody(&score, 8, -1, &horn, -OCTAVE, climb);
    score_melody(&score, 8, -3, &violins, 0, climb);
    score_chords(&score, 8, -6, &choir, MIDDLE, climb_harmony);
    score_figure(&score, 8, -8, &lyre, TENOR, "01234543", climb_harmony);

    score_melody(&score, 12, 0, &horn, 0, gods_theme.melody);
    score_melody(&score, 12, -3, &violins, OCTAVE, gods_theme.melody);
    score_chords(&score, 12, -4, &choir, MIDDLE + 2, gods_theme.harmony);
    score_figure(&score, 12, -6, &basses, BASS, "0-------", gods_theme.harmony);
    score_drums(&score, 12, -5, 8, "WJ..........w.w.");

    score_melody(&score, 20, -7, &ney, OCTAVE, "D4:2 A4:6 | G4:1 A4 B4:2 A4:4 | D5:7 r:1 |");
    score_chords(&score, 20, -13, &strings, HIGH, "D5 G,D D");
    return score_finish(&score, 4, 0.62, -19);
}

/* Adonai Malakh on D. Israel's theme comes home into the mode of God's, and the two are heard together. */
Clip *compose_promise(void)
{
    const char *israel =
        "D4:2 A4:3 G4:1 F#4 G4 | A4:4 B4:1 A4 G4 F#4 | G4:2 C5:3 B4:1 A4 G4 | A4:6 r:2 | "
        "B4:2 D5:3 C5:1 B4 A4 | G4:2 B4:1 A4 G4:2 F#4:1 G4 | E4:2 G4:1 F#4 G4 F#4 E4:2 | D4:7 r:1 |";
    const char *harmony = "D D C D G Em C D";
    const char *rising = "F#5:3 E5:1 D5:2 B4 | D5:3 C5:1 B4:2 G4 | E5:2 G5 F#5:1 E5 D5 E5 | A5:6 r:2 |";
    const char *rising_harmony = "Bm G C A";
    const char *descant = "F#5:2 D5:3 E5:1 F#5 G5 | B5:4 A5:3 r:1 | A5:2 F#5:3 G5:1 A5 B5 | G5:4 F#5:3 r:1 | "
                          "G5:2 B5:3 A5:1 G5 F#5 | G5:4 D5:3 r:1 | E5:2 G5:1 F#5 G5 F#5 E5:2 | F#5:7 r:1 |";
    const Score score = score_begin(33, 8, 0.4);

    score_figure(&score, 0, -7, &lyre, TENOR + 2, "01234321", "D D D D C D G Em C D");
    score_melody(&score, 2, -2, &ney, OCTAVE, israel);
    score_figure(&score, 2, -14, &basses, BASS, "0-------", harmony);

    score_melody(&score, 10, -1, &violins, 0, israel);
    score_melody(&score, 10, -6, &oud, -OCTAVE, israel);
    score_chords(&score, 10, -9, &strings, MIDDLE - 3, harmony);
    score_figure(&score, 10, -9, &lyre, TENOR + 2, "01343431", harmony);
    score_figure(&score, 10, -10, &basses, BASS, "0---1---", harmony);
    score_drums(&score, 10, -13, 11, "D.....j.D...T.j.");

    score_melody(&score, 18, -1, &violins, 0, rising);
    score_chords(&score, 18, -6, &choir, MIDDLE + 2, rising_harmony);
    score_figure(&score, 18, -8, &basses, BASS, "0-------", rising_harmony);
    score_drums(&score, 21, -6, 1, "w...w...w.w.wwWW");

    score_melody(&score, 22, 0, &horn, 0, gods_theme.melody);
    score_melody(&score, 22, -4, &choir, 0, gods_theme.melody);
    score_melody(&score, 22, -2, &violins, 0, descant);
    score_chords(&score, 22, -7, &strings, MIDDLE - 3, gods_theme.harmony);
    score_figure(&score, 22, -8, &lyre, TENOR + 2, "01340134", gods_theme.harmony);
    score_figure(&score, 22, -6, &basses, BASS, "0---0---", gods_theme.harmony);
    score_drums(&score, 22, -7, 8, "WJ....j.D...T.jj");

    score_melody(&score, 30, -3, &horn, 0, "G4:2 B4:6 | G4:2 C5:6 | D5:7 r:1 |");
    score_chords(&score, 30, -5, &choir, HIGH - 3, "G C D");
    score_figure(&score, 30, -8, &lyre, TENOR + 2, "012345--", "G C D");
    score_figure(&score, 30, -9, &basses, BASS, "0-------", "G C D");
    return score_finish(&score, 3.2, 0.55, -19);
}
