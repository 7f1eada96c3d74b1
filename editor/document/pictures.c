#include "document/pictures.h"

#include "base/text.h"
#include "document/own-types.h"
#include "document/things.h"

char *ex_address_of_layer(const char *map, const char *layer)
{
    return g_strdup_printf("maps/%s/layers/%s", map, layer);
}

char *ex_edit_add_layer(ExDocument *document, const char *map, const char *name, GError **error)
{
    const ExMap *owner = ex_campaign_find(ex_document_get_campaign(document), &ex_map_record, map, error);

    if (!owner)
        return NULL;

    g_autofree char *owner_address = g_strconcat("maps/", map, NULL);
    ExPictureLayer *layer = ex_record_new(&ex_picture_layer_record);
    layer->name = g_strdup(name);
    layer->id = name ? ex_text_to_id(name, "layer") : NULL;
    layer->rows.n_rows = owner->height;
    ex_document_begin(document, _("Add Layer"));

    g_autofree char *address = ex_edit_add_thing(document, owner_address, "layers", layer, "layer", error);
    ex_record_free(&ex_picture_layer_record, layer);
    return ex_document_finish(document, address != NULL) ? g_path_get_basename(address) : NULL;
}

guint ex_edit_load_sheet(ExDocument *document, const char *map, const char *layer, const char *sheet,
                         GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autofree char *address = ex_address_of_layer(map, layer);
    ExLocation location;

    if (!ex_address_resolve(campaign, address, &location, error))
        return EX_NO_SHEET;

    const ExPictureLayer *found = location.data;
    if (ex_picture_layer_find_sheet(found, sheet) == EX_NO_SHEET &&
        ex_campaign_find(campaign, &ex_tile_sheet_record, sheet, error)) {
        g_autoptr(ExValue) sheets =
            ex_field_write(ex_record_find_field(location.record, "sheets", NULL), found);

        ex_value_append(sheets, ex_value_new_text(sheet));
        ex_document_force(document, address, "sheets", sheets, error);
    }
    return ex_picture_layer_find_sheet(found, sheet);
}

static bool store_animations(ExDocument *document, ExTileSheet *copy, GError **error)
{
    const ExField *field = ex_record_find_field(&ex_tile_sheet_record, "animations", NULL);
    g_autoptr(ExValue) animations = ex_field_write(field, copy);
    const bool stored =
        ex_edit_set_type(document, &ex_tile_sheet_record, copy->id, field->key, animations, error);

    ex_record_free(&ex_tile_sheet_record, copy);
    return stored;
}

static ExTileSheet *copy_sheet(ExDocument *document, const char *id, GError **error)
{
    const ExTileSheet *sheet =
        ex_campaign_find(ex_document_get_campaign(document), &ex_tile_sheet_record, id, error);

    return sheet ? ex_record_copy(&ex_tile_sheet_record, sheet) : NULL;
}

bool ex_edit_animate_tiles(ExDocument *document, const char *sheet, ExRect tiles, int frame_ms,
                           GError **error)
{
    enum {
        MOST_FRAMES = 256
    };
    const ExPoint first = {tiles.x, tiles.y};
    const int count = tiles.width * tiles.height;

    if (count > MOST_FRAMES)
        return ex_fail(error, EX_ERROR_LIMIT, _("%d tiles are too many for an animation; choose up to %d"),
                       count, MOST_FRAMES);

    ExTileSheet *copy = copy_sheet(document, sheet, error);
    if (!copy)
        return false;
    for (ExAnimatedTile *old; (old = (ExAnimatedTile *)ex_tile_sheet_find_animation(copy, first));) {
        g_ptr_array_remove(copy->animations, old);
        ex_record_free(&ex_animated_tile_record, old);
    }
    if (count > 1) {
        ExAnimatedTile *animation = ex_record_new(&ex_animated_tile_record);

        animation->tile = first;
        EX_FOREACH_TILE (at, tiles)
            g_ptr_array_add(animation->frames, ex_record_copy(&ex_tile_frame_record,
                                                              &(ExTileFrame){.tile = at, .ms = frame_ms}));
        g_ptr_array_add(copy->animations, animation);
    }
    return store_animations(document, copy, error);
}

bool ex_edit_time_tile(ExDocument *document, const char *sheet, ExPoint tile, int frame_ms, GError **error)
{
    ExTileSheet *copy = copy_sheet(document, sheet, error);
    const ExAnimatedTile *animation = copy ? ex_tile_sheet_find_animation(copy, tile) : NULL;

    for (guint i = 0; animation && i < animation->frames->len; i++)
        ((ExTileFrame *)g_ptr_array_index(animation->frames, i))->ms = frame_ms;
    return copy && store_animations(document, copy, error);
}
