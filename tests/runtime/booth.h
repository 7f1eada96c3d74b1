/* A game whose sound is mixed into a buffer and measured. Its sounds are pure tones, so the level at a pitch
 * says how loud one of them is. */
#pragma once

#include "audio/audio.h"
#include "support/support.h"

/* The view shows 40 tiles across, round this one. */
enum {
    EX_BOOTH_MIDDLE = 100
};

typedef struct {
    ExTestStage *stage;
    ExDevice *device;
    ExAudio *audio;
    ExCamera camera;
    ExVolumes volumes;
    GString *complaints; /* a line each */
    GArray *heard;       /* the left and right samples of the last ex_booth_play() */
} ExBooth;

/* With @types, which is as for ex_test_stage_add_types(), no music, and every volume at its highest. */
ExBooth *ex_booth_new(const char *types);
void ex_booth_free(ExBooth *booth);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExBooth, ex_booth_free)

/* Starts the sound afresh, as loading a game does. */
void ex_booth_restart(ExBooth *booth);

typedef struct {
    double hertz;
    double seconds;
    int format;   /* libsndfile's; 0 for WAV */
    int rate;     /* 0 for 48000 */
    int channels; /* 0 for 1; the tone is in the first alone */
} ExTone;

void ex_booth_write(const ExBooth *booth, const char *path, ExTone tone);

#define ex_booth_run(booth, ...) ex_test_stage_run((booth)->stage, __VA_ARGS__)

/* Plays as the player does: a tick, unless a voice holds it back, and then its share of the sound. */
void ex_booth_play(ExBooth *booth, double seconds);

typedef enum {
    EX_EAR_LEFT,
    EX_EAR_RIGHT,
    EX_EAR_BOTH,
} ExEar;

/* The amplitude at a pitch in what was last played. */
double ex_booth_get_level(const ExBooth *booth, double hertz, ExEar ear);
double ex_booth_get_peak(const ExBooth *booth);

/* Plays on, and returns the level in both ears. */
double ex_booth_listen(ExBooth *booth, double seconds, double hertz);

/* Levels below the first are silence, and any tone that is meant to be heard is above the second. */
#define EX_SILENT 0.001
#define EX_HEARD 0.02
