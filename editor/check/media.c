#include "check/media.h"

#include "audio/decoder.h"
#include "content/cast.h"
#include "content/tile-sheet.h"
#include "render/sheet.h"

static void add_failure(ExProblems *failures, const GError *error)
{
    /* What only this machine lacks is no reason to hold back a campaign. */
    if (error)
        ex_problems_add(failures,
                        g_error_matches(error, EX_ERROR, EX_ERROR_UNSUPPORTED) ? EX_SEVERITY_WARNING
                                                                               : EX_SEVERITY_ERROR,
                        NULL, 0, "%s", error->message);
}

static void try_audio(const ExCampaign *campaign, const char *path, int longest_seconds, ExProblems *failures)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ExDecoder) decoder = ex_decoder_open(campaign, path, longest_seconds, false, &error);

    add_failure(failures, error);
}

static void try_picture(const ExCampaign *campaign, const char *path, int columns, int rows,
                        ExProblems *failures)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) sheet = path ? ex_picture_load_sheet(campaign, path, columns, rows, &error) : NULL;

    add_failure(failures, error);
}

static void try_sound(const ExCampaign *campaign, const void *sound, ExProblems *failures)
{
    for (guint variant = 0; variant < ex_sound_count_files(sound); variant++)
        try_audio(campaign, ex_sound_get_file(sound, variant), EX_LONGEST_EFFECT_SECONDS, failures);
}

static void try_music(const ExCampaign *campaign, const void *music, ExProblems *failures)
{
    try_audio(campaign, ((const ExMusic *)music)->file, EX_LONGEST_MUSIC_SECONDS, failures);
}

static void try_sprite(const ExCampaign *campaign, const void *sprite, ExProblems *failures)
{
    g_autoptr(GError) error = NULL;

    ex_sheet_free(ex_sheet_load(campaign, sprite, &error));
    add_failure(failures, error);
}

static void try_ground(const ExCampaign *campaign, const void *type, ExProblems *failures)
{
    const ExGround *ground = type;

    try_picture(campaign, ground->picture, ground->variations, ground->frames, failures);
}

static void try_character(const ExCampaign *campaign, const void *type, ExProblems *failures)
{
    try_picture(campaign, ((const ExCharacterType *)type)->portrait, 1, 1, failures);
}

static void try_cast_member(const ExCampaign *campaign, const void *type, ExProblems *failures)
{
    const ExCastMember *member = type;

    try_picture(campaign, member->portrait, 1, 1, failures);
    for (guint i = 0; i < member->moods->len; i++)
        try_picture(campaign, ((const ExPortrait *)g_ptr_array_index(member->moods, i))->picture, 1, 1,
                    failures);
}

static void try_tile_sheet(const ExCampaign *campaign, const void *sheet, ExProblems *failures)
{
    try_picture(campaign, ((const ExTileSheet *)sheet)->picture, 1, 1, failures);
}

typedef struct {
    const ExRecord *record;
    void (*try_files)(const ExCampaign *campaign, const void *type, ExProblems *failures);
} Medium;

static const Medium media[] = {
    {&ex_sound_record, try_sound},
    {&ex_music_record, try_music},
    {&ex_sprite_record, try_sprite},
    {&ex_ground_record, try_ground},
    {&ex_character_type_record, try_character},
    {&ex_cast_member_record, try_cast_member},
    {&ex_tile_sheet_record, try_tile_sheet},
};

static const ExProblems *find_failures(const ExCampaign *campaign, const Medium *medium, const void *type,
                                       ExCheckCache *cache)
{
    const uint64_t hash = ex_record_hash(medium->record, type, ex_hash_text(0, medium->record->name));
    const uint64_t key = ex_check_hash_stamps(campaign, medium->record, type, hash);
    const ExProblems *known = ex_check_cache_find(cache, key);

    if (known)
        return known;

    ExProblems *failures = ex_problems_new();
    medium->try_files(campaign, type, failures);
    return ex_check_cache_add(cache, key, failures);
}

static const GPtrArray *list_types(const ExFile *type_file, const ExRecord *record)
{
    const ExField *field = type_file->record->fields;

    while (field->to != record)
        field++;
    return EX_SLOT(GPtrArray *const, field, type_file->data);
}

static void report(const ExFile *type_file, const void *type, const ExProblems *failures,
                   ExProblems *problems)
{
    for (guint i = 0; i < failures->len; i++) {
        const ExProblem *failure = g_ptr_array_index(failures, i);

        ex_file_report(type_file, problems, failure->severity, type, "%s", failure->cause);
    }
}

/* The pictures that one type has through the plugins that are on. */
typedef struct {
    const ExCampaign *campaign;
    const ExField *list; /* of the type file */
    GPtrArray *paths;
    uint64_t hash;
} Pictures;

static void note_picture(const ExTextUse *use, gpointer data)
{
    Pictures *pictures = data;
    const char *plugin = use->field->plugin ? use->field->plugin : pictures->list->plugin;

    if (plugin && use->field->medium == EX_MEDIUM_PICTURE &&
        ex_campaign_uses_plugin(pictures->campaign, plugin)) {
        g_ptr_array_add(pictures->paths, (gpointer)use->text);
        pictures->hash = ex_hash_text(pictures->hash, use->text);
    }
}

/* NULL if it has none. */
static const ExProblems *try_plugins_pictures(const ExCampaign *campaign, const ExField *list,
                                              const void *type, ExCheckCache *cache)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    Pictures pictures = {campaign, list, paths};

    ex_record_foreach_text(list->to, type, note_picture, &pictures);
    if (paths->len == 0)
        return NULL;

    const uint64_t key = ex_check_hash_stamps(campaign, list->to, type, pictures.hash);
    const ExProblems *known = ex_check_cache_find(cache, key);
    if (known)
        return known;

    ExProblems *failures = ex_problems_new();
    for (guint i = 0; i < paths->len; i++)
        try_picture(campaign, g_ptr_array_index(paths, i), 1, 1, failures);
    return ex_check_cache_add(cache, key, failures);
}

static bool is_cancelled(ExProgress *progress)
{
    return progress && ex_progress_is_cancelled(progress);
}

void ex_check_media(const ExCampaign *campaign, const ExFile *type_file, ExCheckCache *cache,
                    ExProgress *progress, ExProblems *problems)
{
    const ExRecord *record = type_file->record;

    for (const Medium *medium = media; medium < media + G_N_ELEMENTS(media); medium++) {
        const GPtrArray *types = list_types(type_file, medium->record);

        for (guint i = 0; i < types->len && !is_cancelled(progress); i++)
            report(type_file, types->pdata[i], find_failures(campaign, medium, types->pdata[i], cache),
                   problems);
    }
    if (campaign->manifest->plugins->len == 0)
        return;
    for (const ExField *list = record->fields; list < record->fields + record->n_fields; list++) {
        const GPtrArray *types =
            list->kind == &ex_kind_list ? EX_SLOT(GPtrArray *const, list, type_file->data) : NULL;

        for (guint i = 0; types && i < types->len && !is_cancelled(progress); i++) {
            const ExProblems *failures = try_plugins_pictures(campaign, list, types->pdata[i], cache);

            if (failures)
                report(type_file, types->pdata[i], failures, problems);
        }
    }
}
