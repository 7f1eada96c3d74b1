/* Temporary folders, and the files in them. */
#pragma once

#include "base/problems.h"

/* A new, empty folder. */
char *ex_test_make_folder(void);

/* Removes the folder with all that it holds, and frees @folder. */
void ex_test_remove_folder(char *folder);

/* For g_autoptr(ExTestFolder) folder = ex_test_make_folder(). */
typedef char ExTestFolder;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTestFolder, ex_test_remove_folder)

/* The paths and contents of all files, hidden ones too, as one text. Binary files appear as checksums. */
char *ex_test_snapshot_folder(const char *folder);

/* Each makes the subfolders that @path needs. */
void ex_test_write(const char *folder, const char *path, const char *text);
void ex_test_write_bytes(const char *folder, const char *path, const void *bytes, size_t length);

char *ex_test_read(const char *folder, const char *path);
bool ex_test_exists(const char *folder, const char *path);

/* Replaces the first @from in a file, which must hold one. */
void ex_test_replace(const char *folder, const char *path, const char *from, const char *to);

/* A new folder with a small campaign in canonical form, which has a file of every kind: the missions
 * "start" and "second" on the 8 × 6 map "start", and the type file "own". */
char *ex_test_make_campaign(void);

/* Gives the mission at a path an objective and a playthrough, and leaves everything else on its line. */
void ex_test_make_winnable(const char *folder, const char *mission);

/* A line for each problem, except that a mission has no way to win or no playthrough, which is true of nearly
 * every sample. editor/test-check-objectives.c and editor/test-playthrough-files.c test those. */
char *ex_test_format_problems(const ExProblems *problems);
bool ex_test_is_about_winning(const ExProblem *problem);

/* A copy of some JSON with a few random slips in it. */
GString *ex_test_mutate(GRand *random, const char *text);
