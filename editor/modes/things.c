/* Finding, naming, checking and adding things. thing-tools.c has the gestures. */
#include "modes/things.h"

#include "document/own-types.h"

static void add_kind(ExEditor *editor, const ExThingKind *kind, GArray *things)
{
    g_autofree char *owner = ex_editor_address_owner(editor, kind->list);
    ExLocation location;

    if (!ex_address_resolve(editor->campaign, owner, &location, NULL))
        return;

    const ExField *field = ex_record_find_field(location.record, kind->list, NULL);
    const GPtrArray *list = EX_SLOT(GPtrArray *, field, location.data);
    for (guint i = 0; i < list->len; i++) {
        const void *data = g_ptr_array_index(list, i);

        g_array_append_vals(
            things,
            &(ExThing){kind, field->to, data, i, ex_thing_get_area(editor->campaign, field->to, data)}, 1);
    }
}

GArray *ex_things_list(ExEditor *editor, const ExMode *mode)
{
    GArray *things = g_array_new(FALSE, FALSE, sizeof(ExThing));

    for (const ExThingKind *const *kind = mode->things; editor->terrain && kind && *kind; kind++)
        add_kind(editor, *kind, things);
    return things;
}

char *ex_thing_get_address(ExEditor *editor, const ExThing *thing)
{
    g_autofree char *owner = ex_editor_address_owner(editor, thing->kind->list);
    g_autofree char *key = ex_record_dup_key(thing->record, thing->data);

    return key ? g_strjoin("/", owner, thing->kind->list, key, NULL)
               : g_strdup_printf("%s/%s/%u", owner, thing->kind->list, thing->index);
}

static const ExField *find_id_field(const ExRecord *record, bool is_reference)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (field->kind == &ex_kind_id && (field->to != NULL) == is_reference)
            return field;
    }
    return NULL;
}

const ExField *ex_thing_find_type_field(const ExRecord *record)
{
    const ExField *field = find_id_field(record, true);

    return field && ex_type_get_list(field->to) ? field : NULL;
}

static const char *get_own_name(const ExThing *thing)
{
    const ExField *field = find_id_field(thing->record, false);

    return field ? EX_SLOT(char *const, field, thing->data) : NULL;
}

static const char *get_type_label(const ExCampaign *campaign, const ExThing *thing)
{
    const ExField *field = ex_thing_find_type_field(thing->record);
    const char *id = field ? EX_SLOT(char *const, field, thing->data) : NULL;
    const ExType *type = id ? ex_campaign_find(campaign, field->to, id, NULL) : NULL;

    return type ? ex_type_get_label(type) : id ? id : _(thing->record->label);
}

const char *ex_thing_get_title(const ExCampaign *campaign, const ExThing *thing)
{
    return get_own_name(thing) ? get_own_name(thing) : get_type_label(campaign, thing);
}

char *ex_thing_describe(const ExCampaign *campaign, const ExThing *thing)
{
    const ExRect area = thing->area;
    const bool is_sized = ex_record_has_size(thing->record) && area.width * area.height > 1;
    g_autofree char *place =
        ex_rect_is_empty(area) ? g_strdup(_("Everywhere"))
        : is_sized ? g_strdup_printf(_("%d × %d at %d, %d"), area.width, area.height, area.x, area.y)
                   : g_strdup_printf(_("At %d, %d"), area.x, area.y);

    if (!get_own_name(thing) || !ex_thing_find_type_field(thing->record))
        return g_steal_pointer(&place);
    return g_strconcat(get_type_label(campaign, thing), " · ", place, NULL);
}

bool ex_things_pick(ExEditor *editor, ExPoint tile, ExThing *thing)
{
    g_autoptr(GArray) things = ex_things_list(editor, editor->current->mode);
    int least = INT_MAX;

    for (guint i = 0; i < things->len; i++) {
        const ExThing *other = &g_array_index(things, ExThing, i);

        if (ex_rect_contains(other->area, tile) && other->area.width * other->area.height <= least) {
            least = other->area.width * other->area.height;
            *thing = *other;
        }
    }
    return least < INT_MAX;
}

bool ex_things_get_chosen(ExEditor *editor, ExThing *thing)
{
    ExLocation location;

    if (!ex_editor_locate_chosen(editor, &location) || !location.list_field)
        return false;
    for (const ExThingKind *const *kind = editor->current->mode->things; kind && *kind; kind++) {
        *thing = (ExThing){*kind, location.record, location.data, location.index,
                           ex_thing_get_area(editor->campaign, location.record, location.data)};
        if (g_str_equal((*kind)->list, location.list_field->key))
            return true;
    }
    return false;
}

bool ex_thing_check(ExEditor *editor, const ExThing *thing, const void *data, GError **error)
{
    const ExRect area = ex_thing_get_area(editor->campaign, thing->record, data);
    const ExField *field = ex_thing_find_type_field(thing->record);
    const char *type = field ? EX_SLOT(char *const, field, data) : NULL;

    if (!thing->data && type && !ex_campaign_find(editor->campaign, field->to, type, error))
        return false;
    if (!ex_rect_is_empty(area) && !ex_rect_covers(ex_map_get_area(editor->terrain->map), area))
        return ex_fail(error, EX_ERROR_INVALID, _("that is off the map"));
    return !thing->kind->check || thing->kind->check(editor, data, thing->data, error);
}

bool ex_things_place(ExEditor *editor, const ExThingKind *kind, const ExRecord *record, const void *data,
                     const char *stem)
{
    g_autofree char *owner = ex_editor_address_owner(editor, kind->list);
    g_autoptr(GError) error = NULL;
    g_autofree char *address =
        ex_thing_check(editor, &(ExThing){kind, record}, data, &error)
            ? ex_edit_add_thing(editor->document, owner, kind->list, data, stem, &error)
            : NULL;

    ex_editor_report(editor, error);
    if (address)
        ex_editor_choose(editor, address);
    return address != NULL;
}

/* One that may not be where it is can need several edits to mend. */
static bool check_edit(ExEditor *editor, const ExThing *thing, const char *key, const ExValue *value,
                       GError **error)
{
    void *edited = ex_record_copy(thing->record, thing->data);
    const bool valid =
        ex_field_set(ex_record_find_field(thing->record, key, NULL), edited, value, error) &&
        (!ex_thing_check(editor, thing, thing->data, NULL) || ex_thing_check(editor, thing, edited, error));

    ex_record_free(thing->record, edited);
    return valid;
}

bool ex_things_set(ExEditor *editor, const char *key, const ExValue *value, GError **error)
{
    g_autofree char *address = g_strdup(editor->chosen);
    ExThing thing;

    return (!ex_things_get_chosen(editor, &thing) || check_edit(editor, &thing, key, value, error)) &&
           ex_document_set(editor->document, address, key, value, error);
}

void ex_things_pick_type(ExEditor *editor, const ExPointer *pointer)
{
    const ExMode *mode = editor->current->mode;
    ExThing thing;

    if (!ex_things_pick(editor, pointer->tile, &thing))
        return;

    const ExField *field = ex_thing_find_type_field(thing.record);
    const char *id = field ? EX_SLOT(char *const, field, thing.data) : NULL;
    for (const ExTool *tool = mode->tools; id && tool < mode->tools + mode->n_tools; tool++) {
        if (!tool->ignores_palette && (tool->palette ? tool->palette->record : mode->palette) == field->to) {
            ex_editor_set_tool(editor, tool);
            ex_editor_set_choice(editor, id);
            return;
        }
    }
}
