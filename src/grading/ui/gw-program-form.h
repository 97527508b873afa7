/* The fields of Test My Program: the source file, its commands, and the input format with a sample.
 * It runs nothing. It emits "source-selected" when the user chooses a file. */

#pragma once

#include "grading/programs/gw-test-task.h"

#include <gtk/gtk.h>

#define GW_TYPE_PROGRAM_FORM (gw_program_form_get_type ())
G_DECLARE_FINAL_TYPE (GwProgramForm, gw_program_form, GW, PROGRAM_FORM, GtkBox)

/* Makes @self describe @request, which it copies, and show a sample of its input. */
void gw_program_form_set_request (GwProgramForm *self, const GwTestRequest *request);

/* Returns a new, uncompiled program from the fields of @self, or nullptr if one is invalid. */
GwPreparedProgram *gw_program_form_create_program (GwProgramForm *self, GError **error);

/* Returns a new floating variant with the fields of @self, for gw_program_form_restore_state(). */
GVariant *gw_program_form_save_state (GwProgramForm *self);

/* Sets the fields of @self from @state, which it borrows. */
void gw_program_form_restore_state (GwProgramForm *self, GVariant *state);
