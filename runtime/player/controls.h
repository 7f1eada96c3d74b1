/* Everything that the player can press in a game. One table gives each its button, its keys, its rollover
 * help and when it can be used. */
#pragma once

#include "player/menu.h"

typedef enum {
    EX_CONTROL_MAIN_MENU,
    EX_CONTROL_SAVES,
    EX_CONTROL_OPTIONS,
    EX_CONTROL_BRIEFING,
    EX_CONTROL_LOG,
    EX_CONTROL_PAUSE,

    EX_CONTROL_ZOOM_OUT,
    EX_CONTROL_PREVIOUS_POINT,
    EX_CONTROL_ZOOM_IN,
    EX_CONTROL_NEXT_POINT,
    EX_CONTROL_OVERVIEW,
    EX_CONTROL_FOLLOW,
    EX_CONTROL_HOTSPOT,
    EX_CONTROL_GROUPS,

    EX_CONTROL_ATTACK,
    EX_CONTROL_HOLD,
    EX_CONTROL_STOP,
    EX_CONTROL_LOOP,
    EX_CONTROL_REMOVE_POINT,
    EX_CONTROL_DISCARD_PATH,
    EX_CONTROL_INDEPENDENCE,
    EX_CONTROL_ACTIONS,
    EX_CONTROL_PATH,

    EX_CONTROL_KIN,
    EX_CONTROL_DESELECT,

    EX_CONTROL_TEAMS,
    EX_CONTROL_INVENTORY,
    EX_CONTROL_CONTINUE,

    /* These have only keys. */
    EX_CONTROL_EVERYONE,
    EX_CONTROL_QUICK_SAVE,
    EX_CONTROL_QUICK_LOAD,
    EX_N_CONTROLS,
} ExControlId;

typedef enum {
    EX_CONTROL_ABSENT, /* another has its place */
    EX_CONTROL_DISABLED,
    EX_CONTROL_READY,
    EX_CONTROL_ON,
} ExControlState;

enum {
    EX_KEYS_A_CONTROL = 3
};

typedef struct {
    guint values[EX_KEYS_A_CONTROL]; /* letters are in lower case */
    GdkModifierType modifiers;
} ExKeys;

typedef struct {
    const char *icon; /* or NULL for a button that shows its name */
    const char *name; /* these two are to be translated */
    const char *help;
    ExKeys keys;
    ExControlState (*get_state)(const ExPlay *play);
    void (*run)(ExPlay *play); /* or NULL for one that opens... */
    ExMenuFill menu;           /* ...this */
} ExControl;

extern const ExControl ex_controls[EX_N_CONTROLS];

/* Whether a key stands for it at present. It may be disabled. */
bool ex_control_has_key(const ExControl *control, const ExPlay *play, guint keyval,
                        GdkModifierType modifiers);

/* Its name, and its key if it has one. */
char *ex_control_dup_tooltip(const ExControl *control);
