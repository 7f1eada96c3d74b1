#include "base/value.h"

#include "base/hash.h"
#include "base/text.h"

#include <string.h>

static ExValue *value_new(ExValueKind kind)
{
    ExValue *value = g_new0(ExValue, 1);

    value->kind = kind;
    if (ex_value_is_container(value))
        value->items = g_ptr_array_new_with_free_func((GDestroyNotify)ex_value_free);
    return value;
}

static bool has_text(const ExValue *value)
{
    return value->kind == EX_VALUE_NUMBER || value->kind == EX_VALUE_TEXT;
}

ExValue *ex_value_new_null(void)
{
    return value_new(EX_VALUE_NULL);
}

ExValue *ex_value_new_bool(bool truth)
{
    ExValue *value = value_new(EX_VALUE_BOOL);

    value->integer = truth;
    return value;
}

ExValue *ex_value_new_int(int64_t integer)
{
    ExValue *value = value_new(EX_VALUE_INT);

    value->integer = integer;
    return value;
}

ExValue *ex_value_new_number(double number)
{
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    /* The fewest digits that read back as the same number. */
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(text, sizeof text, formats[i], number);
        if (g_ascii_strtod(text, NULL) == number)
            break;
    }
    return ex_value_new_take(EX_VALUE_NUMBER, g_strconcat(text, strpbrk(text, ".e") ? "" : ".0", NULL));
}

ExValue *ex_value_new_text(const char *text)
{
    return ex_value_new_take(EX_VALUE_TEXT, g_strdup(text ? text : ""));
}

ExValue *ex_value_new_take(ExValueKind kind, char *text)
{
    ExValue *value = value_new(kind);

    value->text = text;
    return value;
}

ExValue *ex_value_new_list(void)
{
    return value_new(EX_VALUE_LIST);
}

ExValue *ex_value_new_object(void)
{
    return value_new(EX_VALUE_OBJECT);
}

ExValue *ex_value_copy(const ExValue *value)
{
    if (!value)
        return NULL;

    ExValue *copy = value_new(value->kind);
    copy->line = value->line;
    if (has_text(value))
        copy->text = g_strdup(value->text);
    else if (!ex_value_is_container(value))
        copy->integer = value->integer;
    for (guint i = 0; i < ex_value_length(value); i++) {
        const ExValue *item = ex_value_item(value, i);

        ex_value_add(copy, item->key, ex_value_copy(item));
    }
    return copy;
}

void ex_value_free(ExValue *value)
{
    if (!value)
        return;
    if (has_text(value))
        g_free(value->text);
    else if (ex_value_is_container(value))
        g_ptr_array_unref(value->items);
    g_free(value->key);
    g_free(value);
}

uint64_t ex_value_hash(uint64_t hash, const ExValue *value)
{
    if (!value)
        return ex_hash_mix(hash, EX_VALUE_NULL);

    hash = ex_hash_mix(hash, value->kind);
    if (has_text(value))
        return ex_hash_text(hash, value->text);
    if (!ex_value_is_container(value))
        return ex_hash_mix(hash, (uint64_t)value->integer);
    for (guint i = 0; i < value->items->len; i++) {
        const ExValue *item = ex_value_item(value, i);

        hash = ex_value_hash(ex_hash_text(hash, item->key), item);
    }
    return ex_hash_mix(hash, value->items->len);
}

bool ex_value_equal(const ExValue *a, const ExValue *b)
{
    if (!a || !b)
        return a == b;
    if (a->kind != b->kind || ex_value_length(a) != ex_value_length(b))
        return false;
    if (has_text(a))
        return g_str_equal(a->text, b->text);
    if (!ex_value_is_container(a))
        return a->integer == b->integer;
    for (guint i = 0; i < a->items->len; i++) {
        const ExValue *left = ex_value_item(a, i);
        const ExValue *right = ex_value_item(b, i);

        if (g_strcmp0(left->key, right->key) != 0 || !ex_value_equal(left, right))
            return false;
    }
    return true;
}

void ex_value_append(ExValue *list, ExValue *item)
{
    ex_value_add(list, NULL, item);
}

void ex_value_add(ExValue *object, const char *key, ExValue *member)
{
    char *copy = g_strdup(key);

    g_free(member->key);
    member->key = copy;
    g_ptr_array_add(object->items, member);
}

ExValue *ex_value_get(const ExValue *object, const char *key)
{
    for (guint i = 0; i < ex_value_length(object); i++) {
        if (g_strcmp0(ex_value_item(object, i)->key, key) == 0)
            return ex_value_item(object, i);
    }
    return NULL;
}

ExValue *ex_value_find(const ExValue *object, const char *key)
{
    for (guint i = 0; i < ex_value_length(object) && object->kind == EX_VALUE_OBJECT; i++) {
        if (ex_text_same_name(ex_value_item(object, i)->key, key))
            return ex_value_item(object, i);
    }
    return NULL;
}

double ex_value_to_double(const ExValue *value)
{
    return value->kind == EX_VALUE_INT ? (double)value->integer : g_ascii_strtod(value->text, NULL);
}

char *ex_value_describe(const ExValue *value)
{
    enum {
        LONGEST_QUOTE = 40
    };

    switch (value->kind) {
    case EX_VALUE_BOOL:
        return g_strdup(value->integer ? "true" : "false");
    case EX_VALUE_INT:
        return g_strdup_printf("%" G_GINT64_FORMAT, value->integer);
    case EX_VALUE_NUMBER:
        return g_strndup(value->text, LONGEST_QUOTE);
    case EX_VALUE_TEXT: {
        const glong length = g_utf8_strlen(value->text, -1);
        g_autofree char *start = g_utf8_substring(value->text, 0, MIN(length, LONGEST_QUOTE));

        return g_strdup_printf("“%s%s”", start, length > LONGEST_QUOTE ? "…" : "");
    }
    case EX_VALUE_LIST:
        return g_strdup(_("a list"));
    case EX_VALUE_OBJECT:
        return g_strdup(_("an object"));
    default:
        return g_strdup(_("nothing"));
    }
}
