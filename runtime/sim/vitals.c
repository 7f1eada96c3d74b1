#include "sim/vitals.h"

#include "sim/corpses.h"
#include "sim/handicap.h"

enum {
    SECONDS_A_MINUTE = 60,
};

const ExEventType ex_hurt_event = {
    "hurt", N_("A character loses an amount of health to a blow from other, or to a hazard or a script."),
    N_("{character} is hit or hurt by {other}"), EX_TOPIC_BATTLE};
static const ExEventType sickened_event = {"sickened", N_("A character has fallen sick."),
                                           N_("{character} falls sick"), EX_TOPIC_BATTLE};
static const ExEventType parched_event = {"parched",
                                          N_("A character’s thirst is full, and its health will fall."),
                                          N_("{character} is parched with thirst"), EX_TOPIC_BATTLE};

static const ExHealthRules *rules_of(const ExWorld *world)
{
    return &world->campaign->manifest->rules.health;
}

bool ex_vitals_is_drowning(const ExWorld *world, const ExCharacter *character)
{
    const ExCharacterType *type = ex_world_get_type(world, character);

    return ex_character_holds_tile(character) && ex_mobility_of(type).element == EX_WADES &&
           ex_rect_contains(ex_map_get_area(world->place->terrain->map), ex_character_get_tile(character)) &&
           ex_terrain_get_tile(world->place->terrain, ex_character_get_tile(character)).elevation <=
               EX_WATER_ELEVATION;
}

/* By how many times the campaign's rate thirst grows in the open. */
static int get_heat(const ExWorld *world)
{
    const ExWeather *weather = &world->place->weather;

    return weather->time == EX_TIME_NIGHT || weather->sky >= EX_SKY_RAIN ||
                   weather->temperature < EX_TEMPERATURE_HOT
               ? 0
               : 1 + (weather->temperature == EX_TEMPERATURE_DESERT);
}

/* Only the player's people thirst, or an army that waits out of sight would die before it was met. */
static bool can_thirst(const ExWorld *world, const ExCharacter *character)
{
    return ex_character_type_is_living(ex_world_get_type(world, character)) &&
           ex_conduct_has(ex_world_get_conduct(world, character), EX_CONDITION_COMMANDABLE);
}

static bool ails(const ExWorld *world, const ExCharacter *character)
{
    const ExCharacterType *type = ex_world_get_type(world, character);
    const ExConduct *conduct = ex_world_get_conduct(world, character);

    return ex_conduct_has(conduct, EX_CONDITION_SICK) || conduct->thirst > 0 ||
           (character->health < ex_world_get_full_health(world, character) &&
            ex_character_type_is_living(type) && rules_of(world)->healing > 0) ||
           (get_heat(world) > 0 && can_thirst(world, character)) || ex_vitals_is_drowning(world, character);
}

void ex_vitals_review(ExWorld *world, const ExCharacter *character)
{
    if (ails(world, character))
        ex_place_take_pulse(world->place, character, MAX(world->tick, world->place->first_unfelt));
}

static void review_visited(const ExCharacter *character, gpointer world)
{
    ex_vitals_review(world, character);
}

void ex_vitals_review_area(ExWorld *world, ExRect area)
{
    ex_place_foreach_in(world->place, area, review_visited, world);
}

void ex_vitals_review_all(ExWorld *world)
{
    for (guint slot = 0; slot < world->place->characters->len; slot++)
        ex_vitals_review(world, ex_place_get_character(world->place, slot));
}

static void lose_health(ExWorld *world, ExCharacter *character, int damage, ExDoom doom)
{
    if (character->health <= 0)
        return;
    character->health = (int16_t)MAX(character->health - damage, 0);
    doom.id = character->id;
    if (character->health == 0)
        g_array_append_val(world->place->doomed, doom);
    else
        ex_vitals_review(world, character);
}

void ex_vitals_wound(ExWorld *world, ExCharacter *character, int damage, ExAssailant assailant)
{
    const ExPoint at = ex_character_get_tile(character);

    if (character->health <= 0)
        return;
    ex_world_report(world, (ExEvent){&ex_hurt_event, character->id, .other = assailant.id, .at = at,
                                     .amount = MIN(damage, character->health)});
    if (damage < character->health)
        ex_world_sound(world, ex_world_get_type(world, character)->cry, at, character->id);
    lose_health(world, character, damage,
                (ExDoom){.killer = assailant.id,
                         .cause = assailant.id ? "battle" : "injury",
                         .killers = assailant.team});
}

void ex_vitals_hurt(ExWorld *world, ExCharacter *character, int damage)
{
    ex_vitals_wound(world, character, damage, (ExAssailant){0});
}

void ex_vitals_kill(ExWorld *world, ExCharacter *character, uint16_t action)
{
    lose_health(world, character, character->health, (ExDoom){.cause = "script", .action = action});
}

void ex_vitals_heal(ExWorld *world, ExCharacter *character, int health)
{
    if (character->health > 0)
        character->health =
            (int16_t)MIN(character->health + health, ex_world_get_full_health(world, character));
}

void ex_vitals_sicken(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    if (ex_conduct_has(conduct, EX_CONDITION_SICK) ||
        !ex_character_type_is_living(ex_world_get_type(world, character)))
        return;
    ex_conduct_set(conduct, EX_CONDITION_SICK, true);
    ex_vitals_review(world, character);
    ex_world_report(world, (ExEvent){&sickened_event, character->id, .at = ex_character_get_tile(character)});
}

/* This second's part of so many percent of @whole in a minute. The parts add up exactly, with nothing to
 * remember. */
static int share_out(const ExWorld *world, int percent, int whole)
{
    const int64_t second = world->tick / EX_TICKS_A_SECOND;
    const int64_t rate = (int64_t)percent * whole;
    const int64_t parts = INT64_C(100) * SECONDS_A_MINUTE;

    return (int)(rate * (second + 1) / parts - rate * second / parts);
}

static bool can_drink(const ExTerrain *terrain, ExPoint at)
{
    const ExRect near =
        ex_rect_intersect(ex_rect_grow(ex_rect_of_point(at), 1), ex_map_get_area(terrain->map));

    EX_FOREACH_TILE (tile, near) {
        if (ex_terrain_get_tile(terrain, tile).elevation < 0)
            return true;
    }
    return false;
}

static void feel_heat(ExWorld *world, const ExCharacter *character, ExConduct *conduct)
{
    const ExPoint at = ex_character_get_tile(character);
    const bool is_exposed =
        can_thirst(world, character) && !ex_terrain_get_tile(world->place->terrain, at).building;
    const int rate = ex_handicap_apply(rules_of(world)->thirst * get_heat(world),
                                       ex_handicap_of(world, character->team)->thirst);
    const int growth = is_exposed ? share_out(world, rate, EX_MOST_THIRST) : 0;
    const int before = conduct->thirst;

    if (before + growth == 0)
        return;
    conduct->thirst = world->place->weather.sky >= EX_SKY_RAIN || can_drink(world->place->terrain, at)
                          ? 0
                          : (uint8_t)MIN(before + growth, EX_MOST_THIRST);
    if (conduct->thirst == EX_MOST_THIRST && before < EX_MOST_THIRST)
        ex_world_report(world, (ExEvent){&parched_event, character->id, .at = at});
}

static void feel_pulse(ExWorld *world, ExCharacter *character)
{
    const ExHealthRules *rules = rules_of(world);
    const ExCharacterType *type = ex_world_get_type(world, character);
    ExConduct *conduct = ex_world_get_conduct(world, character);

    if (world->plot.freezes_battle) {
        ex_vitals_review(world, character);
        return;
    }
    feel_heat(world, character, conduct);

    const struct {
        bool applies;
        int percent;
        const char *cause;
    } ills[] = {
        {ex_vitals_is_drowning(world, character), rules->drowning, "drowning"},
        {ex_conduct_has(conduct, EX_CONDITION_SICK), rules->sickness, "sickness"},
        {conduct->thirst == EX_MOST_THIRST, rules->parching, "thirst"},
    };
    bool heals = ex_character_type_is_living(type);

    for (size_t i = 0; i < G_N_ELEMENTS(ills); i++) {
        if (ills[i].applies)
            lose_health(world, character,
                        share_out(world, ills[i].percent, ex_world_get_full_health(world, character)),
                        (ExDoom){.cause = ills[i].cause});
        heals &= !ills[i].applies;
    }
    if (heals) {
        const int rate = ex_handicap_apply(rules->healing, ex_handicap_of(world, character->team)->healing);

        ex_vitals_heal(world, character, share_out(world, rate, ex_world_get_full_health(world, character)));
    }
    ex_vitals_review(world, character);
}

bool ex_vitals_is_at_rest(const ExWorld *world)
{
    const ExHealthRules *rules = rules_of(world);

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        if ((rules->sickness > 0 &&
             ex_conduct_has(ex_world_get_conduct(world, character), EX_CONDITION_SICK)) ||
            (rules->drowning > 0 && ex_vitals_is_drowning(world, character)))
            return false;
    }
    return true;
}

void ex_vitals_step(ExWorld *world)
{
    ExPlace *place = world->place;

    ex_wheel_take(&place->pulses, world->tick, place->due);
    place->first_unfelt = world->tick + 1;
    for (guint i = 0; i < place->due->len; i++) {
        const guint slot = g_array_index(place->due, guint, i);

        if (slot < place->characters->len &&
            ex_character_get_pulse(ex_place_get_character(place, slot), world->tick) == world->tick)
            feel_pulse(world, ex_place_get_character(place, slot));
    }
}

typedef struct {
    ExNode node;
    GArray *who;
    int32_t points;
} Dose;

static const ExField dose_fields[] = {
    EX_NUMBERS(Dose, who, N_("Who"), .required = true),
    EX_INT(Dose, points, N_("Points"), .min = 0, .max = EX_MOST_HEALTH, .required = true),
};

static const ExRecord dose_arguments = EX_RECORD(Dose, "dose", dose_fields, NULL);
static const ExRecord kill_arguments = EX_RECORD_PART(Dose, "kill", dose_fields, 1);

static ExValue *treat(ExWorld *world, const Dose *dose, void (*treatment)(ExWorld *, ExCharacter *, int),
                      GError **error)
{
    g_autoptr(GPtrArray) characters = ex_world_find_characters(world, dose->who, error);

    if (!characters)
        return NULL;
    for (guint i = 0; i < characters->len; i++)
        treatment(world, g_ptr_array_index(characters, i), dose->points);
    ex_corpses_gather(world);
    return ex_value_new_null();
}

static void kill_as_usual(ExWorld *world, ExCharacter *character, int points)
{
    ex_vitals_kill(world, character, EX_NO_ACTION);
}

static ExValue *call_hurt(const ExContext *context, const void *arguments, GError **error)
{
    return treat(context->world, arguments, ex_vitals_hurt, error);
}

static ExValue *call_heal(const ExContext *context, const void *arguments, GError **error)
{
    return treat(context->world, arguments, ex_vitals_heal, error);
}

static ExValue *call_kill(const ExContext *context, const void *arguments, GError **error)
{
    return treat(context->world, arguments, kill_as_usual, error);
}

static const ExFunction functions[] = {
    {"hurt", EX_ROLE_PLAY, N_("Takes health from a character or a group."), &dose_arguments, 2, NULL,
     call_hurt, N_("Hurt {who} by {points}"), EX_TOPIC_BATTLE},
    {"heal", EX_ROLE_PLAY, N_("Gives health to a character or a group, up to the full."), &dose_arguments, 2,
     NULL, call_heal, N_("Heal {who} by {points}"), EX_TOPIC_BATTLE},
    {"kill", EX_ROLE_PLAY, N_("Has a character or a group die."), &kill_arguments, 1, NULL, call_kill,
     N_("Kill {who}"), EX_TOPIC_BATTLE},
};

void ex_vitals_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_hurt_event);
    ex_registry_add_event(registry, &sickened_event);
    ex_registry_add_event(registry, &parched_event);
}
