#include "check/check.h"

#include "check/buildings.h"
#include "check/placing.h"
#include "check/regions.h"
#include "check/scripts.h"
#include "check/sounds.h"
#include "render/sheet.h"
#include "sim/world.h"

typedef struct {
    const ExCampaign *campaign;
    const ExFile *file;
    ExProblems *problems;
} Checker;

static void report(const Checker *checker, guint line, const GError *error)
{
    if (error)
        ex_problems_add(checker->problems, EX_SEVERITY_ERROR, checker->file->path, line, "%s",
                        error->message);
}

static void check_reference(const ExTextUse *use, gpointer data)
{
    const Checker *checker = data;
    g_autoptr(GError) error = NULL;

    /* A broken file has been reported where it is broken. */
    if (!use->field->to || ex_campaign_find_file(checker->campaign, use->field->to, use->text) ||
        ex_campaign_find(checker->campaign, use->field->to, use->text, &error))
        return;
    g_prefix_error(&error, "%s: ", use->field->key);
    report(checker, use->line, error);
}

static void check_pictures(const Checker *checker, const ExTypeFile *types)
{
    for (guint i = 0; i < types->sprites->len; i++) {
        const ExSprite *sprite = g_ptr_array_index(types->sprites, i);
        g_autoptr(GError) error = NULL;

        ex_sheet_free(ex_sheet_load(checker->campaign, sprite, &error));
        report(checker, sprite->node.line, error);
    }
    for (guint i = 0; i < types->grounds->len; i++) {
        const ExGround *ground = g_ptr_array_index(types->grounds, i);
        g_autoptr(GError) error = NULL;
        g_autoptr(GdkPixbuf) sheet = ground->picture
                                         ? ex_picture_load_sheet(checker->campaign, ground->picture,
                                                                 ground->variations, ground->frames, &error)
                                         : NULL;

        report(checker, ground->node.line, error);
    }
    for (guint i = 0; i < types->characters->len; i++) {
        const ExCharacterType *type = g_ptr_array_index(types->characters, i);
        g_autoptr(GError) error = NULL;
        g_autoptr(GdkPixbuf) portrait =
            type->portrait ? ex_picture_load(checker->campaign, type->portrait, &error) : NULL;

        report(checker, type->node.line, error);
    }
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
                ex_problems_add(checker->problems, EX_SEVERITY_WARNING, checker->file->path,
                                action->node.line,
                                _("the number %d is taken by “%s”, which scripts get instead"),
                                action->number, earlier->id);
        }
    }
}

static void check_types(const Checker *checker, const ExTypeFile *types)
{
    check_pictures(checker, types);
    check_action_numbers(checker, types);
}

static bool has_error_at(const ExProblems *problems, const ExProblem *like)
{
    for (guint i = 0; i < problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(problems, i);

        if (problem->severity == EX_SEVERITY_ERROR && problem->line == like->line &&
            g_str_equal(problem->file, like->file) && g_str_has_suffix(problem->cause, like->cause))
            return true;
    }
    return false;
}

static void check_mission(const Checker *checker)
{
    g_autoptr(ExProblems) placing = ex_problems_new();
    g_autoptr(ExWorld) world = ex_world_new(checker->campaign, checker->file->id, NULL, placing, NULL);

    ex_check_patches(checker->campaign, checker->file, checker->problems);
    if (world) {
        ex_check_placing(checker->file, world, checker->problems);
        ex_check_scripts(checker->file, world, checker->problems);
        ex_check_confinement(checker->file, world, checker->problems);
    }
    for (guint i = 0; i < placing->len; i++) {
        const ExProblem *problem = g_ptr_array_index(placing, i);

        if (!has_error_at(checker->problems, problem))
            ex_problems_add(checker->problems, problem->severity, problem->file, problem->line, "%s",
                            problem->cause);
    }
    if (!g_ptr_array_find_with_equal_func(checker->campaign->manifest->chapters, checker->file->id,
                                          g_str_equal, NULL))
        ex_problems_add(checker->problems, EX_SEVERITY_WARNING, checker->file->path, 0, "%s",
                        _("this mission is not among the chapters in campaign.json"));
}

static void check_map(const Checker *checker)
{
    ex_check_regions(checker->campaign, checker->file, checker->problems);
    ex_check_buildings(checker->campaign, checker->file, checker->problems);
}

static void check_manifest(const Checker *checker, const ExManifest *manifest)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < manifest->chapters->len; i++) {
        char *chapter = g_ptr_array_index(manifest->chapters, i);

        if (!g_hash_table_add(listed, chapter))
            ex_problems_add(checker->problems, EX_SEVERITY_WARNING, checker->file->path, manifest->node.line,
                            _("the chapter “%s” is listed twice"), chapter);
    }
    for (guint i = 0; i < manifest->plugins->len; i++)
        ex_problems_add(checker->problems, EX_SEVERITY_WARNING, checker->file->path, manifest->node.line,
                        _("this program has no plugin “%s”; its data is kept, but does nothing"),
                        (const char *)g_ptr_array_index(manifest->plugins, i));
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const ExProblem *first = *(const ExProblem *const *)a;
    const ExProblem *second = *(const ExProblem *const *)b;
    const int by_file = g_strcmp0(first->file, second->file);

    return by_file != 0 ? by_file : (first->line > second->line) - (first->line < second->line);
}

ExProblems *ex_check_campaign(const ExCampaign *campaign)
{
    Checker checker = {campaign, .problems = ex_problems_new()};

    for (guint i = 0; i < campaign->problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(campaign->problems, i);

        ex_problems_add(checker.problems, problem->severity, problem->file, problem->line, "%s",
                        problem->cause);
    }
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = checker.file = g_ptr_array_index(campaign->files, i);

        if (!file->data)
            continue;
        ex_record_foreach_text(file->record, file->data, check_reference, &checker);
        ex_check_sounds(campaign, file, checker.problems);
        if (file->record == &ex_type_file_record)
            check_types(&checker, file->data);
        else if (file->record == &ex_mission_record)
            check_mission(&checker);
        else if (file->record == &ex_map_record)
            check_map(&checker);
        else if (file->record == &ex_manifest_record)
            check_manifest(&checker, file->data);
    }
    g_ptr_array_sort(checker.problems, compare_places);
    return checker.problems;
}
