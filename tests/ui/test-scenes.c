/* The Scenes mode: staging a cutscene on the map and on its timeline. */
#include "document/cutscenes.h"
#include "document/edits.h"
#include "document/recut.h"
#include "modes/choice.h"
#include "modes/scene-commands.h"
#include "modes/scenes.h"
#include "panels/clip-import.h"
#include "panels/problem-places.h"
#include "panels/text-layout.h"
#include "panels/timeline.h"
#include "render/direction.h"
#include "support/art.h"
#include "support/support.h"
#include "ui/hands.h"

enum {
    RULER = -2,
    DIALOGUE_LANE = 0,
    ACTOR_LANE = 2
};

static const ExPoint start = {30, 24};
static const ExPoint goal = {34, 24};

static int32_t place_actor(ExEditor *editor)
{
    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);

    placement->type = g_strdup("israelite");
    placement->x = start.x;
    placement->y = start.y;
    return ex_edit_place(editor->document, editor->chapter, placement, NULL);
}

/* 0 while an edit has yet to be rehearsed. */
static guint count_clips(ExEditor *editor)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);

    return schedule && !ex_scenes_is_rehearsing(editor) ? schedule->clips->len : 0;
}

static const ExClipSlot *get_slot(ExEditor *editor, int32_t id)
{
    return ex_schedule_find_clip(ex_scenes_get_schedule(editor), id);
}

static int locate_actor(ExEditor *editor, int32_t id)
{
    return ex_place_find_character(ex_scenes_get_world(editor)->place, id, NULL)->x;
}

static void point_at(int32_t position, int lane)
{
    GtkWidget *tracks = hands_find("Tracks");
    const ExVector at = ex_timeline_locate(tracks, position, lane);

    hands_point(tracks, at.x, at.y);
}

static void drag_along(int32_t from, int32_t to, int lane)
{
    point_at(from, lane);
    hands_do("mousedown 1");
    point_at(to, lane);
    hands_do("mouseup 1");
}

static void test_staging(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const int32_t actor = place_actor(editor);

    hands_do("key shift+s");
    hands_click("Add a Cutscene");
    AWAIT(ex_scenes_get_world(editor));
    hands_drag_tiles(editor, start, goal);
    AWAIT(count_clips(editor) == 1);

    const int32_t walk = ex_scenes_get_chosen(editor);
    g_assert_cmpint(get_slot(editor, walk)->clip->kind, ==, EX_CLIP_WALK);
    g_assert_cmpint(get_slot(editor, walk)->clip->x, ==, goal.x);
    g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->window)), >, 20);

    drag_along(10, get_slot(editor, walk)->end + 20, RULER);
    AWAIT(locate_actor(editor, actor) == goal.x);
    drag_along(40, 0, RULER);
    AWAIT(ex_scenes_get_playhead(editor) == 0 && locate_actor(editor, actor) < goal.x - 2);

    drag_along(15, 135, ACTOR_LANE);
    AWAIT(count_clips(editor) == 1 && get_slot(editor, walk)->clip->start_ms == 4000);
    drag_along(get_slot(editor, walk)->end - 2, 268, ACTOR_LANE);
    AWAIT(count_clips(editor) == 1 && get_slot(editor, walk)->clip->duration_ms != EX_UNSET);
    g_assert_cmpint(ABS(get_slot(editor, walk)->clip->duration_ms - 5000), <=, 100);

    hands_do("key k");
    AWAIT(count_clips(editor) == 2);
    g_assert_cmpint(get_slot(editor, ex_scenes_get_chosen(editor))->clip->x, ==,
                    ex_tile_at(ex_view_get_camera(editor->view)->centre).x);
    hands_do("key ctrl+d");
    AWAIT(count_clips(editor) == 3);
    hands_do("key ctrl+z ctrl+z ctrl+z ctrl+z");
    AWAIT(count_clips(editor) == 1 && get_slot(editor, walk)->clip->start_ms == 0);

    ex_scenes_choose(editor, walk);
    hands_fill_in("Start", "0.25");
    AWAIT(count_clips(editor) == 1 && get_slot(editor, walk)->clip->start_ms == 250);
    hands_find("Start (s)");
    g_assert_cmpint(get_slot(editor, walk)->clip->duration_ms, ==, EX_UNSET);
    gtk_widget_grab_focus(hands_find("Tracks"));

    hands_do("key space");
    AWAIT(locate_actor(editor, actor) == goal.x && !ex_scenes_is_playing(editor));
}

static void test_chapter(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_click("Add Cutscene");
    hands_click("Create");
    AWAIT(editor->current->mode == &ex_scenes_mode && ex_scenes_get_world(editor) &&
          !hands_look_for("Create"));
    g_assert_cmpstr(ex_editor_get_mission(editor)->plays, ==, ex_scenes_get_cutscene(editor)->id);

    AWAIT(gtk_window_is_active(GTK_WINDOW(desk->window)) && gtk_widget_get_height(hands_find("Tracks")) > 0);
    point_at(10, DIALOGUE_LANE);
    hands_click_here();
    AWAIT(ex_scenes_get_playhead(editor) > 0);
    hands_do("key d");
    AWAIT(GTK_IS_TEXT_VIEW(gtk_window_get_focus(GTK_WINDOW(desk->window))));
    hands_type("<b>&%s");

    const int32_t line = ex_scenes_get_chosen(editor);
    AWAIT(count_clips(editor) == 1 && g_strcmp0(get_slot(editor, line)->clip->text, "<b>&%s") == 0);
    hands_find("<b>&%s");
    g_assert_cmpstr(get_slot(editor, line)->clip->cast, ==, "narrator");

    g_autofree char *address = ex_scenes_dup_chosen_address(editor);
    g_autofree char *place = ex_problem_describe_place(editor->campaign, &(ExProblem){.address = address});
    g_assert_true(g_str_has_suffix(place, "Scene 1  ·  Narrator"));
    ex_scenes_choose(editor, 0);
    ex_editor_set_mode(editor, &ex_tiles_mode);
    g_assert_null(ex_scenes_get_world(editor));
    g_assert_true(ex_editor_reveal(editor, address));
    g_assert_cmpint(ex_scenes_get_chosen(editor), ==, line);

    hands_do("key F5");
    AWAIT(editor->play && ex_plot_is_performing(&ex_play_get_world(editor->play)->plot));
}

static void test_double_click(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key shift+s");
    hands_click("Add a Cutscene");
    AWAIT(ex_scenes_get_world(editor) && gtk_widget_get_height(hands_find("Tracks")) > 0);
    point_at(10, DIALOGUE_LANE);
    hands_double_click();
    AWAIT(count_clips(editor) == 1);
    g_assert_cmpint(get_slot(editor, ex_scenes_get_chosen(editor))->clip->kind, ==, EX_CLIP_LINE);
    AWAIT(GTK_IS_TEXT_VIEW(gtk_window_get_focus(GTK_WINDOW(desk->window))));
}

static void open_long_cutscene(ExEditor *editor)
{
    g_autoptr(ExValue) cutscene =
        ex_test_parse("{\"id\": \"well\", \"scenes\": [{\"id\": 1, \"clips\": [{\"id\": 2, \"kind\": "
                      "\"fade\", \"percent\": 0},"
                      "{\"id\": 3, \"text\": \"A well.\", \"duration_ms\": 90000}]}]}");
    g_autofree char *mission = ex_address_of_mission(editor->chapter);

    g_assert_true(ex_document_insert(editor->document, mission, "cutscenes", cutscene, NULL));
    ex_editor_set_mode(editor, &ex_scenes_mode);
    AWAIT(count_clips(editor) == 2 && gtk_widget_get_width(hands_find("Tracks")) > 0);
}

/* Where the cutscene ends, as a share of the timeline's width. */
static double locate_end(ExEditor *editor)
{
    GtkWidget *tracks = hands_find("Tracks");

    return ex_timeline_locate(tracks, ex_scenes_get_schedule(editor)->length, RULER).x /
           gtk_widget_get_width(tracks);
}

static void test_fitting(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    open_long_cutscene(editor);
    AWAIT(locate_end(editor) > 0.9 && locate_end(editor) < 1);
    point_at(0, RULER);
    hands_do("click 1 key plus");
    AWAIT(locate_end(editor) > 1);
    hands_do("key z");
    AWAIT(locate_end(editor) > 0.9 && locate_end(editor) < 1);
}

/* Of the panel with this style round the line, as it is drawn in the view; empty if that is not on show. */
static graphene_rect_t measure_speech(ExEditor *editor, const char *style)
{
    GtkWidget *panel = hands_look_for("A well.");
    graphene_rect_t bounds = {0};

    while (panel && !gtk_widget_has_css_class(panel, style))
        panel = gtk_widget_get_parent(panel);
    return panel && gtk_widget_compute_bounds(panel, GTK_WIDGET(editor->view), &bounds)
               ? bounds
               : (graphene_rect_t){0};
}

static uint32_t measure_red(ExEditor *editor)
{
    return hands_look_at(editor, ex_view_get_camera(editor->view)->centre) >> 16;
}

static void test_clear_stage(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    open_long_cutscene(editor);
    AWAIT(measure_speech(editor, "subtitle-strip").size.width > 0);
    g_assert_cmpfloat(measure_speech(editor, "subtitle-strip").size.height, <, 48);
    g_assert_cmpuint(measure_red(editor), >, 0xa0);

    ex_scenes_look_through_camera(editor, true);
    AWAIT(measure_speech(editor, "speech").size.width > 0 && measure_red(editor) < 0x20);

    /* In a narrow view the line keeps its width, and so its breaks, and is drawn smaller. */
    const int width = gtk_widget_get_width(hands_find("A well."));
    gtk_widget_set_margin_end(GTK_WIDGET(editor->view), gtk_widget_get_width(GTK_WIDGET(editor->view)) - 490);
    AWAIT(measure_speech(editor, "speech").size.width < 490);
    g_assert_cmpfloat(measure_speech(editor, "speech").origin.x, >, 0);
    g_assert_cmpint(gtk_widget_get_width(hands_find("A well.")), ==, width);
}

static void test_importing(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autoptr(GdkPixbuf) picture = ex_test_picture_new(640, 360, 0x00ff00);
    g_autofree char *picture_path = ex_test_write_picture(folder, "My Dunes.png", picture, "png");
    g_autofree char *sound_path = ex_test_write_sound(folder, "take 1.wav", 100);

    open_long_cutscene(editor);
    ex_scenes_choose(editor, 3);
    hands_find("Import a Voice…");
    ex_clip_import_file(editor, sound_path);
    AWAIT(!editor->job && count_clips(editor) == 2 && get_slot(editor, 3)->clip->voice);
    g_assert_true(g_str_has_suffix(get_slot(editor, 3)->clip->voice, "_well_003.wav"));

    ex_scenes_add(editor, "still", NULL);
    hands_find("Import a Picture…");
    ex_clip_import_file(editor, picture_path);
    AWAIT(!editor->job && count_clips(editor) == 3 && get_slot(editor, 4)->clip->picture);
    g_assert_true(g_str_has_prefix(get_slot(editor, 4)->clip->picture, "art/stills/"));
    ex_document_undo(editor->document);
    g_assert_null(get_slot(editor, 4)->clip->picture);
}

static void test_framing(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    g_autoptr(ExValue) cutscene =
        ex_test_parse("{\"id\": \"well\", \"scenes\": [{\"id\": 1, \"duration_ms\": 90000, \"clips\": ["
                      "{\"id\": 2, \"kind\": \"shot\", \"x\": 30, \"y\": 24, \"zoom\": 300}]}]}");
    g_autofree char *mission = ex_address_of_mission(editor->chapter);

    g_assert_true(ex_document_insert(editor->document, mission, "cutscenes", cutscene, NULL));
    g_assert_true(ex_edit_set_plays(editor->document, editor->chapter, "well", NULL));
    ex_editor_set_mode(editor, &ex_scenes_mode);
    hands_find("Tracks");
    hands_do("key F5");

    const ExCamera *camera = ex_view_get_camera(editor->view);
    AWAIT(editor->play && camera->zoom > 1.1 && camera->height > 500);
    g_assert_cmpfloat_with_epsilon(camera->width / camera->zoom, EX_SHOT_WIDTH / 3.0, 1);
}

static void test_visit(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    g_autofree char *home = g_strdup(editor->chapter);

    hands_click("Add Cutscene");
    hands_click("Create");
    AWAIT(editor->current->mode == &ex_scenes_mode && !hands_look_for("Create"));
    ex_editor_open_chapter(editor, home);
    ex_scenes_add(editor, "visit", NULL);
    AWAIT(gtk_window_is_active(GTK_WINDOW(desk->window)));
    hands_click("It plays only when visited");
    AWAIT(editor->campaign->manifest->chapters->len == 1);
    g_assert_cmpstr(editor->chapter, ==, home);
    hands_click("Open Its Stage");
    AWAIT(!g_str_equal(editor->chapter, home) && ex_scenes_get_world(editor));
    ex_scenes_add(editor, "line", NULL);
    AWAIT(count_clips(editor) == 1);
    g_assert_cmpstr(editor->chapter, !=, home);
}

/* As when keys come faster than frames, so that GTK has no idle moment in which to measure the text. */
static gboolean add_a_row(GtkWidget *view, GdkFrameClock *clock, gpointer n_left)
{
    gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), "Eat!\n", -1);
    /* The first edit changes the title too. */
    gtk_widget_queue_resize(GTK_WIDGET(gtk_widget_get_root(view)));
    return --*(int *)n_left > 0;
}

/* GTK warns of a widget that it cannot draw, which is fatal here. */
static void test_growing_text(void)
{
    GtkWidget *view = gtk_text_view_new();
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL);
    GtkWidget *bin = g_object_new(ADW_TYPE_BIN, "child", scroller, NULL);
    GtkWindow *window = g_object_new(ADW_TYPE_WINDOW, "content", bin, NULL);
    int n_left = 20;

    ex_text_view_lay_out_early(GTK_TEXT_VIEW(view));
    gtk_window_present(window);
    AWAIT(gtk_widget_get_height(view) > 0);
    gtk_widget_add_tick_callback(view, add_a_row, &n_left, NULL);
    AWAIT(n_left == 0);

    const int width = gtk_widget_get_width(view);
    gtk_widget_set_margin_start(view, 10);
    AWAIT(gtk_widget_get_width(view) == width - 10);
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/scenes/a-walk-and-a-shot-are-staged-scrubbed-trimmed-and-undone", test_staging);
    hands_add_test("/scenes/a-cutscene-chapter-is-added-written-revealed-and-played", test_chapter);
    hands_add_test("/scenes/a-double-click-on-the-dialogue-track-adds-a-line", test_double_click);
    hands_add_test("/scenes/the-timeline-fits-a-cutscene-as-it-opens-and-on-z", test_fitting);
    hands_add_test("/scenes/speech-and-fades-hide-the-stage-only-through-the-camera", test_clear_stage);
    hands_add_test("/scenes/a-voice-and-a-still-are-imported-into-their-clips", test_importing);
    hands_add_test("/scenes/a-small-view-plays-a-shot-as-it-was-framed", test_framing);
    hands_add_test("/scenes/a-stage-leaves-the-chapters-and-can-still-be-edited", test_visit);
    g_test_add_func("/scenes/a-text-that-grows-between-frames-leaves-its-window-drawn", test_growing_text);
    return g_test_run();
}
