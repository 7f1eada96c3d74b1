#include "sim/battle.h"

#include "sim/acting.h"
#include "sim/arms.h"
#include "sim/behaviour.h"
#include "sim/decisions.h"
#include "sim/footwork.h"
#include "sim/movement.h"
#include "sim/teams.h"

enum {
    /* Long enough to have looked round for someone else. */
    LINGERING_TICKS = 12,
    SULKING_TICKS = 3 * EX_TICKS_A_SECOND,
    FROZEN_TICKS = 8,
    MOST_TRIES = 100,
    /* After so many flights in quick succession, or blocked pursuits, it takes no more notice for a long
     * while. */
    MOST_FRIGHTS = 4,
    SUCCESSION_TICKS = 60 * EX_TICKS_A_SECOND,
    NUMB_TICKS = 10 * 60 * EX_TICKS_A_SECOND,
    /* Someone who is held up so often on the way to a victim strikes whoever is in reach. */
    WAITS_BEFORE_SETTLING = 2,
};

const ExEventType ex_noticed_event = {"noticed",
                                      N_("A character starts to fight an enemy, other, or to flee."),
                                      N_("{character} notices {other} as an enemy"), EX_TOPIC_BATTLE};
const ExEventType ex_panicked_event = {
    "panicked", N_("A character has lost its nerve. The text is “retreating” or “confused”."),
    N_("{character} panics"), EX_TOPIC_BATTLE};

static const ExBattleRules *rules_of(const ExWorld *world)
{
    return &world->campaign->manifest->rules.battle;
}

static bool is_armed(const ExWorld *world, const ExCharacter *character)
{
    return ex_world_get_profile(world, character)->weapon != NULL;
}

static bool can_flee(const ExWorld *world, const ExCharacter *character)
{
    const ExCharacterType *type = ex_world_get_type(world, character);

    return ex_character_type_is_living(type) && type->speed > 0 && character->duty != EX_DUTY_HOLD;
}

/* Its independence, as its orders raise or lower it. */
static ExIndependence get_temper(const ExWorld *world, const ExCharacter *character)
{
    const ExErrand errand = ex_world_get_conduct(world, character)->errand;
    ExIndependence temper = character->independence;

    if (is_armed(world, character) && (errand == EX_ERRAND_ASSAULT || errand == EX_ERRAND_ATTACK))
        temper = MAX(temper, errand == EX_ERRAND_ATTACK ? EX_INDEPENDENCE_DESTROY : EX_INDEPENDENCE_HARASS);
    if (character->duty == EX_DUTY_HOLD || character->duty == EX_DUTY_FOLLOW ||
        ex_world_get_type(world, character)->speed == 0)
        temper = MIN(temper, EX_INDEPENDENCE_GUARD);
    return temper;
}

/* Whether it is walking or working under a direct order, which comes before any enemy. */
static bool is_obeying(const ExWorld *world, const ExCharacter *character)
{
    return (character->activity == EX_WALKING && character->duty != EX_DUTY_MARCH &&
            character->duty != EX_DUTY_CHASE) ||
           ex_world_get_conduct(world, character)->errand == EX_ERRAND_DEED;
}

static bool is_grounded(const ExWorld *world, const ExCharacter *character)
{
    return ex_character_holds_tile(character) &&
           ex_world_get_conduct(world, character)->flight == EX_FLIGHT_NONE;
}

static bool is_hiding(const ExWorld *world, const ExCharacter *character)
{
    const ExSkill *skill =
        ex_acting_look_up(world, character, ex_world_get_conduct(world, character)->action);

    return skill && skill->action->effect == EX_EFFECT_HIDE;
}

static const ExSkill *get_strike(const ExWorld *world, const ExCharacter *character)
{
    return ex_world_get_profile(world, character)->by_effect[EX_EFFECT_STRIKE];
}

static bool is_ready_to_strike(const ExWorld *world, const ExConduct *conduct)
{
    return conduct->action == EX_NO_ACTION && world->tick >= conduct->until;
}

bool ex_battle_is_watchful(const ExWorld *world, const ExCharacter *character)
{
    const bool avoids = get_temper(world, character) == EX_INDEPENDENCE_AVOID;

    if (avoids ? !can_flee(world, character) : !is_armed(world, character))
        return false;

    const ExConduct *conduct = ex_world_get_conduct(world, character);
    if (!is_grounded(world, character) || is_hiding(world, character))
        return false;
    if (is_obeying(world, character))
        return !avoids && get_strike(world, character)->action->motile && is_ready_to_strike(world, conduct);
    if (conduct->stance != EX_STANCE_ATTACKING)
        return conduct->stance == EX_STANCE_IDLE;
    if (conduct->errand == EX_ERRAND_ATTACK && character->waits < WAITS_BEFORE_SETTLING)
        return false;
    return conduct->quarry == EX_NOBODY || is_ready_to_strike(world, conduct);
}

static bool is_within_leash(const ExWorld *world, const ExCharacter *character, const ExCharacter *enemy)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const bool has_origin = conduct->stance == EX_STANCE_ATTACKING || conduct->errand == EX_ERRAND_RETURN;
    const ExPoint origin = has_origin ? ex_conduct_get_origin(conduct) : ex_character_get_tile(character);

    return ex_point_count_steps(origin, ex_character_get_tile(enemy)) <=
           rules_of(world)->harass_distance + ex_world_get_profile(world, character)->weapon->range;
}

static bool may_pursue(const ExWorld *world, const ExCharacter *character, const ExCharacter *enemy)
{
    const ExIndependence temper = get_temper(world, character);

    return temper == EX_INDEPENDENCE_DESTROY ||
           (temper == EX_INDEPENDENCE_HARASS && is_within_leash(world, character, enemy));
}

static bool can_get_to(const ExWorld *world, const ExCharacter *character, const ExCharacter *enemy)
{
    const ExIslands *islands = ex_navigator_get_islands(world->place->navigator,
                                                        ex_mobility_of(ex_world_get_type(world, character)));

    return ex_islands_get(islands, ex_character_get_tile(character)) ==
           ex_islands_get(islands, ex_character_get_tile(enemy));
}

bool ex_battle_would_react(const ExWorld *world, const ExCharacter *character, const ExCharacter *enemy)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const bool is_sulking =
        conduct->stance == EX_STANCE_IDLE &&
        world->tick < conduct->until + (conduct->frights >= MOST_FRIGHTS ? NUMB_TICKS : 0);

    if (get_temper(world, character) == EX_INDEPENDENCE_AVOID)
        return !is_sulking;
    if (conduct->stance == EX_STANCE_ATTACKING && conduct->quarry == enemy->id)
        return false;
    if (ex_arms_can_reach(world, character, enemy))
        return true;
    return !is_obeying(world, character) && conduct->errand != EX_ERRAND_ATTACK && !is_sulking &&
           may_pursue(world, character, enemy) && can_get_to(world, character, enemy);
}

const char *ex_battle_explain_calm(const ExWorld *world, const ExCharacter *character,
                                   const ExCharacter *enemy)
{
    const bool avoids = get_temper(world, character) == EX_INDEPENDENCE_AVOID;

    if (world->plot.freezes_battle)
        return N_("Battle frozen");
    if (ex_battle_is_watchful(world, character) && ex_battle_would_react(world, character, enemy))
        return NULL;
    if (avoids ? !can_flee(world, character) : !is_armed(world, character))
        return avoids ? N_("It cannot flee") : N_("It has no weapon");
    if (!is_grounded(world, character) || is_hiding(world, character))
        return N_("It is hiding, or off the ground");
    if (is_obeying(world, character))
        return N_("It has an order to obey");
    if (!avoids && !may_pursue(world, character, enemy))
        return N_("They are out of reach, and it does not pursue so far");
    return avoids || can_get_to(world, character, enemy) ? N_("It has lately given up a flight or a pursuit")
                                                         : N_("No route leads to them");
}

static void take_stance(ExWorld *world, ExCharacter *character, ExStance stance, int64_t quarry)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    if (conduct->stance == EX_STANCE_IDLE && conduct->errand != EX_ERRAND_RETURN) {
        conduct->origin_x = character->x;
        conduct->origin_y = character->y;
    }
    if (conduct->stance != stance) {
        ex_movement_pause(world, character);
        ex_acting_interrupt(world, character);
        conduct->tries = 0;
        character->waits = 0;
    }
    conduct->stance = (uint8_t)stance;
    conduct->quarry = quarry;
    ex_behaviour_alert(world, character, world->tick);
}

static void count_fright(const ExWorld *world, ExConduct *conduct)
{
    conduct->frights =
        world->tick >= conduct->until + SUCCESSION_TICKS ? 1 : MIN(conduct->frights + 1, MOST_FRIGHTS);
}

static void strike(ExWorld *world, ExCharacter *character, const ExCharacter *enemy)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *skill = get_strike(world, character);

    conduct->quarry = enemy->id;
    conduct->tries = conduct->frights = 0;
    ex_character_face(character, ex_character_get_tile(enemy));
    ex_acting_request(world, character, skill->number);
    conduct->until = MAX(conduct->action_start, world->tick) + skill->ticks +
                     ex_ticks_from_ms(ex_world_get_profile(world, character)->weapon->reload_ms);
}

static ExDecision explain_attack(const ExWorld *world, const ExCharacter *character)
{
    const ExIndependence temper = get_temper(world, character);

    if (ex_world_get_conduct(world, character)->stance == EX_STANCE_ATTACKING)
        return EX_DECIDED_TO_CHANGE_QUARRY;
    if (temper != character->independence)
        return temper > character->independence ? EX_DECIDED_TO_ASSAULT : EX_DECIDED_TO_DEFEND_POST;
    return EX_DECIDED_TO_GUARD + temper - EX_INDEPENDENCE_GUARD;
}

static ExDecision explain_flight(const ExWorld *world, const ExCharacter *character)
{
    return get_temper(world, character) == EX_INDEPENDENCE_AVOID ? EX_DECIDED_TO_AVOID
                                                                 : EX_DECIDED_TO_FLEE_UNARMED;
}

void ex_battle_react(ExWorld *world, ExCharacter *character, const ExCharacter *enemy)
{
    const bool avoids = !is_armed(world, character) || get_temper(world, character) == EX_INDEPENDENCE_AVOID;

    if (!avoids && is_obeying(world, character)) {
        ex_decision_note_about(world, character, EX_DECIDED_TO_STRIKE_IN_PASSING, enemy);
        strike(world, character, enemy);
        return;
    }
    if (world->tracer)
        ex_decision_note_about(world, character, (avoids ? explain_flight : explain_attack)(world, character),
                               enemy);

    ExConduct *conduct = ex_world_get_conduct(world, character);
    if (avoids)
        count_fright(world, conduct);
    if (conduct->stance == EX_STANCE_IDLE)
        ex_world_report(world, (ExEvent){&ex_noticed_event, character->id, .other = enemy->id,
                                         .at = ex_character_get_tile(character)});
    take_stance(world, character, avoids ? EX_STANCE_RETREATING : EX_STANCE_ATTACKING, enemy->id);
}

/* The wounded feel only half of their team's morale. */
static bool try_panicking(ExWorld *world, ExCharacter *character, const ExCharacter *attacker)
{
    const ExBattleRules *rules = rules_of(world);
    const int morale =
        ex_teams_get_morale(world, character->team) / (ex_world_is_wounded(world, character) ? 2 : 1);
    const uint32_t luck = ex_random_draw(world->seed, "panic", character->id, world->tick);

    if (character->independence == EX_INDEPENDENCE_DESTROY || morale >= rules->breaking_point ||
        (int)(luck / 2 % (guint)rules->breaking_point) < morale)
        return false;

    const ExStance stance = attacker && luck % 2 ? EX_STANCE_RETREATING : EX_STANCE_CONFUSED;
    const int64_t threat = attacker ? attacker->id : EX_NOBODY;
    ex_decision_note(world, character,
                     stance == EX_STANCE_CONFUSED ? EX_DECIDED_TO_STAGGER : EX_DECIDED_TO_PANIC,
                     (ExEvent){.other = threat, .amount = morale});
    take_stance(world, character, stance, threat);
    ex_world_get_conduct(world, character)->until =
        world->tick + (stance == EX_STANCE_CONFUSED ? ex_ticks_from_ms(rules->confusion_ms) : 0);
    ex_world_report(world, (ExEvent){&ex_panicked_event, character->id, ex_stance_choices[stance].name,
                                     .at = ex_character_get_tile(character)});
    return true;
}

void ex_battle_feel_blow(ExWorld *world, ExCharacter *character, const ExCharacter *attacker)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);

    if (!is_grounded(world, character) || is_obeying(world, character) ||
        conduct->stance == EX_STANCE_RETREATING || conduct->stance == EX_STANCE_CONFUSED ||
        (can_flee(world, character) && try_panicking(world, character, attacker)) || !attacker ||
        (conduct->stance == EX_STANCE_ATTACKING && conduct->quarry != EX_NOBODY))
        return;
    if (!is_armed(world, character) || get_temper(world, character) == EX_INDEPENDENCE_AVOID
            ? can_flee(world, character)
            : !ex_world_are_friends(world, character, attacker) &&
                  ex_battle_would_react(world, character, attacker))
        ex_battle_react(world, character, attacker);
}

/* A rider is reached through its mount. Nobody fights or flees its own load. */
static ExCharacter *find_quarry(const ExWorld *world, const ExCharacter *character, int64_t id)
{
    ExCharacter *quarry = id != EX_NOBODY ? ex_place_find_character(world->place, id, NULL) : NULL;

    if (quarry && quarry->activity == EX_CARRIED)
        quarry = ex_place_find_character(world->place, ex_world_get_conduct(world, quarry)->partner, NULL);
    return quarry && quarry != character && quarry->duty != EX_DUTY_GONE ? quarry : NULL;
}

bool ex_battle_attack(ExWorld *world, ExCharacter *character, int64_t victim)
{
    const ExCharacter *quarry = find_quarry(world, character, victim);

    if (!quarry || !is_armed(world, character) || !is_grounded(world, character))
        return false;
    ex_decision_note_about(world, character, EX_DECIDED_TO_HUNT, quarry);
    take_stance(world, character, EX_STANCE_ATTACKING, quarry->id);
    return true;
}

void ex_battle_break_off(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    if (conduct->stance == EX_STANCE_CONFUSED)
        conduct->until = 0;
    conduct->stance = EX_STANCE_IDLE;
    conduct->quarry = EX_NOBODY;
    conduct->tries = 0;
}

/* With nothing else to do, someone who harasses goes back to its post. */
static void calm_down(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    const bool returns = conduct->stance == EX_STANCE_ATTACKING && conduct->errand == EX_ERRAND_NONE &&
                         get_temper(world, character) == EX_INDEPENDENCE_HARASS &&
                         !ex_point_equal(ex_conduct_get_origin(conduct), ex_character_get_tile(character));

    if (conduct->stance == EX_STANCE_CONFUSED)
        ex_decision_note(world, character, EX_DECIDED_TO_RECOVER, (ExEvent){0});
    ex_movement_pause(world, character);
    ex_battle_break_off(world, character);
    if (returns)
        conduct->errand = EX_ERRAND_RETURN;
}

static void give_up(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    if (conduct->tries > MOST_TRIES)
        conduct->frights = MIN(conduct->frights + 1, MOST_FRIGHTS);
    if (conduct->errand == EX_ERRAND_ATTACK) {
        ex_acting_report_failure(world, character, get_strike(world, character));
        conduct->errand = EX_ERRAND_NONE;
        conduct->subject = EX_NOBODY;
    }
    calm_down(world, character, conduct);
    conduct->until = world->tick + SULKING_TICKS;
}

/* Only those who are set on killing someone keep after it when it hides. */
static bool is_still_prey(const ExWorld *world, const ExCharacter *character, const ExCharacter *quarry)
{
    const ExConduct *theirs = ex_world_get_conduct(world, quarry);

    if (ex_conduct_has(theirs, EX_CONDITION_INVISIBLE))
        return false;
    if (ex_world_get_conduct(world, character)->errand == EX_ERRAND_ATTACK)
        return true;
    return ex_character_holds_tile(quarry) && !ex_world_are_friends(world, character, quarry) &&
           get_temper(world, character) != EX_INDEPENDENCE_AVOID &&
           (!ex_conduct_has(theirs, EX_CONDITION_HIDDEN) ||
            get_temper(world, character) == EX_INDEPENDENCE_DESTROY ||
            ex_arms_can_reach(world, character, quarry));
}

static ExDecision explain_giving_up(const ExWorld *world, const ExCharacter *character,
                                    const ExCharacter *quarry)
{
    if (!is_still_prey(world, character, quarry))
        return EX_DECIDED_QUARRY_IS_LOST;
    if (ex_world_get_conduct(world, character)->tries > MOST_TRIES)
        return EX_DECIDED_QUARRY_IS_BLOCKED;
    return get_temper(world, character) == EX_INDEPENDENCE_HARASS ? EX_DECIDED_QUARRY_IS_TOO_FAR
                                                                  : EX_DECIDED_NOT_TO_PURSUE;
}

static void press_attack(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    const ExCharacter *quarry = find_quarry(world, character, conduct->quarry);
    const bool is_in_reach =
        quarry && is_armed(world, character) && ex_arms_can_reach(world, character, quarry);

    if (!quarry && conduct->quarry != EX_NOBODY)
        ex_decision_note(world, character, EX_DECIDED_QUARRY_IS_GONE, (ExEvent){.other = conduct->quarry});
    if (conduct->quarry == EX_NOBODY || !is_armed(world, character) ||
        (!quarry && conduct->errand == EX_ERRAND_ATTACK)) {
        calm_down(world, character, conduct);
    } else if (!quarry) {
        conduct->quarry = EX_NOBODY;
        ex_movement_pause(world, character);
        ex_behaviour_alert(world, character, world->tick + LINGERING_TICKS);
    } else if (!is_still_prey(world, character, quarry) || conduct->tries > MOST_TRIES ||
               (!is_in_reach && !may_pursue(world, character, quarry))) {
        if (world->tracer)
            ex_decision_note_about(world, character, explain_giving_up(world, character, quarry), quarry);
        give_up(world, character, conduct);
    } else if (is_in_reach) {
        ex_movement_pause(world, character);
        if (is_ready_to_strike(world, conduct))
            strike(world, character, quarry);
        else
            ex_behaviour_alert(world, character, conduct->until);
    } else {
        ex_footwork_close_in(world, character, ex_character_get_tile(quarry));
    }
}

static void retreat(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    const ExCharacter *threat = find_quarry(world, character, conduct->quarry);
    const ExSkill *hide = ex_profile_get_listed(ex_world_get_profile(world, character), EX_EFFECT_HIDE);
    const bool is_near =
        threat && ex_point_count_steps(ex_character_get_tile(character), ex_character_get_tile(threat)) <
                      rules_of(world)->retreat_distance;

    if (is_near && can_flee(world, character) &&
        ex_footwork_back_away(world, character, ex_character_get_tile(threat)))
        return;
    ex_decision_note(world, character, is_near ? EX_DECIDED_IT_IS_CORNERED : EX_DECIDED_IT_IS_SAFE,
                     (ExEvent){.other = conduct->quarry});
    calm_down(world, character, conduct);
    conduct->until = world->tick + (is_near ? SULKING_TICKS : 0);
    if (threat && hide && character->independence == EX_INDEPENDENCE_AVOID &&
        conduct->errand == EX_ERRAND_NONE && character->duty == EX_DUTY_NONE)
        ex_acting_request(world, character, hide->number);
}

/* It keeps its stance and its quarry, and so takes the fight up again. */
static void await_thaw(ExWorld *world, ExCharacter *character)
{
    ex_movement_pause(world, character);
    ex_behaviour_alert(world, character, world->tick + FROZEN_TICKS);
}

void ex_battle_decide(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    /* A follower's leader may have moved on. */
    if (!ex_character_holds_tile(character) ||
        (character->activity == EX_WALKING && character->duty != EX_DUTY_CHASE))
        ex_battle_break_off(world, character);
    else if (world->plot.freezes_battle)
        await_thaw(world, character);
    else if (conduct->stance == EX_STANCE_ATTACKING)
        press_attack(world, character, conduct);
    else if (conduct->stance == EX_STANCE_RETREATING)
        retreat(world, character, conduct);
    else if (world->tick < conduct->until && can_flee(world, character))
        ex_footwork_stagger(world, character);
    else
        calm_down(world, character, conduct);
}
