/* The two pages of the party's screen. Their buttons give the world's orders equip, unequip, consume and
 * use_skill. */
#pragma once

#include "roleplay/hud/kit.h"

typedef struct {
    const ExRoleplayKit *kit;
    const ExWorld *world;
    ExRoleplayWho who;
    GtkWidget *detail;     /* a row, about whatever is pointed at */
    GtkWidget *comparison; /* a column of the attributes as that would leave them, or NULL */
    GtkWidget *store;      /* the list of items, or NULL on the character sheet */
} ExRoleplayPartyPage;

/* Each adds its columns to a row. @page must last as long as they do. */
void ex_roleplay_add_sheet_page(ExRoleplayPartyPage *page, GtkWidget *row);
void ex_roleplay_add_equipment_page(ExRoleplayPartyPage *page, GtkWidget *row);

/* What the pages share. */

/* A column with a heading, which scrolls. With a @width of 0, it takes what is left. */
GtkWidget *ex_roleplay_add_well(GtkWidget *row, const char *heading, int width);

/* Sorts some const ExType so that those of a branch are together, and otherwise keeps their order. */
void ex_roleplay_sort_by_branch(GPtrArray *leaves, ExRoleplayTree tree);

/* Adds a heading for each branch that starts at an @index of those, and returns how far to indent the leaf.
 */
int ex_roleplay_add_branches(GtkWidget *column, const ExCampaign *campaign, const GPtrArray *leaves,
                             guint index, ExRoleplayTree tree);

/* Fills the page's detail. All but the name may be NULL. */
void ex_roleplay_show_detail(const ExRoleplayPartyPage *page, const ExItem *item, const char *name,
                             const char *description, const GPtrArray *targets, const char *refusal);

/* Has the page call @show with it and @subject whenever @button gets the keyboard. */
void ex_roleplay_explain(ExRoleplayPartyPage *page, GtkWidget *button,
                         void (*show)(const ExRoleplayPartyPage *page, const void *subject),
                         const void *subject);

/* Why an @item, or else a @skill, cannot be used by the page's owner on anyone; or NULL. */
const char *ex_roleplay_find_refusal(const ExRoleplayPartyPage *page, const ExItem *item,
                                     const ExRoleplaySkill *skill);
