/* What scripts can do to the chapters, and to the size of a map. */
#include "base/limits.h"
#include "content/context.h"
#include "document/chapters.h"
#include "document/console.h"
#include "document/edits.h"
#include "document/resize.h"

typedef struct {
    ExNode node;
    char *id;
    char *title;
    char *map;
    int32_t width, height;
    int32_t place;
    bool copy_map;
} Arguments;

#define CHAPTER_FIELD EX_REF(Arguments, id, N_("Chapter"), .to = &ex_mission_record, .required = true)
#define TITLE_FIELD EX_TEXT(Arguments, title, N_("Title"), .required = true)
#define SIZE \
    .min = EX_MAP_MIN_SIZE, .max = EX_MAP_MAX_SIZE, .fallback = 64, .unit = EX_UNIT_TILES, \
    .help = N_("Of a new map.")

static const ExField add_fields[] = {
    TITLE_FIELD,
    EX_REF(Arguments, map, N_("Map"), .to = &ex_map_record,
           .help = N_("Without one, it gets a new, level map.")),
    EX_INT(Arguments, width, N_("Width"), SIZE),
    EX_INT(Arguments, height, N_("Height"), SIZE),
};
static const ExField duplicate_fields[] = {
    CHAPTER_FIELD,
    EX_TEXT(Arguments, title, N_("Title")),
    EX_BOOL(Arguments, copy_map, N_("Copy the map"), .help = N_("Otherwise the two share it.")),
};
static const ExField rename_fields[] = {CHAPTER_FIELD, TITLE_FIELD};
static const ExField move_fields[] = {
    CHAPTER_FIELD,
    EX_INT(Arguments, place, N_("Position"), .min = 1, .max = INT32_MAX, .required = true,
           .help = N_("In the order of play, from 1.")),
};

static const ExRecord add_arguments = EX_RECORD(Arguments, "add_chapter", add_fields, NULL);
static const ExRecord duplicate_arguments = EX_RECORD(Arguments, "duplicate_chapter", duplicate_fields, NULL);
static const ExRecord rename_arguments = EX_RECORD(Arguments, "rename_chapter", rename_fields, NULL);
static const ExRecord move_arguments = EX_RECORD(Arguments, "move_chapter", move_fields, NULL);
static const ExRecord delete_arguments = EX_RECORD_PART(Arguments, "delete_chapter", move_fields, 1);

/* Takes @id, which is NULL after a failure. */
static ExValue *give_id(char *id)
{
    return id ? ex_value_new_take(EX_VALUE_TEXT, id) : NULL;
}

static ExValue *call_add(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const char *title = arguments->title ? arguments->title : "";

    if (arguments->map)
        return give_id(ex_edit_add_chapter(context->document, title, arguments->map, error));

    g_autofree char *id = ex_edit_make_chapter_id(context->campaign, title);
    ExMap *map = ex_edit_make_blank_map(context->campaign, arguments->width, arguments->height, error);
    ex_document_begin(context->document, _("Add Mission"));
    return ex_document_finish(context->document,
                              map &&
                                  ex_document_put_file(context->document, &ex_map_record, id, map, error) &&
                                  ex_edit_add_mission(context->document, id, title, id, error))
               ? ex_value_new_text(id)
               : NULL;
}

static ExValue *call_duplicate(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return give_id(ex_edit_duplicate_chapter(context->document, arguments->id, arguments->title,
                                             arguments->copy_map, error));
}

static ExValue *call_rename(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return ex_edit_set_chapter_title(context->document, arguments->id, arguments->title, error)
               ? ex_value_new_null()
               : NULL;
}

static ExValue *call_move(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return ex_edit_move_chapter(context->document, arguments->id, (guint)arguments->place - 1, error)
               ? ex_value_new_null()
               : NULL;
}

static ExValue *call_delete(const ExContext *context, const void *data, GError **error)
{
    return ex_edit_delete_chapter(context->document, ((const Arguments *)data)->id, error)
               ? ex_value_new_null()
               : NULL;
}

static ExValue *call_resize(const ExContext *context, const void *settings, GError **error)
{
    enum {
        WEIGHT_OF_RESIZING = 2
    };
    const ExMap *map = ex_context_get_map(context, error);

    if (!map || !ex_console_charge(context->document, ex_map_count_tiles(map) * WEIGHT_OF_RESIZING, error))
        return NULL;

    const ExMission *mission =
        ex_campaign_find(context->campaign, &ex_mission_record, context->chapter, NULL);
    g_autoptr(ExResize) resize = ex_resize_prepare(context->campaign, mission->map, settings, NULL, error);
    if (!resize || !ex_resize_apply(resize, context->document, error))
        return NULL;

    ExValue *losses = ex_value_new_list();
    for (guint i = 0; i < resize->losses->len; i++)
        ex_value_append(losses, ex_value_new_text(g_ptr_array_index(resize->losses, i)));
    return losses;
}

static const ExFunction functions[] = {
    {"add_chapter", EX_ROLE_EDIT, N_("Adds an empty mission as the last chapter."), &add_arguments, 1,
     N_("its id"), call_add},
    {"duplicate_chapter", EX_ROLE_EDIT, N_("Adds a copy of a chapter after it."), &duplicate_arguments, 1,
     N_("its id"), call_duplicate},
    {"rename_chapter", EX_ROLE_EDIT, N_("Gives a chapter another title."), &rename_arguments, 2, NULL,
     call_rename},
    {"move_chapter", EX_ROLE_EDIT, N_("Gives a chapter another place in the order of play."), &move_arguments,
     2, NULL, call_move},
    {"delete_chapter", EX_ROLE_EDIT, N_("Deletes a chapter, and its map if no other is on that."),
     &delete_arguments, 1, NULL, call_delete},
    {"resize_map", EX_ROLE_EDIT,
     N_("Resizes the map. All that is on it, in every mission, moves with the ground."),
     &ex_resize_settings_record, 2, N_("a list that says what was cut off"), call_resize},
};

void ex_chapter_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
