#include "content/types.h"

#include "content/action.h"
#include "content/building.h"
#include "content/cast.h"
#include "content/hazard.h"
#include "content/item.h"
#include "content/sound.h"
#include "content/tile-sheet.h"
#include "content/weapon.h"

static const ExField sprite_fields[] = {
    EX_KEY(ExSprite),
    EX_PATH(ExSprite, picture, N_("Picture"), .medium = EX_MEDIUM_PICTURE, .required = true,
            .help = N_("A column for each frame, and a row for each direction of each variant.")),
    EX_INT(ExSprite, scale, N_("Scale"), .min = 1, .max = 2, .fallback = 1,
           .help = N_("2 if the picture is drawn at twice the size.")),
    EX_POINT(ExSprite, anchor, N_("Anchor"), .unit = EX_UNIT_PIXELS,
             .help = N_("The pixel of a cell that stands on the centre of the tile.")),
    EX_INT(ExSprite, variants, N_("Variants"), .min = 1, .max = EX_MOST_VARIANTS, .fallback = 1,
           .help = N_("Different looks, shared out at random.")),
    EX_INT(ExSprite, directions, N_("Directions"), .min = 1, .max = EX_FACINGS, .fallback = 1,
           .help = N_("1, 4, 8 or 16, clockwise from north.")),
    EX_INT(ExSprite, frames, N_("Frames"), .min = 1, .max = EX_MOST_FRAMES, .fallback = 1),
    EX_INT(ExSprite, frame_ms, N_("Frame time"), .min = 1, .max = EX_LONGEST_FRAME_MS, .fallback = 100,
           .unit = EX_UNIT_MILLISECONDS),
    EX_AMOUNTS(ExSprite, frame_times, N_("Each frame’s time"), .min = 1, .max = EX_LONGEST_FRAME_MS,
               .unit = EX_UNIT_MILLISECONDS,
               .help = N_("Such as 400, 80, 80. Frames past the end of this list take the frame time.")),
    EX_INT(ExSprite, stride, N_("Stride"), .min = 0, .max = 1024, .unit = EX_UNIT_PIXELS,
           .help = N_("The ground that a walk covers in all its frames. With one, the frames keep pace with "
                      "the walker, and the frame time is not used.")),
    EX_PATH(ExSprite, mask, N_("Team mask"), .medium = EX_MEDIUM_PICTURE,
            .help = N_("As large as the picture; white takes the team’s colour.")),
    EX_PATH(ExSprite, shadow, N_("Shadow"), .medium = EX_MEDIUM_PICTURE,
            .help = N_("The same grid at scale 1; its opacity is the shadow.")),
    EX_POINT(ExSprite, shadow_anchor, N_("Shadow anchor"), .unit = EX_UNIT_PIXELS),
};

static bool check_sprite(const void *data, GError **error)
{
    const int directions = ((const ExSprite *)data)->directions;

    return (EX_FACINGS % directions == 0 && directions != 2) ||
           ex_fail(error, EX_ERROR_INVALID, _("a sprite has 1, 4, 8 or 16 directions, not %d"), directions);
}

const ExRecord ex_sprite_record =
    EX_RECORD(ExSprite, "sprite", sprite_fields, N_("Sprite"), .check = check_sprite,
              .help = N_("A sheet of pictures for a feature or a character."));

static const ExField ground_fields[] = {
    EX_KEY(ExGround),
    EX_NAME(ExGround),
    EX_PATH(ExGround, picture, N_("Picture"), .medium = EX_MEDIUM_PICTURE,
            .help = N_("Square cells, each two tiles wide, with an opaque centre and a feathered border: a "
                       "column for each variation and a row for each frame.")),
    EX_COLOR(ExGround, color, N_("Colour"), .fallback = 0x808080,
             .help = N_("Its look from afar, and without a picture.")),
    EX_INT(ExGround, priority, N_("Priority"), .min = 0, .max = 1000,
           .help = N_("Higher ground is blended over lower.")),
    EX_INT(ExGround, variations, N_("Variations"), .min = 1, .max = 8, .fallback = 8),
    EX_INT(ExGround, frames, N_("Frames"), .min = 1, .max = 16, .fallback = 1),
    EX_INT(ExGround, frame_ms, N_("Frame time"), .min = 50, .max = 60000, .fallback = 250,
           .unit = EX_UNIT_MILLISECONDS),
    EX_BOOL(ExGround, crisp, N_("Crisp"),
            .help = N_("Its patches keep the outline of their tiles, as a floor does.")),
    EX_BOOL(ExGround, solid, N_("Solid"), .help = N_("Nobody can walk on it.")),
};

ExRecord ex_ground_record = EX_RECORD(ExGround, "ground", ground_fields, N_("Ground"),
                                      .help = N_("What a tile is made of."), EX_WITH_ROOM(ExGround));

static const ExField feature_fields[] = {
    EX_KEY(ExFeature),
    EX_NAME(ExFeature),
    EX_REF(ExFeature, sprite, N_("Sprite"), .to = &ex_sprite_record, .required = true),
    EX_COLOR(ExFeature, color, N_("Colour"), .fallback = 0x4f6a2a, .help = N_("Its look from afar.")),
    EX_BOOL(ExFeature, blocks, N_("Blocks the way"), .help = N_("Nobody can walk through it.")),
    EX_BOOL(ExFeature, plant, N_("Plant"),
            .help = N_("The generator’s vegetation governs it, rather than its mountains.")),
    EX_IDS(ExFeature, found_on, N_("Found on"), .to = &ex_ground_record,
           .help = N_("Where the generator puts it.")),
    EX_INT(ExFeature, abundance, N_("Abundance"), .min = 0, .max = 1000,
           .help = N_("How many of a thousand such tiles the generator gives it, at most.")),
};

const ExRecord ex_feature_record =
    EX_RECORD(ExFeature, "feature", feature_fields, N_("Terrain feature"),
              .help = N_("A tree, a bush or a rock, which stands on one tile."));

static const ExField type_file_fields[] = {
    EX_LIST(ExTypeFile, grounds, N_("Ground"), .to = &ex_ground_record),
    EX_LIST(ExTypeFile, features, N_("Terrain features"), .to = &ex_feature_record),
    EX_LIST(ExTypeFile, buildings, N_("Building types"), .to = &ex_building_type_record),
    EX_LIST(ExTypeFile, characters, N_("Character types"), .to = &ex_character_type_record),
    EX_LIST(ExTypeFile, actions, N_("Actions"), .to = &ex_action_record),
    EX_LIST(ExTypeFile, weapons, N_("Weapons"), .to = &ex_weapon_record),
    EX_LIST(ExTypeFile, items, N_("Items"), .to = &ex_item_record),
    EX_LIST(ExTypeFile, hazards, N_("Hazard types"), .to = &ex_hazard_type_record),
    EX_LIST(ExTypeFile, teams, N_("Teams"), .to = &ex_team_record),
    /* Translators: the characters of a story, as in a theatre. */
    EX_LIST(ExTypeFile, cast, N_("Cast"), .to = &ex_cast_member_record),
    EX_LIST(ExTypeFile, sprites, N_("Sprites"), .to = &ex_sprite_record),
    EX_LIST(ExTypeFile, tile_sheets, N_("Tile sheets"), .to = &ex_tile_sheet_record),
    EX_LIST(ExTypeFile, sounds, N_("Sounds"), .to = &ex_sound_record),
    EX_LIST(ExTypeFile, music, N_("Music"), .to = &ex_music_record),
};

ExRecord ex_type_file_record =
    EX_RECORD(ExTypeFile, "types", type_file_fields, N_("Type file"),
              .help = N_("A file in types/. A type replaces any library type of the same kind and id."),
              EX_WITH_ROOM(ExTypeFile));

const char *ex_type_get_label(const ExType *type)
{
    return type->name ? _(type->name) : type->id;
}

int ex_sprite_get_row(const ExSprite *sprite, guint variant, int facing)
{
    const int arc = EX_FACINGS / sprite->directions;

    /* A facing halfway between two directions goes to the clockwise one. */
    return (int)(variant % (guint)sprite->variants) * sprite->directions +
           (facing + arc / 2) / arc % sprite->directions;
}

static int count_timed_frames(const ExSprite *sprite)
{
    return sprite->frame_times ? (int)MIN(sprite->frame_times->len, (guint)sprite->frames) : 0;
}

static int get_start_ms(const ExSprite *sprite, int frame)
{
    const int n_timed = MIN(count_timed_frames(sprite), frame);
    int ms = (frame - n_timed) * sprite->frame_ms;

    for (int i = 0; i < n_timed; i++)
        ms += (int)g_array_index(sprite->frame_times, int64_t, i);
    return ms;
}

int ex_sprite_get_duration_ms(const ExSprite *sprite)
{
    return get_start_ms(sprite, sprite->frames);
}

int ex_sprite_get_frame(const ExSprite *sprite, int64_t ms, uint32_t first)
{
    const int n_timed = count_timed_frames(sprite);
    const int duration = ex_sprite_get_duration_ms(sprite);

    if (duration <= 0)
        return 0;

    int64_t left = (MAX(ms, 0) + get_start_ms(sprite, (int)(first % (uint32_t)sprite->frames))) % duration;
    for (int frame = 0; frame < n_timed; frame++) {
        left -= g_array_index(sprite->frame_times, int64_t, frame);
        if (left < 0)
            return frame;
    }
    return n_timed + (int)(left / sprite->frame_ms);
}

int ex_sprite_get_frame_at(const ExSprite *sprite, double share)
{
    if (count_timed_frames(sprite) == 0)
        return (int)CLAMP(share * sprite->frames, 0, sprite->frames - 1);

    const int duration = ex_sprite_get_duration_ms(sprite);
    return ex_sprite_get_frame(sprite, (int64_t)CLAMP(share * duration, 0, duration - 1), 0);
}
