#include "sim/speech.h"

#include "content/message.h"
#include "content/variable.h"
#include "sim/roles.h"
#include "sim/variables.h"

enum {
    SHORTEST_LINE_MS = 1500,
    LONGEST_LINE_MS = 60000,
    MOST_WAITING_LINES = 100000
};

#define MS_FIELD(Type) \
    EX_INT(Type, ms, N_("Duration"), .min = 0, .max = 10 * LONGEST_LINE_MS, .unit = EX_UNIT_MILLISECONDS, \
           .help = N_("Without one, it stays for as long as it takes to read."))

static const ExField line_fields[] = {
    EX_INT(ExLine, speaker, N_("Speaker")),
    EX_ID(ExLine, cast, N_("Cast member")),
    EX_TEXT(ExLine, text, N_("Text")),
    EX_PATH(ExLine, voice, N_("Voice")),
    EX_ID(ExLine, mood, N_("Mood")),
    EX_ID(ExLine, id, N_("Id")),
    EX_ID(ExLine, variable, N_("Variable")),
    EX_LIST(ExLine, answers, N_("Answers"), .to = &ex_answer_record, .max = EX_MOST_ANSWERS),
    MS_FIELD(ExLine),
    EX_INT(ExLine, chosen, N_("Answer"), .min = 0, .max = EX_MOST_ANSWERS),
    EX_INT(ExLine, end, N_("End")),
};

const ExRecord ex_line_record = EX_RECORD(ExLine, "line", line_fields, N_("Line of speech"));

const ExEventType ex_said_event = {"said", N_("A character starts to speak a line."),
                                   N_("{character} starts to speak"), EX_TOPIC_SPEECH};
const ExEventType ex_answered_event = {"answered",
                                       N_("The player has answered a question. The text is its id, and the "
                                          "amount is the answer’s number, from 1."),
                                       N_("the player gives answer {amount} to the question {text}"),
                                       EX_TOPIC_SPEECH};

const ExLine *ex_speech_get_line(const ExWorld *world)
{
    const ExLine *first = world->speech->len > 0 ? g_ptr_array_index(world->speech, 0) : NULL;

    return first && first->end != 0 ? first : NULL;
}

const ExLine *ex_speech_get_question(const ExWorld *world)
{
    const ExLine *line = ex_speech_get_line(world);

    return line && line->answers->len > 0 && line->chosen == 0 ? line : NULL;
}

int ex_speech_get_reading_ms(const ExCampaign *campaign, const char *text)
{
    g_autofree char *words = ex_message_unpack(text ? text : "", NULL, NULL);

    return (int)MIN(SHORTEST_LINE_MS + g_utf8_strlen(words, -1) * campaign->manifest->rules.speech_ms,
                    LONGEST_LINE_MS);
}

static void end_line(ExWorld *world)
{
    ExLine *line = g_ptr_array_steal_index(world->speech, 0);

    if (line->chosen && line->variable)
        ex_variables_set(world, line->variable, &(ExValue){EX_VALUE_INT, .integer = line->chosen}, NULL);
    if (line->chosen)
        ex_world_report(world,
                        (ExEvent){&ex_answered_event, line->speaker, line->id, .amount = line->chosen});
    ex_record_free(&ex_line_record, line);
}

static uint32_t count_ticks(const ExWorld *world, const ExLine *line)
{
    const int ms = line->ms > 0 ? line->ms : ex_speech_get_reading_ms(world->campaign, line->text);

    return (uint32_t)MAX(ms * EX_TICKS_A_SECOND / 1000, 1);
}

bool ex_speech_has_just_begun(const ExWorld *world)
{
    const ExLine *line = ex_speech_get_line(world);

    return line && line->end + 1 >= world->tick + count_ticks(world, line);
}

void ex_speech_step(ExWorld *world)
{
    const ExLine *shown = ex_speech_get_line(world);

    if (shown && (shown->answers->len > 0 ? shown->chosen == 0 : shown->end > world->tick))
        return;
    if (shown)
        end_line(world);
    if (world->speech->len == 0)
        return;

    ExLine *line = g_ptr_array_index(world->speech, 0);
    line->end = world->tick + count_ticks(world, line);
    ex_world_report(world, (ExEvent){&ex_said_event, line->speaker, line->text ? line->text : ""});
}

uint32_t ex_speech_add(ExWorld *world, const ExLine *line)
{
    GPtrArray no_answers = {0};
    ExLine whole = *line;

    if (!whole.answers)
        whole.answers = &no_answers;
    if (!whole.cast)
        whole.cast = (char *)ex_roles_find_member(world->place, line->speaker);

    ExLine *copy = ex_record_copy(&ex_line_record, &whole);
    ex_message_bind(&copy->text, world->vars);
    for (guint i = 0; i < copy->answers->len; i++)
        ex_message_bind(&((ExReply *)g_ptr_array_index(copy->answers, i))->text, world->vars);
    g_ptr_array_add(world->speech, copy);
    return ++world->n_lines;
}

uint32_t ex_speech_say(ExWorld *world, int64_t speaker, const char *text, const char *voice)
{
    return ex_speech_add(world, &(ExLine){.speaker = speaker, .text = (char *)text, .voice = (char *)voice});
}

typedef struct {
    ExNode node;
    ExValue *speaker;
    char *text;
    ExValue *answers;
    char *voice;
    char *mood;
    char *id;
    char *variable;
    int32_t ms;
    int32_t number;
} Arguments;

#define SPOKEN_FIELDS \
    EX_VALUE(Arguments, speaker, N_("Speaker"), .to = &ex_cast_member_record, .required = true, \
             .help = N_("The id of a character or of a member of the cast, or 0 for the narrator.")), \
        EX_TEXT(Arguments, text, N_("Text"), .required = true, .translatable = true)
#define MANNER_FIELDS \
    EX_PATH(Arguments, voice, N_("Voice"), .medium = EX_MEDIUM_SOUND, \
            .help = N_("A sound file. If it outlasts the line, the game waits for it.")), \
        EX_ID(Arguments, mood, N_("Mood"), .help = N_("Picks one of the speaker’s portraits."))

static const ExField say_fields[] = {SPOKEN_FIELDS, MANNER_FIELDS, MS_FIELD(Arguments)};
static const ExField ask_fields[] = {
    SPOKEN_FIELDS,
    EX_VALUE(Arguments, answers, N_("Answers"), .to = &ex_answer_record, .required = true,
             .help = N_("A list of 1 to 9 texts.")),
    EX_ID(Arguments, variable, N_("Variable"), .names = &ex_variable_record,
          .help = N_("It is set to the number of the answer, from 1.")),
    EX_ID(Arguments, id, N_("Id"), .help = N_("What the event “answered” calls this question.")),
    MANNER_FIELDS,
};
static const ExField answer_fields[] = {
    EX_INT(Arguments, number, N_("Answer"), .min = 1, .max = EX_MOST_ANSWERS, .required = true)};

static const ExRecord say_arguments = EX_RECORD(Arguments, "say", say_fields, NULL);
static const ExRecord ask_arguments = EX_RECORD(Arguments, "ask", ask_fields, NULL);
static const ExRecord answer_arguments = EX_RECORD(Arguments, "answer", answer_fields, NULL);

/* A member of the cast whom nobody plays here is a voice. */
static bool find_speaker(const ExWorld *world, const ExValue *speaker, ExLine *line, bool *can_speak,
                         GError **error)
{
    ExCharacter *character = NULL;

    if (speaker->kind == EX_VALUE_TEXT) {
        if (!ex_campaign_find(world->campaign, &ex_cast_member_record, speaker->text, error))
            return false;
        line->cast = speaker->text;
        line->speaker = ex_roles_find_player(world->place, speaker->text);
    } else if (speaker->kind == EX_VALUE_INT) {
        line->speaker = speaker->integer;
    } else {
        return ex_fail(error, EX_ERROR_INVALID,
                       _("a speaker is a character’s id, or that of a member of the cast"));
    }
    if (line->speaker != EX_NARRATOR && !ex_world_find_character(world, line->speaker, &character, error))
        return false;
    *can_speak = character || line->speaker == EX_NARRATOR;
    return true;
}

static ExValue *speak(ExWorld *world, const Arguments *arguments, GPtrArray *answers, GError **error)
{
    ExLine line = {.text = arguments->text,
                   .voice = arguments->voice,
                   .mood = arguments->mood,
                   .id = arguments->id,
                   .variable = arguments->variable,
                   .answers = answers,
                   .ms = arguments->ms};
    bool can_speak = false;

    if (!find_speaker(world, arguments->speaker, &line, &can_speak, error))
        return NULL;
    if (world->speech->len >= MOST_WAITING_LINES)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("this would pass the limit of %d waiting lines"),
                            MOST_WAITING_LINES);
    /* A mission may depend on the answer, so a question is put whoever has died. */
    if (can_speak || answers)
        ex_speech_add(world, &line);
    return ex_value_new_null();
}

static ExValue *call_say(const ExContext *context, const void *arguments, GError **error)
{
    return speak(context->world, arguments, NULL, error);
}

static ExValue *call_ask(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const guint count = ex_value_length(arguments->answers);
    ExReply answers[EX_MOST_ANSWERS] = {0};
    gpointer pointers[EX_MOST_ANSWERS] = {0};
    bool are_texts = count > 0 && count <= EX_MOST_ANSWERS && arguments->answers->kind == EX_VALUE_LIST;

    for (guint i = 0; are_texts && i < count; i++) {
        const ExValue *answer = ex_value_item(arguments->answers, i);

        are_texts = answer->kind == EX_VALUE_TEXT && *answer->text;
        answers[i].text = answer->text;
        pointers[i] = &answers[i];
    }
    if (!are_texts)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the answers are a list of 1 to %d texts"),
                            EX_MOST_ANSWERS);
    if (arguments->variable) {
        const ExVariable *variable =
            ex_variable_find(context->campaign,
                             ex_campaign_find(context->campaign, &ex_mission_record, context->chapter, NULL),
                             arguments->variable, error);
        g_autoptr(ExValue) fitted =
            variable ? ex_variable_fit(variable, &(ExValue){EX_VALUE_INT, .integer = 1}, error) : NULL;

        if (!fitted)
            return NULL;
    }
    return speak(context->world, arguments, &(GPtrArray){pointers, count}, error);
}

static ExValue *call_answer(const ExContext *context, const void *arguments, GError **error)
{
    ExLine *question = (ExLine *)ex_speech_get_question(context->world);
    const int32_t number = ((const Arguments *)arguments)->number;

    if (!question)
        return ex_fail_null(error, EX_ERROR_INVALID, _("no question is being asked"));
    if (number > (int32_t)question->answers->len)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the last answer is number %u"),
                            question->answers->len);
    question->chosen = number;
    return ex_value_new_null();
}

static ExValue *call_next_line(const ExContext *context, const void *arguments, GError **error)
{
    ExLine *line = (ExLine *)ex_speech_get_line(context->world);

    if (line)
        line->end = MIN(line->end, MAX(context->world->tick, 1));
    return ex_value_new_null();
}

static ExValue *call_is_speaking(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_bool(context->world->speech->len > 0);
}

static const ExFunction functions[] = {
    {"say", EX_ROLE_PLAY,
     N_("Has a character or the narrator speak a line, after any that are waiting. The dead and the absent "
        "say nothing."),
     &say_arguments, 2, NULL, call_say, N_("{speaker} says {text}"), EX_TOPIC_SPEECH, .takes_time = true},
    {"ask", EX_ROLE_PLAY,
     N_("Puts a question to the player, after any lines that are waiting. The event “answered” follows."),
     &ask_arguments, 3, NULL, call_ask,
     N_("{speaker} asks {text} with the answers {answers}, into {variable}"), EX_TOPIC_SPEECH,
     .takes_time = true},
    {"answer", EX_ROLE_PLAY, N_("Answers the question on the screen, as the player does."), &answer_arguments,
     1, NULL, call_answer, N_("Give answer {number} for the player"), EX_TOPIC_SPEECH},
    {"next_line", EX_ROLE_PLAY, N_("Ends the line on the screen, unless it is a question."), &ex_no_arguments,
     0, NULL, call_next_line, N_("End the line on the screen"), EX_TOPIC_SPEECH},
    {"is_speaking", EX_ROLE_PLAY, N_("Asks whether any line is on the screen, or waiting."), &ex_no_arguments,
     0, N_("true or false"), call_is_speaking, N_("someone is speaking"), EX_TOPIC_SPEECH, EX_SORT_TRUTH},
};

void ex_speech_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_said_event);
    ex_registry_add_event(registry, &ex_answered_event);
}
