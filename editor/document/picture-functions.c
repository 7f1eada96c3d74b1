/* The console's functions for picture layers. */
#include "content/context.h"
#include "document/tile-block.h"

typedef struct {
    ExNode node;
    char *name;
    char *layer;
    char *sheet;
    int32_t x, y;
    int32_t column, row;
    bool horizontal, vertical, diagonal;
} Arguments;

static const ExField add_fields[] = {EX_TEXT(Arguments, name, N_("Name"))};
static const ExRecord add_arguments = EX_RECORD(Arguments, "add_layer", add_fields, NULL);

static const ExField cell_fields[] = {
    EX_ID(Arguments, layer, N_("Picture layer"), .required = true),
    EX_INT(Arguments, x, N_("X"), .required = true),
    EX_INT(Arguments, y, N_("Y"), .required = true),
    EX_REF(Arguments, sheet, N_("Tile sheet"), .to = &ex_tile_sheet_record,
           .help = N_("Without one, the cell is emptied.")),
    EX_INT(Arguments, column, N_("Column"), .min = 0, .max = EX_SHEET_MOST_TILES - 1),
    EX_INT(Arguments, row, N_("Row"), .min = 0, .max = EX_SHEET_MOST_TILES - 1),
    EX_BOOL(Arguments, horizontal, N_("Flipped left to right")),
    EX_BOOL(Arguments, vertical, N_("Flipped top to bottom")),
    EX_BOOL(Arguments, diagonal, N_("Flipped diagonally"),
            .help = N_("This exchanges x and y, before the other two flips.")),
};

static const ExRecord set_arguments = EX_RECORD(Arguments, "set_cell", cell_fields, NULL);
static const ExRecord get_arguments = EX_RECORD_PART(Arguments, "cell", cell_fields, 3);

static const char *map_id(const ExContext *context)
{
    return ((const ExMission *)ex_campaign_find(context->campaign, &ex_mission_record, context->chapter,
                                                NULL))
        ->map;
}

static ExValue *call_add(const ExContext *context, const void *data, GError **error)
{
    char *id = ex_context_get_map(context, error) ? ex_edit_add_layer(context->document, map_id(context),
                                                                      ((const Arguments *)data)->name, error)
                                                  : NULL;

    return id ? ex_value_new_take(EX_VALUE_TEXT, id) : NULL;
}

static const ExPictureLayer *find_layer(const ExContext *context, const Arguments *arguments, GError **error)
{
    const ExMap *map = ex_context_get_map(context, error);
    ExLocation location;

    if (!map || !ex_map_check_point(map, ex_map_get_area(map), (ExPoint){arguments->x, arguments->y}, error))
        return NULL;

    g_autofree char *address = ex_address_of_layer(map_id(context), arguments->layer);
    return ex_address_resolve(context->campaign, address, &location, error) ? location.data : NULL;
}

static ExValue *call_set(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExPictureLayer *layer = find_layer(context, arguments, error);
    g_autoptr(ExTileBlock) block =
        arguments->sheet ? ex_tile_block_new_from_sheet(arguments->sheet,
                                                        (ExRect){arguments->column, arguments->row, 1, 1})
                         : NULL;

    if (block)
        block->cells->flips = (arguments->horizontal ? EX_FLIP_HORIZONTAL : 0) |
                              (arguments->vertical ? EX_FLIP_VERTICAL : 0) |
                              (arguments->diagonal ? EX_FLIP_DIAGONAL : 0);
    return layer && ex_edit_lay_cells(context->document, map_id(context), layer->id,
                                      (ExRect){arguments->x, arguments->y, 1, 1}, &(ExLaying){block}, error)
               ? ex_value_new_null()
               : NULL;
}

static ExValue *call_get(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExPictureLayer *layer = find_layer(context, arguments, error);

    if (!layer)
        return NULL;

    const ExLayerCell cell = ex_picture_layer_get_cell(layer, (ExPoint){arguments->x, arguments->y});
    if (cell.sheet == EX_NO_SHEET)
        return ex_value_new_null();

    ExValue *result = ex_value_new_object();
    ex_value_add(result, "sheet", ex_value_new_text(ex_picture_layer_get_sheet(layer, cell)));
    ex_value_add(result, "column", ex_value_new_int(cell.column));
    ex_value_add(result, "row", ex_value_new_int(cell.row));
    ex_value_add(result, "horizontal", ex_value_new_bool(cell.flips & EX_FLIP_HORIZONTAL));
    ex_value_add(result, "vertical", ex_value_new_bool(cell.flips & EX_FLIP_VERTICAL));
    ex_value_add(result, "diagonal", ex_value_new_bool(cell.flips & EX_FLIP_DIAGONAL));
    return result;
}

static const ExFunction functions[] = {
    {"add_layer", EX_ROLE_EDIT, N_("Adds an empty picture layer to the map, above the others."),
     &add_arguments, 1, N_("its id"), call_add},
    {"set_cell", EX_ROLE_EDIT, N_("Puts a tile of a sheet in one cell of a picture layer."), &set_arguments,
     3, NULL, call_set},
    {"cell", EX_ROLE_EDIT, N_("Reads one cell of a picture layer."), &get_arguments, 3,
     N_("a table as set_cell takes it, or nil if the cell is empty"), call_get},
};

void ex_picture_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
