/* The music of bondage, war, danger and grief. */
#include "../score.h"
#include "../themes.h"
#include "promise.h"

/* Hijaz Kar on C, in seven. Israel's theme trudges in the minor to the beat of the brickyard, the court
 * dances on harp and shawm, and the enemy's theme presses down on both. */
Clip *compose_egypt(void)
{
    const char *toil =
        "C4:2 G4:3 F4:1 Eb4 | G4~:3 Ab4:1 G4 F4 Eb4 | F4:2 Bb4 Ab4:1 G4 F4 | G4:5 r:2 | "
        "Ab4:2 C5 Bb4:1 Ab4 G4 | F4:2 Ab4:1 G4 F4 Eb4:2 | Db4:2 F4:1 Eb4 F4 Db4:2 | C4:5 r:2 |";
    const char *toil_harmony = "Cm Cm Fm Cm Fm Fm Db C5";
    const char *court =
        "G4:1 Ab4 B4 C5:2 B4:1 C5 | Db5:1 C5 B4 C5~:3 r:1 | E5:2 F5:1 E5 Db5 C5 Db5 | C5:1 B4 Ab4 G4:3 r:1 | "
        "F4:1 G4 Ab4 C5:2 Ab4:1 G4 | F4:1 Ab4 Db5 F5:2 E5:1 Db5 | C5:1 Db5 B4 Ab4 G4 Ab4 B4 | C5~:5 r:2 |";
    const char *court_harmony = "C5 C5 C C5 Fm Db C5 C5";
    const Score score = score_begin(36, 7, 0.33);

    score_drums(&score, 0, -9, 10, "W.....t...t...");
    score_figure(&score, 0, -10, &basses, BASS, "0--0---", "C5 C5 Cm Cm Fm Cm Fm Fm Db C5");
    score_melody(&score, 2, -2, &reed, 0, toil);
    score_chords(&score, 2, -12, &choir, TENOR + 3, toil_harmony);

    score_melody(&score, 10, -3, &shawm, 0, court);
    score_figure(&score, 10, -6, &lyre, TENOR, "0123432", court_harmony);
    score_figure(&score, 10, -11, &basses, BASS, "0-.0.1.", court_harmony);
    score_drums(&score, 10, -9, 8, "D.j.j.T.j.T.jj");

    score_melody(&score, 18, -1, &horn, -OCTAVE, enemys_theme.melody);
    score_melody(&score, 18, -6, &violins, 0, enemys_theme.melody);
    score_figure(&score, 18, -8, &lyre, TENOR, "0124212", enemys_theme.harmony);
    score_figure(&score, 18, -8, &basses, BASS, "0--0-0-", enemys_theme.harmony);
    score_drums(&score, 18, -6, 8, "W.j.j.W.j.T.jj");

    score_melody(&score, 26, -2, &ney, OCTAVE, toil);
    score_melody(&score, 26, -6, &oud, -OCTAVE, toil);
    score_chords(&score, 26, -10, &strings, MIDDLE - 3, "Cm Cm Fm Cm Fm Fm Db C5 Db C5");
    score_figure(&score, 26, -10, &basses, BASS, "0------", "Cm Cm Fm Cm Fm Fm Db C5 Db C5");
    score_drums(&score, 26, -11, 9, "W.....t...t...");
    score_melody(&score, 34, -5, &horn, 0, "Db4:2 Ab4:5 | G4:7 |");
    return score_finish(&score, 2.4, 0.45, -20);
}

/* The two themes at war on D, both in seven: the enemy's first, then Israel's, then bar against bar, until
 * Israel's has the field. */
Clip *compose_battle(void)
{
    const char *israel =
        "D4:2 A4 G4:1 F#4 G4 | A4:3 Bb4:1 A4 G4 F#4 | G4:2 C5 Bb4:1 A4 G4 | A4:6 r:1 | "
        "Bb4:2 D5 C5:1 Bb4 A4 | G4:2 Bb4:1 A4 G4 F#4 G4 | Eb4:2 G4:1 F#4 G4 Eb4:2 | D4:6 r:1 |";
    const char *enemy_harmony = "D5 D5 Gm Eb D F#m Eb D5";
    const char *challenges =
        "D4:3 Eb4:2 D4 | r:7 | F4:3 Gb4:2 F4 | r:7 | G4:3 Ab4:2 G4 | r:7 | A4:3 Bb4:2 A4 | A4:7 |";
    const char *replies =
        "r:7 | D5:2 A5 G5:1 F#5 G5 | r:7 | F5:2 C6 Bb5:1 A5 Bb5 | r:7 | G5:2 D6 C6:1 Bb5 C6 | "
        "D6:7 | C#6:3 A5:2 E5 |";
    const char *struggle = "D5 D F5 F G5 Gm A5 A";
    const Score score = score_begin(46, 7, 0.22);

    score_drums(&score, 0, -4, 12, "W.t.t.W.t.W.ttW.t.t.W.t.DTDT");
    score_figure(&score, 0, -7, &basses, BASS, "0001001", "D5 D5 Eb5 D5 D5 D5 Gm Eb D F#m Eb D5");
    score_melody(&score, 1, -5, &rams_horn, 0, "D4:2 A4:5 | r:7 | D4:1 A4 D4 A4:3 D5:1 |");
    score_melody(&score, 4, -1, &horn, 2 - OCTAVE, enemys_theme.melody);
    score_melody(&score, 4, -6, &shawm, 2, enemys_theme.melody);
    score_figure(&score, 4, -7, &oud, TENOR, "0020212", enemy_harmony);

    score_melody(&score, 12, 0, &violins, OCTAVE, israel);
    score_chords(&score, 12, -9, &strings, MIDDLE, israels_theme.harmony);
    score_figure(&score, 12, -7, &oud, TENOR, "0120212", israels_theme.harmony);
    score_figure(&score, 12, -7, &basses, BASS, "0-0-0.0", israels_theme.harmony);
    score_drums(&score, 12, -5, 8, "D.JtD.JtD.T.JtD.JtD.JtDtTtTT");

    for (int bar = 20; bar <= 28; bar += 8) {
        const double swell = bar == 20 ? -3 : 0;

        score_melody(&score, bar, swell - 1, &horn, -OCTAVE, challenges);
        score_melody(&score, bar, swell - 1, bar == 20 ? &oud : &violins, bar == 20 ? -OCTAVE : 0, replies);
        score_chords(&score, bar, swell - 8, bar == 20 ? &strings : &choir, MIDDLE - 3, struggle);
        score_figure(&score, bar, swell - 6, &basses, BASS, "0000000", struggle);
        score_drums(&score, bar, swell - 4, 8, "W.....W...W...D.ttD.ttD.T.TT");
    }

    score_melody(&score, 36, 0, &horn, 0, israel);
    score_melody(&score, 36, -2, &violins, OCTAVE, israel);
    score_chords(&score, 36, -7, &choir, MIDDLE, "D D Cm D Gm Gm Cm D Cm D");
    score_figure(&score, 36, -6, &basses, BASS, "0-0-0.0", "D D Cm D Gm Gm Cm D Cm D5");
    score_drums(&score, 36, -3, 9, "W.JtW.JtW.T.JtW.JtW.JtDTDTDT");
    score_melody(&score, 44, -3, &rams_horn, 0, "D4:2 G4:5 | A4:7 |");
    score_drums(&score, 45, -3, 1, "W.............");
    return score_finish(&score, 1.8, 0.34, -19);
}

/* Saba on D, whose narrow steps never come to rest, on tiptoe. The enemy's first notes pass in the distance.
 */
Clip *compose_stealth(void)
{
    const char *steps =
        "D3:1 r A3 r D3 Ed3 F3 r | D3 r A3 r Gb3 F3 Ed3 r | D3 r A3 r Bb3 A3 Gb3 r | F3 r Ed3 r D3 C3 r:2 |";
    const char *call = "r:2 D5:1 Ed5 F5:4 | Gb5:3 F5:1 Ed5:2 r | r:2 F5:1 Gb5 A5~:4 | Gb5:1 F5 Ed5:4 r:2 | "
                       "r:2 A5:1 Bb5 A5:2 Gb5 | F5:1 Gb5 F5:4 r:2 | Ed5:1 F5 Ed5 D5 C5:2 Ed5 | D5:5 r:3 |";
    const char *watch =
        "D4:3 Eb4:2 D4:3 | A4:6 r:2 | r:8 | r | Bb4:3 A4:2 G4:3 | F#4:2 G4:1 Eb4:4 r:1 | r:8 | r |";
    const char *drone = "D5 D5 D5 D5 D5 D5 D5 D5";
    const Score score = score_begin(36, 8, 0.32);

    for (int bar = 0; bar < score.n_bars; bar += 4)
        score_melody(&score, bar, bar / 4 % 2 ? -6 : -8, bar >= 20 && bar < 28 ? &lyre : &oud, 0, steps);
    score_drums(&score, 0, -14, 35, "w..w............w..w......t...t.");
    score_melody(&score, 4, -5, &ney, 0, call);
    score_figure(&score, 4, -15, &basses, BASS, "0-------", drone);

    score_melody(&score, 12, -7, &horn, -OCTAVE, watch);
    score_chords(&score, 12, -16, &strings, HIGH + 7, "D5 D5 Eb5 D5 Gm Eb5 D5 D5");

    score_melody(&score, 20, -5, &reed, -OCTAVE, call);
    score_figure(&score, 20, -13, &basses, BASS, "0..0....", drone);
    score_drums(&score, 20, -15, 8, "..t...t.j.t...tt");

    score_melody(&score, 28, -8, &ney, 0,
                 "r:8 | D5:2 A5:3 Gb5:1 F5 Gb5 | A5:5 r:3 | r:8 | r | F5:2 Ed5 F5:1 Ed5 C5:2 | D5:8 | r |");
    score_chords(&score, 28, -16, &strings, MIDDLE - 3, drone);
    return score_finish(&score, 2.8, 0.5, -23);
}

/* Kurd on D, very slow. Israel's theme with its bright third lowered, and God's beginning at the close. */
Clip *compose_lament(void)
{
    const char *theme =
        "D4:2 A4:3 G4:1 F4 G4 | A4~:4 Bb4:1 A4 G4 F4 | G4:2 C5:3 Bb4:1 A4 G4 | A4:6 r:2 | "
        "Bb4:2 D5:3 C5:1 Bb4 A4 | G4:2 Bb4:1 A4 G4:2 F4:1 G4 | Eb4:2 G4:1 F4 G4 F4 Eb4:2 | D4:7 r:1 |";
    const char *harmony = "Dm Dm Cm Dm Gm Gm Eb D5";
    const char *sighs =
        "F5:3 Eb5:1 D5:3 r:1 | Eb5:3 D5:1 C5:3 r:1 | D5:2 G5 F5:1 Eb5 D5 C5 | Bb4:2 A4:5 r:1 | "
        "Bb4:3 C5:1 D5:2 G4 | A4:3 Bb4:1 C5:2 F4 | G4:2 Bb4:1 A4 G4:2 Eb4 | D4:7 r:1 |";
    const char *sighs_harmony = "Bb Cm Gm Dm Gm F Eb D5";
    const Score score = score_begin(21, 8, 0.5);

    score_figure(&score, 0, -12, &basses, BASS, "0-------", "D5 Dm Dm Cm Dm Gm Gm Eb D5");
    score_figure(&score, 0, -11, &lyre, TENOR, "0-1-2---", "D5 Dm Dm Cm Dm Gm Gm Eb D5");
    score_melody(&score, 1, -2, &reed, 0, theme);
    score_chords(&score, 1, -15, &strings, MIDDLE - 3, harmony);

    score_melody(&score, 9, -1, &violins, 0, sighs);
    score_chords(&score, 9, -8, &choir, MIDDLE - 3, sighs_harmony);
    score_figure(&score, 9, -10, &basses, BASS, "0-------", sighs_harmony);
    score_drums(&score, 9, -14, 8, "w...........w...");

    score_melody(&score, 17, -4, &horn, 0, "D4:2 A4:6 | G4:1 A4 B4:2 A4:3 r:1 | D4:2 A4 D5:4 | D5:7 r:1 |");
    score_chords(&score, 17, -10, &strings, MIDDLE - 3, "D5 G,D D D");
    score_figure(&score, 19, -10, &lyre, TENOR + 2, "012345--", "D");
    return score_finish(&score, 3.4, 0.58, -22);
}
