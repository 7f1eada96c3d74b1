#include "pieces.h"

#include "score.h"
#include "themes.h"

/* Ahavah Rabbah on D. The pipe sings the theme, the oud takes it up, the strings answer in the relative keys,
 * and everyone brings it home. */
Clip *compose_israel(void)
{
    const char *theme = israels_theme.melody;
    const char *varied =
        "D4:1 D4 A4*:3 G4:1 F#4 G4 | A4:1 A4:.5 Bb4 A4:1 D5 Bb4 A4 G4 F#4 | G4:1 G4 C5*:3 Bb4:1 A4 G4 | "
        "A4*:4 D4:.5 Eb4 F#4 G4 A4:1 A4 | Bb4:1 Bb4 D5*:3 C5:1 Bb4 A4 | G4:1 G4:.5 A4 Bb4:1 A4 G4 D4 F#4 G4 "
        "| "
        "Eb4:1 C4 G4 F#4 G4:.5 A4 G4 F#4 Eb4:2 | D4*:4 D4:1 F#4 A4 C5 |";
    const char *descant = "r:4 D5:4 | F#5:6 D5:2 | Eb5:8 | D5:2 Eb5:1 D5 C5 Bb4 A4:2 | "
                          "G5:6 F#5:1 G5 | D5:8 | C5:4 Eb5:2 C5 | A4:6 r:2 |";
    const char *harmony = israels_theme.harmony;
    const char *answer =
        "D5:3 D5:1 D5:2 C5:1 Bb4 | C5:2 Eb5 D5:4 | F5:3 Eb5:1 D5:2 C5:1 Bb4 | C5:1 D5 C5 Bb4 A4:3 r:1 | "
        "Bb4:2 Eb5:3 D5:1 C5 Bb4 | C5:2 G5:3 F5:1 Eb5 D5 | C5:1 D5 Eb5 G5 Eb5:2 C5:1 Bb4 | A4:7 r:1 |";
    const char *answer_harmony = "Gm Cm,Gm Bb F Eb Cm Cm D";
    const char *counter =
        "F#3:4 A3 | D4:8 | Eb4:4 C4 | D4:2 C4 Bb3 A3 | G3:4 Bb3 | D4 Bb3 | C4 G3 | A3 F#3:3 r:1 |";
    const Score score = score_begin(37, 8, 0.3);

    score_figure(&score, 0, -7, &lyre, TENOR, "01232421", "D D D D Cm D Gm Gm Cm D");
    score_figure(&score, 0, -13, &basses, BASS, "0-------", "D D D D Cm D Gm Gm Cm D");
    score_melody(&score, 2, -2, &reed, 0, theme);

    score_melody(&score, 10, -2, &oud, -OCTAVE, varied);
    score_melody(&score, 10, -6, &ney, 0, descant);
    score_chords(&score, 10, -12, &strings, MIDDLE, harmony);
    score_figure(&score, 10, -11, &basses, BASS, "0--.0-1.", harmony);
    score_drums(&score, 10, -9, 8, "D.T...T.D...T..tD.T...T.D.t.T.tt");

    score_melody(&score, 18, 0, &violins, 0, answer);
    score_chords(&score, 18, -8, &strings, MIDDLE, answer_harmony);
    score_figure(&score, 18, -8, &lyre, TENOR, "01234321", answer_harmony);
    score_figure(&score, 18, -9, &basses, BASS, "0---0---", answer_harmony);
    score_drums(&score, 18, -10, 7, "D..jD.j.j.j.T.j.");
    score_drums(&score, 25, -6, 1, "D.t.T.t.DtTtDTTT");

    score_melody(&score, 26, -1, &violins, OCTAVE, theme);
    score_melody(&score, 26, -3, &reed, 0, theme);
    score_melody(&score, 26, -3, &horn, 0, counter);
    score_chords(&score, 26, -7, &strings, MIDDLE + 2, harmony);
    score_figure(&score, 26, -8, &oud, TENOR - 2, "0.21.212", harmony);
    score_figure(&score, 26, -7, &basses, BASS, "0--.0-1.", harmony);
    score_drums(&score, 26, -5, 8, "D.TjJ.T.D.jjT.JtD.TjJ.T.DtjtT.TT");

    score_melody(&score, 34, -4, &ney, 0, "D5:2 A5:3 G5:1 F#5 G5 | Eb5:2 G5:1 F#5 Eb5:4 | D5:7 r:1 |");
    score_chords(&score, 34, -10, &strings, MIDDLE, "D Cm D");
    score_figure(&score, 34, -8, &lyre, TENOR, "012345--", "D Cm D");
    score_figure(&score, 34, -12, &basses, BASS, "0-------", "D Cm D");
    return score_finish(&score, 2.2, 0.42, -19);
}

/* Hijaz Kar on C, marching in seven. Horns over an ostinato, a shawm's dance, the theme's head climbing by
 * steps, and the theme in full. */
Clip *compose_enemy(void)
{
    const char *ostinato =
        "C3:1 C3 Db3 C3 G2 B2 C3 | C3 C3 Db3 E3 Db3 C3 B2 | C3 C3 Db3 C3 G2 B2 C3 | F3 E3 Db3 C3 B2 Ab2 G2 |";
    const char *theme = enemys_theme.melody;
    const char *harmony = enemys_theme.harmony;
    const char *dance =
        "C5:1 Db5 C5 B4 C5 Db5 E5 | F5:3 E5:1 Db5 C5~:2 | Db5:1 E5 Db5 C5 B4 Ab4 B4 | C5~:5 r:2 | "
        "F5:1 G5 F5 E5 F5 G5 Ab5 | G5~:3 F5:1 E5 Db5:2 | F5:1 E5 Db5 C5 B4 Ab4 B4 | G4~:5 r:2 |";
    const char *dance_harmony = "C5 Fm Db C5 Fm C Db C5";
    const char *calls = "C4:3 Db4:2 C4 | G4:5 r:2 | Db4:3 E4:2 Db4 | Ab4:5 r:2 | F4:3 G4:2 F4 | C5:5 r:2 | "
                        "Db5:3 C5:2 B4 | Ab4:3 G4:4 |";
    const char *echoes = "r:7 | C5:3 Db5:2 C5 | F5:5 r:2 | Db5:3 E5:2 Db5 | Ab5:5 r:2 | F5:3 G5:2 F5 | Ab5:7 "
                         "| F5:3 Db5:2 B4 |";
    const char *climb = "C5 C5 Db Db Fm Fm Db Db";
    const Score score = score_begin(42, 7, 0.26);

    score_drums(&score, 0, -7, 12, "W.....w...W...W.....w...W.tt");
    score_melody(&score, 0, -6, &oud, 0, ostinato);
    score_figure(&score, 0, -11, &basses, BASS, "0------", "C5 C5 C5 C5");

    score_melody(&score, 4, -1, &horn, -OCTAVE, theme);
    score_figure(&score, 4, -7, &oud, TENOR, "0010102", harmony);
    score_figure(&score, 4, -8, &basses, BASS, "0-.0.0.", harmony);

    score_melody(&score, 12, -2, &shawm, 0, dance);
    score_chords(&score, 12, -10, &strings, MIDDLE - 3, dance_harmony);
    score_figure(&score, 12, -7, &oud, TENOR, "0120212", dance_harmony);
    score_figure(&score, 12, -9, &basses, BASS, "0-.0.0.", dance_harmony);
    score_drums(&score, 12, -6, 8, "D.jtJ.T.j.T.jtD.jtJ.D.jtTtTt");

    score_melody(&score, 20, -1, &horn, 0, calls);
    score_melody(&score, 20, -5, &violins, 0, echoes);
    score_chords(&score, 20, -9, &strings, MIDDLE - 3, climb);
    score_figure(&score, 20, -7, &basses, BASS, "0000000", climb);
    score_drums(&score, 20, -7, 6, "W.....t.t.w...");
    score_drums(&score, 26, -3, 2, "W.d.d.W.d.W.d.WdddWdDdWDDDDD");

    score_melody(&score, 28, 0, &horn, 0, theme);
    score_melody(&score, 28, -3, &violins, OCTAVE, theme);
    score_melody(&score, 28, -8, &shawm, OCTAVE, theme);
    score_chords(&score, 28, -8, &choir, MIDDLE - 3, harmony);
    score_figure(&score, 28, -7, &oud, TENOR, "0010102", harmony);
    score_figure(&score, 28, -6, &basses, BASS, "0-.0.0.", harmony);
    score_drums(&score, 28, -3, 8, "W.JtT.W.J.W.JtW.JtT.W.JtDTDT");

    score_melody(&score, 36, -6, &oud, 0, ostinato);
    score_melody(&score, 36, -5, &horn, -OCTAVE,
                 "r:7 | C4:3 Db4:2 C4 | G4:6 r:1 | r:7 | E4:3 Db4:4 | C4:7 |");
    score_figure(&score, 36, -9, &basses, BASS, "0------", "C5 C5 C5 C5 Db C5");
    score_drums(&score, 36, -8, 5, "W.....w...w...");
    score_drums(&score, 41, -4, 1, "W.............");
    return score_finish(&score, 2, 0.38, -19);
}

/* Adonai Malakh on D, slow. The horns rise by a fifth, as Israel's theme does, and go on to the octave. */
Clip *compose_god(void)
{
    const char *theme = gods_theme.melody;
    const char *harmony = gods_theme.harmony;
    const char *ascent = "F5:4 D5:1 Eb5 F5:2 | C5:5 r:1 A4 C5 | D5:2 Bb4 D5 G5 | G5:3 E5:1 C5 D5 E5:2 |";
    const char *ascent_harmony = "Bb F Gm C";
    const char *counter = "A3:4 D4:2 F#4 | D4:4 F#4:2 E4:1 D4 | F#4:4 A4:2 F#4 | E4:4 F#4:3 r:1 | "
                          "G4:4 B4:2 G4 | G4:4 D4:3 r:1 | E4:4 C4 | A3:7 r:1 |";
    const Score score = score_begin(23, 8, 0.47);

    score_chords(&score, 0, -12, &strings, HIGH + 7, "D5 D5");
    score_figure(&score, 0, -10, &lyre, MIDDLE - 3, "01245-4-", "D5 D5");
    score_figure(&score, 1, -12, &basses, BASS, "0-------", "D D G,D D C,D G C,G C D");

    score_melody(&score, 2, -2, &horn, 0, theme);
    score_chords(&score, 2, -9, &strings, MIDDLE - 3, harmony);
    score_figure(&score, 6, -10, &lyre, TENOR + 2, "01230123", "G C,G C D");

    score_melody(&score, 10, -2, &ney, 0, ascent);
    score_chords(&score, 10, -6, &choir, MIDDLE + 2, ascent_harmony);
    score_figure(&score, 10, -8, &lyre, TENOR, "01234543", ascent_harmony);
    score_figure(&score, 10, -10, &basses, BASS, "0-------", ascent_harmony);
    score_drums(&score, 13, -7, 1, "w...w...w.w.wwWW");

    score_melody(&score, 14, 0, &violins, OCTAVE, theme);
    score_melody(&score, 14, -4, &choir, 0, theme);
    score_melody(&score, 14, -3, &horn, 0, counter);
    score_chords(&score, 14, -6, &strings, MIDDLE - 3, harmony);
    score_figure(&score, 14, -8, &lyre, TENOR + 2, "01340134", harmony);
    score_figure(&score, 14, -6, &basses, BASS, "0-------", harmony);
    score_drums(&score, 14, -7, 7, "WJ.............w");

    score_chords(&score, 22, -6, &choir, HIGH - 1, "D");
    score_figure(&score, 22, -8, &lyre, TENOR + 2, "012345--", "D");
    score_figure(&score, 22, -11, &basses, BASS, "0-------", "D");
    return score_finish(&score, 3.6, 0.6, -19);
}

/* Nikriz on G, at a camel's pace. The oud and the pipe take turns, and then play together. */
Clip *compose_journey(void)
{
    const char *theme =
        "G4:1 A4 Bb4 C#5 D5:3 D5:1 | E5:1 D5 C#5 Bb4 C#5:2 D5 | F5:2 E5:1 D5 E5 D5 C#5 Bb4 | A4~:6 r:2 | "
        "Bb4:1 C#5 D5:2 C#5:1 Bb4 A4:2 | Bb4:1 A4 G4 F4 G4:2 A4 | Bb4:1 C#5 Bb4 A4 Bb4 A4 G4 F4 | G4:6 r:2 |";
    const char *harmony = "G5 G5 Dm A Gm Dm G5,Dm Gm";
    const char *answer = "D5:3 F5:1 F5:2 D5 | E5:3 G5:1 G5:2 E5 | F5:1 G5 F5 E5 D5:2 C5 | D5:6 r:2 | "
                         "D5:3 F5:1 F5:2 D5 | C5:3 E5:1 E5:2 C5 | Bb4:1 C#5 D5 E5 C#5:2 Bb4 | A4~:6 r:2 |";
    const char *answer_harmony = "Bb C F Bb Bb C G5 A";
    const char *fills = "r:8 | r | r | r:3 A3:1 C#4 E4 C#4 A3 | r:8 | r | r | r:3 G3:.5 A3 Bb3:1 C#4 D4 D4 |";
    const char *pace = "D.....T.....T...D.....T...t.T.t.";
    const Score score = score_begin(36, 8, 0.28);

    score_drums(&score, 0, -9, 18, pace);
    score_figure(&score, 0, -9, &lyre, TENOR - 2, "0--1--2-", "G5 G5 G5 G5 Dm A Gm Dm G5,Dm Gm");
    score_melody(&score, 2, -2, &oud, -OCTAVE, theme);

    score_melody(&score, 10, -2, &reed, 0, theme);
    score_melody(&score, 10, -5, &oud, 0, fills);
    score_figure(&score, 10, -8, &lyre, TENOR - 2, "01212312", harmony);
    score_figure(&score, 10, -10, &basses, BASS, "0-.0-.1.", harmony);

    score_melody(&score, 18, -1, &ney, 0, answer);
    score_chords(&score, 18, -8, &strings, MIDDLE, answer_harmony);
    score_figure(&score, 18, -8, &lyre, TENOR, "01324132", answer_harmony);
    score_figure(&score, 18, -10, &basses, BASS, "0-------", answer_harmony);
    score_drums(&score, 18, -12, 8, "D...j.t.j...J...");

    score_melody(&score, 26, -2, &violins, 0, theme);
    score_melody(&score, 26, -4, &oud, -OCTAVE, theme);
    score_melody(&score, 26, -8, &ney, OCTAVE, theme);
    score_chords(&score, 26, -10, &strings, MIDDLE - 3, harmony);
    score_figure(&score, 26, -8, &basses, BASS, "0-.0-.1.", harmony);
    score_drums(&score, 26, -6, 8, "D.jtj.T.jtj.T.j.D.jtj.T.jtD.TtTt");

    score_melody(&score, 34, -3, &oud, -OCTAVE, "Bb4:1 C#5 Bb4 A4 Bb4 A4 G4 F4 | G4*:6 G4:2 |");
    score_chords(&score, 34, -10, &strings, MIDDLE - 3, "G5,Dm G5");
    score_drums(&score, 34, -10, 2, "D.....T.....T...D...............");
    return score_finish(&score, 1.8, 0.36, -20);
}

/* Bayati on D, with its half-flat second: a lullaby in six, for the flute and the oud over a drone. */
Clip *compose_night(void)
{
    const char *theme = "D4:1 Ed4 F4 G4:3 | G4:1 F4 Ed4 F4:2 Ed4:1 | D4:2 C4:1 D4 Ed4 F4 | Ed4:1 D4:4 r:1 | "
                        "F4:1 G4 A4 Bb4:2 A4:1 | G4:3 A4:.5 G4 F4:1 G4 | F4:1 Ed4 F4 Ed4 D4 C4 | D4:5 r:1 |";
    const char *plucked =
        "D4:1 Ed4 F4 G4*:3 | G4:1 F4:.5 G4 Ed4:1 F4:2 Ed4:1 | D4:1 A3 C4 D4 Ed4 F4 | Ed4:.5 F4 D4*:4 r:1 | "
        "F4:1 G4 A4 Bb4*:2 A4:1 | G4:1 D4 G4 A4:.5 G4 F4:1 G4 | F4:1 Ed4 F4:.5 G4 Ed4:1 D4 C4 | D4*:4 r:2 |";
    const char *harmony = "G5 G5 D5 D5 Gm G5 C5 D5";
    const char *answer = "G4:1 A4 Bb4 C5:3 | D5:2 C5:1 Bb4 A4 Bb4 | C5:1 Bb4 A4 G4:2 F4:1 | A4~:5 r:1 | "
                         "Bb4:2 A4:1 G4 A4 Bb4 | A4:1 G4 F4 G4:3 | F4:1 G4 F4 Ed4:2 F4:1 | D4:5 r:1 |";
    const char *answer_harmony = "C5 Bb F F Gm G5 C5 D5";
    const Score score = score_begin(36, 6, 0.41);

    score_chords(&score, 0, -13, &strings, MIDDLE - 3, "D5 D5 G5 G5 D5 D5 Gm G5 C5 D5");
    score_figure(&score, 0, -10, &lyre, TENOR - 2, "0-1-2-", "D5 D5 G5 G5 D5 D5 Gm G5 C5 D5");
    score_melody(&score, 2, -2, &ney, OCTAVE, theme);

    score_melody(&score, 10, -3, &oud, -OCTAVE, plucked);
    score_chords(&score, 10, -14, &strings, HIGH, harmony);
    score_drums(&score, 10, -15, 16, "D.....t...t.d...d.t.....");

    score_melody(&score, 18, -2, &reed, 0, answer);
    score_chords(&score, 18, -10, &strings, MIDDLE - 3, answer_harmony);
    score_figure(&score, 18, -8, &lyre, TENOR - 2, "012321", answer_harmony);
    score_figure(&score, 18, -13, &basses, BASS, "0-----", answer_harmony);

    score_melody(&score, 26, -3, &ney, OCTAVE, theme);
    score_melody(&score, 26, -8, &oud, -OCTAVE, theme);
    score_chords(&score, 26, -12, &strings, MIDDLE - 3, "G5 G5 D5 D5 Gm G5 C5 D5 D5 D5");
    score_figure(&score, 26, -14, &basses, BASS, "0-----", "G5 G5 D5 D5 Gm G5 C5 D5 D5 D5");
    score_melody(&score, 34, -8, &lyre, 0, "D4:1 Ed4 F4 G4 F4 Ed4 | D4:2 A4 D5 |");
    return score_finish(&score, 3, 0.55, -22);
}
