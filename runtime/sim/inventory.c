#include "sim/inventory.h"

#include "sim/corpses.h"
#include "sim/effort.h"
#include "sim/item-rules.h"
#include "sim/looting.h"
#include "sim/teams.h"
#include "sim/traits.h"
#include "sim/vitals.h"

enum {
    MOST_PILES = 100000
};

const ExEventType ex_took_event = {
    "took", N_("A character has picked up an amount of an item. The text is its id."),
    N_("{character} picks up the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};
static const ExEventType dropped_event = {
    "dropped", N_("A character has put down an amount of an item. The text is its id."),
    N_("{character} puts down the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};
const ExEventType ex_used_event = {"used", N_("An item has been used on a character. The text is its id."),
                                   N_("the item {text} is used on {character}"), EX_TOPIC_ITEMS,
                                   &ex_item_record};

static const ExItem *find_item(const ExWorld *world, const char *id, GError **error)
{
    return ex_campaign_find(world->campaign, &ex_item_record, id, error);
}

ExPile *ex_inventory_find_pile(const ExPlace *place, int64_t id, GError **error)
{
    for (guint i = 0; i < place->piles->len; i++) {
        if (((const ExPile *)g_ptr_array_index(place->piles, i))->id == id)
            return g_ptr_array_index(place->piles, i);
    }
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no pile with the id %lld"), (long long)id);
}

ExPile *ex_inventory_place(ExPlace *place, const char *item, ExPoint at, int count)
{
    if (place->piles->len >= MOST_PILES || place->last_pile == INT32_MAX)
        return NULL;

    ExPile *pile = ex_record_new(&ex_pile_record);
    *pile = (ExPile){.item = g_strdup(item), .count = count, .id = ++place->last_pile, .x = at.x, .y = at.y};
    g_ptr_array_add(place->piles, pile);
    return pile;
}

static void remove_pile(ExPlace *place, ExPile *pile)
{
    guint index = 0;

    if (g_ptr_array_find(place->piles, pile, &index))
        ex_record_free(&ex_pile_record, g_ptr_array_steal_index(place->piles, index));
}

static guint find_stock(const ExWorld *world, const char *item)
{
    guint index = 0;

    while (index < world->store->len &&
           !g_str_equal(((const ExStock *)g_ptr_array_index(world->store, index))->item, item))
        index++;
    return index;
}

int ex_inventory_count(const ExWorld *world, const char *item)
{
    const guint index = find_stock(world, item);

    return index < world->store->len ? ((const ExStock *)g_ptr_array_index(world->store, index))->count : 0;
}

void ex_inventory_change(ExWorld *world, const char *item, int change)
{
    const int count = (int)CLAMP((int64_t)ex_inventory_count(world, item) + change, 0, EX_MOST_ITEMS);
    const guint index = find_stock(world, item);

    if (index == world->store->len)
        g_ptr_array_add(world->store, ex_record_copy(&ex_stock_record, &(ExStock){.item = (char *)item}));
    ((ExStock *)g_ptr_array_index(world->store, index))->count = count;
    if (count == 0)
        ex_record_free(&ex_stock_record, g_ptr_array_steal_index(world->store, index));
}

const ExExtensionPoint ex_item_rules_point = {"item rules"};

/* NULL if the item is the core's alone. */
static const ExItemRules *find_rules(const ExWorld *world, const ExItem *item)
{
    if (world->rule_sets->len == 0)
        return NULL;

    g_autoptr(GPtrArray) all = ex_extensions_list(&ex_item_rules_point, world->campaign->manifest->plugins);
    for (guint i = 0; i < all->len; i++) {
        const ExItemRules *rules = g_ptr_array_index(all, i);

        if (rules->claims(item))
            return rules;
    }
    return NULL;
}

bool ex_inventory_would_help(const ExWorld *world, const ExItem *item, const ExCharacter *character)
{
    const ExItemRules *rules = find_rules(world, item);

    return rules ? rules->would_help(world, item, character)
                 : ex_inventory_would_apply(world, item, character);
}

bool ex_inventory_would_apply(const ExWorld *world, const ExItem *item, const ExCharacter *character)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);

    if (!ex_character_type_is_living(ex_world_get_type(world, character)))
        return false;
    return !ex_item_has_effect(item) || item->health < 0 ||
           (item->health > 0 && character->health < ex_world_get_full_health(world, character)) ||
           (item->experience > 0 && character->experience < EX_MOST_EXPERIENCE) ||
           (item->cures && ex_conduct_has(conduct, EX_CONDITION_SICK)) ||
           (item->quenches && conduct->thirst > 0) ||
           (item->lights && !ex_conduct_has(conduct, EX_CONDITION_TORCH));
}

void ex_inventory_apply(ExWorld *world, const ExItem *item, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);

    if (item->health < 0)
        ex_vitals_hurt(world, character, -item->health);
    else
        ex_vitals_heal(world, character, item->health);
    ex_traits_gain_experience(world, character, item->experience);
    ex_conduct_set(conduct, item->cures ? EX_CONDITION_SICK : 0, false);
    ex_conduct_set(conduct, item->lights ? EX_CONDITION_TORCH : 0, true);
    if (item->quenches)
        conduct->thirst = 0;
    ex_world_sound(world, item->sound, ex_character_get_tile(character), character->id);
    ex_world_report(
        world, (ExEvent){&ex_used_event, character->id, item->id, .at = ex_character_get_tile(character)});
}

/* The store has one. */
static void use_from_store(ExWorld *world, const ExItem *item, ExCharacter *character)
{
    const ExItemRules *rules = find_rules(world, item);

    if (rules) {
        rules->use(world, item, character);
        return;
    }
    ex_inventory_change(world, item->id, -1);
    ex_inventory_apply(world, item, character);
}

void ex_inventory_pick_up(ExWorld *world, ExCharacter *character, ExPile *pile, bool uses)
{
    const ExItem *item = find_item(world, pile->item, NULL);
    const int count = uses ? 1 : pile->count;
    ExStanding *standing = ex_teams_get_standing(world, character->team);

    ex_world_report(
        world, (ExEvent){&ex_took_event, character->id, item->id, .at = {pile->x, pile->y}, .amount = count});
    standing->items = (uint32_t)MIN((int64_t)standing->items + count, UINT32_MAX);
    ex_traits_gain_experience(world, character, world->campaign->manifest->rules.battle.deed_experience);
    pile->count -= count;
    if (pile->count == 0)
        remove_pile(world->place, pile);
    if (uses && !find_rules(world, item)) {
        ex_inventory_apply(world, item, character);
    } else if (ex_looting_is_looter(world, character)) {
        ex_looting_keep(world, character, item, count);
    } else {
        ex_inventory_change(world, item->id, count);
        if (uses)
            use_from_store(world, item, character);
    }
}

void ex_inventory_drop(ExWorld *world, const ExCharacter *character, const char *item, int count)
{
    const ExTerrain *terrain = world->place->terrain;
    const ExItem *type = find_item(world, item, NULL);
    const ExPoint here = ex_map_clamp_to_area(terrain->map, ex_character_get_tile(character));
    const ExPoint ahead = ex_point_step(here, ex_facing_to_way(character->facing));
    const bool is_open =
        character->health > 0 &&
        ex_can_cross(terrain, ex_mobility_of(ex_world_get_type(world, character)), here, ahead);
    const ExPoint at = is_open ? ahead : here;

    if (type && ex_inventory_place(world->place, type->id, at, count))
        ex_world_report(world, (ExEvent){&dropped_event, character->id, type->id, .at = at, .amount = count});
}

static bool check_pile(const ExWorld *world, const ExPlace *place, const ExPile *pile, GError **error)
{
    if (!place->terrain)
        return ex_fail(error, EX_ERROR_INVALID, _("this place has no map"));
    return find_item(world, pile->item, error) &&
           ex_map_check_point(place->terrain->map, ex_map_get_area(place->terrain->map),
                              (ExPoint){pile->x, pile->y}, error);
}

void ex_inventory_start(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    const ExMission *mission = file->data;
    ExPlace *place = world->place;

    for (guint i = 0; i < mission->items->len; i++) {
        const ExPile *pile = g_ptr_array_index(mission->items, i);
        g_autoptr(GError) error = NULL;

        place->last_pile = MAX(place->last_pile, pile->id);
        if (!ex_world_includes(world, pile->only_on))
            continue;
        if (!check_pile(world, place, pile, &error)) {
            ex_file_report(file, problems, EX_SEVERITY_ERROR, pile, "%s", error->message);
            continue;
        }
        g_ptr_array_add(place->piles, ex_record_copy(&ex_pile_record, pile));
    }
    for (guint i = 0; !ex_world_is_abroad(world) && i < mission->store->len; i++) {
        const ExStock *stock = g_ptr_array_index(mission->store, i);
        g_autoptr(GError) error = NULL;

        if (!ex_world_includes(world, stock->only_on))
            continue;
        if (find_item(world, stock->item, &error))
            ex_inventory_change(world, stock->item, stock->count);
        else
            ex_file_report(file, problems, EX_SEVERITY_ERROR, stock, "%s", error->message);
    }
}

void ex_inventory_inherit(ExWorld *world, const GPtrArray *store)
{
    for (guint i = 0; i < store->len; i++) {
        const ExStock *stock = g_ptr_array_index(store, i);

        if (find_item(world, stock->item, NULL))
            ex_inventory_change(world, stock->item, stock->count);
    }
}

bool ex_inventory_check(const ExWorld *world, const ExPlace *place, GError **error)
{
    for (guint i = 0; i < world->store->len; i++) {
        if (!find_item(world, ((const ExStock *)g_ptr_array_index(world->store, i))->item, error))
            return false;
    }
    for (guint i = 0; i < place->piles->len; i++) {
        if (!check_pile(world, place, g_ptr_array_index(place->piles, i), error))
            return false;
    }
    return true;
}

static const ExField pile_fields[] = {
    EX_REF(ExPile, item, N_("Item"), .to = &ex_item_record, .required = true),
    EX_INT(ExPile, x, N_("X"), .required = true),
    EX_INT(ExPile, y, N_("Y"), .required = true),
    EX_INT(ExPile, count, N_("Count"), .min = 0, .max = EX_MOST_ITEMS, .fallback = 1),
};

static const ExRecord place_arguments = EX_RECORD(ExPile, "place_item", pile_fields, NULL);
static const ExRecord item_arguments = EX_RECORD_PART(ExPile, "item", pile_fields, 1);

static ExValue *call_place(const ExContext *context, const void *arguments, GError **error)
{
    const ExPile *wanted = arguments;
    ExPlace *place = context->world->place;

    if (!check_pile(context->world, place, wanted, error))
        return NULL;
    if (wanted->count == 0)
        return ex_value_new_null();

    const ExPile *pile =
        ex_inventory_place(place, wanted->item, (ExPoint){wanted->x, wanted->y}, wanted->count);
    return pile ? ex_value_new_int(pile->id)
                : ex_fail_null(error, EX_ERROR_LIMIT, _("a map holds at most %d piles of items"), MOST_PILES);
}

static ExValue *call_piles(const ExContext *context, const void *arguments, GError **error)
{
    const GPtrArray *piles = context->world->place->piles;
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < piles->len; i++)
        ex_value_append(list, ex_record_write_all(&ex_pile_record, g_ptr_array_index(piles, i)));
    return list;
}

static const ExField id_fields[] = {
    EX_INT(ExPile, id, N_("Pile"), .names = &ex_pile_record, .required = true)};
static const ExRecord id_arguments = EX_RECORD(ExPile, "remove_pile", id_fields, NULL);

static ExValue *call_remove(const ExContext *context, const void *arguments, GError **error)
{
    ExPile *pile = ex_inventory_find_pile(context->world->place, ((const ExPile *)arguments)->id, NULL);

    ex_effort_spend(context->world->place, context->world->place->piles->len, EX_EFFORT_LOOKING);
    if (pile)
        remove_pile(context->world->place, pile);
    return ex_value_new_bool(pile != NULL);
}

static ExValue *call_give(const ExContext *context, const void *arguments, GError **error)
{
    const ExStock *stock = arguments;

    if (!find_item(context->world, stock->item, error))
        return NULL;
    ex_inventory_change(context->world, stock->item, stock->count);
    return ex_value_new_null();
}

static ExValue *call_spend(const ExContext *context, const void *arguments, GError **error)
{
    const ExStock *stock = arguments;

    if (!find_item(context->world, stock->item, error))
        return NULL;

    const bool has_enough = ex_inventory_count(context->world, stock->item) >= stock->count;
    if (has_enough)
        ex_inventory_change(context->world, stock->item, -stock->count);
    return ex_value_new_bool(has_enough);
}

static ExValue *call_count(const ExContext *context, const void *arguments, GError **error)
{
    const ExItem *item = find_item(context->world, ((const ExPile *)arguments)->item, error);

    return item ? ex_value_new_int(ex_inventory_count(context->world, item->id)) : NULL;
}

static ExValue *call_store(const ExContext *context, const void *arguments, GError **error)
{
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < context->world->store->len; i++)
        ex_value_append(list,
                        ex_record_write_all(&ex_amount_record, g_ptr_array_index(context->world->store, i)));
    return list;
}

typedef struct {
    ExNode node;
    GArray *who;
    char *item;
} Use;

static const ExField use_fields[] = {
    EX_NUMBERS(Use, who, N_("Who"), .required = true),
    EX_REF(Use, item, N_("Item"), .to = &ex_item_record, .required = true),
};

static const ExRecord use_arguments = EX_RECORD(Use, "use_item", use_fields, NULL);

static ExValue *call_use(const ExContext *context, const void *arguments, GError **error)
{
    const Use *use = arguments;
    ExWorld *world = context->world;
    const ExItem *item = find_item(world, use->item, error);
    g_autoptr(GPtrArray) characters = item ? ex_world_find_characters(world, use->who, error) : NULL;
    int used = 0;

    if (!characters)
        return NULL;
    for (guint i = 0; i < characters->len && ex_inventory_count(world, item->id) > 0; i++) {
        if (ex_inventory_would_help(world, item, g_ptr_array_index(characters, i))) {
            use_from_store(world, item, g_ptr_array_index(characters, i));
            used++;
        }
    }
    ex_corpses_gather(world);
    return ex_value_new_int(used);
}

static const ExFunction functions[] = {
    {"place_item", EX_ROLE_PLAY, N_("Puts a pile of items on a tile."), &place_arguments, 4,
     N_("the pile’s id"), call_place, N_("Put {count} of {item} on {tile}"), EX_TOPIC_ITEMS},
    {"piles", EX_ROLE_PLAY, N_("Lists the items on the map."), &ex_no_arguments, 0,
     N_("a list of {id, item, x, y, count}"), call_piles, N_("the piles on the map"), EX_TOPIC_ITEMS,
     EX_SORT_ANY},
    {"remove_pile", EX_ROLE_PLAY, N_("Takes a pile of items off the map."), &id_arguments, 1,
     N_("whether it was still there"), call_remove, N_("Remove {id}"), EX_TOPIC_ITEMS},
    {"give_item", EX_ROLE_PLAY, N_("Adds items to the store."), &ex_amount_record, 2, NULL, call_give,
     N_("Add {count} of {item} to the store"), EX_TOPIC_ITEMS},
    {"spend_item", EX_ROLE_PLAY, N_("Takes items from the store, if it has enough."), &ex_amount_record, 2,
     N_("whether it had"), call_spend, N_("Take {count} of {item} from the store"), EX_TOPIC_ITEMS},
    {"count_item", EX_ROLE_PLAY, N_("Counts an item in the store."), &item_arguments, 1, N_("a number"),
     call_count, N_("the amount of {item} in the store"), EX_TOPIC_ITEMS, EX_SORT_NUMBER},
    {"store", EX_ROLE_PLAY, N_("Lists the store."), &ex_no_arguments, 0, N_("a list of {item, count}"),
     call_store, N_("the items in the store"), EX_TOPIC_ITEMS, EX_SORT_ANY},
    {"use_item", EX_ROLE_PLAY,
     N_("Uses an item from the store on each of a group for whom it would do anything, while there are any."),
     &use_arguments, 2, N_("how many were used"), call_use, N_("Use {item} on {who}"), EX_TOPIC_ITEMS},
};

void ex_inventory_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_took_event);
    ex_registry_add_event(registry, &dropped_event);
    ex_registry_add_event(registry, &ex_used_event);
}
