#include "roleplay/window/outline.h"

#include <string.h>

static void line_clear(gpointer data)
{
    ExRoleplayOutlineLine *line = data;

    g_free(line->id);
    g_free(line->path);
    g_free(line->label);
}

/* Empty at the root. */
static const char *get_branch(const ExField *field, const ExType *type)
{
    const char *branch = field ? EX_SLOT(char *const, field, type) : NULL;

    return branch ? branch : "";
}

/* A dot sorts before any letter, so that a branch is never parted from those that grow from it. */
static int compare_branches(gconstpointer a, gconstpointer b, gpointer field)
{
    g_autofree char *first = g_strdelimit(g_strdup(get_branch(field, *(const ExType *const *)a)), ".", '\1');
    g_autofree char *second = g_strdelimit(g_strdup(get_branch(field, *(const ExType *const *)b)), ".", '\1');

    return *first && *second ? strcmp(first, second) : (*first == '\0') - (*second == '\0');
}

/* Returns how deep the @branch is. */
static guint add_branches(GArray *lines, GHashTable *listed, const char *branch)
{
    g_auto(GStrv) words = g_strsplit(branch, ".", -1);
    g_autoptr(GString) path = g_string_new(NULL);
    guint depth = 0;

    for (; words[depth]; depth++) {
        g_string_append_printf(path, "%s%s", depth > 0 ? "." : "", words[depth]);
        if (g_hash_table_add(listed, g_strdup(path->str)))
            g_array_append_vals(
                lines, &(ExRoleplayOutlineLine){NULL, g_strdup(path->str), g_strdup(words[depth]), depth}, 1);
    }
    return depth;
}

GArray *ex_roleplay_outline_new(const ExCampaign *campaign, const ExRecord *record)
{
    const ExField *field = ex_record_find_field(record, "branch", NULL);
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(ExRoleplayOutlineLine));

    g_array_set_clear_func(lines, line_clear);
    for (guint i = 0; i < ids->len; i++)
        g_ptr_array_add(types, (gpointer)ex_campaign_find(campaign, record, g_ptr_array_index(ids, i), NULL));
    g_ptr_array_sort_with_data(types, compare_branches, (gpointer)field);
    for (guint i = 0; i < types->len; i++) {
        const ExType *type = g_ptr_array_index(types, i);
        const char *branch = get_branch(field, type);
        const guint depth = add_branches(lines, listed, branch);
        const ExRoleplayOutlineLine line = {g_strdup(type->id),
                                            g_strconcat(branch, *branch ? "." : "", type->id, NULL),
                                            g_strdup(ex_type_get_label(type)), depth};

        g_array_append_val(lines, line);
    }
    return lines;
}
