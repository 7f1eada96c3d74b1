#include "player/toolkit.h"

#include "base/text.h"
#include "config.h"
#include "ex-player-resources.h"
#include "player/annexes.h"
#include "player/click-guard.h"
#include "player/direction.h"
#include "player/icon-guard.h"
#include "render/gl.h"

#include <math.h>

/* Their replacements are newer than the oldest GTK that we support. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

void ex_toolkit_parse_arguments(char **argv, const char *summary, char **campaign, ExPlayOptions *playing)
{
    enum {
        EXIT_USAGE = 2
    };
    gboolean version = FALSE;
    g_auto(GStrv) paths = NULL;
    g_autofree char *difficulty_text = NULL;
    const GOptionEntry playing_options[] = {
        {"chapter", 0, 0, G_OPTION_ARG_STRING, playing ? &playing->chapter : NULL,
         N_("Go straight into this chapter"), N_("ID")},
        {"difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty_text,
         N_("How hard the game is; otherwise as in the options"), "easy|medium|hard"},
        {NULL},
    };
    const GOptionEntry options[] = {
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Show the version")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, N_("[CAMPAIGN]")},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_auto(GStrv) arguments = g_strdupv(argv);
    g_autoptr(GError) error = NULL;

    /* GTK would undo what ex_program_init() has done. */
    gtk_disable_setlocale();
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    if (playing)
        g_option_context_add_main_entries(context, playing_options, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, &arguments, &error) ||
        (playing && !ex_difficulty_parse(difficulty_text, &playing->difficulty, &error)) ||
        (paths && paths[1])) {
        g_printerr("%s: %s\n", g_get_prgname(), error ? error->message : _("give one campaign at most"));
        exit(EXIT_USAGE);
    }
    if (version) {
        g_print("%s %s\n", g_get_prgname(), EX_VERSION);
        exit(EXIT_SUCCESS);
    }
    *campaign = paths ? g_strdup(paths[0]) : NULL;
}

static bool gl_is_software(GdkDisplay *display)
{
    g_autoptr(GdkGLContext) context = gdk_display_create_gl_context(display, NULL);

    if (!context || !gdk_gl_context_realize(context, NULL))
        return true;
    gdk_gl_context_make_current(context);
    const bool software = ex_gl_is_software();
    gdk_gl_context_clear_current();
    return software;
}

/* They share a provider, so that a plugin's rules and the game's are weighed against each other. */
static void add_style(GdkDisplay *display)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    g_autoptr(GPtrArray) sheets = ex_annexes_list_sheets();
    g_autoptr(GString) css = g_string_new(NULL);

    for (guint i = 0; i < sheets->len; i++)
        g_string_append_printf(css, "@import url(\"resource:///org/exodus/Studio/%s\");\n",
                               (const char *)g_ptr_array_index(sheets, i));
    gtk_css_provider_load_from_data(style, css->str, -1);
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void ex_toolkit_start(void)
{
    GdkDisplay *display = gdk_display_get_default();

    /* With GL in software, GTK draws a window ten times as fast through cairo. */
    if (!g_getenv("GSK_RENDERER") && gl_is_software(display))
        g_setenv("GSK_RENDERER", "cairo", FALSE);

    /* Nothing else refers to the resources, and the linker would leave them out. */
    ex_player_get_resource();
    add_style(display);
    ex_click_guard_start();
    ex_icon_guard_start();
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(display), "/org/exodus/Studio/icons");
    gtk_window_set_default_icon_name(EX_APPLICATION_ID);
    ex_direction_follow_language();
}

void ex_widget_set_accessible_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void ex_widget_set_label(GtkWidget *widget, const char *label)
{
    gtk_widget_set_tooltip_text(widget, label);
    ex_widget_set_accessible_name(widget, label);
}

void ex_label_set_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text ? text : ""))
        gtk_label_set_text(label, text);
}

void ex_widget_remove_children(GtkWidget *container)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(container));) {
        if (GTK_IS_BOX(container))
            gtk_box_remove(GTK_BOX(container), child);
        else if (GTK_IS_GRID(container))
            gtk_grid_remove(GTK_GRID(container), child);
        else if (GTK_IS_LIST_BOX(container))
            gtk_list_box_remove(GTK_LIST_BOX(container), child);
        else
            gtk_flow_box_remove(GTK_FLOW_BOX(container), child);
    }
}

typedef struct {
    union {
        ExPathChosen chosen;
        ExPathsChosen several_chosen;
        ExAnswered answered;
    };
    gpointer data;
} Reply;

static void reply_free(gpointer reply, GClosure *closure)
{
    g_free(reply);
}

static void connect_reply(gpointer dialog, GCallback handler, Reply reply)
{
    g_signal_connect_data(dialog, "response", handler, g_memdup2(&reply, sizeof reply), reply_free, 0);
}

static void on_chooser_response(GtkNativeDialog *chooser, int response, const Reply *reply)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;

    if (file && g_file_peek_path(file))
        reply->chosen(g_file_peek_path(file), reply->data);
    g_object_unref(chooser);
}

static void show_chooser(GtkFileChooserNative *chooser, ExPathChosen chosen, gpointer data)
{
    connect_reply(chooser, G_CALLBACK(on_chooser_response), (Reply){.chosen = chosen, .data = data});
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void ex_choose_folder(GtkWindow *parent, const char *title, const char *start, ExPathChosen chosen,
                      gpointer data)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Select"), NULL);

    if (start && g_file_test(start, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GFile) folder = g_file_new_for_path(start);

        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
    }
    show_chooser(chooser, chosen, data);
}

static GtkFileChooserNative *make_opener(GtkWindow *parent, const char *title, GtkFileFilter *filter)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), all);
    return chooser;
}

void ex_choose_file(GtkWindow *parent, const char *title, GtkFileFilter *filter, ExPathChosen chosen,
                    gpointer data)
{
    show_chooser(make_opener(parent, title, filter), chosen, data);
}

static void on_several_chosen(GtkNativeDialog *chooser, int response, const Reply *reply)
{
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(GTK_FILE_CHOOSER(chooser)) : NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (guint i = 0; files && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);

        if (g_file_peek_path(file))
            g_strv_builder_add(builder, g_file_peek_path(file));
    }

    g_auto(GStrv) paths = g_strv_builder_end(builder);
    if (*paths)
        reply->several_chosen((const char *const *)paths, reply->data);
    g_object_unref(chooser);
}

void ex_choose_files(GtkWindow *parent, const char *title, GtkFileFilter *filter, ExPathsChosen chosen,
                     gpointer data)
{
    GtkFileChooserNative *chooser = make_opener(parent, title, filter);

    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), TRUE);
    connect_reply(chooser, G_CALLBACK(on_several_chosen), (Reply){.several_chosen = chosen, .data = data});
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void ex_choose_new_file(GtkWindow *parent, const char *title, const char *name, ExPathChosen chosen,
                        gpointer data)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    show_chooser(chooser, chosen, data);
}

GtkWidget *ex_color_button_new(void)
{
    return g_object_new(GTK_TYPE_COLOR_BUTTON, "modal", TRUE, NULL);
}

uint32_t ex_color_button_get(GtkWidget *button)
{
    GdkRGBA color;

    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(button), &color);
    return (uint32_t)(lroundf(color.red * 0xff) << 16 | lroundf(color.green * 0xff) << 8 |
                      lroundf(color.blue * 0xff));
}

void ex_color_button_set(GtkWidget *button, uint32_t color)
{
    const GdkRGBA rgba = {(float)(color >> 16) / 0xff, (float)(color >> 8 & 0xff) / 0xff,
                          (float)(color & 0xff) / 0xff, 1};

    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(button), &rgba);
}

void ex_show_error(GtkWindow *parent, const char *heading, const char *body)
{
    g_autofree char *valid = ex_text_to_sentence(body);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, valid));

    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_answer(AdwMessageDialog *dialog, const char *response, const Reply *reply)
{
    /* The answer may destroy the parent, and GTK would still try to let go of it afterwards. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    reply->answered(response, reply->data);
}

void ex_ask(GtkWindow *parent, const ExQuestion *question, ExAnswered answered, gpointer data)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question->heading, question->body));

    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", question->discard, NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    if (question->save) {
        adw_message_dialog_add_response(dialog, "save", question->save);
        adw_message_dialog_set_response_appearance(
            dialog, "save", question->saving_destroys ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    }
    adw_message_dialog_set_default_response(dialog,
                                            question->saving_destroys || !question->save ? "cancel" : "save");
    adw_message_dialog_set_close_response(dialog, "cancel");
    connect_reply(dialog, G_CALLBACK(on_answer), (Reply){.answered = answered, .data = data});
    gtk_window_present(GTK_WINDOW(dialog));
}

G_GNUC_END_IGNORE_DEPRECATIONS
