#include "document/pictures.h"

#include "base/text.h"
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
    ex_document_begin(document, _("Add layer"));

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
