#include "document/area-functions.h"

#include "base/limits.h"
#include "content/context.h"
#include "document/console.h"
#include "document/pasting.h"
#include "document/replacing.h"
#include "document/saved-clips.h"

typedef struct {
    ExNode node;
    char *from, *to;
    char *name, *new_name;
    ExRect area;
    int32_t x, y;
    int32_t turns;
    bool all_maps;
    bool flip;
    bool fit;
} Arguments;

#define ARGUMENTS(name, ...) \
    static const ExField name##_fields[] = {__VA_ARGS__}; \
    static const ExRecord name##_arguments = EX_RECORD(Arguments, #name, name##_fields, NULL)

#define NAME EX_TEXT(Arguments, name, N_("Name"), .required = true)
#define COORDINATE .min = -EX_MAP_MAX_SIZE, .max = EX_MAP_MAX_SIZE, .required = true
#define SCOPE \
    EX_RECT(Arguments, area, N_("Area"), .unit = EX_UNIT_TILES, \
            .help = N_("Without one, it is the whole map.")), \
        EX_BOOL(Arguments, all_maps, N_("In all maps"))

ARGUMENTS(replace_ground, EX_REF(Arguments, from, N_("Find"), .to = &ex_ground_record, .required = true),
          EX_REF(Arguments, to, N_("Replace with"), .to = &ex_ground_record, .required = true), SCOPE);
ARGUMENTS(replace_feature, EX_REF(Arguments, from, N_("Find"), .to = &ex_feature_record, .required = true),
          EX_REF(Arguments, to, N_("Replace with"), .to = &ex_feature_record,
                 .help = N_("Without one, they are removed.")),
          SCOPE);
ARGUMENTS(save_stamp, NAME, EX_RECT(Arguments, area, N_("Area"), .unit = EX_UNIT_TILES, .required = true));
ARGUMENTS(place_stamp, NAME, EX_INT(Arguments, x, N_("X"), COORDINATE, .help = N_("Of its top left corner.")),
          EX_INT(Arguments, y, N_("Y"), COORDINATE),
          EX_BOOL(Arguments, flip, N_("Flipped"), .help = N_("Left to right, before it is turned.")),
          EX_INT(Arguments, turns, N_("Quarter turns"), .min = 0, .max = 3, .help = N_("Clockwise.")),
          EX_BOOL(Arguments, fit, N_("Fit elevation"), .help = N_("It rises or sinks to meet the ground.")));
ARGUMENTS(rename_stamp, NAME, EX_TEXT(Arguments, new_name, N_("New name"), .required = true));
ARGUMENTS(delete_stamp, NAME);

/* What a tile counts for with ex_console_charge(). */
enum {
    WEIGHT_OF_REPLACING = 2,
    WEIGHT_OF_STAMPING = 6
};

static ExValue *replace(const ExContext *context, const ExRecord *record, const Arguments *arguments,
                        GError **error)
{
    const ExMap *map = ex_context_get_map(context, error);
    const bool has_area = !ex_rect_is_empty(arguments->area);

    if (!map || (has_area && !ex_map_check_area(map, arguments->area, error)) ||
        !ex_console_charge(context->document,
                           (has_area ? ex_cell_count(arguments->area) : ex_map_count_tiles(map)) *
                               WEIGHT_OF_REPLACING,
                           error))
        return NULL;

    /* A type that is gone can still be replaced where a map lists it. */
    const ExMission *mission =
        ex_campaign_find(context->campaign, &ex_mission_record, context->chapter, NULL);
    g_autoptr(ExMask) within = ex_mask_new_rectangle(arguments->area);
    const ExReplacement search = {record, arguments->from, arguments->to,
                                  arguments->all_maps ? NULL : mission->map, within};
    g_autoptr(ExReplaced) replaced = ex_replaced_new(&search, context->campaign, NULL, error);
    if (!replaced ||
        (replaced->n_tiles == 0 && !ex_campaign_find(context->campaign, record, search.wanted, error)))
        return NULL;
    ex_edit_put_replaced(context->document, replaced);
    return ex_value_new_int((int64_t)replaced->n_tiles);
}

static ExValue *call_replace_ground(const ExContext *context, const void *arguments, GError **error)
{
    return replace(context, &ex_ground_record, arguments, error);
}

static ExValue *call_replace_feature(const ExContext *context, const void *arguments, GError **error)
{
    return replace(context, &ex_feature_record, arguments, error);
}

static ExValue *call_save_stamp(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExMap *map = ex_context_get_map(context, error);

    if (!map || !ex_map_check_area(map, arguments->area, error) ||
        !ex_console_charge(context->document, ex_cell_count(arguments->area) * WEIGHT_OF_STAMPING, error))
        return NULL;

    g_autoptr(ExMask) area = ex_mask_new_rectangle(arguments->area);
    if (!area)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the area has no tiles"));

    g_autoptr(ExHaul) haul = ex_haul_new(context->campaign, context->chapter, area, EX_ALL_PARTS);
    return ex_edit_save_clip(context->document, arguments->name, ex_clip_new(haul), error)
               ? ex_value_new_null()
               : NULL;
}

static ExValue *call_place_stamp(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExFile *file = ex_saved_clips_find(context->campaign, arguments->name, error);

    if (!file || !ex_context_get_map(context, error))
        return NULL;

    g_autoptr(ExClip) clip =
        ex_clip_orient(context->campaign, file->data, (ExOrientation){arguments->flip, arguments->turns});
    const ExPasting pasting = {{arguments->x, arguments->y}, EX_ALL_PARTS, arguments->fit};
    g_auto(ExPasted) pasted = {0};
    if (!ex_console_charge(context->document, ex_map_count_tiles(&clip->clipped_map) * WEIGHT_OF_STAMPING,
                           error) ||
        !ex_edit_paste(context->document, context->chapter, clip, &pasting, &pasted, error))
        return NULL;
    return pasted.remarks ? ex_value_new_text(pasted.remarks) : ex_value_new_null();
}

static ExValue *call_rename_stamp(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExFile *file = ex_saved_clips_find(context->campaign, arguments->name, error);

    return file && ex_edit_rename_clip(context->document, file, arguments->new_name, error)
               ? ex_value_new_null()
               : NULL;
}

static ExValue *call_delete_stamp(const ExContext *context, const void *data, GError **error)
{
    const ExFile *file = ex_saved_clips_find(context->campaign, ((const Arguments *)data)->name, error);

    if (!file)
        return NULL;
    ex_edit_delete_clip(context->document, file);
    return ex_value_new_null();
}

static ExValue *call_stamps(const ExContext *context, const void *data, GError **error)
{
    g_autoptr(GPtrArray) files = ex_saved_clips_list(context->campaign);
    ExValue *names = ex_value_new_list();

    for (guint i = 0; i < files->len; i++)
        ex_value_append(names, ex_value_new_text(ex_saved_clip_get_label(g_ptr_array_index(files, i))));
    return names;
}

static const ExFunction functions[] = {
    {"replace_ground", EX_ROLE_EDIT, N_("Replaces one ground with another."), &replace_ground_arguments, 2,
     N_("how many tiles changed"), call_replace_ground},
    {"replace_feature", EX_ROLE_EDIT, N_("Replaces one terrain feature with another, or removes it."),
     &replace_feature_arguments, 2, N_("how many tiles changed"), call_replace_feature},
    {"save_stamp", EX_ROLE_EDIT, N_("Saves an area, with everything on it, as a stamp."),
     &save_stamp_arguments, 2, NULL, call_save_stamp},
    {"place_stamp", EX_ROLE_EDIT, N_("Puts a copy of a stamp on the map."), &place_stamp_arguments, 3,
     N_("what had to be left out, in words, or nil"), call_place_stamp},
    {"rename_stamp", EX_ROLE_EDIT, N_("Gives a stamp another name."), &rename_stamp_arguments, 2, NULL,
     call_rename_stamp},
    {"delete_stamp", EX_ROLE_EDIT, N_("Deletes a stamp. What was placed with it stays."),
     &delete_stamp_arguments, 1, NULL, call_delete_stamp},
    {"stamps", EX_ROLE_EDIT, N_("Lists the campaign’s stamps."), &ex_no_arguments, 0, N_("their names"),
     call_stamps},
};

void ex_area_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
