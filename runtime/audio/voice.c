#include "audio/voice.h"

#include "audio/device.h"
#include "audio/hearing.h"
#include "audio/stream.h"
#include "base/hash.h"
#include "content/translation.h"
#include "sim/speech.h"

#include <al.h>

/* The player needs to hear that an order was taken, however far off its takers are. */
#define FAINTEST_ANSWER 0.4

struct ExVoice {
    ExShelf *shelf;
    ExStream *stream; /* NULL while nobody speaks */
    double gain;
    bool is_line;
    int64_t line_number; /* of the last line seen on the screen */
};

ExVoice *ex_voice_new(ExShelf *shelf)
{
    ExVoice *voice = g_new(ExVoice, 1);

    *voice = (ExVoice){shelf};
    return voice;
}

void ex_voice_free(ExVoice *voice)
{
    ex_stream_free(voice->stream);
    g_free(voice);
}

static void speak(ExVoice *voice, const char *path, double gain, bool is_line)
{
    ex_stream_free(voice->stream);
    voice->stream =
        ex_stream_new(ex_shelf_open(voice->shelf, path, EX_LONGEST_VOICE_SECONDS, !is_line), false, 0);
    voice->gain = gain;
    voice->is_line = is_line;
}

void ex_voice_pass_over(ExVoice *voice, const ExWorld *world)
{
    g_clear_pointer(&voice->stream, ex_stream_free);
    voice->line_number = ex_speech_get_line_number(world);
}

void ex_voice_take_up(ExVoice *voice)
{
    voice->line_number = -1;
}

void ex_voice_follow(ExVoice *voice, const ExWorld *world)
{
    const ExLine *line = ex_speech_get_line(world);
    const int64_t number = ex_speech_get_line_number(world);

    if (number == voice->line_number)
        return;
    voice->line_number = number;

    g_autofree char *path = line && line->voice ? ex_translate_voice(world->campaign, line->voice) : NULL;
    if (path)
        speak(voice, path, 1, true);
    else if (voice->is_line)
        g_clear_pointer(&voice->stream, ex_stream_free);
}

void ex_voice_answer(ExVoice *voice, const ExCamera *camera, const ExCharacter *character, const char *sound)
{
    if (!sound || voice->stream)
        return;

    const ExEmission emission = {ex_shelf_find_sound(voice->shelf, sound), ex_character_get_tile(character),
                                 .strength = 100};
    const double faintest = FAINTEST_ANSWER * emission.sound->gain / 100;
    /* Each character keeps its own pitch. */
    const double luck = (double)ex_random_draw(0, "voice", character->id, 0) / UINT32_MAX * 2 - 1;

    speak(voice, ex_shelf_choose_file(voice->shelf, emission.sound),
          MAX(ex_hearing_get_gain(camera, &emission), faintest), false);
    ex_source_set_pan(ex_stream_get_source(voice->stream), ex_hearing_get_pan(camera, &emission));
    alSourcef(ex_stream_get_source(voice->stream), AL_PITCH,
              (float)(1 + luck * emission.sound->variety / 100));
}

void ex_voice_update(ExVoice *voice, double gain)
{
    if (voice->stream && !ex_stream_feed(voice->stream, gain * voice->gain))
        g_clear_pointer(&voice->stream, ex_stream_free);
}

bool ex_voice_is_speaking_line(const ExVoice *voice)
{
    return voice->stream && voice->is_line;
}
