/* The commands of gridwave-cli. Each is defined in gw-NAME-command.c and listed in gw-cli.c. */

#pragma once

#include "cli/common/gw-command.h"

extern const GwCliCommand gw_solve_command;
extern const GwCliCommand gw_trace_command;
extern const GwCliCommand gw_code_command;
extern const GwCliCommand gw_render_command;
extern const GwCliCommand gw_check_command;
extern const GwCliCommand gw_test_command;
extern const GwCliCommand gw_generate_command;
extern const GwCliCommand gw_convert_command;
extern const GwCliCommand gw_scenarios_command;
extern const GwCliCommand gw_snake_command;
extern const GwCliCommand gw_worksheet_command;
