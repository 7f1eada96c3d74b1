#include "document/plans.h"

#include "base/limits.h"
#include "document/own-types.h"
#include "render/sheet.h"

#include <string.h>

enum {
    FOOT_PERCENT = 80, /* of a picture's height; the rest is taken to rise above the ground */
    SMALLEST_ROOM = 3
};

/* In the order of ExBuildingPart. */
static const char plain_signs[] = ".#-";
static const char spare_signs[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+*=~:;!?%&@^_|";

static ExPlanTile plain_tile(ExBuildingPart part)
{
    return (ExPlanTile){part, NULL, EX_UNSET};
}

ExPlan *ex_plan_new(const ExBuildingType *type)
{
    const ExBuilding unturned = {0};
    const ExRect area = ex_building_get_area(&unturned, type);
    ExPlan *plan = g_new0(ExPlan, 1);

    plan->width = area.width;
    plan->height = area.height;
    EX_FOREACH_TILE (at, area) {
        const ExPlanSign *sign = ex_building_get_sign(&unturned, type, at);

        plan->tiles[at.y][at.x] = (ExPlanTile){sign->part, g_intern_string(sign->ground), sign->elevation};
    }
    for (int turns = 0; turns < EX_PLAN_SIDES; turns++) {
        ExBuildingView view;

        ex_building_type_find_view(type, turns * EX_QUARTER_TURN, &view, NULL);
        plan->offsets[turns] = view.offset;
    }
    return plan;
}

ExRect ex_plan_get_area(const ExPlan *plan, int turns)
{
    return (ExRect){0, 0, turns % 2 ? plan->height : plan->width, turns % 2 ? plan->width : plan->height};
}

ExPlanTile *ex_plan_get_tile(ExPlan *plan, int turns, ExPoint at)
{
    const ExRect area = ex_plan_get_area(plan, turns);
    const ExPoint far = {area.width - 1 - at.x, area.height - 1 - at.y};
    const ExPoint unturned[] = {at, {at.y, far.x}, far, {far.y, at.x}};

    return ex_rect_contains(area, at) ? &plan->tiles[unturned[turns].y][unturned[turns].x] : NULL;
}

bool ex_plan_resize(ExPlan *plan, ExPlanSide side, bool grows, GError **error)
{
    const int by = grows ? 1 : -1;
    const bool is_column = side == EX_PLAN_EAST || side == EX_PLAN_WEST;
    const ExRect area = {0, 0, plan->width + (is_column ? by : 0), plan->height + (is_column ? 0 : by)};
    const ExPoint shift = {side == EX_PLAN_WEST ? by : 0, side == EX_PLAN_NORTH ? by : 0};

    if (ex_rect_is_empty(area) || MAX(area.width, area.height) > EX_LARGEST_BUILDING)
        return ex_fail(error, EX_ERROR_LIMIT, _("a plan has from 1 to %d tiles each way"),
                       EX_LARGEST_BUILDING);

    g_autofree ExPlan *old = g_memdup2(plan, sizeof *plan);
    plan->width = area.width;
    plan->height = area.height;
    EX_FOREACH_TILE (at, area) {
        const ExPlanTile *tile = ex_plan_get_tile(old, 0, (ExPoint){at.x - shift.x, at.y - shift.y});

        plan->tiles[at.y][at.x] = tile ? *tile : plain_tile(EX_PART_OUTSIDE);
    }
    for (int turns = 0; turns < EX_PLAN_SIDES; turns++) {
        const ExPlanSide turned = (side + turns) % EX_PLAN_SIDES;

        plan->offsets[turns].x += turned == EX_PLAN_WEST ? by * EX_TILE_PIXELS : 0;
        plan->offsets[turns].y += turned == EX_PLAN_NORTH ? by * EX_TILE_PIXELS : 0;
    }
    return true;
}

/* What shows of a sprite, in map pixels from its anchor. One tile, if its picture is missing. */
static ExRect measure(const ExCampaign *campaign, const char *id)
{
    const ExSprite *sprite = ex_campaign_find(campaign, &ex_sprite_record, id, NULL);
    g_autoptr(ExSheet) sheet = sprite ? ex_sheet_load(campaign, sprite, NULL) : NULL;
    g_auto(ExCell) cell =
        sheet ? ex_sheet_cut_picture(sheet, ex_sprite_get_row(sprite, 0, EX_FACING_SOUTH), 0, 2, 0)
              : (ExCell){0};

    if (ex_rect_is_empty(cell.bounds))
        return (ExRect){-EX_TILE_PIXELS / 2, -EX_TILE_PIXELS / 2, EX_TILE_PIXELS, EX_TILE_PIXELS};
    return ex_rect_grow(cell.bounds, -1);
}

static int count_tiles(int pixels)
{
    return CLAMP((pixels + EX_TILE_PIXELS / 2) / EX_TILE_PIXELS, 1, EX_LARGEST_BUILDING);
}

void ex_plan_suit(ExPlan *plan, const ExCampaign *campaign, const ExBuildingType *type)
{
    const ExRect picture = measure(campaign, type->exterior);
    const ExRect area = {0, 0, count_tiles(picture.width), count_tiles(picture.height * FOOT_PERCENT / 100)};
    const bool has_room = type->interior_back && MIN(area.width, area.height) >= SMALLEST_ROOM;

    plan->width = area.width;
    plan->height = area.height;
    EX_FOREACH_TILE (at, area) {
        const bool is_door = at.x == area.width / 2 && at.y == area.height - 1;
        const bool is_open = has_room && (is_door || ex_rect_contains(ex_rect_grow(area, -1), at));

        plan->tiles[at.y][at.x] = plain_tile(is_open ? EX_PART_INTERIOR : EX_PART_WALL);
    }
    /* The middle of the picture's foot goes to that of the plan's. */
    plan->offsets[0] =
        (ExPoint){(area.width - 1) * EX_TILE_PIXELS / 2 - picture.x - picture.width / 2,
                  area.height * EX_TILE_PIXELS - EX_TILE_PIXELS / 2 - picture.y - picture.height};
}

static bool has_letter(const ExBuildingType *type, char letter)
{
    for (guint i = 0; i < type->legend->len; i++) {
        if (((const ExPlanSign *)g_ptr_array_index(type->legend, i))->sign[0] == letter)
            return true;
    }
    return false;
}

static bool means(const ExPlanSign *sign, const ExPlanTile *tile)
{
    return sign->part == tile->part && sign->elevation == tile->elevation &&
           g_strcmp0(sign->ground, tile->ground) == 0;
}

static void *new_item(const char *list)
{
    return ex_record_new(ex_record_find_field(&ex_building_type_record, list, NULL)->to);
}

/* Adds to the legend if need be. Returns 0 if that has no letter left. */
static char choose_sign(ExBuildingType *type, const ExPlanTile *tile)
{
    const char *letter = spare_signs;

    for (guint i = 0; i < type->legend->len; i++) {
        const ExPlanSign *sign = g_ptr_array_index(type->legend, i);

        if (means(sign, tile))
            return sign->sign[0];
    }
    if (!tile->ground && tile->elevation == EX_UNSET && !has_letter(type, plain_signs[tile->part]))
        return plain_signs[tile->part];
    while (*letter && has_letter(type, *letter))
        letter++;
    if (!*letter)
        return 0;

    ExPlanSign *sign = new_item("legend");
    *sign = (ExPlanSign){.sign = g_strndup(letter, 1), g_strdup(tile->ground), tile->elevation, tile->part};
    g_ptr_array_add(type->legend, sign);
    return *letter;
}

static bool is_used(const ExBuildingType *type, char letter)
{
    for (guint i = 0; i < type->plan->len; i++) {
        const char *tiles = ((const ExPlanRow *)g_ptr_array_index(type->plan, i))->tiles;

        if (tiles && strchr(tiles, letter))
            return true;
    }
    return false;
}

static bool is_needed(const ExPlan *plan, const ExPlanSign *sign)
{
    EX_FOREACH_TILE (at, ex_plan_get_area(plan, 0)) {
        if (means(sign, &plan->tiles[at.y][at.x]))
            return true;
    }
    return false;
}

static void drop_item(const char *key, GPtrArray *list, guint index)
{
    ex_record_free(ex_record_find_field(&ex_building_type_record, key, NULL)->to,
                   g_ptr_array_steal_index(list, index));
}

bool ex_plan_write(const ExPlan *plan, ExBuildingType *type, GError **error)
{
    for (guint i = type->legend->len; i > 0; i--) {
        const ExPlanSign *sign = g_ptr_array_index(type->legend, i - 1);

        if (is_used(type, sign->sign[0]) && !is_needed(plan, sign))
            drop_item("legend", type->legend, i - 1);
    }
    while ((int)type->plan->len > plan->height)
        drop_item("plan", type->plan, type->plan->len - 1);
    while ((int)type->plan->len < plan->height)
        g_ptr_array_add(type->plan, new_item("plan"));
    for (int y = 0; y < plan->height; y++) {
        ExPlanRow *row = g_ptr_array_index(type->plan, y);

        g_free(row->tiles);
        row->tiles = g_malloc0((size_t)plan->width + 1);
        for (int x = 0; x < plan->width; x++) {
            row->tiles[x] = choose_sign(type, &plan->tiles[y][x]);
            if (!row->tiles[x])
                return ex_fail(error, EX_ERROR_LIMIT, _("a plan has at most %d different stamps"),
                               (int)strlen(spare_signs));
        }
    }
    type->offset = plan->offsets[0];
    for (guint i = 0; i < type->views->len; i++) {
        ExBuildingView *view = g_ptr_array_index(type->views, i);

        view->offset = plan->offsets[view->rotation / EX_QUARTER_TURN];
    }
    return true;
}

bool ex_edit_set_plan(ExDocument *document, const char *id, const ExPlan *plan, GError **error)
{
    const ExRecord *record = &ex_building_type_record;
    const ExBuildingType *type = ex_campaign_find(ex_document_get_campaign(document), record, id, error);

    if (!type)
        return false;

    ExBuildingType *copy = ex_record_copy(record, type);
    ex_document_begin(document, _("Change Plan"));

    const bool is_done = ex_plan_write(plan, copy, error) && ex_edit_put_type(document, record, copy, error);
    ex_record_free(record, copy);
    return ex_document_finish(document, is_done);
}
