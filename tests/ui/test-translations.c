/* The Translations window, in the real window. */
#include "content/script-file.h"
#include "content/translation.h"
#include "modes/scenes.h"
#include "support/support.h"
#include "ui/hands.h"

#define CATALOG "po/pl.po"

static void write_story(const Desk *desk)
{
    g_autoptr(ExValue) cutscenes =
        ex_test_parse("[{\"id\": \"dawn\", \"scenes\": [{\"id\": 1, \"clips\": [{\"id\": 2, \"kind\": "
                      "\"line\", \"text\": \"Wake.\"},"
                      " {\"id\": 3, \"kind\": \"line\", \"text\": \"Go <east>.\"}]}]}]");

    g_assert_true(ex_document_set(desk->editor->document, "missions/start", "cutscenes", cutscenes, NULL));
}

static bool catalog_has(const Desk *desk, const char *part)
{
    const char *text = ex_campaign_get_text(desk->editor->campaign, CATALOG);

    return text && strstr(text, part);
}

static void add_polish(const Desk *desk, const char *name)
{
    hands_do("key ctrl+shift+t");
    hands_find("No Translations Yet");
    hands_click("Add a Language");
    hands_find("Name or code of the language");
    hands_type(name);
    hands_do("key Return");
    hands_find("Polski");
    g_assert_true(catalog_has(desk, "nplurals=3"));
}

/* A label with this text, in the main window. */
static bool is_in_view(GtkWidget *widget, const char *text)
{
    if (GTK_IS_LABEL(widget) && gtk_widget_get_mapped(widget))
        return g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (is_in_view(child, text))
            return true;
    }
    return false;
}

static void test_translating(Desk *desk, gconstpointer unused)
{
    GtkWidget *view = GTK_WIDGET(desk->editor->view);

    write_story(desk);
    add_polish(desk, "PL");
    hands_fill_in("Search the Texts", "EAST");
    hands_find("1 text");
    hands_click("Translation");
    hands_type("Idz {a}");
    hands_find("The translation of “Go <east>.” has the placeholder {a}, which the original lacks");
    hands_do("key BackSpace BackSpace BackSpace BackSpace");
    AWAIT(catalog_has(desk, "msgstr \"Idz\""));
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Translation"))));

    hands_click("Show in Place");
    AWAIT(is_in_view(view, "Idz"));
    g_assert_cmpint(ex_scenes_get_chosen(desk->editor), ==, 3);
    AWAIT(gtk_window_is_active(GTK_WINDOW(desk->window)));
    hands_do("key ctrl+shift+t");
    hands_click("Needs review (fuzzy)");
    AWAIT(is_in_view(view, "Go <east>."));
    hands_do("key ctrl+z");
    AWAIT(is_in_view(view, "Idz"));

    hands_do("key ctrl+s");
    AWAIT(!ex_campaign_is_modified(desk->editor->campaign));
    ex_test_replace(ex_store_get_root(desk->editor->campaign->store), CATALOG, "\"Idz\"", "\"Na wschód.\"");
    AWAIT(is_in_view(view, "Na wschód."));

    /* A slow save shows its progress over the main window, which then has the keyboard. */
    hands_do("key ctrl+shift+t");
    hands_click("Use a pseudo-language");
    AWAIT(is_in_view(view, "[Ĝó <éášţ>. ~~]"));
    hands_do("key ctrl+w");
    AWAIT(is_in_view(view, "Go <east>."));
}

static void test_plurals_and_playing(Desk *desk, gconstpointer unused)
{
    const char *folder = ex_store_get_root(desk->editor->campaign->store);

    ex_test_write(folder, "scripts/jars.lua",
                  "say(0, tr_plural('{count} jar', '{count} jars', 5), {ms = 600000})");
    AWAIT(ex_campaign_get_script(desk->editor->campaign, "scripts/jars.lua"));
    g_assert_true(ex_document_set(desk->editor->document, "missions/start", "script",
                                  &(ExValue){EX_VALUE_TEXT, .text = "scripts/jars.lua"}, NULL));
    add_polish(desk, "polish");
    hands_fill_in("Search the Texts", "jars");
    hands_click("Translation for 1");
    hands_do("key Tab Tab");
    hands_type("{count} dzb");
    AWAIT(catalog_has(desk, "msgstr[2] \"{count} dzb\""));
    hands_click("Play in This Language");
    AWAIT(is_in_view(GTK_WIDGET(desk->editor->view), "5 dzb"));
    ex_editor_stop_playing(desk->editor);
    AWAIT(gtk_window_is_active(GTK_WINDOW(desk->window)));

    hands_do("key ctrl+shift+t");
    hands_click("Remove the Language");
    hands_find("No Translations Yet");
    g_assert_cmpstr(ex_campaign_get_language(desk->editor->campaign), ==, "en");
    hands_do("key ctrl+z");
    AWAIT(catalog_has(desk, "dzb"));
}

static void test_unreached_line(Desk *desk, gconstpointer unused)
{
    g_autoptr(ExValue) cutscenes =
        ex_test_parse("[{\"id\": \"dawn\", \"scenes\": [{\"id\": 1, \"branches\": [{}], \"clips\": [{\"id\": "
                      "2, \"kind\": \"wait\"}]},"
                      " {\"id\": 3, \"clips\": [{\"id\": 4, \"kind\": \"line\", \"text\": \"Never.\"}]}]}]");

    g_assert_true(ex_document_set(desk->editor->document, "missions/start", "cutscenes", cutscenes, NULL));
    add_polish(desk, "Polski");
    hands_fill_in("Search the Texts", "Never");
    hands_find("1 text");
    hands_click("Translation");
    hands_type("Nigdy");
    hands_click("Show in Place");
    AWAIT(is_in_view(GTK_WIDGET(desk->editor->view), "Nigdy"));
    g_assert_false(ex_schedule_find_clip(ex_scenes_get_schedule(desk->editor), 4)->is_reached);
}

static void test_conflict(Desk *desk, gconstpointer unused)
{
    add_polish(desk, "pl");
    hands_click("Translation");

    GtkRoot *translations = gtk_widget_get_root(hands_find("Translation"));
    ex_test_write(desk->folder, CATALOG, "msgid \"a\"\nmsgstr \"b\"\n");
    g_assert_true(gtk_window_get_transient_for(GTK_WINDOW(gtk_widget_get_root(hands_find("Keep Mine")))) ==
                  GTK_WINDOW(translations));
    hands_click("Take Theirs");
    AWAIT(catalog_has(desk, "msgstr \"b\""));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/translations/a-line-is-translated-shown-undone-and-reloaded", test_translating);
    hands_add_test("/ui/translations/plural-forms-are-typed-and-played", test_plurals_and_playing);
    hands_add_test("/ui/translations/a-line-that-is-not-reached-is-shown-in-place", test_unreached_line);
    hands_add_test("/ui/translations/a-conflict-is-asked-about-on-the-window-in-front", test_conflict);
    return g_test_run();
}
