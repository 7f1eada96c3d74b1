/* What the type editor shows beside the form of a kind of type, be that a plugin's or the core's, while the
 * plugin is on. */
#pragma once

#include "modes/editor.h"
#include "schema/plugin.h"

typedef struct {
    const ExRecord *record;
    /* A type page makes one whenever it turns to that kind. */
    GtkWidget *(*make)(ExEditor *editor);
    /* It is called again after every edit. There is a type with @id. */
    void (*show)(GtkWidget *viewer, const ExRecord *record, const char *id);
} ExTypeViewer;

/* Takes a table of ExTypeViewer, up to a {0}. */
extern const ExExtensionPoint ex_type_viewer_point;
