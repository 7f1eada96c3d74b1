/* Trying weapons out, and placing projectiles in flight. */
#include "modes/marks.h"
#include "modes/test-shot.h"
#include "modes/things.h"
#include "render/appearance.h"

#define RANGE_COLOR UINT32_C(0xff7800ff)
#define OTHER_RANGE_COLOR UINT32_C(0xff780090)
#define SHOT_COLOR UINT32_C(0xf6d32dff)

enum {
    MOST_RINGS = 150
};

typedef struct {
    ExNode node;
    char *team;
    bool rings;
} Options;

static const ExField option_fields[] = {
    EX_REF(Options, team, N_("Team"), .to = &ex_team_record,
           .help = N_("A shot passes over that team’s friends. Without one, it hits anyone.")),
    EX_BOOL(Options, rings, N_("Its bearers’ rings"), .fallback = true,
            .help = N_("Shows the range of those in view who have this weapon.")),
};

static const ExRecord options_record =
    EX_RECORD(Options, "weapon_options", option_fields, N_("Weapon options"));

static const ExWeapon *get_weapon(const ExEditor *editor)
{
    return ex_campaign_find(editor->campaign, &ex_weapon_record, editor->current->choice, NULL);
}

static bool check(ExEditor *editor, const void *thing, const void *replaced, GError **error)
{
    return ex_shot_check(thing, editor->campaign, editor->terrain->map, error) != NULL;
}

static const ExThingKind kind = {"shots", "ex-weapons-symbolic", check};

/* It borrows its ids. A test shot from someone's tile is of that character's team. */
static ExShot make_shot(ExEditor *editor, const ExGesture *gesture)
{
    const ExWorld *world = ex_editor_get_world(editor);
    const ExPoint from = gesture->start.tile;
    const ExCharacter *shooter = ex_place_get_occupant(world->place, from);
    const ExTeam *team = shooter ? ex_world_get_team(world, shooter) : NULL;
    const Options *options = editor->current->options;

    return (ExShot){.weapon = editor->current->choice,
                    .team = options->team || !team ? options->team : team->id,
                    .x = from.x,
                    .y = from.y,
                    .aim = {gesture->now.tile.x - from.x, gesture->now.tile.y - from.y}};
}

static bool was_dragged(ExEditor *editor, const ExGesture *gesture)
{
    const bool dragged = !ex_point_equal(gesture->start.tile, gesture->now.tile);

    if (!dragged)
        ex_editor_tell(editor, _("Drag from where it starts to what it is aimed at"));
    return dragged;
}

static void place(ExEditor *editor, ExGesture *gesture)
{
    const ExShot shot = make_shot(editor, gesture);

    if (was_dragged(editor, gesture))
        ex_things_place(editor, &kind, &ex_shot_record, &shot, NULL);
}

static void try_out(ExEditor *editor, ExGesture *gesture)
{
    const ExShot shot = make_shot(editor, gesture);

    if (was_dragged(editor, gesture))
        ex_test_shot_fire(editor, editor->current->own, &shot);
}

static char *report(ExEditor *editor)
{
    return g_strdup(((const ExTestShot *)editor->current->own)->report);
}

/* The rules round a distance to the nearest tile. */
static double get_reach(const ExWeapon *weapon)
{
    return weapon->range + 0.5;
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    const ExPoint from = gesture ? gesture->start.tile : pointer->tile;
    const ExWeapon *weapon = get_weapon(editor);

    ex_preview_tiles(frame, ex_rect_of_point(pointer->tile));
    if (weapon)
        ex_mark_ring(frame, ex_tile_get_centre(from), get_reach(weapon), RANGE_COLOR);
    if (!ex_point_equal(from, pointer->tile))
        ex_mark_arrow(frame, ex_tile_get_centre(from), ex_tile_get_centre(pointer->tile), SHOT_COLOR);
}

typedef struct {
    ExFrame *frame;
    const ExWorld *world;
    const ExWeapon *weapon;
    guint count;
} Ringing;

static void ring_bearer(const ExCharacter *character, gpointer data)
{
    Ringing *ringing = data;
    const double radius = get_reach(ringing->weapon) * EX_TILE_PIXELS;
    /* The world of a play test has its own copy of the type. */
    const ExWeapon *borne = ex_world_get_profile(ringing->world, character)->weapon;

    if (borne && g_str_equal(((const ExType *)borne)->id, ((const ExType *)ringing->weapon)->id) &&
        ringing->count++ < MOST_RINGS)
        ex_frame_add_ellipse(ringing->frame, EX_LAYER_GROUND,
                             ex_tile_get_centre(ex_character_get_tile(character)), (ExVector){radius, radius},
                             2, OTHER_RANGE_COLOR);
}

static void draw(ExEditor *editor, ExFrame *frame)
{
    Ringing ringing = {frame, ex_editor_get_world(editor), get_weapon(editor)};

    if (ringing.weapon && ((const Options *)editor->current->options)->rings &&
        !ex_camera_is_far(&frame->camera))
        ex_place_foreach_in(
            ringing.world->place,
            ex_rect_intersect(ex_rect_grow(ex_camera_get_tiles(&frame->camera), ringing.weapon->range),
                              ex_frame_get_area(frame)),
            ring_bearer, &ringing);
    ex_test_shot_draw(editor, editor->current->own, frame);
    ex_things_draw(editor, frame);
}

static void show(ExEditor *editor, ExFrame *frame)
{
    const GPtrArray *shots = ex_editor_get_mission(editor)->shots;
    const ExWorld *world = ex_editor_get_world(editor);

    for (guint i = 0; i < shots->len; i++) {
        const ExShot *shot = g_ptr_array_index(shots, i);
        ExProjectile projectile;

        if (editor->current->mode == &ex_weapons_mode)
            ex_mark_arrow(frame, ex_tile_get_centre((ExPoint){shot->x, shot->y}),
                          ex_tile_get_centre(ex_shot_get_target(shot)), SHOT_COLOR);
        if (ex_camera_is_far(&frame->camera) || !ex_projectile_from_shot(world, shot, &projectile, NULL))
            continue;

        ExFigure figure = ex_appearance_of_projectile(world, &projectile, 0);
        if (!ex_world_includes(world, shot->only_on))
            figure.opacity = EX_GHOST_OPACITY / 2;
        ex_frame_add_figure(frame, &figure);
    }
}

static void aim_chosen(ExEditor *editor, const ExPointer *pointer)
{
    g_autoptr(GError) error = NULL;
    ExThing chosen;

    if (!ex_things_get_chosen(editor, &chosen) || !ex_editor_may_edit(editor, &ex_weapons_mode))
        return;

    const ExShot aimed = {.aim = {pointer->tile.x - chosen.area.x, pointer->tile.y - chosen.area.y}};
    g_autoptr(ExValue) aim = ex_field_write(ex_record_find_field(&ex_shot_record, "aim", NULL), &aimed);
    ex_document_begin(editor->document, C_("verb", "Aim"));
    ex_document_finish(editor->document, ex_things_set(editor, "aim", aim, &error));
    ex_editor_report(editor, error);
}

static void follow(ExEditor *editor, guint changes)
{
    if (changes & (EX_CHANGED_TERRAIN | EX_CHANGED_TYPES | EX_CHANGED_OPTIONS | EX_CHANGED_PLAYING))
        ex_test_shot_clear(ex_editor_get_state(editor, &ex_weapons_mode)->own);
}

static const ExTool tools[] = {
    {N_("Test Shot"), "ex-target-symbolic", 't',
     N_("Drag from a tile, or a character, to a target. Nothing is changed."), "team rings",
     .only_looks = true, .release = try_out, .preview = preview, .report = report},
    {N_("Place Projectile"), "ex-place-symbolic", 'p',
     N_("Drag from where it is as the mission starts to what it flies at."), "team rings", .release = place,
     .preview = preview},
    EX_THINGS_SELECT_TOOL(
        N_("Click the tail of a projectile’s arrow, and drag to move it. Right-click to aim it.")),
    EX_THINGS_ERASE_TOOL(N_("Remove Projectiles")),
};

const ExMode ex_weapons_mode = {
    .label = N_("Weapons"),
    .icon = "ex-weapons-symbolic",
    .shortcut = "<Shift>w",
    .lists = "shots",
    .palette = &ex_weapon_record,
    .first_choice = "bow",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .things = (const ExThingKind *const[]){&kind, NULL},
    .state_size = sizeof(ExTestShot),
    .clear_state = (void (*)(void *))ex_test_shot_clear,
    .follow = follow,
    .secondary = aim_chosen,
    .show = show,
    .draw = draw,
};
