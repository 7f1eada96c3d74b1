#include "content/item.h"

#include "base/limits.h"
#include "content/mission.h"
#include "content/sound.h"

static const ExField item_fields[] = {
    EX_KEY(ExItem),
    EX_NAME(ExItem),
    EX_TEXT(ExItem, description, N_("Description"), .translatable = true),
    EX_REF(ExItem, sprite, N_("Sprite"), .to = &ex_sprite_record, .required = true),
    EX_REF(ExItem, sound, N_("Sound"), .to = &ex_sound_record, .help = N_("Heard when it is used.")),
    EX_INT(ExItem, health, N_("Health"), .min = -EX_MOST_HEALTH, .max = EX_MOST_HEALTH,
           .help = N_("The points that its user gains, or loses.")),
    EX_INT(ExItem, experience, N_("Experience"), .min = 0, .max = EX_MOST_EXPERIENCE),
    EX_BOOL(ExItem, cures, N_("Cures sickness")),
    EX_BOOL(ExItem, quenches, N_("Quenches thirst")),
    EX_BOOL(ExItem, lights, N_("Lights a torch")),
};

ExRecord ex_item_record = EX_RECORD(
    ExItem, "item", item_fields, N_("Item"),
    .help = N_("Something that is picked up into the store, and used on a character."), EX_WITH_ROOM(ExItem));

#define COUNT_FIELD(Type) EX_INT(Type, count, N_("Count"), .min = 1, .max = EX_MOST_ITEMS, .fallback = 1)

static const ExField stock_fields[] = {
    EX_REF(ExStock, item, N_("Item"), .to = &ex_item_record, .required = true),
    COUNT_FIELD(ExStock),
    EX_ONLY_ON_FIELD(ExStock),
};

const ExRecord ex_stock_record = EX_RECORD(ExStock, "stock", stock_fields, N_("Items in the store"));

/* A count that the story works out may come to nothing. */
static const ExField amount_fields[] = {
    EX_REF(ExStock, item, N_("Item"), .to = &ex_item_record, .required = true),
    EX_INT(ExStock, count, N_("Count"), .min = 0, .max = EX_MOST_ITEMS, .fallback = 1),
};

const ExRecord ex_amount_record = EX_RECORD(ExStock, "amount", amount_fields, NULL);

static const ExField pile_fields[] = {
    EX_INT(ExPile, id, N_("Id"), .min = 1, .max = INT32_MAX, .is_key = true, .required = true,
           .read_only = true),
    EX_REF(ExPile, item, N_("Item"), .to = &ex_item_record, .required = true),
    EX_INT(ExPile, x, N_("X"), .position = EX_POSITION_X, .min = 0, .max = EX_MAP_MAX_SIZE - 1,
           .required = true),
    EX_INT(ExPile, y, N_("Y"), .position = EX_POSITION_Y, .min = 0, .max = EX_MAP_MAX_SIZE - 1,
           .required = true),
    COUNT_FIELD(ExPile),
    EX_ONLY_ON_FIELD(ExPile),
};

const ExRecord ex_pile_record = EX_RECORD(ExPile, "pile", pile_fields, N_("Items on the map"));

bool ex_item_has_effect(const ExItem *item)
{
    return item->health != 0 || item->experience != 0 || item->cures || item->quenches || item->lights;
}
