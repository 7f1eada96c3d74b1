/* A campaign's relationships in a graph view. Nodes and edges have the ids of social/editing/ties.h. */
#pragma once

#include "modes/editor.h"
#include "panels/graph-view.h"

/* While a test is played, it shows how all stands at present. Ties that have been made in play have ids that
 * name nothing. Returns how many nodes there are. */
guint ex_social_draw_relationships(ExGraphView *graph, ExEditor *editor);
