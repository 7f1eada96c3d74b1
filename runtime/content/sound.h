/* Sounds and music: the types that actions, weapons, characters and missions can name, and the sounds that a
 * mission places on its map. */
#pragma once

#include "content/difficulty.h"
#include "content/map.h"
#include "content/types.h"

enum {
    EX_MAX_PLACED_SOUNDS = 4096,
    EX_MAX_PLAYLIST = 256
};

typedef struct {
    ExNode node;
    char *file;
} ExSoundVariant;

typedef struct {
    EX_TYPE_MEMBERS;
    char *file;
    GPtrArray *variants; /* ExSoundVariant */
    int32_t gain;
    int32_t range;
    int32_t variety;
    int32_t gap_ms;
    int32_t most;
    bool loops;
} ExSound;

typedef struct {
    EX_TYPE_MEMBERS;
    char *file;
    int32_t gain;
    bool general;
} ExMusic;

typedef struct {
    ExNode node;
    char *sound;
    char *name;
    int32_t x, y;
    int32_t every_ms;
    int32_t volume;
    ExDifficulties only_on;
} ExPlacedSound;

extern const ExRecord ex_sound_record;
extern const ExRecord ex_music_record;
extern const ExRecord ex_placed_sound_record;

/* The arguments of play_sound(): a placed sound's first three fields. */
extern const ExRecord ex_play_sound_record;

static inline guint ex_sound_count_files(const ExSound *sound)
{
    return 1 + sound->variants->len;
}

/* File 0 is the sound's own, and its variants follow. */
const char *ex_sound_get_file(const ExSound *sound, guint index);

static inline bool ex_placed_sound_is_everywhere(const ExPlacedSound *placed)
{
    return placed->x == EX_UNSET || placed->y == EX_UNSET;
}

/* Fails unless it is everywhere or on a tile of @map, which may be NULL. */
bool ex_placed_sound_check_tile(const ExPlacedSound *placed, const ExMap *map, GError **error);
