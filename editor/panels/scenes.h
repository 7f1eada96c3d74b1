/* The panels of the Scenes mode. */
#pragma once

#include "document/schedule.h"
#include "panels/form.h"
#include "panels/panel.h"

/* What lies under the map: the timeline or the screenplay, and the switch between them. */
GtkWidget *ex_scenes_pane_new(ExEditor *editor);

GtkWidget *ex_cutscene_list_new(ExEditor *editor);

/* These show the chosen clip, the chosen scene, and the cutscene while neither is chosen. */
GtkWidget *ex_clip_inspector_new(ExEditor *editor);
GtkWidget *ex_scene_inspector_new(ExEditor *editor);
GtkWidget *ex_cutscene_inspector_new(ExEditor *editor);

/* For those. The first is such as “2. At the well”, and the second such as “1:05.2”. */
char *ex_scenes_name_scene(const ExScene *scene, guint index);
char *ex_scenes_format_time(uint32_t ticks);
char *ex_scenes_describe_clip(ExEditor *editor, const ExSceneClip *clip);

/* A line for each answer of a choice, or each branch of a scene, with where it leads. Each starts with a line
 * break. */
char *ex_scenes_describe_answers(const ExCutscene *cutscene, const ExSceneClip *clip);
char *ex_scenes_describe_branches(const ExCutscene *cutscene, const ExScene *scene);

/* What went wrong in the rehearsal, or that its text is too long; or NULL. A long text takes measuring. */
const char *ex_scenes_find_trouble(const ExClipSlot *slot);

/* Offers the scenes of the current cutscene. @none is what 0 means. */
void ex_scenes_offer_scenes(ExEditor *editor, ExOffer *offer, const char *none);

/* Supplies the choices of a form that shows the chosen clip. */
void ex_clip_form_offer_choices(ExForm *form, ExEditor *editor);

/* An ExFormEdited for the chosen scene or clip, whose data is the editor. */
void ex_scenes_set_chosen_field(const ExField *field, const ExValue *value, guint64 burst, gpointer editor);

/* A wrapping label with a style class, at the end of @box. */
GtkLabel *ex_scenes_add_note(GtkWidget *box, const char *style);
/* It is hidden for NULL. */
void ex_scenes_show_note(GtkLabel *note, const char *text);
