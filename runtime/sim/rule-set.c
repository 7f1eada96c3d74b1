#include "sim/rule-set.h"

const ExExtensionPoint ex_rule_set_point = {"rules"};

bool ex_rule_sets_restore(ExWorld *world, GError **error)
{
    g_autoptr(GPtrArray) sets = ex_extensions_list(&ex_rule_set_point, world->campaign->manifest->plugins);

    for (guint i = 0; i < sets->len; i++) {
        const ExRuleSet *set = g_ptr_array_index(sets, i);

        if (set->restore && !set->restore(world, error))
            return false;
        /* It hears nothing until now. */
        g_ptr_array_add(world->rule_sets, (gpointer)set);
    }
    return true;
}

const char *ex_rule_sets_name(const ExWorld *world, int64_t id)
{
    const char *name = NULL;

    for (guint i = 0; !name && i < world->rule_sets->len; i++) {
        const ExRuleSet *set = g_ptr_array_index(world->rule_sets, i);

        name = set->name ? set->name(world, id) : NULL;
    }
    return name;
}

bool ex_rule_sets_are_at_rest(const ExWorld *world)
{
    for (guint i = 0; i < world->rule_sets->len; i++) {
        const ExRuleSet *set = g_ptr_array_index(world->rule_sets, i);

        if (set->is_at_rest && !set->is_at_rest(world))
            return false;
    }
    return true;
}

bool ex_rule_sets_hold_place(const ExWorld *world)
{
    for (guint i = 0; i < world->rule_sets->len; i++) {
        const ExRuleSet *set = g_ptr_array_index(world->rule_sets, i);

        if (set->holds_place && set->holds_place(world))
            return true;
    }
    return false;
}

bool ex_rule_sets_have_more_to_say(const ExWorld *world)
{
    for (guint i = 0; i < world->rule_sets->len; i++) {
        const ExRuleSet *set = g_ptr_array_index(world->rule_sets, i);

        if (set->has_more_to_say && set->has_more_to_say(world))
            return true;
    }
    return false;
}
