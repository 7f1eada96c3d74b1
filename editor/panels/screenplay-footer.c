#include "panels/screenplay-footer.h"

#include "base/text.h"
#include "player/toolkit.h"
#include "screenplay/prose.h"
#include "sim/speech.h"

static GtkWidget *add_button(const ExScreenplayFooter *footer, const char *label)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, "visible", FALSE, NULL);

    gtk_box_append(GTK_BOX(footer->widget), button);
    return button;
}

static GtkWidget *make_menu(void)
{
    g_autoptr(GMenu) items = g_menu_new();

    g_menu_append(items, _("I_mport Screenplay…"), "win.import-screenplay");
    g_menu_append(items, _("E_xport Screenplay…"), "win.export-screenplay");
    g_menu_append(items, _("Attach a _Folder of Voices…"), "win.attach-voice-folder");
    g_menu_append(items, _("Attach _Voice Files…"), "win.attach-voice-files");
    g_menu_append(items, _("Find and Re_place…"), "win.find-and-replace");

    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", items, "direction", GTK_ARROW_UP,
                                     "icon-name", "view-more-symbolic", "has-frame", FALSE, NULL);
    ex_widget_set_label(button, _("Import, Export and Voices"));
    return button;
}

void ex_screenplay_footer_init(ExScreenplayFooter *footer)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);

    footer->widget = GTK_WIDGET(box);
    gtk_widget_add_css_class(footer->widget, "screenplay-footer");
    footer->go = add_button(footer, NULL);
    g_object_set(footer->go, "icon-name", "dialog-warning-symbolic", "has-frame", FALSE, NULL);
    gtk_widget_add_css_class(footer->go, "warning");
    ex_widget_set_label(footer->go, _("Go to the Next Problem"));
    footer->message =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(box, GTK_WIDGET(footer->message));
    /* Translators: a verb. */
    footer->correct = add_button(footer, _("Correct"));
    footer->add = add_button(footer, _("Add to the Cast"));
    footer->apply = add_button(footer, _("Make the Clips"));
    footer->length = g_object_new(GTK_TYPE_LABEL, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(footer->length), "dim-label");
    gtk_box_append(box, GTK_WIDGET(footer->length));
    gtk_box_append(box, make_menu());
}

void ex_screenplay_footer_clear(ExScreenplayFooter *footer)
{
    g_clear_pointer(&footer->stranger, g_free);
    g_clear_pointer(&footer->guess, g_free);
}

static void find_stranger(ExScreenplayFooter *footer, const ExReadingPart *part)
{
    for (guint i = 0; i < part->draft->entries->len; i++) {
        const ExDraftEntry *entry = ex_text_draft_get_entry(part->draft, i);

        if (entry->line == footer->line && !entry->is_heading && !entry->speaker) {
            const ExSpeaker *guess = ex_company_guess(part->speakers, entry->name);

            footer->stranger = ex_name_from_label(entry->name);
            footer->guess = guess ? g_strdup(guess->label) : NULL;
        }
    }
}

void ex_screenplay_footer_show_problem(ExScreenplayFooter *footer, ExManuscript *manuscript, const char *news)
{
    const ExReading *reading = ex_manuscript_get_reading(manuscript);
    const ExProblem *problem = NULL;

    for (guint i = 0; reading && i < reading->problems->len; i++) {
        const ExProblem *other = g_ptr_array_index(reading->problems, i);

        if (!problem || other->line == ex_manuscript_get_cursor_line(manuscript))
            problem = other;
    }
    ex_screenplay_footer_clear(footer);
    footer->line = problem ? problem->line : 0;
    if (problem && reading->parts->len > 0)
        find_stranger(footer, g_ptr_array_index(reading->parts, 0));

    g_autofree char *message = problem ? ex_text_to_sentence(problem->cause) : g_strdup(news);
    g_autofree char *correction =
        footer->guess ? g_strdup_printf(_("Change it to %s throughout"), footer->guess) : NULL;
    ex_label_set_text(footer->message, message);
    gtk_widget_set_tooltip_text(GTK_WIDGET(footer->message), message);
    gtk_widget_set_tooltip_text(footer->correct, correction);
    gtk_widget_set_visible(GTK_WIDGET(footer->length), !footer->stranger);
    gtk_widget_set_visible(footer->go, problem != NULL);
    gtk_widget_set_visible(footer->add, footer->stranger != NULL);
    gtk_widget_set_visible(footer->correct, footer->guess != NULL);
}

void ex_screenplay_footer_show_length(const ExScreenplayFooter *footer, const ExCampaign *campaign,
                                      const ExCutscene *cutscene)
{
    g_autoptr(GPtrArray) lines = cutscene ? ex_cutscene_list_lines(cutscene) : g_ptr_array_new();
    guint words = 0;
    int64_t ms = 0;

    for (guint i = 0; i < lines->len; i++) {
        const ExSceneClip *clip = g_ptr_array_index(lines, i);

        words += ex_prose_count_words(clip->text);
        ms += ex_speech_get_reading_ms(campaign, clip->text);
    }

    const int seconds = (int)((ms + 500) / 1000);
    /* Translators: the time is in minutes and seconds. */
    g_autofree char *length =
        g_strdup_printf(ngettext("%u word, %d:%02d to read", "%u words, %d:%02d to read", words), words,
                        seconds / 60, seconds % 60);
    ex_label_set_text(footer->length, cutscene ? length : NULL);
}
