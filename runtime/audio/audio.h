/* All that a game sounds like. It reads a world and never changes it. Its owner tells it of each tick, and
 * updates it some fifty times a second, whether or not the game is running. */
#pragma once

#include "audio/device.h"
#include "audio/shelf.h"
#include "render/camera.h"
#include "sim/world.h"

typedef enum {
    EX_BUS_MUSIC,
    EX_BUS_EFFECTS,
    EX_BUS_VOICES,
    EX_N_BUSES,
} ExBus;

typedef struct {
    int percent[EX_N_BUSES];
    bool muted;
} ExVolumes;

#define EX_DEFAULT_VOLUMES ((ExVolumes){{[EX_BUS_MUSIC] = 40, [EX_BUS_EFFECTS] = 50, [EX_BUS_VOICES] = 80}})

typedef enum {
    EX_ANSWER_GREETING, /* to being selected */
    EX_ANSWER_REPLY,    /* to an order */
} ExAnswer;

typedef struct ExAudio ExAudio;

/* Takes @device; with NULL, all is silent. @seed decides variants, pitches and the order of the music. */
ExAudio *ex_audio_new(ExDevice *device, const ExCampaign *campaign, guint32 seed, ExComplain complain,
                      gpointer data);
void ex_audio_free(ExAudio *audio);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExAudio, ex_audio_free)

void ex_audio_set_volumes(ExAudio *audio, const ExVolumes *volumes);

/* Call this after each tick. */
void ex_audio_hear(ExAudio *audio, const ExWorld *world, const ExCamera *camera);

/* Call this instead after a tick that is skipped. It only notes the sounds that go on. */
void ex_audio_overhear(ExAudio *audio, const ExWorld *world);

/* Call this when the world has gone to another moment. What was sounding once stops, and only what goes on
 * there takes its place. A line that has just begun is spoken with the next tick. */
void ex_audio_jump(ExAudio *audio, const ExWorld *world);

/* Forgets all that it has from the former campaign, which may be gone. A jump has to follow. */
void ex_audio_change_campaign(ExAudio *audio, const ExCampaign *campaign);

/* A game that races has its music and what goes on, but no voices and nothing that sounds once. */
void ex_audio_set_racing(ExAudio *audio, bool is_racing);

/* @seconds have passed since the last update. */
void ex_audio_update(ExAudio *audio, const ExWorld *world, const ExCamera *camera, double seconds);

/* Of the characters with some int64_t @ids, the nearest that has such an answer gives it. */
void ex_audio_answer(ExAudio *audio, const ExWorld *world, const ExCamera *camera, const GArray *ids,
                     ExAnswer answer);

/* Whether the next tick would end a line whose voice can still be heard, and so should wait. */
bool ex_audio_holds_back(const ExAudio *audio, const ExWorld *world);

/* How many effects and loops are sounding. */
guint ex_audio_count_effects(const ExAudio *audio);
