#include "content/trigger.h"
#include "social/editing/problems.h"
#include "social/runtime/society.h"

static void note_emotion(const ExTextUse *use, gpointer data)
{
    if (use->field->to == &ex_social_emotion_record)
        *(const char **)data = use->text;
}

/* @amount is NULL for any level. No value crosses the start of the range. */
static bool can_cross(const ExSocialEmotion *emotion, const ExValue *amount)
{
    for (guint i = 0; i < emotion->states->len; i++) {
        const int32_t level = ex_social_emotion_get_level(emotion, i);

        if (level > ex_social_emotion_get_least(emotion) && level <= ex_social_emotion_get_most(emotion) &&
            (!amount || amount->integer == level))
            return true;
    }
    return false;
}

/* An operand that is worked out in play could be anything, and the core reports an unknown emotion. */
static bool can_happen(const ExCampaign *campaign, const ExBlock *event)
{
    const ExOperand *text = ex_operands_find(event->with, "text");
    const ExOperand *amount = ex_operands_find(event->with, "amount");
    const ExValue *level =
        amount && amount->value && amount->value->kind == EX_VALUE_INT ? amount->value : NULL;
    const char *named = NULL;

    if (text) {
        ex_record_foreach_text(&ex_operand_record, text, note_emotion, (gpointer)&named);

        const ExSocialEmotion *emotion = ex_campaign_find(campaign, &ex_social_emotion_record, named, NULL);
        return !emotion || can_cross(emotion, level);
    }

    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_social_emotion_record);
    for (guint i = 0; i < ids->len; i++) {
        if (can_cross(ex_campaign_find(campaign, &ex_social_emotion_record, ids->pdata[i], NULL), level))
            return true;
    }
    return false;
}

void ex_social_check_triggers(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    const GPtrArray *triggers = ((const ExMission *)file->data)->triggers;

    for (guint i = 0; i < triggers->len; i++) {
        const GPtrArray *events = ((const ExTrigger *)g_ptr_array_index(triggers, i))->when;

        for (guint j = 0; j < events->len; j++) {
            const ExBlock *event = g_ptr_array_index(events, j);
            const bool is_crossing = g_strcmp0(event->name, ex_social_rose_event.name) == 0 ||
                                     g_strcmp0(event->name, ex_social_fell_event.name) == 0;

            if (is_crossing && !event->off && !can_happen(campaign, event))
                ex_file_report(file, problems, EX_SEVERITY_WARNING, event,
                               _("this never happens: give the emotion a state that begins at that level"));
        }
    }
}
