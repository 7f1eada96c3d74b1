#include "document/type-functions.h"

#include "content/context.h"
#include "document/own-types.h"
#include "document/usages.h"

typedef struct {
    ExNode node;
    char *address;
    char *id;
} Arguments;

static bool check_address(const void *data, GError **error)
{
    return ((const Arguments *)data)->address ||
           ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "address");
}

#define ARGUMENTS(name, address_help, ...) \
    static const ExField name##_fields[] = { \
        EX_TEXT(Arguments, address, N_("Address"), .required = true, .help = (address_help)), __VA_ARGS__}; \
    static const ExRecord name##_arguments = \
        EX_RECORD(Arguments, #name, name##_fields, NULL, .check = check_address)

#define ANYTHING \
    N_("Of a record; or such as “grounds/sand” for any type, “missions/start/groups/guards” for a group, " \
       "or the " \
       "path of a picture, a sound or a script.")

ARGUMENTS(subject, ANYTHING, );
ARGUMENTS(rename, ANYTHING, EX_ID(Arguments, id, N_("Id"), .required = true));
ARGUMENTS(delete, ANYTHING,
          EX_ID(Arguments, id, N_("Id"), .help = N_("Of another type, which takes over all its uses.")));
ARGUMENTS(type, N_("Such as “grounds/sand”."), );

static ExValue *call_rename(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return ex_edit_rename(context->document, arguments->address, arguments->id, error) ? ex_value_new_null()
                                                                                       : NULL;
}

static ExValue *call_delete(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return ex_edit_delete(context->document, arguments->address, arguments->id, error) ? ex_value_new_null()
                                                                                       : NULL;
}

/* Takes @uses. */
static ExValue *describe_uses(GArray *uses)
{
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < uses->len; i++) {
        const ExUse *use = &g_array_index(uses, ExUse, i);
        ExValue *item = ex_value_new_object();

        ex_value_add(item, "address", ex_value_new_text(use->address));
        if (use->field)
            ex_value_add(item, "field", ex_value_new_text(use->field->key));
        ex_value_add(item, "text", ex_value_new_text(use->text));
        if (use->kind != EX_USE_FIELD)
            ex_value_add(item, use->kind == EX_USE_TILES ? "tiles" : "line", ex_value_new_int(use->number));
        ex_value_append(list, item);
    }
    g_array_unref(uses);
    return list;
}

static ExValue *call_uses(const ExContext *context, const void *data, GError **error)
{
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(context->campaign, ((const Arguments *)data)->address, &subject, error))
        return NULL;
    return describe_uses(ex_campaign_find_uses(context->campaign, &subject));
}

static ExValue *call_texts(const ExContext *context, const void *data, GError **error)
{
    return describe_uses(ex_campaign_find_texts(context->campaign));
}

static bool resolve_type(const ExContext *context, const Arguments *arguments, ExSubject *subject,
                         GError **error)
{
    return ex_subject_resolve(context->campaign, arguments->address, subject, error) &&
           (ex_type_get_list(subject->record) ||
            ex_fail(error, EX_ERROR_INVALID, _("“%s” is not a type"), arguments->address));
}

static ExValue *call_adopt_type(const ExContext *context, const void *arguments, GError **error)
{
    g_auto(ExSubject) type = {0};
    char *address = resolve_type(context, arguments, &type, error)
                        ? ex_edit_adopt_type(context->document, type.record, type.id, error)
                        : NULL;

    return address ? ex_value_new_take(EX_VALUE_TEXT, address) : NULL;
}

static ExValue *call_duplicate_type(const ExContext *context, const void *arguments, GError **error)
{
    g_auto(ExSubject) type = {0};
    g_autofree char *id = resolve_type(context, arguments, &type, error)
                              ? ex_edit_duplicate_type(context->document, type.record, type.id, error)
                              : NULL;

    return id ? ex_value_new_take(EX_VALUE_TEXT, ex_address_of_type(context->campaign, type.record, id))
              : NULL;
}

static ExValue *call_revert_type(const ExContext *context, const void *arguments, GError **error)
{
    g_auto(ExSubject) type = {0};

    return resolve_type(context, arguments, &type, error) &&
                   ex_edit_revert_type(context->document, type.record, type.id, error)
               ? ex_value_new_null()
               : NULL;
}

static const ExFunction functions[] = {
    {"rename", EX_ROLE_EDIT,
     N_("Changes the id of a type, a map, a mission or anything in one, and every reference to it. It leaves "
        "scripts alone."),
     &rename_arguments, 2, NULL, call_rename},
    {"delete", EX_ROLE_EDIT, N_("Deletes anything, and empties the references to it that may be empty."),
     &delete_arguments, 1, NULL, call_delete},
    {"uses", EX_ROLE_EDIT,
     N_("Finds where anything is used, and the lines of scripts that have its id as a string."),
     &subject_arguments, 1,
     N_("a list of {address, field, text}, with “tiles” for a map and “line” for a script"), call_uses},
    {"texts", EX_ROLE_EDIT, N_("Lists the campaign’s text that players see."), &ex_no_arguments, 0,
     N_("a list of {address, field, text}"), call_texts},
    {"adopt_type", EX_ROLE_EDIT, N_("Copies a stock type into the campaign, so that it can be changed."),
     &type_arguments, 1, N_("its address"), call_adopt_type},
    {"duplicate_type", EX_ROLE_EDIT, N_("Adds a copy of a type under a free id."), &type_arguments, 1,
     N_("its address"), call_duplicate_type},
    {"revert_type", EX_ROLE_EDIT, N_("Drops the campaign’s changes to a stock type."), &type_arguments, 1,
     NULL, call_revert_type},
};

void ex_type_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
