#include "sim/legacy.h"

#include "sim/inventory.h"
#include "sim/roles.h"
#include "sim/rule-set.h"
#include "sim/travel.h"
#include "sim/variables.h"
#include "sim/vitals.h"

typedef struct {
    ExNode node;
    char *cast; /* it has one of these two */
    char *name;
    int32_t health;
    int32_t out_of;
    int32_t experience;
} Veteran;

static const ExField veteran_fields[] = {
    EX_ID(Veteran, cast, N_("Cast member")),
    EX_TEXT(Veteran, name, N_("Name")),
    EX_INT(Veteran, health, N_("Health"), .min = 1, .max = INT16_MAX, .fallback = 1),
    EX_INT(Veteran, out_of, N_("Out of"), .min = 1, .max = INT16_MAX, .fallback = 1),
    EX_INT(Veteran, experience, N_("Experience"), .min = 0, .max = EX_MOST_EXPERIENCE),
};

const ExRecord ex_veteran_record = EX_RECORD(Veteran, "veteran", veteran_fields, N_("Veteran"));

static const ExField legacy_fields[] = {
    EX_VALUE(ExLegacy, variables, N_("Variables")),
    EX_LIST(ExLegacy, store, N_("Store"), .to = &ex_stock_record),
    EX_LIST(ExLegacy, veterans, N_("Veterans"), .to = &ex_veteran_record),
};

ExRecord ex_legacy_record =
    EX_RECORD(ExLegacy, "legacy", legacy_fields, N_("What carries over"), EX_WITH_ROOM(ExLegacy));

/* Borrows its text from @place. Returns false for someone who does not carry over. */
static bool describe(const ExWorld *world, const ExPlace *place, const ExCharacter *character,
                     Veteran *veteran)
{
    if (!character || character->health <= 0 ||
        !ex_conduct_has(ex_place_get_conduct(place, character), EX_CONDITION_CARRIES_OVER))
        return false;

    const char *member = ex_roles_find_member(place, character->id);
    const ExProwess *own = ex_prowess_find(place->prowess, character->id);
    *veteran = (Veteran){.cast = (char *)member,
                         .name = member ? NULL : (char *)ex_place_get_name(place, character->id),
                         .health = character->health,
                         .out_of = (own ? own : &ex_world_get_profile(world, character)->prowess)->health,
                         .experience = character->experience};
    return veteran->cast || veteran->name;
}

/* Takes the one who is the same as @like out of the list. NULL if there is none. */
static Veteran *withdraw(GPtrArray *veterans, const Veteran *like)
{
    for (guint i = 0; i < veterans->len; i++) {
        const Veteran *veteran = g_ptr_array_index(veterans, i);

        if (g_strcmp0(veteran->cast, like->cast) == 0 && g_strcmp0(veteran->name, like->name) == 0)
            return g_ptr_array_steal_index(veterans, i);
    }
    return NULL;
}

static void enlist(GPtrArray *veterans, const Veteran *veteran)
{
    ex_record_free(&ex_veteran_record, withdraw(veterans, veteran));
    g_ptr_array_add(veterans, ex_record_copy(&ex_veteran_record, veteran));
}

void ex_legacy_see_off(ExWorld *world, const ExCharacter *character)
{
    Veteran veteran;

    if (!ex_world_is_abroad(world) && describe(world, world->place, character, &veteran))
        enlist(world->veterans, &veteran);
}

void ex_legacy_welcome(ExWorld *world, ExCharacter *character)
{
    Veteran fresh;

    if (world->veterans->len == 0 || ex_world_is_abroad(world) ||
        !describe(world, world->place, character, &fresh))
        return;

    Veteran *veteran = withdraw(world->veterans, &fresh);
    if (!veteran)
        return;
    /* It may be of another type by now. */
    character->health = (int16_t)CLAMP(veteran->health * fresh.out_of / veteran->out_of, 1, fresh.out_of);
    character->experience = (uint8_t)veteran->experience;
    ex_vitals_review(world, character);
    ex_record_free(&ex_veteran_record, veteran);
}

/* The int64_t ids of all who have a role or a name, some of them twice. */
static GArray *list_known(const ExPlace *place)
{
    GArray *ids = ex_roles_list_players(place);

    for (guint i = 0; i < place->names->len; i++)
        g_array_append_val(ids, ((const ExCharacterName *)g_ptr_array_index(place->names, i))->id);
    return ids;
}

static void enlist_all(const ExWorld *world, const ExPlace *place, GPtrArray *veterans)
{
    g_autoptr(GArray) known = list_known(place);

    for (guint i = 0; i < known->len; i++) {
        Veteran veteran;

        if (describe(world, place, ex_place_find_character(place, g_array_index(known, int64_t, i), NULL),
                     &veteran))
            enlist(veterans, &veteran);
    }
}

/* Of every map that the game has been played on. Those on the last count, if someone is on two. */
static void enlist_everywhere(const ExWorld *world, GPtrArray *veterans)
{
    const ExPlace *venue = world->place;

    for (guint i = 0; i < world->places->len; i++) {
        const ExPlace *place = g_ptr_array_index(world->places, i);

        if (g_str_equal(place->id, ex_world_get_venue(world)))
            venue = place;
        else if (!ex_travel_is_visiting(world, place->id))
            enlist_all(world, place, veterans);
    }
    enlist_all(world, venue, veterans);
}

ExLegacy *ex_legacy_new(const ExWorld *world)
{
    ExLegacy *legacy = ex_record_new(&ex_legacy_record);

    legacy->variables = ex_variables_bequeath(world);
    for (guint i = 0; i < world->store->len; i++)
        g_ptr_array_add(legacy->store, ex_record_copy(&ex_stock_record, g_ptr_array_index(world->store, i)));
    for (guint i = 0; i < world->veterans->len; i++)
        enlist(legacy->veterans, g_ptr_array_index(world->veterans, i));
    enlist_everywhere(world, legacy->veterans);
    EX_RULE_SETS_CALL(world, bequeath, world, legacy);
    return legacy;
}

void ex_legacy_free(ExLegacy *legacy)
{
    ex_record_free(&ex_legacy_record, legacy);
}

void ex_legacy_bestow(const ExLegacy *legacy, ExWorld *world, bool carries_over)
{
    ex_variables_inherit(world, legacy->variables);
    if (!carries_over)
        return;

    g_autoptr(GArray) known = list_known(world->place);
    ex_inventory_inherit(world, legacy->store);
    for (guint i = 0; i < legacy->veterans->len; i++)
        enlist(world->veterans, g_ptr_array_index(legacy->veterans, i));
    for (guint i = 0; i < known->len; i++)
        ex_legacy_welcome(world,
                          ex_place_find_character(world->place, g_array_index(known, int64_t, i), NULL));
    EX_RULE_SETS_CALL(world, inherit, world, legacy);
}
