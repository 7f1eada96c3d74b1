#include "content/cast.h"

static const ExField portrait_fields[] = {
    EX_ID(ExPortrait, id, N_("Mood"), .is_key = true, .required = true),
    EX_PATH(ExPortrait, picture, N_("Picture"), .medium = EX_MEDIUM_PICTURE),
};

const ExRecord ex_portrait_record = EX_RECORD(ExPortrait, "portrait", portrait_fields, N_("Portrait"));

static const ExField member_fields[] = {
    EX_KEY(ExCastMember),
    EX_NAME(ExCastMember),
    EX_REF(ExCastMember, character_type, N_("Type"), .to = &ex_character_type_record,
           .help = N_("Leave empty for a voice that is never on the stage, such as a narrator’s.")),
    EX_PATH(ExCastMember, portrait, N_("Portrait"), .medium = EX_MEDIUM_PICTURE,
            .help = N_("Without one, it is the type’s.")),
    EX_LIST(ExCastMember, moods, N_("Other portraits"), .to = &ex_portrait_record,
            .help = N_("A line can name one of these moods.")),
    EX_COLOR(ExCastMember, color, N_("Colour"), .fallback = 0x3584e4,
             .help = N_("Only the editor shows it.")),
    EX_BOOL(ExCastMember, carries_over, N_("Carries over"), .fallback = true,
            .help = N_("It keeps its health and experience from one chapter to the next.")),
};

ExRecord ex_cast_member_record =
    EX_RECORD(ExCastMember, "cast_member", member_fields, N_("Cast member"),
              .help = N_("Someone who is the same in every chapter."), EX_WITH_ROOM(ExCastMember));

const char *ex_cast_member_get_portrait(const ExCampaign *campaign, const ExCastMember *member,
                                        const char *mood)
{
    for (guint i = 0; mood && i < member->moods->len; i++) {
        const ExPortrait *portrait = g_ptr_array_index(member->moods, i);

        if (g_str_equal(portrait->id, mood) && portrait->picture)
            return portrait->picture;
    }
    if (member->portrait)
        return member->portrait;

    const ExCharacterType *type =
        ex_campaign_find(campaign, &ex_character_type_record, member->character_type, NULL);
    return type ? type->portrait : NULL;
}
