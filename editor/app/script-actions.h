/* The window's part in scripting: the script editor, the console, and the commands that Lua adds. */
#pragma once

#include "app/actions.h"
#include "document/lua-commands.h"

extern const ExWindowAction ex_script_actions[];

/* Adds the actions that only the program uses. Call it once, before the menus are made. */
void ex_window_add_script_actions(ExWindow *self);

/* The same for the commands, which command-menu.c has. */
void ex_window_add_commands(ExWindow *self);

/* Call this whenever the window has a new editor, or none. */
void ex_window_follow_commands(ExWindow *self);

/* A section that follows the commands. */
GMenuModel *ex_window_get_command_menu(ExWindow *self);

/* An array of ExLuaCommand, whose keys are those that work. The action "run-command" takes the index of one.
 */
const GPtrArray *ex_window_get_commands(ExWindow *self);
