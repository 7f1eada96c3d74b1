#include "panels/thumbnail.h"

#include "content/cast.h"
#include "content/hazard.h"
#include "content/picture.h"
#include "content/terrain.h"
#include "content/weapon.h"
#include "player/textures.h"

/* Three-quarters on, a figure shows its face and its shape. */
enum {
    PORTRAIT_FACING = 6,
    SWATCH_PIXELS = 64
};

static GdkTexture *picture_ground(const ExCampaign *campaign, const ExGround *ground)
{
    g_autoptr(GdkPixbuf) sheet =
        ground->picture
            ? ex_picture_load_sheet(campaign, ground->picture, ground->variations, ground->frames, NULL)
            : NULL;
    const int cell = sheet ? MIN(gdk_pixbuf_get_width(sheet) / ground->variations,
                                 gdk_pixbuf_get_height(sheet) / ground->frames)
                           : 0;
    g_autoptr(GdkPixbuf) swatch =
        cell >= 2 ? gdk_pixbuf_new_subpixbuf(sheet, cell / 4, cell / 4, cell / 2, cell / 2)
                  : gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, SWATCH_PIXELS, SWATCH_PIXELS);

    if (cell < 2)
        gdk_pixbuf_fill(swatch, ground->color << 8 | UINT8_MAX);
    return gdk_texture_new_for_pixbuf(swatch);
}

static GdkTexture *picture_sprite(const ExCampaign *campaign, const char *id, const ExTeam *team)
{
    return ex_texture_new_for_sprite(campaign, ex_campaign_find(campaign, &ex_sprite_record, id, NULL),
                                     PORTRAIT_FACING, team);
}

/* A hand weapon has no picture of its own, so its first bearer stands for it. */
static GdkTexture *picture_weapon(const ExCampaign *campaign, const ExWeapon *weapon)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_character_type_record);

    for (guint i = 0; !weapon->projectile && i < ids->len; i++) {
        const ExCharacterType *type =
            ex_campaign_find(campaign, &ex_character_type_record, g_ptr_array_index(ids, i), NULL);

        if (g_strcmp0(type->weapon, weapon->id) == 0)
            return picture_sprite(campaign, type->stand, ex_campaign_find_team(campaign, type->affiliation));
    }
    return picture_sprite(campaign, weapon->projectile, NULL);
}

static GdkTexture *picture_member(const ExCampaign *campaign, const ExCastMember *member)
{
    const char *path = ex_cast_member_get_portrait(campaign, member, NULL);
    g_autoptr(GdkPixbuf) portrait = path ? ex_picture_load(campaign, path, NULL) : NULL;
    const ExType *type = ex_campaign_find(campaign, &ex_character_type_record, member->character_type, NULL);

    if (!portrait)
        return type ? ex_thumbnail_new(campaign, &ex_character_type_record, type) : NULL;

    const int width = gdk_pixbuf_get_width(portrait);
    const int height = gdk_pixbuf_get_height(portrait);
    g_autoptr(GdkPixbuf) small =
        gdk_pixbuf_scale_simple(portrait, MAX(width * SWATCH_PIXELS / MAX(width, height), 1),
                                MAX(height * SWATCH_PIXELS / MAX(width, height), 1), GDK_INTERP_BILINEAR);
    return gdk_texture_new_for_pixbuf(small);
}

GdkTexture *ex_thumbnail_new(const ExCampaign *campaign, const ExRecord *record, const ExType *type)
{
    if (record == &ex_ground_record)
        return picture_ground(campaign, (const ExGround *)type);
    if (record == &ex_feature_record)
        return picture_sprite(campaign, ((const ExFeature *)type)->sprite, NULL);
    if (record == &ex_building_type_record)
        return picture_sprite(campaign, ((const ExBuildingType *)type)->exterior, NULL);
    if (record == &ex_item_record)
        return picture_sprite(campaign, ((const ExItem *)type)->sprite, NULL);
    if (record == &ex_hazard_type_record)
        return picture_sprite(campaign, ((const ExHazardType *)type)->sprite, NULL);
    if (record == &ex_weapon_record)
        return picture_weapon(campaign, (const ExWeapon *)type);
    if (record == &ex_cast_member_record)
        return picture_member(campaign, (const ExCastMember *)type);
    if (record == &ex_sprite_record)
        return picture_sprite(campaign, type->id, NULL);
    if (record != &ex_character_type_record)
        return NULL;

    const ExCharacterType *character = (const ExCharacterType *)type;
    return picture_sprite(campaign, character->stand,
                          ex_campaign_find_team(campaign, character->affiliation));
}
