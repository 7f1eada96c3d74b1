#include "sim/traits.h"

#include "sim/acting.h"
#include "sim/behaviour.h"
#include "sim/corpses.h"
#include "sim/flying.h"
#include "sim/movement.h"
#include "sim/teams.h"
#include "sim/vitals.h"

static const ExEventType changed_event = {
    "changed", N_("A character has become another type. The text is its id."),
    N_("{character} becomes the type {text}"), EX_TOPIC_CHARACTERS, &ex_character_type_record};

/* If it can no longer move, it has come as near as it can. */
static void send_again(ExWorld *world, ExCharacter *character, ExPoint target)
{
    const ExDuty duty = character->duty;

    ex_movement_send_one(world, character, target, duty);
    if (ex_behaviour_is_under_way(world, character))
        return;
    character->duty = (uint8_t)duty;
    ex_movement_note_arrival(world, character);
}

void ex_traits_change_type(ExWorld *world, ExCharacter *character, const ExCharacterType *type)
{
    const ExCharacterType *former = ex_world_get_type(world, character);
    const bool walks = character->activity == EX_WALKING && character->duty != EX_DUTY_GONE;
    const ExPoint target =
        walks ? ex_goal_get_target(ex_goals_get(world->place->goals, character->goal)) : (ExPoint){0};

    if (type == former)
        return;

    const int full = ex_world_get_full_health(world, character);
    character->type = ex_world_use_type(world, type);
    if (character->health > 0)
        character->health =
            (int16_t)MAX(character->health * ex_world_get_full_health(world, character) / full, 1);
    ex_place_refit(world->place, character, type);
    /* Its goal was for its former mobility. */
    if (walks)
        send_again(world, character, target);
    else if (character->duty != EX_DUTY_GONE && character->activity != EX_FLYING)
        ex_movement_pause(world, character);
    if (character->activity == EX_FLYING && !ex_flying_is_able(type))
        ex_flying_send(world, character, ex_character_get_tile(character), EX_FLIGHT_DOWN);
    if (ex_world_get_conduct(world, character)->action != EX_NO_ACTION)
        ex_behaviour_alert(world, character, world->tick);
    ex_vitals_review(world, character);
    ex_world_report(
        world, (ExEvent){&changed_event, character->id, type->id, .at = ex_character_get_tile(character)});
}

void ex_traits_gain_experience(ExWorld *world, ExCharacter *character, int points)
{
    const int gain = MIN(points, EX_MOST_EXPERIENCE - character->experience);

    character->experience = (uint8_t)(character->experience + gain);
    ex_teams_get_standing(world, character->team)->experience += (uint32_t)gain;
}

static void add_type_and_team(const ExWorld *world, ExValue *description, int64_t id, guint type, guint team)
{
    const char *name = ex_place_get_name(world->place, id);

    ex_value_add(description, "type", ex_value_new_text(g_ptr_array_index(world->types, type)));
    if (team != EX_NO_TEAM)
        ex_value_add(description, "team", ex_value_new_text(g_ptr_array_index(world->teams, team - 1)));
    if (name)
        ex_value_add(description, "name", ex_value_new_text(name));
}

static ExValue *describe(const ExWorld *world, const ExCharacter *character)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *skill = ex_acting_get_skill(world, character);
    ExValue *description = ex_record_write_all(&ex_character_record, character);

    add_type_and_team(world, description, character->id, character->type, character->team);
    if (skill)
        ex_value_add(description, "action", ex_value_new_text(skill->action->id));
    for (const char *const *key = (const char *const[]){"nature", "female", "old", NULL}; *key; key++)
        ex_value_add(description, *key,
                     ex_field_write(ex_record_find_field(&ex_character_type_record, *key, NULL),
                                    ex_world_get_type(world, character)));
    ex_value_add(description, "stance", ex_value_new_text(ex_stance_choices[conduct->stance].name));
    ex_value_add(description, "thirst", ex_value_new_int(conduct->thirst));
    ex_value_add(
        description, "waiting",
        ex_value_new_bool(character->activity == EX_WALKING && character->waits + character->baulks > 0));
    for (guint i = 0; ex_condition_choices[i].name; i++)
        ex_value_add(description, ex_condition_choices[i].name,
                     ex_value_new_bool(ex_conduct_has(conduct, 1U << i)));
    if (conduct->stance != EX_STANCE_IDLE && conduct->quarry != EX_NOBODY)
        ex_value_add(description, "quarry", ex_value_new_int(conduct->quarry));
    if (conduct->partner != EX_NOBODY)
        ex_value_add(description, character->activity == EX_CARRIED ? "carrier" : "load",
                     ex_value_new_int(conduct->partner));
    return description;
}

static ExValue *describe_corpse(const ExWorld *world, const ExCorpse *corpse)
{
    ExValue *description = ex_record_write_all(&ex_corpse_record, corpse);
    double since = 0;
    const ExSkill *skill = ex_corpse_get_skill(world, corpse, world->tick, &since);

    add_type_and_team(world, description, corpse->id, corpse->type, corpse->team);
    ex_value_add(description, "health", ex_value_new_int(0));
    ex_value_add(description, "activity", ex_value_new_text("dead"));
    if (skill)
        ex_value_add(description, "action", ex_value_new_text(skill->action->id));
    return description;
}

typedef struct {
    int64_t id;
} Someone;

static const ExField someone_fields[] = {
    EX_INT(Someone, id, N_("Id"), .names = &ex_placement_record, .required = true)};
static const ExRecord someone_arguments =
    EX_RECORD(Someone, "character", someone_fields, NULL, .plain = true);

static ExValue *call_character(const ExContext *context, const void *arguments, GError **error)
{
    const ExWorld *world = context->world;
    const int64_t id = ((const Someone *)arguments)->id;
    ExCharacter *character = NULL;

    if (!ex_world_find_character(world, id, &character, error))
        return NULL;
    if (character)
        return describe(world, character);

    const ExCorpse *corpse = ex_corpses_find(world->place, id);
    if (corpse)
        return describe_corpse(world, corpse);

    ExValue *description = ex_value_new_object();
    ex_value_add(description, "id", ex_value_new_int(id));
    ex_value_add(description, "health", ex_value_new_int(0));
    ex_value_add(description, "activity", ex_value_new_text("absent"));
    return description;
}

static ExValue *call_is_alive(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_bool(
        ex_place_find_character(context->world->place, ((const Someone *)arguments)->id, NULL) != NULL);
}

static ExValue *call_characters(const ExContext *context, const void *arguments, GError **error)
{
    const ExPlace *place = context->world->place;
    ExValue *ids = ex_value_new_list();

    for (guint slot = 0; slot < place->characters->len; slot++)
        ex_value_append(ids, ex_value_new_int(ex_place_get_character(place, slot)->id));
    return ids;
}

typedef struct {
    ExNode node;
    GArray *who;
    char *type;
    char *team;
    int32_t affiliation;
    int32_t experience;
    int32_t facing;
    int32_t thirst;
} Change;

#define UP_TO(most) .min = 0, .max = (most), .optional = true

static const ExField change_fields[] = {
    EX_NUMBERS(Change, who, N_("Who"), .required = true),
    EX_REF(Change, type, N_("Type"), .to = &ex_character_type_record),
    EX_REF(Change, team, N_("Team"), .to = &ex_team_record,
           .help = N_("They take its affiliation, unless one is given, and are commandable if it is.")),
    EX_INT(Change, affiliation, N_("Affiliation"), UP_TO(UINT8_MAX)),
    EX_INT(Change, experience, N_("Experience"), UP_TO(EX_MOST_EXPERIENCE)),
    EX_INT(Change, facing, N_("Facing"), UP_TO(EX_FACINGS - 1)),
    EX_INT(Change, thirst, N_("Thirst"), UP_TO(EX_MOST_THIRST)),
};

static const ExRecord change_arguments = EX_RECORD(Change, "change_character", change_fields, NULL);

static void change_team(ExWorld *world, ExCharacter *character, const ExTeam *team)
{
    const uint16_t number = ex_teams_get_number(world, team);

    if (ex_world_get_type(world, character)->nature != EX_NATURE_OBJECT) {
        ExStanding *former = ex_teams_get_standing(world, character->team);

        former->members -= former->members > 0;
        ex_teams_get_standing(world, number)->members++;
    }
    character->affiliation = team->affiliation;
    ex_place_change_team(world->place, character, number);
    ex_conduct_set(ex_world_get_conduct(world, character), EX_CONDITION_COMMANDABLE, team->commandable);
}

static ExValue *call_change(const ExContext *context, const void *arguments, GError **error)
{
    const Change *change = arguments;
    ExWorld *world = context->world;
    const ExCharacterType *type = ex_campaign_find(world->campaign, &ex_character_type_record, change->type,
                                                   change->type ? error : NULL);
    if (change->type && !type)
        return NULL;

    const ExTeam *team =
        ex_campaign_find(world->campaign, &ex_team_record, change->team, change->team ? error : NULL);
    g_autoptr(GPtrArray) characters =
        team || !change->team ? ex_world_find_characters(world, change->who, error) : NULL;
    for (guint i = 0; characters && i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);

        if (type)
            ex_traits_change_type(world, character, type);
        if (team)
            change_team(world, character, team);
        if (change->affiliation != EX_UNSET)
            character->affiliation = (uint8_t)change->affiliation;
        if (change->experience != EX_UNSET)
            character->experience = (uint8_t)change->experience;
        if (change->facing != EX_UNSET)
            character->facing = (uint8_t)change->facing;
        if (change->thirst != EX_UNSET)
            ex_world_get_conduct(world, character)->thirst = (uint8_t)change->thirst;
        ex_presence_mark(&world->place->presence, character);
        ex_vitals_review(world, character);
    }
    return characters ? ex_value_new_null() : NULL;
}

typedef struct {
    ExNode node;
    GArray *who;
    ExIndependence independence;
    uint8_t condition;
    bool on;
} Setting;

static const ExField condition_fields[] = {
    EX_NUMBERS(Setting, who, N_("Who"), .required = true),
    EX_ENUM(Setting, condition, N_("Condition"), .choices = ex_condition_choices, .required = true),
    EX_BOOL(Setting, on, N_("On"), .fallback = true),
};

static const ExRecord condition_arguments = EX_RECORD(Setting, "set_condition", condition_fields, NULL);

static ExValue *call_set_condition(const ExContext *context, const void *arguments, GError **error)
{
    const Setting *setting = arguments;
    const guint condition = 1U << setting->condition;
    ExWorld *world = context->world;
    g_autoptr(GPtrArray) characters = ex_world_find_characters(world, setting->who, error);

    for (guint i = 0; characters && i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);

        if (condition == EX_CONDITION_SICK && setting->on)
            ex_vitals_sicken(world, character);
        else
            ex_conduct_set(ex_world_get_conduct(world, character), condition, setting->on);
        ex_vitals_review(world, character);
    }
    return characters ? ex_value_new_null() : NULL;
}

static const ExField independence_fields[] = {
    EX_NUMBERS(Setting, who, N_("Who"), .required = true),
    EX_ENUM(Setting, independence, N_("Independence"), .choices = ex_independence_choices, .required = true),
};

static const ExRecord independence_arguments =
    EX_RECORD(Setting, "set_independence", independence_fields, NULL);

static ExValue *call_set_independence(const ExContext *context, const void *arguments, GError **error)
{
    const Setting *setting = arguments;
    g_autoptr(GPtrArray) characters = ex_world_find_characters(context->world, setting->who, error);

    for (guint i = 0; characters && i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);
        const ExSkill *skill = ex_acting_get_skill(context->world, character);

        character->independence = (uint8_t)setting->independence;
        if (skill && skill->action->effect == EX_EFFECT_HIDE &&
            setting->independence != EX_INDEPENDENCE_AVOID)
            ex_acting_interrupt(context->world, character);
    }
    return characters ? ex_value_new_null() : NULL;
}

static const ExFunction functions[] = {
    {"character", EX_ROLE_PLAY,
     N_("Looks at one character. The activity of a corpse is “dead”, and of someone who has left, decayed or "
        "not yet entered, “absent”."),
     &someone_arguments, 1,
     "{id, type, nature, female, old, name, x, y, health, affiliation, team, independence, experience, "
     "facing, activity, duty, "
     "action, "
     "stance, quarry, load, carrier, thirst, waiting, sick, hidden, torch, commandable, carries_over}",
     call_character, N_("the character {id}"), EX_TOPIC_CHARACTERS, EX_SORT_ANY},
    {"characters", EX_ROLE_PLAY, N_("Lists everyone on the map."), &ex_no_arguments, 0, N_("a list of ids"),
     call_characters, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_WHO},
    {"is_alive", EX_ROLE_PLAY, N_("Asks whether a character is alive, and on the map."), &someone_arguments,
     1, N_("true or false"), call_is_alive, N_("{id} is alive"), EX_TOPIC_BATTLE, EX_SORT_TRUTH},
    {"change_character", EX_ROLE_PLAY, N_("Changes the given traits of a character or a group."),
     &change_arguments, 1, NULL, call_change, N_("Change the traits of {who}"), EX_TOPIC_CHARACTERS},
    {"set_condition", EX_ROLE_PLAY, N_("Switches a condition of a character or a group on or off."),
     &condition_arguments, 3, NULL, call_set_condition, N_("Switch the condition {condition} of {who} {on}"),
     EX_TOPIC_CHARACTERS},
    {"set_independence", EX_ROLE_PLAY, N_("Sets what a character or a group does about enemies."),
     &independence_arguments, 2, NULL, call_set_independence,
     N_("Set the independence of {who} to {independence}"), EX_TOPIC_BATTLE},
};

void ex_traits_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &changed_event);
}
