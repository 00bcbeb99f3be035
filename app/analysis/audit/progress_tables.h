#pragma once

#include "app/analysis/audit/study_progress.h"
#include "app/base/report_table.h"

/// These functions make the tables of a study's design and progress, which the window, the CLI and the report share.
namespace tiebreak {

QString describe(Allocation allocation);
/// Says in one line how many records were drawn, from how many, and how.
QString describe(const Sample& sample);

ReportTable designTable(const Sample& sample);
/// Each indented line is part of the line above it, and the parts add up.
ReportTable flowTable(const Study& study, const StudyProgress& studyProgress);
ReportTable codersTable(const StudyProgress& studyProgress);
/// Shows, for each question, what became of the records on which the coders differ.
ReportTable disputesTable(const Study& study);

/// The table has one row for each question that is asked.
ReportTable agreementByQuestion(const Study& study);
ReportTable agreementByStratum(const Study& study, Subject subject);
/// Lists the questions that are asked, in their order on screen.
std::vector<QuestionIndex> askedQuestions(const Snapshot& snapshot);

/// The parts of a table of agreement, whose first column has the heading `first`.
ReportTable agreementColumns(std::size_t coderCount, const QString& first);
std::vector<ReportCell> agreementRow(std::size_t coderCount, const QString& label, const Agreement& agreement);

} // namespace tiebreak
