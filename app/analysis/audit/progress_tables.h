#pragma once

#include "app/analysis/audit/study_progress.h"
#include "app/base/report_table.h"

/// A study's design and how far it has come, for the window, the terminal and the report alike.
namespace tiebreak {

QString describe(Allocation allocation);
/// Says in one line how many records were drawn, from how many, and how.
QString describe(const Sample& sample);

ReportTable designTable(const Sample& sample);
/// Each indented line is part of the line above it, and the parts add up.
ReportTable flowTable(const Study& study, const StudyProgress& studyProgress);
ReportTable codersTable(const Study& study, const StudyProgress& studyProgress);
/// Question by question, what became of the records on which the coders differ.
ReportTable disputesTable(const Study& study);

/// One row for each question that is asked.
ReportTable agreementByQuestion(const Study& study);
ReportTable agreementByStratum(const Study& study, Subject subject);
/// The questions that are asked, in the order on screen.
std::vector<QuestionIndex> askedQuestions(const Snapshot& snapshot);

} // namespace tiebreak
