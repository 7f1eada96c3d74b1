#include "session/transcript.h"

#include "content/translation.h"

ExByline ex_byline_find(const ExWorld *world, const ExLine *line)
{
    const ExCastMember *member = ex_campaign_find(world->campaign, &ex_cast_member_record, line->cast, NULL);
    const ExCharacter *character = ex_place_find_character(world->place, line->speaker, NULL);

    return (ExByline){member, (char *)ex_place_get_name(world->place, line->speaker),
                      character ? ex_world_get_type(world, character) : NULL};
}

const char *ex_byline_get_label(const ExByline *byline, const ExCampaign *campaign)
{
    if (byline->member)
        return ex_translate_name(campaign, &ex_cast_member_record, &byline->member->type);
    if (byline->name)
        return ex_translate(campaign, &ex_placement_record, byline->name);
    return byline->type ? ex_translate_name(campaign, &ex_character_type_record, &byline->type->type) : NULL;
}

ExByline ex_utterance_get_byline(const ExUtterance *utterance, const ExCampaign *campaign)
{
    return (ExByline){ex_campaign_find(campaign, &ex_cast_member_record, utterance->member, NULL),
                      utterance->name,
                      ex_campaign_find(campaign, &ex_character_type_record, utterance->type, NULL)};
}

const char *ex_utterance_get_answer(const ExUtterance *utterance, const ExWorld *world)
{
    return utterance->number == ex_speech_get_line_number(world) && ex_speech_get_question(world)
               ? NULL
               : utterance->answer;
}

static void utterance_clear(gpointer data)
{
    ExUtterance *utterance = data;

    g_free(utterance->member);
    g_free(utterance->name);
    g_free(utterance->type);
    g_free(utterance->text);
    g_free(utterance->answer);
}

GArray *ex_transcript_new(void)
{
    GArray *transcript = g_array_new(FALSE, FALSE, sizeof(ExUtterance));

    g_array_set_clear_func(transcript, utterance_clear);
    return transcript;
}

static ExUtterance *get_last(const GArray *transcript)
{
    return &g_array_index(transcript, ExUtterance, transcript->len - 1);
}

static void append(GArray *transcript, const ExWorld *world, const ExLine *line)
{
    const ExByline byline = ex_byline_find(world, line);
    const ExUtterance utterance = {g_strdup(byline.member ? byline.member->id : NULL), g_strdup(byline.name),
                                   g_strdup(byline.type ? byline.type->id : NULL), g_strdup(line->text),
                                   .number = ex_speech_get_line_number(world)};

    g_array_append_val(transcript, utterance);
}

void ex_transcript_hear(GArray *transcript, const ExWorld *world, guint most)
{
    const ExLine *line = ex_speech_get_line(world);
    const int64_t number = ex_speech_get_line_number(world);

    if (!line || (!line->text && line->answers->len == 0))
        return;
    if (transcript->len == 0 || get_last(transcript)->number < number)
        append(transcript, world, line);
    if (transcript->len > most)
        g_array_remove_index(transcript, 0);

    ExUtterance *last = get_last(transcript);
    if (last->number == number && !last->answer && line->chosen > 0 &&
        line->chosen <= (int)line->answers->len)
        last->answer = g_strdup(((const ExReply *)g_ptr_array_index(line->answers, line->chosen - 1))->text);
}

static guint count_up_to(const GArray *transcript, int64_t number)
{
    guint count = transcript->len;

    while (count > 0 && g_array_index(transcript, ExUtterance, count - 1).number > number)
        count--;
    return count;
}

guint ex_transcript_count_begun(const GArray *transcript, const ExWorld *world)
{
    return count_up_to(transcript, MAX(ex_speech_count_ended(world), ex_speech_get_line_number(world)));
}

/* The line on the screen is heard afresh, for it may have been given another answer. */
void ex_transcript_cut(GArray *transcript, const ExWorld *world)
{
    g_array_set_size(transcript, count_up_to(transcript, ex_speech_count_ended(world)));
    ex_transcript_hear(transcript, world, G_MAXUINT);
}
