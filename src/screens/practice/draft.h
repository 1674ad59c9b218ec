// What the pages of variants, routines and the editor share. Each change is stored at once. A file
// that differs from what they would write was written by hand, and is copied, to keep its comments.
#ifndef BOARDWALK_SCREENS_PRACTICE_DRAFT_H
#define BOARDWALK_SCREENS_PRACTICE_DRAFT_H

#include "boardwalk/screens/page.h"
#include "boardwalk/session/routine_file.h"

extern const PageKind EDITOR_PAGE;  // For the open game's mode or file.
extern const PageKind ROUTINE_PAGE; // For the draft's routine.
extern const PageKind STEP_PAGE;    // For its current step.
extern const PageKind PICKER_PAGE;  // Adds a step to it.

RoutineSources draft_sources(const PageContext *context);

// Writes the draft's file, which is first named after `name`. It warns of a failure.
bool draft_store(const PageContext *context, const Path *folder, const char *name,
                 const char *extension, const Bytes *text);

// Does nothing unless Draft.is_stored.
void draft_store_routine(const PageContext *context);

// The page on which a name is typed.
Page draft_name_page(const char *name, size_t longest,
                     Request (*accept)(const Page *page, const PageContext *context));

// Copies what was typed there to `name`. False if it is blank.
bool draft_take_name(const Page *page, char *name);

// The rows for the variant of the routine's current step.
Request draft_variant_rows(Ui *ui, const PageContext *context);

Phrase draft_step_name(const PageContext *context, const RoutineStep *step);

// Its length without a variant, or zero if that is not known.
int32_t draft_usual_seconds(const PageContext *context, const RoutineStep *step);

// "15 drills · 15 minutes".
Phrase draft_describe_routine(const PageContext *context, const Routine *routine);

#endif
