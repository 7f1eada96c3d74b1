/* What holds for every described record, and for the documents that are written from their tables. */
#include "base/json.h"
#include "base/text.h"
#include "content/block.h"
#include "random-record.h"
#include "schema/describe.h"
#include "schema/format.h"
#include "schema/plugin.h"
#include "support/support.h"
#include "terrain/landscape.h"
#include "terrain/registry.h"

#include <json-glib/json-glib.h>

enum {
    ROUNDS = 60
};

static void assert_same_meaning(const ExValue *value, JsonNode *node)
{
    if (value->kind == EX_VALUE_OBJECT) {
        g_assert_cmpuint(json_object_get_size(json_node_get_object(node)), ==, ex_value_length(value));
    } else if (value->kind == EX_VALUE_LIST) {
        g_assert_cmpuint(json_array_get_length(json_node_get_array(node)), ==, ex_value_length(value));
    } else if (value->kind == EX_VALUE_TEXT) {
        g_assert_cmpstr(json_node_get_string(node), ==, value->text);
    } else if (value->kind == EX_VALUE_NUMBER) {
        g_assert_cmpfloat(json_node_get_double(node), ==, ex_value_to_double(value));
    } else if (value->kind == EX_VALUE_NULL) {
        g_assert_true(JSON_NODE_HOLDS_NULL(node));
    } else {
        g_assert_true(json_node_get_value_type(node) ==
                      (value->kind == EX_VALUE_BOOL ? G_TYPE_BOOLEAN : G_TYPE_INT64));
        g_assert_cmpint(json_node_get_int(node), ==, value->integer);
    }
    for (guint i = 0; i < ex_value_length(value); i++) {
        const ExValue *item = ex_value_item(value, i);

        assert_same_meaning(item, value->kind == EX_VALUE_LIST
                                      ? json_array_get_element(json_node_get_array(node), i)
                                      : json_object_get_member(json_node_get_object(node), item->key));
    }
}

static void assert_others_read_it_alike(const ExValue *value, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) node = json_from_string(text, &error);

    g_assert_no_error(error);
    assert_same_meaning(value, node);
}

static void assert_same_record(const ExRecord *record, const void *a, const void *b)
{
    g_assert_true(ex_record_equal(record, a, b));
    g_assert_cmphex(ex_record_hash(record, a, 0), ==, ex_record_hash(record, b, 0));
}

static void test_round_trip(gconstpointer data)
{
    const ExRecord *record = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(GError) error = NULL;
        void *original = ex_test_random_record(random, record);
        g_autoptr(ExValue) written = ex_record_write(record, original);
        g_autoptr(GString) text = ex_json_write(written);
        g_autoptr(ExValue) parsed = ex_test_parse(text->str);
        void *read = ex_record_parse(record, parsed, &error);
        void *copy = ex_record_copy(record, original);

        g_assert_no_error(error);
        assert_others_read_it_alike(written, text->str);
        assert_same_record(record, original, read);
        assert_same_record(record, original, copy);
        ex_record_free(record, original);
        assert_same_record(record, copy, read);
        ex_record_free(record, read);
        ex_record_free(record, copy);
    }
}

static void change_field(GRand *random, const ExRecord *record, const ExField *field, void *data)
{
    g_autoptr(ExValue) before = ex_field_write(field, data);

    /* A map that grew would lack tiles. */
    if (record == &ex_map_record && field->kind == &ex_kind_int) {
        ex_field_set_int(field, data, ex_field_get_int(field, data) - 1);
        return;
    }
    for (bool same = true; same;) {
        ex_test_randomise_field(random, field, data);
        g_autoptr(ExValue) after = ex_field_write(field, data);
        same = ex_value_equal(before, after);
    }
}

static void test_every_field_counts(gconstpointer data)
{
    const ExRecord *record = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);

    for (size_t i = 0; i < 5 * record->n_fields; i++) {
        void *original = ex_test_random_record(random, record);
        void *changed = ex_record_copy(record, original);

        change_field(random, record, &record->fields[i % record->n_fields], changed);
        g_assert_false(ex_record_equal(record, original, changed));
        g_assert_cmphex(ex_record_hash(record, original, 0), !=, ex_record_hash(record, changed, 0));
        ex_record_free(record, original);
        ex_record_free(record, changed);
    }
}

static size_t alignment_of(const ExField *field)
{
    return field->kind == &ex_kind_point || field->kind == &ex_kind_rect ? sizeof(int32_t)
                                                                         : MIN(field->size, sizeof(void *));
}

static const ExField *first_field_from(const ExRecord *record, size_t offset)
{
    const ExField *first = NULL;

    for (size_t i = 0; i < record->n_fields; i++) {
        if (record->fields[i].offset >= offset && (!first || record->fields[i].offset < first->offset))
            first = &record->fields[i];
    }
    return first;
}

/* Passes over the room that no plugin has taken, if it comes next. */
static size_t skip_room(const ExRecord *record, size_t end)
{
    const ExField *next = first_field_from(record, end);

    return record->room_size > 0 && end <= record->room_offset &&
                   record->room_offset - end < sizeof(void *) && (!next || next->offset > record->room_offset)
               ? record->room_offset + record->room_size
               : end;
}

static void test_table_is_complete(gconstpointer data)
{
    const ExRecord *record = data;
    size_t end = record->plain ? 0 : sizeof(ExNode);

    for (size_t i = 0; i < record->n_fields; i++) {
        const ExField *field = first_field_from(record, end);

        /* A sprite starts as every type does, but has no use for a name. */
        if (record == &ex_sprite_record && end == offsetof(ExSprite, name))
            end += sizeof(char *);
        g_assert_nonnull(field);
        /* Each component starts where a pointer could. */
        g_assert_cmpuint(field->offset - end, <,
                         record->plain   ? 1
                         : field->plugin ? sizeof(void *)
                                         : alignment_of(field));
        end = skip_room(record, field->offset + field->size);
    }
    g_assert_cmpuint((record->derived ? record->derived : record->size) - end, <,
                     record->plain ? 1 : sizeof(void *));
}

static const ExRecord *const block_records[] = {&ex_when_record, &ex_test_record, &ex_step_record,
                                                &ex_aim_record};

static bool is_block(const ExRecord *record)
{
    return g_ptr_array_find(&(GPtrArray){(gpointer *)block_records, G_N_ELEMENTS(block_records)}, record,
                            NULL);
}

/* They share one struct, of which each describes a part. */
static void test_blocks_are_complete(void)
{
    g_autoptr(GArray) fields = g_array_new(FALSE, FALSE, sizeof(ExField));
    ExRecord all = {.size = sizeof(ExBlock)};

    for (size_t i = 0; i < G_N_ELEMENTS(block_records); i++) {
        for (size_t n = 0; n < block_records[i]->n_fields; n++) {
            const ExField *field = &block_records[i]->fields[n];
            const ExField *known = first_field_from(&all, field->offset);

            if (!known || known->offset != field->offset)
                g_array_append_vals(fields, field, 1);
            all.fields = &g_array_index(fields, ExField, 0);
            all.n_fields = fields->len;
        }
    }
    test_table_is_complete(&all);
}

static void test_fields_are_sound(gconstpointer data)
{
    const ExRecord *record = data;

    for (size_t i = 0; i < record->n_fields; i++) {
        const ExField *field = &record->fields[i];
        int64_t min = 0;
        int64_t max = 0;

        g_assert_nonnull(field->label);
        g_assert_true(ex_record_find_field(record, field->key, NULL) == field);
        g_assert_false(ex_text_same_name(field->key, "format"));
        if (field->kind == &ex_kind_int && !field->required && !field->optional) {
            ex_field_get_range(field, &min, &max);
            g_assert_true(field->fallback >= min && field->fallback <= max);
        }
    }
}

static void test_random_values(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);

    for (int round = 0; round < 1000; round++) {
        g_autoptr(ExValue) value = ex_value_new_list();

        ex_value_append(value, ex_test_random_value(random, 4));
        g_autoptr(GString) text = ex_json_write(value);
        g_autofree char *line = ex_json_write_line(value);
        g_autoptr(ExValue) from_text = ex_test_parse(text->str);
        g_autoptr(ExValue) from_line = ex_test_parse(line);

        g_assert_true(ex_value_equal(value, from_text));
        g_assert_true(ex_value_equal(value, from_line));
        g_assert_cmphex(ex_value_hash(0, value), ==, ex_value_hash(0, from_text));
        g_assert_null(strchr(line, '\n'));
        assert_others_read_it_alike(value, text->str);
    }
}

/* Checks the keywords that our schemas use. */
static void assert_conforms(const ExValue *value, const ExValue *schema)
{
    static const char *const types[] = {"null", "boolean", "integer", "number", "string", "array", "object"};
    const ExValue *properties = ex_value_get(schema, "properties");
    bool listed = !ex_value_get(schema, "enum");

    for (guint i = 0; i < ex_value_length(schema); i++) {
        const ExValue *rule = ex_value_item(schema, i);

        if (g_str_equal(rule->key, "type"))
            g_assert_cmpstr(types[value->kind], ==, rule->text);
        if (g_str_equal(rule->key, "minimum") || g_str_equal(rule->key, "const"))
            g_assert_cmpint(value->integer, >=, rule->integer);
        if (g_str_equal(rule->key, "maximum") || g_str_equal(rule->key, "const"))
            g_assert_cmpint(value->integer, <=, rule->integer);
        if (g_str_equal(rule->key, "minItems") || g_str_equal(rule->key, "maxItems"))
            g_assert_cmpint(ex_value_length(value), ==, rule->integer);
        if (g_str_equal(rule->key, "pattern"))
            g_assert_true(g_regex_match_simple(rule->text, value->text, 0, 0));
        for (guint j = 0; g_str_equal(rule->key, "required") && j < ex_value_length(rule); j++)
            g_assert_nonnull(ex_value_get(value, ex_value_item(rule, j)->text));
        for (guint j = 0; g_str_equal(rule->key, "enum") && j < ex_value_length(rule); j++)
            listed |= ex_value_equal(value, ex_value_item(rule, j));
        for (guint j = 0; g_str_equal(rule->key, "items") && j < ex_value_length(value); j++)
            assert_conforms(ex_value_item(value, j), rule);
    }
    g_assert_true(listed);
    for (guint i = 0; properties && i < ex_value_length(value); i++) {
        const ExValue *property = ex_value_get(properties, ex_value_item(value, i)->key);

        g_assert_nonnull(property);
        assert_conforms(ex_value_item(value, i), property);
    }
}

static void test_files_fit_their_schema(gconstpointer data)
{
    const ExRecord *record = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(ExValue) schema = ex_describe_json_schema(record);
    g_autoptr(GString) schema_text = ex_json_write(schema);

    assert_others_read_it_alike(schema, schema_text->str);
    for (int round = 0; round < ROUNDS; round++) {
        void *file = ex_test_random_record(random, record);
        g_autoptr(GBytes) bytes = ex_format_write(record, file);
        g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        g_autoptr(ExValue) value = ex_test_parse(text);

        g_assert_true(g_str_has_prefix(text, "{\n  \"format\": 1"));
        assert_conforms(value, schema);
        ex_record_free(record, file);
    }
}

static void test_schema_states_the_rules(void)
{
    g_autoptr(ExValue) schema = ex_describe_json_schema(&ex_mission_record);
    g_autofree char *text = ex_json_write_line(schema);

    ex_assert_contains(text, "\"required\": [\"map\", \"format\"]");
    ex_assert_contains(text, "\"minimum\": 1, \"maximum\": 100, \"default\": 100}");
    ex_assert_contains(text,
                       "\"enum\": [\"avoid\", \"guard\", \"harass\", \"destroy\"], \"default\": \"guard\"");
}

static void test_reference_is_complete(gconstpointer data)
{
    const ExRegistry *registry = data;
    g_autofree char *page = ex_describe_reference(registry);
    g_autoptr(GRegex) link = g_regex_new("\\]\\(#([a-z_]+)\\)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (guint i = 0; i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        ex_assert_contains(page, function->help);
    }
    for (g_regex_match(link, page, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *heading = g_match_info_expand_references(match, "\n### \\1\n", NULL);

        ex_assert_contains(page, heading);
    }
    ex_assert_contains(page, "### `set_tile(x, y, {…})`");
    ex_assert_contains(page, "### `spawn{…}`");
    ex_assert_contains(page, "| `speed` | 0 to 960 px/s | 80 |");
}

static void add_test(const char *group, const ExRecord *record, const char *behaviour, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/schema/%s/%s/%s", group, record->name, behaviour);

    g_test_add_data_func(path, record, test);
}

static void add_record_tests(const char *group, const ExRecord *record)
{
    add_test(group, record, "survives-writing-reading-and-copying", test_round_trip);
    add_test(group, record, "every-field-changes-the-hash", test_every_field_counts);
    add_test(group, record, "keys-are-distinct-and-defaults-in-range", test_fields_are_sound);
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);

    g_autoptr(ExRegistry) registry = ex_editor_registry_new();
    g_autoptr(GPtrArray) records = g_ptr_array_copy(registry->records, NULL, NULL);
    g_autoptr(GHashTable) arguments = g_hash_table_new(NULL, NULL);

    g_test_init(&argc, &argv, NULL);
    g_ptr_array_add(records, (gpointer)&ex_landscape_record);
    for (guint i = 0; i < records->len; i++) {
        add_record_tests("records", g_ptr_array_index(records, i));
        if (!is_block(g_ptr_array_index(records, i)))
            add_test("records", g_ptr_array_index(records, i), "table-covers-the-struct",
                     test_table_is_complete);
    }
    for (guint i = 0; i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        if (g_hash_table_add(arguments, (gpointer)function->arguments))
            add_record_tests("arguments", function->arguments);
    }
    for (guint i = 0; i < registry->files->len; i++)
        add_test("files", g_ptr_array_index(registry->files, i), "fits-its-json-schema",
                 test_files_fit_their_schema);
    g_test_add_func("/schema/records/blocks/tables-cover-their-struct-together", test_blocks_are_complete);
    g_test_add_func("/schema/any-value-survives-as-valid-json", test_random_values);
    g_test_add_func("/schema/json-schema-states-ranges-choices-and-defaults", test_schema_states_the_rules);
    g_test_add_data_func("/schema/reference-has-every-function-and-no-dead-link", registry,
                         test_reference_is_complete);
    return g_test_run();
}
