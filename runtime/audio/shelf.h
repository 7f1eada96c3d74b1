/* A campaign's sounds, loaded as they are first wanted. Whatever is missing or damaged is a placeholder,
 * and is complained of once. */
#pragma once

#include "audio/decoder.h"
#include "content/sound.h"

typedef void (*ExComplain)(const GError *error, gpointer data);

typedef struct {
    guint buffer; /* OpenAL's */
    ExSoundFormat format;
} ExSample;

typedef struct ExShelf ExShelf;

ExShelf *ex_shelf_new(const ExCampaign *campaign, guint32 seed, ExComplain complain, gpointer data);
/* No source may still hold a sample. */
void ex_shelf_free(ExShelf *shelf);

/* The luck of the presentation, which is no part of the game's. */
GRand *ex_shelf_get_random(const ExShelf *shelf);

/* Neither of these returns NULL. */
const ExSound *ex_shelf_find_sound(ExShelf *shelf, const char *id);
const ExMusic *ex_shelf_find_music(ExShelf *shelf, const char *id);

/* One of a sound's files, and not that of the last time. */
const char *ex_shelf_choose_file(ExShelf *shelf, const ExSound *sound);

/* Nor do these two. A @path of NULL gives the placeholder. */
ExDecoder *ex_shelf_open(ExShelf *shelf, const char *path, int longest_seconds, bool mono);
const ExSample *ex_shelf_get_sample(ExShelf *shelf, const char *path, bool mono);

/* Fills one of OpenAL's buffers. */
void ex_buffer_fill(guint buffer, const ExSoundFormat *format, const int16_t *samples, int64_t frames);
