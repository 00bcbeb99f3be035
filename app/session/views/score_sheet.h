#pragma once

#include "app/base/report_table.h"
#include "app/source/index/index.h"

namespace tiebreak {

/// What one chart shows of one record: a question's classes, or several flags.
struct ScoreSheet {
    struct Reading {
        /// NaN where missing.
        float score = missingScore;
        bool isAnswer = false;
        std::optional<float> threshold;
    };

    struct Line {
        QuestionIndex question = 0;
        ClassIndex classIndex = 0;
        QString label;
        QString help;
        /// One a teacher.
        std::vector<Reading> readings;
    };

    QString title;
    std::vector<Line> lines;
    /// The scores are mostly tiny, and need a scale that stretches the low end.
    bool areFaint = false;
    bool isSplit = false;
    float gap = missingScore;
    QString caption;
};

using ChartGroup = std::vector<QuestionIndex>;

/// The questions that have something to chart, flags together: first those always asked, then the rest.
std::vector<ChartGroup> chartGroups(const Codebook& codebook);
QString titleOf(const Codebook& codebook, const ChartGroup& group);
/// Of a question with many classes, only the answers and the highest scores.
ScoreSheet makeScoreSheet(const Index& index, Row row, const ChartGroup& group);

ReportTable tableOf(const Codebook& codebook, const ScoreSheet& sheet);
/// One column a teacher, to fit where the chart was.
ReportTable briefTableOf(const Codebook& codebook, const ScoreSheet& sheet);

} // namespace tiebreak
