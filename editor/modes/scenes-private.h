/* What the files of the Scenes mode share. */
#pragma once

#include "audio/audio.h"
#include "modes/run-through.h"
#include "modes/scenes.h"
#include "player/caption.h"

/* What the view has been given to show. */
typedef struct {
    const ExWorld *world;
    uint32_t tick;
    ExCaption *caption;
    const ExTerrain *terrain; /* the rehearsal's, if the view has that in place of the editor's */
    char *visited;            /* the chapter on show, if it is not the open one */
    ExCamera home;            /* the view before that visit */
    bool was_shown;           /* the renderer may know a snapshot's types */
} ExProjection;

typedef struct {
    guint clock; /* 0 unless it plays */
    gint64 last_frame_us;
    double moment;
    ExAudio *audio;
} ExPlayback;

typedef struct {
    char *cutscene;
    GArray *chosen;
    GPtrArray *actors; /* the billings of those who are selected on the map */
    int32_t playhead;
    int32_t anchor; /* the scene or clip whose start the playhead keeps to, or 0 */
    bool prompts;
    GArray *presumptions;
    GArray *clipboard; /* ExLooseClip, or NULL */
    GtkWidget *menu;

    ExRunThrough *run;
    ExRunThrough *next_run; /* under way */
    bool is_current;        /* nothing has changed since the run-through */
    bool is_closed;         /* the editor still announces a play test's end after that */
    ExSchedule *schedule;
    ExProjection projection;
    ExPlayback playback;
} ExScenesState;

ExScenesState *ex_scenes_get_state(ExEditor *editor);

/* NULL until there has been one. */
ExRehearsal *ex_scenes_get_rehearsal(ExEditor *editor);

/* These three are in rehearsing.c. The first notes a change that is yet to be rehearsed, and the second that
 * the run-through is of no more use. */
void ex_scenes_outdate(ExEditor *editor);
void ex_scenes_drop_run(ExEditor *editor);
void ex_scenes_rehearse(ExEditor *editor);

/* These are in projection.c. The first shows the playhead's moment, or nothing outside the mode. */
void ex_projection_renew(ExEditor *editor);
void ex_projection_seek(ExEditor *editor, uint32_t tick);
void ex_projection_stop(ExEditor *editor);

/* The zoom of the view at which it holds just what a player sees at 100%. */
double ex_projection_get_fit(const ExCamera *view);

/* Whether the view shows the cutscene's own stage, so that pointing at it can edit. */
bool ex_projection_is_at_home(ExEditor *editor);

/* These are in directing.c. */
extern const ExTool ex_directing_tool, ex_directing_menu_tool;
void ex_directing_draw(ExEditor *editor, ExFrame *frame);
