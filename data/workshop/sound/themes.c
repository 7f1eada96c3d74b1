#include "themes.h"

const Theme israels_theme = {
    "D4:2 A4:3 G4:1 F#4 G4 | A4~:4 Bb4:1 A4 G4 F#4 | G4:2 C5:3 Bb4:1 A4 G4 | A4:6 r:2 | "
    "Bb4:2 D5:3 C5:1 Bb4 A4 | G4:2 Bb4:1 A4 G4:2 F#4:1 G4 | Eb4:2 G4:1 F#4 G4 F#4 Eb4:2 | D4:7 r:1 |",
    "D D Cm D Gm Gm Cm D",
};

const Theme enemys_theme = {
    "C4:3 Db4:2 C4 | G4:6 r:1 | Ab4:3 G4:2 F4 | E4:2 F4:1 Db4:3 r:1 | "
    "C4:3 E4:2 F4 | G4:3 B4:2 G4 | Ab4:1 G4 F4 E4:2 Db4 | C4:5 r:2 |",
    "C5 C5 Fm Db C Em Db C5",
};

const Theme gods_theme = {
    "D4:2 A4:6 | G4:1 A4 B4:2 A4:3 r:1 | D4:2 A4 D5:4 | C5:2 B4:1 G4 A4:3 r:1 | "
    "B4:3 C5:1 D5:4 | E5:2 D5:1 C5 B4:3 r:1 | C5:2 G4 E4 G4:1 E4 | D4:7 r:1 |",
    "D G,D D C,D G C,G C D",
};
