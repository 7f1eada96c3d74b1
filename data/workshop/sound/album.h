/* An album is the sounds and music of one library or campaign. */
#pragma once

#include "makers.h"

enum {
    LOOPS = 1 << 0,
    STEREO = 1 << 1
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for those who write tables. */
typedef struct {
    const char *id;
    Maker *make;
    const char *name;
    int n_variants;
    double seconds; /* at most */
    int flags;
    const char *fields; /* more of its JSON */
} Sound;

#define SOUND(id, ...) \
    { \
#id, make_##id, __VA_ARGS__ \
    }

typedef struct {
    const char *id;
    Clip *(*compose)(void);
    const char *name;
    gboolean general;        /* it may be played in any mission */
    GBytes *(*notate)(void); /* in place of compose, for a MIDI file */
} Piece;

typedef struct {
    const char *name;
    const Sound *sounds;
    size_t n_sounds;
    const Piece *pieces;
    size_t n_pieces;
} Album;

extern const Album stock_album;
extern const Album promise_album;
extern const Album caravan_album;
