#include "document/relations.h"

static bool is_between(const ExRelation *relation, const char *a, const char *b)
{
    return (g_str_equal(relation->team, a) && g_str_equal(relation->other, b)) ||
           (g_str_equal(relation->team, b) && g_str_equal(relation->other, a));
}

/* As in a game, the last entry counts. */
ExAmity ex_mission_get_amity(const ExMission *mission, const char *team, const char *other)
{
    for (guint i = mission->relations->len; i > 0; i--) {
        const ExRelation *relation = g_ptr_array_index(mission->relations, i - 1);

        if (is_between(relation, team, other))
            return relation->are;
    }
    return EX_ARE_BY_AFFILIATION;
}

bool ex_edit_set_amity(ExDocument *document, const char *chapter, const char *team, const char *other,
                       ExAmity are, GError **error)
{
    const ExMission *mission =
        ex_campaign_find(ex_document_get_campaign(document), &ex_mission_record, chapter, error);
    g_autofree char *address = ex_address_of_mission(chapter);
    g_autoptr(ExValue) relations = ex_value_new_list();

    if (!mission)
        return false;
    for (guint i = 0; i < mission->relations->len; i++) {
        if (!is_between(g_ptr_array_index(mission->relations, i), team, other))
            ex_value_append(relations,
                            ex_record_write(&ex_relation_record, g_ptr_array_index(mission->relations, i)));
    }
    if (are != EX_ARE_BY_AFFILIATION)
        ex_value_append(relations, ex_record_write(&ex_relation_record, &(ExRelation){.team = (char *)team,
                                                                                      .other = (char *)other,
                                                                                      .are = are}));
    ex_document_begin(document, _("Change Who Fights Whom"));
    return ex_document_finish(document, ex_document_set(document, address, "relations", relations, error));
}
