#include "sim/prowess.h"

#include "sim/vitals.h"

#define POINTS .min = -EX_MOST_HEALTH, .max = EX_MOST_HEALTH

static const ExField prowess_fields[] = {
    EX_INT(ExProwess, id, N_("Character")),
    EX_INT(ExProwess, health, N_("Health"), .min = 1, .max = EX_MOST_HEALTH, .fallback = 1),
    EX_INT(ExProwess, damage, N_("Damage"), POINTS),
    EX_INT(ExProwess, armour, N_("Armour"), POINTS),
    EX_INT(ExProwess, haste, N_("Speed"), .min = EX_LEAST_HASTE, .max = EX_MOST_HASTE,
           .unit = EX_UNIT_PERCENT),
};

const ExRecord ex_prowess_record =
    EX_RECORD(ExProwess, "prowess", prowess_fields, N_("Prowess"), .plain = true);

const ExExtensionPoint ex_outfitter_point = {"outfitters"};

ExProwess ex_prowess_limit(ExProwess prowess)
{
    return (ExProwess){prowess.id, CLAMP(prowess.health, 1, EX_MOST_HEALTH),
                       CLAMP(prowess.damage, -EX_MOST_HEALTH, EX_MOST_HEALTH),
                       CLAMP(prowess.armour, -EX_MOST_HEALTH, EX_MOST_HEALTH),
                       CLAMP(prowess.haste, EX_LEAST_HASTE, EX_MOST_HASTE)};
}

ExProwess ex_prowess_of_type(const ExCampaign *campaign, const ExCharacterType *type)
{
    g_autoptr(GPtrArray) outfitters = ex_extensions_list(&ex_outfitter_point, campaign->manifest->plugins);
    ExProwess prowess = {.health = type->health};

    for (guint i = 0; i < outfitters->len; i++)
        ((const ExOutfitter *)g_ptr_array_index(outfitters, i))->outfit(campaign, type, &prowess);
    return ex_prowess_limit(prowess);
}

/* Of the first whose id is not below @id. */
static guint find_index(const GArray *list, int64_t id)
{
    guint low = 0;

    for (guint high = list->len; low < high;) {
        const guint middle = (low + high) / 2;

        if (g_array_index(list, ExProwess, middle).id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const ExProwess *ex_prowess_find(const GArray *list, int64_t id)
{
    const guint index = find_index(list, id);

    return index < list->len && g_array_index(list, ExProwess, index).id == id
               ? &g_array_index(list, ExProwess, index)
               : NULL;
}

/* Without @own, it is its type's. */
static void replace(ExWorld *world, int64_t id, const ExProwess *own)
{
    GArray *list = world->place->prowess;
    ExCharacter *character = ex_place_find_character(world->place, id, NULL);
    const int lost = character ? ex_world_get_full_health(world, character) - character->health : 0;

    if (ex_prowess_find(list, id))
        g_array_remove_index(list, find_index(list, id));
    if (character && own)
        g_array_insert_vals(list, find_index(list, id), own, 1);
    if (!character || character->health <= 0)
        return;
    character->health = (int16_t)MAX(ex_world_get_full_health(world, character) - MAX(lost, 0), 1);
    ex_vitals_review(world, character);
}

void ex_prowess_set(ExWorld *world, ExProwess prowess)
{
    const ExProwess own = ex_prowess_limit(prowess);

    replace(world, own.id, &own);
}

void ex_prowess_drop(ExWorld *world, int64_t id)
{
    replace(world, id, NULL);
}

bool ex_prowess_check(const GArray *list, GError **error)
{
    for (guint i = 1; i < list->len; i++) {
        if (g_array_index(list, ExProwess, i).id <= g_array_index(list, ExProwess, i - 1).id)
            return ex_fail(error, EX_ERROR_INVALID, _("the data of character %lld is damaged"),
                           (long long)g_array_index(list, ExProwess, i).id);
    }
    return true;
}
