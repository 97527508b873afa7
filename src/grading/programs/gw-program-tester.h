/* Tests a learner's program on many grids, and shrinks and explains its first failure. */

#pragma once

#include "generate/gw-generate.h"
#include "grading/programs/gw-test-cases.h"
#include "grading/programs/gw-trial.h"

constexpr uint32_t GW_DEFAULT_CASE_COUNT = 200;
constexpr double GW_DEFAULT_TIMEOUT_SECONDS = 2;

typedef struct {
  GwProgram program; /* Its input format must be valid. Unset conventions are inferred. */
  GwSearchConfig config;
  uint32_t max_start_count; /* At least 1. */
  bool has_goal;
  uint32_t case_count; /* At least 1. */
  uint32_t seed;
} GwTestRequest;

typedef struct {
  uint32_t case_count; /* The cases up to and including the first failure. */
  GwGradingOptions conventions;
  GwCoordinateSystem coordinates;
  GwTrial *failure;    /* The smallest counterexample found, or nullptr if every case passed. */
  char *explanation;   /* Of @failure, with its likely cause. */
  const char *mistake; /* See GwDiagnosis.name. */
} GwTestReport;

/* Fails if the input format of @self cannot express its problem. */
[[nodiscard]] bool gw_test_request_validate (const GwTestRequest *self, GError **error);

/* Returns a new small problem like the cases of @self, to show what the input looks like. */
GwProblem *gw_test_request_create_sample (const GwTestRequest *self);

/* Runs the valid @request on all processors, and blocks. Calls the nullable @progress with @data on
 * the calling thread; the fraction is 1 while a failure is shrunk. Returns a new report, or nullptr
 * if the program cannot start or the nullable @cancellable is cancelled. */
GwTestReport *gw_test_program (const GwTestRequest *request, GCancellable *cancellable,
                               GwProgressFunc progress, void *data, GError **error);
void gw_test_report_free (GwTestReport *self);

/* Returns a new, translated sentence such as "All 200 cases passed." */
char *gw_test_report_summarize (const GwTestReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTestReport, gw_test_report_free)
