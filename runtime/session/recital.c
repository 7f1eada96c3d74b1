#include "session/recital.h"

#include "content/translation.h"

static const char *identify(const ExWorld *world, const ExLine *line)
{
    const ExCharacter *character = ex_place_find_character(world->place, line->speaker, NULL);

    return ex_translation_identify_speaker(line->cast, ex_place_get_name(world->place, line->speaker),
                                           character ? ex_world_get_type(world, character)->id : NULL);
}

const char *ex_line_translate(const ExWorld *world, const ExLine *line)
{
    return ex_translate_speech(world->campaign, identify(world, line), line->text);
}

const char *ex_line_translate_answer(const ExWorld *world, const ExLine *line, guint index)
{
    const ExReply *answer = g_ptr_array_index(line->answers, index);

    return ex_translate(world->campaign, &ex_answer_record, answer->text);
}

int ex_line_get_overtime_ms(const ExWorld *world, const ExLine *line)
{
    const int original_ms = ex_speech_get_reading_ms(world->campaign, line->text);
    const int translated_ms = ex_speech_get_reading_ms(world->campaign, ex_line_translate(world, line));

    return MAX(translated_ms - MAX(original_ms, line->ms), 0);
}
