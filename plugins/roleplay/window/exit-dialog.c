/* Picking where an exit leads, on a picture of the other map. */
#include "app/side-window.h"
#include "content/mark.h"
#include "panels/easel.h"
#include "panels/field-aids.h"
#include "player/toolkit.h"
#include "render/overview.h"
#include "roleplay/editing/exit-edits.h"
#include "roleplay/runtime/tiles.h"
#include "roleplay/window/exits-mode.h"

#include <math.h>

#define CHOSEN_COLOR UINT32_C(0x1c71d8)

enum {
    WIDTH = 620,
    HEIGHT = 420,
    FILL_OPACITY = 0x90,
    SMALLEST_MARKER = 7 /* pixels */
};

typedef struct {
    ExNode node;
    char *to;
    ExPoint tile;
    bool leads_back;
    bool unlists;
} Answer;

static const ExField answer_fields[] = {
    EX_REF(Answer, to, N_("Leads to"), .to = &ex_mission_record, .required = true),
    EX_POINT(Answer, tile, N_("Arrives at")),
    EX_BOOL(Answer, leads_back, N_("Add the way back"), .fallback = true),
    EX_BOOL(Answer, unlists, N_("Part of this chapter"),
            .help = N_("It leaves the order of play, and is reached only by exits.")),
};

static const ExRecord answer_record = EX_RECORD(Answer, "exit_answer", answer_fields, NULL);

typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    char *chapter, *exit;
    ExRect area; /* of the exit */
    Answer *answer;
    ExForm *form;
    GtkWidget *board;
    cairo_surface_t *picture; /* NULL if the map is missing */
    int span;                 /* tiles to a pixel of that */
} ExitDialog;

static void exit_dialog_free(gpointer data)
{
    ExitDialog *self = data;

    g_clear_pointer(&self->picture, cairo_surface_destroy);
    ex_record_free(&answer_record, self->answer);
    g_free(self->chapter);
    g_free(self->exit);
    g_free(self);
}

static const ExMission *get_mission(const ExitDialog *self)
{
    return ex_campaign_find(self->editor->campaign, &ex_mission_record, self->answer->to, NULL);
}

static const ExMap *get_map(const ExitDialog *self)
{
    const ExMission *mission = get_mission(self);

    return mission ? ex_campaign_find(self->editor->campaign, &ex_map_record, mission->map, NULL) : NULL;
}

static void take_picture(ExitDialog *self)
{
    const ExMap *map = get_map(self);

    g_clear_pointer(&self->picture, cairo_surface_destroy);
    if (!map)
        return;

    g_autoptr(ExTerrain) terrain = ex_terrain_new_for_mission(self->editor->campaign, map, get_mission(self));
    self->span = MAX(map->width, map->height) / WIDTH + 1;

    const ExRect pixels = {0, 0, MAX(map->width / self->span, 1), MAX(map->height / self->span, 1)};
    self->picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels.width, pixels.height);

    uint32_t *colors = (uint32_t *)(void *)cairo_image_surface_get_data(self->picture);
    const ptrdiff_t stride = cairo_image_surface_get_stride(self->picture) / (ptrdiff_t)sizeof *colors;
    EX_FOREACH_TILE (at, pixels)
        colors[at.y * stride + at.x] =
            ex_overview_get_color(terrain, (ExPoint){at.x * self->span, at.y * self->span}, self->span);
    cairo_surface_mark_dirty(self->picture);
}

/* Where the map is on the board. */
typedef struct {
    double scale; /* pixels to a tile */
    ExVector origin;
} Frame;

static Frame frame_map(const ExitDialog *self, const ExMap *map)
{
    const double width = gtk_widget_get_width(self->board);
    const double height = gtk_widget_get_height(self->board);
    const double scale = MIN(width / map->width, height / map->height);

    return (Frame){scale, {(width - scale * map->width) / 2, (height - scale * map->height) / 2}};
}

static void draw_marker(const ExitDialog *self, cairo_t *cairo, ExRect tiles, uint32_t color,
                        const char *name)
{
    const Frame frame = frame_map(self, get_map(self));
    const double width = MAX(tiles.width * frame.scale, SMALLEST_MARKER);
    const double height = MAX(tiles.height * frame.scale, SMALLEST_MARKER);
    const double x = frame.origin.x + (tiles.x + tiles.width / 2.0) * frame.scale - width / 2;
    const double y = frame.origin.y + (tiles.y + tiles.height / 2.0) * frame.scale - height / 2;

    cairo_rectangle(cairo, x, y, width, height);
    ex_cairo_set_color(cairo, color << 8 | FILL_OPACITY);
    cairo_fill_preserve(cairo);
    ex_cairo_set_color(cairo, color << 8 | UINT8_MAX);
    cairo_stroke(cairo);
    if (!name)
        return;

    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->board, name);
    int text_width = 0;
    int text_height = 0;
    pango_layout_get_pixel_size(layout, &text_width, &text_height);

    const double left =
        CLAMP(x + (width - text_width) / 2, 2, gtk_widget_get_width(self->board) - text_width - 2);
    const double top = y >= text_height ? y - text_height : y + height;
    cairo_rectangle(cairo, left - 2, top, text_width + 4, text_height);
    cairo_fill(cairo);
    ex_cairo_set_color(cairo, EX_OPAQUE_WHITE);
    cairo_move_to(cairo, left, top);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}

static void draw(GtkDrawingArea *board, cairo_t *cairo, int width, int height, gpointer data)
{
    const ExitDialog *self = data;
    const ExMap *map = get_map(self);

    if (!map || !self->picture)
        return;

    const Frame frame = frame_map(self, map);
    const ExMission *mission = get_mission(self);
    const GPtrArray *exits = ex_roleplay_tiles_get(mission)->exits;
    const ExPoint tile = self->answer->tile;
    cairo_save(cairo);
    cairo_translate(cairo, frame.origin.x, frame.origin.y);
    cairo_scale(cairo, frame.scale * self->span, frame.scale * self->span);
    cairo_set_source_surface(cairo, self->picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    for (guint i = 0; i < mission->marks->len; i++) {
        const ExMark *mark = g_ptr_array_index(mission->marks, i);

        if (mark->width * mark->height == 1)
            draw_marker(self, cairo, mark->area, mark->color, mark->id);
    }
    for (guint i = 0; i < exits->len; i++) {
        const ExRoleplayExit *exit = g_ptr_array_index(exits, i);

        draw_marker(self, cairo, exit->area, EX_ROLEPLAY_EXIT_COLOR, exit->id);
    }
    if (self->answer->leads_back && !ex_roleplay_find_landing(mission, tile))
        draw_marker(self, cairo, ex_roleplay_plan_way_back(self->area, map, tile), CHOSEN_COLOR,
                    _("The way back"));
    else
        draw_marker(self, cairo, ex_rect_of_point(tile), CHOSEN_COLOR, NULL);
}

/* The first chapter is where a game begins. */
static bool can_be_unlisted(const ExitDialog *self)
{
    guint index = 0;

    return g_strcmp0(self->answer->to, self->chapter) != 0 &&
           g_ptr_array_find_with_equal_func(self->editor->campaign->manifest->chapters, self->answer->to,
                                            g_str_equal, &index) &&
           index > 0;
}

static void show_answer(ExitDialog *self)
{
    ex_form_show(self->form, &answer_record, self->answer,
                 can_be_unlisted(self) ? NULL : "to tile leads_back");
    gtk_widget_queue_draw(self->board);
}

static void on_pressed(ExitDialog *self, int n_presses, double x, double y)
{
    const ExMap *map = get_map(self);

    if (!map)
        return;

    const Frame frame = frame_map(self, map);
    self->answer->tile = ex_map_clamp_to_area(map, (ExPoint){(int)floor((x - frame.origin.x) / frame.scale),
                                                             (int)floor((y - frame.origin.y) / frame.scale)});
    show_answer(self);
}

/* It starts where the exit arrives already, or else in the middle. */
static void turn_to_mission(ExitDialog *self, const char *arrival)
{
    const ExMap *map = get_map(self);
    ExRect area = map ? ex_map_get_area(map) : (ExRect){0};

    ex_roleplay_find_arrival(self->editor->campaign, self->chapter, self->answer->to, arrival, &area, NULL);
    self->answer->tile = (ExPoint){area.x + area.width / 2, area.y + area.height / 2};
    self->answer->unlists = map && can_be_unlisted(self) && get_mission(self)->objectives->len == 0;
    take_picture(self);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExitDialog *self = data;

    ex_field_set(field, self->answer, value, NULL);
    if (field->to)
        turn_to_mission(self, NULL);
    show_answer(self);
}

static void on_accepted(ExitDialog *self)
{
    g_autoptr(GError) error = NULL;

    ex_form_commit_typing(self->prompt.window);
    ex_roleplay_edit_lead_exit(self->editor->document,
                               &(ExRoleplayPassage){self->chapter, self->exit, self->answer->to,
                                                    self->answer->tile, self->answer->leads_back,
                                                    self->answer->unlists},
                               &error);
    ex_prompt_conclude(&self->prompt, error);
}

static void offer_missions(ExOffer *offer, const void *answer, gpointer campaign)
{
    ex_field_aid_find(&ex_roleplay_exit_record, "to")->list_choices(offer, campaign, NULL);
}

/* One on another map, if there is any. */
static const char *suggest_mission(ExEditor *editor)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(editor->campaign, &ex_mission_record);

    for (guint i = 0; i < ids->len; i++) {
        const ExMission *mission =
            ex_campaign_find(editor->campaign, &ex_mission_record, g_ptr_array_index(ids, i), NULL);

        if (mission && g_strcmp0(mission->map, editor->map) != 0)
            return g_ptr_array_index(ids, i);
    }
    return editor->chapter;
}

static GtkWidget *make_board(ExitDialog *self)
{
    GtkWidget *board = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height", HEIGHT,
                                    "vexpand", TRUE, NULL);
    GtkGesture *click = gtk_gesture_click_new();

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(board), draw, self, NULL);
    gtk_widget_set_cursor_from_name(board, "crosshair");
    ex_widget_set_accessible_name(board, _("The Other Map"));
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(board, GTK_EVENT_CONTROLLER(click));
    return board;
}

void ex_roleplay_exit_dialog_start(GtkWindow *parent, ExEditor *editor, const char *exit)
{
    const ExRoleplayExit *door =
        ex_roleplay_tiles_find(ex_roleplay_tiles_get(ex_editor_get_mission(editor))->exits, exit, NULL);
    ExitDialog *self = g_new(ExitDialog, 1);

    *self = (ExitDialog){ex_prompt_new(parent, editor, _("Where Does It Lead?"), _("_Lead It There")),
                         editor,
                         g_strdup(editor->chapter),
                         g_strdup(exit),
                         door->area,
                         ex_record_new(&answer_record)};
    self->answer->to = g_strdup(door->to ? door->to : suggest_mission(editor));
    self->form = ex_form_new(editor->campaign, on_edited, self);
    self->board = make_board(self);
    ex_form_set_choices(self->form, "to", offer_missions, (gpointer)editor->campaign);
    gtk_box_append(self->prompt.content, ex_form_get_widget(self->form));
    gtk_box_append(self->prompt.content, self->board);
    gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, _("Click a tile, an exit or a mark.")),
                             "dim-label");
    turn_to_mission(self, door->arrival);
    show_answer(self);
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-exit-dialog", self, exit_dialog_free);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_accepted), self);
    gtk_window_present(self->prompt.window);
}
