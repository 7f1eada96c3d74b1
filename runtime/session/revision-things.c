/* What else a mission puts in its place: items, hazards, animations, sounds, weather, routines and the like.
 */
#include "content/script-file.h"
#include "session/revision-private.h"
#include "sim/animations.h"
#include "sim/hazards.h"
#include "sim/inventory.h"
#include "sim/routines.h"
#include "sim/shroud.h"
#include "sim/teams.h"
#include "sim/travel.h"

/* A list of the mission's, of which the world has copies. */
typedef struct {
    const char *key;        /* of the mission's field */
    const char *kin;        /* what an edited item is known by, if it has no key; see ex_list_pair() */
    const ExRecord *live;   /* what the world's list holds... */
    size_t offset;          /* ...and where in that the copy is */
    const char *changeable; /* the field that the game may have changed in a copy, or NULL */
} Kind;

static void *find_copy(const Kind *kind, const ExRecord *record, const GPtrArray *live, const void *item,
                       guint *index)
{
    const ExField *except = kind->changeable ? ex_record_find_field(record, kind->changeable, NULL) : NULL;

    for (*index = 0; *index < live->len; ++*index) {
        void *copy = G_STRUCT_MEMBER_P(g_ptr_array_index(live, *index), kind->offset);

        if (ex_record_is_alike(record, except, copy, item))
            return copy;
    }
    return NULL;
}

/* An item that is edited is taken out too, to be put in again with what the game has made of it. */
static void withdraw(const ExPlaceRevision *part, const Kind *kind, GPtrArray *live)
{
    const ExField *field = ex_record_find_field(&ex_mission_record, kind->key, NULL);
    const GPtrArray *before = EX_SLOT(GPtrArray *const, field, part->before);
    const GPtrArray *after = EX_SLOT(GPtrArray *const, field, part->after);
    GPtrArray *additions = EX_SLOT(GPtrArray *, field, part->additions);
    g_autoptr(GArray) pairing = ex_list_pair(field->to, before, after, kind->kin);
    g_autoptr(GPtrArray) added = ex_pairing_list_new(pairing, after);

    for (guint i = 0; i < before->len; i++) {
        const void *edited = ex_pairing_follow(pairing, i, after);
        guint index = 0;

        if (edited && !ex_record_differs(field->to, before->pdata[i], edited) &&
            !ex_revision_mends(part->revision, field->to, edited))
            continue;

        void *copy = find_copy(kind, field->to, live, before->pdata[i], &index);
        if (copy && edited)
            ex_record_follow_edit(field->to, copy, before->pdata[i], edited);
        if (edited)
            g_ptr_array_add(additions, ex_record_copy(field->to, copy ? copy : edited));
        if (copy)
            ex_record_free(kind->live, g_ptr_array_steal_index(live, index));
    }
    for (guint i = 0; i < added->len; i++)
        g_ptr_array_add(additions, ex_record_copy(field->to, added->pdata[i]));
}

/* The store gains what the mission now gives, and loses what it gave. */
static void restock(const ExPlaceRevision *part)
{
    const GPtrArray *before = part->before->store, *after = part->after->store;

    if (!ex_record_differs_in(&ex_mission_record, "store", part->before, part->after))
        return;
    for (guint i = 0; i < after->len; i++)
        g_ptr_array_add(part->additions->store, ex_record_copy(&ex_stock_record, after->pdata[i]));
    for (guint i = 0; i < before->len; i++) {
        ExStock *loss = ex_record_copy(&ex_stock_record, before->pdata[i]);

        loss->count = -loss->count;
        if (ex_revision_follow_references(part->revision, &ex_stock_record, loss))
            g_ptr_array_add(part->additions->store, loss);
        else
            ex_record_free(&ex_stock_record, loss);
    }
}

void ex_revision_withdraw_things(const ExPlaceRevision *part, ExWorld *world)
{
    const ExPlace *place = world->place;

    withdraw(part, &(Kind){"items", NULL, &ex_pile_record, 0, "count"}, place->piles);
    withdraw(part, &(Kind){"hazards", "type", &ex_danger_record, offsetof(ExDanger, hazard), "on"},
             place->hazards);
    withdraw(part, &(Kind){"animations", NULL, &ex_showing_record, offsetof(ExShowing, animation)},
             place->animations);
    withdraw(part, &(Kind){"sounds", NULL, &ex_placed_sound_record}, place->soundscape.sounds);
    withdraw(part, &(Kind){"relations", NULL, &ex_relation_record, 0, "are"}, world->relations);
    restock(part);
}

/* A pile that was dropped in the game may have the id that the editor has given to a new one. */
static void make_way_for_piles(const ExPlaceRevision *part, ExPlace *place)
{
    const GPtrArray *added = part->additions->items;

    for (guint i = 0; i < added->len; i++)
        place->last_pile = MAX(place->last_pile, ((const ExPile *)added->pdata[i])->id);
    for (guint i = 0; i < added->len; i++) {
        ExPile *dropped = ex_inventory_find_pile(place, ((const ExPile *)added->pdata[i])->id, NULL);

        if (dropped && place->last_pile < INT32_MAX)
            dropped->id = ++place->last_pile;
    }
}

static void apply_sounds(const ExPlaceRevision *part, ExWorld *world)
{
    GPtrArray *playlist = world->place->soundscape.playlist;
    const guint n_pieces = playlist->len;
    const bool is_new = ex_record_differs_in(&ex_mission_record, "playlist", part->before, part->after);

    ex_soundscape_start(world,
                        &(ExMission){.sounds = part->additions->sounds, .playlist = part->after->playlist});
    g_ptr_array_remove_range(playlist, is_new ? 0 : n_pieces, is_new ? n_pieces : playlist->len - n_pieces);
}

/* A troupe keeps to its point wherever that now is in its routine, and on the map. */
static void follow_routine(const ExPlaceRevision *part, ExWorld *world, ExTroupe *troupe)
{
    const ExRoutine *before = ex_routine_find(part->before->routines, troupe->routine, NULL);
    const ExRoutine *after = ex_routine_find(part->after->routines, troupe->routine, NULL);

    if (!before || !after || after->points->len == 0 || troupe->index >= before->points->len ||
        !ex_record_differs(&ex_routine_record, before, after))
        return;

    const int found = ex_routine_find_point(after, ex_routine_get_point_id(before, troupe->index));
    const ExRoutinePoint *former = ex_routine_get_point(before, troupe->index);
    troupe->index = found >= 0 ? (guint)found : MIN(troupe->index, after->points->len - 1);
    troupe->resolved = after;

    const ExRoutinePoint *point = ex_troupe_get_point(troupe);
    if (troupe->stage == EX_STAGE_WALKING && !troupe->is_held && !ex_troupe_is_camera(troupe) &&
        (point->x != former->x || point->y != former->y))
        ex_routines_begin(world, troupe);
}

static void note_what_only_starts(const ExPlaceRevision *part)
{
    static const char *const keys[] = {"seed", "shots", "camera", "plays"};
    const char *path = part->after->script;

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        const ExField *field = ex_record_find_field(&ex_mission_record, keys[i], NULL);

        if (ex_field_differs(field, part->before, part->after))
            /* TRANSLATORS: the blank is a property of a mission, such as “Seed”. */
            ex_revision_note(part->revision, _("“%s” takes effect only from the start"), _(field->label));
    }
    if (path && g_strcmp0(ex_campaign_get_script(part->revision->former, part->before->script),
                          ex_campaign_get_script(part->revision->campaign, path)) != 0)
        ex_revision_note(part->revision, _("%s runs as the mission starts, so it has not been run again"),
                         path);
}

void ex_revision_apply_things(const ExPlaceRevision *part, ExWorld *world)
{
    ExPlace *place = world->place;
    const ExFile additions = {.data = part->additions};
    g_autoptr(ExProblems) problems = ex_problems_new();

    make_way_for_piles(part, place);
    ex_inventory_start(world, &additions, problems);
    ex_hazards_start(world, &additions, problems);
    ex_animations_start(world, &additions, problems);
    ex_revision_note_problems(part->revision, problems);
    ex_teams_start(world, part->additions);
    apply_sounds(part, world);
    ex_record_follow_edit(&ex_weather_record, &place->weather, &part->before->weather, &part->after->weather);
    for (guint i = 0; i < world->troupes->len; i++) {
        ExTroupe *troupe = g_ptr_array_index(world->troupes, i);

        if (troupe->routine && troupe->stage != EX_STAGE_OVER)
            follow_routine(part, world, troupe);
    }
    if (part->before->shroud != part->after->shroud && !ex_travel_is_visiting(world, place->id)) {
        g_array_set_size(place->shroud, 0);
        ex_shroud_start(world);
    }
    note_what_only_starts(part);
}
