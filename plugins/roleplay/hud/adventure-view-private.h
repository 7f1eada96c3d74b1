/* What the parts of the adventure view share: adventure-view.c fills it, adventure-layout.c lays it out, and
 * adventure-input.c listens to the player. */
#pragma once

#include "roleplay/hud/adventure-view.h"
#include "roleplay/hud/kit.h"
#include "roleplay/hud/stage-view.h"

typedef enum {
    LAYOUT_LOCATION,
    LAYOUT_SHOP,
    LAYOUT_SEQUENCE,
    LAYOUT_DIALOG, /* over the map */
} Layout;

/* Where an object's x and y lead as they grow: 1 or -1. */
typedef struct {
    ExPoint at, sense;
} Anchor;

struct _ExRoleplayAdventureView { /* NOLINT(bugprone-reserved-identifier) */
    GtkWidget parent_instance;
    ExRoleplayKit kit;
    ExRoleplayGallery *gallery;
    ExRoleplayStageView *stage;
    GtkLabel *title;
    GtkWidget *text;
    GtkWidget *menu, *lines, *foot;
    GtkWidget *party;
    GtkWidget *news;
    guint news_timer;

    uint64_t shown; /* a hash of what it was filled from, or 0 */
    uint64_t turn;  /* the same for the location and the page alone */
    Layout layout;
    bool is_reading;
    bool is_asking;
    bool must_answer;
    char *menu_focus;    /* the line that led to the present dialog or shop */
    GHashTable *anchors; /* in a preview, from an object's id to its Anchor */
};

void ex_roleplay_adventure_view_size_allocate(GtkWidget *widget, int width, int height, int baseline);

/* Gives the kit its way of ordering, and connects the pointer. */
void ex_roleplay_adventure_view_listen(ExRoleplayAdventureView *self);
