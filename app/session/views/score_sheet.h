#pragma once

#include "app/base/report_table.h"
#include "app/source/index/index.h"

namespace tiebreak {

/// What one chart shows of one record: a question's classes, or several flags.
struct ScoreSheet {
    struct Reading {
        /// The score is NaN if it is missing.
        float score = missingScore;
        bool isAnswer = false;
        std::optional<float> threshold;
    };

    struct Line {
        QuestionIndex question = 0;
        ClassIndex classIndex = 0;
        QString label;
        QString help;
        /// Holds one reading for each teacher.
        std::vector<Reading> readings;
    };

    QString title;
    std::vector<Line> lines;
    /// Whether the scores are mostly tiny, and need a scale that stretches the low end.
    bool areFaint = false;
    bool isSplit = false;
    float gap = missingScore;
    QString caption;
};

using ChartGroup = std::vector<QuestionIndex>;

/// Groups the questions into charts, with flags sharing a chart. Questions that are always asked come first.
std::vector<ChartGroup> chartGroups(const Codebook& codebook);
/// Whether the codebook expects teachers' answers and no record has one, as when predictions are yet to be added.
bool lacksPredictions(const Index& index);
QString titleOf(const Codebook& codebook, const ChartGroup& group);
/// If a question has many classes, the sheet has only the chosen ones and those with the highest scores.
ScoreSheet makeScoreSheet(const Index& index, Row row, const ChartGroup& group);

ReportTable tableOf(const Codebook& codebook, const ScoreSheet& sheet);
/// Makes a table with one column for each teacher, small enough to take the chart's place.
ReportTable briefTableOf(const Codebook& codebook, const ScoreSheet& sheet);

} // namespace tiebreak
