/* The panels of the adventure view. Each function fills a box afresh. */
#pragma once

#include "roleplay/hud/kit.h"
#include "roleplay/runtime/location.h"

/* What is to be shown. It borrows all of it. */
typedef struct {
    const ExRoleplayKit *kit;
    const ExCampaign *campaign;
    const ExWorld *world; /* NULL in a preview */
    const ExRoleplayLocation *location;
    const ExRoleplayDialog *dialog;
    const ExRoleplaySequence *sequence;
    int page, n_pages;
    bool is_shopping;
    const char *theme;
} ExRoleplayScene;

/* A text of a @record, translated, and with the values of the variables that it names. */
char *ex_roleplay_scene_word(const ExRoleplayScene *scene, const ExRecord *record, const char *text);

/* The selections that are on offer with this page. The array borrows them. */
GPtrArray *ex_roleplay_scene_list_selections(const ExRoleplayScene *scene);

/* The selections, or else the location's choices and exits. */
void ex_roleplay_fill_menu(GtkWidget *column, const ExRoleplayScene *scene);

/* The page, the frame's text, or the location's description. */
void ex_roleplay_fill_text(GtkWidget *row, const ExRoleplayScene *scene);

/* @text, which is the row of ex_roleplay_fill_text(), describes whichever ware is pointed at. */
void ex_roleplay_fill_shop(GtkWidget *column, GtkWidget *text, const ExRoleplayScene *scene);

/* The first few of the mission's objectives, those that are open first. */
void ex_roleplay_add_objectives(GtkWidget *row, const ExWorld *world);

/* How much money the player has, if the location knows of any. */
void ex_roleplay_add_purse(GtkWidget *row, const ExRoleplayScene *scene);
