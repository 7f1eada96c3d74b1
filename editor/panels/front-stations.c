/* What follows each chapter: the remark of its debriefing, and its camp. */
#include "document/chapters.h"
#include "document/front.h"
#include "panels/camp-preview.h"
#include "panels/form.h"
#include "panels/front-pages.h"
#include "panels/prose-field.h"
#include "panels/settings.h"
#include "player/debriefing.h"
#include "player/parts.h"

#define PAGE_KEY "ex-stations-page"

enum {
    REMARK_LINES = 4
};

typedef struct {
    ExPanel panel;
    GtkWidget *choice;
    char *shown; /* the chapter that the remark's field is for */
    AdwBin *remark;
    GtkWidget *camp_section;
    ExForm *camp;
    GtkWidget *opener;
    ExBackdrop *backdrop;
    GtkWidget *camp_preview;
} StationsPage;

static const ExMission *get_mission(const StationsPage *self)
{
    return ex_campaign_find(self->panel.editor->campaign, &ex_mission_record,
                            ex_chapter_choice_get(self->choice), NULL);
}

static const char *note_camp(const ExCampaign *campaign, const ExMission *mission)
{
    return mission->station.camp ? _("Camp") : NULL;
}

static void show_remark(StationsPage *self, const char *chapter)
{
    if (g_strcmp0(chapter, self->shown) == 0 && adw_bin_get_child(self->remark))
        return;

    g_autofree char *address = chapter ? ex_address_of_station(chapter) : NULL;
    /* GTK would send keys to the field that has gone, until the next frame. */
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->remark)))
        gtk_root_set_focus(gtk_widget_get_root(self->panel.widget), NULL);
    g_free(self->shown);
    self->shown = g_strdup(chapter);
    adw_bin_set_child(self->remark, chapter ? ex_prose_field_new(self->panel.editor, address, "remark",
                                                                 _("The remark"), REMARK_LINES)
                                            : ex_settings_make_note(_("Only a mission has a debriefing.")));
}

static void show_station(GtkWidget *page)
{
    StationsPage *self = g_object_get_data(G_OBJECT(page), PAGE_KEY);
    const ExCampaign *campaign = self->panel.editor->campaign;
    const ExMission *mission = get_mission(self);
    const char *camp = mission ? mission->station.camp : NULL;
    const bool has_debriefing = mission && !mission->plays;
    GtkWidget *debriefing =
        has_debriefing ? ex_debriefing_new_preview(campaign, mission)
                       : GTK_WIDGET(ex_part_add_line(NULL, _("Only a mission has a debriefing."), "nothing"));

    show_remark(self, has_debriefing ? ex_chapter_choice_get(self->choice) : NULL);
    gtk_widget_set_sensitive(self->camp_section, mission != NULL);
    gtk_widget_set_sensitive(self->opener,
                             ex_campaign_find(campaign, &ex_mission_record, camp, NULL) != NULL);
    if (mission)
        ex_form_show(self->camp, &ex_station_record, &mission->station, "camp");
    g_object_set(debriefing, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    adw_bin_set_child(ADW_BIN(self->backdrop), debriefing);
    ex_backdrop_show(self->backdrop, campaign);
    ex_camp_preview_show(self->camp_preview, camp);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_CONTENT)
        show_station(panel->widget);
}

static void offer_camps(ExOffer *offer, const void *station, gpointer data)
{
    const ExCampaign *campaign = data;
    const char *present = ((const ExStation *)station)->camp;
    g_autoptr(GPtrArray) camps = ex_campaign_list_camps(campaign);

    /* It would otherwise be called missing. */
    if (ex_campaign_find(campaign, &ex_mission_record, present, NULL) &&
        !ex_campaign_is_camp(campaign, present))
        g_ptr_array_add(camps, (gpointer)present);
    for (guint i = 0; i < camps->len; i++)
        ex_offer_add(offer, g_ptr_array_index(camps, i),
                     ex_chapter_get_label(campaign, g_ptr_array_index(camps, i)));
}

static void on_camp_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const StationsPage *self = data;
    g_autofree char *address = ex_address_of_station(ex_chapter_choice_get(self->choice));

    ex_panel_set_field(self->panel.editor, address, field, value, burst);
}

/* This window would cover it. */
static void on_open(const StationsPage *self)
{
    ExEditor *editor = self->panel.editor;
    g_autofree char *camp = g_strdup(get_mission(self)->station.camp);

    ex_editor_open_chapter(editor, camp);
    ex_editor_set_mode(editor, &ex_characters_mode);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(self->panel.widget)));
}

static void on_new(const StationsPage *self)
{
    ExEditor *editor = self->panel.editor;
    g_autofree char *chapter = g_strdup(ex_chapter_choice_get(self->choice));
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);

    g_autofree char *camp = ex_edit_add_camp(editor->document, chapter, &error);
    if (camp) {
        on_open(self);
        ex_editor_tell(editor, _("This is the new camp. Place its people, and give them routines."));
    }
    ex_editor_report(editor, error);
}

static GtkWidget *add_button(StationsPage *self, GtkWidget *row, const char *label, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(row), button);
    return button;
}

static void add_camp_section(StationsPage *self, GtkWidget *form)
{
    const ExCampaign *campaign = self->panel.editor->campaign;

    self->camp_section = ex_front_page_add_section(form, _("Camp That Follows"));
    self->camp = ex_form_new(campaign, on_camp_edited, self);
    ex_form_set_style(self->camp, EX_FORM_BARE);
    ex_form_set_choices(self->camp, "camp", offer_camps, (gpointer)campaign);
    gtk_box_append(GTK_BOX(self->camp_section), ex_form_get_widget(self->camp));

    GtkWidget *row = ex_part_add_box(self->camp_section, GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    add_button(self, row, _("New Camp"), G_CALLBACK(on_new));
    self->opener = add_button(self, row, _("Edit the Camp"), G_CALLBACK(on_open));
    gtk_box_append(
        GTK_BOX(self->camp_section),
        ex_settings_make_note(_("The player watches it until starting the next chapter. A new camp "
                                "shares this chapter’s map.")));
}

static GtkWidget *make_previews(ExBackdrop *backdrop, GtkWidget *camp)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    GtkStack *stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);

    gtk_stack_add_titled(stack, ex_front_monitor_new(GTK_WIDGET(backdrop)), NULL, _("Debriefing"));
    gtk_stack_add_titled(stack, camp, NULL, _("Watch the Camp"));
    gtk_box_append(GTK_BOX(whole),
                   g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, "halign", GTK_ALIGN_CENTER, NULL));
    gtk_box_append(GTK_BOX(whole), GTK_WIDGET(stack));
    return whole;
}

static void reveal(GtkWidget *page, const ExLocation *location)
{
    const StationsPage *self = g_object_get_data(G_OBJECT(page), PAGE_KEY);

    ex_chapter_choice_set(self->choice, location->file->id);
}

static void clear(ExPanel *panel)
{
    g_free(((StationsPage *)panel)->shown);
}

static GtkWidget *make(ExEditor *editor)
{
    GtkWidget *choice = ex_chapter_choice_new(editor, note_camp);
    ExBackdrop *backdrop = ex_backdrop_new(NULL);
    GtkWidget *camp_preview = ex_camp_preview_new(editor);
    GtkWidget *form = NULL;
    GtkWidget *page = ex_front_page_new(make_previews(backdrop, camp_preview), &form);
    StationsPage *self = ex_panel_new(sizeof *self, (ExPanel){page, editor, update, clear});

    self->choice = choice;
    self->backdrop = backdrop;
    self->camp_preview = camp_preview;
    self->remark = ADW_BIN(adw_bin_new());
    gtk_box_append(GTK_BOX(ex_front_page_add_section(form, _("Chapters"))), choice);
    gtk_box_append(GTK_BOX(ex_front_page_add_section(form, _("Remark in the Debriefing"))),
                   GTK_WIDGET(self->remark));
    add_camp_section(self, form);
    g_object_set_data(G_OBJECT(page), PAGE_KEY, self);
    g_signal_connect_object(choice, "selected-rows-changed", G_CALLBACK(show_station), page,
                            G_CONNECT_SWAPPED);
    return ex_panel_start(&self->panel);
}

const ExFrontPage ex_stations_page = {"stations", NC_("menus", "Remarks and Camps"), make, reveal};
