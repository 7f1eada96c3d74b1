#include "panels/plan-picture.h"

#include "base/limits.h"

enum {
    INSET = 3,
    SWATCH = 11,
    HATCHES = 4,
    DIGIT_PIXELS = 10,
    NO_TEAM_COLOR = 0xffffff
};

#define GRID_COLOR UINT32_C(0xffffffb0)
#define WALL_COLOR UINT32_C(0xe01b2460)
#define HATCH_COLOR UINT32_C(0xffffff70)
#define INTERIOR_COLOR UINT32_C(0x33d17a60)
#define INK_COLOR UINT32_C(0x000000d0)
#define CURSOR_COLOR UINT32_C(0x1c71d8ff)

static ExLikeness make_likeness(const ExPlanPicture *picture, const char *sprite)
{
    return (ExLikeness){ex_campaign_find(picture->campaign, &ex_sprite_record, sprite, NULL),
                        0,
                        EX_FACING_SOUTH,
                        0,
                        NO_TEAM_COLOR,
                        picture->show == EX_SHOW_PICTURE_ALONE};
}

static ExBuildingView get_view(const ExPlanPicture *picture)
{
    ExBuildingView view;

    ex_building_type_find_view(picture->type, picture->turns * EX_QUARTER_TURN, &view, NULL);
    return view;
}

static ExPoint locate_anchor(ExPoint offset)
{
    enum {
        FAR_PIXELS = 2 * EX_MAX_PICTURE_SIZE
    };

    return (ExPoint){EX_TILE_PIXELS / 2 + CLAMP(offset.x, -FAR_PIXELS, FAR_PIXELS),
                     EX_TILE_PIXELS / 2 + CLAMP(offset.y, -FAR_PIXELS, FAR_PIXELS)};
}

ExRect ex_plan_picture_measure(const ExPlanPicture *picture, ExEasel *easel)
{
    const ExBuildingView view = get_view(picture);
    const ExLikeness exterior = make_likeness(picture, view.exterior);
    const ExRect tiles = ex_plan_get_area(picture->plan, picture->turns);
    /* The type's own offset, so that the view keeps still while the picture is dragged. */
    const ExPoint anchor = locate_anchor(view.offset);
    const ExRect shown = ex_easel_measure(easel, &exterior);

    return ex_rect_union((ExRect){0, 0, tiles.width * EX_TILE_PIXELS, tiles.height * EX_TILE_PIXELS},
                         (ExRect){shown.x + anchor.x, shown.y + anchor.y, shown.width, shown.height});
}

static void paint_building(const ExPlanPicture *picture, ExEasel *easel, cairo_t *cairo)
{
    const ExBuildingView view = get_view(picture);
    const bool is_open = picture->show == EX_SHOW_INTERIOR && view.interior_back;
    const char *const sprites[] = {is_open ? view.interior_back : view.exterior,
                                   is_open ? view.interior_front : NULL};
    const ExPoint anchor = locate_anchor(picture->plan->offsets[picture->turns]);

    for (size_t i = 0; i < G_N_ELEMENTS(sprites); i++) {
        const ExLikeness likeness = make_likeness(picture, sprites[i]);

        ex_easel_paint_sprite(easel, cairo, &likeness, (ExVector){anchor.x, anchor.y});
    }
}

/* A wall is hatched too, for those to whom red and green look alike. */
static void paint_part(cairo_t *cairo, ExBuildingPart part)
{
    if (part == EX_PART_OUTSIDE)
        return;
    ex_cairo_set_color(cairo, part == EX_PART_WALL ? WALL_COLOR : INTERIOR_COLOR);
    cairo_rectangle(cairo, 0, 0, EX_TILE_PIXELS, EX_TILE_PIXELS);
    cairo_fill(cairo);
    for (int i = 1; part == EX_PART_WALL && i < HATCHES; i++) {
        const double reach = 2.0 * EX_TILE_PIXELS * i / HATCHES;

        cairo_move_to(cairo, MAX(reach - EX_TILE_PIXELS, 0), MIN(reach, EX_TILE_PIXELS));
        cairo_line_to(cairo, MIN(reach, EX_TILE_PIXELS), MAX(reach - EX_TILE_PIXELS, 0));
    }
    ex_cairo_set_color(cairo, HATCH_COLOR);
    cairo_stroke(cairo);
}

static void paint_stamp(cairo_t *cairo, const ExGround *ground, int32_t elevation)
{
    if (ground) {
        cairo_rectangle(cairo, INSET, INSET, SWATCH, SWATCH);
        ex_cairo_set_color(cairo, ground->color << 8 | UINT8_MAX);
        cairo_fill_preserve(cairo);
        ex_cairo_set_color(cairo, INK_COLOR);
        cairo_stroke(cairo);
    }
    if (elevation == EX_UNSET)
        return;

    g_autofree char *digits = g_strdup_printf("%d", elevation);
    cairo_move_to(cairo, INSET, EX_TILE_PIXELS - INSET);
    cairo_text_path(cairo, digits);
    cairo_set_line_width(cairo, 2);
    ex_cairo_set_color(cairo, INK_COLOR);
    cairo_stroke_preserve(cairo);
    ex_cairo_set_color(cairo, UINT32_MAX);
    cairo_fill(cairo);
}

static const ExGround *find_ground(const ExCampaign *campaign, const ExPlanTile *tile)
{
    return ex_campaign_find(campaign, &ex_ground_record, tile->ground, NULL);
}

void ex_plan_picture_paint(const ExPlanPicture *picture, ExEasel *easel, cairo_t *cairo)
{
    const ExRect area = ex_plan_get_area(picture->plan, picture->turns);

    ex_easel_paint_backdrop(easel, cairo, NULL);
    EX_FOREACH_TILE (at, area) {
        const ExGround *ground =
            find_ground(picture->campaign, ex_plan_get_tile(picture->plan, picture->turns, at));

        if (ground)
            ex_easel_paint_ground(easel, cairo, ground, 0, at);
    }
    if (picture->show != EX_SHOW_PLAN_ALONE)
        paint_building(picture, easel, cairo);
    if (picture->show == EX_SHOW_PICTURE_ALONE)
        return;
    cairo_set_line_width(cairo, 1);
    cairo_set_font_size(cairo, DIGIT_PIXELS);
    EX_FOREACH_TILE (at, area) {
        const ExPlanTile *tile = ex_plan_get_tile(picture->plan, picture->turns, at);

        cairo_save(cairo);
        cairo_translate(cairo, (double)at.x * EX_TILE_PIXELS, (double)at.y * EX_TILE_PIXELS);
        paint_part(cairo, tile->part);
        paint_stamp(cairo, find_ground(picture->campaign, tile), tile->elevation);
        cairo_restore(cairo);
    }
    ex_cairo_draw_grid(cairo, area, GRID_COLOR);
    if (picture->cursor) {
        cairo_rectangle(cairo, (double)picture->cursor->x * EX_TILE_PIXELS,
                        (double)picture->cursor->y * EX_TILE_PIXELS, EX_TILE_PIXELS, EX_TILE_PIXELS);
        cairo_set_line_width(cairo, 2);
        ex_cairo_set_color(cairo, CURSOR_COLOR);
        cairo_stroke(cairo);
    }
}

char *ex_plan_tile_describe(const ExCampaign *campaign, const ExPlanTile *tile)
{
    static const char *const parts[] = {
        [EX_PART_INTERIOR] = N_("Interior"), [EX_PART_WALL] = N_("Wall"), [EX_PART_OUTSIDE] = N_("Outside")};
    const ExGround *ground = find_ground(campaign, tile);
    GString *text = g_string_new(_(parts[tile->part]));

    if (tile->ground)
        g_string_append_printf(text, _(", ground %s"),
                               ground ? ex_type_get_label(&ground->type) : tile->ground);
    if (tile->elevation != EX_UNSET)
        g_string_append_printf(text, _(", elevation %d"), tile->elevation);
    return g_string_free(text, FALSE);
}
