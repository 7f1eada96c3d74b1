#include "player/summary.h"

#include "content/translation.h"
#include "sim/acting.h"
#include "sim/vitals.h"

const char *ex_summary_get_name(const ExWorld *world, const ExCharacter *character)
{
    const char *name = ex_place_get_name(world->place, character->id);

    return name ? ex_translate(world->campaign, &ex_placement_record, name)
                : ex_translate_name(world->campaign, &ex_character_type_record,
                                    &ex_world_get_type(world, character)->type);
}

const char *ex_summary_get_action(const ExWorld *world, const ExCharacter *character)
{
    const ExSkill *skill = ex_acting_get_skill(world, character);

    if (character->activity == EX_CARRIED)
        return NULL;
    if (skill && (skill->action->effect != EX_EFFECT_MOVE || character->activity == EX_WALKING))
        return ex_translate_name(world->campaign, &ex_action_record, &skill->action->type);
    /* TRANSLATORS: a verb, in the same form as the names of actions, such as “Move” and “Pray”. */
    return C_("what someone is doing", "Stand");
}

char *ex_summary_dup_items(const ExCampaign *campaign, const char *item, int count)
{
    /* Translators: an item, and how many of it there are. */
    return g_strdup_printf(
        _("%s × %d"),
        ex_translate_name(campaign, &ex_item_record, ex_campaign_find(campaign, &ex_item_record, item, NULL)),
        count);
}

char *ex_summary_dup_states(const ExWorld *world, const ExCharacter *character)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const char *const states[] = {
        character->activity != EX_CARRIED              ? NULL
        : ex_conduct_has(conduct, EX_CONDITION_RIDING) ? _("Riding")
                                                       : _("Being carried"),
        conduct->stance != EX_STANCE_IDLE ? _(ex_stance_choices[conduct->stance].label) : NULL,
        character->duty == EX_DUTY_HOLD ? _("Holding") : NULL,
        character->duty == EX_DUTY_FOLLOW ? _("Following") : NULL,
        conduct->errand == EX_ERRAND_WANDER ? _("Wandering") : NULL,
        ex_conduct_has(conduct, EX_CONDITION_HIDDEN) ? _("Hidden") : NULL,
        ex_conduct_has(conduct, EX_CONDITION_SICK) ? _("Sick") : NULL,
        conduct->thirst == EX_MOST_THIRST       ? _("Parched")
        : conduct->thirst >= EX_MOST_THIRST / 2 ? _("Thirsty")
                                                : NULL,
        ex_vitals_is_drowning(world, character) ? _("Drowning") : NULL,
        ex_conduct_has(conduct, EX_CONDITION_TORCH) ? _("Torch lit") : NULL,
    };
    GString *text = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(states); i++) {
        if (states[i])
            g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", states[i]);
    }
    return g_string_free(text, FALSE);
}
