#include "content/po.h"

#include "base/hash.h"

#include <string.h>

static const size_t text_members[] = {
    offsetof(ExPoEntry, context),        offsetof(ExPoEntry, id),        offsetof(ExPoEntry, plural),
    offsetof(ExPoEntry, notes),          offsetof(ExPoEntry, hints),     offsetof(ExPoEntry, places),
    offsetof(ExPoEntry, flags),          offsetof(ExPoEntry, former_id), offsetof(ExPoEntry, former_plural),
    offsetof(ExPoEntry, former_context),
};

#define TEXT_MEMBER(entry, index) G_STRUCT_MEMBER(char *, entry, text_members[index])

ExPoEntry *ex_po_entry_new(const char *context, const char *id, const char *plural)
{
    ExPoEntry *entry = g_new(ExPoEntry, 1);

    *entry = (ExPoEntry){g_strdup(context), g_strdup(id), g_strdup(plural),
                         g_ptr_array_new_with_free_func(g_free)};
    return entry;
}

ExPoEntry *ex_po_entry_copy(const ExPoEntry *entry)
{
    ExPoEntry *copy = g_memdup2(entry, sizeof *entry);

    for (size_t i = 0; i < G_N_ELEMENTS(text_members); i++)
        TEXT_MEMBER(copy, i) = g_strdup(TEXT_MEMBER(entry, i));
    copy->written = g_strdup(entry->written);
    copy->forms = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < entry->forms->len; i++)
        g_ptr_array_add(copy->forms, g_strdup(ex_po_entry_get_form(entry, i)));
    return copy;
}

void ex_po_entry_free(ExPoEntry *entry)
{
    for (size_t i = 0; i < G_N_ELEMENTS(text_members); i++)
        g_free(TEXT_MEMBER(entry, i));
    g_ptr_array_unref(entry->forms);
    g_free(entry->written);
    g_free(entry);
}

bool ex_po_entry_equal(const ExPoEntry *a, const ExPoEntry *b)
{
    bool is_same =
        a->is_fuzzy == b->is_fuzzy && a->is_obsolete == b->is_obsolete && a->forms->len == b->forms->len;

    for (size_t i = 0; is_same && i < G_N_ELEMENTS(text_members); i++)
        is_same = g_strcmp0(TEXT_MEMBER(a, i), TEXT_MEMBER(b, i)) == 0;
    for (guint i = 0; is_same && i < a->forms->len; i++)
        is_same = g_str_equal(ex_po_entry_get_form(a, i), ex_po_entry_get_form(b, i));
    return is_same;
}

const char *ex_po_entry_get_form(const ExPoEntry *entry, guint form)
{
    return form < entry->forms->len ? g_ptr_array_index(entry->forms, form) : "";
}

void ex_po_entry_set_form(ExPoEntry *entry, guint form, const char *text)
{
    char *copy = g_strdup(text);

    while (entry->forms->len <= form)
        g_ptr_array_add(entry->forms, g_strdup(""));
    g_free(entry->forms->pdata[form]);
    entry->forms->pdata[form] = copy;
    g_clear_pointer(&entry->written, g_free);
}

bool ex_po_entry_is_begun(const ExPoEntry *entry)
{
    for (guint i = 0; i < entry->forms->len; i++) {
        if (*ex_po_entry_get_form(entry, i))
            return true;
    }
    return false;
}

void ex_po_entry_set_fuzzy(ExPoEntry *entry, bool is_fuzzy)
{
    entry->is_fuzzy = is_fuzzy;
    g_clear_pointer(&entry->written, g_free);
    if (is_fuzzy)
        return;
    g_clear_pointer(&entry->former_context, g_free);
    g_clear_pointer(&entry->former_id, g_free);
    g_clear_pointer(&entry->former_plural, g_free);
}

static guint hash_key(gconstpointer key)
{
    const ExPoEntry *entry = key;

    return (guint)ex_hash_text(ex_hash_text(0, entry->context), entry->id);
}

static gboolean is_same_key(gconstpointer first, gconstpointer second)
{
    const ExPoEntry *a = first;
    const ExPoEntry *b = second;

    return g_str_equal(a->id, b->id) && g_strcmp0(a->context, b->context) == 0;
}

ExPo *ex_po_new(const char *language)
{
    ExPo *po = g_new(ExPo, 1);

    *po = (ExPo){ex_po_entry_new(NULL, "", NULL),
                 g_ptr_array_new_with_free_func((GDestroyNotify)ex_po_entry_free),
                 .index = g_hash_table_new(hash_key, is_same_key)};
    ex_plural_rule_parse(&po->plurals, ex_plurals_get_usual(language), NULL);
    return po;
}

void ex_po_free(ExPo *po)
{
    g_hash_table_unref(po->index);
    g_ptr_array_unref(po->entries);
    ex_po_entry_free(po->header);
    ex_plural_rule_clear(&po->plurals);
    g_free(po->trailer);
    g_free(po);
}

void ex_po_add(ExPo *po, ExPoEntry *entry)
{
    g_ptr_array_add(po->entries, entry);
    if (!entry->is_obsolete)
        g_hash_table_add(po->index, entry);
}

ExPoEntry *ex_po_find(const ExPo *po, const char *context, const char *id)
{
    return g_hash_table_lookup(po->index, &(ExPoEntry){(char *)context, (char *)id});
}

guint ex_po_count_forms(const ExPo *po, const ExPoEntry *entry)
{
    return entry->plural ? po->plurals.n_forms : 1;
}

bool ex_po_is_translated(const ExPo *po, const ExPoEntry *entry)
{
    for (guint i = 0; i < ex_po_count_forms(po, entry); i++) {
        if (!*ex_po_entry_get_form(entry, i))
            return false;
    }
    return !entry->is_fuzzy;
}

/* The line of the header that has the field, or its end. */
static const char *find_field(const char *header, const char *name)
{
    while (*header &&
           !(g_ascii_strncasecmp(header, name, strlen(name)) == 0 && header[strlen(name)] == ':')) {
        header += strcspn(header, "\n");
        header += *header != '\0';
    }
    return header;
}

char *ex_po_dup_field(const ExPo *po, const char *name)
{
    const char *line = find_field(ex_po_entry_get_form(po->header, 0), name);
    const char *value = *line ? line + strlen(name) + 1 : NULL;

    return value ? g_strstrip(g_strndup(value, strcspn(value, "\n"))) : NULL;
}

void ex_po_set_field(ExPo *po, const char *name, const char *value)
{
    const char *header = ex_po_entry_get_form(po->header, 0);
    const char *line = find_field(header, name);
    const char *end = line + strcspn(line, "\n");
    g_autofree char *one_line = g_strdelimit(g_strdup(value), "\r\n", ' ');
    g_autofree char *changed =
        g_strdup_printf("%.*s%s%s: %s\n%s", (int)(line - header), header,
                        line > header && line[-1] != '\n' ? "\n" : "", name, one_line, end + (*end != '\0'));

    ex_po_entry_set_form(po->header, 0, changed);
}
