#include "modes/pointed.h"

#include "content/building.h"
#include "content/cast.h"
#include "content/mark.h"
#include "document/names.h"
#include "document/things.h"
#include "modes/selection.h"

enum {
    MARK_COLOR = 0x9141ac
};

static const ExPlacement *find_placement(ExEditor *editor, const ExPointer *pointer)
{
    return ex_mission_find_placement(ex_editor_get_mission(editor), ex_selection_pick(editor, pointer));
}

ExOperand *ex_operand_new_placement(const ExPlacement *placement)
{
    if (!placement)
        return NULL;
    return placement->cast ? ex_operand_new_name(&ex_cast_member_record, placement->cast)
                           : ex_operand_new("character", ex_value_new_int(placement->id), NULL);
}

/* The smallest on a tile, of those that cover no more than @most. */
static const void *find_smallest(ExEditor *editor, const ExRecord *record, ExPoint tile, int most)
{
    g_autoptr(GPtrArray) all = ex_names_list(editor->campaign, ex_editor_get_mission(editor), record);
    const void *found = NULL;

    for (guint i = 0; i < all->len; i++) {
        const ExRect area = ex_thing_get_area(editor->campaign, record, all->pdata[i]);

        if (ex_rect_contains(area, tile) && area.width * area.height <= most) {
            most = area.width * area.height;
            found = all->pdata[i];
        }
    }
    return found;
}

ExOperand *ex_pointed_find_smallest(ExEditor *editor, const ExRecord *record, ExPoint tile, int most)
{
    const void *found = find_smallest(editor, record, tile, most);
    g_autofree char *id = found ? ex_names_dup_id(record, found) : NULL;

    return id ? ex_operand_new_name(record, id) : NULL;
}

static ExOperand *name_region(const ExEditor *editor, ExPoint tile)
{
    const ExTerrain *terrain = editor->terrain;

    return ex_operand_new(
        "region",
        ex_value_new_int(ex_terrain_get_tile(terrain, ex_map_clamp_to_area(terrain->map, tile)).region),
        NULL);
}

ExOperand *ex_editor_find_pointed(ExEditor *self, const ExPointer *pointer)
{
    const struct {
        const ExRecord *record;
        int most;
    } kinds[] = {{&ex_pile_record, 1},
                 {&ex_mark_record, 1},
                 {&ex_building_record, INT_MAX},
                 {&ex_mark_record, INT_MAX}};
    ExOperand *found = ex_operand_new_placement(find_placement(self, pointer));

    for (size_t i = 0; !found && i < G_N_ELEMENTS(kinds); i++)
        found = ex_pointed_find_smallest(self, kinds[i].record, pointer->tile, kinds[i].most);
    if (found)
        return found;

    g_autoptr(ExOperand) region = name_region(self, pointer->tile);
    const ExRegion *listed = ex_map_find_region(self->terrain->map, region->region);
    return listed && listed->name && ex_rect_contains(ex_map_get_area(self->terrain->map), pointer->tile)
               ? g_steal_pointer(&region)
               : NULL;
}

ExOperand *ex_pointed_find_named(ExEditor *editor, const ExRecord *named, const ExPointer *pointer)
{
    if (named == &ex_region_record)
        return name_region(editor, pointer->tile);
    if (named == &ex_pile_record || named == &ex_building_record)
        return ex_pointed_find_smallest(editor, named, pointer->tile, INT_MAX);
    if (named == &ex_item_record) {
        const ExPile *pile = find_smallest(editor, &ex_pile_record, pointer->tile, 1);

        return pile ? ex_operand_new_name(named, pile->item) : NULL;
    }

    const ExPlacement *placement = find_placement(editor, pointer);
    if (!placement)
        return NULL;

    const ExTeam *team = ex_placement_get_team(editor->campaign, placement);
    const char *id = named == &ex_team_record          ? (team ? team->id : NULL)
                     : named == &ex_cast_member_record ? placement->cast
                     : named == &ex_group_name_record
                         ? (placement->groups->len > 0 ? placement->groups->pdata[0] : NULL)
                         : placement->type;
    return id ? ex_operand_new_name(named, id) : NULL;
}

ExOperand *ex_editor_add_mark(ExEditor *self, ExRect area)
{
    g_autofree char *mission = ex_address_of_mission(self->chapter);
    g_autoptr(GError) error = NULL;
    g_autofree char *address =
        ex_editor_may_edit(self, &ex_marks_mode)
            ? ex_edit_add_thing(self->document, mission, "marks",
                                &(ExMark){.area = area, .color = MARK_COLOR},
                                area.width * area.height > 1 ? "area" : "point", &error)
            : NULL;

    ex_editor_report(self, error);
    return address ? ex_operand_new_name(&ex_mark_record, strrchr(address, '/') + 1) : NULL;
}

ExOperand *ex_pointed_find_someone(ExEditor *editor, const ExPointer *pointer)
{
    return ex_operand_new_placement(find_placement(editor, pointer));
}
