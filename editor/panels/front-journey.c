/* The journey map, and each chapter's pin on it. */
#include "document/front.h"
#include "panels/form.h"
#include "panels/front-pages.h"
#include "panels/pin-board.h"
#include "panels/settings.h"

#define PAGE_KEY "ex-journey-page"

typedef struct {
    ExPanel panel;
    GtkWidget *choice;
    GtkWidget *section; /* for the chosen pin */
    ExForm *coordinates;
    ExForm *standing;
    GtkWidget *remover;
} JourneyPage;

static const char *note_pin(const ExCampaign *campaign, const ExMission *mission)
{
    return ex_station_has_pin(&mission->station) ? NULL : _("No pin");
}

static void show_pin(GtkWidget *page)
{
    const JourneyPage *self = g_object_get_data(G_OBJECT(page), PAGE_KEY);
    const ExMission *mission = ex_campaign_find(self->panel.editor->campaign, &ex_mission_record,
                                                ex_chapter_choice_get(self->choice), NULL);

    gtk_widget_set_sensitive(self->section, mission != NULL);
    gtk_widget_set_sensitive(ex_form_get_widget(self->standing), mission != NULL);
    if (!mission)
        return;
    ex_form_show(self->coordinates, &ex_station_record, &mission->station, "x y");
    ex_form_show(self->standing, &ex_station_record, &mission->station, "bonus");
    gtk_widget_set_sensitive(self->remover, mission->station.x != EX_UNSET || mission->station.y != EX_UNSET);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_CONTENT)
        show_pin(panel->widget);
}

/* A pin has both coordinates or neither. */
static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const JourneyPage *self = data;
    const char *chapter = ex_chapter_choice_get(self->choice);
    ExPoint place = {EX_PIN_PARTS / 2, EX_PIN_PARTS / 2};
    const bool is_given = value->kind == EX_VALUE_INT;

    ex_pin_board_find(self->panel.editor->campaign, chapter, &place);
    if (is_given)
        *(g_str_equal(field->key, "x") ? &place.x : &place.y) = (int)value->integer;
    ex_pin_board_set(self->panel.editor, chapter, is_given ? &place : NULL, burst);
}

static void on_standing_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const JourneyPage *self = data;
    g_autofree char *address = ex_address_of_station(ex_chapter_choice_get(self->choice));

    ex_panel_set_field(self->panel.editor, address, field, value, burst);
}

static void on_remove(const JourneyPage *self)
{
    ex_pin_board_set(self->panel.editor, ex_chapter_choice_get(self->choice), NULL, 0);
}

static void reveal(GtkWidget *page, const ExLocation *location)
{
    const JourneyPage *self = g_object_get_data(G_OBJECT(page), PAGE_KEY);

    if (location->record == &ex_station_record)
        ex_chapter_choice_set(self->choice, location->file->id);
}

static void add_pin_section(JourneyPage *self, GtkWidget *form)
{
    self->section = ex_front_page_add_section(form, _("Pin"));
    self->coordinates = ex_form_new(self->panel.editor->campaign, on_edited, self);
    self->remover = g_object_new(GTK_TYPE_BUTTON, "label", _("Remove Pin"), "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(self->remover, "clicked", G_CALLBACK(on_remove), self);
    gtk_box_append(GTK_BOX(self->section), ex_form_get_widget(self->coordinates));
    gtk_box_append(GTK_BOX(self->section), self->remover);
    gtk_box_append(
        GTK_BOX(self->section),
        ex_settings_make_note(_("Click the map to put the pin there, or drag any pin. The arrow keys "
                                "then move it: further with Shift, and finely with Ctrl.")));
}

static GtkWidget *make(ExEditor *editor)
{
    GtkWidget *choice = ex_chapter_choice_new(editor, note_pin);
    GtkWidget *form = NULL;
    GtkWidget *page = ex_front_page_new(ex_pin_board_new(editor, choice), &form);
    JourneyPage *self = ex_panel_new(sizeof *self, (ExPanel){page, editor, update});

    self->choice = choice;
    gtk_box_append(GTK_BOX(ex_front_page_add_section(form, _("Map"))),
                   ex_front_picture_new(editor, "journey_map"));

    GtkWidget *chapters = ex_front_page_add_section(form, _("Chapters"));
    self->standing = ex_form_new(editor->campaign, on_standing_edited, self);
    gtk_box_append(GTK_BOX(chapters), choice);
    gtk_box_append(GTK_BOX(chapters), ex_form_get_widget(self->standing));
    add_pin_section(self, form);
    g_object_set_data(G_OBJECT(page), PAGE_KEY, self);
    g_signal_connect_object(choice, "selected-rows-changed", G_CALLBACK(show_pin), page, G_CONNECT_SWAPPED);
    return ex_panel_start(&self->panel);
}

const ExFrontPage ex_journey_page = {"journey", NC_("menus", "Journey"), make, reveal};
