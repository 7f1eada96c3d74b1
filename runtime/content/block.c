#include "content/block.h"

#include "base/limits.h"
#include "content/action.h"
#include "content/building.h"
#include "content/cast.h"
#include "content/cutscene.h"
#include "content/hazard.h"
#include "content/mark.h"
#include "content/mission.h"
#include "content/objective.h"
#include "content/patch.h"
#include "content/trigger.h"
#include "content/variable.h"
#include "content/weapon.h"

const ExChoice ex_the_choices[] = {
    {"nothing", N_("nothing")},
    {"character", N_("the event’s character")},
    {"other", N_("the event’s other character")},
    {"tile", N_("the event’s tile")},
    {"text", N_("the event’s text")},
    {"amount", N_("the event’s amount")},
    {"member", N_("that member")},
    {"players_people", N_("the player’s people")},
    {"everyone", N_("everyone")},
    {0},
};

static const ExField answer_fields[] = {
    EX_TEXT(ExReply, text, N_("Text"), .translatable = true, .required = true),
    EX_INT(ExReply, scene, N_("Leads to"), .min = 0, .max = EX_LAST_SCENE_ID,
           .help = N_("The id of a scene. Without one, the cutscene goes on as it would.")),
};

const ExRecord ex_answer_record = EX_RECORD(ExReply, "answer", answer_fields, N_("Answer"));

#define COORDINATE .min = -EX_MAP_MARGIN, .max = EX_MAP_MAX_SIZE, .optional = true

static const ExField operand_fields[] = {
    EX_ID(ExOperand, name, N_("Parameter"), .is_key = true, .required = true),
    EX_VALUE(ExOperand, value, N_("Value"), .help = N_("A number, a choice or any other value, as it is.")),
    EX_TEXT(ExOperand, text, N_("Text"), .translatable = true, .help = N_("Words that players see.")),
    EX_PATH(ExOperand, file, N_("File")),
    EX_LIST(ExOperand, answers, N_("Answers"), .to = &ex_answer_record, .max = EX_MOST_ANSWERS),
    EX_INT(ExOperand, x, N_("X"), COORDINATE, .position = EX_POSITION_X),
    EX_INT(ExOperand, y, N_("Y"), COORDINATE, .position = EX_POSITION_Y),
    /* Translators: a field that holds a choice such as “the event’s tile”. */
    EX_ENUM(ExOperand, the, N_("The"), .choices = ex_the_choices),
    EX_INT(ExOperand, character, N_("Character"), .min = 0, .max = INT64_MAX, .names = &ex_placement_record,
           .help = N_("The id of a character, or of a crowd.")),
    EX_REF(ExOperand, cast, N_("Cast member"), .to = &ex_cast_member_record),
    EX_ID(ExOperand, group, N_("Group"), .names = &ex_group_name_record),
    EX_REF(ExOperand, team, N_("Team"), .to = &ex_team_record),
    EX_REF(ExOperand, type, N_("Character type"), .to = &ex_character_type_record),
    EX_ID(ExOperand, mark, N_("Mark"), .names = &ex_mark_record),
    EX_INT(ExOperand, region, N_("Region"), .min = 0, .max = EX_REGIONS - 1, .optional = true,
           .names = &ex_region_record),
    EX_ID(ExOperand, variable, N_("Variable"), .names = &ex_variable_record),
    EX_REF(ExOperand, action, N_("Action"), .to = &ex_action_record),
    EX_REF(ExOperand, item, N_("Item"), .to = &ex_item_record),
    EX_REF(ExOperand, weapon, N_("Weapon"), .to = &ex_weapon_record),
    EX_REF(ExOperand, sound, N_("Sound"), .to = &ex_sound_record),
    EX_REF(ExOperand, music, N_("Music"), .to = &ex_music_record),
    EX_REF(ExOperand, sprite, N_("Sprite"), .to = &ex_sprite_record),
    EX_REF(ExOperand, ground, N_("Ground"), .to = &ex_ground_record),
    EX_REF(ExOperand, feature, N_("Terrain feature"), .to = &ex_feature_record),
    EX_REF(ExOperand, hazard_type, N_("Hazard type"), .to = &ex_hazard_type_record),
    EX_INT(ExOperand, pile, N_("Pile"), .min = 0, .max = INT32_MAX, .names = &ex_pile_record),
    EX_ID(ExOperand, patch, N_("Terrain patch"), .names = &ex_patch_record),
    EX_ID(ExOperand, routine, N_("Routine"), .names = &ex_routine_record),
    EX_ID(ExOperand, building, N_("Building"), .names = &ex_building_record),
    EX_ID(ExOperand, trigger, N_("Trigger"), .names = &ex_trigger_record),
    EX_ID(ExOperand, objective, N_("Objective"), .names = &ex_objective_record),
    EX_ID(ExOperand, phase, N_("Phase"), .names = &ex_phase_record),
    EX_ID(ExOperand, cutscene, N_("Cutscene"), .names = &ex_cutscene_record),
    EX_ID(ExOperand, ask, N_("Function"), .help = N_("One that only asks. The operand is its result.")),
    EX_LIST(ExOperand, with, N_("Its operands"), .to = &ex_operand_record),
    EX_ID(ExOperand, member, N_("Member"), .help = N_("The part of that result to take, such as “health”.")),
};

ExRecord ex_operand_record =
    EX_RECORD(ExOperand, "operand", operand_fields, N_("Operand"),
              .help = N_("What a block is given for one of its parameters. It has one source."),
              EX_WITH_ROOM(ExOperand));

#define NAME_FIELD(file_key, ...) \
    { \
        .key = (file_key), .kind = &ex_kind_id, .offset = offsetof(ExBlock, name), .size = sizeof(char *), \
        .required = true, .label = __VA_ARGS__ \
    }
#define WITH_FIELD EX_LIST(ExBlock, with, N_("Operands"), .to = &ex_operand_record)
#define IF_FIELD EX_BLOCKS(ExBlock, conditions, "if", ex_test_record, N_("Conditions"))
#define OFF_FIELD EX_BOOL(ExBlock, off, N_("Switched off"))
#define COMMENT_FIELD EX_TEXT(ExBlock, comment, N_("Comment"))

static const ExField when_fields[] = {NAME_FIELD("event", N_("Event")), WITH_FIELD, OFF_FIELD, COMMENT_FIELD};

const ExRecord ex_when_record =
    EX_RECORD(ExBlock, "when", when_fields, N_("Event"),
              .help = N_("An event or a timer that sets a trigger off. Its operands narrow an event down."));

static const ExField test_fields[] = {
    NAME_FIELD("ask", N_("Function")),
    {.key = "not",
     .kind = &ex_kind_bool,
     .offset = offsetof(ExBlock, negated),
     .size = sizeof(bool),
     .label = N_("Not")},
    WITH_FIELD,
    IF_FIELD,
    OFF_FIELD,
    COMMENT_FIELD,
};

const ExRecord ex_test_record =
    EX_RECORD(ExBlock, "condition", test_fields, N_("Condition"),
              .help = N_("A function that answers yes or no. “all” and “any” hold further conditions."));

static const ExField step_fields[] = {
    NAME_FIELD("do", N_("Function")),
    WITH_FIELD,
    EX_ID(ExBlock, into, N_("Keep the result in"), .names = &ex_variable_record),
    EX_BOOL(ExBlock, at_once, N_("Go on at once"),
            .help = N_("The next step does not wait for the line, the answer or the cutscene.")),
    IF_FIELD,
    EX_BLOCKS(ExBlock, then, "then", ex_step_record, N_("Then")),
    EX_BLOCKS(ExBlock, otherwise, "else", ex_step_record, N_("Otherwise")),
    OFF_FIELD,
    COMMENT_FIELD,
};

const ExRecord ex_step_record = EX_RECORD(ExBlock, "step", step_fields, N_("Step"),
                                          .help = N_("One thing that a trigger or a clip does."));

static const ExField aim_fields[] = {NAME_FIELD("kind", N_("Kind"), .fallback_text = "custom"), WITH_FIELD,
                                     IF_FIELD};

const ExRecord ex_aim_record =
    EX_RECORD(ExBlock, "aim", aim_fields, N_("Aim"), .help = N_("What an objective asks of the player."));

const ExOperand *ex_operands_find(const GPtrArray *operands, const char *name)
{
    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);

        if (g_str_equal(operand->name, name))
            return operand;
    }
    return NULL;
}

const ExField *ex_operand_get_source(const ExOperand *operand)
{
    for (size_t i = 1; i < ex_operand_record.n_fields; i++) {
        const ExField *field = &ex_operand_record.fields[i];

        if (field->offset != offsetof(ExOperand, with) && field->offset != offsetof(ExOperand, member) &&
            !field->kind->is_default(field, operand))
            return field;
    }
    return NULL;
}

const ExField *ex_operand_find_source_for(const ExRecord *record)
{
    for (size_t i = 0; record && i < ex_operand_record.n_fields; i++) {
        const ExField *field = &ex_operand_record.fields[i];

        if (field->to == record || field->names == record)
            return field;
    }
    return NULL;
}

static int measure_operands(const GPtrArray *operands)
{
    int deepest = 0;

    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);
        const int within = measure_operands(operand->with);

        deepest = MAX(deepest, 1 + MAX(within, operand->answers->len > 0));
    }
    return deepest;
}

int ex_blocks_measure_depth(const GPtrArray *blocks)
{
    int deepest = 0;

    for (guint i = 0; blocks && i < blocks->len; i++) {
        const ExBlock *block = g_ptr_array_index(blocks, i);
        const int depths[] = {measure_operands(block->with), ex_blocks_measure_depth(block->conditions),
                              ex_blocks_measure_depth(block->then),
                              ex_blocks_measure_depth(block->otherwise)};

        for (size_t n = 0; n < G_N_ELEMENTS(depths); n++)
            deepest = MAX(deepest, 1 + depths[n]);
    }
    return deepest;
}
