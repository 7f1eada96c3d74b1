/* What the designer is asking of a play test: whom or which trigger it is about, which variables are watched,
 * and what pauses the game. None of it is saved, though it lasts from one test to the next.
 *
 * It emits "changed" when any of that does, and a few times a second while the game moves. It emits
 * "flagged" as well when a break or a watch is set or cleared. */
#pragma once

#include "modes/editor.h"

#define EX_TYPE_INQUIRY (ex_inquiry_get_type())
G_DECLARE_FINAL_TYPE(ExInquiry, ex_inquiry, EX, INQUIRY, GObject)

/* What a trigger or a variable is marked with. */
typedef enum {
    EX_FLAG_BREAKS = 1 << 0, /* the game pauses when it fires, or changes */
    EX_FLAG_WATCHED = 1 << 1,
} ExFlags;

struct _ExInquiry { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExEditor *editor;
    int64_t character; /* at most one of these two is set */
    char *trigger;
    bool only_inspects; /* a click on the map gives no order */

    /* Private to this folder. */
    GHashTable *flags; /* from an address to its ExFlags */
    guint timer;
    bool has_moved; /* since it last said so */
};

/* The editor owns it. */
ExInquiry *ex_editor_get_inquiry(ExEditor *editor);

/* That of the play test, or NULL. */
const ExSession *ex_inquiry_get_session(const ExInquiry *self);

/* @character may be 0, and @trigger NULL. */
void ex_inquiry_inspect(ExInquiry *self, int64_t character);
void ex_inquiry_ask_about(ExInquiry *self, const char *trigger);

void ex_inquiry_set_only_inspecting(ExInquiry *self, bool only_inspects);

/* @address is that of a trigger or a variable. */
bool ex_inquiry_has_flag(const ExInquiry *self, const char *address, ExFlags flag);
void ex_inquiry_set_flags(ExInquiry *self, const char *address, ExFlags flags, bool on);

/* The same for the break on one of the open mission's triggers. */
bool ex_inquiry_breaks_on(const ExInquiry *self, const char *trigger);
void ex_inquiry_set_break(ExInquiry *self, const char *trigger, bool on);

void ex_inquiry_clear_breaks(ExInquiry *self);

/* Moves the view to whoever is inspected. */
void ex_inquiry_look_at_character(ExInquiry *self);

/* Private to this folder: these two join it to a game, for as long as that lasts. */
void ex_inquiry_join_map(ExInquiry *self, ExPlay *play);
void ex_inquiry_join_breaks(ExInquiry *self, ExPlay *play);
