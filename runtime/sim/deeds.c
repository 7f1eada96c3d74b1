#include "sim/deeds.h"

#include "sim/acting.h"
#include "sim/arms.h"
#include "sim/carrying.h"
#include "sim/errands.h"
#include "sim/flying.h"
#include "sim/inventory.h"
#include "sim/orders.h"
#include "sim/traits.h"
#include "sim/vitals.h"

const ExEventType ex_built_event = {"built", N_("A thing has been built or mended to full health, by other."),
                                    N_("{character} is built or mended by {other}"), EX_TOPIC_CHARACTERS};

/* What an action is done with. All of it may be NULL. */
typedef struct {
    ExCharacter *other;
    ExPile *pile;
    const ExAdjacency *entry;
} Means;

static const ExAdjacency *find_entry(const ExSkill *skill, const char *type, const char *item)
{
    for (guint i = 0; skill->ability && i < skill->ability->with->len; i++) {
        const ExAdjacency *entry = g_ptr_array_index(skill->ability->with, i);

        if (type ? g_strcmp0(entry->character, type) == 0 : g_strcmp0(entry->item, item) == 0)
            return entry;
    }
    return NULL;
}

static bool lifts_unlisted(const ExSkill *skill, const ExCharacterType *type)
{
    return type->portable && skill->ability && skill->action->effect == EX_EFFECT_LIFT;
}

/* A portable load that is not listed is carried like the first one that leaves its carrier's type alone. */
static const ExAdjacency *find_entry_for(const ExSkill *skill, const ExCharacterType *type)
{
    const ExAdjacency *found = find_entry(skill, type->id, NULL);

    for (guint i = 0; !found && lifts_unlisted(skill, type) && i < skill->ability->with->len; i++) {
        const ExAdjacency *entry = g_ptr_array_index(skill->ability->with, i);

        found = entry->becomes ? NULL : entry;
    }
    return found;
}

bool ex_deeds_accept(const ExSkill *skill, const ExCharacterType *type)
{
    return find_entry(skill, type->id, NULL) || lifts_unlisted(skill, type);
}

bool ex_deeds_suit_character(const ExWorld *world, const ExCharacter *character, const ExSkill *skill,
                             const ExCharacter *other)
{
    const ExCharacterType *type = ex_world_get_type(world, other);
    const bool is_listed = ex_deeds_accept(skill, type);

    if (other == character || !ex_character_holds_tile(other))
        return false;
    switch (skill->action->effect) {
    case EX_EFFECT_LIFT:
    case EX_EFFECT_MOUNT:
        return is_listed && ex_carrying_is_free(world, character) && ex_carrying_is_free(world, other);
    case EX_EFFECT_BUILD:
        return is_listed && other->health > 0 && other->health < ex_world_get_full_health(world, other);
    default:
        return is_listed || !ex_skill_has_adjacency(skill);
    }
}

bool ex_deeds_suit_pile(const ExCharacter *character, const ExSkill *skill, const ExPile *pile)
{
    return skill->ability && ex_character_holds_tile(character) &&
           (!ex_skill_has_adjacency(skill) || find_entry(skill, NULL, pile->item));
}

/* Its own tile, then the one in front, and then the others, from the front to the back. */
static ExPoint look_beside(const ExCharacter *character, int turn)
{
    const ExPoint at = ex_character_get_tile(character);
    const int front = ex_facing_to_way(character->facing);

    return turn == 0 ? at : ex_point_step(at, ex_way_turn(front, turn % 2 ? -(turn / 2) : turn / 2));
}

static bool find_neighbour(const ExWorld *world, const ExCharacter *character, const ExSkill *skill,
                           Means *means)
{
    const int64_t subject = ex_world_get_conduct(world, character)->subject;

    for (int turn = 1; turn <= EX_WAYS; turn++) {
        ExCharacter *other = ex_place_get_occupant(world->place, look_beside(character, turn));

        if (other && (subject == EX_NOBODY || subject == other->id) &&
            ex_deeds_suit_character(world, character, skill, other)) {
            *means = (Means){other, NULL, find_entry_for(skill, ex_world_get_type(world, other))};
            return true;
        }
    }
    return false;
}

static bool find_pile(const ExWorld *world, const ExCharacter *character, const ExSkill *skill, Means *means)
{
    const int64_t subject =
        ex_deeds_is_with_items(skill) ? ex_world_get_conduct(world, character)->subject : 0;
    const GPtrArray *piles = world->place->piles;
    int best = EX_WAYS + 1;

    for (guint i = 0; i < piles->len; i++) {
        ExPile *pile = g_ptr_array_index(piles, i);
        const ExPoint at = {pile->x, pile->y};

        if (!ex_point_is_beside(at, ex_character_get_tile(character)) || (subject && subject != pile->id) ||
            !ex_deeds_suit_pile(character, skill, pile))
            continue;
        for (int turn = 0; turn < best; turn++) {
            if (ex_point_equal(look_beside(character, turn), at)) {
                *means = (Means){NULL, pile, find_entry(skill, NULL, pile->item)};
                best = turn;
            }
        }
    }
    return best <= EX_WAYS;
}

static bool find_partner(const ExWorld *world, const ExCharacter *character, const ExSkill *skill,
                         Means *means)
{
    const bool rides = ex_conduct_has(ex_world_get_conduct(world, character), EX_CONDITION_RIDING);
    ExCharacter *partner = ex_carrying_get_partner(world, character);

    if (!partner ||
        (skill->action->effect == EX_EFFECT_DISMOUNT ? !rides : character->activity == EX_CARRIED))
        return false;
    *means = (Means){partner, NULL, find_entry_for(skill, ex_world_get_type(world, partner))};
    return true;
}

static bool find_means(const ExWorld *world, const ExCharacter *character, const ExSkill *skill, Means *means)
{
    switch (skill->action->effect) {
    case EX_EFFECT_LIFT:
    case EX_EFFECT_MOUNT:
    case EX_EFFECT_BUILD:
        return find_neighbour(world, character, skill, means);
    case EX_EFFECT_TAKE:
    case EX_EFFECT_USE:
        return find_pile(world, character, skill, means);
    case EX_EFFECT_PUT_DOWN:
    case EX_EFFECT_DISMOUNT:
        return find_partner(world, character, skill, means);
    case EX_EFFECT_DROP:
        means->entry = ex_skill_has_adjacency(skill) ? g_ptr_array_index(skill->ability->with, 0) : NULL;
        return means->entry && means->entry->item;
    case EX_EFFECT_TAKE_OFF:
        return ex_flying_can_take_off(world, character);
    default:
        return !ex_skill_has_adjacency(skill) || find_neighbour(world, character, skill, means) ||
               find_pile(world, character, skill, means);
    }
}

bool ex_deeds_do_at_once(ExWorld *world, ExCharacter *character, const ExSkill *skill)
{
    const ExEffect effect = skill->action->effect;

    if (effect == EX_EFFECT_DIE)
        ex_vitals_kill(world, character, skill->number);
    else if (effect == EX_EFFECT_WANDER)
        ex_errands_wander(world, character, world->campaign->manifest->rules.battle.wander_distance);
    else if (effect == EX_EFFECT_LAND && character->activity == EX_FLYING)
        ex_flying_send(world, character, ex_character_get_tile(character), EX_FLIGHT_DOWN);
    else
        return effect == EX_EFFECT_IGNORE;
    return true;
}

bool ex_deeds_prepare(ExWorld *world, ExCharacter *character, const ExSkill *skill)
{
    Means means = {0};

    if (!find_means(world, character, skill, &means))
        return false;
    if (means.other)
        ex_character_face(character, ex_character_get_tile(means.other));
    else if (means.pile)
        ex_character_face(character, (ExPoint){means.pile->x, means.pile->y});
    return true;
}

static void build(ExWorld *world, ExCharacter *builder, ExCharacter *thing)
{
    const ExRules *rules = &world->campaign->manifest->rules;
    const ExCharacterType *type = ex_world_get_type(world, thing);
    const ExCharacterType *built =
        ex_campaign_find(world->campaign, &ex_character_type_record, type->built, NULL);

    ex_vitals_heal(world, thing, rules->health.building);
    if (thing->health < ex_world_get_full_health(world, thing))
        return;
    if (built)
        ex_traits_change_type(world, thing, built);
    ex_traits_gain_experience(world, builder, rules->battle.deed_experience);
    ex_world_report(world, (ExEvent){&ex_built_event, thing->id, .other = builder->id,
                                     .at = ex_character_get_tile(thing)});
}

/* The mount leaves off whatever it was doing. */
static void mount(ExWorld *world, ExCharacter *rider, ExCharacter *steed)
{
    ex_orders_cancel(world, steed);
    ex_carrying_lift(world, steed, rider, true);
}

/* Returns false if there turns out to be no room for it. */
static bool have_effect(ExWorld *world, ExCharacter *character, ExEffect effect, const Means *means)
{
    if (effect == EX_EFFECT_STRIKE)
        ex_arms_use(world, character);
    else if (effect == EX_EFFECT_LIFT)
        ex_carrying_lift(world, character, means->other, false);
    else if (effect == EX_EFFECT_MOUNT)
        mount(world, character, means->other);
    else if (effect == EX_EFFECT_PUT_DOWN || effect == EX_EFFECT_DISMOUNT)
        return ex_carrying_put_down(world, effect == EX_EFFECT_PUT_DOWN ? character : means->other);
    else if (effect == EX_EFFECT_TAKE || effect == EX_EFFECT_USE)
        ex_inventory_pick_up(world, character, means->pile, effect == EX_EFFECT_USE);
    else if (effect == EX_EFFECT_DROP)
        ex_inventory_drop(world, character, means->entry->item, 1);
    else if (effect == EX_EFFECT_BUILD)
        build(world, character, means->other);
    else if (effect == EX_EFFECT_HIDE)
        ex_conduct_set(ex_world_get_conduct(world, character), EX_CONDITION_HIDDEN, true);
    else if (effect == EX_EFFECT_TAKE_OFF)
        ex_flying_leave_ground(world, character);
    return true;
}

static void follow_entry(ExWorld *world, ExCharacter *character, const ExAdjacency *entry)
{
    const ExCharacterType *type =
        ex_campaign_find(world->campaign, &ex_character_type_record, entry->becomes, NULL);
    const uint16_t action = ex_acting_find(world, entry->then, NULL);

    if (type)
        ex_traits_change_type(world, character, type);
    if (action != EX_NO_ACTION)
        ex_acting_switch(world, character, action);
}

void ex_deeds_follow_list(ExWorld *world, ExCharacter *character, const ExSkill *skill,
                          const ExCharacter *other)
{
    const ExAdjacency *entry = find_entry_for(skill, ex_world_get_type(world, other));

    if (entry)
        follow_entry(world, character, entry);
}

bool ex_deeds_do(ExWorld *world, ExCharacter *character, const ExSkill *skill)
{
    Means means = {0};

    /* Someone else may have got there first. */
    if (!find_means(world, character, skill, &means) ||
        !have_effect(world, character, skill->action->effect, &means))
        return false;
    ex_world_sound(world, skill->sound, ex_character_get_tile(character), character->id);
    ex_world_call(world, skill->action->call, character->id);
    if (means.entry)
        follow_entry(world, character, means.entry);
    return true;
}
