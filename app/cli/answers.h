#pragma once

#include "app/cli/command.h"
#include "app/review/label_commands.h"

/// These functions read the options by which `label` and `adjudicate` fill in a form.
namespace tiebreak::cli {

QList<QCommandLineOption> answerOptions();
bool hasAnswerOptions(const Invocation& invocation);
Form changedForm(const Invocation& invocation, const Codebook& codebook, Form form);
/// Finds the record that the second argument names, or throws.
Row requireRecord(const Invocation& invocation, const Snapshot& snapshot);
/// Finds the records of a list such as "12,15". Throws Error.
Rows recordsNamed(const Snapshot& snapshot, const QString& ids);
/// Stores the edit, and prints the entry or what became of it.
void commitAndReport(const Invocation& invocation, Review& review, const LabelEdit& edit, const QString& outcome);

} // namespace tiebreak::cli
