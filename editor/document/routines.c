#include "document/routines.h"

#include "content/action.h"
#include "document/edits.h"
#include "document/items.h"
#include "document/placements.h"
#include "sim/character.h"

enum {
    NOWHERE = -1
};

char *ex_address_of_routine(const char *chapter, const char *routine, int index)
{
    return index < 0 ? g_strdup_printf("missions/%s/routines/%s", chapter, routine)
                     : g_strdup_printf("missions/%s/routines/%s/points/%d", chapter, routine, index);
}

static int32_t get_placement_id(int64_t character)
{
    return (int32_t)MIN(character < EX_CROWD_IDS ? character : character / EX_CROWD_IDS, INT32_MAX);
}

const ExPlacement *ex_mission_find_character(const ExMission *mission, int64_t id)
{
    return id == EX_CAMERA_ID ? NULL : ex_mission_find_placement(mission, get_placement_id(id));
}

const ExRoutine *ex_mission_find_routine_of(const ExMission *mission, int64_t id)
{
    const ExPlacement *placement = ex_mission_find_character(mission, id);
    const char *routine = id == EX_CAMERA_ID ? mission->camera : placement ? placement->routine : NULL;

    return routine ? ex_routine_find(mission->routines, routine, NULL) : NULL;
}

bool ex_routine_is_for_camera(const ExMission *mission, const ExRoutine *routine)
{
    for (guint i = 0; i < routine->points->len; i++) {
        if (ex_routine_get_point(routine, i)->camera != EX_CAMERA_WAIT ||
            ex_routine_get_point(routine, i)->together)
            return true;
    }
    return g_strcmp0(mission->camera, routine->id) == 0;
}

bool ex_routine_point_takes_pile(const ExCampaign *campaign, const ExRoutinePoint *point)
{
    const ExAction *action = ex_campaign_find(campaign, &ex_action_record, point->action, NULL);

    return action && (action->effect == EX_EFFECT_TAKE || action->effect == EX_EFFECT_USE);
}

static const ExMission *find_mission(ExDocument *document, const char *chapter, GError **error)
{
    return ex_campaign_find(ex_document_get_campaign(document), &ex_mission_record, chapter, error);
}

static bool edit_routines(ExDocument *document, const char *chapter, ExItemEdit edit, gpointer data,
                          GError **error)
{
    const ExMission *mission = find_mission(document, chapter, error);
    g_autofree char *address = ex_address_of_mission(chapter);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; mission && i < mission->routines->len; i++)
        g_array_append_val(all, i);
    return mission && ex_document_edit_items(document, address, "routines", all, edit, data, error);
}

void ex_routine_point_stop_waiting(ExRoutinePoint *point)
{
    point->sync_character = EX_CAMERA_ID;
    point->sync_point = EX_UNSET;
}

void ex_routine_point_drop_target(ExRoutinePoint *point)
{
    point->target = 0;
    if (point->camera == EX_CAMERA_FOLLOW)
        point->camera = EX_CAMERA_WAIT;
}

/* A point goes from one index to another. Either may be NOWHERE. */
typedef struct {
    int from, to;
    const ExRoutinePoint *newcomer;
    const ExRoutine *routine;
    GHashTable *followers; /* the ids of their placements, and the camera's */
    bool keeps_ids;        /* some point has an id of its own, by which a script may know it */
} Shuffle;

static GHashTable *list_followers(const ExMission *mission, const ExRoutine *routine)
{
    GHashTable *followers = g_hash_table_new(NULL, NULL);

    if (g_strcmp0(mission->camera, routine->id) == 0)
        g_hash_table_add(followers, GINT_TO_POINTER(EX_CAMERA_ID));
    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        if (g_strcmp0(placement->routine, routine->id) == 0)
            g_hash_table_add(followers, GINT_TO_POINTER(placement->id));
    }
    return followers;
}

static bool waits_for(const ExRoutinePoint *point, GHashTable *followers)
{
    return point->sync_point != EX_UNSET &&
           g_hash_table_contains(followers, GINT_TO_POINTER(get_placement_id(point->sync_character)));
}

static int find_new_index(const Shuffle *shuffle, int index)
{
    if (index == shuffle->from)
        return shuffle->to;
    index -= shuffle->from != NOWHERE && index > shuffle->from;
    return index + (shuffle->to != NOWHERE && index >= shuffle->to);
}

static void renumber_wait(const Shuffle *shuffle, ExRoutinePoint *point)
{
    const int index = waits_for(point, shuffle->followers)
                          ? ex_routine_find_point(shuffle->routine, point->sync_point)
                          : NOWHERE;

    if (index != NOWHERE && find_new_index(shuffle, index) == NOWHERE)
        ex_routine_point_stop_waiting(point);
    else if (index != NOWHERE && !shuffle->keeps_ids)
        point->sync_point = find_new_index(shuffle, index) + 1;
}

/* Gives each point the id that it has by its place, and returns the lowest that is free above them all. */
static int32_t pin_ids(ExRoutine *routine)
{
    int32_t highest = 0;

    for (guint i = 0; i < routine->points->len; i++) {
        ex_routine_get_point(routine, i)->id = ex_routine_get_point_id(routine, i);
        highest = MAX(highest, ex_routine_get_point(routine, i)->id);
    }
    return MIN(highest, INT32_MAX - 1) + 1;
}

static bool shuffle_routine(void *item, guint index, gpointer data, GError **error)
{
    ExRoutine *routine = item;
    const Shuffle *shuffle = data;

    for (guint i = 0; i < routine->points->len; i++)
        renumber_wait(shuffle, ex_routine_get_point(routine, i));
    if (!g_str_equal(routine->id, shuffle->routine->id))
        return true;

    const int32_t free_id = shuffle->keeps_ids ? pin_ids(routine) : EX_UNSET;
    ExRoutinePoint *point = shuffle->newcomer
                                ? ex_record_copy(&ex_routine_point_record, shuffle->newcomer)
                                : g_ptr_array_steal_index(routine->points, (guint)shuffle->from);
    if (shuffle->newcomer)
        point->id = free_id;
    if (shuffle->to == NOWHERE)
        ex_record_free(&ex_routine_point_record, point);
    else
        g_ptr_array_insert(routine->points, shuffle->to, point);
    return true;
}

static bool rearrange(ExDocument *document, const char *chapter, const char *id, Shuffle shuffle,
                      const char *label, GError **error)
{
    const ExMission *mission = find_mission(document, chapter, error);

    shuffle.routine = mission ? ex_routine_find(mission->routines, id, error) : NULL;
    if (!shuffle.routine)
        return false;

    const int count = (int)shuffle.routine->points->len;
    if (shuffle.from >= count || shuffle.to >= count + (shuffle.newcomer != NULL))
        return ex_fail(error, EX_ERROR_NOT_FOUND, _("the routine “%s” has no point %d"), id,
                       MAX(shuffle.from, shuffle.to) + 1);
    for (int i = 0; i < count; i++)
        shuffle.keeps_ids |= ex_routine_get_point(shuffle.routine, (guint)i)->id != EX_UNSET;

    g_autoptr(GHashTable) followers = list_followers(mission, shuffle.routine);
    shuffle.followers = followers;
    ex_document_begin(document, label);
    return ex_document_finish(document, edit_routines(document, chapter, shuffle_routine, &shuffle, error));
}

bool ex_edit_insert_point(ExDocument *document, const char *chapter, const char *routine, guint index,
                          const ExRoutinePoint *point, GError **error)
{
    return rearrange(document, chapter, routine, (Shuffle){NOWHERE, (int)index, point}, _("Add Point"),
                     error);
}

bool ex_edit_move_point(ExDocument *document, const char *chapter, const char *routine, guint from, guint to,
                        GError **error)
{
    return rearrange(document, chapter, routine, (Shuffle){(int)from, (int)to}, _("Reorder Points"), error);
}

bool ex_edit_remove_point(ExDocument *document, const char *chapter, const char *routine, guint index,
                          GError **error)
{
    return rearrange(document, chapter, routine, (Shuffle){(int)index, NOWHERE}, _("Delete Point"), error);
}

bool ex_edit_set_partner(ExDocument *document, const char *address, int64_t partner, int32_t point,
                         GError **error)
{
    const bool waits = point != EX_UNSET;
    const ExValue id = {.kind = waits ? EX_VALUE_INT : EX_VALUE_NULL, .integer = point};

    ex_document_begin(document, _("Change Partner"));
    return ex_document_finish(document, ex_edit_set_int(document, address, "sync_character",
                                                        waits ? partner : EX_CAMERA_ID, error) &&
                                            ex_document_set(document, address, "sync_point", &id, error));
}

typedef struct {
    const ExCampaign *campaign;
    const GArray *ids;
    guint n_points;
} Loss;

static bool forget_characters(void *item, guint index, gpointer data, GError **error)
{
    const ExRoutine *routine = item;
    Loss *loss = data;

    for (guint i = 0; i < routine->points->len; i++) {
        ExRoutinePoint *point = ex_routine_get_point(routine, i);
        const bool loses_target = ex_ids_contain(loss->ids, get_placement_id(point->target)) &&
                                  !ex_routine_point_takes_pile(loss->campaign, point);
        const bool loses_partner = ex_ids_contain(loss->ids, get_placement_id(point->sync_character));

        if (loses_target)
            ex_routine_point_drop_target(point);
        if (loses_partner)
            ex_routine_point_stop_waiting(point);
        loss->n_points += loses_target || loses_partner;
    }
    return true;
}

guint ex_edit_forget_partners(ExDocument *document, const char *chapter, const GArray *ids)
{
    Loss loss = {ex_document_get_campaign(document), ids};

    edit_routines(document, chapter, forget_characters, &loss, NULL);
    return loss.n_points;
}

static bool forget_piles(void *item, guint index, gpointer data, GError **error)
{
    const ExRoutine *routine = item;
    const Loss *loss = data;

    for (guint i = 0; i < routine->points->len; i++) {
        ExRoutinePoint *point = ex_routine_get_point(routine, i);

        if (point->target <= INT32_MAX && ex_ids_contain(loss->ids, (int32_t)point->target) &&
            ex_routine_point_takes_pile(loss->campaign, point))
            ex_routine_point_drop_target(point);
    }
    return true;
}

void ex_edit_forget_piles(ExDocument *document, const char *chapter, const GArray *ids)
{
    edit_routines(document, chapter, forget_piles, &(Loss){ex_document_get_campaign(document), ids}, NULL);
}
