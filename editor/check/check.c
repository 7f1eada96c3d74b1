#include "check/check.h"

#include "check/buildings.h"
#include "check/cutscenes.h"
#include "check/extension.h"
#include "check/front.h"
#include "check/layers.h"
#include "check/media.h"
#include "check/objectives.h"
#include "check/overflow.h"
#include "check/placing.h"
#include "check/playthroughs.h"
#include "check/reach.h"
#include "check/regions.h"
#include "check/roles.h"
#include "check/scripts.h"
#include "check/spots.h"
#include "check/translations.h"
#include "check/visits.h"
#include "check/waiting.h"
#include "content/clip.h"
#include "content/playthrough.h"
#include "content/script-file.h"
#include "document/front.h"
#include "document/plugin-links.h"
#include "document/subject.h"
#include "document/things.h"

/* For one file. */
typedef struct {
    const ExCampaign *campaign;
    const ExFile *file;
    ExCheckCache *cache;
    ExProgress *progress;
    ExProblems *problems;
    GHashTable *missing; /* the errors of its broken references */
} Checker;

static bool is_cancelled(ExProgress *progress)
{
    return progress && ex_progress_is_cancelled(progress);
}

static void check_reference(const ExTextUse *use, gpointer data)
{
    const Checker *checker = data;
    g_autoptr(GError) error = NULL;
    ExLocation location;

    if (use->field->names)
        ex_file_check_name(checker->campaign, checker->file, use->field, use->text, &error);
    /* A broken file has been reported where it is broken. */
    else if (use->field->to && !ex_campaign_find_file(checker->campaign, use->field->to, use->text))
        ex_campaign_find(checker->campaign, use->field->to, use->text, &error);
    if (!error)
        return;

    g_autofree char *address = ex_address_of_file(checker->file, use->address);
    ExProblem *problem = ex_problems_add(checker->problems, EX_SEVERITY_ERROR, checker->file->path, use->line,
                                         "%s: %s", use->field->key, error->message);
    if (ex_address_resolve(checker->campaign, address, &location, NULL))
        problem->subject = location.data;
    g_hash_table_add(checker->missing, g_strdup(error->message));
    g_hash_table_add(checker->missing, g_strdup(problem->cause));
}

static void check_action_numbers(const Checker *checker, const ExTypeFile *types)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(checker->campaign, &ex_action_record);

    for (guint i = 0; i < types->actions->len; i++) {
        const ExAction *action = g_ptr_array_index(types->actions, i);

        for (guint n = 0; action->number != EX_UNSET && n < ids->len &&
                          !g_str_equal(g_ptr_array_index(ids, n), action->id);
             n++) {
            const ExAction *earlier =
                ex_campaign_find(checker->campaign, &ex_action_record, g_ptr_array_index(ids, n), NULL);

            if (earlier->number == action->number)
                ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, action,
                               _("the number %d is taken by “%s”, which scripts get instead"), action->number,
                               earlier->id);
        }
    }
}

static void check_start(const Checker *checker, ExDifficulty difficulty)
{
    g_autoptr(ExProblems) placing = ex_problems_new();
    g_autoptr(ExWorld) world =
        ex_world_new_on(checker->campaign, checker->file->id, NULL, difficulty, placing, NULL);

    if (world && !is_cancelled(checker->progress)) {
        ex_check_placing(checker->file, world, checker->problems);
        ex_check_scripts(checker->file, world, checker->problems);
        ex_check_confinement(checker->file, world, checker->problems);
        ex_check_waiting(checker->file, world, checker->problems);
        ex_check_reach(checker->file, world, checker->problems);
        if (difficulty == EX_DIFFICULTY_MEDIUM)
            ex_check_cutscenes(checker->file, world, checker->cache, checker->progress, checker->problems);
        ex_check_objectives(checker->file, world, checker->problems);
        ex_check_start_by_plugins(checker->file, world, checker->problems);
    }
    for (guint i = 0; i < placing->len; i++) {
        const ExProblem *problem = g_ptr_array_index(placing, i);

        if (!g_hash_table_contains(checker->missing, problem->cause))
            ex_problems_add_copy(checker->problems, problem);
    }
}

static bool differs_by_difficulty(const ExFile *file)
{
    for (const ExField *field = file->record->fields; field < file->record->fields + file->record->n_fields;
         field++) {
        const GPtrArray *items =
            field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *const, field, file->data) : NULL;

        for (guint i = 0; items && i < items->len; i++) {
            if (ex_record_get_difficulties(field->to, g_ptr_array_index(items, i)) != 0)
                return true;
        }
    }
    return false;
}

static void check_mission(const Checker *checker)
{
    const bool differs = differs_by_difficulty(checker->file);

    ex_check_overflow(checker->file, checker->problems);
    ex_check_patches(checker->campaign, checker->file, checker->problems);
    ex_check_station(checker->campaign, checker->file, checker->problems);
    ex_check_roles(checker->campaign, checker->file, checker->problems);
    for (ExDifficulty difficulty = 0; difficulty < EX_N_DIFFICULTIES; difficulty++) {
        if (differs || difficulty == EX_DIFFICULTY_MEDIUM)
            check_start(checker, difficulty);
    }
    if (!g_ptr_array_find_with_equal_func(checker->campaign->manifest->chapters, checker->file->id,
                                          g_str_equal, NULL) &&
        !ex_links_lead_to(checker->campaign, checker->file->id) &&
        !ex_visits_lead_to(checker->campaign, checker->file->id) &&
        !ex_campaign_find_chapter_before(checker->campaign, checker->file->id))
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, checker->file->data, "%s",
                       _("this mission is not among the chapters in campaign.json"));
}

static void check_manifest(const Checker *checker, const ExManifest *manifest)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < manifest->chapters->len; i++) {
        char *chapter = g_ptr_array_index(manifest->chapters, i);

        if (!g_hash_table_add(listed, chapter))
            ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, manifest,
                           _("the chapter “%s” is listed twice"), chapter);
    }
    for (guint i = 0; i < manifest->plugins->len; i++) {
        const char *plugin = g_ptr_array_index(manifest->plugins, i);

        if (!ex_plugins_find(plugin))
            ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, manifest,
                           _("this program has no plugin “%s”; its data is kept, but does nothing"), plugin);
    }
}

/* The id of the map that a file is, or is played on; or NULL. */
static const char *get_map_id(const ExFile *file)
{
    if (file->record == &ex_mission_record && file->data)
        return ((const ExMission *)file->data)->map;
    return file->record == &ex_map_record ? file->id : NULL;
}

static ExProblems *check_file(const ExCampaign *campaign, const ExFile *file, ExCheckCache *cache,
                              ExProgress *progress)
{
    g_autoptr(GHashTable) missing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Checker checker = {campaign, file, cache, progress, ex_problems_new(), missing};

    ex_record_foreach_text(file->record, file->data, check_reference, &checker);
    if (file->record == &ex_type_file_record) {
        ex_check_media(campaign, file, cache, progress, checker.problems);
        check_action_numbers(&checker, file->data);
    } else if (file->record == &ex_mission_record) {
        check_mission(&checker);
    } else if (file->record == &ex_map_record) {
        ex_check_regions(campaign, file, checker.problems);
        ex_check_buildings(campaign, file, checker.problems);
        ex_check_layers(campaign, file, checker.problems);
    } else {
        check_manifest(&checker, file->data);
        ex_check_front(campaign, file, cache, checker.problems);
    }
    ex_check_file_by_plugins(campaign, file, checker.problems);
    ex_check_spots(campaign, file, ex_campaign_find(campaign, &ex_map_record, get_map_id(file), NULL),
                   checker.problems);
    return checker.problems;
}

static uint64_t hash_links(const ExCampaign *campaign, const ExFile *file, uint64_t key)
{
    if (file->record != &ex_mission_record || campaign->manifest->plugins->len == 0)
        return key;

    g_autoptr(GPtrArray) onward = ex_links_list_onward(campaign, file->data);
    for (guint i = 0; i < onward->len; i++) {
        const ExFile *other = g_ptr_array_index(onward, i);
        const ExFile *map =
            get_map_id(other) ? ex_campaign_find_file(campaign, &ex_map_record, get_map_id(other)) : NULL;

        key = ex_hash_mix(ex_hash_mix(key, other->revision), map ? map->revision : 0);
        key = ex_check_hash_stamps(campaign, other->record, other->data, key);
    }
    return ex_hash_mix(key, ex_links_lead_to(campaign, file->id));
}

/* The problems of a map or a mission depend on which files there are, and on what is in all but those of
 * other maps, unless the game or a cutscene goes on to those. */
static uint64_t make_key(const ExCampaign *campaign, const ExFile *file)
{
    uint64_t key = ex_check_hash_stamps(campaign, file->record, file->data, ex_hash_text(0, file->path));

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *other = g_ptr_array_index(campaign->files, i);

        /* The stamps cover those of these that matter. */
        if (ex_file_is_text(other) || ex_file_is_playthrough(other))
            continue;
        key = ex_hash_text(key, other->path);
        if (!get_map_id(other) || g_strcmp0(get_map_id(other), get_map_id(file)) == 0)
            key = ex_hash_mix(key, other->revision);
    }
    return ex_visits_hash(campaign, file,
                          ex_check_hash_station(campaign, file, hash_links(campaign, file, key)));
}

static void add_problems_of(const ExCampaign *campaign, const ExFile *file, ExCheckCache *cache,
                            ExProgress *progress, ExProblems *problems)
{
    const uint64_t key = make_key(campaign, file);
    const ExProblems *known = get_map_id(file) ? ex_check_cache_find(cache, key) : NULL;
    g_autoptr(ExProblems) found =
        known ? g_ptr_array_ref((ExProblems *)known) : check_file(campaign, file, cache, progress);

    if (!known && get_map_id(file) && !is_cancelled(progress))
        ex_check_cache_add(cache, key, g_ptr_array_ref(found));
    for (guint i = 0; i < found->len; i++)
        ex_problems_add_copy(problems, g_ptr_array_index(found, i));
}

/* Missions may share a script, and difficulties share most of a mission. */
static void drop_repeats(ExProblems *problems)
{
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gsize count = 0;
    g_autofree ExProblem **all = (ExProblem **)g_ptr_array_steal(problems, &count);
    g_autoptr(ExProblems) repeats = ex_problems_new();

    for (gsize i = 0; i < count; i++) {
        char *key = g_strdup_printf("%s:%u:%s:%s", all[i]->file, all[i]->line,
                                    all[i]->address ? all[i]->address : "", all[i]->cause);

        g_ptr_array_add(g_hash_table_add(listed, key) ? problems : repeats, all[i]);
    }
}

/* Records that are on no line yet will be at the ends of their lists. */
static guint get_rank(const ExProblem *problem)
{
    return problem->address && problem->line == 0 ? G_MAXUINT : problem->line;
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const ExProblem *first = *(const ExProblem *const *)a;
    const ExProblem *second = *(const ExProblem *const *)b;
    const int by_file = g_strcmp0(first->file, second->file);

    return by_file != 0 ? by_file
                        : (get_rank(first) > get_rank(second)) - (get_rank(first) < get_rank(second));
}

/* A stamp is no part of the game, and says what it lacks when it is placed. A script is checked with the
 * mission that names it, or among the commands or the playthroughs. */
static bool is_checked(const ExFile *file)
{
    return file->data && file->record != &ex_clip_record && !ex_file_is_text(file) &&
           !ex_file_is_playthrough(file);
}

ExProblems *ex_check_snapshot(const ExCampaign *snapshot, ExCheckCache *cache, ExProgress *progress)
{
    g_autoptr(ExProblems) problems = ex_problems_new();

    for (guint i = 0; i < snapshot->problems->len; i++)
        ex_problems_add_copy(problems, g_ptr_array_index(snapshot->problems, i));
    for (guint i = 0; i < snapshot->files->len; i++) {
        const ExFile *file = g_ptr_array_index(snapshot->files, i);

        if (is_checked(file) && !get_map_id(file))
            ex_check_spots(snapshot, file, NULL, problems);
    }
    for (guint i = 0; i < snapshot->files->len; i++) {
        const ExFile *file = g_ptr_array_index(snapshot->files, i);

        if (is_checked(file))
            add_problems_of(snapshot, file, cache, progress, problems);
        if (is_cancelled(progress))
            return NULL;
    }
    ex_check_commands(snapshot, problems);
    ex_check_playthroughs(snapshot, problems);
    ex_check_translations(snapshot, problems);
    ex_check_cache_sweep(cache);
    drop_repeats(problems);
    g_ptr_array_sort(problems, compare_places);
    return g_steal_pointer(&problems);
}

ExProblems *ex_check_campaign(const ExCampaign *campaign)
{
    g_autoptr(ExCheckCache) cache = ex_check_cache_new();

    return ex_check_snapshot(campaign, cache, NULL);
}
