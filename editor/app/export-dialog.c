#include "app/export-dialog.h"

#include "app/export-report.h"
#include "app/path-row.h"
#include "app/places.h"
#include "app/side-window.h"
#include "app/window-private.h"
#include "base/package.h"
#include "modes/job.h"
#include "player/toolkit.h"

#define CHOICES_KEY "ex-export-choices"

typedef struct {
    char *package;
    char *site;
    bool wants_site;
    bool may_replace; /* the package is of this user's making, or they have said so */
} Choices;

typedef struct {
    ExPrompt prompt;
    ExWindow *window;
    Choices *choices;
    AdwActionRow *package_row, *site_row;
    GtkSwitch *site_switch;
    GtkWidget *unsaved_note;
    AdwBin *errors;
} Exporter;

static void choices_free(gpointer data)
{
    g_free(((Choices *)data)->package);
    g_free(((Choices *)data)->site);
    g_free(data);
}

/* At first both lie beside the campaign's folder. */
static Choices *get_choices(ExEditor *editor)
{
    Choices *choices = g_object_get_data(G_OBJECT(editor), CHOICES_KEY);

    if (choices)
        return choices;

    g_autofree char *parent = g_path_get_dirname(ex_store_get_root(editor->campaign->store));
    g_autofree char *stem = g_build_filename(parent, editor->campaign->manifest->id, NULL);
    choices = g_new(Choices, 1);
    *choices = (Choices){g_strconcat(stem, EX_PACKAGE_EXTENSION, NULL), g_strconcat(stem, "-site", NULL)};
    g_object_set_data_full(G_OBJECT(editor), CHOICES_KEY, choices, choices_free);
    return choices;
}

static void refresh(const Exporter *self)
{
    const bool is_modified = ex_campaign_is_modified(self->window->editor->campaign);

    ex_path_row_show(self->package_row, self->choices->package);
    ex_path_row_show(self->site_row, self->choices->site);
    gtk_widget_set_sensitive(GTK_WIDGET(self->site_row), self->choices->wants_site);
    gtk_widget_set_visible(self->unsaved_note, is_modified);
    gtk_button_set_label(GTK_BUTTON(self->prompt.accept), is_modified ? _("Save and _Export") : _("_Export"));
}

/* The chooser has asked about replacing the name that was typed, but not about a longer one. */
static void on_package_chosen(const char *path, gpointer data)
{
    const Exporter *self = data;

    g_free(self->choices->package);
    self->choices->may_replace = ex_path_names_package(path);
    self->choices->package = g_strconcat(path, ex_path_names_package(path) ? "" : EX_PACKAGE_EXTENSION, NULL);
    refresh(self);
}

static void choose_package(Exporter *self)
{
    g_autofree char *name = g_filename_display_basename(self->choices->package);

    ex_choose_new_file(self->prompt.window, _("Choose the Package’s File"), name, on_package_chosen, self);
}

static void on_site_chosen(const char *path, gpointer data)
{
    const Exporter *self = data;

    g_free(self->choices->site);
    self->choices->site = g_strdup(path);
    refresh(self);
}

static void choose_site(Exporter *self)
{
    ex_choose_folder(self->prompt.window, _("Choose the Web Page’s Folder"), self->choices->site,
                     on_site_chosen, self);
}

static void on_site_switched(const Exporter *self)
{
    self->choices->wants_site = gtk_switch_get_active(self->site_switch);
    refresh(self);
}

typedef struct {
    const ExRegistry *registry;
    const char *folder;
    ExDestination destination;
    ExProblems *problems;
} Export;

/* The campaign is read afresh, so that what is checked is what is packed. */
static bool export_on_thread(gpointer data, ExProgress *progress, GError **error)
{
    const Export *export = data;
    g_autoptr(ExCampaign) campaign = ex_campaign_open(export->folder, error);

    return campaign &&
           ex_export(export->registry, campaign, &export->destination, export->problems, progress, error);
}

static bool check_on_thread(gpointer data, ExProgress *progress, GError **error)
{
    const Export *export = data;
    g_autoptr(ExCampaign) campaign = ex_campaign_open(export->folder, error);

    return campaign && ex_export_check(campaign, export->problems, progress, error);
}

static ExDestination get_destination(const Choices *choices)
{
    return (ExDestination){choices->package, choices->wants_site ? choices->site : NULL};
}

/* It shows why it fails. */
static bool save_and_run(Exporter *self, ExWork work, ExProblems *problems)
{
    ExWindow *window = self->window;

    /* The window has something to say about that, which this dialog would hide. */
    if (ex_campaign_is_modified(window->editor->campaign) && !ex_window_save(window)) {
        ex_prompt_conclude(&self->prompt, NULL);
        return false;
    }
    refresh(self);

    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_strdup(ex_store_get_root(window->editor->campaign->store));
    Export export = {window->registry, folder, get_destination(self->choices), problems};
    const bool is_done = ex_job_run(self->prompt.window, N_("Exporting"), work, &export, &error);
    if (error) {
        ex_prompt_conclude(&self->prompt, error);
        adw_bin_set_child(self->errors, ex_export_errors_new(window->editor, problems));
    }
    return is_done;
}

static void save_and_export(Exporter *self)
{
    ExWindow *window = self->window;
    const ExDestination destination = get_destination(self->choices);
    g_autoptr(ExProblems) problems = ex_problems_new();

    if (!save_and_run(self, export_on_thread, problems))
        return;
    self->choices->may_replace = true;
    ex_prompt_conclude(&self->prompt, NULL);
    ex_export_report_present(GTK_WINDOW(window), window->editor, &destination, problems);
}

static void on_replacing_answered(const char *response, gpointer self)
{
    if (g_str_equal(response, "discard"))
        save_and_export(self);
}

static void on_accepted(Exporter *self)
{
    if (self->choices->may_replace || !g_file_test(self->choices->package, G_FILE_TEST_EXISTS)) {
        save_and_export(self);
        return;
    }

    /* There is nothing to ask about a campaign that cannot be exported. */
    g_autoptr(ExProblems) problems = ex_problems_new();
    if (!save_and_run(self, check_on_thread, problems))
        return;

    g_autofree char *shown = ex_places_abbreviate(self->choices->package);
    g_autofree char *body = g_strdup_printf(_("There is a file %s already."), shown);
    ex_ask(self->prompt.window, &(ExQuestion){_("Replace the Package?"), body, _("_Replace")},
           on_replacing_answered, self);
}

static GtkWidget *make_rows(Exporter *self)
{
    AdwPreferencesGroup *rows = ADW_PREFERENCES_GROUP(adw_preferences_group_new());

    self->package_row =
        ex_path_row_new(_("Package"), _("Choose the package’s file"), G_CALLBACK(choose_package), self);
    self->site_row = ex_path_row_new(_("Folder of the web page"), _("Choose the web page’s folder"),
                                     G_CALLBACK(choose_site), self);
    self->site_switch =
        g_object_new(GTK_TYPE_SWITCH, "active", self->choices->wants_site, "valign", GTK_ALIGN_CENTER, NULL);

    AdwActionRow *switch_row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", _("Web page"), "subtitle",
                     _("With the description, pictures of the chapters and the download"),
                     "activatable-widget", self->site_switch, NULL);
    adw_action_row_add_suffix(switch_row, GTK_WIDGET(self->site_switch));
    ex_widget_set_accessible_name(GTK_WIDGET(self->site_switch), _("Also write a web page"));
    g_signal_connect_swapped(self->site_switch, "notify::active", G_CALLBACK(on_site_switched), self);
    adw_preferences_group_add(rows, GTK_WIDGET(self->package_row));
    adw_preferences_group_add(rows, GTK_WIDGET(switch_row));
    adw_preferences_group_add(rows, GTK_WIDGET(self->site_row));
    return GTK_WIDGET(rows);
}

void ex_export_dialog_present(ExWindow *window)
{
    Exporter *self = g_new(Exporter, 1);

    *self = (Exporter){ex_prompt_new(GTK_WINDOW(window), window->editor, _("Export"), _("_Export")), window,
                       get_choices(window->editor), .errors = ADW_BIN(adw_bin_new())};
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-exporter", self, g_free);
    ex_prompt_add_text(
        &self->prompt,
        _("A package is one file with all that a player needs. The campaign is checked first."));
    gtk_box_append(self->prompt.content, make_rows(self));
    self->unsaved_note =
        ex_prompt_add_text(&self->prompt, _("Your unsaved changes will be saved, and then exported."));
    gtk_widget_add_css_class(self->unsaved_note, "dim-label");
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->prompt.error))), GTK_WIDGET(self->errors));
    refresh(self);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_accepted), self);
    gtk_window_set_default_size(self->prompt.window, EX_PATH_DIALOG_WIDTH, -1);
    gtk_window_set_resizable(self->prompt.window, FALSE);
    gtk_window_present(self->prompt.window);
    gtk_widget_grab_focus(self->prompt.accept);
}
