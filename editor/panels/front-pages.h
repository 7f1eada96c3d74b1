/* The pages of the window for a campaign's menus. Each has controls, beside the player's own screen. */
#pragma once

#include "front/backdrop.h"
#include "panels/panel.h"

typedef struct {
    const char *name;
    const char *title; /* marked with NC_(), in the context "menus" */
    GtkWidget *(*make)(ExEditor *editor);
    /* Optional. Goes to a record that the page has. */
    void (*reveal)(GtkWidget *page, const ExLocation *location);
} ExFrontPage;

extern const ExFrontPage ex_title_page, ex_theme_page, ex_journey_page, ex_stations_page;
extern const ExFrontPage ex_information_page, ex_credits_page;

/* For writing one. */

/* A page with an empty column for sections, which is returned in @form. */
GtkWidget *ex_front_page_new(GtkWidget *preview, GtkWidget **form);

/* Adds a section to that, and returns it. */
GtkWidget *ex_front_page_add_section(GtkWidget *form, const char *title);

/* Lays @screen out for a player's window of the usual size, and scales that to fit. It takes no keys. */
GtkWidget *ex_front_monitor_new(GtkWidget *screen);

/* Chooses or imports the picture that is the field @key of ExFront. */
GtkWidget *ex_front_picture_new(ExEditor *editor, const char *key);

/* A GtkListBox of the chapters, of which one is always selected. It follows that through a move or a change
 * of id, and emits "selected-rows-changed". @note gives what to say beside a chapter, or NULL. */
typedef const char *(*ExChapterNote)(const ExCampaign *campaign, const ExMission *mission);
GtkWidget *ex_chapter_choice_new(ExEditor *editor, ExChapterNote note);

/* NULL if there are no chapters. It lasts until the next edit. */
const char *ex_chapter_choice_get(GtkWidget *choice);
/* Does nothing unless @id is a chapter's. */
void ex_chapter_choice_set(GtkWidget *choice, const char *id);
