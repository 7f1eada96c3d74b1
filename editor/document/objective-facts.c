#include "document/objective-facts.h"

#include "content/cast.h"
#include "document/things.h"
#include "document/wording.h"
#include "story/people.h"

int64_t ex_objective_get_number(const ExObjective *objective, const char *name, int64_t fallback)
{
    const ExOperand *operand = ex_aim_find_operand(objective, name);

    if (operand && operand->region != EX_UNSET)
        return operand->region;
    if (operand)
        return operand->value && operand->value->kind == EX_VALUE_INT ? operand->value->integer : EX_UNSET;
    return fallback;
}

const char *ex_objective_get_item(const ExObjective *objective)
{
    const ExOperand *operand = ex_aim_find_operand(objective, "item");

    if (operand && operand->value)
        return operand->value->kind == EX_VALUE_TEXT ? operand->value->text : NULL;
    return operand ? operand->item : NULL;
}

const ExMark *ex_objective_find_mark(const ExMission *mission, const ExObjective *objective)
{
    const ExOperand *area = ex_aim_find_operand(objective, "area");

    return area && area->mark ? ex_mark_find(mission->marks, area->mark, NULL) : NULL;
}

ExRect ex_operand_get_area(const ExMission *mission, const ExOperand *operand)
{
    static const ExField field = EX_RECT(ExMark, area, N_("Area"));
    const ExMark *mark = operand && operand->mark ? ex_mark_find(mission->marks, operand->mark, NULL) : NULL;
    ExMark given = {0};

    if (operand && operand->x != EX_UNSET && operand->y != EX_UNSET)
        return ex_rect_of_point((ExPoint){operand->x, operand->y});
    if (operand && operand->value)
        ex_field_set(&field, &given, operand->value, NULL);
    return mark ? mark->area : given.area;
}

bool ex_objective_foreach_character(const ExWorld *world, const ExObjective *objective,
                                    ExCharacterVisit visit, gpointer data)
{
    const ExOperand *who = ex_aim_find_operand(objective, "who");
    const ExFile *file = ex_campaign_find_file(world->campaign, &ex_mission_record, world->chapter);
    /* A set that is named calls no function, and changes nothing. */
    ExStory story = {.world = (ExWorld *)world, .file = file};

    return who && ex_people_are_named(who) &&
           ex_people_foreach(&(ExScope){&story, file}, who, visit, data, NULL);
}

int64_t ex_mission_count_item(const ExMission *mission, const char *item, ExDifficulty difficulty)
{
    int64_t count = 0;

    for (guint i = 0; i < mission->items->len; i++) {
        const ExPile *pile = g_ptr_array_index(mission->items, i);

        count += g_str_equal(pile->item, item) && ex_difficulties_have(pile->only_on, difficulty)
                     ? pile->count
                     : 0;
    }
    for (guint i = 0; i < mission->store->len; i++) {
        const ExStock *stock = g_ptr_array_index(mission->store, i);

        count += g_str_equal(stock->item, item) && ex_difficulties_have(stock->only_on, difficulty)
                     ? stock->count
                     : 0;
    }
    return count;
}

const char *ex_objective_get_label(const ExObjective *objective)
{
    return objective->text ? objective->text : objective->id;
}

/* “far-well-2” gives “the far well”. */
static char *speak_of(const char *id)
{
    g_autofree char *stem = g_strdelimit(ex_thing_cut_stem(id), "-_", ' ');
    g_autofree char *lower = g_utf8_strdown(stem, -1);

    /* Translators: a place or some people by a plain noun, as in “the well”. */
    return g_strdup_printf(_("the %s"), lower);
}

static char *name_type(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    const ExType *type = ex_campaign_find(campaign, record, id, NULL);

    return g_strdup(type ? ex_type_get_label(type) : id);
}

static char *name_people(const ExCampaign *campaign, const ExMission *mission, const ExObjective *objective)
{
    const ExOperand *who = ex_aim_find_operand(objective, "who");
    const ExPlacement *placement = who && who->character && who->character <= EX_MAX_PLACEMENT_ID
                                       ? ex_mission_find_placement(mission, (int32_t)who->character)
                                       : NULL;
    const char *cast = placement ? placement->cast : who ? who->cast : NULL;
    const char *type = placement ? placement->type : who ? who->type : NULL;

    if (placement && placement->name)
        return g_strdup(placement->name);
    if (cast || (who && who->team))
        return name_type(campaign, cast ? &ex_cast_member_record : &ex_team_record, cast ? cast : who->team);
    if (type) {
        g_autofree char *label = name_type(campaign, &ex_character_type_record, type);

        return g_strdup_printf(
            /* Translators: a crowd of one type, as in “the Israelite company”. */
            placement && !ex_placement_is_crowd(placement) ? _("the %s") : _("the %s company"), label);
    }
    if (who && who->group && !g_ascii_isdigit(*who->group))
        return speak_of(who->group);
    return g_strdup(ex_aim_of(objective) == EX_AIM_DEFEAT ? _("the enemy") : _("your people"));
}

static char *name_place(const ExCampaign *campaign, const ExMission *mission, const ExObjective *objective)
{
    const ExMap *map = ex_campaign_find(campaign, &ex_map_record, mission->map, NULL);
    const int64_t number = ex_objective_get_number(objective, "region", EX_UNSET);
    const ExMark *mark = ex_objective_find_mark(mission, objective);

    for (guint i = 0; map && i < map->regions->len; i++) {
        const ExRegion *region = g_ptr_array_index(map->regions, i);

        if (region->id == number && region->name)
            return speak_of(region->name);
    }
    return mark ? speak_of(mark->id) : g_strdup(_("the goal"));
}

static char *word_gathering(const ExCampaign *campaign, const ExObjective *objective)
{
    const char *id = ex_objective_get_item(objective);
    const int64_t count = ex_objective_get_number(objective, "count", 1);
    g_autofree char *label = id ? name_type(campaign, &ex_item_record, id) : g_strdup(_("supplies"));
    g_autofree char *item = g_utf8_strdown(label, -1);

    return id && count > 1 ? g_strdup_printf(_("Gather %1$d × %2$s"), (int)count, item)
                           : g_strdup_printf(_("Gather %s"), item);
}

char *ex_objective_suggest_text(const ExCampaign *campaign, const ExMission *mission,
                                const ExObjective *objective)
{
    const int64_t count = ex_objective_get_number(objective, "count", EX_UNSET);
    const int64_t ms = ex_objective_get_number(objective, "ms", EX_USUAL_AIM_MS);
    g_autofree char *all = name_people(campaign, mission, objective);
    /* Translators: as in “12 of your people”. */
    g_autofree char *who = count > 0 ? g_strdup_printf(_("%1$d of %2$s"), (int)count, all) : g_strdup(all);
    g_autofree char *place = name_place(campaign, mission, objective);
    g_autofree char *time =
        ms > 0 ? ex_amount_describe(ms, EX_UNIT_MILLISECONDS) : g_strdup(_("the time allowed"));

    switch (ex_aim_of(objective)) {
    case EX_AIM_REACH:
    case EX_AIM_REACH_REGION:
        return g_strdup_printf(_("Bring %1$s to %2$s"), who, place);
    case EX_AIM_GATHER:
        return word_gathering(campaign, objective);
    case EX_AIM_DEFEAT:
        return g_strdup_printf(_("Defeat %s"), who);
    case EX_AIM_PROTECT:
        return g_strdup_printf(_("Keep %s alive"), who);
    case EX_AIM_SURVIVE:
        return g_strdup_printf(_("Hold out for %s"), time);
    case EX_AIM_TIME_LIMIT:
        return g_strdup_printf(_("Finish within %s"), time);
    default:
        return g_strdup(_("Do what is asked of you"));
    }
}

char *ex_objective_find_unworded(const ExCampaign *campaign, const char *address)
{
    enum {
        N_PARTS = 4 /* as in missions/start/objectives/reach */
    };
    g_auto(GStrv) parts = g_strsplit(address, "/", N_PARTS + 1);
    g_autofree char *own =
        g_strv_length(parts) >= N_PARTS ? g_strjoin("/", parts[0], parts[1], parts[2], parts[3], NULL) : NULL;
    ExLocation location;

    if (!own || !ex_address_resolve(campaign, own, &location, NULL) ||
        location.record != &ex_objective_record)
        return NULL;

    g_autofree char *text = ex_objective_suggest_text(campaign, location.file->data, location.data);
    return g_strcmp0(text, ((const ExObjective *)location.data)->text) == 0 ? g_steal_pointer(&own) : NULL;
}

bool ex_edit_reword_objective(ExDocument *document, const char *address, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    ExLocation location;

    if (!address || !ex_address_resolve(campaign, address, &location, error))
        return !address;

    g_autoptr(ExValue) text = ex_value_new_take(
        EX_VALUE_TEXT, ex_objective_suggest_text(campaign, location.file->data, location.data));
    return ex_document_set(document, address, "text", text, error);
}
