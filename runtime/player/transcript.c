#include "player/transcript.h"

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

static void utterance_clear(gpointer data)
{
    ExUtterance *utterance = data;

    g_free(utterance->byline.name);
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

void ex_transcript_hear(GArray *transcript, const ExWorld *world)
{
    const ExLine *line = ex_speech_get_line(world);
    const int64_t number = ex_speech_count_ended(world) + 1;

    if (!line || (!line->text && line->answers->len == 0))
        return;
    if (transcript->len == 0 || get_last(transcript)->number != number) {
        ExUtterance utterance = {ex_byline_find(world, line), g_strdup(line->text), .number = number};

        utterance.byline.name = g_strdup(utterance.byline.name);
        if (transcript->len == EX_TRANSCRIPT_LINES)
            g_array_remove_index(transcript, 0);
        g_array_append_val(transcript, utterance);
    }
    if (line->chosen > 0 && line->chosen <= (int)line->answers->len && !get_last(transcript)->answer)
        get_last(transcript)->answer =
            g_strdup(((const ExReply *)g_ptr_array_index(line->answers, line->chosen - 1))->text);
}
