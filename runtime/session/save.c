#include "session/save-file.h"
#include "session/save-parts.h"
#include "session/sealed-file.h"
#include "sim/groundwork.h"
#include "sim/variables.h"

#define COORDINATE .min = -FARTHEST, .max = FARTHEST
#define ZOOM .min = 0, .max = 100000

enum {
    FARTHEST = 1 << 20
};

static const ExField label_fields[] = {
    EX_TEXT(ExSaveLabel, name, N_("Name")),
    EX_INT(ExSaveLabel, date, N_("Date"), .min = 0, .max = INT64_C(250000000000000),
           .help = N_("In milliseconds since 1970.")),
    EX_ID(ExSaveLabel, mission, N_("Chapter")),
    EX_INT(ExSaveLabel, seconds, N_("Seconds played")),
    EX_TEXT(ExSaveLabel, thumbnail, N_("Thumbnail"), .help = N_("A picture, in base64.")),
};

const ExRecord ex_save_label_record = EX_RECORD(ExSaveLabel, "save_label", label_fields, N_("Label"));

static const ExField outlook_fields[] = {
    EX_INT(ExOutlook, x, N_("X"), COORDINATE, .unit = EX_UNIT_PIXELS),
    EX_INT(ExOutlook, y, N_("Y"), COORDINATE, .unit = EX_UNIT_PIXELS),
    EX_INT(ExOutlook, zoom, N_("Zoom"), ZOOM, .help = N_("In thousandths.")),
    EX_INT(ExOutlook, home_x, N_("X to return to"), COORDINATE, .unit = EX_UNIT_PIXELS),
    EX_INT(ExOutlook, home_y, N_("Y to return to"), COORDINATE, .unit = EX_UNIT_PIXELS),
    EX_INT(ExOutlook, home_zoom, N_("Zoom to return to"), ZOOM),
    EX_NUMBERS(ExOutlook, selection, N_("Selection")),
    EX_BOOL(ExOutlook, paused, N_("Paused")),
};

const ExRecord ex_outlook_record = EX_RECORD(ExOutlook, "outlook", outlook_fields, N_("The player’s view"));

static const ExField save_fields[] = {
    EX_ID(ExSave, campaign, N_("Campaign"), .required = true),
    EX_TEXT(ExSave, version, N_("Version"), .help = N_("Of the campaign, as it was.")),
    EX_TEXT(ExSave, content, N_("Content hash"), .required = true,
            .help = N_("Of the campaign’s files, as they were.")),
    EX_INT(ExSave, rules, N_("Rules version"), .required = true,
           .help = N_("Hashes of the world compare only within one.")),
    EX_STRUCT(ExSave, label, N_("Label"), .to = &ex_save_label_record),
    EX_STRUCT(ExSave, world, N_("World"), .to = &ex_world_record, .required = true),
    EX_STRUCT(ExSave, outlook, N_("The player’s view"), .to = &ex_outlook_record),
    EX_LIST(ExSave, parts, N_("Parts of the campaign"), .to = &ex_save_part_record),
    EX_SEAL(ExSave),
};

const ExRecord ex_save_record =
    EX_RECORD(ExSave, "save", save_fields, N_("Saved game"), .derived = offsetof(ExSave, is_altered));

ExSave *ex_save_new(const ExWorld *world)
{
    const ExManifest *manifest = world->campaign->manifest;
    ExSave *save = ex_record_new(&ex_save_record);

    save->campaign = g_strdup(manifest->id);
    save->version = g_strdup(manifest->version);
    save->content = ex_save_parts_dup_content_hash(world->campaign);
    save->rules = EX_RULES_VERSION;
    save->label.mission = g_strdup(world->chapter);
    save->label.seconds = world->plot.clock / EX_TICKS_A_SECOND;
    ex_record_copy_into(&ex_world_record, &save->world, world);
    ex_save_parts_gather(save->parts, world);
    return save;
}

void ex_save_free(ExSave *save)
{
    ex_record_free(&ex_save_record, save);
}

/* NULL if the campaign is as it was. */
static char *describe_changes(const ExSave *save, const ExCampaign *campaign, bool has_other_content)
{
    const char *version = campaign->manifest->version;
    const bool is_other_version = save->version && version && !g_str_equal(save->version, version);
    g_autofree char *parts = ex_save_parts_compare(save->parts, campaign);

    if (!parts && !has_other_content)
        return NULL;

    g_autofree char *since =
        is_other_version
            ? g_strdup_printf(
                  _("this game was saved in version %s of the campaign, which is now at version %s"),
                  save->version, version)
            : g_strdup(_("the campaign has changed since this game was saved"));
    return parts ? g_strdup_printf("%s (%s)", since, parts) : g_steal_pointer(&since);
}

ExWorld *ex_save_restore(const ExSave *save, const ExCampaign *campaign, const char *name,
                         ExProblems *warnings, GError **error)
{
    if (!g_str_equal(save->campaign, campaign->manifest->id))
        return ex_fail_null(error, EX_ERROR_INVALID, _("this game belongs to the campaign “%s”, not to “%s”"),
                            save->campaign, campaign->manifest->id);

    g_autofree char *content = ex_save_parts_dup_content_hash(campaign);
    const bool has_other_content = g_strcmp0(save->content, content) != 0;
    g_autofree char *changes = describe_changes(save, campaign, has_other_content);
    g_autoptr(ExWorld) world = ex_record_copy(&ex_world_record, &save->world);

    if (!ex_save_parts_check_maps(save->parts, campaign, error) ||
        !ex_world_restore(world, campaign, error) ||
        !ex_campaign_find(campaign, &ex_mission_record, world->chapter, error) ||
        !ex_campaign_find(campaign, &ex_mission_record, ex_world_get_venue(world), error)) {
        if (changes)
            g_prefix_error(error, _("%s, and it cannot go on: "), changes);
        return NULL;
    }
    if (save->is_altered)
        ex_problems_add(warnings, EX_SEVERITY_WARNING, name, 0, "%s",
                        _("the file has been edited or damaged since it was saved"));
    if (save->rules != EX_RULES_VERSION)
        ex_problems_add(warnings, EX_SEVERITY_WARNING, name, 0,
                        _("saved under version %d of the rules, it continues under version %d"), save->rules,
                        EX_RULES_VERSION);
    if (changes)
        ex_problems_add(warnings, EX_SEVERITY_WARNING, name, 0, "%s", changes);
    if (has_other_content)
        ex_variables_join(world);
    for (guint i = 0; has_other_content && i < world->places->len; i++) {
        ExPlace *place = g_ptr_array_index(world->places, i);

        ex_groundwork_note_change(place, place->occupancy.extent);
    }
    return g_steal_pointer(&world);
}

bool ex_save_write(const ExWorld *world, const char *path, GError **error)
{
    g_autoptr(ExSave) save = ex_save_new(world);

    return ex_save_store(save, path, error);
}

ExWorld *ex_save_read(const ExCampaign *campaign, const char *path, ExProblems *warnings, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(ExSave) save = ex_save_open(path, error);
    ExWorld *world = save ? ex_save_restore(save, campaign, name, warnings, error) : NULL;

    if (save && !world)
        g_prefix_error(error, "%s: ", name);
    return world;
}
