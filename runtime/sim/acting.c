#include "sim/acting.h"

#include "sim/behaviour.h"
#include "sim/deeds.h"
#include "sim/movement.h"

enum {
    STEEP_STEP = 3,
    LONGEST_DELAY = 30 * 60 * EX_TICKS_A_SECOND,
};

const ExEventType ex_acted_event = {
    "acted",
    N_("A character has finished an action other than an attack, or has reached the special moment "
       "of one that loops. The text is the action’s id."),
    /* Translators: keep each {blank} as it is. Their order may change. */
    N_("{character} has done the action {text}"), EX_TOPIC_CHARACTERS, &ex_action_record};
const ExEventType ex_failed_event = {
    "failed", N_("A character cannot do an action, or cannot reach its target. The text is the action’s id."),
    N_("{character} fails to do the action {text}"), EX_TOPIC_CHARACTERS, &ex_action_record};

uint16_t ex_acting_find(const ExWorld *world, const char *id, GError **error)
{
    const ExAction *action = ex_campaign_find(world->campaign, &ex_action_record, id, error);
    guint index = 0;

    return action && g_ptr_array_find(world->resolved_actions, action, &index) ? (uint16_t)(1 + index)
                                                                               : EX_NO_ACTION;
}

uint16_t ex_acting_find_by_value(const ExWorld *world, const ExValue *value, GError **error)
{
    if (value && value->kind == EX_VALUE_TEXT)
        return ex_acting_find(world, value->text, error);
    if (!value)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "action");
    for (guint i = 0; value->kind == EX_VALUE_INT && i < world->resolved_actions->len; i++) {
        const ExAction *action = g_ptr_array_index(world->resolved_actions, i);

        if (action->number != EX_UNSET && action->number == value->integer)
            return (uint16_t)(1 + i);
    }

    g_autofree char *given = ex_value_describe(value);
    return ex_fail(error, EX_ERROR_NOT_FOUND, _("%s is neither the id nor the number of an action"), given);
}

/* The effect of the action that suits where someone is; EX_EFFECT_NONE on easy ground. */
static ExEffect find_occasion(const ExWorld *world, const ExCharacter *character)
{
    const ExTerrain *terrain = world->place->terrain;
    const int elevation = (int)ex_terrain_get_tile(terrain, ex_character_get_tile(character)).elevation;

    if (character->activity == EX_FLYING)
        return EX_EFFECT_FLY;
    if (character->activity == EX_CARRIED)
        return EX_EFFECT_RIDE;
    if (elevation <= EX_WATER_ELEVATION)
        return EX_EFFECT_SWIM;
    if (!ex_character_is_mid_step(character, world->tick))
        return EX_EFFECT_NONE;

    const ExPoint origin = ex_map_clamp(terrain->map, ex_character_get_origin(character));
    return elevation - MAX(ex_terrain_get_tile(terrain, origin).elevation, 0) >= STEEP_STEP ? EX_EFFECT_CLIMB
                                                                                            : EX_EFFECT_NONE;
}

const ExSkill *ex_acting_get_skill(const ExWorld *world, const ExCharacter *character)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExProfile *profile = ex_world_get_profile(world, character);

    if (conduct->action != EX_NO_ACTION || conduct->gait != EX_NO_ACTION)
        return ex_acting_look_up(world, character, conduct->action ? conduct->action : conduct->gait);

    const ExEffect occasion = find_occasion(world, character);
    const ExSkill *skill = occasion != EX_EFFECT_NONE ? ex_profile_get_listed(profile, occasion) : NULL;
    return skill ? skill : profile->by_effect[EX_EFFECT_MOVE];
}

static void report(ExWorld *world, const ExEventType *type, const ExCharacter *character,
                   const ExSkill *skill)
{
    ex_world_report(
        world, (ExEvent){type, character->id, skill->action->id, .at = ex_character_get_tile(character)});
}

void ex_acting_report_failure(ExWorld *world, const ExCharacter *character, const ExSkill *skill)
{
    report(world, &ex_failed_event, character, skill);
}

static bool is_gait(const ExSkill *skill)
{
    return skill->action->motile && skill->action->loops && !ex_skill_has_adjacency(skill) &&
           skill->action->effect != EX_EFFECT_DIE;
}

static void set_gait(ExConduct *conduct, const ExSkill *skill)
{
    conduct->gait = skill->action->effect == EX_EFFECT_MOVE ? EX_NO_ACTION : skill->number;
    ex_conduct_set(conduct, EX_CONDITION_INVISIBLE, skill->action->effect == EX_EFFECT_VANISH);
}

static void set_activity(ExWorld *world, ExCharacter *character)
{
    if (character->activity == EX_STANDING || character->activity == EX_ACTING)
        character->activity = ex_acting_is_busy(world, character) ? EX_ACTING : EX_STANDING;
}

/* Whether it ends after one pass. Even one that loops does, if it began with something waiting for it. */
static bool is_finite(const ExCharacter *character, const ExConduct *conduct, const ExSkill *skill)
{
    return !skill->action->loops || conduct->requested != EX_NO_ACTION ||
           (!skill->action->motile &&
            (character->activity == EX_WALKING || conduct->stance != EX_STANCE_IDLE ||
             conduct->errand != EX_ERRAND_NONE || conduct->flight != EX_FLIGHT_NONE));
}

static void alert_for_next_moment(ExWorld *world, const ExCharacter *character, const ExSkill *skill)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);

    if (!ex_conduct_has(conduct, EX_CONDITION_SPENT) && skill->special <= skill->ticks)
        ex_behaviour_alert(world, character, conduct->action_start + skill->special);
    else if (is_finite(character, conduct, skill))
        ex_behaviour_alert(world, character, conduct->action_start + skill->ticks);
}

static void begin(ExWorld *world, ExCharacter *character, const ExSkill *skill)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    conduct->action = skill->number;
    conduct->action_start = skill->action->motile ? world->tick : MAX(world->tick, character->step_end);
    ex_conduct_set(conduct, EX_CONDITION_SPENT, false);
    set_activity(world, character);
    alert_for_next_moment(world, character, skill);
}

static void take_up_request(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *skill = ex_acting_look_up(world, character, conduct->requested);

    conduct->requested = EX_NO_ACTION;
    if (!skill || ex_deeds_do_at_once(world, character, skill))
        return;
    if (is_gait(skill)) {
        set_gait(conduct, skill);
    } else if (!ex_deeds_prepare(world, character, skill)) {
        ex_acting_report_failure(world, character, skill);
    } else {
        if (!skill->action->motile)
            ex_movement_pause(world, character);
        begin(world, character, skill);
    }
}

void ex_acting_cancel(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *skill = ex_acting_look_up(world, character, conduct->action);

    if (skill && skill->action->effect == EX_EFFECT_HIDE && ex_conduct_has(conduct, EX_CONDITION_SPENT))
        ex_conduct_set(conduct, EX_CONDITION_HIDDEN, false);
    conduct->action = EX_NO_ACTION;
    set_activity(world, character);
}

static void finish(ExWorld *world, ExCharacter *character, const ExSkill *skill)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *required = ex_acting_look_up(world, character, skill->next);

    ex_acting_cancel(world, character);
    if (conduct->errand == EX_ERRAND_NONE && conduct->requested == EX_NO_ACTION)
        conduct->subject = EX_NOBODY;
    if (required && is_gait(required))
        set_gait(conduct, required);
    else if (required && !ex_deeds_do_at_once(world, character, required))
        begin(world, character, required);
    if (conduct->action == EX_NO_ACTION)
        take_up_request(world, character);
}

void ex_acting_request(ExWorld *world, ExCharacter *character, uint16_t action)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *current = ex_acting_look_up(world, character, conduct->action);
    const ExEffect effect = ex_acting_look_up(world, character, action)->action->effect;

    if (effect == EX_EFFECT_IGNORE)
        return;
    conduct->requested =
        current && current->action->loops && current->number == action ? EX_NO_ACTION : action;
    if (!current || effect == EX_EFFECT_DIE)
        take_up_request(world, character);
    else if (current->action->loops && conduct->requested != EX_NO_ACTION)
        finish(world, character, current);
}

void ex_acting_switch(ExWorld *world, ExCharacter *character, uint16_t action)
{
    const ExSkill *skill = ex_acting_look_up(world, character, action);

    if (is_gait(skill))
        set_gait(ex_world_get_conduct(world, character), skill);
    else
        ex_acting_request(world, character, action);
}

uint32_t ex_acting_interrupt(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    if (!ex_acting_is_busy(world, character))
        return world->tick;
    conduct->requested = EX_NO_ACTION;
    while (ex_acting_is_busy(world, character) &&
           ex_acting_look_up(world, character, conduct->action)->action->loops)
        finish(world, character, ex_acting_look_up(world, character, conduct->action));

    uint32_t free = conduct->action_start;
    for (const ExSkill *skill = ex_acting_look_up(world, character, conduct->action);
         skill && !skill->action->motile; skill = ex_acting_look_up(world, character, skill->next))
        free = MIN(free + skill->ticks, world->tick + LONGEST_DELAY);
    return MAX(free, world->tick);
}

void ex_acting_update(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *skill = ex_acting_look_up(world, character, conduct->action);

    if (skill && !ex_conduct_has(conduct, EX_CONDITION_SPENT) && skill->special <= skill->ticks &&
        world->tick >= conduct->action_start + skill->special) {
        ex_conduct_set(conduct, EX_CONDITION_SPENT, true);
        if (!ex_deeds_do(world, character, skill)) {
            ex_acting_report_failure(world, character, skill);
            finish(world, character, skill);
            return;
        }
        if (skill->action->loops)
            report(world, &ex_acted_event, character, skill);
        /* The deed may have changed its type or its action. */
        skill = ex_acting_look_up(world, character, conduct->action);
    }
    if (!skill)
        return;
    if (world->tick >= conduct->action_start + skill->ticks && is_finite(character, conduct, skill)) {
        if (!skill->action->loops && skill->action->effect != EX_EFFECT_STRIKE)
            report(world, &ex_acted_event, character, skill);
        finish(world, character, skill);
    } else if (world->tick < conduct->action_start + skill->ticks) {
        alert_for_next_moment(world, character, skill);
    }
}
