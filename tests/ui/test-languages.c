/* The real window in Spanish and in Hebrew. The view starts on tile (32, 24). */
#include "app/actions.h"
#include "base/language.h"
#include "player/direction.h"
#include "terrain/starter.h"
#include "ui/hands.h"

enum {
    SMALLEST_SCREEN_WIDTH = 1280
};

static ExWindow *open_in(const char *language, const char *folder)
{
    g_object_unref(ex_starter_create_blank(folder, "Test", 64, 48, NULL));
    ex_direction_set_language(language);
    g_assert_cmpstr(ex_language_get(), ==, language);
    return hands_open_window(folder);
}

static bool is_left_of(GtkWidget *widget, GtkWidget *other)
{
    graphene_rect_t bounds;

    g_assert_true(gtk_widget_compute_bounds(widget, other, &bounds));
    return bounds.origin.x < 0;
}

static bool is_green(uint32_t color)
{
    return (color >> 8 & 0xff) > color >> 16;
}

static void test_mirroring(gconstpointer language)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    ExWindow *window = open_in(language, folder);
    ExEditor *editor = ex_window_get_editor(window);
    GtkWidget *view = GTK_WIDGET(editor->view);

    g_assert_cmpint(is_left_of(hands_find(_("Grass")), view), ==, !ex_language_is_right_to_left(language));

    hands_point(view, gtk_widget_get_width(view) / 2.0 - 6.5 * EX_TILE_PIXELS,
                gtk_widget_get_height(view) / 2.0 + 8);
    hands_click_here();
    g_assert_cmpint(hands_count(editor, (ExRect){24, 23, 3, 3}, "grass"), ==, 9);
    g_assert_cmpint(hands_count(editor, (ExRect){32, 0, 32, 48}, "grass"), ==, 0);
    AWAIT(is_green(hands_look_at(editor, ex_tile_get_centre((ExPoint){25, 24}))));
    g_assert_false(is_green(hands_look_at(editor, ex_tile_get_centre((ExPoint){38, 24}))));

    const double before = ex_view_get_camera(editor->view)->centre.x;
    hands_do("keydown Right");
    AWAIT(ex_view_get_camera(editor->view)->centre.x > before);
    hands_do("keyup Right");
    hands_close_window(window);
}

static void test_spanish_fits(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    ExWindow *window = open_in("es", folder);

    hands_click("Personajes");
    hands_find("Guerrero israelita");
    for (guint i = 0; i < ex_count_modes(); i++) {
        int least = 0;

        ex_editor_set_mode(ex_window_get_editor(window), ex_get_mode(i));
        gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
        g_assert_cmpint(least, <=, SMALLEST_SCREEN_WIDTH);
    }
    hands_close_window(window);
}

static void take_mnemonic(GHashTable *taken, const char *label)
{
    const char *mark = strchr(label, '_');

    if (!mark)
        return;

    gpointer key = GUINT_TO_POINTER(g_unichar_tolower(g_utf8_get_char(mark + 1)));
    if (g_hash_table_contains(taken, key))
        g_test_fail_printf("“%s” has the key of “%s”", label, (const char *)g_hash_table_lookup(taken, key));
    g_hash_table_insert(taken, key, (gpointer)label);
}

static void test_spanish_mnemonics(void)
{
    g_autoptr(GHashTable) of_bar = g_hash_table_new(NULL, NULL);

    ex_language_set("es");
    for (ExMenu menu = 0; menu < EX_N_MENUS; menu++) {
        g_autoptr(GHashTable) of_menu = g_hash_table_new(NULL, NULL);

        take_mnemonic(of_bar, ex_menu_get_label(menu));
        EX_FOREACH_ACTION (action) {
            if (action->menu == menu)
                take_mnemonic(of_menu, _(action->label));
        }
    }
    g_assert_cmpuint(g_hash_table_size(of_bar), ==, EX_N_MENUS);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_data_func("/languages/english-runs-from-left-to-right", "en", test_mirroring);
    g_test_add_data_func("/languages/hebrew-mirrors-the-interface-and-not-the-map", "he", test_mirroring);
    g_test_add_func("/languages/every-mode-fits-a-small-screen-in-spanish", test_spanish_fits);
    g_test_add_func("/languages/no-spanish-menu-repeats-a-mnemonic", test_spanish_mnemonics);
    return g_test_run();
}
