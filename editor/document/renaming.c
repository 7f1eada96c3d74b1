/* Free ids for what is pasted. A number follows the highest in use; a name stays if it is free. */
#include "content/patch.h"
#include "document/cargo.h"
#include "document/routines.h"
#include "document/story-links.h"
#include "document/things.h"
#include "sim/character.h"

typedef struct {
    GHashTable *taken;
    GHashTable *next; /* from a stem to the last number tried, so that thousands of tents take one pass */
} Namer;

static Namer namer_start(void)
{
    return (Namer){g_hash_table_new(g_str_hash, g_str_equal),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

static void namer_clear(Namer *namer)
{
    g_hash_table_unref(namer->next);
    g_hash_table_unref(namer->taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Namer, namer_clear)

static void note_names(Namer *namer, const ExRecord *record, const GPtrArray *items)
{
    for (guint i = 0; i < items->len; i++)
        g_hash_table_add(namer->taken, EX_SLOT(char *, record->fields, g_ptr_array_index(items, i)));
}

/* Notes in @renamed, if it is given, what each old name has become. */
static void give_names(Namer *namer, const ExRecord *record, const GPtrArray *items, GHashTable *renamed)
{
    for (guint i = 0; i < items->len; i++) {
        char **id = &EX_SLOT(char *, record->fields, g_ptr_array_index(items, i));
        g_autofree char *old = g_strdup(*id);
        char *stem = ex_thing_cut_stem(old);
        guint number = MAX(GPOINTER_TO_UINT(g_hash_table_lookup(namer->next, stem)), 1);

        while (g_hash_table_contains(namer->taken, *id)) {
            g_free(*id);
            *id = g_strdup_printf("%s-%u", stem, ++number);
        }
        g_hash_table_insert(namer->next, stem, GUINT_TO_POINTER(number));
        g_hash_table_add(namer->taken, *id);
        if (renamed)
            g_hash_table_insert(renamed, g_steal_pointer(&old), *id);
    }
}

/* Those of a map and of its patches share their names. */
static void name_buildings(const ExCargo *cargo)
{
    const GPtrArray *present = cargo->mission->patches;
    const GPtrArray *coming = cargo->goods->clipped_mission.patches;
    g_auto(Namer) namer = namer_start();

    note_names(&namer, &ex_building_record, cargo->map->buildings);
    for (guint i = 0; i < present->len; i++)
        note_names(&namer, &ex_building_record, ((ExPatch *)g_ptr_array_index(present, i))->buildings);
    give_names(&namer, &ex_building_record, cargo->goods->clipped_map.buildings, NULL);
    for (guint i = 0; i < coming->len; i++)
        give_names(&namer, &ex_building_record, ((ExPatch *)g_ptr_array_index(coming, i))->buildings, NULL);
}

/* What was cut from this mission takes its own number again, if the story names that. */
static bool give_numbers(const ExCargo *cargo, const ExField *list, const GPtrArray *present,
                         const GPtrArray *items, GHashTable *renumbered, GError **error)
{
    const ExField *key = list->to->fields;
    g_autoptr(GHashTable) named = ex_story_list_named(cargo->mission, list->to);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    int64_t highest = 0;
    int64_t least = 0;
    int64_t most = 0;

    ex_field_get_range(key, &least, &most);
    for (guint i = 0; i < present->len; i++) {
        const int64_t number = ex_field_get_int(key, g_ptr_array_index(present, i));

        highest = MAX(highest, number);
        if (ex_story_names_number(named, number))
            g_hash_table_add(taken, GINT_TO_POINTER((int)number));
    }
    for (guint i = 0; i < items->len; i++) {
        void *item = g_ptr_array_index(items, i);
        const int64_t old = ex_field_get_int(key, item);
        const bool returns = cargo->is_home && ex_story_names_number(named, old) &&
                             g_hash_table_add(taken, GINT_TO_POINTER((int)old));

        if (!returns)
            highest = ex_story_skip_named(named, highest + 1);
        if (highest > most)
            return ex_fail(error, EX_ERROR_LIMIT, _("the ids of “%s” would pass %d"), _(list->label),
                           (int)most);
        if (renumbered)
            g_hash_table_insert(renumbered, GINT_TO_POINTER((int)old),
                                GINT_TO_POINTER((int)(returns ? old : highest)));
        ex_field_set_int(key, item, returns ? old : highest);
    }
    return true;
}

typedef struct {
    ExCargo *cargo;
    GHashTable *characters; /* from the clip's ids to those that they mean now */
    GHashTable *piles;
    GHashTable *routines;
} Links;

static void keep_numbers(GHashTable *numbers, const ExRecord *record, const GPtrArray *items)
{
    for (guint i = 0; i < items->len; i++) {
        gpointer id = GINT_TO_POINTER((int)ex_field_get_int(record->fields, g_ptr_array_index(items, i)));

        if (!g_hash_table_contains(numbers, id))
            g_hash_table_insert(numbers, id, id);
    }
}

/* In the mission that the clip is from, a link to what it lacks still means the same. */
static void link_to_home(const Links *links)
{
    const ExMission *mission = links->cargo->mission;

    keep_numbers(links->characters, &ex_placement_record, mission->characters);
    keep_numbers(links->piles, &ex_pile_record, mission->items);
    for (guint i = 0; i < mission->routines->len; i++) {
        char *id = ((const ExRoutine *)g_ptr_array_index(mission->routines, i))->id;

        if (!g_hash_table_contains(links->routines, id))
            g_hash_table_insert(links->routines, g_strdup(id), id);
    }
}

/* @id may be that of a member of a crowd. Returns 0 if the link is lost. */
static int64_t follow(const Links *links, int64_t id)
{
    const int64_t scale = id < EX_CROWD_IDS ? 1 : EX_CROWD_IDS;

    /* Whom a script spawns is no placement's. */
    if (id == 0 || id / scale > EX_MAX_PLACEMENT_ID)
        return id;

    const int placement =
        GPOINTER_TO_INT(g_hash_table_lookup(links->characters, GINT_TO_POINTER((int)(id / scale))));
    links->cargo->n_unlinked += placement == 0;
    return placement == 0 ? 0 : placement * scale + id % scale;
}

static int64_t follow_pile(const Links *links, int64_t id)
{
    const int pile =
        id <= INT32_MAX ? GPOINTER_TO_INT(g_hash_table_lookup(links->piles, GINT_TO_POINTER((int)id))) : 0;

    links->cargo->n_unlinked += id != 0 && pile == 0;
    return pile;
}

static void link_point(const Links *links, ExRoutinePoint *point)
{
    const int64_t partner = follow(links, point->sync_character);
    const int64_t target =
        (ex_routine_point_takes_pile(links->cargo->campaign, point) ? follow_pile : follow)(links,
                                                                                            point->target);

    if (partner == EX_CAMERA_ID && point->sync_character != EX_CAMERA_ID)
        ex_routine_point_stop_waiting(point);
    if (target == 0 && point->target != 0)
        ex_routine_point_drop_target(point);
    point->sync_character = partner;
    point->target = target;
}

static void link_riders(const Links *links)
{
    const GPtrArray *characters = links->cargo->goods->clipped_mission.characters;

    for (guint i = 0; i < characters->len; i++) {
        ExPlacement *rider = g_ptr_array_index(characters, i);

        if (rider->carried_by != EX_UNSET)
            rider->carried_by = (int32_t)follow(links, rider->carried_by);
        if (rider->carried_by == 0)
            rider->carried_by = EX_UNSET;
    }
}

static void link_routines(const Links *links)
{
    const ExMission *goods = &links->cargo->goods->clipped_mission;

    for (guint i = 0; i < goods->characters->len; i++) {
        ExPlacement *placement = g_ptr_array_index(goods->characters, i);
        g_autofree char *old = placement->routine;

        placement->routine = old ? g_strdup(g_hash_table_lookup(links->routines, old)) : NULL;
        links->cargo->n_unlinked += old && !placement->routine;
    }
    for (guint i = 0; i < goods->routines->len; i++) {
        const ExRoutine *routine = g_ptr_array_index(goods->routines, i);

        for (guint n = 0; n < routine->points->len; n++)
            link_point(links, ex_routine_get_point(routine, n));
    }
}

bool ex_cargo_rename(ExCargo *cargo, GError **error)
{
    g_autoptr(GHashTable) characters = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) routines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) piles = g_hash_table_new(NULL, NULL);
    const Links links = {cargo, characters, piles, routines};

    name_buildings(cargo);
    for (ExPlacedList list = {0}; ex_placed_list_next(&list);) {
        const ExRecord *record = list.field->to;
        const GPtrArray *present = ex_placed_list_get(list, cargo->map, cargo->mission);
        const GPtrArray *items =
            ex_placed_list_get(list, &cargo->goods->clipped_map, &cargo->goods->clipped_mission);

        if (!record->fields->is_key || record == &ex_building_record)
            continue;
        if (record->fields->kind != &ex_kind_int) {
            g_auto(Namer) namer = namer_start();

            note_names(&namer, record, present);
            give_names(&namer, record, items, record == &ex_routine_record ? routines : NULL);
        } else if (!give_numbers(cargo, list.field, present, items,
                                 record == &ex_placement_record ? characters
                                 : record == &ex_pile_record    ? piles
                                                                : NULL,
                                 error)) {
            return false;
        }
    }
    /* A copy of a rider never mounts the beast that its original is on. */
    link_riders(&links);
    if (cargo->is_home)
        link_to_home(&links);
    link_routines(&links);
    return true;
}
