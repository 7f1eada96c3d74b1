/* Types and teams that are edited, renamed or deleted while a game uses them. */
#include "content/translation.h"
#include "session/revision-private.h"
#include "sim/acting.h"
#include "sim/behaviour.h"
#include "sim/corpses.h"
#include "sim/flying.h"
#include "sim/groundwork.h"
#include "sim/teams.h"
#include "sim/upheaval.h"

/* The types of one kind that @other lacks. */
static GPtrArray *list_only_in(const ExCampaign *campaign, const ExCampaign *other, const ExRecord *record)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);
    GPtrArray *types = g_ptr_array_new();

    for (guint i = 0; i < ids->len; i++) {
        if (!ex_campaign_find(other, record, g_ptr_array_index(ids, i), NULL))
            g_ptr_array_add(types, (gpointer)ex_campaign_find(campaign, record, ids->pdata[i], NULL));
    }
    return types;
}

/* From a type of @former to the one that is the same but for its id. */
GHashTable *ex_revision_find_renamed(const ExCampaign *former, const ExCampaign *campaign)
{
    GHashTable *renamed = g_hash_table_new(NULL, NULL);

    for (size_t i = 0; i < ex_type_file_record.n_fields; i++) {
        const ExField *field = &ex_type_file_record.fields[i];

        if (field->kind != &ex_kind_list)
            continue;

        g_autoptr(GPtrArray) lost = list_only_in(former, campaign, field->to);
        g_autoptr(GPtrArray) gained = list_only_in(campaign, former, field->to);
        g_autoptr(GArray) pairing = ex_list_pair(field->to, lost, gained, NULL);
        for (guint n = 0; n < lost->len; n++)
            g_hash_table_insert(renamed, lost->pdata[n], (gpointer)ex_pairing_follow(pairing, n, gained));
    }
    return renamed;
}

const char *ex_revision_follow_type(const ExRevision *revision, const ExRecord *record, const char *id)
{
    gpointer successor = NULL;

    if (!g_hash_table_lookup_extended(revision->renamed, ex_campaign_find(revision->former, record, id, NULL),
                                      NULL, &successor))
        return id;
    return successor ? ((const ExType *)successor)->id : NULL;
}

/* Returns false, and leaves @id alone, if its type is deleted. */
static bool follow_id(const ExRevision *revision, const ExRecord *record, char **id)
{
    const char *successor = *id ? ex_revision_follow_type(revision, record, *id) : NULL;

    if (successor && successor != *id) {
        g_free(*id);
        *id = g_strdup(successor);
    }
    return successor || !*id;
}

bool ex_revision_follow_references(const ExRevision *revision, const ExRecord *record, void *data)
{
    bool has_all = true;

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (field->kind == &ex_kind_record)
            has_all &= ex_revision_follow_references(revision, field->to, &EX_SLOT(char, field, data));
        else if (field->kind == &ex_kind_id && field->to)
            has_all &= follow_id(revision, field->to, &EX_SLOT(char *, field, data));
    }
    return has_all;
}

/* Follows the references at any depth: those in the fields of plugins, or with @is_theirs, in all. */
static void follow_deeply(const ExRevision *revision, const ExRecord *record, void *data, bool is_theirs)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (!field->to || !(is_theirs || field->plugin))
            continue;

        const bool is_list = field->kind == &ex_kind_list || field->kind == &ex_kind_ids;
        GPtrArray *items = is_list ? EX_SLOT(GPtrArray *, field, data) : NULL;

        if (field->kind == &ex_kind_record)
            follow_deeply(revision, field->to, &EX_SLOT(char, field, data), true);
        else if (field->kind == &ex_kind_id)
            follow_id(revision, field->to, &EX_SLOT(char *, field, data));
        for (guint i = 0; items && i < items->len; i++) {
            if (field->kind == &ex_kind_ids)
                follow_id(revision, field->to, (char **)&items->pdata[i]);
            else
                follow_deeply(revision, field->to, items->pdata[i], true);
        }
    }
}

void ex_revision_mend_components(const ExRevision *revision, ExWorld *copy)
{
    follow_deeply(revision, &ex_world_record, copy, false);
    for (guint i = 0; i < copy->places->len; i++)
        follow_deeply(revision, &ex_place_record, g_ptr_array_index(copy->places, i), false);
}

bool ex_revision_mends(const ExRevision *revision, const ExRecord *record, const void *data)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const char *id = field->kind == &ex_kind_id && field->to ? EX_SLOT(char *const, field, data) : NULL;

        if (id && !ex_campaign_find(revision->former, field->to, id, NULL) &&
            ex_campaign_find(revision->campaign, field->to, id, NULL))
            return true;
    }
    return false;
}

/* The id of the type that someone has from now on, or NULL. If theirs is deleted, it is their placement's. */
static const char *find_heir(const ExRevision *revision, const char *chapter, const char *type, int64_t id)
{
    const char *successor = ex_revision_follow_type(revision, &ex_character_type_record, type);
    const ExPlacement *placement =
        successor ? NULL
                  : ex_mission_find_placement(
                        ex_campaign_find(revision->campaign, &ex_mission_record, chapter, NULL),
                        ex_character_get_placement(&(ExCharacter){id}));

    return placement && ex_campaign_find(revision->campaign, &ex_character_type_record, placement->type, NULL)
               ? placement->type
               : successor;
}

static void withdraw_characters(const ExRevision *revision, ExWorld *world)
{
    const ExPlace *place = world->place;
    g_autoptr(GArray) leavers = g_array_new(FALSE, FALSE, sizeof(int64_t));
    const ExCharacterType *noted = NULL;

    for (guint slot = 0; slot < place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);
        const ExCharacterType *type = ex_world_get_type(world, character);

        if (!g_hash_table_contains(revision->renamed, type) ||
            find_heir(revision, place->id, type->id, character->id))
            continue;
        g_array_append_val(leavers, character->id);
        if (type != noted)
            ex_revision_note(revision, _("The type “%s” is deleted, so its characters have left"),
                             ex_translate_name(revision->former, &ex_character_type_record, &type->type));
        noted = type;
    }
    ex_upheaval_dismiss(world, leavers);
}

static void withdraw_team(ExWorld *world, uint16_t team)
{
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        if (ex_place_get_character(world->place, slot)->team == team)
            ex_upheaval_change_team(world, ex_place_get_character(world->place, slot), EX_NO_TEAM);
    }
    ex_teams_get_standing(world, team)->members = 0;
}

void ex_revision_withdraw_types(const ExPlaceRevision *part, ExWorld *world)
{
    withdraw_characters(part->revision, world);
    for (guint i = 0; i < world->teams->len; i++) {
        if (!ex_revision_follow_type(part->revision, &ex_team_record, g_ptr_array_index(world->teams, i)))
            withdraw_team(world, (uint16_t)(i + 1));
    }
}

static void mend_list(const ExRevision *revision, const ExRecord *record, GPtrArray *items)
{
    for (guint i = items->len; i-- > 0;) {
        if (!ex_revision_follow_references(revision, record, g_ptr_array_index(items, i)))
            ex_record_free(record, g_ptr_array_steal_index(items, i));
    }
}

static uint16_t intern(GPtrArray *ids, const char *id)
{
    guint index = ids->len;

    if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, &index)) {
        index = ids->len;
        g_ptr_array_add(ids, g_strdup(id));
    }
    return (uint16_t)index;
}

/* What becomes of one of the world's former types. */
typedef struct {
    const ExCharacterType *former;
    const ExCharacterType *type; /* NULL if it is deleted */
    uint16_t index;
} Fate;

/* Health keeps its share of the full. */
static void mend_characters(const ExRevision *revision, ExWorld *copy, ExPlace *place, const Fate *fates)
{
    Fate last = {0};
    int was_full = 1, full = 1;

    for (guint slot = 0; slot < place->characters->len; slot++) {
        ExCharacter *character = ex_place_get_character(place, slot);
        Fate fate = fates[character->type];

        g_assert(fate.former);
        if (!fate.type) {
            fate.type =
                ex_campaign_find(revision->campaign, &ex_character_type_record,
                                 find_heir(revision, place->id, fate.former->id, character->id), NULL);
            fate.index = intern(copy->types, fate.type->id);
        }
        character->type = fate.index;
        if (fate.type != last.type || fate.former != last.former) {
            last = fate;
            was_full = ex_prowess_of_type(revision->former, fate.former).health;
            full = ex_prowess_of_type(revision->campaign, fate.type).health;
        }
        if (!ex_prowess_find(place->prowess, character->id))
            character->health = (int16_t)MAX(character->health * full / was_full, 1);
    }

    guint n_kept = 0;
    for (guint i = 0; i < place->corpses->len; i++) {
        ExCorpse corpse = g_array_index(place->corpses, ExCorpse, i);
        const Fate fate = fates[corpse.type];

        corpse.type = fate.index;
        if (fate.type)
            g_array_index(place->corpses, ExCorpse, n_kept++) = corpse;
    }
    g_array_set_size(place->corpses, n_kept);
}

static Fate *renumber(const ExRevision *revision, GPtrArray *types)
{
    Fate *fates = g_new0(Fate, types->len + 1);
    const guint count = types->len;

    for (guint i = 0; i < count; i++)
        fates[i].former =
            ex_campaign_find(revision->former, &ex_character_type_record, types->pdata[i], NULL);
    g_ptr_array_set_size(types, 0);
    for (guint i = 0; i < count; i++) {
        fates[i].type = ex_campaign_find(
            revision->campaign, &ex_character_type_record,
            ex_revision_follow_type(revision, &ex_character_type_record, fates[i].former->id), NULL);
        if (fates[i].type)
            fates[i].index = intern(types, fates[i].type->id);
    }
    return fates;
}

/* One that is deleted keeps its number, for which the world has a stand-in. */
static void rename_all(const ExRevision *revision, const ExRecord *record, GPtrArray *ids)
{
    for (guint i = 0; i < ids->len; i++) {
        const char *successor = ex_revision_follow_type(revision, record, g_ptr_array_index(ids, i));

        if (successor && !g_ptr_array_find_with_equal_func(ids, successor, g_str_equal, NULL))
            follow_id(revision, record, (char **)&ids->pdata[i]);
    }
}

void ex_revision_mend_types(const ExRevision *revision, ExWorld *copy)
{
    g_autofree Fate *fates = renumber(revision, copy->types);

    rename_all(revision, &ex_team_record, copy->teams);
    rename_all(revision, &ex_action_record, copy->actions);
    rename_all(revision, &ex_weapon_record, copy->weapons);
    mend_list(revision, &ex_stock_record, copy->store);
    mend_list(revision, &ex_relation_record, copy->relations);
    for (guint i = 0; i < copy->places->len; i++) {
        ExPlace *place = g_ptr_array_index(copy->places, i);

        mend_characters(revision, copy, place, fates);
        for (size_t n = 0; n < ex_place_record.n_fields; n++) {
            const ExField *field = &ex_place_record.fields[n];

            if (field->kind == &ex_kind_list)
                mend_list(revision, field->to, EX_SLOT(GPtrArray *, field, place));
        }
    }
}

static bool is_lost(const ExWorld *world, uint16_t action)
{
    return action != EX_NO_ACTION &&
           *((const ExAction *)world->resolved_actions->pdata[action - 1])->id == '\0';
}

/* Its action may have another length now, or be gone. */
static void reconsider(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    if (is_lost(world, conduct->gait)) {
        conduct->gait = EX_NO_ACTION;
        ex_conduct_set(conduct, EX_CONDITION_INVISIBLE, false);
    }
    if (is_lost(world, conduct->action))
        ex_acting_cancel(world, character);
    if (character->activity == EX_FLYING && !ex_flying_is_able(ex_world_get_type(world, character)))
        ex_flying_send(world, character, ex_character_get_tile(character), EX_FLIGHT_DOWN);
    if (conduct->action != EX_NO_ACTION || conduct->requested != EX_NO_ACTION)
        ex_behaviour_alert(world, character, world->tick);
}

/* Those who had the team's own affiliation and obedience still have them. */
static void follow_team(ExWorld *world, uint16_t number, const ExTeam *before, const ExTeam *after)
{
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        ExCharacter *character = ex_place_get_character(world->place, slot);
        const bool is_spawned = character->id >= EX_FIRST_SPAWNED_ID && character->id < EX_CROWD_IDS;

        /* The rest go by their placements. */
        if (character->team != number || !is_spawned)
            continue;
        if (character->affiliation == before->affiliation)
            character->affiliation = after->affiliation;
        if (ex_world_is_commandable(world, character) == before->commandable &&
            ex_world_get_type(world, character)->nature != EX_NATURE_OBJECT)
            ex_conduct_set(ex_world_get_conduct(world, character), EX_CONDITION_COMMANDABLE,
                           after->commandable);
    }
    if (before->morale != after->morale)
        ex_teams_get_standing(world, number)->morale = (uint32_t)after->morale * EX_MORALE_PARTS;
}

static bool any_differs(const ExRevision *revision, const ExRecord *record, const GPtrArray *ids)
{
    for (guint i = 0; i < ids->len; i++) {
        const void *before = ex_campaign_find(revision->former, record, g_ptr_array_index(ids, i), NULL);
        const void *after = ex_campaign_find(revision->campaign, record, g_ptr_array_index(ids, i), NULL);

        if (before && after ? ex_record_differs(record, before, after) : before != after)
            return true;
    }
    return false;
}

void ex_revision_apply_types(ExPlaceRevision *part, ExWorld *world)
{
    const ExRevision *revision = part->revision;
    const bool types_differ = g_hash_table_size(revision->renamed) > 0 ||
                              any_differs(revision, &ex_character_type_record, world->types);

    for (guint i = 0; i < world->teams->len; i++) {
        const ExTeam *before =
            ex_campaign_find(revision->former, &ex_team_record, world->teams->pdata[i], NULL);
        const ExTeam *after =
            ex_campaign_find(revision->campaign, &ex_team_record, world->teams->pdata[i], NULL);

        if (before && after && ex_record_differs(&ex_team_record, before, after))
            follow_team(world, (uint16_t)(i + 1), before, after);
    }
    if (types_differ || any_differs(revision, &ex_action_record, world->actions)) {
        for (guint slot = 0; slot < world->place->characters->len; slot++)
            reconsider(world, ex_place_get_character(world->place, slot));
    }
    /* Their goals may be for another mobility. */
    if (types_differ && world->place->terrain)
        ex_groundwork_note_change(world->place, world->place->occupancy.extent);
}
