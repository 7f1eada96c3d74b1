#include "panels/problem-places.h"

#include "base/text.h"
#include "content/variable.h"
#include "document/address.h"
#include "document/billing.h"
#include "modes/choice.h"
#include "modes/failures.h"
#include "modes/requests.h"
#include "panels/scenes.h"

#include <string.h>

#define SEPARATOR "  ·  "

/* As in missions/start/relations/0. */
enum {
    ITEM_PARTS = 4
};

/* Finds the item of one of its file's own lists that a problem is about, or is within; or else the file. */
static bool locate_item(const ExCampaign *campaign, const ExProblem *problem, ExLocation *location)
{
    if (!problem->address || !ex_address_resolve(campaign, problem->address, location, NULL))
        return false;

    g_autofree char *root = ex_address_of_file(location->file, "");
    g_auto(GStrv) parts = g_strsplit(problem->address + strlen(root), "/", -1);
    g_autofree char *item =
        g_strv_length(parts) > 2 ? g_strjoin("/", root, parts[1], parts[2], NULL) : g_strdup(root);
    return ex_address_resolve(campaign, item, location, NULL);
}

static char *name_file(const ExFile *file)
{
    const ExMission *mission = file->data;

    if (file->record == &ex_mission_record)
        return g_strdup(mission->title ? mission->title : file->id);
    if (file->record == &ex_map_record)
        return g_strdup_printf(_("Map “%s”"), file->id);
    return g_strdup(file->record == &ex_manifest_record ? _("Campaign") : _("Types"));
}

/* The scene and the actor, if the problem is with a scene or a clip of the cutscene @within. */
static void add_staging(GString *place, const ExCampaign *campaign, const ExProblem *problem,
                        const ExLocation *within)
{
    const ExCutscene *cutscene = within->data;
    ExLocation location;

    if (!ex_address_resolve(campaign, problem->address, &location, NULL))
        return;
    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);
        g_autofree char *name =
            location.data == scene || location.list == scene->clips ? ex_scenes_name_scene(scene, i) : NULL;

        if (name)
            g_string_append_printf(place, SEPARATOR "%s", name);
    }

    g_autofree char *billing =
        location.record == &ex_scene_clip_record ? ex_billing_of_clip(location.data) : NULL;
    g_autofree char *actor =
        billing && *billing ? ex_billing_describe(billing, campaign, within->file->data) : NULL;
    if (actor)
        g_string_append_printf(place, SEPARATOR "%s", actor);
}

char *ex_problem_describe_place(const ExCampaign *campaign, const ExProblem *problem)
{
    ExLocation location;

    if (!locate_item(campaign, problem, &location))
        return problem->line > 0 ? g_strdup_printf(_("%s, line %u"), problem->file, problem->line)
                                 : g_strdup(problem->file);

    g_autofree char *name = name_file(location.file);
    g_autofree char *key = location.list ? ex_record_dup_key(location.record, location.data) : NULL;
    const ExCutscene *cutscene = location.record == &ex_cutscene_record ? location.data : NULL;
    GString *place = g_string_new(name);
    if (location.list)
        g_string_append_printf(place, SEPARATOR "%s", _(location.record->label));
    if (key)
        g_string_append_printf(place, " %s", cutscene && cutscene->name ? cutscene->name : key);
    if (cutscene)
        add_staging(place, campaign, problem, &location);
    if (!ex_rect_is_empty(problem->tiles))
        g_string_append_printf(place, SEPARATOR "%d, %d", problem->tiles.x, problem->tiles.y);
    return g_string_free(place, FALSE);
}

/* The field whose key begins the cause, or NULL. */
static const ExField *find_field(const ExCampaign *campaign, const ExProblem *problem)
{
    const char *colon = strstr(problem->cause, ": ");
    g_autofree char *key = colon ? g_strndup(problem->cause, (gsize)(colon - problem->cause)) : NULL;
    ExLocation location;

    return key && problem->address && ex_address_resolve(campaign, problem->address, &location, NULL)
               ? ex_record_find_field(location.record, key, NULL)
               : NULL;
}

char *ex_problem_describe_cause(const ExCampaign *campaign, const ExProblem *problem)
{
    const ExField *field = find_field(campaign, problem);
    g_autofree char *cause =
        field ? g_strconcat(_(field->label), strstr(problem->cause, ": "), NULL) : g_strdup(problem->cause);

    return ex_text_to_sentence(cause);
}

/* An item that no mode edits, such as a relation, can still be mended or deleted in the usual inspector. */
static void inspect_stray(ExEditor *editor, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", ITEM_PARTS + 1);

    if (g_strv_length(parts) < ITEM_PARTS || ex_mode_find_for_list(parts[2]))
        return;

    g_autofree char *item = g_strjoin("/", parts[0], parts[1], parts[2], parts[3], NULL);
    if (editor->current->mode->has_own_inspector)
        ex_editor_set_mode(editor, &ex_tiles_mode);
    ex_editor_choose(editor, item);
}

static void tell_where(ExEditor *editor, const ExProblem *problem)
{
    g_autofree char *message =
        g_strdup_printf(_("Mend “%s” in another program. It reloads here when you save it."), problem->file);

    ex_editor_tell(editor, message);
}

void ex_problem_go_to(ExEditor *editor, const ExProblem *problem)
{
    /* Going there changes what is listed. */
    g_autofree char *address = g_strdup(problem->address);
    const ExRect tiles = problem->tiles;
    ExLocation location;

    if (!address) {
        if (!ex_editor_open_script(editor, problem->file, problem->line, NULL) &&
            !ex_editor_show_playthrough(editor, problem->file))
            tell_where(editor, problem);
        return;
    }

    const ExField *field = find_field(editor->campaign, problem);
    if (ex_editor_edit_menus(editor, address, field ? field->key : NULL) ||
        !locate_item(editor->campaign, problem, &location))
        return;

    const ExRecord *kind = location.file->record;
    if (kind == &ex_type_file_record && location.list) {
        ex_editor_edit_type(editor, location.record, ((const ExType *)location.data)->id);
        return;
    }

    const bool is_shown = ex_editor_reveal(editor, address);
    if (location.record == &ex_variable_record)
        return;
    if (is_shown && editor->terrain)
        ex_editor_bring_into_view(editor, tiles);
    if (is_shown && location.list)
        inspect_stray(editor, address);
    if (kind == &ex_manifest_record || (is_shown && !location.list))
        gtk_widget_activate_action(GTK_WIDGET(editor->view),
                                   is_shown ? "win.settings" : "win.campaign-settings", NULL);
    else if (!is_shown)
        ex_editor_tell(editor, _("No chapter has this map"));
}
