/* Reads a campaign's sound file, MIDI or of any kind that libsndfile knows, as 16-bit mono or stereo. */
#pragma once

#include "content/campaign.h"

/* The longest files of each use. An effect is held in memory, and the game waits for a voice. */
enum {
    EX_LONGEST_EFFECT_SECONDS = 60,
    EX_LONGEST_VOICE_SECONDS = 5 * 60,
    EX_LONGEST_MUSIC_SECONDS = 60 * 60,
};

typedef struct {
    int rate;
    int channels; /* 1 or 2 */
    int64_t frames;
    bool is_placeholder;
} ExSoundFormat;

typedef struct ExDecoder ExDecoder;

/* With @mono, or with more than two channels, the channels are mixed down. The error names the file. */
ExDecoder *ex_decoder_open(const ExCampaign *campaign, const char *path, int longest_seconds, bool mono,
                           GError **error);

/* The same for the contents of any file, which the error does not name. */
ExDecoder *ex_decoder_new(GBytes *bytes, int longest_seconds, bool mono, GError **error);

/* A short beep. */
ExDecoder *ex_decoder_new_placeholder(void);

void ex_decoder_free(ExDecoder *decoder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExDecoder, ex_decoder_free)

const ExSoundFormat *ex_decoder_get_format(const ExDecoder *decoder);

/* Returns how many frames it read: fewer than @frames at the end, or where the file is damaged. */
int64_t ex_decoder_read(ExDecoder *decoder, int16_t *samples, int64_t frames);

bool ex_decoder_seek(ExDecoder *decoder, int64_t frame);
