core_sources += files(
  'gw-answer-analysis.c',
  'gw-batch-grader.c',
  'gw-grade-report.c',
  'gw-grader-dequeues.c',
  'gw-grader-orders.c',
  'gw-grader-path.c',
  'gw-grader-ties.c',
  'gw-grader.c',
  'gw-grading-strings.c',
  'gw-grading-task.c',
  'gw-result-review.c',
  'gw-submissions.c',
)
