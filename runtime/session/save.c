#include "session/save.h"

#include "base/files.h"
#include "schema/format.h"
#include "sim/groundwork.h"

typedef struct {
    ExNode node;
    char *campaign;
    char *content;
    int32_t rules;
    ExWorld world;
} Save;

static const ExField save_fields[] = {
    EX_ID(Save, campaign, N_("Campaign"), .required = true),
    EX_TEXT(Save, content, N_("Content hash"), .required = true,
            .help = N_("Of the campaign’s files, as they were.")),
    EX_INT(Save, rules, N_("Rules version"), .required = true,
           .help = N_("Hashes of the world compare only within one.")),
    EX_STRUCT(Save, world, N_("World"), .to = &ex_world_record, .required = true),
};

const ExRecord ex_save_record = EX_RECORD(Save, "save", save_fields, N_("Saved game"));

static char *content_hash(const ExCampaign *campaign)
{
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", ex_campaign_hash(campaign));
}

bool ex_save_write(const ExWorld *world, const char *path, GError **error)
{
    g_autofree char *content = content_hash(world->campaign);
    const Save borrowed = {.campaign = world->campaign->manifest->id,
                           .content = content,
                           .rules = EX_RULES_VERSION,
                           .world = *world};
    g_autoptr(GBytes) bytes = ex_format_write(&ex_save_record, &borrowed);

    return ex_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static ExWorld *resume(const ExCampaign *campaign, const Save *save, const char *name, ExProblems *warnings,
                       GError **error)
{
    g_autofree char *content = content_hash(campaign);
    const bool has_changed = g_strcmp0(save->content, content) != 0;

    if (!g_str_equal(save->campaign, campaign->manifest->id))
        return ex_fail_null(error, EX_ERROR_INVALID, _("this game belongs to the campaign “%s”, not to “%s”"),
                            save->campaign, campaign->manifest->id);
    if (save->rules != EX_RULES_VERSION)
        ex_problems_add(warnings, EX_SEVERITY_WARNING, name, 0,
                        _("saved under version %d of the rules, it continues under version %d"), save->rules,
                        EX_RULES_VERSION);
    if (has_changed)
        ex_problems_add(warnings, EX_SEVERITY_WARNING, name, 0, "%s",
                        _("the campaign has changed since this game was saved"));

    g_autoptr(ExWorld) world = ex_record_copy(&ex_world_record, &save->world);
    if (!ex_world_restore(world, campaign, error))
        return NULL;
    for (guint i = 0; has_changed && i < world->places->len; i++) {
        ExPlace *place = g_ptr_array_index(world->places, i);

        ex_groundwork_note_change(place, place->occupancy.extent);
    }
    return g_steal_pointer(&world);
}

ExWorld *ex_save_read(const ExCampaign *campaign, const char *path, ExProblems *warnings, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GBytes) bytes = ex_file_read(path, error);
    g_autoptr(ExProblems) problems = ex_problems_new();
    Save *save = bytes ? ex_format_read(&ex_save_record, bytes, name, problems) : NULL;

    if (bytes && !save) {
        ex_problem_to_error(ex_problems_find_error(problems, NULL), error);
        return NULL;
    }

    ExWorld *world = save ? resume(campaign, save, name, warnings, error) : NULL;
    ex_record_free(&ex_save_record, save);
    if (!world)
        g_prefix_error(error, "%s: ", name);
    return world;
}
