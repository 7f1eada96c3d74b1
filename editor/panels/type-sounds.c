#include "panels/type-sounds.h"

#include "content/sound.h"
#include "panels/listen.h"
#include "player/toolkit.h"

enum {
    LONGEST_LABEL = 28
};

#define SHOWN_KEY "ex-shown"

typedef struct {
    const ExCampaign *campaign;
    GPtrArray *sounds; /* ExType */
} Gathering;

static void gather(const ExTextUse *use, gpointer data)
{
    const Gathering *gathering = data;
    const void *sound = use->field->to == &ex_sound_record
                            ? ex_campaign_find(gathering->campaign, &ex_sound_record, use->text, NULL)
                            : NULL;

    /* Those of a character's actions are too many. */
    if (sound && !*use->address && !g_ptr_array_find(gathering->sounds, sound, NULL))
        g_ptr_array_add(gathering->sounds, (gpointer)sound);
}

static GtkWidget *make_row(const ExCampaign *campaign, const ExRecord *record, const ExType *sound)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    GtkWidget *button = ex_listen_button_new(campaign);

    ex_listen_button_set_type(button, record, sound->id);
    gtk_box_append(row, button);
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", ex_type_get_label(sound), "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", LONGEST_LABEL, NULL));
    return GTK_WIDGET(row);
}

GtkWidget *ex_type_sounds_new(void)
{
    return g_object_new(GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_START, NULL);
}

bool ex_type_sounds_show(GtkWidget *sounds, const ExCampaign *campaign, const ExRecord *record,
                         const ExType *type)
{
    g_autoptr(GPtrArray) heard = g_ptr_array_new();
    g_autoptr(GString) shown = g_string_new(record->name);

    if (type && (record == &ex_sound_record || record == &ex_music_record))
        g_ptr_array_add(heard, (gpointer)type);
    else if (type)
        ex_record_foreach_text(record, type, gather, &(Gathering){campaign, heard});
    for (guint i = 0; i < heard->len; i++) {
        const ExType *sound = g_ptr_array_index(heard, i);

        g_string_append_printf(shown, "\n%s %s", sound->id, ex_type_get_label(sound));
    }
    /* What is playing goes on while its gain is changed. */
    if (g_strcmp0(shown->str, g_object_get_data(G_OBJECT(sounds), SHOWN_KEY)) != 0) {
        ex_widget_remove_children(sounds);
        for (guint i = 0; i < heard->len; i++)
            gtk_box_append(GTK_BOX(sounds),
                           make_row(campaign, record == &ex_music_record ? record : &ex_sound_record,
                                    g_ptr_array_index(heard, i)));
        g_object_set_data_full(G_OBJECT(sounds), SHOWN_KEY, g_strdup(shown->str), g_free);
    }
    gtk_widget_set_visible(sounds, heard->len > 0);
    return heard->len > 0;
}
