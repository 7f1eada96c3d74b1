/* What a player sees first: the campaign's title, its picture and its music. */
#include "document/front.h"
#include "front/main-menu.h"
#include "panels/fields.h"
#include "panels/front-pages.h"
#include "panels/listen.h"
#include "panels/prose-field.h"
#include "panels/settings.h"
#include "player/parts.h"

enum {
    DESCRIPTION_LINES = 5
};

typedef struct {
    ExPanel panel;
    ExBackdrop *backdrop;
    ExMainMenu *menu;
    GtkWidget *listen;
} TitlePage;

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const TitlePage *self = (TitlePage *)panel;
    const ExCampaign *campaign = panel->editor->campaign;

    if (!(changes & EX_CHANGED_CONTENT))
        return;
    ex_backdrop_show(self->backdrop, campaign);
    ex_main_menu_show(self->menu, campaign, 0, NULL);
    ex_listen_button_set_type(self->listen, &ex_music_record, campaign->manifest->front.music);
}

static void add_words(GtkWidget *form, ExEditor *editor)
{
    GtkWidget *section = ex_front_page_add_section(form, _("Campaign"));

    gtk_box_append(GTK_BOX(section),
                   ex_fields_new(editor, EX_OF_CAMPAIGN, "", "title author", EX_FORM_NARROW));
    section = ex_front_page_add_section(form, _("Description"));
    gtk_box_append(GTK_BOX(section), ex_prose_field_new(editor, EX_FRONT_ADDRESS, "description",
                                                        _("The campaign’s description"), DESCRIPTION_LINES));
    gtk_box_append(GTK_BOX(section),
                   ex_settings_make_note(_("For the player’s list of campaigns, and for the web page.")));
}

static GtkWidget *make(ExEditor *editor)
{
    ExMainMenu *menu = ex_main_menu_new();
    ExBackdrop *backdrop = ex_backdrop_new(GTK_WIDGET(menu));
    GtkWidget *form = NULL;
    GtkWidget *page = ex_front_page_new(ex_front_monitor_new(GTK_WIDGET(backdrop)), &form);
    TitlePage *self = ex_panel_new(sizeof *self, (ExPanel){page, editor, update});

    self->backdrop = backdrop;
    self->menu = menu;
    self->listen = ex_listen_button_new(editor->campaign);
    gtk_widget_set_valign(self->listen, GTK_ALIGN_CENTER);
    gtk_widget_set_can_target(GTK_WIDGET(menu), FALSE);
    add_words(form, editor);

    GtkWidget *section = ex_front_page_add_section(form, _("Title Picture"));
    gtk_box_append(GTK_BOX(section), ex_front_picture_new(editor, "title_picture"));
    gtk_box_append(GTK_BOX(section),
                   ex_settings_make_note(_("It fills the window, so its edges may be cut off. Without one, "
                                           "the game paints dunes in the theme’s colours.")));

    GtkWidget *row =
        ex_part_add_box(ex_front_page_add_section(form, _("Music")), GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    GtkWidget *music = ex_fields_new(editor, EX_OF_CAMPAIGN, "front", "music", EX_FORM_BARE);
    gtk_widget_set_valign(music, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(row), music);
    gtk_box_append(GTK_BOX(row), self->listen);
    return ex_panel_start(&self->panel);
}

/* Translators: the page for a campaign's title screen. */
const ExFrontPage ex_title_page = {"title", NC_("menus", "Title"), make};
