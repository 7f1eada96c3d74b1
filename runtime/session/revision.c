#include "content/playthrough.h"
#include "content/script-file.h"
#include "script/silence.h"
#include "session/revision-private.h"
#include "sim/backdrop.h"
#include "sim/corpses.h"
#include "sim/rule-set.h"
#include "sim/travel.h"
#include "sim/variables.h"

void ex_revision_note(const ExRevision *revision, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (revision->notes && !g_ptr_array_find_with_equal_func(revision->notes, note, g_str_equal, NULL))
        g_ptr_array_add(revision->notes, g_steal_pointer(&note));
}

void ex_revision_note_problems(const ExRevision *revision, const ExProblems *problems)
{
    for (guint i = 0; i < problems->len; i++)
        /* TRANSLATORS: the blank is a cause. */
        ex_revision_note(revision, _("Something could not be placed: %s"),
                         ((const ExProblem *)g_ptr_array_index(problems, i))->cause);
}

/* Clips are the editor's, and playthroughs are of other games. */
static bool is_played(const ExFile *file)
{
    return file->record == &ex_manifest_record || file->record == &ex_type_file_record ||
           file->record == &ex_map_record || file->record == &ex_mission_record ||
           (ex_file_is_text(file) && !ex_file_is_playthrough(file));
}

static bool file_differs(const ExFile *file, const ExFile *other)
{
    return file->data && other->data ? ex_record_differs(file->record, file->data, other->data)
                                     : file->data != other->data;
}

bool ex_revision_is_needed(const ExCampaign *former, const ExCampaign *campaign)
{
    int n_unpaired = 0;

    for (guint i = 0; i < former->files->len; i++)
        n_unpaired += is_played(g_ptr_array_index(former->files, i));
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);
        const ExFile *other = ex_campaign_find_path(former, file->path);

        if (is_played(file) && (!other || file_differs(file, other)))
            return true;
        n_unpaired -= is_played(file);
    }
    return n_unpaired != 0;
}

/* Its types would all seem deleted. */
static bool check_type_files(const ExCampaign *former, const ExCampaign *campaign, GError **error)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);
        const ExFile *other = ex_campaign_find_path(former, file->path);

        if (file->record != &ex_type_file_record || file->data || !other || !other->data)
            continue;

        const ExProblem *problem = ex_problems_find_error(campaign->problems, file->path);
        return problem ? ex_problem_to_error(problem, error)
                       : ex_fail(error, EX_ERROR_INVALID, _("%s cannot be read"), file->path);
    }
    return true;
}

static bool check_place(const ExPlace *place, const ExCampaign *campaign, GError **error)
{
    if (!ex_campaign_find_file(campaign, &ex_mission_record, place->id))
        return ex_fail(error, EX_ERROR_NOT_FOUND, _("the chapter “%s” has been deleted or renamed"),
                       place->id);

    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, place->id, error);
    if (!mission)
        return false;
    if (g_strcmp0(mission->map, place->map) != 0)
        return ex_fail(error, EX_ERROR_INVALID, _("the chapter “%s” now has another map"), place->id);
    if (!place->terrain)
        return true;

    const ExMap *former = place->terrain->map;
    const ExMap *map = ex_campaign_find(campaign, &ex_map_record, place->map, error);
    return map && ((map->width == former->width && map->height == former->height) ||
                   ex_fail(error, EX_ERROR_INVALID, _("the map “%s” had %d × %d tiles, and now has %d × %d"),
                           place->map, former->width, former->height, map->width, map->height));
}

/* Reads the handlers and the triggers in a world with nobody in it. */
static bool check_story(const ExSession *session, const ExCampaign *campaign, const char *id, GError **error)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, id, NULL);
    g_autoptr(ExWorld) trial = ex_record_new(&ex_world_record);
    ExPlace *place = ex_record_new(&ex_place_record);

    place->id = g_strdup(id);
    place->map = g_strdup(mission->map);
    trial->chapter = g_strdup(place->id);
    trial->here = g_strdup(place->id);
    trial->vars = ex_value_copy(session->world->vars);
    g_ptr_array_add(trial->places, place);
    if (!ex_world_restore(trial, campaign, error))
        return false;
    ex_variables_join(trial);

    g_autoptr(ExDispatcher) dispatcher = ex_dispatcher_new(session->registry, trial, ex_print_nothing, NULL);
    return ex_world_check_handlers(trial, error);
}

static bool check(const ExSession *session, const ExCampaign *campaign, GError **error)
{
    const ExWorld *world = session->world;

    for (guint i = 0; i < world->places->len; i++) {
        if (!check_place(g_ptr_array_index(world->places, i), campaign, error))
            return false;
    }
    return check_type_files(world->campaign, campaign, error) &&
           check_story(session, campaign, world->chapter, error) &&
           (!world->venue || check_story(session, campaign, world->venue, error));
}

static void clear_part(gpointer data)
{
    ExPlaceRevision *part = data;

    ex_record_free(&ex_mission_record, part->additions);
    g_hash_table_unref(part->stranded);
}

/* Beside the world's places. */
static GArray *list_parts(const ExRevision *revision, const ExWorld *world)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(ExPlaceRevision));

    g_array_set_clear_func(parts, clear_part);
    for (guint i = 0; i < world->places->len; i++) {
        const ExPlace *place = g_ptr_array_index(world->places, i);
        const ExPlaceRevision part = {
            revision, ex_campaign_find(revision->former, &ex_mission_record, place->id, NULL),
            ex_campaign_find(revision->campaign, &ex_mission_record, place->id, NULL),
            ex_record_new(&ex_mission_record),
            g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};

        g_array_append_val(parts, part);
    }
    return parts;
}

static ExPlaceRevision *get_part(GArray *parts, const ExWorld *world)
{
    guint index = 0;

    g_ptr_array_find(world->places, world->place, &index);
    return &g_array_index(parts, ExPlaceRevision, index);
}

static void withdraw(ExWorld *world, gpointer parts)
{
    ExPlaceRevision *part = get_part(parts, world);

    ex_revision_withdraw_people(part, world);
    ex_revision_withdraw_types(part, world);
    ex_revision_withdraw_things(part, world);
    ex_corpses_gather(world);
    ex_revision_note_stranded(part, world);
}

/* It may be that of a plugin that is now off. Those that are on give theirs again as they revise. */
static void drop_prowess(ExWorld *world)
{
    const GArray *list = world->place->prowess;

    while (list->len > 0)
        ex_prowess_drop(world, g_array_index(list, ExProwess, list->len - 1).id);
}

static void apply(ExWorld *world, gpointer parts)
{
    ExPlaceRevision *part = get_part(parts, world);

    if (ex_record_differs_in(&ex_manifest_record, "plugins", part->revision->former->manifest,
                             world->campaign->manifest))
        drop_prowess(world);
    ex_revision_apply_types(part, world);
    ex_revision_apply_people(part, world);
    ex_revision_rescue(part, world);
    ex_revision_apply_things(part, world);
    ex_revision_apply_ground(part, world);
    ex_corpses_gather(world);
}

/* Takes @copy, a bare one with the same places, and makes it the session's world on the same charted ground.
 */
static bool take_over(ExSession *session, ExWorld *copy, const ExCampaign *campaign, GArray *parts,
                      GError **error)
{
    for (guint i = 0; i < copy->places->len; i++) {
        ExPlace *place = g_ptr_array_index(session->world->places, i);

        if (place->terrain)
            g_array_index(parts, ExPlaceRevision, i).changed =
                ex_backdrop_hang(ex_backdrop_strike(place), g_ptr_array_index(copy->places, i), campaign);
    }
    return ex_session_replace_world(session, copy, campaign, error);
}

static bool revise(const ExRevision *revision, ExSession *session, GError **error)
{
    ExWorld *world = session->world;
    g_autoptr(GArray) parts = list_parts(revision, world);

    ex_travel_foreach(world, withdraw, parts);

    ExWorld *copy = ex_record_copy(&ex_world_record, world);
    ex_revision_mend_types(revision, copy);
    ex_revision_mend_components(revision, copy);
    ex_revision_mend_variables(revision, copy);
    ex_revision_mend_story(revision, copy);
    if (!take_over(session, copy, revision->campaign, parts, error))
        return false;
    ex_travel_foreach(world, apply, parts);
    ex_revision_apply_story(revision, world);
    EX_RULE_SETS_CALL(world, revise, world, revision->former);
    /* Restoring it once more forgets the crossings of those who were moved, which set off no trigger. */
    return take_over(session, ex_record_copy(&ex_world_record, world), revision->campaign, parts, error);
}

/* What a world has that a copy of it lacks. */
typedef struct {
    GArray *events;
    guint n_old_events;
    GError *failure;
    const void *culprit;
} Moment;

static void clear_event(gpointer event)
{
    g_free((char *)((ExEvent *)event)->text);
}

/* The events that a revision causes are dropped, so nothing hears of it as of a part of the game. */
static Moment set_aside(ExWorld *world)
{
    const Moment moment = {world->events, world->n_old_events, g_steal_pointer(&world->calls.failure),
                           world->calls.culprit};

    world->events = g_array_new(FALSE, FALSE, sizeof(ExEvent));
    g_array_set_clear_func(world->events, clear_event);
    world->n_old_events = world->calls.n_delivered = 0;
    return moment;
}

bool ex_session_revise(ExSession *session, const ExCampaign *campaign, GPtrArray *notes, GError **error)
{
    ExWorld *world = session->world;

    if (!check(session, campaign, error))
        return false;

    g_autoptr(GHashTable) renamed = ex_revision_find_renamed(world->campaign, campaign);
    const ExRevision revision = {world->campaign, campaign, notes, renamed};
    g_autoptr(ExWorld) spare = ex_record_copy(&ex_world_record, world);
    const guint n_notes = notes ? notes->len : 0;
    Moment moment = set_aside(world);
    const bool succeeded = revise(&revision, session, error);

    /* Only a limit gets past the checks, such as that of the types which a map can list. */
    if (!succeeded) {
        ex_session_replace_world(session, g_steal_pointer(&spare), revision.former, NULL);
        g_clear_error(&world->calls.failure);
        world->calls.failure = g_steal_pointer(&moment.failure);
        world->calls.culprit = moment.culprit;
        if (notes)
            g_ptr_array_set_size(notes, (int)n_notes);
    }
    g_clear_error(&moment.failure);
    g_array_unref(world->events);
    world->events = moment.events;
    world->n_old_events = moment.n_old_events;
    world->calls.n_delivered = moment.events->len;
    return succeeded;
}
