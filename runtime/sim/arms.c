#include "sim/arms.h"

#include "sim/battle.h"
#include "sim/handicap.h"
#include "sim/projectiles.h"
#include "sim/sight.h"
#include "sim/teams.h"
#include "sim/traits.h"
#include "sim/vitals.h"

enum {
    /* A blow that has begun still reaches someone who has taken a step away. */
    FOLLOW_THROUGH = 1
};

static bool reaches(const ExWorld *world, const ExCharacter *character, const ExCharacter *target, int range)
{
    const ExTerrain *terrain = world->place->terrain;
    const ExPoint from = ex_character_get_tile(character);
    const ExPoint to = ex_character_get_tile(target);

    if (!ex_arms_is_in_range(from, to, range))
        return false;
    if (!ex_world_get_profile(world, character)->weapon->projectile) {
        const int rise = MAX(ex_terrain_get_tile(terrain, to).elevation, 0) -
                         MAX(ex_terrain_get_tile(terrain, from).elevation, 0);

        if (!ex_character_holds_tile(target) || ABS(rise) > MAX(ex_world_get_type(world, character)->mobility,
                                                                world->campaign->manifest->rules.cliff_step))
            return false;
    }
    return ex_sight_is_clear(terrain, from, to);
}

bool ex_arms_can_reach(const ExWorld *world, const ExCharacter *character, const ExCharacter *target)
{
    return reaches(world, character, target, ex_world_get_profile(world, character)->weapon->range);
}

int ex_arms_get_hit_chance(const ExWorld *world, const ExCharacter *character)
{
    const ExBattleRules *rules = &world->campaign->manifest->rules.battle;
    const int chance = ex_world_get_profile(world, character)->weapon->accuracy +
                       rules->skill_gain * ex_teams_get_skill(world, character) / EX_MOST_EXPERIENCE -
                       (ex_world_is_wounded(world, character) ? rules->wound_penalty : 0);

    return CLAMP(chance, 0, 100);
}

static bool draw(const ExWorld *world, const char *purpose, int64_t id, int percent)
{
    return (int)(ex_random_draw(world->seed, purpose, id, world->tick) % 100) < percent;
}

static ExCharacter *find_enemy_in_front(const ExWorld *world, const ExCharacter *character)
{
    ExCharacter *other = ex_place_get_occupant(
        world->place, ex_point_step(ex_character_get_tile(character), ex_facing_to_way(character->facing)));

    return other && !ex_world_are_friends(world, character, other) ? other : NULL;
}

void ex_arms_use(ExWorld *world, ExCharacter *character)
{
    const ExWeapon *weapon = ex_world_get_profile(world, character)->weapon;

    if (!weapon)
        return;

    const int64_t quarry = ex_world_get_conduct(world, character)->quarry;
    const bool is_true = draw(world, "hit", character->id, ex_arms_get_hit_chance(world, character));
    ExCharacter *target = quarry != EX_NOBODY ? ex_place_find_character(world->place, quarry, NULL)
                                              : find_enemy_in_front(world, character);

    ex_world_sound(world, weapon->sound, ex_character_get_tile(character), character->id);
    if (weapon->projectile)
        ex_projectiles_loose(world, character, target, is_true);
    else if (is_true && target && reaches(world, character, target, weapon->range + FOLLOW_THROUGH))
        ex_arms_hit(world, weapon, (ExAssailant){character->id, character->team}, target);
}

void ex_arms_hit(ExWorld *world, const ExWeapon *weapon, ExAssailant assailant, ExCharacter *victim)
{
    if (world->plot.freezes_battle)
        return;

    ExCharacter *attacker = ex_place_find_character(world->place, assailant.id, NULL);
    const int change = (attacker ? ex_world_get_prowess(world, attacker)->damage : 0) -
                       ex_world_get_prowess(world, victim)->armour;
    const int damage = CLAMP(weapon->damage + change, MIN(weapon->damage, 1), EX_MOST_HEALTH);
    const int dealt = ex_handicap_apply(damage, ex_handicap_of(world, assailant.team)->damage_dealt);

    ex_world_sound(world, weapon->hit_sound, ex_character_get_tile(victim), victim->id);
    ex_vitals_wound(world, victim,
                    ex_handicap_apply(dealt, ex_handicap_of(world, victim->team)->damage_taken), assailant);
    if (draw(world, "venom", victim->id, weapon->sickens))
        ex_vitals_sicken(world, victim);
    if (attacker)
        ex_traits_gain_experience(world, attacker, world->campaign->manifest->rules.battle.hit_experience);
    if (victim->health > 0)
        ex_battle_feel_blow(world, victim, attacker);
}
