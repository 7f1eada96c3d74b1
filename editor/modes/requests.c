#include "modes/requests.h"

#include "content/playthrough.h"
#include "document/front.h"
#include "document/usages.h"
#include "modes/choice.h"

void ex_editor_edit_type(ExEditor *self, const ExRecord *record, const char *id)
{
    g_signal_emit_by_name(self, "request", &(ExRequest){EX_REQUEST_EDIT_TYPE, record, id});
}

void ex_editor_new_type(ExEditor *self, const ExRecord *record)
{
    g_signal_emit_by_name(self, "request", &(ExRequest){EX_REQUEST_NEW_TYPE, record});
}

static void request_for(ExEditor *self, ExRequestKind kind, const char *address)
{
    g_autofree char *copy = g_strdup(address);

    g_signal_emit_by_name(self, "request", &(ExRequest){kind, .address = copy});
}

void ex_editor_edit_variable(ExEditor *self, const char *address)
{
    request_for(self, EX_REQUEST_VARIABLE, address);
}

bool ex_editor_edit_menus(ExEditor *self, const char *address, const char *key)
{
    g_autofree char *copy = g_strdup(address);
    ExLocation location;

    if (!ex_address_resolve(self->campaign, copy, &location, NULL) || !ex_record_is_of_front(location.record))
        return false;
    g_signal_emit_by_name(self, "request", &(ExRequest){EX_REQUEST_MENUS, .id = key, .address = copy});
    return true;
}

bool ex_editor_show_playthrough(ExEditor *self, const char *path)
{
    const ExFile *file = ex_campaign_find_path(self->campaign, path);

    if (!file || !file->data || !ex_file_is_playthrough(file))
        return false;
    request_for(self, EX_REQUEST_PLAYTHROUGH, path);
    return true;
}

void ex_editor_find_usages(ExEditor *self, const char *address)
{
    request_for(self, EX_REQUEST_USAGES, address);
}

/* Tells the user if the thing is on a layer that is locked. */
static bool may_change(ExEditor *self, const char *address)
{
    const ExMode *mode = ex_mode_find_for_address(address);

    return !mode || ex_editor_may_edit(self, mode);
}

void ex_editor_rename(ExEditor *self, const char *address)
{
    if (may_change(self, address))
        request_for(self, EX_REQUEST_RENAME, address);
}

bool ex_editor_is_in_use(const ExEditor *self, const char *address)
{
    const ExCampaign *campaign = self->campaign;
    g_auto(ExSubject) subject = {0};
    g_autoptr(GArray) uses = ex_subject_resolve(campaign, address, &subject, NULL) && subject.id
                                 ? ex_campaign_find_dependants(campaign, &subject)
                                 : NULL;

    return uses && uses->len > 0;
}

void ex_editor_delete(ExEditor *self, const char *address)
{
    g_autofree char *copy = g_strdup(address);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(self);
    if (!may_change(self, copy))
        return;
    if (ex_editor_is_in_use(self, copy)) {
        request_for(self, EX_REQUEST_DELETE, copy);
        return;
    }
    /* The address of an item without an id passes to the next. */
    if (g_strcmp0(copy, self->chosen) == 0)
        ex_editor_choose(self, NULL);
    ex_edit_delete(self->document, copy, NULL, &error);
    ex_editor_report(self, error);
}

/* Of a point of a routine, for one, it is the routine that has a name. */
static char *find_named(const ExCampaign *campaign, const char *address)
{
    g_autofree char *list = g_path_get_dirname(address);
    g_autofree char *owner = g_path_get_dirname(list);
    ExLocation location;

    if (!ex_address_resolve(campaign, address, &location, NULL) || !location.list)
        return NULL;
    return ex_record_get_id_field(location.record) ? g_strdup(address) : find_named(campaign, owner);
}

char *ex_editor_dup_subject(ExEditor *self)
{
    const ExModeState *current = self->current;
    char *chosen = self->chosen ? find_named(self->campaign, self->chosen) : NULL;

    if (chosen)
        return chosen;
    if (self->selection->len == 1)
        return ex_address_of_placement(self->chapter, g_array_index(self->selection, int32_t, 0));
    if (current->mode == &ex_regions_mode && self->map)
        return g_strdup_printf("maps/%s/regions/%d", self->map, self->region);
    if (current->palette.record &&
        ex_campaign_find(self->campaign, current->palette.record, current->choice, NULL))
        return ex_address_of_any_type(current->palette.record, current->choice);
    return NULL;
}
