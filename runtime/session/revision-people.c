/* Placements that are added, deleted or changed while their characters are in play. */
#include "session/order-words.h"
#include "session/revision-private.h"
#include "sim/acting.h"
#include "sim/carrying.h"
#include "sim/casting.h"
#include "sim/corpses.h"
#include "sim/errands.h"
#include "sim/groups.h"
#include "sim/movement.h"
#include "sim/orders.h"
#include "sim/roles.h"
#include "sim/spawning.h"
#include "sim/teams.h"
#include "sim/traits.h"
#include "sim/travel.h"
#include "sim/troupe.h"
#include "sim/upheaval.h"

/* One placement, which both contents have. */
typedef struct {
    const ExRevision *revision;
    ExWorld *world;
    const ExPlacement *before, *after;
    GPtrArray *members; /* those of its characters who are on the map */
} Change;

#define DIFFERS(change, member) ((change)->before->member != (change)->after->member)
#define TEXT_DIFFERS(change, member) (g_strcmp0((change)->before->member, (change)->after->member) != 0)

static int64_t get_first_id(const ExPlacement *placement)
{
    return ex_placement_is_crowd(placement) ? (int64_t)placement->id * EX_CROWD_IDS + 1 : placement->id;
}

static int count_members(const ExPlacement *placement)
{
    return ex_placement_is_crowd(placement) ? placement->count : 1;
}

static bool has_moved(const ExPlacement *before, const ExPlacement *after)
{
    return !ex_rect_covers(before->area, after->area) || !ex_rect_covers(after->area, before->area);
}

/* What the placement at @index has become, if that stands for the same characters in this game. */
static const ExPlacement *follow(const ExPlaceRevision *part, const ExWorld *world, const GArray *pairing,
                                 guint index)
{
    const ExPlacement *before = g_ptr_array_index(part->before->characters, index);
    const ExPlacement *after = ex_pairing_follow(pairing, index, part->after->characters);

    return after && ex_world_includes(world, before->only_on) && ex_world_includes(world, after->only_on) &&
                   get_first_id(before) == get_first_id(after)
               ? after
               : NULL;
}

static void set_name(ExPlace *place, int64_t id, const char *name)
{
    for (guint i = place->names->len; i-- > 0;) {
        if (((const ExCharacterName *)g_ptr_array_index(place->names, i))->id == id)
            ex_record_free(&ex_character_name_record, g_ptr_array_steal_index(place->names, i));
    }
    if (name)
        g_ptr_array_add(place->names, ex_record_copy(&ex_character_name_record,
                                                     &(ExCharacterName){.id = id, .name = (char *)name}));
}

/* An id that is nobody's is a mistake in a step, so no trigger that waits may hold one. */
static void forget_in_runs(const GPtrArray *runs, int64_t first, int64_t end)
{
    for (guint i = 0; i < runs->len; i++) {
        ExRun *run = g_ptr_array_index(runs, i);

        run->character = run->character >= first && run->character < end ? EX_NOBODY : run->character;
        run->other = run->other >= first && run->other < end ? EX_NOBODY : run->other;
        for (guint depth = 0; depth < run->levels->len; depth++) {
            const GArray *members = ((const ExLevel *)g_ptr_array_index(run->levels, depth))->members;

            for (guint n = 0; n < members->len; n++) {
                int64_t *id = &g_array_index(members, int64_t, n);

                *id = *id >= first && *id < end ? EX_NOBODY : *id;
            }
        }
    }
}

/* All of a placement's characters but the first @n_kept. */
static void dismiss(ExWorld *world, const ExPlacement *placement, int n_kept)
{
    const int64_t first = get_first_id(placement) + n_kept;
    const int count = count_members(placement) - n_kept;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    for (int64_t id = first; id < first + count; id++) {
        g_array_append_val(ids, id);
        ex_troupe_dismiss(world, id);
    }
    ex_upheaval_dismiss(world, ids);
    ex_groups_withdraw(world, placement, first, count);
    ex_roles_take(world->place, first);
    set_name(world->place, first, NULL);
    ex_prowess_drop(world, first);
    if (!ex_world_is_abroad(world) || ex_travel_get_tidings(world, world->here))
        forget_in_runs(ex_travel_get_plot(world, world->here)->runs, first, first + count);
}

/* One who could not be placed, or has left, gets another chance from a new tile or type. */
static bool comes_back(const ExRevision *revision, const ExWorld *world, const ExPlacement *before,
                       const ExPlacement *after)
{
    if (!has_moved(before, after) && g_strcmp0(before->type, after->type) == 0 &&
        before->count == after->count && !ex_revision_mends(revision, &ex_placement_record, before))
        return false;
    for (int64_t id = get_first_id(before); id < get_first_id(before) + count_members(before); id++) {
        if (ex_place_find_character(world->place, id, NULL) || ex_corpses_find(world->place, id))
            return false;
    }
    return true;
}

void ex_revision_withdraw_people(const ExPlaceRevision *part, ExWorld *world)
{
    const GPtrArray *placements = part->after->characters;
    g_autoptr(GArray) pairing =
        ex_list_pair(&ex_placement_record, part->before->characters, placements, NULL);
    g_autoptr(GHashTable) staying = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < part->before->characters->len; i++) {
        const ExPlacement *before = g_ptr_array_index(part->before->characters, i);
        const ExPlacement *after = follow(part, world, pairing, i);
        const int n_kept =
            after && !comes_back(part->revision, world, before, after) ? count_members(after) : 0;

        if (n_kept < count_members(before))
            dismiss(world, before, n_kept);
        if (n_kept > 0)
            g_hash_table_add(staying, (gpointer)after);
    }
    for (guint i = 0; i < placements->len; i++) {
        if (!g_hash_table_contains(staying, placements->pdata[i]))
            g_ptr_array_add(part->additions->characters,
                            ex_record_copy(&ex_placement_record, placements->pdata[i]));
    }
}

static void note_failure(const Change *change, const GError *error)
{
    g_autofree char *name = ex_placement_is_crowd(change->after)
                                ? g_strdup_printf(_("Crowd %d"), change->after->id)
                                : ex_character_describe(change->world, change->after->id);

    /* TRANSLATORS: a character or a crowd, and a cause. */
    ex_revision_note(change->revision, _("%s could not take the whole edit: %s"), name, error->message);
}

/* As few as possible become another type. */
static void change_types(const Change *change, const ExOutset *outsets)
{
    const int n_types = ex_placement_count_types(change->after);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    int wanted[EX_MAX_CROWD_TYPES] = {0};

    for (int n = 0; n < n_types; n++)
        wanted[n] = ex_placement_share_out(change->after, n, (int)change->members->len);
    for (guint i = 0; i < change->members->len; i++) {
        int n = 0;

        while (n < n_types &&
               (wanted[n] == 0 ||
                outsets[n].type != ex_world_get_type(change->world, change->members->pdata[i])))
            n++;
        if (n < n_types)
            wanted[n]--;
        else
            g_ptr_array_add(others, change->members->pdata[i]);
    }
    for (int n = 0; n < n_types; n++) {
        for (; wanted[n] > 0 && others->len > 0; wanted[n]--)
            ex_traits_change_type(change->world, g_ptr_array_steal_index(others, others->len - 1),
                                  outsets[n].type);
    }
}

static void change_traits(const Change *change, ExCharacter *character, const ExOutset *old,
                          const ExOutset *new)
{
    ExWorld *world = change->world;
    const ExPlacement *after = change->after;
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const guint switched = old->conditions ^ new->conditions;

    if (g_strcmp0(old->team ? old->team->id : NULL, new->team ? new->team->id : NULL) != 0)
        ex_upheaval_change_team(world, character, ex_teams_get_number(world, new->team));
    if (old->affiliation != new->affiliation)
        character->affiliation = new->affiliation;
    conduct->conditions = (uint8_t)((conduct->conditions & ~switched) | (new->conditions &switched));
    if (DIFFERS(change, health))
        character->health = (int16_t)MAX(ex_world_get_full_health(world, character) * after->health / 100, 1);
    if (DIFFERS(change, independence))
        character->independence = (uint8_t)after->independence;
    if (DIFFERS(change, experience))
        character->experience = (uint8_t)after->experience;
    if (DIFFERS(change, facing))
        character->facing = after->facing == EX_UNSET ? EX_FACING_SOUTH : (uint8_t)after->facing;
}

/* Which of a placement's types has an id. For any other, the main one. */
static int find_type(const ExPlacement *placement, const char *id)
{
    int index = ex_placement_count_types(placement) - 1;

    while (index > 0 && g_strcmp0(ex_placement_get_type(placement, index), id) != 0)
        index--;
    return index;
}

static bool resolve(const ExCampaign *campaign, const ExPlacement *placement, ExOutset *outsets,
                    GError **error)
{
    if (!ex_placement_check_mix(placement, error))
        return false;
    for (int n = 0; n < ex_placement_count_types(placement); n++) {
        if (!ex_spawn_resolve(campaign, placement, n, &outsets[n], error))
            return false;
    }
    return true;
}

/* What a placement gives depends on its team and its type too, so this is for unchanged ones as well. */
static bool change_natures(const Change *change, GError **error)
{
    ExOutset old[EX_MAX_CROWD_TYPES] = {0}, new[EX_MAX_CROWD_TYPES] = {0};
    const bool was_sound = resolve(change->revision->former, change->before, old, NULL);
    /* With nobody left, or if it was so before, that is no news. */
    const bool is_news = was_sound && change->members->len > 0;

    if (!resolve(change->revision->campaign, change->after, new, is_news ? error : NULL))
        return !is_news;
    if (TEXT_DIFFERS(change, type) ||
        ex_record_differs_in(&ex_placement_record, "mix", change->before, change->after))
        change_types(change, new);
    for (guint i = 0; i < change->members->len; i++) {
        ExCharacter *member = g_ptr_array_index(change->members, i);
        const char *type = ex_world_get_type(change->world, member)->id;

        change_traits(change, member, &old[was_sound ? find_type(change->before, type) : 0],
                      &new[find_type(change->after, type)]);
    }
    return true;
}

static const char *find_name(const ExCampaign *campaign, const ExPlacement *placement)
{
    const ExCastMember *member = ex_campaign_find(campaign, &ex_cast_member_record, placement->cast, NULL);

    return placement->name || !member ? placement->name : member->name;
}

static void change_names(const Change *change)
{
    const ExPlacement *before = change->before, *after = change->after;
    const char *name = find_name(change->revision->campaign, after);
    ExWorld *world = change->world;

    if (ex_record_differs_in(&ex_placement_record, "groups", before, after)) {
        ex_groups_withdraw(world, before, get_first_id(before), count_members(before));
        ex_groups_enrol(world, after, get_first_id(after), count_members(after));
    }
    if (ex_placement_is_crowd(after))
        return;
    if (g_strcmp0(find_name(change->revision->former, before), name) != 0)
        set_name(world->place, after->id, name);
    if (TEXT_DIFFERS(change, cast))
        ex_roles_take(world->place, after->id);
    if (TEXT_DIFFERS(change, cast) &&
        ex_campaign_find(world->campaign, &ex_cast_member_record, after->cast, NULL))
        ex_roles_give(world->place, after->cast, after->id);
}

static bool change_position(const Change *change, GError **error)
{
    const ExPlacement *after = change->after;
    g_autoptr(GPtrArray) on_foot = g_ptr_array_new();

    if (!has_moved(change->before, after) || change->members->len == 0)
        return true;
    if (ex_placement_is_crowd(after)) {
        for (guint i = 0; i < change->members->len; i++) {
            if (ex_character_holds_tile(change->members->pdata[i]))
                g_ptr_array_add(on_foot, change->members->pdata[i]);
        }
        return ex_upheaval_spread(change->world, on_foot, after, error);
    }

    ExCharacter *character = g_ptr_array_index(change->members, 0);
    if (character->activity == EX_CARRIED && after->carried_by != EX_UNSET)
        return true;
    return ex_placement_check_area(after, change->world->place->terrain->map, error) &&
           (ex_upheaval_move_near(change->world, character, (ExPoint){after->x, after->y}) ||
            ex_fail(error, EX_ERROR_INVALID, _("there is nowhere on the map for “%s” to stand"),
                    after->type));
}

/* A new routine, range or action replaces their orders, as it would at the start. */
static bool change_occupation(const Change *change, GError **error)
{
    const ExPlacement *after = change->after;
    ExWorld *world = change->world;
    const bool acts_anew =
        g_strcmp0(ex_revision_follow_type(change->revision, &ex_action_record, change->before->action),
                  after->action) != 0;
    const bool goes_anew = TEXT_DIFFERS(change, routine) || DIFFERS(change, wander);
    const uint16_t action =
        acts_anew && after->action ? ex_acting_find(world, after->action, error) : EX_NO_ACTION;

    if ((acts_anew && after->action && action == EX_NO_ACTION) ||
        (goes_anew && !ex_casting_check_placement(world, after, error)))
        return false;
    if (goes_anew)
        ex_orders_release(world, change->members);
    for (guint i = 0; (goes_anew || acts_anew) && i < change->members->len; i++) {
        ExCharacter *member = g_ptr_array_index(change->members, i);

        if (goes_anew)
            ex_movement_stop(world, member);
        if (goes_anew && after->wander > 0 && member->activity != EX_CARRIED)
            ex_errands_wander(world, member, after->wander);
        if (acts_anew) {
            ex_acting_cancel(world, member);
            ex_world_get_conduct(world, member)->gait = EX_NO_ACTION;
            ex_conduct_set(ex_world_get_conduct(world, member), EX_CONDITION_INVISIBLE, false);
        }
        if (action != EX_NO_ACTION)
            ex_acting_request(world, member, action);
    }
    if (goes_anew && change->members->len > 0)
        ex_casting_enrol(world, after, get_first_id(after),
                         MIN(count_members(change->before), count_members(after)));
    return true;
}

static bool grow(const Change *change, GError **error)
{
    const int n_old = count_members(change->before);
    ExPlacement newcomers = *change->after;

    newcomers.count = count_members(change->after) - n_old;
    return newcomers.count <= 0 ||
           ex_spawn_placement(change->world, &newcomers, get_first_id(change->after) + n_old, error);
}

static void apply_change(Change *change)
{
    static bool (*const stages[])(const Change *, GError **) = {change_natures, change_position,
                                                                change_occupation, grow};
    const ExPlacement *after = change->after;
    g_autoptr(GPtrArray) members = g_ptr_array_new();

    for (int64_t id = get_first_id(after); id < get_first_id(after) + count_members(after); id++) {
        ExCharacter *member = ex_place_find_character(change->world->place, id, NULL);

        if (member)
            g_ptr_array_add(members, member);
    }
    change->members = members;
    change_names(change);
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        g_autoptr(GError) error = NULL;

        if (!stages[i](change, &error))
            note_failure(change, error);
    }
    if (members->len == 0 && !ex_placement_is_crowd(after) &&
        ex_record_differs(&ex_placement_record, change->before, after)) {
        g_autofree char *name = ex_character_describe(change->world, after->id);

        ex_revision_note(change->revision, _("%s is dead or gone, so that edit shows only from the start"),
                         name);
    }
}

static void change_carrier(const Change *change)
{
    ExCharacter *load = ex_place_find_character(change->world->place, change->after->id, NULL);
    g_autoptr(GError) error = NULL;

    if (!load || !DIFFERS(change, carried_by))
        return;
    if (load->activity == EX_CARRIED)
        ex_upheaval_unload(change->world, load);
    if (change->after->carried_by != EX_UNSET &&
        !ex_carrying_load(change->world, change->after->carried_by, load->id, &error))
        note_failure(change, error);
}

void ex_revision_apply_people(const ExPlaceRevision *part, ExWorld *world)
{
    g_autoptr(GArray) pairing =
        ex_list_pair(&ex_placement_record, part->before->characters, part->after->characters, NULL);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(ExProblems) problems = ex_problems_new();

    for (guint i = 0; world->place->terrain && i < part->before->characters->len; i++) {
        Change change = {part->revision, world, part->before->characters->pdata[i],
                         follow(part, world, pairing, i)};

        if (!change.after || ex_mission_find_placement(part->additions, change.after->id))
            continue;
        apply_change(&change);
        g_array_append_val(changes, change);
    }
    ex_spawn_mission(world, &(ExFile){.data = part->additions}, problems);
    ex_revision_note_problems(part->revision, problems);
    for (guint i = 0; i < changes->len; i++)
        change_carrier(&g_array_index(changes, Change, i));
}
