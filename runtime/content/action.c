#include "content/action.h"

#include "content/item.h"
#include "content/sound.h"

enum {
    MOST_NUMBER = 29999,
    LONGEST_MS = 600000
};

static const ExChoice effects[] = {
    {"none", N_("None")},
    {"ignore", N_("Ignored")},
    {"move", N_("Move normally")},
    {"vanish", N_("Be invisible")},
    {"die", N_("Die")},
    {"strike", N_("Use the weapon")},
    {"lift", N_("Pick up a character")},
    {"put_down", N_("Put down a character")},
    {"mount", N_("Get on a character")},
    {"dismount", N_("Get off a character")},
    {"take", N_("Pick up an item")},
    {"use", N_("Pick up and use an item")},
    {"drop", N_("Put down an item")},
    {"build", N_("Build or mend")},
    {"hide", N_("Hide")},
    {"wander", N_("Wander")},
    {"take_off", N_("Take off")},
    /* Translators: a verb: to come down from the air. */
    {"land", N_("Land")},
    {"fly", N_("Shown in the air")},
    {"swim", N_("Shown in deep water")},
    {"climb", N_("Shown on a steep step")},
    {"ride", N_("Shown while carried")},
    {"idle", N_("Shown now and then at rest")},
    {0},
};

G_STATIC_ASSERT(G_N_ELEMENTS(effects) == EX_N_EFFECTS + 1);

static const ExField action_fields[] = {
    EX_KEY(ExAction),
    EX_NAME(ExAction),
    EX_INT(ExAction, number, N_("Number"), .min = 0, .max = MOST_NUMBER, .optional = true,
           .unset_label = N_("None"), .help = N_("Scripts may give this in place of the id.")),
    EX_ENUM(ExAction, effect, N_("Effect"), .choices = effects),
    EX_BOOL(ExAction, motile, N_("Motile"), .help = N_("It can be done on the move.")),
    EX_BOOL(ExAction, loops, N_("Loops"),
            .help = N_("It goes on until another is requested. If it is motile too, and has no adjacency "
                       "list, it becomes the way in which the character moves.")),
    EX_REF(ExAction, next, N_("Required next"), .to = &ex_action_record,
           .help = N_("What must be done before anything else, such as getting up.")),
    EX_INT(ExAction, duration_ms, N_("Duration"), .min = 1, .max = LONGEST_MS, .fallback = 600,
           .unit = EX_UNIT_MILLISECONDS, .help = N_("For a character that has no animation of it.")),
    EX_TEXT(ExAction, call, N_("Script function"), .help = N_("Called at the special moment.")),
    EX_BOOL(ExAction, offered, N_("Offered"), .help = N_("The player’s action menu lists it.")),
};

const ExRecord ex_action_record =
    EX_RECORD(ExAction, "action", action_fields, N_("Action"),
              .help = N_("Something that characters do. Each type of character lists its pictures of it."));

static const ExField adjacency_fields[] = {
    EX_REF(ExAdjacency, character, N_("Character type"), .to = &ex_character_type_record),
    EX_REF(ExAdjacency, item, N_("Item"), .to = &ex_item_record),
    EX_REF(ExAdjacency, becomes, N_("Becomes"), .to = &ex_character_type_record,
           .help = N_("The type that the one who acts changes to.")),
    EX_REF(ExAdjacency, then, N_("Then"), .to = &ex_action_record,
           .help = N_("The action that it changes to.")),
};

static bool check_adjacency(const void *data, GError **error)
{
    const ExAdjacency *adjacency = data;

    return !adjacency->character != !adjacency->item ||
           ex_fail(error, EX_ERROR_INVALID, _("give either “character” or “item”"));
}

static const ExRecord adjacency_record =
    EX_RECORD(ExAdjacency, "adjacency", adjacency_fields, N_("Adjacency"), .check = check_adjacency,
              .help = N_("Someone or something that an action can be done with."));

static const ExField ability_fields[] = {
    EX_REF(ExAbility, action, N_("Action"), .to = &ex_action_record, .is_key = true, .required = true),
    EX_REF(ExAbility, sprite, N_("Sprite"), .to = &ex_sprite_record,
           .help = N_("Its frames set how long the action takes.")),
    EX_REF(ExAbility, still, N_("Sprite at rest"), .to = &ex_sprite_record,
           .help = N_("For a motile action, while the character stands.")),
    EX_INT(ExAbility, special_ms, N_("Special moment"), .min = 0, .max = LONGEST_MS, .optional = true,
           .unit = EX_UNIT_MILLISECONDS,
           .help = N_("When the action has its effect and its sound: halfway, unless this is given. A moment "
                      "after its end never comes.")),
    EX_REF(ExAbility, sound, N_("Sound"), .to = &ex_sound_record),
    EX_REF(ExAbility, next, N_("Required next"), .to = &ex_action_record,
           .help = N_("In place of the action’s own.")),
    EX_LIST(ExAbility, with, N_("Done with"), .to = &adjacency_record,
            .help = N_("If there are any, one of them must be next to the character.")),
};

const ExRecord ex_ability_record = EX_RECORD(ExAbility, "ability", ability_fields, N_("Character’s action"),
                                             .help = N_("How one type of character performs an action."));
