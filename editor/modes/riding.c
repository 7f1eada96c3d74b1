#include "modes/riding.h"

#include "document/placements.h"
#include "modes/cohorts.h"
#include "modes/marks.h"
#include "modes/moving.h"
#include "modes/people.h"
#include "modes/selection.h"
#include "sim/carrying.h"
#include "sim/deeds.h"

#define PLATE_COLOR UINT32_C(0x201c1cd8)
#define REFUSAL_PLATE_COLOR UINT32_C(0xc01c28f0)

enum {
    LABEL_LIFT = 18
};

static char *describe_id(ExEditor *editor, int32_t id)
{
    const ExPlacement *placement = ex_mission_find_placement(ex_editor_get_mission(editor), id);

    return placement ? ex_placement_describe(editor->campaign, placement) : g_strdup_printf("%d", id);
}

/* The placements that are carried, and are selected or have a carrier that is. */
static GPtrArray *list_selected_loads(ExEditor *editor)
{
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    GPtrArray *loads = g_ptr_array_new();

    for (guint i = 0; i < placements->len; i++) {
        ExPlacement *load = g_ptr_array_index(placements, i);

        if (load->carried_by != EX_UNSET &&
            (ex_selection_has(editor, load->id) || ex_selection_has(editor, load->carried_by)))
            g_ptr_array_add(loads, load);
    }
    return loads;
}

char *ex_riding_describe_selection(ExEditor *editor)
{
    g_autoptr(GPtrArray) loads = list_selected_loads(editor);

    if (loads->len == 0)
        return NULL;
    if (loads->len > 1)
        return g_strdup_printf(ngettext("%u is carried", "%u are carried", loads->len), loads->len);

    const ExPlacement *load = g_ptr_array_index(loads, 0);
    const bool is_selected = ex_selection_has(editor, load->id);
    g_autofree char *other = describe_id(editor, is_selected ? load->carried_by : load->id);
    return g_strdup_printf(is_selected ? _("Carried by %s") : _("Carries %s"), other);
}

typedef struct {
    ExEditor *editor;
    const ExCharacterType *type;
    GHashTable *taken; /* the indexes of the tiles of those set down so far */
} Landing;

static gpointer key_of_tile(const Landing *landing, ExPoint at)
{
    return GSIZE_TO_POINTER(ex_map_index(landing->editor->terrain->map, at));
}

static bool is_free(ExPoint at, gpointer data)
{
    const Landing *landing = data;

    return !ex_moving_find_objection(landing->editor, landing->type, at) &&
           !g_hash_table_contains(landing->taken, key_of_tile(landing, at));
}

static bool land(ExPlacement *load, gpointer data, GError **error)
{
    Landing *landing = data;
    ExEditor *editor = landing->editor;
    const ExRect shown = ex_selection_get_shown_area(editor, load);
    ExPoint at = {0};

    landing->type = ex_campaign_find(editor->campaign, &ex_character_type_record, load->type, error);
    if (!landing->type)
        return false;
    if (!ex_rect_find_nearest(ex_map_get_area(editor->terrain->map), (ExPoint){shown.x, shown.y}, is_free,
                              landing, &at))
        return ex_fail(error, EX_ERROR_INVALID, _("there is nowhere on the map for “%s” to stand"),
                       load->type);
    g_hash_table_add(landing->taken, key_of_tile(landing, at));
    load->carried_by = EX_UNSET;
    load->x = at.x;
    load->y = at.y;
    return true;
}

void ex_riding_set_down_selection(ExEditor *editor)
{
    g_autoptr(GPtrArray) loads = list_selected_loads(editor);
    g_autoptr(GArray) ids = ex_placements_list_ids(loads);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(GError) error = NULL;

    if (!ex_editor_may_edit(editor, &ex_characters_mode))
        return;
    ex_document_begin(editor->document, _("Set Down"));
    ex_document_finish(editor->document, ex_edit_placements(editor->document, editor->chapter, ids, land,
                                                            &(Landing){editor, .taken = taken}, &error));
    ex_editor_report(editor, error);
}

/* What a release would do with whoever is being dragged. */
typedef struct {
    bool is_possible;
    char *words;
    int32_t carrier; /* EX_UNSET to set it down */
    ExPoint at;
} Drop;

static void drop_clear(Drop *drop)
{
    g_free(drop->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drop, drop_clear)

static bool lists(const ExWorld *world, const ExCharacter *doer, ExEffect effect, const ExCharacter *other)
{
    const ExSkill *skill = ex_profile_get_listed(ex_world_get_profile(world, doer), effect);

    return skill && ex_deeds_accept(skill, ex_world_get_type(world, other));
}

static Drop judge_carrier(const ExWorld *world, const ExCharacter *load, const ExCharacter *carrier)
{
    const char *load_type = ex_type_get_label(&ex_world_get_type(world, load)->type);
    const char *carrier_type = ex_type_get_label(&ex_world_get_type(world, carrier)->type);
    const bool rides = lists(world, load, EX_EFFECT_MOUNT, carrier);

    if (load->id >= EX_CROWD_IDS || carrier->id >= EX_CROWD_IDS)
        return (Drop){false, g_strdup(_("A member of a crowd can neither carry nor be carried"))};
    if (!ex_carrying_is_free(world, carrier) && ex_carrying_get_partner(world, carrier) != load)
        return (Drop){false, g_strdup_printf(_("This %s has a load already"), carrier_type)};
    if (!rides && !lists(world, carrier, EX_EFFECT_LIFT, load))
        return (Drop){false, g_strdup_printf(_("%1$s does not ride %2$s, and %2$s does not pick up %1$s"),
                                             load_type, carrier_type)};
    return (Drop){true, g_strdup_printf(rides ? _("Ride the %s") : _("Be carried by the %s"), carrier_type),
                  (int32_t)carrier->id, ex_character_get_tile(carrier)};
}

/* The one of a pair who carries, or the other. Someone alone is both. */
static const ExCharacter *pick(ExEditor *editor, const ExPointer *pointer, bool wants_carrier)
{
    const ExCharacter *character = ex_editor_pick_character(editor, pointer->at);
    const ExCharacter *partner =
        character ? ex_carrying_get_partner(ex_editor_get_world(editor), character) : NULL;

    return partner && ex_editor_has_placed(editor, partner) &&
                   (character->activity == EX_CARRIED) == wants_carrier
               ? partner
               : character;
}

/* It has no words while there is nothing to do. */
static Drop judge(ExEditor *editor, const ExGesture *gesture)
{
    const ExWorld *world = ex_editor_get_world(editor);
    const ExCharacter *load = pick(editor, &gesture->start, false);
    const ExCharacter *carrier = pick(editor, &gesture->now, true);

    if (!load || carrier == load || (carrier && ex_carrying_get_partner(world, carrier) == load))
        return (Drop){0};
    if (carrier)
        return judge_carrier(world, load, carrier);
    if (load->activity != EX_CARRIED)
        return (Drop){false, g_strdup(_("Drop it on whoever is to carry it"))};

    const char *objection =
        ex_moving_find_objection(editor, ex_world_get_type(world, load), gesture->now.tile);
    return (Drop){!objection, g_strdup(objection ? objection : _("Set down here")), EX_UNSET,
                  gesture->now.tile};
}

void ex_riding_press(ExEditor *editor, ExGesture *gesture)
{
    const ExCharacter *load = pick(editor, &gesture->start, false);

    ex_selection_take_one(editor, load ? ex_character_get_placement(load) : 0);
}

static bool carry_out(ExPlacement *load, gpointer data, GError **error)
{
    const Drop *drop = data;

    load->carried_by = drop->carrier;
    load->x = drop->at.x;
    load->y = drop->at.y;
    return true;
}

void ex_riding_release(ExEditor *editor, ExGesture *gesture)
{
    g_auto(Drop) drop = judge(editor, gesture);
    g_autoptr(GError) error = NULL;

    if (drop.is_possible)
        ex_edit_placements(editor->document, editor->chapter, editor->selection, carry_out, &drop, &error);
    else if (drop.words)
        ex_editor_tell(editor, drop.words);
    ex_editor_report(editor, error);
}

void ex_riding_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                       const ExGesture *gesture, ExFrame *frame)
{
    g_auto(Drop) drop = gesture ? judge(editor, gesture) : (Drop){0};

    ex_moving_preview_hover(editor, tool, pointer, gesture, frame);
    if (!gesture || !drop.words)
        return;
    ex_mark_arrow(frame, gesture->start.at, pointer->at,
                  drop.is_possible ? EX_OPAQUE_WHITE : EX_REFUSED_COLOR | UINT8_MAX);
    ex_frame_add_label(frame, &(ExLabel){drop.words, NULL, pointer->at, EX_OPAQUE_WHITE,
                                         drop.is_possible ? PLATE_COLOR : REFUSAL_PLATE_COLOR, LABEL_LIFT,
                                         .is_urgent = true});
}
