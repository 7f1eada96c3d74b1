#include "roleplay/hud/wording.h"

#include "content/translation.h"
#include "roleplay/runtime/paths.h"

#include <string.h>

#define SEPARATOR "  ·  "

const char *ex_roleplay_name_who(const ExWorld *world, ExRoleplayWho who)
{
    if (who.member)
        return ex_translate_name(world->campaign, &ex_cast_member_record, &who.member->type);

    const ExCharacter *body = ex_roleplay_find_body(world, who);
    const char *name = ex_place_get_name(world->place, who.character);
    if (name)
        return ex_translate(world->campaign, &ex_placement_record, name);
    return body ? ex_translate_name(world->campaign, &ex_character_type_record,
                                    &ex_world_get_type(world, body)->type)
                : "";
}

const char *ex_roleplay_name_item(const ExCampaign *campaign, const ExItem *item)
{
    return ex_translate_name(campaign, &ex_item_record, &item->type);
}

char *ex_roleplay_spell_out(const char *id)
{
    char *name = g_strdelimit(g_strdup(id), "_-", ' ');

    name[0] = g_ascii_toupper(name[0]);
    return name;
}

char *ex_roleplay_name_branch(const ExCampaign *campaign, const char *step)
{
    const ExType *branch = ex_campaign_find(campaign, &ex_roleplay_branch_record, step, NULL);

    return branch && branch->name ? g_strdup(ex_translate_name(campaign, &ex_roleplay_branch_record, branch))
                                  : ex_roleplay_spell_out(step);
}

static char *name_path(const ExCampaign *campaign, const ExRoleplayTarget *target)
{
    if (!target->path)
        return g_strdup(_(ex_roleplay_tree_choices[target->tree].label));

    const ExType *leaf = ex_roleplay_path_find(campaign, target->tree, target->path, NULL);
    const char *dot = strrchr(target->path, '.');
    return leaf ? g_strdup(ex_translate_name(campaign, ex_roleplay_tree_get_record(target->tree), leaf))
                : ex_roleplay_name_branch(campaign, dot ? dot + 1 : target->path);
}

char *ex_roleplay_describe_targets(const ExCampaign *campaign, const GPtrArray *targets)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < targets->len; i++) {
        const ExRoleplayTarget *target = g_ptr_array_index(targets, i);
        g_autofree char *name = name_path(campaign, target);

        /* The isolates keep a sign in front of its number in text that runs from right to left. */
        g_string_append_printf(text, "%s%s \u2066%+d%s\u2069", i > 0 ? SEPARATOR : "", name, target->value,
                               target->tree == EX_ROLEPLAY_ATTRIBUTES ? "" : "%");
        if (target->scope != EX_ROLEPLAY_USER && target->scope != EX_ROLEPLAY_PARTY_SINGLE)
            g_string_append_printf(text, " (%s)", _(ex_roleplay_scope_choices[target->scope].label));
    }
    return g_string_free(text, FALSE);
}

char *ex_roleplay_describe_change(const ExWorld *world, ExRoleplayWho who, const ExItem *item)
{
    g_autoptr(GPtrArray) attributes = ex_roleplay_path_list(world->campaign, EX_ROLEPLAY_ATTRIBUTES, NULL);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < attributes->len; i++) {
        const ExRoleplayAttribute *attribute = g_ptr_array_index(attributes, i);
        const int before = ex_roleplay_read(world, who, attribute).full;
        const int after = ex_roleplay_read_with(world, who, attribute, item).full;

        if (after != before)
            g_string_append_printf(
                text, "%s%s \u2066%d → %d\u2069", text->len > 0 ? ", " : "",
                ex_translate_name(world->campaign, &ex_roleplay_attribute_record, &attribute->type), before,
                after);
    }
    return g_string_free(text, FALSE);
}
