/* What the window can be told to do. One line of a table makes an action, its keys, its item in a menu and
 * its entry in the command palette. */
#pragma once

#include "app/window.h"
#include "schema/plugin.h"

typedef void (*ExWindowStep)(ExWindow *self);

typedef enum {
    EX_NEEDS_CAMPAIGN = 1 << 0,
    EX_NEEDS_MAP = 1 << 1 | EX_NEEDS_CAMPAIGN,
    EX_NEEDS_EDITING = 1 << 2 | EX_NEEDS_CAMPAIGN,
    EX_NEEDS_UNDO = 1 << 3 | EX_NEEDS_CAMPAIGN,
    EX_NEEDS_REDO = 1 << 4 | EX_NEEDS_CAMPAIGN,
    EX_NEEDS_PLAYING = 1 << 5 | EX_NEEDS_CAMPAIGN, /* a test that is set aside is taken up first */
    EX_NEEDS_TEST = 1 << 7 | EX_NEEDS_CAMPAIGN,    /* be it played or set aside */
    EX_NEEDS_PAST = 1 << 8 | EX_NEEDS_PLAYING,     /* a test that has a future */
} ExNeeds;

typedef enum {
    EX_MENU_FILE,
    EX_MENU_EDIT,
    EX_MENU_VIEW,
    EX_MENU_MAP,
    EX_MENU_CAMPAIGN,
    EX_MENU_PLAY,
    EX_MENU_HELP,
    EX_N_MENUS
} ExMenu;

/* A table of them ends with {0}. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for those who write tables. */
typedef struct {
    const char *name;
    const char *label; /* marked with N_() */
    ExMenu menu;
    ExWindowStep run;
    const char *keys[3];
    ExNeeds needs;
    bool leaves_campaign; /* and so asks about unsaved work first */
    bool is_switch;
    bool starts_on;
    bool yields_to_text; /* its keys are those of a text field too, and go to one that has the focus */
    bool starts_section; /* of its menu; outside Campaign, the first of each table does anyway */
    const char *submenu; /* marked with N_(); on the first of a section that is to be one */
} ExWindowAction;

extern const ExWindowAction ex_area_actions[];

/* The core's, up to a NULL. */
extern const ExWindowAction *const ex_core_action_tables[];

/* Takes a table of ExWindowAction. They are in the menus only while they can run, which takes their
 * plugin being on. */
extern const ExExtensionPoint ex_action_point;

/* The core's and then the plugins', up to a NULL. */
const ExWindowAction *const *ex_get_action_tables(void);

/* Adds those of a table that belong to @menu, in their sections. */
void ex_action_table_add_to_menu(const ExWindowAction *table, ExMenu menu, GMenu *items);

/* Translated, with a mnemonic. */
const char *ex_menu_get_label(ExMenu menu);

/* A label of a menu without the mark of its mnemonic. */
char *ex_label_drop_mnemonic(const char *label);

bool ex_window_is_on(ExWindow *self, const char *name);
/* Without running it. */
void ex_window_set_switch(ExWindow *self, const char *name, bool on);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EX_FOREACH_ACTION(action) \
    for (const ExWindowAction *const *action##_table = ex_get_action_tables(); *action##_table; \
         action##_table++) \
        for (const ExWindowAction *action = *action##_table; action->name; action++)
/* NOLINTEND(bugprone-macro-parentheses) */
