/* The functions for equipment, consumables and skills. */
#include "roleplay/runtime/changes.h"
#include "roleplay/runtime/marching.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/reckoning.h"
#include "roleplay/runtime/sheet-rules.h"
#include "roleplay/runtime/using.h"

typedef struct {
    ExNode node;
    ExValue *who, *on;
    char *item, *skill, *slot, *path;
    int32_t power, percent;
} Arguments;

#define WHO EX_ROLEPLAY_WHO_FIELD(Arguments)
#define ON \
    EX_VALUE(Arguments, on, N_("Used on"), .to = &ex_cast_member_record, \
             .unset_label = N_("whoever is nearest"), \
             .help = N_("Whom a target for one means. Without it, that is the user or the nearest enemy."))
#define SKILL \
    EX_TEXT(Arguments, skill, N_("Skill"), .to = &ex_roleplay_skill_record, .required = true, \
            .help = N_("Its id or its path."))

static const ExField item_fields[] = {WHO,
                                      EX_TEXT(Arguments, item, N_("Item"), .to = &ex_item_record,
                                              .required = true, .help = N_("Its id or its path.")),
                                      ON};
static const ExField slot_fields[] = {
    WHO, EX_REF(Arguments, slot, N_("Equipment slot"), .to = &ex_roleplay_slot_record, .required = true)};
static const ExField skill_fields[] = {WHO, SKILL, ON};
static const ExField learning_fields[] = {
    WHO, SKILL,
    EX_INT(Arguments, power, N_("Power"), .min = 1, .max = EX_ROLEPLAY_MOST_POWER,
           .fallback = EX_ROLEPLAY_FULL_POWER, .unit = EX_UNIT_PERCENT)};
static const ExField adjusting_fields[] = {WHO,
                                           EX_INT(Arguments, percent, N_("Change"), .min = -100, .max = 10000,
                                                  .required = true, .unit = EX_UNIT_PERCENT),
                                           EX_TEXT(Arguments, path, N_("Path"),
                                                   .unset_label = N_("the whole tree"),
                                                   .help = N_("It may name a whole branch."))};

static const ExRecord item_arguments = EX_RECORD_PART(Arguments, "equip", item_fields, 2);
static const ExRecord consuming_arguments = EX_RECORD(Arguments, "consume", item_fields, NULL);
static const ExRecord slot_arguments = EX_RECORD(Arguments, "unequip", slot_fields, NULL);
static const ExRecord skill_arguments = EX_RECORD_PART(Arguments, "whose_skill", skill_fields, 2);
static const ExRecord using_arguments = EX_RECORD(Arguments, "use_skill", skill_fields, NULL);
static const ExRecord learning_arguments = EX_RECORD(Arguments, "learn_skill", learning_fields, NULL);
static const ExRecord adjusting_arguments = EX_RECORD(Arguments, "adjust_skills", adjusting_fields, NULL);

/* The arguments, looked up. */
typedef struct {
    ExWorld *world;
    ExRoleplayWho who, on;
    const ExItem *item;
    const ExRoleplaySkill *skill;
} Call;

static bool read_call(const ExContext *context, const Arguments *arguments, Call *call, GError **error)
{
    const ExCampaign *campaign = context->campaign;

    *call = (Call){context->world};
    if (!ex_roleplay_who_read(call->world, arguments->who, &call->who, error) ||
        (arguments->on && !ex_roleplay_who_read(call->world, arguments->on, &call->on, error)))
        return false;
    if (arguments->item)
        call->item = ex_roleplay_path_find(campaign, EX_ROLEPLAY_ITEMS, arguments->item, error);
    else if (arguments->skill)
        call->skill = ex_roleplay_path_find(campaign, EX_ROLEPLAY_SKILLS, arguments->skill, error);
    else if (arguments->slot)
        return ex_campaign_find(campaign, &ex_roleplay_slot_record, arguments->slot, error) != NULL;
    else
        return ex_roleplay_path_check(campaign, EX_ROLEPLAY_SKILLS, arguments->path, error);
    return call->item || call->skill;
}

static ExValue *answer(ExWorld *world, bool is_done)
{
    ex_roleplay_marching_gather(world);
    return ex_value_new_bool(is_done);
}

static ExValue *call_equip(const ExContext *context, const void *arguments, GError **error)
{
    Call call;

    if (!read_call(context, arguments, &call, error))
        return NULL;
    if (!ex_roleplay_item_get(call.item)->slot)
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” has no equipment slot"), call.item->id);
    return answer(call.world, ex_roleplay_equip(call.world, call.who, call.item));
}

static ExValue *call_unequip(const ExContext *context, const void *arguments, GError **error)
{
    Call call;

    return read_call(context, arguments, &call, error)
               ? answer(call.world,
                        ex_roleplay_unequip(call.world, call.who, ((const Arguments *)arguments)->slot))
               : NULL;
}

static ExValue *call_equipped(const ExContext *context, const void *arguments, GError **error)
{
    Call call;

    if (!read_call(context, arguments, &call, error))
        return NULL;

    const ExItem *item = ex_roleplay_get_equipped(call.world, call.who, ((const Arguments *)arguments)->slot);
    return item ? ex_value_new_text(item->id) : ex_value_new_null();
}

static ExValue *call_is_equipped(const ExContext *context, const void *arguments, GError **error)
{
    Call call;

    return read_call(context, arguments, &call, error)
               ? ex_value_new_bool(
                     ex_roleplay_get_equipped(call.world, call.who, ex_roleplay_item_get(call.item)->slot) ==
                     call.item)
               : NULL;
}

static ExValue *call_consume(const ExContext *context, const void *arguments, GError **error)
{
    Call call;

    return read_call(context, arguments, &call, error)
               ? answer(call.world, ex_roleplay_consume(call.world, call.who, call.item, call.on))
               : NULL;
}

static ExValue *call_use(const ExContext *context, const void *arguments, GError **error)
{
    Call call;

    return read_call(context, arguments, &call, error)
               ? answer(call.world, ex_roleplay_use_skill(call.world, call.who, call.skill, call.on))
               : NULL;
}

/* The arguments of forgetting have no power, which is then 0. */
static ExValue *call_learn(const ExContext *context, const void *arguments, GError **error)
{
    Call call;

    if (!read_call(context, arguments, &call, error))
        return NULL;
    ex_roleplay_set_power(call.world, call.who, call.skill, ((const Arguments *)arguments)->power);
    return ex_value_new_null();
}

static ExValue *call_power(const ExContext *context, const void *arguments, GError **error)
{
    Call call;

    return read_call(context, arguments, &call, error)
               ? ex_value_new_int(ex_roleplay_get_power(call.world, call.who, call.skill))
               : NULL;
}

static ExValue *call_has(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(ExValue) power = call_power(context, arguments, error);

    return power ? ex_value_new_bool(power->integer > 0) : NULL;
}

static ExValue *call_adjust(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    Call call;

    if (!read_call(context, arguments, &call, error))
        return NULL;

    g_autoptr(GPtrArray) skills = ex_roleplay_list_skills(call.world, call.who);
    for (guint i = 0; i < skills->len; i++) {
        const ExRoleplaySkill *skill = g_ptr_array_index(skills, i);
        const int power = ex_roleplay_get_power(call.world, call.who, skill);

        if (ex_roleplay_path_covers(arguments->path, EX_ROLEPLAY_SKILLS, &skill->type))
            ex_roleplay_set_power(call.world, call.who, skill,
                                  MAX(ex_roleplay_take_percent(power, 100 + arguments->percent), 1));
    }
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"equip", EX_ROLE_PLAY,
     N_("Takes an item from the store into its slot. What was there goes to the store."), &item_arguments, 2,
     N_("whether it was done"), call_equip, N_("Have {who} equip {item}"), EX_TOPIC_ITEMS},
    {"unequip", EX_ROLE_PLAY, N_("Puts what is in a slot back in the store."), &slot_arguments, 2,
     N_("whether it was done"), call_unequip, N_("Have {who} empty the slot {slot}"), EX_TOPIC_ITEMS},
    {"equipped", EX_ROLE_PLAY, N_("Looks at a slot."), &slot_arguments, 2, N_("its id, or nil"),
     call_equipped, N_("the item that {who} has in the slot {slot}"), EX_TOPIC_ITEMS, EX_SORT_TEXT},
    {"is_equipped", EX_ROLE_PLAY, N_("Asks whether someone has an item in its slot."), &item_arguments, 2,
     N_("true or false"), call_is_equipped, N_("{who} has {item} equipped"), EX_TOPIC_ITEMS, EX_SORT_TRUTH},
    {"consume", EX_ROLE_PLAY,
     N_("Uses an item from the store, or one that is equipped, unless that would change nothing."),
     &consuming_arguments, 3, N_("whether it was done"), call_consume,
     N_("Have {who} use the item {item} on {on}"), EX_TOPIC_ITEMS},
    {"use_skill", EX_ROLE_PLAY, N_("Uses a skill, if it can be paid for and would change something."),
     &using_arguments, 3, N_("whether it was done"), call_use, N_("Have {who} use the skill {skill} on {on}"),
     EX_TOPIC_CHARACTERS},
    {"learn_skill", EX_ROLE_PLAY, N_("Gives someone a skill, or sets the power of one that it has."),
     &learning_arguments, 3, NULL, call_learn, N_("Teach {who} the skill {skill}"), EX_TOPIC_CHARACTERS},
    {"forget_skill", EX_ROLE_PLAY, N_("Takes a skill away."), &skill_arguments, 2, NULL, call_learn,
     N_("Have {who} forget the skill {skill}"), EX_TOPIC_CHARACTERS},
    {"has_skill", EX_ROLE_PLAY, N_("Asks whether someone has a skill."), &skill_arguments, 2,
     N_("true or false"), call_has, N_("{who} has the skill {skill}"), EX_TOPIC_CHARACTERS, EX_SORT_TRUTH},
    {"skill_power", EX_ROLE_PLAY,
     N_("Reads the power of a skill in percent, which is 0 for one who lacks it."), &skill_arguments, 2,
     N_("a number"), call_power, N_("the power of {who} in the skill {skill}"), EX_TOPIC_CHARACTERS,
     EX_SORT_NUMBER},
    {"adjust_skills", EX_ROLE_PLAY,
     N_("Changes the power of all of someone’s skills by a percentage, or of those on a branch."),
     &adjusting_arguments, 3, NULL, call_adjust, N_("Change the skills of {who} on {path} by {percent}"),
     EX_TOPIC_CHARACTERS},
};

void ex_roleplay_using_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_roleplay_equipped_event);
    ex_registry_add_event(registry, &ex_roleplay_unequipped_event);
    ex_registry_add_event(registry, &ex_roleplay_skill_used_event);
    ex_registry_add_event(registry, &ex_roleplay_learnt_event);
}
