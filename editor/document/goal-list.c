/* Phases, counters and the order of objectives. */
#include "document/objectives.h"
#include "document/things.h"

static char *add_to_mission(ExDocument *document, const char *label, const char *chapter, const char *key,
                            const void *data, GError **error)
{
    g_autofree char *owner = ex_address_of_mission(chapter);

    ex_document_begin(document, label);

    char *address = ex_edit_add_thing(document, owner, key, data, "day", error);
    ex_document_finish(document, address != NULL);
    return address;
}

char *ex_edit_add_phase(ExDocument *document, const char *chapter, GError **error)
{
    const ExMission *mission =
        ex_campaign_find(ex_document_get_campaign(document), &ex_mission_record, chapter, error);
    g_autofree char *name = mission ? g_strdup_printf(_("Day %u"), mission->phases->len + 1) : NULL;
    const ExPhase phase = {.name = name, .time = EX_UNSET, .temperature = EX_UNSET, .sky = EX_UNSET};

    return mission ? add_to_mission(document, _("Add Phase"), chapter, "phases", &phase, error) : NULL;
}

char *ex_edit_add_counter(ExDocument *document, const char *chapter, GError **error)
{
    const ExMission *mission =
        ex_campaign_find(ex_document_get_campaign(document), &ex_mission_record, chapter, error);

    if (!mission)
        return NULL;
    if (mission->counters->len >= EX_COUNTERS)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("a mission has at most %d counters"), EX_COUNTERS);
    return add_to_mission(document, _("Add Counter"), chapter, "counters", &(ExCounter){.id = 1}, error);
}

static bool set_text(ExDocument *document, const char *address, const char *key, const char *text,
                     GError **error)
{
    g_autoptr(ExValue) value = text ? ex_value_new_text(text) : ex_value_new_null();

    return ex_document_set(document, address, key, value, error);
}

static bool borrow_looks(ExDocument *document, const char *address, const ExCounter *counter,
                         const ExItem *item, GError **error)
{
    const ExItem *former =
        ex_campaign_find(ex_document_get_campaign(document), &ex_item_record, counter->item, NULL);
    const bool owns_label =
        counter->label && !(former && g_str_equal(counter->label, ex_type_get_label((const ExType *)former)));
    const bool owns_icon = counter->icon && !(former && g_strcmp0(counter->icon, former->sprite) == 0);

    return (owns_label ||
            set_text(document, address, "label", ex_type_get_label((const ExType *)item), error)) &&
           (owns_icon || set_text(document, address, "icon", item->sprite, error));
}

bool ex_edit_make_counter_follow(ExDocument *document, const char *address, const char *key,
                                 const ExValue *value, GError **error)
{
    static const char *const keys[] = {"variable", "item", "group"};
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const bool follows = value->kind == EX_VALUE_TEXT && *value->text;
    const ExItem *item = follows && g_str_equal(key, "item")
                             ? ex_campaign_find(campaign, &ex_item_record, value->text, NULL)
                             : NULL;
    ExLocation location;

    if (!ex_address_resolve(campaign, address, &location, error))
        return false;
    ex_document_begin(document, _("Change What It Follows"));

    bool valid = !item || borrow_looks(document, address, location.data, item, error);
    for (size_t i = 0; follows && valid && i < G_N_ELEMENTS(keys); i++)
        valid = g_str_equal(keys[i], key) || set_text(document, address, keys[i], NULL, error);
    return ex_document_finish(document, valid && ex_document_set(document, address, key, value, error));
}

guint ex_objective_get_phase_number(const ExMission *mission, const ExObjective *objective)
{
    for (guint i = 0; objective->phase && i < mission->phases->len; i++) {
        if (g_str_equal(((const ExPhase *)g_ptr_array_index(mission->phases, i))->id, objective->phase))
            return i + 1;
    }
    return 0;
}

/* The index of the one that it would change places with, or -1. */
static int find_neighbour(const ExLocation *location, bool down)
{
    const ExMission *mission = location->file->data;
    const int step = down ? 1 : -1;

    for (int i = (int)location->index + step; i >= 0 && i < (int)location->list->len; i += step) {
        if (location->record == &ex_phase_record ||
            ex_objective_get_phase_number(mission, g_ptr_array_index(location->list, i)) ==
                ex_objective_get_phase_number(mission, location->data))
            return i;
    }
    return -1;
}

static bool can_move(const ExLocation *location, bool down)
{
    const ExMission *mission = location->file->data;

    if (location->record != &ex_objective_record)
        return location->record == &ex_phase_record && find_neighbour(location, down) >= 0;
    return find_neighbour(location, down) >= 0 ||
           ex_objective_get_phase_number(mission, location->data) != (down ? mission->phases->len : 0);
}

bool ex_goal_can_move(const ExCampaign *campaign, const char *address, bool down)
{
    ExLocation location;

    return address && ex_address_resolve(campaign, address, &location, NULL) && can_move(&location, down);
}

static bool change_phase(ExDocument *document, const char *address, const ExLocation *location, bool down,
                         GError **error)
{
    const ExMission *mission = location->file->data;
    const guint own = ex_objective_get_phase_number(mission, location->data);
    const guint number = down ? own + 1 : own - 1;
    const ExPhase *phase = number > 0 ? g_ptr_array_index(mission->phases, number - 1) : NULL;

    return set_text(document, address, "phase", phase ? phase->id : NULL, error) &&
           ex_document_move(document, address, down ? 0 : location->list->len - 1, error);
}

bool ex_edit_move_goal(ExDocument *document, const char *address, bool down, GError **error)
{
    ExLocation location;

    if (!ex_address_resolve(ex_document_get_campaign(document), address, &location, error))
        return false;
    if (!can_move(&location, down))
        return true;

    const int neighbour = find_neighbour(&location, down);
    ex_document_begin(document, down ? _("Move Down") : _("Move Up"));
    return ex_document_finish(document, neighbour >= 0
                                            ? ex_document_move(document, address, (guint)neighbour, error)
                                            : change_phase(document, address, &location, down, error));
}
