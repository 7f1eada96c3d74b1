#include "sim/troupe.h"

static const ExChoice stages[] = {
    {"gathering", N_("Gathering")},         {"walking", N_("Walking")}, {"acting", N_("Acting")},
    {"syncing", N_("Waiting for another")}, {"over", N_("Over")},       {0},
};

static const ExField troupe_fields[] = {
    EX_ID(ExTroupe, routine, N_("Routine")),
    EX_STRUCT(ExTroupe, own, N_("Own routine"), .to = &ex_unnamed_routine_record),
    EX_NUMBERS(ExTroupe, members, N_("Members")),
    EX_NUMBERS(ExTroupe, departures, N_("Departures")),
    EX_ENUM(ExTroupe, stage, N_("Stage"), .choices = stages),
    EX_INT(ExTroupe, index, N_("Point"), .min = 0, .max = EX_MAX_ROUTINE_POINTS),
    EX_INT(ExTroupe, lap, N_("Lap")),
    EX_INT(ExTroupe, arrival, N_("Arrival")),
    EX_INT(ExTroupe, end, N_("End")),
    EX_INT(ExTroupe, action_start, N_("Start of the action")),
    EX_INT(ExTroupe, line, N_("Line of speech")),
    EX_INT(ExTroupe, first, N_("First member")),
    EX_INT(ExTroupe, awaited, N_("Awaited member")),
    EX_BOOL(ExTroupe, is_held, N_("Held by a cutscene")),
};

const ExRecord ex_troupe_record = EX_RECORD(ExTroupe, "troupe", troupe_fields, N_("Troupe on a routine"),
                                            .derived = offsetof(ExTroupe, resolved));

/* The index's keys point into the troupes' lists of members, which never move. */
static const int64_t camera_key = EX_CAMERA_ID;

static int64_t *get_id(const ExTroupe *troupe, guint index)
{
    return &g_array_index(troupe->members, int64_t, index);
}

static ExCharacter *get_member(const ExWorld *world, const ExTroupe *troupe, guint index)
{
    return *get_id(troupe, index) ? ex_place_find_character(world->place, *get_id(troupe, index), NULL)
                                  : NULL;
}

/* Returns false if someone is in another troupe, and so is left out of this one. */
static bool index_members(ExWorld *world, ExTroupe *troupe)
{
    bool all_new = true;

    if (ex_troupe_is_camera(troupe))
        return g_hash_table_insert(world->troupe_index, (gpointer)&camera_key, troupe);
    for (guint i = 0; i < troupe->members->len; i++) {
        int64_t *id = get_id(troupe, i);

        if (*id != 0 && g_hash_table_contains(world->troupe_index, id)) {
            *id = 0;
            all_new = false;
        }
        if (*id != 0)
            g_hash_table_insert(world->troupe_index, id, troupe);
    }
    return all_new;
}

const ExRoutine *ex_troupe_find_routine(const ExWorld *world, const char *id, GError **error)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, error);

    return mission ? ex_routine_find(mission->routines, id, error) : NULL;
}

static void resolve(const ExWorld *world, ExTroupe *troupe)
{
    const ExRoutine *routine =
        troupe->routine ? ex_troupe_find_routine(world, troupe->routine, NULL) : &troupe->own;

    troupe->resolved = routine && troupe->index < routine->points->len ? routine : NULL;
}

/* GLib's own hash of an int64_t keeps only its lower half. */
static guint hash_id(gconstpointer id)
{
    return (guint)(*(const uint64_t *)id ^ *(const uint64_t *)id >> 32);
}

bool ex_troupes_restore(ExWorld *world, GError **error)
{
    g_clear_pointer(&world->troupe_index, g_hash_table_unref);
    world->troupe_index = g_hash_table_new(hash_id, g_int64_equal);
    for (guint i = 0; i < world->troupes->len; i++) {
        ExTroupe *troupe = g_ptr_array_index(world->troupes, i);

        resolve(world, troupe);
        if (troupe->end > world->tick + ex_ticks_from_ms(EX_LONGEST_POINT_MS) ||
            troupe->arrival > world->tick || troupe->action_start > world->tick ||
            (troupe->stage != EX_STAGE_OVER && !index_members(world, troupe)))
            return ex_fail(error, EX_ERROR_INVALID, _("the progress of a routine is damaged"));
    }
    return true;
}

ExTroupe *ex_troupe_new(ExWorld *world, const ExRoutine *routine, const GArray *ids)
{
    ExTroupe *troupe = ex_record_new(&ex_troupe_record);

    troupe->routine = g_strdup(routine->id);
    if (!routine->id)
        ex_record_copy_into(&ex_unnamed_routine_record, &troupe->own, routine);
    resolve(world, troupe);
    if (ids)
        g_array_append_vals(troupe->members, ids->data, ids->len);
    index_members(world, troupe);
    g_ptr_array_add(world->troupes, troupe);
    return troupe;
}

void ex_troupe_disband(ExWorld *world, ExTroupe *troupe)
{
    if (ex_troupe_is_camera(troupe))
        g_hash_table_remove(world->troupe_index, &camera_key);
    for (guint i = 0; i < troupe->members->len; i++) {
        if (*get_id(troupe, i) != 0)
            g_hash_table_remove(world->troupe_index, get_id(troupe, i));
    }
    troupe->stage = EX_STAGE_OVER;
}

void ex_troupes_sweep(ExWorld *world)
{
    guint kept = 0;

    for (guint i = 0; i < world->troupes->len; i++) {
        ExTroupe *troupe = g_ptr_array_index(world->troupes, i);

        if (troupe->stage == EX_STAGE_OVER)
            ex_record_free(&ex_troupe_record, troupe);
        else
            world->troupes->pdata[kept++] = troupe;
    }
    g_ptr_array_set_size(world->troupes, (gint)kept);
}

ExTroupe *ex_troupe_find(const ExWorld *world, int64_t id)
{
    ExTroupe *troupe = g_hash_table_lookup(world->troupe_index, &id);

    if (troupe || id <= 0 || id > EX_MAX_PLACEMENT_ID)
        return troupe;
    return g_hash_table_lookup(world->troupe_index, &(int64_t){id * EX_CROWD_IDS + 1});
}

void ex_troupe_dismiss(ExWorld *world, int64_t id)
{
    gpointer key = NULL;

    if (id != EX_CAMERA_ID && g_hash_table_steal_extended(world->troupe_index, &id, &key, NULL))
        *(int64_t *)key = 0;
}

ExCharacter *ex_troupe_get_leader(const ExWorld *world, ExTroupe *troupe)
{
    for (; troupe->first < troupe->members->len; troupe->first++) {
        ExCharacter *leader = get_member(world, troupe, troupe->first);

        if (leader)
            return leader;
    }
    return NULL;
}

GPtrArray *ex_troupe_muster(const ExWorld *world, const ExTroupe *troupe)
{
    GPtrArray *members = g_ptr_array_new();

    for (guint i = troupe->first; i < troupe->members->len; i++) {
        ExCharacter *member = get_member(world, troupe, i);

        if (member)
            g_ptr_array_add(members, member);
    }
    return members;
}

bool ex_troupe_await(const ExWorld *world, ExTroupe *troupe, ExMemberTest test)
{
    for (; troupe->awaited < troupe->members->len; troupe->awaited++) {
        const ExCharacter *member = get_member(world, troupe, troupe->awaited);

        if (member && !test(world, member))
            return false;
    }
    return true;
}
