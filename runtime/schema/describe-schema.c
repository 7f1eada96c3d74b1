#include "schema/describe.h"
#include "schema/format.h"

static ExValue *describe_record(const ExRecord *record, ExValue *definitions);

static ExValue *of_type(const char *type)
{
    ExValue *schema = ex_value_new_object();

    if (type)
        ex_value_add(schema, "type", ex_value_new_text(type));
    return schema;
}

static ExValue *list_choices(const ExField *field)
{
    ExValue *names = ex_value_new_list();

    for (const ExChoice *choice = field->choices; choice->name; choice++)
        ex_value_append(names, ex_value_new_text(choice->name));
    return names;
}

/* The items of lists are defined once each, for some hold others of their own kind. */
static ExValue *refer_to(const ExRecord *record, ExValue *definitions)
{
    ExValue *reference = ex_value_new_object();

    if (!ex_value_get(definitions, record->name)) {
        ExValue *definition = ex_value_new_object();

        ex_value_add(definitions, record->name, definition);

        g_autoptr(ExValue) described = describe_record(record, definitions);
        g_ptr_array_extend_and_steal(definition->items, g_ptr_array_ref(described->items));
    }
    ex_value_add(reference, "$ref",
                 ex_value_new_take(EX_VALUE_TEXT, g_strconcat("#/$defs/", record->name, NULL)));
    return reference;
}

static void add_constraints(ExValue *schema, const ExField *field, ExValue *definitions)
{
    int64_t min = 0;
    int64_t max = 0;

    if (field->kind == &ex_kind_int) {
        ex_field_get_range(field, &min, &max);
        ex_value_add(schema, "minimum", ex_value_new_int(min));
        ex_value_add(schema, "maximum", ex_value_new_int(max));
    } else if (field->kind == &ex_kind_enum) {
        ex_value_add(schema, "enum", list_choices(field));
    } else if (field->kind == &ex_kind_subset) {
        ex_value_add(schema, "items", of_type("string"));
        ex_value_add(ex_value_get(schema, "items"), "enum", list_choices(field));
    } else if (field->kind == &ex_kind_point || field->kind == &ex_kind_rect) {
        ex_value_add(schema, "items", of_type("integer"));
        ex_value_add(schema, "minItems", ex_value_new_int((int64_t)(field->size / sizeof(int32_t))));
        ex_value_add(schema, "maxItems", ex_value_new_int((int64_t)(field->size / sizeof(int32_t))));
    } else if (field->kind == &ex_kind_color) {
        ex_value_add(schema, "pattern", ex_value_new_text("^#[0-9a-f]{6}$"));
    } else if (field->kind == &ex_kind_ids) {
        ex_value_add(schema, "items", of_type("string"));
    } else if (field->kind == &ex_kind_amounts) {
        ex_value_add(schema, "items", of_type("integer"));
    } else if (field->kind == &ex_kind_list) {
        ex_value_add(schema, "items", refer_to(field->to, definitions));
    }
}

static ExValue *describe_record(const ExRecord *record, ExValue *definitions)
{
    ExValue *schema = of_type("object");
    ExValue *properties = ex_value_new_object();
    ExValue *required = ex_value_new_list();
    void *defaults = ex_record_new(record);

    for (size_t i = 0; i < record->n_fields; i++) {
        const ExField *field = &record->fields[i];
        ExValue *property = field->kind == &ex_kind_record ? describe_record(field->to, definitions)
                                                           : of_type(field->kind->json_type);

        ex_value_add(property, "title", ex_value_new_text(field->label));
        if (field->help)
            ex_value_add(property, "description", ex_value_new_text(field->help));
        add_constraints(property, field, definitions);
        if (field->required)
            ex_value_append(required, ex_value_new_text(field->key));
        else if (!field->optional)
            ex_value_add(property, "default", ex_field_write(field, defaults));
        ex_value_add(properties, field->key, property);
    }
    ex_value_add(schema, "properties", properties);
    ex_value_add(schema, "required", required);
    ex_record_free(record, defaults);
    return schema;
}

ExValue *ex_describe_json_schema(const ExRecord *record)
{
    ExValue *definitions = ex_value_new_object();
    ExValue *schema = describe_record(record, definitions);
    ExValue *format = ex_value_new_object();

    ex_value_add(format, "const", ex_value_new_int(EX_FORMAT));
    ex_value_add(ex_value_get(schema, "properties"), "format", format);
    ex_value_append(ex_value_get(schema, "required"), ex_value_new_text("format"));
    ex_value_add(schema, "$defs", definitions);
    ex_value_add(schema, "title", ex_value_new_text(record->label));
    ex_value_add(schema, "$schema", ex_value_new_text("https://json-schema.org/draft/2020-12/schema"));
    return schema;
}
