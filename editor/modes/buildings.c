/* Placing, moving, turning and removing buildings. */
#include "render/buildings.h"

#include "modes/stage.h"
#include "modes/things.h"

#define WALL_COLOR UINT32_C(0x26a26990)
#define INTERIOR_COLOR UINT32_C(0x8ff0a450)
#define STAMPED_COLOR UINT32_C(0xffffff30)

enum {
    N_ROTATIONS = 4
};

typedef struct {
    ExNode node;
    int32_t rotation; /* in quarters */
    bool interiors;
} Options;

static const ExChoice rotations[] = {{"none", N_("Not turned")},
                                     {"quarter", N_("90°")},
                                     {"half", N_("180°")},
                                     {"three_quarters", N_("270°")},
                                     {0}};

static const ExField option_fields[] = {
    EX_ENUM(Options, rotation, N_("Rotation"), .choices = rotations,
            .help = N_("R turns it, where its type has the views.")),
    EX_BOOL(Options, interiors, N_("Interiors"),
            .help = N_("Takes the roofs off, in every mode. The key is I.")),
};

static const ExRecord options_record =
    EX_RECORD(Options, "building_options", option_fields, N_("Building options"));

static const Options *get_options(const ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_buildings_mode)->options;
}

static const ExBuildingType *find_type(const ExEditor *editor, const char *id, GError **error)
{
    return ex_campaign_find(editor->campaign, &ex_building_type_record, id, error);
}

static bool check_tile(ExEditor *editor, const ExPlanSign *sign, ExPoint at, const ExBuilding *replaced,
                       GError **error)
{
    const ExTerrain *terrain = editor->terrain;
    const ExSite *site = ex_terrain_get_site(terrain, at);
    /* The ground under the one that is replaced is the map's again. */
    const ExTile tile =
        site ? terrain->map->rows.tiles[ex_map_index(terrain->map, at)] : ex_terrain_get_tile(terrain, at);

    if (site && !(replaced && g_str_equal(site->building->id, replaced->id)))
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is in the way"), site->building->id);
    if (sign->elevation == EX_UNSET && tile.elevation <= EX_WATER_ELEVATION)
        return ex_fail(error, EX_ERROR_INVALID, _("the water is too deep there"));

    const ExCharacter *occupant =
        sign->part == EX_PART_WALL ? ex_place_get_occupant(ex_stage_get_start(editor)->place, at) : NULL;
    /* A crowd makes room. */
    return !occupant || occupant->id >= EX_CROWD_IDS ||
           ex_fail(error, EX_ERROR_INVALID, _("someone is standing where a wall would be"));
}

static bool check(ExEditor *editor, const void *thing, const void *replaced, GError **error)
{
    const ExBuilding *building = thing;
    const ExBuildingType *type = find_type(editor, building->type, error);

    if (!type || !ex_building_check(building, type, editor->terrain->map, error))
        return false;

    const ExRect area = ex_building_get_area(building, type);
    EX_FOREACH_TILE (at, area) {
        const ExPlanSign *sign = ex_building_get_sign(building, type, at);

        if (sign->part != EX_PART_OUTSIDE && !check_tile(editor, sign, at, replaced, error))
            return false;
    }
    return true;
}

static const ExThingKind kind = {"buildings", "ex-buildings-symbolic", check};

static bool has_view(const ExBuildingType *type, int quarters)
{
    return type && ex_building_type_find_view(type, quarters * EX_QUARTER_TURN, &(ExBuildingView){0}, NULL);
}

/* The one in the palette, with its middle at @tile. */
static ExBuilding make_building(const ExEditor *editor, ExPoint tile)
{
    const ExBuildingType *type = find_type(editor, editor->current->choice, NULL);
    const int quarters = get_options(editor)->rotation;
    ExBuilding building = {.type = editor->current->choice,
                           .rotation = has_view(type, quarters) ? quarters * EX_QUARTER_TURN : 0};
    const ExRect area = ex_building_get_area(&building, type);

    building.x = tile.x - area.width / 2;
    building.y = tile.y - area.height / 2;
    return building;
}

/* The map's buildings and those of every patch share one set of ids. */
static char *make_id(const ExStamps *stamps, const char *type)
{
    enum {
        LONGEST_STEM = 48
    };
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    char *id = NULL;

    for (guint i = 0; i < stamps->sites->len; i++)
        g_hash_table_add(taken, ex_stamps_get_site(stamps, i)->building->id);
    for (guint number = 1; !id || g_hash_table_contains(taken, id); number++) {
        g_free(id);
        id = g_strdup_printf("%.*s-%u", LONGEST_STEM, type, number);
    }
    return id;
}

static void place(ExEditor *editor, ExGesture *gesture)
{
    ExBuilding building = make_building(editor, gesture->now.tile);
    g_autofree char *id = building.type ? make_id(&editor->terrain->stamps, building.type) : NULL;

    building.id = id;
    ex_things_place(editor, &kind, &ex_building_record, &building, building.type);
}

static void draw_plan(ExFrame *frame, const ExBuilding *building, const ExBuildingType *type)
{
    static const uint32_t colors[] = {
        [EX_PART_INTERIOR] = INTERIOR_COLOR, [EX_PART_WALL] = WALL_COLOR, [EX_PART_OUTSIDE] = STAMPED_COLOR};
    const ExRect area = ex_building_get_area(building, type);

    EX_FOREACH_TILE (at, area) {
        const ExPlanSign *sign = ex_building_get_sign(building, type, at);

        if (sign->part != EX_PART_OUTSIDE || sign->ground || sign->elevation != EX_UNSET)
            ex_frame_fill_tiles(frame, EX_LAYER_AIR, ex_rect_of_point(at), colors[sign->part]);
    }
}

static void preview_place(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                          const ExGesture *gesture, ExFrame *frame)
{
    const ExBuilding building = make_building(editor, pointer->tile);
    const ExBuildingType *type = find_type(editor, building.type, NULL);
    const ExRect area = ex_building_get_area(&building, type);
    ExFigure ghost = ex_scene_get_building_figure(editor->campaign, &building);
    g_autoptr(GError) error = NULL;
    ExThing chosen;

    /* The one just placed is not in its own way. */
    if (gesture ||
        (ex_things_get_chosen(editor, &chosen) && chosen.area.x == area.x && chosen.area.y == area.y))
        return;
    ghost.opacity = EX_GHOST_OPACITY;
    ghost.stratum = 1;
    ex_frame_add_figure(frame, &ghost);
    if (ex_thing_check(editor, &(ExThing){&kind, &ex_building_record}, &building, &error))
        draw_plan(frame, &building, type);
    else
        ex_things_show_refusal(frame, area, error);
    ex_frame_outline_tiles(frame, EX_LAYER_TOP, area, 1, EX_OPAQUE_WHITE);
}

/* The next rotation that the type has a view for, in quarters. Tells the user if there is no other. */
static int find_next_view(ExEditor *editor, const char *id, int quarters)
{
    const ExBuildingType *type = find_type(editor, id, NULL);

    for (int turn = 1; turn < N_ROTATIONS; turn++) {
        if (has_view(type, (quarters + turn) % N_ROTATIONS) && has_view(type, quarters))
            return (quarters + turn) % N_ROTATIONS;
    }
    if (has_view(type, quarters))
        ex_editor_tell(editor, _("This type has no turned views"));
    return 0;
}

/* It turns about its middle. */
static void turn_chosen(ExEditor *editor, const ExThing *thing)
{
    g_autofree char *address = g_strdup(editor->chosen);
    g_autoptr(GError) error = NULL;
    ExBuilding turned = *(const ExBuilding *)thing->data;

    turned.rotation =
        find_next_view(editor, turned.type, turned.rotation / EX_QUARTER_TURN) * EX_QUARTER_TURN;

    const ExRect area = ex_thing_get_area(editor->campaign, thing->record, &turned);
    turned.x += (thing->area.width - area.width) / 2;
    turned.y += (thing->area.height - area.height) / 2;
    ex_document_begin(editor->document, _("Turn Building"));
    ex_document_finish(editor->document,
                       ex_thing_check(editor, thing, &turned, &error) &&
                           ex_edit_set_int(editor->document, address, "rotation", turned.rotation, &error) &&
                           ex_edit_set_area(editor->document, address, (ExRect){turned.x, turned.y}, &error));
    ex_editor_report(editor, error);
}

static void turn(ExEditor *editor)
{
    ExThing chosen;

    if (!editor->current->tool->ignores_palette) {
        const int next = find_next_view(editor, editor->current->choice, get_options(editor)->rotation);

        ex_editor_set_option(editor, "rotation",
                             &(ExValue){.kind = EX_VALUE_TEXT, .text = (char *)rotations[next].name});
    } else if (ex_things_get_chosen(editor, &chosen) && ex_editor_may_edit(editor, &ex_buildings_mode)) {
        turn_chosen(editor, &chosen);
    }
}

static bool handle_key(ExEditor *editor, guint keyval)
{
    if (keyval == GDK_KEY_r)
        turn(editor);
    else if (keyval == GDK_KEY_i)
        ex_editor_set_option(editor, "interiors",
                             &(ExValue){.kind = EX_VALUE_BOOL, .integer = !get_options(editor)->interiors});
    return keyval == GDK_KEY_r || keyval == GDK_KEY_i;
}

static const char *find_overruled(const ExEditor *editor)
{
    const ExBuildingType *type = find_type(editor, editor->current->choice, NULL);

    return type && type->views->len > 0 ? NULL : "rotation";
}

static void show(ExEditor *editor, ExFrame *frame)
{
    if (get_options(editor)->interiors)
        ex_scene_add_interiors(frame);
    else
        ex_scene_add_buildings(frame, ex_editor_get_world(editor), ex_editor_get_world(editor)->tick);
}

static void draw(ExEditor *editor, ExFrame *frame)
{
    ExThing chosen;

    if (ex_things_get_chosen(editor, &chosen) && editor->current->tool->ignores_palette)
        draw_plan(frame, chosen.data, find_type(editor, ((const ExBuilding *)chosen.data)->type, NULL));
    ex_things_draw(editor, frame);
}

static const ExTool tools[] = {
    {N_("Place Building"), "ex-place-symbolic", 'p',
     N_("Click to place one. R turns it. Dark tiles are walls, and light ones its inside."),
     "rotation interiors", .press = place, .preview = preview_place, .find_overruled = find_overruled},
    EX_THINGS_SELECT_TOOL(
        N_("Click a building, and drag to move it. R turns it; Delete removes it and restores the ground.")),
    EX_THINGS_ERASE_TOOL(N_("Remove Buildings")),
};

const ExMode ex_buildings_mode = {
    .label = N_("Buildings"),
    .icon = "ex-buildings-symbolic",
    .shortcut = "6",
    .lists = "buildings",
    .palette = &ex_building_type_record,
    .first_choice = "tent",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .things = (const ExThingKind *const[]){&kind, NULL},
    .secondary = ex_things_pick_type,
    .show = show,
    .draw = draw,
    .key = handle_key,
};
