#include "player/summary.h"

#include "sim/acting.h"
#include "sim/vitals.h"

const char *ex_summary_get_name(const ExWorld *world, const ExCharacter *character)
{
    const char *name = ex_place_get_name(world->place, character->id);

    return name ? name : ex_type_get_label(&ex_world_get_type(world, character)->type);
}

char *ex_summary_dup_figures(const ExWorld *world, const ExCharacter *character)
{
    const ExCharacterType *type = ex_world_get_type(world, character);
    const int health = MAX(character->health * 100 / type->health, 1);

    if (type->nature == EX_NATURE_OBJECT)
        return g_strdup_printf(_("Health %d%%"), health);
    return g_strdup_printf(_("Health %d%% · Experience %d"), health, character->experience);
}

char *ex_summary_dup_states(const ExWorld *world, const ExCharacter *character)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *skill = ex_acting_get_skill(world, character);
    const ExEffect effect = skill ? skill->action->effect : EX_EFFECT_MOVE;
    const char *const states[] = {
        effect != EX_EFFECT_MOVE && effect != EX_EFFECT_STRIKE ? ex_type_get_label(&skill->action->type)
                                                               : NULL,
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
