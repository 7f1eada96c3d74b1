#include "content/message-functions.h"

#include "content/message.h"

typedef struct {
    ExNode node;
    char *text;
    char *plural;
    int64_t count;
    ExValue *values;
} Arguments;

#define TEXT_FIELD \
    EX_TEXT(Arguments, text, N_("Text"), .required = true, .translatable = true, \
            .help = N_("Written out in the call, so that it can be extracted. Blanks are names in braces."))
#define VALUES_FIELD \
    EX_VALUE(Arguments, values, N_("Values"), \
             .help = N_("A table with a text or a number for each blank. Its “context” tells translators " \
                        "which meaning the words have."))

static const ExField single_fields[] = {TEXT_FIELD, VALUES_FIELD};
static const ExField plural_fields[] = {
    TEXT_FIELD,
    EX_TEXT(Arguments, plural, N_("Plural"), .required = true, .help = N_("The text for any count but 1.")),
    EX_INT(Arguments, count, N_("Count"), .min = -INT64_MAX, .max = INT64_MAX, .required = true,
           .help = N_("It picks the form, and fills the blank {count}.")),
    VALUES_FIELD,
};

static const ExRecord single_arguments = EX_RECORD(Arguments, "tr", single_fields, NULL);
static const ExRecord plural_arguments = EX_RECORD(Arguments, "tr_plural", plural_fields, NULL);

static ExValue *call_tr(const ExContext *unused, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExValue *context = ex_value_get(arguments->values, EX_CONTEXT_KEY);

    if (arguments->values && arguments->values->kind != EX_VALUE_OBJECT &&
        (arguments->values->kind != EX_VALUE_LIST || ex_value_length(arguments->values) > 0))
        return ex_fail_null(error, EX_ERROR_INVALID, _("the values go by name, as in {name = \"Moses\"}"));
    if (context && context->kind != EX_VALUE_TEXT)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the context must be a text"));

    const ExMessage message = {context && *context->text ? context->text : NULL,
                               arguments->text ? arguments->text : "", arguments->plural, arguments->count};
    char *packed = ex_message_pack(&message, arguments->values, error);
    return packed ? ex_value_new_take(EX_VALUE_TEXT, packed) : NULL;
}

static const ExFunction functions[] = {
    {"tr", EX_ROLE_ASK,
     N_("Marks a text for translation, and fills its blanks. It is translated only as it is shown, so the "
        "result is the same in every language."),
     &single_arguments, 2, N_("a text"), call_tr, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_TEXT},
    {"tr_plural", EX_ROLE_ASK, N_("The same for a text whose words depend on a count."), &plural_arguments, 4,
     N_("a text"), call_tr, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_TEXT},
};

void ex_messages_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
