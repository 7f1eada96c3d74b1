#include "social/runtime/components.h"

#include "content/block.h"

static const ExField types_fields[] = {
    EX_LIST(ExSocialTypes, emotions, N_("Emotions"), .to = &ex_social_emotion_record),
    EX_LIST(ExSocialTypes, attitudes, N_("Attitudes"), .to = &ex_social_attitude_record),
    EX_LIST(ExSocialTypes, needs, N_("Needs"), .to = &ex_social_need_record),
    EX_LIST(ExSocialTypes, social_actions, N_("Social actions"), .to = &ex_social_action_record),
    EX_LIST(ExSocialTypes, personas, N_("Personas"), .to = &ex_social_persona_record),
    EX_LIST(ExSocialTypes, social_groups, N_("Social groups"), .to = &ex_social_group_record),
};

ExComponent ex_social_types_component = EX_COMPONENT(ExSocialTypes, types_fields, &ex_type_file_record);

static const ExField casting_fields[] = {
    EX_REF(ExSocialCasting, persona, N_("Persona"), .to = &ex_social_persona_record,
           .help = N_("A character has that of its placement, or else of its member of the cast, or else of "
                      "its type.")),
};

ExComponent ex_social_placement_component =
    EX_COMPONENT(ExSocialCasting, casting_fields, &ex_placement_record);
ExComponent ex_social_cast_component = EX_COMPONENT(ExSocialCasting, casting_fields, &ex_cast_member_record);
ExComponent ex_social_character_type_component =
    EX_COMPONENT(ExSocialCasting, casting_fields, &ex_character_type_record);

static const ExField mission_fields[] = {
    EX_IDS(ExSocialMission, bodiless, N_("Personas without a body"), .to = &ex_social_persona_record,
           .help = N_("Each takes part as one character who is nowhere on the map, such as a council.")),
};

ExComponent ex_social_mission_component =
    EX_COMPONENT(ExSocialMission, mission_fields, &ex_mission_record, .twin = &ex_mission_contents_record);

typedef struct {
    char *emotion, *attitude, *need, *social_action, *persona, *social_group;
} Operand;

static const ExField operand_fields[] = {
    EX_REF(Operand, emotion, N_("Emotion"), .to = &ex_social_emotion_record),
    EX_REF(Operand, attitude, N_("Attitude"), .to = &ex_social_attitude_record),
    EX_REF(Operand, need, N_("Need"), .to = &ex_social_need_record),
    EX_REF(Operand, social_action, N_("Social action"), .to = &ex_social_action_record),
    EX_REF(Operand, persona, N_("Persona"), .to = &ex_social_persona_record),
    EX_REF(Operand, social_group, N_("Social group"), .to = &ex_social_group_record),
};

ExComponent ex_social_operand_component = EX_COMPONENT(Operand, operand_fields, &ex_operand_record);

static const char *get_persona(const ExComponent *component, const void *host)
{
    return host ? ((const ExSocialCasting *)ex_component_get(component, host))->persona : NULL;
}

const char *ex_social_find_persona(const ExPlacement *placement, const ExCastMember *member,
                                   const ExCharacterType *type)
{
    const char *persona = get_persona(&ex_social_placement_component, placement);

    if (!persona)
        persona = get_persona(&ex_social_cast_component, member);
    return persona ? persona : get_persona(&ex_social_character_type_component, type);
}
