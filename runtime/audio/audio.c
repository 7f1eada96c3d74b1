#include "audio/audio.h"

#include "audio/ambience.h"
#include "audio/jukebox.h"
#include "audio/voice.h"
#include "sim/speech.h"
#include "sim/weather.h"

#include <math.h>

/* Music falls by 10 dB under a line, and rises too slowly to surge between two. */
#define DUCKED 0.3
#define DUCK_SECONDS 0.25
#define RISE_SECONDS 1.5

enum {
    MOST_ASKED = 2000 /* of a selection, when one of it is to answer */
};

struct ExAudio {
    ExDevice *device; /* without one, there is none of the parts */
    ExShelf *shelf;
    ExEffects *effects;
    ExAmbience *ambience;
    ExJukebox *jukebox;
    ExVoice *voice;
    ExVolumes volumes;
    double ducking;
    ExComplain complain;
    gpointer complain_data;
    bool is_racing;
    bool has_jumped; /* and no tick has been heard since */
    bool owes_line;  /* that had just begun there */
};

static void make_parts(ExAudio *audio, const ExCampaign *campaign, guint32 seed)
{
    audio->shelf = ex_shelf_new(campaign, seed, audio->complain, audio->complain_data);
    audio->effects = ex_effects_new(audio->shelf);
    audio->ambience = ex_ambience_new(audio->shelf, audio->effects);
    audio->jukebox = ex_jukebox_new(audio->shelf);
    audio->voice = ex_voice_new(audio->shelf);
}

static void free_parts(ExAudio *audio)
{
    ex_voice_free(audio->voice);
    ex_jukebox_free(audio->jukebox);
    ex_ambience_free(audio->ambience);
    ex_effects_free(audio->effects);
    ex_shelf_free(audio->shelf);
}

static bool use_device(const ExAudio *audio)
{
    if (audio->device)
        ex_device_use(audio->device);
    return audio->device != NULL;
}

ExAudio *ex_audio_new(ExDevice *device, const ExCampaign *campaign, guint32 seed, ExComplain complain,
                      gpointer data)
{
    ExAudio *audio = g_new(ExAudio, 1);

    *audio = (ExAudio){device, .volumes = EX_DEFAULT_VOLUMES, .ducking = 1, complain, data};
    if (use_device(audio))
        make_parts(audio, campaign, seed);
    return audio;
}

void ex_audio_free(ExAudio *audio)
{
    if (audio && use_device(audio)) {
        free_parts(audio);
        ex_device_free(audio->device);
    }
    g_free(audio);
}

void ex_audio_change_campaign(ExAudio *audio, const ExCampaign *campaign)
{
    if (!use_device(audio))
        return;

    const guint32 seed = g_rand_int(ex_shelf_get_random(audio->shelf));
    free_parts(audio);
    make_parts(audio, campaign, seed);
}

void ex_audio_jump(ExAudio *audio, const ExWorld *world)
{
    if (!use_device(audio))
        return;
    ex_effects_cut_short(audio->effects);
    ex_voice_pass_over(audio->voice, world);
    ex_ambience_lose_track(audio->ambience);
    audio->has_jumped = true;
    audio->owes_line = ex_speech_has_just_begun(world);
}

/* Doing this at the jump itself would make the music stutter under a scrubber. */
static void go_on_from_jump(ExAudio *audio, const ExWorld *world)
{
    ex_jukebox_catch_up(audio->jukebox, world);
    if (audio->owes_line)
        ex_voice_take_up(audio->voice);
    audio->has_jumped = audio->owes_line = false;
}

void ex_audio_set_racing(ExAudio *audio, bool is_racing)
{
    audio->is_racing = is_racing;
}

void ex_audio_set_volumes(ExAudio *audio, const ExVolumes *volumes)
{
    audio->volumes = *volumes;
}

static double get_gain(const ExAudio *audio, ExBus bus)
{
    return audio->volumes.muted ? 0 : audio->volumes.percent[bus] / 100.0;
}

static void hear_thunder(ExAudio *audio, const ExWorld *world, const ExCamera *camera)
{
    const ExSound *sound = ex_campaign_find(world->campaign, &ex_sound_record, "thunder", NULL);

    if (sound)
        ex_effects_offer(audio->effects, camera, &(ExEmission){sound, .everywhere = true, .strength = 100});
}

void ex_audio_hear(ExAudio *audio, const ExWorld *world, const ExCamera *camera)
{
    if (!use_device(audio))
        return;
    if (audio->has_jumped)
        go_on_from_jump(audio, world);
    if (audio->is_racing) {
        ex_audio_overhear(audio, world);
        ex_voice_pass_over(audio->voice, world);
        return;
    }
    for (guint i = 0; i < world->events->len; i++) {
        const ExEvent *event = &g_array_index(world->events, ExEvent, i);

        if (event->type == &ex_thunder_event)
            hear_thunder(audio, world, camera);
        if (event->type != &ex_sounded_event)
            continue;

        const ExEmission emission = {ex_shelf_find_sound(audio->shelf, event->text), event->at,
                                     event->amount == EX_SOUNDED_EVERYWHERE, .strength = 100};
        if (!emission.sound->loops ||
            !ex_ambience_attach(audio->ambience, world, event->character, emission.sound))
            ex_effects_offer(audio->effects, camera, &emission);
    }
    ex_voice_follow(audio->voice, world);
}

void ex_audio_overhear(ExAudio *audio, const ExWorld *world)
{
    audio->owes_line = false;
    for (guint i = 0; audio->device && i < world->events->len; i++) {
        const ExEvent *event = &g_array_index(world->events, ExEvent, i);
        const ExSound *sound =
            event->type == &ex_sounded_event ? ex_shelf_find_sound(audio->shelf, event->text) : NULL;

        if (sound && sound->loops)
            ex_ambience_attach(audio->ambience, world, event->character, sound);
    }
}

static bool is_line_audible(const ExAudio *audio)
{
    return audio->device && ex_voice_is_speaking_line(audio->voice) && get_gain(audio, EX_BUS_VOICES) > 0;
}

void ex_audio_update(ExAudio *audio, const ExWorld *world, const ExCamera *camera, double seconds)
{
    if (!use_device(audio))
        return;
    ex_voice_follow(audio->voice, world);
    ex_voice_update(audio->voice, get_gain(audio, EX_BUS_VOICES));
    audio->ducking = is_line_audible(audio)
                         ? ex_level_approach(audio->ducking, DUCKED, seconds / DUCK_SECONDS)
                         : ex_level_approach(audio->ducking, 1, seconds / RISE_SECONDS);
    ex_jukebox_update(audio->jukebox, world, get_gain(audio, EX_BUS_MUSIC) * audio->ducking, seconds);
    ex_ambience_update(audio->ambience, world, camera, seconds);
    ex_effects_update(audio->effects, camera, get_gain(audio, EX_BUS_EFFECTS), seconds);
}

static const char *get_answer(const ExWorld *world, const ExCharacter *character, ExAnswer answer)
{
    const ExCharacterType *type = ex_world_get_type(world, character);

    return answer == EX_ANSWER_GREETING ? type->greeting : type->reply;
}

void ex_audio_answer(ExAudio *audio, const ExWorld *world, const ExCamera *camera, const GArray *ids,
                     ExAnswer answer)
{
    const ExPoint centre = ex_tile_at(camera->centre);
    const ExCharacter *nearest = NULL;
    double least = INFINITY;

    if (!use_device(audio))
        return;
    for (guint i = 0; i < ids->len; i += 1 + ids->len / MOST_ASKED) {
        const ExCharacter *character =
            ex_place_find_character(world->place, g_array_index(ids, int64_t, i), NULL);
        const double distance = character && get_answer(world, character, answer)
                                    ? hypot(character->x - centre.x, character->y - centre.y)
                                    : INFINITY;

        if (distance < least) {
            nearest = character;
            least = distance;
        }
    }
    if (nearest)
        ex_voice_answer(audio->voice, camera, nearest, get_answer(world, nearest, answer));
}

bool ex_audio_holds_back(const ExAudio *audio, const ExWorld *world)
{
    const ExLine *line = ex_speech_get_line(world);

    return line && line->end <= world->tick && is_line_audible(audio);
}

guint ex_audio_count_effects(const ExAudio *audio)
{
    return use_device(audio) ? ex_effects_count(audio->effects) : 0;
}
