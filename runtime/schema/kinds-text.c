/* The kinds that are made of text. */
#include "base/hash.h"
#include "base/text.h"
#include "schema/reader.h"

#include <string.h>

static void text_init(const ExField *field, void *data)
{
    EX_SLOT(char *, field, data) = g_strdup(field->fallback_text);
}

static void text_clear(const ExField *field, void *data)
{
    g_free(EX_SLOT(char *, field, data));
}

/* Takes @text. The empty text is held as NULL. */
static void text_store(const ExField *field, void *data, char *text)
{
    text_clear(field, data);
    if (text && *text == '\0')
        g_clear_pointer(&text, g_free);
    EX_SLOT(char *, field, data) = text;
}

static void text_copy(const ExField *field, void *to, const void *from)
{
    text_store(field, to, g_strdup(EX_SLOT(char *const, field, from)));
}

static uint64_t text_hash(const ExField *field, const void *data, uint64_t hash)
{
    return ex_hash_text(hash, EX_SLOT(char *const, field, data));
}

static bool text_is_default(const ExField *field, const void *data)
{
    return g_strcmp0(EX_SLOT(char *const, field, data), field->fallback_text) == 0;
}

static char *parse_text(const ExValue *value, ExReader *reader)
{
    if (value->kind == EX_VALUE_TEXT || value->kind == EX_VALUE_NUMBER)
        return g_strdup(value->text);
    if (value->kind == EX_VALUE_INT)
        return ex_value_describe(value);
    ex_reader_expected(reader, value, _("text"));
    return NULL;
}

static void text_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    text_store(field, data, parse_text(value, reader));
}

static ExValue *text_write(const ExField *field, const void *data)
{
    return ex_value_new_text(EX_SLOT(char *const, field, data));
}

#define TEXT_KIND \
    .init = text_init, .clear = text_clear, .copy = text_copy, .hash = text_hash, \
    .is_default = text_is_default, .write = text_write

const ExKind ex_kind_text = {"text", "string", TEXT_KIND, .read = text_read};

static char *parse_id(const ExValue *value, bool may_be_empty, ExReader *reader)
{
    g_autofree char *text = parse_text(value, reader);
    g_autofree char *id = text ? g_ascii_strdown(g_strstrip(text), -1) : NULL;

    if (!id || ex_text_is_id(id) || (may_be_empty && *id == '\0'))
        return g_steal_pointer(&id);
    ex_reader_expected(reader, value, _("an id of up to 64 letters, digits, “_” and “-”"));
    return NULL;
}

static void id_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    text_store(field, data, parse_id(value, !field->required, reader));
}

const ExKind ex_kind_id = {"id", "string", TEXT_KIND, .read = id_read};

/* In "art\new.png" JSON sees a line feed. No file name holds one, so it was a backslash and an n. */
static char *with_forward_slashes(const char *text)
{
    static const char controls[] = "\b\f\n\r\t";
    static const char letters[] = "bfnrt";
    GString *path = g_string_new(NULL);

    for (const char *at = text; *at; at++) {
        const char *control = strchr(controls, *at);

        if (control)
            g_string_append_printf(path, "/%c", letters[control - controls]);
        else
            g_string_append_c(path, *at == '\\' ? '/' : *at);
    }
    return g_string_free(path, FALSE);
}

/* Joins the parts of a path, less those that lead nowhere, so that one file has one spelling. */
static char *join_parts(char **parts)
{
    GString *path = g_string_new(NULL);

    for (char **part = parts; *part; part++) {
        if (**part != '\0' && !g_str_equal(*part, "."))
            g_string_append_printf(path, "%s%s", path->len > 0 ? "/" : "", *part);
    }
    return g_string_free(path, FALSE);
}

static void path_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    g_autofree char *text = parse_text(value, reader);
    g_autofree char *slashed = with_forward_slashes(text ? text : "");
    g_auto(GStrv) parts = g_strsplit(slashed, "/", -1);
    g_autofree char *path = join_parts(parts);
    const bool has_drive = g_ascii_isalpha(path[0]) && path[1] == ':';

    if (slashed[0] == '/' || has_drive || g_strv_contains((const char *const *)parts, "..") ||
        (text && field->required && *path == '\0'))
        ex_reader_expected(reader, value, _("a path within the campaign, such as “art/tent.png”"));
    else
        text_store(field, data, g_steal_pointer(&path));
}

const ExKind ex_kind_path = {"path", "string", TEXT_KIND, .read = path_read};

static void ids_init(const ExField *field, void *data)
{
    EX_SLOT(GPtrArray *, field, data) = g_ptr_array_new_with_free_func(g_free);
}

static void ids_clear(const ExField *field, void *data)
{
    g_ptr_array_unref(EX_SLOT(GPtrArray *, field, data));
}

static void ids_copy(const ExField *field, void *to, const void *from)
{
    const GPtrArray *ids = EX_SLOT(GPtrArray *const, field, from);

    for (guint i = 0; i < ids->len; i++)
        g_ptr_array_add(EX_SLOT(GPtrArray *, field, to), g_strdup(g_ptr_array_index(ids, i)));
}

static uint64_t ids_hash(const ExField *field, const void *data, uint64_t hash)
{
    const GPtrArray *ids = EX_SLOT(GPtrArray *const, field, data);

    for (guint i = 0; i < ids->len; i++)
        hash = ex_hash_text(hash, g_ptr_array_index(ids, i));
    return ex_hash_mix(hash, ids->len);
}

static bool ids_is_default(const ExField *field, const void *data)
{
    return EX_SLOT(GPtrArray *const, field, data)->len == 0;
}

static void ids_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    if (!ex_reader_expect_container(reader, value, EX_VALUE_LIST))
        return;
    if (field->max > 0 && ex_value_length(value) > field->max) {
        ex_reader_fail(reader, value, _("%u entries are more than the limit of %d"), ex_value_length(value),
                       (int)field->max);
        return;
    }
    for (guint i = 0; i < ex_value_length(value); i++) {
        char *id = parse_id(ex_value_item(value, i), false, reader);

        if (id)
            g_ptr_array_add(EX_SLOT(GPtrArray *, field, data), id);
    }
}

static ExValue *ids_write(const ExField *field, const void *data)
{
    const GPtrArray *ids = EX_SLOT(GPtrArray *const, field, data);
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < ids->len; i++)
        ex_value_append(list, ex_value_new_text(g_ptr_array_index(ids, i)));
    return list;
}

const ExKind ex_kind_ids = {"list of ids", "array",        ids_init, ids_clear, ids_copy,
                            ids_hash,      ids_is_default, ids_read, ids_write};
