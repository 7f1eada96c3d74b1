#include "roleplay/runtime/paths.h"

#include "base/text.h"

#include <string.h>

const ExRecord *ex_roleplay_tree_get_record(ExRoleplayTree tree)
{
    return tree == EX_ROLEPLAY_ATTRIBUTES ? &ex_roleplay_attribute_record
           : tree == EX_ROLEPLAY_SKILLS   ? &ex_roleplay_skill_record
                                          : &ex_item_record;
}

const char *ex_roleplay_get_branch(ExRoleplayTree tree, const ExType *leaf)
{
    return tree == EX_ROLEPLAY_ATTRIBUTES ? ((const ExRoleplayAttribute *)leaf)->branch
           : tree == EX_ROLEPLAY_SKILLS   ? ((const ExRoleplaySkill *)leaf)->branch
                                          : ex_roleplay_item_get((const ExItem *)leaf)->branch;
}

char *ex_roleplay_dup_path(ExRoleplayTree tree, const ExType *leaf)
{
    const char *branch = ex_roleplay_get_branch(tree, leaf);

    return branch ? g_strconcat(branch, ".", leaf->id, NULL) : g_strdup(leaf->id);
}

/* What follows @start and a dot in @path; the empty text if they are the same; or else NULL. */
static const char *find_rest(const char *path, const char *start)
{
    if (!g_str_has_prefix(path, start))
        return NULL;

    const char *rest = path + strlen(start);
    return *rest == '.' ? rest + 1 : *rest == '\0' ? rest : NULL;
}

bool ex_roleplay_path_covers(const char *path, ExRoleplayTree tree, const ExType *leaf)
{
    const char *branch = ex_roleplay_get_branch(tree, leaf);

    return !path || g_str_equal(path, leaf->id) ||
           (branch && (find_rest(branch, path) || g_strcmp0(find_rest(path, branch), leaf->id) == 0));
}

GPtrArray *ex_roleplay_path_list(const ExCampaign *campaign, ExRoleplayTree tree, const char *path)
{
    const ExRecord *record = ex_roleplay_tree_get_record(tree);
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);
    GPtrArray *leaves = g_ptr_array_new();

    for (guint i = 0; i < ids->len; i++) {
        const ExType *leaf = ex_campaign_find(campaign, record, g_ptr_array_index(ids, i), NULL);

        if (ex_roleplay_path_covers(path, tree, leaf))
            g_ptr_array_add(leaves, (gpointer)leaf);
    }
    return leaves;
}

/* A path that ends in the id of something on another branch is taken to mean that. */
static char *guess_at(const ExCampaign *campaign, ExRoleplayTree tree, const char *path)
{
    g_autoptr(GPtrArray) leaves = ex_roleplay_path_list(campaign, tree, NULL);
    g_autoptr(GPtrArray) offered = g_ptr_array_new_with_free_func(g_free);
    const char *last_dot = strrchr(path, '.');
    ExGuess guess = {.typed = path};

    for (guint i = 0; i < leaves->len; i++) {
        const ExType *leaf = g_ptr_array_index(leaves, i);
        char *whole = ex_roleplay_dup_path(tree, leaf);

        g_ptr_array_add(offered, whole);
        if (last_dot && g_str_equal(last_dot + 1, leaf->id))
            return ex_guess_hint(&(ExGuess){path, whole});
        ex_guess_offer(&guess, whole);
        ex_guess_offer(&guess, leaf->id);
        for (const char *dot = strchr(whole, '.'); dot; dot = strchr(dot + 1, '.')) {
            g_ptr_array_add(offered, g_strndup(whole, (gsize)(dot - whole)));
            ex_guess_offer(&guess, g_ptr_array_index(offered, offered->len - 1));
        }
    }
    return ex_guess_hint(&guess);
}

bool ex_roleplay_path_check(const ExCampaign *campaign, ExRoleplayTree tree, const char *path, GError **error)
{
    g_autoptr(GPtrArray) leaves = ex_roleplay_path_list(campaign, tree, path);

    if (!path || leaves->len > 0)
        return true;

    g_autofree char *hint = guess_at(campaign, tree, path);
    return ex_fail(error, EX_ERROR_NOT_FOUND,
                   tree == EX_ROLEPLAY_ATTRIBUTES ? _("the path “%s” names no attribute%s")
                   : tree == EX_ROLEPLAY_SKILLS   ? _("the path “%s” names no skill%s")
                                                  : _("the path “%s” names no item%s"),
                   path, hint);
}

const void *ex_roleplay_path_find(const ExCampaign *campaign, ExRoleplayTree tree, const char *path,
                                  GError **error)
{
    const char *last_dot = strrchr(path, '.');
    const ExType *leaf =
        ex_campaign_find(campaign, ex_roleplay_tree_get_record(tree), last_dot ? last_dot + 1 : path, NULL);

    if (leaf && ex_roleplay_path_covers(path, tree, leaf))
        return leaf;
    if (!ex_roleplay_path_check(campaign, tree, path, error))
        return NULL;
    return ex_fail_null(error, EX_ERROR_INVALID,
                        _("“%s” is a whole branch, and only one thing on it can be meant here"), path);
}

bool ex_roleplay_path_check_spelling(const char *path, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(path ? path : "", ".", -1);

    for (char **part = parts; *part; part++) {
        if (!ex_text_is_id(*part))
            return ex_fail(
                error, EX_ERROR_INVALID,
                _("“%s” is not a path, which is ids with dots between them, such as “weapons.swords”"), path);
    }
    return true;
}
