#include "sim/profile.h"

#include "sim/conduct.h"

enum {
    LONGEST_PASS_MS = 600000
};

static uint16_t find_number(const GPtrArray *actions, const char *id)
{
    for (guint i = 0; id && i < actions->len; i++) {
        if (g_str_equal(((const ExAction *)g_ptr_array_index(actions, i))->id, id))
            return (uint16_t)(1 + i);
    }
    return EX_NO_ACTION;
}

static const ExAbility *find_ability(const ExCharacterType *type, const ExAction *action)
{
    for (guint i = 0; i < type->actions->len; i++) {
        const ExAbility *ability = g_ptr_array_index(type->actions, i);

        if (g_str_equal(ability->action, action->id))
            return ability;
    }
    return NULL;
}

static const ExSprite *find_sprite(const ExCampaign *campaign, const char *id)
{
    return ex_campaign_find(campaign, &ex_sprite_record, id, NULL);
}

static ExSkill make_skill(const ExCampaign *campaign, const ExCharacterType *type, const GPtrArray *actions,
                          guint index)
{
    static const ExAbility unlisted = {.special_ms = EX_UNSET};
    const ExAction *action = g_ptr_array_index(actions, index);
    const ExAbility *listed = find_ability(type, action);
    const ExAbility *ability = listed ? listed : &unlisted;
    const ExSprite *sprite = find_sprite(campaign, ability->sprite);
    const int ms = sprite && sprite->frames > 1 ? MIN(ex_sprite_get_duration_ms(sprite), LONGEST_PASS_MS)
                                                : action->duration_ms;

    return (ExSkill){
        .action = action,
        .ability = listed,
        .sprite = sprite,
        .still = find_sprite(campaign, ability->still),
        .sound = ability->sound,
        .ticks = MAX(ex_ticks_from_ms(ms), 1),
        .special = ex_ticks_from_ms(ability->special_ms == EX_UNSET ? ms / 2 : ability->special_ms),
        .number = (uint16_t)(1 + index),
        .next = find_number(actions, ability->next ? ability->next : action->next),
    };
}

/* Actions that require each other in a ring would never let a character go. */
static void break_rings(ExSkill *skills, guint count)
{
    for (guint first = 0; first < count; first++) {
        ExSkill *skill = &skills[first];

        for (guint steps = 0; skill->next != EX_NO_ACTION && steps < count; steps++) {
            if (skill->next == skills[first].number)
                skill->next = EX_NO_ACTION;
            else
                skill = &skills[skill->next - 1];
        }
    }
}

ExProfile *ex_profile_new(const ExCampaign *campaign, const ExCharacterType *type, const GPtrArray *actions)
{
    ExProfile *profile = g_malloc0(sizeof *profile + actions->len * sizeof(ExSkill));

    for (guint i = actions->len; i-- > 0;) {
        profile->skills[i] = make_skill(campaign, type, actions, i);
        profile->by_effect[profile->skills[i].action->effect] = &profile->skills[i];
    }
    for (guint i = type->actions->len; i-- > 0;) {
        const uint16_t number =
            find_number(actions, ((const ExAbility *)g_ptr_array_index(type->actions, i))->action);

        if (number != EX_NO_ACTION)
            profile->by_effect[profile->skills[number - 1].action->effect] = &profile->skills[number - 1];
    }
    break_rings(profile->skills, actions->len);

    profile->type = type;
    profile->prowess = ex_prowess_of_type(campaign, type);
    profile->stand = find_sprite(campaign, type->stand);
    profile->walk = find_sprite(campaign, type->walk ? type->walk : type->stand);
    profile->torch = find_sprite(campaign, type->torch);
    if (profile->by_effect[EX_EFFECT_STRIKE])
        profile->weapon = ex_campaign_find(campaign, &ex_weapon_record, type->weapon, NULL);
    return profile;
}
