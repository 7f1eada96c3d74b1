#include "sim/speech.h"

enum {
    SHORTEST_LINE_MS = 1500,
    LONGEST_LINE_MS = 60000
};

static const ExField line_fields[] = {
    EX_INT(ExLine, speaker, N_("Speaker"), .required = true,
           .help = N_("The id of a character, or 0 for the narrator.")),
    EX_TEXT(ExLine, text, N_("Text"), .required = true),
    EX_PATH(ExLine, voice, N_("Voice"),
            .help = N_("A sound file. If it outlasts the line, the game waits for it.")),
    EX_INT(ExLine, end, N_("End")),
};

const ExRecord ex_line_record = EX_RECORD(ExLine, "line", line_fields, N_("Line of speech"));

const ExEventType ex_said_event = {"said", N_("A character starts to speak a line.")};

const ExLine *ex_speech_get_line(const ExWorld *world)
{
    const ExLine *first = world->speech->len > 0 ? g_ptr_array_index(world->speech, 0) : NULL;

    return first && first->end != 0 ? first : NULL;
}

void ex_speech_step(ExWorld *world)
{
    const ExLine *shown = ex_speech_get_line(world);

    if (shown && shown->end > world->tick)
        return;
    if (shown)
        ex_record_free(&ex_line_record, g_ptr_array_steal_index(world->speech, 0));
    if (world->speech->len == 0)
        return;

    ExLine *line = g_ptr_array_index(world->speech, 0);
    const char *text = line->text ? line->text : "";
    const int64_t ms =
        SHORTEST_LINE_MS + g_utf8_strlen(text, -1) * world->campaign->manifest->rules.speech_ms;
    line->end = world->tick + (uint32_t)(MIN(ms, LONGEST_LINE_MS) * EX_TICKS_A_SECOND / 1000);
    ex_world_report(world, (ExEvent){&ex_said_event, line->speaker, text});
}

uint32_t ex_speech_say(ExWorld *world, int64_t speaker, const char *text, const char *voice)
{
    const ExLine line = {.speaker = speaker, .text = (char *)text, .voice = (char *)voice};

    g_ptr_array_add(world->speech, ex_record_copy(&ex_line_record, &line));
    return ++world->n_lines;
}

static const ExRecord say_arguments = {
    .name = "say", .size = sizeof(ExLine), .fields = line_fields, .n_fields = 3};

static ExValue *call_say(const ExContext *context, const void *arguments, GError **error)
{
    const ExLine *line = arguments;
    ExCharacter *speaker = NULL;

    if (line->speaker != EX_NARRATOR &&
        !ex_world_find_character(context->world, line->speaker, &speaker, error))
        return NULL;
    if (speaker || line->speaker == EX_NARRATOR)
        ex_speech_say(context->world, line->speaker, line->text, line->voice);
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"say", EX_ROLE_PLAY,
     N_("Has a character or the narrator speak a line, after any that are waiting. The dead and the absent "
        "say nothing."),
     &say_arguments, 2, NULL, call_say},
};

void ex_speech_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_said_event);
}
