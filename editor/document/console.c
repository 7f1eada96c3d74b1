#include "document/console.h"

#include "document/buildings.h"
#include "document/chapters.h"
#include "document/edits.h"
#include "document/pictures.h"
#include "document/scene-functions.h"
#include "document/type-functions.h"
#include "session/session.h"

#include <string.h>

static ExValue *nothing_if(bool succeeded)
{
    return succeeded ? ex_value_new_null() : NULL;
}

typedef struct {
    ExNode node;
    char *ground;
    char *feature;
    int32_t x, y;
    int32_t elevation, variation, tint, region;
} SetTileArguments;

#define NO_FEATURE_ID "none"

static const ExField set_tile_fields[] = {
    EX_INT(SetTileArguments, x, N_("X"), .required = true),
    EX_INT(SetTileArguments, y, N_("Y"), .required = true),
    EX_REF(SetTileArguments, ground, N_("Ground"), .to = &ex_ground_record),
    EX_INT(SetTileArguments, elevation, N_("Elevation"), .min = INT8_MIN, .max = INT8_MAX, .optional = true),
    EX_INT(SetTileArguments, variation, N_("Variation"), .min = 0, .max = EX_VARIATIONS - 1,
           .optional = true),
    EX_INT(SetTileArguments, tint, N_("Tint"), .min = 0, .max = EX_TINTS - 1, .optional = true),
    EX_INT(SetTileArguments, region, N_("Region"), .min = 0, .max = UINT8_MAX, .optional = true),
    EX_REF(SetTileArguments, feature, N_("Terrain feature"), .to = &ex_feature_record,
           .help = N_("“none” removes it.")),
};

static const ExRecord set_tile_arguments = EX_RECORD(SetTileArguments, "set_tile", set_tile_fields, NULL);

static bool ink_tile(ExDocument *document, const char *map, const SetTileArguments *arguments, GError **error)
{
    ExInk ink = {EX_UNSET,         EX_UNSET, arguments->variation, arguments->tint, arguments->elevation,
                 arguments->region};

    if (arguments->ground &&
        !ex_edit_load_ink(document, map, &ex_ground_record, arguments->ground, &ink, error))
        return false;
    if (g_strcmp0(arguments->feature, NO_FEATURE_ID) == 0)
        ink.feature = EX_NO_FEATURE;
    else if (arguments->feature &&
             !ex_edit_load_ink(document, map, &ex_feature_record, arguments->feature, &ink, error))
        return false;
    ex_edit_ink_area(document, map, (ExRect){arguments->x, arguments->y, 1, 1}, &ink);
    return true;
}

static ExValue *call_set_tile(const ExContext *context, const void *data, GError **error)
{
    const SetTileArguments *arguments = data;
    const ExMap *map = ex_context_get_map(context, error);
    const bool adds_feature = arguments->feature && !g_str_equal(arguments->feature, NO_FEATURE_ID);

    /* The feature is checked first, or refusing it would leave the ground added to the map's list. */
    if (!map ||
        !ex_map_check_point(map, ex_map_get_extent(map), (ExPoint){arguments->x, arguments->y}, error) ||
        (adds_feature && !ex_campaign_find(context->campaign, &ex_feature_record, arguments->feature, error)))
        return NULL;

    const ExMission *mission =
        ex_campaign_find(context->campaign, &ex_mission_record, context->chapter, NULL);
    return nothing_if(ink_tile(context->document, mission->map, arguments, error));
}

static ExValue *place(const ExContext *context, const ExRecord *record, const void *arguments, GError **error)
{
    g_autoptr(ExPlacement) placement = ex_placement_from_arguments(record, arguments);
    const int32_t id = ex_context_get_map(context, error)
                           ? ex_edit_place(context->document, context->chapter, placement, error)
                           : 0;

    return id != 0 ? ex_value_new_int(id) : NULL;
}

static ExValue *call_spawn(const ExContext *context, const void *arguments, GError **error)
{
    return place(context, &ex_spawn_record, arguments, error);
}

static ExValue *call_spawn_crowd(const ExContext *context, const void *arguments, GError **error)
{
    if (((const ExPlacement *)arguments)->count == 0)
        return ex_value_new_null();
    return place(context, &ex_spawn_crowd_record, arguments, error);
}

/* The arguments of all the functions that work on any record. */
typedef struct {
    ExNode node;
    char *address;
    char *list;
    ExValue *fields;
    int32_t position;
} RecordArguments;

#define ADDRESS_FIELD \
    EX_TEXT(RecordArguments, address, N_("Address"), .required = true, \
            .help = N_("Such as “missions/start/characters/3”."))
#define FIELDS_FIELD EX_VALUE(RecordArguments, fields, N_("Fields"), .required = true)

static bool check_address(const void *data, GError **error)
{
    return ((const RecordArguments *)data)->address ||
           ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "address");
}

#define RECORD_ARGUMENTS(name, ...) \
    static const ExField name##_fields[] = {ADDRESS_FIELD, __VA_ARGS__}; \
    static const ExRecord name##_arguments = \
        EX_RECORD(RecordArguments, #name, name##_fields, NULL, .check = check_address)

RECORD_ARGUMENTS(address, );
RECORD_ARGUMENTS(set, FIELDS_FIELD);
RECORD_ARGUMENTS(add, EX_ID(RecordArguments, list, N_("List"), .required = true), FIELDS_FIELD);
RECORD_ARGUMENTS(reorder, EX_INT(RecordArguments, position, N_("Position"), .min = 1, .max = INT32_MAX,
                                 .required = true));

static ExValue *call_get(const ExContext *context, const void *data, GError **error)
{
    ExLocation location;

    if (!ex_address_resolve(context->campaign, ((const RecordArguments *)data)->address, &location, error))
        return NULL;

    /* All but a map's rows, which tile() reads. */
    ExValue *result = ex_value_new_object();
    for (size_t i = 0; i < location.record->n_fields; i++) {
        const ExField *field = &location.record->fields[i];

        if (field->kind != &ex_kind_map_rows)
            ex_value_add(result, field->key, ex_field_write(field, location.data));
    }
    return result;
}

/* One field may be valid only once another is set, as a crowd's size and count are. So those that are
 * refused are tried again, for as long as any other is accepted. */
static bool set_together(ExDocument *document, const char *address, const ExValue *fields, GError **error)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();

    g_ptr_array_extend(waiting, fields->items, NULL, NULL);
    for (guint next = 0; waiting->len > 0;) {
        const ExValue *member = g_ptr_array_index(waiting, next);
        const bool is_last_hope = next == waiting->len - 1;

        if (ex_document_set(document, address, member->key, member, is_last_hope ? error : NULL)) {
            g_ptr_array_remove_index(waiting, next);
            next = 0;
        } else if (is_last_hope) {
            return false;
        } else {
            next++;
        }
    }
    return true;
}

static ExValue *call_set(const ExContext *context, const void *data, GError **error)
{
    const RecordArguments *arguments = data;
    ExLocation location;

    if (!ex_address_resolve(context->campaign, arguments->address, &location, error))
        return NULL;
    if (arguments->fields->kind != EX_VALUE_OBJECT)
        return ex_fail_null(error, EX_ERROR_INVALID, _("give the fields by name, as in {x = 3}"));
    for (guint i = 0; i < ex_value_length(arguments->fields); i++) {
        const ExValue *member = ex_value_item(arguments->fields, i);
        const ExField *field = ex_record_find_field(location.record, member->key, error);

        if (!field)
            return NULL;
        if (ex_value_find(arguments->fields, field->key) != member)
            return ex_fail_null(error, EX_ERROR_INVALID, _("the key “%s” is given twice"), field->key);
    }

    ex_document_begin(context->document, _("Edit"));
    return nothing_if(ex_document_finish(
        context->document, set_together(context->document, arguments->address, arguments->fields, error)));
}

static ExValue *call_add(const ExContext *context, const void *data, GError **error)
{
    static const char types[] = "types/";
    const RecordArguments *arguments = data;
    const char *type_file =
        g_str_has_prefix(arguments->address, types) ? arguments->address + strlen(types) : NULL;
    const bool needs_file = type_file && !strchr(type_file, '/') &&
                            !ex_campaign_find_file(context->campaign, &ex_type_file_record, type_file);

    ex_document_begin(context->document, _("Edit"));
    return nothing_if(ex_document_finish(
        context->document,
        (!needs_file || ex_document_put_file(context->document, &ex_type_file_record, type_file,
                                             ex_record_new(&ex_type_file_record), error)) &&
            ex_document_insert(context->document, arguments->address, arguments->list, arguments->fields,
                               error)));
}

static ExValue *call_remove(const ExContext *context, const void *data, GError **error)
{
    return nothing_if(ex_document_remove(context->document, ((const RecordArguments *)data)->address, error));
}

static ExValue *call_reorder(const ExContext *context, const void *data, GError **error)
{
    const RecordArguments *arguments = data;

    return nothing_if(
        ex_document_move(context->document, arguments->address, (guint)arguments->position - 1, error));
}

static const ExFunction functions[] = {
    {"set_tile", EX_ROLE_EDIT, N_("Changes the given parts of one tile of the map or its margin."),
     &set_tile_arguments, 2, NULL, call_set_tile},
    {"spawn", EX_ROLE_EDIT, N_("Adds a character to the mission."), &ex_spawn_record, 0, N_("its id"),
     call_spawn},
    {"spawn_crowd", EX_ROLE_EDIT, N_("Adds a crowd to the mission, as one line."), &ex_spawn_crowd_record, 0,
     N_("its id"), call_spawn_crowd},
    {"get", EX_ROLE_EDIT, N_("Reads any record of the campaign."), &address_arguments, 1,
     N_("a table of its fields"), call_get},
    {"set", EX_ROLE_EDIT, N_("Sets fields of any record."), &set_arguments, 2, NULL, call_set},
    {"add", EX_ROLE_EDIT, N_("Adds an item to a list of a record. A type file is made if need be."),
     &add_arguments, 3, NULL, call_add},
    {"remove", EX_ROLE_EDIT, N_("Removes an item from its list."), &address_arguments, 1, NULL, call_remove},
    {"reorder", EX_ROLE_EDIT, N_("Moves an item within its list."), &reorder_arguments, 2, NULL,
     call_reorder},
};

void ex_console_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_type_functions_register(registry);
    ex_building_functions_register(registry);
    ex_chapter_functions_register(registry);
    ex_picture_functions_register(registry);
    ex_scene_functions_register(registry);
}

enum {
    MOST_TILES_A_SCRIPT = 128 * 1000 * 1000
};

#define SPENT_KEY "ex-tiles-spent"

void ex_console_begin(ExDocument *document, const char *label)
{
    g_object_set_data_full(G_OBJECT(document), SPENT_KEY, g_new0(size_t, 1), g_free);
    ex_document_begin(document, label);
}

bool ex_console_charge(ExDocument *document, size_t n_tiles, GError **error)
{
    size_t *spent = g_object_get_data(G_OBJECT(document), SPENT_KEY);

    if (spent && *spent > MOST_TILES_A_SCRIPT)
        return ex_fail(error, EX_ERROR_LIMIT,
                       _("the script has gone over the map as often as one run may; does a loop never end?"));
    if (spent)
        *spent += n_tiles;
    return true;
}

bool ex_console_run(ExDocument *document, const ExRegistry *registry, const char *chapter, const char *name,
                    const char *script, ExScriptPrint print, gpointer print_data, GError **error)
{
    const ExContext context = {
        .campaign = ex_document_get_campaign(document), .chapter = chapter, .document = document};
    const ExScriptHost host = {.registry = registry,
                               .role = EX_ROLE_EDIT,
                               .context = &context,
                               .print = print,
                               .print_data = print_data};

    ex_console_begin(document, _("Script"));
    return ex_document_finish(document, ex_script_run(&host, name, script, error));
}
