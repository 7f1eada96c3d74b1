#include "content/building.h"

#include "base/limits.h"

#include <string.h>

enum {
    GREATEST_ROTATION = 3 * EX_QUARTER_TURN
};

static const ExChoice parts[] = {
    {"interior", N_("Interior")}, {"wall", N_("Wall")}, {"outside", N_("Outside")}, {0}};

/* The signs that need no legend. */
static const ExPlanSign plain_signs[] = {
    [EX_PART_INTERIOR] = {.sign = ".", .part = EX_PART_INTERIOR, .elevation = EX_UNSET},
    [EX_PART_WALL] = {.sign = "#", .part = EX_PART_WALL, .elevation = EX_UNSET},
    [EX_PART_OUTSIDE] = {.sign = "-", .part = EX_PART_OUTSIDE, .elevation = EX_UNSET},
};

static const ExField sign_fields[] = {
    /* Translators: a letter or a mark in a plan that is drawn with text. */
    EX_TEXT(ExPlanSign, sign, N_("Sign"), .required = true, .help = N_("One character of the plan.")),
    EX_ENUM(ExPlanSign, part, N_("Part"), .choices = parts,
            .help = N_("A wall stops everyone. A tile outside is no part of the building.")),
    EX_REF(ExPlanSign, ground, N_("Ground"), .to = &ex_ground_record,
           .help = N_("Without one, the map’s stays.")),
    EX_INT(ExPlanSign, elevation, N_("Elevation"), .min = INT8_MIN, .max = INT8_MAX, .optional = true,
           .unset_label = N_("As is"), .help = N_("Without one, the map’s stays.")),
};

static bool check_sign(const void *data, GError **error)
{
    const char *sign = ((const ExPlanSign *)data)->sign;

    return (sign && strlen(sign) == 1) ||
           ex_fail(error, EX_ERROR_INVALID, _("a sign is one letter, digit or mark of ASCII, not “%s”"),
                   sign ? sign : "");
}

static const ExRecord sign_record =
    EX_RECORD(ExPlanSign, "plan_sign", sign_fields, N_("Sign"), .check = check_sign,
              .help = N_("What one character of a building’s plan means."));

static const ExField row_fields[] = {
    EX_TEXT(ExPlanRow, tiles, N_("Tiles"), .required = true,
            .help = N_("A sign for each: “#” is a wall, “.” is inside, and “-” is no part of the building.")),
};

static const ExRecord row_record = EX_RECORD(ExPlanRow, "plan_row", row_fields, N_("Row of a plan"));

#define PICTURE_FIELDS(Type) \
    EX_REF(Type, exterior, N_("Exterior"), .to = &ex_sprite_record, .required = true, \
           .help = N_("Shown while nobody is inside.")), \
        EX_REF(Type, interior_back, N_("Interior back"), .to = &ex_sprite_record, \
               .help = N_("Shown behind those inside. Without one, the exterior stays and hides them.")), \
        EX_REF(Type, interior_front, N_("Interior front"), .to = &ex_sprite_record, \
               .help = N_("Shown in front of those inside.")), \
        EX_POINT(Type, offset, N_("Offset"), .unit = EX_UNIT_PIXELS, \
                 .help = N_("From the centre of the plan’s top left tile to the sprites’ anchors."))

static bool check_rotation(int rotation, GError **error)
{
    return rotation % EX_QUARTER_TURN == 0 ||
           ex_fail(error, EX_ERROR_INVALID, _("a rotation is 0, 90, 180 or 270, not %d"), rotation);
}

static const ExField view_fields[] = {
    EX_INT(ExBuildingView, rotation, N_("Rotation"), .min = EX_QUARTER_TURN, .max = GREATEST_ROTATION,
           .fallback = EX_QUARTER_TURN, .is_key = true, .required = true,
           .help = N_("90, 180 or 270 degrees clockwise.")),
    PICTURE_FIELDS(ExBuildingView),
};

static bool check_view(const void *data, GError **error)
{
    return check_rotation(((const ExBuildingView *)data)->rotation, error);
}

static const ExRecord view_record =
    EX_RECORD(ExBuildingView, "building_view", view_fields, N_("View"), .check = check_view,
              .help = N_("The pictures of a building that is turned. Its plan turns by itself."));

static const ExField type_fields[] = {
    EX_KEY(ExBuildingType),
    EX_NAME(ExBuildingType),
    PICTURE_FIELDS(ExBuildingType),
    EX_COLOR(ExBuildingType, color, N_("Colour"), .fallback = 0x4a382c, .help = N_("Its look from afar.")),
    EX_LIST(ExBuildingType, plan, N_("Plan"), .to = &row_record, .required = true,
            .help = N_("Its tiles, row by row from the north.")),
    EX_LIST(ExBuildingType, legend, N_("Legend"), .to = &sign_record,
            .help = N_("More signs for the plan, which may stamp a ground or an elevation.")),
    EX_LIST(ExBuildingType, views, N_("Turned views"), .to = &view_record),
};

static const char *get_row(const ExBuildingType *type, int y)
{
    const ExPlanRow *row = y >= 0 && y < (int)type->plan->len ? g_ptr_array_index(type->plan, y) : NULL;

    return row && row->tiles ? row->tiles : "";
}

static const ExPlanSign *find_sign(const ExBuildingType *type, char sign)
{
    for (guint i = 0; i < type->legend->len; i++) {
        const ExPlanSign *entry = g_ptr_array_index(type->legend, i);

        if (entry->sign && entry->sign[0] == sign)
            return entry;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(plain_signs); i++) {
        if (plain_signs[i].sign[0] == sign)
            return &plain_signs[i];
    }
    return NULL;
}

static bool check_row(const ExBuildingType *type, int y, GError **error)
{
    const char *row = get_row(type, y);

    for (const char *sign = row; *sign; sign++) {
        if (!find_sign(type, *sign))
            return ex_fail(error, EX_ERROR_INVALID,
                           _("row %d of the plan has “%.*s”, which the legend lacks"), y + 1,
                           (int)(g_utf8_next_char(sign) - sign), sign);
    }
    return strlen(row) == strlen(get_row(type, 0)) ||
           ex_fail(error, EX_ERROR_INVALID, _("row %d of the plan is not as long as the first"), y + 1);
}

static bool check_type(const void *data, GError **error)
{
    const ExBuildingType *type = data;
    const size_t width = strlen(get_row(type, 0));

    if (width == 0 || MAX(width, type->plan->len) > EX_LARGEST_BUILDING)
        return ex_fail(error, EX_ERROR_LIMIT, _("a plan has from 1 to %d tiles each way"),
                       EX_LARGEST_BUILDING);
    for (guint i = 0; i < type->legend->len; i++) {
        const ExPlanSign *entry = g_ptr_array_index(type->legend, i);

        if (entry->sign && find_sign(type, entry->sign[0]) != entry)
            return ex_fail(error, EX_ERROR_INVALID, _("the legend has “%s” twice"), entry->sign);
    }
    for (int y = 0; y < (int)type->plan->len; y++) {
        if (!check_row(type, y, error))
            return false;
    }
    return true;
}

const ExRecord ex_building_type_record =
    EX_RECORD(ExBuildingType, "building_type", type_fields, N_("Building type"), .check = check_type,
              .help = N_("Something that covers several tiles, and may be entered."));

#define COORDINATE .min = 0, .max = EX_MAP_MAX_SIZE - 1, .required = true

static const ExField building_fields[] = {
    EX_KEY(ExBuilding),
    EX_REF(ExBuilding, type, N_("Type"), .to = &ex_building_type_record, .required = true),
    EX_INT(ExBuilding, x, N_("X"), .position = EX_POSITION_X, COORDINATE,
           .help = N_("Of its top left tile.")),
    EX_INT(ExBuilding, y, N_("Y"), .position = EX_POSITION_Y, COORDINATE),
    EX_INT(ExBuilding, rotation, N_("Rotation"), .min = 0, .max = GREATEST_ROTATION,
           .help = N_("0, 90, 180 or 270 degrees clockwise. Its type needs a view for it.")),
};

static bool check_building(const void *data, GError **error)
{
    return check_rotation(((const ExBuilding *)data)->rotation, error);
}

const ExRecord ex_building_record =
    EX_RECORD(ExBuilding, "building", building_fields, N_("Building"), .check = check_building,
              .help = N_("One building, on a map or in a patch."));

ExRect ex_building_get_area(const ExBuilding *building, const ExBuildingType *type)
{
    const int width = type ? CLAMP((int)strlen(get_row(type, 0)), 1, EX_LARGEST_BUILDING) : 1;
    const int height = type ? CLAMP((int)type->plan->len, 1, EX_LARGEST_BUILDING) : 1;
    const bool is_sideways = building->rotation / EX_QUARTER_TURN % 2;

    return (ExRect){building->x, building->y, is_sideways ? height : width, is_sideways ? width : height};
}

const ExPlanSign *ex_building_get_sign(const ExBuilding *building, const ExBuildingType *type, ExPoint at)
{
    const ExRect area = ex_building_get_area(building, type);

    if (!type || !ex_rect_contains(area, at))
        return &plain_signs[EX_PART_OUTSIDE];

    const ExPoint near = {at.x - area.x, at.y - area.y};
    const ExPoint far = {area.width - 1 - near.x, area.height - 1 - near.y};
    const ExPoint unturned[] = {near, {near.y, far.x}, far, {far.y, near.x}};
    const ExPoint in_plan = unturned[building->rotation / EX_QUARTER_TURN];
    const char *row = get_row(type, in_plan.y);
    const ExPlanSign *sign = in_plan.x < (int)strlen(row) ? find_sign(type, row[in_plan.x]) : NULL;

    return sign ? sign : &plain_signs[EX_PART_OUTSIDE];
}

bool ex_building_type_find_view(const ExBuildingType *type, int rotation, ExBuildingView *view,
                                GError **error)
{
    *view = (ExBuildingView){.exterior = type->exterior,
                             .interior_back = type->interior_back,
                             .interior_front = type->interior_front,
                             .offset = type->offset};
    for (guint i = 0; i < type->views->len; i++) {
        const ExBuildingView *turned = g_ptr_array_index(type->views, i);

        if (turned->rotation == rotation)
            *view = *turned;
    }
    return view->rotation == rotation ||
           ex_fail(error, EX_ERROR_NOT_FOUND, _("“%s” has no view for the rotation %d"), type->id, rotation);
}

bool ex_building_check(const ExBuilding *building, const ExBuildingType *type, const ExMap *map,
                       GError **error)
{
    ExBuildingView view;

    return ex_building_type_find_view(type, building->rotation, &view, error) &&
           ex_map_check_area(map, ex_building_get_area(building, type), error);
}
