#include "trace/facts.h"

#include "content/translation.h"
#include "document/compass.h"
#include "sim/acting.h"
#include "sim/battle.h"
#include "sim/corpses.h"
#include "sim/deeds.h"
#include "sim/following.h"
#include "sim/looting.h"
#include "sim/sight.h"
#include "sim/teams.h"
#include "sim/troupe.h"
#include "trace/extension.h"
#include "trace/telling.h"

typedef struct {
    const ExSession *session;
    const ExWorld *world;
    const ExCharacter *character; /* these two are NULL for the dead */
    const ExConduct *conduct;
    GArray *facts;
} Sitter;

/* Takes @value, and leaves the fact out if that is NULL. */
static void add(const Sitter *sitter, const char *label, char *value)
{
    if (value)
        ex_remarks_add(sitter->facts, (ExRemark){.text = g_strdup(label), .detail = value});
}

static void add_someone(const Sitter *sitter, const char *label, int64_t id)
{
    if (id != EX_NOBODY)
        ex_remarks_add(
            sitter->facts,
            (ExRemark){.text = g_strdup(label), .detail = ex_tell_name(sitter->world, id), .character = id});
}

static char *tell_type(const Sitter *sitter, const ExRecord *record, gconstpointer type)
{
    return type ? g_strdup(ex_translate_name(sitter->world->campaign, record, type)) : NULL;
}

/* Takes @more. */
static void append(GString *list, char *more)
{
    g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", more);
    g_free(more);
}

static void add_list(const Sitter *sitter, const char *label, const GString *list)
{
    add(sitter, label, list->len > 0 ? g_strdup(list->str) : NULL);
}

static void show_tile(const Sitter *sitter, const char *label, int64_t x)
{
    add(sitter, _("Tile"), ex_tell_tile(ex_character_get_tile(sitter->character)));
    if (sitter->character->activity != EX_WALKING || sitter->character->goal == EX_NO_GOAL)
        return;

    const ExGoal *goal = ex_goals_get(sitter->world->place->goals, sitter->character->goal);
    g_autofree char *end = ex_tell_tile(ex_goal_get_tile(goal));
    g_autofree char *target = ex_tell_tile(ex_goal_get_target(goal));
    add(sitter, _("Bound for"),
        /* Translators: two tiles. */
        g_str_equal(end, target) ? g_strdup(end) : g_strdup_printf(_("%s, the nearest to %s"), end, target));
}

static void show_health(const Sitter *sitter, const char *label, int64_t health)
{
    add(sitter, label,
        g_strdup_printf(ex_world_is_wounded(sitter->world, sitter->character) ? _("%d of %d, wounded")
                                                                              : _("%d of %d"),
                        (int)health, ex_world_get_type(sitter->world, sitter->character)->health));
}

static void show_team(const Sitter *sitter, const char *label, int64_t team)
{
    add(sitter, label,
        team == EX_NO_TEAM
            ? g_strdup(_("None"))
            : tell_type(sitter, &ex_team_record, g_ptr_array_index(sitter->world->resolved_teams, team - 1)));
    if (sitter->character)
        add(sitter, _("Morale"), g_strdup_printf("%d", ex_teams_get_morale(sitter->world, (guint)team)));
}

static void show_affiliation(const Sitter *sitter, const char *label, int64_t affiliation)
{
    const ExTeam *team = ex_world_get_team(sitter->world, sitter->character);

    if (!team || team->affiliation != affiliation)
        add(sitter, label, g_strdup_printf("%d", (int)affiliation));
}

static void show_facing(const Sitter *sitter, const char *label, int64_t facing)
{
    add(sitter, label, g_strdup(ex_facing_get_label((int)facing)));
}

static void show_action(const Sitter *sitter, const char *label, int64_t action)
{
    if (action != EX_NO_ACTION)
        add(sitter, label,
            tell_type(sitter, &ex_action_record,
                      g_ptr_array_index(sitter->world->resolved_actions, action - 1)));
}

static void show_conditions(const Sitter *sitter, const char *label, int64_t conditions)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (int i = 0; ex_condition_choices[i].name; i++) {
        if (conditions >> i & 1)
            append(list, g_strdup(_(ex_condition_choices[i].label)));
    }
    if (conditions & EX_CONDITION_INVISIBLE)
        append(list, g_strdup(_("Invisible")));
    add_list(sitter, label, list);
}

static void show_partner(const Sitter *sitter, const char *label, int64_t partner)
{
    const char *carried = ex_conduct_has(sitter->conduct, EX_CONDITION_RIDING) ? _("Rides") : _("Carried by");

    add_someone(sitter, sitter->character->activity == EX_CARRIED ? carried : _("Carries"), partner);
}

static void show_quarry(const Sitter *sitter, const char *label, int64_t quarry)
{
    if (sitter->conduct->stance != EX_STANCE_IDLE)
        add_someone(sitter, sitter->conduct->stance == EX_STANCE_ATTACKING ? _("Target") : _("Flees from"),
                    quarry);
}

static bool is_sent_to_someone(const ExWorld *world, const ExCharacter *character)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *deed = ex_acting_look_up(world, character, conduct->deed);

    return conduct->errand == EX_ERRAND_ATTACK ||
           (conduct->errand == EX_ERRAND_DEED && deed && !ex_deeds_is_with_items(deed));
}

static void show_errand(const Sitter *sitter, const char *label, int64_t errand)
{
    static const char *const errands[] = {
        [EX_ERRAND_MARCH] = N_("March to {tile}"),
        [EX_ERRAND_PATROL] = N_("Patrol to {tile}"),
        [EX_ERRAND_ASSAULT] = N_("Fight its way to {tile}"),
        [EX_ERRAND_RETURN] = N_("Go back to {tile}"),
        [EX_ERRAND_WANDER] = N_("Wander round {tile}"),
        [EX_ERRAND_ATTACK] = N_("Attack {other}"),
        [EX_ERRAND_RIDE] = N_("Ride to {tile}"),
    };
    const ExConduct *conduct = sitter->conduct;
    const ExEvent details = {&ex_call_event, .other = conduct->subject,
                             .at = errand == EX_ERRAND_RETURN ? ex_conduct_get_origin(conduct)
                                                              : ex_conduct_get_post(conduct)};

    if (errand == EX_ERRAND_DEED)
        show_action(sitter, label, conduct->deed);
    else if (errand != EX_ERRAND_NONE)
        add(sitter, label, ex_tell_sentence(sitter->session, _(errands[errand]), &details));
    if (errand == EX_ERRAND_DEED && is_sent_to_someone(sitter->world, sitter->character))
        add_someone(sitter, _("Target"), conduct->subject);
}

/* How to show a field whose number would mean nothing to a designer. Without a way, it is left out: another
 * shows it, or only the rules care. Any field that is not here and not hidden shows as it is. */
typedef struct {
    const char *keys; /* with a space on both sides of each */
    void (*show)(const Sitter *sitter, const char *label, int64_t value);
} Manner;

static const Manner manners[] = {
    {" x ", show_tile},
    {" health ", show_health},
    {" team ", show_team},
    {" affiliation ", show_affiliation},
    {" facing ", show_facing},
    {" action requested gait ", show_action},
    {" conditions ", show_conditions},
    {" partner ", show_partner},
    {" quarry ", show_quarry},
    {" errand ", show_errand},
    {" id y action_start wake until frights tries origin_x origin_y subject deed post_x post_y roam flight "
     "airway_x "
     "airway_y "},
};

static const Manner *find_manner(const ExField *field)
{
    g_autofree char *key = g_strconcat(" ", field->key, " ", NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(manners); i++) {
        if (strstr(manners[i].keys, key))
            return &manners[i];
    }
    return NULL;
}

/* A first choice such as “None” or “Idle” says nothing, but an independence and an activity always do. */
static bool is_telling(const ExField *field, int64_t value)
{
    return value != 0 || g_str_equal(field->key, "independence") || g_str_equal(field->key, "activity");
}

static void add_fields(const Sitter *sitter, const ExRecord *record, const void *data)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const Manner *manner = find_manner(field);
        const int64_t value = ex_field_get_int(field, data);

        if (manner && manner->show)
            manner->show(sitter, _(field->label), value);
        else if (!manner && !field->hidden && is_telling(field, value))
            add(sitter, _(field->label),
                field->choices ? g_strdup(_(field->choices[value].label))
                               : ex_amount_describe(value, field->unit));
    }
}

static void add_routine(const Sitter *sitter)
{
    static const char *const stages[] = {
        [EX_STAGE_GATHERING] = N_("{text}: gathering"),
        [EX_STAGE_WALKING] = N_("{text}: on the way to point {amount}"),
        [EX_STAGE_ACTING] = N_("{text}: at point {amount}"),
        [EX_STAGE_SYNCING] = N_("{text}: waiting for another at point {amount}"),
    };
    const ExTroupe *troupe = ex_troupe_find(sitter->world, sitter->character->id);

    if (troupe && troupe->resolved && troupe->stage != EX_STAGE_OVER)
        add(sitter, _("Routine"),
            ex_tell_sentence(sitter->session, _(stages[troupe->stage]),
                             &(ExEvent){&ex_call_event,
                                        .text = troupe->routine ? troupe->routine : _("Script"),
                                        .amount = ex_routine_get_point_id(troupe->resolved, troupe->index)}));
}

static void add_items(const Sitter *sitter)
{
    const GPtrArray *spoils = sitter->world->place->spoils;
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < spoils->len; i++) {
        const ExSpoil *spoil = g_ptr_array_index(spoils, i);
        g_autofree char *item =
            spoil->holder == sitter->character->id
                ? tell_type(sitter, &ex_item_record,
                            ex_campaign_find(sitter->world->campaign, &ex_item_record, spoil->item, NULL))
                : NULL;

        if (item)
            append(list, g_strdup_printf("%d × %s", spoil->count, item));
    }
    add_list(sitter, _("Items"), list);
}

typedef struct {
    const ExWorld *world;
    const ExCharacter *character;
    const ExCharacter *found;
} Search;

static void keep_if_leader(int64_t follower, int64_t leader, gpointer data)
{
    Search *search = data;

    if (follower == search->character->id)
        search->found = ex_place_find_character(search->world->place, leader, NULL);
}

static const ExCharacter *find_leader(const ExWorld *world, const ExCharacter *character)
{
    Search search = {world, character};

    if (character->duty == EX_DUTY_FOLLOW)
        ex_following_foreach(world, keep_if_leader, &search);
    return search.found;
}

static void keep_if_nearest_enemy(const ExCharacter *other, gpointer data)
{
    Search *search = data;
    const ExPoint at = ex_character_get_tile(search->character);

    if (other != search->character && !ex_world_are_friends(search->world, search->character, other) &&
        ex_world_get_type(search->world, other)->nature != EX_NATURE_OBJECT &&
        (!search->found || ex_point_distance_squared(at, ex_character_get_tile(other)) <
                               ex_point_distance_squared(at, ex_character_get_tile(search->found))) &&
        ex_sight_can_see(search->world, search->character, other))
        search->found = other;
}

/* Doing nothing is no decision, and yet it is what most needs explaining. */
static void add_enemy_in_sight(const Sitter *sitter)
{
    const ExWorld *world = sitter->world;
    const ExRect area = ex_map_get_area(world->place->terrain->map);
    const ExPoint at = ex_character_get_tile(sitter->character);
    Search search = {world, sitter->character};

    if (sitter->conduct->stance != EX_STANCE_IDLE || !ex_rect_contains(area, at))
        return;
    ex_place_foreach_in(world->place,
                        ex_rect_intersect(ex_rect_grow(ex_rect_of_point(at), EX_MOST_SIGHT), area),
                        keep_if_nearest_enemy, &search);
    if (!search.found)
        return;

    const char *reason = ex_battle_explain_calm(world, sitter->character, search.found);
    add_someone(sitter, _("Sees"), search.found->id);
    add(sitter, _("Does nothing"), reason ? g_strdup(_(reason)) : NULL);
}

const ExCharacter *ex_facts_find_target(const ExWorld *world, const ExCharacter *character)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);

    if (conduct->stance != EX_STANCE_IDLE)
        return ex_place_find_character(world->place, conduct->quarry, NULL);
    return is_sent_to_someone(world, character)
               ? ex_place_find_character(world->place, conduct->subject, NULL)
               : find_leader(world, character);
}

GArray *ex_facts_list(const ExSession *session, int64_t id)
{
    const ExWorld *world = session->world;
    const ExCharacter *character = ex_place_find_character(world->place, id, NULL);
    const ExCorpse *corpse = character ? NULL : ex_corpses_find(world->place, id);
    const Sitter sitter = {session, world, character,
                           character ? ex_world_get_conduct(world, character) : NULL, ex_remarks_new()};

    if (!character) {
        add(&sitter, _("State"), g_strdup(corpse ? C_("one character", "Dead") : _("Not on the map")));
        if (corpse) {
            add(&sitter, _("Tile"), ex_tell_tile((ExPoint){corpse->x, corpse->y}));
            show_team(&sitter, _("Team"), corpse->team);
        }
        return sitter.facts;
    }

    const ExCharacter *leader = find_leader(world, character);
    add_fields(&sitter, &ex_character_record, character);
    add(&sitter, _("Weapon"),
        tell_type(&sitter, &ex_weapon_record, ex_world_get_profile(world, character)->weapon));
    add_fields(&sitter, &ex_conduct_record, sitter.conduct);
    add_someone(&sitter, _("Follows"), leader ? leader->id : EX_NOBODY);
    add_routine(&sitter);
    add_items(&sitter);
    add_enemy_in_sight(&sitter);
    ex_facts_add_by_plugins(session, id, sitter.facts);
    return sitter.facts;
}
