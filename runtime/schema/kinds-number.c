/* The kinds that are made of integers. */
#include "base/hash.h"
#include "base/text.h"
#include "schema/reader.h"

#include <string.h>

int64_t ex_field_get_int(const ExField *field, const void *data)
{
    switch (field->size) {
    case sizeof(int8_t):
        return field->is_signed ? EX_SLOT(const int8_t, field, data) : EX_SLOT(const uint8_t, field, data);
    case sizeof(int16_t):
        return field->is_signed ? EX_SLOT(const int16_t, field, data) : EX_SLOT(const uint16_t, field, data);
    case sizeof(int32_t):
        if (field->is_signed)
            return EX_SLOT(const int32_t, field, data);
        return EX_SLOT(const uint32_t, field, data);
    default:
        return EX_SLOT(const int64_t, field, data);
    }
}

void ex_field_set_int(const ExField *field, void *data, int64_t integer)
{
    switch (field->size) {
    case sizeof(uint8_t):
        EX_SLOT(uint8_t, field, data) = (uint8_t)integer;
        break;
    case sizeof(uint16_t):
        EX_SLOT(uint16_t, field, data) = (uint16_t)integer;
        break;
    case sizeof(uint32_t):
        EX_SLOT(uint32_t, field, data) = (uint32_t)integer;
        break;
    default:
        EX_SLOT(int64_t, field, data) = integer;
    }
}

void ex_field_get_range(const ExField *field, int64_t *min, int64_t *max)
{
    /* Far beyond any map, and small enough that sums of coordinates cannot overflow. */
    enum {
        FARTHEST_COORDINATE = 1 << 20
    };

    *min = field->min;
    *max = field->max;
    if (*min != 0 || *max != 0)
        return;

    if (field->kind == &ex_kind_bool) {
        *max = true;
    } else if (field->kind == &ex_kind_enum) {
        while (field->choices[*max + 1].name)
            ++*max;
    } else if (field->kind == &ex_kind_subset) {
        for (const ExChoice *choice = field->choices; choice->name; choice++)
            *max = *max << 1 | 1;
    } else if (field->kind == &ex_kind_point || field->kind == &ex_kind_rect) {
        *min = -FARTHEST_COORDINATE;
        *max = FARTHEST_COORDINATE;
    } else if (field->kind == &ex_kind_numbers || field->size == sizeof(int64_t)) {
        *min = INT64_MIN;
        *max = INT64_MAX;
    } else {
        const int64_t values = INT64_C(1) << (field->size * CHAR_BIT);

        *min = field->is_signed ? -values / 2 : 0;
        *max = *min + values - 1;
    }
}

const char *ex_unit_name(ExUnit unit)
{
    static const char *const labels[] = {
        [EX_UNIT_TILES] = N_("tiles"),
        [EX_UNIT_PIXELS] = N_("px"),
        [EX_UNIT_PERCENT] = N_("%"),
        [EX_UNIT_MILLISECONDS] = N_("ms"),
        [EX_UNIT_PIXELS_A_SECOND] = N_("px/s"),
    };
    return labels[unit];
}

static int64_t int_fallback(const ExField *field)
{
    return field->optional ? EX_UNSET : field->fallback;
}

static void int_init(const ExField *field, void *data)
{
    ex_field_set_int(field, data, int_fallback(field));
}

static uint64_t int_hash(const ExField *field, const void *data, uint64_t hash)
{
    return ex_hash_mix(hash, (uint64_t)ex_field_get_int(field, data));
}

static bool int_is_default(const ExField *field, const void *data)
{
    return ex_field_get_int(field, data) == int_fallback(field);
}

static void int_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    int64_t min = 0;
    int64_t max = 0;
    int64_t integer = 0;

    ex_field_get_range(field, &min, &max);
    if (ex_reader_int(reader, value, min, max, &integer))
        ex_field_set_int(field, data, integer);
}

static bool is_unset(const ExField *field, const void *data)
{
    return field->optional && int_is_default(field, data);
}

static ExValue *int_write(const ExField *field, const void *data)
{
    return is_unset(field, data) ? ex_value_new_null() : ex_value_new_int(ex_field_get_int(field, data));
}

#define INTEGER_KIND .init = int_init, .hash = int_hash, .is_default = int_is_default

const ExKind ex_kind_int = {"integer", "integer", INTEGER_KIND, .read = int_read, .write = int_write};

static void bool_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    static const char *const words[] = {"false", "true", "no", "yes", "0", "1"};

    for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
        const bool truth = i % 2 == 1;

        if (value->kind == EX_VALUE_TEXT
                ? g_ascii_strcasecmp(value->text, words[i]) == 0
                : (value->kind == EX_VALUE_BOOL || value->kind == EX_VALUE_INT) && value->integer == truth) {
            ex_field_set_int(field, data, truth);
            return;
        }
    }
    ex_reader_expected(reader, value, _("true or false"));
}

static ExValue *bool_write(const ExField *field, const void *data)
{
    return is_unset(field, data) ? ex_value_new_null() : ex_value_new_bool(ex_field_get_int(field, data));
}

const ExKind ex_kind_bool = {"boolean", "boolean", INTEGER_KIND, .read = bool_read, .write = bool_write};

/* Returns -1 if @value names none. */
static int read_choice(const ExField *field, const ExValue *value, ExReader *reader)
{
    ExGuess guess = {.typed = value->kind == EX_VALUE_TEXT ? value->text : ""};
    g_autoptr(GString) names = NULL;

    for (int i = 0; field->choices[i].name; i++) {
        if (ex_text_same_name(guess.typed, field->choices[i].name))
            return i;
    }

    names = g_string_new(NULL);
    for (int i = 0; field->choices[i].name; i++) {
        ex_guess_offer(&guess, field->choices[i].name);
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", field->choices[i].name);
    }
    g_autofree char *found = ex_value_describe(value);
    g_autofree char *hint = ex_guess_hint(&guess);
    ex_reader_fail(reader, value, _("%s is not one of %s%s"), found, names->str, hint);
    return -1;
}

static void enum_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    const int choice = read_choice(field, value, reader);

    if (choice >= 0)
        ex_field_set_int(field, data, choice);
}

static ExValue *enum_write(const ExField *field, const void *data)
{
    return is_unset(field, data) ? ex_value_new_null()
                                 : ex_value_new_text(field->choices[ex_field_get_int(field, data)].name);
}

const ExKind ex_kind_enum = {"choice", "string", INTEGER_KIND, .read = enum_read, .write = enum_write};

/* One name reads as a list of one. */
static void subset_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    const bool is_one = value->kind == EX_VALUE_TEXT;
    int64_t bits = 0;

    if (!is_one && !ex_reader_expect_container(reader, value, EX_VALUE_LIST))
        return;
    for (guint i = 0; i < (is_one ? 1 : ex_value_length(value)); i++) {
        const int choice = read_choice(field, is_one ? value : ex_value_item(value, i), reader);

        if (choice >= 0)
            bits |= INT64_C(1) << choice;
    }
    ex_field_set_int(field, data, bits);
}

static ExValue *subset_write(const ExField *field, const void *data)
{
    ExValue *names = ex_value_new_list();

    for (int i = 0; field->choices[i].name; i++) {
        if (ex_field_get_int(field, data) >> i & 1)
            ex_value_append(names, ex_value_new_text(field->choices[i].name));
    }
    return names;
}

const ExKind ex_kind_subset = {"list of choices", "array", INTEGER_KIND, .read = subset_read,
                               .write = subset_write};

static void color_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    const char *digits = value->kind == EX_VALUE_TEXT ? value->text + (value->text[0] == '#') : "";
    guint64 color = 0;

    if (strlen(digits) == strlen("rrggbb") &&
        g_ascii_string_to_unsigned(digits, 16, 0, 0xffffff, &color, NULL))
        EX_SLOT(uint32_t, field, data) = (uint32_t)color;
    else
        ex_reader_expected(reader, value, _("a colour such as “#3f74d8”"));
}

static ExValue *color_write(const ExField *field, const void *data)
{
    return ex_value_new_take(EX_VALUE_TEXT, g_strdup_printf("#%06x", EX_SLOT(const uint32_t, field, data)));
}

const ExKind ex_kind_color = {"colour", "string", INTEGER_KIND, .read = color_read, .write = color_write};

/* A point and a rectangle are both runs of int32_t. */

static guint tuple_length(const ExField *field)
{
    return field->size / sizeof(int32_t);
}

static uint64_t tuple_hash(const ExField *field, const void *data, uint64_t hash)
{
    for (guint i = 0; i < tuple_length(field); i++)
        hash = ex_hash_mix(hash, (uint32_t)(&EX_SLOT(const int32_t, field, data))[i]);
    return hash;
}

static bool tuple_is_default(const ExField *field, const void *data)
{
    static const ExRect zeros;

    return memcmp(&EX_SLOT(const int32_t, field, data), &zeros, field->size) == 0;
}

static const ExValue *tuple_part(const ExValue *value, guint index)
{
    static const char *const names[][2] = {{"x", "x"}, {"y", "y"}, {"width", "w"}, {"height", "h"}};

    if (value->kind == EX_VALUE_LIST)
        return ex_value_item(value, index);

    const ExValue *part = ex_value_find(value, names[index][0]);
    return part ? part : ex_value_find(value, names[index][1]);
}

static void tuple_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    const guint length = tuple_length(field);
    int64_t min = 0;
    int64_t max = 0;

    ex_field_get_range(field, &min, &max);
    for (guint i = 0; i < length; i++) {
        const ExValue *part = ex_value_length(value) == length ? tuple_part(value, i) : NULL;
        const bool is_size = i >= 2;
        int64_t integer = 0;

        if (!part) {
            ex_reader_expected(reader, value,
                               length == 2 ? _("two numbers: x and y")
                                           : _("four numbers: x, y, width and height"));
            return;
        }
        if (ex_reader_int(reader, part, is_size ? 0 : min, max, &integer))
            (&EX_SLOT(int32_t, field, data))[i] = (int32_t)integer;
    }
}

static ExValue *tuple_write(const ExField *field, const void *data)
{
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < tuple_length(field); i++)
        ex_value_append(list, ex_value_new_int((&EX_SLOT(const int32_t, field, data))[i]));
    return list;
}

#define TUPLE_KIND \
    .hash = tuple_hash, .is_default = tuple_is_default, .read = tuple_read, .write = tuple_write

const ExKind ex_kind_point = {"[x, y]", "array", TUPLE_KIND};
const ExKind ex_kind_rect = {"[x, y, width, height]", "array", TUPLE_KIND};
