/* Games that are recorded, and a small campaign to play them in. */
#pragma once

#include "session/playback.h"
#include "session/recorder.h"
#include "support/support.h"

#define TREK_MISSION "missions/start.json"
#define TREK_HANDLERS "scripts/handlers.lua"
#define TREK_NOTE "Moses walks <b>through</b> the rock — %s"

/* A folder. In its one chapter, a sheep comes at tick 90; setting vars.jinx makes the handlers fail. */
char *make_trek(void);

/* Moses is sent off at tick 10, and again at tick 40. */
ExRecording *record_trek(const char *folder, const ExRegistry *registry, uint32_t ticks);

/* By way of the file "game.exodus-recording" in @folder. */
ExRecording *store_and_open(const ExRecording *recording, const char *folder);

ExPlayback *play_back(const ExRecording *recording, const ExRegistry *registry, const char *folder);
const ExWorld *get_played_world(const ExPlayback *playback);
