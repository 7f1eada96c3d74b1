#include "sim/errands.h"

#include "sim/acting.h"
#include "sim/battle.h"
#include "sim/behaviour.h"
#include "sim/carrying.h"
#include "sim/decisions.h"
#include "sim/deeds.h"
#include "sim/footwork.h"
#include "sim/inventory.h"
#include "sim/movement.h"
#include "sim/sight.h"

enum {
    SHORTEST_PAUSE = EX_TICKS_A_SECOND,
    LONGEST_PAUSE = 6 * EX_TICKS_A_SECOND,
    TILES_TRIED = 8,
    GLANCE_TICKS = 6,
    MOST_TRIES = 60,
};

static void start(ExWorld *world, ExCharacter *character, ExErrand errand, ExPoint post, int64_t subject)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    conduct->errand = (uint8_t)errand;
    conduct->post_x = (int16_t)post.x;
    conduct->post_y = (int16_t)post.y;
    conduct->subject = subject;
    conduct->tries = 0;
    world->place->has_roamers |= errand == EX_ERRAND_WANDER || errand == EX_ERRAND_PATROL;
    ex_acting_interrupt(world, character);
}

static void send(ExWorld *world, ExCharacter *character, ExPoint target)
{
    ex_movement_send_one(world, character, target, EX_DUTY_MARCH);
    if (!ex_behaviour_is_under_way(world, character))
        ex_errands_note_halt(world, character);
}

void ex_errands_march(ExWorld *world, const GPtrArray *characters, ExPoint target, ExErrand errand)
{
    g_autoptr(GPtrArray) marchers = g_ptr_array_sized_new(characters->len);

    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);
        ExCharacter *marcher = ex_carrying_get_mover(world, character);

        if (marcher != character) {
            start(world, character, EX_ERRAND_RIDE, target, EX_NOBODY);
            ex_behaviour_alert(world, character, world->tick);
        }
        if (!marcher)
            continue;
        start(world, marcher, errand, target, EX_NOBODY);
        if (ex_world_get_conduct(world, marcher)->stance == EX_STANCE_IDLE)
            g_ptr_array_add(marchers, marcher);
    }
    ex_movement_send(world, marchers, target, EX_DUTY_MARCH);
    for (guint i = 0; i < marchers->len; i++) {
        if (!ex_behaviour_is_under_way(world, g_ptr_array_index(marchers, i)))
            ex_errands_note_halt(world, g_ptr_array_index(marchers, i));
    }
}

static void pause_wandering(ExWorld *world, const ExCharacter *character, uint32_t shortest)
{
    const uint32_t draw = ex_random_draw(world->seed, "pause", character->id, world->tick);

    ex_behaviour_alert(world, character, world->tick + shortest + draw % (LONGEST_PAUSE - SHORTEST_PAUSE));
}

void ex_errands_wander(ExWorld *world, ExCharacter *character, int distance)
{
    ExCharacter *mover = ex_carrying_get_mover(world, character);

    if (!mover || ex_world_get_type(world, mover)->speed == 0)
        return;
    ex_movement_stop(world, mover);
    start(world, mover, EX_ERRAND_WANDER, ex_character_get_tile(mover), EX_NOBODY);
    ex_world_get_conduct(world, mover)->roam = (uint8_t)CLAMP(distance, 1, UINT8_MAX);
    pause_wandering(world, mover, 0);
}

void ex_errands_attack(ExWorld *world, ExCharacter *character, const ExCharacter *victim)
{
    start(world, character, EX_ERRAND_ATTACK, ex_character_get_tile(character), victim->id);
    ex_behaviour_alert(world, character, world->tick);
}

void ex_errands_do(ExWorld *world, ExCharacter *character, uint16_t action, int64_t subject)
{
    start(world, character, EX_ERRAND_DEED, ex_character_get_tile(character), subject);
    ex_world_get_conduct(world, character)->deed = action;
    ex_behaviour_alert(world, character, world->tick);
}

void ex_errands_resume(ExWorld *world, ExCharacter *character, ExErrand errand, ExPoint post, int64_t subject)
{
    const ExPoint at = ex_character_get_tile(character);
    const bool wanders = errand == EX_ERRAND_WANDER;
    const bool has_strayed = ex_point_count_steps(at, post) > ex_world_get_conduct(world, character)->roam;

    /* A wanderer who is still walking starts from where that ends. */
    if (!wanders && character->activity == EX_WALKING)
        ex_movement_stop(world, character);
    start(world, character, errand, wanders && has_strayed ? at : post, subject);
    ex_behaviour_alert(world, character, world->tick);
}

void ex_errands_hand_to_mount(ExWorld *world, ExCharacter *rider)
{
    ExConduct *conduct = ex_world_get_conduct(world, rider);
    const ExErrand errand = conduct->errand;

    ex_battle_break_off(world, rider);
    conduct->errand = EX_ERRAND_NONE;
    if (ex_errand_is_march(errand))
        ex_errands_march(world, &(GPtrArray){(gpointer[]){rider}, 1}, ex_conduct_get_post(conduct), errand);
    else if (errand == EX_ERRAND_WANDER)
        ex_errands_wander(world, rider, conduct->roam);
}

void ex_errands_note_halt(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    if (conduct->errand == EX_ERRAND_WANDER) {
        pause_wandering(world, character, SHORTEST_PAUSE);
        return;
    }
    if (conduct->errand != EX_ERRAND_RETURN)
        ex_movement_report_halt(world, character);
    conduct->errand = EX_ERRAND_NONE;
}

/* It goes only where it can be seen from its post, and neither into a building nor out of one. */
static void wander(ExWorld *world, ExCharacter *character, const ExConduct *conduct)
{
    const ExTerrain *terrain = world->place->terrain;
    const ExMobility mobility = ex_mobility_of(ex_world_get_type(world, character));
    const ExPoint post = ex_map_clamp_to_area(terrain->map, ex_conduct_get_post(conduct));
    const bool is_indoors = ex_terrain_get_tile(terrain, post).building;
    const ExRect range =
        ex_rect_intersect(ex_rect_grow(ex_rect_of_point(post), conduct->roam), ex_map_get_area(terrain->map));
    const uint32_t luck = ex_random_draw(world->seed, "wander", character->id, world->tick);

    for (int i = 0; i < TILES_TRIED && !ex_rect_is_empty(range); i++) {
        const ExPoint target = {range.x + (int)(ex_hash_tile(luck, i, 0) % (guint)range.width),
                                range.y + (int)(ex_hash_tile(luck, i, 1) % (guint)range.height)};

        if (ex_can_stand(terrain, mobility, target) && !ex_place_get_occupant(world->place, target) &&
            ex_terrain_get_tile(terrain, target).building == is_indoors &&
            ex_sight_is_clear(terrain, post, target)) {
            ex_decision_note(world, character, EX_DECIDED_TO_WANDER, (ExEvent){.at = target});
            send(world, character, target);
            return;
        }
    }
    pause_wandering(world, character, SHORTEST_PAUSE);
}

static void end(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    ex_movement_pause(world, character);
    conduct->errand = EX_ERRAND_NONE;
    conduct->subject = EX_NOBODY;
}

/* Returns false if the subject is gone, or no longer suits the action. */
static bool locate_subject(const ExWorld *world, const ExCharacter *character, const ExSkill *skill,
                           ExPoint *at)
{
    const int64_t subject = ex_world_get_conduct(world, character)->subject;

    if (ex_deeds_is_with_items(skill)) {
        const ExPile *pile = ex_inventory_find_pile(world->place, subject, NULL);

        *at = pile ? (ExPoint){pile->x, pile->y} : (ExPoint){0};
        return pile && ex_deeds_suit_pile(character, skill, pile);
    }

    const ExCharacter *other = ex_place_find_character(world->place, subject, NULL);
    *at = other ? ex_character_get_tile(other) : (ExPoint){0};
    return other && ex_deeds_suit_character(world, character, skill, other);
}

static void go_and_do(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    const ExSkill *skill = ex_acting_look_up(world, character, conduct->deed);
    ExPoint at;

    if (!skill || !locate_subject(world, character, skill, &at) || conduct->tries > MOST_TRIES) {
        ex_decision_note(world, character,
                         conduct->tries > MOST_TRIES ? EX_DECIDED_ERRAND_IS_BLOCKED
                                                     : EX_DECIDED_ERRAND_IS_VAIN,
                         (ExEvent){0});
        /* A builder goes on until there is nothing left to do. */
        if (skill && (skill->action->effect != EX_EFFECT_BUILD || conduct->tries > MOST_TRIES))
            ex_acting_report_failure(world, character, skill);
        end(world, character, conduct);
    } else if (ex_point_is_beside(at, ex_character_get_tile(character)) && character->activity != EX_FLYING) {
        ex_movement_pause(world, character);
        ex_character_face(character, at);
        conduct->errand = skill->action->effect == EX_EFFECT_BUILD ? EX_ERRAND_DEED : EX_ERRAND_NONE;
        conduct->tries = 0;
        ex_acting_request(world, character, conduct->deed);
    } else {
        ex_footwork_route(world, character, at);
        ex_behaviour_alert(world, character, world->tick + GLANCE_TICKS);
    }
}

/* One whose mount has died goes on on foot. */
static void ride(ExWorld *world, const ExCharacter *rider, ExConduct *conduct)
{
    const ExCharacter *mount = ex_carrying_get_partner(world, rider);

    if (!mount)
        conduct->errand = EX_ERRAND_MARCH;
    else if (ex_world_get_conduct(world, mount)->errand == EX_ERRAND_NONE)
        conduct->errand = EX_ERRAND_NONE;
    if (conduct->errand != EX_ERRAND_NONE)
        ex_behaviour_alert(world, rider, world->tick + GLANCE_TICKS);
}

void ex_errands_decide(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    if (conduct->errand == EX_ERRAND_DEED) {
        go_and_do(world, character, conduct);
    } else if (conduct->errand == EX_ERRAND_RIDE) {
        ride(world, character, conduct);
    } else if (conduct->errand == EX_ERRAND_ATTACK) {
        if (!ex_battle_attack(world, character, conduct->subject))
            end(world, character, conduct);
    } else if (ex_behaviour_is_under_way(world, character)) {
        return;
    } else if (conduct->errand == EX_ERRAND_WANDER) {
        wander(world, character, conduct);
    } else {
        const bool returns = conduct->errand == EX_ERRAND_RETURN;
        const ExPoint target =
            ex_map_clamp_to_area(world->place->terrain->map,
                                 returns ? ex_conduct_get_origin(conduct) : ex_conduct_get_post(conduct));

        ex_decision_note(world, character, returns ? EX_DECIDED_TO_RETURN : EX_DECIDED_TO_RESUME,
                         (ExEvent){.at = target});
        send(world, character, target);
    }
}
