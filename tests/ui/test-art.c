/* Import Art, from the file chooser or a drop to something on the map. */
#include "content/sound.h"
#include "support/art.h"
#include "ui/hands.h"

#include <alc.h>

static char *write_sheet(const Desk *desk, const char *name)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(3, 4);

    return ex_test_write_picture(desk->folder, name, sheet, "png");
}

/* Does what GTK does once another program has dropped these files. */
static void drop(const Desk *desk, const char *const *paths)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(desk->window));
    g_autoslist(GFile) files = NULL;
    g_auto(GValue) value = G_VALUE_INIT;
    gboolean taken = FALSE;

    for (; *paths; paths++)
        files = g_slist_append(files, g_file_new_for_path(*paths));
    g_value_set_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST), files);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_DROP_TARGET(controller))
            g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &taken);
    }
    g_assert_true(taken);
}

/* Nobody stands exactly on the centre of a tile. */
static bool shows_figure(ExEditor *editor, ExPoint tile, uint32_t color)
{
    const ExVector centre = ex_tile_get_centre(tile);

    for (int aside = -8; aside <= 8; aside += 8) {
        if (hands_look_at(editor, (ExVector){centre.x + aside, centre.y - 14}) == color)
            return true;
    }
    return false;
}

static void test_character(Desk *desk, gconstpointer unused)
{
    const ExCampaign *campaign = desk->editor->campaign;
    g_autofree char *path = write_sheet(desk, "R&D <man>.PNG");

    hands_do("key ctrl+shift+i");
    hands_find("Pictures and Sounds");
    hands_do("key ctrl+l");
    hands_type(path);
    AWAIT(gtk_widget_is_sensitive(hands_find("Open")));
    hands_do("key Return");

    GtkWidget *dialog =
        GTK_WIDGET(gtk_widget_get_root(hands_find("4 directions, 4 frames of 32 × 48 pixels")));
    GtkWidget *preview = hands_find("Preview");
    g_assert_cmpint(hands_check_names(dialog), >, 10);
    hands_fill_in("Rows", "2");
    hands_find("* frames of 32 × 96 pixels");
    hands_fill_in("Cell height", "48");
    hands_find("4 directions*");
    /* The cell is drawn three times as large, from 44 pixels down. */
    hands_point(preview, gtk_widget_get_width(preview) / 2.0 - 4 * 3, 44 + 40 * 3);
    hands_click_here();
    hands_click("Import");
    AWAIT(g_strcmp0(desk->editor->current->choice, "r-d-man") == 0);

    const ExCharacterType *type = ex_campaign_find(campaign, &ex_character_type_record, "r-d-man", NULL);
    const ExSprite *walk = ex_campaign_find(campaign, &ex_sprite_record, type->walk, NULL);
    g_assert_cmpstr(type->name, ==, "R&D <man>");
    g_assert_cmpint(walk->anchor.x, ==, 12);
    g_assert_cmpint(walk->anchor.y, ==, 40);
    g_assert_cmpstr(ex_document_get_undo_label(desk->editor->document), ==, "Import Art");

    /* The watcher sees the new files, and must not say that it has reloaded them. */
    hands_pause(2000);
    g_assert_null(hands_look_for("Reloaded*"));

    hands_click_tile(desk->editor, (ExPoint){30, 24});
    AWAIT(ex_editor_get_mission(desk->editor)->characters->len == 1);
    /* The tool tints the tile under the pointer. */
    hands_point_at_tile(desk->editor, (ExPoint){26, 24});
    AWAIT(shows_figure(desk->editor, (ExPoint){30, 24}, ex_test_get_cell_color(1, 0)));
    hands_do("key ctrl+z ctrl+z");
    AWAIT(!ex_campaign_is_modified(campaign));
}

static void test_dropping(Desk *desk, gconstpointer unused)
{
    g_autofree char *broken = g_build_filename(desk->folder, "<torn>.png", NULL);
    g_autofree char *sound = ex_test_write_sound(desk->folder, "bell.wav", 50000);
    g_autofree char *sheet = write_sheet(desk, "rocks.png");

    ex_test_write(desk->folder, "<torn>.png", "");
    drop(desk, (const char *[]){broken, sound, sheet, NULL});
    hands_find("<torn>.png: the file is empty");
    g_assert_false(gtk_widget_is_sensitive(hands_find("Import")));
    hands_click("Skip");

    hands_find("50.0 seconds, mono");
    g_assert_nonnull(alcGetCurrentContext());
    hands_click("Stop Listening");
    AWAIT(!alcGetCurrentContext());
    hands_click("Listen");
    AWAIT(alcGetCurrentContext());
    hands_click("Import");

    hands_find("rocks.png (3 of 3)");
    g_assert_null(alcGetCurrentContext());
    g_assert_nonnull(ex_campaign_find(desk->editor->campaign, &ex_music_record, "bell", NULL));
    hands_find("4 directions*");
    hands_click("Feature");
    hands_find("12 variants*");

    GtkWidget *view = hands_find("Sheet");
    hands_point(view, gtk_widget_get_width(view) / 2.0, gtk_widget_get_height(view) / 2.0 - 20);
    hands_do("mousedown 1 sleep 0.1 mousemove_relative 0 40 sleep 0.1 mouseup 1");
    hands_find("2 variants*");
    hands_click("Import");
    AWAIT(desk->editor->current->mode == &ex_features_mode);
    g_assert_cmpstr(desk->editor->current->choice, ==, "rocks");
}

static void test_building(Desk *desk, gconstpointer unused)
{
    g_autoptr(GdkPixbuf) picture = ex_test_picture_new(120, 120, EX_TEST_CLEAR);

    ex_test_picture_fill(picture, (ExRect){10, 10, 96, 100}, 0x804020);

    g_autofree char *path = ex_test_write_picture(desk->folder, "hut.png", picture, "png");
    drop(desk, (const char *[]){path, NULL});
    hands_find("1 frame of 120 × 120 pixels");
    hands_click("Import");
    g_assert_true(gtk_widget_get_root(hands_find("Outside")) != GTK_ROOT(desk->window));
    g_assert_true(desk->editor->current->mode == &ex_buildings_mode);
    g_assert_cmpstr(desk->editor->current->choice, ==, "hut");
}

static void test_cancelling(Desk *desk, gconstpointer unused)
{
    g_autofree char *path = write_sheet(desk, "man.png");

    drop(desk, (const char *[]){path, NULL});

    GtkWidget *dialog = GTK_WIDGET(gtk_widget_get_root(hands_find("Sheet")));
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    hands_click("Cancel");
    AWAIT(!dialog);
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));
    g_assert_false(ex_test_exists(desk->folder, "art"));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/art/an-imported-character-is-ready-to-place", test_character);
    hands_add_test("/art/dropped-files-are-taken-in-turn", test_dropping);
    hands_add_test("/art/a-building-opens-for-its-footprint", test_building);
    hands_add_test("/art/cancelling-writes-nothing", test_cancelling);
    return g_test_run();
}
