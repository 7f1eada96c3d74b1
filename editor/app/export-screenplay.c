#include "app/export-screenplay.h"

#include "app/side-window.h"
#include "base/files.h"
#include "base/text.h"
#include "modes/scenes.h"
#include "panels/drop-down.h"
#include "player/toolkit.h"
#include "screenplay/export.h"
#include "screenplay/repertoire.h"

typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    GtkDropDown *scope, *speaker, *format;
} Exporter;

/* It outlives the dialog, until a file is chosen. */
#define PENDING_KEY "ex-pending-screenplay"

static void on_path_chosen(const char *path, gpointer data)
{
    g_autoptr(GError) error = NULL;
    const char *text = g_object_get_data(data, PENDING_KEY);

    if (!ex_file_write(path, text, strlen(text), &error))
        ex_show_error(data, _("The Screenplay Cannot Be Written"), error->message);
}

static void on_accepted(Exporter *self)
{
    const ExEditor *editor = self->editor;
    const ExCutscene *open =
        gtk_drop_down_get_selected(self->scope) > 0 ? ex_scenes_get_cutscene(self->editor) : NULL;
    const char *speaker = gtk_drop_down_get_selected(self->speaker) > 0
                              ? gtk_string_object_get_string(gtk_drop_down_get_selected_item(self->speaker))
                              : NULL;
    const ExExportOptions options = {open ? editor->chapter : NULL, open ? open->id : NULL, speaker,
                                     (ExScreenplayFormat)gtk_drop_down_get_selected(self->format)};
    GtkWindow *parent = gtk_window_get_transient_for(self->prompt.window);
    g_autoptr(GError) error = NULL;
    char *text = ex_campaign_export_screenplay(editor->campaign, &options, &error);
    g_autofree char *title = g_strjoin(" ", open ? open->id : _("Screenplay"), speaker, NULL);
    g_autofree char *stem = ex_text_to_id(title, "screenplay");
    g_autofree char *name = g_strconcat(stem, ".", ex_screenplay_formats[options.format].name, NULL);

    ex_prompt_conclude(&self->prompt, error);
    if (text) {
        g_object_set_data_full(G_OBJECT(parent), PENDING_KEY, text, g_free);
        ex_choose_new_file(parent, _("Export Screenplay"), name, on_path_chosen, parent);
    }
}

/* Takes @labels. */
static GtkDropDown *add_choice(const Exporter *self, const char *name, GtkStringList *labels)
{
    GtkDropDown *choice = ex_drop_down_new(labels);

    gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, name), "heading");
    ex_widget_set_accessible_name(GTK_WIDGET(choice), name);
    gtk_box_append(self->prompt.content, GTK_WIDGET(choice));
    return choice;
}

void ex_export_screenplay_present(GtkWindow *parent, ExEditor *editor)
{
    const ExCutscene *open = ex_scenes_get_cutscene(editor);
    g_autofree char *title =
        open ? ex_episode_describe(&(ExEpisode){editor->chapter, ex_editor_get_mission(editor), open}) : NULL;
    g_autoptr(GPtrArray) labels = ex_campaign_list_speakers(editor->campaign);
    GtkStringList *speakers = gtk_string_list_new((const char *[]){_("Everyone"), NULL});
    GtkStringList *formats = gtk_string_list_new(NULL);
    Exporter *self = g_new(Exporter, 1);

    for (guint i = 0; i < labels->len; i++)
        gtk_string_list_append(speakers, labels->pdata[i]);
    for (const ExChoice *format = ex_screenplay_formats; format->name; format++)
        gtk_string_list_append(formats, _(format->label));
    *self = (Exporter){ex_prompt_new(parent, editor, _("Export Screenplay"), _("_Export…")), editor};
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-exporter", self, g_free);
    self->scope = add_choice(self, _("Cutscenes"),
                             gtk_string_list_new((const char *[]){_("The whole campaign"), title, NULL}));
    self->speaker = add_choice(self, _("Speaker"), speakers);
    self->format = add_choice(self, _("Format"), formats);
    ex_prompt_add_text(&self->prompt,
                       _("Each line comes with the name that its recording should have. Plain text can be "
                         "revised and imported again."));
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_accepted), self);
    gtk_window_present(self->prompt.window);
    gtk_widget_grab_focus(self->prompt.accept);
}
