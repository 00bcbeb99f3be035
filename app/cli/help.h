#pragma once

#include "app/cli/command.h"

/// The list of commands, and the help from which the manual pages and docs/cli.md are made.
namespace tiebreak::cli {

/// Throws UsageError for an unknown name.
Command findCommand(const QString& name);
QList<QCommandLineOption> commonOptions();

QString overview();
QString usageOf(const Command& command);
QString helpOf(const Command& command);

} // namespace tiebreak::cli
