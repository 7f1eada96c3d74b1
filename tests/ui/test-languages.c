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

/* A submenu has keys of its own. */
static void take_mnemonics(GHashTable *taken, GMenuModel *items)
{
    for (int i = 0; i < g_menu_model_get_n_items(items); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(items, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(items, i, G_MENU_LINK_SUBMENU);
        g_autoptr(GHashTable) of_submenu = g_hash_table_new(NULL, NULL);
        g_autofree char *label = NULL;

        if (g_menu_model_get_item_attribute(items, i, G_MENU_ATTRIBUTE_LABEL, "s", &label))
            take_mnemonic(taken, g_intern_string(label));
        if (section)
            take_mnemonics(taken, section);
        if (submenu)
            take_mnemonics(of_submenu, submenu);
    }
}

static void check_mnemonics(ExMenu menu)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(GMenu) items = g_menu_new();

    for (const ExWindowAction *const *table = ex_get_action_tables(); *table; table++)
        ex_action_table_add_to_menu(*table, menu, items);
    take_mnemonics(taken, G_MENU_MODEL(items));
}

/* It is the one that plugins add to. */
static void test_campaign_mnemonics(void)
{
    ex_language_set("en");
    check_mnemonics(EX_MENU_CAMPAIGN);
}

static void test_spanish_mnemonics(void)
{
    g_autoptr(GHashTable) of_bar = g_hash_table_new(NULL, NULL);

    ex_language_set("es");
    for (ExMenu menu = 0; menu < EX_N_MENUS; menu++) {
        take_mnemonic(of_bar, ex_menu_get_label(menu));
        check_mnemonics(menu);
    }
    g_assert_cmpuint(g_hash_table_size(of_bar), ==, EX_N_MENUS);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_data_func("/languages/english-runs-from-left-to-right", "en", test_mirroring);
    g_test_add_data_func("/languages/hebrew-mirrors-the-interface-and-not-the-map", "he", test_mirroring);
    g_test_add_func("/languages/every-mode-fits-a-small-screen-in-spanish", test_spanish_fits);
    g_test_add_func("/languages/the-english-campaign-menu-repeats-no-mnemonic", test_campaign_mnemonics);
    g_test_add_func("/languages/no-spanish-menu-repeats-a-mnemonic", test_spanish_mnemonics);
    return g_test_run();
}
