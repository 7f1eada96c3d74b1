/* Variables that are declared, deleted, renamed or given another first value during a game. */
#include "content/variable.h"
#include "session/revision-private.h"
#include "sim/travel.h"
#include "sim/variables.h"

/* The member of @values with a name, which is taken out of it; or NULL. */
static ExValue *take(ExValue *values, const char *name)
{
    ExValue *member = ex_value_get(values, name);
    ExValue *value = ex_value_copy(member);

    if (member)
        g_ptr_array_remove(values->items, member);
    return value;
}

/* Takes @value, which may be NULL. */
static void put(ExValue **values, const char *name, ExValue *value)
{
    if (!value)
        return;
    if (!*values)
        *values = ex_value_new_object();
    ex_value_free(take(*values, name));
    g_clear_pointer(&value->key, g_free);
    ex_value_add(*values, name, value);
}

/* One that the game has changed keeps its value, if it can still hold that. */
static ExValue *choose(const ExRevision *revision, const ExVariable *before, const ExVariable *after,
                       const ExValue *live)
{
    g_autoptr(ExValue) former = ex_variable_fit(before, before->start, NULL);
    const bool is_untouched = !live || (former && ex_value_equal(former, live));
    ExValue *kept = is_untouched ? NULL : ex_variable_fit(after, live, NULL);

    if (kept && ex_record_differs_in(&ex_variable_record, "start", before, after))
        ex_revision_note(revision, _("The game has changed the variable “%s”, so it keeps its value"),
                         after->id);
    return kept ? kept : ex_variable_fit(after, after->start, NULL);
}

static void mend(const ExRevision *revision, ExValue **values, const GPtrArray *before,
                 const GPtrArray *after)
{
    g_autoptr(GArray) pairing = ex_list_pair(&ex_variable_record, before, after, NULL);
    g_autoptr(GPtrArray) added = ex_pairing_list_new(pairing, after);

    for (guint i = 0; i < before->len; i++) {
        const ExVariable *old = g_ptr_array_index(before, i);
        const ExVariable *new = ex_pairing_follow(pairing, i, after);

        if (new && !ex_record_differs(&ex_variable_record, old, new))
            continue;

        g_autoptr(ExValue) live = take(*values, old->id);
        if (new)
            put(values, new->id, choose(revision, old, new, live));
    }
    for (guint i = 0; i < added->len; i++) {
        const ExVariable *variable = g_ptr_array_index(added, i);

        put(values, variable->id, ex_variable_fit(variable, variable->start, NULL));
    }
}

void ex_revision_mend_variables(const ExRevision *revision, ExWorld *copy)
{
    const ExManifest *former = revision->former->manifest, *manifest = revision->campaign->manifest;

    for (guint i = 0; i < copy->places->len; i++) {
        const char *id = ((const ExPlace *)g_ptr_array_index(copy->places, i))->id;
        const ExMission *before = ex_campaign_find(revision->former, &ex_mission_record, id, NULL);
        const ExMission *after = ex_campaign_find(revision->campaign, &ex_mission_record, id, NULL);

        if (!g_str_equal(id, copy->here)) {
            mend(revision, ex_travel_get_variables(copy, id), before->variables, after->variables);
        } else if (ex_record_differs_in(&ex_mission_record, "variables", before, after) ||
                   ex_record_differs_in(&ex_manifest_record, "variables", former, manifest)) {
            /* As on a change of map, which parts the mission's own from the campaign's. */
            copy->campaign = revision->former;

            g_autoptr(ExValue) own = ex_variables_depart(copy);
            mend(revision, &own, before->variables, after->variables);
            mend(revision, &copy->vars, former->variables, manifest->variables);
            copy->campaign = revision->campaign;
            ex_variables_arrive(copy, own, NULL);
        }
    }
}
